"""What a crowd tells its caller, besides where everyone is."""

from typing import Literal, NamedTuple

from geometry.pose import XY

Happened = Literal["appeared", "left", "arrived", "sequence", "no_way"]


class Moved(NamedTuple):
    """A pose that was not on free floor, and where it went. Both are in the level's coordinates."""

    person: str
    what: Literal["pose", "waypoint"]
    level: str
    written: XY
    used: XY


class NotSimulated(NamedTuple):
    what: str
    """A sentence."""
    people: tuple[str, ...]
    """The humans and the sources who act otherwise for the lack of it."""

    @property
    def sentence(self) -> str:
        return f"{self.what} It concerns {', '.join(self.people)}." if self.people else self.what


class Happening(NamedTuple):
    time: float
    person: str
    what: Happened
    detail: str = ""
    """The source, sink, goal or sequence."""
