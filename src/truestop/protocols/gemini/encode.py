"""Gemini requests."""

from collections.abc import Iterator
from urllib.parse import quote

from truestop.core.errors import ConfigurationError
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.prompts.settings import Effort
from truestop.protocols.history import history_for, result_text, with_media_after_results
from truestop.protocols.offers import offers, output_schema
from truestop.protocols.protocol import WireRequest, without_none
from truestop.protocols.schema_rules import adapted
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import THINKING_TOKENS

# Gemini refuses a call with no signature. This is the stand-in it accepts for calls that it did not make.
_FOREIGN_SIGNATURE = "skip_thought_signature_validator"
_MODES = {"auto": "AUTO", "none": "NONE", "required": "ANY"}


def encode(request: Request, endpoint: Endpoint) -> WireRequest:
    request, schema = output_schema(request, endpoint, lambda schema: adapted(schema, ["no references"]))
    settings = request.settings
    history = history_for(request, endpoint, late_system=False)
    tools = offers(request, endpoint, lambda schema: schema)
    functions = [{"name": t.name, "description": t.description, "parametersJsonSchema": t.parameters} for t in tools]
    generation = {
        "maxOutputTokens": endpoint.cap(settings),
        "responseMimeType": schema and "application/json",
        "responseJsonSchema": schema,
        "thinkingConfig": _thinking(settings.get("reasoning_effort"), endpoint),
        **endpoint.sampling(settings),
    }
    body = {
        "contents": _contents(history.messages),
        "systemInstruction": {"parts": [{"text": history.system}]} if history.system else None,
        "tools": [{"functionDeclarations": functions}] if functions else None,
        "toolConfig": _tool_config(settings.get("tool_choice"), is_strict=any(tool.strict for tool in tools)),
        "generationConfig": without_none(generation) or None,
    }
    method = "streamGenerateContent?alt=sse" if request.stream else "generateContent"
    return WireRequest(f"/{_resource(endpoint.model)}:{method}", without_none(body), request.stream)


def _resource(model: str) -> str:
    if ".." in model:
        raise ConfigurationError(f"{model!r} is not a Gemini model name.")
    return quote(model if "/" in model else f"models/{model}", safe="/@")


def _tool_config(choice: str | None, *, is_strict: bool) -> Json | None:
    if is_strict and choice in (None, "auto"):  # A forced call keeps to its schema anyway.
        return {"functionCallingConfig": {"mode": "VALIDATED"}}
    if choice is None:
        return None
    config = {"mode": _MODES[choice]} if choice in _MODES else {"mode": "ANY", "allowedFunctionNames": [choice]}
    return {"functionCallingConfig": config}


def _thinking(effort: Effort | None, endpoint: Endpoint) -> Json | None:
    if effort is None:
        return None
    if least := endpoint.profile.least_thinking_budget:
        is_off = endpoint.profile.nearest_effort(effort) == "none"
        return {"thinkingBudget": 0 if is_off else max(least, THINKING_TOKENS[effort]), "includeThoughts": not is_off}
    if effort == "none":
        endpoint.warn("does not take reasoning_effort='none', so 'minimal' was sent")
    level = {"none": "minimal", "max": "xhigh"}.get(effort, effort)
    return {"thinkingLevel": level.upper(), "includeThoughts": True}


def _contents(turns: list[Message]) -> list[Json]:
    contents: list[Json] = []
    if turns[0].tool_calls:  # A call must follow a user turn.
        contents.append({"role": "user", "parts": [{"text": "(The conversation begins.)"}]})
    calls: list[ToolCall] = []
    for turn in with_media_after_results(turns):
        if turn.role == "tool":
            parts = [_response(call, result) for call, result in zip(calls, turn.tool_results, strict=True)]
        else:
            calls = turn.tool_calls
            parts = [encoded for part in turn.content for encoded in _parts(part)]
        if first_call := next((part for part in parts if "functionCall" in part), None):
            first_call.setdefault("thoughtSignature", _FOREIGN_SIGNATURE)
        contents.append({"role": "model" if turn.role == "assistant" else "user", "parts": parts})
    return contents


def _parts(part: Part) -> Iterator[Json]:
    match part:
        case Text() if part.text or part.signature:
            yield {"text": part.text, **_signed(part, "thoughtSignature")}
        case Thinking() if part.signature:
            yield {"text": part.text, "thought": True, **_signed(part, "thoughtSignature")}
        case ToolCall():
            call = {"name": part.name, "args": part.arguments, **_signed(part, "id")}
            yield {"functionCall": call, **_signed(part, "thoughtSignature")}
        case Image() | Document() if part.url:
            yield {"fileData": {"mimeType": part.media_type, "fileUri": part.url}}
        case Image() | Document():
            yield {"inlineData": {"mimeType": part.media_type, "data": part.data}}
        case ProviderBlock():
            yield part.data


def _response(call: ToolCall, result: ToolResult) -> Json:
    response = {"error" if result.is_error else "output": result_text(result, mark_error=False)}
    return {"functionResponse": {"name": call.name, "response": response, **_signed(call, "id")}}


def _signed(part: Text | Thinking | ToolCall, name: str) -> Json:
    """The field, if Gemini sent it with this part."""
    return {name: part.signature.data[name]} if part.signature and name in part.signature.data else {}
