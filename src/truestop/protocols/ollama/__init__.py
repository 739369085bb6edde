"""Ollama's native chat API."""

from truestop.protocols.ollama.decode import OllamaDecoder
from truestop.protocols.ollama.encode import encode
from truestop.protocols.protocol import WireProtocol
from truestop.replies import reasons

PROTOCOL = WireProtocol(
    name="ollama",
    encode=encode,
    decoder=OllamaDecoder,
    reasons=reasons.OLLAMA,
    marks=frozenset({"message", "done"}),
    cap_paths=("options.num_predict",),
    path_pattern=r"/api/chat$",
    writer_name=f"{__name__}.write:OllamaWriter",
    relay_name=f"{__name__}.relay:OllamaRelay",
    sdks=("ollama",),
    asks_for_stream=lambda path, headers, body: body.get("stream") is not False,
    parses_calls="always",
    default_port=11434,
)
