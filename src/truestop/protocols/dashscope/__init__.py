"""DashScope's native API: Chat's messages in an envelope of its own."""

from truestop.protocols.dashscope.decode import DashScopeDecoder
from truestop.protocols.dashscope.encode import encode
from truestop.protocols.protocol import WireProtocol
from truestop.replies import reasons

PROTOCOL = WireProtocol(
    name="dashscope",
    encode=encode,
    decoder=DashScopeDecoder,
    reasons=reasons.DASHSCOPE,
    marks=frozenset({"output", "code"}),
    cap_paths=("parameters.max_tokens",),
    path_pattern=r"/aigc/(text|multimodal)-generation/generation$",
    writer_name=f"{__name__}.write:DashScopeWriter",
    sdks=("dashscope",),
    asks_for_stream=lambda path, headers, body: bool(body.get("stream")) or "x-dashscope-sse" in headers,
)
