"""Replies in which a call's arguments are a JSON object, as some servers send them on any protocol."""

import json

from truestop.testing import HttpReply

_PLACE = "the arguments"
_CHAT_CALL = {"index": 0, "id": "c", "type": "function", "function": {"name": "pay", "arguments": _PLACE}}
_MESSAGE = {"role": "assistant", "content": "", "tool_calls": [_CHAT_CALL]}
_ITEM = {"type": "function_call", "id": "i", "call_id": "c", "name": "pay", "arguments": _PLACE, "status": "completed"}
_RESPONSE = {"id": "r", "status": "completed", "output": [_ITEM]}
_BLOCK = {"type": "tool_use", "id": "c", "name": "pay", "input": _PLACE}
_CONTENT = {"parts": [{"functionCall": {"name": "pay", "args": _PLACE}}]}

_BODIES = {
    "openai": {"choices": [{"index": 0, "message": _MESSAGE, "finish_reason": "tool_calls"}]},
    "openai-responses": _RESPONSE,
    "anthropic": {"type": "message", "content": [_BLOCK], "stop_reason": "tool_use"},
    "gemini": {"candidates": [{"content": _CONTENT, "finishReason": "STOP"}]},
    "ollama": {"message": _MESSAGE, "done": True, "done_reason": "stop"},
    "dashscope-native": {"output": {"choices": [{"message": _MESSAGE, "finish_reason": "tool_calls"}]}},
}
_STREAMS = {
    "openai": [
        {"id": "r", "choices": [{"index": 0, "delta": {"role": "assistant"}}]},
        {"id": "r", "choices": [{"index": 0, "delta": {"tool_calls": [_CHAT_CALL]}}]},
        {"id": "r", "choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls"}]},
    ],
    "openai-responses": [
        {"type": "response.output_item.added", "output_index": 0, "item": _ITEM},
        {"type": "response.output_item.done", "output_index": 0, "item": _ITEM},
        {"type": "response.completed", "response": _RESPONSE},
    ],
    "anthropic": [
        {"type": "message_start", "message": {"content": []}},
        {"type": "content_block_start", "index": 0, "content_block": _BLOCK},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use"}},
        {"type": "message_stop"},
    ],
}


def parsed_call(prefix, arguments, streamed, indent=None):
    """Return a reply that calls `pay`, with this text standing unquoted as its arguments."""

    def spelled(value):
        return json.dumps(value, indent=indent).replace(json.dumps(_PLACE), arguments)

    if not streamed:
        return HttpReply(spelled(_BODIES[prefix]).encode())
    texts = [spelled(event) for event in _STREAMS.get(prefix, [_BODIES[prefix]])]
    if prefix == "openai":
        texts.append("[DONE]")
    events = ["data: " + text.replace("\n", "\ndata: ") + "\n\n" for text in texts]
    return HttpReply("".join(events).encode(), "text/event-stream")
