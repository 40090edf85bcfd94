"""The page in headless Chromium."""

import os
import re
import shutil
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.serving import MARKUP
from tests.support import room, two_rooms, write_world

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("WORLDGRAPH_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("No Chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def tab(browser, server):
    page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE_MS)
    faults = []
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    page.on("request", lambda request: server.url not in request.url and faults.append(request.url))
    page.goto(server.url)
    yield SimpleNamespace(page=page, faults=faults)
    page.close()


@pytest.fixture
def page(tab):
    """It shows `flat`. No script may fail, break the policy or ask another server."""
    tab.faults.clear()
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator('#world [value="zone"]')).to_have_count(0)  # An earlier test's newcomer.
    choose(tab.page, "flat", "room:vault")
    yield tab.page
    assert tab.faults == []


def choose(page, world, thing):
    page.select_option("#world", world)
    expect(on_plan(page, thing)).to_be_attached()


def on_plan(page, thing):
    return page.locator(f'#things [data-id="{thing}"]')


def ask(page, text):
    page.click("#query-tab")
    page.fill("#sparql", text)
    page.keyboard.press("Control+Enter")


def view(page):
    return [float(number) for number in page.get_attribute("#plan", "viewBox").split()]


def test_a_click_shows_stated_and_derived_facts_with_their_reasons(page):
    on_plan(page, "room:a").click()
    stated, derived = (page.locator(f".fact:has(.{origin})") for origin in ("stated", "derived"))
    expect(stated.filter(has_text="kitchen")).to_contain_text(re.compile(r"stated at .*kg\.ttl:4"))
    connects = derived.filter(has_text="connects").first
    connects.get_by_role("button", name="Why").click()
    expect(connects.get_by_text(re.compile("because .*ab"))).to_be_visible()
    connects.get_by_role("button", name="room:b", exact=True).click()
    expect(page.locator("#marked .selected")).to_have_attribute("data-id", "room:b")


def test_the_plan_pans_and_zooms_about_the_pointer_and_fits_again(page):
    whole, door = view(page), on_plan(page, "door:ab")
    door.hover()
    page.mouse.wheel(0, -300)
    page.wait_for_function("width => plan.viewBox.baseVal.width < 0.9 * width", arg=whole[2])
    box = door.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2 + 90, box["y"] + box["height"] / 2)
    page.mouse.up()
    assert door.bounding_box()["x"] == pytest.approx(box["x"] + 90, abs=3)
    expect(page.locator("#facts")).to_be_hidden()
    page.keyboard.press("0")
    assert view(page) == whole


def test_results_are_tabled_and_lit_on_their_level(page):
    choose(page, "wing/tower", "room:hall")
    ask(page, "SELECT ?room ?area { ?room wg:area ?area FILTER(?area < 5) }")
    expect(page.locator("#results td")).to_have_text(["room:far", "4"])
    expect(page.locator("#marked .lit")).to_have_attribute("data-id", "room:far")
    page.click('#levels [value="0"]')
    expect(page.locator("#marked .lit")).to_have_count(0)


def test_a_named_query_takes_its_parameters_and_a_mistake_is_shown_in_place(page):
    page.click("#query-tab")
    page.select_option("#named", "neighbours")
    page.fill("#parameters [name=room]", "a")
    page.keyboard.press("Enter")
    expect(page.locator("#results td").first).to_have_text("room:b")
    ask(page, "SELECT * { ?a ?b ?c FILTR(?a) }")
    expect(page.locator("#query-outcome")).to_contain_text("Did you mean 'FILTER'?")
    expect(page.locator("#results")).to_be_hidden()


def test_a_word_is_completed_from_the_vocabulary(page):
    page.click("#query-tab")
    page.fill("#sparql", "ASK { ?room wg:adj")
    expect(page.locator("#completions code")).to_contain_text(["wg:adjacentTo"])
    page.keyboard.press("Tab")
    expect(page.locator("#sparql")).to_have_value("ASK { ?room wg:adjacentTo")
    expect(page.locator("#completions")).to_be_empty()


def test_a_worlds_words_are_text_everywhere(page):
    choose(page, "wing/tower", "room:hall")
    ask(page, "SELECT ?label { ?room wg:label ?label }")
    expect(page.locator("#results td")).to_have_text([MARKUP])
    on_plan(page, f"room:{MARKUP}").click()
    expect(page.locator("#facts h2")).to_contain_text(MARKUP)
    expect(page.locator("#sheet")).to_contain_text("<img")
    expect(page.locator("img")).to_have_count(1)


def test_a_finding_leads_to_its_pin(page):
    choose(page, "wing/tower", "room:hall")
    page.click("#findings-tab")
    page.locator("#findings .row", has_text="contradicted-fact").click()
    expect(page.locator("#pins .current")).to_contain_text("room:attic")
    expect(page.locator('#levels [value="1"]')).to_have_attribute("aria-pressed", "true")


def test_two_clicks_give_a_route_or_what_blocks_it(page, server):
    page.click("#route-tab")
    for thing in ("room:a", "room:b"):
        on_plan(page, thing).click()
    route = server.ask("/api/v1/route", {"world": "flat", "from": "room:a", "to": "room:b"}).json()
    expect(page.locator("#route .row")).to_contain_text([step["text"] for step in route["steps"]])
    expect(page.locator("#trail .way")).to_have_attribute("d", re.compile(r"^M\d"))
    for thing in ("room:b", "room:vault"):
        on_plan(page, thing).click()
    expect(page.locator("#route .notice")).to_contain_text("door:safe")
    expect(page.locator("#trail .way")).to_have_attribute("d", "")


def test_a_run_is_played_back_and_its_recording_opens_again(page, tmp_path):
    def moment(seconds):
        page.fill("#scrubber", seconds)
        parts = ((".robots", "transform"), (".humans", "transform"), (".door[data-name=ab]", "d"))
        return [page.get_attribute(f"#scene {part}", name) for part, name in parts]

    page.click("#run-tab")
    page.get_by_role("button", name="Run scenario").click()
    expect(page.locator("#run .notice")).to_contain_text("Succeeded")
    start, later = moment("0"), moment("4")
    assert start[0].startswith("translate(1 2)")
    assert all(before != after for before, after in zip(start, later, strict=True))
    expect(page.locator("#scene .door.locked")).to_have_attribute("data-name", "safe")
    assert 0 < page.locator(".events .ahead").count() < page.locator(".events li").count()
    page.click("#play")
    expect(page.locator("#clock")).not_to_contain_text(re.compile(r"^4\.0 /"))

    with page.expect_download() as download:
        page.get_by_role("button", name="Save the recording").click()
    saved = download.value.path().read_text()
    (tmp_path / "notes.jsonl").write_text("Not a recording\n")
    page.set_input_files("#recording", tmp_path / "notes.jsonl")
    expect(page.locator("#run .notice")).to_contain_text("not a recording")
    (tmp_path / "run.jsonl").write_text(saved[:-20], encoding="utf-8-sig", newline="\r\n")
    page.set_input_files("#recording", tmp_path / "run.jsonl")
    expect(page.locator("#run .notice")).to_contain_text("breaks off")
    assert moment("4") == later


def test_a_description_gives_a_world_to_see_and_to_download(page, server):
    page.click("#generate-tab")
    page.fill("[name=prompt]", "A bathroom")
    page.keyboard.press("Control+Enter")
    expect(on_plan(page, "room:bathroom")).to_be_attached()
    with page.expect_download() as download:
        page.click("#generate a.button")
    assert "world.yaml" in ZipFile(download.value.path()).namelist()
    assert "generated" not in server.ask("/api/v1/worlds").text


def test_it_follows_the_files_through_a_mistake_and_its_mending(page, newcomer):
    write_world(newcomer, two_rooms())
    choose(page, "zone", "room:b")
    write_world(newcomer, "format: arena-world/2\nlevels: [")
    expect(page.locator("#plan-notice")).to_contain_text("does not open")
    expect(page.locator("#findings .row", has_text="zone/world.yaml:")).to_be_visible()
    write_world(newcomer, two_rooms(zones=[room("mended", 0, 0, 3, 3)], doors=[]))
    expect(on_plan(page, "room:mended")).to_be_visible()
    expect(page.locator("#plan-notice")).to_be_empty()
    expect(page.locator("#findings")).not_to_contain_text("yaml-syntax")


def test_a_route_that_failed_is_tried_again_when_the_files_change(page, newcomer):
    write_world(newcomer, two_rooms(doors=[]))
    choose(page, "zone", "room:b")
    page.click("#route-tab")
    page.fill("[name=from]", "a")
    page.fill("[name=to]", "b")
    page.click("#route .primary:enabled")
    expect(page.locator("#route .notice")).to_be_visible()
    write_world(newcomer, two_rooms())
    expect(page.locator("#route .row").first).to_be_visible()


def test_the_keyboard_reaches_things_levels_and_tools(page):
    choose(page, "wing/tower", "room:hall")
    page.focus("#plan")
    page.keyboard.press("/")
    page.keyboard.type("att\n")
    expect(page.locator("#facts h2")).to_contain_text("attic")
    page.press("#plan", "PageDown")
    expect(on_plan(page, "room:hall")).to_be_attached()
    page.press("#query-tab", "ArrowLeft")
    expect(page.locator("#generate")).to_be_visible()
    page.fill("#search", "")


def test_a_narrow_window_needs_no_sideways_scrolling(page):
    page.set_viewport_size({"width": 360, "height": 700})
    widths = page.evaluate("[document.documentElement.scrollWidth, plan.clientWidth]")
    page.set_viewport_size({"width": 1280, "height": 720})
    assert widths == [360, 360]
