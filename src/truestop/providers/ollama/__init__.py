"""Ollama's native chat API."""

from truestop.providers.ollama.decode import REASONS, OllamaDecoder
from truestop.providers.ollama.encode import encode
from truestop.providers.protocol import Protocol

PROTOCOL = Protocol(
    name="ollama",
    encode=encode,
    decoder=OllamaDecoder,
    reasons=REASONS,
    marks=frozenset({"message", "done"}),
    cap_paths=("options.num_predict",),
    path_pattern=r"/api/chat$",
)
