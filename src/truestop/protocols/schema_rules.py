"""JSON schemas in the forms that providers take. What a model writes is always checked against the original."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

from truestop.core.parts import Json
from truestop.protocols.json_objects import inside, without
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
        schema = _with_typed_unions(schema)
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
    return written_out | _simplified_throughout(definitions)


def strict(schema: Json, *, all_required: bool) -> Json | None:
    """Return the schema for a strict mode, with closed objects and the constraints told in words.

    It is None where that would change its meaning: a dict with free keys, a tuple, an untyped value.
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
    keys = [step.replace("~1", "/").replace("~0", "~") for step in pointer[2:].split("/")]
    target = _as_object(inside(root, *keys))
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


def _simplified_throughout(node: Json) -> Json:
    return _simplified(map_children(node, _simplified_throughout))


# The strict form


class _Inexpressible(Exception):
    """A strict schema mode would narrow what the schema allows."""


def _closed(node: Json, *, all_required: bool) -> Json:
    node = map_children(_simplified(node), lambda child: _closed(child, all_required=all_required))
    if not _can_be_strict(node):
        raise _Inexpressible
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    structure = {key: value for key, value in node.items() if key in _STRICT_KEYWORDS}
    constraints = without(node, *_STRICT_KEYWORDS, "additionalProperties", "$schema")
    closed = _with_described(structure, constraints)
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
    return _with_described(flat, {key: schema[key] for key in _REJECTED_AT_THE_TOP if key in schema})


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


def _with_typed_unions(node: Json) -> Json:
    """Return the schema with each union's `type` in its branches. Moonshot rejects `type` beside `anyOf`."""
    node = _simplified(node)
    if "anyOf" in node and "type" in node:
        shared: Json = {key: node[key] for key in ("type", "properties", "required", "items") if key in node}
        branches = [_with_shared(branch, shared) for branch in node["anyOf"]]
        node = without(node, *shared) | {"anyOf": branches}
    return map_children(node, _with_typed_unions)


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
    return _with_described(without(schema, "additionalProperties") | listed, unlisted)


# For every form


def _with_described(node: Json, constraints: Json) -> Json:
    """Return the node with these constraints as JSON at the end of its description."""
    if not constraints:
        return node
    description = f"{node.get('description', '')} {json.dumps(constraints, ensure_ascii=False)}"
    return node | {"description": description.strip()}


def _has_type(node: Json, kind: str) -> bool:
    kinds = node.get("type")
    if isinstance(kinds, list):
        return kind in kinds
    return kinds == kind


def _each_once(names: list[str]) -> list[str]:
    return list(dict.fromkeys(names))
