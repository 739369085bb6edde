"""Carrying out what the policy decides, until there are calls to run, an answer to check, or a reason to stop."""

import copy
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import aclosing
from dataclasses import replace
from functools import partial

from truestop.bridge import call_off_loop
from truestop.core.errors import ConfigurationError, ContextOverflowError, ModelError, OutputLimitError
from truestop.core.events import Discarded, TextDelta
from truestop.core.messages import Message
from truestop.core.parts import ToolCall
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.arrival import Arrival
from truestop.models.model import Model
from truestop.prompts.request import Request, unforced
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.events import ResponseReceived, RunEvent
from truestop.react.false_stops import FalseStop, detect_false_stop
from truestop.react.journal.entries import Delivered, Entry, Responded, Told, Use
from truestop.react.journal.journal import Journal
from truestop.react.turn import compaction
from truestop.react.turn.actions import Action, Ask, EndOfTurn, JudgeWording, Record, RunTools, Stop, Summarise
from truestop.react.turn.offer import Offer, by_name, names_on_offer
from truestop.react.turn.policy import Policy
from truestop.react.turn.reception import OthersRequest, Reception, expense_of
from truestop.react.turn.seams import Seam
from truestop.tools.tool import Tool


class Turn:
    """Gets whole replies from a model, for the executor or for the guard.

    Args:
        template: Every request, but for its messages.
        prepare: Has the last word on each request.
        others: Set where the request is another program's.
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
        self._policy = Policy(config, self._tool_names, template.output, self._ceiling)
        self._reception = Reception(self._state, others)
        self._answer_on_screen = 0  # How many characters of the answer the reader has.

        # What is known of the latest request.
        self._request: Request | None = None
        self._offer: Offer | None = None
        self._error: ModelError | None = None
        self._has_reply = False

    async def take(self) -> AsyncGenerator[RunEvent | EndOfTurn, None]:
        """Take one turn. Yield its events, and last its result, as a model yields its deltas and its response."""
        action = self._policy.next_action(self._state)
        while not isinstance(action, EndOfTurn):
            if isinstance(action, JudgeWording):
                action = self._policy.after_wording(self._state, await self._judge_wording())
            elif isinstance(action, Record):
                for event in await self.record(*action.entries):
                    yield event
                action = self._policy.next_action(self._state)
            else:
                request = self._ask() if isinstance(action, Ask) else self._summarise(action)
                async with aclosing(request) as events:
                    async for event in events:
                        yield event
                action = self._action_after_request()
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
        if any(isinstance(entry, Told) and entry.rejects for entry in entries):
            why = state.rejection or state.recoveries[-1]
            events.append(Discarded(why.cause, self._answer_on_screen))
            self._answer_on_screen = 0
        if Delivered() in entries and not state.conversation.text:
            self._answer_on_screen = 0
        return [*events, *state.skipped_calls[known_skips:], *state.recoveries[known_recoveries:]]

    def _action_after_request(self) -> Action:
        if self._error and not self._has_reply:
            return self._policy.after_error(self._state, self._error)
        return self._policy.next_action(self._state)

    async def _ask(self) -> AsyncGenerator[RunEvent, None]:
        """Make one request. Yield its deltas as the reader may see them, and then how its reply counts."""
        request = await self._prepared(self._next_request())
        offer = Offer(request, self._model.settings, self._others_tools)
        self._journal.record(*offer.changes(self._state, self._offer))
        self._offer = offer
        arrival = Arrival(self._model.specs[0])
        seam = self._new_seam()
        shown: list[str] = []
        try:
            async with aclosing(arrival.events(self._model.generate(request))) as deltas:
                async for delta in deltas:
                    if isinstance(delta, TextDelta):
                        if seam:
                            delta = TextDelta(seam.feed(delta.text))
                            if not delta.text:
                                continue
                        shown.append(delta.text)
                    elif isinstance(delta, Discarded):  # A fallback starts the reply over.
                        delta = Discarded(delta.cause, sum(map(len, shown)))
                        shown.clear()
                        seam = self._new_seam()
                    yield delta
        except ModelError as error:
            self._error = error
        except BaseException:
            self._journal.record(*expense_of(arrival.response))
            raise
        for event in await self._receive(arrival.response, "".join(shown), request, offer):
            yield event

    async def _receive(self, response: ChatResponse, shown: str, request: Request, offer: Offer) -> list[RunEvent]:
        """Record the reply, and return the events that leave on the screen what the conversation keeps of it."""
        entry = self._reception.entry_for(response, self._error, self._cap_of(request))
        if entry is None:
            events = await self.record(*expense_of(response))
            if response.content:
                events.insert(0, Discarded(f"the reply ended in {type(self._error).__name__}", len(shown)))
            return events
        self._has_reply = True
        if entry.use is Use.BROKEN:
            return [Discarded(f"the reply ended {response.ending}", len(shown)), *await self.record(entry)]
        entry = offer.noted_on(entry, self._template.tools)
        if entry.use is not Use.KEPT:
            return [Discarded("the continuation could not be joined", len(shown)), *await self.record(entry)]
        events = await self.record(entry, *offer.empty_twins(entry.response.tool_calls))
        return [*self._completed_on_screen(entry, shown), *events]

    def _completed_on_screen(self, entry: Responded, shown: str) -> Iterator[RunEvent]:
        """Yield what the reader lacks of a reply that was kept, and then the reply itself."""
        response = entry.response
        text = response.text[entry.repeated :]
        if not text.startswith(shown):
            yield Discarded("the reply's text is not what its deltas said", len(shown))
            shown = ""
        if text != shown:
            yield TextDelta(text[len(shown) :])
        self._answer_on_screen += len(text)
        if response.tool_calls:
            self._answer_on_screen = 0
        # A reader may change the arguments that it is shown, and the journal must not change with them.
        parts = [copy.deepcopy(part) if isinstance(part, ToolCall) else part for part in response.content]
        yield ResponseReceived(replace(response, content=tuple(parts)), self._state.step)

    def _new_seam(self) -> Seam | None:
        cut_text = self._state.conversation.cut_text
        if not cut_text:
            return None
        return Seam(cut_text)

    def _next_request(self) -> Request:
        """Return the template with the conversation, and with what the run's recoveries have changed."""
        state = self._state
        settings = self._template.settings
        has_called = state.has_called and not self._may_stay_forced()
        if has_called:
            settings = unforced(settings)
        raised_cap = min(state.max_tokens or 0, self._ceiling)
        if raised_cap > (self._own_cap or 0):
            settings = settings | {"max_tokens": raised_cap}
        output = self._template.output
        if state.conversation.cut_text:
            output = None  # A schema mode would make the model start its cut JSON over.
        messages = tuple(filter(None, state.conversation.context))
        return replace(self._template, messages=messages, settings=settings, output=output, has_called=has_called)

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
            await self._prepared(_before_the_latest_reply(self._next_request()))
        request = self._request or self._template
        offered = names_on_offer(reply, self._tool_names)
        return {tool.name: tool for tool in request.tools if tool.name in offered}

    async def _summarise(self, summarise: Summarise) -> AsyncGenerator[RunEvent, None]:
        """Ask for a summary of the oldest steps, and compact the conversation with it."""
        conversation = self._state.conversation
        steps = filter(None, conversation.context[: summarise.end])
        messages = (*steps, Message("user", notices.SUMMARISE, synthetic=True))
        settings = self._template.settings | {"tool_choice": "none"}
        request = await self._prepared(replace(self._template, messages=messages, settings=settings, output=None))
        arrival = Arrival(self._model.specs[0])
        try:
            async for _ in arrival.events(self._model.generate(request)):
                pass
        except (ContextOverflowError, OutputLimitError):
            pass  # The steps are listed instead.
        except ModelError as error:
            self._error = error
            return
        finally:
            self._journal.record(*expense_of(arrival.response))
        compacted = compaction.summarised(conversation, summarise.end, _text_if_whole(arrival.response))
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
    return response.text
