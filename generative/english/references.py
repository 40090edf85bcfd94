"""Finds, in an instruction, the rooms and objects that a world already has."""

import re
from collections.abc import Iterator, Sequence

from generative.editing.inventory import Inventory, Place, listed, plain
from generative.english.lexicon import lexicon
from generative.english.patterns import after, before, last_first
from generative.english.phrases import LEAD, whole
from generative.english.reading import Reading
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import ANY_ROOM
from generative.limits import MOST_ROOMS
from ontology.errors import WorldgraphError

NAMED = "named"
"""What a token that is a name has as `said`. Its `word` is then the name."""
_NUMBERED = """(?<! [A NUMBER THE])
    (?: SINGULAR [ROOM HEAD] NUMBER | PLURAL [ROOM HEAD] NUMBER (?: [COMMA AND]+ NUMBER )* )
    (?! SIZE? [OBJECT ROOM])"""


def mark_names(text: str, tokens: list[Token], inventory: Inventory) -> None:
    """`exam room 2`, `exam_room_2` and `room:exam_room_2` become one token."""
    for tag, name, pattern in _patterns(text, inventory):
        for match in re.finditer(pattern, text, re.IGNORECASE):
            inside = [token for token in tokens if token.start < match.end() and token.end > match.start()]
            is_whole = inside and inside[0].start >= match.start() and inside[-1].end <= match.end()
            if not is_whole or any(token.said == NAMED for token in inside):
                continue
            first, last = tokens.index(inside[0]), tokens.index(inside[-1])
            counted = "FILLER* SIZE? [OBJECT ROOM]" if before(tokens, first, "THE") else "SIZE? [OBJECT ROOM]"
            is_count = re.search(r" \d+$", match[0]) and after(tokens, last, counted)
            if not is_count and not before(tokens, first, "[A NUMBER]"):
                tokens[first : last + 1] = [Token(tag, *match.span(), name, said=NAMED)]
    for span in last_first(tokens, _NUMBERED):
        room, *rest = tokens[span]
        numbers = [number for label in tagged(rest, Tag.NUMBER) for number in _labels(text, label)]
        names = [_numbered(inventory, room.word, number) for number in numbers]
        if all(names):
            named = (Token(Tag.ROOM, room.start, rest[-1].end, name, said=NAMED) for name in names)
            joint = Token(Tag.AND, room.start, room.start)
            tokens[span] = [word for name in named for word in (joint, name)][1:]


def _labels(text: str, number: Token) -> Sequence[int]:
    """`2 to 4` takes in 3, and `2 or 4` does not."""
    first, last = int(number.numbers[0]), int(number.numbers[-1])
    is_range = " or " not in text[number.start : number.end].lower() and 0 < last - first < MOST_ROOMS
    return range(first, last + 1) if is_range else list(dict.fromkeys((first, last)))


def _numbered(inventory: Inventory, word: str, number: int) -> str:
    """The name of `office 2` if that is misspelt or a synonym, and of `room 2` if there is only one."""
    name = f"{word}_{number}"
    found = [name] if name in inventory.rooms else [n for n in inventory.rooms if n.endswith(f"_{name}")]
    return found[0] if len(found) == 1 else ""


def _patterns(text: str, inventory: Inventory) -> Iterator[tuple[Tag, str, str]]:
    """The longest first. A name that is also a word, such as `desk`, is read as the word."""
    said = f"_{plain(text)}_"
    labels = [(Tag.OBJECT, name, name) for name in inventory.items]
    labels += ((Tag.ROOM, name, name) for name in inventory.rooms)
    labels += ((Tag.ROOM, name, about) for name in inventory.rooms if (about := inventory.description(name)))
    for tag, name, label in sorted(labels, key=lambda entry: -len(entry[2])):
        words = plain(label).split("_")
        is_shared = label != name and sum(other == label for _, _, other in labels) > 1
        if all(words) and f"_{plain(label)}_" in said and not is_shared:
            prefix = "(?:room|obj):" + ("" if " ".join(words) in lexicon().meanings else "|")
            yield tag, name, rf"(?<!\w)(?:{prefix})" + r"[\W_]+".join(map(re.escape, words)) + r"(?!\w)"


def rooms_meant(reading: Reading, inventory: Inventory, token: Token) -> list[str]:
    """The names of the rooms that a mention stands for. `the office` must be only one."""
    tokens, index = reading.tokens, reading.tokens.index(token)
    lead = before(tokens, index, f"(?: NUMBER OF )? LEVEL? {LEAD} LEVEL?")
    word = token.word if inventory.rooms_called(token.word) or not token.said else token.said
    places = inventory.require_rooms(ANY_ROOM if token.said == ANY_ROOM else word)
    levels = tagged([*lead, *after(tokens, index, "IN? THE? LEVEL")], Tag.LEVEL)
    if levels and len(places) > 1:
        places = [place for place in places if place.floor in levels[0].numbers] or places
        use(*levels)
    use(token)
    return [place.name for place in _some(reading, places, token, lead)]


def _some(reading: Reading, places: list[Place], token: Token, lead: list[Token]) -> list[Place]:
    said = reading.said(token)
    if counters := tagged(lead, Tag.NUMBER, Tag.A):
        use(*counters)
        count = whole(counters[0]) if counters[0].numbers else 1
        if not 0 < count <= len(places):
            raise WorldgraphError(
                f"There are not {count} of '{said}': only {listed(p.name for p in places)}."
            )
        return places[-count:]
    if len(places) > 1 and not is_all(token, lead):
        raise WorldgraphError(f"Which '{said}'? Name one of {listed(p.name for p in places)}, or say 'each'.")
    return places


def is_all(token: Token, lead: list[Token]) -> bool:
    return token.is_plural or any(word.tag is Tag.EACH or word.said.startswith("all") for word in lead)
