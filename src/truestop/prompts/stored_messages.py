"""Histories as versioned JSON, and the checks of format and version that they share with saved runs.

What one release has saved, every later release opens.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from truestop.core.errors import SavedRunError
from truestop.core.exact_json import json_bytes
from truestop.core.messages import Message
from truestop.core.parts import Json, Signature, Thinking, ToolResult
from truestop.core.serial import as_data, from_data, stored_json
from truestop.prompts.prompt import Prompt, as_messages

_FORMAT = "truestop.messages"
_VERSION = 2

# What truestop itself writes into a signature, and reads again. The rest is the provider's, and is only sent back.
_OWN_NOTES: Json = {"inline": tuple[str, str], "bound_to": Json, "field": str | None}
# Older formats marked a call in doubt only by what they told the model.
_OLD_NOTICE_OF_DOUBT = re.compile(
    r"^(The run was (interrupted|cancelled) while this tool was running|The tool timed out after [\d.]+ seconds)\.",
    re.MULTILINE,
)


def dump_messages(messages: Prompt) -> str:
    """Return a history as JSON text, with its files and signatures. `load_messages` opens it in any later release."""
    stored = as_data(as_messages(messages), compact=True)
    document = {"format": _FORMAT, "version": _VERSION, "messages": stored}
    return json_bytes(document).decode()


def load_messages(saved: str | bytes) -> list[Message]:
    """Return the history that `dump_messages` saved.

    Raises:
        SavedRunError: The text is damaged, or a newer truestop wrote it.
    """
    document = open_document(saved, _FORMAT, _VERSION, noun="history", maker="dump_messages()")
    try:
        messages = checked_history(from_data(list[Message], document.get("messages")))
    except (ValueError, RecursionError) as error:
        raise damaged("history", error) from None
    if document["version"] == 1:
        return with_old_doubts_marked(messages)
    return messages


def open_document(saved: str | bytes, name: str, newest: int, *, noun: str, maker: str) -> Json:
    """Return the JSON object in `saved`, or raise `SavedRunError` unless it is in a format that can be read.

    Args:
        name: The name of the format.
        newest: Its newest version.
        noun: What an error calls the document, such as "history".
        maker: The function that writes such documents, for an error to name.
    """
    try:
        if isinstance(saved, str):
            saved = saved.removeprefix("\ufeff")  # `json` takes a byte order mark only in bytes.
        document = stored_json(saved)
    except (ValueError, RecursionError) as error:
        raise damaged(noun, f"it is not JSON ({error})") from None
    if not isinstance(document, dict) or document.get("format") != name:
        raise SavedRunError(f'This is not a saved {noun}: it lacks "format": "{name}". Pass what {maker} returned.')
    check_version(document.get("version"), newest, noun)
    return document


def check_version(version: object, newest: int, noun: str) -> None:
    """Raise `SavedRunError` unless the version is one from 1 to `newest`."""
    if type(version) is not int or version < 1:
        raise damaged(noun, "it has no valid version")
    if version > newest:
        raise SavedRunError(
            f"This {noun} was saved in format {version}, and this truestop reads up to {newest}. Upgrade it."
        )


def damaged(noun: str, why: object) -> SavedRunError:
    """Return the error for a saved history or run that is damaged."""
    return SavedRunError(f"The saved {noun} is damaged: {why}. Restore it from a copy.")


def checked_history(messages: list[Message]) -> list[Message]:
    """Return the messages, if they could be sent.

    Raises:
        ValueError: A part is in the wrong role, or a note in a signature is damaged.
    """
    for message in messages:
        for part in message.content:
            if isinstance(part, Thinking) and part.signature:
                _check_own_notes(part.signature)
    return list(as_messages(messages))


def with_old_doubts_marked(messages: Sequence[Message]) -> list[Message]:
    """Return the history of an older format, with each call in doubt marked on the message that made it."""
    marked = []
    ids_in_doubt: set[str] = set()
    for message in reversed(messages):  # An id may be used again, so a result belongs to the nearest call before it.
        ids_in_doubt.update(result.call_id for result in message.tool_results if is_old_notice_of_doubt(result))
        in_doubt = tuple(call for call in message.tool_calls if call.id in ids_in_doubt)
        ids_in_doubt.difference_update(call.id for call in in_doubt)
        marked.append(replace(message, in_doubt=in_doubt))
    marked.reverse()
    return marked


def is_old_notice_of_doubt(result: ToolResult) -> bool:
    """Return True if this is what an older format stored for a call that was interrupted or timed out."""
    return result.is_error and _OLD_NOTICE_OF_DOUBT.search(result.text) is not None


def _check_own_notes(signature: Signature) -> None:
    for name, annotation in _OWN_NOTES.items():
        if name not in signature.data:
            continue
        try:
            from_data(annotation, signature.data[name])
        except ValueError:
            raise ValueError(f"the {name!r} of a signature has the wrong type") from None
