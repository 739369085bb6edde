"""Conversations for a page that uses the AI SDK's `useChat`: its UI messages, and its stream of them.

It knows no web framework. Send each stream with `HEADERS`.
"""

from truestop.ui.parts import messages
from truestop.ui.responses import HEADERS, history, reconnect, respond

__all__ = ["HEADERS", "history", "messages", "reconnect", "respond"]
