"""Which transport serves the `client=` that a user gave."""

from typing import Any

from truestop.core.errors import ConfigurationError
from truestop.protocols.registry import PROTOCOLS
from truestop.providers.vendors import VENDORS, Vendor
from truestop.transports.direct import DirectTransport
from truestop.transports.sdks import DashScopeTransport, GeminiTransport, OllamaTransport, StainlessTransport
from truestop.transports.transport import Transport

_SDKS = {package for protocol in PROTOCOLS.values() for package in protocol.sdks}


def transport_for(vendor: Vendor, prefix: str, base_url: str | None, api_key: str | None, client: Any) -> Transport:
    package = "httpx2" if client is None else _package_of(client)
    if package == "httpx2":
        return DirectTransport(vendor, base_url, api_key, client)
    if base_url or api_key:
        raise ConfigurationError("An SDK client has its own base URL and key. Set them there, not on ChatModel.")
    if package not in PROTOCOLS[vendor.protocol].sdks:
        fitting = ", ".join(name for name, row in VENDORS.items() if package in PROTOCOLS[row.protocol].sdks)
        raise ConfigurationError(f"A client from {package} cannot serve '{prefix}:'. It serves: {fitting}.")
    match package:
        case "google":
            return GeminiTransport(client)
        case "ollama":
            return OllamaTransport(client)
        case "dashscope":
            return DashScopeTransport(client, vendor)
    return StainlessTransport(client, package)


def _package_of(client: Any) -> str:
    """Goes by class names, so that no SDK is imported only to be ruled out."""
    for kind in type(client).__mro__:
        package, name = kind.__module__.partition(".")[0], kind.__name__
        if package not in (*_SDKS, "httpx2") or name.startswith("_"):
            continue
        if name.startswith(("Async", "DefaultAsync")) or (package == "google" and hasattr(client, "aio")):
            return "httpx2" if hasattr(client, "build_request") else package
        raise ConfigurationError(
            f"{package}.{name} is a blocking client. Pass {package}.Async{name}; chat_sync() works with it too."
        )
    raise ConfigurationError(
        f"Cannot use a {type(client).__module__}.{type(client).__name__} as client. Pass httpx2.AsyncClient, "
        "or the async client of openai, anthropic, google-genai, ollama or dashscope."
    )
