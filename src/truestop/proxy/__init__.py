"""The guard as an ASGI app, which stands between a client in any language and one upstream server."""

from truestop.guard.tally import Tally
from truestop.proxy.app import Proxy

__all__ = ["Proxy", "Tally"]
