from databases import dsn, place

__all__ = ["dsn", "place"]
