"""The built site and a server for it, for any test module in this folder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from local_server import serving

DOCS = Path(__file__).resolve().parents[2] / "docs"
sys.path.insert(0, str(DOCS))  # the generator is not installed

SUB_PATH = "/cards/hand-and-foot/"
SCREENS = {"phone": {"width": 375, "height": 667}, "desktop": {"width": 1280, "height": 800}}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder. Under xdist the first worker to ask builds it, and the others wait."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    folder, log = shared / "www" / SUB_PATH.strip("/"), shared / "site.log"
    with FileLock(shared / "site.lock"):
        if not log.exists():
            command = [sys.executable, DOCS / "build.py", "--out", folder]
            log.write_text(subprocess.run(command, capture_output=True, text=True).stderr)
    assert folder.exists(), log.read_text()
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    """Served under a sub-path, with nothing above it."""
    top = site.parents[SUB_PATH.count("/") - 2]
    with serving(top) as address:
        yield address + SUB_PATH


@pytest.fixture
def visit(browser, site_url):
    """Opens a page of the site. The test fails on a script error, a missing file or a request to anywhere else."""
    contexts, faults = [], []

    def watch(request):
        if not request.url.startswith((site_url, "blob:", "data:")):
            faults.append(f"asked for {request.url}")

    def open_page(path="", screen="phone", **settings):
        context = browser.new_context(viewport=SCREENS[screen], has_touch=screen == "phone", **settings)
        contexts.append(context)
        context.on("request", watch)
        context.on("response", lambda response: response.status < 400 or faults.append(f"no {response.url}"))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        page.goto(site_url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
