"""A server for the checker, and visits to it."""

import pytest
from checker_page.visit import Visit
from guest import PYTHON
from local_server import serving


@pytest.fixture(scope="session")
def checker_url(browser, python_pages):
    with serving(python_pages) as address:
        yield f"{address}/cards/checker/"


@pytest.fixture
def without_python(browser, checker_url):
    """A first visit, on which Pyodide cannot be fetched."""
    visit = Visit(browser, checker_url, missing=PYTHON)
    yield visit
    visit.leave()


@pytest.fixture(scope="module")
def warm(browser, checker_url):
    """Python takes many seconds to start, so tests share a visit."""
    visit = Visit(browser, checker_url)
    yield visit
    visit.leave()


@pytest.fixture
def loaded(warm):
    warm.start_afresh()
    yield warm
    warm.assert_no_faults()
