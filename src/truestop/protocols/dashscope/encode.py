"""Native DashScope requests."""

import re

from truestop.core.parts import Json
from truestop.prompts.request import Request
from truestop.protocols.openai_chat.encode import encode_fields
from truestop.protocols.protocol import WireRequest
from truestop.providers.endpoint import Endpoint

# These models answer only on the multimodal path, even for text. The other path gives a misleading 400 about the URL.
_MULTIMODAL_MODELS = re.compile(r"-vl|-omni|-audio|^qvq|^qwen(3\.([5-9]|\d\d)|[4-9](?!\d))", re.IGNORECASE)


def encode(request: Request, endpoint: Endpoint) -> WireRequest:
    parameters, _ = encode_fields(request, endpoint)
    messages = parameters.pop("messages")
    has_media = any(isinstance(message["content"], list) for message in messages)
    is_multimodal = has_media or _MULTIMODAL_MODELS.search(endpoint.model)
    if is_multimodal:
        messages = [message | {"content": _multimodal(message["content"])} for message in messages]
    parameters["result_format"] = "message"
    if request.stream:
        parameters["incremental_output"] = True  # Without it, each chunk repeats all the text so far.
    return WireRequest(
        f"/services/aigc/{'multimodal' if is_multimodal else 'text'}-generation/generation",
        {"model": endpoint.model, "input": {"messages": messages}, "parameters": parameters},
        request.stream,
        {"x-dashscope-sse": "enable", "accept": "text/event-stream"} if request.stream else {},
    )


def _multimodal(content: str | list[Json]) -> list[Json]:
    if isinstance(content, str):
        return [{"text": content}] if content else []
    return [{"text": part["text"]} if "text" in part else {"image": part["image_url"]["url"]} for part in content]
