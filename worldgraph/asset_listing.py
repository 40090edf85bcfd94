"""What `worldgraph assets` shows: as text, as JSON rows and as a contact sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from geometry.assets.asset import Asset
from geometry.assets.registry import Registry
from geometry.drawing.contact_sheet import contact_sheet
from geometry.layout.record import written
from kg_core.findings import Finding
from ontology.errors import WorldgraphError
from world_io.assets.inventory import NamedAsset, available_assets, named_assets
from world_io.assets.registration import current_registry
from world_io.disk.output import write_file
from world_io.loading import LoadedWorld


@dataclass(frozen=True)
class Listing:
    rows: list[dict[str, object]]
    text: str
    objects: Mapping[str, Asset | None]
    findings: Sequence[Finding] = ()

    def draw(self, path: Path, *, force: bool) -> None:
        if path.suffix.lower() != ".png":
            raise WorldgraphError(f"A contact sheet is a .png file, which {path} is not.")
        write_file(path, contact_sheet(self.objects), force=force)


def at_hand(words: str, tags: Sequence[str]) -> Listing:
    """The registry, and the objects in Arena's local and imported folders."""
    findings: list[Finding] = []
    chosen = available_assets((), findings).tagged(*tags).search(words)
    table = [
        (name, _size(asset), asset.physics.type, ", ".join(asset.tags)) for name, asset in chosen.items()
    ]
    rows = [{"name": name, **_described(asset)} for name, asset in chosen.items()]
    return Listing(rows, _aligned([("NAME", "SIZE (m)", "TYPE", "TAGS"), *table]), chosen, findings)


def of_world(world: LoadedWorld, words: str, tags: Sequence[str]) -> Listing:
    own = Registry({str(name): asset for name, asset in world.model.assets.items()})
    matching = (current_registry() | own).tagged(*tags).search(words)

    def asset_of(named: NamedAsset) -> Asset | None:
        return own.get(str(named.name)) if named.type == "Object" else None

    def is_wanted(named: NamedAsset) -> bool:
        name = str(named.name)
        return name in matching if asset_of(named) else not tags and words.casefold() in name.casefold()

    chosen = list(filter(is_wanted, named_assets(world)))
    rows = [
        {"name": str(named.name), "type": named.type, "uses": named.uses, "origin": named.origin}
        | {"path": named.path, **_described(asset_of(named))}
        for named in chosen
    ]
    table = [(str(n.name), n.type, str(n.uses), n.origin, _whence(n, asset_of(n))) for n in chosen]
    objects = {str(named.name): asset_of(named) for named in chosen if named.type == "Object"}
    text = _aligned([("NAME", "TYPE", "USES", "ORIGIN", "FROM"), *table])
    return Listing(rows, f"{text}\n\n{_summary(objects)}", objects)


def _described(asset: Asset | None) -> dict[str, object]:
    return {
        "category": asset and asset.category,
        "estimated": bool(asset and asset.estimated),
        "size": asset and written(asset.bounds.size),
        "tags": list(asset.tags) if asset else [],
        "description": asset.description if asset else "",
        "object_type": asset and asset.physics.type,
        "mass": asset and asset.physics.mass,
        "friction": asset and asset.physics.friction,
        "surfaces": [surface.name for surface in asset.surfaces] if asset else [],
        "joints": [joint.name for joint in asset.joints] if asset else [],
    }


def _whence(named: NamedAsset, asset: Asset | None) -> str:
    guess = f"the size of {named.category or 'a lamp'}" if named.estimated else None
    return ", ".join(filter(None, (named.path, "no size" if named.type == "Object" and not asset else guess)))


def _summary(objects: Mapping[str, Asset | None]) -> str:
    counts = Counter(asset and asset.estimated for asset in objects.values())
    return (
        f"Object models: {counts[False]} of known size, {counts[True]} estimated, {counts[None]} of no size."
    )


def _size(asset: Asset) -> str:
    return "~" * asset.estimated + " x ".join(f"{round(side, 2):g}" for side in asset.bounds.size)


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
