"""Writing Gemini replies. Calls arrive parsed, so one that does not parse is dropped, as the server does."""

from base64 import b64encode
from collections.abc import Iterable

from truestop.core.arguments import read_exact_arguments
from truestop.core.exact_json import json_bytes
from truestop.core.json_objects import objects, text_or_empty, without, without_none
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.writer import RelayWriter

_HEAD_FIELDS = ("responseId", "modelVersion", "createTime", "promptFeedback")
_OWN_FIELDS_OF_A_CANDIDATE = ("index", "content", "finishReason", "finishMessage")


class GeminiWriter(RelayWriter):
    """Writes one Gemini reply."""

    reason_field = "finishReason"
    takes_comments = False  # Google's SDKs take one for broken JSON.

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._head = {"responseId": f"response-{tag}", "modelVersion": model}
        self._parts: list[Json] = []
        self._beside_the_content: Json = {}  # Such as the sources, for the ending to repeat.
        self._signed_for_next_call: Json = {}

    def start(self, usage: Usage) -> bytes:
        return b""

    def text(self, piece: str) -> bytes:
        return self._part({"text": piece})

    def thinking(self, piece: str) -> bytes:
        return self._part({"text": piece, "thought": True})

    def sign(self) -> bytes:
        """Make up a signature, which goes on the next call."""
        signature = b64encode(f"gemini-signature-{self._tag}".encode()).decode()
        self._signed_for_next_call = {"thoughtSignature": signature}
        return b""

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        arguments = read_exact_arguments("".join(pieces))
        if not isinstance(arguments, dict):
            return b""
        signed = signed or self._signed_for_next_call
        self._signed_for_next_call = {}
        call = without_none({"id": signed.get("id") or id or None, "name": name, "args": arguments})
        return self._part({"functionCall": call, **without(signed, "id")})

    def end(self, word: str | None, usage: Usage) -> bytes:
        return self._event(self._last_chunk([{"text": ""}], word, usage))

    def whole(self, word: str | None, usage: Usage) -> Json:
        return self._last_chunk(self._parts, word, usage)

    @staticmethod
    def error_body(status: int, message: str) -> Json:
        return {"error": {"code": status, "message": message}}

    def failure(self, status: int, message: str, *, may_help_to_retry: bool) -> bytes:
        """Give the error in both forms. The AI SDK skips a bare one, and Google's JavaScript SDK one in an event."""
        return self.error(status, message) + json_bytes(self.error_body(status, message)) + b"\n"

    def keep_alive(self) -> bytes:
        return self._event(self._chunk([{"text": ""}], {}))

    def follow(self, event: Json) -> None:
        self._note_head(event)
        candidate = first_candidate(event)
        for part in parts_of(candidate):
            if "functionCall" not in part:
                self._parts.append(part)
        if candidate.get("finishReason"):  # It is a whole body.
            self._note_candidate(event)

    @property
    def said(self) -> str:
        return "".join(text_or_empty(part.get("text")) for part in self._parts if not part.get("thought"))

    def salvage(self, events: Iterable[Json]) -> bytes:
        """Write the events' thinking, files and signatures, and keep their sources for the ending."""
        written = b""
        for event in events:
            self._note_head(event)
            self._note_candidate(event)
            for part in parts_of(first_candidate(event)):
                if "text" in part and not part.get("thought"):
                    part = part | {"text": ""}  # The text is written apart.
                if "functionCall" not in part and any(part.values()):
                    written += self._part(part)
        return written

    def _note_head(self, event: Json) -> None:
        for name in _HEAD_FIELDS:
            if name in event:
                self._head[name] = event[name]

    def _note_candidate(self, event: Json) -> None:
        self._beside_the_content |= without(first_candidate(event), *_OWN_FIELDS_OF_A_CANDIDATE)

    def _part(self, part: Json) -> bytes:
        self._parts.append(part)
        return self._event(self._chunk([part], {}))

    def _event(self, chunk: Json) -> bytes:
        return self.frame(chunk)

    def _chunk(self, parts: list[Json], beside_them: Json) -> Json:
        return {**self._head, "candidates": [{"index": 0, "content": {"role": "model", "parts": parts}, **beside_them}]}

    def _last_chunk(self, parts: list[Json], word: str | None, usage: Usage) -> Json:
        ending = self._beside_the_content | without_none({"finishReason": word})
        return self._chunk(parts, ending) | {"usageMetadata": _counts(usage)}


class GeminiArrayWriter(GeminiWriter):
    """Writes a stream as one JSON array, which is what a request without `alt=sse` gets."""

    content_type = "application/json"

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._separator = b"["

    def end(self, word: str | None, usage: Usage) -> bytes:
        return super().end(word, usage) + b"]"

    def failure(self, status: int, message: str, *, may_help_to_retry: bool) -> bytes:
        return self._event(self.error_body(status, message)) + b"]"

    def keep_alive(self) -> bytes:
        return b"\n"

    def _event(self, chunk: Json) -> bytes:
        separator = self._separator
        self._separator = b",\r\n"
        return separator + json_bytes(chunk)


def first_candidate(event: Json) -> Json:
    """Return the event's part of the answer, or `{}`. Later candidates are other answers."""
    candidates = event.get("candidates")
    if isinstance(candidates, list):
        for candidate in candidates:
            if isinstance(candidate, dict) and not candidate.get("index"):
                return candidate
    return {}


def parts_of(candidate: Json) -> list[Json]:
    content = candidate.get("content")
    if not isinstance(content, dict):
        return []
    return objects(content.get("parts"))


def _counts(usage: Usage) -> Json:
    return {
        "promptTokenCount": usage.input_tokens,
        "cachedContentTokenCount": usage.cache_read_tokens,
        "candidatesTokenCount": usage.output_tokens - usage.reasoning_tokens,
        "thoughtsTokenCount": usage.reasoning_tokens,
        "totalTokenCount": usage.total_tokens,
    }
