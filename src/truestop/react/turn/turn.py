"""Carrying out what the policy decides, until there are calls to run, an answer to check, or a reason to stop."""

import copy
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from itertools import count

from truestop.bridge import call_off_loop
from truestop.core.errors import (
    ConfigurationError,
    ContextOverflowError,
    MalformedCallError,
    ModelError,
    OutputError,
    OutputLimitError,
    StreamInterruptedError,
)
from truestop.core.events import Discarded, StreamEvent, TextDelta
from truestop.core.messages import Message
from truestop.core.parts import Part, ToolCall
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.arrival import Arrival
from truestop.models.model import Model
from truestop.prompts.request import Request, unforced
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.events import ResponseReceived, RunEvent
from truestop.react.false_stops import FalseStop, detect_false_stop
from truestop.react.journal.entries import Delivered, Entry, Responded, Told
from truestop.react.journal.journal import Journal
from truestop.react.turn import compaction, seams
from truestop.react.turn.actions import Action, Ask, JudgeWording, Record, Summarise, TurnEnd
from truestop.react.turn.offer import Offer, by_name, names_on_offer
from truestop.react.turn.policy import Cuts, Policy, TypedAnswer
from truestop.tools.tool import Tool


class Turn:
    """Gets whole replies from a model. Each call of `events()` is one turn.

    Args:
        template: Every request, but for its messages.
        prepare: Has the last word on each request.
        can_take_back: False where the text has been sent on, so that an answer cannot be asked for anew.

    Attributes:
        answer: Reads the answer as the template's output type.
        end: What the latest turn came to.
        error: What the latest request raised, if anything.
        request: The latest request, as it was sent.
    """

    end: TurnEnd

    def __init__(
        self,
        model: Model,
        template: Request,
        config: ReActConfig,
        journal: Journal,
        prepare: Callable[[Request], Awaitable[Request]] | None = None,
        *,
        can_take_back: bool = True,
    ) -> None:
        self._model, self._template, self._config, self._prepare = model, template, config, prepare
        self._journal, self._state = journal, journal.state
        self._max_tokens = (model.settings | template.settings).get("max_tokens")
        ceiling = config.max_tokens_ceiling or (None if self._max_tokens else model.max_output_tokens)
        self._tool_names = tuple(tool.name for tool in template.tools)
        self.answer = TypedAnswer(template.output)
        self._policy = Policy(config, self._tool_names, self.answer, Cuts(config, self._tool_names, ceiling or 0))
        self._can_take_back = can_take_back
        self._offer: Offer | None = None
        self._shown = 0  # The characters of the answer that are on the reader's screen.
        self._has_reply = False  # Whether the latest request gave a reply for the policy to judge, if a broken one.
        self.error: ModelError | None = None
        self.request = template

    async def events(self) -> AsyncGenerator[RunEvent, None]:
        state, policy = self._state, self._policy
        action = policy.next_action(state)
        while not isinstance(action, TurnEnd):
            next_action: Action | None = None
            if isinstance(action, JudgeWording):
                next_action = policy.after_wording(state, await self._judge_wording())
            elif isinstance(action, Record):
                for event in await self.record(*action.entries):
                    yield event
            else:
                async with aclosing(self._ask() if isinstance(action, Ask) else self._summarise(action)) as events:
                    async for event in events:
                        yield event
                if self.error and not self._has_reply:
                    if isinstance(self.error, ContextOverflowError):
                        self.error.advice = f"{policy.cuts.context_advice}."
                    next_action = policy.after_error(state, self.error)
            action = next_action or policy.next_action(state)
        self.end = action

    async def record(self, *entries: Entry) -> list[RunEvent]:
        """Commits the entries, and gives the events that tell a reader of them."""
        state = self._state
        skips, recoveries = len(state.skipped_calls), len(state.recoveries)
        self._journal.record(*entries)
        # Unless somebody could act on the reply sooner, it shares the commit of its first call.
        if self._journal.is_watched or not state.calls.runnable:
            await self._journal.commit()
        events: list[RunEvent] = []
        if any(isinstance(entry, Told) and entry.rejects for entry in entries):
            events.append(Discarded((state.rejection or state.recoveries[-1]).cause, self._shown))
        if events or (Delivered() in entries and not state.conversation.text):
            self._shown = 0
        return [*events, *state.skipped_calls[skips:], *state.recoveries[recoveries:]]

    async def tools_on_offer(self) -> dict[str, Tool]:
        """Those of the request that the latest reply answered, even if another process made that request."""
        reply = self._state.reply
        assert reply
        if self.request is self._template and any(call.name in reply.supplied for call in self._state.calls.open):
            # Only the hook has the tool that it put in, so it is shown that request again. Nothing is sent.
            request = self._next_request()
            turns = [at for at, message in enumerate(request.messages) if message.role == "assistant"]
            await self._prepared(replace(request, messages=request.messages[: max(turns, default=None)]))
        offered = names_on_offer(reply, self._tool_names)
        return {name: tool for name, tool in by_name(self.request.tools).items() if name in offered}

    async def _ask(self) -> AsyncGenerator[RunEvent, None]:
        request = await self._prepared(self._next_request())
        offer = Offer(request, self._model.settings)
        self._journal.record(*offer.changes(self._state, self._offer))
        self._offer = offer
        cut_text = self._state.conversation.cut_text
        new_seam = partial(seams.Seam, cut_text)
        arrival, seam = Arrival(self._model.specs[0]), new_seam() if cut_text else None
        shown: list[str] = []
        try:
            async with aclosing(arrival.events(self._model.generate(request))) as deltas:
                async for delta in deltas:
                    if isinstance(delta, TextDelta):
                        if seam and not (delta := TextDelta(seam.feed(delta.text))).text:
                            continue
                        shown.append(delta.text)
                    elif isinstance(delta, Discarded):
                        delta, shown, seam = Discarded(delta.cause, sum(map(len, shown))), [], seam and new_seam()
                    yield delta
        except ModelError as error:
            self.error = error
        except BaseException:
            self._journal.record(*_aside(arrival.response))
            raise
        entry = self._entry_for(arrival.response, offer)
        self._has_reply = entry is not None
        if entry is None:
            told = await self.record(*_aside(arrival.response))
        else:
            calls = entry.response.tool_calls if entry.use == "kept" else []
            told = await self.record(entry, *offer.empty_twins(calls))
        for event in (*self._conclusion(entry, arrival.response, "".join(shown)), *told):
            yield event

    def _next_request(self) -> Request:
        state, request = self._state, self._template
        settings = request.settings
        # A model that must call a tool can still finish, if one of them ends the run.
        can_finish = (self._model.settings | settings).get("tool_choice") == "required" and any(
            tool.ends_run for tool in request.tools
        )
        has_called = state.has_called and not can_finish
        if has_called:
            settings = unforced(settings)
        if state.max_tokens and (room := min(state.max_tokens, self._policy.cuts.ceiling)) > (self._max_tokens or 0):
            settings = settings | {"max_tokens": room}
        # A schema mode would make the model start its cut JSON over.
        output = None if state.conversation.cut_text else request.output
        messages = tuple(filter(None, state.conversation.context))
        return replace(request, messages=messages, settings=settings, output=output, has_called=has_called)

    async def _prepared(self, request: Request) -> Request:
        await self._journal.commit()
        self.error, self._has_reply = None, False
        self.request = await self._prepare(request) if self._prepare else request
        return self.request

    def _entry_for(self, response: ChatResponse, offer: Offer) -> Responded | None:
        """How the reply counts. None if the request failed in a way that asking again will not mend."""
        error, problem = self.error, ""
        if isinstance(error, OutputLimitError):
            limit = response.max_tokens or (self._model.settings | self.request.settings).get("max_tokens")
            response = replace(
                response, finished_reason=FinishedReason.LENGTH, raw_finish_reason=error.code, truncated=True
            )
            response = replace(response, limit="output", max_tokens=limit, truncation_evidence=(error.message,))
        elif isinstance(error, (MalformedCallError, OutputError)):
            problem = error.message[:1000]
        elif error and not (isinstance(error, StreamInterruptedError) or (error.retryable and response.content)):
            return None
        elif error:  # The model layer cannot retry what readers have seen, so a passing error in mid-stream is a break.
            return Responded(response, "broken")
        if problem or response.is_broken:
            return Responded(response, "broken", problem=problem)
        entry = Responded(replace(response, content=self._with_unique_ids(response.content)))
        entry = offer.noted_on(entry, self._template.tools)
        conversation = self._state.conversation
        if conversation.cut_text:
            return self._joined(entry, conversation.cut_text)
        if conversation.awaits_whole_answer and seams.opens_with_element(response.text) and not response.tool_calls:
            return replace(entry, use="unproven")  # It goes on from a text that is void.
        return entry

    def _joined(self, entry: Responded, cut_text: str) -> Responded:
        """Return the entry for a reply that was asked to continue the cut text."""
        response = entry.response
        if not response.text.strip():
            return replace(entry, repeated=len(response.text))
        repeated = seams.proven_repeat(cut_text, response.text)
        if repeated is not None:
            return replace(entry, repeated=repeated)
        answers_a_new_prompt = self._state.has_new_prompt and not seams.has_element(response.text)
        if answers_a_new_prompt or response.tool_calls or _is_refusal(response):
            return entry  # It stands by itself.
        return replace(entry, use="unproven" if self._can_take_back else "in_doubt")

    def _with_unique_ids(self, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        earlier, taken, unique = self._state.conversation.call_ids, set[str](), list(parts)
        for at, part in enumerate(parts):
            if isinstance(part, ToolCall):
                numbered = (f"{part.id}_{number}" for number in count(len(earlier) + len(taken)))
                call_id = part.id
                while call_id in earlier or call_id in taken:
                    call_id = next(numbered)
                taken.add(call_id)
                unique[at] = part if call_id == part.id else replace(part, id=call_id)
        return tuple(unique)

    def _conclusion(
        self, entry: Responded | None, response: ChatResponse, shown: str
    ) -> Iterator[StreamEvent | ResponseReceived]:
        """The events that leave on the reader's screen exactly what the conversation keeps of the reply."""
        if entry is None:
            if response.content:
                yield Discarded(f"the reply ended in {type(self.error).__name__}", len(shown))
        elif entry.use == "broken":
            yield Discarded(f"the reply ended {response.ending}", len(shown))
        elif entry.use != "kept":
            yield Discarded("the continuation could not be joined", len(shown))
        else:
            text = entry.response.text[entry.repeated :]
            if not text.startswith(shown):
                yield Discarded("the reply's text is not what its deltas said", len(shown))
                shown = ""
            if text != shown:
                yield TextDelta(text[len(shown) :])
            self._shown = 0 if response.tool_calls else self._shown + len(text)
            # A reader may change the arguments that it is shown, and the journal must not change with them.
            parts = tuple(
                copy.deepcopy(part) if isinstance(part, ToolCall) else part for part in entry.response.content
            )
            yield ResponseReceived(replace(entry.response, content=parts), self._state.step)

    async def _summarise(self, summarise: Summarise) -> AsyncGenerator[RunEvent, None]:
        conversation, template = self._state.conversation, self._template
        messages = (
            *filter(None, conversation.context[: summarise.end]),
            Message("user", notices.SUMMARISE, synthetic=True),
        )
        request = replace(
            template, messages=messages, settings=template.settings | {"tool_choice": "none"}, output=None
        )
        request, arrival = await self._prepared(request), Arrival(self._model.specs[0])
        try:
            async for _ in arrival.events(self._model.generate(request)):
                pass
        except (ContextOverflowError, OutputLimitError):
            pass  # The steps are listed instead.
        except ModelError as error:
            self.error = error
        finally:
            self._journal.record(*_aside(arrival.response))
        if not self.error:
            response = arrival.response
            is_whole = not (response.message.unfinished or response.is_broken or _is_refusal(response))
            compacted = compaction.summarised(conversation, summarise.end, response.text if is_whole else "")
            for event in await self.record(compacted):
                yield event

    async def _judge_wording(self) -> FalseStop | None:
        conversation, detector = self._state.conversation, self._config.false_stop_detector
        user, after_tool_round = conversation.latest_request()
        judge = partial(detector, conversation.answer.strip(), after_tool_round=after_tool_round, user=user)
        verdict: object = judge() if detector is detect_false_stop else await call_off_loop(judge)
        if isinstance(verdict, FalseStop):
            return verdict
        if verdict:
            raise ConfigurationError(
                f"false_stop_detector returned a {type(verdict).__name__}. Return a FalseStop or None."
            )
        return None


def _is_refusal(response: ChatResponse) -> bool:
    return response.finished_reason is FinishedReason.FILTERED


def _aside(response: ChatResponse) -> list[Responded]:
    """The entry for a reply that only counts as an expense, if any of it arrived."""
    has_arrived = response.content or response.usage.total_tokens or response.passed_over
    return [Responded(response, "aside")] if has_arrived else []
