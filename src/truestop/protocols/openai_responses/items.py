"""What a Responses item is: commentary or an answer, and the server's own work or something that awaits the client."""

from truestop.core.json_objects import inside
from truestop.core.parts import Json
from truestop.replies.blocks import unknown_block
from truestop.replies.wire_events import BlockReceived

GAP = "\n\n"

_SERVERS_ITEMS = (
    "additional_tools",
    "clock_call",
    "code_interpreter_call",
    "compaction",
    "configuration_update",
    "current_time_reminder",
    "file_search_call",
    "image_generation_call",
    "mcp_call",
    "mcp_list_tools",
    "program",  # It waits only for the functions that it calls, which are items of their own.
    "reasoning_deadline",
    "web_search_call",
    "x_search_call",  # xAI
)
# xAI reports the searches that it has run as calls to custom tools.
_XAI_SEARCHES = ("x_keyword_search", "x_semantic_search", "x_thread_fetch", "x_user_search")


def is_commentary(phase: object) -> bool:
    """Return True for any phase but the answer's, as OpenAI's own parser has it. A message with none is an answer."""
    return bool(phase) and phase != "final_answer"


def are_set_apart(earlier_phase: object, later_phase: object) -> bool:
    """Return True if a blank line parts two messages. Any phase counts, since the later one's may come only late."""
    return bool(earlier_phase or later_phase)


def providers_item(item: Json) -> BlockReceived:
    """Return the event for an item that is not a message, reasoning or a call to a function."""
    if _is_the_servers(item):
        return BlockReceived(item, answers=result_of(item))
    return unknown_block(item, str(item["type"]), call_id=call_id_of(item), answers=result_of(item))


def is_call(item: Json) -> bool:
    """Return True if the item asks the client to act."""
    if item["type"] in ("function_call", "mcp_approval_request"):
        return True
    return bool(item.get("call_id")) and not item["type"].endswith("_output") and not _is_the_servers(item)


def call_id_of(item: Json) -> str:
    """Return what a result names the item by."""
    return str(item.get("call_id") or item.get("id") or "")


def result_of(item: Json) -> str:
    """Return the id of the item that this one answers, or "" if it answers none."""
    if str(item.get("type")).endswith("_output"):
        return call_id_of(item)
    return str(item.get("approval_request_id") or "")


def _is_the_servers(item: Json) -> bool:
    kind = str(item["type"])
    if kind in _SERVERS_ITEMS or kind.startswith("openrouter:"):
        return True
    if kind == "custom_tool_call":
        return item.get("name") in _XAI_SEARCHES
    return item.get("execution") == "server" or inside(item, "environment", "type") == "container_reference"
