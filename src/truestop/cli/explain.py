"""`truestop explain`."""

import json
from argparse import Namespace
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from truestop.cli.reports import ended_well, error_report, response_report, summary
from truestop.cli.runs import existing_store, is_dsn
from truestop.cli.terminal import Exit, one_line, show, show_json
from truestop.core.errors import ConfigurationError, ModelError
from truestop.core.parts import Json
from truestop.core.response import ChatResponse
from truestop.react.journal.entries import Inner, Outcome, Responded
from truestop.react.journal.state import FailedCall, SkippedCall
from truestop.react.result import RunResult
from truestop.testing.cassette_files import parse_cassette
from truestop.testing.safe_yaml import MAX_BYTES

_SQLITE_HEADER = b"SQLite format 3\0"
_WHICH_RUN = "That is no saved run or cassette. For a store, name one of its runs: truestop explain STORE RUN."


@dataclass(frozen=True, slots=True)
class _Finding:
    number: int
    response: ChatResponse | None
    error: ModelError | None = None
    inside: str = ""
    """For a step of an inner run, the full id of the call that began that run."""

    @property
    def is_good(self) -> bool:
        return self.error is None and self.response is not None and ended_well(self.response)

    def report(self) -> Json:
        report = {"number": self.number, **(response_report(self.response) if self.response else {})}
        if self.inside:
            report["inside"] = self.inside
        return report | ({"error": error_report(self.error)} if self.error else {})


def run(options: Namespace) -> Exit:
    """Tell why the model stopped in each exchange of a saved run, a stored run or a cassette."""
    if options.run_id is not None:
        return _explain_run(existing_store(options.file).load_sync(options.run_id), as_json=options.json)
    if is_dsn(options.file) or "://" in options.file:  # An error about such a path would show its password.
        raise ConfigurationError(_WHICH_RUN)
    with Path(options.file).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if content.startswith(_SQLITE_HEADER):
        raise ConfigurationError(_WHICH_RUN)
    if len(content) > MAX_BYTES:
        raise ConfigurationError(f"{options.file} is over the limit of {MAX_BYTES >> 20} MiB.")
    if _is_saved_run(content):
        return _explain_run(RunResult.from_json(content), as_json=options.json)
    cassette = parse_cassette(content, options.file)
    findings = [_Finding(n, *e.read()) for n, e in enumerate(cassette.exchanges, start=1) if e.protocol]
    skipped = len(cassette.exchanges) - len(findings)
    if options.json:
        exchanges = [finding.report() for finding in findings]
        show_json({"kind": "cassette", "label": cassette.label, "skipped": skipped, "exchanges": exchanges})
    else:
        label = f" ({one_line(cassette.label)})" if cassette.label else ""
        show(f"Cassette{label}. Chat calls: {len(findings)}. Other requests, skipped: {skipped}.")
        for finding in findings:
            _show(finding)
    return Exit.OK if all(finding.is_good for finding in findings) else Exit.FOUND


def _is_saved_run(content: bytes) -> bool:
    """vcrpy can write JSON too, so the looks decide only where the file is damaged."""
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        return content.removeprefix(BOM_UTF8).lstrip().startswith(b"{")
    return not (isinstance(document, dict) and "interactions" in document)


def _explain_run(result: RunResult, *, as_json: bool) -> Exit:
    findings = list(_steps_of(result))
    if as_json:
        show_json(
            {
                "kind": "run",
                "run_id": result.run_id,
                "outcome": result.outcome.name,
                "cause": result.cause,
                "recoveries": [asdict(recovery) for recovery in result.recoveries],
                "skipped_calls": _call_reports(result.skipped_calls),
                "failed_calls": _call_reports(result.failed_calls),
                "calls_in_doubt": [{"id": call.id, "name": call.name} for call in result.calls_in_doubt],
                "exchanges": [finding.report() for finding in findings],
            }
        )
    else:
        show(str(result))
        for finding in findings:
            _show(finding)
    return Exit.OK if result.outcome in (Outcome.COMPLETED, Outcome.AWAITING_APPROVAL) else Exit.FOUND


def _steps_of(result: RunResult) -> Iterator[_Finding]:
    """Yield the steps of a run and of its inner runs, in order. Each run counts its own from 1."""
    counts = Counter[str]()
    for entry in result.journal:
        call_ids = []
        while isinstance(entry, Inner):
            call_ids.append(entry.call_id)
            entry = entry.entry
        if isinstance(entry, Responded):
            inside = "/".join(call_ids)
            counts[inside] += 1
            yield _Finding(counts[inside], entry.response, inside=inside)


def _call_reports(calls: Iterable[SkippedCall | FailedCall]) -> list[Json]:
    return [{"id": each.call.id, "name": each.call.name, "cause": each.cause} for each in calls]


def _show(finding: _Finding) -> None:
    response, error = finding.response, finding.error
    headline = f"{response.spec}: {summary(response)}" if response else f"HTTP {error and error.status}"
    if finding.inside:
        headline = f"inside {finding.inside}, {headline}"
    show(f"{finding.number}. {one_line(headline, 300)}", "green" if finding.is_good else "red")
    if error:
        show(f"   {type(error).__name__}: {one_line(error.message, 300)}")
    if response is None:
        return
    if response.text:
        show(f"   text: {one_line(response.text)}")
    for call in response.tool_calls:
        state = "CUT" if call.truncated else "invalid" if call.arguments is None else "whole"
        show(f"   {state} call: {one_line(f'{call.name} {call.raw_arguments}')}")
    for evidence in response.truncation_evidence:
        show(f"   evidence: {one_line(evidence, 300)}")
