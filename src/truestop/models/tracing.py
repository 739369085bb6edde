"""OpenTelemetry GenAI spans. They are made only in a program that has set a tracer provider.

Prompts, replies, arguments and error messages are content, recorded only when `CONTENT_VARIABLE` is set.
"""

import json
import os
import sys
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator
from contextlib import AbstractContextManager, aclosing, contextmanager, nullcontext
from typing import Any, TypeVar

from truestop.core.errors import ModelError
from truestop.core.messages import Message
from truestop.core.parts import Json, Part, Text, Thinking, ToolCall, ToolResult
from truestop.core.response import ChatResponse, Usage
from truestop.models.arrival import Generated, broken_off
from truestop.prompts.request import Request

Event = TypeVar("Event")

CONTENT_VARIABLE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
_CAPTURES_CONTENT = ("true", "1", "span_only", "span_and_event")
_PROVIDER_NAMES = {
    "openai-chat": "openai",
    "openai-responses": "openai",
    "azure": "azure.ai.openai",
    "gemini": "gcp.gemini",
    "mistral": "mistral_ai",
    "xai": "x_ai",
}
_REQUEST_SETTINGS = ("max_tokens", "temperature", "top_p", "top_k", "seed", "presence_penalty", "frequency_penalty")


class Span:
    """A span, or nothing at all when tracing is off."""

    def __init__(self, operation: str, subject: str, attributes: Json) -> None:
        self._trace: Any = sys.modules["opentelemetry.trace"] if is_on() else None
        self._span: Any = None
        if self._trace:
            kind = self._trace.SpanKind.CLIENT if operation == "chat" else self._trace.SpanKind.INTERNAL
            self._span = self._trace.get_tracer("truestop").start_span(f"{operation} {subject}".strip(), kind=kind)
            self.set({"gen_ai.operation.name": operation, **attributes})

    def set(self, attributes: Json) -> None:
        if self._span:
            self._span.set_attributes({name: value for name, value in attributes.items() if value is not None})

    def set_content(self, name: str, content: Callable[[], Any]) -> None:
        if self._span and os.environ.get(CONTENT_VARIABLE, "").strip().lower() in _CAPTURES_CONTENT:
            self.set({name: json.dumps(content(), ensure_ascii=False)})

    def fail(self, error_type: str) -> None:
        if self._span:
            self.set({"error.type": error_type})
            self._span.set_status(self._trace.StatusCode.ERROR)

    def current(self) -> AbstractContextManager[object]:
        """Makes this the parent of new spans."""
        if not self._span:
            return nullcontext()
        context: AbstractContextManager[object] = self._trace.use_span(
            self._span, record_exception=False, set_status_on_exception=False
        )
        return context

    @contextmanager
    def lifetime(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.fail(type(error).__name__)
            raise
        finally:
            if self._span:
                self._span.end()


def is_on() -> bool:
    trace = sys.modules.get("opentelemetry.trace")
    return trace is not None and not isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider)


def traced(
    events: AsyncGenerator[Event, None], start: Callable[[], Span], describe: Callable[[Span], None]
) -> AsyncGenerator[Event, None]:
    """Runs `events` inside a span, which `describe` fills in at the end."""

    async def inside() -> AsyncGenerator[Event, None]:
        span = start()
        with span.lifetime():
            try:
                async with aclosing(events):
                    while True:
                        # Current only while our code runs, or the reader's own spans would become its children.
                        with span.current():
                            event = await anext(events, None)
                        if event is None:
                            return
                        yield event
            finally:
                describe(span)

    return inside() if is_on() else events


def model_call(generated: Generated, spec: str, request: Request, host: str | None = None) -> Generated:
    """Runs one call to a model inside a `chat` span."""

    def start() -> Span:
        settings = {f"gen_ai.request.{name}": request.settings.get(name) for name in _REQUEST_SETTINGS}
        stop = request.settings.get("stop")
        more = {
            "gen_ai.request.stop_sequences": [stop] if isinstance(stop, str) else stop and list(stop),
            "gen_ai.request.stream": request.stream,
            "server.address": host,
        }
        span = Span("chat", spec.partition(":")[2], model_attributes(spec) | settings | more)
        span.set_content("gen_ai.input.messages", lambda: _messages(request.messages))
        if system := request.settings.get("system"):
            span.set_content("gen_ai.system_instructions", lambda: [_part(Text(system))])
        return span

    response = broken_off(spec)

    async def watched() -> Generated:
        nonlocal response
        try:
            async with aclosing(generated):
                async for item in generated:
                    response = item if isinstance(item, ChatResponse) else response
                    yield item
        except ModelError as error:
            response = error.response or response
            raise

    return traced(watched(), start, lambda span: _describe(span, response)) if is_on() else generated


def model_attributes(spec: str) -> Json:
    prefix, _, model = spec.partition(":")
    return {"gen_ai.provider.name": _PROVIDER_NAMES.get(prefix, prefix), "gen_ai.request.model": model}


def usage_attributes(usage: Usage) -> Json:
    counts = {
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "cache_read.input_tokens": usage.cache_read_tokens,
        "cache_creation.input_tokens": usage.cache_write_tokens,
        "reasoning.output_tokens": usage.reasoning_tokens,
    }
    return {f"gen_ai.usage.{name}": count for name, count in counts.items() if count}


def _describe(span: Span, response: ChatResponse) -> None:
    reason, raw = response.finished_reason.value, response.raw_finish_reason
    span.set(
        {
            "gen_ai.response.finish_reasons": [raw or reason],
            "gen_ai.response.id": response.metadata.get("id"),
            "gen_ai.response.model": response.metadata.get("model"),
            "truestop.finished_reason": reason,
            "truestop.truncated": response.truncated,
            **usage_attributes(response.usage),
        }
    )
    span.set_content("gen_ai.output.messages", lambda: [_messages([response.message])[0] | {"finish_reason": reason}])


def _messages(messages: Iterable[Message]) -> list[Json]:
    return [{"role": message.role, "parts": [_part(part) for part in message.content]} for message in messages]


def _part(part: Part) -> Json:
    match part:
        case Text() | Thinking():
            return {"type": "text" if isinstance(part, Text) else "reasoning", "content": part.text}
        case ToolCall():
            return {"type": "tool_call", "id": part.id, "name": part.name, "arguments": part.raw_arguments}
        case ToolResult():
            return {"type": "tool_call_response", "id": part.call_id, "response": part.text}
    return {"type": part.type}
