from fronts import (
    all_sdk_clients,
    client,
    front,
    front_switch,
    http,
    plain_http,
    proxy,
    running_proxy,
    sdk_clients,
    settled,
    short_waits,
    switched_http,
)

__all__ = [
    "all_sdk_clients",
    "client",
    "front",
    "front_switch",
    "http",
    "plain_http",
    "proxy",
    "running_proxy",
    "sdk_clients",
    "settled",
    "short_waits",
    "switched_http",
]
