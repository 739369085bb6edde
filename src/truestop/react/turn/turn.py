"""Carrying out what the policy decides, until there are calls to run, an answer to check, or a reason to stop."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from dataclasses import replace
from functools import partial

from truestop.bridge import call_off_loop
from truestop.core.errors import (
    ConfigurationError,
    ContextOverflowError,
    MalformedReplyError,
    ModelError,
    OutputLimitError,
    UnsupportedError,
)
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.arrival import Arrival
from truestop.models.model import Model
from truestop.prompts.request import Request, unforced
from truestop.react.config import ReActConfig
from truestop.react.events import RunEvent
from truestop.react.false_stops import FalseStop, detect_false_stop
from truestop.react.journal.entries import Delivered, Entry, Told, Use
from truestop.react.journal.journal import Journal
from truestop.react.turn import compaction, pieces
from truestop.react.turn.actions import Action, Ask, EndOfTurn, JudgeWording, Record, RunTools, Stop, Summarise
from truestop.react.turn.offer import Offer, by_name, names_on_offer
from truestop.react.turn.policy import Policy
from truestop.react.turn.reception import OthersRequest, Reception, expense_of
from truestop.react.turn.screen import Screen
from truestop.tools.tool import Tool


class Turn:
    """Gets whole replies from a model, for the executor or for the guard.

    Args:
        template: Every request, but for its messages.
        prepare: Has the last word on each request.
        others: Set where the request is another program's.

    Attributes:
        has_reader: Whether anybody reads the events. If not, those that only show a reply are left out.
    """

    def __init__(
        self,
        model: Model,
        template: Request,
        config: ReActConfig,
        journal: Journal,
        *,
        prepare: Callable[[Request], Awaitable[Request]] | None = None,
        others: OthersRequest | None = None,
    ) -> None:
        self.has_reader = True
        self._model = model
        self._template = template
        self._config = config
        self._journal = journal
        self._state = journal.state
        self._prepare = prepare
        self._others_tools = others.tools if others else {}
        self._tool_names = (*by_name(template.tools), *self._others_tools)
        self._own_cap = self._cap_of(template)
        self._ceiling = config.max_tokens_ceiling or 0
        if not self._ceiling and not self._own_cap:
            self._ceiling = model.max_output_tokens or 0
        self._policy = Policy(config, self._tool_names, template.output, self._ceiling, model.specs)
        self._reception = Reception(self._state, others)
        self._screen = Screen(self._state, self._reception.earlier_ids)

        # What is known of the latest request.
        self._request: Request | None = None
        self._offer: Offer | None = None
        self._error: ModelError | None = None
        self._has_reply = False

    @property
    def answer_so_far(self) -> str:
        return self._screen.answer

    @property
    def _is_on_screen(self) -> bool:
        """Whether replies are followed as they arrive: for a reader, or for `partial_output`."""
        return self.has_reader or self._template.output is not None

    async def take(self) -> AsyncGenerator[RunEvent | EndOfTurn, None]:
        """Take one turn. Yield its events, and last its result, as a model yields its deltas and its response."""
        action = self._policy.next_action(self._state)
        while True:
            if isinstance(action, Stop):
                action = self._policy.before_stopping(self._state, action)
            if isinstance(action, EndOfTurn):
                break
            if isinstance(action, JudgeWording):
                action = self._policy.after_wording(self._state, await self._judge_wording())
            elif isinstance(action, Record):
                for event in await self.record(*action.entries):
                    yield event
                action = self._policy.next_action(self._state)
            else:
                request = self._ask(action) if isinstance(action, Ask) else self._summarise(action)
                async with aclosing(request) as events:
                    async for event in events:
                        yield event
                action = self._action_after_request(action)
        if isinstance(action, RunTools):
            action = RunTools(await self._tools_on_offer())
        elif isinstance(action, Stop):
            action = replace(action, error=self._error)
        yield action

    async def record(self, *entries: Entry) -> list[RunEvent]:
        """Commit the entries, and return the events that tell a reader of them."""
        state = self._state
        known_skips = len(state.skipped_calls)
        known_recoveries = len(state.recoveries)
        self._journal.record(*entries)
        # Unless somebody could act on the reply sooner, it shares the commit of its first call.
        if self._journal.is_watched or not state.calls.runnable:
            await self._journal.commit()
        events: list[RunEvent] = []
        if self._is_on_screen:
            if any(isinstance(entry, Told) and entry.rejects for entry in entries):
                why = state.rejection or state.recoveries[-1]
                events.append(self._screen.without_answer(why.cause))
            if any(isinstance(entry, Delivered) for entry in entries) and not state.conversation.text:
                self._screen.begin_answer()
        return [*events, *state.skipped_calls[known_skips:], *state.recoveries[known_recoveries:]]

    def _action_after_request(self, made: Ask | Summarise) -> Action:
        if self._error and not self._has_reply:
            ask = made if isinstance(made, Ask) else Ask()
            return self._policy.after_error(self._state, ask, self._error)
        return self._policy.next_action(self._state)

    async def _ask(self, ask: Ask) -> AsyncGenerator[RunEvent, None]:
        """Make one request. Yield its deltas as the reader may see them, and then how its reply counts."""
        planned = self._next_request(ask)
        request = await self._prepared(planned)
        if ask.prefill and request.messages[-1:] != planned.messages[-1:]:
            self._error = UnsupportedError("A hook changed the cut reply, or added to it.")
            return
        offer = Offer(request, self._model.settings, self._others_tools)
        self._journal.record(*offer.changes(self._state, self._offer))
        self._offer = offer
        arrival = Arrival(self._model.specs[0])
        try:
            arriving = arrival.events(self._model.generate(request))
            if self._is_on_screen:
                arriving = self._screen.shown(arriving, ask, id_seed=len(request.messages))
            async with aclosing(arriving):
                async for delta in arriving:
                    if self.has_reader:
                        yield delta
        except ModelError as error:
            self._error = error
        except BaseException as error:
            self._journal.record(*expense_of(arrival.response, error))
            raise
        if self._state.calls.is_finishing:
            events = await self._receive_piece(arrival.response, ask, offer)
        else:
            events = await self._receive(arrival.response, ask, request, offer)
        for event in events:
            yield event

    async def _receive(self, response: ChatResponse, ask: Ask, request: Request, offer: Offer) -> list[RunEvent]:
        """Record the reply, and return the events that leave on the screen what the conversation keeps of it."""
        if not ask.prefill:
            entry = self._reception.entry_for(response, self._error, self._cap_of(request))
        else:
            if not response.is_prefilled or response.is_broken:
                self._error = self._error or MalformedReplyError("The reply did not go on from the very next token.")
            entry = None if self._error else self._reception.entry_for_prefill(response)
        if entry is None:
            events = await self.record(*expense_of(response, self._error))
            if response.content:
                events.insert(0, self._screen.without_reply(f"the reply ended in {type(self._error).__name__}"))
            return events
        self._has_reply = True
        if entry.use is Use.BROKEN:
            return [self._screen.without_reply(f"the reply ended {response.ending}"), *await self.record(entry)]
        entry = offer.noted_on(entry, self._template.tools)
        if entry.use is not Use.KEPT:
            return [self._screen.without_reply("the continuation could not be joined"), *await self.record(entry)]
        events = await self.record(entry, *offer.empty_twins(entry.response.tool_calls))
        if not self._is_on_screen:
            return events
        return [*self._screen.with_reply(entry), self._screen.received(entry.response), *events]

    async def _receive_piece(self, response: ChatResponse, ask: Ask, offer: Offer) -> list[RunEvent]:
        """Record what was to be the cut call's next piece, and return the events that show the call as it now is."""
        piece, verdict = self._reception.entries_for_piece(response, self._error, ask)
        if piece is None:
            return await self.record(*expense_of(response, self._error))
        self._has_reply = True
        events = await self.record(offer.noted_on(piece, self._template.tools), *verdict)
        if piece.use is Use.PIECE:
            return [*self._screen.with_piece(response), *events]
        if piece.use is Use.UNJOINED and ask.place:
            return [self._screen.without_reply("the call's next piece could not be joined"), *events]
        return events

    def _next_request(self, ask: Ask) -> Request:
        """Return the template with the conversation, and with what the run's recoveries have changed."""
        state = self._state
        settings = self._template.settings
        has_called = state.has_called and not self._may_stay_forced()
        if has_called:
            settings = unforced(settings)
        if state.is_wrapping_up:
            settings = settings | {"tool_choice": "none"}
        runs_cap = self._runs_cap()
        if runs_cap:
            settings = settings | {"max_tokens": runs_cap}
        output = self._template.output
        continues_text = bool(state.conversation.cut_text)
        messages = list(filter(None, state.conversation.context))
        if state.calls.first_cut and state.calls.is_finishing:
            messages = pieces.asking_for_the_rest(messages, state.calls.first_cut, ask.place)
        return replace(
            self._template,
            messages=tuple(messages),
            settings=settings,
            output=None if continues_text else output,
            cut_output=output if continues_text else None,
            raised_from=(self._own_cap or 0) if runs_cap else None,
            refusals=dict(state.refusals),
            will_recur=self._will_recur(),
            has_called=has_called,
            keeps_cut_calls=self._config.finish_truncated_tool_call,
            prefill=ask.prefill,
        )

    def _runs_cap(self) -> int | None:
        """Return the `max_tokens` that recoveries have led to, if that is above the user's own."""
        cap = min(self._state.max_tokens or 0, self._ceiling)
        return cap if cap > (self._own_cap or 0) else None

    def _will_recur(self) -> bool:
        return bool(self._template.tools) or any(each.role == "assistant" for each in self._state.conversation.messages)

    def _may_stay_forced(self) -> bool:
        """Return True if the model must call a tool and can still finish, since one of them ends the run."""
        settings = self._model.settings | self._template.settings
        return settings.get("tool_choice") == "required" and any(tool.ends_run for tool in self._template.tools)

    def _cap_of(self, request: Request) -> int | None:
        return (self._model.settings | request.settings).get("max_tokens")

    async def _prepared(self, request: Request) -> Request:
        """Begin a request: commit all so far, forget the last one's ending, and return it as the hooks want it."""
        await self._journal.commit()
        self._error = None
        self._has_reply = False
        if self._prepare:
            request = await self._prepare(request)
        self._request = request
        return request

    async def _tools_on_offer(self) -> dict[str, Tool]:
        """Return the tools of the request that the latest reply answered, even if another process made it."""
        reply = self._state.reply
        assert reply
        if self._request is None and any(call.name in reply.supplied for call in self._state.calls.open):
            # Only the hook has the tool that it put in, so it is shown that request again. Nothing is sent.
            await self._prepared(_before_the_latest_reply(self._next_request(Ask())))
        request = self._request or self._template
        offered = names_on_offer(reply, self._tool_names)
        return {tool.name: tool for tool in request.tools if tool.name in offered}

    async def _summarise(self, summarise: Summarise) -> AsyncGenerator[RunEvent, None]:
        """Ask for a summary of the oldest steps, and compact the conversation with it."""
        conversation = self._state.conversation
        messages = compaction.asking_for_a_summary(conversation, summarise.end)
        settings = self._template.settings | {"tool_choice": "none"}
        planned = replace(self._template, messages=messages, settings=settings, output=None, will_recur=True)
        request = await self._prepared(replace(planned, refusals=dict(self._state.refusals)))
        arrival = Arrival(self._model.specs[0])
        try:
            async for _ in arrival.events(self._model.generate(request)):
                pass
        except (ContextOverflowError, OutputLimitError):
            pass  # The steps are listed instead.
        except ModelError as error:
            self._error = error
        except BaseException as error:
            self._journal.record(*expense_of(arrival.response, error))
            raise
        self._journal.record(*expense_of(arrival.response, self._error))
        if self._error:
            return
        compacted = compaction.summarised(conversation, summarise, _text_if_whole(arrival.response))
        for event in await self.record(compacted):
            yield event

    async def _judge_wording(self) -> FalseStop | None:
        """Return the detector's verdict on the answer. A detector of the user's may block, so it gets a thread."""
        conversation = self._state.conversation
        detector = self._config.false_stop_detector
        user, after_tool_round = conversation.latest_request()
        judge = partial(detector, conversation.answer.strip(), after_tool_round=after_tool_round, user=user)
        verdict: object
        if detector is detect_false_stop:
            verdict = judge()
        else:
            verdict = await call_off_loop(judge)
        if isinstance(verdict, FalseStop):
            return verdict
        if verdict:
            raise ConfigurationError(
                f"false_stop_detector returned a {type(verdict).__name__}. Return a FalseStop or None."
            )
        return None


def _before_the_latest_reply(request: Request) -> Request:
    replies = [position for position, message in enumerate(request.messages) if message.role == "assistant"]
    return replace(request, messages=request.messages[: max(replies, default=None)])


def _text_if_whole(response: ChatResponse) -> str:
    is_a_refusal = response.finished_reason is FinishedReason.FILTERED
    if response.message.unfinished or response.is_broken or is_a_refusal:
        return ""
    return response.answer
