"""The category of a sound, which names the stimulus of those who hear it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from geometry.layout.asset_names import as_asset_name
from world_io.assets.search import asset_roots, find_bundle
from world_io.disk.folder import Folder


def sound_category(asset_id: str, folders: Sequence[Folder]) -> str:
    """As its manifest says. Without a readable one, the first word of its name: `alarm` for `alarm_loop`."""
    with suppress(ValueError, OSError):
        name = as_asset_name(asset_id)
        bundle = find_bundle(name, "Sound", asset_roots(folders))
        manifest = bundle.yaml(f"{name.name}.yaml", []) if bundle else None
        if isinstance(manifest, Mapping) and isinstance(category := manifest.get("category"), str):
            return str(category)
    return asset_id.rpartition("/")[2].partition("_")[0]
