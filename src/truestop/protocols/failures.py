"""Reading a provider's error, in any of their shapes, as the right `ModelError`.

Its words count before its status, which gateways change.
"""

import json
import re
from contextlib import suppress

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
_RETRY_DELAY = re.compile(r"'retryDelay': '(\d+(?:\.\d+)?)s'")
_ERROR_STATUS = re.compile(r"[45][0-9][0-9]")
# An error inside a 200 reply often has no status, only a name.
_STATUS_BY_CODE = {
    401: re.compile(r"authentication|permission", re.IGNORECASE),
    429: re.compile(r"rate_?limit|throttl|resource_exhausted|quota", re.IGNORECASE),
    500: re.compile(r"overload|server_?error|api_error|internal|unavailable|timeout", re.IGNORECASE),
    400: re.compile(r"invalid|validation|not_found", re.IGNORECASE),
}


def is_failure(chunk: Json) -> bool:
    """Return True if an object in a 200 reply is an error, in the shapes that protocols share."""
    return ("error" in chunk and bool(chunk["error"])) or chunk.get("object") == "error"


def error_from_status(status: int, body: str, vendor: Vendor | None = None) -> ModelError:
    """Return the error for a reply whose status is not 2xx. The body need not be JSON."""
    try:
        parsed = json.loads(body)
    except (ValueError, RecursionError):
        parsed = None
    if isinstance(parsed, list) and parsed:
        parsed = parsed[0]
    if not isinstance(parsed, dict):
        parsed = {"message": " ".join(body.split())}
    return error_from(parsed, status, vendor)


def error_from(body: Json, status: int | None = None, vendor: Vendor | None = None) -> ModelError:
    """Return the error that a JSON object tells of."""
    fields = body
    if isinstance(body.get("error"), dict):
        fields = body | body["error"]
    message = _message(fields)
    names = [fields[key] for key in ("code", "type", "status") if isinstance(fields.get(key), str)]
    code = " ".join(names)
    status = status or _status_in(fields)
    meant_status = status or _status_named_by(code)
    if _is_spent(code, message, vendor):
        meant_status = 402

    error_class = _error_class(meant_status, code, words=f"{code} {message} {_groqs_note(fields)}")
    error = error_class(message)
    error.status = status
    if names:
        error.code = names[0]
    if fields.get("request_id"):
        error.request_id = str(fields["request_id"])
    delay = _RETRY_DELAY.search(str(fields.get("details")))
    if delay:
        error.retry_after = float(delay[1])
    _advise(error, meant_status, message)
    return error


def _message(fields: Json) -> str:
    message = "The server gave no message."
    for key in ("message", "detail", "error", "code"):
        if fields.get(key):
            message = str(fields[key])
            break
    with suppress(KeyError, TypeError):
        message += f" ({fields['metadata']['raw']})"  # OpenRouter keeps the upstream's own words here.
    return message


def _groqs_note(fields: Json) -> str:
    """Return Groq's words for a cut, or "". They stand in the field that otherwise holds what the model wrote."""
    note = str(fields.get("failed_generation"))
    return note if _CUT.match(note) else ""


def _status_in(fields: Json) -> int | None:
    """Return the HTTP status that the error itself gives, or None."""
    for key in ("status_code", "code", "status"):
        if _ERROR_STATUS.fullmatch(str(fields.get(key))):
            return int(fields[key])
    return None


def _status_named_by(code: str) -> int:
    """Return the HTTP status that an error of this name would have, or 0."""
    for status, names in _STATUS_BY_CODE.items():
        if names.search(code):
            return status
    return 0


def _is_spent(code: str, message: str, vendor: Vendor | None) -> bool:
    """Return True if the words say that the account's quota or credit is used up."""
    if _SPENT.search(f"{code} {message}"):
        return True
    if "insufficient_quota" not in code:
        return False
    # DashScope gives its limit for one minute the code that OpenAI gives a spent account.
    domains = vendor.domains if vendor else ()
    return not _DASHSCOPE.search(f"{message} {domains}")


def _error_class(status: int, code: str, words: str) -> type[ModelError]:
    """Return the kind of error that this is. `words` holds the code and the message, and `status` is 0 if unknown."""
    if _CUT.search(words):
        return errors.OutputLimitError
    if _BAD_CALL.search(words):
        return errors.MalformedCallError
    if _TOO_LARGE.search(words):
        return errors.InvalidRequestError
    if status in (402, 429) or _THROTTLED.search(words):
        return errors.RateLimitError
    if _FILTER.search(code) or _QUOTED_FILTER.search(words):
        return errors.ContentFilterError
    if _OVERFLOW.search(words):
        return errors.ContextOverflowError
    if status in (401, 403) or _BAD_KEY.search(words):
        return errors.AuthenticationError
    if status == 408:
        return errors.ModelTimeoutError
    if status >= 500:
        return errors.ServerError
    if status:
        return errors.InvalidRequestError
    if _RUNNER_FAILED.search(words):
        return errors.ServerError
    return ModelError


def _advise(error: ModelError, meant_status: int, message: str) -> None:
    """Set what to do about the error, where that differs from the usual for its class."""
    blames_the_request = 400 <= meant_status < 500
    is_the_models_slip = isinstance(error, errors.MalformedCallError) and not blames_the_request
    if meant_status == 402:
        error.retryable = False
        error.advice = "The account's quota or credit is spent. Waiting will not help."
    elif error.status == 413 or _TOO_LARGE.search(message):
        error.retryable = False
        error.advice = "Send a smaller request."
    elif error.status == 409 or is_the_models_slip:
        error.retryable = True
    elif error.status == 404:
        error.advice = "Check the model's name and base_url."
