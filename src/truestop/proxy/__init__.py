"""The promise for agents that are not ours: an ASGI app that stands between a client and one upstream server."""

from truestop.guard.tally import Tally
from truestop.proxy.app import Proxy

__all__ = ["Proxy", "Tally"]
