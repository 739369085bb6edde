"""Tells a reply that ends the work from one that only looks as if it did.

`wording.py` decides whether a reply is a false stop, and asks `leaks.py` about calls that arrived as text. `spans.py`
then finds which part of the reply that is, and asks `markup.py` where a call ends. They all read text through
`sentences.py`, and match it against the files that `language.py` loads.

Everything here is a pure function of text, linear in its length. No pattern of these modules is compiled, and no file
is read, before it is needed.
"""

from truestop.react.false_stops.kinds import FalseStop, FalseStopKind
from truestop.react.false_stops.leaks import find_leaked_call
from truestop.react.false_stops.spans import false_stop_span
from truestop.react.false_stops.wording import detect_false_stop
from truestop.replies.inline_thinking import without_inline_thinking

__all__ = [
    "FalseStop",
    "FalseStopKind",
    "detect_false_stop",
    "false_stop_span",
    "find_leaked_call",
    "without_inline_thinking",
]
