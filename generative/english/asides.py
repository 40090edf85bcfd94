"""Nouns that ask for nothing: those that describe a robot, give a reason, or are verbs here."""

from generative.english.lexicon import lexicon
from generative.english.patterns import after, before, matches, spans
from generative.english.phrases import ADJECTIVES
from generative.english.tokens import Tag, Token, tagged

_FOR_A_THING = '(?<! HEAD) "for" FILLER* OBJECT [FILLER UNKNOWN OTHER]* (?= [COMMA STOP AND COLON] | $)'
_PLACE_OF_WORK = """(?<= A) SINGULAR ROOM SINGULAR ROLE (?! FILLER? [ONLY ROOM HEAD NO BARRED])
    | (?<= ONLY) SINGULAR ROOM ROLE (?! [ROOM HEAD])"""
_KIND_OF_THING = """(?: (?<= [A WITH]) | (?<= [A NUMBER] SIZE) | (?<= NUMBER) (?= . PLURAL) )
    SINGULAR [ROOM HEAD] (?= OBJECT (?! [ROOM HEAD]))
    | (?<! [A NUMBER]) SINGULAR OBJECT (?= "driver|operator")"""
_REQUEST = """^ ( (?: (?! [WITH COLON NUMBER] A? [SIZE ADJECTIVE UNKNOWN]* [ROOM FLOOR] ) . )*? )
    "need|want|like|would like|make|create|generate|build|give|get|have|design|model|simulate|looking for"
    FILLER* A [^ROOM HEAD BUILDING WITH STOP]{0,5}? ([ROOM BUILDING]) [PREMISES FLOOR BUILDING]?
    (?= FILLER* [WITH COLON] [^OBJECT STOP]* [ROOM HEAD] )"""
_WHERE_IT_GOES = """(?: ^ | [STOP COMMA AND] | "so" ) FILLER? [THE A]? UNKNOWN? [ROBOT PEOPLE]
    [FILLER UNKNOWN OTHER IT]+ [NEXT_TO BETWEEN AROUND]"""
_SIZE_OF_A_ROBOT = """[LENGTH SIDES] WIDTH? UNKNOWN? ROBOT
    | ROBOT [FILLER IT WITH A OF OPEN WIDTH UNKNOWN]* [LENGTH SIDES] (?! WIDTH? [DOOR ROOM]) WIDTH?"""
_LARGEST_ROBOT_M = 3
_PURPOSE_FIRST = """(?: ^ | (?<= STOP) ) (?: FOR | "to" ) ([^COMMA COLON STOP NUMBER WITH]+) [COMMA COLON]
    FILLER* A [^ROOM HEAD BUILDING WITH STOP]{0,3}? ([ROOM BUILDING])
    (?= [PREMISES FLOOR BUILDING]? FILLER* [WITH COLON] [^OBJECT STOP]* [ROOM HEAD] )"""
_ROOM_AS_A_TOPIC = """FOR [A THE FILLER]* (SINGULAR ROOM)
    (?: [UNKNOWN OTHER] | "test|testing|task|navigation|simulation" )"""
_PURPOSE_AFTER = """(?: [BUILDING PREMISES] | ^ [^ROOM HEAD BUILDING NUMBER]* SINGULAR ROOM ) FILLER*
    (?: "for" | "to" "test|train|study|practise|simulate|evaluate|benchmark" )
    ((?: [UNKNOWN FILLER ADJECTIVE OTHER ROBOT SIZE OBJECT OF] | AND (?! [A NUMBER])
    | SINGULAR [ROOM HEAD] (?= [UNKNOWN OTHER] | "test|testing|task|navigation|simulation" ) )+)
    (?= [COMMA COLON STOP WITH OPEN] | $)"""


def set_aside(tokens: list[Token]) -> None:
    for step in (
        _background,
        _purposes,
        _activities,
        _robots,
        _verbs,
        _reasons,
        _uses,
        _wheelchairs,
        _attributes,
    ):
        step(tokens)


def _background(tokens: list[Token]) -> None:
    """In `For a school project I need a hotel with a gym`, all before the request says only why."""
    for _, lead_in, asked in (*matches(tokens, _REQUEST), *matches(tokens, _PURPOSE_FIRST)):
        if tokens[asked][0].said in lexicon().buildings:
            for word in tokens[lead_in]:
                if word.tag in (Tag.BUILDING, Tag.PREMISES, Tag.HEAD, Tag.OBJECT, Tag.FLOOR) or (
                    word.said in lexicon().buildings
                ):
                    word.tag = Tag.OTHER
            for _, topic in matches(tokens[: lead_in.stop], _ROOM_AS_A_TOPIC):
                tokens[topic.start].tag = Tag.OTHER


def _purposes(tokens: list[Token]) -> None:
    """`a factory for making chairs and tables` asks for neither, and `for lab tests` for no lab."""
    for _, span in matches(tokens, _PURPOSE_AFTER):
        for thing in tagged(tokens[span], Tag.OBJECT, Tag.ROOM, Tag.HEAD):
            if thing.word != "wheelchair":
                thing.tag = Tag.OTHER


def _activities(tokens: list[Token]) -> None:
    """`a robot that delivers towels` asks for no towel, and `shelf scanning` for no shelf."""
    verbs = "|".join(lexicon().activities)
    for span in spans(
        tokens, f'(?: [ROBOT ROLE PEOPLE] [FILLER IT]* | "to" ) "{verbs}" [^STOP COMMA COLON WITH]*'
    ):
        for index in range(span.start, span.stop):
            if tokens[index].tag is Tag.OBJECT and not before(tokens, index, f"[A NUMBER] {ADJECTIVES}"):
                tokens[index].tag = Tag.OTHER
    for span in spans(
        tokens, 'ROBOT COMMA? "that|which" [^STOP COMMA COLON ROOM HEAD]* (?= [STOP COMMA] | $)'
    ):
        for thing in tagged(tokens[span], Tag.OBJECT):
            thing.tag = Tag.OTHER
    for span in spans(
        tokens, '(?<= "my|our") SINGULAR OBJECT [UNKNOWN OTHER ROBOT]'
    ):  # As in `my forklift planner`.
        tokens[span.start].tag = Tag.OTHER
    for span in spans(tokens, "(?<! [A NUMBER]) SINGULAR OBJECT UNKNOWN (?! [ROOM HEAD OBJECT])"):
        thing, deed = tokens[span]
        if deed.word.endswith(("ing", "tion", "al")) and not before(
            tokens, span.start, "[THE WITH COMMA AND]"
        ):
            thing.tag = Tag.OTHER


def _robots(tokens: list[Token]) -> None:
    """A `room service robot` asks for no room, and `robots may not enter` names a role."""
    for span in spans(tokens, 'ROBOT (?= SINGULAR HEAD (?! UNKNOWN) | "room|arena|cage|pen")'):
        robot = tokens[span.start]
        robot.tag, robot.said = Tag.UNKNOWN, ""  # As in `a robotics room`.
    for span in spans(
        tokens,
        '(?: SINGULAR [ROOM HEAD OBJECT ROLE BUILDING FLOOR] ){1,2} (?: UNKNOWN | "making" ){0,2} ROBOT',
    ):
        is_attribute = before(tokens, span.start, "FOR A? | THE | [FILLER UNKNOWN] A | FILLER")
        is_its_job = tokens[span][-2].word.endswith("ing") and not tokens[span][-1].is_plural
        if (
            is_attribute
            or (is_its_job and tokens[span.start].tag is Tag.OBJECT)
            or (span.start == 0 and tokens[0].tag is not Tag.BUILDING)
        ):
            for word in tokens[span][:-1]:
                word.tag = Tag.OTHER
    for span in spans(tokens, _WHERE_IT_GOES):
        tokens[span][-1].tag = Tag.OTHER
    for span in spans(tokens, _SIZE_OF_A_ROBOT):
        for measure in tagged(tokens[span], Tag.LENGTH, Tag.WIDTH, Tag.SIDES):
            if min(measure.numbers, default=0) <= _LARGEST_ROBOT_M:
                measure.tag = Tag.OTHER
    for index, token in enumerate(tokens):
        if token.tag is Tag.ROBOT:
            is_role = after(tokens, index, "FILLER* (BARRED | NO FILLER+ IN? THE ROOM | ONLY)") or before(
                tokens, index, "(BARRED | NO | ONLY | RESTRICTED) [FILLER FOR THE]*"
            )
            token.tag, token.word = (Tag.ROLE, "robot") if is_role else (Tag.FILLER, token.word)


def _verbs(tokens: list[Token]) -> None:
    """In `picture a flat` and `store the boxes`, the first word is no noun."""
    for index, token in enumerate(tokens):
        is_bare = not token.is_plural and not before(tokens, index, f"[A THE NUMBER EACH NO IN] {ADJECTIVES}")
        if token.tag is Tag.OBJECT and is_bare and after(tokens, index, "[A THE]") and " " not in token.said:
            token.tag = Tag.OTHER
    for span in spans(
        tokens, '(?<= "i|we|to|they") "study|store|exit|check in|dock|shop|house|practice|book"'
    ):
        if not after(tokens, span.start, "[ROOM HEAD COMMA STOP AND] | $"):
            tokens[span.start].tag = Tag.OTHER


def _reasons(tokens: list[Token]) -> None:
    """`so that beds can pass` asks for no bed."""
    for span in spans(tokens, "REASON [^STOP COMMA]*"):
        tokens[span.start].tag = Tag.FILLER
        for thing in tagged(tokens[span], Tag.OBJECT):
            thing.tag = Tag.OTHER


def _uses(tokens: list[Token]) -> None:
    """`for user studies` asks for no study, and `wide doors for forklifts` for no forklift."""
    for span in spans(tokens, _FOR_A_THING):
        (thing,) = tagged(tokens[span], Tag.OBJECT)
        thing.tag = Tag.OTHER
    for span in spans(tokens, "FOR [A UNKNOWN FILLER]* ROOM"):
        if (noun := tokens[span][-1]).word == "study" and tagged(tokens[span], Tag.UNKNOWN, Tag.FILLER):
            noun.tag = Tag.OTHER


def _wheelchairs(tokens: list[Token]) -> None:
    """One that is not listed among a room's things says who must get about."""
    for index, token in enumerate(tokens):
        is_listed = token.word == "wheelchair" and (
            before(tokens, index, "[ROOM HEAD OBJECT] FILLER* [WITH COMMA AND COLON OPEN]+ [A NUMBER] SIZE?")
            or after(tokens, index, "FILLER* (?: IN THE ROOM | [NEXT_TO CORNER] )")
        )
        if token.word == "wheelchair" and not (is_listed and token.tag is Tag.OBJECT):
            token.tag = Tag.ACCESSIBLE


def _attributes(tokens: list[Token]) -> None:
    """`a two-car garage` is one garage, and `a corner office` one office."""
    for span in spans(tokens, '(?<! [ROOM UNKNOWN ROLE OBJECT]) SINGULAR (?! "room") HEAD [ROOM BUILDING]'):
        tokens[span.start].tag = Tag.ADJECTIVE
    for span in spans(tokens, '"same|different|separate" FLOOR'):  # These name no floor, let alone all.
        for word in tokens[span]:
            word.tag = Tag.OTHER
    for span in spans(tokens, _PLACE_OF_WORK):
        tokens[span.start].tag = Tag.ADJECTIVE  # As in `an ICU nurse`.
    for span in spans(tokens, _KIND_OF_THING):
        tokens[span.start].tag = Tag.ADJECTIVE  # As in `a kitchen table` and `forklift drivers`.
    for span in spans(tokens, "A NUMBER OTHER ROOM | [A NUMBER] NUMBER [OTHER PEOPLE UNKNOWN] OBJECT"):
        for word in tokens[span][1:3]:
            word.tag = Tag.ADJECTIVE
