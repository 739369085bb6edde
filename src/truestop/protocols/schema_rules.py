"""JSON schemas in the forms that providers take. What a model writes is always checked against the original."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any
from urllib.parse import unquote

from truestop.core.json_objects import without
from truestop.core.parts import Json
from truestop.protocols.schema_constraints import RULES_FOR_EACH_NODE, with_described
from truestop.providers.profiles import SchemaRule
from truestop.tools.schemas import map_children

_DEFINITIONS = ("$defs", "definitions")
_BRANCHING = ("anyOf", "oneOf", "allOf")
_REJECTED_AT_THE_TOP = (*_BRANCHING, "enum", "const", "not")
_STRICT_KEYWORDS = {"type", "description", "properties", "required", "items", "enum", "const", "anyOf", "$ref", "$defs"}
_TELLS_A_TYPE = {"type", "enum", "const", "anyOf", "$ref"}
_STRICT_REFERENCE = re.compile(r"#(/\$defs/[^/]+)?")
_ASCII_KEY = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_MAX_INLINED_REFERENCES = 500
_MAX_PLAIN_ENUM = 250
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}


def adapted(schema: Json, rules: Collection[SchemaRule]) -> Json:
    """Return an object's schema, rewritten to meet the rules. Its description tells what they leave no place for."""
    needs_explicit_containers = "explicit containers" in rules
    schema = _portable(schema, needs_items=needs_explicit_containers)
    needs_flattening = "object at the top" in rules and not schema.keys().isdisjoint(_REJECTED_AT_THE_TOP)
    if "no references" in rules or "$ref" in schema or needs_flattening:
        schema = plain(schema)
    if needs_flattening:
        schema = _flattened(schema)
    if "typed unions" in rules:
        schema = _for_moonshot(schema)
    for rule, mend in RULES_FOR_EACH_NODE.items():
        if rule in rules:
            schema = _throughout(schema, mend)
    if "ascii keys" in rules:
        schema = _with_ascii_keys(schema)
    if schema.get("type") != "object":
        schema = schema | {"type": "object"}
    if needs_explicit_containers and "properties" not in schema:
        schema = {"properties": {}} | schema
    return schema


def plain(schema: Json) -> Json:
    """Return the schema without `$ref`, `oneOf` and `const`, which Gemini, Ollama and many chat templates pass over.

    Recursion cannot be written out, so those references stay, with their definitions.
    """
    inliner = _Inliner(schema)
    written_out = inliner.written_out(without(schema, *_DEFINITIONS, "$schema"))
    if not inliner.has_kept_a_reference:
        return written_out
    definitions = {key: schema[key] for key in _DEFINITIONS if key in schema}
    return written_out | _throughout(definitions, _simplified)


def plainest(schema: Json) -> Json:
    """Return an object's schema with only the keywords that every vendor takes. Descriptions tell the rest.

    Those are one `type` for each value, `description`, `properties`, `required`, `items`, and an `enum` of strings.
    """
    root = plain(_portable(schema, needs_items=False))
    return {"properties": {}} | _plainest(root | {"type": "object"}, root)


def strict(schema: Json, *, all_required: bool) -> Json | None:
    """Return the schema for a strict mode, with closed objects and the constraints told in words.

    It is None where that would change its meaning: a dict with free keys, a tuple, an untyped value.

    Args:
        all_required: True for OpenAI's form, which has no optional field, and False for Claude's.
    """
    if "definitions" in schema:  # A strict mode follows references only to `$defs`.
        schema = plain(schema)
    try:
        return _closed(schema, all_required=all_required)
    except _Inexpressible:
        return None


def nodes(schema: Json) -> Iterator[Json]:
    """Yield the schema and each one inside it."""
    children: list[Json] = []

    def noted(child: Json) -> Json:
        children.append(child)
        return child

    map_children(schema, noted)
    yield schema
    for child in children:
        yield from nodes(child)


def optional_fields(node: Json) -> set[str]:
    """Return the names of an object's properties that are not required."""
    return set(node.get("properties", ())) - set(node.get("required", ()))


def has_references(schema: Json) -> bool:
    """Return True if the schema has a `$ref` anywhere. After `plain`, that is the sign of recursion."""
    return any("$ref" in node for node in nodes(schema))


# The plain form


class _Inliner:
    """Writes out the references of one schema, up to a limit, as they can multiply its size."""

    def __init__(self, root: Json) -> None:
        self._root = root
        self._inlined = 0
        self.has_kept_a_reference = False

    def written_out(self, node: Json, enclosing: frozenset[str] = frozenset()) -> Json:
        """Return the node with its references written out. `enclosing` has those that led to it."""
        if "$ref" in node:
            pointer = node["$ref"]
            target = None
            if pointer not in enclosing and self._inlined < _MAX_INLINED_REFERENCES:
                target = _target_of(pointer, self._root)
            if target is not None:
                self._inlined += 1
                return self.written_out(target | without(node, "$ref"), enclosing | {pointer})
            self.has_kept_a_reference = True
        return _simplified(map_children(node, lambda child: self.written_out(child, enclosing)))


def _target_of(pointer: str, root: Json) -> Json | None:
    """Return the schema that a local reference names. The whole schema does not count, as that is always recursion."""
    if not pointer.startswith("#/"):
        return None
    target: Any = root
    for step in unquote(pointer[2:]).split("/"):
        if isinstance(target, list):  # Zod points into the branches of a union.
            target = {str(index): item for index, item in enumerate(target)}
        if not isinstance(target, dict):
            return None
        target = target.get(step.replace("~1", "/").replace("~0", "~"))
    target = _as_object(target)
    if not isinstance(target, dict):
        return None
    return target


def _simplified(node: Json) -> Json:
    """Return the node with `anyOf` for `oneOf`, and `enum` for `const`."""
    if "oneOf" in node and "anyOf" not in node:
        node = without(node, "oneOf", "discriminator") | {"anyOf": node["oneOf"]}
    if "const" in node:
        node = without(node, "const") | {"enum": [node["const"]]}
    return node


# The plainest form


def _plainest(node: Json, root: Json) -> Json:
    node = _without_unions(node, root)
    kind = _main_type(node, root)
    kept: Json = {"type": kind}
    if node.get("description"):
        kept["description"] = node["description"]
    if kind == "object":
        node = _with_required_listed(node)
        if node.get("properties"):
            kept["properties"] = {name: _plainest(form, root) for name, form in node["properties"].items()}
        if node.get("required"):
            kept["required"] = node["required"]
    if kind == "array":
        kept["items"] = _plainest(node.get("items") or _any_of(node.get("prefixItems", [])), root)
    values = node.get("enum", [])
    if 0 < len(values) <= _MAX_PLAIN_ENUM and all(isinstance(value, str) for value in values):
        kept["enum"] = values
    removed = without(node, *kept, "description", "properties", "required", "$schema", "$id")
    if isinstance(node.get("type"), list):
        removed["type"] = node["type"]
    elif _TELLS_A_TYPE.isdisjoint(node) and kind == "string":
        removed["type"] = "any"
    return with_described(kept, removed)


def _without_unions(node: Json, root: Json) -> Json:
    """Return the node with `allOf` merged into it, and with one type for `anyOf`, which its description then tells."""
    if "allOf" in node:
        merged = without(node, "allOf")
        for branch in node["allOf"]:
            merged = _with_shared(merged, branch)
        return _without_unions(merged, root)
    if "anyOf" not in node:
        return node
    branches = [branch for branch in node["anyOf"] if branch.get("type") != "null"]
    if len(branches) == 1:
        merged = _with_shared(without(node, "anyOf"), branches[0])
        if len(node["anyOf"]) > 1:
            merged["nullable"] = True
        return _without_unions(merged, root)
    kind = _main_type(node, root)
    if kind == "object":
        return _flattened(node) | {"type": kind}
    merged = without(node, "anyOf") | {"type": kind}
    if kind == "array":
        merged.setdefault("items", _any_of([branch["items"] for branch in branches if "items" in branch]))
    return with_described(merged, {"anyOf": node["anyOf"]})


def _main_type(node: Json, root: Json) -> str:
    """Return the first type but null that the node takes. Where it names none, a string is as good as any."""
    if "$ref" in node:
        node = _target_of(node["$ref"], root) or root
    for branch in _branches(node):
        kinds = [*_types_of(branch), *map(_type_of_value, branch.get("enum", ()))]
        if "properties" in branch:
            kinds.append("object")
        if "items" in branch:
            kinds.append("array")
        if "$ref" in branch:
            kinds += _types_of(_target_of(branch["$ref"], root) or root)
        for kind in kinds:
            if kind != "null":
                return kind
    return "null" if _has_type(node, "null") else "string"


# The strict form


class _Inexpressible(Exception):
    """A strict schema mode would narrow what the schema allows."""


def _closed(node: Json, *, all_required: bool) -> Json:
    node = map_children(_simplified(node), lambda child: _closed(child, all_required=all_required))
    if not _can_be_strict(node) or (not all_required and _is_beyond_claude(node)):
        raise _Inexpressible
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    structure = {key: value for key, value in node.items() if key in _STRICT_KEYWORDS}
    constraints = without(node, *_STRICT_KEYWORDS, "additionalProperties", "$schema")
    closed = with_described(structure, constraints)
    if _has_type(node, "object"):
        closed["additionalProperties"] = False
        closed["required"] = node.get("required", [])
        if all_required:
            closed["required"] = list(node["properties"])
    return closed


def _can_be_strict(node: Json) -> bool:
    if _has_type(node, "object"):
        lists_its_keys = "properties" in node and set(node.get("required", ())) <= set(node["properties"])
        if not lists_its_keys:
            return False
    if _has_type(node, "array") and "items" not in node:
        return False
    if "prefixItems" in node or "patternProperties" in node:
        return False
    if _TELLS_A_TYPE.isdisjoint(node):
        return False
    return "$ref" not in node or _STRICT_REFERENCE.fullmatch(node["$ref"]) is not None


def _is_beyond_claude(node: Json) -> bool:
    """Return True for `anyOf` beside a type or fields, and for an `enum` that has a list or an object."""
    if "anyOf" in node and not node.keys().isdisjoint(("type", "properties", "items")):
        return True
    return any(isinstance(value, (list, dict)) for value in node.get("enum", ()))


# The rules of `adapted`


def _portable(node: Json, *, needs_items: bool) -> Json:
    """Respell what few providers parse: `true` and `false` as schemas, and the tuples of older drafts."""
    if isinstance(node.get("items"), list):
        as_tuple = {"prefixItems": node["items"], "items": node.get("additionalItems", {})}
        node = without(node, "additionalItems") | as_tuple
    node = map_children(node, lambda child: _portable(child, needs_items=needs_items))
    node = _without_boolean_children(node)
    if needs_items and "items" not in node and _has_type(node, "array"):
        node["items"] = {}
    return node


def _without_boolean_children(node: Json) -> Json:
    result = dict(node)
    for keyword, value in node.items():
        if keyword in _DEFINITIONS:  # A reference may lead to one that is false, so each stays.
            result[keyword] = {name: _as_object(child) for name, child in value.items()}
        elif keyword in ("properties", "patternProperties"):
            result[keyword] = {name: _as_object(child) for name, child in value.items() if child is not False}
        elif keyword in (*_BRANCHING, "prefixItems"):
            children = [_as_object(child) for child in value if child is not False]
            result[keyword] = children or [{}]
        elif keyword == "items" and value is False:
            result["items"] = {}
            result["maxItems"] = len(result.get("prefixItems", ()))
        elif keyword in ("items", "contains", "propertyNames", "not", "if", "then", "else"):
            result[keyword] = _as_object(value)
    return result


def _as_object(schema: Any) -> Any:
    if schema is True:
        return {}
    if schema is False:
        return {"not": {}}
    return schema


def _flattened(schema: Json) -> Json:
    """Return one object with the fields of every branch. A field that they define differently may be any of those."""
    own = schema.get("properties", {})
    properties = {name: own.get(name) or _any_of(forms) for name, forms in _forms_of_fields(schema).items()}
    required: list[str] = []
    for always_true in (schema, *schema.get("allOf", ())):
        required += always_true.get("required", ())
    flat = without(schema, *_REJECTED_AT_THE_TOP) | {"properties": properties, "required": _each_once(required)}
    return with_described(flat, {key: schema[key] for key in _REJECTED_AT_THE_TOP if key in schema})


def _forms_of_fields(schema: Json) -> dict[str, list[Json]]:
    """Return the different schemas that the branches give each field."""
    forms_by_name: dict[str, list[Json]] = {}
    for branch in _branches(schema):
        for name, form in branch.get("properties", {}).items():
            forms = forms_by_name.setdefault(name, [])
            if form and form not in forms:
                forms.append(form)
    return forms_by_name


def _branches(schema: Json) -> Iterator[Json]:
    yield schema
    for keyword in _BRANCHING:
        for branch in schema.get(keyword, ()):
            yield from _branches(branch)


def _any_of(forms: list[Json]) -> Json:
    if not forms:
        return {}
    if len(forms) == 1:
        return forms[0]
    return {"anyOf": forms}


def _for_moonshot(node: Json) -> Json:
    """Return the schema as Moonshot's validator takes it. That does not look into `allOf`."""
    node = _with_types_in_place(node)
    return node | map_children(without(node, "allOf"), _for_moonshot)


def _with_types_in_place(node: Json) -> Json:
    """Return the node with nothing in both a union and its branches, a type for `enum`, and required fields listed."""
    node = _simplified(node)
    if "anyOf" not in node:
        return _with_required_listed(_with_typed_enum(node))
    in_a_branch = {key for branch in node["anyOf"] for key in _with_required_listed(branch)}
    to_share = sorted(in_a_branch - {"anyOf", "description", "title"})
    if "type" in node:
        to_share = ["type", "properties", "required", "items", "enum", *to_share]
    shared: Json = {key: node[key] for key in to_share if key in node}
    return without(node, *shared) | {"anyOf": [_with_shared(branch, shared) for branch in node["anyOf"]]}


def _with_typed_enum(node: Json) -> Json:
    """Return the node with a type for its `enum`, and without a null there that its type rules out."""
    if not node.get("enum"):
        return node
    if "type" in node:
        return node | {"enum": [value for value in node["enum"] if value is not None or _has_type(node, "null")]}
    by_type: dict[str, list[Any]] = {}
    for value in node["enum"]:
        by_type.setdefault(_type_of_value(value), []).append(value)
    return without(node, "enum") | _any_of([{"type": kind, "enum": values} for kind, values in by_type.items()])


def _with_required_listed(node: Json) -> Json:
    properties = node.get("properties", {})
    unlisted: Json = {name: {} for name in node.get("required", ()) if name not in properties}
    if not unlisted:
        return node
    return node | {"properties": properties | unlisted}


def _with_shared(branch: Json, shared: Json) -> Json:
    both = shared | branch
    if "properties" in both:
        both["properties"] = shared.get("properties", {}) | branch.get("properties", {})
    if "required" in both:
        both["required"] = _each_once([*shared.get("required", ()), *branch.get("required", ())])
    return both


def _with_ascii_keys(schema: Json) -> Json:
    """Return the schema with its other parameters told only in words.

    Anthropic rejects other names for a tool's own parameters, but lets the model write keys that are not listed.
    """
    properties = schema.get("properties", {})
    required = schema.get("required", [])
    rejected = {name: form for name, form in properties.items() if not _ASCII_KEY.fullmatch(name)}
    if not rejected:
        return schema
    listed = {
        "properties": without(properties, *rejected),
        "required": [name for name in required if name not in rejected],
    }
    unlisted = {"properties": rejected, "required": [name for name in required if name in rejected]}
    return with_described(without(schema, "additionalProperties") | listed, unlisted)


# For every form


def _throughout(node: Json, change: Callable[[Json], Json]) -> Json:
    """Return the schema with `change` applied to it, and then to each one inside it."""
    return map_children(change(node), lambda child: _throughout(child, change))


def _has_type(node: Json, kind: str) -> bool:
    return kind in _types_of(node)


def _types_of(node: Json) -> list[str]:
    kinds = node.get("type", [])
    if isinstance(kinds, list):
        return kinds
    return [kinds]


def _type_of_value(value: Any) -> str:
    return _JSON_TYPES.get(type(value), "null")


def _each_once(names: list[str]) -> list[str]:
    return list(dict.fromkeys(names))
