"""The walls in a mesh: it is cut level, and faces that stand back to back give a centre line."""

import numpy as np
from numpy.typing import NDArray

from geometry.intervals import Interval, length, overlap, subtract
from geometry.segments import nearby
from world_io.importing.rooms.lines import PARALLEL_SIN, WallLine, fused, sine

THICKEST_M = 0.6


def centre_lines(triangles: NDArray[np.float64], height: float) -> list[WallLine]:
    """A face that has no other behind it is a wall without thickness."""
    faces = fused([WallLine((a, b), (c, d), 0.0) for a, b, c, d in _cut(triangles, height).tolist()])
    ends = [face.ends for face in faces]
    pairs = []
    for first, near in enumerate(nearby(ends, ends, THICKEST_M)):
        axis = faces[first].axis
        for second in (other for other in near if other > first):
            shadow = axis.collinear(*ends[second], THICKEST_M)
            shared = shadow and overlap(shadow, (0.0, axis.length))
            if shared and sine(axis, faces[second].axis) <= PARALLEL_SIN:
                offset = sum(axis.local(end)[1] for end in ends[second]) / 2
                pairs.append((round(abs(offset), 4), first, second, shared, offset))
    used: list[list[Interval]] = [[] for _ in faces]
    lines = []
    for thickness, first, second, shared, offset in sorted(pairs):
        axis, other = faces[first].axis, faces[second].axis
        theirs = [sorted(axis.local(other.point(end))[0] for end in own) for own in used[second]]
        for low, high in subtract(shared, [*used[first], *((a, b) for a, b in theirs)]):
            # Shorter, and these are the two jambs of a gap or the two ends of a pier.
            if high - low >= thickness:
                start, end = axis.point(low, offset / 2), axis.point(high, offset / 2)
                lines.append(WallLine(start, end, thickness))
                used[first].append((low, high))
                a, b = sorted(other.local(point)[0] for point in (start, end))
                used[second].append((a, b))
    for face, own in zip(faces, used, strict=True):
        bare = (s for s in subtract((0.0, face.axis.length), own) if length(s) > THICKEST_M)
        lines += [WallLine(face.axis.point(low), face.axis.point(high), 0.0) for low, high in bare]
    return lines


def _cut(triangles: NDArray[np.float64], height: float) -> NDArray[np.float64]:
    """A row with the two ends of each triangle's cut."""
    above = triangles[..., 2] > height
    crossed = above != np.roll(above, -1, axis=1)
    starts, ends = triangles[crossed], np.roll(triangles, -1, axis=1)[crossed]
    share = (height - starts[:, 2:]) / (ends[:, 2:] - starts[:, 2:])
    return np.asarray(starts + share * (ends - starts))[:, :2].reshape(-1, 4)
