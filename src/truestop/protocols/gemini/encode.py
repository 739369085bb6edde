"""Encoding Gemini requests."""

from urllib.parse import quote

from truestop.core.errors import ConfigurationError
from truestop.core.json_objects import without_none
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.prompts.settings import Effort, Settings
from truestop.protocols.declarations import DeclaredTool, as_it_is, declared_output, declared_tools
from truestop.protocols.history import result_text, with_media_after_results
from truestop.protocols.protocol import WireRequest
from truestop.protocols.recent_histories import RecentHistories, ResumedHistory
from truestop.protocols.schema_rules import adapted
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import THINKING_TOKENS

# Gemini rejects a call with no signature. This is the stand-in it accepts for calls that it did not make.
_FOREIGN_SIGNATURE = "skip_thought_signature_validator"
_TOOL_CHOICES = {"auto": "AUTO", "none": "NONE", "required": "ANY"}
# The efforts that `thinkingLevel` has no word for, and what it gets in their place.
_THINKING_LEVELS = {"none": "minimal", "max": "xhigh"}


def encode(request: Request, endpoint: Endpoint, recent: RecentHistories) -> WireRequest:
    """Return the request as `generateContent` takes it."""
    request, schema = declared_output(request, endpoint, _output_form)
    settings = request.settings
    history = recent.history_for(request, endpoint, late_system=False)
    tools = declared_tools(request, endpoint, as_it_is)
    generation_config = _generation_config(settings, schema, endpoint)
    calling_config = _calling_config(settings.get("tool_choice"), is_strict=any(tool.strict for tool in tools))
    body: Json = {"contents": _contents(history)}
    if history.system:
        body["systemInstruction"] = {"parts": [{"text": history.system}]}
    if tools:
        body["tools"] = [{"functionDeclarations": [_tool(tool) for tool in tools]}]
    if calling_config:
        body["toolConfig"] = {"functionCallingConfig": calling_config}
    if generation_config:
        body["generationConfig"] = generation_config
    path = _path(endpoint.model, is_streamed=request.stream)
    return WireRequest(path, body, request.stream, has_long_numbers=history.has_long_numbers)


def _path(model: str, *, is_streamed: bool) -> str:
    if ".." in model:
        raise ConfigurationError(f"{model!r} is not a Gemini model name.")
    if "/" not in model:
        model = f"models/{model}"
    method = "streamGenerateContent?alt=sse" if is_streamed else "generateContent"
    return f"/{quote(model, safe='/@')}:{method}"


def _contents(history: ResumedHistory) -> list[Json]:
    contents = history.encoded(encode_messages)
    if history.messages[0].tool_calls:  # A call must follow a user's message.
        return encode_messages([Message("user", "(The conversation begins.)")]) + contents
    return contents


def encode_messages(messages: list[Message]) -> list[Json]:
    """Return a valid history as `contents`."""
    contents: list[Json] = []
    calls: list[ToolCall] = []
    for message in with_media_after_results(messages):
        if message.role == "tool":
            parts = [_result(result, call) for call, result in zip(calls, message.tool_results, strict=True)]
        else:
            calls = message.tool_calls
            parts = _parts(message)
        role = "model" if message.role == "assistant" else "user"
        contents.append({"role": role, "parts": parts})
    return contents


def _parts(message: Message) -> list[Json]:
    """Return the message's parts, with a signature on the first call."""
    parts = [part for part in map(_part, message.content) if part is not None]
    for part in parts:
        if "functionCall" in part:
            part.setdefault("thoughtSignature", _FOREIGN_SIGNATURE)
            break
    return parts


def _part(part: Part) -> Json | None:
    match part:
        case Text() if part.text or part.signature:
            return {"text": part.text, **_signed_field(part, "thoughtSignature")}
        case Thinking() if part.signature:
            return {"text": part.text, "thought": True, **_signed_field(part, "thoughtSignature")}
        case ToolCall():
            call = {"name": part.name, "args": part.arguments, **_signed_field(part, "id")}
            return {"functionCall": call, **_signed_field(part, "thoughtSignature")}
        case Image() | Document() if part.url:
            return {"fileData": {"mimeType": part.media_type, "fileUri": part.url}}
        case Image() | Document():
            return {"inlineData": {"mimeType": part.media_type, "data": part.data}}
        case ProviderBlock():
            return part.data
    return None


def _result(result: ToolResult, call: ToolCall) -> Json:
    key = "error" if result.is_error else "output"
    response = {key: result_text(result, mark_error=False)}
    return {"functionResponse": {"name": call.name, "response": response, **_signed_field(call, "id")}}


def _signed_field(part: Text | Thinking | ToolCall, name: str) -> Json:
    """Return an object with that one field if Gemini sent it with this part, and else an empty one."""
    if part.signature and name in part.signature.data:
        return {name: part.signature.data[name]}
    return {}


def _tool(tool: DeclaredTool) -> Json:
    return {"name": tool.name, "description": tool.description, "parametersJsonSchema": tool.parameters}


def _calling_config(choice: str | None, *, is_strict: bool) -> Json | None:
    if is_strict and choice in (None, "auto"):  # A forced call keeps to its schema anyway.
        return {"mode": "VALIDATED"}
    if choice is None:
        return None
    if choice in _TOOL_CHOICES:
        return {"mode": _TOOL_CHOICES[choice]}
    return {"mode": "ANY", "allowedFunctionNames": [choice]}


def _output_form(schema: Json) -> Json:
    return adapted(schema, ["no references"])


def _generation_config(settings: Settings, schema: Json | None, endpoint: Endpoint) -> Json:
    config: Json = {"maxOutputTokens": endpoint.cap(settings)}
    if schema:
        config["responseMimeType"] = "application/json"
        config["responseJsonSchema"] = schema
    effort = settings.get("reasoning_effort")
    if effort is not None:
        config["thinkingConfig"] = _thinking_config(effort, endpoint)
    return without_none(config | endpoint.sampling(settings))


def _thinking_config(effort: Effort, endpoint: Endpoint) -> Json:
    """Return the effort as a budget of tokens for a model that counts them, and else as a level."""
    least_budget = endpoint.profile.least_thinking_budget
    if least_budget:
        if endpoint.profile.nearest_effort(effort) == "none":
            return {"thinkingBudget": 0, "includeThoughts": False}
        return {"thinkingBudget": max(least_budget, THINKING_TOKENS[effort]), "includeThoughts": True}
    if effort == "none":
        endpoint.warn("does not take reasoning_effort='none', so 'minimal' was sent")
    level = _THINKING_LEVELS.get(effort, effort)
    return {"thinkingLevel": level.upper(), "includeThoughts": True}
