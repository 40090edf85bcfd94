"""`world.yaml` as its author wrote it: with defaults not yet applied, and links not yet followed."""

from typing import Annotated, Final, Literal

from pydantic import ConfigDict, Discriminator, Field, Tag

from geometry.layout.level import Level
from geometry.layout.mechanisms import DoorStyle
from geometry.layout.record import Record
from geometry.layout.scalars import Name, Text
from geometry.layout.semantics import Schedule, Signal
from geometry.layout.zones import Surfaces, WallStyle, Zone

WORLD_FORMAT: Final = "arena-world/2"


class Defaults(Surfaces):
    wall: WallStyle = WallStyle()
    door: DoorStyle = DoorStyle()

    def apply(self, level: Level) -> Level:
        return level.replace(
            zones=tuple(map(self._apply_to_zone, level.zones)),
            walls=tuple(wall.styled(self.wall) for wall in level.walls),
            doors=tuple(door.inheriting(self.door) for door in level.doors),
        )

    def _apply_to_zone(self, zone: Zone) -> Zone:
        ceiling = zone.ceiling if zone.states("ceiling") else self.ceiling
        return zone.replace(
            floor=zone.floor if zone.states("floor") else self.floor,
            ceiling=ceiling.inheriting(self.ceiling) if ceiling and self.ceiling else ceiling,
            walls=zone.walls and zone.walls.styled(self.wall),
        )

    def written(self, defaults: Record | None = None) -> dict[str, object]:
        styles = {"wall": self.wall.written(), "door": self.door.written()}
        return self.written_surfaces(Surfaces()) | {key: style for key, style in styles.items() if style}

    def written_level(self, level: Level) -> dict[str, object]:
        data = level.written()
        shortened = {
            "zones": [zone.written_under(self, self.wall) for zone in level.zones],
            "walls": [wall.written(self.wall) for wall in level.walls],
            "doors": [door.written(self.door) for door in level.doors],
        }
        return data | {key: entries for key, entries in shortened.items() if entries}


class Link(Record):
    """A level that another world defines."""

    model_config = ConfigDict(validate_by_name=True)

    id: Name | None = None
    source: Annotated[Name, Field(alias="from")]
    """`<world>[:<level id>]`, where the world is a name or a path that starts with a dot."""
    prefix: Text = ""


LINK_TAG, LEVEL_TAG = "<link>", "<level>"


def _link_or_level(raw: object) -> str:
    return LINK_TAG if isinstance(raw, Link) or (isinstance(raw, dict) and "from" in raw) else LEVEL_TAG


LevelOrLink = Annotated[
    Annotated[Level, Tag(LEVEL_TAG)] | Annotated[Link, Tag(LINK_TAG)], Discriminator(_link_or_level)
]


class WorldDocument(Record):
    format: Literal["arena-world/2"]
    defaults: Defaults = Defaults()
    schedules: tuple[Schedule, ...] = ()
    signals: tuple[Signal, ...] = ()
    levels: Annotated[tuple[LevelOrLink, ...], Field(min_length=1)]

    def written(self, defaults: Record | None = None) -> dict[str, object]:
        levels = [
            level.written() if isinstance(level, Link) else self.defaults.written_level(level)
            for level in self.levels
        ]
        return Record.written(self.replace(levels=())) | {"levels": levels}
