"""`truestop chat`. The answer goes to standard output, and all else to standard error."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from typing import Any, get_args

from truestop.cli.summaries import ended_well, error_report, response_report, summary
from truestop.cli.terminal import Exit, colour_for, note, show, show_json
from truestop.core.errors import ConfigurationError, ModelError
from truestop.core.events import TextDelta, ThinkingDelta
from truestop.core.response import ChatResponse
from truestop.models.chat import ChatModel
from truestop.prompts.settings import Effort

SPEC_HELP = "prefix:model, such as ollama:qwen3"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("spec", help=SPEC_HELP)
    parser.add_argument("prompt", nargs="?", help="by default, standard input")
    add_settings(parser)


def run(options: Namespace) -> Exit:
    """Stream an answer, then tell why it ended."""
    model = ChatModel(options.spec, base_url=options.base_url, timeout=options.timeout, **settings_in(options))
    try:
        with model.stream_sync(_prompt(options.prompt)) as stream:
            _follow(stream, is_quiet=options.json)
    except ModelError as error:
        if error.response is None:
            raise
        _conclude(error.response, error, as_json=options.json)
        return Exit.PROVIDER
    _conclude(stream.response, None, as_json=options.json)
    if ended_well(stream.response):
        return Exit.OK
    return Exit.FOUND


def add_settings(parser: ArgumentParser) -> None:
    """Add the model's settings, which `batch` takes too."""
    parser.add_argument("--system", metavar="TEXT")
    parser.add_argument("--max-tokens", type=int, metavar="N")
    parser.add_argument("--temperature", type=float, metavar="T")
    parser.add_argument("--reasoning-effort", choices=get_args(Effort))


def settings_in(options: Namespace) -> dict[str, Any]:
    """Return the values of the options that `add_settings` added."""
    return {name: getattr(options, name) for name in ("system", "max_tokens", "temperature", "reasoning_effort")}


def _prompt(given: str | None) -> str:
    if given is not None and given != "-":
        return given
    if given is None and sys.stdin.isatty():
        raise ConfigurationError("Give a prompt as an argument, or on standard input.")
    return sys.stdin.buffer.read().decode("utf-8-sig", "replace")


def _follow(events: Iterable[object], *, is_quiet: bool) -> None:
    """Read the stream to its end. Unless `is_quiet`, print the thinking and the text as they come."""
    is_thinking = False
    for event in events:
        if is_quiet:
            continue
        if isinstance(event, ThinkingDelta):
            is_thinking = True
            note(event.text, end="")
        elif isinstance(event, TextDelta):
            if is_thinking:
                note("")  # The answer begins on a line of its own.
            is_thinking = False
            show(event.text, end="")


def _conclude(response: ChatResponse, error: ModelError | None, *, as_json: bool) -> None:
    """Tell why the response ended."""
    if as_json:
        report = response_report(response)
        if error:
            report["error"] = error_report(error)
        show_json(report)
        return
    has_printed = bool(response.text or response.thinking)
    if has_printed and not response.text.endswith("\n"):
        show()
    note(summary(response), colour_for(ended_well(response)))
    for evidence in response.truncation_evidence:
        note(f"truncated: {evidence}", "red")
    if error:
        note(f"truestop: {error}", "red")
