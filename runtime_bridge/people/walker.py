"""One person's body, as behaviour and steering share it."""

from dataclasses import dataclass, field


@dataclass(eq=False, slots=True)
class Walker:
    """Points are in the `Plane`."""

    name: str
    level: int
    at: complex
    yaw: float
    radius: float
    pace: float
    """The speed that they would like to walk at."""
    ignores_robots: bool = False
    makes_way: bool = False
    """They step aside for a robot even while they stand."""
    is_present: bool = False
    velocity: complex = 0j
    way: list[complex] = field(default_factory=list)
    """What is left of their path, with the next point last. Empty while they stand."""
    rest: complex = 0j
    """Where they stand, and go back to when they have been nudged."""
    goal: complex = 0j
    """Where they last set out for."""
    facing: complex | None = None
    """What they turn to while they stand."""
    stalled: float = 0.0
    """The seconds for which they have hardly got on."""
    is_lost: bool = False
    """Something has come between them and their next point."""
    obstructor: tuple[complex, float] | None = None
    """The centre and the radius of a robot or a moving box that is right in their way."""
    teleports: int = 0
    boards: str = ""
    """The cabin that they are walking into."""

    def stop(self) -> None:
        self.way, self.rest, self.stalled, self.is_lost = [], self.at, 0.0, False

    def put(self, level: int, at: complex) -> None:
        self.level, self.at, self.velocity = level, at, 0j
        self.teleports += 1
        self.stop()
