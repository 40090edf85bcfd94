import pytest

import worldgraph
from tests.reading import kg_yaml
from tests.support import two_rooms, write_world

LAYOUT = two_rooms(objects=[{"name": "chair", "model": "chair", "pose": [1, 1]}])


@pytest.fixture
def folder(tmp_path):
    return write_world(tmp_path / "w", LAYOUT, 'room:a wg:type "office" . door:ab wg:width 1.0 .')


@pytest.fixture
def arena_folder(tmp_path):
    return write_world(tmp_path / "arena", LAYOUT, files=kg_yaml())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_an_added_fact_is_seen_at_once_and_saved_on_request(folder):
    world, before = worldgraph.open(folder), contents(folder)
    world.add("room:a", "left_of", "room:b")
    assert world.query("ASK { room:a wg:leftOf room:b }")
    assert contents(folder) == before
    world.save()
    assert worldgraph.open(folder).query("ASK { room:a wg:leftOf room:b }")


def test_an_edit_changes_what_is_derived(folder):
    world = worldgraph.open(folder)
    world.add("b", "contains", "chair")
    assert [row.room.name for row in world.query("SELECT ?room { ?room wg:contains obj:chair }")] == ["b"]


def test_an_arena_world_stays_one_and_gains_the_packages_that_an_edit_needs(arena_folder):
    world = worldgraph.open(arena_folder)
    world.add("room:a", "restricted_to", "role:staff")
    world.save()
    assert contents(arena_folder).keys() == {"world.yaml", "kg.yaml"}
    assert "uses: [core@2, access@1, social@1]" in (arena_folder / "kg.yaml").read_text()


def test_an_edit_that_kg_yaml_cannot_express_names_the_way_out(arena_folder):
    with pytest.raises(worldgraph.WorldgraphError, match="touch --rdf"):
        worldgraph.open(arena_folder).add("obj:chair", "category", "stool")


@pytest.mark.parametrize(
    ("fact", "code"),
    [
        (("obj:chair", "contains", "room:a"), "shape-violation"),
        (("room:a", "left_of", "room:c"), "dangling-id"),
    ],
)
def test_an_edit_that_brings_an_error_is_not_saved(folder, fact, code):
    world, before = worldgraph.open(folder), contents(folder)
    world.add(*fact)
    with pytest.raises(worldgraph.InvalidWorldError) as refusal:
        world.save()
    assert [finding.code for finding in refusal.value.findings] == [code]
    assert contents(folder) == before


def test_an_error_that_the_world_already_had_does_not_block_a_save(tmp_path):
    world = worldgraph.open(write_world(tmp_path, LAYOUT, "room:a wg:leftOf room:nowhere ."))
    world.add("room:b", "type", "lab")
    world.save()
    assert '"lab"' in (tmp_path / "kg.ttl").read_text()


@pytest.mark.parametrize(
    ("update", "cause"),
    [
        ("DELETE WHERE { ?a wg:connects ?b }", "is derived"),
        ("DELETE DATA { room:a wg:area 16.0 }", "comes from .*world.yaml"),
        ("INSERT DATA { room:a wg:leftof room:b }", "Did you mean 'wg:leftOf'"),
        ("INSERT DATA { GRAPH <urn:other> { room:a wg:leftOf room:b } }", "Leave out GRAPH"),
        ("SELECT * { ?s ?p ?o }", "is a query"),
        ("INSRT DATA { }", "Did you mean 'INSERT'"),
    ],
)
def test_an_update_that_cannot_be_made_says_why(folder, update, cause):
    with pytest.raises(worldgraph.WorldgraphError, match=cause):
        worldgraph.open(folder).update(update)


def test_an_update_reads_derived_facts_and_leaves_other_literals_as_written(folder):
    world = worldgraph.open(folder)
    world.update(
        'DELETE { ?r wg:type ?t } INSERT { ?r wg:type "lab" } WHERE { ?r wg:contains obj:chair ; wg:type ?t }'
    )
    world.save()
    text = (folder / "kg.ttl").read_text()
    assert 'room:a wg:type "lab" .' in text
    assert "wg:width 1.0" in text
    assert "wg:contains" not in text


def test_an_update_can_state_what_was_only_inferred(folder):
    world = worldgraph.open(folder)
    world.update("INSERT { ?r wg:hasPurpose ?p } WHERE { ?r wg:hasPurpose ?p }")
    assert world.explain("a", "has_purpose", "purpose:work").origin == "stated"


def test_text_stays_text_through_an_edit_and_a_save(folder):
    text = 'x" . room:b wg:type "\\ \n# é'
    world = worldgraph.open(folder)
    world.add("room:a", "description", text)
    world.save()
    assert list(worldgraph.open(folder).query("SELECT ?d { ?r wg:description ?d }")) == [(text,)]


def test_a_save_that_drops_comments_keeps_a_backup_and_warns(tmp_path):
    world = worldgraph.open(write_world(tmp_path, LAYOUT, '# Ask about this.\nroom:a wg:type "lab" .'))
    world.remove("room:a", "type", "lab")
    with pytest.warns(UserWarning, match="kg.ttl.bak"):
        world.save()
    assert "# Ask about this." in (tmp_path / "kg.ttl.bak").read_text()


def test_a_save_does_not_overwrite_what_someone_else_changed_meanwhile(folder):
    mine, theirs = worldgraph.open(folder), worldgraph.open(folder)
    for world, kind in ((theirs, "lab"), (mine, "kitchen")):
        world.add("room:b", "type", kind)
    theirs.save()
    with pytest.raises(worldgraph.WorldgraphError, match="changed since it was opened"):
        mine.save()


def test_the_command_shows_the_change_and_a_dry_run_saves_nothing(cli, folder):
    before = contents(folder)
    result = cli("update", folder, "--dry-run", "-q", "INSERT DATA { room:a wg:leftOf room:b }")
    assert (result.status, result.out) == (0, "+ room:a wg:leftOf room:b\n")
    assert contents(folder) == before


def test_the_command_answers_no_to_an_update_that_breaks_a_shape(cli, folder):
    result = cli("update", folder, "-q", "INSERT DATA { room:a wg:leftOf door:ab }")
    assert result.status == 1
    assert "The object must be a room" in result.err
