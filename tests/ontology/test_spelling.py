import pytest

from ontology.spelling import closest, did_you_mean, spelling_or_choices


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


def test_a_guess_ignores_case_and_separators():
    assert did_you_mean("left_of", ["leftOf", "rightOf"]) == " Did you mean 'leftOf'?"


def test_the_choices_are_listed_where_none_is_close():
    assert spelling_or_choices("zebra", ["a", "b"]) == " Choose from: a, b."
