import pytest

from worldgraph.server.negotiation import negotiated
from worldgraph.server.refusal import RefusalError

OFFERS = ["application/json", "application/xml", "text/csv"]


@pytest.mark.parametrize(
    ("accept", "chosen"),
    [
        ("", "application/json"),
        ("*/*", "application/json"),
        ("text/*", "text/csv"),
        ("*/*, application/xml", "application/xml"),
        ("application/json;q=0.2, TEXT/CSV ; charset=utf-8; q=0.3", "text/csv"),
        ("application/*, application/json;q=0", "application/xml"),
        ("text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8", "application/xml"),
        ("application/json;q=high, application/xml;q=nan, text/csv;q=.1", "text/csv"),
    ],
)
def test_the_most_wanted_type_is_chosen(accept, chosen):
    assert negotiated(accept, OFFERS) == chosen


@pytest.mark.parametrize("accept", ["image/png", "*/*;q=0", ";;,"])
def test_it_is_refused_if_none_is_wanted(accept):
    with pytest.raises(RefusalError, match="text/csv"):
        negotiated(accept, OFFERS)
