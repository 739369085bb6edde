"""Proves that a connection keeps one server process to itself. A claim is that process's lock, so it needs this.

A pooler in transaction or statement mode lends a process for one statement. Asking twice for its id proves nothing,
since an idle pool hands back the same one. But such a pooler cannot pass on what the server sends between statements.
"""

import uuid
from contextlib import closing

from truestop.stores.database import OutageError
from truestop.stores.postgres_session import Session, is_done_within

SHARED_SESSION_ADVICE = (
    "The connection does not keep one server session, as through a pooler in transaction or statement mode, "
    "so two workers could hold one run. Connect directly, or through a pooler in session mode."
)

_BACKEND = "SELECT pg_backend_pid()"
_SECONDS_FOR_A_TURN = 0.25
_SECONDS_FOR_A_NOTIFICATION = 2.0


def own_backend(session: Session) -> int:
    """Return the id of the server process that serves this session and no other.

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
