"""Finds the rooms that `it`, `they` and `both` stand for, and the subject that `and` leaves out."""

from generative.brief import HALLWAY
from generative.english.furniture import has_usually
from generative.english.patterns import after, before, spans
from generative.english.phrases import LEAD, LINK, QUALITIES, THING
from generative.english.tokens import Tag, Token, tagged
from generative.knowledge.kinds import room_kind

_ENDS = "(?= [COMMA STOP AND CLOSE] | $)"
_MEASURED = f"OF? (?: [AREA SIDES] (?! TOTAL) | SIZE {_ENDS} ) (?! {QUALITIES} [ROOM BUILDING PREMISES])"
_GUARDED = f"""(?: ROLE ONLY | RESTRICTED | BARRED ) (?! {QUALITIES} ROOM)
    | (?: NO [ACCESSIBLE OPENS_ONTO]? FOR? | [ONLY FOR ACCESSIBLE]+ NEXT_TO? )
    THE? ROLE (?! [^STOP COMMA]* ROOM)"""
_PLACED = f"IN? THE? (?: LEVEL | ORDINAL FLOOR | FLOOR NUMBER ) {_ENDS}"
_FURNISHED = f"WITH (?: NO? {THING} | {LEAD} ROOM {LINK} IT | A? [OWN EN_SUITE] )"
_PREDICATE = f"{_MEASURED} | {_GUARDED} | {_PLACED} | {_FURNISHED}"
_LINKED = f"NO? {LINK} {LEAD} [ROOM ENTRANCE]"
_SEVERAL = """(?: "they|them|these|those" "both|all"?
    | "both|all|both of them|both of which|all of them|all of which" ) NUMBER? | THE "last|latter" NUMBER"""
_ALL_BUT = '[THE EACH] "room" (?: "except|but|excluding" THE ROOM (?: [COMMA AND]+ THE ROOM )* | "besides" )'
_OPENS = "(?<= [STOP COMMA AND OPEN] )"


def resolve_pronouns(tokens: list[Token]) -> None:
    """Each becomes one mention of its rooms, so that the other steps need only look at the nearest."""
    for pattern, antecedents in (
        (f'{_OPENS} "it" (?= {_PREDICATE} | {_LINKED} )', _it),
        (f"{_OPENS} (?: {_SEVERAL} ) (?= {_PREDICATE} | {_LINKED} )", _they),
        (f'(?: (?<= [NO BARRED ROLE OF]) | (?<= "in|into|inside") ) "it" {_ENDS}', _it),
        (f"(?<= ROOM) IT? (?= {_GUARDED} | ROLE NO {_ENDS} )", _guarded),
        (f"{_ALL_BUT} (?= {_PREDICATE} )", _all_but),
        (f"{_OPENS} EACH (?= {_MEASURED} )", _they),
        (f"(?<= [AND COMMA OPEN] ) (?= {_PREDICATE} ) | (?<= ROOM) (?= WITH {THING} )", _left_out),
    ):
        for span in reversed(list(spans(tokens, pattern))):
            if rooms := antecedents(tokens, span):
                start = tokens[span.start].start
                end = tokens[span][-1].end if tokens[span] else start
                is_plural = len(rooms) > 1 or rooms[0].is_plural
                tokens[span] = [
                    Token(Tag.THE, start, start),
                    Token(Tag.ROOM, start, end, rooms[0].word, is_plural=is_plural, stands_for=tuple(rooms)),
                ]


def _rooms_so_far(tokens: list[Token], index: int) -> list[Token]:
    """Those of this sentence or, if it has named none, of the last one."""
    starts = [0, 0, *(place for place, token in enumerate(tokens[:index]) if token.tag is Tag.STOP)]
    return tagged(tokens[starts[-1] : index], Tag.ROOM) or tagged(tokens[starts[-2] : index], Tag.ROOM)


def _is_landmark(tokens: list[Token], room: Token) -> bool:
    """It only tells where another room is, as the lobby does in `a cafe next to the lobby`."""
    index = tokens.index(room)
    others = f"(?: {LEAD} ROOM [COMMA AND OR]+ (?= THE) )*"
    is_linked = before(tokens, index, f"ROOM [^STOP]* (?: {LINK} | [BETWEEN AROUND] ) {others} {LEAD}")
    return bool(is_linked) and not after(tokens, index, "COMMA? IT")


def _topics(tokens: list[Token], index: int) -> list[Token]:
    return [room for room in _rooms_so_far(tokens, index) if not _is_landmark(tokens, room)]


def _it(tokens: list[Token], span: slice) -> list[Token]:
    """After `a school with a gym`, it may as well be the school."""
    rooms, topics = _rooms_so_far(tokens, span.start), _topics(tokens, span.start)
    if not topics or topics[-1].is_plural or before(tokens, span.start, "OBJECT [COMMA AND]+"):
        return []
    is_owned = before(tokens, tokens.index(topics[-1]), "BUILDING [^STOP]*")
    is_clear = topics[-1] is not rooms[-1] or not is_owned
    return topics[-1:] if is_clear else []


def _they(tokens: list[Token], span: slice) -> list[Token]:
    run, topics = tokens[span], _topics(tokens, span.start)
    is_of_others = before(tokens, span.start, "PLURAL [OBJECT FLOOR LEVEL PREMISES] [^ROOM]*")
    if not topics or (is_of_others and not (topics[-1].is_plural and before(tokens, span.start, "STOP"))):
        return []
    stated = [int(number.numbers[0]) for number in tagged(run, Tag.NUMBER)]
    count = next(iter(stated), 2 if any(word.said.startswith("both") for word in run) else 0)
    plurals = [room for room in topics if room.is_plural]
    counted = tagged(before(tokens, tokens.index(topics[-1]), LEAD), Tag.NUMBER)
    are_other_than_stated = count and counted and counted[0].numbers[0] != count and len(topics) > 1
    if run[0].said.startswith("all") and not count and after(tokens, span.stop - 1, _GUARDED):
        return topics
    if (topics[-1].is_plural and not are_other_than_stated) or (
        plurals and run[0].tag is Tag.IT and not count
    ):
        return plurals[-1:]
    if len(topics) < max(2, count):
        topics = _rooms_so_far(tokens, span.start)
    return topics[-count:] if len(topics) > 1 else []


def _guarded(tokens: list[Token], span: slice) -> list[Token]:
    """In `a store behind the lobby that guests may not enter`, it is hardly the lobby that is closed."""
    last, others = tokens[span.start - 1], _topics(tokens, span.start - 1)
    is_public = room_kind(last.word).traits & {"front", "hub"}
    return others[-1:] if is_public and before(tokens, span.start, f"ROOM {LINK} THE ROOM") else []


def _all_but(tokens: list[Token], span: slice) -> list[Token]:
    """All but those named, or else but the last one."""
    earlier = tagged(tokens[: span.start], Tag.ROOM)
    excepted = {room.word for room in tagged(tokens[span], Tag.ROOM)[1:] or earlier[-1:]}
    are_known = excepted <= {room.word for room in earlier}
    return [room for room in earlier if are_known and room.word not in {*excepted, HALLWAY}]


def _left_out(tokens: list[Token], span: slice) -> list[Token]:
    """`the lab is next to the office and has a sink`, `the lab has a sink and is large`."""
    index = span.start
    rooms, topics = _rooms_so_far(tokens, index), _topics(tokens, index)
    if not topics or before(tokens, index, "STOP [^ROOM]*"):
        return []
    if topics[-1] is rooms[-1]:
        is_cut_off = before(tokens, index, "[^ROOM COMMA] COMMA? AND") and after(tokens, index - 1, _MEASURED)
        return topics[-1:] if is_cut_off and not before(tokens, index, "[AREA SIDES SIZE] COMMA? AND") else []
    if not before(tokens, index, "ROOM [COMMA AND OPEN]*"):
        return []
    if tokens[index - 1].tag is Tag.ROOM:
        # `a store off the kitchen with four shelves`, but `a hall next to a bedroom with a bed`.
        thing = after(tokens, index - 1, f"WITH {THING}")[-1].word
        suits_landmark = has_usually(rooms[-1].word, thing) and not has_usually(topics[-1].word, thing)
        if suits_landmark or not before(tokens, index - 1, f"THE {QUALITIES}"):
            return []
    return topics[-1:]
