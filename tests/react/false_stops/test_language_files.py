"""Every language file is sound, and none is read until it is needed."""

import json
import subprocess
import sys
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest

from truestop.react.false_stops.language import Language, Rule
from truestop.react.false_stops.sentences import closing_sentences, plain_form

FOLDER = files("truestop.react.false_stops") / "languages"
FILES = sorted((file for file in FOLDER.iterdir() if file.name.endswith(".toml")), key=lambda file: file.name)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_every_rule_compiles_and_none_matches_nothing(file):
    language = Language(file.read_text(encoding="utf-8"))
    assert [rule for rule in Rule if language.find(rule, "") or language.find(rule, "zzz")] == []


def test_no_cue_hides_a_match_of_its_rule():
    source = next(file for file in FILES if file.name == "en.toml").read_text(encoding="utf-8")
    with_cues, without = Language(source), Language(source.replace("[cues]", "[unused]"))
    lines = Path(__file__).with_name("replies.jsonl").read_text(encoding="utf-8").splitlines()
    sentences = [plain_form(each.masked)[0] for line in lines for each in closing_sentences(json.loads(line)["text"])]
    hidden = [
        (rule, words)
        for rule in tomllib.loads(source)["cues"]
        for words in sentences
        if without.find(Rule(rule), words) and not with_cues.find(Rule(rule), words)
    ]
    assert hidden == []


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
