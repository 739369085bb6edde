"""What the in-process fronts share: the upstream is reached through the client that the program made itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from truestop.core.errors import MalformedReplyError, ModelError
from truestop.guard.admission import chat_path
from truestop.guard.ends import ClientsOwnError, Downstream, Headers, Outgoing, Upstream
from truestop.transports.transport import is_sending, network_error_for

_path_being_sent = ContextVar("truestop_path_being_sent", default="")


def needs_a_look(method: str, path: str) -> bool:
    """Return True if the request may be a chat call that nothing has guarded yet.

    One of truestop's own models judges its replies itself. And one HTTP library may send through another.
    """
    return method == "POST" and chat_path(path) is not None and not is_sending() and _path_being_sent.get() != path


@contextmanager
def sending_on(path: str) -> Iterator[None]:
    """Keep the guard off a request that it has seen, until the block has sent it."""
    token = _path_being_sent.set(path)
    try:
        yield
    finally:
        _path_being_sent.reset(token)


class OwnClient(Upstream):
    """Keeps what the client raises, so that the program gets that very error wherever the guard has nothing to add."""

    def __init__(self, server: str) -> None:
        self._server = server
        self._requests = 0
        self._error: Exception | None = None

    def head_of(self, downstream: Downstream) -> tuple[int, Headers]:
        """Return the reply's status and headers, or raise the client's error if the only request failed with one."""
        if downstream.head is None:
            raise self.error_for_a_break()
        status, _ = downstream.head
        if self._error and self._requests == 1 and status >= 500:
            raise self._error
        return downstream.head

    def error_for_a_break(self) -> Exception:
        """Return what to raise where the reply has no proper end."""
        return self._error or MalformedReplyError("The reply passed a size limit, or the guard was stopped.")

    @contextmanager
    def _sending(self, outgoing: Outgoing) -> Iterator[None]:
        self._requests += 1
        self._error = None
        with sending_on(outgoing.path), self._errors():
            yield

    @contextmanager
    def _errors(self) -> Iterator[None]:
        """Raise a `ModelError` for a fault of the network, and `ClientsOwnError` for any other."""
        try:
            yield
        except Exception as error:
            self._error = error
        else:
            return
        raise self._as_ours(self._error) or ClientsOwnError()

    def _as_ours(self, error: Exception) -> ModelError | None:
        """Return a fault of the network as truestop's error, or None if it is something else."""
        return network_error_for(error, self._server)
