"""Moves everyone by one stride: along their paths, round each other and robots, and never through a barrier.

People first choose a velocity, by looking ahead. Whatever overlap is left is then pushed apart, and those
who have been held up longest push hardest, so a jam always has someone who gets through.
"""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from runtime_bridge.people.barriers import Barriers, Contacts
from runtime_bridge.people.plane import TINY, Floats, Points, capped, columns, directions, summed
from runtime_bridge.people.walker import Walker

LONGEST_STRIDE_M = 0.2
SIGHT_M = 2.2
LOOK_AHEAD_S = 2.0
HEADWAY_S = 0.5
BRAKING_S = 0.3
ACCELERATION_M_S2 = 4.0
TURN_RAD_S = 5.0
PERSON_GAP_M, ROBOT_GAP_M, WALL_GAP_M = 0.15, 0.3, 0.12
"""The room that people like to leave."""
KEEP_RIGHT_M = 0.12
"""Someone who comes straight at them, or by this much on their right, is passed on the right."""
SQUEEZE = 0.25
"""The share of their width that people who are held up save by turning sideways."""
NUDGED_M = 0.15
"""How far someone who stands can be pushed before they step back."""
PUSHES = 3


class Others(NamedTuple):
    """Robots and moving boxes, which people cannot push."""

    at: Points
    velocity: Points
    radius: Floats
    is_robot: NDArray[np.bool_]


def stride(walkers: Sequence[Walker], others: Others, barriers: Barriers, dt: float) -> None:
    _Stride(walkers, others, barriers, dt).take()


class _Stride:
    """Rows are the walkers, then the others. A pair is someone, `i`, and a neighbour that they heed, `j`."""

    def __init__(self, walkers: Sequence[Walker], others: Others, barriers: Barriers, dt: float) -> None:
        self.walkers, self.barriers, self.dt, self.count = walkers, barriers, dt, len(walkers)
        points = np.array([(w.at, w.velocity, w.way[-1] if w.way else w.rest) for w in walkers])
        numbers = np.array([(w.radius, w.pace, w.stalled, len(w.way)) for w in walkers])
        self.at = np.concatenate([points[:, 0], others.at])
        self.velocity = np.concatenate([points[:, 1], others.velocity])
        self.radius = np.concatenate([numbers[:, 0], others.radius])
        self.ahead = points[:, 2] - points[:, 0]
        self.pace, self.stalled, self.legs = numbers[:, 1], numbers[:, 2], numbers[:, 3]
        self.walks = self.legs > 0
        self.towards = directions(self.ahead)
        self.heading = np.concatenate([self.towards * self.walks, np.zeros(len(others.at))])
        self._pair_up(others)

    def _pair_up(self, others: Others) -> None:
        count = self.count
        pairs = cKDTree(columns(self.at[:count])).query_pairs(SIGHT_M, output_type="ndarray")
        near = np.abs(self.at[:count, None] - others.at) < SIGHT_M + 1.0 + others.radius
        who, other = np.nonzero(near)
        if len(who):
            heeds = [
                (bool(w.way) or w.makes_way) and not (w.ignores_robots and others.is_robot[j])
                for w, j in zip((self.walkers[i] for i in who.tolist()), other.tolist(), strict=True)
            ]
            who, other = who[heeds], other[heeds]
        self.i = np.concatenate([pairs[:, 0], pairs[:, 1], who])
        self.j = np.concatenate([pairs[:, 1], pairs[:, 0], other + count])
        self.apart = self.at[self.j] - self.at[self.i]
        self.touch = self.radius[self.i] + self.radius[self.j]
        self.gap = np.abs(self.apart) - self.touch
        self.is_other = self.j >= count
        self.accord = (self.heading[self.i] * self.heading[self.j].conj()).real
        """1 if the two go the same way, -1 if they go opposite ways, and 0 if one stands."""

    def take(self) -> None:
        at, dt = self.at[: self.count], self.dt
        contacts = self.barriers.near(at, self.radius[: self.count])
        velocity = self.velocity[: self.count]
        velocity = velocity + capped(self._chosen(contacts) - velocity, ACCELERATION_M_S2 * dt)
        pushed = self._pushed_apart(at + velocity * dt, contacts)
        longest = np.minimum((np.maximum(self.pace, 1.0) * 1.2) * dt, LONGEST_STRIDE_M)
        self._record(contacts.allowed(at + capped(pushed - at, longest)))

    def _chosen(self, contacts: Contacts) -> Points:
        count, distance = self.count, np.abs(self.ahead)
        limit = np.where(self.legs > 1, np.inf, (distance - NUDGED_M * ~self.walks) / BRAKING_S)
        speed = np.minimum(np.maximum(limit, 0.0), self.pace)
        wariness = contacts.wariness(WALL_GAP_M) * (self.walks & (distance + self.legs > 1.5))
        chosen = self.towards * np.minimum(speed, self._following_speed()) + self._sidestep(speed)
        chosen = capped(chosen + wariness * self.pace * 2, self.pace)
        out = self.barriers.out_of_swings(self.at[:count], self.radius[:count]) * self.walks
        return np.where(out == 0, chosen, out * self.pace)

    def _following_speed(self) -> Floats:
        """People keep their distance from one who goes their way, and stop short of a robot."""
        mine, theirs = self.heading[self.i], self.heading[self.j]
        local = self.apart * mine.conj()
        leads = (self.accord > 0.2) & ((self.apart * (mine + theirs).conj()).real > 0)
        blocks = (local.real > 0) & (np.abs(local.imag) < 0.9 * self.touch) & (leads | self.is_other)
        limit = np.full(self.count, np.inf)
        gap = self.gap - self.is_other * 0.15
        np.minimum.at(limit, self.i[blocks], np.maximum(gap[blocks], 0.0) / HEADWAY_S)
        self.obstructed = np.flatnonzero(blocks & self.is_other & (self.gap < 2 * ROBOT_GAP_M))
        return limit

    def _sidestep(self, speed: Floats) -> Points:
        """Sideways, fast enough to pass each neighbour with room to spare."""
        closing = (self.towards * speed)[self.i] - self.velocity[self.j]
        along = directions(closing)
        local = self.apart * along.conj()
        when = local.real / np.maximum(np.abs(closing), TINY)
        room = self.touch + np.where(self.is_other, ROBOT_GAP_M, PERSON_GAP_M)
        is_past_goal = (self.legs[self.i] == 1) & (local.real > np.abs(self.ahead[self.i]) + self.touch / 2)
        matters = (self.walks[self.i] | self.is_other) & (self.accord < 0.2) & ~is_past_goal
        threat = matters & (when > 0) & (when < LOOK_AHEAD_S) & (np.abs(local.imag) < room)
        offset = local.imag[threat]
        side = np.where(offset > -KEEP_RIGHT_M * (self.accord[threat] < 0), -1.0, 1.0)
        steps = 1j * along[threat] * side * (room[threat] + side * offset) / np.maximum(when[threat], 0.5)
        return capped(summed(self.i[threat], steps, self.count), 0.7 * self.pace)

    def _pushed_apart(self, at: Points, contacts: Contacts) -> Points:
        close = np.flatnonzero(self.gap < 2 * LONGEST_STRIDE_M)
        i, j, is_other = self.i[close], self.j[close], self.is_other[close]
        if len(close):
            them = np.where(is_other, i, j)
            urgency = np.where(self.walks, 1.0 + self.stalled, 0.5) ** 2
            share = np.where(is_other, 1.0, urgency[them] / (urgency[i] + urgency[them]))
            held_up = np.minimum(np.maximum(self.stalled[i], self.stalled[them]), 1.0)
            opposed = self.accord[close] <= 0
            touch = self.touch[close] * np.where(is_other, 1.0, 1 - SQUEEZE * held_up * opposed)
            touch += is_other * 0.08
            others = self.at[self.count :] + self.velocity[self.count :] * self.dt
            for _ in range(PUSHES):
                # The tiny term parts two people who are at the very same point.
                away = at[i] - np.concatenate([at, others])[j] + (i - j) * 1e-6
                if not (overlap := np.maximum(touch - np.abs(away), 0.0)).any():
                    break
                at = contacts.pushed_out(at + summed(i, directions(away) * overlap * share, self.count))
        return contacts.pushed_out(contacts.pushed_out(at))

    def _record(self, at: Points) -> None:
        dt = self.dt
        velocity = (at - self.at[: self.count]) / dt
        is_slow = self.walks & ((velocity * self.heading[: self.count].conj()).real < 0.25 * self.pace)
        stalled = np.maximum(np.where(is_slow, self.stalled + dt, self.stalled * (1 - dt) - dt), 0.0)
        rows = zip(self.walkers, at.tolist(), velocity.tolist(), stalled.tolist(), strict=True)
        for walker, *state in rows:
            walker.at, walker.velocity, walker.stalled = state
            walker.obstructor = None
            _turn(walker, dt)
        for pair in self.obstructed.tolist():
            other = self.j[pair]
            self.walkers[self.i[pair]].obstructor = (complex(self.at[other]), float(self.radius[other]))


def _turn(walker: Walker, dt: float) -> None:
    if walker.way:
        towards = walker.velocity if abs(walker.velocity) > 0.4 * walker.pace else walker.way[-1] - walker.at
    elif walker.facing is not None:
        towards = walker.facing - walker.at
    else:
        return
    turn, most = math.remainder(cmath.phase(towards) - walker.yaw, math.tau), TURN_RAD_S * dt
    walker.yaw = math.remainder(walker.yaw + max(-most, min(most, turn)), math.tau)
