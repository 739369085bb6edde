"""The patterns and bounds in a schema that a vendor refuses. Each is respelled, or told only in words."""

import json
import re
import warnings
from collections.abc import Callable
from functools import partial

from truestop.core.json_objects import without
from truestop.core.parts import Json
from truestop.providers.profiles import SchemaRule

_ESCAPE_OR_CLASS = re.compile(r"\\.|\[(?:\\.|[^\]\\])*\]")
_LOOKAROUND = re.compile(r"\(\?<?[=!]")
_MAX_GRAMMAR_REPEATS = 1998  # llama.cpp's grammar fails from a `maxItems` of 1,999, or a `maxLength` of 2,000.
_COUNTS = ("minLength", "maxLength", "minItems", "maxItems")
_GRAMMAR_ESCAPES_IN_A_CLASS = set("\\[]nrtxu")
_GRAMMAR_ESCAPES = _GRAMMAR_ESCAPES_IN_A_CLASS | set("^$.(){}|*+?")


def with_described(node: Json, constraints: Json) -> Json:
    """Return the node with these constraints as JSON at the end of its description."""
    if not constraints:
        return node
    description = f"{node.get('description', '')} {json.dumps(constraints, ensure_ascii=False)}"
    return node | {"description": description.strip()}


def _with_numeric_bounds(node: Json) -> Json:
    """Return the node with numbers for the flags by which draft 4 and OpenAPI 3.0 make a bound exclusive."""
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if node.get(flag) is True and bound in node:
            node = without(node, bound) | {flag: node[bound]}
        elif isinstance(node.get(flag), bool):
            node = without(node, flag)
    return node


def _for_a_grammar(node: Json) -> Json:
    """Return the node with the patterns and counts that llama.cpp cannot compile told only in words."""
    too_high = {key: node[key] for key in _COUNTS if node.get(key, 0) > _MAX_GRAMMAR_REPEATS}
    node = with_described(without(node, *too_high), too_high)
    if "pattern" in node and not _fits_a_grammar(node["pattern"]):
        return with_described(without(node, "pattern"), {"pattern": node["pattern"]})
    return node


def _fits_a_grammar(pattern: str) -> bool:
    if not (pattern.startswith("^") and pattern.endswith("$")):
        return False
    for piece in _ESCAPE_OR_CLASS.findall(pattern):
        known = _GRAMMAR_ESCAPES_IN_A_CLASS if piece.startswith("[") else _GRAMMAR_ESCAPES
        if not known.issuperset(re.findall(r"\\(.)", piece)):
            return False
    return all(int(count) <= _MAX_GRAMMAR_REPEATS for count in re.findall(r"[{,](\d+)(?=[,}])", pattern))


def _compiles_in_python(pattern: str) -> bool:
    """Return True if Python takes the pattern, as OpenAI demands. It has no `\\p{L}`, and no `(?<name>)`."""
    with warnings.catch_warnings(action="ignore"):  # Python warns of a bracket inside a class.
        try:
            re.compile(pattern)
        except (re.error, OverflowError):
            return False
    return True


def _has_no_lookaround(pattern: str) -> bool:
    return not _LOOKAROUND.search(_ESCAPE_OR_CLASS.sub("x", pattern))


def _with_only_patterns(is_taken: Callable[[str], bool], node: Json) -> Json:
    """Return the node with its other patterns told only in words."""
    if "pattern" in node and not is_taken(node["pattern"]):
        node = with_described(without(node, "pattern"), {"pattern": node["pattern"]})
    if not all(map(is_taken, node.get("patternProperties", ()))):
        # What `additionalProperties` covers depends on those patterns, so it goes with them.
        of_keys: Json = {key: node[key] for key in ("patternProperties", "additionalProperties") if key in node}
        node = with_described(without(node, *of_keys), of_keys)
    return node


RULES_FOR_EACH_NODE: dict[SchemaRule, Callable[[Json], Json]] = {
    "numeric bounds": _with_numeric_bounds,
    "python patterns": partial(_with_only_patterns, _compiles_in_python),
    "no lookaround": partial(_with_only_patterns, _has_no_lookaround),
    "simple grammar": _for_a_grammar,
}
