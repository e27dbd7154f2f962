"""The table's folder of the site, and its Python without a browser."""

import json
import os
import shutil
import sys

import pytest
from filelock import FileLock
from table_page.player import DOCS, gather

sys.path.insert(0, str(DOCS))  # the generator and the bridge are not installed


@pytest.fixture(scope="session")
def table_site(browser, tmp_path_factory):
    """The folder to serve, with the site under `cards/`. Under xdist the first worker to ask gathers it."""
    if not shutil.which("npm"):
        pytest.skip("there is no npm on PATH to fetch Pyodide with")
    shared = tmp_path_factory.getbasetemp()
    top = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "table-www"
    with FileLock(f"{top}.lock"):
        if not top.exists():
            gather(top / "cards")
    return top


@pytest.fixture
def ask():
    """Calls the bridge as the page does. `rules` is a built-in sheet's name, or a sheet's text."""
    from table.bridge import call

    def asking(job, rules, **arguments):
        chosen = {"text": rules} if "=" in rules else {"rulebook": rules}
        reply = json.loads(call(job, json.dumps({"rules": chosen, **arguments})))
        return reply.get("answer", reply)

    return asking
