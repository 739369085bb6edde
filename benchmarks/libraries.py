"""Who is measured: the pinned versions, and what each is asked to do."""

from dataclasses import dataclass

# Keyed by truestop's spec prefix.
PROTOCOLS = {
    "openai": "OpenAI Chat",
    "anthropic": "Anthropic",
    "openai-responses": "Responses",
    "gemini": "Gemini",
    "ollama": "Ollama",
    "dashscope-native": "DashScope",
}
COMMON_PROTOCOLS = ("openai", "anthropic")

_OPENAI, _ANTHROPIC = "openai==3.76.1", "anthropic==2.25.0"
_GEMINI, _OLLAMA = "google-genai==3.12.0", "ollama==0.6.5"
_HTTPX2 = "httpx2==2.18.4"  # The floor and every library read the socket with the same code.


@dataclass(frozen=True)
class Environment:
    """A venv. `core` is the least that talks to OpenAI, and is what the package count counts."""

    name: str
    core: tuple[str, ...]
    extras: tuple[str, ...] = ()
    holds_project: bool = False


@dataclass(frozen=True)
class Library:
    """`driver` names a module in drivers/. A library with no `protocols` takes only the fault tests."""

    name: str
    driver: str
    environment: Environment
    protocols: tuple[str, ...] = ()
    has_loop: bool = True


_PROJECT = Environment("truestop", (_HTTPX2,), holds_project=True)

FLOOR = Library("floor", "floor", _PROJECT, tuple(PROTOCOLS), has_loop=False)
TRUESTOP = Library("truestop", "truestop", _PROJECT, tuple(PROTOCOLS))
TRUESTOP_REJECTING = Library("truestop, rejecting", "truestop_rejecting", _PROJECT)
PEERS = (
    Library(
        "official SDKs",
        "sdks",
        Environment("sdks", (_OPENAI, _HTTPX2), (_ANTHROPIC, _GEMINI, _OLLAMA, "dashscope==2.0.2")),
        tuple(PROTOCOLS),
        has_loop=False,
    ),
    Library(
        "pydantic-ai",
        "pydantic_ai",
        Environment("pydantic-ai", ("pydantic-ai-slim[openai]==2.85.0", _OPENAI, _HTTPX2), (_ANTHROPIC, _GEMINI)),
        (*COMMON_PROTOCOLS, "openai-responses", "gemini"),
    ),
    Library(
        "any-llm",
        "any_llm",
        # It caps anthropic below the version that the others use.
        Environment(
            "any-llm", ("any-llm-sdk[openai]==1.40.2", "anthropic==0.125.0", _OPENAI, _HTTPX2), (_GEMINI, _OLLAMA)
        ),
        (*COMMON_PROTOCOLS, "openai-responses", "gemini", "ollama"),
        has_loop=False,
    ),
    Library(
        "agentscope",
        "agentscope",
        Environment("agentscope", ("agentscope==2.0.11", _OPENAI, _ANTHROPIC, _HTTPX2), (_GEMINI, _OLLAMA)),
        (*COMMON_PROTOCOLS, "openai-responses", "gemini", "ollama"),
    ),
    Library(
        "langchain",
        "langchain",
        Environment("langchain", ("langchain==1.7.1", "langchain-openai==1.8.11"), ("langchain-anthropic==1.9.3",)),
    ),
    Library(
        "openai-agents",
        "openai_agents",
        Environment(
            "openai-agents", ("openai-agents==0.30.0",), ("openai-agents[litellm]==0.30.0", "litellm==1.115.1")
        ),
    ),
    Library(
        "strands",
        "strands",
        Environment("strands", ("strands-agents[openai]==1.70.0",), ("strands-agents[anthropic]==1.70.0",)),
    ),
)
LIBRARIES = (FLOOR, TRUESTOP, TRUESTOP_REJECTING, *PEERS)
