"""Where runs are kept, so that they outlive the process that started them."""

from truestop.react.store import Store, StoredRun
from truestop.stores.postgres import PostgresStore
from truestop.stores.sqlite import SqliteStore

__all__ = ["PostgresStore", "SqliteStore", "Store", "StoredRun"]
