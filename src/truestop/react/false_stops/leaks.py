"""Finds a tool call that arrived as text.

Markup counts by how it is used: with a payload after it, or broken off at either end. A tag that an answer names,
quotes or shows as an example is left alone. Nothing found here is parsed for running.
"""

import re
from collections.abc import Collection

from truestop.core.lazy_patterns import lazy
from truestop.react.false_stops.kinds import MAX_EVIDENCE, FalseStop, FalseStopKind
from truestop.react.false_stops.language import Language, Rule
from truestop.react.false_stops.sentences import FENCE, UserMessage, plain_passage, readings

# Calls in a model's own markup.
_TAGS = [
    # Hermes, Qwen, GLM, Granite and Hunyuan; with a prefix, MiniMax, Seed, LongCat and Anthropic.
    r"(?:\w{1,12}[:_])?(?:tool|function)[_-]?(?:calls?|use|code)",
    r"(?:start|end)_function_call",  # FunctionGemma
    r"use_mcp_tool",
    r"arg_(?:key|value)",  # GLM
]
_NAMED_TAGS = [
    r"(?:function|parameter)=[\w.-]{1,80}",  # Qwen Coder and Llama
    r"(?:\w{1,12}:)?invoke\s{1,4}name=[^<>\n]{1,80}",  # Anthropic and MiniMax
]
_TOKENS = [
    r"tool[_▁]calls?(?:[_▁](?:section|argument))?(?:[_▁](?:begin|start|end))?",  # DeepSeek, Kimi, LFM and Gemma
    r"tool[_▁]sep",
    r"python_(?:tag|start)",  # Llama
    r"(?:start|end)_action|action_(?:start|end)",  # Command R and InternLM
    r"call",  # gpt-oss
]
_BAR = r"\s?[|｜]{1,2}\s?"
_TAG = "|".join(_TAGS)
_TOKEN = "|".join(_TOKENS)
_DSML = rf"{_BAR}DSML{_BAR}[^<>\n]{{0,120}}"
_OPENER = rf"""
    <(?:(?:{_TAG})(?:\s[^<>\n]{{0,120}})?|{"|".join(_NAMED_TAGS)}|{_BAR}(?:{_TOKEN})(?:{_BAR})?|{_DSML})>
    | \[TOOL_(?:CALLS?|REQUEST)\]
"""
_CLOSER = rf"<(?:/(?:{_TAG}|{_DSML}|(?:\w{{1,12}}:)?(?:invoke|function|parameter))|tool_call\|)>"
_PAYLOAD = r"[ \t]{0,8}(?:[{\[\r\n]|<(?!/)|\Z|[\w.:-]{1,80}(?:[({\[<\r\n]|\s?\{|\Z))"

_MARKUP = rf"""
    (?:{_OPENER})(?={_PAYLOAD})
    | (?<![a-z][ ]){_CLOSER}(?=\s{{0,40}}(?:\Z|</))
    | <(?:tool_call|function=[\w.-]{{0,80}}|invoke\sname=[^<>\n]{{0,80}}|[|｜]\s?(?:DSML|tool[_▁])[^<>\n]{{0,80}})\Z
    | ^[|｜]DSML[|｜]\w{{1,20}}>  # the first character was swallowed
    | <\|channel\|>\w{{1,12}}\s{{1,4}}to=[\w.]                        # gpt-oss
    | \[(?:calling|called|using|invoking)\s(?:tool|function):?\s[\w`"]  # how transcripts print a call
    | \[(?:tool|function)[\s_](?:call|use):\s?\w
"""
_MARKUP_PATTERN = lazy(_MARKUP, re.VERBOSE | re.IGNORECASE | re.MULTILINE)
_MARKUP_OR_QUOTATION = lazy(
    rf"""
    (?P<markup>{_MARKUP})
    | (?P<fence>```|~~~)[\s\S]*?(?:(?P=fence)|\Z)
    | ``[^\n]{{1,300}}?`` | `[^`\n]{{1,600}}`
    | ^[ ]{{0,3}}>.*
    | ["'“「«](?=[<\[])[^\n“「«]{{1,120}}?["'”」»](?![\w:,}}>])
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
# A cheap look, which spares most replies the two patterns above.
_MARKUP_START = lazy(r"[<\[|｜](?:DSML|[|｜]|\s[|｜]|[/\w:]{0,20}(?i:tool|function|invok|param|arg_|call|using))")
_PLAIN_JSON = lazy(r"(?:```\w*\s*)?(?:\[\s*)?\{")
_MENTIONS_JSON = lazy(r"(?<![.a-z])json", re.IGNORECASE)
_SENTENCE_BREAK = lazy(r"[.!?]\s|[。！？\n]")

# Calls whose special tokens the server stripped, or that never had any.
_NAME = r"(?P<name>[\w.-]{1,80})"
_NAME_KEY = rf""" ["'](?:name|tool|tool_name|function|action|recipient_name)["']\s*+:\s*+["']{_NAME}["'] """
_ARGUMENTS_KEY = r""" ["'](?:arguments|parameters|args|params|input|tool_input|action_input)["']\s*+: """
_JSON_START = r"""
    (?:\[\s*+)?\{\s*+ (?:"tool_calls"\s*+:\s*+\[\s*+\{\s*+)? (?:"(?:id|type|index)"\s*+:\s*+[^,\n]{1,80},\s*+){0,3}
    (?:"(?:function|function_?call|tool_call)"\s*+:\s*+\{\s*+)?
"""
_JSON_CALL = rf"""{_JSON_START}{_NAME_KEY}\s*+,\s*+{_ARGUMENTS_KEY}(?!\s*+\{{\s*+"type"\s*+:\s*+"object")"""
# Data has names and parameters too. A call has a key that only calls use, or a name such as `get_time`.
_CALL_WORDS = r"""
    ["'](?:arguments|tool(?:_\w+)?|action_input)["']
    | name["']\s*+:\s*+["'](?:[a-z]++[_A-Z][a-z]|(?:ls|bash|shell|grep|read|write|edit|search|fetch)["'])
"""
_NO_MORE_KEYS = r"""(?![\s\S]*\}\s*+,\s*+"(?!id"|type")\w++"\s*+:[^{}]*+\}[\s\]]*+\Z)"""
_UNMISTAKABLE_CALLS = [
    rf"""(?=[\s\S]{{0,200}}?(?:{_CALL_WORDS})){_JSON_CALL}\s*+(?:["']?\{{|\Z){_NO_MORE_KEYS}""",
    rf"(?:assistant)?\s?(?:commentary|analysis)?\s?to=functions\.{_NAME}",  # gpt-oss
    rf"functions\.{_NAME}(?::\d+\s*+\{{|\()",  # Kimi and GPT
    rf"(?:print\()?default_api[.:]{_NAME}[({{]",  # Gemini
    rf"call:{_NAME}\{{",  # Gemma
    rf"Action:[ ]*+{_NAME}\s*+Action[ ]Input:",  # ReAct prompts
]
_CALLS_IF_OFFERED = [
    _JSON_CALL,
    rf"{_JSON_START}{_NAME_KEY}\s*+\}}",
    rf"""\{{\s*+{_ARGUMENTS_KEY}.{{0,2000}}?,\s*+{_NAME_KEY}\s*+\}}""",
    rf"(?:\[|print\()?{_NAME}\((?:.*\)\]?;?\Z|\s*+\w+=[^)]*+\Z)",  # Llama
    rf"""{_NAME}(?:\[ARGS\])?\s*+\{{\s*+["}}]""",  # Mistral and GLM
    rf"<{_NAME}(?:>\s*+[<{{]|\s\w+=)",  # a tag named after the tool
]
_unmistakable_calls = [lazy(call, re.VERBOSE) for call in _UNMISTAKABLE_CALLS]
_calls_if_offered = [lazy(call, re.VERBOSE | re.DOTALL) for call in _CALLS_IF_OFFERED]
_CALL_SIGN = lazy(r"[{(<]|to=functions|Action:")
_CALL_LINE = lazy(r"\n(?=[{\[<]|[\w.=:-]{1,80}(?:[(\[]|\s?\{)|Action:|to=functions)")

# Calls in a code block.
_CALL_FENCES = ("tool_code", "tool_call", "tool_calls", "tool_use", "function_call")
_CALL_FENCE_LINES = tuple(f"```{label}" for label in _CALL_FENCES)
_NO_CALL = ("", "none", "null", "pass", "[]", "{}")

_LEAD_IN = 200  # How much of the text before a call is read for words such as "for example".
_HEAD = 200  # How much of a call is enough to know its shape.
_MAX_CALL_LINES = 4


def find_leaked_call(text: str, *, tool_names: Collection[str] = (), user: str = "") -> FalseStop | None:
    """Look for a tool call, or a fragment of one, written out as text.

    Args:
        text: A reply's visible text, or its thinking.
        tool_names: The tools on offer. With them, `search(query="owls")` is known for a call, and JSON that names
            some other tool is known not to be one.
        user: The request that the text answers. Markup that it asks to see is left alone.

    Returns:
        A `LEAKED_CALL` whose evidence is the start of the call, or None.
    """
    text = text.lstrip("\ufeff").strip()
    start = _start_of_call(text, tool_names)
    if start is None:
        return None
    lead_in = text[max(start - _LEAD_IN, 0) : start]
    call = text[start : start + MAX_EVIDENCE].strip()
    if _introduces_example(lead_in) or _was_asked_for(call, UserMessage(user), tool_names):
        return None
    return FalseStop(FalseStopKind.LEAKED_CALL, call)


def start_of_leak(text: str, evidence: str) -> int | None:
    """Return where the call that the evidence quotes stands in the text, other than as a quotation."""
    marked = _marked_call(text.rstrip())
    if marked is not None and text.startswith(evidence, marked):
        return marked
    if not evidence or evidence not in text:
        return None
    start = text.find(evidence)
    if text.rstrip().endswith(evidence):
        start = text.rfind(evidence)
    is_inside_code = text.count(FENCE, 0, start) % 2 == 1
    earlier_on_its_line = text[:start].rpartition("\n")[2]
    if is_inside_code or earlier_on_its_line.strip("\ufeff \t"):
        return None
    return start


def starts_a_call(text: str, start: int, *, like: int) -> bool:
    """Return True if another call begins at `start`, given that one begins at `like`."""
    head = text[start : start + _HEAD]
    known_head = text[like : like + _HEAD]
    if any(shape.match(head) and shape.match(known_head) for shape in _calls_if_offered):
        return True
    return head.startswith(_CALL_FENCE_LINES) or bool(_MARKUP_PATTERN.match(head)) or _is_call(head, ())


def _start_of_call(text: str, tool_names: Collection[str]) -> int | None:
    marked = _marked_call(text)
    if marked is not None:
        return marked
    if text.endswith(FENCE):
        return _fenced_call(text, tool_names)
    return _bare_call(text, tool_names)


def _marked_call(text: str) -> int | None:
    """Return the start of the first markup that is not in a quotation or in code."""
    may_have_markup = "<" in text or "[" in text or "DSML" in text
    if not may_have_markup or not _MARKUP_START.search(text):
        return None
    for found in _MARKUP_OR_QUOTATION.finditer(text):
        if found["markup"]:
            return found.start()
    return None


def _fenced_call(text: str, tool_names: Collection[str]) -> int | None:
    """Return the start of the closing code block, if that is a call.

    It is an example, unless it is labelled as a call, stands alone or calls an offered tool.
    """
    start = text.rfind(FENCE, 0, -len(FENCE))
    if start < 0:
        return None
    label, _, code = text[start + len(FENCE) : -len(FENCE)].partition("\n")
    code = code.strip()
    if label.strip().lower() in _CALL_FENCES:
        is_a_call = code.lower() not in _NO_CALL
    elif start == 0:
        is_a_call = bool(_MARKUP_PATTERN.match(code)) or _is_call(code, tool_names)
    else:
        # `search("owls")` under a line of prose is as likely to be code for the user.
        is_a_call = bool(tool_names) and code.startswith(("{", "[")) and _is_call(code, tool_names)
    return start if is_a_call else None


def _bare_call(text: str, tool_names: Collection[str]) -> int | None:
    """Return the start of a call with no markup that opens the reply, or closes it on lines of its own."""
    if _is_call(text, tool_names):
        return 0
    if text.endswith((".", "!", "?", "。")):
        return None
    ends_inside_code = text.count(FENCE) % 2 == 1
    if ends_inside_code:
        return None
    last_fence = max(text.rfind(FENCE), 0)
    starts = [line.end() for line in _CALL_LINE.finditer(text, last_fence)]
    for start in starts[-_MAX_CALL_LINES:]:
        if _is_call(text[start:], tool_names):
            return start
    return None


def _is_call(text: str, tool_names: Collection[str]) -> bool:
    """Return True if the text opens with a call that has no markup. If tools are named, it must call one of them."""
    if not _CALL_SIGN.search(text, 0, _HEAD):
        return False
    for shape in _unmistakable_calls:
        found = shape.match(text)
        if found:
            return not tool_names or found["name"].removeprefix("functions.") in tool_names
    if not tool_names:
        return False
    for shape in _calls_if_offered:
        found = shape.match(text)
        if found and found["name"] in tool_names:
            return True
    return False


def _was_asked_for(call: str, user: UserMessage, tool_names: Collection[str]) -> bool:
    """Return True if the user asked to see markup, or asked for JSON and got some that names no known tool."""
    if not tool_names and _PLAIN_JSON.match(call) and _MENTIONS_JSON.search(user.text):
        return True
    return user.says(Rule.WANTS_MARKUP)


def _introduces_example(lead_in: str) -> bool:
    sentence = _SENTENCE_BREAK.split(lead_in.rstrip())[-1]
    if sentence.endswith("."):
        return False
    passage = plain_passage(sentence)
    if not passage:
        return False
    return any(_is_about_an_example(words, language) for language, words in readings(passage))


def _is_about_an_example(words: str, language: Language) -> bool:
    """Return True for "Here is the format:", but not for "Let me check the format:", which leads up to a real call."""
    if not language.find(Rule.EXAMPLE, words):
        return False
    announces = language.find(Rule.IMMINENT, words) or language.find(Rule.FUTURE, words)
    if not announces:
        return True
    return bool(language.find(Rule.TALK, words))
