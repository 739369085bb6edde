"""What to write here in place of another library's keyword: the openai and anthropic SDKs' and litellm's.

Settings that mean the same on every provider.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict, cast, get_args

from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.parts import Json

ONE_REPLY = "A request gives one reply, and others would be paid for and lost. Make several calls."
_PASSED_ON = """
    parallel_tool_calls logit_bias user metadata store service_tier verbosity prediction web_search_options
    safety_identifier prompt_cache_key include min_p repetition_penalty
"""

HEADER_VALUE = re.compile(r"[ -~]*")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


_TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(["system", "tool_choice", "reasoning_effort"], (str,)),
    **dict.fromkeys(["max_tokens", "top_k", "seed"], (int,)),
    **dict.fromkeys(["temperature", "top_p", "presence_penalty", "frequency_penalty"], (float, int)),
    **dict.fromkeys(["extra_body", "extra_headers"], (Mapping,)),
    "stop": (Sequence,),
    "cache": (bool,),
}

_HINTS = {
    "messages input prompt contents": "The messages are the first argument: model.chat(messages).",
    "model custom_llm_provider deployment_id": 'Name the model when you make it: ChatModel("openai:gpt-6.2-sol").',
    "stream": "To stream, call .stream() in place of .chat(). An executor has .stream() too.",
    "stream_options": "Leave it out: .stream() always asks for usage, which is in stream.response.usage.",
    "response_format response_model text_format output_format output_type text": (
        "Use output=, with a type, a JSON schema or a response_format dict. The value is in response.output."
    ),
    "max_completion_tokens max_output_tokens max_new_tokens num_predict": "Use max_tokens.",
    "instructions system_prompt system_instruction": "Use system.",
    "stop_sequences": "Use stop.",
    "reasoning thinking": 'Use reasoning_effort, such as "low" or "high".',
    "functions": "Use tools=, which takes the same dicts.",
    "function_call": 'Use tool_choice: "auto", "none" or the name of a tool.',
    "headers default_headers": "Use extra_headers.",
    "cache_control": "Use cache=True.",
    "n best_of candidate_count": ONE_REPLY,
    "logprobs top_logprobs": (
        "Use extra_body={'logprobs': True, 'top_logprobs': 5}, as your provider spells it, and read "
        "response.metadata['logprobs']."
    ),
    "tools output": "Give it to the call: model.chat(prompt, tools=..., output=...) or executor.run(...).",
    "deps run_id": "Give it to the run: executor.run(prompt, deps=..., run_id=...).",
    "hooks store": "Give it to the executor: ReActExecutor(model, tools, hooks=[...], store=...).",
    "api_base base_url azure_endpoint": "Use ChatModel(spec, base_url=...).",
    "api_key": "Use ChatModel(spec, api_key=...).",
    "client http_client": "Use ChatModel(spec, client=...).",
    "timeout request_timeout": "Use ChatModel(spec, timeout=...).",
    "num_retries max_retries": "Use ChatModel(spec, max_retries=...).",
    "organization project": "Send it as a header: extra_headers={'OpenAI-Organization': ...} or 'OpenAI-Project'.",
    "fallbacks context_window_fallback_dict": "Use FallbackModel(first, second).",
    "drop_params": "Leave it out: a setting that the model cannot take is always left out, with a warning.",
    "mock_response": "Use truestop.testing.ScriptedModel([reply]).",
    "previous_response_id": "Send the history: model.chat([*messages, response, 'And then?']).",
    "max_iters max_turns max_steps": "Use ReActExecutor(model, tools, ReActConfig(max_iters=...)).",
}

HINTS = {name: hint for names, hint in _HINTS.items() for name in names.split()} | {
    name: f"It is a provider's own field: use extra_body={{{name!r}: ...}}." for name in _PASSED_ON.split()
}

Effort: TypeAlias = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


class Settings(TypedDict, total=False):
    """Given to a model, or to one call, where they win. For one call, None takes back the model's setting."""

    system: str | None
    max_tokens: int | None
    temperature: float | None
    top_p: float | None
    top_k: int | None
    seed: int | None
    presence_penalty: float | None
    frequency_penalty: float | None
    stop: str | Sequence[str] | None
    tool_choice: str | None
    """`"auto"`, `"none"`, `"required"`, or the name of a tool."""
    reasoning_effort: Effort | None
    cache: bool | None
    """Asks for prompt caching, where a provider has to be asked."""
    extra_body: Json | None
    """Merged into the request body, object by object. Its `tools` are added to ours."""
    extra_headers: Mapping[str, str] | None


def checked(settings: Settings) -> Settings:
    """The settings in their one normal form, or an error that names the wrong one."""
    given = (setting for setting in settings.items() if setting != ("n", 1))  # One reply is what every request gives.
    return cast(Settings, {name: _checked_value(name, value) for name, value in given})


def merged(base: Settings, over: Settings) -> Settings:
    """`over` laid on `base`."""
    settings = base | over
    if (first := base.get("extra_body")) and (second := over.get("extra_body")):
        settings["extra_body"] = merged_json(first, second)
    if (headers := base.get("extra_headers")) and (more := over.get("extra_headers")):
        settings["extra_headers"] = {**headers, **more}
    return settings


def merged_json(base: Json, over: Json) -> Json:
    """`over` laid on `base`, object by object."""
    result = dict(base)
    for key, value in over.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            value = merged_json(base[key], value)
        elif key == "tools" and isinstance(value, list):
            value = [*(base.get(key) or []), *value]
        result[key] = value
    return result


def forces_a_call(settings: Settings) -> bool:
    return settings.get("tool_choice") not in (None, "auto", "none")


def _checked_value(name: str, value: Any) -> Any:
    if name not in _TYPES:
        hint = f"{did_you_mean(name, Settings.__annotations__)} A provider's own fields go in extra_body."
        raise ConfigurationError(f"Unknown setting {name!r}. {HINTS.get(name, hint)}")
    if value is None:
        return None
    if name == "tool_choice" and isinstance(value, Mapping):
        raise ConfigurationError(f"tool_choice takes a string, not a dict: tool_choice={_as_choice(value)!r}.")
    if not issubclass(given := type(value), _TYPES[name]):
        raise ConfigurationError(f"{name} takes {_TYPES[name][0].__name__}, not {given.__name__}.")
    match name:
        case "max_tokens" if value < 1:
            raise ConfigurationError("max_tokens must be 1 or more. Leave it out for the default.")
        case "stop":
            return [value] if isinstance(value, str) else list(value) or None
        case "reasoning_effort":
            if (effort := value.strip().lower()) not in get_args(Effort):
                raise ConfigurationError(
                    f"Unknown reasoning_effort {value!r}. {did_you_mean(effort, get_args(Effort))}"
                )
            return effort
        case "extra_body" if field := _asks_for_many_replies(value):
            raise ConfigurationError(f"Take {field!r} out of extra_body. {ONE_REPLY}")
        case "extra_headers":
            return dict(_checked_header(*header) for header in value.items())
    return value


def _as_choice(choice: Mapping[str, Any]) -> str:
    """Our word for a `tool_choice` dict of Chat, Responses or Anthropic's API."""
    match choice:
        case {"function": {"name": str(word)}} | {"name": str(word)} | {"type": "auto" | "none" as word}:
            return str(word)
    return "required"


def _asks_for_many_replies(body: Mapping[str, Any]) -> str | None:
    """The field that does, if any. Gemini and native DashScope keep theirs one level down."""
    for fields in (body, *map(body.get, ["generationConfig", "generation_config", "parameters"])):
        for name in ("n", "candidateCount", "candidate_count"):
            if isinstance(fields, Mapping) and fields.get(name) not in (None, 1):
                return name
    return None


def _checked_header(name: str, value: str) -> tuple[str, str]:
    name, value = name.strip().lower(), str(value).strip()
    if not (_HEADER_NAME.fullmatch(name) and HEADER_VALUE.fullmatch(value)):
        raise ConfigurationError(f"The header {name!r} holds a line break or a character that HTTP cannot carry.")
    return name, value
