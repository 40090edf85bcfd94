from xml.etree import ElementTree

import pytest

import worldgraph
from tests.support import door, room, world, write_world

MARKUP = "<b>R&D"


def texts(markup, tag):
    found = ElementTree.fromstring(markup).iter()
    return ["".join(element.itertext()) for element in found if element.tag.rpartition("}")[2] == tag]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    zones = [room(MARKUP, 0, 0, 4, 4), room("b", 4, 0, 4, 4), room("shut", 8, 0, 4, 4)]
    layout = world({"zones": zones, "doors": [door("ab", (4, 1.5), (4, 2.5))]})
    return worldgraph.open(write_world(tmp_path_factory.mktemp("lab"), layout))


def test_a_world_shows_its_plan_with_names_as_text(lab):
    assert {MARKUP, "shut"} <= set(texts(lab._repr_svg_(), "text"))


def test_a_query_result_shows_a_table_with_values_as_text(lab):
    html = lab.query("SELECT ?name { ?room a wg:Room ; wg:name ?name }")._repr_html_()
    assert (texts(html, "th"), texts(html, "td")) == (["name"], [MARKUP, "b", "shut"])


def test_a_long_result_is_cut_and_says_so(lab):
    html = lab.query("SELECT ?a { ?a a ?b . ?c ?d ?e } LIMIT 150")._repr_html_()
    assert (len(texts(html, "td")), texts(html, "p")) == (100, ["The first 100 of 150 rows."])


def test_a_result_shows_its_truth_and_its_warnings(lab):
    answer, warning = texts(lab.query("ASK { ?a wg:leadsToo ?b }")._repr_html_(), "p")
    assert (answer, "wg:leadsTo" in warning) == ("false", True)


def test_a_report_shows_each_finding_and_its_verdict(lab):
    report = lab.check(strict=True)
    html = report._repr_html_()
    assert texts(html, "td")[2::5] == [finding.message for finding in report] != []
    assert texts(html, "p") == [f"{lab.path}: failed"]


def test_a_route_shows_its_words_and_rooms(lab):
    route = lab.route("b", MARKUP)
    words, way = texts(route._repr_html_(), "pre")[0].splitlines()
    assert (words, way.endswith(f"through b, {MARKUP}.")) == (route.text, True)


def test_a_run_shows_the_verdict_on_each_condition():
    (shown,) = texts(worldgraph.open("small_clinic").run(time_limit=0.5)._repr_html_(), "pre")
    assert "failed after 0.5 s\n  FAILED  eventually: robot in room_2" in shown


def test_an_explanation_shows_its_reasons(lab):
    why = lab.explain("room:b", "leads_to", f"room:{MARKUP}")
    assert texts(why._repr_html_(), "pre") == [str(why)]


def test_a_navigability_report_shows_its_map(lab):
    assert lab.nav()._repr_png_().startswith(b"\x89PNG")
