"""Where the events of a stream end, and what is in them, does not depend on how its bytes arrive."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from truestop import MalformedReplyError
from truestop.replies.framing import EventSplitter, Frame, Framer, frames_of, split_events

CHUNKS = [
    *[b'data: {"a": 1}\n\n', b'event: delta\ndata: {"b": 2}\n\n'] * 4,
    *[b'data: {"k": 1}\r\n\r\n', b'event: delta\r\ndata: {"l": 2}\r\n\r\n', b'{"m": 3}\n'] * 2,
    b"unknown: field\n",
    b'event: error\ndata: {"message": "No"}\n\n',
    b"event: error\n",
    b'data: {"c":\n',
    b'data: {"d":\n4}\n\n',
    b'data: {"e":\r5}\n\n',
    b'data: {"f": 6}\n\ndata: {"g": 7}\n\n',
    b"data: {not json}\n\n",
    b'data: {"i": 8} \n\n',
    b'{"j": 9}\n\n',
    b"data: [1]\n\n",
    b'data: {"h": "',
    b": keep-alive\n\n",
    b"data: [DONE]\n\n",
]


def framed(chunks):
    framer, objects = Framer(), []
    try:
        for chunk in chunks:
            for found in framer.feed(chunk):
                objects += [found]
        objects += framer.flush()
    except MalformedReplyError:
        objects += ["malformed"]
    return objects


@settings(max_examples=300, derandomize=True)
@given(st.lists(st.sampled_from(CHUNKS), min_size=2, max_size=6))
def test_events_that_arrive_one_by_one_are_read_as_lines_are(chunks):
    body = b"".join(chunks)
    assert framed(chunks) == framed(body.splitlines(keepends=True)) == framed([body])


def split(chunks):
    splitter = EventSplitter()
    events = []
    for chunk in chunks:
        events += splitter.feed(chunk)
    return events, bytes(splitter.rest)


@settings(max_examples=300, derandomize=True)
@given(
    st.lists(st.sampled_from([b"data: 1\n\n", b"data: 2\r\n\r\n", b"a", b"\n", b"\r", b"\n\n"]), max_size=8), st.data()
)
def test_any_splitting_of_the_bytes_gives_the_same_events(chunks, data):
    body = b"".join(chunks)
    places = sorted(data.draw(st.lists(st.integers(0, len(body)), max_size=4)))
    # No single byte is a whole event, so this reading never takes the short cut.
    events, rest = split(bytes([byte]) for byte in body)
    assert b"".join(events) + rest == body
    assert split(chunks) == (events, rest)
    assert split([body]) == (events, rest)
    assert split(body[start:end] for start, end in pairwise([0, *places, len(body)])) == (events, rest)


@pytest.mark.parametrize("end", [b"\n\n", b"\r\n\r\n", b"\r\n\n", b"\n\r\n"])
def test_an_event_keeps_its_own_line_ends(end):
    events = [b'event: a\r\ndata: {"a": 1}' + end, b": keep-alive" + end, b"data: [DONE]" + end]
    assert split_events(b"".join(events)) == events
    assert list(frames_of(b"".join(events))) == [
        Frame(events[0], [{"a": 1}]),
        Frame(events[1], []),
        Frame(events[2], [None]),
    ]


@pytest.mark.parametrize(
    ("last", "objects"),
    [(b'data: {"b": 2}', [{"b": 2}]), (b'data: {"b": 2}\n', [{"b": 2}]), (b'data: {"b": 2', []), (b"dat", [])],
)
def test_a_last_event_with_no_end_is_kept_and_never_completed(last, objects):
    first = b'data: {"a": 1}\n\n'
    assert split([first + last]) == ([first], last)
    assert split_events(first + last) == [first, last]
    assert list(frames_of(first + last)) == [Frame(first, [{"a": 1}]), Frame(last, objects)]


def test_an_empty_body_has_no_events():
    assert split_events(b"") == []
    assert list(frames_of(b"")) == []


def test_json_lines_are_split_after_each_line():
    assert split_events(b'{"a": 1}\r\n{"b": 2}\n{"c"', are_lines=True) == [b'{"a": 1}\r\n', b'{"b": 2}\n', b'{"c"']
    assert split_events(b'{"a": 1}\n\n', are_lines=True) == [b'{"a": 1}\n', b"\n"]


def test_from_an_event_that_cannot_be_read_the_rest_is_one_frame():
    first = b'data: {"a": 1}\n\n'
    rest = b'data: {not json}\n\ndata: {"b": 2}\n\n'
    assert list(frames_of(first + rest)) == [Frame(first, [{"a": 1}]), Frame(rest, [])]


def test_a_frame_keeps_every_digit_of_arguments_under_the_given_key():
    [frame] = frames_of(b'data: {"args": {"x": 0.10000000000000000001}}\n\n', "args")
    assert repr(frame.objects[0]["args"]["x"]) == "0.10000000000000000001"
