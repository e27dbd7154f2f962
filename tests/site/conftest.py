"""The built site and a server for it, for any test module in this folder."""

import pytest
from built_pages import made_once
from guest import PHONE, Guest
from local_server import serving

from build import build

SUB_PATH = "/cards/hand-and-foot/"
SCREENS = {"phone": PHONE, "desktop": {"viewport": {"width": 1280, "height": 800}}}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder. It is built in this process, where the tests of the generator can use what it worked out."""
    within = SUB_PATH.strip("/")
    return made_once(tmp_path_factory, "whole-site", lambda top: build(top / within)) / within


@pytest.fixture(scope="session")
def site_url(site):
    """Served under a sub-path, with nothing above it."""
    top = site.parents[SUB_PATH.count("/") - 2]
    with serving(top) as address:
        yield address + SUB_PATH


@pytest.fixture
def visit(browser, site_url):
    """Opens a page of the site. The test fails on a script error, a missing file or a request to anywhere else."""
    guests = []

    def open_page(path="", screen="phone", **settings):
        guests.append(guest := Guest(browser.new_context(**SCREENS[screen], **settings), site_url))
        guest.context.on("response", lambda found: found.status < 400 or guest.faults.append(f"no {found.url}"))
        guest.page.goto(site_url + path)
        return guest.page

    yield open_page
    for guest in guests:
        guest.leave()
