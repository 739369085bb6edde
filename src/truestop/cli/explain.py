"""`truestop explain`. It only reads: nothing in a file is executed, and no request is sent."""

import json
from argparse import ArgumentParser, Namespace
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from truestop.cli.runs import existing_store, is_store
from truestop.cli.summaries import ended_well, error_report, response_report, run_report, summary
from truestop.cli.terminal import Exit, colour_for, one_line, show, show_json
from truestop.core.errors import ConfigurationError, ModelError
from truestop.core.parts import Json, ToolCall
from truestop.core.response import ChatResponse
from truestop.react.journal.entries import Outcome, Responded, with_its_run
from truestop.react.result import RunResult
from truestop.testing.cassettes.files import Cassette, parse_cassette
from truestop.testing.cassettes.safe_yaml import MAX_BYTES

_WHICH_RUN = "That is no saved run or cassette. For a store, name one of its runs: truestop explain STORE RUN."
_LONG_LINE = 300


@dataclass(frozen=True, slots=True)
class _Finding:
    """What came of one request.

    Attributes:
        inside: For a step of an inner run, the full id of the call that began that run.
    """

    number: int
    response: ChatResponse | None
    error: ModelError | None = None
    inside: str = ""

    @property
    def is_good(self) -> bool:
        return self.error is None and self.response is not None and ended_well(self.response)

    @property
    def headline(self) -> str:
        if self.response is None:
            assert self.error is not None
            return f"HTTP {self.error.status}"
        headline = f"{self.response.spec}: {summary(self.response)}"
        if self.inside:
            return f"inside {self.inside}, {headline}"
        return headline

    def report(self) -> Json:
        report: Json = {"number": self.number}
        if self.response:
            report |= response_report(self.response)
        if self.inside:
            report["inside"] = self.inside
        if self.error:
            report["error"] = error_report(self.error)
        return report


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", help="a saved run, a vcrpy cassette or a store")
    parser.add_argument("run_id", nargs="?", help="which run of the store")


def run(options: Namespace) -> Exit:
    """Tell why the model stopped in each exchange of a saved run, a stored run or a cassette."""
    if options.run_id is not None:
        result = existing_store(options.file).load_sync(options.run_id)
        return _explain_run(result, as_json=options.json)
    content = _read(options.file)
    if _is_saved_run(content):
        return _explain_run(RunResult.from_json(content), as_json=options.json)
    return _explain_cassette(parse_cassette(content, options.file), as_json=options.json)


def _read(path: str) -> bytes:
    """Return the bytes of a saved run or a cassette. Raise for a store, and for a file that is too large."""
    if is_store(path) or "://" in path:  # An error about such a path would show its password.
        raise ConfigurationError(_WHICH_RUN)
    with Path(path).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ConfigurationError(f"{path} is over the limit of {MAX_BYTES >> 20} MiB.")
    return content


def _is_saved_run(content: bytes) -> bool:
    """Return True for JSON that is no cassette. A suffix would not tell, since vcrpy can write JSON too."""
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):  # It is YAML, or a saved run that is damaged.
        return content.removeprefix(BOM_UTF8).lstrip().startswith(b"{")
    is_cassette = isinstance(document, dict) and "interactions" in document
    return not is_cassette


def _explain_cassette(cassette: Cassette, *, as_json: bool) -> Exit:
    findings = []
    for number, exchange in enumerate(cassette.exchanges, start=1):
        if exchange.protocol:
            response, error = exchange.read()
            findings.append(_Finding(number, response, error))
    skipped = len(cassette.exchanges) - len(findings)

    if as_json:
        exchanges = [finding.report() for finding in findings]
        show_json({"kind": "cassette", "label": cassette.label, "skipped": skipped, "exchanges": exchanges})
    else:
        title = "Cassette"
        if cassette.label:
            title += f" ({one_line(cassette.label)})"
        show(f"{title}. Chat calls: {len(findings)}. Other requests, skipped: {skipped}.")
        for finding in findings:
            _show(finding)
    if all(finding.is_good for finding in findings):
        return Exit.OK
    return Exit.FOUND


def _explain_run(result: RunResult, *, as_json: bool) -> Exit:
    findings = list(_steps_of(result))
    if as_json:
        exchanges = [finding.report() for finding in findings]
        show_json({"kind": "run", **run_report(result), "exchanges": exchanges})
    else:
        show(str(result))
        for finding in findings:
            _show(finding)
    if result.outcome in (Outcome.COMPLETED, Outcome.AWAITING_APPROVAL):
        return Exit.OK
    return Exit.FOUND


def _steps_of(result: RunResult) -> Iterator[_Finding]:
    """Yield the steps of a run and of its inner runs, in order. Each run counts its own from 1."""
    steps_so_far = Counter[str]()
    for inside, entry in map(with_its_run, result.journal):
        if isinstance(entry, Responded):
            steps_so_far[inside] += 1
            yield _Finding(steps_so_far[inside], entry.response, inside=inside)


def _show(finding: _Finding) -> None:
    show(f"{finding.number}. {one_line(finding.headline, _LONG_LINE)}", colour_for(finding.is_good))
    if finding.error:
        show(f"   {type(finding.error).__name__}: {one_line(finding.error.message, _LONG_LINE)}")
    response = finding.response
    if response is None:
        return
    if response.text:
        show(f"   text: {one_line(response.text)}")
    for call in response.tool_calls:
        written = one_line(f"{call.name} {call.raw_arguments}")
        show(f"   {_state_of(call)} call: {written}")
    for evidence in response.truncation_evidence:
        show(f"   evidence: {one_line(evidence, _LONG_LINE)}")


def _state_of(call: ToolCall) -> str:
    if call.truncated:
        return "CUT"
    if call.arguments is None:
        return "invalid"
    return "whole"
