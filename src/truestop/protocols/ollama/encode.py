"""Native Ollama requests."""

from collections.abc import Iterator

from truestop.core.messages import Message
from truestop.core.parts import Image, Json
from truestop.prompts.request import Request
from truestop.prompts.settings import Effort
from truestop.protocols.history import history_for, paragraphs, result_text, with_media_after_results
from truestop.protocols.offers import all_required, offers, output_schema
from truestop.protocols.openai_chat.encode import encode_tool
from truestop.protocols.protocol import WireRequest, without_none
from truestop.providers.endpoint import Endpoint

_THINK: dict[Effort | None, str | bool] = {"none": False, "minimal": "low", "xhigh": "high", "max": "high"}


def encode(request: Request, endpoint: Endpoint) -> WireRequest:
    request, schema = output_schema(request, endpoint, lambda schema: schema)
    settings = request.settings
    effort = settings.get("reasoning_effort")
    body = {
        "model": endpoint.model,
        "messages": list(_messages(request, endpoint)),
        "tools": [encode_tool(tool) for tool in offers(request, endpoint, all_required)] or None,
        "format": schema,
        "think": _THINK.get(effort, effort),
        "options": without_none({"num_predict": endpoint.cap(settings)}) | endpoint.sampling(settings) or None,
        "stream": request.stream,
        # By default Ollama drops the start of a long prompt, and of a context that fills up, without a word.
        "truncate": False,
        "shift": False,
    }
    return WireRequest("/api/chat", without_none(body), request.stream)


def _messages(request: Request, endpoint: Endpoint) -> Iterator[Json]:
    history = history_for(request, endpoint)
    if history.system:
        yield {"role": "system", "content": history.system}
    names: dict[str, str] = {}
    for turn in with_media_after_results(history.messages):
        if turn.role == "assistant":
            names = {call.id: call.name for call in turn.tool_calls}
            yield _assistant(turn)
        elif turn.role == "tool":
            for result in turn.tool_results:
                answered = {"tool_name": names[result.call_id], "tool_call_id": result.call_id}
                yield {"role": "tool", "content": result_text(result), **answered}
        else:
            yield without_none({"role": turn.role, "content": paragraphs(turn), "images": _images(turn) or None})


def _assistant(turn: Message) -> Json:
    calls = [{"id": call.id, "function": {"name": call.name, "arguments": call.arguments}} for call in turn.tool_calls]
    return without_none(
        {"role": "assistant", "content": turn.text, "thinking": turn.thinking or None, "tool_calls": calls or None}
    )


def _images(turn: Message) -> list[str]:
    return [part.data for part in turn.content if isinstance(part, Image)]
