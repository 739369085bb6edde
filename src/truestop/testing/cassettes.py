"""Recording and replaying HTTP with vcrpy."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from truestop.testing.cassette_files import Cassette, FilePath, read_cassette, write_cassette
from truestop.testing.scrubbing import KEY_VARIABLES

_STAND_IN_KEY = "replayed-without-a-key"


@contextmanager
def use_cassette(path: FilePath, record: bool = False, *, label: str = "recorded") -> Iterator[None]:
    """Inside the block, HTTP requests are answered from the cassette, with no key and no network.

    A request matches by its method, path and body. Each recorded reply plays once.

    Args:
        record: Sends the requests for real, and replaces the file once the block has ended without an error.
        label: For a recording, where its replies came from.
    """
    from truestop.testing import tapes

    if not record:
        with _stand_in_keys(), tapes.replaying(read_cassette(path), str(path)):
            yield
        return
    with tapes.recording() as exchanges:
        yield
    if exchanges or not Path(path).exists():
        write_cassette(path, Cassette(exchanges, label))


@contextmanager
def _stand_in_keys() -> Iterator[None]:
    """truestop and the SDKs refuse to make a request with no key at all."""
    missing = {name: os.environ.get(name) for name in KEY_VARIABLES if not os.environ.get(name, "").strip()}
    os.environ.update(dict.fromkeys(missing, _STAND_IN_KEY))
    try:
        yield
    finally:
        for name, before in missing.items():
            os.environ.pop(name, None)
            if before is not None:
                os.environ[name] = before
