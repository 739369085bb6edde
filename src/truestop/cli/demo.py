"""`truestop demo`. The tool really writes, into a temporary folder, and what is shown is read from that folder."""

from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from truestop.cli import trials
from truestop.cli.reports import response_report
from truestop.cli.terminal import Exit, note, one_line, show, show_json
from truestop.core.parts import Json
from truestop.models.chat import ChatModel
from truestop.react.config import ReActConfig
from truestop.react.executor import ReActExecutor
from truestop.react.result import IncompleteRunError
from truestop.testing.cassette_files import read_cassette
from truestop.testing.cassettes import use_cassette
from truestop.tools.tool import ToolLike

CASSETTE = Path(__file__).with_name("demo.yaml")
RECORDED_CAP = 40


def run(options: Namespace) -> Exit:
    """Watch a real model's tool call get cut by the token limit, and not run."""
    if options.model:
        note("Measuring the uncut call, to aim the limit...")
        model, uncut = trials.calibrated(options.model, options)
        source, story = f"live, {model.spec}", cut_then_resume(model, trials.cap_that_cuts(uncut))
    else:
        with use_cassette(CASSETTE):
            source, story = (
                f"a replay, {read_cassette(CASSETTE).label}",
                cut_then_resume(recorded_model(), RECORDED_CAP),
            )
    if options.json:
        show_json({"source": source, **story})
    else:
        _tell(source, story)
    return Exit.OK if story["response"]["truncated"] else Exit.FOUND


def recorded_model() -> ChatModel:
    return ChatModel("openai-compatible:smol", base_url="http://127.0.0.1:8080/v1", temperature=0, max_tokens=200)


def cut_then_resume(model: ChatModel, cap: int) -> Json:
    with TemporaryDirectory() as folder:
        notes = Path(folder, "notes.txt")

        def write_file(path: str, content: str) -> str:
            """Write a file."""
            notes.write_text(content, encoding="utf-8")
            return "ok"

        def written() -> str | None:
            return notes.read_text(encoding="utf-8") if notes.exists() else None

        tools: list[ToolLike] = [trials.read_file, write_file]
        config = ReActConfig(max_continuations=0, max_iters=6)
        try:
            first = ReActExecutor(model, tools, config, max_tokens=cap).run_sync(trials.ONE_CALL)
        except IncompleteRunError as error:
            first = error.result
        story = {"max_tokens": cap, "response": response_report(first.responses[0])}
        story |= {"outcome": first.outcome.name, "file": written()}
        if first.responses[0].truncated:
            try:
                second = ReActExecutor(model, tools, config).resume_sync(first)
            except IncompleteRunError as error:
                second = error.result
            story["resumed"] = {
                "max_tokens": model.settings["max_tokens"],
                "outcome": second.outcome.name,
                "file": written(),
            }
        return story


def _tell(source: str, story: Json) -> None:
    response = story["response"]
    show(f"A model is asked to write notes.txt, with room for only {story['max_tokens']} tokens.")
    show(f"({source})\n", "dim")
    show(f"  raw reason       {response['raw_finish_reason']!r}")
    show(f"  finished_reason  {response['finished_reason']}" + ", truncated" * response["truncated"], "red")
    calls = [one_line(call["raw_arguments"]) for call in response["tool_calls"]]
    show(f"  arguments        {calls[-1] if calls else '(the server dropped the call)'}")
    show(f"  notes.txt        {_file(story['file'])}", None if story["file"] else "green")
    show(f"  the run          ended {story['outcome']}\n")
    if resumed := story.get("resumed"):
        show(f"The run is resumed with room for {resumed['max_tokens']} tokens.\n")
        show(f"  notes.txt        {_file(resumed['file'])}")
        show(f"  the run          ended {resumed['outcome']}")
    else:
        show("This time the limit did not cut the reply. Run the demo again.")


def _file(content: str | None) -> str:
    return "was not written" if content is None else f"holds {one_line(repr(content))}"
