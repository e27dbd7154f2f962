import gc

import pytest


@pytest.fixture(autouse=True)
def _fewer_collections():
    """Cases are many small lists that live long. At its usual rate, the collector takes a tenth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*usual)
