"""Spells out the shorthand of lists and forms, so that the other steps need only read sentences."""

import re
from collections import Counter
from dataclasses import replace

from generative.english.lexicon import lexicon
from generative.english.patterns import after, before, contains, last_first, matches, spans
from generative.english.phrases import ADJECTIVES, PLACED
from generative.english.tagging import tokens_of
from generative.english.tokens import Tag, Token, tagged
from generative.knowledge.kinds import ANY_ROOM

_ENDS = "(?= [COMMA STOP OPEN CLOSE AND] | $)"
_OPENS = "(?: ^ | (?<= [COMMA STOP COLON CLOSE] ) )"
_NAME = "UNKNOWN? [ROOM HEAD UNKNOWN OBJECT]"
_LETTER = '"a|b|c|d|e|f|g|h"'
_ANSWERS = {"yes": 1, "no": 0, "none": 0, "true": 1, "false": 0, "required": 1}
_FIELD_BEFORE_ANOTHER = re.compile(
    r"""( =\ ? \d[\d.x]* (?: \ ?(?: [cm]?m|m[2²]|sqm|ft ) \b )?+ ) \  (?= \ *[^\W\d] [\w .-]{0,40} = )
      | ( =\ ? [^\W\d] [\w -]{0,40}? | :[\w.-]{1,40} ) \  (?= [^\W\d] [\w.-]{0,40} (?: \ ?= | :\w ) )
      | (\w) \  (?= [^\W\d_]{1,40} _ \w{1,40} = )""",
    re.VERBOSE,
)
_DOT_IN_A_KEY = re.compile(r"(?<=[^\W\d]) \. (?= [^\W\d] [\w.]{0,40} = )", re.VERBOSE)
_OPTION = re.compile(r"(?<!\S) -- ([^\W\d][\w-]*) [ =] (?= \w )", re.VERBOSE)
_MOST_OF_ONE_AREA = 5
"""`waiting area: 2` counts rooms, and `kitchen area: 20` measures one."""


def with_fields_apart(text: str) -> str:
    """`labs=2 offices=3` becomes `labs=2;offices=3`, and `--labs 2` alike. Every word keeps its place."""
    text = _OPTION.sub(r"; \1=", text)
    return _DOT_IN_A_KEY.sub(" ", _FIELD_BEFORE_ANOTHER.sub(r"\1\2\3;", text))


def spell_out(text: str, tokens: list[Token]) -> None:
    for step in (
        _item_numbers,
        _slashed_lists,
        _abbreviations,
        _answers,
        _bare_areas,
        _units_in_keys,
        _labelled_rooms,
        _numbered_rooms,
        _counts_in_front,
        _headings,
        _refused_lists,
    ):
        step(text, tokens)


def _item_numbers(text: str, tokens: list[Token]) -> None:
    """In `1) a lab 2) a gym`, the numbers count nothing."""
    for span in last_first(tokens, "NUMBER CLOSE"):
        if len(tagged(tokens[: span.start], Tag.OPEN)) <= len(tagged(tokens[: span.start], Tag.CLOSE)):
            tokens[span] = [replace(tokens[span][-1], tag=Tag.COMMA)]


def _slashed_lists(text: str, tokens: list[Token]) -> None:
    """In `ward / 8 rooms / 2 toilets`, the slashes are commas."""
    slashes = [token for token in tokens if text[token.start - 1 : token.end + 1] == " / "]
    for slash in slashes if len(slashes) > 1 else ():
        slash.tag, slash.said = Tag.COMMA, ","


def _abbreviations(text: str, tokens: list[Token]) -> None:
    """`OR` in capitals, `2F`, `L2`, `3D`, `4 offices/floor`, and `2 waiting` for waiting rooms."""
    for span in last_first(tokens, "NUMBER UNKNOWN"):
        number, letter = tokens[span]
        if letter.word == "f" and number.end == letter.start:
            number.tag, letter.tag = Tag.ORDINAL, Tag.FLOOR
        elif letter.word == "d" and number.end == letter.start:
            tokens[span] = [Token(Tag.ADJECTIVE, number.start, letter.end)]
    for span in spans(tokens, "UNKNOWN NUMBER"):
        name, number = tokens[span]
        if text[name.end : number.start] == "-":  # As in `BSL-2`.
            number.tag = Tag.ADJECTIVE
        elif name.word in ("l", "f") and name.end == number.start and number.numbers[0] < 100:
            name.tag, name.numbers, number.tag = Tag.ORDINAL, number.numbers, Tag.FLOOR
    for index, token in enumerate(tokens):
        is_noun = before(tokens, index, "[A THE NUMBER COMMA COLON NEXT_TO AND]") and after(
            tokens, index, "[OPEN COMMA STOP AND TIMES]"
        )
        if (
            text[token.start : token.end] == "OR"
            and not text.isupper()
            and (is_noun or (before(tokens, index, "[A THE NUMBER]") and not after(tokens, index, "NUMBER")))
        ):
            token.tag, token.word = Tag.ROOM, "operating_room"
        elif (
            token.said == "/"
            and after(tokens, index, "FLOOR | HEAD")
            and before(tokens, index, "NUMBER [ROOM HEAD OBJECT]")
        ):
            token.tag = Tag.EACH
        elif token.tag is Tag.UNKNOWN and (room := lexicon().meanings.get(f"{token.word} room")):
            is_listed = before(tokens, index, "[NUMBER COMMA COLON AND WITH CLOSE]")
            shares_head = after(tokens, index, "AND UNKNOWN PLURAL [ROOM HEAD]")
            if (
                is_listed
                and not shares_head
                and (
                    index + 1 == len(tokens)
                    or after(tokens, index, f"[COMMA STOP OPEN AND TIMES AREA SIDES] | {PLACED}")
                )
            ):
                token.tag, token.word = Tag.ROOM, room.word


def _answers(text: str, tokens: list[Token]) -> None:
    """`sauna: yes` is one, and `garage: no` none. `furnished: 0` is a no as well."""
    for span in last_first(tokens, f'(?: ACCESSIBLE | "furnished|furniture" ) COLON NUMBER {_ENDS}'):
        asked, _, flag = tokens[span]
        if flag.numbers == (0,):
            tokens[span] = [] if asked.tag is Tag.ACCESSIBLE else _said_as("unfurnished", tokens[span])
        elif flag.numbers == (1,):
            tokens[span] = [asked]
    for span in spans(tokens, f"[ROOM HEAD UNKNOWN ACCESSIBLE] COLON [NO UNKNOWN FILLER] {_ENDS}"):
        asked, _, answer = tokens[span]
        if (count := _ANSWERS.get(answer.lemma)) is None:
            continue
        if asked.tag is Tag.ACCESSIBLE:
            answer.tag, asked.tag = Tag.FILLER, Tag.ACCESSIBLE if count else Tag.FILLER
        else:
            answer.tag, answer.numbers = Tag.NUMBER, (count,)


def _bare_areas(text: str, tokens: list[Token]) -> None:
    """`kitchen_area: 20` is in square metres."""
    for whole, name, word in reversed(
        list(matches(tokens, f'([ROOM HEAD]) ("area|size"?) COLON NUMBER {_ENDS}'))
    ):
        room, number = tokens[name.start], tokens[whole][-1]
        is_measure = tokens[word] or (room.said.endswith(" area") and not room.is_plural)
        if is_measure and number.numbers[0] > _MOST_OF_ONE_AREA:
            tokens[whole] = [room, replace(number, tag=Tag.AREA)]


def _units_in_keys(text: str, tokens: list[Token]) -> None:
    """`door_width_cm: 90` and `lab (m2): 40`."""
    for span in last_first(tokens, f"(?<! NUMBER) OPEN? [LENGTH_UNIT AREA_UNIT] CLOSE? COLON NUMBER {_ENDS}"):
        unit, number = tagged(tokens[span], Tag.LENGTH_UNIT, Tag.AREA_UNIT, Tag.NUMBER)
        tag = Tag.LENGTH if unit.tag is Tag.LENGTH_UNIT else Tag.AREA
        tokens[span] = [replace(number, tag=tag, numbers=(round(unit.numbers[0] * number.numbers[0], 3),))]


def _labelled_rooms(text: str, tokens: list[Token]) -> None:
    """`lab A, lab B` are one room each. After `3 offices`, `office 1` is one of them."""
    pattern = """SINGULAR [ROOM HEAD] [A UNKNOWN NUMBER]
        (?= [COMMA STOP OPEN CLOSE AND COLON WITH FILLER NEXT_TO] | $)"""
    pairs = [tokens[span] for span in spans(tokens, pattern)]
    pairs = [pair for pair in pairs if pair[1].numbers or pair[1].end - pair[1].start == 1]
    labels = {(room.word, text[label.start : label.end]): room for room, label in reversed(pairs)}
    counts = Counter(word for word, _ in labels)
    for room, label in pairs:
        index = tokens.index(room)
        is_counted = contains(tokens[:index], f'NUMBER {ADJECTIVES} UNKNOWN? PLURAL "{room.lemma}"')
        is_first = labels[room.word, text[label.start : label.end]] is room
        if is_counted and after(tokens, index + 1, "FILLER* [WITH SIZE NEXT_TO ROLE]"):
            tokens[index : index + 2] = _said_as("one of them", [room, label])
        elif counts[room.word] > 1:
            article = Tag.A if is_first and not is_counted else Tag.THE
            tokens[index : index + 2] = [Token(article, room.start, room.start), room]


def _numbered_rooms(text: str, tokens: list[Token]) -> None:
    """`rooms 101-108`, `gates A1 to A6` and `labs A, B and C` are as many as their labels."""
    label = f"(?: {_LETTER} NUMBER? | NUMBER {_LETTER}? ) (?= [COMMA AND STOP WITH CLOSE FILLER IN] | $)"
    labels = f'{label} (?: [COMMA AND]+ {label} )+ | {_LETTER}? NUMBER (?: "to|through"? {_LETTER} NUMBER )?'
    pattern = f"([UNKNOWN ROLE]? PLURAL [ROOM HEAD]) ({labels}) (?! [ROOM HEAD UNKNOWN OBJECT SIZE])"
    for whole, name, span in reversed(list(matches(tokens, pattern))):
        if (count := _count_of(tokens[span])) > 1:
            number = Token(Tag.NUMBER, tokens[span][0].start, tokens[span][-1].end, numbers=(count,))
            is_again = any(room.word == tokens[name][-1].word for room in tokens[: whole.start])
            if is_again and before(tokens, whole.start, "[NEXT_TO APART BETWEEN]"):
                number.tag = Tag.OTHER  # As in `a lounge between gates 3 and 4`.
                tokens[whole] = [*tokens[name], number]
            elif is_again and after(
                tokens, whole.stop - 1, '"are|have|should|must|need" (?! IN? THE? [LEVEL ORDINAL])'
            ):
                tokens[whole] = [number, *_said_as("of them", tokens[whole])]
            else:
                tokens[whole] = [*[number] * (not before(tokens, whole.start, "[NUMBER THE]")), *tokens[name]]


def _said_as(words: str, run: list[Token]) -> list[Token]:
    return [replace(word, start=run[0].start, end=run[-1].end) for word in tokens_of(words)]


def _count_of(labels: list[Token]) -> float:
    numbers = [number for token in labels for number in token.numbers]
    return (
        len(list(spans(labels, "[^COMMA AND]+")))
        if tagged(labels, Tag.COMMA, Tag.AND)
        else numbers[-1] - numbers[0] + 1
    )


def _counts_in_front(text: str, tokens: list[Token]) -> None:
    """`labs: 2`, `lab x2`, `labs (2)` and `labs - 2` all say `2 labs`."""
    count = f"""TIMES NUMBER | OPEN TIMES? NUMBER CLOSE | [COLON COMMA]? NUMBER {_ENDS}
        | COLON NUMBER (?= IN? [AREA SIDES])"""
    for span in last_first(tokens, f"(?: {_OPENS} | (?<= WITH) ) FILLER* SIZE? {_NAME} (?: {count} )"):
        run = tokens[span]
        name = run[: run.index(tagged(run, Tag.ROOM, Tag.HEAD, Tag.UNKNOWN, Tag.OBJECT)[-1]) + 1]
        if text[run[-2].start] == "," or (len(name) == len(run) - 1 and not name[-1].is_plural):
            continue
        tokens[span] = [*tagged(run, Tag.NUMBER), *name]


def _headings(text: str, tokens: list[Token]) -> None:
    """`Rooms:` asks for no room."""
    for span in spans(tokens, f"{_OPENS} FILLER* HEAD (?= FILLER* [COLON STOP COMMA] )"):
        if (head := tokens[span][-1]).word in (ANY_ROOM, "space", "area") and head.is_plural:
            head.tag = Tag.FILLER


def _refused_lists(text: str, tokens: list[Token]) -> None:
    """`Must not have: kitchen, gym` says `no kitchen or gym`."""
    item = f"A? {_NAME}"
    for span in last_first(tokens, f"NO [FILLER WITH]* COLON STOP? {item} (?: [COMMA AND OR]+ {item} )*"):
        no, *rest = tokens[span]
        listed = rest[rest.index(tagged(rest, Tag.COLON)[0]) + 1 :]
        for mark in tagged(listed, Tag.COMMA, Tag.AND):
            mark.tag = Tag.NO
            mark.is_used = True
        tokens[span] = [no, *(token for token in listed if token.tag is not Tag.STOP)]
