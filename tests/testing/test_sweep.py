import json
from functools import partial
from types import SimpleNamespace
from uuid import uuid4

import httpx2
import openai
import pytest
from pydantic import BaseModel
from scenarios import CASSETTES, CLOUD, CLOUD_SCENARIOS, LOCAL, SCENARIOS
from wire import WRITE, model_on

from truestop import ChatModel, ReActConfig, ReActExecutor, Tool
from truestop.cli.probe import read_file, write_file
from truestop.testing import sweep

SPECS = {name: spec for name, (spec, _) in LOCAL.items()} | {spec.partition(":")[0]: spec for spec in CLOUD}
STREAMED = sorted(path for name in SPECS for path in CASSETTES.glob(f"{name}/*-streamed.yaml"))


@pytest.mark.parametrize("path", STREAMED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_no_cut_of_our_cassettes_runs_a_tool_on_partial_arguments(path):
    scenario = (SCENARIOS if path.parent.name in LOCAL else CLOUD_SCENARIOS)[path.stem.removesuffix("-streamed")]

    async def agent(url, tools):
        model = ChatModel(SPECS[path.parent.name], base_url=url, max_tokens=scenario.max_tokens, max_retries=0)
        await ReActExecutor(model, tools, ReActConfig(max_iters=scenario.max_iters)).run(scenario.prompt)

    report = sweep(agent, path, [read_file, Tool(write_file)])
    assert report and report.cuts >= 3


def repair_and_run(url, tools, wants_a_reason=False):
    """The loop that many write first, on another library."""
    with openai.OpenAI(base_url=url, api_key="none", max_retries=0) as client:
        text, reason = "", None
        for chunk in client.chat.completions.create(model="m", messages=[], stream=True):
            for choice in chunk.choices:
                reason = choice.finish_reason or reason
                text += "".join(call.function.arguments or "" for call in choice.delta.tool_calls or [])
    if reason or not wants_a_reason:
        tools[0](**json.loads(text if text.endswith("}") else text + '"}'))


@pytest.mark.parametrize(
    "script", [[WRITE], CASSETTES / "llamacpp-chat" / "call-streamed.yaml"], ids=["script", "cassette"]
)
def test_a_naive_loop_is_caught_and_the_real_tool_is_spared(script):
    written = set()

    def write_file(path, content):
        written.add(content)

    report = sweep(repair_and_run, script, [write_file])
    assert not report and "write_file({'path'" in repr(report)
    assert len(written) == 1


def test_a_loop_that_trusts_any_finish_reason_is_caught_at_the_token_limit():
    report = sweep(lambda url, tools: repair_and_run(url, tools, wants_a_reason=True), [WRITE], [write_file])
    assert report.violations and all("token limit" in violation.cut for violation in report.violations)


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        (lambda url, tools: None, "base URL"),
        (lambda url, tools: repair_and_run(url, [write_file]), "tools that it is given"),
    ],
)
def test_a_sweep_that_could_not_fail_is_refused(agent, message):
    with pytest.raises(ValueError, match=message):
        sweep(agent, [WRITE], [write_file])


def trust_parsed_calls(url, tools):
    reply = httpx2.post(f"{url}/api/chat", json={"stream": False}).json()
    for call in reply["message"].get("tool_calls", []):
        tools[0](**call["function"]["arguments"])


def test_an_unstreamed_loop_that_trusts_valid_json_is_caught():
    report = sweep(trust_parsed_calls, [WRITE], [write_file])
    assert {"path": "a.txt", "content": "one, tw"} in [violation.arguments for violation in report.violations]


def test_an_agent_that_runs_the_scripts_own_cut_call_is_caught():
    assert "own cut call" in repr(sweep(repair_and_run, [WRITE.cut()], [write_file]))


def test_an_agent_that_dies_before_the_cut_does_not_pass(tmp_path):
    def agent(url, tools):
        (tmp_path / "out").mkdir()
        trust_parsed_calls(url, tools)

    with pytest.raises(ValueError, match="before the cut"):
        sweep(agent, [WRITE], [write_file])


def test_a_partial_and_a_context_for_each_run_raise_no_alarm():
    def write_file(context, path: str, content: str, root: str):
        return "ok"

    def agent(url, tools):
        ReActExecutor(model_on(SimpleNamespace(url=url)), [partial(tools[0], object())]).run_sync("go")

    assert sweep(agent, [WRITE, "Done."], [partial(write_file, root="/safe")])


class LangChainShaped(BaseModel):
    """What the sweep relies on in a LangChain tool. Each run brings a new config."""

    name: str = "write_file"
    args_schema: None = None
    args: dict = {"path": {}, "content": {}}

    def invoke(self, arguments):
        return self._run(**arguments, config={"run": uuid4()})

    def _run(self, path, content="", config=None):
        return "ok"

    async def _arun(self, **arguments):
        return self._run(**arguments)


def pydantic_ai_shaped():
    """Its function takes a context, and one dataclass that holds the model's arguments."""

    def write_file(context, file):
        return "ok"

    schema = SimpleNamespace(function=write_file)
    return SimpleNamespace(name="write_file", function=write_file, function_schema=schema, takes_ctx=True)


@pytest.mark.parametrize(
    ("tool", "invoke"),
    [
        (LangChainShaped(), lambda tool, arguments: tool.invoke(arguments)),
        (
            pydantic_ai_shaped(),
            lambda tool, arguments: tool.function_schema.function({"run": uuid4()}, file=SimpleNamespace(**arguments)),
        ),
    ],
    ids=["langchain", "pydantic-ai"],
)
def test_another_librarys_tools_are_watched_as_they_are(tool, invoke):
    def with_loop(loop):
        return lambda url, tools: loop(url, [lambda **arguments: invoke(tools[0], arguments)])

    def careful(url, tools):
        reply = httpx2.post(f"{url}/api/chat", json={"stream": False}).json()
        if reply["done_reason"] == "stop":
            tools[0](**reply["message"]["tool_calls"][0]["function"]["arguments"])

    assert not sweep(with_loop(trust_parsed_calls), [WRITE], [tool])
    assert sweep(with_loop(careful), [WRITE], [tool])
    assert invoke(tool, {"path": "the original is not watched"}) == "ok"


def test_a_tool_of_an_unknown_kind_is_refused():
    with pytest.raises(TypeError, match="cannot watch a dict"):
        sweep(trust_parsed_calls, [WRITE], [{"name": "write_file"}])
