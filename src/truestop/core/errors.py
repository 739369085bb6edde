"""Every error that truestop raises. Each says what happened and what to change, and none holds a key.

TruestopError
├── ConfigurationError
├── SavedRunError
├── StoreError
│   └── RunConflictError
├── IncompleteRunError (in `react`)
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

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

from truestop.core.response import ChatResponse

if TYPE_CHECKING:
    from pydantic import ValidationError

_SHOWN_CHARACTERS = 1500
# Control characters other than tab and newline, and the marks that reorder text.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class TruestopError(Exception):
    """The root of truestop's errors."""


class ConfigurationError(TruestopError, ValueError):
    """A spec, setting, prompt or tool that cannot work as it was given."""


class SavedRunError(TruestopError, ValueError):
    """A saved run that is damaged, or that a newer truestop wrote."""


class StoreError(TruestopError):
    """A store could not be read or written. The run has stopped, and what was committed is safe.

    Attributes:
        result: What the run had done, if it had begun.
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
        response: What had arrived before the error, if a reply had begun.
        result: The `RunResult` so far, when an executor made the request.
    """

    advice = ""
    spec = ""
    status: int | None = None
    code: str | None = None
    request_id: str | None = None
    retry_after: float | None = None
    retryable = False
    response: ChatResponse | None = None
    result: Any = None

    def __init__(self, message: str, advice: str = "") -> None:
        super().__init__(message)
        self.advice = advice or self.advice

    @property
    def message(self) -> str:
        return terminal_safe(str(self.args[0]))

    def __str__(self) -> str:
        message = self.message[:_SHOWN_CHARACTERS] + "…" * (len(self.message) > _SHOWN_CHARACTERS)
        where = f"{self.spec} (HTTP {self.status})" if self.status else self.spec
        return "\n".join(filter(None, [f"{where}: {message}" if where else message, self.advice]))


class AuthenticationError(ModelError):
    """The key is missing, wrong, or not allowed to do this."""

    advice = "Check the key and what it is allowed to use."


class RateLimitError(ModelError):
    """Too many requests, or the account's quota is spent."""

    advice = "Send fewer requests at once, or raise max_retries."
    retryable = True


class ContextOverflowError(ModelError):
    """The prompt does not fit in the model's context."""

    advice = "Shorten the conversation, or use a model with a larger context."


class ContentFilterError(ModelError):
    """The provider's content filter answered with an error, where others give a finish reason."""

    advice = "The provider's content filter stopped this request. Change the prompt or the model."


class InvalidRequestError(ModelError):
    """The provider refused the request as it stands."""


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


def terminal_safe(text: str, *, as_one_line: bool = False) -> str:
    """Return the text with escape codes spelled out, so that a terminal shows them and does not obey them."""
    if as_one_line:
        return "".join(character if character.isprintable() else _spelled(character) for character in text)
    return _UNSAFE.sub(lambda found: _spelled(found[0]), text.replace("\r", ""))


def _spelled(character: str) -> str:
    return ascii(character)[1:-1]


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """The nearest of `choices` as a question, then all of them."""
    choices = list(choices)
    nearest = "".join(f"Did you mean {match!r}? " for match in get_close_matches(word, choices, n=1))
    return f"{nearest}The choices are: {', '.join(choices) or 'none'}."


def describe_invalid(error: "ValidationError") -> str:
    """Pydantic's findings in one line, without the values, which may be large."""
    problems = error.errors(include_url=False)[:MAX_PROBLEMS_SHOWN]
    return "; ".join(": ".join(filter(None, [dotted(problem["loc"]), problem["msg"]])) for problem in problems)


MAX_PROBLEMS_SHOWN = 10


def dotted(path: Iterable[str | int]) -> str:
    """A place in a JSON value, for a message: `rooms.0.name`."""
    return ".".join(map(str, path))
