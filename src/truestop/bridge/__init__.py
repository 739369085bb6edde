"""The one bridge between threads and event loops.

A `_sync` method runs its async twin on a background loop, and waits. So it works inside a running loop (a notebook),
from any number of threads, and after a fork. There are two such loops:

- The *shared loop* runs each call that involves the user's async code: a tool, hook, check, model, client or store.
  All threads share it, because connections and locks work on one loop only.
- The *private loop* runs the calls that need only truestop's own code and sync functions. No async tool runs on it, so
  one may block on any of them.

A sync function gets a thread of its own. New work goes to a spare loop only if the usual one is waiting for that very
work, or has stood still for some seconds. Work that has begun cannot move. So, as anywhere in asyncio, the user's async
code must not block on more of it that has already begun.
"""

from truestop.bridge.functions import ThreadedCalls, call_off_loop
from truestop.bridge.jobs import block_on, is_our_own

__all__ = ["ThreadedCalls", "block_on", "call_off_loop", "is_our_own"]
