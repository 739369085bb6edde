"""Adding the text of follow-ups to what a client has already."""


class Passages:
    """The text that the client has, which cannot be taken back.

    A new passage starts a paragraph. If it opens by saying the last one again, that counts once.
    """

    def __init__(self, said: str) -> None:
        self._passage = [said]
        self._earlier = ""  # The passage before this one, for as long as this one may be a repeat of it.
        self._held = ""

    def begin_passage(self) -> None:
        """Note that the next text does not continue a cut one."""
        self._earlier = "".join(self._passage).strip()

    def feed(self, text: str) -> str:
        """Return the text to send now."""
        if not self._earlier:
            self._passage.append(text)
            return text
        self._held = (self._held + text).lstrip()
        if self._earlier.startswith(self._held):
            return ""
        return self.flush()

    def flush(self) -> str:
        """Return what was held back in case it was a repeat."""
        held = self._held
        earlier = self._earlier
        self._held = ""
        self._earlier = ""
        if not held:
            return ""
        self._passage = [held]
        if held.startswith(earlier):
            return held.removeprefix(earlier)
        return f"\n\n{held}"
