from enum import StrEnum
from typing import Annotated

import typer

from ontology.errors import WorldgraphError
from worldgraph.cli.common import WorldArgument, say, tell


class Prefer(StrEnum):
    ttl = "ttl"
    yaml = "yaml"


def touch(
    world: WorldArgument,
    everything: Annotated[
        bool, typer.Option("--all", help="Also rewrite world.yaml and the graph in canonical form.")
    ] = False,
    migrate: Annotated[bool, typer.Option("--migrate", help="Rewrite format 1 files as format 2.")] = False,
    rdf: Annotated[bool, typer.Option("--rdf", help="Convert kg.yaml to kg.ttl, and write no maps.")] = False,
    keep_yaml: Annotated[
        bool, typer.Option("--keep-yaml", help="With --rdf: keep kg.yaml too, for Arena.")
    ] = False,
    prefer: Annotated[
        Prefer | None, typer.Option(help="Where kg.ttl and kg.yaml disagree, which is right.")
    ] = None,
    resolution: Annotated[float, typer.Option(metavar="METRES", help="The size of a map's cell.")] = 0.05,
    assets: Annotated[
        str | None, typer.Option(metavar="COLOUR", help="Paint the objects' footprints.")
    ] = None,
    assets_label: Annotated[
        str | None, typer.Option(metavar="COLOUR", help="Write the objects' names.")
    ] = None,
    assets_bbox: Annotated[
        str | None,
        typer.Option(metavar="BOX", help="The footprint of unknown models: '((-.5, .5), (-.5, .5))'."),
    ] = None,
) -> None:
    """Write a world's Nav2 maps, or rewrite its files, in place.

    \b
    Example:
      worldgraph touch my_world --all
    """
    from world_io.arena.maps import map_files
    from world_io.legacy.editing import lossy_files
    from world_io.legacy.migration import migration
    from world_io.loading import LoadedWorld
    from world_io.resolution import find_world, not_found, selections
    from world_io.saving import save_in_place
    from worldgraph import touching

    if (root := find_world(world)) is None:
        if selections(world):
            raise WorldgraphError("A list of worlds has no folder to write in. Use 'export --to map'.")
        raise not_found(world)
    if keep_yaml and not rdf:
        raise WorldgraphError("--keep-yaml goes with --rdf.")

    def maps(loaded: LoadedWorld) -> dict[str, bytes]:
        if assets and not assets_bbox and any(asset.estimated for asset in loaded.model.assets.values()):
            tell("Maps leave out objects whose size is only estimated. Give them a box with --assets-bbox.")
        style = {"assets": assets, "assets_label": assets_label, "assets_bbox": assets_bbox}
        return {
            f"map/{name}": data
            for name, data in map_files(
                loaded.model, resolution=resolution, arena_origin=True, **style
            ).items()
        }

    steps: list[touching.Step] = (
        [migration if migrate else touching.migrate_world] if migrate or everything or rdf else []
    )
    steps += [touching.ToTurtle(keep_yaml)] if rdf else []
    steps += [touching.canonical] if everything else []
    steps += [maps] if everything or migrate or not (rdf or prefer) else []
    changes, findings = touching.touched(root, steps, prefer.value if prefer else None)
    for finding in findings:
        tell(str(finding))
    saved = save_in_place(root, changes, lossy := lossy_files(findings))
    for name in saved.changed:
        say(f"{'Removed' if changes[name] is None else 'Wrote'} {root / name}")
    for name, backup in saved.backups.items():
        lost = "Parts" if str(root / name) in lossy else "The comments"
        tell(f"warning: {lost} of {root / name} were dropped. The old file is kept as {root / backup}.")
    if not saved.changed:
        say(f"{root} is up to date.")
