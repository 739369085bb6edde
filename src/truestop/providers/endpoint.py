"""A model at a vendor at an address, and how it tells the user what it cannot take."""

import warnings
from dataclasses import dataclass

from truestop.core.errors import ConfigurationError, UnsupportedSettingWarning, did_you_mean
from truestop.core.parts import Json
from truestop.core.settings import Settings
from truestop.providers.vendors import SAMPLING, VENDORS, Vendor


def parse_spec(spec: str) -> tuple[str, str]:
    """The prefix and the model name of `prefix:model`."""
    prefix, colon, model = (piece.strip() for piece in str(spec).partition(":"))
    prefix = prefix.lower().replace("_", "-")
    if not colon or not model:
        raise ConfigurationError(
            f"{spec!r} is not a spec. Write prefix:model, as in 'ollama:qwen3'. The prefixes are: {', '.join(VENDORS)}."
        )
    if prefix not in VENDORS:
        raise ConfigurationError(f"Unknown prefix {prefix!r} in {spec!r}. {did_you_mean(prefix, VENDORS)}")
    return prefix, model


@dataclass(frozen=True, slots=True)
class Endpoint:
    """Whom a request is encoded for."""

    prefix: str
    model: str
    host: str

    @property
    def vendor(self) -> Vendor:
        return VENDORS[self.prefix]

    @property
    def spec(self) -> str:
        return f"{self.prefix}:{self.model}"

    @property
    def origin(self) -> str:
        """Names who can read a signature. Another host or model behind the same prefix cannot."""
        return f"{self.spec}@{self.host}"

    def cap(self, settings: Settings) -> int | None:
        return settings.get("max_tokens") or self.vendor.default_cap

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
        warnings.warn(f"{self.spec} {what}.", UnsupportedSettingWarning, stacklevel=2)
