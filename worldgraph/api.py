"""The functions that `worldgraph` exports."""

import os
import warnings
from collections.abc import Sequence
from pathlib import Path

from kg_core.check.report import Report
from kg_core.check.shacl.engines import EngineName
from kg_core.model import DeriveMode
from world_io.folder import Folder
from world_io.loading import load
from worldgraph.checking import CheckOptions, check_path
from worldgraph.draft import Draft
from worldgraph.opening import open_in_project
from worldgraph.world import PathLike, World


def open(
    world: PathLike,
    *,
    derive: DeriveMode = "auto",
    base: str | None = None,
    packages: Sequence[PathLike] = (),
) -> World:
    """Opens a folder, its `world.yaml`, a world's name, or a list such as `a[0],b`.

    With `derive="auto"` stated facts win over the geometry, with `"all"` the geometry wins, and `"off"`
    derives nothing. `base` is the world's IRI, and `packages` are Turtle files of your own words and rules.
    Raises `InvalidWorldError` with every mistake that keeps it from opening.
    """
    files = [Path(package) for package in packages]
    return World(Draft.of(open_in_project(os.fspath(world), base=base, packages=files), files), derive)


def check(
    world: PathLike,
    *,
    strict: bool = False,
    fail_on: Sequence[str] = (),
    ignore: Sequence[str] = (),
    robot_radius: float | None = None,
    engine: EngineName = "shifty",
) -> Report:
    """Like `open(world).check()`, but a world that does not open gives a report too."""
    return check_path(os.fspath(world), CheckOptions(strict, fail_on, ignore, engine, robot_radius)).report


def generate(
    prompt: str | None = None,
    *,
    brief: PathLike | None = None,
    seed: int | None = None,
    offline: bool = False,
    model: str | None = None,
    base_url: str | None = None,
    cache: bool = True,
) -> World:
    """Makes a world from a description, or from a saved `brief.yaml`. It is in memory until it is saved.

    A language model reads the description if one is configured and `offline` is false, and else the built-in
    planner does. The graph says which, as `<> wg:planner`. Whatever was ignored or not met gives a warning.
    """
    from generative.generation import generate as generate_files

    generation = generate_files(
        prompt,
        brief=None if brief is None else Path(brief),
        seed=seed,
        offline=offline,
        model=model,
        base_url=base_url,
        cache=cache,
    )
    for label, remarks in (("Ignored", generation.ignored), ("Not met", generation.unmet)):
        for remark in remarks:
            warnings.warn(f"{label}: {remark}", stacklevel=2)
    return World(Draft.of(load(Folder(changes=generation.files), "generated")))
