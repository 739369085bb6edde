"""What the in-process fronts share: the upstream is reached through the client that the program made itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from truestop.core.errors import MalformedReplyError, ModelError
from truestop.guard.admission import chat_path
from truestop.guard.ends import ClientsOwnError, Downstream, Headers, Outgoing, Upstream
from truestop.transports.transport import is_sending, network_error_for

_being_sent: ContextVar[Outgoing | None] = ContextVar("truestop_being_sent", default=None)


def needs_a_look(method: str, path: str) -> bool:
    """Return True if the request may be a chat call. One of truestop's own models judges its replies itself."""
    return method == "POST" and chat_path(path) is not None and not is_sending()


def has_been_seen(outgoing: Outgoing) -> bool:
    """Return True if this very request is on its way from the guard, as when one HTTP library sends through another."""
    seen = _being_sent.get()
    return seen is not None and seen.content == outgoing.content


@contextmanager
def sending_on(outgoing: Outgoing) -> Iterator[None]:
    """Keep the guard off a request that it has seen, until the block has sent it."""
    token = _being_sent.set(outgoing)
    try:
        yield
    finally:
        _being_sent.reset(token)


class OwnClient(Upstream):
    """Keeps what the client raises, so that the program gets that very error wherever the guard has nothing to add."""

    def __init__(self, server: str) -> None:
        self._server = server

    def head_of(self, downstream: Downstream) -> tuple[int, Headers]:
        """Return the reply's status and headers, or raise the client's error if it has none."""
        if downstream.head is None:
            raise self.error_for_a_break()
        return downstream.head

    def error_for_a_break(self) -> Exception:
        """Return what to raise where the reply has no proper end."""
        return self.own_error or MalformedReplyError("The reply passed a size limit, or the guard was stopped.")

    @contextmanager
    def _sending(self, outgoing: Outgoing) -> Iterator[None]:
        self.own_error = None
        with sending_on(outgoing), self._errors():
            yield

    @contextmanager
    def _errors(self) -> Iterator[None]:
        """Raise a `ModelError` for a fault of the network, and `ClientsOwnError` for any other."""
        try:
            yield
        except Exception as error:
            self.own_error = error
        else:
            return
        raise self._as_ours(self.own_error) or ClientsOwnError()

    def _as_ours(self, error: Exception) -> ModelError | None:
        """Return a fault of the network as truestop's error, or None if it is something else."""
        return network_error_for(error, self._server)
