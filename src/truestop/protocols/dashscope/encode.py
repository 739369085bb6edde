"""Encoding native DashScope requests."""

import re

from truestop.core.parts import Json
from truestop.prompts.request import Request
from truestop.protocols.openai_chat.encode import encode_fields
from truestop.protocols.protocol import WireRequest
from truestop.protocols.recent_histories import RecentHistories
from truestop.providers.endpoint import Endpoint

_TEXT_PATH = "/services/aigc/text-generation/generation"
_MULTIMODAL_PATH = "/services/aigc/multimodal-generation/generation"
# These models answer only on the multimodal path, even for text. The other path gives a misleading 400 about the URL.
_MULTIMODAL_MODELS = re.compile(r"-vl|-omni|-audio|^qvq|^qwen(3\.([5-9]|\d\d)|[4-9](?!\d))", re.IGNORECASE)


def encode(request: Request, endpoint: Endpoint, recent: RecentHistories) -> WireRequest:
    """Return the request as DashScope's native API takes it."""
    parameters, _ = encode_fields(request, endpoint, recent)
    messages = parameters.pop("messages")
    path = _TEXT_PATH
    has_media = any(isinstance(message["content"], list) for message in messages)
    if has_media or _MULTIMODAL_MODELS.search(endpoint.model):
        path = _MULTIMODAL_PATH
        messages = [message | {"content": _multimodal_content(message["content"])} for message in messages]
    parameters["result_format"] = "message"
    headers = {}
    if request.stream:
        parameters["incremental_output"] = True  # Without it, each chunk repeats all the text so far.
        headers = {"x-dashscope-sse": "enable", "accept": "text/event-stream"}
    body = {"model": endpoint.model, "input": {"messages": messages}, "parameters": parameters}
    return WireRequest(path, body, request.stream, headers)


def _multimodal_content(content: str | list[Json]) -> list[Json]:
    """Return the content of a Chat message as the multimodal path takes it."""
    if not content:
        return []
    if isinstance(content, str):
        return [{"text": content}]
    return [_multimodal_part(part) for part in content if part["type"] not in ("thinking", "reasoning")]


def _multimodal_part(part: Json) -> Json:
    if "text" in part:
        return {"text": part["text"]}
    return {"image": part["image_url"]["url"]}
