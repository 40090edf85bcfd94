"""The outlines of a floor, as a few straight lines in place of the stairs of its cells."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from geometry.raster import Mask
from world_io.importing.rooms.faces import polygons

Points = NDArray[np.float64]

LEAST_TOLERANCE_CELLS, LEAST_TOLERANCE_M = 1.2, 0.05
RAGGED_TOLERANCE_M = 0.1
RAGGED_RATIO = 1.6
"""A map is ragged if this many times more corners are needed to follow it closely than loosely."""
LONG_SIDE = 8
"""A side of the cells that is this many tolerances long is straight, whatever comes before and after."""
PARALLEL_SINE = 0.3
HAIRLINE_M = 0.002


@dataclass(frozen=True)
class _Line:
    """A straight line through a run of an outline's points."""

    points: Points
    middle: Points
    direction: Points

    @classmethod
    def through(cls, points: Points, tolerance: float) -> "_Line":
        """Along the rows or the columns, if that fits."""
        chord = points[-1] - points[0]
        along = int(abs(chord[1]) > abs(chord[0]))
        ordered = np.sort(points, axis=0)
        tenth, across = len(points) // 10, ordered[:, 1 - along]
        if across[-1 - tenth] - across[tenth] <= min(1.5 * tolerance, 0.5 * abs(chord[along]) + 1e-9):
            return cls(points, ordered[len(points) // 2], np.eye(2)[along] * np.sign(chord[along]))
        middle = points.mean(axis=0)
        direction = np.linalg.eigh((points - middle).T @ (points - middle))[1][:, 1]
        return cls(points, middle, direction if direction @ chord > 0 else -direction)

    @property
    def is_square(self) -> bool:
        return not self.direction.all()

    @property
    def length(self) -> float:
        return float((self.points[-1] - self.points[0]) @ self.direction)

    def offsets(self, points: Points) -> Points:
        return np.asarray((points - self.middle) @ (-self.direction[1], self.direction[0]))

    def nearest(self, point: Points) -> Points:
        return np.asarray(self.middle + self.direction * ((point - self.middle) @ self.direction))


def traced(floor: Mask, resolution: float) -> tuple[list[shapely.Polygon], float]:
    """Each connected piece of the floor, and about how far an outline strays from the cells. In metres."""
    pieces = _cell_outlines(floor)
    tolerance = max(LEAST_TOLERANCE_CELLS, LEAST_TOLERANCE_M / resolution)
    loose = max(tolerance, min(RAGGED_TOLERANCE_M / resolution, 2 * tolerance))
    closely, loosely = (_corner_count(pieces, within) for within in (tolerance, 2 * tolerance))
    if closely > RAGGED_RATIO * loosely:
        tolerance = loose
    found: list[shapely.Polygon] = []
    for piece in pieces:
        shell, *holes = (_straightened(ring, tolerance) * resolution for ring in shapely.get_rings(piece))
        found += polygons(_mended(shapely.Polygon(shell, holes)))
    return found, tolerance * resolution


def _corner_count(pieces: list[shapely.Polygon], tolerance: float) -> int:
    lines = shapely.simplify(shapely.boundary(pieces), tolerance, preserve_topology=False)
    return int(shapely.get_num_coordinates(lines).sum())


def _cell_outlines(floor: Mask) -> list[shapely.Polygon]:
    """Exactly along the cells' sides. The border of the mask must not be floor."""
    sides = np.concatenate([_sides(floor), _sides(floor.T)[..., ::-1]])
    faces = shapely.get_parts(shapely.polygonize(np.asarray(shapely.linestrings(sides)).tolist()))
    columns, rows = shapely.get_coordinates(shapely.point_on_surface(faces)).astype(np.intp).T
    return list(faces[floor[rows, columns]])


def _sides(floor: Mask) -> Points:
    """The runs of an outline that lie between two rows, each as its two ends."""
    rows, columns = np.nonzero(np.diff(floor[1:] != floor[:-1], axis=1))
    return np.column_stack([columns + 1.0, rows + 1.0]).reshape(-1, 2, 2)


def _straightened(ring: shapely.LinearRing, tolerance: float) -> Points:
    corners = shapely.get_coordinates(shapely.segmentize(ring, 1.0))[:-1]
    first = int(corners.sum(axis=1).argmin())
    corners = np.concatenate([corners[first:], corners[: first + 1]])
    # Simplifying keeps z, so that it can tell which corners are left.
    numbered = shapely.LineString(np.column_stack([corners, np.arange(len(corners))]))
    kept = shapely.get_coordinates(numbered.simplify(tolerance, preserve_topology=False), include_z=True)
    turns = np.flatnonzero(np.r_[True, np.diff(corners, 2, axis=0).round().any(axis=1), True])
    is_long = np.diff(turns) >= LONG_SIDE * tolerance
    breaks = np.unique(np.r_[kept[:, 2].astype(int), turns[:-1][is_long], turns[1:][is_long]])
    runs = [corners[start : end + 1] for start, end in pairwise(breaks.tolist())]
    lines = _joined([_Line.through(run, tolerance) for run in runs], tolerance) if len(runs) > 3 else []
    lines = [line for line in lines if line.is_square or line.length > 2.5 * tolerance]
    if len(lines) < 3:
        return shapely.get_coordinates(shapely.simplify(ring, 0.0))
    return np.array([point for pair in pairwise([*lines, lines[0]]) for point in _corner(*pair, tolerance)])


def _joined(lines: list[_Line], tolerance: float) -> list[_Line]:
    """With one line in place of any two in a row that it fits as well."""
    joined: list[_Line] = []
    for line in lines:
        if len(line.points) == 2:
            continue  # One cell's step. The lines on either side are joined, or get a step of their own.
        while joined and joined[-1].direction @ line.direction > 0.7:
            both = _Line.through(np.concatenate([joined[-1].points, line.points[1:]]), tolerance)
            tilts = line.is_square and joined[-1].is_square and not both.is_square
            if np.abs(both.offsets(both.points)).max() > (0.6 * tolerance if tilts else tolerance):
                break
            line = both
            joined.pop()
        joined.append(line)
    return joined


def _corner(before: _Line, after: _Line, tolerance: float) -> list[Points]:
    """Where two lines cross, or else a step from one to the other, as at the end of a thin wall."""
    end, start = before.points[-1], after.points[0]
    joint = (end + start) / 2
    sine = float(before.direction[0] * after.direction[1] - before.direction[1] * after.direction[0])
    if abs(sine) > PARALLEL_SINE:
        crossing = before.middle + before.direction * after.offsets(before.middle) / sine
        if np.linalg.norm(crossing - joint) <= 2 * tolerance + np.linalg.norm(end - start):
            return [crossing]
    if before.is_square and after.is_square:
        if before.direction @ after.direction < 0:
            joint = max(end, start, key=lambda point: float(point @ before.direction))
        end = start = joint
    return [before.nearest(end), after.nearest(start)]


def _mended(piece: shapely.Polygon) -> BaseGeometry:
    """Where the two faces of a thin wall have come to cross, a hairline of it stays."""
    if piece.is_valid:
        return piece
    shell, *holes = (
        shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False)
        for ring in shapely.get_rings(piece)
    )
    hairlines = shapely.buffer(shapely.get_rings(piece), HAIRLINE_M, join_style="mitre", mitre_limit=2)
    solid = shapely.union_all([*holes, *hairlines])
    return shapely.simplify(shapely.difference(shell, solid), HAIRLINE_M)
