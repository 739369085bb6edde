"""Every error that truestop raises, and the wording that their messages share.

Each error says what happened and what to change, and none holds a key.

TruestopError
├── ConfigurationError
├── SavedRunError
├── StoreError
│   └── RunConflictError
├── IncompleteRunError (in `react`)
├── CassetteError (in `testing`)
├── CassetteMissError (in `testing`)
└── ModelError
    ├── AuthenticationError
    ├── RateLimitError
    ├── ContextOverflowError
    ├── ContentFilterError
    ├── InvalidRequestError
    │   ├── OutputLimitError
    │   └── MalformedCallError
    ├── UnsupportedError
    ├── ServerError
    ├── NetworkError
    │   └── ModelTimeoutError
    ├── MalformedReplyError
    ├── StreamInterruptedError
    └── OutputError
"""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any

from truestop.core.lazy_patterns import lazy
from truestop.core.response import ChatResponse

if TYPE_CHECKING:
    from pydantic import ValidationError

MAX_PROBLEMS_SHOWN = 10
_MAX_CHARACTERS_SHOWN = 1500

# Control characters other than tab and newline, and the marks that reorder text.
_UNSAFE = lazy(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class TruestopError(Exception):
    """The root of truestop's errors."""


class ConfigurationError(TruestopError, ValueError):
    """A spec, setting, prompt or tool that cannot work as it was given."""


class SavedRunError(TruestopError, ValueError):
    """A saved run that is damaged, or that a newer truestop wrote."""


class StoreError(TruestopError):
    """A store could not be read or written. The run has stopped, and what was committed is safe.

    Attributes:
        result: The `RunResult` of what the run had done, or None if it had not begun.
    """

    result: Any = None


class RunConflictError(StoreError):
    """Another worker has this run."""


class ModelError(TruestopError):
    """A request to a model failed.

    Attributes:
        message: What went wrong, in the provider's words where it gave any.
        advice: What to change.
        spec: The model that was asked.
        status: The HTTP status, or the one that an error inside a 200 reply named.
        code: The provider's own name for the error.
        request_id: The provider's id for the request.
        retry_after: The seconds that the provider asked us to wait.
        retryable: Whether the same request may succeed later.
        blames_the_cap: Whether the `max_tokens` that you set is the cause.
        response: What had arrived before the error, if a reply had begun.
        result: The `RunResult` of the run so far, or None if no executor made the request.
    """

    advice = ""
    spec = ""
    status: int | None = None
    code: str | None = None
    request_id: str | None = None
    retry_after: float | None = None
    retryable = False
    blames_the_cap = False
    response: ChatResponse | None = None
    result: Any = None  # `RunResult` is the executor's, which this layer may not import.

    def __init__(self, message: str, advice: str = "") -> None:
        super().__init__(message)
        self.advice = advice or self.advice

    @property
    def message(self) -> str:
        return terminal_safe(str(self.args[0]))

    def __str__(self) -> str:
        message = self.message
        if len(message) > _MAX_CHARACTERS_SHOWN:
            message = message[:_MAX_CHARACTERS_SHOWN] + "…"
        if self.status:
            message = f"{self.spec} (HTTP {self.status}): {message}"
        elif self.spec:
            message = f"{self.spec}: {message}"
        return "\n".join(line for line in (message, self.advice) if line)


class AuthenticationError(ModelError):
    """The key is missing, wrong, or not allowed to do this."""

    advice = "Check the key and what it is allowed to use."


class RateLimitError(ModelError):
    """Too many requests, or the account's quota is spent."""

    advice = "Send fewer requests at once, or raise max_retries."
    retryable = True


class ContextOverflowError(ModelError):
    """The prompt does not fit in the model's context, or has more bytes or images than one request may."""

    advice = "Shorten the conversation, or use a model with a larger context."


class ContentFilterError(ModelError):
    """The provider's content filter answered with an error, where others give a finish reason."""

    advice = "The provider's content filter stopped this request. Change the prompt or the model."


class InvalidRequestError(ModelError):
    """The provider rejected the request as it stands."""


class OutputLimitError(InvalidRequestError):
    """The output limit cut the reply, and the provider answered with an error where others give a finish reason."""

    advice = "Raise max_tokens."


class MalformedCallError(InvalidRequestError):
    """The provider could not read the tool call that its own model wrote."""

    advice = "Ask again. ReActExecutor tells the model and does that for you."


class UnsupportedError(ModelError):
    """The request holds content that this provider cannot take, so it was not sent."""


class ServerError(ModelError):
    """The provider failed or is overloaded."""

    advice = "Try again later, or put a second model behind this one with FallbackModel."
    retryable = True


class NetworkError(ModelError):
    """The server could not be reached."""

    advice = "Check that the server is running and that base_url is right."
    retryable = True


class ModelTimeoutError(NetworkError):
    """The server did not answer in time."""

    advice = "Check the server, or raise timeout."


class MalformedReplyError(ModelError):
    """The reply is not what the protocol prescribes, or it passed a size limit."""

    advice = "Check that base_url points at this provider's API, and that no proxy answers in its place."


class StreamInterruptedError(ModelError):
    """The reply broke off before its end."""

    advice = "What arrived is in .response; it is not a finished answer. Ask again."
    retryable = True
    response: ChatResponse


class OutputError(ModelError):
    """The reply is cut, filtered or invalid, so it was not turned into the type that `output=` names."""

    response: ChatResponse


class UnsupportedSettingWarning(UserWarning):
    """A setting was left out of a request, or changed, because the provider cannot take it."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return a sentence that lists the choices, after a question about the one that is close to `word`, if any is."""
    from difflib import get_close_matches

    choices = list(choices)
    listing = f"The choices are: {', '.join(choices) or 'none'}."
    nearest = get_close_matches(word, choices, n=1)
    if nearest:
        return f"Did you mean {nearest[0]!r}? {listing}"
    return listing


def describe_invalid(error: "ValidationError") -> str:
    """Return pydantic's findings as one line, without the values, which may be large."""
    findings = error.errors(include_url=False)
    return describe_problems(_at_place(dotted(finding["loc"]), finding["msg"]) for finding in findings)


def describe_problems(problems: Iterable[str]) -> str:
    """Return the first few things that are wrong with a value, as one line."""
    return "; ".join(islice(problems, MAX_PROBLEMS_SHOWN))


def dotted(path: Iterable[str | int]) -> str:
    """Return a place in a JSON value as a message names it: `rooms.0.name`."""
    return ".".join(map(str, path))


def terminal_safe(text: str, *, as_one_line: bool = False) -> str:
    """Return the text with escape codes spelled out, so that a terminal shows them and does not obey them."""
    if as_one_line:
        return "".join(character if character.isprintable() else _spelled(character) for character in text)
    return _UNSAFE.sub(lambda found: _spelled(found[0]), text.replace("\r", ""))


def _at_place(place: str, problem: str) -> str:
    return ": ".join(piece for piece in (place, problem) if piece)


def _spelled(character: str) -> str:
    return ascii(character)[1:-1]
