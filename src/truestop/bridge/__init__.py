"""The one bridge between threads and event loops.

A `_sync` method runs its async twin on a background loop, and waits. So it works inside a running loop (a notebook),
from any number of threads, and after a fork. There are two such loops:

- The *call loop* runs the blocking calls themselves.
- The *function loop* runs their async tools, hooks and checks. These may block on another call, which goes on all the
  same, since it is not on their loop. A sync function gets a thread of its own.

All threads share both, because connections and locks work on one loop only. New work goes to a spare loop only if the
usual one is waiting for that very work, or has stood still for some seconds. Work that has begun cannot move. So, as
anywhere in asyncio, an async function must not block on another that has already begun on its loop.
"""

from truestop.bridge.functions import ThreadedCalls, call_off_loop
from truestop.bridge.jobs import block_on

__all__ = ["ThreadedCalls", "block_on", "call_off_loop"]
