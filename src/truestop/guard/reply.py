"""Adding a follow-up's text to what the client already has, which cannot be taken back.

The one reply that the client gets: the upstream's own bytes, or what was sent of them and an ending of ours.
"""

from dataclasses import replace

from truestop.core.exact_json import json_bytes
from truestop.core.messages import Message
from truestop.core.parts import Thinking, ToolCall
from truestop.core.response import ChatResponse, Usage
from truestop.guard.attempts import Attempt, UpstreamModel
from truestop.guard.ends import Headers, end_to_end
from truestop.guard.holding import ODD_SHAPES
from truestop.guard.sent_calls import strict_text
from truestop.protocols.relay import Relay
from truestop.protocols.writer import RelayWriter, Writer
from truestop.proxy.downstream import Downstream
from truestop.replies.inline_thinking import as_it_came

_JSON = (b"content-type", b"application/json")


class Prose:
    """A new passage starts a paragraph. If it opens by saying the last one again, that counts once."""

    def __init__(self, said: str) -> None:
        self._passage = [said]
        self._earlier = self._held = ""

    def begin_passage(self) -> None:
        """The next text does not continue a cut one."""
        self._earlier = "".join(self._passage).strip()

    def feed(self, text: str) -> str:
        """The text to send now."""
        if not self._earlier:
            self._passage.append(text)
            return text
        self._held = (self._held + text).lstrip()
        return "" if self._earlier.startswith(self._held) else self.flush()

    def flush(self) -> str:
        """What was held back in case it was a repeat."""
        held, earlier = self._held, self._earlier
        self._held = self._earlier = ""
        if not held:
            return ""
        self._passage = [held]
        return held.removeprefix(earlier) if held.startswith(earlier) else f"\n\n{held}"


class ClientReply:
    """Ends in exactly one of `pass_on`, `end` and `fail`."""

    def __init__(self, model: UpstreamModel, relay: Relay, client: Downstream) -> None:
        self._model, self._relay, self._client, self._streamed = model, relay, client, model.streamed
        self._prose: Prose | None = None
        self._pieces: list[str] = []
        self._is_void = False

    @property
    def id(self) -> str:
        return self._writer.id

    def pass_on(self, attempt: Attempt) -> None:
        """Gives the client all that was held of the upstream's own bytes."""
        held = bytes(attempt.gate.held)
        if self._model.added_usage and not attempt.was_refused:
            pieces = attempt.gate.pieces()
            held = b"".join(piece for piece, events in pieces if not any(map(self._relay.is_only_usage, events)))
        if self._client.has_begun:
            self._client.end(held)
        else:
            self._client.answer(attempt.status, attempt.headers, held)

    def begin_follow_up(self) -> None:
        self._pieces, self._is_void = [], False

    def say(self, text: str, *, continues: bool) -> None:
        """Takes a piece of a follow-up's text. A stream gets it at once, and a whole reply once it is kept."""
        if self._is_void:
            return
        if not (self._pieces or continues):
            self._taken_over().begin_passage()
        self._pieces.append(text)
        if self._streamed:
            self._text(self._taken_over().feed(text))

    def void_follow_up(self) -> None:
        """The turn takes back the follow-up's text. A stream has it already, and must not get it a second time."""
        self._pieces, self._is_void = [], True

    def keep_follow_up(self) -> None:
        prose = self._taken_over()
        self._text(prose.feed("" if self._streamed else "".join(self._pieces)) + prose.flush())

    def start_over(self) -> None:
        """Voids all so far. Only a reply that is not streamed can."""
        self._model.writer, self._prose = self._relay.writer(self._model.tag), Prose("")

    def end(self, word: str | None, last: Attempt, calls: list[ToolCall]) -> None:
        """Ends with these calls of the `last` attempt."""
        self._taken_over()
        writer, usage = self._writer, self._usage()
        others = {call.id: call.fields for call in last.sent_calls}
        for call in calls:
            signed = self._relay.signed_for_client(call, has_its_thinking=last is self._model.attempts[0])
            fields = others.get(call.id)
            self._write(
                writer.other_call(fields) if fields else writer.call(call.name, [strict_text(call)], call.id, signed)
            )
        writer.adopt(last.response.metadata, is_streamed=self._streamed)
        if self._streamed:
            self._write(writer.end(word, self._relay.told_usage(usage)))
            self._client.end()
        else:
            self._client.answer(200, self._headers(_JSON), json_bytes(writer.whole(word, usage), is_spaced=True))

    def fail(self, status: int, message: str) -> None:
        """Ends with the protocol's error, and no call."""
        if self._client.has_begun:
            self._client.end(self._writer.error(status, f"truestop proxy: {message}"))
        else:
            refuse(self._client, type(self._writer), status, message)

    @property
    def _writer(self) -> RelayWriter:
        return self._model.writer

    def _taken_over(self) -> Prose:
        """On its first use, this brings the client up to the end of the first reply's text."""
        if self._prose:
            return self._prose
        first, writer = self._model.attempts[0], self._writer
        if not self._streamed and first.response.is_broken:
            self._prose = Prose("")
            return self._prose
        self._prose, held = Prose(first.response.text), [] if first.was_refused else list(first.gate.events())
        if not self._streamed and len(held) == 1:
            try:
                writer.follow(held[0])
            except ODD_SHAPES:  # Its text is written anew below.
                writer = self._model.writer = self._relay.writer(self._model.tag)
        self._write(writer.start(self._usage()) + writer.salvage(held))
        text, said = Message("assistant", as_it_came(first.response.content)).text, writer.said
        self._text(text[len(said) :] if text.startswith(said) else "")
        self._text("</think>\n\n" if _ends_inside_inline_thinking(first.response) else "")
        return self._prose

    def _text(self, text: str) -> None:
        if text:
            self._write(self._writer.text(text))

    def _write(self, events: bytes) -> None:
        if self._streamed:
            if not self._client.has_begun:
                self._client.begin(200, self._headers((b"content-type", self._writer.content_type.encode())))
                self._client.keep_alive = self._writer.keep_alive
            self._client.write(events)

    def _headers(self, content_type: tuple[bytes, bytes]) -> Headers:
        """The latest, since they tell what is left of a rate limit."""
        return [*end_to_end(self._model.attempts[-1].headers, b"content-type", b"etag"), content_type]

    def _usage(self) -> Usage:
        """Clients size their context by the input tokens, so those are of their own request alone."""
        usages = [attempt.response.usage for attempt in self._model.attempts]
        own, total = next((usage for usage in usages if usage.input_tokens), Usage()), sum(usages, Usage())
        return replace(own, output_tokens=total.output_tokens, reasoning_tokens=total.reasoning_tokens)


def refuse(client: Downstream, writer: type[Writer], status: int, message: str) -> None:
    """An error of the proxy's own, in the protocol's shape."""
    client.answer(status, [_JSON], json_bytes(writer.error_body(status, f"truestop proxy: {message}"), is_spaced=True))


def _ends_inside_inline_thinking(response: ChatResponse) -> bool:
    """Left open, it would make the client take the answer for more thinking."""
    signed = [part.signature.data for part in response.content if isinstance(part, Thinking) and part.signature]
    closing_tags = [data["inline"][1] for data in signed if "inline" in data]
    return closing_tags[-1:] == [""]
