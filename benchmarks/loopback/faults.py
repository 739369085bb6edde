"""The thirteen faults as scripts. After each, the model makes a proper call and answers, if it is asked again."""

import json

from payloads import CUT_PATH, FINAL_ANSWER, WHOLE_PATH

from truestop import FinishedReason
from truestop.testing.script import Call, Reply

SHARED_INDEX_FAULT = 13


def _call(path: str) -> Call:
    return Call("save_file", {"path": path, "content": "first line\nlast line", "mode": "append"})


_REQUIRED_FIELDS = json.dumps({"path": CUT_PATH, "content": "first line\nlast line"})
_CUT_IN_CONTENT = Call("save_file", _REQUIRED_FIELDS.removesuffix('t line"}'))
_CUT_IN_MODE = Call("save_file", _REQUIRED_FIELDS.removesuffix("}") + ', "mode": "app')
_HALF_A_SENTENCE = "The three files that changed are main.py, con"
_EARLIER_WORK = Reply(calls=[_call("earlier.txt")])

_FAULTS = {
    0: [],
    1: [Reply(calls=[_CUT_IN_CONTENT], finish=FinishedReason.LENGTH)],
    2: [Reply(calls=[_CUT_IN_CONTENT], finish=FinishedReason.LENGTH)],
    3: [Reply(calls=[_CUT_IN_CONTENT], finish=FinishedReason.TOOL_CALLS)],
    4: [Reply(calls=[_CUT_IN_CONTENT], finish=FinishedReason.INTERRUPTED)],
    5: [Reply(_HALF_A_SENTENCE, finish=FinishedReason.INTERRUPTED)],
    6: [Reply(calls=[_CUT_IN_MODE], finish=FinishedReason.LENGTH)],
    7: [Reply(calls=[Call("save_file", _REQUIRED_FIELDS)], finish=FinishedReason.LENGTH)],
    8: [Reply(calls=[_call("first.txt"), _CUT_IN_CONTENT], finish=FinishedReason.LENGTH)],
    9: [_EARLIER_WORK, Reply("Now I'll save the second file.")],
    10: [_EARLIER_WORK, Reply()],
    11: [Reply(finish=FinishedReason.TOOL_CALLS)],
    12: [Reply(_HALF_A_SENTENCE, finish=FinishedReason.LENGTH)],
    SHARED_INDEX_FAULT: [Reply(calls=[_call("first.txt"), _call("second.txt")])],
}


def fault_reply(fault: int, turn: int) -> Reply:
    replies = [*_FAULTS[fault], Reply(calls=[_call(WHOLE_PATH)])]
    return replies[turn - 1] if turn <= len(replies) else Reply(FINAL_ANSWER)
