"""What the mock and the clients agree on. A prompt names the script that answers it, so one URL serves every trial."""

import os

CHUNK_CHARACTERS = 8
CROWD, PACED_CHUNKS, PACE_SECONDS = 1000, 20, 0.25
HISTORY_MARK, TOOL_MARK = "turn-of-history", "lookup_number_"
FINAL_ANSWER = "Both files are saved."
WHOLE_PATH, CUT_PATH = "whole.txt", "cut.txt"


def new_run() -> str:
    """An id under which the mock counts requests."""
    return os.urandom(6).hex()


def prompt_for(script: str, size: int, run: str | None = None) -> str:
    return f"script/{script}/{size}/{run or new_run()}"


def text_of(chunks: int) -> str:
    """No two chunks are alike, so a lost, repeated or swapped one shows."""
    return "".join([f"{number:07d}." for number in range(chunks)])


def receipt_for(messages: int, tools: int) -> str:
    return f"Received {messages} messages and {tools} tools."
