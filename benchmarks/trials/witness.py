"""Asks the mock what it saw."""

import json
from typing import Any
from urllib.request import ProxyHandler, build_opener


def seen_by_mock(root: str, run: str) -> dict[str, Any]:
    with build_opener(ProxyHandler({})).open(f"{root}/{run}", timeout=10) as response:
        return json.load(response)
