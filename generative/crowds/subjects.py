"""Finds what a prompt talks about: people with their counts, incidents, and the robot."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from generative.brief import snake_case
from generative.crowds.brief import ANYONE
from generative.crowds.knowledge import VISITOR
from generative.crowds.tagging import Token, spans

USUAL_GROUP = 3
_TRADE = re.compile(r"[a-z]{2,}(?:er|or|ist|ian|ant|ent|ee|man|men)s?")
_THINGS = re.compile(
    r".*(?:comput|print|cool|met|tract|monit|elevat|escalat|sens|do|flo|contain|pl)(?:er|or|ant)s?"
)
_BEFORE = "(PACE | FILLER | UNKNOWN | ACTIVITY | PRESET | PLACE | DENSITY | OF | THE | INCLUDING){0,4}"
_PEOPLE = f"""
    NO (A | FILLER)* ROLE+
  | ROLE+ (COLON | TIMES) NUMBER (?! {_BEFORE} (ROLE (?! COLON | TIMES) | GROUP))
  | (NUMBER TIMES? | A) {_BEFORE} GROUP (OF? {_BEFORE} ROLE+)?
  | (NUMBER TIMES? | SHARE | A (?! PRESET | DENSITY | FILLER)) {_BEFORE} ROLE+
  | CROWD COLON? FILLER? NUMBER (?! {_BEFORE} ROLE)
  | GROUP OF? ROLE+
  | RATIO {_BEFORE} ROLE+
  | ROLE+
""".replace("\n", "")
_SAID_OF_PEOPLE = ("IN", "ACTIVITY", "PLACE", "PACE", "TOGETHER")
_CONSUMED = ("ROLE", "NUMBER", "SHARE", "GROUP", "NO", "PLACE", "RATIO")


@dataclass(eq=False)
class Subject:
    kind: str
    """`people`, `everyone`, `robot` or a kind of incident."""
    head: Token
    fields: dict[str, object] = field(default_factory=dict)
    rooms: list[str] = field(default_factory=list)
    to: list[str] = field(default_factory=list)
    share: float | None = None
    """Of the people before, as in `half of them nurses`."""
    ratio: float | None = None
    """To the others, as in `twice as many patients`."""
    whole: "Subject | None" = None
    """The people that these were counted out of."""
    is_elliptic: bool = False
    """It has the role of the people before, as in `3 nurses upstairs and 2 in the lab`."""


def subjects_in(sentence: Sequence[Token], earlier: Sequence[Subject]) -> list[Subject]:
    """`earlier` are those of the sentences before."""
    _read_seconds(sentence)
    _read_trades(sentence)
    found = [subject for span in spans(sentence, _PEOPLE) if (subject := _people(sentence, span))]
    found = _with_bare_counts(sentence, found, [s for s in earlier if s.kind == "people"])
    denied = {sentence[span][-1] for span in spans(sentence, "NO (A | THE | FILLER)* (INCIDENT | PRESET)")}
    for index, token in enumerate(sentence):
        if token in denied:
            token.is_used = next(t for t in reversed(sentence[:index]) if t.tag == "NO").is_used = True
        elif token.tag in ("INCIDENT", "ROBOT", "EVERYONE", "NOBODY"):
            is_robot_denied = token.tag == "ROBOT" and any(
                t.tag == "NO" for t in sentence[max(0, index - 2) : index]
            )
            token.is_used = not is_robot_denied
            found += [Subject(token.word or token.tag.lower(), token)] * token.is_used
    return sorted(found, key=lambda subject: subject.head.start)


def _with_bare_counts(
    sentence: Sequence[Token], own: Sequence[Subject], earlier: Sequence[Subject]
) -> list[Subject]:
    """A number without a noun counts the people before it, or more of their role."""
    found, people = list(own), [*earlier[-1:], *own]
    for span in spans(sentence, "NUMBER (?= INCLUDING | IN | ACTIVITY | PLACE | FILLER | COMMA | AND | $)"):
        number = sentence[span.start]
        last = next((subject for subject in reversed(people) if subject.head.start < number.start), None)
        if last is None or number.is_used or number.number < 0 or number.number % 1:
            continue
        if corrections := spans(sentence[: span.start], "CORRECTION (CORRECTION | COMMA | FILLER)* $"):
            for token in sentence[corrections[0]]:
                token.is_used = True
        if corrections or "count" not in last.fields:
            last.fields["count"], number.is_used = int(number.number), True
        elif any(token.tag in _SAID_OF_PEOPLE for token in sentence[span.stop : span.stop + 3]):
            fields = {"role": last.fields["role"], "count": int(number.number)}
            found.append(Subject("people", number, fields, is_elliptic=True))
            number.is_used = True
    for span in spans(sentence, "(SHARE INCLUDING? | REST) (?= FILLER* (IN | ACTIVITY | PACE | TOGETHER))"):
        share = sentence[span.start]
        last = next((subject for subject in reversed(people) if subject.head.start < share.start), None)
        if last and "count" in last.fields and not share.is_used:
            fields = {"role": last.fields["role"]}
            found.append(Subject("people", share, fields, share=share.number or None, is_elliptic=True))
            share.is_used = True
    return found


def _read_seconds(sentence: Sequence[Token]) -> None:
    """An incident's time needs no unit: `alarm at t=45`."""
    for span in spans(sentence, "INCIDENT (IN | FILLER | COLON)+ NUMBER (?= COMMA | AND | $)"):
        sentence[span][-1].tag = "TIME"


def _read_trades(sentence: Sequence[Token]) -> None:
    """A counted word that ends as trades do is a role, such as `3 plumbers`."""
    for span in spans(sentence, "(NUMBER | A) (PACE | FILLER | UNKNOWN){0,2} UNKNOWN (?! ROLE | GROUP)"):
        for token in reversed(sentence[span]):
            if token.tag == "UNKNOWN" and _TRADE.fullmatch(token.word) and not _THINGS.fullmatch(token.word):
                token.tag, token.word = (
                    "ROLE",
                    snake_case(re.sub("men$", "man", token.word.removesuffix("s"))),
                )
                break


def _people(sentence: Sequence[Token], span: slice) -> Subject | None:
    run = sentence[span]
    by_tag = {token.tag: token for token in run}
    names = [token.word for token in run if token.tag == "ROLE"]
    role = next((name for name in reversed(names) if name != ANYONE), ANYONE if names else None)
    count: float | None = by_tag["NUMBER"].number if "NUMBER" in by_tag else 1 if run[0].tag == "A" else None
    if count is not None and (count < 0 or count % 1):
        return None
    fields: dict[str, object] = {"role": role or (VISITOR if "GROUP" in by_tag else ANYONE)}
    if "GROUP" in by_tag:
        fields["group_size"] = size = max(int(by_tag["GROUP"].number), 0) or USUAL_GROUP
        is_one = (
            span.start > 0 and sentence[span.start - 1].tag in ("THE", "FILLER") and by_tag["GROUP"].number
        )
        count = size * count if count is not None else size if is_one else None
    if "elder" in names and role != "elder":
        fields["pace"] = "slow"
    if "NO" in by_tag or count is not None:
        fields["count"] = 0 if "NO" in by_tag else int(count or 0)
    for token in run:
        token.is_used |= token.tag in _CONSUMED
    share, ratio = (by_tag[tag].number if tag in by_tag else None for tag in ("SHARE", "RATIO"))
    return Subject("people", run[0], fields, share=share, ratio=ratio)
