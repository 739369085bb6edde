"""Scores and times the false-stop detector: python benchmarks/false_stops.py

The replies in false_stops.jsonl are model-written and model-labelled. They were written after the detector was tuned:
tune on them and the score no longer says anything about unseen text.
"""

import json
import statistics
import time
import timeit
from functools import partial
from pathlib import Path

from truestop.react.false_stops import detect_false_stop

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
}


def judge(reply):
    return detect_false_stop(reply["text"], after_tool_round=reply["after_tool_round"], user=reply["user"])


def best_seconds(call, repeat):
    return min(timeit.repeat(call, number=1, repeat=repeat))


def print_score(name, replies):
    stalls = [judge(reply) is not None for reply in replies if reply["label"] == "stall"]
    others = [judge(reply) is not None for reply in replies if reply["label"] != "stall"]
    print(
        f"{name:<9} recall {sum(stalls)}/{len(stalls)} ({statistics.mean(stalls):.1%}), "
        f"false alarms {sum(others)}/{len(others)} ({statistics.mean(others):.1%})"
    )


def print_scores(replies):
    print_score("all", replies)
    for field in ("kind", "lang"):
        for value in dict.fromkeys(reply[field] for reply in replies):
            print_score(value, [reply for reply in replies if reply[field] == value])


def print_timings(replies):
    micros = sorted(1e6 * best_seconds(partial(judge, reply), 20) for reply in replies)
    print(
        f"a reply: median {statistics.median(micros):.0f} µs, 95th percentile {micros[len(micros) * 95 // 100]:.0f} µs"
    )
    for name, unit in REPEATED.items():
        texts = [unit * (size // len(unit)) + "x" for size in (MEGABYTE // 10, MEGABYTE)]
        tenth, whole = (1e3 * best_seconds(partial(detect_false_stop, text), 3) for text in texts)
        print(f"{name:<15} 0.1 MB {tenth:6.1f} ms, 1 MB {whole:6.1f} ms")


def main():
    lines = Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    replies = [json.loads(line) for line in lines]
    start = time.process_time()
    judge(replies[0])
    print(f"first call, which loads and compiles English: {1e3 * (time.process_time() - start):.0f} ms")
    print_scores(replies)
    print_timings(replies)


if __name__ == "__main__":
    main()
