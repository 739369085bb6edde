"""Anthropic Messages."""

from truestop.providers.anthropic.decode import REASONS, AnthropicDecoder
from truestop.providers.anthropic.encode import encode
from truestop.providers.protocol import Protocol

PROTOCOL = Protocol(
    name="anthropic",
    encode=encode,
    decoder=AnthropicDecoder,
    reasons=REASONS,
    marks=frozenset({"type", "content"}),
    cap_paths=("max_tokens",),
    path_pattern=r"/v1/messages$|:(rawPredict|streamRawPredict)$|/model/[^/]*anthropic[^/]*/invoke$",
)
