"""What a type of room has without being asked, which tells what a text means by it."""

from generative.furnishing.sets import recipe
from generative.furnishing.words import counts_as
from generative.knowledge.kinds import room_kind

SEAT = "chair"


def has_usually(room_type: str, word: str) -> bool:
    plans = map(recipe, room_kind(room_type).furniture)
    return any(counts_as(kind, word) for plan in plans for kind in (plan.kind, *plan.companions))


def seat_in(room_type: str) -> str:
    """What one more person in such a room needs: a bed, a desk, or else a chair."""
    first = next((recipe(name).kind for name in room_kind(room_type).furniture), SEAT)
    is_for_users = first != "reception_desk"
    return next((word for word in ("bed", "desk") if is_for_users and counts_as(first, word)), SEAT)
