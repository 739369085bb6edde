"""A model at a vendor at an address: all that a request is encoded for."""

import re
from copy import copy
from dataclasses import replace
from functools import lru_cache

from truestop.core.callers import warn_caller
from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.parts import Json
from truestop.core.refusals import Refusals
from truestop.prompts.settings import Settings
from truestop.providers.families import keeps_thinking_apart, row_for
from truestop.providers.profiles import OUTPUT_MODES, SAMPLING, OutputMode, Profile
from truestop.providers.vendors import (
    ALIASES,
    MISTRALS_IDS,
    NEEDS_A_CLIENT,
    VENDORS,
    Vendor,
    as_hosted,
    without_shorthand,
)

OUR_ORDER = "order of messages"  # A host that refuses it keeps Mistral's rules.

_UNKNOWN_MODEL = Profile()
_LONGEST_NAME = 200


def parse_spec(spec: str, *, any_prefix: bool = False) -> tuple[str, str]:
    """Return the prefix and the model's name of `prefix:model` or `prefix/model`.

    Args:
        any_prefix: The caller has a `Vendor` of its own, so the prefix is only a label.
    """
    prefix, _, model = re.sub("[:/]", ":", str(spec), count=1).partition(":")
    prefix = _plain_prefix(prefix.strip())
    model = model.strip()
    if not prefix or not model:
        raise ConfigurationError(
            f"{spec!r} is not a spec. Write prefix:model, as in 'ollama:qwen3'. The prefixes are: {', '.join(VENDORS)}."
        )
    if any_prefix:
        return prefix, model
    prefix = ALIASES.get(prefix, prefix)
    if prefix not in VENDORS:
        raise ConfigurationError(f"Unknown prefix {prefix!r} in {spec!r}. {_advice_on(prefix)}")
    return without_shorthand(prefix, model)


class Endpoint:
    """Whom a request is encoded for.

    Attributes:
        service: Whose rules hold. That is the prefix's vendor, unless the host or a gateway's model name tells better.
        cloud: `"bedrock"` or `"vertex"`, when the client is one for that cloud.
        origin: Names who can read a signature. Another host, model or protocol behind the same prefix cannot.
        is_claude: Whether its name or its host says that the model is Claude.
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
        self.prefix = prefix
        self.model = model
        self.host = host
        self.cloud = cloud
        self.spec = f"{prefix}:{model}"
        self.origin = f"{self.spec}@{host}"
        self.service = _service(prefix, model, host)
        self.vendor = as_hosted(vendor or VENDORS[prefix], service=self.service, model=model, host=host, cloud=cloud)
        self.profile = profile or _known_profile(model, self.service)
        self.is_claude = "claude" in model.lower() or VENDORS["anthropic"].owns(host) or cloud == "bedrock"
        self.refused = Refusals()

    def having_refused(self, refused: Refusals) -> "Endpoint":
        """Return the same endpoint, with these refusals in place of those that are known."""
        if refused == self.refused:
            return self
        other = copy(self)
        other.refused = refused
        if OUR_ORDER in refused.names:
            other.vendor = replace(self.vendor, strict_order=True, call_ids=MISTRALS_IDS)
        return other

    def over_responses(self) -> "Endpoint":
        """Return the same model, through its vendor's Responses API."""
        other = copy(self)
        other.vendor = self.vendor.over_responses()
        other.origin = f"{self.prefix}-responses:{self.model}@{self.host}"
        return other

    @property
    def output(self) -> OutputMode:
        """The best way to ask for typed output that both the vendor and the model have."""
        return max(self.vendor.output, self.profile.output, key=OUTPUT_MODES.index)

    def keeps_thinking_apart(self, named_in_reply: str) -> bool:
        """Return True if a lone `</think>` is only text. A reply may name the model that an alias hides."""
        return self.profile.keeps_thinking_apart or keeps_thinking_apart(self.model, named_in_reply[:_LONGEST_NAME])

    def cap(self, settings: Settings) -> int | None:
        """Return the `max_tokens` to send, which is never more than the model takes."""
        default = self.profile.default_max_tokens or self.vendor.default_cap
        if default and self.refused.max_tokens is not None:
            default = min(default, self.refused.max_tokens)
        cap = settings.get("max_tokens") or default or None
        if cap and self.profile.max_output_tokens:
            return min(cap, self.profile.max_output_tokens)
        return cap

    def sampling(self, settings: Settings) -> Json:
        """Return the sampling settings that are set, under the vendor's names. Warn of each that it lacks."""
        fields: Json = {}
        for name in SAMPLING:
            value = settings.get(name)
            if value is None:
                continue
            if name in self.vendor.sampling:
                fields[self.vendor.sampling[name]] = value
            else:
                self.warn(f"has no {name} setting, so it was left out")
        return fields

    def warn(self, what: str) -> None:
        """Warn the caller, in a sentence whose subject is this model."""
        warn_caller(f"{self.spec} {what}.")


def _plain_prefix(prefix: str) -> str:
    return prefix.lower().replace("_", "-")


def _advice_on(unknown_prefix: str) -> str:
    if unknown_prefix in NEEDS_A_CLIENT:
        return NEEDS_A_CLIENT[unknown_prefix]
    return f"{did_you_mean(unknown_prefix, VENDORS)} For another service, pass vendor=."


def _service(prefix: str, model: str, host: str) -> str:
    """Return the name of the vendor whose rules hold."""
    service = _owner_of(host) or prefix
    if service == "litellm" and "/" in model:
        upstream = _plain_prefix(model.partition("/")[0])
        service = ALIASES.get(upstream, upstream)
    return service.removesuffix("-native")


@lru_cache(maxsize=256)  # The guard makes an endpoint for each request.
def _owner_of(host: str) -> str | None:
    for name, vendor in VENDORS.items():
        if vendor.owns(host):
            return name
    return None


def _known_profile(model: str, service: str) -> Profile:
    row = row_for(model, service)
    if row is None:
        return _UNKNOWN_MODEL
    return row.profile
