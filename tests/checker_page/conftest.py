"""The checker's folder of the site, a server for it, and visits to it."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from checker_page.visit import Visit
from filelock import FileLock
from local_server import serving

DOCS = Path(__file__).resolve().parents[2] / "docs"
sys.path.insert(0, str(DOCS))  # the generator and the bridge are not installed

SUB_PATH = "cards/hand-and-foot"


@pytest.fixture(scope="session")
def checker_url(browser, tmp_path_factory):
    """Under a sub-path, beside the site's styles. Under xdist the first worker to ask gathers it."""
    from handfoot_site import checker_page

    if not shutil.which("npm"):
        pytest.skip("there is no npm on PATH to fetch Pyodide with")
    shared = tmp_path_factory.getbasetemp()
    top = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "checker-www"
    with FileLock(f"{top}.lock"):
        if not (assets := top / SUB_PATH / "assets").exists():
            checker_page.gather(top / SUB_PATH / "checker")
            shutil.copytree(DOCS / "assets", assets)
    with serving(top) as address:
        yield f"{address}/{SUB_PATH}/checker/"


@pytest.fixture
def without_python(browser, checker_url):
    """A first visit, on which Pyodide cannot be fetched."""
    visit = Visit(browser, checker_url, missing="pyodide.asm.wasm")
    yield visit
    visit.close()


@pytest.fixture(scope="module")
def warm(browser, checker_url):
    """Python takes many seconds to start, so tests share a visit."""
    visit = Visit(browser, checker_url)
    yield visit
    visit.close()


@pytest.fixture
def loaded(warm):
    warm.start_afresh()
    yield warm
    warm.assert_no_faults()
