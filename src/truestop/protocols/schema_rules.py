"""JSON schemas in the forms that providers take. What a model writes is always checked against the original."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

from truestop.core.parts import Json
from truestop.providers.profiles import SchemaRule
from truestop.tools.schemas import map_children

_DEFINITIONS = ("$defs", "definitions")
_UNIONS = ("anyOf", "oneOf")
_REFUSED_AT_THE_TOP = (*_UNIONS, "allOf", "enum", "const", "not")
_STRUCTURE = {"type", "description", "properties", "required", "items", "enum", "const", "anyOf", "$ref", "$defs"}
_TELLS_A_TYPE = {"type", "enum", "const", "anyOf", "$ref"}
_ASCII_KEY = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_MAX_INLINED_REFERENCES = 500


class _Inexpressible(Exception):
    """A strict schema mode would narrow what the schema allows."""


def adapted(schema: Json, rules: Collection[SchemaRule]) -> Json:
    """An object's schema, rewritten to meet the rules. What they leave no place for is told in its description."""
    schema = _portable(schema, explicit="explicit containers" in rules)
    is_flattened = "object at the top" in rules and not schema.keys().isdisjoint(_REFUSED_AT_THE_TOP)
    if "no references" in rules or "$ref" in schema or is_flattened:
        schema = plain(schema)
    if is_flattened:
        schema = _flattened(schema)
    if "typed unions" in rules:
        schema = _with_typed_unions(schema)
    if "ascii keys" in rules:
        schema = _with_ascii_keys(schema)
    if schema.get("type") != "object":
        schema = schema | {"type": "object"}
    return {"properties": {}} | schema if "explicit containers" in rules and "properties" not in schema else schema


def plain(schema: Json) -> Json:
    """The schema without `$ref`, `oneOf` and `const`, which Gemini, Ollama and many chat templates pass over.

    Recursion cannot be written out, so those references stay, with their definitions.
    """
    inlined = 0
    keeps_references = False

    def written_out(node: Json, inside: frozenset[str] = frozenset()) -> Json:
        nonlocal inlined, keeps_references
        if "$ref" in node:
            pointer = node["$ref"]
            if (
                pointer not in inside
                and inlined < _MAX_INLINED_REFERENCES
                and (found := _at(pointer, schema)) is not None
            ):
                inlined += 1
                return written_out(found | _without(node, "$ref"), inside | {pointer})
            keeps_references = True
        return _simplified(map_children(node, lambda child: written_out(child, inside)))

    def as_they_are(node: Json) -> Json:
        return _simplified(map_children(node, as_they_are))

    result = written_out(_without(schema, *_DEFINITIONS, "$schema"))
    kept = {key: schema[key] for key in _DEFINITIONS if keeps_references and key in schema}
    return result | as_they_are(kept)


def strict(schema: Json, *, all_required: bool) -> Json | None:
    """The schema for a strict mode, with closed objects and the constraints told in words.

    None where that would change its meaning: a dict with free keys, a tuple, an untyped value.
    """

    def closed(node: Json) -> Json:
        node = map_children(_simplified(node), closed)
        if not _can_be_strict(node):
            raise _Inexpressible
        if "$ref" in node:
            return {"$ref": node["$ref"]}
        result = {key: value for key, value in node.items() if key in _STRUCTURE}
        result = _telling(result, _without(node, *_STRUCTURE, "additionalProperties", "$schema"))
        if _is(node, "object"):
            result["additionalProperties"] = False
            result["required"] = list(node["properties"]) if all_required else node.get("required", [])
        return result

    try:
        return closed(plain(schema) if "definitions" in schema else schema)
    except _Inexpressible:
        return None


def nodes(schema: Json) -> Iterator[Json]:
    """The schema and each one inside it."""
    children: list[Json] = []

    def noted(child: Json) -> Json:
        children.append(child)
        return child

    map_children(schema, noted)
    yield schema
    for child in children:
        yield from nodes(child)


def optional_fields(node: Json) -> set[str]:
    return set(node.get("properties", ())) - set(node.get("required", ()))


def _can_be_strict(node: Json) -> bool:
    if _is(node, "object") and not ("properties" in node and set(node.get("required", ())) <= set(node["properties"])):
        return False
    if "prefixItems" in node or "patternProperties" in node or (_is(node, "array") and "items" not in node):
        return False
    return bool(_TELLS_A_TYPE & node.keys()) and re.fullmatch(r"#(/\$defs/[^/]+)?", node.get("$ref", "#")) is not None


def _portable(node: Json, *, explicit: bool) -> Json:
    """Respells what few providers parse: `true` and `false` as schemas, and the tuples of older drafts."""
    if isinstance(node.get("items"), list):
        node = _without(node, "additionalItems") | {
            "prefixItems": node["items"],
            "items": node.get("additionalItems", {}),
        }
    node = map_children(node, lambda child: _portable(child, explicit=explicit))
    for keyword, value in list(node.items()):
        if keyword in ("properties", "patternProperties", *_DEFINITIONS):
            is_kept = keyword in _DEFINITIONS  # A reference may lead there.
            node[keyword] = {name: _as_object(child) for name, child in value.items() if child is not False or is_kept}
        elif keyword in (*_UNIONS, "allOf", "prefixItems"):
            node[keyword] = [_as_object(child) for child in value if child is not False] or [{}]
        elif keyword == "items" and value is False:
            node |= {"items": {}, "maxItems": len(node.get("prefixItems", ()))}
        elif keyword in ("items", "contains", "propertyNames", "not", "if", "then", "else"):
            node[keyword] = _as_object(value)
    return node | {"items": {}} if explicit and "items" not in node and _is(node, "array") else node


def _as_object(schema: Any) -> Any:
    return {} if schema is True else {"not": {}} if schema is False else schema


def _flattened(schema: Json) -> Json:
    """One object with the fields of every branch. A field that branches define differently may be any of those."""
    forms: dict[str, list[Json]] = {}
    for branch in _branches(schema):
        for name, form in branch.get("properties", {}).items():
            if form and form not in forms.setdefault(name, []):
                forms[name].append(form)
            forms.setdefault(name, [])
    own = schema.get("properties", {})
    properties = {
        name: own.get(name) or ({"anyOf": found} if len(found) > 1 else next(iter(found), {}))
        for name, found in forms.items()
    }
    always = [name for part in (schema, *schema.get("allOf", ())) for name in part.get("required", ())]
    flat = _without(schema, *_REFUSED_AT_THE_TOP) | {"properties": properties, "required": list(dict.fromkeys(always))}
    return _telling(flat, {key: schema[key] for key in _REFUSED_AT_THE_TOP if key in schema})


def _branches(schema: Json) -> Iterator[Json]:
    yield schema
    for keyword in (*_UNIONS, "allOf"):
        for branch in schema.get(keyword, ()):
            yield from _branches(branch)


def _with_typed_unions(node: Json) -> Json:
    """Moonshot refuses `type` beside `anyOf`, and wants it in each branch."""
    node = _simplified(node)
    if "anyOf" in node and "type" in node:
        shared: Json = {key: node[key] for key in ("type", "properties", "required", "items") if key in node}
        node = _without(node, *shared) | {"anyOf": [_laid_on(shared, branch) for branch in node["anyOf"]]}
    return map_children(node, _with_typed_unions)


def _laid_on(shared: Json, branch: Json) -> Json:
    both = shared | branch
    if "properties" in both:
        both["properties"] = shared.get("properties", {}) | branch.get("properties", {})
    if "required" in both:
        both["required"] = list(dict.fromkeys([*shared.get("required", ()), *branch.get("required", ())]))
    return both


def _with_ascii_keys(schema: Json) -> Json:
    """Anthropic refuses other names for a tool's own parameters, but lets the model write keys that are not listed."""
    properties, required = schema.get("properties", {}), schema.get("required", [])
    refused = {name: form for name, form in properties.items() if not _ASCII_KEY.fullmatch(name)}
    if not refused:
        return schema
    listed = {"properties": _without(properties, *refused), "required": [n for n in required if n not in refused]}
    told = {"properties": refused, "required": [name for name in required if name in refused]}
    return _telling(_without(schema, "additionalProperties") | listed, told)


def _telling(node: Json, constraints: Json) -> Json:
    if not constraints:
        return node
    return node | {
        "description": f"{node.get('description', '')} {json.dumps(constraints, ensure_ascii=False)}".strip()
    }


def _at(pointer: str, schema: Json) -> Json | None:
    """The schema that a local reference names. The whole schema does not count, as that is always recursion."""
    found: Any = schema if pointer.startswith("#/") else None
    for step in pointer[2:].split("/"):
        found = found.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(found, dict) else None
    found = _as_object(found)
    return found if isinstance(found, dict) else None


def _is(node: Json, kind: str) -> bool:
    kinds = node.get("type")
    return kind in kinds if isinstance(kinds, list) else kinds == kind


def _simplified(node: Json) -> Json:
    if "oneOf" in node and "anyOf" not in node:
        node = _without(node, "oneOf", "discriminator") | {"anyOf": node["oneOf"]}
    if "const" in node:
        node = _without(node, "const") | {"enum": [node["const"]]}
    return node


def _without(node: Json, *keys: str) -> Json:
    return {key: value for key, value in node.items() if key not in keys}
