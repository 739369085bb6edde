"""Vendors are rows of data: where they live, which protocol they speak, and where they depart from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

SAMPLING = ("temperature", "top_p", "top_k", "seed", "presence_penalty", "frequency_penalty", "stop")


def _sampling(*, lacks: tuple[str, ...] = (), **renamed: str) -> dict[str, str]:
    return {name: name for name in SAMPLING if name not in lacks} | renamed


@dataclass(frozen=True, slots=True)
class ChatDialect:
    """How a vendor's OpenAI Chat departs from the most common one.

    Attributes:
        asks_for_usage: A stream has usage only with `stream_options`.
        effort: How `reasoning_effort` is spelled.
        returns_thinking: Which thinking goes back in a history.
        strict_order: System messages come only first, and a user turn never straight after a tool's.
        plain_schemas: Tool schemas are written out without references.
    """

    cap_field: str = "max_tokens"
    asks_for_usage: bool = True
    effort: Literal["field", "toggle", "budget", "object"] = "field"
    returns_thinking: Literal["its own", "always", "never"] = "its own"
    output: Literal["schema", "json"] = "schema"
    documents: Literal["file", "file or url", "document_url"] | None = None
    asks_for_cache: bool = False
    strict_order: bool = False
    plain_schemas: bool = True


@dataclass(frozen=True, slots=True)
class Vendor:
    """One spec prefix.

    Attributes:
        domains: Where the key from `key_variables` belongs.
        url_fixes: Endings that users give a base URL, and what to put in their place.
        sampling: The sampling settings it takes, and its name for each.
        default_cap: Sent where a cap is required, or the vendor's own is small.
        call_ids: The ids it accepts in a history, as a regular expression.
        schema_with_tools: Whether a model can still call tools in its schema mode.
        price_id: Its name in genai-prices.
    """

    protocol: str
    base_url: str
    domains: tuple[str, ...]
    key_variables: tuple[str, ...]
    url_variables: tuple[str, ...]
    url_fixes: Mapping[str, str] = field(default_factory=lambda: {"/chat/completions": ""})
    key_header: str = "authorization"
    sampling: Mapping[str, str] = field(default_factory=_sampling)
    default_cap: int | None = None
    cap_counts_reasoning: bool = True
    output_counts_reasoning: bool = True
    call_ids: str = r"[A-Za-z0-9_-]{1,40}"
    schema_with_tools: bool = False
    price_id: str | None = None
    chat: ChatDialect = ChatDialect()

    def owns(self, host: str) -> bool:
        return any(f".{host}".endswith(f".{domain}") for domain in self.domains)


_OPENAI = Vendor(
    "openai-chat",
    "https://api.openai.com/v1",
    ("openai.com",),
    ("OPENAI_API_KEY",),
    ("OPENAI_BASE_URL",),
    sampling=_sampling(lacks=("top_k",)),
    schema_with_tools=True,
    price_id="openai",
    chat=ChatDialect(cap_field="max_completion_tokens", documents="file", plain_schemas=False),
)
_DASHSCOPE = Vendor(
    "openai-chat",
    "https://dashscope.aliyuncs.com/compatible-mode/v1",
    ("aliyuncs.com",),
    ("DASHSCOPE_API_KEY",),
    ("DASHSCOPE_COMPATIBLE_BASE_URL", "DASHSCOPE_BASE_URL"),
    url_fixes={"/api/v1": "/compatible-mode/v1"},
    sampling=_sampling(lacks=("frequency_penalty",)),
    chat=ChatDialect(effort="budget", output="json"),
)

VENDORS: dict[str, Vendor] = {
    "openai": _OPENAI,
    "openai-responses": replace(
        _OPENAI,
        protocol="openai-responses",
        url_fixes={"/responses": ""},
        sampling={"temperature": "temperature", "top_p": "top_p"},
        call_ids=r"[A-Za-z0-9_-]{1,64}",
    ),
    "anthropic": Vendor(
        "anthropic",
        "https://api.anthropic.com",
        ("anthropic.com",),
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        ("ANTHROPIC_BASE_URL",),
        url_fixes={"/v1": "", "/v1/messages": ""},
        sampling=_sampling(lacks=("seed", "presence_penalty", "frequency_penalty"), stop="stop_sequences"),
        default_cap=32_000,
        call_ids=r"[A-Za-z0-9_-]{1,64}",
        schema_with_tools=True,
        price_id="anthropic",
    ),
    "gemini": Vendor(
        "gemini",
        "https://generativelanguage.googleapis.com",
        ("generativelanguage.googleapis.com",),
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        ("GOOGLE_GEMINI_BASE_URL",),
        url_fixes={},
        key_header="x-goog-api-key",
        sampling=_sampling(
            top_p="topP",
            top_k="topK",
            presence_penalty="presencePenalty",
            frequency_penalty="frequencyPenalty",
            stop="stopSequences",
        ),
        price_id="google",
    ),
    "ollama": Vendor(
        "ollama",
        "http://127.0.0.1:11434",
        ("ollama.com",),
        ("OLLAMA_API_KEY",),
        ("OLLAMA_HOST",),
        url_fixes={"/v1": "", "/api": "", "/api/chat": ""},
    ),
    "dashscope": _DASHSCOPE,
    "dashscope-native": replace(
        _DASHSCOPE,
        protocol="dashscope",
        base_url="https://dashscope.aliyuncs.com/api/v1",
        url_variables=("DASHSCOPE_HTTP_BASE_URL", "DASHSCOPE_BASE_URL"),
        url_fixes={"/compatible-mode/v1": "/api/v1"},
    ),
    "deepseek": Vendor(
        "openai-chat",
        "https://api.deepseek.com",
        ("deepseek.com",),
        ("DEEPSEEK_API_KEY",),
        ("DEEPSEEK_BASE_URL",),
        sampling=_sampling(lacks=("top_k", "seed")),
        default_cap=64_000,
        price_id="deepseek",
        chat=ChatDialect(effort="toggle", returns_thinking="always", output="json"),
    ),
    "moonshot": Vendor(
        "openai-chat",
        "https://api.moonshot.ai/v1",
        ("moonshot.ai", "moonshot.cn"),
        ("MOONSHOT_API_KEY",),
        ("MOONSHOT_BASE_URL",),
        sampling=_sampling(lacks=("top_k", "seed")),
        default_cap=32_000,
        call_ids=r"[A-Za-z0-9_.:-]{1,96}",
        price_id="moonshotai",
        chat=ChatDialect(cap_field="max_completion_tokens", effort="toggle", returns_thinking="always"),
    ),
    "volcengine": Vendor(
        "openai-chat",
        "https://ark.cn-beijing.volces.com/api/v3",
        ("volces.com", "bytepluses.com"),
        ("ARK_API_KEY",),
        ("ARK_BASE_URL",),
        sampling=_sampling(lacks=("top_k", "seed")),
        default_cap=32_000,
        cap_counts_reasoning=False,
        chat=ChatDialect(effort="toggle"),
    ),
    "xai": Vendor(
        "openai-chat",
        "https://api.x.ai/v1",
        ("x.ai",),
        ("XAI_API_KEY",),
        ("XAI_BASE_URL",),
        sampling=_sampling(lacks=("top_k",)),
        cap_counts_reasoning=False,
        output_counts_reasoning=False,
        price_id="x-ai",
        chat=ChatDialect(cap_field="max_completion_tokens"),
    ),
    "openrouter": Vendor(
        "openai-chat",
        "https://openrouter.ai/api/v1",
        ("openrouter.ai",),
        ("OPENROUTER_API_KEY",),
        ("OPENROUTER_BASE_URL",),
        # Gemini's encrypted reasoning names its call by an id that can be long.
        call_ids=r"[A-Za-z0-9_-]{1,40}|tool_[A-Za-z0-9_-]{1,96}",
        price_id="openrouter",
        chat=ChatDialect(effort="object", documents="file or url", asks_for_cache=True),
    ),
    "groq": Vendor(
        "openai-chat",
        "https://api.groq.com/openai/v1",
        ("groq.com",),
        ("GROQ_API_KEY",),
        ("GROQ_BASE_URL",),
        url_fixes={"//api.groq.com": "//api.groq.com/openai/v1"},
        sampling=_sampling(lacks=("top_k",)),
        price_id="groq",
        chat=ChatDialect(cap_field="max_completion_tokens", returns_thinking="never"),
    ),
    "mistral": Vendor(
        "openai-chat",
        "https://api.mistral.ai/v1",
        ("mistral.ai",),
        ("MISTRAL_API_KEY",),
        ("MISTRAL_BASE_URL",),
        url_fixes={"//api.mistral.ai": "//api.mistral.ai/v1"},
        sampling=_sampling(lacks=("top_k",), seed="random_seed"),
        call_ids=r"[A-Za-z0-9]{9}",
        price_id="mistral",
        chat=ChatDialect(asks_for_usage=False, returns_thinking="never", documents="document_url", strict_order=True),
    ),
    "openai-compatible": Vendor(
        "openai-chat",
        "",
        (),
        ("OPENAI_COMPATIBLE_API_KEY",),
        ("OPENAI_COMPATIBLE_BASE_URL",),
        chat=ChatDialect(documents="file"),
    ),
}
