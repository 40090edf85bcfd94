"""Instructions about who may enter a room."""

import re

from generative.editing.changes import AccessAction
from generative.english.access import ADMITTING, BARRING, STAFF
from generative.english.patterns import contains, spans
from generative.english.reading import Reading
from generative.english.tokens import Tag, tagged, use

_WORDS = '[ROLE ONLY NO BARRED RESTRICTED ANYONE ACCESSIBLE OPENS_ONTO PEOPLE] | "than|apart"'
_ALL_BUT = 'ANYONE (?: "except|but" | "other" "than" | "apart" ) FOR? THE? ROLE'
_ADMITS = re.compile(r"\b(enter|access|accessible|allowed|use|open)\b")


def access_action(verb: str, reading: Reading) -> AccessAction | None:
    """None if the order is about something else."""
    tokens = reading.tokens
    roles, is_lifted = (
        tagged(tokens, Tag.ROLE),
        verb in ("remove", "admit") and tagged(tokens, Tag.RESTRICTED),
    )
    if contains(tokens, _ALL_BUT):
        return "restrict" if verb == "bar" or contains(tokens, "BARRED | NO .* ANYONE") else "bar"
    if tagged(tokens, Tag.ANYONE) or is_lifted or (verb == "open" and not roles):
        return "open"
    if contains(tokens, "ROLE ONLY | ONLY .* ROLE | NO PEOPLE? [NO AND] ROLE"):
        return "restrict"
    if verb == "restrict" and " from " not in reading.text:
        return "restrict"
    if roles and (verb in ("bar", "restrict") or contains(tokens, BARRING)):
        return "bar"
    if contains(tokens, ADMITTING):
        return "restrict"
    return "admit" if roles and (verb in ("admit", "open") or _ADMITS.search(reading.text)) else None


def roles_of(action: AccessAction, reading: Reading) -> tuple[str, ...]:
    """A room that is only said to be restricted is for staff."""
    for span in spans(reading.tokens, _WORDS):
        use(*reading.tokens[span])
    roles = tuple(role.word for role in tagged(reading.tokens, Tag.ROLE))
    return () if action == "open" else roles or (STAFF,) * (action == "restrict")
