"""Making the request that has a server go on from the very next token of its own cut reply.

Where the model's template decides whether that can be, the server is asked to render it. A call's spelling is learned
in the same way, so no template is known here.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from os.path import commonprefix
from typing import Literal

from truestop.core.cut_arguments import last_string, without_doubtful_end
from truestop.core.errors import UnsupportedError
from truestop.core.json_objects import inside
from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.parts import Json, Part, Signature, Text, Thinking, ToolCall, ToolResult
from truestop.core.response import ChatResponse
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings, forces_a_call, merged_json
from truestop.protocols.fitting import thinks
from truestop.protocols.history import history_for
from truestop.protocols.prefilled import Prefilled
from truestop.protocols.protocol import WireRequest
from truestop.providers.endpoint import Endpoint
from truestop.providers.prefills import PREFILLS, Prefill
from truestop.providers.profiles import Profile

# It stands in a rendered prompt for what is not known yet. No template escapes it, and no model writes it.
_MARK = "truestop7f3a9c1e5b"
_LONGEST_RESPACING = 40
_MARK_AS_JSON = re.compile(rf'\{{\s*"{_MARK}"\s*:\s*"{_MARK}"\s*\}}')


def rules_at(endpoint: Endpoint, server: str) -> Prefill | None:
    """Return the endpoint's rules for a prefill, or None. `server` is the name that its replies give it."""
    vendor = endpoint.vendor
    if vendor.prefill is None:
        is_llama_cpp = server == "llama.cpp" and vendor.protocol == "openai-chat"
        return PREFILLS["llama.cpp"] if is_llama_cpp else None
    rules = PREFILLS[vendor.prefill]
    if rules.needs_profile and not endpoint.profile.takes_prefill:
        return None
    if rules.needs_own_host and not (endpoint.cloud or vendor.owns(endpoint.host)):
        return None
    return rules


def may_prefill(rules: Prefill, cut: ChatResponse, settings: Settings, profile: Profile, *, has_tools: bool) -> bool:
    """Return True unless the rules keep the server from going on from this cut reply to such a request."""
    if cut.is_kept_by_server or (has_tools and not rules.takes_tools):
        return False
    if not rules.takes_thinking and (cut.thinking or thinks(settings, profile)):
        return False
    if cut.tool_calls:
        return rules.takes_calls
    return not forces_a_call(settings)


@dataclass(frozen=True, slots=True)
class Prefiller:
    """Opens a request's last message for one endpoint.

    Attributes:
        encode: Gives a request as the endpoint takes it.
        post: Sends one that the server answers at once, and returns the reply's JSON.
    """

    rules: Prefill
    endpoint: Endpoint
    encode: Callable[[Request], WireRequest]
    post: Callable[[WireRequest], Awaitable[Json]]

    async def opened(self, request: Request) -> tuple[WireRequest, Prefilled]:
        """Return what to send, and what its reply goes on from.

        Raises:
            UnsupportedError: Nothing proves that the server would go on from the very next token.
        """
        cut = request.messages[-1]
        if cut.tool_calls and self.rules.takes_calls:
            return await self._opened_in_a_call(request, cut)
        if cut.role != "assistant" or cut.tool_calls or not isinstance(cut.content[-1], Text):
            raise UnsupportedError("The last message is not a reply that was cut in its text.")
        text = history_for(request, self.endpoint).messages[-1].text  # With the replies that it continues.
        if self.rules.trims:
            request = _with_last(request, *cut.content[:-1], Text(cut.content[-1].text.rstrip()))
        wire = self._flagged(request)
        is_trimmed = self.rules.trims
        if self.rules.rendering:
            prompt = await self._rendered(wire)
            if not prompt.rstrip().endswith(text.strip()):
                raise UnsupportedError("The model's template closes a last assistant message.")
            is_trimmed = not prompt.endswith(text.lstrip())
        thinking = "".join(message.thinking for message in request.messages)
        return wire, Prefilled(text, thinking, is_a_call=False, is_trimmed=is_trimmed, repeat=self._repeat(wire))

    async def _opened_in_a_call(self, request: Request, cut: Message) -> tuple[WireRequest, Prefilled]:
        """Put the call so far into the message's text, as the template would spell it."""
        thinking = [part for part in cut.content if isinstance(part, Thinking)]
        # Some templates give only an open message an empty block of thinking, and some give a past one none at all.
        stand_in = [Thinking("-", Signature(self.endpoint.origin, {"field": "reasoning_content"}))]
        for thought in ([], stand_in):
            prompt, written = await self._prompt_up_to_the_cut(request, cut.tool_calls[0], [*thought, Text(cut.text)])
            around_the_text = await self._rendered(self._flagged(_with_last(request, *thought, Text(_MARK))))
            text = _after(around_the_text.removesuffix(_MARK), prompt)
            wire = self._flagged(_with_last(request, *thinking, Text(text)))
            if text and (await self._rendered(wire)).endswith(text):
                repeat = self._repeat(wire)
                return wire, Prefilled(written, cut.thinking, is_a_call=True, is_trimmed=False, repeat=repeat)
        raise UnsupportedError("The model's template has no open message that spells a call.")

    async def _prompt_up_to_the_cut(self, request: Request, call: ToolCall, before_it: list[Part]) -> tuple[str, str]:
        """Return the prompt that ends inside the call, and how much of the call's argument text that spells."""
        written = without_doubtful_end(call.raw_arguments)
        prompt = await self._rendered_call(request, call, before_it, {_MARK: _MARK})
        as_json = _MARK_AS_JSON.search(prompt)
        if as_json and written:
            return prompt[: as_json.start()] + written, written
        place = last_string(written)
        if place is None:
            raise UnsupportedError("The model's template does not spell a call as JSON, and the cut is in no string.")
        prompt = await self._rendered_call(request, call, before_it, place.arguments | {place.key: place.value + _MARK})
        before, mark, after = prompt.partition(_MARK)
        is_reordered = any(key in after for key in place.arguments if key != place.key)
        if not mark or is_reordered:
            raise UnsupportedError("The model's template does not spell the call as the model began it.")
        return before, place.text

    async def _rendered_call(self, request: Request, call: ToolCall, before_it: list[Part], arguments: Json) -> str:
        """Return the prompt in which the cut call has these arguments. Only one that has a result is rendered."""
        call = replace(call, arguments=arguments, raw_arguments="", truncated=False)
        messages = (*_with_last(request, *before_it, call).messages, Message("tool", [ToolResult(call.id, "-")]))
        return await self._rendered(self.encode(replace(request, messages=messages)))

    def _flagged(self, request: Request) -> WireRequest:
        """Return the request, with all that asks the server to leave its last message open."""
        wire = self.encode(request)
        body: Json = wire.body | dict(self.rules.fields)
        if self.rules.message_flag:
            *earlier, last = body["messages"]
            body["messages"] = [*earlier, last | {self.rules.message_flag: True}]
        return replace(wire, path=self.rules.path or wire.path, body=body)

    async def _rendered(self, wire: WireRequest) -> str:
        rendering = self.rules.rendering
        assert rendering
        body = merged_json(wire.body, rendering.fields | {"stream": False})
        reply = await self.post(replace(wire, path=rendering.path, body=body, stream=False))
        prompt = inside(reply, *rendering.keys)
        if not isinstance(prompt, str):
            raise UnsupportedError("The server does not show its prompt.")
        return prompt

    def _repeat(self, wire: WireRequest) -> Literal["never", "maybe", "always"]:
        if self.rules.repeats != "if asked":
            return self.rules.repeats
        return "maybe" if wire.stream else "always"


def _with_last(request: Request, *parts: Part) -> Request:
    *earlier, last = request.messages
    return replace(request, messages=(*earlier, replace(last, content=parts)))


def _after(start: str, prompt: str) -> str:
    """Return what follows this start of the prompt, or "" if it has another. Its end may be spaced otherwise."""
    shared = len(commonprefix([start, prompt]))  # noqa: RUF071 (these are no paths)
    if len(start) - shared > _LONGEST_RESPACING:
        return ""
    words = [rf"\s*{re.escape(word)}" for word in start[shared:].split()]
    found = re.compile("".join(words)).match(prompt, shared)
    return prompt[found.end() :] if found else ""
