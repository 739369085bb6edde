"""The promise for agents that are not ours. `Guard` gives it inside a process, and `truestop.proxy` over HTTP."""

from truestop.guard.guard import Guard
from truestop.guard.tally import Tally

__all__ = ["Guard", "Tally"]
