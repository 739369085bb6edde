"""Small requests that make a model write a tool call, so that a token limit can be aimed at its arguments."""

from argparse import Namespace

from truestop.core.errors import InvalidRequestError, ModelError
from truestop.core.messages import Message
from truestop.core.parts import ToolCall, ToolResult
from truestop.core.response import ChatResponse
from truestop.models.chat import ChatModel
from truestop.prompts.prompt import Prompt
from truestop.tools.tool import ToolLike

ONE_CALL = (
    'Call write_file with path "notes.txt" and content "The quick brown fox jumps over the lazy dog, then runs across '
    'the wide green field, swims the cold river and sleeps under an old oak tree."'
)
# Small models make two calls at once only after they have seen it done.
TWO_CALLS: Prompt = [
    'Call read_file with path "x.txt" and call write_file with path "y.txt" and content "Hello there."',
    Message(
        "assistant",
        [
            ToolCall("c1", "read_file", {"path": "x.txt"}),
            ToolCall("c2", "write_file", {"path": "y.txt", "content": "Hello there."}),
        ],
    ),
    ToolResult("c1", "ok"),
    ToolResult("c2", "ok"),
    Message("assistant", "Done."),
    'Call read_file with path "a.txt" and call write_file with path "notes.txt" and content "The quick brown fox jumps '
    'over the lazy dog, then runs across the wide green field."',
]
ROOMY_CAP = 4096
# Counted back from the end of the uncut reply, this lands inside the sentence however long the model has thought.
TOKENS_FROM_THE_END = 18


def read_file(path: str) -> str:
    """Read a file."""
    return "The meeting is at noon."


def write_file(path: str, content: str) -> str:
    """Write a file."""
    return "ok"


TOOLS: list[ToolLike] = [read_file, write_file]


def calibrated(spec: str, options: Namespace) -> tuple[ChatModel, ChatResponse]:
    """The model, as repeatable as it allows, and its uncut reply to `ONE_CALL`."""
    model = ChatModel(spec, base_url=options.base_url, timeout=options.timeout, max_tokens=ROOMY_CAP, temperature=0)
    try:
        uncut = model.chat_sync(ONE_CALL, tools=TOOLS)
    except InvalidRequestError:  # Many reasoning models refuse a temperature.
        model.settings["temperature"] = None
        uncut = model.chat_sync(ONE_CALL, tools=TOOLS)
    if uncut.truncated or not uncut.tool_calls:
        error = ModelError(
            f"Asked to call a tool, the model ended {uncut.ending} without a whole call.", "Try another model."
        )
        error.spec = model.spec
        raise error
    return model, uncut


def cap_that_cuts(uncut: ChatResponse) -> int:
    """With no usage to go by, a guess that suits a model that does not think."""
    tokens = uncut.usage.output_tokens
    return tokens - TOKENS_FROM_THE_END if tokens > 2 * TOKENS_FROM_THE_END else 32
