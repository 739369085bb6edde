"""Decoding Gemini replies. There is no end marker: the reason is the end."""

from collections.abc import Iterator
from itertools import zip_longest

from truestop.core.errors import UnsupportedError
from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.json_objects import inside, objects
from truestop.core.parts import Json
from truestop.core.response import FinishedReason
from truestop.protocols.fields import parsed_arguments_text, usage
from truestop.protocols.protocol import Decoder
from truestop.providers.vendors import Vendor
from truestop.replies import wire_events
from truestop.replies.blocks import modality_tokens, unknown_block
from truestop.replies.reasons import GEMINI, stopped_by, upstream_reason
from truestop.replies.wire_events import PartKind, WireEvent

# Clients that ask for `enum-encoding=int` get numbers. The Gemini API and Vertex agree on these.
_NUMBERED_REASONS = {1: "STOP", 2: "MAX_TOKENS", 3: "SAFETY", 4: "RECITATION", 5: "OTHER"}
_USUAL_CANDIDATE_KEYS = frozenset({"content", "index"})
_CODE_FIELDS = ("executableCode", "codeExecutionResult")
# The fields of a part that ask nothing of the client. A `toolCall` is one that the server runs.
_SERVERS_FIELDS = (*_CODE_FIELDS, "inlineData", "fileData", "toolCall", "toolResponse", "audioTranscription")
_FIELDS_BESIDE_THE_CONTENT = ("thought", "thoughtSignature", "mediaResolution", "mediaProcessing")


class GeminiDecoder(Decoder):
    """Decodes one Gemini reply."""

    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._part_count = 0  # It is also the key of the latest part.
        self._call_count = 0
        self._open_kind: PartKind | None = None
        self._is_identified = False
        self._is_finished = False
        self._queries: dict[str, None] = {}  # An ordered set, since Google bills each distinct search once.
        self._used_a_billed_tool = False

    def decode(self, chunk: Json) -> Iterator[WireEvent]:
        if not self._is_identified:
            self._is_identified = True
            yield wire_events.MetadataGiven({"id": chunk.get("responseId"), "model": chunk.get("modelVersion")})
            yield wire_events.MetadataGiven({"model_status": chunk.get("modelStatus")})
        for candidate in chunk.get("candidates") or ():
            if candidate.get("index"):
                continue  # Only the first candidate is the answer.
            content = candidate.get("content") or {}
            for part in content.get("parts") or ():
                # Nearly every chunk holds just text or thinking. See test_fast_paths.py.
                if self._open_kind == "text" and len(part) == 1 and part.get("text"):
                    yield TextDelta(part["text"])
                elif self._open_kind == "thinking" and len(part) == 2 and part.get("text") and part.get("thought"):
                    yield ThinkingDelta(part["text"])
                else:
                    yield from self._part(part)
            if not _USUAL_CANDIDATE_KEYS.issuperset(candidate):
                yield from self._beside_the_content(candidate)
        feedback = chunk.get("promptFeedback")
        if feedback and feedback.get("blockReason"):
            self._is_finished = True
            yield wire_events.MetadataGiven({"finish_message": feedback.get("blockReasonMessage")})
            yield wire_events.Stopped(str(feedback["blockReason"]), FinishedReason.FILTERED, final=True)
        if self.streamed and not self._is_finished:
            return
        if chunk.get("usageMetadata"):
            yield from _usage(chunk["usageMetadata"])
            if self._queries and not self._used_a_billed_tool:  # What a search brings in is free.
                free = chunk["usageMetadata"].get("toolUsePromptTokenCount")
                yield wire_events.MetadataGiven({"unbilled_input_tokens": free})
        if not self.streamed:
            yield wire_events.EndMarked()

    def _part(self, part: Json) -> Iterator[WireEvent]:
        if "functionCall" in part:
            yield from self._call(part)
        elif "text" in part or part.keys() <= {"thoughtSignature", "thought"}:
            yield from self._text_or_thinking(part)
        else:
            self._open_kind = None
            self._used_a_billed_tool |= any(name in part for name in _CODE_FIELDS)
            yield _providers_part(part)

    def _text_or_thinking(self, part: Json) -> Iterator[WireEvent]:
        text = part.get("text")
        signature = part.get("thoughtSignature")
        kind: PartKind = "thinking" if part.get("thought") else "text"
        if (text or signature) and kind != self._open_kind:
            yield self._start_part(kind)
        if text and kind == "thinking":
            yield ThinkingDelta(text)
        elif text:
            yield TextDelta(text)
        if signature:
            self._open_kind = None  # A signature goes back on the very part that carried it, so that part ends here.
            yield wire_events.PartSigned(self._part_count, {"thoughtSignature": signature})

    def _call(self, part: Json) -> Iterator[WireEvent]:
        call = part["functionCall"]
        if call.get("partialArgs") or call.get("willContinue"):
            raise UnsupportedError("The call came as partialArgs.", "Turn streamFunctionCallArguments off.")
        yield self._start_part("parsed call")
        signed = {}
        if part.get("thoughtSignature"):
            signed["thoughtSignature"] = part["thoughtSignature"]
        if call.get("id"):
            signed["id"] = call["id"]
        if signed:
            yield wire_events.PartSigned(self._part_count, signed)
        arguments = parsed_arguments_text(call.get("args"))
        yield ToolCallDelta(self._call_count, arguments, call["name"], call.get("id") or "")
        self._call_count += 1

    def _start_part(self, kind: PartKind) -> wire_events.PartStarted:
        self._part_count += 1
        self._open_kind = kind
        return wire_events.PartStarted(kind, self._part_count)

    def _beside_the_content(self, candidate: Json) -> Iterator[WireEvent]:
        """Yield the events for a candidate's sources, log probabilities and ending."""
        grounding = candidate.get("groundingMetadata")
        if grounding:
            yield from self._grounding(grounding)
        if candidate.get("urlContextMetadata"):
            self._used_a_billed_tool = True
            yield wire_events.MetadataGiven({"url_context": candidate["urlContextMetadata"]})
        cited = candidate.get("citationMetadata")
        if cited:
            yield from map(wire_events.Cited, cited.get("citationSources") or cited.get("citations") or ())
        if candidate.get("logprobsResult"):
            yield _logprobs(candidate["logprobsResult"])
        if candidate.get("finishReason"):
            self._is_finished = True
            yield from _ending(candidate)

    def _grounding(self, grounding: Json) -> Iterator[WireEvent]:
        for name in ("webSearchQueries", "imageSearchQueries"):
            self._queries |= dict.fromkeys(filter(None, grounding.get(name) or ()))
        sources = grounding.get("groundingChunks") or ()
        self._used_a_billed_tool |= any("retrievedContext" in source for source in sources)
        yield wire_events.MetadataGiven({"grounding": grounding, "web_search_queries": list(self._queries)})
        yield from map(wire_events.Cited, sources)


def _providers_part(part: Json) -> wire_events.BlockReceived:
    """Return the event for a part that is neither text nor a call. Its kind is the field that holds its content."""
    kinds = [name for name in part if name not in _FIELDS_BESIDE_THE_CONTENT and not name.endswith("Metadata")]
    if not kinds or any(kind in _SERVERS_FIELDS for kind in kinds):
        return wire_events.BlockReceived(part)
    kind = kinds[0]
    own_id = inside(part, kind, "id")
    return unknown_block(part, kind, call_id=own_id, answers=own_id)


def _ending(candidate: Json) -> Iterator[WireEvent]:
    reason = candidate["finishReason"]
    word = _NUMBERED_REASONS.get(reason, str(reason))
    is_set = word.upper() != "FINISH_REASON_UNSPECIFIED"
    yield stopped_by(word, GEMINI, final=is_set, provisional=not is_set)
    yield from upstream_reason(candidate)
    yield wire_events.MetadataGiven(
        {"finish_message": candidate.get("finishMessage"), "continuation_token": candidate.get("continuationToken")}
    )
    yield wire_events.MetadataGiven({"safety_ratings": candidate.get("safetyRatings")})


def _logprobs(scores: Json) -> wire_events.Scored:
    """Return one entry for each token, as other protocols have. Gemini lists the chosen ones and their rivals apart."""
    pairs = zip_longest(scores.get("chosenCandidates") or (), scores.get("topCandidates") or ())
    return wire_events.Scored([(chosen or {}) | (rivals or {}) for chosen, rivals in pairs])


def _usage(counts: Json) -> Iterator[WireEvent]:
    prompt = counts.get("promptTokenCount") or 0
    tool_prompt = counts.get("toolUsePromptTokenCount") or 0
    answer = counts.get("candidatesTokenCount") or 0
    thoughts = counts.get("thoughtsTokenCount") or 0
    input_tokens = prompt + tool_prompt
    output_tokens = answer + thoughts
    if not prompt:  # It can be missing when the prompt has a file by URL.
        total = counts.get("totalTokenCount") or 0
        input_tokens = max(input_tokens, total - output_tokens)
    yield usage(input_tokens, output_tokens, counts.get("cachedContentTokenCount"), reasoning=thoughts)
    yield wire_events.MetadataGiven({"service_tier": counts.get("serviceTier") or counts.get("trafficType")})
    read = _by_modality(counts.get("promptTokensDetails"))
    written = _by_modality(counts.get("candidatesTokensDetails"))
    yield from modality_tokens(read.get("AUDIO"), written.get("AUDIO"), written.get("IMAGE"))


def _by_modality(details: object) -> Json:
    return {str(detail.get("modality")): detail.get("tokenCount") for detail in objects(details)}
