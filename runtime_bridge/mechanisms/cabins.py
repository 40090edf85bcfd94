"""One elevator cabin: who calls it, when its door is open, and when it is ready to leave."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from geometry.layout.mechanisms import Elevator
from runtime_bridge.mechanisms import values
from runtime_bridge.mechanisms.board import Board
from runtime_bridge.mechanisms.slab import Slab
from runtime_bridge.mechanisms.vicinity import Near

ALIGHTING_S = 10.0
"""How long those who arrive have to get out, before the cabin may leave with them."""


@dataclass(eq=False)
class Ride:
    source: "Cabin"
    destination: "Cabin"
    riders: list[str]
    """Those who have neither arrived nor been released."""
    due: float
    sent_at: float | None = None
    refused: set[str] = field(default_factory=set)


class Cabin:
    def __init__(self, elevator: Elevator, slab: Slab, board: Board) -> None:
        self.name, self.elevator, self.slab = elevator.name, elevator, slab
        self.inside: tuple[str, ...] = ()
        self.ride: Ride | None = None
        """The cabin is sealed while it has one."""
        self.inbound: deque[Ride] = deque()
        self.is_departing = False
        self._radius = elevator.trigger_radius
        self._depth = elevator.size[0] * elevator.size[1] / slab.axis.length
        self._board = board
        self._target = self._retry = ""
        self._departures = 0
        self._in_range: set[str] = set()
        self._arrived: dict[str, tuple[str, float]] = {}
        """Riders who have not left yet: where from, and when."""
        targets = values.one_of(("", *elevator.destinations), "one of its destinations")
        board.accept(self.name, "target", lambda text: targets("" if text == '""' else text), self._aim)
        self.publish(0.0)

    @property
    def reach(self) -> float:
        return max(self._radius, self._depth, self.slab.reach)

    @property
    def is_recalled(self) -> bool:
        return self._board.follows(self.elevator.recall_on)

    @property
    def is_full(self) -> bool:
        return self.elevator.capacity is not None and len(self.inside) >= self.elevator.capacity

    @property
    def takes_calls(self) -> bool:
        return self.elevator.accept_outside_calls and self._radius > 0

    @property
    def is_awake(self) -> bool:
        """Whether it needs a step even with nobody near."""
        is_busy = self.slab.progress or self._in_range or self._arrived or self.ride or self.inbound
        return bool(is_busy or self.elevator.recall_on)

    @property
    def next_stop(self) -> str:
        stops = self.elevator.destinations
        return self._target or self._retry or (stops[self._departures % len(stops)] if stops else "")

    def step(self, time: float, dt: float, near: Sequence[Near], names: tuple[str, ...]) -> list[str]:
        """The riders, if the door has shut and the cabin should leave now."""
        agents = [agent for agent in near if agent.row < len(names)]
        length, before = self.slab.axis.length, self.inside
        self.inside = tuple(
            names[a.row] for a in agents if 0 <= a.along <= length and 0 < a.across <= self._depth
        )
        in_range = {names[a.row] for a in agents if a.gap <= self._radius}.union(self.inside)
        newcomers, self._in_range = in_range - self._in_range, in_range
        self._arrived = {name: arrival for name, arrival in self._arrived.items() if name in self.inside}
        self.is_departing = False
        if self.ride:
            # Whoever lands in a sealed cabin has their time to get out once it opens.
            self._arrived = {name: (source, time) for name, (source, _) in self._arrived.items()}
            return []
        is_bound = any(self._wants_a_ride(name, time) for name in self.inside)
        is_held = self._is_kept_open(time, is_bound) or self._is_called(newcomers, is_bound)
        if is_held or not set(self.inside).issubset(before):
            self.slab.hold(self.elevator.hold_time)
        self.slab.step(dt, near)
        self.is_departing = is_bound and not is_held
        return list(self.inside) if self.is_departing and self.slab.state == "closed" else []

    def leave(self, ride: Ride) -> None:
        self._departures += not (self._target or self._retry)
        self.ride, self._retry, self.is_departing = ride, "", False
        self._arrived.clear()

    def receive(self, rider: str, ride: Ride, time: float) -> None:
        self._arrived[rider] = (ride.source.name, time)

    def take_back(self, ride: Ride) -> None:
        """Someone could not be delivered. The door opens, and then the same ride is tried again."""
        self._retry = ride.destination.name
        self.slab.hold(self.elevator.hold_time)

    def ride_on(self, rider: str) -> None:
        self._arrived.pop(rider, None)

    def publish(self, time: float) -> None:
        rides = [*self.inbound, *([self.ride] if self.ride else [])]
        self._board.members[self.name] = self.inside
        self._board.measure(
            self.name,
            arriving_eta=max(self.inbound[0].due - time, 0.0) if self.inbound else -1.0,
            occupants=sum(len(ride.riders) for ride in rides),
            cabin_door_progress=self.slab.progress,
            live_occupants=len(self.inside),
            capacity=self.elevator.capacity or -1,
        )
        self._board.publish(
            self.name,
            cabin_door=self.slab.state,
            target=self._target,
            departing=self.is_departing,
            in_transit=bool(rides),
            dispatched=self.ride is not None,
            just_arrived=bool(self._arrived),
            full=self.is_full,
        )

    def _wants_a_ride(self, name: str, time: float) -> bool:
        """One who arrived and stays rides on, but is never sent straight back unasked."""
        if name not in self._arrived:
            return bool(self.next_stop)
        source, since = self._arrived[name]
        return time - since >= ALIGHTING_S and self.next_stop not in ("", source)

    def _is_kept_open(self, time: float, is_bound: bool) -> bool:
        is_landing = bool(self.inbound) and self.inbound[0].sent_at is not None
        is_alighting = any(time - since < ALIGHTING_S for _, since in self._arrived.values())
        return self.is_recalled or is_landing or is_alighting or (bool(self.inside) and not is_bound)

    def _is_called(self, newcomers: set[str], is_bound: bool) -> bool:
        if self.is_full or self.inbound:
            return False
        callers = self._in_range.difference(self.inside) if self.takes_calls else set()
        is_idle = self.slab.state == "closed" and not is_bound
        if self.elevator.call_mode == "edge" and not is_idle:
            callers &= newcomers
        return bool(callers)

    def _aim(self, target: str) -> None:
        self._target = target if len(self.elevator.destinations) > 1 else ""
        self._board.publish(self.name, target=self._target)
