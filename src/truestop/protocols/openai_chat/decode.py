"""Sorting tool-call fragments into calls. Servers differ in which of `index`, `id` and `name` they send, and when.

In doubt, a fragment joins the current call. Two calls glued together do not parse, so they do not run; a call made up
by mistake would.

What a Chat message or delta holds. Native DashScope sends the same ones.

Chat replies.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from truestop.core.arguments import read_arguments
from truestop.core.errors import ServerError
from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.failures import error_from
from truestop.protocols.fields import arguments_text, bill, usage
from truestop.protocols.protocol import Decoder
from truestop.providers.vendors import Vendor
from truestop.replies import wire_events
from truestop.replies.reasons import CHAT, UPSTREAM_FIELDS, UPSTREAM_WORD, finished, upstream_reason
from truestop.replies.wire_events import CallRepeated, PartSigned, PartStarted, WireEvent

_SIGNED_FIELDS = ("encrypted_content", "extra_content")
_THINKING = "thinking"

NOT_FINISHED = (None, "", "null")
_ALSO_MID_STREAM = ("end_turn", "REASON_INVALID")
_EXTRAS = ("id", "model", "provider", "system_fingerprint", "service_tier", "citations", "search_results")
_CACHE_READS = ("prompt_cache_hit_tokens", "cached_tokens", "num_cached_tokens")  # DeepSeek, Moonshot, Mistral


@dataclass(slots=True)
class _Call:
    number: int
    id: str = ""
    name: str = ""
    pieces: list[str] = field(default_factory=list)

    @property
    def is_closed(self) -> bool:
        ends_in_brace = bool(self.pieces) and self.pieces[-1].rstrip().endswith("}")
        return ends_in_brace and isinstance(read_arguments("".join(self.pieces)), dict)

    @property
    def is_empty(self) -> bool:
        """Some servers send `{}` first, and the real arguments after it."""
        return len(self.pieces) < 3 and "".join(self.pieces).strip() in ("", "{}")


class CallSorter:
    """Keeps track of the calls of one reply."""

    def __init__(self) -> None:
        self._calls: list[_Call] = []
        self._by_index: dict[Any, _Call] = {}
        self._by_id: dict[tuple[Any, str], _Call] = {}

    def decode(self, fragment: Json, *, is_whole: bool) -> Iterator[WireEvent]:
        function = fragment.get("function") or {}
        index, call_id, name = fragment.get("index"), fragment.get("id") or "", function.get("name") or ""
        is_parsed, arguments = isinstance(function.get("arguments"), dict), arguments_text(function.get("arguments"))
        call = None if is_whole else self._owner(index, call_id, name, arguments)
        if call is None:
            call = _Call(len(self._calls))
            self._calls.append(call)
            yield PartStarted("parsed call" if is_parsed else "call", call.number)
        self._by_index[index] = call
        known_as = call.id, call.name
        if call_id and not call.id:
            call.id = call_id
            self._by_id[index, call_id] = call
        if name != call.name and not (call.pieces and call.name):
            call.name += name
        if extra := fragment.get("extra_content"):
            yield PartSigned(call.number, {"extra_content": extra})
        if arguments:
            call.pieces.append(arguments)
        if arguments or known_as != (call.id, call.name):
            yield ToolCallDelta(call.number, arguments, call.name, call.id)

    def decode_snapshot(self, fragments: list[Json]) -> Iterator[WireEvent]:
        """The calls of a message that closes a stream. Each repeats the one with its id, or else the next."""
        unmatched = dict(enumerate(self._calls))
        by_id = {call.id: call for call in reversed(self._calls) if call.id}
        for fragment in fragments:
            function = fragment.get("function") or {}
            call = by_id.pop(fragment.get("id") or "", None) or next(iter(unmatched.values()), None)
            if call and call.name == function.get("name"):
                unmatched.pop(call.number, None)
                yield CallRepeated(call.number, arguments_text(function.get("arguments")))
            else:
                yield from self.decode(fragment, is_whole=True)

    def _owner(self, index: Any, call_id: str, name: str, arguments: str) -> _Call | None:
        """The call that a fragment belongs to, or None if it opens a new one."""
        if known := self._by_id.get((index, call_id)):
            return known
        latest = self._calls[-1] if self._calls else None
        current = latest if index is None else self._by_index.get(index, None if name or call_id else latest)
        if current is None or not name:
            return current
        if call_id and current.id:
            return None  # A new id, though the index may be the same.
        if current.id and name == current.name and arguments == "".join(current.pieces):
            return current  # A server that gives ids would have given a new call its own.
        # With no id to go by, it takes a second object or another name, after arguments that are whole.
        starts_anew = (arguments.lstrip().startswith("{") and not current.is_empty) or name != current.name
        return None if starts_anew and current.is_closed else current


class DeltaDecoder:
    """Decodes the deltas of one reply. A whole message is one large delta."""

    def __init__(self) -> None:
        self._calls = CallSorter()
        self._signature: Json = {}

    def decode(self, delta: Json, *, is_whole: bool) -> Iterable[WireEvent]:
        text = delta.get("content")
        if text and isinstance(text, str) and len(delta) == 1 + ("role" in delta):
            return (TextDelta(text),)  # Nearly every chunk holds just this.
        return self._everything(delta, is_whole)

    def decode_snapshot(self, message: Json) -> Iterator[WireEvent]:
        """A message that closes a stream. It repeats the deltas, so only what they lacked is new."""
        if not self._signature:
            yield from self._reasoning(message)
        if isinstance(text := message.get("content"), str):
            yield wire_events.TextRepeated(text)
        yield from self._calls.decode_snapshot(message.get("tool_calls") or [])

    def _everything(self, delta: Json, is_whole: bool) -> Iterator[WireEvent]:
        yield from self._reasoning(delta)
        if isinstance(content := delta.get("content"), list):
            yield from self._blocks(content)
        elif content:
            yield TextDelta(content)
        if refusal := delta.get("refusal"):
            yield from (wire_events.Refused(), TextDelta(refusal))
        for fragment in delta.get("tool_calls") or ():
            yield from self._calls.decode(fragment, is_whole=is_whole)
        if (function := delta.get("function_call")) and not delta.get("tool_calls"):
            yield from self._calls.decode({"function": function}, is_whole=is_whole)
        if annotations := delta.get("annotations"):
            yield from map(wire_events.Cited, annotations)
        if executed := delta.get("executed_tools"):
            yield wire_events.Noted({"executed_tools": executed})

    def _reasoning(self, delta: Json) -> Iterator[WireEvent]:
        """Signs the thinking with what must go back, and with the name of the field that it came in."""
        field = "reasoning_content" if delta.get("reasoning_content") else "reasoning"
        text, details = delta.get(field), delta.get("reasoning_details") or ()
        signed = {name: delta[name] for name in _SIGNED_FIELDS if delta.get(name)}
        blocks = delta.get("thinking_blocks") or ()
        if not (text or details or signed or blocks):
            return
        if not self._signature:
            yield wire_events.PartStarted("thinking", _THINKING)
        before = self._signature
        self._signature = before | signed | ({"field": field} if text else {})
        for detail in details:
            _merge_detail(self._signature.setdefault("reasoning_details", []), detail)
        for block in blocks:
            _merge_block(self._signature.setdefault("thinking_blocks", []), block)
        if self._signature != before:
            yield wire_events.PartSigned(_THINKING, self._signature)
        text = text or "".join(detail.get("text") or detail.get("summary") or "" for detail in details)
        if not text and "field" not in self._signature:
            text = "".join(block.get("thinking") or "" for block in blocks)
        if text:
            yield ThinkingDelta(text)

    def _blocks(self, blocks: list[Any]) -> Iterator[WireEvent]:
        """Mistral and DashScope may give content as a list."""
        for block in blocks:
            if block.get("type") == "thinking":
                if not self._signature:
                    self._signature = {"field": "content"}
                    yield from (
                        wire_events.PartStarted("thinking", _THINKING),
                        wire_events.PartSigned(_THINKING, self._signature),
                    )
                yield from (ThinkingDelta(inner["text"]) for inner in block["thinking"] if inner.get("text"))
            elif block.get("text"):
                yield TextDelta(block["text"])
            elif "text" not in block:
                yield wire_events.BlockReceived(block)


def logprobs(choice: Json) -> Iterator[wire_events.Scored]:
    scores = choice.get("logprobs")
    if isinstance(scores, dict) and (tokens := scores.get("content") or scores.get("refusal")):
        yield wire_events.Scored(tokens)


def _merge_block(blocks: list[Json], fragment: Json) -> None:
    """LiteLLM streams each of Claude's thinking blocks in pieces, the signature last, and wants it back whole."""
    last = blocks[-1] if blocks else {}
    if last.get("signature") or not last.get("type") == fragment.get("type") == "thinking":
        blocks.append(dict(fragment))
    elif fragment.get("signature") and fragment.get("thinking") == last.get("thinking"):
        last |= fragment  # Some versions repeat the whole text beside the signature.
    else:
        _grow(last, fragment, ("thinking",))


def _merge_detail(details: list[Json], fragment: Json) -> None:
    """OpenRouter streams each reasoning detail in pieces, and wants it back whole."""
    last = details[-1] if details else {}
    is_same = all(last.get(key) == fragment.get(key) for key in ("type", "index")) and "data" not in fragment
    if not details or not is_same or last.get("signature"):
        details.append(dict(fragment))
    else:
        _grow(last, fragment, ("text", "summary"))


def _grow(last: Json, fragment: Json, text_keys: tuple[str, ...]) -> None:
    for key, value in fragment.items():
        if key in text_keys and value:
            # Popping leaves one reference, so that Python grows the string in place.
            grown = last.pop(key, None) or ""
            grown += value
            last[key] = grown
        elif value:
            last[key] = value


class ChatDecoder(Decoder):
    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._deltas = DeltaDecoder()
        self._is_identified = self._has_deltas = False

    def decode(self, chunk: Json) -> Iterable[WireEvent]:
        # Nearly every chunk is a delta of the one choice, with nothing beside it. See test_fast_paths.py.
        choices = chunk.get("choices")
        if not (self._is_identified and self._has_deltas and self.streamed and choices and len(choices) == 1):
            return self._everything(chunk)
        if chunk.get("usage") or "x_groq" in chunk or UPSTREAM_WORD in chunk or chunk.get(UPSTREAM_FIELDS):
            return self._everything(chunk)
        choice = choices[0]
        for name in choice:
            if name != "delta" and choice[name]:
                return self._everything(chunk)
        delta = choice.get("delta") or {}
        text = delta.get("content")
        if text and len(delta) == 1 and isinstance(text, str):
            return (TextDelta(text),)
        if UPSTREAM_WORD in delta or delta.get(UPSTREAM_FIELDS):
            return self._everything(chunk)
        return self._deltas.decode(delta, is_whole=False)

    def _everything(self, chunk: Json) -> Iterator[WireEvent]:
        if not self._is_identified:
            self._is_identified = bool(chunk.get("id") or chunk.get("model"))
            yield _extras(chunk)
        counts, groq = chunk.get("usage"), chunk.get("x_groq")
        if groq and groq.get("error"):
            raise ServerError(f"The stream was stopped early: {groq['error']}")
        for choice in chunk.get("choices") or ():
            if choice.get("index"):
                continue  # Only the first choice is the answer.
            delta = choice.get("delta")
            # Perplexity sends both a delta and a message, streamed or not.
            if delta is not None and (self.streamed or choice.get("message") is None):
                self._has_deltas = True
                yield from self._deltas.decode(delta, is_whole=False)
            yield from self._beside_the_delta(choice, chunk)
            counts = counts or choice.get("usage") or (groq or {}).get("usage")
        if counts:
            yield self._usage(counts)
            yield from bill(counts)
        yield from upstream_reason(chunk)

    def done(self) -> Iterable[WireEvent]:
        return [wire_events.EndMarked()]

    def _beside_the_delta(self, choice: Json, chunk: Json) -> Iterator[WireEvent]:
        word, message = choice.get("finish_reason"), choice.get("message")
        is_finished = word not in NOT_FINISHED
        is_whole = message is not None and not self._has_deltas
        if message is not None and is_whole:
            yield from self._deltas.decode(message, is_whole=True)
            yield from _calls_that_claude_did_not_stop_for(message, word)
        elif message and (is_finished or choice.get("delta") is None):
            yield from self._deltas.decode_snapshot(message)
        yield from logprobs(choice)
        if choice.get("error"):
            raise error_from(choice)
        yield from upstream_reason(choice, choice.get("delta") or {}, message or {})
        if is_finished:
            yield from (finished(word, CHAT, provisional=word in _ALSO_MID_STREAM), _extras(chunk))
        if is_whole:
            yield wire_events.EndMarked()

    def _usage(self, counts: Json) -> Usage:
        prompt, completion = counts.get("prompt_tokens") or 0, counts.get("completion_tokens") or 0
        cache = counts.get("prompt_tokens_details") or {}
        details = counts.get("completion_tokens_details") or counts
        reasoning = details.get("reasoning_tokens") or 0
        if not self.vendor.output_counts_reasoning or counts.get("total_tokens") == prompt + completion + reasoning:
            completion += reasoning
        read = cache.get("cached_tokens") or next(filter(None, map(counts.get, _CACHE_READS)), 0)
        written = cache.get("cache_write_tokens") or cache.get("cache_creation_input_tokens")
        return usage(prompt, completion, read, written, reasoning)


def _extras(chunk: Json) -> wire_events.Noted:
    return wire_events.Noted({name: chunk.get(name) for name in _EXTRAS})


def _calls_that_claude_did_not_stop_for(message: Json, word: object) -> Iterator[wire_events.CallDoubted]:
    """LiteLLM says `tool_calls` when Claude stops for calls, and `stop` when a full context cuts one.

    That call arrives closed up. Only replies from Claude have `citations` among LiteLLM's own fields.
    """
    calls = message.get("tool_calls")
    if calls and word == "stop" and "citations" in (message.get("provider_specific_fields") or ()):
        yield wire_events.CallDoubted(len(calls) - 1, "the gateway did not say that the model stopped to make it")
