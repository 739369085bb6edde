from fronts import client, front, http, proxy, sdk_clients, settled

__all__ = ["client", "front", "http", "proxy", "sdk_clients", "settled"]
