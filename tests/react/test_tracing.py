import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from wire import KEY, Disk, model_on, write

from truestop import RateLimitError, ReActConfig, ReActExecutor, Tool
from truestop.testing import Call, ScriptedModel, Status

SCRIPT = [write("private-path").cut(), write("private-path"), "A private answer."]


@pytest.fixture
def spans(monkeypatch):
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "_TRACER_PROVIDER", provider)  # set_tracer_provider() works once for each process.
    return exporter.get_finished_spans


def executor_on(server, *faults):
    server.play(SCRIPT, *faults)
    return ReActExecutor(model_on(server), [Disk().write_file], ReActConfig(reject_truncated_tool_call=True))


def test_a_run_is_a_tree_of_spans_with_reasons_and_recoveries_and_no_content(server, spans):
    with trace.get_tracer("app").start_as_current_span("app"):
        executor_on(server).run_sync("A private question.")
    cut, _, tool, _, run, app = spans()
    assert [span.name for span in spans()] == [
        "chat m",
        "chat m",
        "execute_tool write_file",
        "chat m",
        "invoke_agent",
        "app",
    ]
    assert {span.parent.span_id for span in spans()[:4]} == {run.context.span_id}
    assert run.parent.span_id == app.context.span_id
    assert (cut.attributes["gen_ai.response.finish_reasons"], cut.attributes["truestop.truncated"]) == (
        ("length",),
        True,
    )
    assert (run.attributes["truestop.recoveries"], run.attributes["gen_ai.usage.input_tokens"]) == (
        ("truncated_call",),
        30,
    )
    assert tool.attributes["gen_ai.tool.name"] == "write_file"
    assert "private" not in "".join(span.to_json() for span in spans())


async def test_content_is_recorded_on_request_and_keys_never(server, spans, monkeypatch):
    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "true")
    await executor_on(server).run("A private question.")
    recorded = "".join(span.to_json() for span in spans())
    assert [text in recorded for text in ("private question", "private-path", "private answer", KEY)] == [
        True,
        True,
        True,
        False,
    ]


async def test_an_error_marks_its_spans_and_a_readers_span_is_not_adopted(server, spans):
    with pytest.raises(RateLimitError):
        async with executor_on(server, Status(429, reply=1)).stream("go") as stream:
            async for _ in stream:
                assert not trace.get_current_span().is_recording()
    assert [span.attributes.get("error.type") for span in spans()] == [None, "RateLimitError", "RateLimitError"]


async def test_a_tools_span_has_its_error_and_on_request_its_arguments_and_result(spans, monkeypatch):
    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "true")
    model = ScriptedModel([Call("f", {"key": "k"}), "No."])
    await ReActExecutor(model, [Tool(lambda key: {}[key], name="f")]).run("go")
    attributes = spans()[1].attributes
    assert attributes["error.type"] == "KeyError" and "KeyError" in attributes["gen_ai.tool.call.result"]
    assert '"k"' in attributes["gen_ai.tool.call.arguments"]
