"""How the commands report a response, a run or an error.

In this JSON an outcome or a reason goes by its name, such as "COMPLETED". `RunResult.to_dict` gives its value.
"""

from collections.abc import Iterable
from dataclasses import asdict

from truestop.core.parts import Json, ToolCall
from truestop.core.response import ChatResponse, FinishedReason, Usage
from truestop.core.secrets import redacted
from truestop.react.batch import BatchItem
from truestop.react.journal.entries import Outcome
from truestop.react.journal.state import FailedCall, SkippedCall
from truestop.react.result import RunResult

_GOOD_REASONS = (FinishedReason.COMPLETED, FinishedReason.TOOL_CALLS, FinishedReason.PAUSED)


def ended_well(response: ChatResponse) -> bool:
    return response.finished_reason in _GOOD_REASONS and not response.truncated


def summary(response: ChatResponse) -> str:
    """Return one line with how the response ended, and its tokens."""
    usage = response.usage
    if not usage.total_tokens:
        return f"{response.ending}, no usage reported"
    return f"{response.ending}, {usage.input_tokens:,} tokens in, {usage.output_tokens:,} out"


def response_report(response: ChatResponse) -> Json:
    return {
        "spec": response.spec,
        "finished_reason": response.finished_reason.name,
        "raw_finish_reason": response.raw_finish_reason,
        "truncated": response.truncated,
        "evidence": list(response.truncation_evidence),
        "text": response.text,
        "thinking": response.thinking,
        "tool_calls": [_call_report(call) for call in response.tool_calls],
        "usage": asdict(response.usage),
    }


def error_report(error: Exception) -> Json:
    return {"type": type(error).__name__, "message": redacted(str(error))}


def run_report(result: RunResult) -> Json:
    """Return how a run ended, and what went wrong on the way."""
    return {
        "run_id": result.run_id,
        "outcome": result.outcome.name,
        "cause": result.cause,
        "recoveries": [asdict(recovery) for recovery in result.recoveries],
        "skipped_calls": _with_causes(result.skipped_calls),
        "failed_calls": _with_causes(result.failed_calls),
        "calls_in_doubt": [{"id": call.id, "name": call.name} for call in result.calls_in_doubt],
    }


def item_report(item: BatchItem[str, object], *, is_stored: bool) -> Json:
    """Return how one prompt of a batch ended. A run that never began, or has no ending, counts as failed."""
    report: Json = {
        "outcome": Outcome.FAILED.name,
        "cause": str(item.error),
        "text": "",
        "output": None,
        "usage": asdict(Usage()),
        "cost": None,
        "run_id": None,
    }
    result = item.result
    if result is not None:
        data = result.to_dict()
        report.update(run_id=data["run_id"], output=data["output"], usage=data["usage"], cost=result.cost)
        report["text"] = result.text  # `to_dict` leaves out an answer that was rejected.
        if result.outcome is not Outcome.CANCELLED:
            report.update(outcome=result.outcome.name, cause=data["cause"])
    if not is_stored:
        del report["run_id"]
    return report


def _call_report(call: ToolCall) -> Json:
    return {
        "id": call.id,
        "name": call.name,
        "arguments": call.arguments,
        "raw_arguments": call.raw_arguments,
        "truncated": call.truncated,
    }


def _with_causes(calls: Iterable[SkippedCall | FailedCall]) -> list[Json]:
    return [{"id": each.call.id, "name": each.call.name, "cause": each.cause} for each in calls]
