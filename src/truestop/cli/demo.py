"""`truestop demo`. The tool really writes, into a temporary folder, and what is shown is read from that folder."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from truestop.cli import probe
from truestop.cli.report import USUAL_PAGE, checked_page, report_on
from truestop.cli.summaries import response_report
from truestop.cli.terminal import Exit, note, one_line, show, show_json
from truestop.core.parts import Json
from truestop.models.chat import ChatModel
from truestop.react.config import ReActConfig
from truestop.react.executor import ReActExecutor
from truestop.react.result import IncompleteRunError, RunResult
from truestop.report.sources import SavedRuns
from truestop.stores.selection import Selection
from truestop.testing import read_cassette, use_cassette
from truestop.tools.tool import ToolLike, tool

CASSETTE = Path(__file__).with_name("demo.yaml")
RECORDED_CAP = 40


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--model", metavar="SPEC", help="do it live with this model")
    parser.add_argument(
        "--report", nargs="?", const=USUAL_PAGE, metavar="FILE", help="end by writing a report of the demo's runs"
    )


def run(options: Namespace) -> Exit:
    """Watch a real model's tool call get cut by the token limit, be rejected, and then be finished."""
    page = None if options.report is None else checked_page(options.report)
    if options.model:
        note("Measuring the uncut call, to aim the limit...")
        model, uncut = probe.calibrated(options.model, options)
        source = f"live, {model.spec}"
        story, results = rejected_then_finished(model, probe.cap_that_cuts(uncut))
    else:
        source = f"a replay, {read_cassette(CASSETTE).label}"
        with use_cassette(CASSETTE):
            story, results = rejected_then_finished(recorded_model(), RECORDED_CAP)
    if page:
        _write_report(results, f"the demo, {source}", page)
    if options.json:
        show_json({"source": source, **story})
    else:
        _tell(source, story)
        if page:
            show(f"\nThe report of these runs is in {page}.")
    if story["response"]["truncated"]:
        return Exit.OK
    return Exit.FOUND


def recorded_model() -> ChatModel:
    """Return the model that the cassette was recorded with."""
    return ChatModel("llamacpp:smol", base_url="http://127.0.0.1:8080/v1", temperature=0, max_tokens=200)


def rejected_then_finished(model: ChatModel, cap: int) -> tuple[Json, list[RunResult]]:
    """Ask for a file within this cap, once rejecting a cut call and once finishing it. Return the story and runs."""
    with TemporaryDirectory() as folder:
        notes = Path(folder, "notes.txt")

        @tool(ends_run=True)
        def write_file(path: str, content: str) -> str:
            """Write a file."""
            notes.write_text(content, encoding="utf-8")
            return "ok"

        tools: list[ToolLike] = [probe.read_file, write_file]
        rejecting = ReActConfig(reject_truncated_tool_call=True, max_truncation_retries=1, max_continuations=0)
        first = _result_of(ReActExecutor(model, tools, rejecting, max_tokens=cap), "rejected")
        results = [first]
        story = {"max_tokens": cap, "response": response_report(first.responses[0]), **_ending_of(first, notes)}
        if first.responses[0].truncated:
            notes.unlink(missing_ok=True)
            # The ceiling is for a server on which so short a call cannot be finished. It then gets more room.
            finishing = ReActConfig(finish_truncated_tool_call=True, max_tokens_ceiling=model.settings["max_tokens"])
            second = _result_of(ReActExecutor(model, tools, finishing, max_tokens=cap), "finished")
            results.append(second)
            story["finished"] = _ending_of(second, notes)
        return story, results


def _write_report(results: list[RunResult], title: str, page: Path) -> None:
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{result.run_id}.json") for result in results]
        for file, result in zip(files, results, strict=True):
            file.write_text(result.to_json(), encoding="utf-8")
        report_on([SavedRuns([str(file) for file in files], Selection())], title, page)


def _ending_of(result: RunResult, file: Path) -> Json:
    return {
        "outcome": result.outcome.name,
        "file": file.read_text(encoding="utf-8") if file.exists() else None,
        "recoveries": [recovery.kind for recovery in result.recoveries],
        "output_tokens": [response.usage.output_tokens for response in result.responses],
    }


def _result_of(executor: ReActExecutor, run_id: str) -> RunResult:
    """Return the result of asking for the file, whether the run is complete or not."""
    try:
        return executor.run_sync(probe.ONE_CALL, run_id=run_id)
    except IncompleteRunError as error:
        return error.result


def _tell(source: str, story: Json) -> None:
    response = story["response"]
    ending = response["finished_reason"]
    if response["truncated"]:
        ending += ", truncated"
    arguments = "(the server dropped the call)"
    if response["tool_calls"]:
        arguments = one_line(response["tool_calls"][-1]["raw_arguments"])

    show(f"A model is asked to write notes.txt, with room for only {story['max_tokens']} tokens a reply.")
    show(f"({source})\n", "dim")
    show(f"  finished_reason  {ending} (raw reason {response['raw_finish_reason']!r})", "red")
    show(f"  arguments        {arguments}\n")
    if "finished" not in story:
        show("This time the limit did not cut the reply. Run the demo again.")
        return
    show("With reject_truncated_tool_call=True, the cut call never runs.\n")
    _tell_the_ending(story)
    if "piece" in story["finished"]["recoveries"][-1:]:
        show("\nWith finish_truncated_tool_call=True and the same limit, it is kept and finished.\n")
    else:
        show("\nSo short a call cannot be finished on this server, so the model gets more room.\n")
    _tell_the_ending(story["finished"])


def _tell_the_ending(ending: Json) -> None:
    if ending["file"] is None:
        show("  notes.txt        was not written")
    else:
        show(f"  notes.txt        holds {one_line(repr(ending['file']))}", "green")
    tokens = " + ".join(map(str, ending["output_tokens"]))
    show(f"  the run          ended {ending['outcome']}, after {tokens} output tokens")
