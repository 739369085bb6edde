"""Writes docs/api.md from the source: python scripts/api_page.py

It reads the source and imports nothing, so that annotations appear as they were written.
"""

import ast
import re
import subprocess
import sys
import textwrap
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "api.md"

_INTRODUCTION = """# API reference

Every public name, with its signature and docstring. `scripts/api_page.py` writes this page from the source. Names are
imported from `truestop`, unless a heading names another module.

In signatures, `Unpack[Settings]` means that each of those settings is a keyword.
`OutputSpec[Output]` is what `output=` takes: a type, which is then the type of `.output`, or a JSON schema.
"""
# Each heading, and the modules of `truestop` whose names stand under it. The first that matches counts.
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
_OTHER_MODULES = [
    "truestop.stores",
    "truestop.ui",
    "truestop.guard",
    "truestop.proxy",
    "truestop.mcp",
    "truestop.testing",
]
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
_FIELD = re.compile(r" = field\((?:default=(?P<default>[^,]+))?.*\)")

Function = ast.FunctionDef | ast.AsyncFunctionDef


class Definition(NamedTuple):
    """A class, a function or a type alias, and the module that defines it."""

    name: str
    module: str
    node: ast.ClassDef | Function | ast.AnnAssign


def current_page() -> str:
    """Return the page as the source now gives it."""
    sections = _sections()
    public = set()
    for definitions in sections.values():
        public.update(definition.name for definition in definitions)
    blocks = [_INTRODUCTION]
    for heading, definitions in sections.items():
        blocks.append(f"## {heading}\n")
        blocks += [_entry(definition, public) for definition in definitions]
    formatter = [sys.executable, "-m", "ruff", "format", "--stdin-filename", PAGE]
    return subprocess.check_output(formatter, input="\n".join(blocks), encoding="utf-8", cwd=ROOT)


def _sections() -> dict[str, list[Definition]]:
    sections = {heading: [] for heading in _ORDER}
    for definition in sorted(_public("truestop"), key=_rank):
        sections[_heading_of(definition.module)].append(definition)
    for module in _OTHER_MODULES:
        sections[f"`{module}`"] = _public(module)
    return sections


def _rank(definition: Definition) -> int:
    """Return a key that puts the leading names first, and the blocking twins last."""
    if definition.name in _LEADING:
        return _LEADING.index(definition.name)
    if definition.name.startswith("Blocking"):
        return len(_LEADING) + 1
    return len(_LEADING)


def _heading_of(module: str) -> str:
    for heading, pattern in _SECTIONS.items():
        if re.match(rf"truestop\.({pattern})", module):
            return heading
    raise LookupError(f"{module} defines a public name, but has no heading in _SECTIONS.")


def _public(module: str) -> list[Definition]:
    """Return what the module's `__all__` names, or else all that it defines with no leading underscore."""
    statements = _statements(module)
    for node in statements:
        if ast.unparse(node).startswith("__all__"):
            return [_find(module, name) for name in ast.literal_eval(node.value)]
    return [_find(module, name) for name in map(_name_of, statements) if name and not name.startswith("_")]


def _find(module: str, name: str) -> Definition | None:
    """Return the definition of a name that this module can see, or None if truestop does not define it."""
    for node in reversed(_statements(module)):
        if _name_of(node) == name:
            return Definition(name, module, node)
        is_our_import = isinstance(node, ast.ImportFrom) and node.module.startswith("truestop")
        if is_our_import and any(alias.name == name for alias in node.names):
            return _find(node.module, name)
    return None


@cache
def _statements(module: str) -> list[ast.stmt]:
    path = ROOT / "src" / module.replace(".", "/")
    file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return ast.parse(file.read_text(encoding="utf-8")).body


def _name_of(node: ast.stmt) -> str:
    """Return the name of a class, a function or an annotated variable, and "" for any other statement."""
    if isinstance(node, ast.AnnAssign):
        return ast.unparse(node.target)
    return getattr(node, "name", "")


def _entry(definition: Definition, public: set[str]) -> str:
    name, _, node = definition
    if isinstance(node, ast.AnnAssign):
        source = f"{name} = {ast.unparse(node.value)}"
    elif isinstance(node, ast.ClassDef):
        source = _class_source(definition, public)
    else:
        source = _function_source(node)
    return f"### `{name}`\n\n```pyi\n{source}\n```\n"


def _class_source(definition: Definition, public: set[str]) -> str:
    name, module, node = definition
    shown_bases = []
    for base in map(ast.unparse, node.bases):
        is_ours = _find(module, _without_parameters(base)) is not None
        if base in public or not is_ours:
            shown_bases.append(base)
    if shown_bases:
        name += f"({', '.join(shown_bases)})"
    source = f"class {name}:{_docstring_source(node)}"
    members = "\n".join(_members(definition, public).values()).strip("\n")
    if members:
        source += "\n\n" + textwrap.indent(members, "    ")
    return source


def _members(definition: Definition, public: set[str]) -> dict[str, str]:
    """Return the source of a class's public members by name, after those of its bases that have no entry."""
    members = {}
    for base in map(ast.unparse, definition.node.bases):
        inherited = _find(definition.module, _without_parameters(base))
        if inherited and inherited.name not in public:
            members |= _members(inherited, public)
    body = definition.node.body
    for member, following in zip_longest(body, body[1:]):
        name = _name_of(member)
        if isinstance(member, ast.Assign):
            name = ast.unparse(member.targets[0])
        is_private = name.startswith("_") and name != "__init__"
        if not name or is_private:
            continue
        if isinstance(member, Function):
            members[name] = "\n" + _function_source(member)
        else:
            members[name] = _attribute_source(member, following)
    return members


def _without_parameters(base: str) -> str:
    return base.partition("[")[0]


def _attribute_source(node: ast.stmt, following: ast.stmt | None) -> str:
    """Return the attribute with its plain default in place of `field(...)`, and any docstring that follows it."""
    source = _FIELD.sub(_plain_default, ast.unparse(node))
    if isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant):
        source += f'\n"""{following.value.value}"""'
    return source


def _plain_default(field: re.Match[str]) -> str:
    return f" = {field['default']}" if field["default"] else ""


def _function_source(node: Function) -> str:
    decorators = [f"@{name}" for name in map(ast.unparse, node.decorator_list) if re.search("property|method", name)]
    signature = f"def {node.name}({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}:"
    signature = _QUOTED_TYPE.sub(r"\1", signature)
    if isinstance(node, ast.AsyncFunctionDef):
        signature = f"async {signature}"
    body = _docstring_source(node) or " ..."
    return "\n".join([*decorators, signature + body])


def _docstring_source(node: ast.ClassDef | Function) -> str:
    """Return the docstring, quoted and indented on a new line, or "" if there is none."""
    text = ast.get_docstring(node)
    if not text:
        return ""
    if "\n" in text:
        text += "\n"
    return textwrap.indent(f'\n"""{text}"""', "    ")


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
