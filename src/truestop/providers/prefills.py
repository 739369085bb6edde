"""How each kind of server goes on from the very next token of a last assistant message, which is called a prefill.

A server is listed only if a documented flag, or the prompt that it renders, proves that the message stays open.
"""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal, NamedTuple, TypeAlias

from truestop.core.light_classes import dataclass
from truestop.core.parts import Json

PrefillStyle: TypeAlias = Literal[
    "anthropic", "dashscope", "deepseek", "llama.cpp", "mistral", "moonshot", "ollama", "vllm"
]


class Rendering(NamedTuple):
    """How to ask a server for the prompt that it makes of a request.

    Attributes:
        path: Where to post the request, below the base URL.
        fields: What to add to it.
        keys: Where the reply has the prompt.
    """

    path: str
    fields: Json
    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Prefill:
    """One kind of server's rules.

    Attributes:
        source: Where the facts come from.
        message_flag: A field to set on the last message.
        fields: Fields to set on the request.
        path: Where the request goes, below the base URL, if not to the usual place.
        rendering: Set where the model's template decides whether the message stays open.
        repeats: When the reply opens with the prefill. A stream that was asked to may yet not.
        trims: White space at the prefill's end is refused, or may be dropped.
        takes_tools: Whether the request may offer tools.
        takes_thinking: Whether the model may think.
        takes_calls: Whether it reads a call that the prefill begins and the reply ends.
        needs_profile: It holds only for a model whose profile has `takes_prefill`.
        needs_own_host: No flag asks for it, so nothing says that a gateway passes it on.
    """

    source: str
    message_flag: str = ""
    fields: Mapping[str, object] = field(default_factory=dict)
    path: str = ""
    rendering: Rendering | None = None
    repeats: Literal["never", "always", "if asked"] = "never"
    trims: bool = False
    takes_tools: bool = True
    takes_thinking: bool = True
    takes_calls: bool = False
    needs_profile: bool = False
    needs_own_host: bool = False


def asks_for_the_prompt(path: str, body: Json) -> bool:
    """Return True if the request only has a server render its prompt."""
    return path.endswith("/apply-template") or bool(body.get("_debug_render_only"))


_CONTINUE = {"continue_final_message": True, "add_generation_prompt": False}

PREFILLS: dict[PrefillStyle, Prefill] = {
    "anthropic": Prefill(
        source="anthropic SDK, `messages`; Claude's docs on errors and on thinking",
        trims=True,
        takes_thinking=False,
        needs_profile=True,
        needs_own_host=True,
    ),
    "dashscope": Prefill(
        source="Model Studio's docs on partial mode",
        message_flag="partial",
        takes_thinking=False,
        needs_profile=True,
    ),
    "deepseek": Prefill(
        source="DeepSeek's docs on prefix completion; QuantumNous/new-api#999",
        message_flag="prefix",
        path="/../beta/chat/completions",
        takes_tools=False,
    ),
    "llama.cpp": Prefill(
        source="run against b9222",
        # Without `echo`, a stream gives what its parser sees beyond the prefill, which can repeat a part of that.
        fields=_CONTINUE | {"echo": True},
        rendering=Rendering("/../apply-template", {}, ("prompt",)),
        repeats="if asked",
        takes_calls=True,
    ),
    "mistral": Prefill(
        source="Mistral's docs on prefix; vercel/ai#3256",
        message_flag="prefix",
        repeats="always",
        takes_thinking=False,
    ),
    "moonshot": Prefill(source="Kimi's docs on partial mode", message_flag="partial"),
    "ollama": Prefill(
        source="run against 0.24.0",
        rendering=Rendering(
            "/api/chat",
            # A server that does not know the flag answers instead, so it gets room for one token.
            {"_debug_render_only": True, "options": {"num_predict": 1}},
            ("_debug_info", "rendered_template"),
        ),
    ),
    "vllm": Prefill(
        source="vLLM's `ChatCompletionRequest`; vllm-project/vllm#10180",
        fields=_CONTINUE,
        trims=True,
        takes_thinking=False,
    ),
}
