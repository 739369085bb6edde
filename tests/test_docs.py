"""Every Python block in the docs runs. A `<!-- replies: [...] -->` line before one scripts the provider."""

import ast
import inspect
import io
import re
import runpy
from pathlib import Path

import pytest
from opentelemetry import trace
from opentelemetry.util._once import Once

import truestop
from truestop import testing
from truestop.providers.vendors import VENDORS

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
STALE = "This page is generated. Run `make docs`."
BLOCK = re.compile(r"(?:<!-- replies: ([^\n]*) -->\n)?```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", re.DOTALL)


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(text_of(page))])
async def test_the_examples_run(page, server, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(trace, "_TRACER_PROVIDER", None)
    monkeypatch.setattr(trace, "_TRACER_PROVIDER_SET_ONCE", Once())
    for vendor in VENDORS.values():
        monkeypatch.setenv(vendor.url_variables[0], server.url)
        monkeypatch.setenv(vendor.key_variables[0], "key")
    names = {"__name__": __name__}
    for replies, code, printed in BLOCK.findall(text_of(page)):
        script = eval(replies or "[]", vars(testing).copy())
        server.play(script)
        monkeypatch.setattr("sys.stdout", output := io.StringIO())
        outcome = eval(compile(code, page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True), names)
        if inspect.iscoroutine(outcome):
            await outcome
        for test in [name for name in names if name.startswith("test_")]:
            names.pop(test)()
        assert len(server.requests) == len(script), code
        assert output.getvalue() == printed or not printed


def test_the_reason_tables_are_current():
    assert runpy.run_path(ROOT / "scripts" / "finish_reasons.py")["current_page"]() == text_of("finish-reasons.md"), (
        STALE
    )


def test_the_reference_is_current():
    assert runpy.run_path(ROOT / "scripts" / "api_page.py")["current_page"]() == text_of("api.md"), STALE


def test_the_recovery_page_has_every_kind():
    assert [name for name in truestop.RecoveryKind.__members__ if f"`{name}`" not in text_of("recovery.md")] == []


def test_troubleshooting_has_every_outcome_and_error():
    errors = [name for name in truestop.__all__ if name.endswith("Error") and name != "ToolError"]
    names = [*errors, *truestop.Outcome.__members__]
    assert [name for name in names if f"`{name}`" not in text_of("troubleshooting.md")] == []


@pytest.mark.parametrize("prefix", VENDORS)
def test_the_provider_table_matches_the_vendor_rows(prefix):
    vendor = VENDORS[prefix]
    row = next(line for line in text_of("providers.md").splitlines() if line.startswith(f"| `{prefix}` |"))
    assert re.findall(r"`([A-Z_]+)`", row) == [*vendor.key_variables, *vendor.url_variables]
    assert row.split("|")[5].strip() == (f"{vendor.default_cap:,}" if vendor.default_cap else "")


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", BLOCK.sub("", text_of(page))):
        path = PAGES[page].parent / target if target else PAGES[page]
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
