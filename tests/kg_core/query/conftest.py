import pytest

from kg_core.query.dataset import Dataset
from kg_core.view import View
from tests.support import model_of, two_rooms
from world_io.loading import open_world


@pytest.fixture(scope="session")
def real(corpus):
    """`real("hospital_1")` is that world's dataset."""
    datasets = {}

    def dataset(name):
        if name not in datasets:
            datasets[name] = Dataset([View(open_world(str(corpus / "arena" / name)).model)])
        return datasets[name]

    return dataset


@pytest.fixture(scope="session")
def small():
    return Dataset([View(model_of(two_rooms()))])
