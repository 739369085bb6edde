"""`truestop probe`. It offers tools, and runs none."""

from argparse import Namespace
from dataclasses import asdict, dataclass

from truestop.cli import trials
from truestop.cli.terminal import Exit, note, show, show_json, table
from truestop.core.arguments import Unusable, read_arguments
from truestop.core.errors import AuthenticationError, ModelError, NetworkError, RateLimitError
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.chat import ChatModel
from truestop.prompts.prompt import Prompt

_ESSAY = "Write a long essay about the history of the bicycle."
_TEXT_CAP = 16
_MOST_CHARACTERS_A_TOKEN = 10
_LEGEND = {
    "reported": "the finish reason says that the limit was hit",
    "hidden": "the finish reason is a normal one, so only max_tokens lets truestop see every cut",
    "unseen": "the reply was cut and shows no sign of it, so a cut call would run. Use another route to this model",
    "not cut": "the reply did not reach the limit, so this row tells nothing",
    "error": "the endpoint answered with an error",
    "partial": "the cut call is delivered as unfinished JSON",
    "dropped": "the cut call is not delivered at all",
    "closed up": "the cut call is delivered as valid JSON, with something missing",
}


@dataclass(frozen=True, slots=True)
class _Case:
    name: str
    prompt: Prompt
    cap: int
    uncut: ChatResponse | None = None


@dataclass(frozen=True, slots=True)
class _Row:
    case: str
    mode: str
    raw_reason: str | None
    tokens: str
    cut: str
    call: str | None

    @property
    def misleads(self) -> bool:
        return self.cut in ("hidden", "unseen") or self.call == "closed up"


def run(options: Namespace) -> Exit:
    """Force cuts on an endpoint, and find out whether it is honest about them."""
    note("Asking for one call, uncut...")
    model, one_call = trials.calibrated(options.spec, options)
    cases = [_Case("text", _ESSAY, _TEXT_CAP), _Case("call", trials.ONE_CALL, trials.cap_that_cuts(one_call), one_call)]
    note("Asking for two calls, uncut...")
    two_calls = model.chat_sync(trials.TWO_CALLS, tools=trials.TOOLS)
    if len(two_calls.tool_calls) == 2:
        cases.append(_Case("second call", trials.TWO_CALLS, trials.cap_that_cuts(two_calls), two_calls))
    else:
        note("The model does not make two calls at once, so that case is left out.")
    trials_to_run = [(case, mode) for case in cases for mode in ("streamed", "whole")]
    rows = []
    for number, (case, mode) in enumerate(trials_to_run, start=1):
        note(f"[{number}/{len(trials_to_run)}] Cutting the {case.name} at {case.cap} tokens, {mode}...")
        rows.append(_try(model, case, mode))
    is_honest = not any(row.misleads for row in rows)
    is_conclusive = any(row.cut in ("reported", "hidden") and row.call for row in rows) and all(
        row.cut != "error" for row in rows
    )
    if options.json:
        honest = is_honest if is_conclusive or not is_honest else None
        is_unseen = any(row.cut == "unseen" for row in rows)
        safe = False if is_unseen else is_conclusive or None
        show_json({"spec": model.spec, "honest": honest, "safe": safe, "rows": [asdict(row) for row in rows]})
    else:
        _show(rows)
    return Exit.OK if is_honest and is_conclusive else Exit.FOUND


def _try(model: ChatModel, case: _Case, mode: str) -> _Row:
    tools = trials.TOOLS if case.uncut else None
    try:
        if mode == "whole":
            response = model.chat_sync(case.prompt, tools=tools, max_tokens=case.cap)
        else:
            with model.stream_sync(case.prompt, tools=tools, max_tokens=case.cap) as stream:
                list(stream)
            response = stream.response
    except (AuthenticationError, NetworkError, RateLimitError):
        raise
    except ModelError as error:  # Some servers fail on a cut call, which is a finding too.
        note(str(error))
        return _Row(case.name, mode, error.code, f"?/{case.cap}", "error", None)
    fate = _fate(response, case.uncut) if case.uncut else None
    if response.finished_reason is FinishedReason.LENGTH:
        cut = "reported"
    elif response.truncated:
        cut = "hidden"
    else:
        cut = "unseen" if _lacks_its_end(response, case, fate) else "not cut"
    tokens = f"{response.usage.output_tokens or '?'}/{case.cap}"
    return _Row(case.name, mode, response.raw_finish_reason, tokens, cut, None if cut == "not cut" else fate)


def _fate(response: ChatResponse, uncut: ChatResponse) -> str:
    if len(response.tool_calls) < len(uncut.tool_calls):
        return "dropped"
    text = response.tool_calls[-1].raw_arguments
    if not text.strip() or isinstance(arguments := read_arguments(text), Unusable):
        return "partial"
    return "whole" if arguments == uncut.tool_calls[-1].arguments else "closed up"


def _lacks_its_end(response: ChatResponse, case: _Case, fate: str | None) -> bool:
    """Whether a reply that passed as whole is only the start of what was asked for. Other wording does not count."""
    text = response.text.strip()
    if response.finished_reason in (FinishedReason.FILTERED, FinishedReason.FAILED):
        return False
    if case.uncut is None:
        return len(text) < _MOST_CHARACTERS_A_TOKEN * case.cap and not text.endswith((".", "!", "?"))
    if fate != "closed up":
        return fate == "dropped" and not text
    asked, given = case.uncut.tool_calls[-1].arguments or {}, response.tool_calls[-1].arguments or {}
    return all(str(asked.get(key, "")).startswith(str(value)) for key, value in given.items())


def _show(rows: list[_Row]) -> None:
    header = ["cut in", "mode", "raw reason", "tokens/cap", "the cut is", "the call is"]
    heading, *lines = table([header, *([value or "-" for value in asdict(row).values()] for row in rows)])
    show(heading)
    for row, line in zip(rows, lines, strict=True):
        show(line, "red" if row.misleads else None)
    show()
    for word, meaning in _LEGEND.items():
        if any(word in (row.cut, row.call) for row in rows):
            show(f"{word}: {meaning}", "dim")
    show("A probe cannot break the stream between a gateway and its upstream. Some report that as a normal end.", "dim")
