"""The functions that `worldgraph` exports."""

import os
import warnings
from collections.abc import Mapping, Sequence

from kg_core.check.report import Report
from kg_core.check.shacl.engines import EngineName
from kg_core.model import DeriveMode
from world_io.disk.folder import Folder
from world_io.loading import load
from worldgraph.arguments import PathLike, as_path, as_paths
from worldgraph.checking import CheckOptions, check_path
from worldgraph.draft import Draft
from worldgraph.opening import open_in_project
from worldgraph.world import World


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
    files = as_paths(packages)
    return World(Draft.of(open_in_project(os.fspath(world), base=base, packages=files), files), derive)


def check(
    world: PathLike,
    *,
    strict: bool = False,
    fail_on: Sequence[str] = (),
    ignore: Sequence[str] = (),
    robot_radius: float | None = None,
    engine: EngineName = "shifty",
    packages: Sequence[PathLike] = (),
) -> Report:
    """Like `open(world).check()`, but a world that does not open gives a report too."""
    options = CheckOptions(strict, fail_on, ignore, engine, robot_radius, packages=as_paths(packages))
    return check_path(os.fspath(world), options).report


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
        brief=None if brief is None else as_path(brief),
        seed=seed,
        offline=offline,
        model=model,
        base_url=base_url,
        cache=cache,
    )
    _warn({"Ignored": generation.ignored, "Not met": generation.unmet})
    return World(Draft.of(load(Folder(changes=generation.files), "generated")))


def import_world(
    file: PathLike,
    *,
    format: str | None = None,
    resource_paths: Sequence[PathLike] = (),
    seed: int | None = None,
    onto: PathLike | None = None,
) -> World:
    """Makes a world from another tool's file. It is in memory until it is saved.

    `format` is `sdf`, `rmf`, `map` or `kachaka`, and is told from the file if it is not given. Whatever was
    left out or assumed gives a warning.
    """
    from world_io.importing.original import Original
    from worldgraph.importing import imported

    under = None if onto is None else open_in_project(os.fspath(onto))
    made = imported(Original(as_path(file), as_paths(resource_paths), seed, under), format)
    _warn({"Assumed": made.assumed, "Left out": made.left_out})
    return World(Draft.of(made.loaded))


def _warn(remarks: Mapping[str, Sequence[str]]) -> None:
    for label, sentences in remarks.items():
        for sentence in sentences:
            warnings.warn(f"{label}: {sentence}", stacklevel=3)
