"""Writing Gemini replies. Calls arrive parsed, so one that does not parse is dropped, as the server does."""

from base64 import b64encode
from collections.abc import Iterable

from truestop.core.arguments import read_exact_arguments
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.json_objects import without_none
from truestop.protocols.writer import Writer


class GeminiWriter(Writer):
    """Writes one Gemini reply."""

    reason_field = "finishReason"

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._parts: list[Json] = []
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
        call = without_none({"id": id or None, "name": name, "args": arguments})
        return self._part({"functionCall": call, **signed})

    def end(self, word: str | None, usage: Usage) -> bytes:
        return self.frame(self._chunk([{"text": ""}], word, _counts(usage)))

    def whole(self, word: str | None, usage: Usage) -> Json:
        return self._chunk(self._parts, word, _counts(usage))

    @staticmethod
    def error_body(status: int, message: str) -> Json:
        return {"error": {"code": status, "message": message}}

    def _part(self, part: Json) -> bytes:
        self._parts.append(part)
        return self.frame(self._chunk([part], None, None))

    def _chunk(self, parts: list[Json], word: str | None, counts: Json | None) -> Json:
        candidate = without_none({"index": 0, "content": {"role": "model", "parts": parts}, "finishReason": word})
        head = {"responseId": f"response-{self._tag}", "modelVersion": self._model}
        return without_none({**head, "candidates": [candidate], "usageMetadata": counts})


def _counts(usage: Usage) -> Json:
    return {
        "promptTokenCount": usage.input_tokens,
        "cachedContentTokenCount": usage.cache_read_tokens,
        "candidatesTokenCount": usage.output_tokens - usage.reasoning_tokens,
        "thoughtsTokenCount": usage.reasoning_tokens,
        "totalTokenCount": usage.total_tokens,
    }
