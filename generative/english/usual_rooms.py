"""The rooms that a building has without their being asked for."""

from generative.brief import HALLWAY
from generative.english.building import HOMES
from generative.english.lexicon import lexicon
from generative.english.patterns import after, before, contains, spans
from generative.english.phrases import ADJECTIVES, LEAD
from generative.english.reading import Group, Reading
from generative.english.tagging import tokens_of
from generative.english.tokens import Tag, tagged, use
from generative.knowledge.kinds import ANY_ROOM, building_kind, room_kind

_NOTHING_ELSE = ("only", "just", "nothing else", "nothing but", "no other room")
_SIZED_BUILDING = "SIZE [^IN WITH STOP]{0,4} BUILDING"


def add_usual_rooms(reading: Reading, *, is_named: bool) -> None:
    """A building that is only named gets its usual rooms, and a home its essentials."""
    tokens, kind = reading.tokens, building_kind(reading.building)
    said = {name for group in reading.groups for name in (group.type, *group.en_suite)}
    has_rooms = any(group.count and group.type != HALLWAY for group in reading.groups)
    sizes = [size for span in spans(tokens, _SIZED_BUILDING) for size in tagged(tokens[span], Tag.SIZE)]
    if has_rooms:  # They say how large it is.
        use(*(size for size in sizes if not tagged(tokens[: tokens.index(size)], Tag.BUILDING)))
    if not has_rooms and is_named:
        factor = {"small": 0.5, "large": 2.0}[sizes[0].word] if sizes else 1.0
        for name, count in kind.programme.items():
            repeats = reading.floors if count > 1 and len(kind.core) < 2 else 1
            scaled = max(1, round(count * factor)) if count > 2 else count
            if name not in said:
                reading.groups.append(Group(name, scaled * repeats, is_counted=False))
                if scaled != count:
                    use(*sizes)
    elif _is_home_in_outline(reading) or contains(
        tokens, "NUMBER ROOM [SIZE ADJECTIVE COMMA]* (NUMBER FLOOR)? BUILDING"
    ):
        reading.groups += (Group(name, 1) for name in kind.core if not any(_serves_as(s, name) for s in said))


def _is_home_in_outline(reading: Reading) -> bool:
    """Nobody who asks for `a flat with two bedrooms` means one without a kitchen."""
    holds_homes = any(lexicon().buildings.get(group.type) in HOMES for group in reading.groups)
    if reading.building not in HOMES or holds_homes:
        return False
    tokens = tokens_of(reading.text)
    is_whole_list = any(
        token.said in _NOTHING_ELSE and after(tokens, index, f"WITH? {LEAD} ROOM | STOP | $")
        for index, token in enumerate(tokens)
        if not before(tokens, index, "ROLE")
    )
    counts_all_rooms = any(
        tokens[span][-1].word == ANY_ROOM for span in spans(tokens, f"NUMBER {ADJECTIVES} HEAD")
    )
    return not (is_whole_list or counts_all_rooms)


def _serves_as(room_type: str, essential: str) -> bool:
    return room_kind(room_type).furniture == room_kind(essential).furniture or any(
        word in room_type for word in (essential, *lexicon().stand_ins.get(essential, ()))
    )
