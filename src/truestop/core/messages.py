"""A message of a conversation: a role, its parts, and the marks that the executor leaves on it."""

from collections.abc import Sequence
from dataclasses import field
from typing import Any, Literal, TypeAlias

from truestop.core.light_classes import dataclass
from truestop.core.parts import HasParts, Part, Text, ToolCall, ToolResult

Role: TypeAlias = Literal["system", "user", "assistant", "tool"]
Unfinished: TypeAlias = Literal["cut", "paused"]
RefusedFor: TypeAlias = Literal["file", "size", "filter"]


@dataclass(frozen=True, slots=True, init=False)
class Message(HasParts):
    """Who said what: `Message("user", "Hello")`, or `Message("user", ["What is this?", image])`.

    Attributes:
        role: Who said it.
        content: Its parts, in order. A string that it was given becomes a `Text`.
        synthetic: Whether the executor wrote it and no user did, as with a nudge or a request to continue.
        unfinished: Why an assistant's message has more to come, or None if it is whole.
        repeated: If this message continues a cut one, how many first characters of its `answer` only repeat that one.
        rejects: Whether this is a notice of the executor's that voids the answer before it.
        in_doubt: The calls that this message started, itself or through an inner run, whose result is unknown. No
            model is sent them. A run that is given this message holds back their repeats.
        id: A name of your own for the message, or else the one that its run made. No model is sent it.
        refused: What the provider refused a user's message for. A run leaves it out once another follows it.
    """

    role: Role
    content: tuple[Part, ...]
    synthetic: bool = False
    unfinished: Unfinished | None = None
    repeated: int | None = field(default=None, repr=False)
    rejects: bool = field(default=False, repr=False)
    in_doubt: tuple[ToolCall, ...] = field(default=(), repr=False)
    id: str = field(default="", repr=False, compare=False)
    refused: RefusedFor | None = field(default=None, repr=False, compare=False)

    def __init__(
        self,
        role: Role,
        content: str | Part | Sequence[str | Part],
        synthetic: bool = False,
        unfinished: Unfinished | None = None,
        repeated: int | None = None,
        rejects: bool = False,
        in_doubt: tuple[ToolCall, ...] = (),
        id: str = "",
        refused: RefusedFor | None = None,
    ) -> None:
        items: Sequence[Any] = content if isinstance(content, (list, tuple)) else [content]
        parts = []
        for item in items:
            parts.append(Text(item) if isinstance(item, str) else item)
        set_field = object.__setattr__
        set_field(self, "role", role)
        set_field(self, "content", tuple(parts))
        set_field(self, "synthetic", synthetic)
        set_field(self, "unfinished", unfinished)
        set_field(self, "repeated", repeated)
        set_field(self, "rejects", rejects)
        set_field(self, "in_doubt", in_doubt)
        set_field(self, "id", id)
        set_field(self, "refused", refused)

    @property
    def tool_results(self) -> list[ToolResult]:
        """The tool results among the parts, in order."""
        return [part for part in self.content if isinstance(part, ToolResult)]
