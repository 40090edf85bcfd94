from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyoxigraph import Literal, NamedNode, Quad, Store

from kg_core.query.service import require_no_service
from tests.serving import listening, no_solutions

CALLS = [
    "SERVICE :x {}",
    "sErViCe SILENT :x {}",
    "SERVICESILENT:x{}",
    "?s ?p trueSERVICE:x{}",
    "?s ?p ?o .SERVICE:x{}",
    "# a comment that a lone return ends\rSERVICE :x {}",
    "FILTER EXISTS { SERVICE :x {} }",
    "{ SELECT * { OPTIONAL { SERVICE :x {} } } }",
    "BIND(:x AS ?u) LATERAL { SERVICE ?u {} }",
    "FILTER(1<2)SERVICE:x#>\n{}",
]


@pytest.fixture(scope="module")
def listener():
    with listening(no_solutions) as listener:
        yield listener


def does_call(listener, text):
    """What the engine does when nothing stops it. Each prefix of the text leads to our own listener."""
    store, before = Store(), len(listener.heard)
    store.add(Quad(NamedNode("urn:s"), NamedNode("urn:p"), Literal(True)))
    with suppress(SyntaxError, OSError, RuntimeError):
        list(store.query(text, prefixes={"": f"{listener.url}/"}))
    return len(listener.heard) > before


@pytest.mark.parametrize("pattern", CALLS)
def test_a_call_is_refused_however_it_is_written_and_is_not_made(listener, pattern):
    text = f"SELECT * {{ {pattern} }}"
    assert does_call(listener, text)
    listener.heard.clear()
    with pytest.raises(SyntaxError):
        require_no_service(text, {"": f"{listener.url}/"})
    assert listener.heard == []


@pytest.mark.parametrize("letters", ["q", "qjzxkwhg"])
def test_prefixes_that_are_named_like_the_twin_hide_no_call(listener, letters):
    prologue = "".join(f"PREFIX trueSER{letter.upper()}ICE: <{listener.url}/> " for letter in letters)
    text = prologue + "SELECT * { ?s ?p trueSERVICE:x {} }"
    assert does_call(listener, text)
    with pytest.raises(SyntaxError):
        require_no_service(text, {"": f"{listener.url}/"})


def test_a_keyword_that_is_written_with_escapes_is_refused(listener):
    with pytest.raises(SyntaxError):
        require_no_service(r"SELECT * { \u0053ER\U00000076ICE :x {} }", {"": f"{listener.url}/"})


def test_the_word_may_stand_anywhere_else():
    text = """PREFIX Service: <urn:service:> # SERVICE <urn:x> {}
        SELECT ?service { ?service service:SERVICE "SERVICE <urn:x> {}", Service:service, '\\\\u0053' }"""
    assert require_no_service(text, {"service": "urn:own:"}) is None


PIECES = ["?s ?p", "true", "1", " ", ".", "#", "\r", "\n", "'", '"', "'''", "\\", "FILTER(1<2)", "{}", "@a"]


@settings(max_examples=120)
@given(st.lists(st.sampled_from(PIECES), max_size=4), st.lists(st.sampled_from(PIECES), max_size=2))
def test_no_text_that_is_let_through_makes_a_call(listener, before, after):
    text = f"SELECT * {{ {''.join(before)}SERVICE:x{{}}{''.join(after)}\n}}"
    if does_call(listener, text):
        with pytest.raises(SyntaxError):
            require_no_service(text, {"": f"{listener.url}/"})
