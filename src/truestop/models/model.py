"""The interface that all models share. A model implements `generate`; the four ways to call it are written here."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from types import UnionType
from typing import TYPE_CHECKING, TypeAlias, Unpack

from truestop.bridge import block_on, is_our_own
from truestop.bridge.in_place import run_in_place
from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.core.response import ChatResponse, Output
from truestop.models.arrival import Generated
from truestop.models.streams import BlockingResponseStream, ResponseStream
from truestop.prompts.prompt import Prompt, as_messages
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings, checked_settings
from truestop.tools.output import as_output_type
from truestop.tools.tool import OfferedTool, as_tools

if TYPE_CHECKING:
    from typing_extensions import TypeForm
else:  # Python 3.11 has none, and only type checkers tell them apart.
    TypeForm = type

OutputSpec: TypeAlias = TypeForm[Output] | UnionType | Json | None
Tools: TypeAlias = Iterable[OfferedTool] | None


class Model(ABC):
    """Something that answers prompts. It keeps nothing of a conversation, so one serves many at once.

    Attributes:
        specs: Every model that may answer, the usual one first.
        settings: The defaults for each request.
    """

    specs: tuple[str, ...] = ("custom:model",)
    settings: Settings = Settings()
    _has_live_client = False
    _needs_a_loop = True

    @property
    def max_output_tokens(self) -> int | None:
        """The highest `max_tokens` that the model is known to take."""
        return None

    @property
    def inner_models(self) -> tuple["Model", ...]:
        """The models that this one asks, the usual one first."""
        return ()

    @abstractmethod
    def generate(self, request: Request) -> Generated:
        """Make one request. Yield the reply's deltas if `request.stream` is set, and last the `ChatResponse`."""

    async def chat(
        self,
        prompt: Prompt = (),
        *,
        tools: Tools = None,
        output: OutputSpec[Output] = None,
        **settings: Unpack[Settings],
    ) -> ChatResponse[Output]:
        """Ask once. This runs no tool; `ReActExecutor` does that.

        Args:
            prompt: A string, messages or OpenAI-style dicts.
            tools: Functions that the model may call.
            output: A type for `response.output`, such as a pydantic model, or a JSON schema.
            settings: These win over the model's own.

        Raises:
            ModelError: The provider failed, the reply broke off, or it could not be made into `output`.
        """
        stream = self._start(prompt, tools, output, settings, streamed=False)
        await stream.drain()
        return stream.response

    def chat_sync(
        self,
        prompt: Prompt = (),
        *,
        tools: Tools = None,
        output: OutputSpec[Output] = None,
        **settings: Unpack[Settings],
    ) -> ChatResponse[Output]:
        """Ask once, like `chat`, and block until the response is there."""
        chat = self.chat(prompt, tools=tools, output=output, **settings)
        if _runs_in_place(self):
            return run_in_place(chat)
        return block_on(chat, is_private=is_self_contained(self))

    def stream(
        self,
        prompt: Prompt = (),
        *,
        tools: Tools = None,
        output: OutputSpec[Output] = None,
        **settings: Unpack[Settings],
    ) -> ResponseStream[Output]:
        """Ask once, like `chat`, and give the deltas as they come. Then `.response` is the whole."""
        return self._start(prompt, tools, output, settings, streamed=True)

    def stream_sync(
        self,
        prompt: Prompt = (),
        *,
        tools: Tools = None,
        output: OutputSpec[Output] = None,
        **settings: Unpack[Settings],
    ) -> BlockingResponseStream[Output]:
        """Ask once, like `stream`, for a plain `with` and `for`."""
        stream = self.stream(prompt, tools=tools, output=output, **settings)
        return BlockingResponseStream(stream, is_private=is_self_contained(self))

    def _start(
        self, prompt: Prompt, tools: Tools, output: OutputSpec[Output], settings: Settings, *, streamed: bool
    ) -> ResponseStream[Output]:
        request = Request(
            as_messages(prompt), as_tools(tools), checked_settings(settings), as_output_type(output), streamed
        )
        if not request.messages:
            raise ConfigurationError("The prompt is empty. Give the model at least one user message.")
        return ResponseStream(self.generate(request), self.specs[0], request.output)


class WrapperModel(Model):
    """Forwards each request to `wrapped`. Override `generate` to cache, log or change what goes in or comes out.

    The `ChatResponse` that `generate` yields is the one that counts. Deltas are only for showing, so a wrapper that
    hides something must change or withhold them too. If it yields none, they are made from its response.
    """

    def __init__(self, model: Model) -> None:
        self.wrapped = model
        self.specs = model.specs
        self.settings = model.settings

    @property
    def max_output_tokens(self) -> int | None:
        return self.wrapped.max_output_tokens

    @property
    def inner_models(self) -> tuple[Model, ...]:
        return (self.wrapped,)

    def generate(self, request: Request) -> Generated:
        return self.wrapped.generate(request)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.wrapped!r})"


def is_self_contained(model: Model) -> bool:
    """Return True if asking the model runs none of the user's async code, and uses no client of theirs."""
    if not is_our_own(model) or model._has_live_client:
        return False
    return all(map(is_self_contained, model.inner_models))


def _runs_in_place(model: Model) -> bool:
    """Return True if asking the model waits for nothing but the shared connections and its own retries."""
    if model._needs_a_loop or not is_our_own(model):
        return False
    return all(map(_runs_in_place, model.inner_models))
