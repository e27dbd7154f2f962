"""The table's folder of the site, and its Python without a browser."""

import json
import shutil

import pytest
from built_pages import made_once

from handfoot_site import offline
from table.bridge import call


@pytest.fixture(scope="session")
def table_site(browser, python_pages, tmp_path_factory):
    """The folder to serve, with a site under `cards/` that can be kept offline."""

    def make(top):
        offline.add(shutil.copytree(python_pages / "cards", top / "cards"))

    return made_once(tmp_path_factory, "offline-pages", make)


@pytest.fixture
def ask():
    """Calls the bridge as the page does. `rules` is a built-in sheet's name, or a sheet's text."""

    def asking(job, rules, **arguments):
        chosen = {"text": rules} if "=" in rules else {"rulebook": rules}
        reply = json.loads(call(job, json.dumps({"rules": chosen, **arguments})))
        return reply.get("answer", reply)

    return asking
