"""A map of a level as SLAM would make it: rays cast with noise from poses that are a little off."""

import math

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from geometry.bodies import bodies
from geometry.intervals import Axis
from geometry.pose import Pose

RESOLUTION_M = 0.05
FINE_M = 0.025
RANGE_M = 10.0
RAYS = 360
SPACING_M = 1.5
WALL_CELLS = 5
WINDOW_M = 0.8
SCAN_HEIGHT_M = 0.25
RANGE_NOISE_M, POSE_NOISE_M, HEADING_NOISE = 0.015, 0.015, math.radians(0.15)
SLIPPED_SHARE, SLIP_M = 0.08, 0.08
"""So many scans are matched so badly, which doubles the walls."""
SPECKS_A_M2 = 0.15
OCCUPIED_SHARE = 0.25


def scanned(level, assets, random):
    """The image as `map_saver` writes it, and the pose of its lower left corner in the level."""
    floor = shapely.union_all([zone.shape for zone in level.floor_zones])
    size = math.dist(floor.bounds[:2], floor.bounds[2:]) + 2 * RANGE_M + 2
    frame = Pose(*floor.envelope.centroid.coords[0], yaw=random.uniform(0, math.tau))
    frame = frame.compose(Pose(-size / 2, -size / 2))
    cos, sin = math.cos(frame.yaw), math.sin(frame.yaw)

    def local(points):
        return (np.asarray(points) - frame.xy) @ [[cos, -sin], [sin, cos]]

    solid = _solid(level, assets, floor, local, round(size / FINE_M), random)
    clearance = ndimage.distance_transform_edt(~solid) * FINE_M
    hits, passes = np.zeros((2, *[round(size / RESOLUTION_M)] * 2), dtype=np.int32)
    for spot in local(_spots(level, floor, random)):
        if clearance[_cells(spot, FINE_M)] > 0.3:
            _scan(spot, clearance, hits, passes, random)
    image = np.where(hits > OCCUPIED_SHARE * (hits + passes), 0, np.where(passes > 0, 254, 205))
    image[(random.random(image.shape) < SPECKS_A_M2 * RESOLUTION_M**2) & (image == 254)] = 0
    return Image.fromarray(image[::-1].astype(np.uint8)), frame


def _solid(level, assets, floor, local, cells, random):
    """Walls and furniture. Every other outer wall has a window that the laser sees through."""
    image = Image.new("L", (cells, cells))
    draw = ImageDraw.Draw(image)

    def pixels(points):
        return (local(points) / FINE_M).ravel().tolist()

    for wall in level.wall_segments:
        draw.line(pixels(wall.ends), fill=1, width=WALL_CELLS)
        axis, middle = wall.axis, wall.axis.length / 2
        is_outer = not all(floor.intersects(shapely.Point(axis.point(middle, off))) for off in (-0.3, 0.3))
        if is_outer and middle > WINDOW_M and random.random() < 0.5:
            window = [axis.point(middle - WINDOW_M / 2), axis.point(middle + WINDOW_M / 2)]
            draw.line(pixels(window), fill=0, width=WALL_CELLS + 4)
    for door in level.doors:
        if floor.boundary.dwithin(shapely.Point(door.centre), 0.1):
            draw.line(pixels(door.ends), fill=1, width=WALL_CELLS)
    for cabin in level.elevators:
        draw.line(pixels(cabin.shape.exterior.coords), fill=1, width=WALL_CELLS)
    for body in bodies(level.objects, assets):
        if body.heights[0] < SCAN_HEIGHT_M < body.heights[1]:
            draw.polygon(pixels(body.footprint.exterior.coords), fill=1)
    return np.asarray(image) > 0


def _spots(level, floor, random):
    """The robot drives all over the floor, and through every door."""
    west, south, east, north = floor.bounds
    spots = np.mgrid[west:east:SPACING_M, south:north:SPACING_M].reshape(2, -1).T
    spots += random.uniform(0, SPACING_M, spots.shape)
    doors = [Axis.between(*door.ends) for door in level.doors]
    spots = np.array([*spots, *(door.point(door.length / 2, off) for door in doors for off in (-0.7, 0.7))])
    driven = floor.difference(shapely.union_all([cabin.shape for cabin in level.elevators])).buffer(-0.4)
    return spots[shapely.contains_xy(driven, *spots.T)]


def _scan(spot, clearance, hits, passes, random):
    angles = random.uniform(0, math.tau) + np.linspace(0, math.tau, RAYS, endpoint=False)
    ahead, ranges = np.column_stack([np.cos(angles), np.sin(angles)]), np.zeros(RAYS)
    for _ in range(80):
        ranges = np.minimum(ranges + 0.7 * clearance[_cells(spot + ahead * ranges[:, None], FINE_M)], RANGE_M)
    is_struck = clearance[_cells(spot + ahead * ranges[:, None], FINE_M)] == 0
    spot = spot + random.normal(0, SLIP_M if random.random() < SLIPPED_SHARE else POSE_NOISE_M, 2)
    angles += random.normal(0, HEADING_NOISE)
    ahead = np.column_stack([np.cos(angles), np.sin(angles)])
    ranges += random.normal(0, RANGE_NOISE_M, RAYS)
    steps = np.arange(0, RANGE_M, RESOLUTION_M)
    ray, step = np.nonzero(steps < ranges[:, None] - RESOLUTION_M)
    np.add.at(passes, _cells(spot + ahead[ray] * steps[step, None], RESOLUTION_M), np.int32(1))
    np.add.at(hits, _cells((spot + ahead * ranges[:, None])[is_struck], RESOLUTION_M), np.int32(1))


def _cells(points, resolution):
    columns, rows = (points / resolution).astype(int).T
    return rows, columns
