import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from geometry.layout.scalars import as_value
from kg_core.findings import InvalidWorldError
from tests.strategies import scalars, texts
from world_io.disk.limits import MAX_NESTING
from world_io.yaml_files.nodes import locate
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.writer import dump_yaml

values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(texts, inner), max_leaves=6)


def parsed(text):
    return parse_yaml(text.encode(), "f", [])


@given(st.dictionaries(texts, values, max_size=3))
def test_what_is_written_reads_back_the_same_here_and_in_pyyaml(data):
    text = dump_yaml(data).decode()
    assert as_value(parsed(text)) == as_value(data)
    assert yaml.safe_load(text) == data


@pytest.mark.parametrize(
    ("word", "value"), [("on", True), ("No", False), ("007", 7), ("1e-3", 0.001), ("1.50", 1.5)]
)
def test_a_bare_word_keeps_both_its_text_and_its_value(word, value):
    assert (parsed(word), as_value(parsed(word))) == (word, value)


def test_own_keys_win_over_merged_ones_and_earlier_merges_over_later():
    data = parsed("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}\n")
    assert data["c"] == {"x": 3, "y": 1, "z": 2}
    assert locate(data, ("c", "z"), "f").line == 2


def test_a_quoted_merge_key_is_an_ordinary_key():
    assert parsed("'<<': {a: 1}") == {"<<": {"a": 1}}


def chained(template, count):
    return "a0: &a0 [x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} {template.replace('@', f'*a{n}')}\n" for n in range(count)
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 100_000, "nested more than"),
        (chained("[" * 30 + "@" + "]" * 30, 50), "nested more than"),
        (chained("[@, @, @, @, @, @, @, @, @]", 12), "Aliases expand"),
    ],
    ids=["nesting", "nesting-by-aliases", "expansion"],
)
def test_a_file_past_a_limit_is_refused(text, cause):
    with pytest.raises(InvalidWorldError, match=f"{cause}.*limit-exceeded"):
        parsed(text)


def test_nesting_up_to_the_limit_is_read():
    assert str(parsed("[" * MAX_NESTING + "]" * MAX_NESTING)).count("[") == MAX_NESTING


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", b"\xff\xfea\0b"])
def test_a_binary_file_is_refused(data):
    with pytest.raises(InvalidWorldError, match="not a text file"):
        parse_yaml(data, "f", [])
