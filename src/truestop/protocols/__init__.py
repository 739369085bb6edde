"""The wire protocols, and the fitting of a request to its model. Nothing here does I/O.

Each protocol is a folder with the same files, and `ollama/` is the smallest:

- `__init__.py` has its `WireProtocol`, which `registry.py` lists.
- `encode.py` turns a `Request` into a body. It draws on `recent_histories.py`, `history.py` and `declarations.py`.
- `decode.py` turns a reply's JSON objects into events, and judges nothing. `reader.py` drives it.
- `write.py` writes replies as a server would, for the fault server and the proxy.
- `relay.py` is there if the proxy can guard the protocol.
"""
