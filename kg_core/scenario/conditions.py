"""What must or must not happen during an episode, a robot's task or one phase."""

from typing import Literal, Self

from pydantic import model_validator

from geometry.layout.record import Record
from geometry.layout.scalars import Text
from kg_core.scenario.atoms import AtomText

OnFailure = Literal["continue", "stop_task", "abort_episode"]
BINARY_OPS = ("before", "never_during")


class Condition(Record):
    op: Literal["always", "never", "eventually", "before", "never_during"]
    """`before`: p holds strictly earlier than the first q, if any. `never_during`: never both at once."""
    p: AtomText
    q: AtomText | None = None
    text: Text = ""
    on_failure: OnFailure = "continue"

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.op in BINARY_OPS and self.q is None:
            raise ValueError(f"'{self.op}' compares two atoms, so it needs q.")
        if self.op not in BINARY_OPS and self.q is not None:
            raise ValueError(f"'{self.op}' takes no q. Only {' and '.join(BINARY_OPS)} do.")
        return self
