"""Reading a provider's error, in any of their shapes, as the right `ModelError`."""

import json
import re
from contextlib import suppress
from typing import Any

from truestop.core import errors
from truestop.core.errors import ModelError
from truestop.core.parts import Json

_OVERFLOW = re.compile(
    r"context[ _](length|size|window|limit)|maximum (context|prompt length)|(prompt|input) (is )?too long"
    r"|exceeded model token limit|input token count.{0,40}exceeds|range of input length|exceed max message tokens"
    r"|reduce the length of the messages",
    re.IGNORECASE,
)
_FILTER = re.compile(r"data_?inspection_?failed|content_(filter|policy)|SensitiveContentDetected", re.IGNORECASE)
_BAD_KEY = re.compile(r"(invalid|incorrect)[ _]?api[ _-]?key|api[ _]key[ _](not valid|invalid)", re.IGNORECASE)
_SPENT_QUOTA = re.compile(r"insufficient_quota|exceeded_current_quota")
# Ollama's errors in mid-stream have neither a status nor a name. A cut call shows as the first on some models.
_RUNNER_FAILED = re.compile(r"pars\w+ tool call|tool call pars|unexpected EOF|running the model|runner", re.IGNORECASE)
# An error inside a 200 reply often has no status, only a name.
_STATUS_BY_CODE = {
    401: re.compile(r"authentication|permission", re.IGNORECASE),
    429: re.compile(r"rate_?limit|throttl|resource_exhausted|quota", re.IGNORECASE),
    500: re.compile(r"overload|server_?error|api_error|internal|unavailable|timeout", re.IGNORECASE),
    400: re.compile(r"invalid|validation|not_found", re.IGNORECASE),
}


def is_failure(chunk: Json) -> bool:
    """Whether an object in a 200 reply is an error, in the shapes that protocols share."""
    return bool(chunk.get("error")) or chunk.get("object") == "error"


def error_from_status(status: int, body: str) -> ModelError:
    """The error for a reply whose status is not 2xx."""
    try:
        parsed = json.loads(body)
    except (ValueError, RecursionError):
        parsed = None
    if isinstance(parsed, list) and parsed:
        parsed = parsed[0]
    return error_from(parsed if isinstance(parsed, dict) else {"message": " ".join(body.split())}, status)


def error_from(body: Json, status: int | None = None) -> ModelError:
    """The error that a JSON object tells of."""
    fields = body | body["error"] if isinstance(body.get("error"), dict) else body
    message = _message(fields)
    names = [fields[key] for key in ("code", "type", "status") if isinstance(fields.get(key), str)]
    code = " ".join(names)
    error = _error_type(status or _own_status(fields) or _named_status(code), code, message)(message)
    error.status, error.code = status or _own_status(fields), next(iter(names), None)
    error.request_id = str(fields["request_id"]) if fields.get("request_id") else None
    if delay := re.search(r"'retryDelay': '(\d+(?:\.\d+)?)s'", str(fields.get("details"))):
        error.retry_after = float(delay[1])
    if error.status == 402 or _SPENT_QUOTA.search(code):
        error.retryable, error.advice = False, "The account's quota or credit is spent. Waiting will not help."
    elif error.status == 413:
        error.retryable, error.advice = False, "Send a smaller request."
    elif error.status == 404:
        error.advice = "Check the model's name and base_url."
    return error


def _message(fields: Json) -> str:
    said = [fields.get(key) for key in ("message", "detail", "error", "code")]
    message = str(next(filter(None, said), "The server gave no message."))
    with suppress(KeyError, TypeError):
        message += f" ({fields['metadata']['raw']})"  # OpenRouter keeps the upstream's own words here.
    return message


def _own_status(fields: Json) -> int | None:
    values: list[Any] = [fields.get(key) for key in ("status_code", "code", "status")]
    return next((int(value) for value in values if re.fullmatch(r"[45][0-9][0-9]", str(value))), None)


def _named_status(code: str) -> int:
    return next((status for status, names in _STATUS_BY_CODE.items() if names.search(code)), 0)


def _error_type(status: int, code: str, message: str) -> type[ModelError]:
    if status in (402, 429) or "rate_limit" in code:
        return errors.RateLimitError
    if _FILTER.search(code):
        return errors.ContentFilterError
    if _OVERFLOW.search(f"{code} {message}"):
        return errors.ContextOverflowError
    if status in (401, 403) or _BAD_KEY.search(f"{code} {message}"):
        return errors.AuthenticationError
    if status == 408:
        return errors.ModelTimeoutError
    if status >= 500 or (not status and _RUNNER_FAILED.search(message)):
        return errors.ServerError
    return errors.InvalidRequestError if status else ModelError
