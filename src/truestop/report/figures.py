"""The totals of many runs. They are exact, and hold no word of any conversation."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import asdict
from datetime import datetime

from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.models.costs import costs_of, is_cost_partial
from truestop.react.journal.entries import Ended, Outcome, RecoveryKind, Responded, Spent
from truestop.react.journal.state import RunState
from truestop.report.causes import RECOVERIES, Cause, cause_of, has_a_doubt, outcome_in
from truestop.report.lengths import Lengths
from truestop.report.periods import Periods
from truestop.report.replies import Fault, JudgedReply, Replies, tool_name
from truestop.report.sources import Damaged, FoundRun, time_of

MOST_NAMED = 1000
OTHERS = "(others)"

_LONGEST_NAME = 200
_GUARDS_ID = re.compile("guard/[0-9a-f]{20}")
_NO_MODEL = "(no reply)"
_TOOL_COUNTS = ("calls", "errors", "not_run", *Fault)


class _Bill:
    """The replies of one model or of all, with their faults, tokens and cost."""

    def __init__(self) -> None:
        self.counts = Counter[str]()
        self._usage = Usage()
        self._cost = 0.0

    def add(self, reply: JudgedReply, costs: list[float | None]) -> None:
        self.counts["replies"] += 1
        if reply.fault:
            self.counts[reply.fault] += 1
            self.counts["hidden_cuts"] += reply.is_a_hidden_cut
            self.counts["uncounted"] += is_cost_partial([reply.response])
        self.pay(reply.response.usage, costs)

    def pay(self, usage: Usage, costs: list[float | None]) -> None:
        self._usage += usage
        for cost in costs:
            self._cost += cost or 0.0
            self.counts["unpriced" if cost is None else "priced"] += 1

    def as_data(self) -> Json:
        usage = self._usage
        known_cost = round(self._cost, 8)
        is_known = self.counts["priced"] and not self.counts["unpriced"]
        return {
            **{str(name): self.counts[name] for name in ("replies", *Fault, "hidden_cuts")},
            "usage": asdict(usage),
            "cache_hit_rate": usage.cache_read_tokens / usage.input_tokens if usage.input_tokens else None,
            "cost": known_cost if is_known else None,
            "known_cost": known_cost,
            "unpriced_replies": self.counts["unpriced"],
            "cost_is_partial": bool(self.counts["uncounted"]),
        }


class _Model:
    """The figures of one model. A run counts for each model that ended a try of it."""

    def __init__(self) -> None:
        self.bill = _Bill()
        self.lengths = Lengths()
        self.outcomes = Counter[str]()
        self.wasted_tokens = 0

    def as_data(self) -> Json:
        return {
            "runs": self.outcomes.total(),
            "outcomes": _by_count(self.outcomes),
            **self.bill.as_data(),
            "wasted_tokens": self.wasted_tokens,
            "output_tokens": self.lengths.as_data(),
        }


class Figures:
    """Adds runs up. Past `MOST_NAMED` models or tools, the rest count together as `OTHERS`."""

    def __init__(self) -> None:
        self._outcomes = Counter[str]()
        self._recovered = 0
        self._runs_in_doubt = 0
        self._guard_runs = 0
        self._damaged: list[Damaged] = []
        self._damaged_count = 0
        self._bill = _Bill()
        self._models: defaultdict[str, _Model] = defaultdict(_Model)
        self._tools: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._causes: defaultdict[tuple[str, Cause], Counter[str]] = defaultdict(Counter)
        self._waste: defaultdict[RecoveryKind, Counter[str]] = defaultdict(Counter)
        self._periods = Periods(["completed", "not_completed", *map(str, Fault)])
        self._times: list[datetime] = []

    def add(self, run: FoundRun, replies: Replies) -> None:
        state = run.state
        outcome = outcome_in(state)
        self._outcomes[outcome] += 1
        by_model = _outcomes_by_model(state)
        for spec, its_outcome in by_model.items():
            self._models[_name_among(self._models, spec)].outcomes[its_outcome] += 1
        self._runs_in_doubt += has_a_doubt(state)
        self._guard_runs += bool(_GUARDS_ID.fullmatch(state.opened.run_id))
        cause = cause_of(state)
        if cause:
            *_, last_spec = by_model
            self._causes[outcome, cause][_name_among(self._models, last_spec)] += 1
        is_completed = outcome == Outcome.COMPLETED
        self._recovered += is_completed and replies.needed_help
        self._periods.add(run.updated, "completed" if is_completed else "not_completed")
        times = [*self._times, time_of(state.opened.at) or run.updated, run.updated]
        self._times = [min(times), max(times)]

        for reply in replies.all:
            self._add_reply(reply, run)
        for tool, is_error in replies.results:
            self._tool(tool).update(calls=1, errors=int(is_error))
        for tool in replies.skipped:
            self._tool(tool).update(not_run=1)
        for entry in state.entries:
            if isinstance(entry, Spent):
                self._bill.pay(entry.usage, [entry.cost])

    def add_damaged(self, damaged: Damaged) -> None:
        self._damaged_count += 1
        if len(self._damaged) < MOST_NAMED:
            self._damaged.append(damaged)

    def as_data(self) -> Json:
        """Return the figures as JSON data. In each group, the largest comes first."""
        models = sorted(self._models.items(), key=lambda model: -model[1].bill.counts["replies"])
        tools = sorted(self._tools.items(), key=lambda tool: (-sum(tool[1][each] for each in Fault), -tool[1]["calls"]))
        causes = sorted(self._causes.items(), key=lambda cause: -cause[1].total())
        waste = sorted(self._waste.items(), key=lambda kind: -kind[1]["input_tokens"] - kind[1]["output_tokens"])
        return {
            "runs": self._outcomes.total(),
            "outcomes": _by_count(self._outcomes),
            "recovered": self._recovered,
            "runs_in_doubt": self._runs_in_doubt,
            "guard_runs": self._guard_runs,
            "damaged": self._damaged_count,
            "damaged_runs": [damaged._asdict() for damaged in self._damaged],
            "first": self._times[0].isoformat(timespec="seconds") if self._times else None,
            "last": self._times[1].isoformat(timespec="seconds") if self._times else None,
            **self._bill.as_data(),
            "wasted_tokens": sum(model.wasted_tokens for _, model in models),
            "wasted": {str(kind): {**RECOVERIES[kind]._asdict(), **counts} for kind, counts in waste},
            "causes": [_cause_as_data(outcome, cause, counts) for (outcome, cause), counts in causes],
            "models": {name: model.as_data() for name, model in models},
            "tools": {name: {str(key): counts[key] for key in _TOOL_COUNTS} for name, counts in tools},
            "over_time": self._periods.as_data(),
        }

    def _add_reply(self, reply: JudgedReply, run: FoundRun) -> None:
        model = self._models[_name_among(self._models, reply.response.spec)]
        costs = costs_of([reply.response])
        self._bill.add(reply, costs)
        model.bill.add(reply, costs)
        model.lengths.add(reply)
        if reply.fault:
            self._periods.add(time_of(run.state.entries[reply.position].at) or run.updated, reply.fault)
        if reply.fault and reply.tool:
            self._tool(reply.tool)[reply.fault] += 1
        if reply.recovery in RECOVERIES:
            waste = reply.waste
            model.wasted_tokens += waste.total_tokens
            counts = self._waste[reply.recovery]
            counts.update(replies=1, input_tokens=waste.input_tokens, output_tokens=waste.output_tokens)

    def _tool(self, name: str) -> Counter[str]:
        return self._tools[_name_among(self._tools, tool_name(name))]


def _outcomes_by_model(state: RunState) -> dict[str, str]:
    """Return the outcome with which each model last left the run. The model of its latest try comes last."""
    outcomes: dict[str, str] = {}
    spec = _NO_MODEL
    for entry in state.entries:
        if isinstance(entry, Responded):
            spec = entry.response.spec
        elif isinstance(entry, Ended):
            spec = entry.spec or spec
            if spec != _NO_MODEL and entry.outcome not in (Outcome.AWAITING_APPROVAL, Outcome.CANCELLED):
                outcomes[spec] = entry.outcome.value
    outcomes.pop(spec, None)
    return outcomes | {spec: outcome_in(state)}


def _name_among(known: Collection[str], name: str) -> str:
    """Return the name to count under. Models make up tools, so names have no bound of their own."""
    name = name[:_LONGEST_NAME] or "(unnamed)"
    if name in known or len(known) < MOST_NAMED:
        return name
    return OTHERS


def _by_count(counts: Counter[str]) -> dict[str, int]:
    """Return the counts with completed runs first, and then the largest."""
    return dict(sorted(counts.items(), key=lambda pair: (pair[0] != Outcome.COMPLETED, -pair[1], pair[0])))


def _cause_as_data(outcome: str, cause: Cause, models: Counter[str]) -> Json:
    return {"outcome": outcome, **cause._asdict(), "runs": models.total(), "models": _by_count(models)}
