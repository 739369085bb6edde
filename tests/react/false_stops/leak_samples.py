"""One call, as each family of models leaks it."""

TOOLS = ["search", "read_file"]
CALL = '{"name": "search", "arguments": {"q": "herons"}}'
HERMES = f"<tool_call>\n{CALL}\n</tool_call>"

MARKED = {
    "hermes": HERMES,
    "qwen-coder": "<function=search>\n<parameter=q>\nherons\n</parameter>\n</function>",
    "invoke": '<function_calls>\n<invoke name="search">\n<parameter name="q">herons</parameter>\n</invoke>',
    "deepseek": "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>search",
    "dsml": '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="search">',
    "dsml-ascii": '<|DSML|invoke name="search">\n',
    "dsml-doubled": '<｜｜DSML｜｜function_calls>\n<｜｜DSML｜｜invoke name="search">',
    "dsml-spaced": '< | DSML | invoke name="search">\n',
    "kimi": "<|tool_calls_section_begin|><|tool_call_begin|>functions.search:0<|tool_call_argument_begin|>{}",
    "mistral": f"[TOOL_CALLS] [{CALL}]",
    "mistral-args": '[TOOL_CALLS]search[ARGS]{"q": "herons"}',
    "llama": '<|python_tag|>search.call(q="herons")',
    "harmony": "<|channel|>commentary to=functions.search <|constrain|>json<|message|>{}",
    "gemma": '<|tool_call>call:search{q:<|"|>herons<|"|>}<tool_call|>',
    "function-gemma": "<start_function_call>call:search{q:herons}<end_function_call>",
    "gemma-fence": '```tool_code\nsearch(q="herons")\n```',
    "glm": "<tool_call>search\n<arg_key>q</arg_key>\n<arg_value>herons</arg_value>\n</tool_call>",
    "minimax": '<minimax:tool_call>\n<invoke name="search">',
    "transcript": '[Called tool search with {"q": "herons"}]',
    "unclosed-opener": "<tool_call>",
    "cut-opener": "<function=sea",
    "cut-arguments": '<tool_call>{"name": "sea',
    "stray-closer": "</tool_call>",
    "stray-closers": "herons\n</parameter>\n</function>",
    "headless-dsml": "｜DSML｜tool_calls>",
}
BARE = {
    "json": CALL,
    "json-list": f"[{CALL}]",
    "json-indented": '{\n  "name": "search",\n  "parameters": {\n    "q": "herons"\n  }\n}',
    "json-wrapped": f'{{"type": "function", "function": {CALL}}}',
    "json-reversed": '{"arguments": {"q": "herons"}, "name": "search"}',
    "json-fenced": f"```json\n{CALL}\n```",
    "pythonic": 'search(q="herons")',
    "pythonic-list": '[search(q="herons"), read_file(path="a")]',
    "name-then-json": 'search{"q": "herons"}',
    "stripped-harmony": 'to=functions.search json{"q": "herons"}',
    "react": "Action: search\nAction Input: herons",
    "tool-named-tag": "<read_file>\n<path>a.py</path>\n</read_file>",
}
