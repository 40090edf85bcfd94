import pytest

from ontology.spelling import closest


@pytest.mark.parametrize(
    ("word", "known", "meant"),
    [
        ("lob", ["hall", "lab"], "lab"),
        ("lba", ["hall", "lab"], "lab"),
        ("spase", ["social@1", "space@1"], "space@1"),
        ("space@2", ["social@1", "space@1"], "space@1"),
        ("room:lob", ["room:b", "room:lab"], "room:lab"),
        ("rom:lab", ["room:hall", "room:lab"], "room:lab"),
    ],
)
def test_a_slip_in_a_short_word_is_recognised(word, known, meant):
    assert closest(word, known) == meant


@pytest.mark.parametrize(
    ("word", "known"), [("x", ["y"]), ("ab", ["ac"]), ("lab", ["bar"]), ("room:lob", ["room:wc"])]
)
def test_short_words_are_not_alike_just_for_being_short(word, known):
    assert closest(word, known) is None
