from databases import dsn, place, store

__all__ = ["dsn", "place", "store"]
