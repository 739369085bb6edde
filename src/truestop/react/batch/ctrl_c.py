"""Ctrl-C while the caller's own code has a batch's item."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


@contextmanager
def put_off_ctrl_c(stop: Callable[[], object]) -> Iterator[None]:
    """Turn a first Ctrl-C inside the block into a call of `stop`, and raise it once the block has ended.

    Raised in the body of the caller's loop, it would end that loop, and the items that have finished would be lost.
    A program that handles the signal itself is left alone.
    """
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    was_pressed = False

    def note_it(*_: object) -> None:
        nonlocal was_pressed
        was_pressed = True
        signal.signal(signal.SIGINT, signal.default_int_handler)
        stop()

    signal.signal(signal.SIGINT, note_it)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is note_it:
            with suppress(ValueError):  # Another thread has taken the batch over.
                signal.signal(signal.SIGINT, signal.default_int_handler)
    if was_pressed:
        raise KeyboardInterrupt
