"""One level of a world, and the world's whole layout."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from geometry.layout.acoustics import Microphone, Sound
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Door, Elevator
from geometry.layout.record import Record
from geometry.layout.scalars import Flag, Name
from geometry.layout.semantics import Schedule, Signal
from geometry.layout.things import Human, Object
from geometry.layout.zones import Wall, Zone
from geometry.pose import Pose
from geometry.walls import WallSegment, build_walls

Area = Zone | Door | Elevator
"""What a pose or a condition may name. Each has a `shape`."""
Entry = Area | Object | Human | Light | Sound | Schedule | Signal

LEVEL_LISTS = {
    "zones": "zone",
    "doors": "door",
    "elevators": "elevator",
    "objects": "object",
    "humans": "human",
    "lights": "light",
    "sounds": "sound",
}
"""A level's lists of named entries, and what one entry is called."""
WORLD_LISTS = {"schedules": "schedule", "signals": "signal"}


class Level(Record):
    id: Name
    pedestrian_walls: Flag = True
    zones: tuple[Zone, ...] = ()
    walls: tuple[Wall, ...] = ()
    doors: tuple[Door, ...] = ()
    elevators: tuple[Elevator, ...] = ()
    objects: tuple[Object, ...] = ()
    humans: tuple[Human, ...] = ()
    lights: tuple[Light, ...] = ()
    sounds: tuple[Sound, ...] = ()
    microphones: tuple[Microphone, ...] = ()

    def entries(self) -> Iterator[Entry]:
        for key in LEVEL_LISTS:
            yield from getattr(self, key)

    @cached_property
    def wall_segments(self) -> tuple[WallSegment, ...]:
        """The walls as they stand: paths and outlines, merged, with the doorways cut out."""
        return build_walls(self.zones, self.walls, self.doors)

    @cached_property
    def floor_zones(self) -> tuple[Zone, ...]:
        """The zones that enclose some floor."""
        return tuple(zone for zone in self.zones if not zone.shape.is_empty)


@dataclass(frozen=True)
class Layout:
    """A world's geometry with nothing left to look up: links followed, defaults applied, places picked."""

    levels: tuple[Level, ...]
    schedules: tuple[Schedule, ...] = ()
    signals: tuple[Signal, ...] = ()

    @cached_property
    def entries(self) -> Mapping[str, Entry]:
        """Everything that has a name. Names are unique across the world."""
        placed = [entry for level in self.levels for entry in level.entries()]
        named: list[Entry] = [*placed, *self.schedules, *self.signals]
        return {entry.name: entry for entry in named}

    @cached_property
    def level_of(self) -> Mapping[str, Level]:
        return {entry.name: level for level in self.levels for entry in level.entries()}

    @cached_property
    def floor_zones(self) -> tuple[Zone, ...]:
        return tuple(zone for level in self.levels for zone in level.floor_zones)

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        return tuple(door for level in self.levels for door in level.doors)

    @cached_property
    def elevators(self) -> tuple[Elevator, ...]:
        return tuple(cabin for level in self.levels for cabin in level.elevators)

    def driven_door(self, written: str) -> Door | None:
        """The door that a plate `drives`. One on another level is written <level id>.<name>."""
        names = (written, *(written.removeprefix(f"{level.id}.") for level in self.levels))
        return next((door for name in names if isinstance(door := self.entries.get(name), Door)), None)

    def pose_of(self, thing: Object | Human | Elevator | Light | Sound) -> Pose | None:
        """Where a thing stands. Ambient light and what rides a robot's frame stand nowhere."""
        if isinstance(thing, Object | Human):
            return thing.pose
        if isinstance(thing, Elevator):
            return Pose(*thing.position)
        carrier = self.entries.get(thing.attach or "")
        if isinstance(thing, Light):
            if isinstance(carrier, Object):
                return carrier.pose.compose(thing.offset or Pose())
            return None if thing.is_ambient else thing.pose
        if isinstance(carrier, Object):
            return Pose(*carrier.pose._replace(roll=0.0, pitch=0.0).apply(thing.offset))
        return Pose(*thing.position) if thing.position else None
