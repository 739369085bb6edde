"""A connection to PostgreSQL on which no wait outlasts the timeout, whatever the server and the network do.

The driver has no limit for a statement or for looking up a host's name. So each of its calls is made in a thread,
while the caller watches the clock.
"""

import math
import os
import socket
import threading
import uuid
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any, TypeVar

from truestop.stores.database import OutageError

if TYPE_CHECKING:
    from psycopg import Connection

T = TypeVar("T")

# A machine that vanishes closes no socket. With these, each side notices within about 25 seconds.
KEEPALIVES = {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}

SHARED_SESSION_ADVICE = (
    "The connection does not keep one server session, as through a pooler in transaction or statement mode, "
    "so two workers could hold one run. Connect directly, or through a pooler in session mode."
)

_BACKEND = "SELECT pg_backend_pid()"
_SECONDS_FOR_A_TURN = 0.25
_SECONDS_FOR_A_NOTIFICATION = 2.0


class Session:
    """Connects when it is made, and runs one statement at a time.

    Raises:
        OutageError: There was no connection within `timeout` seconds.
    """

    def __init__(self, parameters: dict[str, Any], timeout: float) -> None:
        self.parameters = parameters
        self.timeout = timeout
        connecting = _in_a_thread(lambda: _connect(parameters, timeout))
        if not is_done_within(connecting, timeout):
            connecting.add_done_callback(_close_late_connection)
            raise self._silence()
        self._connection = connecting.result()
        # The driver may close its descriptor at any time, and the number may then go to another file.
        self._socket = socket.socket(fileno=socket.dup(self._connection.fileno()))
        self._statement: Future[Any] = connecting

    @property
    def is_closed(self) -> bool:
        return self._connection.closed

    @property
    def announced_backend(self) -> int:
        """Return the process id that the other side gave at login. A pooler makes one up."""
        return self._connection.info.backend_pid

    def rows(self, query: str, *values: object) -> list[Any]:
        """Run a statement and return its rows.

        Raises:
            OutageError: There was no answer in time, so the session was closed.
        """
        statement = self.start(query, *values)
        if not is_done_within(statement, self.timeout):
            self.close()
            raise self._silence()
        return statement.result()

    def start(self, query: str, *values: object) -> Future[list[Any]]:
        """Send a statement, and return the future of its rows."""
        self._statement = _in_a_thread(lambda: self._execute(query, values))
        return self._statement

    def is_notified_within(self, seconds: float) -> bool:
        """Return True if a notification comes in that time. Nothing is sent to the server."""
        return bool(list(self._connection.notifies(timeout=seconds, stop_after=1)))

    def close(self) -> None:
        if not self._statement.done():
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)  # This ends the driver's wait.
            wait([self._statement])
        self._connection.close()
        self._socket.close()

    def abandon(self) -> None:
        """Close a forked child's copy of the connection, without a word to the server."""
        # Left open, the socket would keep a dead parent's claims. Closed as usual, it would end the parent's session.
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, self._connection.fileno())
        os.close(nowhere)
        self._connection.close()
        self._socket.close()

    def _execute(self, query: str, values: tuple[object, ...]) -> list[Any]:
        cursor = self._connection.execute(query, values or None, binary=bool(values))
        if cursor.rownumber is None:
            return []
        return cursor.fetchall()

    def _silence(self) -> OutageError:
        return OutageError(
            f"The server did not answer within {self.timeout:g} s. "
            "Check the server and the network, or raise timeout. What was committed is safe."
        )


def own_backend(session: Session) -> int:
    """Return the id of the server process that serves this session and no other. A claim is that process's lock.

    A pooler in transaction or statement mode lends a process for one statement. Asking twice for its id proves nothing,
    since an idle pool hands back the same one. But such a pooler cannot pass on what the server sends between
    statements.

    Raises:
        OutageError: There is no such process.
    """
    [(backend, is_standby)] = session.rows("SELECT pg_backend_pid(), pg_is_in_recovery()")
    is_direct = backend == session.announced_backend
    if is_direct or is_standby:  # A standby can only be read, and has no notifications.
        return int(backend)
    with closing(Session(session.parameters, session.timeout)) as witness:
        if not _keeps_its_backend(session, backend, witness):
            raise OutageError(SHARED_SESSION_ADVICE)
    return int(backend)


def first_line(error: Exception) -> str:
    """Return the first line of a driver's error. Later lines can quote a run's text."""
    return str(error).partition("\n")[0].rstrip(".")


def is_done_within(future: Future[Any], seconds: float) -> bool:
    return bool(wait([future], seconds).done)


def _keeps_its_backend(session: Session, backend: int, witness: Session) -> bool:
    """Return True if a second client, the witness, shows that the idle session still has its process."""
    asked = witness.start(_BACKEND)
    if not is_done_within(asked, _SECONDS_FOR_A_TURN):
        # The pool is full, and serves its line in order. Only a client that has kept its process can go first.
        if session.rows(_BACKEND) != [(backend,)]:
            return False
        if not is_done_within(asked, _SECONDS_FOR_A_TURN):
            return True
    if asked.result() == [(backend,)]:
        return False
    return _hears_while_idle(session, witness)


def _hears_while_idle(session: Session, witness: Session) -> bool:
    channel = f"truestop_{uuid.uuid4().hex}"
    session.rows(f"LISTEN {channel}")
    witness.rows(f"NOTIFY {channel}")
    is_heard = session.is_notified_within(min(_SECONDS_FOR_A_NOTIFICATION, session.timeout))
    session.rows(f"UNLISTEN {channel}")
    return is_heard


def _connect(parameters: dict[str, Any], timeout: float) -> "Connection":
    import psycopg

    hosts = parameters.get("host") or parameters.get("hostaddr") or os.environ.get("PGHOST", "")
    # The driver tries the hosts in turn, so a silent one must leave time for the next.
    seconds_for_each = math.ceil(timeout / len(hosts.split(",")))
    defaults = {"connect_timeout": seconds_for_each, "fallback_application_name": "truestop", **KEEPALIVES}
    chosen: dict[str, Any] = defaults | parameters | {"client_encoding": "UTF8"}
    try:
        return psycopg.connect(**chosen, autocommit=True)
    except psycopg.Error as error:
        raise OutageError(f"{first_line(error)}. Check the server. What was committed is safe.") from None


def _close_late_connection(connecting: "Future[Connection]") -> None:
    if connecting.exception() is None:
        connecting.result().close()


def _in_a_thread(work: Callable[[], T]) -> Future[T]:
    """Start the work and return its future. Unlike a pool's thread, this one does not hold up the process's exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="truestop-postgres", daemon=True).start()
    return future
