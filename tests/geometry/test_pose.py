import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from geometry.pose import Point, Pose
from tests.strategies import angles, coordinates

points = st.builds(Point, coordinates, coordinates, coordinates)
pitches = angles | st.sampled_from([math.pi / 2, -math.pi / 2])
poses = st.builds(Pose, coordinates, coordinates, coordinates, angles, pitches, angles, st.none())


@given(poses, points)
def test_angles_turn_about_the_fixed_axes_in_order(pose, point):
    turned = Rotation.from_euler("xyz", [pose.roll, pose.pitch, pose.yaw]).apply(point)
    assert pose.apply(point) == pytest.approx(tuple(turned + pose.position), abs=1e-9)


@given(poses, points)
def test_a_pose_survives_becoming_a_quaternion(pose, point):
    again = Pose.from_quaternion(pose.position, pose.quaternion)
    assert again.apply(point) == pytest.approx(pose.apply(point), abs=1e-4)


@given(poses, poses, points)
def test_composing_is_applying_one_after_the_other(outer, inner, point):
    assert outer.compose(inner).apply(point) == pytest.approx(outer.apply(inner.apply(point)), abs=1e-4)


@pytest.mark.parametrize(
    ("pose", "written"),
    [
        (Pose(1.23456, -0.00001), "[1.2346, 0.0]"),
        (Pose(1, 2, yaw=math.pi), "[1.0, 2.0, 3.141593]"),
        (Pose(1, 2, 3, yaw=1), "{'x': 1.0, 'y': 2.0, 'z': 3.0, 'yaw': 1.0}"),
        (Pose(1, 2, place="hall"), "hall"),
    ],
)
def test_a_pose_is_written_in_its_shortest_form(pose, written):
    assert str(pose.written()) == written
