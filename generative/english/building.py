"""Which noun of a description names the building as a whole."""

from generative.brief import HALLWAY
from generative.english.lexicon import lexicon
from generative.english.patterns import after, before, contains, spans
from generative.english.phrases import ADJECTIVES
from generative.english.tokens import Tag, Token, tagged, use
from generative.knowledge.kinds import ANY_BUILDING, building_kind

HOMES = ("house", "apartment")
_REST_OF_NAME = """[BUILDING PREMISES FLOOR HEAD]+
    | ROOM [PREMISES FLOOR]? (?= FILLER* ([WITH COLON STOP COMMA] | [IN OF] NUMBER FLOOR | $))"""
_VAGUE_NAMES = ("campus", "residence", "home", "house", "loft", "practice", "store", "ward")
_USUAL_ROOMS = ("office", "lab")
"""These name a room more often than a building."""
_ATTRIBUTE = "NUMBER [ROOM HEAD OBJECT] COMMA?"
_MODIFIERS = "(?<! NUMBER) (?: SINGULAR OBJECT [ROOM UNKNOWN] | [ROOM OBJECT] )"
_HOLDING_ROOMS = f"""[ROOM HEAD] COMMA? (?: FILLER | "all" )* (?: "in|inside|within" | FOR )
    (?: A | "my|our" ) {ADJECTIVES} UNKNOWN?"""
_BEFORE_A_ROOM = f"""(?: [NUMBER EACH] | [NO NEXT_TO APART OPENS_ONTO BARRED] FILLER* THE? ) {ADJECTIVES}
    | LEVEL .* | FLOOR NUMBER .* | A {ADJECTIVES} UNKNOWN+ WITH A {ADJECTIVES}"""
_AFTER_A_ROOM = """[ROOM HEAD] (?! FILLER* [WITH COLON FOR])
    | FILLER* (?: [NEXT_TO OPENS_ONTO APART RESTRICTED BARRED] | ROLE ONLY | IN NUMBER ADJECTIVE
    | OPEN (?: [RESTRICTED BARRED ONLY NO] | ROLE [^CLOSE]* ONLY )
    | AND (?! "i|i'm|i'd|we|we're|we'd|it|it's|want|need|would|would like" )
    | IN? THE? [LEVEL ORDINAL] (?! WITH) )"""
_OF_A_BUILDING = """[FILLER UNKNOWN IT OTHER ROBOT FOR A COMMA]*
    (?: [WITH COLON NUMBER FLOOR SHAPE] | A [SIZE ADJECTIVE UNKNOWN ROLE]* [ROOM HEAD]
    | ROOM | IN NUMBER FLOOR | [ACCESSIBLE EMPTY] (?! FILLER* ROLE) )
    | STOP [^STOP]* ROOM"""


def named_building(tokens: list[Token]) -> Token | None:
    """The first noun that can name one. An `office` may also be one room of several."""
    names = lexicon().buildings
    for index, token in enumerate(tokens):
        if token.tag is Tag.PREMISES and any(room.said in names for room in after(tokens, index, "ROOM")):
            token.tag = Tag.FILLER  # As in `branch library`.
        is_premises = token.tag is Tag.PREMISES or (token.tag is Tag.FLOOR and _is_whole_floor(tokens, index))
        if token.tag in (Tag.ROOM, Tag.BUILDING) and token.said in names and _is_whole(tokens, index):
            token.word = _kind(tokens, index)
        elif is_premises and (not before(tokens, index, "ROOM") or _is_named_after_a_room(tokens, index)):
            token.word = _trade(tokens, index)
        else:
            continue
        for modifier in before(tokens, index, _MODIFIERS):
            modifier.tag = Tag.ADJECTIVE  # As in `ICU ward` and `parcel depot`.
        token.tag = Tag.BUILDING
        use(token)
        _mark_again(tokens[index + 1 :], token.word)
        return token
    return None


def _kind(tokens: list[Token], index: int) -> str:
    """In `boutique hotel` the last word tells, but not in `hospital campus` or `office building`."""
    names = lexicon().buildings
    kind = names[tokens[index].said]
    for rest in after(tokens, index, _REST_OF_NAME):
        if rest.tag is Tag.ROOM or (rest.tag is Tag.BUILDING and rest.said not in _VAGUE_NAMES):
            kind = names.get(rest.said, kind)
        if rest.tag is not Tag.ROOM or rest.said in names or rest.said == "suite" or _is_title(tokens, rest):
            rest.tag = Tag.FILLER
    return kind


def _is_title(tokens: list[Token], room: Token) -> bool:
    """`Hospital surgical suite: two operating theatres` has no third."""
    index = tokens.index(room)
    is_itemised = any(other.is_plural and other.word == room.word for other in tokens[index + 1 :])
    return is_itemised and bool(after(tokens, index, "[STOP COLON] | WITH NUMBER ROOM"))


def _mark_again(tokens: list[Token], kind: str) -> None:
    """In `A grocery. The store has two stockrooms`, the store is that building."""
    for span in spans(
        tokens, f"THE SINGULAR ROOM FILLER* WITH? [A NUMBER] {ADJECTIVES} UNKNOWN? [ROOM HEAD FLOOR]"
    ):
        noun = tokens[span][1]
        named = lexicon().buildings.get(noun.said)
        is_same = named and building_kind(named).programme.keys() <= building_kind(kind).programme.keys()
        if is_same and all(other.word != noun.word for other in tagged(tokens[: span.start], Tag.ROOM)):
            noun.tag = Tag.BUILDING


def _trade(tokens: list[Token], index: int) -> str:
    """A `maternity unit` is a hospital."""
    trades = lexicon().trades
    for word in before(tokens, index, "."):
        if kind := trades.get(word.lemma) or trades.get(f"{word.lemma}s"):
            word.tag = Tag.FILLER
            return kind
    return ANY_BUILDING


def _is_named_after_a_room(tokens: list[Token], index: int) -> bool:
    """`a radiology department with ...` is the building, if no room came before it."""
    return len(tagged(tokens[:index], Tag.ROOM)) == 1 and bool(
        after(tokens, index, "FILLER* [WITH COLON COMMA] [^STOP]* ROOM")
    )


def _is_whole_floor(tokens: list[Token], index: int) -> bool:
    if before(tokens, index, "^ FILLER* A? ROOM") and after(tokens, index, "[WITH COLON COMMA]"):
        return True  # As in `ICU floor with ...`.
    return bool(before(tokens, index, f"A {ADJECTIVES}") and after(tokens, index, "[WITH OF]"))


def _is_whole(tokens: list[Token], index: int) -> bool:
    """Whether a noun that can name a room or a building names the building here."""
    if before(tokens, index, "UNKNOWN WITH A UNKNOWN"):
        return False  # As in `a brewery with a brew house`.
    if tokens[index].tag is Tag.BUILDING or _heads_the_rooms(tokens, index):
        return True
    if before(tokens, index, "THE [UNKNOWN ROLE]?") and (
        contains(tokens[index:], "[THE A] BUILDING FILLER* WITH") or not after(tokens, index, _OF_A_BUILDING)
    ):
        return False  # As in `The pharmacy is locked`.
    if _is_one_of_its_kind(tokens, index) or _is_refused(tokens, index):
        return False
    attributes = before(tokens, index, f"({_ATTRIBUTE})+ | ROOM | HEAD")
    earlier = tagged(tokens[: index - len(attributes)], Tag.ROOM, Tag.HEAD)
    if tokens[index].is_plural or any(not _is_measured_way(tokens, room) for room in earlier):
        return False
    if (
        (one := before(tokens, index, f"NUMBER {ADJECTIVES}"))
        and one[0].numbers == (1,)
        and after(tokens, index, "COMMA? [IN FILLER]* WITH (?: A? ROOM | NUMBER SIZE? [ROOM HEAD] )")
    ):
        use(one[0])
        return True
    is_listed = before(tokens, index, f"A {ADJECTIVES}") and after(
        tokens, index, f"COMMA A {ADJECTIVES} ROOM"
    )
    is_a_room = before(tokens, index, _BEFORE_A_ROOM) or after(tokens, index, _AFTER_A_ROOM)
    return not (is_listed or is_a_room or _is_the_only_room(tokens, index))


def _is_measured_way(tokens: list[Token], room: Token) -> bool:
    return room.word == HALLWAY and bool(after(tokens, tokens.index(room), "[FILLER WIDTH OF COLON]* LENGTH"))


def _is_refused(tokens: list[Token], index: int) -> bool:
    """As in `We don't need a cafeteria in this hospital`, but not in `Why not a cafeteria?`"""
    place = after(tokens, index, f"[IN FOR] THE? {ADJECTIVES} [ROOM BUILDING PREMISES]")
    return bool(place and before(tokens, index, f"NO [FILLER WITH]* A {ADJECTIVES}"))


def _is_one_of_its_kind(tokens: list[Token], index: int) -> bool:
    """As the first is in `wet lab, dry lab, office`."""
    following = after(tokens, index, "COMMA UNKNOWN SINGULAR ROOM")
    return bool(following and before(tokens, index, "UNKNOWN")) and following[-1].word == tokens[index].word


def _heads_the_rooms(tokens: list[Token], index: int) -> bool:
    """`office building`, `Type: library`, and a sentence such as `The ward has 6 rooms`."""
    is_first = all(other.word != tokens[index].word for other in tokens[:index])
    opens_sentence = is_first and before(tokens, index, "STOP THE?")
    is_seldom_a_room = tokens[index].word not in _USUAL_ROOMS and not tagged(tokens[index:], Tag.BUILDING)
    is_named_last = before(tokens, index, _HOLDING_ROOMS) and not after(tokens, index, "[^STOP COMMA]")
    return bool(
        (is_named_last and not tagged(tokens[index:], Tag.BUILDING))
        or (opens_sentence and is_seldom_a_room and after(tokens, index, "FILLER* WITH A? ROOM [COMMA AND]"))
        or (before(tokens, index, 'STOP (?: "it\'s" | "it|this" "is" ) A') and is_first)
        or after(tokens, index, "PREMISES | FLOOR (?! [NUMBER COLON] ROOM)")
        or (before(tokens, index, "^ FILLER+ COLON UNKNOWN?") and after(tokens, index, "STOP"))
        or (
            (opens_sentence or (is_first and before(tokens, index, "[IN FOR] A")))
            and after(tokens, index, "FILLER* WITH NUMBER [ROOM HEAD]")
        )
        or (
            opens_sentence
            and after(tokens, index, "[COMMA COLON] NUMBER [ROOM HEAD]")
            and not contains(tokens[:index], "(?<! NO) [ROOM HEAD]")
        )
    )


def _is_the_only_room(tokens: list[Token], index: int) -> bool:
    """`an office with 4 desks`, `a 6 by 4 m lab`."""
    token = tokens[index]
    has_things = tagged(tokens[index:], Tag.OBJECT) or before(tokens, index, f"OBJECT IN A {ADJECTIVES}")
    is_alone = has_things and not tagged(tokens[index + 1 :], Tag.ROOM, Tag.HEAD)
    has_sides = before(tokens, index, "SIDES") or after(tokens, index, "[OF COMMA FILLER IT]* [SIDES LENGTH]")
    has_rooms = after(tokens, index, "[^STOP]* [WITH COLON] [^OBJECT]* [ROOM HEAD]")
    is_sized = has_sides or (after(tokens, index, "[OF OPEN FILLER IT]* AREA") and not has_rooms)
    return (
        bool(is_alone or is_sized)
        and not tagged(tokens, Tag.FLOOR)
        and token.word == lexicon().buildings[token.said]
    )
