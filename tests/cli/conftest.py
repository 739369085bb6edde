import pytest
from databases import dsn, place, store

from truestop.cli.main import main

__all__ = ["dsn", "place", "store"]


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *argv: (main(argv), *capsys.readouterr())
