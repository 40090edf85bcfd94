"""How many rooms of each type there are."""

from generative.brief import HALLWAY
from generative.english.en_suites import belongs_to_another, give_en_suite
from generative.english.parts import part_of, read_part
from generative.english.patterns import after, before
from generative.english.phrases import A_FEW, LEAD, QUALITIES, is_negated, whole
from generative.english.reading import Group, Reading
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import ANY_ROOM, building_kind, room_kind

_COUNT_AFTER = """TIMES NUMBER | OPEN TIMES? NUMBER CLOSE | COLON NUMBER (?= [COMMA STOP OPEN] | $)
    | LEVEL? OPEN NUMBER (OF IT)? CLOSE | NUMBER (?= [COMMA STOP] | $)"""


def read_rooms(reading: Reading) -> None:
    tokens = reading.tokens
    for index, token in enumerate(tokens):
        if token.tag is Tag.ROOM:
            use(token)
            if token not in reading.mentions:
                _mention(reading, index)
        elif token.tag in (Tag.NUMBER, Tag.HALF, Tag.REST) and not token.is_used:
            read_part(reading, index)
        elif token.tag is Tag.EN_SUITE and not after(tokens, index, f"{QUALITIES} ROOM"):
            give_en_suite(reading, index, "bathroom", before(tokens, index, LEAD))


def _mention(reading: Reading, index: int) -> None:
    tokens = reading.tokens
    token, lead = tokens[index], before(tokens, index, LEAD)
    start = index - len(lead)
    trailing = after(tokens, index, _COUNT_AFTER)
    trailing = [] if len(trailing) == 1 and not token.is_plural else trailing
    numbers = [
        word
        for word in tagged([*lead, *trailing], Tag.NUMBER)
        if not word.is_used
        and not (tagged(lead, Tag.A, Tag.NUMBER)[1:] and after(tokens, tokens.index(word), "[OBJECT PEOPLE]"))
    ][:1]
    use(*numbers, *(word for word in trailing if word.tag is not Tag.LEVEL), *tagged(lead, Tag.OWN))
    is_annex = "annex" in room_kind(token.word).traits
    if is_negated(tokens, start):
        use(*tagged(before(tokens, start, "NO .*"), Tag.NO)[-1:])
        if not tagged(lead, Tag.OWN, Tag.EN_SUITE):
            reading.groups.append(Group(token.word, 0))
        return
    if belongs_to_another(reading, index, lead) and give_en_suite(reading, index, token.word, lead):
        return
    known = (
        reading.groups
        if token.said == ANY_ROOM and not reading.of_type(token.word)
        else reading.of_type(token.word)
    )
    known = [group for group in known if group.count and (group.type != HALLWAY or token.word == HALLWAY)]
    is_new = (numbers or tagged(lead, Tag.A)) and not tagged(lead, Tag.THE)
    is_target = before(tokens, start, "[NEXT_TO APART OPENS_ONTO AROUND] WITH?") and not numbers
    is_part = after(tokens, index, "[WITH SIZE AREA SIDES RESTRICTED ROLE FOR] | IN? THE? LEVEL") and before(
        tokens, start, "NUMBER OF"
    )
    if is_part and (part := part_of(reading, known, tokens[start - 2])):
        reading.mentions[token] = part
    elif known and (not is_new or (is_target and not is_annex)):
        reading.mentions[token] = known
    elif not is_new and any(token.word in group.en_suite for group in reading.groups):
        reading.mentions[token] = []
    else:
        group = _new_group(reading, token, numbers, lead)
        if numbers and not before(tokens, start, "COMMA") and (sides := after(tokens, index, "EACH_SIDE")):
            group.count *= 2
            use(*sides)
        guesses = [other for other in known if not other.is_counted and other.type == token.word]
        same = [other for other in known if other.type == token.word]
        if (
            same
            and numbers
            and (before(tokens, start, "(CORRECTION | TOTAL OF?) COMMA?") or after(tokens, index, "TOTAL"))
        ):
            guesses = same[-1:]
        if not is_new and after(tokens, index, "WITH") and tagged(lead, Tag.THE):
            _take_from_its_kind(reading, group)
        if guesses and numbers:
            # `The bedrooms are upstairs. There are four bedrooms.`
            guesses[0].count, guesses[0].is_counted = group.count, True
            group = guesses[0]
        else:
            reading.groups.append(group)
        if tagged(lead, Tag.EN_SUITE) and not is_annex:
            group.en_suite.append("bathroom")
            use(*tagged(lead, Tag.EN_SUITE))
        reading.mentions[token] = [group]


def _take_from_its_kind(reading: Reading, group: Group) -> None:
    """After `four bedrooms`, `the master bedroom` is one of the four."""
    kin = (g for g in reading.groups if group.type.endswith(f"_{g.type}") and g.count > group.count)
    if whole_kind := next((g for g in kin if g.type != ANY_ROOM), None):
        whole_kind.count -= group.count


def _new_group(reading: Reading, token: Token, numbers: list[Token], lead: list[Token]) -> Group:
    if numbers:
        return Group(token.word, whole(numbers[0]))
    if token.word == HALLWAY or not (token.is_plural or tagged(lead, Tag.EACH)) or tagged(lead, Tag.A):
        return Group(token.word, 1, is_counted=not tagged(lead, Tag.THE))
    usual = building_kind(reading.building).programme.get(token.word, 1)
    guess = 2 if "pair" in room_kind(token.word).traits else max(usual, A_FEW)
    return Group(token.word, guess, is_counted=False)
