"""Where every mechanism publishes its fields, and where regimes are asserted."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from geometry.layout.scalars import Scalar

T = TypeVar("T", bound=Scalar)


class Change(NamedTuple):
    entity: str
    field: str
    old: Scalar
    new: Scalar


class Input(NamedTuple):
    """How one field is written."""

    parse: Callable[[str], Scalar]
    """Raises `ValueError` with the cause."""
    apply: Callable[[Any], None]


class Board:
    def __init__(self) -> None:
        self.fields: dict[str, dict[str, Scalar]] = {}
        self.members: dict[str, tuple[str, ...]] = {}
        self.inputs: dict[tuple[str, str], Input] = {}
        self.regimes: frozenset[str] = frozenset()
        self._asserters: dict[str, set[object]] = defaultdict(set)
        self._before: dict[tuple[str, str], Scalar] = {}

    def publish(self, entity: str, **values: Scalar) -> None:
        """For the fields whose changes are news."""
        fields = self.fields.setdefault(entity, {})
        for field, value in values.items():
            if (old := fields.get(field, value)) != value:
                self._before.setdefault((entity, field), old)
        fields.update(values)

    def measure(self, entity: str, **values: Scalar) -> None:
        """For the fields that change all the time, such as a door's progress."""
        self.fields.setdefault(entity, {}).update(values)

    def accept(self, entity: str, field: str, parse: Callable[[str], T], apply: Callable[[T], None]) -> None:
        self.inputs[entity, field] = Input(parse, apply)

    def store(self, entity: str, field: str, parse: Callable[[str], Scalar], value: Scalar) -> None:
        """A field that keeps whatever is written to it."""
        self.accept(entity, field, parse, lambda new: self.publish(entity, **{field: new}))
        self.publish(entity, **{field: value})

    def take_changes(self) -> list[Change]:
        """Since the last call. A field that changed and changed back is not among them."""
        before, self._before = self._before, {}
        changes = (Change(*key, old, self.fields[key[0]][key[1]]) for key, old in before.items())
        return [change for change in changes if change.old != change.new]

    def assert_regime(self, regime: str, by: object, is_on: bool) -> None:
        """A regime holds while anything asserts it."""
        if regime and is_on != (by in (asserters := self._asserters[regime])):
            asserters ^= {by}
            self.regimes = self.regimes | {regime} if asserters else self.regimes - {regime}

    def follows(self, written: str | None) -> bool:
        """Whether `alarm` or `!alarm` holds. To follow nothing is false."""
        if not written:
            return False
        return (written.removeprefix("!").strip() in self.regimes) != written.startswith("!")
