"""Fits a request to what its model takes. A setting is never changed or left out without a warning."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from typing import Any, cast

from truestop.core.errors import OutputError, UnsupportedError
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Part, Text, ToolResult
from truestop.core.response import ChatResponse, FinishedReason
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings, forces_a_call
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import Profile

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
        """Raises `OutputError` if a reply that ended normally lacks the call that was asked for."""
        if self.owed_call is None or response.truncated or response.finished_reason not in _NORMAL_ENDS:
            return
        called = {call.name for call in response.tool_calls}
        if called and (self.owed_call == "required" or called == {self.owed_call}):
            return
        did = f"called {', '.join(sorted(called))}" if called else "called no tool"
        error = OutputError(
            f"The model {did}, though tool_choice={self.owed_call!r}. Its API cannot force a call.",
            "The reply is in .response. Ask again, leave tool_choice out, or use a model that can be forced.",
        )
        error.response = response
        raise error


def fit(request: Request, endpoint: Endpoint) -> Fitted:
    """The nearest request that the endpoint takes. It raises `UnsupportedError` for a file of the user's own."""
    request = _with_nearest_effort(request, endpoint)
    request, endpoint = _routed(request, endpoint)
    request, owed_call = _with_tool_choice_kept(request, endpoint)
    request = _with_nearest_sampling(request, endpoint)
    cap = endpoint.cap(request.settings)
    if request.settings.get("max_tokens") not in (None, cap):
        endpoint.warn(f"writes at most {cap:,} tokens, so max_tokens was lowered to that")
    is_too_long = cap and endpoint.vendor.unstreamed_cap and cap > endpoint.vendor.unstreamed_cap
    if is_too_long or (endpoint.profile.streams_to_think and thinks(request.settings, endpoint.profile)):
        request = replace(request, stream=True)
    if any(_files(request.messages)):
        request = replace(request, messages=tuple(_with_readable_files(turn, endpoint) for turn in request.messages))
    return Fitted(request, endpoint, owed_call)


def thinks(settings: Settings, profile: Profile) -> bool:
    """Whether the model will think. A provider's own field in `extra_body` has the last word."""
    extra = settings.get("extra_body") or {}
    nested = extra.get("parameters")  # Where native DashScope has its settings.
    match nested if isinstance(nested, dict) else extra:
        case {"enable_thinking": is_on} | {"reasoning": {"enabled": is_on}}:
            return bool(is_on)
        case {"thinking": {"type": word}} | {"reasoning_effort": str(word)} | {"reasoning": {"effort": word}}:
            return word not in ("none", "disabled")
    effort = settings.get("reasoning_effort")
    return profile.thinks_by_default if effort is None else effort != "none"


def _with(request: Request, **settings: Any) -> Request:
    return replace(request, settings=request.settings | cast(Settings, settings))


def _with_nearest_effort(request: Request, endpoint: Endpoint) -> Request:
    effort = request.settings.get("reasoning_effort")
    if effort is None or (nearest := endpoint.profile.nearest_effort(effort)) == effort:
        return request
    least = endpoint.profile.least_thinking_budget
    if effort == "none" and least and endpoint.vendor.effort == "budget":
        endpoint.warn(f"does not take reasoning_effort='none', so it may think for {least} tokens, the fewest it takes")
        return request
    instead = f"{nearest!r} was sent" if nearest else "it was left out"
    endpoint.warn(f"does not take reasoning_effort={effort!r}, so {instead}")
    return _with(request, reasoning_effort=nearest)


def _routed(request: Request, endpoint: Endpoint) -> tuple[Request, Endpoint]:
    """Deals with what OpenAI's Chat API refuses. Another host behind `openai:` may well take it, as gateways do."""
    vendor, profile, settings = endpoint.vendor, endpoint.profile, request.settings
    if vendor.beyond_chat is None:
        return request, endpoint
    effort = settings.get("reasoning_effort")
    refuses_thinking = profile.chat_takes == "tools without thinking" or (
        profile.chat_takes == "tools without an effort" and effort is not None
    )
    refuses_tools = bool(request.tools) and refuses_thinking and thinks(settings, profile)
    refuses_effort = effort == "max" and profile.efforts is not None
    if vendor.beyond_chat == "use responses":
        refuses_pdf = any(
            isinstance(file, Document) and _pdf_refusal(file, endpoint) for file in _files(request.messages)
        )
        is_refused = refuses_tools or refuses_effort or refuses_pdf or profile.chat_takes == "nothing"
        return request, endpoint.over_responses() if is_refused and vendor.owns(endpoint.host) else endpoint
    if refuses_tools and profile.nearest_effort("none") == "none":
        endpoint.warn("cannot think while it has tools, so reasoning_effort='none' was sent. With 'openai:' it can")
        return _with(request, reasoning_effort="none"), endpoint
    if refuses_effort:
        endpoint.warn("does not take reasoning_effort='max', so 'xhigh' was sent. With 'openai:' it does")
        return _with(request, reasoning_effort="xhigh"), endpoint
    return request, endpoint


def _with_tool_choice_kept(request: Request, endpoint: Endpoint) -> tuple[Request, str | None]:
    """The request, and the call that it could only ask for."""
    choice, profile = request.settings.get("tool_choice"), endpoint.profile
    if choice is None:
        return request, None
    if not forces_a_call(request.settings):
        if endpoint.vendor.tool_choice is None:
            request = replace(_with(request, tool_choice=None), tools=request.tools if choice == "auto" else ())
        return request, None
    named = tuple(tool for tool in request.tools if tool.name == choice)
    if endpoint.vendor.tool_choice is None or profile.forced_calls == "never":
        return _asking_for_a_call(request, endpoint, choice), choice
    if profile.forced_calls == "without thinking" and thinks(request.settings, profile):
        unthinking = _with(request, reasoning_effort="none" if profile.thinks_by_default else None)
        if thinks(unthinking.settings, profile) or profile.nearest_effort("none") != "none":
            return _asking_for_a_call(request, endpoint, choice), choice
        endpoint.warn("cannot think while tool_choice forces a call, so thinking is off for this request")
        request = unthinking
    if named and "unnamed" in (endpoint.vendor.tool_choice, profile.forced_calls):
        request = replace(_with(request, tool_choice="required"), tools=named)
    return request, None


def _asking_for_a_call(request: Request, endpoint: Endpoint, choice: str) -> Request:
    endpoint.warn(f"cannot force a call, so tool_choice={choice!r} is asked for in words and the reply is checked")
    wanted = "one of the tools" if choice == "required" else f"the tool {choice}, and no other"
    messages = request.messages
    if messages and messages[-1].role != "assistant":
        # At the end, so that the prompt cache and the thinking of earlier turns stay valid.
        messages += (Message("user", f"Reply by calling {wanted}. Do not answer in text.", synthetic=True),)
    named = tuple(tool for tool in request.tools if tool.name == choice)
    tools = named if named and not endpoint.profile.binds_thinking else request.tools
    return replace(_with(request, tool_choice=None), messages=messages, tools=tools)


def _with_nearest_sampling(request: Request, endpoint: Endpoint) -> Request:
    settings, profile = request.settings, endpoint.profile
    for_thinking = profile.sampling_while_thinking if thinks(settings, profile) else {}
    changes: dict[str, float | None] = {}
    for name, limits in {**profile.sampling, **for_thinking}.items():
        value: Any = settings.get(name)
        if value is None or (limits and limits[0] <= value <= limits[1]):
            continue
        when = " while it thinks" if name in for_thinking and profile.nearest_effort("none") == "none" else ""
        if limits and limits[0] < limits[1]:
            changes[name] = min(max(value, limits[0]), limits[1])
            endpoint.warn(f"takes {name} from {limits[0]} to {limits[1]}{when}, so {changes[name]} was sent")
        else:
            changes[name] = None
            endpoint.warn(f"does not take {name}{when}, so it was left out")
    request = _with(request, **changes) if changes else request
    if profile.temperature_or_top_p and None not in map(request.settings.get, ("temperature", "top_p")):
        endpoint.warn("does not take top_p beside temperature, so top_p was left out")
        return _with(request, top_p=None)
    return request


def _files(messages: tuple[Message, ...]) -> Iterator[Image | Document]:
    for message in messages:
        for part in message.content:
            if isinstance(part, (Image, Document)):
                yield part
            elif isinstance(part, ToolResult):
                yield from part.media


def _with_readable_files(message: Message, endpoint: Endpoint) -> Message:
    """A tool's file becomes a note, as it would otherwise make every later request of the run fail."""

    def readable(part: Part) -> Part:
        if isinstance(part, (Image, Document)) and (refusal := _refusal(part, endpoint)):
            raise UnsupportedError(*refusal)
        if isinstance(part, ToolResult) and part.media:
            return ToolResult(part.call_id, [noted(item) for item in part.content], part.is_error)
        return part

    def noted(item: Text | Image | Document) -> Text | Image | Document:
        if isinstance(item, Text) or (_is_known_type(item, endpoint.profile) and not _refusal(item, endpoint)):
            return item
        where = f" at {item.url}" if item.url else ""
        return Text(f"[The tool returned a file of type {item.media_type}{where}, which cannot be shown to you.]")

    return replace(message, content=tuple(map(readable, message.content)))


def _is_known_type(file: Image | Document, profile: Profile) -> bool:
    patterns = (*profile.images, "application/pdf", *profile.other_files)
    return any(fnmatch(file.media_type.lower(), pattern) for pattern in patterns)


def _refusal(file: Image | Document, endpoint: Endpoint) -> tuple[str, str] | None:
    """Why the file is sure to be refused, and what to do."""
    if isinstance(file, Document):
        return _pdf_refusal(file, endpoint)
    if not endpoint.profile.images:
        return "This model reads only text.", "Use a model that reads images. If this one does, pass profile=Profile()."
    if "svg" in file.media_type.lower() and not _is_known_type(file, endpoint.profile):
        return "This model does not read SVG images.", "Send a PNG of it, or its source as text."
    if file.url and not endpoint.vendor.image_urls:
        return "This provider cannot fetch an image.", "Download it and use Image.from_bytes()."
    return None


def _pdf_refusal(file: Document, endpoint: Endpoint) -> tuple[str, str] | None:
    if endpoint.vendor.pdfs is None:
        return "This provider takes no PDFs.", "Send the document's text, or its pages as images."
    if file.url and endpoint.vendor.pdfs == "bytes":
        return "This provider cannot fetch a PDF.", "Download it and use Document.from_bytes()."
    return None
