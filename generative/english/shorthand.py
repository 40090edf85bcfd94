"""Spells out the shorthand of lists and forms, so that the other steps need only read sentences."""

from collections import Counter

from generative.english.patterns import after, before, spans
from generative.english.tokens import Tag, Token, tagged
from generative.knowledge.kinds import ANY_ROOM, room_kinds

_ENDS = "(?= [COMMA STOP OPEN CLOSE AND] | $)"
_OPENS = "(?: ^ | (?<= [COMMA STOP COLON] ) )"
_NAME = "UNKNOWN? [ROOM HEAD UNKNOWN OBJECT]"
_ANSWERS = {"yes": 1, "no": 0, "none": 0, "required": 1}


def spell_out(text: str, tokens: list[Token]) -> None:
    for step in (_abbreviations, _answers, _labelled_rooms, _counts_in_front, _headings, _refused_lists):
        step(text, tokens)


def _abbreviations(text: str, tokens: list[Token]) -> None:
    """`OR` in capitals, `2F`, `4 offices/floor`, and `2 waiting` for waiting rooms."""
    for span in reversed(list(spans(tokens, "NUMBER UNKNOWN"))):
        number, letter = tokens[span]
        if letter.word == "f" and number.end == letter.start:
            number.tag, letter.tag = Tag.ORDINAL, Tag.FLOOR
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
        elif token.tag is Tag.UNKNOWN and f"{token.word}_room" in room_kinds():
            is_listed = before(tokens, index, "[NUMBER COMMA COLON AND WITH]")
            if is_listed and (
                index + 1 == len(tokens) or after(tokens, index, "[COMMA STOP OPEN AND TIMES]")
            ):
                token.tag, token.word = Tag.ROOM, f"{token.word}_room"


def _answers(text: str, tokens: list[Token]) -> None:
    """`sauna: yes` is one, and `garage: no` none."""
    for span in spans(tokens, f"[ROOM HEAD UNKNOWN ACCESSIBLE] COLON [NO UNKNOWN FILLER] {_ENDS}"):
        asked, _, answer = tokens[span]
        if (count := _ANSWERS.get(answer.lemma)) is None:
            continue
        if asked.tag is Tag.ACCESSIBLE:
            answer.tag, asked.tag = Tag.FILLER, Tag.ACCESSIBLE if count else Tag.FILLER
        else:
            answer.tag, answer.numbers = Tag.NUMBER, (count,)


def _labelled_rooms(text: str, tokens: list[Token]) -> None:
    """`lab A, lab B` and `office 1, office 2` are one room each."""
    pattern = "[ROOM HEAD] [A UNKNOWN NUMBER] (?= [COMMA STOP OPEN CLOSE AND COLON WITH FILLER NEXT_TO] | $)"
    pairs = [
        (r, label)
        for r, label in (tokens[span] for span in spans(tokens, pattern))
        if not r.is_plural and (label.numbers or label.end - label.start == 1)
    ]
    labels = {(room.word, text[label.start : label.end]): room for room, label in reversed(pairs)}
    counts = Counter(word for word, _ in labels)
    for room, label in pairs:
        if counts[room.word] > 1:
            index, is_first = tokens.index(room), labels[room.word, text[label.start : label.end]] is room
            tokens[index : index + 2] = [Token(Tag.A if is_first else Tag.THE, room.start, room.start), room]


def _counts_in_front(text: str, tokens: list[Token]) -> None:
    """`labs: 2`, `lab x2`, `labs (2)` and `labs - 2` all say `2 labs`."""
    count = f"TIMES NUMBER | OPEN TIMES? NUMBER CLOSE | [COLON COMMA]? NUMBER {_ENDS}"
    for span in reversed(list(spans(tokens, f"{_OPENS} FILLER* SIZE? {_NAME} (?: {count} )"))):
        run = tokens[span]
        name = run[: run.index(tagged(run, Tag.ROOM, Tag.HEAD, Tag.UNKNOWN, Tag.OBJECT)[-1]) + 1]
        if text[run[-2].start] == "," or (len(name) == len(run) - 1 and not name[-1].is_plural):
            continue
        tokens[span] = [*tagged(run, Tag.NUMBER), *name]


def _headings(text: str, tokens: list[Token]) -> None:
    """`Rooms:` asks for no room, and after `Building:` comes its name."""
    for span in spans(tokens, f"{_OPENS} FILLER* HEAD (?= FILLER* [COLON STOP] )"):
        if (head := tokens[span][-1]).word in (ANY_ROOM, "space", "area") and head.is_plural:
            head.tag = Tag.FILLER
    for span in spans(
        tokens, f"{_OPENS} PREMISES FILLER? COLON (?= A? UNKNOWN* [ROOM BUILDING] (?: STOP | $) )"
    ):
        tokens[span.start].tag = Tag.FILLER


def _refused_lists(text: str, tokens: list[Token]) -> None:
    """`Must not have: kitchen, gym` says `no kitchen or gym`."""
    item = f"A? {_NAME}"
    for span in reversed(
        list(spans(tokens, f"NO [FILLER WITH]* COLON STOP? {item} (?: [COMMA AND OR]+ {item} )*"))
    ):
        no, *rest = tokens[span]
        listed = rest[rest.index(tagged(rest, Tag.COLON)[0]) + 1 :]
        for mark in tagged(listed, Tag.COMMA, Tag.AND):
            mark.tag = Tag.NO
            mark.is_used = True
        tokens[span] = [no, *(token for token in listed if token.tag is not Tag.STOP)]
