"""The one bridge between threads and event loops.

A `_sync` method runs its async twin, and waits. It works inside a running loop (a notebook), from any number of
threads, and after a fork. A `chat_sync` that needs nothing but the shared connections runs in place, in the caller's
thread. All else runs on a background loop, of which there are two:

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
