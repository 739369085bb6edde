"""Keeps Claude's thinking valid, whoever changed the conversation.

Newer Claude models bind a thinking block to the system prompt, the tools and all that came before it, and refuse it
once any of those differs. So each block is stamped with a digest of what it followed, and goes back only after the
same. Leaving a block out is always allowed; the model then does without that reasoning.
"""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from truestop.core.errors import ModelError
from truestop.core.messages import Message
from truestop.core.parts import Json, Part, Signature, Thinking
from truestop.core.response import ChatResponse
from truestop.prompts.request import Request
from truestop.protocols.protocol import WireRequest
from truestop.providers.endpoint import Endpoint

_STAMP = "bound_to"
_REFUSAL = "bound to a different conversation"


class Binding:
    """Follows one request as it is encoded, and decides which thinking may go with it."""

    def __init__(self, request: Request, turns: list[Message], head: Any) -> None:
        extra = request.settings.get("extra_body") or {}
        self._hash = hashlib.sha256()
        self._unhashed: list[Any] = [head, extra.get("system"), extra.get("tools")]
        # With `block_binding`, the user has told the API what to do with a block that no longer fits.
        self._is_users_choice = isinstance(extra.get("thinking"), dict) and "block_binding" in extra["thinking"]
        stamps = [_stamp_of(part) for turn in turns for part in turn.content if _is_signed(part)]
        # What was left out of one request must stay out of the later ones.
        self._to_skip = max((number for number, stamp in enumerate(stamps) if stamp.get("is_first")), default=0)
        self._has_thinking = False

    @classmethod
    def of(cls, request: Request, endpoint: Endpoint, turns: list[Message], head: Any) -> "Binding | None":
        """One for a model that needs it. `head` is the system prompt and the tools, as they are sent."""
        return cls(request, turns, head) if endpoint.profile.binds_thinking else None

    def add(self, sent: Any) -> None:
        """Notes the next thing that the request holds."""
        self._unhashed.append(sent)

    def admits(self, part: Part) -> bool:
        """Whether the part may come next. Thinking with no stamp, from an old saved run, has to be taken on trust."""
        if not _is_signed(part) or self._is_users_choice:
            return True
        self._to_skip -= 1
        is_valid = self._to_skip < 0 and _stamp_of(part).get("after") in (None, self._digest())
        self._has_thinking |= is_valid
        return is_valid

    def stamped(self, response: ChatResponse, as_sent: Callable[[Part], Iterable[Any]]) -> ChatResponse:
        """The reply to this request, with its thinking stamped. `as_sent` gives what `add` will get for a part."""
        content: list[Part] = []
        for part in response.content:
            if isinstance(part, Thinking) and part.signature:
                stamp = {"after": self._digest(), "is_first": not self._has_thinking}
                self._has_thinking = True
                part = replace(part, signature=Signature(part.signature.origin, part.signature.data | {_STAMP: stamp}))
            content.append(part)
            for sent in as_sent(part):
                self.add(sent)
        return replace(response, content=tuple(content))

    def _digest(self) -> str:
        if self._unhashed:  # Without its brackets, the list hashes the same wherever it was split.
            self._hash.update(f"{json.dumps(self._unhashed, default=str)[1:-1]}, ".encode())
            self._unhashed = []
        return self._hash.hexdigest()


@dataclass(frozen=True, slots=True)
class BoundRequest(WireRequest):
    """A request whose reply must pass once through `stamp`, if it has one."""

    stamp: Callable[[ChatResponse], ChatResponse] | None = field(default=None, repr=False)


def issued(signature: Signature) -> Json:
    """What the provider gave, without our stamp."""
    return {key: value for key, value in signature.data.items() if key != _STAMP}


def without_refused_thinking(request: Request, error: ModelError) -> Request | None:
    """The request to send instead, if the API found a change that we could not see, such as before an old saved run."""
    if error.response or _REFUSAL not in error.message or "block_binding" in str(request.settings.get("extra_body")):
        return None
    messages = tuple(
        replace(message, content=tuple(part for part in message.content if not _is_signed(part)))
        for message in request.messages
    )
    return None if messages == request.messages else replace(request, messages=messages)


def _is_signed(part: Part) -> bool:
    return isinstance(part, Thinking) and part.signature is not None


def _stamp_of(part: Part) -> Json:
    stamp: Json = part.signature.data.get(_STAMP, {}) if isinstance(part, Thinking) and part.signature else {}
    return stamp
