"""The guard for the HTTP clients of this process."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from truestop.guard.guarding import Guarding, OnReply
from truestop.guard.in_process import httpx_clients, patches
from truestop.react.config import ReActConfig
from truestop.react.store import Store

if TYPE_CHECKING:
    import httpx2


class Guard:
    """Keeps cut calls and silent stops from an agent that another library runs in this process.

    It sends each chat request through the library's own HTTP client, judges the reply, and asks again where that
    helps. It runs no tool and keeps no key.

    Args:
        config: Its bounds on recoveries and its false-stop switches count. Cut calls are finished unless it has
            `max_pieces=0`, or only `reject_truncated_tool_call`.
        on_reply: A sync or async function. It gets a `RunResult` for each reply, before the agent gets the ending.
        store: Keeps each reply that needed help as a run.
        allow_unguarded: Let through a request with tools that cannot be guarded. By default it is refused.

    Attributes:
        tally: What it has caught so far.
    """

    def __init__(
        self,
        config: ReActConfig | None = None,
        on_reply: OnReply | None = None,
        *,
        store: Store | None = None,
        allow_unguarded: bool = False,
    ) -> None:
        log = logging.getLogger("truestop.guard")
        self._guarding = Guarding(config, on_reply, store, log, allow_unguarded=allow_unguarded)
        self.tally = self._guarding.tally

    def install(self) -> "Guard":
        """Guard every httpx, httpx2 and aiohttp client in the process, those that exist already too. Return self."""
        patches.install(self._guarding)
        return self

    def uninstall(self) -> None:
        """Undo `install`. Replies that are under way stay guarded."""
        patches.uninstall(self._guarding)

    @contextmanager
    def installed(self) -> Iterator["Guard"]:
        """Install the guard, for all threads, until the `with` block ends."""
        self.install()
        try:
            yield self
        finally:
            self.uninstall()

    def client(self, **options: Any) -> "httpx2.Client":
        """Return a guarded client, for an SDK's `http_client`. The keywords are those of `httpx2.Client`."""
        return httpx_clients.guarded_client(self._guarding, options)

    def async_client(self, **options: Any) -> "httpx2.AsyncClient":
        """Return a guarded async client. The keywords are those of `httpx2.AsyncClient`."""
        return httpx_clients.guarded_async_client(self._guarding, options)
