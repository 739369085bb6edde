"""Tells a reply that ends the work from one that only looks as if it did.

Everything here is a pure function of text, linear in its length. Importing it compiles no pattern and reads no file.
"""

from .kinds import FalseStop, FalseStopKind
from .leaks import find_leaked_call
from .wording import detect_false_stop

__all__ = ["FalseStop", "FalseStopKind", "detect_false_stop", "find_leaked_call"]
