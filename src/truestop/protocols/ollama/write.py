"""Writing native Ollama replies. Calls arrive parsed, so one that does not parse is dropped, as the server does."""

from collections.abc import Iterable

from truestop.core.arguments import read_exact_arguments
from truestop.core.exact_json import json_bytes
from truestop.core.json_objects import inside, text_or_empty, without_none
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.writer import RelayWriter


class OllamaWriter(RelayWriter):
    """Writes one native Ollama reply."""

    content_type = "application/x-ndjson"
    takes_comments = False  # Its clients parse every line.
    reason_field = "done_reason"

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._head = {"model": model, "created_at": "2026-01-01T00:00:00Z"}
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

    def keep_alive(self) -> bytes:
        return self.frame(self._line())

    def follow(self, event: Json) -> None:
        self._note_head(event)
        message = event.get("message")
        if isinstance(message, dict):
            self._text.append(text_or_empty(message.get("content")))
            self._thinking.append(text_or_empty(message.get("thinking")))

    @property
    def said(self) -> str:
        return "".join(self._text)

    def salvage(self, events: Iterable[Json]) -> bytes:
        """Write the events' thinking."""
        written = b""
        for event in events:
            self._note_head(event)
            thinking = text_or_empty(inside(event, "message", "thinking"))
            if thinking:
                written += self.thinking(thinking)
        return written

    def _note_head(self, event: Json) -> None:
        for name in self._head:
            self._head[name] = event.get(name, self._head[name])

    def _line(self, **fields: object) -> Json:
        """Return one line of the stream, whose message has those of the fields that are not empty."""
        filled = {name: value for name, value in fields.items() if value}
        message = {"role": "assistant", "content": "", **filled}
        return {**self._head, "message": message, "done": False}


def _ending(word: str | None, usage: Usage) -> Json:
    counts = {"prompt_eval_count": usage.input_tokens, "eval_count": usage.output_tokens}
    return without_none({"done": True, "done_reason": word, **counts})
