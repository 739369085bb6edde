"""A run can be saved, left or cancelled after any event, and goes on as if nothing had happened."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from truestop import (
    Deny,
    IncompleteRunError,
    Outcome,
    ReActConfig,
    ReActExecutor,
    RunContext,
    RunFinished,
    RunResult,
    Tool,
    ToolFinished,
    ToolStarted,
)
from truestop.testing import Call, Reply, ScriptedModel

TOOLS = {"pay": {}, "ask": {"needs_approval": True}, "read": {"parallel": True}, "put": {"idempotent": True}}
CALLS = st.lists(st.sampled_from([*TOOLS, "missing"]), min_size=1, max_size=3)
FAULTS = ["cut call", "cut text", "broken", "announces", "empty", "wrong", "paused"]
SCRIPTS = st.lists(CALLS | st.sampled_from(FAULTS), max_size=6)


def reply_for(line, step):
    def call(name, index=0):
        return Call(name, {"number": 10 * step + index}, f"call_{step}_{index}")

    if isinstance(line, list):
        return Reply(calls=[call(name, index) for index, name in enumerate(line)])
    return {
        "cut call": Reply(calls=[call("pay"), *call("pay", 1).cut().calls], finish="length"),
        "cut text": Reply(f" part {step} of", finish="length"),
        "broken": Reply("Hal", [call("pay")], finish="interrupted"),
        "announces": Reply(f" {step} are left. Writing the module now."),
        "empty": Reply(),
        "wrong": Reply(" wrong."),
        "paused": Reply(f" search {step}", finish="pause_turn"),
    }[line]


async def act(context: RunContext[list], number: int) -> str:
    context.deps.append(context.call_id)
    return f"did {number}"


ACTS = [Tool(act, name=name, effect_key="number", **options) for name, options in TOOLS.items()]


class World:
    """A model that follows its script from where `result` has got to, and the calls that took effect."""

    def __init__(self, script, result=None):
        self.effects = []
        self.step = sum(getattr(entry, "use", "aside") != "aside" for entry in result.journal) if result else 0

        def answer(request):
            self.step += 1
            return reply_for(script[self.step - 1], self.step) if self.step <= len(script) else " all done."

        async def verify(result):
            return "wrong" not in result.text

        config = ReActConfig(reject_truncated_tool_call=True, verify=verify, stream=False)
        self.executor = ReActExecutor(ScriptedModel(answer), ACTS, config)

    def start(self):
        return self.executor.stream("go", deps=self.effects)

    def go_on(self, result):
        decisions = {call.id: call.id.endswith("0") or Deny("No.") for call in result.pending_calls[:1]}
        return self.executor.resume_stream(result, decisions, deps=self.effects)

    async def finish(self, stream, watch=lambda stream, event: None):
        while True:
            with suppress(IncompleteRunError):
                async with stream:
                    async for event in stream:
                        if watch(stream, event):
                            return stream
            if stream.result.outcome is not Outcome.AWAITING_APPROVAL:
                return stream
            stream = self.go_on(stream.result)


def summary(result, in_doubt=()):
    results = [r.text for m in result.messages for r in m.tool_results if r.call_id not in in_doubt]
    return (
        result.outcome,
        result.text,
        [m.text for m in result.transcript],
        results,
        [r.kind for r in result.recoveries],
    )


@settings(max_examples=25)
@given(script=SCRIPTS)
async def test_a_run_saved_after_any_event_ends_as_it_would_have(script):
    world, saves, running, finished = World(script), {}, {}, []

    def save(stream, event):
        if isinstance(event, ToolStarted):
            running[event.call.id] = event.call.name
        elif isinstance(event, ToolFinished):
            finished.append(event.call.id)
            del running[event.call.id]
        if not isinstance(event, RunFinished):
            saves[len(stream.result.journal)] = stream.result, dict(running), list(finished)

    whole = (await world.finish(world.start(), save)).result
    assert len(set(world.effects)) == len(world.effects)
    for saved, in_doubt, done in saves.values():
        result = RunResult.from_json(saved.to_json())
        later = World(script, result)
        if result.outcome is Outcome.CANCELLED:
            result = (await later.finish(later.go_on(result))).result
        at_risk = [call_id for call_id, name in in_doubt.items() if name != "put"]
        assert sorted(done + at_risk + later.effects) == sorted(world.effects)
        assert summary(result, in_doubt) == summary(whole, in_doubt)
        assert not any("not run" in r.text for m in result.messages for r in m.tool_results if r.call_id in in_doubt)


@settings(max_examples=50)
@given(script=SCRIPTS, events=st.integers(1, 40))
async def test_a_run_left_after_any_event_ends_as_it_would_have(script, events):
    steady, first, countdown = World(script), World(script), iter(range(events, -999, -1))
    whole = (await steady.finish(steady.start())).result
    left = (await first.finish(first.start(), lambda *_: next(countdown) == 1)).result
    later = World(script, left)
    result = left if left.outcome is whole.outcome else (await later.finish(later.go_on(left))).result
    assert (sorted(first.effects + later.effects), summary(result)) == (sorted(steady.effects), summary(whole))
