"""What was not read, and what was read by a guess. Neither may pass in silence."""

from collections.abc import Iterator
from itertools import groupby

from generative.brief import HALLWAY
from generative.english.patterns import after, before, last_first, spans
from generative.english.reading import Reading
from generative.english.tokens import Tag, Token, use

_BREAKS = frozenset({Tag.COMMA, Tag.STOP, Tag.COLON, Tag.OPEN, Tag.CLOSE, Tag.AND})
_GRAMMAR = frozenset({
    Tag.A, Tag.THE, Tag.OR, Tag.WITH, Tag.IN, Tag.OF, Tag.FOR, Tag.EACH, Tag.TOTAL, Tag.IT, Tag.GIVEN,
    Tag.CORRECTION, Tag.ENTRANCE, Tag.FLOOR,
})  # fmt: skip
_STRANGE_VERB = """(?<= [ROOM OBJECT IT EACH DOOR ROLE COMMA]) SINGULAR UNKNOWN{1,2}
    (?= [NEXT_TO APART OPENS_ONTO FACING AROUND WITH CORNER CENTRAL WALL AREA SIDES LENGTH LEVEL]
    | IN [THE IT EACH])
    | (?<= [ROOM OBJECT IT EACH]) PLURAL UNKNOWN (?= [NEXT_TO APART OPENS_ONTO FACING AREA SIDES IN])
    | (?<= [NO BARRED]) SINGULAR UNKNOWN (?= [A THE])"""


def ignored(reading: Reading) -> tuple[str, ...]:
    """What was not read, and what was read by a guess."""
    return tuple(dict.fromkeys([*_unused(reading), *reading.doubts]))


def _unused(reading: Reading) -> Iterator[str]:
    """Each stretch of text that no step used, without the little words at its ends."""

    def is_open(token: Token) -> bool:
        return not token.is_used and token.tag not in _BREAKS

    for is_unused, stretch in groupby(reading.tokens, is_open):
        run = list(stretch)
        telling = [token for token in run if token.tag not in _GRAMMAR]
        if is_unused and telling:
            last = next(
                token
                for token in reversed(run)
                if token in telling or token.tag in (Tag.GIVEN, Tag.ENTRANCE, Tag.FLOOR)
            )
            yield reading.said(*telling, last)


def skip_strange_verbs(text: str, tokens: list[Token]) -> list[str]:
    """Takes out and quotes the likes of `a lamp perched on the desk`, so that what is round them is read."""
    skipped = []
    for span in last_first(tokens, _STRANGE_VERB):
        words = tokens[span]
        if tokens[span.start - 1].tag is not Tag.COMMA or words[0].word.endswith(("ed", "ing", "ly")):
            skipped.append(" ".join(text[words[0].start : words[-1].end].split()))
            del tokens[span]
    return skipped[::-1]


def doubt_guesses(reading: Reading) -> None:
    """A bare plural has no count, and one changed letter may make another real word."""
    for token, groups in reading.mentions.items():
        written = reading.said(token).lower()
        changed = [a + b for a, b in zip(written, token.said, strict=False) if a != b]
        if len(changed) == 1 and set(changed[0]) <= set("aeiou"):
            reading.doubt(token, token, f"read as {token.said}")
        is_guessed = token.is_plural and len(groups) == 1 and not groups[0].is_counted and groups[0].count > 1
        if is_guessed and not (
            groups[0].count == 2 and before(reading.tokens, reading.tokens.index(token), '"both" SIZE?')
        ):
            reading.doubt(token, token, f"no number is given, so {groups[0].count}")


def doubt_links(reading: Reading) -> None:
    """`a pantry you get at from the kitchen` says something of two rooms, though no word of it is strange."""
    related = [{relation.room, relation.other} for relation in reading.relations]
    for span in spans(reading.tokens, "(?<! THE) ROOM IT? IN? THE ROOM (?= [COMMA STOP AND] | $)"):
        first, *_, last = reading.tokens[span]
        is_read = {first.word, last.word} in related or HALLWAY in (first.word, last.word)
        if not is_read and first.word != last.word and first not in reading.owned:
            reading.doubt(first, last, "read as two rooms, with no relation")


def use_what_is_given(reading: Reading) -> None:
    """The building, an entrance and one elevator come unasked."""
    tokens = reading.tokens
    for index, token in enumerate(tokens):
        if token.tag in (Tag.BUILDING, Tag.PREMISES) or (
            token.tag is Tag.NUMBER
            and token.numbers == (1,)
            and after(tokens, index, "[GIVEN ENTRANCE WITH]")
        ):
            use(token)
        elif token.tag is Tag.GIVEN and token.word in ("elevator", "lift") and reading.floors == 1:
            token.tag = Tag.OTHER
