"""Tells people the states of mechanisms, as stimuli named `<entity>.<field>==<value>`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from geometry.layout.scalars import Scalar, as_text
from geometry.layout.things import Human
from runtime_bridge.mechanisms.board import Board, Change
from runtime_bridge.state import Agents, Stimulus


class StateStimuli:
    """`entities` are those whose words and predicates are told. Numbers never are."""

    def __init__(self, entities: Collection[str], humans: Iterable[Human], board: Board) -> None:
        self._entities, self._board = dict.fromkeys(entities), board
        self._aliases: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for human in humans:
            for alias, entity in human.semantic_alias.items():
                self._aliases[str(entity)][alias].append(human.name)
        self._names: tuple[str, ...] = ()

    def of(self, changes: Iterable[Change], agents: Agents) -> Iterator[Stimulus]:
        """The changes for everyone, then every current state for the people who have just appeared."""
        for entity, field, old, new in changes:
            if entity in self._entities:
                yield from self._tell(entity, field, old, 0.0, None)
                yield from self._tell(entity, field, new, 1.0, None)
        if agents.names != self._names:
            before, self._names = set(self._names), agents.names
            people = (
                name for name, is_robot in zip(agents.names, agents.is_robot, strict=True) if not is_robot
            )
            if newcomers := tuple(name for name in people if name not in before):
                for entity in self._entities:
                    for field, value in self._board.fields[entity].items():
                        yield from self._tell(entity, field, value, 1.0, newcomers)

    def _tell(
        self, entity: str, field: str, value: Scalar, intensity: float, whom: tuple[str, ...] | None
    ) -> Iterator[Stimulus]:
        if isinstance(value, str | bool):
            state = f"{field}=={as_text(value)}"
            yield Stimulus(f"{entity}.{state}", intensity, whom)
            for alias, people in self._aliases.get(entity, {}).items():
                if told := tuple(name for name in people if whom is None or name in whom):
                    yield Stimulus(f"{alias}.{state}", intensity, told)
