"""The container that Claude runs code in. A reply keeps it as its last block, and the next request names it."""

from collections.abc import Sequence
from datetime import UTC, datetime

from truestop.core.json_objects import inside, objects
from truestop.core.messages import Message
from truestop.core.parts import Json, Part, ProviderBlock

_KIND = "container"
_FIRST_WEB_TOOLS_WITH_CODE = "20260209"


def container_block(container: Json) -> Json:
    """Return the block that keeps a reply's container in a history."""
    return {"type": _KIND, "id": container["id"], "expires_at": container.get("expires_at")}


def is_container(part: Part) -> bool:
    """Return True if the part is such a block, which is never sent as one."""
    return isinstance(part, ProviderBlock) and part.data.get("type") == _KIND


def container_for(messages: Sequence[Message], given: Json) -> str | Json | None:
    """Return the `container` for a request that goes on from these messages, or None if it needs none.

    Args:
        given: The user's own fields of the request. One that names only skills gets the id beside them.
    """
    replies = [message for message in messages if message.role == "assistant"]
    blocks = [part for reply in replies for part in reply.content if isinstance(part, ProviderBlock)]
    kept = [block.data for block in blocks if is_container(block)]
    own = given.get("container")
    if not kept or isinstance(own, str) or inside(own, "id"):
        return None
    # The API rejects a container that has expired or that no tool uses, and also its lack while code is running.
    is_usable = any(map(_runs_code, objects(given.get("tools")))) and not _has_expired(kept[-1])
    if not is_usable and not _has_running_code(replies[-1]):
        return None
    container_id = str(kept[-1].get("id"))
    if isinstance(own, dict):
        return own | {"id": container_id}
    return container_id


def _runs_code(tool: Json) -> bool:
    family, _, version = str(tool.get("type")).rpartition("_")
    if family in ("web_search", "web_fetch"):
        return version >= _FIRST_WEB_TOOLS_WITH_CODE and tool.get("allowed_callers") != ["direct"]
    return family == "code_execution"


def _has_expired(container: Json) -> bool:
    try:
        return datetime.fromisoformat(container["expires_at"]) < datetime.now(UTC)
    except (KeyError, TypeError, ValueError):
        return False


def _has_running_code(reply: Message) -> bool:
    """Return True if code made one of the reply's calls, or the reply ended before the result of its code."""
    if any(call.signature and "caller" in call.signature.data for call in reply.tool_calls):
        return True
    if reply.unfinished == "cut" and not reply.tool_calls:
        return False  # Its unanswered calls are not sent.
    blocks = [part.data for part in reply.content if isinstance(part, ProviderBlock)]
    answered = [block.get("tool_use_id") for block in blocks]
    return any("code_execution" in str(block.get("name")) and block.get("id") not in answered for block in blocks)
