"""Gemini replies. There is no end marker: the reason is the end."""

from collections.abc import Iterator
from itertools import zip_longest

from truestop.core.errors import UnsupportedError
from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.parts import Json
from truestop.core.response import FinishedReason, Usage
from truestop.protocols.fields import arguments_text, usage
from truestop.protocols.protocol import Decoder
from truestop.replies import wire_events
from truestop.replies.reasons import GEMINI, finished, upstream_reason
from truestop.replies.wire_events import PartKind, Stopped, WireEvent

# Clients that ask for `enum-encoding=int` get numbers. The Gemini API and Vertex agree on these.
_NUMBERED_REASONS = {1: "STOP", 2: "MAX_TOKENS", 3: "SAFETY", 4: "RECITATION", 5: "OTHER"}


class GeminiDecoder(Decoder):
    _parts = 0
    _calls = 0
    _open_kind: PartKind | None = None
    _is_identified = False
    _is_finished = False

    def decode(self, chunk: Json) -> Iterator[WireEvent]:
        if not self._is_identified:
            self._is_identified = True
            yield wire_events.Noted({"id": chunk.get("responseId"), "model": chunk.get("modelVersion")})
        for candidate in chunk.get("candidates") or ():
            if candidate.get("index"):
                continue  # Only the first candidate is the answer.
            for part in (candidate.get("content") or {}).get("parts") or ():
                if self._open_kind == "text" and len(part) == 1 and part.get("text"):
                    yield TextDelta(part["text"])  # Nearly every chunk holds just this.
                else:
                    yield from self._part(part)
            if len(candidate) > ("content" in candidate) + ("index" in candidate):
                yield from self._beside_the_content(candidate)
        if (feedback := chunk.get("promptFeedback")) and feedback.get("blockReason"):
            self._is_finished = True
            yield wire_events.Noted({"finish_message": feedback.get("blockReasonMessage")})
            yield Stopped(str(feedback["blockReason"]), FinishedReason.FILTERED, final=True)
        if (self._is_finished or not self.streamed) and (counts := chunk.get("usageMetadata")):
            yield _usage(counts)
        if not self.streamed:
            yield wire_events.EndMarked()

    def _part(self, part: Json) -> Iterator[WireEvent]:
        if "functionCall" in part:
            yield from self._call(part)
        elif "text" in part or part.keys() <= {"thoughtSignature", "thought"}:
            yield from self._text(part)
        else:
            self._open_kind = None
            yield wire_events.BlockReceived(part)

    def _beside_the_content(self, candidate: Json) -> Iterator[WireEvent]:
        if grounding := candidate.get("groundingMetadata"):
            yield wire_events.Noted({"grounding": grounding})
            yield from map(wire_events.Cited, grounding.get("groundingChunks") or ())
        if cited := candidate.get("citationMetadata"):
            yield from map(wire_events.Cited, cited.get("citationSources") or cited.get("citations") or ())
        if scores := candidate.get("logprobsResult"):
            yield _logprobs(scores)
        if word := candidate.get("finishReason"):
            self._is_finished, word = True, _NUMBERED_REASONS.get(word, str(word))
            is_set = word.upper() != "FINISH_REASON_UNSPECIFIED"
            yield from (finished(word, GEMINI, final=is_set, provisional=not is_set), *upstream_reason(candidate))
            extras = {"finish_message": "finishMessage", "continuation_token": "continuationToken"}
            yield wire_events.Noted({ours: candidate.get(theirs) for ours, theirs in extras.items()})

    def _text(self, part: Json) -> Iterator[WireEvent]:
        text, signature = part.get("text"), part.get("thoughtSignature")
        kind: PartKind = "thinking" if part.get("thought") else "text"
        if (text or signature) and kind != self._open_kind:
            yield self._start(kind)
        if text:
            yield ThinkingDelta(text) if kind == "thinking" else TextDelta(text)
        if signature:
            self._open_kind = None  # A signature goes back on the very part that carried it, so that part ends here.
            yield wire_events.PartSigned(self._parts, {"thoughtSignature": signature})

    def _call(self, part: Json) -> Iterator[WireEvent]:
        call = part["functionCall"]
        if call.get("partialArgs") or call.get("willContinue"):
            raise UnsupportedError("The call came as partialArgs.", "Turn streamFunctionCallArguments off.")
        yield self._start("parsed call")
        signed = {"thoughtSignature": part.get("thoughtSignature"), "id": call.get("id")}
        if any(signed.values()):
            yield wire_events.PartSigned(self._parts, {name: value for name, value in signed.items() if value})
        arguments = "{}" if call.get("args") is None else arguments_text(call["args"])  # It leaves empty ones out.
        yield ToolCallDelta(self._calls, arguments, call["name"], call.get("id") or "")
        self._calls += 1

    def _start(self, kind: PartKind) -> wire_events.PartStarted:
        self._parts += 1
        self._open_kind = kind
        return wire_events.PartStarted(kind, self._parts)


def _logprobs(scores: Json) -> wire_events.Scored:
    """Gemini lists the chosen tokens and their rivals apart. Other protocols have one entry for each token."""
    pairs = zip_longest(scores.get("chosenCandidates") or (), scores.get("topCandidates") or ())
    return wire_events.Scored([(chosen or {}) | (rivals or {}) for chosen, rivals in pairs])


def _usage(counts: Json) -> Usage:
    thoughts = counts.get("thoughtsTokenCount") or 0
    prompt = (counts.get("promptTokenCount") or 0) + (counts.get("toolUsePromptTokenCount") or 0)
    output = (counts.get("candidatesTokenCount") or 0) + thoughts
    if not counts.get("promptTokenCount"):  # It can be missing when the prompt has a file by URL.
        prompt = max(prompt, (counts.get("totalTokenCount") or 0) - output)
    return usage(prompt, output, counts.get("cachedContentTokenCount"), reasoning=thoughts)
