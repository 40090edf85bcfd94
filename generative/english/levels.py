"""The phrases that name floors, and how many floors there are."""

from collections.abc import Sequence

from generative.english.patterns import after, before, contains, last_first, spans
from generative.english.phrases import LEAD, whole
from generative.english.reading import Reading
from generative.english.tokens import Tag, Token, tagged, use
from generative.limits import MOST_FLOORS, require_within

EVERY, NUMBERED, NEXT, HIGHEST, LOWEST = "every", "numbered", "next", "highest", "lowest"
_RELATIVE = {"above": "upper", "below": "ground"}
_ABOVE = '(?: PLURAL "upper floor|upper level|upper storey|upper story" | "floors above|levels above" )'
_END = '"top|upper|last|highest|bottom|lower|first|lowest"'
_HIGH = ("top", "upper", "last", "highest")
_ONE_UP = ("next", "floor above", "level above", "one floor up", "above it")
_PATTERNS = (
    f"(EACH OF?)? (THE NUMBER? | NUMBER (?= {_ABOVE}))? LEVEL",
    f"(EACH OF?)? THE {_END} NUMBER FLOOR",
    'THE "next" FLOOR',
    "(EACH OF?)? THE? ORDINAL ([COMMA AND]+ THE? ORDINAL)* FLOOR",
    "(?<= IN) THE ORDINAL (?! [ROOM FLOOR])",
    """(?<! NUMBER) (EACH OF?)? FLOOR NUMBER
        ((COMMA NUMBER)* COMMA? AND NUMBER (?= [COLON WITH COMMA STOP OPEN EACH] | $))?""",
    "(?<= ROOM IN) EACH (?= [COMMA STOP AND] | $)",
    "EACH (OF THE? NUMBER?)? FLOOR | (?<= IN) THE NUMBER? FLOOR",
)
_COUNT = "NUMBER FLOOR | FLOOR COLON NUMBER (?= [COMMA STOP COLON] | $)"
_LISTED = "(?: ^ | (?<= STOP) | (?<= STOP IN) ) LEVEL (?: [COMMA AND]+ LEVEL )+"
_EXCEPTION = (
    'LEVEL [COMMA OPEN]? "except|but|excluding" [FOR IN]? LEVEL (?= [COMMA STOP AND CLOSE WITH COLON] | $)'
)


def mark_levels(reading: Reading) -> None:
    """Makes each phrase that names floors one token with their numbers, and counts the floors.

    Its `said` is `EVERY` if a count holds for each of the floors, and it is plural if it counts them.
    """
    tokens = reading.tokens
    for span in spans(tokens, '(?<= ROOM) "above|below" (?= [COMMA STOP AND] | $)'):
        tokens[span.start].tag, tokens[span.start].word = Tag.LEVEL, _RELATIVE[tokens[span.start].word]
    in_passing = _counted_in_passing(tokens)
    for pattern in _PATTERNS:
        for span in last_first(tokens, pattern):
            if level := _level(tokens, span):
                tokens[span] = [level]
    counts = [tokens[span] for span in spans(tokens, _COUNT)]
    use(*(token for run in counts for token in run))
    lowest = _count_floors(
        reading, max((whole(tagged(run, Tag.NUMBER)[0]) for run in counts), default=in_passing)
    )
    top = reading.floors - 1
    named: dict[str, Sequence[int]] = {
        "ground": [0],
        "top": [top],
        "middle": [top // 2],
        "upper": range(1, top + 1),
        EVERY: range(top + 1),
    }
    last: tuple[float, ...] = (0,)
    for level in tagged(tokens, Tag.LEVEL):
        named[NEXT] = [min(top, int(max(last, default=0)) + 1)]
        if level.word in (HIGHEST, LOWEST):
            count = int(level.numbers[0])
            named[level.word] = named[EVERY][-count:] if level.word == HIGHEST else named[EVERY][:count]
        last = level.numbers = tuple(named.get(level.word) or [max(0, n - lowest) for n in level.numbers])
    for span in last_first(tokens, _LISTED):
        level, *others = tagged(tokens[span], Tag.LEVEL)
        level.numbers, level.end = (*level.numbers, *(n for t in others for n in t.numbers)), others[-1].end
        tokens[span] = [level]
    for span in last_first(tokens, _EXCEPTION):
        level, *_, exception = tokens[span]
        level.numbers = tuple(floor for floor in level.numbers if floor not in exception.numbers)
        tokens[span] = [level]


def _counted_in_passing(tokens: list[Token]) -> int | None:
    """`each of the three floors` and `two upper floors` both say that there are three."""
    above = (whole(tokens[span.start]) + 1 for span in spans(tokens, f"NUMBER {_ABOVE}"))
    in_all = (whole(tokens[span][-2]) for span in spans(tokens, "(?: EACH OF? THE? | THE ) NUMBER FLOOR"))
    return max([*above, *in_all], default=None)


def _count_floors(reading: Reading, stated: int | None) -> int:
    """Gives the number that the text calls the lowest floor by."""
    levels = tagged(reading.tokens, Tag.LEVEL)
    # Where there is a ground floor, or a floor 0, the first floor is the one above it.
    from_zero = any(level.word == "ground" or 0 in level.numbers for level in levels)
    if reading.is_edit:
        from_zero |= any(reading.text[level.start : level.end][-1:].isdigit() for level in levels)
        stated = None if from_zero else reading.floors
    highest = max((max(level.numbers) for level in levels if level.word == NUMBERED), default=0)
    lowest = 0 if from_zero and (stated is None or highest < stated or not highest) else 1
    implied = 2 if any(level.word in ("upper", "top", EVERY) for level in levels) else 1
    implied = max(implied, 1 + sum(level.word == NEXT for level in levels))
    reading.floors = max(stated or reading.floors, int(highest) - lowest + 1, implied) if stated != 0 else 0
    if stated is None and not highest and (every := [level for level in levels if level.word == EVERY]):
        reading.doubt(every[0], every[0], f"no number of floors is given, so {reading.floors}")
    require_within("The number of floors", reading.floors, 1, MOST_FLOORS)
    return lowest


def _level(tokens: list[Token], span: slice) -> Token | None:
    run = tokens[span]
    if any(token.is_used for token in run):
        return None
    named, numbers = tagged(run, Tag.LEVEL), tagged(run, Tag.ORDINAL)
    if run[-1].tag is Tag.NUMBER:
        counts_rooms = after(tokens, span.stop - 1, f"(?! [A NUMBER]) {LEAD} ROOM")
        is_heading = run[0].tag is Tag.FLOOR and (span.start == 0 or before(tokens, span.start, "STOP"))
        if counts_rooms and not is_heading:
            return None
        numbers = tagged(run, Tag.NUMBER)
    values = [int(number) for token in numbers for number in token.numbers]
    if any(len(token.numbers) > 1 for token in numbers):
        values = list(range(min(values), min(max(values), MOST_FLOORS + 1) + 1))
    word = named[0].word if named else NUMBERED if numbers else EVERY
    if any(token.lemma in _ONE_UP for token in run) and not tagged(run, Tag.EACH):
        word = NEXT
    elif contains(run, f"{_END} NUMBER FLOOR"):
        word, values = HIGHEST if run[-3].lemma in _HIGH else LOWEST, [whole(run[-2])]
    is_each = bool(tagged(run, Tag.EACH)) or word == EVERY
    return Token(
        Tag.LEVEL,
        run[0].start,
        run[-1].end,
        word,
        tuple(values),
        said=EVERY if is_each else "",
        is_plural=run[0].tag is Tag.NUMBER,
    )
