"""Writing native DashScope replies: Chat's messages, each in an envelope that also holds the usage."""

from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.openai_chat.write import ChatWriter
from truestop.protocols.writer import error_type


class DashScopeWriter(ChatWriter):
    """Writes one native DashScope reply."""

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._usage = Usage()

    def start(self, usage: Usage) -> bytes:
        self._usage = usage
        return super().start(usage)

    def end(self, word: str | None, usage: Usage) -> bytes:
        return self.frame(self._envelope({}, word, usage))

    def whole(self, word: str | None, usage: Usage) -> Json:
        return self._envelope(self._whole_message(), word, usage)

    @staticmethod
    def error_body(status: int, message: str) -> Json:
        code = "InternalError" if status >= 500 else error_type(status)
        return {"code": code, "message": message}

    def _chunk(self, delta: Json, word: str | None) -> bytes:
        return self.frame(self._envelope(delta, word or "null", self._usage))

    def _envelope(self, message: Json, word: str | None, usage: Usage) -> Json:
        choice = {"message": {"role": "assistant", "content": "", **message}, "finish_reason": word}
        return {"request_id": f"request-{self._tag}", "output": {"choices": [choice]}, "usage": _counts(usage)}


def _counts(usage: Usage) -> Json:
    return {
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "total_tokens": usage.total_tokens,
        "prompt_tokens_details": {
            "cached_tokens": usage.cache_read_tokens,
            "cache_creation_input_tokens": usage.cache_write_tokens,
        },
        "output_tokens_details": {"reasoning_tokens": usage.reasoning_tokens},
    }
