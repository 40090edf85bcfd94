"""Who may enter a room, and who may not."""

from generative.brief import HALLWAY
from generative.english.patterns import after, before, spans
from generative.english.phrases import LEAD, NO_SUBJECT, QUALITIES, subjects
from generative.english.reading import Group, Reading
from generative.english.tokens import Tag, Token, tagged, use

STAFF = "staff"
ROLES = "THE? ROLE ([COMMA AND OR]+ THE? ROLE (?! [ONLY ROOM]))*"
_LISTED_ROLES = "THE? ROLE (?: (?: COMMA THE? ROLE )* COMMA? [AND OR] THE? ROLE )?"
ADMITTING = f"""{_LISTED_ROLES} ONLY | ONLY [FOR ACCESSIBLE OPENS_ONTO NEXT_TO]* [UNKNOWN ADJECTIVE]? {ROLES}
    | NO PEOPLE? [NO AND] {ROLES} | (ACCESSIBLE | RESTRICTED | OPENS_ONTO) [FOR NEXT_TO]? {ROLES} ONLY
    | RESTRICTED [FOR COLON]? {ROLES} | [ACCESSIBLE OPENS_ONTO] ONLY [FOR NEXT_TO]? {ROLES}
    | RESTRICTED (?! FOR? ROLE) | BARRED (?! FOR? THE? ROLE)"""
BARRING = f"""(BARRED | NO [ACCESSIBLE OPENS_ONTO]? NEXT_TO?) FOR? {ROLES} (?! ONLY)
    | {ROLES} (NO BARRED? | BARRED) (?! [A NUMBER])"""
_PLACES = f"""[IN OF WITH OPENS_ONTO COLON]* {LEAD} ROOM
    ([COMMA AND OR]+ THE {QUALITIES} ROOM {NO_SUBJECT}
    | (?: COMMA ROOM )* COMMA? OR ROOM | (?: COMMA ROOM )* AND ROOM (?= STOP | $))*"""


def read_access(reading: Reading) -> None:
    tokens = reading.tokens
    _read_confinement(reading)
    locked: list[Group] = []
    for pattern, is_barring in ((BARRING, True), (ADMITTING, False)):
        for span in spans(tokens, pattern):
            run = tokens[span]
            is_exception = is_barring and tagged(run, Tag.NO) and run[0].said in ("except", "excluding")
            if any(token.is_used for token in run) or is_exception or before(tokens, span.start, "NO"):
                continue
            roles = [token.word for token in tagged(run, Tag.ROLE)]
            for group in _groups(reading, span):
                listed = group.barred if is_barring else group.roles
                listed += (role for role in roles if role not in listed)
                locked += [group] * (not roles)
                use(*(token for token in run if token.tag not in (Tag.UNKNOWN, Tag.ADJECTIVE)))
    for group in locked:
        group.roles = group.roles or [STAFF]


def _read_confinement(reading: Reading) -> None:
    """Those who may enter only some rooms are barred from all others."""
    tokens = reading.tokens
    for span in spans(tokens, f"{ROLES} CONFINED"):
        places = tagged(after(tokens, span.stop - 1, _PLACES), Tag.ROOM)
        allowed = reading.groups_of(places)
        for group in reading.groups:
            if allowed and group not in allowed and group.type != HALLWAY:
                group.barred += (role.word for role in tagged(tokens[span], Tag.ROLE))
                use(*tokens[span])


def _groups(reading: Reading, span: slice) -> list[Group]:
    if throughout := after(reading.tokens, span.stop - 1, "THROUGHOUT (?! THE? ROOM)"):
        use(*throughout)
        return [group for group in reading.groups if group.count and group.type != HALLWAY]
    return reading.groups_of(_rooms(reading, span))


def _rooms(reading: Reading, span: slice) -> list[Token]:
    tokens = reading.tokens
    earlier = reading.room_before(span.start)
    if places := tagged(after(tokens, span.stop - 1, _PLACES), Tag.ROOM):
        is_clause = before(tokens, span.stop, f"ROLE [NO BARRED]+ | STOP ONLY {ROLES}")
        is_attribute = after(tokens, span.stop - 1, f"{QUALITIES} ROOM") and not is_clause
        return places[:1] if is_attribute else places
    if earlier:
        return subjects(tokens, earlier)
    if after(tokens, span.stop - 1, 'IN? "both"'):
        rooms = reading.rooms_in(0, span.start)
        return [room for room in rooms if room.is_plural][-1:] or rooms[-2:]
    room = reading.room_after(span.start) or next(reversed(reading.rooms_in(0, span.start)), None)
    return [room] if room else []
