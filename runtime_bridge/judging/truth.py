"""Kleene's logic of three values. None is unknown, and decides a result only where it could matter."""

from collections.abc import Iterable

Truth = bool | None


def negation(value: Truth) -> Truth:
    return None if value is None else not value


def all_of(values: Iterable[Truth]) -> Truth:
    result: Truth = True
    for value in values:
        if value is None:
            result = None
        elif not value:
            return False
    return result


def any_of(values: Iterable[Truth]) -> Truth:
    return negation(all_of(map(negation, values)))
