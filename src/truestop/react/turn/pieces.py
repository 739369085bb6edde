"""Joining a cut call with its next piece, only on proof that nothing is lost, doubled or changed.

By quote, the model is shown the call as far as it got, and makes it again with the cut string opening with its own
ending, in a `<last>` element. Without that element, the rest of a file would look just like a whole call.
"""

import json
from dataclasses import replace

from truestop.core.arguments import read_arguments
from truestop.core.cut_arguments import (
    Argument,
    OpenString,
    arguments_in,
    last_string,
    opened_at,
    position_in,
    without_doubtful_end,
)
from truestop.core.lazy_patterns import lazy
from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.response import ChatResponse
from truestop.react import notices
from truestop.react.journal.conversation import with_last_call
from truestop.react.journal.entries import Joined
from truestop.react.turn import overlaps
from truestop.react.turn.seams import element_of, quote_of

LEAST_CHARACTERS = 200  # Of a string. Less is cheaper to write again.
_LONGEST_LAST_LINE = 120
# Half of a surrogate pair, or what a server has made of half a character.
_HALF_A_CHARACTER = lazy("[\ud800-\udbff\ufffd]{1,3}\\Z")


class UnprovenError(Exception):
    """Nothing proves that a reply is the call's next piece. The message says what it lacks."""


def place_to_go_on(text: str, *, has_grown: bool) -> OpenString | None:
    """Return as much of a cut call's text as a quote can go on from, or None.

    Args:
        has_grown: A piece has joined it. If its last long string has closed, the model then writes the last line again.
    """
    for argument in reversed(list(arguments_in(text))):
        value = argument.value
        if not isinstance(value, str) or len(value) < LEAST_CHARACTERS:
            continue
        if argument.is_whole and not has_grown:
            return None
        length = _length_to_keep(value, is_closed=argument.is_whole)
        place = opened_at(text, argument, length)
        if place and place.value.strip():
            return place
    return None


def asking_for_the_rest(messages: list[Message], call: ToolCall, place: OpenString | None) -> list[Message]:
    """Return the messages with the call as far as it got. With a place, a result asks for the rest by quote."""
    results = []
    if place:
        text = _with_arguments_of(call.raw_arguments, place.text + '"}')
        arrived = _whole_arguments(call.raw_arguments)
        others = [value for key, value in arrived.items() if key != place.key]
        are_long = len(str(others)) >= LEAST_CHARACTERS
        notice = notices.rest_of_call(place.key, element_of(place.value), others_are_long=are_long)
        results.append(Message("tool", [ToolResult(call.id, notice, is_error=True)]))
        call = replace(call, arguments=arrived | place.arguments, raw_arguments=text, truncated=False)
    position = max(position for position, message in enumerate(messages) if message.role == "assistant")
    return [*messages[:position], with_last_call(messages[position], call), *messages[position + 1 :], *results]


def spliced(place: OpenString, piece: str) -> str | None:
    """Return the kept text and what the piece's text adds to it, or None unless the piece opens with the quote."""
    string = _string_in(piece, place.key)
    element = element_of(place.value)
    if string is None or not str(string.value).startswith(element):
        return None
    kept = _with_arguments_of(piece[: string.start], place.text)
    return kept + piece[position_in(piece, string, len(element)) :]


def joined_by_quote(call: ToolCall, place: OpenString, response: ChatResponse, *, has_grown: bool) -> Joined:
    """Return what the reply adds to the call, or raise `UnprovenError`."""
    if [piece.name for piece in response.tool_calls] != [call.name]:
        raise UnprovenError("the reply was not that one call")
    piece = response.tool_calls[0]
    text = spliced(place, piece.raw_arguments)
    string = _string_in(piece.raw_arguments, place.key)
    if text is None or string is None:
        raise UnprovenError("the next piece did not open with the quote")
    arrived = _whole_arguments(call.raw_arguments)
    has_gone_back = arrived.pop(place.key, None) is not None
    _check_that_they_stay(arrived, piece)
    if has_gone_back:
        text = _with_arguments_of(call.raw_arguments, text)
    rest = str(string.value).removeprefix(element_of(place.value))
    if string.is_whole and not rest.strip() and has_grown and not has_gone_back:
        # The cut may have fallen just before the closing quote. The last line is asked for again, to prove that.
        return _joined(call, text, is_whole=False)
    _check_that_it_goes_on(place.value, rest, is_cut=not string.is_whole)
    return _joined(call, text, is_whole=not piece.truncated)


def joined_by_prefill(call: ToolCall, response: ChatResponse) -> Joined:
    """Return what the reply adds to the call, or raise `UnprovenError`. Its first call holds all the text so far."""
    if not response.is_prefilled or [piece.name for piece in response.tool_calls[:1]] != [call.name]:
        raise UnprovenError("the reply did not go on from the very next token")
    piece = response.tool_calls[0]
    written = without_doubtful_end(call.raw_arguments)
    if not piece.raw_arguments.startswith(written):  # Under some templates, it goes on from its last string.
        place = last_string(written)
        if place is None or not piece.raw_arguments.startswith(place.text):
            raise UnprovenError("the reply went on from another text than the model had written")
        _check_that_they_stay(
            {key: value for key, value in _whole_arguments(written).items() if key != place.key}, piece
        )
    return _joined(call, piece.raw_arguments, is_whole=not piece.truncated)


def _length_to_keep(value: str, *, is_closed: bool) -> int:
    """Return how much of the string stays. The quote must be its very end."""
    if is_closed:
        end = len(value.rstrip())
        value = value[: max(value.rfind("\n", 0, end) + 1, end - _LONGEST_LAST_LINE, 0)]
    half = _HALF_A_CHARACTER.search(value, max(len(value) - 3, 0))
    if half:
        value = value[: half.start()]
    if value.endswith(quote_of(value)):
        return len(value)
    return len(value.rstrip())


def _string_in(text: str, key: str) -> Argument | None:
    return next((each for each in arguments_in(text) if each.key == key and isinstance(each.value, str)), None)


def _whole_arguments(text: str) -> Json:
    return {argument.key: argument.value for argument in arguments_in(text) if argument.is_whole}


def _with_arguments_of(other: str, text: str) -> str:
    """Return the text, opening with each whole argument that only the other text has, spelled as it is there."""
    own = list(arguments_in(text))
    keys = {argument.key for argument in own}
    new = [other[each.start : each.end] for each in arguments_in(other) if each.is_whole and each.key not in keys]
    first = own[0].start
    return text[:first] + ", ".join([*new, text[first:]])


def _check_that_they_stay(arrived: Json, piece: ToolCall) -> None:
    """Raise `UnprovenError` if the piece gives another value to an argument that had arrived."""
    for key, value in _whole_arguments(piece.raw_arguments).items():
        # `==` would take true for 1.
        if key in arrived and json.dumps(arrived[key], sort_keys=True) != json.dumps(value, sort_keys=True):
            raise UnprovenError("the next piece changed an argument")


def _check_that_it_goes_on(kept: str, rest: str, *, is_cut: bool) -> None:
    """Raise `UnprovenError` unless the rest is more than white space, and begins at no earlier place of the text."""
    if not rest.strip():
        raise UnprovenError("the next piece added nothing")
    if overlaps.starts_over(kept, rest, is_cut=is_cut):
        raise UnprovenError("the next piece started the text over")
    if overlaps.goes_back(kept, rest, is_cut=is_cut):
        raise UnprovenError("the next piece went back in the text")


def _joined(call: ToolCall, text: str, *, is_whole: bool) -> Joined:
    """Return the entry that gives the call this text."""
    if is_whole and not isinstance(read_arguments(text), dict):
        raise UnprovenError("the pieces did not join into one JSON object")
    if not is_whole and len(text) <= len(call.raw_arguments):
        raise UnprovenError("the next piece got no further")
    kept = _shared_length(call.raw_arguments, text)
    return Joined(kept, text[kept:], is_whole)


def _shared_length(old: str, new: str) -> int:
    """Return the length of a start that both texts have. It is all of `old`, or near the longest."""
    dropped = 0
    while not new.startswith(old[: max(len(old) - dropped, 0)]):
        dropped = 2 * dropped + 1
    return max(len(old) - dropped, 0)
