"""Hypothesis strategies for whole worlds, as the plain data that `tests.support` writes to files.

`layouts()` uses every key of `world.yaml`, `floor_plans()` only those that derivation reads, `graphs(layout)`
gives a `kg.yaml` for a layout, and `worlds()` gives the pair. Numbers are already in canonical precision.
"""

from itertools import pairwise

from hypothesis import strategies as st

from tests.support import door, room, world

AWKWARD_NAMES = [
    *("on", "no", "null", "101", "007", "1e3", "1.50", "~", "<<", "..", "a.", "-", "#1", "50%", "%41"),
    *("two words", " padded ", "a/b", "a\\b", "café", "病房", "🚪", "it's", '"quoted"', "a, b", "{x}", "<a>"),
]
ALL_PACKAGES = ["core@2", "access@1", "robot@1", "social@1", "space@1"]

names = st.sampled_from(AWKWARD_NAMES) | st.from_regex(r"[a-z][a-z_0-9]{0,6}", fullmatch=True)
texts = names | st.sampled_from(["", "a: b", "two\nlines", "room:x"]) | st.text(max_size=12)
coordinates = st.integers(-20_000, 20_000).map(lambda millimetres: millimetres / 1000)
lengths = st.integers(1, 400).map(lambda centimetres: centimetres / 100)
fractions = st.integers(0, 10).map(lambda tenths: tenths / 10)
angles = st.integers(-314, 314).map(lambda hundredths: hundredths / 100)
scalars = texts | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)


def _mapping(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def _list_of(*items):
    return st.tuples(*items).map(list)


_points = _list_of(coordinates, coordinates)
_sizes = _list_of(lengths, lengths, lengths)
_free = st.dictionaries(names, texts | st.booleans() | lengths | st.lists(names, max_size=2), max_size=2)
_assets = st.sampled_from(["Desk", "Common/Desk", "Office/Chair", "Office/Object/Chair", "101"])
_materials = _assets | _list_of(_assets, _free) | st.sampled_from(["Marble", "Concrete_Smooth"])
_styles = _mapping(kind=_assets) | _mapping(material=_materials)
_switches = _mapping(lit=st.booleans(), dim=fractions) | _mapping(light_on=st.just("!blackout"))
_rigs = _mapping(fixture=st.sampled_from(["panel", "tube"]), spacing=lengths, dead_fraction=fractions)
_ceilings = st.booleans() | _mapping(
    height=lengths, material=_materials, cast_shadows=st.booleans(), lights=st.none() | _rigs
)
_surfaces = {"floor": st.just(False) | _materials, "ceiling": _ceilings}
_door_style = {
    "kind": st.sampled_from(["sliding", "sliding_top", "teleport", "hinged"]),
    "height": st.just(2.0) | lengths,
    "material": _materials,
    "activation_distance": lengths | _list_of(lengths, lengths),
    "swing_direction": st.sampled_from([1, -1]),
}
_poses = (
    _points
    | _list_of(coordinates, coordinates, angles)
    | _list_of(coordinates, coordinates, lengths, angles, angles, angles)
    | _mapping({"x": coordinates, "y": coordinates}, z=lengths, pitch=angles, yaw=angles)
)


def _preset(name, **params):
    return _list_of(_mapping({"preset": st.just(name)}, params=_mapping(**params)))


_EXTRAS = {
    "zones": _mapping(
        **_surfaces,
        walls=st.just(False) | _styles.map(lambda style: {"outline": True, **style}),
        semantics=_list_of(_mapping({"state": names}, value=texts | lengths))
        | _preset("occupancy_cap", cap=st.integers(1, 9)),
    ),
    "doors": _mapping(**_door_style, semantics=_preset("gate", locked=st.booleans(), unlock_on=names)),
    "elevators": _mapping(
        capacity=st.integers(1, 9), call_mode=st.sampled_from(["level", "edge"]), recall_on=names
    ),
    "objects": _mapping(pose=_poses, scale=_sizes, light=_switches, humansim=_mapping(type=names, own=_free)),
}


@st.composite
def _floor(draw, fresh):
    """A grid of rooms with gaps between them, some doors a little off their walls, and one cabin."""
    cuts = st.lists(st.integers(2, 5), min_size=1, max_size=3)
    xs, ys = ([sum(sizes[:n]) for n in range(len(sizes) + 1)] for sizes in (draw(cuts), draw(cuts)[:2]))
    gap = draw(st.sampled_from([0, 0.05, 0.2]))
    zones, doors, objects = [], [], []
    for south, north in pairwise(ys):
        for west, east in pairwise(xs):
            walls = draw(st.sampled_from(["outline", "outline", False]))
            zones.append(room(fresh(), west, south, east - west - gap, north - south - gap, walls=walls))
            off = draw(st.sampled_from([0, 0, 0.1, -0.1]))
            if draw(st.booleans()):
                doors.append(door(fresh(), (west + off, south + 0.5), (west + off, south + 1.5)))
            if draw(st.booleans()):
                doors.append(door(fresh(), (west + 0.5, south + off), (west + 1.5, south + off)))
            if draw(st.booleans()):
                pose = [west + draw(st.sampled_from([0, 1])), south + 1, draw(angles)]
                objects.append({"name": fresh(), "model": draw(_assets), "pose": pose})
    if draw(st.booleans()):
        zones.append(room(fresh(), 0, 0, draw(st.sampled_from([1, *xs[1:]])), ys[1], walls=False))
    cabin = {"name": fresh(), "position": [1, -1], "door_side": "+y"}
    return {"zones": zones, "doors": doors, "objects": objects, "elevators": [cabin]}


def _name_source(draw):
    taken = set()

    def fresh():
        name = draw(names)
        while name in taken:
            name += "_"
        taken.add(name)
        return name

    return fresh


def _floors(draw, fresh, cabins):
    levels = [draw(_floor(fresh)) for _ in range(draw(st.integers(1, 2)))]
    for level, following in zip(levels, levels[1:] + levels[:1], strict=True):
        if level is not following and draw(st.booleans()):
            level["elevators"][0]["destinations"] = [following["elevators"][0]["name"]]
    return levels if cabins else [level | {"elevators": []} for level in levels]


@st.composite
def floor_plans(draw, cabins=True):
    return world(*_floors(draw, _name_source(draw), cabins))


@st.composite
def layouts(draw):
    fresh = _name_source(draw)
    levels = _floors(draw, fresh, cabins=True)
    for level in levels:
        for key, extras in _EXTRAS.items():
            level[key] = [entry | draw(extras) for entry in level[key]]
        places = st.sampled_from([zone["name"] for zone in level["zones"]])
        waypoints = _points | places | _mapping({"zone": places}, dwell=lengths)
        human = _mapping(
            {"model": _assets, "pose": _poses | places},
            waypoints=st.lists(waypoints, max_size=3),
            agent=_free,
            spawn_delay=lengths,
        )
        light = _mapping({"fixture": st.just("tube"), "lumens": lengths, "pose": _poses}, dim=fractions)
        sound = _mapping(
            {"asset_id": names, "position": _points}, semantics=_preset("sound", volume_db=lengths)
        )
        for key, entries in {"humans": human, "lights": light, "sounds": sound}.items():
            level[key] = [{"name": fresh(), **entry} for entry in draw(st.lists(entries, max_size=1))]
        wall = _mapping({"path": st.lists(_points, min_size=2, max_size=3)}, closed=st.booleans())
        level["walls"] = [entry | draw(_styles) for entry in draw(st.lists(wall, max_size=2))]
    defaults = draw(_mapping(**_surfaces, wall=_styles, door=_mapping(**_door_style)))
    schedules = [{"name": fresh(), "semantics": draw(_preset("schedule", regime=names))}]
    return world(*levels, defaults=defaults, schedules=schedules)


@st.composite
def graphs(draw, layout):
    """Valid for Arena: every id names something, and is listed. Facts need not hold in the geometry."""

    def ids(kind, key):
        return [f"{kind}:{entry['name']}" for level in layout["levels"] for entry in level.get(key, ())]

    wished, agent, role = (f"{kind}:{draw(names)}" for kind in ("obj", "agent", "role"))
    wished += " (wished)"
    rooms, doors = st.sampled_from(ids("room", "zones")), ids("door", "doors")
    things = st.sampled_from([wished, *ids("obj", "objects")])
    props = {
        **{room: draw(_mapping(type=texts, description=texts)) for room in ids("room", "zones")},
        **{thing: draw(_mapping(label=texts)) for thing in ids("obj", "objects")},
        **{door: {} for door in doors},
        wished: {"placed": False},
        agent: draw(_mapping(velocity=lengths)),
    }
    params = st.dictionaries(names.filter(lambda name: name != "door"), scalars, max_size=2)
    through = _mapping(door=st.sampled_from(doors)) if doors else _mapping()
    fact = st.one_of(
        st.tuples(rooms, st.just("contains"), things, params),
        st.tuples(rooms, st.just("connects"), rooms, through),
        st.tuples(rooms, st.sampled_from(["left_of", "above"]), rooms, params),
        st.tuples(rooms | things, st.sampled_from(["note", "attr"]), scalars, params),
        st.tuples(rooms, st.just("has_purpose"), st.just("purpose:work"), _mapping(by=st.just("llm"))),
        st.tuples(st.just(agent), st.just("has_role"), st.just(role), params),
        st.tuples(rooms, st.just("restricted_to"), st.just(role), params),
    )
    facts = draw(st.lists(fact, max_size=8, unique_by=lambda f: (*f[:3], f[3].get("door"))))
    constraint = st.one_of(
        st.tuples(st.just("adjacent"), _list_of(things, things), _mapping(dist=lengths)),
        st.tuples(st.just("against_wall"), _list_of(things), _mapping(wall=st.just("north"))),
        st.tuples(st.just("no_entry"), _list_of(st.just(role), rooms), _mapping()),
    )
    constraints = draw(st.dictionaries(names, st.tuples(constraint, st.booleans()), max_size=3))
    return {
        "format": "arena-kg/1",
        "uses": ALL_PACKAGES,
        "entities": [{"id": entity, "props": own} for entity, own in props.items()],
        "facts": [dict(zip(("subject", "verb", "object", "params"), each, strict=True)) for each in facts],
        "constraints": [
            {"id": f"con:{name}", "kind": kind, "scope": scope, "params": own, "hard": hard}
            for name, ((kind, scope, own), hard) in constraints.items()
        ],
    }


@st.composite
def worlds(draw, layouts=layouts):
    """The data of a `world.yaml`, and of a `kg.yaml` that goes with it."""
    layout = draw(layouts())
    return layout, draw(graphs(layout))
