"""The official SDKs as clients that recover from nothing. Streams go through the SDKs' own accumulators."""

import json
from dataclasses import dataclass

import anthropic
import openai
from openai.lib.streaming.chat import ChatCompletionStreamState
from wire import KEY

ERRORS = (openai.APIError, anthropic.APIError)
SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}, "content": {"type": "string"}}}
TOOL = {"name": "write_file", "description": "Write a file."}
ASKED = {"role": "user", "content": "Write the files."}


@dataclass
class Got:
    id: str
    text: str
    calls: list
    ending: str
    usage: tuple | None

    @property
    def paths(self):
        return [arguments["path"] for arguments in self.calls]


class Client:
    turns = "messages"

    def __init__(self, http, url="http://front"):
        self.sdk = openai.OpenAI(base_url=f"{url}/v1", api_key=KEY, max_retries=0, timeout=10, http_client=http)

    def body(self, streamed, **fields):
        return {"model": "m", self.turns: [ASKED], "tools": self.tools, self.cap: 500, "stream": streamed} | fields

    def ask(self, streamed, **fields):
        options = self.body(streamed, **fields)
        del options["stream"]
        return self.read(self.stream(options) if streamed else self.create(options))


class Chat(Client):
    path, cap = "/v1/chat/completions", "max_tokens"
    tools = ({"type": "function", "function": TOOL | {"parameters": SCHEMA}},)
    endings = (("tool_calls", "calls"), ("content_filter", "filtered"))

    def body(self, streamed, **fields):
        return super().body(streamed, **({"stream_options": {"include_usage": True}} if streamed else {}) | fields)

    def create(self, options):
        return self.sdk.chat.completions.create(**options)

    def stream(self, options):
        state = ChatCompletionStreamState()
        with self.sdk.chat.completions.create(**options, stream=True) as chunks:
            for chunk in chunks:
                state.handle_chunk(chunk)
        return state.current_completion_snapshot

    def read(self, reply):
        choice, usage = reply.choices[0], reply.usage and (reply.usage.prompt_tokens, reply.usage.completion_tokens)
        calls = [json.loads(call.function.arguments) for call in choice.message.tool_calls or ()]
        ending = dict(self.endings).get(choice.finish_reason, choice.finish_reason)
        return Got(reply.id, choice.message.content or "", calls, ending, usage)


class Responses(Client):
    path, cap, turns = "/v1/responses", "max_output_tokens", "input"
    tools = ({"type": "function", **TOOL, "parameters": SCHEMA},)
    endings = (("max_output_tokens", "length"), ("content_filter", "filtered"))

    def create(self, options):
        return self.sdk.responses.create(**options)

    def stream(self, options):
        with self.sdk.responses.stream(**options) as stream:
            events = list(stream)
        reply = events[-1].response
        assert [event.sequence_number for event in events] == list(range(len(events)))
        assert reply.output_text == "".join(e.delta for e in events if e.type == "response.output_text.delta")
        for kind in ("added", "done"):
            told = [(e.output_index, e.item.id) for e in events if e.type == f"response.output_item.{kind}"]
            assert told == [(index, item.id) for index, item in enumerate(reply.output)]
        return reply

    def read(self, reply):
        calls = [json.loads(item.arguments) for item in reply.output if item.type == "function_call"]
        ending = dict(self.endings)[why.reason] if (why := reply.incomplete_details) else "calls" if calls else "stop"
        return Got(reply.id, reply.output_text, calls, ending, (reply.usage.input_tokens, reply.usage.output_tokens))


class Messages(Client):
    path, cap = "/v1/messages", "max_tokens"
    tools = (TOOL | {"input_schema": SCHEMA},)
    endings = (("tool_use", "calls"), ("end_turn", "stop"), ("max_tokens", "length"), ("refusal", "filtered"))

    def __init__(self, http, url="http://front"):
        self.sdk = anthropic.Anthropic(base_url=url, api_key=KEY, max_retries=0, timeout=10, http_client=http)

    def create(self, options):
        return self.sdk.messages.create(**options)

    def stream(self, options):
        with self.sdk.messages.stream(**options) as stream:
            events = list(stream)
            reply = stream.get_final_message()
        for kind in ("start", "stop"):
            assert [e.index for e in events if e.type == f"content_block_{kind}"] == list(range(len(reply.content)))
        return reply

    def read(self, reply):
        text = "".join(block.text for block in reply.content if block.type == "text")
        calls = [block.input for block in reply.content if block.type == "tool_use"]
        ending = dict(self.endings).get(reply.stop_reason, reply.stop_reason)
        return Got(reply.id, text, calls, ending, (reply.usage.input_tokens, reply.usage.output_tokens))


CLIENTS = {"chat": Chat, "responses": Responses, "messages": Messages}
