"""How much of a level comes back when its map is imported. It shares no code with the importer."""

import io
import math
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import shapely
import yaml
from PIL import Image
from scipy import ndimage

import worldgraph
from geometry.pose import Pose
from geometry.topology import Topology
from ontology.errors import UnmetRequestError
from world_io.arena.maps import map_files
from world_io.disk.output import write_folder
from world_io.importing.original import Original
from worldgraph.importing import imported

LEAST_OVERLAP = 0.5
NEAR_CELLS = 2
ROUTES_A_MAP = 3


@dataclass(frozen=True)
class Sheet:
    """A map in the usual greys. `frame` is where its lower left corner lies in the level that it shows."""

    image: Image.Image
    resolution: float
    frame: Pose

    @classmethod
    def exported(cls, model, level=0, **options):
        files = list(map_files(model, **options).values())
        description = yaml.safe_load(files[2 * level + 1])
        image = Image.open(io.BytesIO(files[2 * level])).convert("L")
        return cls(image, description["resolution"], Pose(*description["origin"][:2]))

    def save(self, folder):
        """With its origin at zero, so that a turned map gives a turned world."""
        self.image.save(folder / "map.pgm")
        keys = {"image": "map.pgm", "resolution": self.resolution, "origin": [0, 0, 0], "negate": 0}
        (folder / "map.yaml").write_text(yaml.dump(keys | {"occupied_thresh": 0.65, "free_thresh": 0.196}))
        return folder / "map.yaml"

    @property
    def free(self):
        return np.asarray(self.image)[::-1] > 250

    def free_points(self, mask=None):
        """From the lower left corner."""
        return (np.argwhere(self.free if mask is None else mask)[:, ::-1] + 0.5) * self.resolution

    def in_level(self, points):
        cos, sin = math.cos(self.frame.yaw), math.sin(self.frame.yaw)
        return points @ [[cos, sin], [-sin, cos]] + self.frame.xy

    def holds(self, mask, points):
        columns, rows = np.floor(points / self.resolution).astype(int).T + 1
        return np.pad(mask, 1)[rows.clip(0, mask.shape[0] + 1), columns.clip(0, mask.shape[1] + 1)]


def scored(level, sheet, *, routes=ROUTES_A_MAP):
    """Counts that can be added up over many maps."""
    with TemporaryDirectory() as scratch:
        made = imported(Original(sheet.save(Path(scratch))))
        write_folder(Path(scratch, "world"), made.files)
        world = worldgraph.open(Path(scratch, "world"))
        findings = Counter(finding.severity for finding in world.check().findings)
        rows = world.query("SELECT ?a ?b { ?a wg:leadsTo ?b }")
        found_ways = {frozenset((row.a.name, row.b.name)) for row in rows}
        found = made.loaded.model.layout.levels[0]
        rooms, matches = _matches(level, found, sheet)
        ways = {pair for pair in _ways(level) if pair <= rooms}
        counts = Counter(
            maps=1,
            errors=findings["error"],
            warned=findings["warning"] > 0,
            rooms=len(rooms),
            rooms_found=len(matches),
            rooms_made=len(found.zones),
            ways=len(ways),
            ways_found=sum(frozenset(map(matches.get, pair)) in found_ways for pair in ways),
            walls=len(found.walls),
        )
        counts.update(
            _agreement(level, sheet, Sheet.exported(made.loaded.model, resolution=sheet.resolution))
        )
        names = list(matches.values())
        for start, goal in list(zip(names, reversed(names), strict=True))[: min(routes, len(names) // 2)]:
            counts.update(routes=1, routes_clear=_is_route_clear(world, start, goal, sheet))
    return counts


def _matches(level, found, sheet):
    """A room is recovered if a zone shares over half of the free cells that either of the two has."""
    points = sheet.free_points()
    points = np.random.default_rng(0).permutation(points)[
        : round(len(points) * (sheet.resolution / 0.15) ** 2)
    ]
    xs, ys = sheet.in_level(points).T
    theirs = {zone.name: shapely.contains_xy(zone.shape, xs, ys) for zone in level.floor_zones}
    ours = {zone.name: shapely.contains_xy(zone.shape, *points.T) for zone in found.floor_zones}
    matches = {
        room: zone
        for room, own in theirs.items()
        for zone, other in ours.items()
        if (own & other).sum() > LEAST_OVERLAP * (own | other).sum()
    }
    return set(theirs), matches


def _ways(level):
    topology = Topology(level)
    contacts = [
        *topology.openings,
        *(contact for doorway in topology.doorways for contact in doorway.contacts),
    ]
    return {frozenset((contact.left, contact.right)) for contact in contacts}


def _agreement(level, sheet, again):
    """The cells indoors that are free in one map, and over two cells from any free one in the other."""
    indoors = shapely.union_all([zone.shape for zone in level.floor_zones])
    before, after = sheet.free_points(), again.free_points() + again.frame.xy
    before = before[shapely.contains_xy(indoors, *sheet.in_level(before).T)]
    near, near_again = (ndimage.maximum_filter(own.free, 2 * NEAR_CELLS + 1) for own in (sheet, again))
    lost, gained = ~again.holds(near_again, before - again.frame.xy), ~sheet.holds(near, after)
    return {"cells": len(before), "cells_off": int(lost.sum() + gained.sum())}


def _is_route_clear(world, start, goal, sheet):
    """It exists, and crosses no cell that is not free, but for specks of up to four cells."""
    try:
        path = [point[:2] for point in world.route(start, goal).path]
    except UnmetRequestError:
        return False
    points = np.concatenate([np.linspace(a, b, 2 + int(math.dist(a, b) * 100)) for a, b in pairwise(path)])
    labels, _ = ndimage.label(~sheet.free, np.ones((3, 3)))
    is_speck = np.bincount(labels.ravel())[labels] <= 4
    return bool(sheet.holds(sheet.free | is_speck, points).all())
