"""What a guard does with a request, whichever front it came through: admit it, answer it, and report on it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from logging import Logger
from traceback import format_tb
from typing import TypeAlias

from truestop.core.errors import ConfigurationError, StoreError
from truestop.guard.admission import ChatRequest, TurnedDown, Unguardable, read_request
from truestop.guard.conclusions import Conclusion
from truestop.guard.ends import ClientsOwnError, Downstream, Outgoing, Upstream
from truestop.guard.guarded_request import GuardedRequest
from truestop.guard.reply import turn_down
from truestop.guard.tally import Tally, count
from truestop.react.config import ReActConfig
from truestop.react.journal.saving import encode
from truestop.react.result import RunResult
from truestop.react.store import Store

OnReply: TypeAlias = Callable[[RunResult], object]

STOPPED = "The guard was stopped before the reply was whole, so no call is passed on. Send the request again."


class Guarding:
    """One guard's settings and counts. Any number of threads and tasks may share it."""

    def __init__(
        self,
        config: ReActConfig | None,
        on_reply: OnReply | None,
        store: Store | None,
        log: Logger,
        *,
        allow_unguarded: bool,
    ) -> None:
        if on_reply is not None and not callable(on_reply):
            raise ConfigurationError(f"on_reply takes a function, not {type(on_reply).__name__}.")
        if store is not None and not isinstance(store, Store):
            raise ConfigurationError(f"store takes a Store, such as SqliteStore(path), not {type(store).__name__}.")
        self.tally = Tally()
        self._config = _with_defaults(config or ReActConfig())
        self._on_reply = on_reply
        self._store = store
        self._log = log
        self._allows_unguarded = allow_unguarded
        self._obstacles_logged: set[str] = set()
        self._translating: set[str] = set()  # Only saves a request, so workers need not agree on it.

    def admit(self, outgoing: Outgoing, unseen_on: str = "") -> ChatRequest | TurnedDown | None:
        """Return what `answer` takes, or None if the request is to pass through."""
        admitted = read_request(outgoing, unseen_on)
        if isinstance(admitted, Unguardable):
            return self._without_a_guard(admitted)
        if admitted is None:
            count(self.tally, passed_through=1)
        return admitted

    def let_by(self, outgoing: Outgoing, library: str) -> None:
        """Raise `ConfigurationError` unless the request may go unguarded through a library that has no front."""
        admitted = self.admit(outgoing, unseen_on=library)
        if isinstance(admitted, TurnedDown):
            raise ConfigurationError(admitted.message)

    async def answer(self, admitted: ChatRequest | TurnedDown, upstream: Upstream, downstream: Downstream) -> None:
        """Write the reply to one request."""
        if isinstance(admitted, TurnedDown):
            turn_down(downstream, admitted)
            return
        request = GuardedRequest(admitted, upstream, downstream, self._config, self._translating)
        try:
            await self._conclude(request, downstream)
        except asyncio.CancelledError:
            request.reply.fail(503, STOPPED, may_help_to_retry=True)
            raise
        except ClientsOwnError:
            pass  # The reply breaks off, and the front raises the client's error in its place.
        except Exception as error:  # What was held stays held.
            self._log_failure(error, "guarding a reply")
            message = f"The reply could not be guarded ({type(error).__name__}), so it is not passed on."
            request.reply.fail(502, message, may_help_to_retry=False)

    def _without_a_guard(self, request: Unguardable) -> TurnedDown | None:
        """Return the refusal of a chat request that cannot be guarded, or say once that such requests pass."""
        if request.may_call and not self._allows_unguarded:
            way_out = "To let it through unguarded, set allow_unguarded=True, or the proxy's --allow-unguarded."
            return TurnedDown(400, f"This request cannot be guarded: {request.obstacle}. {way_out}", request.protocol)
        count(self.tally, passed_through=1, unguarded=1)
        if request.obstacle not in self._obstacles_logged:
            self._obstacles_logged.add(request.obstacle)
            self._log.warning("A chat request passes unguarded: %s.", request.obstacle)
        return None

    async def _conclude(self, request: GuardedRequest, downstream: Downstream) -> None:
        """End the reply. The reports come first, since a client may leave as soon as it has the ending."""
        try:
            conclusion = await request.conclusion()
        finally:
            request.report(self.tally, self._log)
        try:
            await self._share_result(request, conclusion, downstream)
        finally:  # The reply is ready and counted, so a server that stops now still sends it.
            conclusion.write()

    async def _share_result(self, request: GuardedRequest, conclusion: Conclusion, downstream: Downstream) -> None:
        """Give the reply's run to the store and to `on_reply`, if they want it."""
        store = self._store if request.needed_help else None
        if conclusion.outcome and (self._on_reply or store):
            result = request.result(conclusion.outcome, conclusion.cause)
            if store:
                await self._tell(downstream, partial(_keep, store, result), "storing a reply")
            if self._on_reply:
                await self._tell(downstream, partial(self._on_reply, result), "calling on_reply")

    async def _tell(self, downstream: Downstream, function: Callable[[], object], doing: str) -> None:
        """Call the function. If it fails, that is no reason to keep a good reply from the client."""
        try:
            await downstream.call(function)
        except StoreError as error:
            self._log.error("A reply could not be stored: %s", error)
        except Exception as error:
            self._log_failure(error, doing)

    def _log_failure(self, error: Exception, doing: str) -> None:
        """Log the error without its text, which may quote a prompt."""
        self._log.error("%s while %s:\n%s", type(error).__name__, doing, "".join(format_tb(error.__traceback__)))


def _with_defaults(config: ReActConfig) -> ReActConfig:
    """Return the config, finishing cut calls unless it asks only to reject them."""
    if not isinstance(config, ReActConfig):
        raise ConfigurationError(f"config takes a ReActConfig, not {type(config).__name__}.")
    if config.verify or config.compact or config.final_answer:
        raise ConfigurationError("The client has the run, so a guard takes no verify, compact or final_answer.")
    finishes = config.finish_truncated_tool_call or not config.reject_truncated_tool_call
    return replace(
        config, reject_truncated_tool_call=True, finish_truncated_tool_call=finishes and config.max_pieces > 0
    )


async def _keep(store: Store, result: RunResult) -> None:
    async with store.claim(result.run_id):
        await store.append(result.run_id, 0, [encode(entry) for entry in result.journal])
