"""One stored run, put through every feature at once, in any order.

The model tries an order again, in other words, until it hears that it is done. Only a ledger outside the run knows what
really happened. To add a feature, give the machine a rule or the model a quirk.
"""

import asyncio
import json
import random
import re
import selectors
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from itertools import count
from uuid import UUID, uuid4

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from pydantic import BaseModel, Field, field_validator
from writers import ELEMENT

import truestop as ts
from truestop.stores import Store
from truestop.testing import Call, Reply, ScriptedModel

# Order number n goes to tool n % 2. From 100 up, it goes there through an inner run, and from 200 up through two.
TOOL_NAMES = ("charge", "refund")
ORDERS = st.lists(st.sampled_from([0, 0, 100, 100, 200]), min_size=1, max_size=3)
FAULT_KINDS = st.sampled_from(["crash", "crash after a commit", "cancel", "leave"])
FAULTS = st.none() | st.tuples(FAULT_KINDS, st.integers(0, 12))
MEMO = " ".join(map(str, range(100, 250)))
BAD = "A message that a filter refuses."
MOST = {"home": 100, "abroad": 10}


class Receipt(BaseModel):
    total: float
    id: UUID = Field(default_factory=uuid4)

    @field_validator("total")
    @classmethod
    def with_tax(cls, total):
        return total * 1.25


class Hurried(selectors.DefaultSelector):
    """Where an event loop would sleep, its clock moves on. So timeouts take no time, and a seed decides all."""

    now = 0.0

    def select(self, timeout):
        assert timeout is not None, "The run waits for ever."
        self.now += timeout
        return super().select(0)

    def loop(self):
        loop = asyncio.SelectorEventLoop(self)
        loop.time = lambda: self.now
        return loop


class DyingStore(Store):
    """Runs in memory. Once `commits_left` have been made, the worker is as good as dead: it can commit no more."""

    def __init__(self):
        self.runs = defaultdict(list)
        self.commits_left = None
        self.keeps_the_last = False

    @asynccontextmanager
    async def claim(self, run_id):
        yield

    async def read(self, run_id):
        return list(self.runs[run_id])

    async def append(self, run_id, position, entries):
        await asyncio.sleep(0)
        assert position == len(self.runs[run_id])
        if self.commits_left != 0 or self.keeps_the_last:
            self.runs[run_id] += entries
        if self.commits_left == 0:
            raise ts.StoreError("The worker died.")
        self.commits_left = self.commits_left and self.commits_left - 1

    list = erase = None


class World:
    """The tools' side, the models' and the hooks'."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.is_calm = False
        self.orders, self.heard_done = [], set()
        self.ledger, self.repeats_allowed = Counter(), Counter()
        self.approved, self.hooks_saw = {}, defaultdict(dict)
        self.wrongs = []
        self.words = count()

    def happens(self, odds):
        return not self.is_calm and self.chance.random() < odds

    async def act(self, context, name, arguments):
        full_id = f"{context.run_id}/{context.call_id}"
        if any(seen != arguments for seen in self.hooks_saw[full_id].values()):
            self.wrongs.append(f"{arguments} ran, but the hooks accepted {self.hooks_saw[full_id]}")
        if name == "refund" and self.approved.get(full_id) != arguments:
            self.wrongs.append(f"{arguments} ran, but a person approved {self.approved.get(full_id)}")
        if not arguments["memo"].endswith(f": {MEMO}"):
            self.wrongs.append(f"{arguments} ran on a part of its memo")
        await self.dawdle()
        self.ledger[arguments["order"]] += 1
        await self.dawdle()
        return f"Order {arguments['order']} is done."

    async def dawdle(self):
        await asyncio.sleep(60 if self.happens(0.1) else 0)

    def call_for(self, order, depth):
        if order // 100 > depth:
            return Call("delegate", {"task": f"See to {order}, try {next(self.words)}."})
        memo = f"{next(self.words)}: {MEMO}"
        return Call(TOOL_NAMES[order % 2], {"order": order, "amount": 500, "route": "home", "memo": memo})

    def outer_model(self, request):
        self.heard_done |= done_in(request)
        if any(message.text == BAD for message in request.messages):
            return ts.ContentFilterError("No.")
        if request.settings.get("tool_choice") == "none":
            return "A summary."
        if self.happens(0.1):
            return self.chance.choice([ts.ContextOverflowError("Too long."), ts.ServerError("Down.")])
        calls = [self.call_for(order, 0) for order in self.orders if order not in self.heard_done]
        asked = ELEMENT.search("".join(result.text for result in request.messages[-1].tool_results))
        if asked:
            return self.next_piece(request, asked[1])
        if calls and "memo" in calls[-1].arguments and self.happens(0.25):
            return Reply(calls=[*calls[:-1], Call(calls[-1].name, calls[-1].text[:300])], finish="length")
        if calls and self.happens(0.1):
            return self.chance.choice([calls[0].cut(), Reply(calls=calls, finish="interrupted")])
        if calls:
            return Reply(calls=calls)
        answer = json.dumps({"total": 100})
        return Reply(answer[:-3], finish="length") if self.happens(0.2) else answer

    def next_piece(self, request, element):
        shown = [call for message in request.messages for call in message.tool_calls][-1]
        rest = MEMO[len(shown.arguments["memo"].partition(": ")[2]) :]
        if self.happens(0.2):
            return Call(shown.name, shown.arguments | {"memo": rest})
        piece = Call(shown.name, {"memo": element + rest})
        return piece.cut(self.chance.randrange(90, 300)) if len(rest) > 250 and self.happens(0.5) else piece

    def inner_model(self, request, depth):
        order = int(re.search(r"\d+", request.messages[0].text)[0])
        if self.happens(0.15):
            return ts.ServerError("Down.")
        if order in done_in(request):
            return f"Order {order} is done."
        return self.call_for(order, depth) if len(request.messages) < 5 else "It did not work."


def done_in(request):
    texts = [part.text for message in request.messages for part in (message, *message.tool_results)]
    return set(map(int, re.findall(r"Order (\d+) is done", " ".join(texts))))


async def charge(context: ts.RunContext[World], order: int, amount: int, route: str, memo: str) -> str:
    return await context.deps.act(context, "charge", {"order": order, "amount": amount, "route": route, "memo": memo})


async def refund(context: ts.RunContext[World], order: int, amount: int, route: str, memo: str) -> str:
    return await context.deps.act(context, "refund", {"order": order, "amount": amount, "route": route, "memo": memo})


TOOLS = [
    ts.Tool(charge, timeout=5),
    ts.Tool(refund, timeout=5, effect_key="order", parallel=True, needs_approval=True),
]


class Editing(ts.Hooks):
    """Edits each charge, and remembers what it last accepted of any call."""

    def __init__(self, edit):
        self.edit = edit

    async def before_tool(self, context, call):
        accepted = call.arguments | (self.edit(call.arguments) if call.name == "charge" else {})
        context.deps.hooks_saw[f"{context.run_id}/{call.id}"][self] = accepted
        return ts.Approve(accepted) if accepted != call.arguments else None

    async def after_tool(self, context, call, result):
        await asyncio.sleep(0)
        if context.deps.happens(0.02):
            raise ZeroDivisionError


HOOKS = [
    Editing(lambda arguments: {"amount": min(arguments["amount"], MOST[arguments["route"]])}),
    Editing(lambda arguments: {"route": "abroad"}),
]
CONFIG = ts.ReActConfig(
    finish_truncated_tool_call=True,
    compact=True,
    max_repeats=None,
    max_iters=6,
    final_answer=True,
    compact_at=3000,
    stream=False,
)


def order_of(call):
    return call.arguments.get("order") or int(re.search(r"\d+", call.arguments["task"])[0])


class Crossings(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 2**32), orders=ORDERS, fault=FAULTS)
    def start(self, seed, orders, fault):
        self.world = world = World(seed)
        self.runner, self.store, self.numbers = asyncio.Runner(loop_factory=Hurried().loop), DyingStore(), count(1)
        tools = TOOLS
        for depth in (2, 1):
            model = ScriptedModel(lambda request, depth=depth: world.inner_model(request, depth))
            agent = ts.ReActExecutor(model, tools, CONFIG, hooks=HOOKS).as_tool("delegate", "Hand an order over.")
            tools = [*TOOLS, ts.Tool(agent, parallel=True, timeout=8 if seed % 3 == 0 else None)]
        self.executor = ts.ReActExecutor(ScriptedModel(world.outer_model), tools, CONFIG, hooks=HOOKS, store=self.store)
        self.begin([self.prompt_for(orders)], fault)

    def prompt_for(self, orders):
        self.world.orders += [base + next(self.numbers) for base in orders]
        return f"See to {self.world.orders}."

    def begin(self, messages, fault):
        self.run_id = f"run {next(self.numbers)}"
        self.prompts = [
            message.text for message in ts.load_messages(ts.dump_messages(messages)) if is_a_prompt(message)
        ]
        while not self.store.runs[self.run_id]:
            self.drive(self.executor.stream(messages, run_id=self.run_id, output=Receipt, deps=self.world), fault)
            fault = None

    def resume(self, decisions=None, prompt=None, fault=None):
        stream = self.executor.resume_stream(self.run_id, decisions, prompt=prompt, output=Receipt, deps=self.world)
        self.drive(stream, fault)

    def arm(self, fault):
        kind, when = fault or ("", 0)
        self.store.commits_left = when if kind.startswith("crash") else None
        self.store.keeps_the_last = kind == "crash after a commit"
        return kind, when

    def drive(self, stream, fault):
        kind, when = self.arm(fault)

        async def read():
            countdown = iter(range(when, -999, -1))
            async with stream:
                async for _ in stream:
                    if kind == "leave" and next(countdown) == 0:
                        break

        async def run():
            task = asyncio.create_task(read() if kind == "leave" else stream.finish())
            for _ in range(when * 5 + 1):
                await asyncio.sleep(0)
            if kind == "cancel":
                task.cancel()
            with suppress(
                asyncio.CancelledError, ZeroDivisionError, ts.StoreError, ts.ModelError, ts.IncompleteRunError
            ):
                await task
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)

        self.runner.run(run())
        self.live = stream.result
        if self.store.runs[self.run_id]:
            self.result = self.runner.run(self.store.load(self.run_id, output=Receipt))
            assert kind or self.live == self.result

    def decision_on(self, call, choice):
        """What a careful person decides, who can read the ledger."""
        world, order = self.world, order_of(call)
        if world.ledger[order] and choice != "repeat":
            return ts.Deny(f"Order {order} is done.")
        if choice == "do it by hand":
            world.ledger[order] += 1
            return ts.ToolResult(call.id, f"Order {order} is done.")
        world.repeats_allowed[order] += bool(world.ledger[order])
        edit = call.arguments | {"amount": 7} if choice == "edit" and call.name == "refund" else None
        world.approved[f"{self.run_id}/{call.id}"] = edit or call.arguments
        return ts.Approve(edit)

    def true_result_of(self, call):
        order = order_of(call)
        if self.world.ledger[order]:
            return ts.ToolResult(call.id, f"Order {order} is done.")
        return ts.ToolResult(call.id, "It never arrived.", is_error=True)

    @precondition(lambda self: self.result.outcome is not ts.Outcome.COMPLETED)
    @rule(fault=FAULTS)
    def go_on(self, fault):
        self.resume(fault=fault)

    @precondition(lambda self: self.result.pending_calls)
    @rule(choice=st.sampled_from(["approve", "edit", "repeat", "do it by hand"]), many=st.integers(1, 3), fault=FAULTS)
    def decide(self, choice, many, fault):
        assert self.result.calls_to_decide
        asked = self.result.pending_calls if many == 3 else self.result.calls_to_decide
        decisions = {call.id: self.decision_on(call, choice) for call in asked[:many]}
        known = len(self.store.runs[self.run_id])
        self.resume(decisions, fault=fault)
        if len(self.store.runs[self.run_id]) == known:
            self.resume(decisions)

    @precondition(lambda self: self.result.calls_in_doubt)
    @rule(fault=FAULTS)
    def settle_a_doubt(self, fault):
        call = self.result.calls_in_doubt[0]
        self.resume({call.id: self.true_result_of(call)}, fault=fault)

    @precondition(lambda self: len(self.world.orders) < 6)
    @rule(orders=ORDERS, fault=FAULTS)
    def add_a_turn_and_send_it_again_if_it_fails(self, orders, fault):
        prompt = self.prompt_for(orders)
        self.prompts.append(prompt)
        self.resume(prompt=prompt, fault=fault)
        if self.result.outcome is not ts.Outcome.COMPLETED or prompt not in prompts_in(self.result):
            self.resume(prompt=prompt)

    @precondition(lambda self: len(self.world.orders) < 6)
    @rule(orders=ORDERS, fault=FAULTS, is_refused=st.booleans())
    def start_a_turn_and_send_it_again(self, orders, fault, is_refused):
        if is_refused:
            self.prompts.append(BAD)
            self.started(None, BAD)
        self.prompts.append(prompt := self.prompt_for(orders))
        for each in (fault, None):
            self.started(each, prompt, message_id=prompt)

    @rule(back=st.integers(1, 3), fault=FAULTS)
    def regenerate(self, back, fault):
        said = [message for message in self.result.messages if is_a_prompt(message)]
        target = said[-min(back, len(said))]
        self.prompts[[message.id for message in said].index(target.id) :] = [prompt := f"Again, {next(self.numbers)}."]
        for each in (fault, None):
            self.started(each, prompt, message_id=prompt, replaces=target.id)

    def started(self, fault, *prompt, **options):
        kind, when = self.arm(fault)

        async def run():
            with suppress(ts.StoreError):
                await self.executor.start(self.run_id, *prompt, output=Receipt, deps=self.world, **options)
                following = asyncio.create_task(last_of(self.executor.follow(self.run_id, output=Receipt)))
                for _ in range(when * 5 + 1):
                    await asyncio.sleep(0)
                if kind == "cancel":
                    await self.executor.cancel(self.run_id)
                self.live = (await following).result

        self.runner.run(run())
        self.result = self.runner.run(self.store.load(self.run_id, output=Receipt))
        assert kind or self.live == self.result

    @precondition(lambda self: not self.result.pending_calls)
    @rule(fault=FAULTS)
    def copy_the_history_into_a_new_run(self, fault):
        self.begin([*ts.load_messages(ts.dump_messages(self.result.messages)), "Go on."], fault)

    @invariant()
    def no_effect_happens_twice_without_a_decision(self):
        world = self.world
        assert all(times <= 1 + world.repeats_allowed[order] for order, times in world.ledger.items()), self.result

    @invariant()
    def what_runs_is_what_was_approved(self):
        assert self.world.wrongs == []

    @invariant()
    def a_result_equals_its_saved_and_loaded_self(self):
        assert ts.RunResult.from_json(self.live.to_json(), output=Receipt) == self.live
        assert self.live.output is None or self.live.output.total == 125

    def teardown(self):
        """With no more faults, and a person at hand, the job gets finished."""
        if not hasattr(self, "runner"):
            return
        self.world.is_calm = True
        with self.runner:
            for _ in range(60):
                if self.result.outcome is ts.Outcome.COMPLETED:
                    break
                self.resume({call.id: self.decision_on(call, "approve") for call in self.result.pending_calls})
        assert self.result.outcome is ts.Outcome.COMPLETED and self.world.ledger.keys() == set(self.world.orders)
        assert prompts_in(self.result) == self.prompts
        self.no_effect_happens_twice_without_a_decision()


async def last_of(events):
    return [event async for event in events][-1]


def is_a_prompt(message):
    return message.role == "user" and not message.synthetic


def prompts_in(result):
    return [message.text for message in result.messages if is_a_prompt(message)]


TestCrossings = Crossings.TestCase
TestCrossings.settings = settings(max_examples=80, stateful_step_count=10)
