"""Keeps Claude's thinking valid, whoever changed the conversation.

Newer Claude models bind a thinking block to the system prompt, the tools and all that came before it, and reject it
once any of those differs. So each block is stamped with a digest of what it followed, and goes back only after the
same. Leaving a block out is always allowed; the model then does without that reasoning.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from truestop.core.errors import ModelError
from truestop.core.json_objects import without
from truestop.core.messages import Message
from truestop.core.parts import Json, Part, ProviderBlock, Signature, Text, Thinking, ToolCall
from truestop.core.refusals import Refusals, name_for
from truestop.core.response import ChatResponse
from truestop.prompts.request import Request
from truestop.providers.endpoint import Endpoint

_STAMP = "bound_to"
# Claude's words, and OpenAI's for reasoning that it has not stored or cannot read.
_REJECTION = re.compile(r"bound to a different conversation|Item with id 'rs_|encrypted content .{0,200}could not be")
_UNSTORED_ITEM = re.compile(r"Item with id '([a-z]+_)\w+' not found")


class Progress(NamedTuple):
    """How far a binding has followed its request."""

    hash: "hashlib._Hash"
    unhashed: tuple[Any, ...]
    blocks_to_skip: int
    has_thinking: bool


class Binding:
    """Follows one request as it is encoded, and decides which thinking may go with it.

    Args:
        head: The system prompt and the tools, as they are sent.
    """

    def __init__(self, request: Request, messages: list[Message], head: Any) -> None:
        extra = request.settings.get("extra_body") or {}
        self._hash = hashlib.sha256()
        self._unhashed: list[Any] = [head, extra.get("system"), extra.get("tools")]
        # With `block_binding`, the user has told the API what to do with a block that no longer fits.
        thinking = extra.get("thinking")
        self._is_users_choice = isinstance(thinking, dict) and "block_binding" in thinking
        # What was left out of one request must stay out of the later ones.
        self._blocks_to_skip = _count_blocks_left_out(messages)
        self._has_thinking = False

    @classmethod
    def of(cls, request: Request, endpoint: Endpoint, messages: list[Message], head: Any) -> "Binding | None":
        """Return a binding, or None if the model needs none."""
        if not endpoint.profile.binds_thinking:
            return None
        return cls(request, messages, head)

    def premises(self) -> object:
        """Return all that its decisions depend on beside the messages. Ask before it has followed any."""
        return self._digest(), self._is_users_choice, self._blocks_to_skip

    def progress(self) -> Progress:
        """Return how far it has got, for a binding with the same premises to go on from."""
        return Progress(self._hash.copy(), tuple(self._unhashed), self._blocks_to_skip, self._has_thinking)

    def resume(self, progress: Progress) -> None:
        """Go on from where another binding had got, as if it had followed the same messages."""
        self._hash = progress.hash.copy()
        self._unhashed = list(progress.unhashed)
        self._blocks_to_skip = progress.blocks_to_skip
        self._has_thinking = progress.has_thinking

    def add(self, sent: Any) -> None:
        """Note the next thing that the request holds."""
        self._unhashed.append(sent)

    def admits(self, part: Part) -> bool:
        """Return True if the part may come next. Ask once for each part, in order."""
        if not _is_signed_thinking(part) or self._is_users_choice:
            return True
        if self._blocks_to_skip:
            self._blocks_to_skip -= 1
            return False
        followed = _stamp_of(part).get("after")
        # Thinking with no stamp, from an old saved run, has to be taken on trust.
        if followed not in (None, self._digest()):
            return False
        self._has_thinking = True
        return True

    def stamped(
        self, response: ChatResponse, as_sent: Callable[[Part], Iterable[Any]] = lambda part: ()
    ) -> ChatResponse:
        """Return the reply to this request with its thinking stamped.

        Args:
            as_sent: Gives what `add` will get for a part, in a protocol that adds a message part by part.
        """
        content: list[Part] = []
        for part in response.content:
            if isinstance(part, Thinking) and part.signature:
                part = replace(part, signature=self._with_stamp(part.signature))
                self._has_thinking = True
            content.append(part)
            for sent in as_sent(part):
                self.add(sent)
        return replace(response, content=tuple(content))

    def _with_stamp(self, signature: Signature) -> Signature:
        stamp = {"after": self._digest(), "is_first": not self._has_thinking}
        return Signature(signature.origin, signature.data | {_STAMP: stamp})

    def _digest(self) -> str:
        """Return the digest of all that has been added."""
        if self._unhashed:
            # Without its brackets, the list hashes the same wherever it was split.
            items = json.dumps(self._unhashed, default=str)[1:-1]
            self._hash.update(f"{items}, ".encode())
            self._unhashed = []
        return self._hash.hexdigest()


def issued_with(part: Text | Thinking | ToolCall) -> Json:
    """Return a copy of the fields that the provider signed the part with, without our stamp. There may be none."""
    if part.signature is None:
        return {}
    return without(part.signature.data, _STAMP)


def rejected_parts(request: Request, error: ModelError) -> tuple[str, ...]:
    """Return the names of the earlier thinking that the error rejects, or of the items that the server has not stored.

    The API can find a change that we could not see, such as one made before an old run was saved.
    """
    parts = [part for message in request.messages for part in message.content]
    unstored = _UNSTORED_ITEM.search(error.message)
    rejected: list[Part] = []
    if _REJECTION.search(error.message) and "block_binding" not in str(request.settings.get("extra_body")):
        rejected += filter(_is_signed_thinking, parts)
    elif unstored:
        rejected += [part for part in parts if _key_of(part).startswith(unstored[1])]
    return tuple(name_for("part", _key_of(part)) for part in rejected)


def without_refused_parts(message: Message, refused: Refusals) -> Message:
    return replace(message, content=tuple(part for part in message.content if not refused.has("part", _key_of(part))))


def _key_of(part: Part) -> str:
    """Return what signed thinking or a provider's item is known by, and "" for any other part."""
    if isinstance(part, ProviderBlock):
        return str(part.data.get("id", ""))
    if isinstance(part, Thinking) and part.signature:
        return json.dumps(part.signature.data, sort_keys=True)
    return ""


def _count_blocks_left_out(messages: list[Message]) -> int:
    """Return how many thinking blocks stand before the latest one that the model wrote with none in sight."""
    count = 0
    left_out = 0
    for message in messages:
        for part in message.content:
            if isinstance(part, Thinking) and part.signature:
                if _stamp_of(part).get("is_first"):
                    left_out = count
                count += 1
    return left_out


def _is_signed_thinking(part: Part) -> bool:
    return isinstance(part, Thinking) and part.signature is not None


def _stamp_of(part: Part) -> Json:
    if not (isinstance(part, Thinking) and part.signature):
        return {}
    stamp: Json = part.signature.data.get(_STAMP, {})
    return stamp
