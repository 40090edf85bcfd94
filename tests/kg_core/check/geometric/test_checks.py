import math
from importlib.resources import files

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from geometry.pose import Pose
from kg_core.check.geometric.checks import geometric_findings
from kg_core.view import View
from tests.planting import findings, storeys, thing
from tests.support import door, room, world
from world_io.loading import open_world

FACTS = """room:b wg:contains obj:p . obj:p wg:beside obj:q . room:a wg:connects room:c .
    con:wall a wg:AgainstWall ; wg:scope ( obj:p ) .
    con:look a wg:Facing ; wg:scope ( obj:p obj:q ) .
    con:free a wg:KeepClear ; wg:scope ( obj:q ) ; wg:min 0.7 .
    con:out a wg:NoEntry ; wg:scope ( role:visitor room:b ) .
    con:way a wg:AccessibleRoute ; wg:scope ( profile:wheelchair room:a room:c ) ."""


def faulty_world(frame, poses):
    def at(x, y):
        return list(frame.apply((x, y, 0)).xy)

    zones = [room(name, x, 0, 4, 4) for name, x in (("a", 0), ("b", 4), ("c", 8.05), ("d", 12.05))]
    zones += [room("e", 14, 3, 3, 3, walls=False), {"name": "void", "polygon": []}]
    spans = {"ab": (4, 1.5, 2.5), "bc": (8, 1, 1.8), "cb": (8.05, 1, 1.8), "thin": (0, 1, 1.4)}
    spans |= {"off": (12.1, 1, 2), "lost": (10, 1, 2)}
    level = {
        "zones": [zone | {"polygon": [at(*corner) for corner in zone["polygon"]]} for zone in zones],
        "walls": [{"path": [at(4, 1.8), at(4.6, 1.8)]}],
        "doors": [door(name, at(x, y0), at(x, y1)) for name, (x, y0, y1) in spans.items()],
        "objects": [
            thing(n, *at(x, y), yaw + frame.yaw) for n, (x, y, yaw) in zip("pqr", poses, strict=True)
        ],
    }
    goals = [{"goto": at(7, 3)}, {"goto": at(13, 1)}, {"goto": at(30, 1)}]
    return findings(world(level), FACTS, {"robots": [{"start": at(1, 3), "phases": goals}]})


def summary(found):
    return sorted((each.code, each.severity, each.entity or "") for each in found)


# Odd steps keep the objects off the exact limits, where rounding may fall either way.
POSES = st.tuples(
    st.integers(-3, 25).map(lambda n: n * 0.337 + 0.013),
    st.integers(0, 12).map(lambda n: n * 0.311 + 0.017),
    st.sampled_from([0.0, 0.37, 2.1]),
)
OFFSETS = st.floats(-5000, 5000)


@given(OFFSETS, OFFSETS, st.floats(-math.pi, math.pi), st.tuples(POSES, POSES, POSES))
def test_findings_do_not_change_when_a_world_is_moved_and_turned(x, y, yaw, poses):
    assert summary(faulty_world(Pose(x, y, yaw=yaw), poses)) == summary(faulty_world(Pose(), poses))


def test_every_finding_has_a_listed_code_a_sentence_and_a_mend():
    listed = yaml.safe_load(files("kg_core.check").joinpath("codes.yaml").read_text())
    found = faulty_world(Pose(), [(4, 2, 0), (4.3, 2.4, 0), (-2, 0, 0)]) + findings(storeys([1], []))
    assert len({each.code for each in found}) >= 15
    assert all(each.code in listed and each.message.endswith(".") and each.suggestion for each in found)


def test_a_level_with_nothing_on_it_has_no_findings():
    assert findings(world({})) == []


def corpus_findings(corpus, name):
    return list(geometric_findings(View(open_world(str(corpus / "arena" / name)).model)))


@pytest.mark.parametrize("name", ["demo", "map_empty", "mechanisms_elevator", "three_storied_residential"])
def test_sound_real_worlds_have_no_findings(corpus, name):
    assert corpus_findings(corpus, name) == []


def test_the_real_hospital_has_two_warnings_and_two_notes(corpus):
    assert summary(corpus_findings(corpus, "hospital_1")) == [
        ("contradicted-fact", "warning", "obj:ward_SM_MedicalCabinet_01a_2"),
        ("object-in-wall", "note", "obj:nurse_resting_cabinet_1"),
        ("pose-in-obstacle", "note", "human:ped_3"),
        ("wall-in-door", "warning", "door:wc_waiting_door"),
    ]
