"""What to send after a refusal. What truestop chose itself is taken back, and so is what would block a run."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace

from truestop.core.errors import ContextOverflowError, ModelError, RateLimitError
from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.refusals import Refusals, name_for
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings
from truestop.protocols import blame
from truestop.protocols.additions import refused_by
from truestop.protocols.binding import rejected_parts
from truestop.protocols.declarations import schema_key
from truestop.protocols.files import keys_of_tools_files
from truestop.protocols.protocol import WireRequest
from truestop.providers.endpoint import OUR_ORDER, Endpoint

_LEAST_USEFUL_CAP = 1024  # With less room than this, it is the context that is full.
_LEAST_SUSPECT_CAP = 4096  # Where an error gives no numbers, a lower cap is not taken for its cause.
_USUAL_CAPS = (8192, 4096)
_MOST_FILES_TRIED_SINGLY = 4
_SPEAKS_OF_OUTPUT = re.compile(r"response_?(json_?)?(format|schema)|output_(config|format)|text\.format", re.IGNORECASE)
_MISTRALS_RULES = re.compile(r"Unexpected role '\w+' after role|Tool call id was .{1,200} length of 9")

_log = logging.getLogger("truestop")


@dataclass(frozen=True, slots=True)
class Form:
    """What one form of a request does without.

    Attributes:
        for_the_run: What may have been refused only in this conversation.
        for_good: What the server would refuse in any.
        has_filled_the_context: The cap is all the room that the context has left.
    """

    for_the_run: Refusals
    for_good: Refusals
    has_filled_the_context: bool = False

    @property
    def refused(self) -> Refusals:
        return self.for_the_run | self.for_good

    def without(self, refused: Refusals, *, is_for_good: bool = False) -> "Form":
        if is_for_good:
            return replace(self, for_good=self.for_good | refused)
        return replace(self, for_the_run=self.for_the_run | refused)


class TakingBack:
    """Finds the next form of one request after each refusal. Each does without more, so they come to an end."""

    def __init__(self, request: Request, endpoint: Endpoint) -> None:
        self.first_form = Form(request.refusals.get(endpoint.spec, Refusals()), endpoint.refused)
        self.form = self.first_form
        self._request = request
        self._endpoint = endpoint
        self._users_cap = request.settings.get("max_tokens") if request.raised_from is None else request.raised_from
        self._file_choices: Iterator[Refusals] | None = None

    def in_this_form(self) -> tuple[Request, Endpoint]:
        """Return the request with a raised cap lowered as far as need be, and the endpoint that knows the rest."""
        request = self._request
        refused = self.form.refused
        raised = request.settings.get("max_tokens")
        if raised and refused.max_tokens is not None:
            cap = max(min(raised, refused.max_tokens), self._users_cap or 0)
            request = replace(request, settings=request.settings | {"max_tokens": cap or None})
        return request, self._endpoint.having_refused(refused)

    def after(self, error: ModelError, wire: WireRequest, cap: int | None) -> bool:
        """Move on to the next form, or return False if the error stands. `cap` is the one that was sent."""
        if error.response and error.response.content:
            return False
        form = (
            self._without_additions(error, wire)
            or self._with_lower_cap(error, cap)
            or self._without_rejected_parts(error)
            or self._in_mistrals_order(error)
            or self._with_plainer_schemas(error)
            or self._without_files(error)
        )
        if form is None or form == self.form:
            return False
        _log.info("%s refused the request, so it is sent in another form: %r", self._endpoint.spec, error.message[:300])
        self.form = form
        return True

    def _without_additions(self, error: ModelError, wire: WireRequest) -> Form | None:
        addition = refused_by(error, wire)
        if addition is None:
            return None
        return self.form.without(Refusals((addition.name,)), is_for_good=addition.is_a_fact_of_the_server)

    def _without_rejected_parts(self, error: ModelError) -> Form | None:
        names = rejected_parts(self._request, error)
        if not names:
            return None
        return self.form.without(Refusals(names))

    def _in_mistrals_order(self, error: ModelError) -> Form | None:
        if not _MISTRALS_RULES.search(error.message):
            return None
        return self.form.without(Refusals((OUR_ORDER,)), is_for_good=True)

    # The output cap.

    def _with_lower_cap(self, error: ModelError, cap: int | None) -> Form | None:
        """Return the form with a cap that fits, if the cap is ours. If it is the user's, have the error say so."""
        room = blame.cap_that_fits(error, cap) if cap else None
        if cap is None or room is None:
            return None
        # These limits count the prompt too, so there is less room at each step.
        counts_the_prompt = isinstance(error, (ContextOverflowError, RateLimitError)) or error.status == 413
        is_no_cause = room < _LEAST_USEFUL_CAP if room else cap < _LEAST_SUSPECT_CAP
        if counts_the_prompt and is_no_cause:
            return None
        if self._users_cap and cap <= self._users_cap:
            _blame_the_users_cap(error, cap, room)
            return None
        if room and not counts_the_prompt:
            return self.form.without(Refusals(max_tokens=room), is_for_good=True)
        if not room:
            return self._with_unknown_room(cap, error, counts_the_prompt=counts_the_prompt)
        form = replace(self.form, has_filled_the_context=isinstance(error, ContextOverflowError))
        return form.without(Refusals(max_tokens=room - room // 8))

    def _with_unknown_room(self, cap: int, error: ModelError, *, counts_the_prompt: bool) -> Form | None:
        """Return the form with the cap that was not raised, or else with the next lower one that servers often have."""
        lower = self._users_cap or self._endpoint.cap(Settings()) or 0
        if lower >= cap:
            if error.retryable:
                return None  # A wait may well help.
            needs_a_cap = counts_the_prompt or self._endpoint.vendor.protocol == "anthropic"
            last_resort = _LEAST_USEFUL_CAP if needs_a_cap else 0
            lower = next((usual for usual in _USUAL_CAPS if usual < cap), last_resort)
        return self.form.without(Refusals(max_tokens=lower))

    # Schemas and files.

    def _with_plainer_schemas(self, error: ModelError) -> Form | None:
        """Return the form without the schema that the error names, or else without any as it is."""
        if not blame.blames_a_schema(error):
            return None
        request = self._request
        tools = {tool.name: tool.parameters for tool in request.tools}
        output = [request.output.schema] if request.output else []
        name = blame.blamed_tool(error, list(tools))
        if name:
            schemas = [tools[name]]
            error.advice = f"Simplify the parameters of the tool {name}, or leave it out."
        elif output and _SPEAKS_OF_OUTPUT.search(error.message):
            schemas = output
        else:
            schemas = [*tools.values(), *output]
        return self.form.without(Refusals(tuple(name_for("schema", schema_key(schema)) for schema in schemas)))

    def _without_files(self, error: ModelError) -> Form | None:
        """Return the form with a note in place of some files that tools gave. No error says which one it means."""
        if not blame.blames_a_file(error):
            return None
        known = self.first_form.for_the_run.names
        if self._file_choices is None:
            are_too_many = isinstance(error, ContextOverflowError)
            self._file_choices = _files_to_leave_out(self._request.messages, known, are_too_many=are_too_many)
        files = next(self._file_choices, None)
        if files is None:
            return None
        so_far = self.form.for_the_run
        but_for_the_last_try = tuple(name for name in so_far.names if name in known or not name.startswith("file"))
        return replace(self.form, for_the_run=replace(so_far, names=but_for_the_last_try) | files)


def _blame_the_users_cap(error: ModelError, cap: int, room: int) -> None:
    if error.retryable:
        return
    lower = f"Lower it to {room:,} or less" if room else "Lower it"
    error.advice = f"max_tokens={cap:,} is more than this request has room for. {lower}, or leave it out."
    error.blames_the_cap = True


def _files_to_leave_out(
    messages: tuple[Message, ...], left_out: tuple[str, ...], *, are_too_many: bool
) -> Iterator[Refusals]:
    """Yield the sets of tools' files to try without, the likeliest first. The model has seen all but the newest."""
    seen: list[str] = []
    newest: list[str] = []
    for message in messages:
        if message.role == "assistant":
            seen += newest
            newest = []
        names = [name_for("file", key) for key in keys_of_tools_files(message)]
        newest += [name for name in names if name not in left_out]
    choices = [newest, seen, seen + newest]
    if are_too_many:
        choices.insert(0, seen)
    elif len(newest) <= _MOST_FILES_TRIED_SINGLY:
        choices[:0] = [[name] for name in newest]
    yield from dict.fromkeys(Refusals(tuple(names)) for names in choices if names)
