"""Writes docs/api.md from the source: python scripts/api_page.py

It reads the source and imports nothing, so that annotations appear as they were written.
"""

import ast
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "api.md"

_INTRODUCTION = """# API reference

Every public name, with its signature and docstring. `scripts/api_page.py` writes this page from the source. Names are
imported from `truestop`, unless a heading names another module.

In signatures, `Unpack[Settings]` means that each of those settings is a keyword.
`OutputSpec[Output]` is what `output=` takes: a type, which is then the type of `.output`, or a JSON schema.
"""
# Each heading, and the modules of `truestop` whose names stand under it.
_SECTIONS = {
    "Errors": r"core\.errors",
    "Events": r"\w+\.events|models\.arrival",
    "Tools": r"tools\.(tool|context)",
    "Models": r"models(?!\.arrival)|providers|prompts\.(settings|request)|tools\.output",
    "False stops": r"react\.false_stops",
    "The executor": r"react",
    "Messages and responses": r"core|prompts",
}
_ORDER = ["Models", "Messages and responses", "Tools", "The executor", "Events", "False stops", "Errors"]
_OTHER_MODULES = ["truestop.stores", "truestop.proxy", "truestop.mcp", "truestop.testing"]
_LEADING = [
    "ChatModel",
    "Model",
    "ChatResponse",
    "Message",
    "tool",
    "Tool",
    "ReActExecutor",
    "ReActConfig",
    "RunResult",
]
_QUOTED_TYPE = re.compile(r"(?:(?<=: )|(?<=-> ))'([^']*)'")

Definition = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef | ast.AnnAssign


@cache
def _statements(module: str) -> list[ast.stmt]:
    path = ROOT / "src" / module.replace(".", "/")
    return ast.parse((path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_text("utf-8")).body


def _name_of(node: ast.stmt) -> str:
    return ast.unparse(node.target) if isinstance(node, ast.AnnAssign) else getattr(node, "name", "")


def _find(module: str, name: str) -> tuple[str, Definition] | None:
    """Where a name that this module can see is defined, if truestop defines it."""
    for node in reversed(_statements(module)):
        if _name_of(node) == name:
            return module, node
        if (
            isinstance(node, ast.ImportFrom)
            and node.module.startswith("truestop")
            and name in [a.name for a in node.names]
        ):
            return _find(node.module, name)
    return None


def _public(module: str) -> list[tuple[str, Definition]]:
    lists = [node.value for node in _statements(module) if ast.unparse(node).startswith("__all__")]
    defined = [name for node in _statements(module) if (name := _name_of(node)) and not name.startswith("_")]
    return [_find(module, name) for name in (ast.literal_eval(lists[0]) if lists else defined)]


def _docstring(node: Definition) -> list[str]:
    text = ast.get_docstring(node)
    return [textwrap.indent(f'"""{text}{chr(10) * (chr(10) in text)}"""', "    ")] if text else []


def _function(node: ast.FunctionDef | ast.AsyncFunctionDef) -> list[str]:
    marks = [f"@{mark}" for mark in map(ast.unparse, node.decorator_list) if re.search("property|method", mark)]
    signature = f"def {node.name}({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}:"
    signature = "async " * isinstance(node, ast.AsyncFunctionDef) + _QUOTED_TYPE.sub(r"\1", signature)
    return [*marks, signature, *_docstring(node)] if _docstring(node) else [*marks, f"{signature} ..."]


def _members(module: str, node: ast.ClassDef, public: set[str]) -> Iterator[tuple[str, str]]:
    """A class's own members, after those of its bases that have no entry of their own."""
    for base in (re.sub(r"\[.*", "", ast.unparse(base)) for base in node.bases):
        if base not in public and (found := _find(module, base)):
            yield from _members(*found, public)
    for member, following in zip(node.body, [*node.body[1:], None], strict=True):
        name = _name_of(member) or (ast.unparse(member.targets[0]) if isinstance(member, ast.Assign) else "")
        if not name or (name.startswith("_") and name != "__init__"):
            continue
        if isinstance(member, (ast.FunctionDef, ast.AsyncFunctionDef)):
            yield name, "\n" + "\n".join(_function(member))
        else:
            line = re.sub(
                r" = field\((?:default=([^,]+))?.*\)", lambda m: f" = {m[1]}" if m[1] else "", ast.unparse(member)
            )
            is_described = isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant)
            yield name, line + (f'\n"""{following.value.value}"""' if is_described else "")


def _entry(module: str, node: Definition, public: set[str]) -> str:
    if isinstance(node, ast.AnnAssign):
        lines = [f"{_name_of(node)} = {ast.unparse(node.value)}"]
    elif isinstance(node, ast.ClassDef):
        bases = [
            base for base in map(ast.unparse, node.bases) if base in public or not _find(module, base.split("[")[0])
        ]
        members = "\n".join(dict(_members(module, node, public)).values()).strip("\n")
        lines = [f"class {node.name}{f'({chr(44).join(bases)})' if bases else ''}:", *_docstring(node)]
        lines += ["", textwrap.indent(members, "    ")] if members else []
    else:
        lines = _function(node)
    return f"### `{_name_of(node)}`\n\n```pyi\n" + "\n".join(lines) + "\n```\n"


def _rank(name: str) -> tuple[int, bool]:
    return _LEADING.index(name) if name in _LEADING else len(_LEADING), name.startswith("Blocking")


def current_page() -> str:
    sections: dict[str, list[tuple[str, Definition]]] = {heading: [] for heading in _ORDER}
    for module, node in sorted(_public("truestop"), key=lambda found: _rank(_name_of(found[1]))):
        heading = next(heading for heading, modules in _SECTIONS.items() if re.match(rf"truestop\.({modules})", module))
        sections[heading].append((module, node))
    sections |= {f"`{module}`": _public(module) for module in _OTHER_MODULES}
    public = {_name_of(node) for entries in sections.values() for _, node in entries}
    blocks = [_INTRODUCTION]
    for heading, entries in sections.items():
        blocks += [f"## {heading}\n", *(_entry(module, node, public) for module, node in entries)]
    formatter = [sys.executable, "-m", "ruff", "format", "--stdin-filename", PAGE]
    return subprocess.check_output(formatter, input="\n".join(blocks), encoding="utf-8", cwd=ROOT)


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
