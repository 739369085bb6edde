"""Vendors are rows of data: where they live, which protocol they speak, and where they depart from it.

A quirk is a field of `Vendor`, set in the row of each vendor that has it. The few that depend on the model's name or
on the host are in the functions below the rows.
"""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, field, replace
from typing import Any, Literal, TypeAlias, get_args
from urllib.parse import urlsplit

from truestop.core.light_classes import dataclass
from truestop.providers.prefills import PREFILLS, PrefillStyle
from truestop.providers.profiles import (
    OUTPUT_MODES,
    SAMPLING,
    SCHEMA_RULES,
    OutputMode,
    SchemaRule,
    check_words,
    own_copies,
)

ProtocolName: TypeAlias = Literal["openai-chat", "openai-responses", "anthropic", "gemini", "ollama", "dashscope"]
EffortStyle: TypeAlias = Literal["field", "toggle", "adaptive", "switch", "budget", "object"]

_PROTOCOLS = get_args(ProtocolName)
_EFFORT_STYLES = get_args(EffortStyle)
_PENALTIES = ("presence_penalty", "frequency_penalty")
_TO_V1 = {"/chat/completions": "", "/v1": "/v1", "": "/v1"}
_CLAUDES_DEFAULT_CAP = 32_000
_NO_SCHEMAS_ON_BEDROCK = re.compile(r"claude-(fable-5|opus-4-1\b)")
_CLOUD_HOSTS = {
    "bedrock": re.compile(r"bedrock-.*\.(amazonaws\.com|api\.aws)"),
    "vertex": re.compile(r"([\w-]+-)?aiplatform\.(\w+\.rep\.)?googleapis\.com"),
}
MISTRALS_IDS = r"[A-Za-z0-9]{9}"
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def _sampling(*, lacks: tuple[str, ...] = (), **renamed: str) -> dict[str, str]:
    """Return the sampling settings that a vendor takes, with its name for each."""
    return {name: name for name in SAMPLING if name not in lacks} | renamed


@dataclass(frozen=True, slots=True)
class Vendor:
    """A service that serves models. The defaults suit one that follows OpenAI's Chat API.

    Attributes:
        domains: Where the key from `key_variables` may be sent. By default, the host of `base_url`.
        key_variables: The environment variables that may hold its key. The first that is set wins.
        url_variables: The environment variables that may hold its base URL.
        url_fixes: Endings that users give a base URL, and what to put in their place.
        key_header: `authorization` gets `Bearer` and the key. Any other header gets the bare key.
        sampling: The sampling settings that it takes, and its name for each.
        default_cap: The `max_tokens` to send where one is required, or its own default is small.
        highest_cap: How far a run may raise that for a model with no known maximum.
        unstreamed_cap: With a higher `max_tokens` than this, it answers only as a stream, or too late.
        takes_mark_at_the_top: `cache_control` may stand at the top of a request. Otherwise it marks the last message.
        cap_counts_reasoning: Whether thinking uses up `max_tokens`.
        output_counts_reasoning: Whether its count of output tokens includes thinking.
        call_ids: The ids of other vendors' calls that it accepts in a history, as a regular expression.
        tool_choice: How much of that setting it has. `"unnamed"` is all but a tool's name.
        strict_tools: Whether it can hold a model to a tool's schema.
        schema_rules: What a tool's schema must be rewritten to meet.
        output: The best way that it has to ask for typed output.
        schema_with_tools: Whether a model can still call tools in its schema mode.
        image_urls: Whether it fetches an image from a URL.
        pdfs: The forms in which it takes a PDF.
        price_id: Its name in genai-prices.
        sends_bill: Its replies say what they cost.
        prefill: The kind of server whose way of going on from a last assistant message it has.
        effort: How `reasoning_effort` is spelled.
        cap_field: Its name for `max_tokens`. This field and those below are only for Chat.
        asks_for_usage: A stream has usage only with `stream_options`.
        asks_for_cache: It caches a prompt only with `cache_control`.
        returns_thinking: Which thinking goes back in a history.
        pdf_part: The type of the content part that holds a PDF.
        strict_order: System messages come only first, and a user turn never straight after a tool's.
        beyond_chat: What to do with a request that OpenAI's Chat API rejects.
    """

    protocol: ProtocolName = "openai-chat"
    base_url: str = ""
    domains: tuple[str, ...] = ()
    key_variables: tuple[str, ...] = ()
    url_variables: tuple[str, ...] = ()
    _: KW_ONLY
    url_fixes: Mapping[str, str] = field(default_factory=lambda: {"/chat/completions": ""})
    key_header: str = "authorization"
    sampling: Mapping[str, str] = field(default_factory=_sampling)
    default_cap: int | None = None
    highest_cap: int | None = None
    unstreamed_cap: int | None = None
    takes_mark_at_the_top: bool = True
    cap_counts_reasoning: bool = True
    output_counts_reasoning: bool = True
    call_ids: str = r"[A-Za-z0-9_-]{1,40}"
    tool_choice: Literal["all", "unnamed"] | None = "all"
    strict_tools: bool = True
    schema_rules: tuple[SchemaRule, ...] = ("no references",)
    output: OutputMode = "schema"
    schema_with_tools: bool = False
    image_urls: bool = True
    pdfs: Literal["bytes", "bytes or url"] | None = None
    price_id: str | None = None
    sends_bill: bool = False
    prefill: PrefillStyle | None = None
    effort: EffortStyle = "field"

    # Only Chat reads these.
    cap_field: str = "max_tokens"
    asks_for_usage: bool = True
    asks_for_cache: bool = False
    returns_thinking: Literal["its own", "always", "never"] = "its own"
    pdf_part: Literal["file", "document_url"] = "file"
    strict_order: bool = False
    beyond_chat: Literal["use responses", "stop thinking"] | None = None

    def __post_init__(self) -> None:
        own_copies(self, "domains", "key_variables", "url_variables", "url_fixes", "sampling", "schema_rules")
        check_words("protocol", [self.protocol], _PROTOCOLS)
        check_words("effort style", [self.effort], _EFFORT_STYLES)
        check_words("output", [self.output], OUTPUT_MODES)
        check_words("schema rule", self.schema_rules, SCHEMA_RULES)
        check_words("tool_choice", [self.tool_choice], ("all", "unnamed", None))
        check_words("prefill", [self.prefill], (*PREFILLS, None))
        check_words("pdfs", [self.pdfs], ("bytes", "bytes or url", None))
        check_words("returns_thinking", [self.returns_thinking], ("its own", "always", "never"))
        object.__setattr__(self, "key_header", self.key_header.strip().lower())
        if self.key_variables and not self.domains:
            host = urlsplit(self.base_url.strip()).hostname
            if host and host not in _THIS_MACHINE:
                object.__setattr__(self, "domains", (host,))

    def owns(self, host: str) -> bool:
        """Return True if the host is in one of the vendor's domains."""
        return any(f".{host}".endswith(f".{domain}") for domain in self.domains)

    def over_responses(self) -> "Vendor":
        """Return the same service, through its Responses API."""
        return replace(
            self,
            protocol="openai-responses",
            url_fixes={"/responses": ""},
            sampling={"temperature": "temperature", "top_p": "top_p"},
            call_ids=r"[A-Za-z0-9_-]{1,64}",
            pdfs="bytes or url",
            prefill=None,
            beyond_chat=None,
        )


def _row(variables: str, base_url: str, *domains: str, **departures: Any) -> Vendor:
    """Return a Chat vendor whose key is in `{variables}_API_KEY`, and whose host may be in `{variables}_BASE_URL`."""
    return Vendor("openai-chat", base_url, domains, (f"{variables}_API_KEY",), (f"{variables}_BASE_URL",), **departures)


_OPENAI = _row(
    "OPENAI",
    "https://api.openai.com/v1",
    "openai.com",
    sampling=_sampling(lacks=("top_k",)),
    schema_rules=("object at the top", "explicit containers", "numeric bounds", "python patterns"),
    schema_with_tools=True,
    pdfs="bytes",
    price_id="openai",
    cap_field="max_completion_tokens",
    beyond_chat="use responses",
)
_DASHSCOPE = Vendor(
    "openai-chat",
    "https://dashscope.aliyuncs.com/compatible-mode/v1",
    ("aliyuncs.com",),
    ("DASHSCOPE_API_KEY",),
    ("DASHSCOPE_COMPATIBLE_BASE_URL", "DASHSCOPE_BASE_URL"),
    url_fixes={"/api/v1": "/compatible-mode/v1"},
    sampling=_sampling(lacks=("frequency_penalty",)),
    strict_tools=False,
    output="json",
    prefill="dashscope",
    effort="budget",
)

VENDORS: dict[str, Vendor] = {
    "openai": _OPENAI,
    "openai-chat": replace(_OPENAI, beyond_chat="stop thinking"),
    "openai-responses": _OPENAI.over_responses(),
    "azure": replace(
        _OPENAI,
        base_url="",
        domains=("openai.azure.com", "services.ai.azure.com", "cognitiveservices.azure.com"),
        key_variables=("AZURE_OPENAI_API_KEY", "AZURE_API_KEY"),
        url_variables=("AZURE_OPENAI_ENDPOINT", "AZURE_API_BASE"),
        url_fixes={
            "/chat/completions": "",
            "/v1/responses": "/v1",
            "/v1": "/v1",
            "/openai": "/openai/v1",
            "": "/openai/v1",
        },
        key_header="api-key",
        pdfs=None,
        price_id="azure",
    ),
    "anthropic": Vendor(
        "anthropic",
        "https://api.anthropic.com",
        ("anthropic.com",),
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        ("ANTHROPIC_BASE_URL",),
        url_fixes={"/v1": "", "/v1/messages": ""},
        sampling=_sampling(lacks=("seed", *_PENALTIES), stop="stop_sequences"),
        default_cap=_CLAUDES_DEFAULT_CAP,
        unstreamed_cap=21_333,  # Its SDK's figure for what may take over ten minutes.
        call_ids=r"[A-Za-z0-9_-]{1,64}",
        schema_rules=("object at the top", "ascii keys", "numeric bounds"),
        schema_with_tools=True,
        pdfs="bytes or url",
        price_id="anthropic",
        prefill="anthropic",
    ),
    "gemini": Vendor(
        "gemini",
        "https://generativelanguage.googleapis.com",
        ("generativelanguage.googleapis.com",),
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        ("GOOGLE_GEMINI_BASE_URL",),
        url_fixes={},
        key_header="x-goog-api-key",
        sampling=_sampling(lacks=_PENALTIES, top_p="topP", top_k="topK", stop="stopSequences"),
        pdfs="bytes or url",
        price_id="google",
        effort="budget",
    ),
    "ollama": Vendor(
        "ollama",
        "http://127.0.0.1:11434",
        ("ollama.com",),
        ("OLLAMA_API_KEY",),
        ("OLLAMA_HOST",),
        url_fixes={"/v1": "", "/api": "", "/api/chat": ""},
        tool_choice=None,
        strict_tools=False,
        image_urls=False,
        prefill="ollama",
    ),
    "dashscope": _DASHSCOPE,
    "dashscope-native": replace(
        _DASHSCOPE,
        protocol="dashscope",
        base_url="https://dashscope.aliyuncs.com/api/v1",
        url_variables=("DASHSCOPE_HTTP_BASE_URL", "DASHSCOPE_BASE_URL"),
        url_fixes={"/compatible-mode/v1": "/api/v1"},
        prefill=None,
    ),
    "deepseek": _row(
        "DEEPSEEK",
        "https://api.deepseek.com",
        "deepseek.com",
        sampling=_sampling(lacks=("top_k", "seed")),
        default_cap=64_000,
        output="json",
        price_id="deepseek",
        prefill="deepseek",
        effort="toggle",
        returns_thinking="always",
    ),
    "moonshot": _row(
        "MOONSHOT",
        "https://api.moonshot.ai/v1",
        "moonshot.ai",
        "moonshot.cn",
        sampling=_sampling(lacks=("top_k", "seed")),
        default_cap=32_000,
        call_ids=r"[A-Za-z0-9_.:-]{1,96}",
        schema_rules=("no references", "object at the top", "typed unions"),
        price_id="moonshotai",
        prefill="moonshot",
        cap_field="max_completion_tokens",
        effort="toggle",
        returns_thinking="always",
    ),
    "volcengine": _row(
        "ARK",
        "https://ark.cn-beijing.volces.com/api/v3",
        "volces.com",
        "bytepluses.com",
        sampling=_sampling(lacks=("top_k", "seed")),
        default_cap=32_000,
        cap_counts_reasoning=False,
        strict_tools=False,
        effort="toggle",
    ),
    "zai": _row(
        "ZAI",
        "https://api.z.ai/api/paas/v4",
        "z.ai",
        "bigmodel.cn",
        sampling=_sampling(lacks=("top_k", "seed", *_PENALTIES)),
        tool_choice=None,
        strict_tools=False,
        output="json",
        price_id="zai",
        effort="toggle",
    ),
    "minimax": _row(
        "MINIMAX",
        "https://api.minimax.io/v1",
        "minimax.io",
        "minimaxi.com",
        url_fixes=_TO_V1,
        sampling=_sampling(lacks=("top_k", "seed", *_PENALTIES)),
        tool_choice=None,
        strict_tools=False,
        output="prompt",
        price_id="minimax",
        cap_field="max_completion_tokens",
        effort="adaptive",
    ),
    "xai": _row(
        "XAI",
        "https://api.x.ai/v1",
        "x.ai",
        sampling=_sampling(lacks=("top_k",)),
        cap_counts_reasoning=False,
        output_counts_reasoning=False,
        schema_rules=("no references", "object at the top"),
        price_id="x-ai",
        cap_field="max_completion_tokens",
    ),
    "mistral": _row(
        "MISTRAL",
        "https://api.mistral.ai/v1",
        "mistral.ai",
        url_fixes={"//api.mistral.ai": "//api.mistral.ai/v1"},
        sampling=_sampling(lacks=("top_k",), seed="random_seed"),
        call_ids=MISTRALS_IDS,
        pdfs="bytes or url",
        price_id="mistral",
        prefill="mistral",
        asks_for_usage=False,
        pdf_part="document_url",
        strict_order=True,
    ),
    "openrouter": _row(
        "OPENROUTER",
        "https://openrouter.ai/api/v1",
        "openrouter.ai",
        # Gemini's encrypted reasoning names its call by an id that can be long.
        call_ids=r"[A-Za-z0-9_-]{1,40}|tool_[A-Za-z0-9_-]{1,96}",
        pdfs="bytes or url",
        price_id="openrouter",
        sends_bill=True,
        asks_for_cache=True,
        effort="object",
    ),
    "groq": _row(
        "GROQ",
        "https://api.groq.com/openai/v1",
        "groq.com",
        url_fixes={"//api.groq.com": "//api.groq.com/openai/v1"},
        sampling=_sampling(lacks=("top_k",)),
        schema_rules=("no references", "object at the top", "no lookaround"),
        price_id="groq",
        cap_field="max_completion_tokens",
        returns_thinking="never",
    ),
    "together": Vendor(
        "openai-chat",
        "https://api.together.ai/v1",
        ("together.ai", "together.xyz"),
        ("TOGETHER_API_KEY", "TOGETHERAI_API_KEY"),
        ("TOGETHER_BASE_URL",),
        url_fixes=_TO_V1,
        default_cap=32_000,
        highest_cap=128_000,
        price_id="together",
        effort="switch",
    ),
    "fireworks": Vendor(
        "openai-chat",
        "https://api.fireworks.ai/inference/v1",
        ("fireworks.ai",),
        ("FIREWORKS_API_KEY", "FIREWORKS_AI_API_KEY"),
        ("FIREWORKS_BASE_URL",),
        url_fixes={"//api.fireworks.ai": "//api.fireworks.ai/inference/v1"} | _TO_V1,
        default_cap=32_000,
        highest_cap=128_000,
        unstreamed_cap=4096,
        price_id="fireworks",
    ),
    "cerebras": _row(
        "CEREBRAS",
        "https://api.cerebras.ai/v1",
        "cerebras.ai",
        url_fixes=_TO_V1,
        sampling=_sampling(lacks=("top_k",)),
        price_id="cerebras",
        cap_field="max_completion_tokens",
    ),
    "vllm": _row("VLLM", "http://127.0.0.1:8000/v1", url_fixes=_TO_V1, prefill="vllm"),
    "llamacpp": Vendor(
        "openai-chat",
        "http://127.0.0.1:8080/v1",
        (),
        ("LLAMA_API_KEY",),
        ("LLAMACPP_BASE_URL",),
        url_fixes=_TO_V1,
        schema_rules=("no references", "simple grammar"),
        tool_choice="unnamed",
        prefill="llama.cpp",
    ),
    "lmstudio": Vendor(
        "openai-chat",
        "http://127.0.0.1:1234/v1",
        (),
        ("LM_STUDIO_API_KEY", "LM_API_TOKEN"),
        ("LM_STUDIO_BASE_URL", "LM_STUDIO_API_BASE"),
        url_fixes=_TO_V1,
        schema_rules=("no references", "simple grammar"),
        tool_choice="unnamed",
        strict_tools=False,
    ),
    "litellm": Vendor(
        "openai-chat",
        "http://127.0.0.1:4000",
        (),
        ("LITELLM_PROXY_API_KEY",),
        ("LITELLM_PROXY_API_BASE",),
        takes_mark_at_the_top=False,
        pdfs="bytes",
        sends_bill=True,
        asks_for_cache=True,
    ),
    "openai-compatible": _row("OPENAI_COMPATIBLE", "", pdfs="bytes"),
}

# Other libraries' prefixes for the same services.
ALIASES = {
    "azure-ai": "azure",
    "fireworks-ai": "fireworks",
    "google": "gemini",
    "hosted-vllm": "vllm",
    "litellm-proxy": "litellm",
    "llama.cpp": "llamacpp",
    "lm-studio": "lmstudio",
    "moonshotai": "moonshot",
    "ollama-chat": "ollama",
    "together-ai": "together",
}

# Other libraries' prefixes for clouds that are reached through an SDK's client, and what to write instead.
NEEDS_A_CLIENT = {
    "bedrock": "Write 'anthropic:MODEL', with client=anthropic.AsyncAnthropicBedrock().",
    "vertex-ai": "Write 'gemini:MODEL' with client=genai.Client(vertexai=True), or 'anthropic:MODEL' with "
    "client=anthropic.AsyncAnthropicVertex().",
}

# Where recordings show a cut call arriving as unfinished text. Anywhere else, something may have closed it up.
_VERBATIM_DOMAINS = {
    "openai.com": ("openai-chat", "openai-responses"),
    "deepseek.com": ("openai-chat",),
    "anthropic.com": ("anthropic",),
}


def verbatim_protocols(host: str) -> tuple[str, ...]:
    """Return the protocols on which this host sends argument text as the model wrote it."""
    domain = ".".join(host.split(".")[-2:])
    return _VERBATIM_DOMAINS.get(domain, ())


def cloud_at(host: str) -> str:
    """Return `"bedrock"` or `"vertex"` if the host is that cloud's, and otherwise ""."""
    return next((cloud for cloud, hosts in _CLOUD_HOSTS.items() if hosts.fullmatch(host)), "")


def without_shorthand(prefix: str, model: str) -> tuple[str, str]:
    """Return the prefix and the model's name that a shorter or foreign spelling stands for."""
    if prefix == "openai" and model.startswith("responses/"):  # litellm's spelling.
        return "openai-responses", model.removeprefix("responses/")
    if prefix == "fireworks" and "/" not in model:
        return prefix, f"accounts/fireworks/models/{model}"
    return prefix, model


def as_hosted(vendor: Vendor, *, service: str, model: str, host: str, cloud: str) -> Vendor:
    """Return the vendor's row, changed where the cloud that serves this model departs from it."""
    if vendor.protocol == "anthropic":
        return _claudes_as_hosted(vendor, model=model, host=host, cloud=cloud)
    if vendor.protocol == "gemini" and cloud:  # Vertex takes the penalties that the Gemini API rejects.
        penalties = {"presence_penalty": "presencePenalty", "frequency_penalty": "frequencyPenalty"}
        return replace(vendor, sampling={**vendor.sampling, **penalties})
    if service == "ollama" and (vendor.owns(host) or model.endswith(("-cloud", ":cloud"))):
        # Ollama's cloud takes a schema and does not keep to it, and shows no prompt.
        return replace(vendor, output="prompt", prefill=None)
    return vendor


def _claudes_as_hosted(vendor: Vendor, *, model: str, host: str, cloud: str) -> Vendor:
    if vendor.unstreamed_cap and (cloud or not vendor.owns(host)):
        # Elsewhere a stream may need a permission of its own, so the default cap asks for none.
        vendor = replace(vendor, unstreamed_cap=max(vendor.unstreamed_cap, _CLAUDES_DEFAULT_CAP))
    is_on_bedrock = cloud == "bedrock" or "anthropic.claude" in model
    if cloud or is_on_bedrock:
        vendor = replace(vendor, image_urls=False, pdfs="bytes")
    if is_on_bedrock:  # Its older models refuse a mark at the top, and all take one on a block.
        vendor = replace(vendor, takes_mark_at_the_top=False)
    if is_on_bedrock and _NO_SCHEMAS_ON_BEDROCK.search(model):
        vendor = replace(vendor, output="prompt", strict_tools=False)
    return vendor
