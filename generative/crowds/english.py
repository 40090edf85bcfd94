"""The built-in planner: reads a crowd's brief from ordinary English."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from generative.crowds.brief import ANYONE, CrowdBrief
from generative.crowds.counts import count_by_ratio, take_out_parts
from generative.crowds.knowledge import STAFF, role_named
from generative.crowds.subjects import USUAL_GROUP, Subject, subjects_in
from generative.crowds.tagging import Token, spans, tokens
from generative.english.lexicon import lexicon

PEOPLE = ("people", "everyone")
INCIDENTS = ("alarm", "evacuation", "blackout")
PREPOSITIONS = ("IN", "TO", "FROM", "BETWEEN")
GLUE = (
    *PREPOSITIONS,
    "A",
    "THE",
    "AND",
    "OF",
    "FOR",
    "PER",
    "COLON",
    "TIMES",
    "INCLUDING",
    "CROWD",
    "FILLER",
    "HEAD",
)
"""Words that say nothing by themselves, and so are never reported as ignored."""
ENDS = ("COMMA", "STOP")
USUAL_PER_MINUTE = 6.0
ONE_FLOOR_UP = dict(pairwise(f"{nth} floor" for nth in ("first", "second", "third", "fourth", "fifth")))


def read_brief(text: str, places: Collection[str] = (), roles: Iterable[str] = ()) -> CrowdBrief:
    """`places` and `roles` are the names that the world has for its rooms and its people."""
    found, reader = tokens(text, places, roles), _Reader(text)
    for span in spans(found, "[^STOP]+"):
        reader.read(found[span])
    return CrowdBrief.model_validate(reader.result() | {"ignored": list(_ignored(text, found))})


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._brief: dict[str, object] = {}
        self._subjects: list[Subject] = []
        self._everyone = self._last = Subject("everyone", Token("", 0, 0))
        self._preposition = ""

    def read(self, sentence: Sequence[Token]) -> None:
        subjects = subjects_in(sentence, self._subjects)
        take_out_parts(sentence, subjects, self._subjects)
        clauses = [sentence[span] for span in spans(sentence, "[^COMMA AND]+")]
        self._preposition = ""
        for clause in clauses:
            own = self._own(clause, subjects)
            later = next((subject for subject in subjects if subject.head.start > clause[-1].start), None)
            leads_in = later and (
                clause is clauses[0] or (later.kind in INCIDENTS and _is_only_a_time(clause))
            )
            is_new = own or (leads_in and not (self._last.kind in INCIDENTS and clause is not clauses[0]))
            subject = (own[0] if own else later if is_new else None) or self._last
            self._preposition = "" if own else self._preposition
            for index, token in enumerate(clause):
                subject = next((other for other in own if other.head is token), subject)
                if token.tag == "NO" and not token.is_used:
                    break
                self._preposition = token.tag if token.tag in PREPOSITIONS else self._preposition
                # In `evacuate 50 people after a minute`, the time is the alarm's.
                meant = own[0] if token.tag == "TIME" and own and own[0].kind in INCIDENTS[:2] else subject
                meant = meant if meant is subject or "at" not in meant.fields else subject
                token.is_used = token.is_used or self._apply(meant, token, clause[:index])
            self._last = subject
            self._subjects += own

    def result(self) -> dict[str, object]:
        parties, brief = self._parties(), self._brief
        incidents = [s for s in self._subjects if s.kind in INCIDENTS]
        alarms = [s for s in incidents if s.kind != "blackout"]
        if any(s.kind == "evacuation" for s in alarms) and not any("at" in s.fields for s in alarms):
            brief.setdefault("preset", "evacuation")
        timed = [s for s in alarms if s.fields] or alarms[: brief.get("preset") != "evacuation"]
        robots = [subject for subject in self._subjects if subject.kind == "robot"]
        if self._subjects and not (parties or incidents or brief or any(r.rooms or r.to for r in robots)):
            brief["preset"] = "normal"  # As for `some people`.
        return brief | {
            "people": [party.fields | {"rooms": party.rooms, "to": party.to} for party in parties],
            "incidents": [
                {"kind": "alarm" if s in alarms else s.kind, **s.fields}
                for s in incidents
                if s in timed or s not in alarms
            ],
            "robot_from": next((room for robot in robots for room in robot.rooms), None),
            "robot_to": [room for robot in robots for room in robot.to],
        }

    def _own(self, clause: Sequence[Token], subjects: Sequence[Subject]) -> list[Subject]:
        """People without a count whom the robot only goes to or past are no subject."""
        own = [subject for subject in subjects if subject.head in clause]
        if own and own[0].kind == "robot":
            for subject in [s for s in own if s.kind == "people" and "count" not in s.fields]:
                subject.head.is_used = False
                own.remove(subject)
        return own

    def _apply(self, subject: Subject, token: Token, before: Sequence[Token]) -> bool:
        """False if the token says nothing of this subject."""
        if token.tag in ("PRESET", "DENSITY"):
            key = token.tag.lower()
            if self._brief.get(key) in (None, "normal"):
                self._brief[key] = token.word
            return token.word in (self._brief[key], "normal")
        if token.tag == "PLACE":
            return self._place(subject, token)
        if token.tag == "UNKNOWN":
            return token.word in lexicon().buildings
        if token.tag == "TIME" and _is_of_something_unknown(before):
            return False
        is_span = any(other.tag == "FOR" for other in before[-2:])
        if subject.kind in INCIDENTS and token.tag == "TIME" and token.number >= 0:
            return subject.fields.setdefault("lasts" if is_span else "at", token.number) == token.number
        if subject.kind == "robot":
            return token.tag == "ACTIVITY"
        return _describe(
            subject if subject.kind in PEOPLE else self._everyone, token, before, is_span=is_span
        )

    def _place(self, subject: Subject, token: Token) -> bool:
        is_building = token.word.lower() in lexicon().buildings
        # An office is the whole building, unless people who are named already are put in it.
        is_put = self._preposition or "in_each_room" in subject.fields
        is_setting = subject is self._everyone or not is_put or token.start < subject.head.start
        if subject.kind in INCIDENTS or (is_building and is_setting and subject.kind != "robot"):
            return is_building
        # Where there is a ground floor, the first floor is the one above it.
        name = ONE_FLOOR_UP.get(token.word, token.word) if "ground" in self._text.lower() else token.word
        is_start = self._preposition != "TO" and not subject.to
        is_start = is_start and bool(self._preposition or subject.kind != "robot")
        is_second = bool(subject.rooms) and (self._preposition == "BETWEEN" or subject.kind == "robot")
        (subject.rooms if is_start and not is_second else subject.to).append(name)
        return True

    def _parties(self) -> list[Subject]:
        """A mention without a count speaks of those who have one, if there are any."""
        people = [s for s in self._subjects if s.kind == "people" and not _is_heading(s, self._text)]
        count_by_ratio(people)
        for part in people:
            if part.is_elliptic and part.whole and not part.to:
                part.rooms = part.rooms or part.whole.rooms
        counted = [s for s in people if s.fields.keys() & {"count", "per_minute"}]
        parties, general = (
            list(counted),
            [self._everyone, *(s for s in self._subjects if s.kind == "everyone")],
        )
        for mention in (subject for subject in people if subject not in counted):
            role = str(mention.fields["role"])
            meant = [p for p in parties if role == p.fields["role"]]
            meant = meant or [
                p for p in parties if role == STAFF == role_named(str(p.fields["role"])).counts_as
            ]
            for party in meant:
                _extend(party, mention)
            (general if role == ANYONE else parties).extend([] if meant else [mention])
        has_alarm = any(subject.kind in INCIDENTS[:2] for subject in self._subjects)
        for mention in general:
            mention.fields.pop("role", None)
            if has_alarm and (
                mention.fields.get("activity") == "leave" or (mention.to and not mention.rooms)
            ):
                continue  # They do so because of the alarm.
            if pace := mention.fields.pop("pace", None):
                self._brief["pace"] = pace
            if not parties and (mention.fields or mention.rooms or mention.to):
                parties.append(Subject("people", mention.head, {"role": ANYONE}))
            for party in parties:
                _extend(party, mention)
        if not parties and any(subject.kind == "nobody" for subject in self._subjects):
            parties.append(Subject("people", self._everyone.head, {"role": ANYONE, "count": 0}))
        return parties


def _describe(people: Subject, token: Token, before: Sequence[Token], *, is_span: bool) -> bool:
    fields, number = people.fields, token.number
    count = fields.get("count")
    waits = any(other.word == "stay" for other in before)
    match token.tag:
        case _ if number < 0:
            return False
        case "ACTIVITY" if token.word == "stay" and "dwell" in fields:
            pass
        case "PACE" | "ACTIVITY":
            fields[token.tag.lower()] = token.word
        case "SPEED":
            fields["speed"] = number
        case "GROUP":
            fields["group_size"] = int(number) or USUAL_GROUP
        case "TOGETHER":
            fields.setdefault("group_size", int(number) or count or USUAL_GROUP)
        case "TIME" if waits:
            fields["dwell"] = number
            fields.pop("activity", None)
        case "TIME" if not is_span:
            fields["after"] = number
        case "PERIOD" if number and "role" in fields:
            fields["per_minute"], fields["count"] = (
                (count if isinstance(count, int) else 1) * 60 / number,
                None,
            )
        case "SPAN" if fields.get("activity") != "stay":
            fields["over"] = number
        case "EACH" if count:
            fields["in_each_room"] = True
        case "RATE":
            fields["per_minute"] = number
        case "STREAM" if count is None or count == 1:
            fields.setdefault("per_minute", USUAL_PER_MINUTE)
            fields["count"] = None
        case "STREAM":
            fields.setdefault("activity", "arrive")
        case _:
            return False
    return True


def _extend(party: Subject, mention: Subject) -> None:
    party.fields = mention.fields | party.fields
    party.rooms, party.to = party.rooms or mention.rooms, party.to or mention.to


def _is_heading(people: Subject, text: str) -> bool:
    """As `staff` is in `staff: 3 nurses, 2 porters`."""
    return people.fields.keys() == {"role"} and not people.rooms and text[people.head.end :].startswith(":")


def _is_only_a_time(clause: Sequence[Token]) -> bool:
    return {token.tag for token in clause if token.tag not in GLUE} == {"TIME"}


def _is_of_something_unknown(before: Sequence[Token]) -> bool:
    """As the time is in `the ceiling collapses after 40 s`."""
    return {token.tag for token in before if token.tag not in GLUE} == {"UNKNOWN"}


def _ignored(text: str, found: Sequence[Token]) -> Iterator[str]:
    for is_open, group in groupby(found, lambda token: not token.is_used and token.tag not in ENDS):
        if is_open and (telling := [token for token in group if token.tag not in GLUE]):
            yield text[telling[0].start : telling[-1].end]
