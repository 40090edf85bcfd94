"""Says again, of other rooms, what `as is the lab` and `so does the gym` leave unsaid."""

from dataclasses import replace

from generative.english.patterns import after, before, matches, spans
from generative.english.phrases import ADJECTIVES
from generative.english.tokens import Tag, Token

_ROOM = f"EACH? THE? [A NUMBER]? {ADJECTIVES} ROOM"
_AUXILIARY = '(?: "is|are|do|does|has|have|should|must" "be"? )'
_TOO = '"too|also|as well"'
_ECHO = f"""(?: [COMMA STOP AND]* "as|so|nor|neither" {_AUXILIARY}
    | [COMMA STOP AND]+ (?: THE? "same" (?: "go|hold|apply" | "is" "true" )? | "likewise|ditto" )
    (?: [FOR OF] | "to" )?
    | STOP (?= THE {ADJECTIVES} ROOM {_AUXILIARY}? {_TOO} ) | [COMMA AND]+ (?= {_ROOM} {_AUXILIARY} {_TOO} ) )
    ({_ROOM} (?: [COMMA AND OR]+ {_ROOM} )*) {_AUXILIARY}? {_TOO}? (?= [COMMA STOP] | $ )"""
_VERB = 'IT? (?: "is|are|has|have|should|must|need" | [NO OPENS_ONTO] )'
_SAID_WITHOUT_A_VERB = "FILLER* [^COMMA AND STOP FILLER]"


def repeat_predicates(tokens: list[Token]) -> None:
    """`The lab is locked, as is the gym` becomes `The lab is locked; the gym is locked`."""
    for whole, listed in reversed(list(matches(tokens, _ECHO))):
        if predicate := _predicate(tokens, whole.start):
            rooms = tokens[listed]
            tokens[whole] = [
                token
                for span in spans(rooms, _ROOM)
                for token in (_stop_before(rooms[span][0]), *rooms[span], *map(replace, predicate))
            ]


def _predicate(tokens: list[Token], stop: int) -> list[Token]:
    """What the sentence that ends at `stop` says of its last subject."""
    sentence = range(stop - len(before(tokens, stop, "[^STOP]+")), stop)
    rooms = [index for index in reversed(sentence) if tokens[index].tag is Tag.ROOM]
    subjects = (
        index
        for pattern in (_VERB, _SAID_WITHOUT_A_VERB)
        for index in rooms
        if after(tokens[:stop], index, pattern)
    )
    return tokens[next(subjects, stop) + 1 : stop]


def _stop_before(token: Token) -> Token:
    return Token(Tag.STOP, token.start, token.start)
