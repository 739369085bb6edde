"""Putting the installed guard between the program and each HTTP library, once that library is imported.

A patch stays when the guard goes, and then only passes requests on. Taking it off would drop any that came after it.
"""

import threading
from collections.abc import Callable
from functools import partial, wraps
from inspect import iscoroutinefunction
from types import ModuleType
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from truestop.guard.ends import Outgoing
from truestop.guard.guarding import Guarding
from truestop.guard.in_process import httpx_clients
from truestop.guard.in_process.own_client import has_been_seen, needs_a_look, sending_on

_installed: list[Guarding] = []  # The last one guards.
_awaited_modules: set[str] = set()
_patching = threading.RLock()


class _Patch(NamedTuple):
    """A method to stand in for. `front` gets the guard, the bound method and its arguments."""

    class_name: str
    method_name: str
    front: Callable[..., Any]


def install(guarding: Guarding) -> None:
    import wrapt

    with _patching:
        _installed.append(guarding)
        new_names = _PATCHES.keys() - _awaited_modules
        _awaited_modules.update(new_names)
    for name in new_names:
        wrapt.register_post_import_hook(_patch, name)


def uninstall(guarding: Guarding) -> None:
    with _patching:
        if guarding in _installed:
            last_position = len(_installed) - 1 - _installed[::-1].index(guarding)
            del _installed[last_position]


def _patch(module: ModuleType) -> None:
    """Patch the module's methods. A mock or a cassette that has ended may have taken an earlier patch with it."""
    with _patching:
        _awaited_modules.discard(module.__name__)
        for patch in _PATCHES[module.__name__]:
            owner = getattr(module, patch.class_name)
            method = getattr(owner, patch.method_name)
            if getattr(method, "truestop_patch", None) is not patch:
                setattr(owner, patch.method_name, _standing_in(method, patch))


def _standing_in(method: Callable[..., Any], patch: _Patch) -> Callable[..., Any]:
    def call(client: object, *args: Any, **options: Any) -> Any:
        for guarding in _installed[-1:]:
            return patch.front(guarding, method.__get__(client, type(client)), *args, **options)
        return method.__get__(client, type(client))(*args, **options)

    async def call_async(client: object, *args: Any, **options: Any) -> Any:
        return await call(client, *args, **options)

    stand_in = wraps(method)(call_async if iscoroutinefunction(method) else call)
    vars(stand_in)["truestop_patch"] = patch
    return stand_in


def _on_aiohttp(name: str) -> _Patch:
    """Return the patch for a session's method. Its front imports aiohttp, so that waits until the program uses it."""

    def front(*args: Any, **options: Any) -> Any:
        from truestop.guard.in_process.aiohttp_sessions import FRONTS

        return FRONTS[name](*args, **options)

    return _Patch("ClientSession", name, front)


def _unseen(
    library: str, guarding: Guarding, own_send: Any, method: str, url: str, body: Any = None, *args: Any, **options: Any
) -> Any:
    """Send a request of a library whose replies the guard cannot read, or raise if that could let a cut call run."""
    as_it_is = partial(own_send, method, url, body, *args, **options)
    if method != "POST" or not isinstance(body, (str, bytes)):
        return as_it_is()
    path = urlsplit(url).path
    if not needs_a_look(method, path):
        return as_it_is()
    content = body.encode(errors="replace") if isinstance(body, str) else body
    outgoing = Outgoing(method, "", path.encode(), [], content)
    if not has_been_seen(outgoing):
        guarding.let_by(outgoing, library)
    with sending_on(outgoing):
        return as_it_is()


_HTTPX = (_Patch("Client", "send", httpx_clients.send), _Patch("AsyncClient", "send", httpx_clients.send_async))
_PATCHES = {
    "httpx": _HTTPX,
    "httpx2": _HTTPX,
    "aiohttp": (_on_aiohttp("post"), _on_aiohttp("request"), _on_aiohttp("_request")),
    "urllib3": (_Patch("HTTPConnectionPool", "urlopen", partial(_unseen, "requests, boto3 or urllib3")),),
    "http.client": (_Patch("HTTPConnection", "request", partial(_unseen, "urllib or http.client")),),
}
