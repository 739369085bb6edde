"""OpenAI Chat Completions, which most vendors speak."""

from truestop.protocols.openai_chat.decode import ChatDecoder
from truestop.protocols.openai_chat.encode import encode
from truestop.protocols.protocol import WireProtocol
from truestop.replies import reasons

PROTOCOL = WireProtocol(
    name="openai-chat",
    encode=encode,
    decoder=ChatDecoder,
    reasons=reasons.CHAT,
    marks=frozenset({"choices", "usage"}),
    cap_paths=("max_completion_tokens", "max_tokens"),
    path_pattern=r"/chat/completions$",
    writer_name=f"{__name__}.write:ChatWriter",
    relay_name=f"{__name__}.relay:ChatRelay",
    sdks=("openai", "dashscope"),
)
