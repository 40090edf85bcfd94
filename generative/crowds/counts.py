"""Counts of people that follow from other counts."""

from collections.abc import Sequence
from itertools import pairwise

from generative.crowds.brief import ANYONE
from generative.crowds.knowledge import STAFF
from generative.crowds.subjects import Subject
from generative.crowds.tagging import Token, spans


def take_out_parts(
    sentence: Sequence[Token], subjects: Sequence[Subject], earlier: Sequence[Subject]
) -> None:
    """Of `30 people, including 6 nurses`, 24 are left. So they are if a new sentence says `6 of them`."""
    people = [subject for subject in subjects if subject.kind == "people"]
    wholes = [subject for subject in earlier if subject.kind == "people" and "count" in subject.fields]
    if people and wholes and spans(sentence, "^ FILLER* (SHARE | NUMBER INCLUDING)"):
        _take_out(wholes[-1], people)
        return
    for whole, first in pairwise(people):
        if "count" in whole.fields and _is_part(sentence, whole, first):
            _take_out(whole, people[people.index(first) :])
            return


def _is_part(sentence: Sequence[Token], whole: Subject, first: Subject) -> bool:
    between = [token.tag for token in sentence[sentence.index(whole.head) : sentence.index(first.head) + 3]]
    is_wide = whole.fields["role"] in (ANYONE, STAFF) and "COLON" in between[1:4] and whole.head.tag != "ROLE"
    are_more = spans(sentence[sentence.index(whole.head) : sentence.index(first.head)], "PLACE | AND $")
    is_share = first.share or (first.is_elliptic and not are_more)
    return bool(is_wide or is_share or "INCLUDING" in between)


def _take_out(whole: Subject, parts: Sequence[Subject]) -> None:
    total = _count(whole)
    if parts[0].is_elliptic:  # In `9 guests, 4 of them seated, and a waiter`, the waiter is no guest.
        parts = [part for part in parts if part.is_elliptic or "count" not in part.fields]
    for part in parts:
        part.whole = whole
        if part.share:
            part.fields["count"] = round(total * part.share)
    left = total - sum(map(_count, parts))
    rest = next((part for part in parts if "count" not in part.fields), whole)
    whole.fields["count"], rest.fields["count"] = 0, max(left, 0)
    if not whole.fields["count"]:
        whole.kind = "everyone"
        del whole.fields["count"]


def count_by_ratio(people: Sequence[Subject]) -> None:
    """`4 nurses and twice as many patients`."""
    for party in people:
        others = [other for other in people if _count(other) and other.fields["role"] != party.fields["role"]]
        if party.ratio and others:
            base = min(others, key=lambda other: abs(other.head.start - party.head.start))
            party.fields["count"] = round(party.ratio * _count(base))


def _count(people: Subject) -> int:
    count = people.fields.get("count")
    return count if isinstance(count, int) else 0
