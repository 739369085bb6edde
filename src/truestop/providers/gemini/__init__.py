"""Gemini generateContent."""

from truestop.providers.gemini.decode import REASONS, GeminiDecoder
from truestop.providers.gemini.encode import encode
from truestop.providers.protocol import Protocol

PROTOCOL = Protocol(
    name="gemini",
    encode=encode,
    decoder=GeminiDecoder,
    reasons=REASONS,
    marks=frozenset({"candidates", "promptFeedback", "usageMetadata"}),
    cap_paths=("generationConfig.maxOutputTokens",),
    path_pattern=r":(generateContent|streamGenerateContent)$",
)
