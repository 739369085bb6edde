"""The interface that all models share. A model implements `generate`; the four ways to call it are written here."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Iterable
from typing import Any, Unpack

from truestop.core.accumulator import Accumulator
from truestop.core.events import StreamEvent
from truestop.core.output import as_output_type
from truestop.core.prompts import Prompt, as_messages
from truestop.core.request import Request
from truestop.core.response import ChatResponse
from truestop.core.settings import Settings, checked
from truestop.core.tools import ToolLike, as_tools
from truestop.models.blocking import block_on
from truestop.models.streams import BlockingResponseStream, ResponseStream

Tools = Iterable[ToolLike] | None


class Model(ABC):
    """Something that answers prompts. It keeps no state between calls, so one serves many at once."""

    specs: tuple[str, ...]
    """Every model that may answer, the usual one first."""
    settings: Settings

    @abstractmethod
    def generate(self, request: Request, accumulator: Accumulator) -> AsyncGenerator[StreamEvent, None]:
        """Folds the answer into `accumulator`. If the request is for a stream, it also yields the deltas."""

    async def chat(
        self, prompt: Prompt, *, tools: Tools = None, output: Any = None, **settings: Unpack[Settings]
    ) -> ChatResponse:
        """Asks once. It runs no tool; `ReActExecutor` does that.

        Args:
            prompt: A string, messages or OpenAI-style dicts.
            tools: Functions that the model may call.
            output: A type for `response.output`, such as a pydantic model.
            settings: These win over the model's own.

        Raises:
            ModelError: The provider failed, the reply broke off, or it could not be made into `output`.
        """
        stream = self._start(prompt, tools, output, settings, streamed=False)
        await stream.drain()
        return stream.response

    def chat_sync(
        self, prompt: Prompt, *, tools: Tools = None, output: Any = None, **settings: Unpack[Settings]
    ) -> ChatResponse:
        """The blocking twin of `chat`."""
        return block_on(self.chat(prompt, tools=tools, output=output, **settings))

    def stream(
        self, prompt: Prompt, *, tools: Tools = None, output: Any = None, **settings: Unpack[Settings]
    ) -> ResponseStream:
        """Asks once, like `chat`, and gives the deltas as they come. Then `.response` is the whole."""
        return self._start(prompt, tools, output, settings, streamed=True)

    def stream_sync(
        self, prompt: Prompt, *, tools: Tools = None, output: Any = None, **settings: Unpack[Settings]
    ) -> BlockingResponseStream:
        """The blocking twin of `stream`."""
        return BlockingResponseStream(self.stream(prompt, tools=tools, output=output, **settings))

    def _start(
        self, prompt: Prompt, tools: Tools, output: Any, settings: Settings, *, streamed: bool
    ) -> ResponseStream:
        request = Request(as_messages(prompt), as_tools(tools), checked(settings), as_output_type(output), streamed)
        accumulator = Accumulator(self.specs[0])
        return ResponseStream(self.generate(request, accumulator), accumulator, request.output)
