"""Times the false-stop detector, and scores it on your own traffic: python benchmarks/false_stops.py [TRAFFIC.jsonl]

A line of the file has `text`, `user`, `after_tool_round`, `language` and `followed_by_call`. Text that came just before
a call is what a false stop looks like; text that ended a turn is mostly a proper ending. A text that ends in a colon
is too easy, and is left out.
"""

import json
import statistics
import sys
import time
import timeit
from collections import defaultdict
from functools import partial
from pathlib import Path

from truestop.react.false_stops import detect_false_stop, false_stop_span

REPLIES = Path(__file__).parent.parent / "tests/react/false_stops/replies.jsonl"
MEGABYTE = 1_000_000
REPEATED = {
    "prose": "The row is fine. ",
    "Chinese": "我先看看这个文件，",
    "one word": "a",
    "blank lines": "\n",
    "backticks": "`",
    "angle brackets": "<",
    "named tags": "the <tool_call> tag ",
    "open braces": "\n{",
    "unclosed calls": '<tool_call>{"name": "ls"}\n',
}


def read(path):
    with Path(path).open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def judge(reply):
    return detect_false_stop(reply["text"], after_tool_round=reply["after_tool_round"], user=reply["user"])


def judge_and_slice(text):
    found = detect_false_stop(text)
    if found:
        false_stop_span(text, found)


def least_milliseconds(call, repeat):
    return 1e3 * min(timeit.repeat(call, timer=time.process_time, number=1, repeat=repeat))


def share(flags):
    if not flags:
        return "none"
    return f"{sum(flags)} of {len(flags)} ({statistics.mean(flags):.1%})"


def print_scores(traffic):
    flags = defaultdict(lambda: {True: [], False: []})  # By language, and then by whether a call followed.
    for reply in traffic:
        ends_in_a_colon = reply["text"].rstrip("* \n").endswith((":", "："))
        if not ends_in_a_colon:
            flags[reply["language"]][reply["followed_by_call"]].append(judge(reply) is not None)
    for language, sides in sorted(flags.items()):
        print(f"{language}: flagged {share(sides[True])} before a call, {share(sides[False])} of the endings")


def print_timings(replies):
    start = time.process_time()
    detect_false_stop("The key ignores the locale. Let me fix that.")
    print(f"first call, which loads and compiles English: {1e3 * (time.process_time() - start):.0f} ms")
    micros = sorted(1e3 * least_milliseconds(partial(judge, reply), 10) for reply in replies)
    slow = micros[len(micros) * 95 // 100]
    print(f"a reply: median {statistics.median(micros):.0f} µs, 95th percentile {slow:.0f} µs")
    for name, unit in REPEATED.items():
        tenth = milliseconds_for(unit, MEGABYTE // 10)
        whole = milliseconds_for(unit, MEGABYTE)
        print(f"{name:<15} 0.1 MB {tenth:6.1f} ms, 1 MB {whole:6.1f} ms")


def milliseconds_for(unit, size):
    text = unit * (size // len(unit)) + "x"
    return least_milliseconds(partial(judge_and_slice, text), 3)


if __name__ == "__main__":
    print_timings(read(REPLIES))
    for path in sys.argv[1:]:
        print_scores(read(path))
