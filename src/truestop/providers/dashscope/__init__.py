"""DashScope's native API: Chat's messages in an envelope of its own."""

from truestop.providers.dashscope.decode import REASONS, DashScopeDecoder
from truestop.providers.dashscope.encode import encode
from truestop.providers.protocol import Protocol

PROTOCOL = Protocol(
    name="dashscope",
    encode=encode,
    decoder=DashScopeDecoder,
    reasons=REASONS,
    marks=frozenset({"output", "code"}),
    cap_paths=("parameters.max_tokens",),
    path_pattern=r"/aigc/(text|multimodal)-generation/generation$",
)
