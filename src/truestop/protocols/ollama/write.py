"""Writing native Ollama replies. Calls arrive parsed, so one that does not parse is dropped, as the server does."""

from collections.abc import Iterable

from truestop.core.arguments import read_exact_arguments
from truestop.core.exact_json import json_bytes
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.json_objects import without_none
from truestop.protocols.writer import Writer


class OllamaWriter(Writer):
    """Writes one native Ollama reply."""

    content_type = "application/x-ndjson"
    keep_alive = b""  # Its clients parse every line.
    reason_field = "done_reason"

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._text: list[str] = []
        self._thinking: list[str] = []
        self._calls: list[Json] = []

    def start(self, usage: Usage) -> bytes:
        return b""

    def text(self, piece: str) -> bytes:
        self._text.append(piece)
        return self.frame(self._line(content=piece))

    def thinking(self, piece: str) -> bytes:
        self._thinking.append(piece)
        return self.frame(self._line(thinking=piece))

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        arguments = read_exact_arguments("".join(pieces))
        if not isinstance(arguments, dict):
            return b""
        call = without_none({"id": id or None, "function": {"name": name, "arguments": arguments}})
        self._calls.append(call)
        return self.frame(self._line(tool_calls=[call]))

    def end(self, word: str | None, usage: Usage) -> bytes:
        return self.frame(self._line() | _ending(word, usage))

    def whole(self, word: str | None, usage: Usage) -> Json:
        line = self._line(content="".join(self._text), thinking="".join(self._thinking), tool_calls=self._calls)
        return line | _ending(word, usage)

    @staticmethod
    def error_body(status: int, message: str) -> Json:
        return {"error": message}

    @staticmethod
    def frame(event: Json) -> bytes:
        return json_bytes(event, is_spaced=True) + b"\n"

    def _line(self, **fields: object) -> Json:
        """Return one line of the stream, whose message has those of the fields that are not empty."""
        filled = {name: value for name, value in fields.items() if value}
        message = {"role": "assistant", "content": "", **filled}
        return {"model": self._model, "created_at": "2026-01-01T00:00:00Z", "message": message, "done": False}


def _ending(word: str | None, usage: Usage) -> Json:
    counts = {"prompt_eval_count": usage.input_tokens, "eval_count": usage.output_tokens}
    return without_none({"done": True, "done_reason": word, **counts})
