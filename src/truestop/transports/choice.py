"""Which transport serves the `client=` that a user gave."""

from functools import partial
from typing import Any

from truestop.core.errors import ConfigurationError
from truestop.protocols.registry import all_protocols, protocol_named
from truestop.providers.vendors import VENDORS, Vendor
from truestop.transports.direct import DirectTransport
from truestop.transports.http import post_json
from truestop.transports.keys import ApiKey
from truestop.transports.sdks import (
    DashScopeTransport,
    GeminiTransport,
    OllamaTransport,
    StainlessTransport,
)
from truestop.transports.transport import Transport


def transport_for(vendor: Vendor, prefix: str, base_url: str | None, api_key: ApiKey | None, client: Any) -> Transport:
    """Return the way to the vendor's server, through `client` if there is one."""
    if client is None:
        return DirectTransport(vendor, base_url, api_key)
    package = _package_of(client)
    if package == "httpx2":
        return DirectTransport(vendor, base_url, api_key, partial(post_json, client))
    if package == "aiohttp":
        from truestop.transports.aiohttp_session import post_through

        return DirectTransport(vendor, base_url, api_key, partial(post_through, client))
    if base_url or api_key:
        raise ConfigurationError("An SDK client has its own base URL and key. Set them there, not on ChatModel.")
    if package not in protocol_named(vendor.protocol).sdks:
        fitting = ", ".join(name for name, row in VENDORS.items() if package in protocol_named(row.protocol).sdks)
        raise ConfigurationError(f"A client from {package} cannot serve '{prefix}:'. It serves: {fitting}.")
    return _sdk_transport(client, package, vendor)


def cloud_of(client: Any) -> str:
    """Return the cloud that an SDK's client is for, if that changes what a request may hold, and otherwise ""."""
    class_names = {kind.__name__ for kind in type(client).__mro__}
    genai_models = getattr(client, "models", None)
    if "AsyncAnthropicVertex" in class_names or getattr(genai_models, "vertexai", None) is True:
        return "vertex"
    if "AsyncAnthropicBedrock" in class_names:
        return "bedrock"
    return ""


def _sdk_transport(client: Any, package: str, vendor: Vendor) -> Transport:
    match package:
        case "google":
            return GeminiTransport(client)
        case "ollama":
            return OllamaTransport(client)
        case "dashscope":
            return DashScopeTransport(client, vendor)
    return StainlessTransport(client, package)


def _package_of(client: Any) -> str:
    """Return the package of an async client. It goes by class names, so that no SDK is imported to be ruled out."""
    known_packages = {"httpx2"}.union(*(protocol.sdks for protocol in all_protocols().values()))
    for kind in type(client).__mro__:
        package = kind.__module__.partition(".")[0]
        name = kind.__name__
        if (package, name) == ("aiohttp", "ClientSession"):
            return package
        if package not in known_packages or name.startswith("_"):
            continue
        has_async_side = package == "google" and hasattr(client, "aio")
        if not name.startswith(("Async", "DefaultAsync")) and not has_async_side:
            raise ConfigurationError(
                f"{package}.{name} is a blocking client. Pass {package}.Async{name}; chat_sync() works with it too."
            )
        if hasattr(client, "build_request"):  # An SDK's own HTTP client, such as DefaultAsyncHttpxClient.
            return "httpx2"
        return package
    raise ConfigurationError(
        f"Cannot use a {type(client).__module__}.{type(client).__name__} as client. Pass httpx2.AsyncClient, "
        "aiohttp.ClientSession, or the async client of openai, anthropic, google-genai, ollama or dashscope."
    )
