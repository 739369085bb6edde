"""Every language file is sound, and none is read until it is needed."""

import subprocess
import sys
from importlib.resources import files

import pytest

from truestop.react.false_stops.language import Language, Rule

FILES = sorted((files("truestop.react.false_stops") / "languages").iterdir(), key=lambda file: file.name)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_every_rule_compiles_and_none_matches_nothing(file):
    language = Language(file.read_text(encoding="utf-8"))
    assert [rule for rule in Rule if language.find(rule, "") or language.find(rule, "zzz")] == []


def test_import_reads_no_language_file():
    program = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from truestop.react.false_stops import detect_false_stop
print(any(path.endswith("en.toml") for path in opened))
detect_false_stop("Hello.")
print(any(path.endswith("en.toml") for path in opened))
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["False", "True"]
