import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.assets.kinds import catalogue
from geometry.bodies import Body
from geometry.layout.things import Object
from geometry.pose import Pose


@given(st.sampled_from(sorted(catalogue())), st.floats(-4, 4), st.floats(0.5, 2))
def test_an_upright_body_measures_as_a_barely_tilted_one_does(kind, yaw, scale):
    def body(roll):
        pose = Pose(1, 2, 0.5, roll=roll, yaw=yaw)
        return Body(Object(name="it", model=kind, pose=pose, scale=(scale, 1, scale)), catalogue()[kind])

    assert body(0).footprint.hausdorff_distance(body(1e-9).footprint) < 1e-6
    assert body(0).heights == pytest.approx(body(1e-9).heights, abs=1e-6)
