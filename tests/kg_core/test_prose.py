import pytest

from kg_core.prose import show_length, show_list, show_point


@pytest.mark.parametrize(("metres", "shown"), [(1, "1.0 m"), (0.615, "0.62 m"), (-0.001, "0.0 m")])
def test_a_length_has_one_decimal_or_two(metres, shown):
    assert show_length(metres) == shown


@pytest.mark.parametrize(
    ("point", "shown"), [((10, -0.001), "(10, 0)"), ((500123.256, 6000001.5), "(500123.26, 6000001.5)")]
)
def test_a_point_keeps_its_centimetres_however_far_out_it_lies(point, shown):
    assert show_point(point) == shown


@pytest.mark.parametrize(
    ("items", "shown"), [("", ""), ("a", "a"), ("abc", "a, b or c"), ("abcde", "a, b, c or 2 more")]
)
def test_a_list_names_its_first_few(items, shown):
    assert show_list(items, conjunction="or") == shown
