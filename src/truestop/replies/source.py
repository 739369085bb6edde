"""What reading a reply needs to know of the request."""

from collections.abc import Callable, Mapping
from dataclasses import field

from truestop.core.light_classes import dataclass
from truestop.core.parts import Json
from truestop.tools.schemas import has_parameters


@dataclass(frozen=True, slots=True)
class Source:
    """Who was asked, and what for.

    Attributes:
        origin: Where signatures may be sent back to.
        cap: The output cap that was sent.
        tools: The schema of each offered tool's parameters, by its name.
        cap_counts_reasoning: Whether thinking uses up the cap.
        is_verbatim: Argument text comes as the model wrote it, so a cut call arrives unfinished and is never closed up.
        id_seed: Keeps the ids that we make up for calls distinct within a conversation.
        attempt: Which try this is, from 1.
        keeps_thinking_apart: Takes the name that the reply gives its model, and says if a lone `</think>` is only text.
    """

    spec: str
    origin: str
    cap: int | None
    tools: Mapping[str, Json] = field(default_factory=dict)
    cap_counts_reasoning: bool = True
    is_verbatim: bool = False
    id_seed: int | str = 0
    attempt: int = 1
    keeps_thinking_apart: Callable[[str], bool] = lambda name: False

    def takes_nothing(self, name: str) -> bool:
        """Return True if a tool of this name was offered, and has no parameters."""
        schema = self.tools.get(name)
        return schema is not None and not has_parameters(schema)
