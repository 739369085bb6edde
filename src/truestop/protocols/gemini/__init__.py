"""Gemini generateContent."""

import re

from truestop.protocols.gemini.decode import GeminiDecoder
from truestop.protocols.gemini.encode import encode
from truestop.protocols.protocol import WireProtocol
from truestop.replies import reasons


def _with_version(path: str) -> str:
    """Return the path of a base URL, ending in a version of the API."""
    if re.search(r"/v\d+(alpha|beta)?\d*$", path):
        return path
    return f"{path}/v1"


PROTOCOL = WireProtocol(
    name="gemini",
    encode=encode,
    decoder=GeminiDecoder,
    reasons=reasons.GEMINI,
    marks=frozenset({"candidates", "promptFeedback", "usageMetadata"}),
    cap_paths=(
        "generationConfig.maxOutputTokens",
        "generationConfig.max_output_tokens",
        "generation_config.maxOutputTokens",
        "generation_config.max_output_tokens",
    ),
    path_pattern=r":(generateContent|streamGenerateContent)$",
    writer_name=f"{__name__}.write:GeminiWriter",
    relay_name=f"{__name__}.relay:GeminiRelay",
    sdks=("google",),
    asks_for_stream=lambda path, headers, body: ":streamGenerateContent" in path,
    parses_calls="always",
    arguments_key="args",
    base_path=_with_version,
)
