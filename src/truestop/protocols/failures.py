"""Reading a provider's error, in any of their shapes, as the right `ModelError`."""

import json
import re
from contextlib import suppress
from typing import Any

from truestop.core import errors
from truestop.core.errors import ModelError
from truestop.core.parts import Json
from truestop.providers.vendors import Vendor

# Vendors share no code for a full context, so these are the ways in which they put it.
_INPUT = r"(prompt|input|request|message|conversation)s?"
_OVERFLOW = re.compile(
    rf"context[ _](length|size|window|limit)|max(imum)?[ _](allowed )?(context|(prompt|input|model)[ _]len)"
    rf"|{_INPUT}[ _](is[ _]|was |are )?too[ _]long|{_INPUT} exceeds? (the )?max(imum)? length"
    r"|(prompt|input)[ _](tokens?|length)\b.{0,60}(exceed|longer than|too (long|large))|range of input length"
    rf"|(too many|more than max) (input |prompt )?tokens|reduce the length of the {_INPUT}|token limit exceeded"
    r"|exceed\w* (the )?(model('s)? token limit|max message tokens|maximum number of tokens)"
    r"|tokens \+ `max_new_tokens` must be|current length is \d+ while limit"
    r"|(输入|上下文|prompt).{0,12}(超长|过长|长度超)",
    re.IGNORECASE,
)
_THROTTLED = re.compile(r"rate_limit|ThrottlingException|tokens per min", re.IGNORECASE)
# One request needs more tokens than a whole minute allows, so waiting never helps.
_TOO_LARGE = re.compile(r"Request too large for .{1,200} tokens per min")
_CUT = re.compile(r"could not finish the (message|tool call) because max_|max completion tokens reached", re.IGNORECASE)
# Groq has codes for it. Ollama and llama.cpp have only words, and on some models a cut call shows this way too.
_BAD_CALL = re.compile(r"tool_use_failed|output_parse_failed|pars(e|ing) tool call|tool call pars", re.IGNORECASE)
_FILTER = re.compile(r"data_?inspection_?failed|content_(filter|policy)|SensitiveContentDetected", re.IGNORECASE)
# A gateway has its own code, and quotes its upstream's.
_QUOTED_FILTER = re.compile(r"data_?inspection_?failed|SensitiveContentDetected|ContentPolicyViolation", re.IGNORECASE)
_BAD_KEY = re.compile(r"(invalid|incorrect)[ _]?api[ _-]?key|api[ _]key[ _](not valid|invalid)", re.IGNORECASE)
_SPENT = re.compile(r"exceeded_current_quota|Arrearage|free allocated quota|balance is too low", re.IGNORECASE)
_DASHSCOPE = re.compile(r"aliyun|alibabacloud|allocated quota", re.IGNORECASE)
# Ollama's errors in mid-stream have neither a status nor a name.
_RUNNER_FAILED = re.compile(r"unexpected EOF|running the model|runner", re.IGNORECASE)
# An error inside a 200 reply often has no status, only a name.
_STATUS_BY_CODE = {
    401: re.compile(r"authentication|permission", re.IGNORECASE),
    429: re.compile(r"rate_?limit|throttl|resource_exhausted|quota", re.IGNORECASE),
    500: re.compile(r"overload|server_?error|api_error|internal|unavailable|timeout", re.IGNORECASE),
    400: re.compile(r"invalid|validation|not_found", re.IGNORECASE),
}


def is_failure(chunk: Json) -> bool:
    """Whether an object in a 200 reply is an error, in the shapes that protocols share."""
    return ("error" in chunk and bool(chunk["error"])) or chunk.get("object") == "error"


def error_from_status(status: int, body: str, vendor: Vendor | None = None) -> ModelError:
    """The error for a reply whose status is not 2xx."""
    try:
        parsed = json.loads(body)
    except (ValueError, RecursionError):
        parsed = None
    if isinstance(parsed, list) and parsed:
        parsed = parsed[0]
    return error_from(parsed if isinstance(parsed, dict) else {"message": " ".join(body.split())}, status, vendor)


def error_from(body: Json, status: int | None = None, vendor: Vendor | None = None) -> ModelError:
    """The error that a JSON object tells of."""
    fields = body | body["error"] if isinstance(body.get("error"), dict) else body
    message = _message(fields)
    names = [fields[key] for key in ("code", "type", "status") if isinstance(fields.get(key), str)]
    code = " ".join(names)
    meant_status = status or _own_status(fields) or _named_status(code)
    is_spent = meant_status == 402 or _is_spent(code, message, vendor)
    error = _error_type(402 if is_spent else meant_status, code, f"{code} {message} {_groqs_note(fields)}")(message)
    error.status, error.code = status or _own_status(fields), next(iter(names), None)
    error.request_id = str(fields["request_id"]) if fields.get("request_id") else None
    if delay := re.search(r"'retryDelay': '(\d+(?:\.\d+)?)s'", str(fields.get("details"))):
        error.retry_after = float(delay[1])
    if is_spent:
        error.retryable, error.advice = False, "The account's quota or credit is spent. Waiting will not help."
    elif error.status == 413 or _TOO_LARGE.search(message):
        error.retryable, error.advice = False, "Send a smaller request."
    elif error.status == 409 or (isinstance(error, errors.MalformedCallError) and not 400 <= meant_status < 500):
        error.retryable = True
    elif error.status == 404:
        error.advice = "Check the model's name and base_url."
    return error


def _message(fields: Json) -> str:
    said = [fields.get(key) for key in ("message", "detail", "error", "code")]
    message = str(next(filter(None, said), "The server gave no message."))
    with suppress(KeyError, TypeError):
        message += f" ({fields['metadata']['raw']})"  # OpenRouter keeps the upstream's own words here.
    return message


def _groqs_note(fields: Json) -> str:
    """Groq tells of a cut in the field that otherwise holds what the model wrote."""
    note = str(fields.get("failed_generation"))
    return note if _CUT.match(note) else ""


def _is_spent(code: str, message: str, vendor: Vendor | None) -> bool:
    if _SPENT.search(f"{code} {message}"):
        return True
    # DashScope gives its limit for one minute the code that OpenAI gives a spent account.
    return "insufficient_quota" in code and not _DASHSCOPE.search(f"{message} {vendor and vendor.domains}")


def _own_status(fields: Json) -> int | None:
    values: list[Any] = [fields.get(key) for key in ("status_code", "code", "status")]
    return next((int(value) for value in values if re.fullmatch(r"[45][0-9][0-9]", str(value))), None)


def _named_status(code: str) -> int:
    return next((status for status, names in _STATUS_BY_CODE.items() if names.search(code)), 0)


def _error_type(status: int, code: str, said: str) -> type[ModelError]:
    """`said` is the code and the message. Words come before the status, which gateways change."""
    if _CUT.search(said):
        return errors.OutputLimitError
    if _BAD_CALL.search(said):
        return errors.MalformedCallError
    if _TOO_LARGE.search(said):
        return errors.InvalidRequestError
    if status in (402, 429) or _THROTTLED.search(said):
        return errors.RateLimitError
    if _FILTER.search(code) or _QUOTED_FILTER.search(said):
        return errors.ContentFilterError
    if _OVERFLOW.search(said):
        return errors.ContextOverflowError
    if status in (401, 403) or _BAD_KEY.search(said):
        return errors.AuthenticationError
    if status == 408:
        return errors.ModelTimeoutError
    if status >= 500 or (not status and _RUNNER_FAILED.search(said)):
        return errors.ServerError
    return errors.InvalidRequestError if status else ModelError
