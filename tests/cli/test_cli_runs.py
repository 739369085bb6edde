"""`truestop runs` chooses runs, lists the newest, and counts them all."""

import json
from datetime import date, datetime, timedelta

import pytest

from truestop import ReActExecutor
from truestop.testing import Reply, ScriptedModel


@pytest.fixture
def night(store):
    """Twenty-five runs of one night, of which each fifth is refused, and then one other."""
    model = ScriptedModel(lambda request: Reply(finish="filtered") if request.messages[0].text == "0" else "Fine.")
    executor = ReActExecutor(model, store=store)
    for number in range(25):
        list(executor.map_sync({f"{number:02}": str(number % 5)}, run_id="night"))
    executor.run_sync("1", run_id="night_%")


def test_the_newest_are_listed_and_all_are_counted(cli, place, night):
    code, out, _ = cli("runs", place)
    lines = out.splitlines()
    assert [line.split()[0] for line in lines[1:21]] == [*(f"night/{number:02}" for number in range(6, 25)), "night_%"]
    assert (code, lines[-1]) == (0, "26 runs: 21 COMPLETED, 5 REFUSED.") and "newest 20" in lines[-2]
    assert "night/00" in cli("runs", place, "--all")[1]
    assert cli("runs", place, "--limit", "0")[1] == f"{lines[-1]}\n"


@pytest.mark.parametrize(
    ("options", "outcomes"),
    [
        (["--outcome", "Refused"], {"REFUSED": 5}),
        (["--outcome", "refused, max-iters", "--outcome", "completed"], {"COMPLETED": 21, "REFUSED": 5}),
        (["--prefix", "night/1"], {"COMPLETED": 8, "REFUSED": 2}),
        (["--prefix", "night_%"], {"COMPLETED": 1}),
        (["--prefix", "night/1", "--outcome", "refused", "--since", "2 hours ago"], {"REFUSED": 2}),
        (["--since", "Yesterday", "--until", f"{date.today() + timedelta(1)}"], {"COMPLETED": 21, "REFUSED": 5}),
        (["--until", "1h"], {}),
        (["--since", f"{datetime.now() + timedelta(hours=3):%Y-%m-%d %H:%M}"], {}),
    ],
)
def test_runs_and_report_choose_alike(cli, place, night, options, outcomes):
    listed = json.loads(cli("runs", place, "--json", *options)[1])
    assert (listed["outcomes"], len(listed["runs"])) == (outcomes, sum(outcomes.values()))
    figures = json.loads(cli("report", place, "--json", *options)[1])
    assert {name.upper(): count for name, count in figures["outcomes"].items()} == outcomes


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--outcome", "refsued"], "refused"),
        (["--since", "01/02/2026"], "takes a time such as"),
        (["--since", "1h", "--until", "2h"], "swap them"),
        (["--limit", "-1"], "from 0"),
    ],
)
def test_a_choice_that_cannot_be_meant_is_refused(cli, place, night, options, words):
    code, _, err = cli("runs", place, *options)
    assert code == 2 and words in err.lower()
