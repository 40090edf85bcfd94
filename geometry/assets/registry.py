"""Assets by name and by tag. A registry is a value: adding to one gives another."""

import random
from collections.abc import Iterator, Mapping
from functools import cache

from geometry.assets.asset import Asset
from geometry.assets.backgrounds import backgrounds
from geometry.assets.kinds import catalogue
from geometry.layout.asset_names import AssetName, as_asset_name
from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices, words_in


class UnknownAssetError(WorldgraphError, KeyError):
    __str__ = WorldgraphError.__str__


class Registry(Mapping[str, Asset]):
    """Assets by the name that a world gives as an object's `model`, in alphabetical order.

    >>> built_ins().tagged("seat", "restaurant").pick(seed=1) in built_ins()
    True
    """

    def __init__(self, assets: Mapping[str, Asset] | None = None) -> None:
        named = {_registered(name, asset): asset for name, asset in (assets or {}).items()}
        self._assets = dict(sorted(named.items()))

    def __getitem__(self, name: str | AssetName) -> Asset:
        if (asset := self._assets.get(_canonical(name))) is None:
            raise UnknownAssetError(f"There is no asset '{name}'.{spelling_or_choices(str(name), self)}")
        return asset

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str | AssetName) and _canonical(name) in self._assets

    def __iter__(self) -> Iterator[str]:
        return iter(self._assets)

    def __len__(self) -> int:
        return len(self._assets)

    def __or__(self, assets: Mapping[str, Asset]) -> "Registry":
        """With these assets too. One of the same name takes the old one's place."""
        return Registry({**self._assets, **Registry(assets)._assets})

    def __repr__(self) -> str:
        return f"<Registry of {len(self)} assets>"

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(sorted({tag for asset in self._assets.values() for tag in asset.tags}))

    def tagged(self, *tags: str) -> "Registry":
        """Those that have every tag. A tag that none has is an error, for it is most likely misspelt."""
        known = self.tags
        for tag in tags:
            if tag not in known:
                raise WorldgraphError(f"No asset has the tag '{tag}'.{spelling_or_choices(tag, known)}")
        return Registry({name: asset for name, asset in self.items() if set(tags) <= set(asset.tags)})

    def search(self, text: str) -> "Registry":
        """Those in whose name, kind, synonyms, tags or description every word of `text` starts a word."""
        wanted = words_in(text)

        def fits(name: str, asset: Asset) -> bool:
            told = " ".join((name, asset.category or "", *asset.synonyms, *asset.tags, asset.description))
            words = [*words_in(told), *told.lower().split(), *name.lower().split("/")]
            return all(
                any(word.startswith(start) or f"{word}s" == start for word in words) for start in wanted
            )

        return Registry({name: asset for name, asset in self.items() if fits(name, asset)})

    def pick(self, seed: int | random.Random) -> str:
        """A name at random. The same assets and seed give the same name."""
        if not self:
            raise WorldgraphError("There is no asset to pick from.")
        return (seed if isinstance(seed, random.Random) else random.Random(seed)).choice(list(self))


@cache
def built_ins() -> Registry:
    return Registry({**catalogue(), **backgrounds()})


def _registered(name: str, asset: Asset) -> str:
    if not isinstance(asset, Asset):
        raise WorldgraphError(f"Cannot register '{name}': it is a {type(asset).__name__}, not an Asset.")
    if asset.physics.type == "articulated" and not asset.joints:
        raise WorldgraphError(f"Cannot register '{name}': it is articulated, but has no joint.")
    if asset.joints or any(part.joint for part in asset.parts):
        if {part.joint for part in asset.parts} != {"", *(joint.name for joint in asset.joints)}:
            rule = "each joint must move a part, each part's joint must exist, and one part must stay"
            raise WorldgraphError(f"Cannot register '{name}': {rule}.")
        if not all(any(joint.axis) and joint.travel > 0 for joint in asset.joints):
            raise WorldgraphError(f"Cannot register '{name}': a joint needs an axis and a travel above 0.")
    try:
        return str(as_asset_name(name))
    except ValueError as problem:
        raise WorldgraphError(f"Cannot register '{name}': {problem}") from None


def _canonical(name: str | AssetName) -> str:
    try:
        return str(as_asset_name(name))
    except ValueError:
        return str(name)
