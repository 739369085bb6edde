"""Each shortcut gives what the long way would."""

import json
from copy import deepcopy

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from truestop import Signature, ToolCall
from truestop.core import serial
from truestop.core.parts import copy_of

SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=3)
ANY_TEXT = st.text(st.sampled_from(["a", "é", "\n", "\0", "\ud83d", "\ude00", "😀"]), max_size=3)
OBJECTS = st.dictionaries(st.text(max_size=3), SCALARS | st.lists(SCALARS, max_size=2), max_size=3)
CALLS = st.builds(
    ToolCall,
    id=st.text(max_size=3),
    name=st.text(max_size=3),
    arguments=st.none() | OBJECTS,
    raw_arguments=st.sampled_from(["", "{}", "{"]),
    truncated=st.booleans(),
    signature=st.none() | st.builds(Signature, st.just("origin"), OBJECTS),
)


@seed(0)
@given(CALLS)
def test_a_calls_own_copy_is_a_deep_copy(call):
    copied = copy_of(call)
    assert copied == deepcopy(call)
    for key, item in (call.arguments or {}).items():
        assert not isinstance(item, list) or copied.arguments[key] is not item
    assert call.arguments is None or copied.arguments is not call.arguments
    assert call.signature is None or copied.signature.data is not call.signature.data


@seed(0)
@given(CALLS, st.booleans())
def test_plain_values_become_the_same_data_the_long_way(call, compact):
    data = serial.as_data(call, compact=compact)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(serial, "_PLAIN_TYPES", frozenset())
        assert repr(data) == repr(serial.as_data(call, compact=compact))


@seed(0)
@given(
    st.recursive(
        SCALARS | st.floats() | ANY_TEXT, lambda inner: st.lists(inner) | st.dictionaries(ANY_TEXT, inner), max_leaves=8
    ),
    st.booleans(),
)
def test_stored_json_is_read_as_python_reads_it(value, is_ascii):
    text = json.dumps(value, ensure_ascii=is_ascii)
    assert repr(serial.stored_json(text)) == repr(json.loads(text))
