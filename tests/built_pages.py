"""Folders of the site that are slow to make, so that every worker and every test shares one of each."""

import os
import shutil

from filelock import FileLock

from build import DOCS
from handfoot_site import checker_page, table_page


def made_once(tmp_path_factory, name, make):
    """Under xdist the first worker to ask calls `make(folder)`, and the others wait."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / name
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            make(scratch := tmp_path_factory.mktemp(name))
            scratch.rename(folder)  # so that a failure leaves no half of it
    return folder


def gather(site):
    """The checker, the table's page and what they borrow, without MkDocs. The home page is a stand-in."""
    checker_page.gather(site / "checker")
    table_page.gather(site / "table")
    shutil.copytree(DOCS / "assets", site / "assets")
    (site / "index.html").write_text("<head></head><h1>Home</h1>")
