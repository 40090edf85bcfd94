"""Hands objects to the placement solver, and puts what it finds on the floor."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from generative.furnishing.floor import STRANDED_M2, Floor
from geometry.bodies import Body
from geometry.placement.problem import Problem, Thing
from geometry.placement.relations.relation import Relation
from geometry.placement.solver import Solver
from geometry.pose import Pose


def door_name(index: int) -> str:
    """What a relation calls one of the floor's ways."""
    return f"way {index}"


def solved(
    floor: Floor,
    bodies: Sequence[Body],
    relations: Sequence[Relation],
    optional: Collection[str],
    random: Random,
    among: Collection[str] | None = None,
) -> list[Body] | None:
    """Those that found a place, or None if one that is not optional did not.

    The floor's other objects stay where they are. With `among`, only those count.
    """
    if not bodies:
        return []
    moving = {body.name: body for body in bodies}
    problem = Problem(
        floor.room,
        [Thing(body.name, body.asset, body.thing.scale, optional=body.name in optional) for body in bodies],
        [relation for relation in relations if not moving.keys().isdisjoint(relation.members)],
        [
            body
            for name, body in floor.bodies.items()
            if name not in moving and name in (among or floor.bodies)
        ],
        {door_name(index): way.grown(0.005).shape for index, way in enumerate(floor.ways)},
        floor.radius,
        most_stranded=STRANDED_M2,
    )
    # One attempt: a room that defeats it is better grown than packed.
    attempt = next(Solver(problem).attempts(random))
    return [_posed(moving[name], pose) for name, pose in attempt.poses.items()] if attempt.is_solved else None


def _posed(body: Body, pose: Pose) -> Body:
    x, y, z = (round(value, 3) + 0.0 for value in pose.position)
    return replace(body, thing=body.thing.replace(pose=pose._replace(x=x, y=y, z=z)))
