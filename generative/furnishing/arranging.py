"""Makes the brief's arrangements hold. The solver moves as few objects as it must from their usual places."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from generative.brief import DOOR, Arrangement, RoomRequest
from generative.furnishing.floor import Floor
from generative.furnishing.sets import footprint, is_small, kind_of
from generative.furnishing.smalls import carriers_for, resting
from generative.furnishing.solving import door_name, solved
from generative.furnishing.words import Words, share_of
from geometry.bodies import Body
from geometry.placement.relations.groups import Around
from geometry.placement.relations.headings import Facing, Rotation
from geometry.placement.relations.limits import AtPosition, On
from geometry.placement.relations.neighbours import Adjacent, MinClearance, NextTo
from geometry.placement.relations.relation import Compass, Relation, Side
from geometry.placement.relations.walls import AgainstWall, InCentre, InCorner
from kg_core.constraints.brief.contents import AROUND_M, AWAY_M, BY_DOOR_M

NEXT_TO_M = 0.3
VIEWING_M = 1.6
SHUFFLE_M = 0.25
COMPASS: dict[str | None, Compass] = {"north": "north", "east": "east", "south": "south", "west": "west"}


def arrange(floor: Floor, request: RoomRequest, words: Words, loose: Sequence[Body], random: Random) -> bool:
    """`loose` are the related objects that have no place yet. False, and nothing changes, if it fails."""
    job = _Arranging(floor, request, words, loose)
    misplaced = job.misplaced(random)
    related = {name for relation in job.relations for name in relation.members} & job.bodies.keys()
    tries = [(names, job.wishes) for names in (misplaced, related, set(job.bodies))]
    if turns := job.turns_on_the_spot(misplaced):
        tries.insert(0, (misplaced, turns))
    for freed, wishes in tries:
        names = job.with_companions(freed)
        spare = {name for name in names if name not in related and job.is_spare(name)}
        relations = [*job.relations, *wishes, *job.sets(names)]
        moved = solved(floor, [job.bodies[name] for name in names], relations, spare, random)
        if moved is not None:
            floor.reset([*(body for name, body in floor.bodies.items() if name not in names), *moved])
            return True
    return False


class _Arranging:
    def __init__(self, floor: Floor, request: RoomRequest, words: Words, loose: Sequence[Body]) -> None:
        self.bodies = floor.bodies | {body.name: body for body in loose}
        self.relations: list[Relation] = []
        self.wishes: list[Relation] = []
        self._floor, self._words = floor, words
        self._subjects: dict[str, None] = {}
        for wish in words.arrangements:
            index, sharers = share_of(wish, request)
            things = self._named(wish.object)[index::sharers]
            self._subjects |= dict.fromkeys(things)
            self.relations += self._relations(wish, things)
        self._set_down([body for body in loose if is_small(kind_of(body))])

    def misplaced(self, random: Random) -> set[str]:
        """The solver is asked to leave each where it is, and tells which it cannot."""
        carried = {relation.thing for relation in self.relations if isinstance(relation, On)}
        loose = self.bodies.keys() - self._floor.bodies.keys()
        stay = [self.bodies[name] for name in self._subjects if name not in loose and name not in carried]
        pins: list[Relation] = [r for r in self.relations if loose.isdisjoint(r.members)]
        for body in stay:
            pins += [AtPosition(body.name, *body.pose.xy), Rotation(body.name, body.heading)]
        named = {name for relation in pins for name in relation.members}
        probe = solved(self._floor, stay, pins, self._subjects, random, among=named)
        kept = {body.name for body in probe or ()}
        kept |= {
            name for name in carried - loose if self.bodies[name].pose.z and self._is_over_its_carrier(name)
        }
        wrong = (self._subjects.keys() - kept) | loose
        circles = (relation.things for relation in self.relations if isinstance(relation, Around))
        return wrong.union(*(things for things in circles if not wrong.isdisjoint(things)))

    def turns_on_the_spot(self, names: set[str]) -> list[Relation]:
        """Where all that is wrong is which way they face, rows stay rows."""
        placed = [body for name, body in self._floor.bodies.items() if name in names]
        is_free = all(isinstance(r, Facing) for r in self.relations if not names.isdisjoint(r.members))
        if not is_free or len(placed) < len(names) or any("against_wall" in b.asset.tags for b in placed):
            return []
        stays: list[Relation] = [AtPosition(body.name, *body.pose.xy, tolerance=SHUFFLE_M) for body in placed]
        fixed = self._floor.bodies
        for wish in (
            r for r in self.relations if isinstance(r, Facing) and r.thing in names and r.other in fixed
        ):
            (x, y), (to_x, to_y) = fixed[wish.thing].pose.xy, fixed[wish.other].pose.xy
            stays.append(Rotation(wish.thing, math.atan2(to_y - y, to_x - x)))
        return stays

    def with_companions(self, names: set[str]) -> tuple[str, ...]:
        """A set moves with its main piece, and so does what stands on a piece."""
        parts = self._floor.parts
        names = names | {name for name in self.bodies if name in parts and parts[name].main in names}
        names |= {top for top, under in self._stacks() if under in names}
        return tuple(name for name in self.bodies if name in names)

    def sets(self, names: Sequence[str]) -> Iterator[Relation]:
        """What holds each moving set together, where the brief does not say otherwise."""
        for name in (name for name in names if name not in self._subjects):
            main, piece = self._floor.parts.get(name, (name, None))
            if piece and main != name and main in self.bodies:
                own, other = piece.rect, footprint(kind_of(self.bodies[main]))
                gaps: dict[Side, float] = {
                    "front": own.x0 - other.x1,
                    "back": other.x0 - own.x1,
                    "left": own.y0 - other.y1,
                    "right": other.y0 - own.y1,
                }
                side = max(gaps, key=gaps.__getitem__)
                play = abs(other.size[1] - own.size[1]) / 2 or 1
                along = {"front": own.centre[1] / play, "back": -own.centre[1] / play}.get(side)
                yield NextTo(name, main, side, gaps[side], along=along)
                yield Rotation(name, piece.spot.heading, relative_to=main)
        yield from (On(top, under) for top, under in self._stacks() if top not in self._subjects)

    def is_spare(self, name: str) -> bool:
        """A companion that nobody asked for or sits on."""
        part, body = self._floor.parts.get(name), self.bodies[name]
        is_needed = "seat" in body.asset.tags or self._words.counted(kind_of(body))
        return part is not None and part.main != name and not is_needed

    def _named(self, word: str) -> list[str]:
        return [name for name, body in self.bodies.items() if self._words.word_for(kind_of(body)) == word]

    def _relations(self, wish: Arrangement, things: Sequence[str]) -> Iterator[Relation]:
        others = [] if len(wish.objects) == 1 else self._named(wish.objects[1])
        others = [door_name(0)] if wish.other == DOOR else others
        if wish.kind == "on":
            others = [name for name in others if self.bodies[name].asset.surfaces] or others
        pairs = self._paired(things, others, evenly=wish.kind != "facing")
        match wish.kind:
            case "against_wall":
                yield from (AgainstWall(name, COMPASS.get(wish.other)) for name in things)
            case "in_corner":
                yield from (InCorner(name) for name in things)
            case "in_centre":
                yield from (InCentre(name, 0.3 if len(things) == 1 else 0.7) for name in things)
            case "away_from":
                others = list(map(door_name, range(len(self._floor.ways)))) if wish.other == DOOR else others
                yield from (MinClearance(a, b, AWAY_M + 0.02) for a in things for b in others if a != b)
            case "on":
                yield from (On(thing, other) for thing, other in pairs)
                self.wishes += (Rotation(a, 0.0, relative_to=b, hard=False) for a, b in pairs)
            case "around":
                for centre in dict.fromkeys(other for _, other in pairs):
                    yield Around(centre, tuple(a for a, b in pairs if b == centre), AROUND_M - 0.1)
            case "next_to":
                yield from (
                    Adjacent(a, b, BY_DOOR_M - 0.3 if wish.other == DOOR else NEXT_TO_M) for a, b in pairs
                )
                self.wishes += filter(None, (self._beside(a, b) for a, b in pairs if b in self.bodies))
            case "facing":
                yield from (Facing(thing, other) for thing, other in pairs)
                self.wishes += filter(None, (self._before(a, b) for a, b in pairs if b in self.bodies))

    def _paired(self, things: Sequence[str], others: Sequence[str], *, evenly: bool) -> list[tuple[str, str]]:
        """Each with the nearest of the others that has not had its share."""
        is_seating = any(self._is_table(name) for name in others if name in self.bodies)
        share = math.ceil(len(things) / max(len(others), 1)) if evenly or is_seating else len(things)
        options = [(a, b) for a in things for b in others if a != b]
        pairs: dict[str, str] = {}
        uses = Counter[str]()
        for thing, other in sorted(options, key=lambda pair: self._distance(*pair)):
            if thing not in pairs and uses[other] < share:
                pairs[thing] = other
                uses[other] += 1
        return list((dict(options) | pairs).items())

    def _distance(self, one: str, other: str) -> float:
        placed = self._floor.bodies
        return (
            math.dist(placed[one].pose.xy, placed[other].pose.xy)
            if {one, other} <= placed.keys()
            else math.inf
        )

    def _is_table(self, name: str) -> bool:
        asset = self.bodies[name].asset
        return bool(asset.surfaces and asset.use_space) and "against_wall" not in asset.tags

    def _beside(self, thing: str, other: str) -> Relation | None:
        """Furniture stands in a line, and a seat at its table."""
        if is_small(kind_of(self.bodies[thing])) or is_small(kind_of(self.bodies[other])):
            return None
        if "seat" in self.bodies[thing].asset.tags and self._is_table(other):
            return Facing(thing, other, hard=False)
        return Rotation(thing, 0.0, relative_to=other, hard=False)

    def _before(self, thing: str, other: str) -> Relation:
        """A seat is drawn up to a table. Anything else looks on from some distance."""
        if "seat" in self.bodies[thing].asset.tags and self._is_table(other):
            return Adjacent(thing, other, NEXT_TO_M, hard=False)
        return NextTo(thing, other, "front", VIEWING_M, tolerance=VIEWING_M / 2, hard=False)

    def _set_down(self, smalls: Sequence[Body]) -> None:
        """A small thing with no stated carrier shares that of what it is next to, or gets a usual one."""
        carriers = {r.thing: r.other for r in self.relations if isinstance(r, On)}
        leaders = {r.thing: r.other for r in self.relations if isinstance(r, Adjacent)}
        turns = Counter[str]()
        for body in sorted(smalls, key=lambda body: body.name in leaders):
            if body.name not in carriers and (usual := carriers_for(self._floor, kind := kind_of(body))):
                carrier = carriers.get(leaders.get(body.name, ""), usual[turns[kind] % len(usual)].name)
                carriers[body.name], turns[kind] = carrier, turns[kind] + 1
                self.relations += resting(self._floor, body, self.bodies[carrier])[:2]

    def _stacks(self) -> list[tuple[str, str]]:
        """Each thing that stands on another already, with that other."""
        placed = list(self._floor.bodies.values())
        return [
            (top.name, under.name)
            for top in placed
            if top.pose.z and not top.asset.elevation
            for under in placed
            if not under.pose.z and under.is_obstacle and under.footprint.contains(top.footprint.centroid)
        ]

    def _is_over_its_carrier(self, name: str) -> bool:
        stacks = self._stacks()
        return all(
            (r.thing, r.other) in stacks for r in self.relations if isinstance(r, On) and r.thing == name
        )
