"""The page of `truestop report` in headless Chromium, opened from its file with no network."""

import re
from pathlib import Path

import pytest

from truestop import ReActExecutor
from truestop.cli.main import main
from truestop.stores import SqliteStore
from truestop.testing import Call, Reply, ScriptedModel

pytestmark = pytest.mark.browser

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"
MARKUP = "\"'></script></style></svg><img src=x onerror=alert(1)><script>alert(2)</script>{{ 7 * 7 }}"


def save(text: str) -> str:
    """Save a text."""
    return text


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """A report of thirty good runs, and of a cut one that has markup in every place where others' words go."""
    folder = tmp_path_factory.mktemp("report")
    store = SqliteStore(folder / "<i>runs.db")
    good = ScriptedModel(lambda request: "W" * 400)
    list(ReActExecutor(good, store=store).map_sync(["Go."] * 30, run_id="good"))
    calls = [Call("save", {"text": MARKUP}), Call(MARKUP, {})]
    script = [Reply(MARKUP, calls, thinking=MARKUP), Call("save", {"text": "The first half"}).cut()]
    executor = ReActExecutor(
        ScriptedModel(script, spec=f"x:{MARKUP}", max_tokens=50), [save], store=store, system=MARKUP
    )
    list(executor.map_sync({MARKUP: MARKUP}, run_id="bad"))
    assert main(["report", str(store.path), "-o", str(folder)]) == 0
    return (folder / "report.html").as_uri()


@pytest.fixture
def opened(browser, report, request):
    """Opens the report. At the end, it must have loaded nothing, logged nothing and raised no alert."""
    events = []
    pages = []

    def opened(width=1100, **options):
        page = browser.new_context(offline=True, viewport={"width": width, "height": 800}, **options).new_page()
        page.set_default_timeout(15_000)
        for kind in ("pageerror", "console", "dialog"):
            page.on(kind, lambda event: events.append(event))
        page.on("request", lambda sent: sent.url == report or events.append(sent))
        page.goto(report)
        pages.append(page)
        return page

    yield opened
    pages[-1].screenshot(path=SCREENSHOTS / f"{request.node.name}.png", full_page=True)
    assert events == []


def test_others_words_stay_text(opened):
    page = opened()
    page.locator(".run summary").first.click()
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert page.locator(".run[open] blockquote", has_text=MARKUP).count() >= 4
    assert MARKUP in page.locator("#models").inner_text()
    assert page.title() == "truestop report: <i>runs.db"
    assert page.locator(".run[open] blockquote:has(mark)").inner_text().endswith("The first halcut here")


@pytest.mark.parametrize("width", [320, 390, 768])
def test_nothing_is_wider_than_a_phone(opened, width):
    page = opened(width)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize(("scheme", "is_dark"), [("light", False), ("dark", True)])
def test_it_follows_light_and_dark(opened, scheme, is_dark):
    style = opened(color_scheme=scheme).evaluate("({...getComputedStyle(document.body)})")
    text, ground = (int(re.search(r"\d+", style[name])[0]) for name in ("color", "backgroundColor"))
    assert (text - ground if is_dark else ground - text) > 150


def test_the_keyboard_finds_and_opens_a_run(opened):
    page = opened()
    for _ in range(40):
        if page.evaluate("document.activeElement.id") == "words":
            break
        page.keyboard.press("Tab")
    page.keyboard.type("first hal")
    assert page.locator("#shown").inner_text() == "Showing 1 of 1"
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.locator("mark").is_visible()


def test_more_runs_come_on_request_and_a_cause_leads_to_its_run(opened):
    page = opened()
    assert page.locator(".run:visible").count() == 25
    page.get_by_role("button", name="Show more").click()
    assert page.locator(".run:visible").count() == 31
    page.locator("a[href^='#run-']").first.click()
    page.locator(".run[open] mark").wait_for()


def test_it_is_whole_without_scripts(opened):
    page = opened(java_script_enabled=False)
    page.locator(".run summary").first.click()
    assert page.locator("mark").is_visible() and page.locator(".run:visible").count() == 31
