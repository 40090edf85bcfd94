"""Tells the walls among the panels from the boards of furniture.

A panel that is long, tall and thin is a wall. So is each that is built alike and touches one, or stands
in line with it. So are panels that are built alike and together turn a corner, however low they are.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import shapely

from geometry.assets.kinds import catalogue
from geometry.assets.matching import match_kind
from geometry.reach import flood
from geometry.segments import nearby
from world_io.importing.rooms.lines import PARALLEL_SIN, SLOP_M, WallLine, sine
from world_io.importing.sdf.panels import DOOR_HEAD_M, Panel, is_named_wall, panels_of
from world_io.importing.sdf.solids import Solid, sides
from world_io.importing.sdf.tree import Node

SURE_LENGTH_M, SURE_HEIGHT_M, SURE_THICKNESS_M = 2.5, 1.4, 0.35
SMALLEST_PEN_M = 1.5
LARGEST_FURNITURE_M = 3.0
IN_LINE_M = 4.5
POST_M = 0.35

_LIKE_WALLS = ("partition", "column")


@dataclass(frozen=True)
class Masonry:
    walls: Sequence[Panel]
    lintels: Sequence[Panel]
    solids: frozenset[Solid]
    """All that these are made of, posts and the panels over windows included."""


def find_walls(solids: Sequence[Solid]) -> Masonry:
    furniture = _furniture_models(solids)
    panels = [panel for solid in solids if solid.model not in furniture for panel in panels_of(solid)]
    raised = [panel for panel in panels if not panel.is_grounded and panel.top > DOOR_HEAD_M]
    standing = _with_window_heads([p for p in panels if p.is_grounded and p.solid.collides], raised)
    walls = list(_walls([panel for panel in standing if not panel.is_stubby]))
    above = _in_line_with(raised, walls)
    posts = _touching([panel for panel in standing if panel.is_stubby], [*walls, *above])
    jambs = [jamb for post, wall in posts if (jamb := _as_jamb(post, wall))]
    slim = [post for post, _ in posts if post.length <= POST_M]
    # A pane that starts at the height of a sill closes the way as a wall does.
    panes = [panel for panel in above if panel.bottom < DOOR_HEAD_M and panel.solid.collides]
    lintels = [panel for panel in above if panel.bottom >= DOOR_HEAD_M]
    used = frozenset(panel.solid for panel in (*walls, *above, *jambs, *slim))
    return Masonry([*walls, *jambs, *panes], lintels, used)


def _furniture_models(solids: Sequence[Solid]) -> set[Node]:
    """Small models that have a top or a shelf: their sides and backs are no walls."""
    by_model = defaultdict[Node, list[Solid]](list)
    for solid in solids:
        if solid.collides:
            by_model[solid.model].append(solid)
    return {
        model
        for model, own in by_model.items()
        if sides(shapely.GeometryCollection([solid.footprint for solid in own]))[1] <= LARGEST_FURNITURE_M
        and any(s.top - s.bottom < SLOP_M < sides(s.footprint)[0] and s.top < DOOR_HEAD_M for s in own)
    }


def _with_window_heads(standing: Sequence[Panel], raised: Sequence[Panel]) -> list[Panel]:
    """The wall under a window is as tall as the one above it."""
    tree = shapely.STRtree([panel.body for panel in raised])

    def top(panel: Panel) -> float:
        over = (raised[index] for index in tree.query(panel.body).tolist())
        heads = (o.top for o in over if o.body.intersection(panel.body).area > 0.8 * panel.body.area)
        return max([panel.top, *heads])

    return [replace(panel, top=top(panel)) for panel in standing]


def _walls(panels: Sequence[Panel]) -> Iterator[Panel]:
    ends = [panel.line.ends for panel in panels]
    touching, in_line = defaultdict[int, list[int]](list), defaultdict[int, list[int]](list)
    for index, near in enumerate(nearby(ends, ends, IN_LINE_M)):
        panel = panels[index]
        for other in (other for other in near if _is_built_like(panel, panels[other])):
            if panel.body.dwithin(panels[other].body, SLOP_M):
                touching[index].append(other)
            elif _is_in_line(panel.line, panels[other].line):
                in_line[index].append(other)
    seeds = {index for index, panel in enumerate(panels) if _is_surely_wall(panel)}
    waiting = {index for index, panel in enumerate(panels) if not _is_named_furniture(panel)}
    while waiting:
        waiting -= (group := flood([min(waiting)], touching))
        bodies = shapely.GeometryCollection([panels[index].body for index in sorted(group)])
        if sides(bodies)[0] >= SMALLEST_PEN_M:
            seeds |= group
    found = flood(seeds, {index: [*touching[index], *in_line[index]] for index in range(len(panels))})
    whole = {panels[index].solid for index in found}
    return (panel for panel in panels if panel.solid in whole)


def _is_surely_wall(panel: Panel) -> bool:
    if _is_named_furniture(panel):
        return False
    is_thin = panel.line.thickness <= SURE_THICKNESS_M
    return is_named_wall(panel.solid) or (
        is_thin and panel.length >= SURE_LENGTH_M and panel.top >= SURE_HEIGHT_M
    )


def _is_named_furniture(panel: Panel) -> bool:
    """A name counts only if the size bears it out: a `box` of five metres is none."""
    kinds = {match_kind(name) for name in panel.solid.names[1:] if name}
    sizes = (catalogue()[kind].bounds.size for kind in kinds if kind and kind not in _LIKE_WALLS)
    return any(panel.length <= 4 * max(x, y) and panel.top - panel.bottom <= 2 * z for x, y, z in sizes)


def _is_built_like(a: Panel, b: Panel) -> bool:
    is_as_thick = abs(a.line.thickness - b.line.thickness) <= SLOP_M + 1e-6
    return a.solid is b.solid or (is_as_thick and abs(a.top - b.top) <= 0.1 * max(a.top, b.top))


def _is_in_line(a: WallLine, b: WallLine) -> bool:
    leeway = max(a.thickness, b.thickness) / 2 + SLOP_M / 2
    return sine(a.axis, b.axis) <= PARALLEL_SIN and a.axis.collinear(*b.ends, leeway) is not None


def _in_line_with(raised: Sequence[Panel], walls: Sequence[Panel]) -> list[Panel]:
    near = nearby([panel.line.ends for panel in raised], [wall.line.ends for wall in walls], POST_M)
    return [p for p, own in zip(raised, near, strict=True) if own and _is_set_in(p, [walls[i] for i in own])]


def _is_set_in(panel: Panel, walls: Sequence[Panel]) -> bool:
    """It continues a wall, or spans from one to another. A board on one, or a storey above, does neither."""
    behind = (wall for wall in walls if wall.body.dwithin(panel.body.centroid, SLOP_M))
    if panel.solid.is_box and any(wall.solid.top > panel.bottom + SLOP_M for wall in behind):
        return False
    is_storey = panel.solid.is_box and panel.top - panel.bottom >= SURE_HEIGHT_M
    if is_storey and all(wall.solid.top <= panel.bottom + SLOP_M for wall in walls):
        return False
    bodies = [wall.body for wall in walls]
    is_held = all(shapely.dwithin(bodies, shapely.Point(end), SLOP_M).any() for end in panel.line.ends)
    is_in_line = any(_is_in_line(wall.line, panel.line) for wall in walls)
    return not _is_named_furniture(panel) and (is_in_line or (is_held and panel.bottom >= DOOR_HEAD_M))


def _touching(posts: Sequence[Panel], walls: Sequence[Panel]) -> list[tuple[Panel, Panel]]:
    """Each post that stands on the line of a wall or a lintel and is about as tall, with that."""
    tree = shapely.STRtree([wall.body for wall in walls])
    pairs = []
    for post in posts:
        near = (walls[index] for index in sorted(tree.query(post.body, "dwithin", SLOP_M).tolist()))
        on_line = (w for w in near if abs(w.line.axis.local(post.solid.pose.xy)[1]) <= SLOP_M / 2)
        if wall := next((wall for wall in on_line if post.top >= 0.65 * wall.top), None):
            pairs.append((post, wall))
    return pairs


def _as_jamb(post: Panel, wall: Panel) -> Panel | None:
    """A post that is as thick as its wall is a short piece of it."""
    axis = wall.line.axis
    along, across = zip(*(axis.local((x, y)) for x, y, _ in post.solid.points.tolist()), strict=True)
    if max(across) - min(across) > wall.line.thickness + SLOP_M / 2:
        return None
    return replace(post, line=replace(wall.line, start=axis.point(min(along)), end=axis.point(max(along))))
