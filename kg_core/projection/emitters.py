"""What a light or a sound gives off, and when."""

from collections.abc import Iterator

from pyoxigraph import NamedNode, Triple

from geometry.layout.acoustics import Sound
from geometry.layout.lights import Light, Rig, Switch
from geometry.layout.semantics import SoundSettings, settings
from kg_core.ids import Ids
from kg_core.projection.facts import asserting, responding, values


def lighting(ids: Ids, node: NamedNode, light: Light | Rig | Switch) -> Iterator[Triple]:
    yield from values(node, lit=light.lit, dim=light.dim)
    yield from responding(ids, node, lightOn=light.light_on)
    if not isinstance(light, Switch):
        yield from values(node, fixture=light.fixture, lumens=light.lumens, colorTemperature=light.cct_K)
    if isinstance(light, Light):
        yield from values(node, lux=light.lux)


def sounding(ids: Ids, node: NamedNode, sound: Sound) -> Iterator[Triple]:
    yield from values(node, soundAsset=sound.asset_id, loop=sound.loop)
    if script := settings(sound.semantics, SoundSettings):
        yield from values(node, volumeDb=script.volume_db, sounding=script.sounding)
        yield from responding(ids, node, soundOn=script.sound_on)
        yield from asserting(ids, node, script.regime)
