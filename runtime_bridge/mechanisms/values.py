"""Values travel as text. These read them, and raise `ValueError` with the cause."""

from collections.abc import Callable, Sequence

from geometry.layout.scalars import Bare, Scalar, as_number
from kg_core.scenario.timeline import as_field_flag
from ontology.spelling import spelling_or_choices

INSTANT_S = 1e-6
"""Times this close are the same, since sums of steps are never exact."""

flag = as_field_flag


def fraction(text: str) -> float:
    if not 0 <= (number := as_number(text)) <= 1:
        raise ValueError(f"Expected a number from 0 to 1, found {text}.")
    return number


def count(text: str) -> int:
    """Rounded, since it may have been drawn from a range. -1 stands for no limit."""
    if (number := as_number(text)) < 0 and number != -1:
        raise ValueError(f"Expected a number of at least 0, or -1 for no limit; found {text}.")
    return round(number)


def word_or_number(text: str) -> Scalar:
    try:
        return as_number(text)
    except ValueError:
        return text


def one_of(choices: Sequence[str], what: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text not in choices:
            raise ValueError(f"'{text}' is not {what}.{spelling_or_choices(text, filter(None, choices))}")
        return text

    return parse


def bounds(text: str) -> tuple[float, float] | None:
    """The ends of `<low>..<high>`, or None for any other text."""
    try:
        low, high = map(as_number, text.split(".."))
    except ValueError:
        return None
    if low > high:
        raise ValueError(f"The range {text} runs backwards.")
    return (low, high)


def scalar(raw: object) -> Scalar:
    """A free value of `world.yaml` as a field holds it."""
    if isinstance(raw, Bare):
        return str(raw)
    return raw if isinstance(raw, str | int | float) else "" if raw is None else str(raw)
