"""Fits a request to what its model takes. A setting is never changed or left out without a warning."""

from dataclasses import replace
from typing import Any, cast

from truestop.core.errors import OutputError
from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.parts import Document
from truestop.core.response import ChatResponse, FinishedReason
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings, forces_a_call
from truestop.protocols.binding import without_refused_parts
from truestop.protocols.declarations import as_it_is, declared_output
from truestop.protocols.files import error_for_pdf, files_in
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import Profile, Ranges
from truestop.tools.tool import Tool

_NORMAL_ENDS = (FinishedReason.COMPLETED, FinishedReason.TOOL_CALLS, FinishedReason.UNKNOWN)


@dataclass(frozen=True, slots=True)
class Fitted:
    """A request that the model takes, and where it goes.

    Attributes:
        owed_call: The `tool_choice` that the API cannot enforce, so that the reply has to be checked.
    """

    request: Request
    endpoint: Endpoint
    owed_call: str | None = None

    def check(self, response: ChatResponse) -> None:
        """Raise `OutputError` if a reply that ended normally lacks the call that was asked for."""
        if self.owed_call is None:
            return
        if response.truncated or response.finished_reason not in _NORMAL_ENDS:
            return
        called = {call.name for call in response.tool_calls}
        if called and (self.owed_call == "required" or called == {self.owed_call}):
            return
        names = ", ".join(sorted(called)) if called else "no tool"
        error = OutputError(
            f"The model called {names}, though tool_choice={self.owed_call!r}. Its API cannot force a call.",
            "The reply is in .response. Ask again, leave tool_choice out, or use a model that can be forced.",
        )
        error.response = response
        raise error


def fit(request: Request, endpoint: Endpoint) -> Fitted:
    """Return the nearest request that the endpoint takes."""
    request = _with_nearest_effort(request, endpoint)
    if endpoint.vendor.beyond_chat == "use responses":
        endpoint = _chat_or_responses(request, endpoint)
        if endpoint.vendor.protocol == "openai-responses":
            request = _unstored(request)
    elif endpoint.vendor.beyond_chat is not None:
        request = _with_effort_that_chat_takes(request, endpoint)
    request, owed_call = _with_tool_choice_kept(request, endpoint)
    request = _with_nearest_sampling(request, endpoint)
    if request.cut_output:  # Where the system prompt asked for it, it still does, which also keeps the cache.
        asking, _ = declared_output(replace(request, output=request.cut_output), endpoint, as_it_is)
        request = replace(request, settings=asking.settings)
    cap = endpoint.cap(request.settings)
    if request.settings.get("max_tokens") not in (None, cap):
        endpoint.warn(f"writes at most {cap:,} tokens, so max_tokens was lowered to that")
    if _must_stream(request, endpoint, cap):
        request = replace(request, stream=True)
    if endpoint.refused.has_any("part"):
        messages = tuple(without_refused_parts(message, endpoint.refused) for message in request.messages)
        request = replace(request, messages=messages)
    return Fitted(request, endpoint, owed_call)


def thinks(settings: Settings, profile: Profile) -> bool:
    """Return True if the model will think. A provider's own field in `extra_body` has the last word."""
    extra = settings.get("extra_body") or {}
    if isinstance(extra.get("parameters"), dict):  # Where native DashScope has its settings.
        extra = extra["parameters"]
    match extra:
        case {"enable_thinking": is_on} | {"reasoning": {"enabled": is_on}}:
            return bool(is_on)
        case {"thinking": {"type": word}} | {"reasoning_effort": str(word)} | {"reasoning": {"effort": word}}:
            return word not in ("none", "disabled")
    effort = settings.get("reasoning_effort")
    if effort is None:
        return profile.thinks_by_default
    return effort != "none"


def _with_settings(request: Request, **settings: Any) -> Request:
    return replace(request, settings=request.settings | cast(Settings, settings))


def _can_stop_thinking(profile: Profile) -> bool:
    return profile.nearest_effort("none") == "none"


def _must_stream(request: Request, endpoint: Endpoint, cap: int | None) -> bool:
    """Return True if the provider answers this request only as a stream."""
    highest_cap = endpoint.vendor.unstreamed_cap
    if cap and highest_cap and cap > highest_cap:
        return True
    return endpoint.profile.streams_to_think and thinks(request.settings, endpoint.profile)


# Effort


def _with_nearest_effort(request: Request, endpoint: Endpoint) -> Request:
    effort = request.settings.get("reasoning_effort")
    if effort is None:
        return request
    nearest = endpoint.profile.nearest_effort(effort)
    if nearest == effort:
        return request
    least = endpoint.profile.least_thinking_budget
    if effort == "none" and least and endpoint.vendor.effort == "budget":
        endpoint.warn(f"does not take reasoning_effort='none', so it may think for {least} tokens, the fewest it takes")
        return request
    instead = f"{nearest!r} was sent" if nearest else "it was left out"
    endpoint.warn(f"does not take reasoning_effort={effort!r}, so {instead}")
    return _with_settings(request, reasoning_effort=nearest)


# What OpenAI's Chat API rejects, and its Responses API takes


def _chat_or_responses(request: Request, endpoint: Endpoint) -> Endpoint:
    """Return the vendor's Responses endpoint if its Chat API would reject the request, and else `endpoint`."""
    if not endpoint.vendor.owns(endpoint.host):
        return endpoint  # Another host behind `openai:` may well take it, as gateways do.
    if (
        endpoint.profile.chat_takes == "nothing"
        or _chat_rejects_tools(request, endpoint.profile)
        or _chat_rejects_effort(request, endpoint.profile)
        or _chat_rejects_a_pdf(request, endpoint)
    ):
        return endpoint.over_responses()
    return endpoint


def _unstored(request: Request) -> Request:
    """Return a request that Responses does not store, as Chat would not have, unless the user's fields need that."""
    extra_body = request.settings.get("extra_body") or {}
    if any(extra_body.get(name) for name in ("background", "conversation", "previous_response_id")):
        return request
    return _with_settings(request, extra_body={"store": False} | extra_body)


def _with_effort_that_chat_takes(request: Request, endpoint: Endpoint) -> Request:
    if _chat_rejects_tools(request, endpoint.profile) and _can_stop_thinking(endpoint.profile):
        endpoint.warn("cannot think while it has tools, so reasoning_effort='none' was sent. With 'openai:' it can")
        return _with_settings(request, reasoning_effort="none")
    if _chat_rejects_effort(request, endpoint.profile):
        endpoint.warn("does not take reasoning_effort='max', so 'xhigh' was sent. With 'openai:' it does")
        return _with_settings(request, reasoning_effort="xhigh")
    return request


def _chat_rejects_tools(request: Request, profile: Profile) -> bool:
    if not (request.tools and thinks(request.settings, profile)):
        return False
    if profile.chat_takes == "tools without an effort":
        return request.settings.get("reasoning_effort") is not None
    return profile.chat_takes == "tools without thinking"


def _chat_rejects_effort(request: Request, profile: Profile) -> bool:
    return request.settings.get("reasoning_effort") == "max" and profile.efforts is not None


def _chat_rejects_a_pdf(request: Request, endpoint: Endpoint) -> bool:
    return any(isinstance(file, Document) and error_for_pdf(file, endpoint) for file in files_in(request.messages))


# Tool choice


def _with_tool_choice_kept(request: Request, endpoint: Endpoint) -> tuple[Request, str | None]:
    """Return a request that gets the `tool_choice` by means that the API has, and any call that it can only ask for."""
    choice = request.settings.get("tool_choice")
    if choice is None:
        return request, None
    vendor = endpoint.vendor
    profile = endpoint.profile
    if not forces_a_call(request.settings):
        if vendor.tool_choice is None:
            request = _without_tool_choice(request, choice)
        return request, None
    if vendor.tool_choice is None or profile.forced_calls == "never":
        return _asking_for_a_call(request, endpoint, choice), choice
    if profile.forced_calls == "without thinking" and thinks(request.settings, profile):
        unthinking = _without_thinking(request, profile)
        if unthinking is None:
            return _asking_for_a_call(request, endpoint, choice), choice
        endpoint.warn("cannot think while tool_choice forces a call, so thinking is off for this request")
        request = unthinking
    chosen = _tools_named(choice, request)
    takes_no_name = vendor.tool_choice == "unnamed" or profile.forced_calls == "unnamed"
    if chosen and takes_no_name:
        request = replace(_with_settings(request, tool_choice="required"), tools=chosen)
    return request, None


def _without_tool_choice(request: Request, choice: str) -> Request:
    """Return a request that means "auto" or "none" without saying it."""
    request = _with_settings(request, tool_choice=None)
    if choice == "auto":
        return request
    return replace(request, tools=())


def _without_thinking(request: Request, profile: Profile) -> Request | None:
    """Return the request with thinking off, or None if the model or `extra_body` does not allow that."""
    effort = "none" if profile.thinks_by_default else None
    request = _with_settings(request, reasoning_effort=effort)
    if thinks(request.settings, profile) or not _can_stop_thinking(profile):
        return None
    return request


def _asking_for_a_call(request: Request, endpoint: Endpoint, choice: str) -> Request:
    """Return a request that asks in words for the call that it cannot force."""
    endpoint.warn(f"cannot force a call, so tool_choice={choice!r} is asked for in words and the reply is checked")
    request = _with_settings(request, tool_choice=None)
    if request.messages and request.messages[-1].role != "assistant":
        wanted = "one of the tools" if choice == "required" else f"the tool {choice}, and no other"
        notice = Message("user", f"Reply by calling {wanted}. Do not answer in text.", synthetic=True)
        # At the end, so that the prompt cache and the thinking of earlier messages stay valid.
        request = replace(request, messages=(*request.messages, notice))
    chosen = _tools_named(choice, request)
    if chosen and not endpoint.profile.binds_thinking:
        request = replace(request, tools=chosen)
    return request


def _tools_named(name: str, request: Request) -> tuple[Tool, ...]:
    return tuple(tool for tool in request.tools if tool.name == name)


# Sampling


def _with_nearest_sampling(request: Request, endpoint: Endpoint) -> Request:
    profile = endpoint.profile
    while_thinking: Ranges = {}
    if thinks(request.settings, profile):
        while_thinking = profile.sampling_while_thinking
    for name, limits in {**profile.sampling, **while_thinking}.items():
        value: Any = request.settings.get(name)
        if value is None:
            continue
        if limits and limits[0] <= value <= limits[1]:
            continue
        when = ""
        if name in while_thinking and _can_stop_thinking(profile):
            when = " while it thinks"
        if limits and limits[0] < limits[1]:
            lowest, highest = limits
            nearest = min(max(value, lowest), highest)
            endpoint.warn(f"takes {name} from {lowest} to {highest}{when}, so {nearest} was sent")
        else:
            nearest = None
            endpoint.warn(f"does not take {name}{when}, so it was left out")
        request = _with_settings(request, **{name: nearest})
    return _without_top_p_beside_temperature(request, endpoint)


def _without_top_p_beside_temperature(request: Request, endpoint: Endpoint) -> Request:
    has_both = request.settings.get("temperature") is not None and request.settings.get("top_p") is not None
    if not (has_both and endpoint.profile.temperature_or_top_p):
        return request
    endpoint.warn("does not take top_p beside temperature, so top_p was left out")
    return _with_settings(request, top_p=None)
