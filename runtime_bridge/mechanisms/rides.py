"""Carries riders between cabins. Whoever sets off either arrives or is let out where they started."""

from collections.abc import Mapping, Sequence

from runtime_bridge.mechanisms.cabins import Cabin, Ride
from runtime_bridge.mechanisms.landing import places
from runtime_bridge.mechanisms.values import INSTANT_S
from runtime_bridge.mechanisms.vicinity import Near
from runtime_bridge.state import Agents, Teleport

PATIENCE_S = 10.0
"""How long a ride waits for room in its destination, and then for its riders to be seen there."""


class Rides:
    def __init__(self, cabins: Sequence[Cabin]) -> None:
        self.cabins = {cabin.name: cabin for cabin in cabins}

    def step(
        self, time: float, dt: float, near: Mapping[str, Sequence[Near]], agents: Agents
    ) -> list[Teleport]:
        awake = [cabin for cabin in self.cabins.values() if cabin.is_awake or cabin.name in near]
        for cabin in awake:
            if cabin.inbound:
                self._confirm(cabin.inbound[0], time, agents)
        for cabin in awake[:]:
            if riders := cabin.step(time, dt, near.get(cabin.name, ()), agents.names):
                destination = self.cabins[cabin.next_stop]
                due = max([time + cabin.elevator.travel_time, *(ride.due for ride in destination.inbound)])
                cabin.leave(ride := Ride(cabin, destination, riders, due))
                destination.inbound.append(ride)
                awake.append(destination)
        heads = [cabin.inbound[0] for cabin in dict.fromkeys(awake) if cabin.inbound]
        due_now = [ride for ride in heads if ride.sent_at is None and time >= ride.due - INSTANT_S]
        teleports = [teleport for ride in due_now for teleport in self._send(ride, due_now, time, agents)]
        for cabin in awake:
            cabin.publish(time)
        return teleports

    def refuse(self, rider: str) -> None:
        for cabin in self.cabins.values():
            if cabin.ride and rider in cabin.ride.riders:
                cabin.ride.refused.add(rider)

    def _send(self, ride: Ride, due_now: Sequence[Ride], time: float, agents: Agents) -> list[Teleport]:
        source, destination = ride.source, ride.destination
        ride.riders = [name for name in ride.riders if name in source.inside]
        # Two full cabins can only swap if each counts on the other being gone.
        leaving = destination.ride.riders if destination.ride and destination.ride in due_now else []
        level, rows = destination.slab.level, agents.rows
        around = (agents.level == level) & (
            abs(agents.xy - destination.elevator.position.xy).max(axis=1)
            <= max(destination.elevator.size[:2])
        )
        present = [
            row for row in around.nonzero()[0].tolist() if agents.names[row] not in (*leaving, *ride.riders)
        ]
        spots = places(
            [rows[name] for name in ride.riders], present, agents, source.elevator, destination.elevator
        )
        if len(spots) < len(ride.riders) and time < ride.due + PATIENCE_S:
            return []
        ride.sent_at = time
        ride.refused = {name for name in ride.riders if rows[name] not in spots}
        return [Teleport(agents.names[row], level, spot) for row, spot in spots.items()]

    def _confirm(self, ride: Ride, time: float, agents: Agents) -> None:
        if ride.sent_at is None:
            return
        for name in ride.riders[:]:
            if _stands_in(ride.destination, name, agents):
                ride.destination.receive(name, ride, time)
            elif _stands_in(ride.source, name, agents):
                if name not in ride.refused and time < ride.sent_at + PATIENCE_S - INSTANT_S:
                    continue
                ride.source.take_back(ride)
            ride.riders.remove(name)
        if not ride.riders:
            ride.source.ride = None
            ride.destination.inbound.popleft()


def _stands_in(cabin: Cabin, name: str, agents: Agents) -> bool:
    if (row := agents.rows.get(name)) is None or agents.level[row] != cabin.slab.level:
        return False
    offset = abs(agents.xy[row] - cabin.elevator.position.xy)
    return bool((2 * offset <= cabin.elevator.size[:2]).all())
