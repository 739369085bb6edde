"""What a false stop is: its kind, and the words that show it."""

from enum import StrEnum

from truestop.core.light_classes import dataclass

MAX_EVIDENCE = 200


class FalseStopKind(StrEnum):
    """The way in which a turn ended before its work did."""

    EMPTY = "empty"
    """The reply holds nothing."""
    THINKING_ONLY = "thinking_only"
    """The reply holds thinking and nothing visible."""
    COMMENTARY_ONLY = "commentary_only"
    """The provider marks all of the reply's text as a remark on the way to the answer."""
    MISSING_CALL = "missing_call"
    """The provider gave a tool-call reason and no call."""
    LEAKED_CALL = "leaked_call"
    """A tool call arrived as text."""
    COLON_PREAMBLE = "colon_preamble"
    """The reply ends in a colon: "Now the router:"."""
    NARRATED_CONTINUATION = "narrated_continuation"
    """The reply narrates a step that nothing carries out: "Writing the tests now."."""
    IMMINENT_ACTION = "imminent_action"
    """The model says what it is about to do: "Let me check the logs."."""
    PROGRESS_PLACEHOLDER = "progress_placeholder"
    """The reply asks the user to wait: "One moment, please."."""


@dataclass(frozen=True, slots=True)
class FalseStop:
    """A turn that ended before its work did.

    Attributes:
        kind: How it ended.
        evidence: The sentence or markup that shows it. The detectors keep it to 200 characters.
    """

    kind: FalseStopKind
    evidence: str
