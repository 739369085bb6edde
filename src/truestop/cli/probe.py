"""`truestop probe`. It offers tools, and runs none.

It first asks for a call with room to spare. That reply's length says which token limit will fall inside the arguments,
and its content says what a cut one lacks. `truestop demo` aims its limit in the same way.
"""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict, astuple, dataclass
from itertools import product

from truestop.cli.chat import SPEC_HELP
from truestop.cli.terminal import Exit, note, show, show_json, table
from truestop.core.arguments import Unusable, read_arguments
from truestop.core.errors import AuthenticationError, InvalidRequestError, ModelError, NetworkError, RateLimitError
from truestop.core.messages import Message
from truestop.core.parts import ToolCall, ToolResult
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.chat import ChatModel
from truestop.prompts.prompt import Prompt
from truestop.tools.tool import ToolLike

ONE_CALL = (
    'Call write_file with path "notes.txt" and content "The quick brown fox jumps over the lazy dog, then runs across '
    'the wide green field, swims the cold river and sleeps under an old oak tree."'
)
# Small models make two calls at once only after they have seen it done.
TWO_CALLS: Prompt = [
    'Call read_file with path "x.txt" and call write_file with path "y.txt" and content "Hello there."',
    Message(
        "assistant",
        [
            ToolCall("c1", "read_file", {"path": "x.txt"}),
            ToolCall("c2", "write_file", {"path": "y.txt", "content": "Hello there."}),
        ],
    ),
    ToolResult("c1", "ok"),
    ToolResult("c2", "ok"),
    Message("assistant", "Done."),
    'Call read_file with path "a.txt" and call write_file with path "notes.txt" and content "The quick brown fox jumps '
    'over the lazy dog, then runs across the wide green field."',
]
_ESSAY = "Write a long essay about the history of the bicycle."

_ROOMY_CAP = 4096
_ESSAY_CAP = 16
# With no usage to go by, this suits a model that does not think.
_GUESSED_CAP = 32
# Counted back from the end of the uncut reply, this lands inside the sentence however long the model has thought.
_TOKENS_FROM_THE_END = 18
_MOST_CHARACTERS_A_TOKEN = 10

_MODES = ("streamed", "whole")
_HEADINGS = ("cut in", "mode", "raw reason", "tokens/cap", "the cut is", "the call is")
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


def read_file(path: str) -> str:
    """Read a file."""
    return "The meeting is at noon."


def write_file(path: str, content: str) -> str:
    """Write a file."""
    return "ok"


_TOOLS: list[ToolLike] = [read_file, write_file]


@dataclass(frozen=True, slots=True)
class _Case:
    """A request, and the cap that should cut it. If it asks for calls, `uncut` is its reply without that cap."""

    name: str
    prompt: Prompt
    cap: int
    uncut: ChatResponse | None = None


@dataclass(frozen=True, slots=True)
class _Row:
    """What the endpoint did in one case and mode. `_LEGEND` explains the words in `cut` and `call`."""

    case: str
    mode: str
    raw_reason: str | None
    tokens: str
    cut: str
    call: str | None

    @property
    def misleads(self) -> bool:
        return self.cut in ("hidden", "unseen") or self.call == "closed up"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("spec", help=SPEC_HELP)


def run(options: Namespace) -> Exit:
    """Force cuts on an endpoint, and find out whether it is honest about them."""
    note("Asking for one call, uncut...")
    model, one_call = calibrated(options.spec, options)
    trials = list(product(_cases_for(model, one_call), _MODES))
    rows = []
    for number, (case, mode) in enumerate(trials, start=1):
        note(f"[{number}/{len(trials)}] Cutting the {case.name} at {case.cap} tokens, {mode}...")
        rows.append(_try(model, case, mode))

    is_honest = _is_honest(rows)
    if options.json:
        reports = [asdict(row) for row in rows]
        show_json({"spec": model.spec, "honest": is_honest, "safe": _is_safe(rows), "rows": reports})
    else:
        _show(rows)
    if is_honest:
        return Exit.OK
    return Exit.FOUND


def calibrated(spec: str, options: Namespace) -> tuple[ChatModel, ChatResponse]:
    """Return the model, made as repeatable as it allows, and its uncut reply to `ONE_CALL`."""
    model = ChatModel(spec, base_url=options.base_url, timeout=options.timeout, max_tokens=_ROOMY_CAP, temperature=0)
    try:
        uncut = model.chat_sync(ONE_CALL, tools=_TOOLS)
    except InvalidRequestError:  # Many reasoning models take no temperature.
        model.settings["temperature"] = None
        uncut = model.chat_sync(ONE_CALL, tools=_TOOLS)
    if uncut.truncated or not uncut.tool_calls:
        problem = f"Asked to call a tool, the model ended {uncut.ending} without a whole call."
        error = ModelError(problem, "Try another model.")
        error.spec = model.spec
        raise error
    return model, uncut


def cap_that_cuts(uncut: ChatResponse) -> int:
    """Return a token limit that falls inside the arguments of this reply's last call."""
    tokens = uncut.usage.output_tokens
    if tokens > 2 * _TOKENS_FROM_THE_END:
        return tokens - _TOKENS_FROM_THE_END
    return _GUESSED_CAP


def _cases_for(model: ChatModel, one_call: ChatResponse) -> list[_Case]:
    """Return the cases that this model can be put to, which takes one more request to find out."""
    cases = [_Case("text", _ESSAY, _ESSAY_CAP), _Case("call", ONE_CALL, cap_that_cuts(one_call), one_call)]
    note("Asking for two calls, uncut...")
    two_calls = model.chat_sync(TWO_CALLS, tools=_TOOLS)
    if len(two_calls.tool_calls) == 2:
        cases.append(_Case("second call", TWO_CALLS, cap_that_cuts(two_calls), two_calls))
    else:
        note("The model does not make two calls at once, so that case is left out.")
    return cases


def _try(model: ChatModel, case: _Case, mode: str) -> _Row:
    """Send the case with its cap, and return what became of the reply."""
    try:
        response = _ask(model, case, mode)
    except (AuthenticationError, NetworkError, RateLimitError):
        raise
    except ModelError as error:  # Some servers fail on a cut call, which is a finding too.
        note(str(error))
        return _Row(case.name, mode, error.code, f"?/{case.cap}", "error", None)
    cut = _kind_of_cut(response, case)
    fate = None
    if case.uncut and cut != "not cut":
        fate = _fate_of_call(response, case.uncut)
    tokens = response.usage.output_tokens or "?"
    return _Row(case.name, mode, response.raw_finish_reason, f"{tokens}/{case.cap}", cut, fate)


def _ask(model: ChatModel, case: _Case, mode: str) -> ChatResponse:
    tools = _TOOLS if case.uncut else None
    if mode == "whole":
        return model.chat_sync(case.prompt, tools=tools, max_tokens=case.cap)
    with model.stream_sync(case.prompt, tools=tools, max_tokens=case.cap) as stream:
        list(stream)
    return stream.response


def _kind_of_cut(response: ChatResponse, case: _Case) -> str:
    if response.finished_reason is FinishedReason.LENGTH:
        return "reported"
    if response.truncated:
        return "hidden"
    if _lacks_its_end(response, case):
        return "unseen"
    return "not cut"


def _fate_of_call(response: ChatResponse, uncut: ChatResponse) -> str:
    """Return what became of the last call, at which the cap was aimed."""
    if len(response.tool_calls) < len(uncut.tool_calls):
        return "dropped"
    text = response.tool_calls[-1].raw_arguments
    arguments = read_arguments(text)
    if not text.strip() or isinstance(arguments, Unusable):
        return "partial"
    if arguments == uncut.tool_calls[-1].arguments:
        return "whole"
    return "closed up"


def _lacks_its_end(response: ChatResponse, case: _Case) -> bool:
    """Return True if a reply that passed as whole is only the start of what was asked for, and not just reworded."""
    if response.finished_reason in (FinishedReason.FILTERED, FinishedReason.FAILED):
        return False
    text = response.text.strip()
    if case.uncut is None:
        fits_the_cap = len(text) < _MOST_CHARACTERS_A_TOKEN * case.cap
        return fits_the_cap and not text.endswith((".", "!", "?"))
    fate = _fate_of_call(response, case.uncut)
    if fate == "dropped":
        return not text
    if fate == "closed up":
        return _is_start_of(response.tool_calls[-1], case.uncut.tool_calls[-1])
    return False


def _is_start_of(call: ToolCall, whole_call: ToolCall) -> bool:
    """Return True if each argument of the call is the start of the same argument of the whole one."""
    given = call.arguments or {}
    whole = whole_call.arguments or {}
    return all(str(whole.get(name, "")).startswith(str(value)) for name, value in given.items())


def _is_honest(rows: list[_Row]) -> bool | None:
    """Return whether the endpoint says so when it cuts, or None if the rows cannot tell."""
    if any(row.misleads for row in rows):
        return False
    if _are_conclusive(rows):
        return True
    return None


def _is_safe(rows: list[_Row]) -> bool | None:
    """Return whether truestop sees each of the endpoint's cuts, or None if the rows cannot tell."""
    if any(row.cut == "unseen" for row in rows):
        return False
    if _are_conclusive(rows):
        return True
    return None


def _are_conclusive(rows: list[_Row]) -> bool:
    has_cut_a_call = any(row.call and row.cut in ("reported", "hidden") for row in rows)
    has_error = any(row.cut == "error" for row in rows)
    return has_cut_a_call and not has_error


def _show(rows: list[_Row]) -> None:
    cells = [_cells_of(row) for row in rows]
    heading, *lines = table([_HEADINGS, *cells])
    show(heading)
    for row, line in zip(rows, lines, strict=True):
        show(line, "red" if row.misleads else None)
    show()
    for word, meaning in _LEGEND.items():
        if any(word in (row.cut, row.call) for row in rows):
            show(f"{word}: {meaning}", "dim")
    show("A probe cannot break the stream between a gateway and its upstream. Some report that as a normal end.", "dim")


def _cells_of(row: _Row) -> list[str]:
    return [value or "-" for value in astuple(row)]
