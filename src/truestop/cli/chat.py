"""`truestop chat`. The answer goes to standard output, and all else to standard error."""

import sys
from argparse import Namespace

from truestop.cli.reports import ended_well, error_report, response_report, summary
from truestop.cli.terminal import Exit, note, show, show_json
from truestop.core.errors import ConfigurationError, ModelError
from truestop.core.events import TextDelta, ThinkingDelta
from truestop.core.response import ChatResponse
from truestop.models.chat import ChatModel


def run(options: Namespace) -> Exit:
    """Stream an answer, then tell why it ended."""
    settings = {name: getattr(options, name) for name in ("system", "max_tokens", "temperature", "reasoning_effort")}
    model = ChatModel(options.spec, base_url=options.base_url, timeout=options.timeout, **settings)
    try:
        with model.stream_sync(_prompt(options.prompt)) as stream:
            is_thinking = False
            for event in stream:
                if isinstance(event, (TextDelta, ThinkingDelta)) and not options.json:
                    if is_thinking and isinstance(event, TextDelta):
                        note("")
                    is_thinking = isinstance(event, ThinkingDelta)
                    (note if is_thinking else show)(event.text, end="")
    except ModelError as error:
        if error.response is None:
            raise
        _conclude(error.response, error, as_json=options.json)
        return Exit.PROVIDER
    _conclude(stream.response, None, as_json=options.json)
    return Exit.OK if ended_well(stream.response) else Exit.FOUND


def _prompt(given: str | None) -> str:
    if given is None and sys.stdin.isatty():
        raise ConfigurationError("Give a prompt as an argument, or on standard input.")
    return sys.stdin.buffer.read().decode("utf-8-sig", "replace") if given in (None, "-") else str(given)


def _conclude(response: ChatResponse, error: ModelError | None, *, as_json: bool) -> None:
    if as_json:
        show_json(response_report(response) | ({"error": error_report(error)} if error else {}))
        return
    if (response.text or response.thinking) and not response.text.endswith("\n"):
        show()
    note(summary(response), "green" if ended_well(response) else "red")
    for evidence in response.metadata.get("truncation_evidence", []):
        note(f"truncated: {evidence}", "red")
    if error:
        note(f"truestop: {error}", "red")
