"""Arena's rules for names: each is unique across the world, and each reference finds its name."""

from collections.abc import Iterable, Iterator, Mapping

from geometry.layout.level import Layout, Level
from geometry.layout.zones import Zone
from geometry.topology import Topology
from kg_core.findings import Finding, Source, error
from kg_core.ids import Id
from ontology.spelling import did_you_mean
from world_io.arena.world_yaml import Mention
from world_io.yaml_files.nodes import at_path

CEILING_TOLERANCE_M = 0.05
MOST_GUESSES = 50
"""A likely spelling costs a pass over every name, so only the first unknown ones get theirs."""

_ID_KINDS = {"level": "floor", "zone": "room", "object": "obj"}


def id_of(definition: Mention) -> Id:
    return Id(_ID_KINDS.get(definition.kinds[0], definition.kinds[0]), definition.name)


def repeated_names(definitions: Iterable[Mention]) -> Iterator[Finding]:
    first: dict[tuple[bool, str], Mention] = {}
    for mention in definitions:
        is_level = mention.kinds == ("level",)
        if (earlier := first.get((is_level, mention.name))) is None:
            first[is_level, mention.name] = mention
            continue
        place = (
            f"on line {earlier.source.line}"
            if earlier.source.file == mention.source.file
            else f"at {earlier.source}"
        )
        word = "id" if is_level else "name"
        message = f"The {word} '{mention.name}' is already that of the {earlier.kinds[0]} {place}."
        mend = (
            "Rename one of them." if earlier.source != mention.source else "Give one of the links a prefix."
        )
        yield error(
            "repeated-name", at_path(mention.path, message), mention.source, str(id_of(mention)), mend
        )


def unknown_names(references: Iterable[Mention], definitions: Iterable[Mention]) -> Iterator[Finding]:
    defined = list(definitions)
    kinds = {mention.name: mention.kinds[0] for mention in defined if mention.kinds != ("level",)}
    levels = [mention.name for mention in defined if mention.kinds == ("level",)]
    level_kinds = dict.fromkeys(levels, "level")
    guesses = iter(range(MOST_GUESSES))
    for reference in references:
        name, known = reference.name, level_kinds if reference.kinds == ("level",) else kinds
        # A plate names a door on another level as <level id>.<name>.
        spellings = [
            name,
            *(name.removeprefix(f"{level}.") for level in levels if "drives" in reference.path),
        ]
        if not any(known.get(spelling) in reference.kinds for spelling in spellings):
            message = _not_found(reference, known if next(guesses, None) is not None else {})
            yield error("unknown-name", at_path(reference.path, message), reference.source)


def _not_found(reference: Mention, kinds: Mapping[str, str]) -> str:
    *others, last = reference.kinds
    wanted = f"{', '.join(others)} or {last}" if others else last
    message = f"There is no {wanted} named '{reference.name}'."
    if reference.name in kinds:
        return f"{message} That is the name of one of the {kinds[reference.name]}s."
    return message + did_you_mean(reference.name, (name for name in kinds if kinds[name] in reference.kinds))


def misplaced_microphones(level: Level, layout: Layout, sources: list[Source]) -> Iterator[Finding]:
    """`sources` has the line of each of the level's microphones."""
    seen = set()
    for microphone, at in zip(level.microphones, sources, strict=True):
        zone, cause = layout.entries.get(microphone.zone), None
        if not isinstance(zone, Zone):
            continue
        height = zone.ceiling.height if zone.ceiling else None
        off_ceiling = height and abs(microphone.position.z - height) > CEILING_TOLERANCE_M + 1e-9
        in_map = microphone.frame == "map"
        if microphone.id in seen:
            cause = "repeats another's zone, placement and index"
        elif layout.level_of[zone.name].id != level.id:
            cause = f"is not on the level of the zone '{zone.name}'"
        elif in_map and zone.name not in Topology(level).zones_at([microphone.position.xy])[0]:
            cause = f"lies outside the zone '{zone.name}'"
        elif microphone.placement == "ceiling" and not zone.ceiling:
            cause = f"hangs from the ceiling, but the zone '{zone.name}' has none"
        elif microphone.placement == "ceiling" and in_map and off_ceiling:
            cause = f"is at z = {microphone.position.z:g}, but the ceiling is at {height:g}"
        seen.add(microphone.id)
        if cause:
            yield error("invalid-value", f"The microphone {cause}.", at, microphone.id)
