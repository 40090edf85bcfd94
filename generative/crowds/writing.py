"""People as `humans:` entries, and as the agent types that let them react."""

from generative.crowds.errand import Data, heading
from generative.crowds.incidents import ALARM, FOR_GOOD_S
from generative.crowds.people import Person, Stop
from generative.crowds.venue import Venue

AGENT_TYPES = "agent_types"
RISEN = {"above": 50.0}
FORGOTTEN_PER_S = 20.0
"""How fast a call fades, so that it is answered once."""
PATIENCE_S = 120.0


def type_file(person: Person) -> str | None:
    """Its path in the scenario's folder. Waypoints are enough for one who reacts to nothing."""
    return f"{AGENT_TYPES}/{person.name}.yaml" if person.diversions else None


def human(person: Person, venue: Venue) -> Data:
    """The waypoints stay beside an agent type, for `check` and for back ends that play no scripts."""
    start, file = person.start, type_file(person)
    ahead = next((s.spot for s in person.stops if s.spot != start and s.spot.level == start.level), start)
    return {
        "name": person.name,
        "model": person.role.model,
        "pose": [*start.xy, heading(start, ahead)],
        **venue.level_key(start.level),
        "agent": {
            "agent_type": f"./{file}" if file else person.role.agent_type,
            "desired_velocity": person.speed,
        },
        "waypoints": [
            {"x": spot.x, "y": spot.y, "dwell": dwell, **venue.level_key(spot.level)}
            for spot, dwell in person.stops
        ],
        "waypoint_mode": "repeat" if person.repeats else "once",
        "spawn_delay": person.delay,
    }


def agent_type(person: Person, venue: Venue) -> Data:
    """A script replaces the waypoints, so it holds their round as well."""

    def sequence(stops: list[Stop], then: str, needs: list[str], **keys: object) -> Data:
        steps: Data = {}
        for number, (spot, dwell) in enumerate(stops, 1):
            x, y = venue.on_map(spot)
            steps[f"walk_{number}"] = {"kind": "go_to", "target_pose": {"x": x, "y": y}, **keys}
            steps |= {f"stay_{number}": {"duration": {"mean": float(dwell)}}} if dwell else {}
        transitions = [{"when": {need: RISEN}, "goto": f"on_{need}"} for need in needs]
        steps = steps or {"stay": {"duration": {"mean": FOR_GOOD_S}}}
        return {"steps": steps, "then": then} | ({"transitions": transitions} if needs else {})

    needs = sorted((way.need for way in person.diversions), key=lambda need: need != ALARM)
    urgent = [need for need in needs if need == ALARM]
    patient = {"patience": {"mean": PATIENCE_S}, "on_failure": "skip"}
    sequences = {"default": sequence(person.stops, "default" if person.repeats else "rest", needs, **patient)}
    sequences |= {} if person.repeats else {"rest": sequence([], "rest", needs)}
    for need, stop in person.diversions:
        sequences[f"on_{need}"] = (
            sequence([stop], f"on_{need}", [])
            if need == ALARM
            else sequence([stop], "default", urgent, **patient)
        )
    return {
        "name": person.name,
        "extends": person.role.agent_type,
        "mode": "behavior_tree",
        "needs": {
            need: {
                "initial": _exactly(0.0),
                "decay_rate": _exactly(0.0 if need == ALARM else FORGOTTEN_PER_S),
            }
            for need in needs
        },
        "initial_sequence": "default",
        "sequences": sequences,
    }


def _exactly(value: float) -> Data:
    return {"mean": value, "clip_low": value, "clip_high": value}
