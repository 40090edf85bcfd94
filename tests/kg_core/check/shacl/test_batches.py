from kg_core.check.shacl import batches
from kg_core.check.shacl.shapes import shape_findings
from kg_core.findings import in_order
from kg_core.view import View
from tests.support import model_of, two_rooms

FAULTY = (
    "door:ab wg:contains room:a . room:a wg:type 5 ; wg:leftOf door:ab ."
    " con:c a wg:Facing ; wg:scope ( room:a ) ."
)


def test_many_small_runs_find_what_one_run_does(monkeypatch):
    view = View(model_of(two_rooms(), FAULTY))
    whole = in_order(shape_findings(view))
    monkeypatch.setattr(batches, "TRIPLES_PER_RUN", 1)
    assert len(list(batches.shapes_of(view.model.vocabulary.packages).batches(view.triples))) > 3
    assert len(whole) == 4
    assert in_order(shape_findings(view)) == whole
