"""A chunk that is one whole event takes a short cut, which must give what reading it line by line gives."""

from hypothesis import given, settings
from hypothesis import strategies as st

from truestop import MalformedReplyError
from truestop.replies.framing import Framer

CHUNKS = [
    *[b'data: {"a": 1}\n\n', b'event: delta\ndata: {"b": 2}\n\n'] * 4,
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
        objects += ["refused"]
    return objects


@settings(max_examples=300)
@given(st.lists(st.sampled_from(CHUNKS), min_size=2, max_size=6))
def test_events_that_arrive_one_by_one_are_read_as_lines_are(chunks):
    assert framed(chunks) == framed(b"".join(chunks).splitlines(keepends=True))
