"""Reading a run's answer as the type that `output=` names."""

from truestop.core.output import OutputType
from truestop.react.journal.state import RunState


class TypedAnswer:
    """Parses the answer of each step once, since a validator may do more than check."""

    def __init__(self, output_type: OutputType | None) -> None:
        self._output_type = output_type
        self._step: int | None = None
        self._value: object = None
        self._problem: ValueError | None = None

    def fits(self, state: RunState) -> bool:
        """Return True if a type is asked for, and the answer has it."""
        if self._output_type is None:
            return False
        if self._step != state.step:
            self._problem = None
            try:
                self._value = self._output_type.parse(state.conversation.answer)
            except ValueError as problem:
                self._problem = problem
            self._step = state.step
        return self._problem is None

    def parse(self, state: RunState) -> object:
        """Return the answer's value. Raises `ValueError` with what a model needs to put it right."""
        if not self.fits(state) and self._problem:
            raise self._problem
        return self._value
