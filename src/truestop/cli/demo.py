"""`truestop demo`. The tool really writes, into a temporary folder, and what is shown is read from that folder."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from truestop.cli import probe
from truestop.cli.reports import response_report
from truestop.cli.terminal import Exit, note, one_line, show, show_json
from truestop.core.parts import Json
from truestop.models.chat import ChatModel
from truestop.react.config import ReActConfig
from truestop.react.executor import ReActExecutor
from truestop.react.result import IncompleteRunError, RunResult
from truestop.testing import read_cassette, use_cassette
from truestop.tools.tool import ToolLike

CASSETTE = Path(__file__).with_name("demo.yaml")
RECORDED_CAP = 40


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--model", metavar="SPEC", help="do it live with this model")


def run(options: Namespace) -> Exit:
    """Watch a real model's tool call get cut by the token limit, and not run."""
    if options.model:
        note("Measuring the uncut call, to aim the limit...")
        model, uncut = probe.calibrated(options.model, options)
        source = f"live, {model.spec}"
        story = cut_then_resume(model, probe.cap_that_cuts(uncut))
    else:
        source = f"a replay, {read_cassette(CASSETTE).label}"
        with use_cassette(CASSETTE):
            story = cut_then_resume(recorded_model(), RECORDED_CAP)
    if options.json:
        show_json({"source": source, **story})
    else:
        _tell(source, story)
    if story["response"]["truncated"]:
        return Exit.OK
    return Exit.FOUND


def recorded_model() -> ChatModel:
    """Return the model that the cassette was recorded with."""
    return ChatModel("openai-compatible:smol", base_url="http://127.0.0.1:8080/v1", temperature=0, max_tokens=200)


def cut_then_resume(model: ChatModel, cap: int) -> Json:
    """Ask for a file within this cap, and if the reply is cut, resume with the model's own. Return what happened."""
    with TemporaryDirectory() as folder:
        notes = Path(folder, "notes.txt")

        def write_file(path: str, content: str) -> str:
            """Write a file."""
            notes.write_text(content, encoding="utf-8")
            return "ok"

        tools: list[ToolLike] = [probe.read_file, write_file]
        config = ReActConfig(max_continuations=0, max_iters=6)
        cramped = ReActExecutor(model, tools, config, max_tokens=cap)
        first = _result_of(lambda: cramped.run_sync(probe.ONE_CALL))
        response = first.responses[0]
        story = {
            "max_tokens": cap,
            "response": response_report(response),
            "outcome": first.outcome.name,
            "file": _content_of(notes),
        }
        if response.truncated:
            roomy = ReActExecutor(model, tools, config)
            second = _result_of(lambda: roomy.resume_sync(first))
            story["resumed"] = {
                "max_tokens": model.settings["max_tokens"],
                "outcome": second.outcome.name,
                "file": _content_of(notes),
            }
        return story


def _result_of(run_to_the_end: Callable[[], RunResult]) -> RunResult:
    """Return the run's result, whether it is complete or not."""
    try:
        return run_to_the_end()
    except IncompleteRunError as error:
        return error.result


def _content_of(file: Path) -> str | None:
    if not file.exists():
        return None
    return file.read_text(encoding="utf-8")


def _tell(source: str, story: Json) -> None:
    response = story["response"]
    ending = response["finished_reason"]
    if response["truncated"]:
        ending += ", truncated"
    arguments = "(the server dropped the call)"
    if response["tool_calls"]:
        arguments = one_line(response["tool_calls"][-1]["raw_arguments"])

    show(f"A model is asked to write notes.txt, with room for only {story['max_tokens']} tokens.")
    show(f"({source})\n", "dim")
    show(f"  raw reason       {response['raw_finish_reason']!r}")
    show(f"  finished_reason  {ending}", "red")
    show(f"  arguments        {arguments}")
    show(f"  notes.txt        {_described(story['file'])}", None if story["file"] else "green")
    show(f"  the run          ended {story['outcome']}\n")

    if "resumed" not in story:
        show("This time the limit did not cut the reply. Run the demo again.")
        return
    resumed = story["resumed"]
    show(f"The run is resumed with room for {resumed['max_tokens']} tokens.\n")
    show(f"  notes.txt        {_described(resumed['file'])}")
    show(f"  the run          ended {resumed['outcome']}")


def _described(content: str | None) -> str:
    if content is None:
        return "was not written"
    return f"holds {one_line(repr(content))}"
