"""A model at a vendor at an address: all that a request is encoded for."""

import re
from copy import copy
from dataclasses import replace

from truestop.core.callers import warn_caller
from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.parts import Json
from truestop.prompts.settings import Settings
from truestop.providers.families import keeps_thinking_apart, row_for
from truestop.providers.profiles import OUTPUT_MODES, SAMPLING, OutputMode, Profile
from truestop.providers.vendors import ALIASES, VENDORS, Vendor

_NEEDS_A_CLIENT = {
    "bedrock": "Write 'anthropic:MODEL', with client=anthropic.AsyncAnthropicBedrock().",
    "vertex-ai": "Write 'gemini:MODEL' with client=genai.Client(vertexai=True), or 'anthropic:MODEL' with "
    "client=anthropic.AsyncAnthropicVertex().",
}
_UNKNOWN_MODEL = Profile()
_LONGEST_NAME = 200


def parse_spec(spec: str, *, any_prefix: bool = False) -> tuple[str, str]:
    """The prefix and the model name of `prefix:model` or `prefix/model`."""
    prefix, _, model = (piece.strip() for piece in re.sub("[:/]", ":", str(spec), count=1).partition(":"))
    prefix = prefix.lower().replace("_", "-")
    if not prefix or not model:
        raise ConfigurationError(
            f"{spec!r} is not a spec. Write prefix:model, as in 'ollama:qwen3'. The prefixes are: {', '.join(VENDORS)}."
        )
    if any_prefix:
        return prefix, model
    prefix = ALIASES.get(prefix, prefix)
    if prefix not in VENDORS:
        advice = _NEEDS_A_CLIENT.get(prefix) or f"{did_you_mean(prefix, VENDORS)} For another service, pass vendor=."
        raise ConfigurationError(f"Unknown prefix {prefix!r} in {spec!r}. {advice}")
    if prefix == "openai" and model.startswith("responses/"):  # litellm's spelling.
        return "openai-responses", model.removeprefix("responses/")
    if prefix == "fireworks" and "/" not in model:
        return prefix, f"accounts/fireworks/models/{model}"
    return prefix, model


class Endpoint:
    """Whom a request is encoded for.

    Attributes:
        service: Whose rules hold. That is the prefix's vendor, unless the host or a gateway's model name tells better.
        cloud: `"bedrock"` or `"vertex"`, when the client is one for that cloud.
        origin: Names who can read a signature. Another host, model or protocol behind the same prefix cannot.
    """

    def __init__(
        self,
        prefix: str,
        model: str,
        host: str,
        vendor: Vendor | None = None,
        profile: Profile | None = None,
        cloud: str = "",
    ) -> None:
        self.prefix, self.model, self.host, self.cloud = prefix, model, host, cloud
        self.spec = f"{prefix}:{model}"
        self.origin = f"{self.spec}@{host}"
        self.service = _service(prefix, model, host)
        self.vendor = self._as_hosted(vendor or VENDORS[prefix])
        self.profile = profile or (row.profile if (row := row_for(model, self.service)) else _UNKNOWN_MODEL)

    def over_responses(self) -> "Endpoint":
        """The same model, through its vendor's Responses API."""
        other = copy(self)
        other.vendor, other.origin = self.vendor.over_responses(), f"{self.prefix}-responses:{self.model}@{self.host}"
        return other

    @property
    def output(self) -> OutputMode:
        """The best way to ask for typed output that both the vendor and the model have."""
        return max(self.vendor.output, self.profile.output, key=OUTPUT_MODES.index)

    def keeps_thinking_apart(self, named_in_reply: str) -> bool:
        """Return True if a lone `</think>` is only text. A reply may name the model that an alias hides."""
        return self.profile.keeps_thinking_apart or keeps_thinking_apart(self.model, named_in_reply[:_LONGEST_NAME])

    def cap(self, settings: Settings) -> int | None:
        """The `max_tokens` to send."""
        cap = settings.get("max_tokens") or self.profile.default_max_tokens or self.vendor.default_cap
        return cap and min(cap, self.profile.max_output_tokens or cap)

    def sampling(self, settings: Settings) -> Json:
        """The sampling settings that are set, under the vendor's names."""
        fields: Json = {}
        for name in SAMPLING:
            if (value := settings.get(name)) is None:
                continue
            if name in self.vendor.sampling:
                fields[self.vendor.sampling[name]] = value
            else:
                self.warn(f"has no {name} setting, so it was left out")
        return fields

    def warn(self, what: str) -> None:
        warn_caller(f"{self.spec} {what}.")

    def _as_hosted(self, vendor: Vendor) -> Vendor:
        if vendor.protocol == "anthropic" and (self.cloud or "anthropic.claude" in self.model):
            return replace(vendor, image_urls=False, pdfs="bytes")
        if vendor.protocol == "gemini" and self.cloud:  # Vertex takes the penalties that the Gemini API refuses.
            penalties = {"presence_penalty": "presencePenalty", "frequency_penalty": "frequencyPenalty"}
            return replace(vendor, sampling={**vendor.sampling, **penalties})
        if self.service == "ollama" and (vendor.owns(self.host) or self.model.endswith(("-cloud", ":cloud"))):
            return replace(vendor, output="prompt")  # Ollama's cloud takes a schema, and does not keep to it.
        return vendor


def _service(prefix: str, model: str, host: str) -> str:
    name = next((name for name, vendor in VENDORS.items() if vendor.owns(host)), prefix)
    if name == "litellm" and "/" in model:
        upstream = model.partition("/")[0].lower().replace("_", "-")
        name = ALIASES.get(upstream, upstream)
    return name.removesuffix("-native")
