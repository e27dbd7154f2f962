"""axe-core over each kind of page."""

import re
from pathlib import Path

from accessibility import barriers

from handfoot.data import built_in_sheets

MANUALS = [page.stem for page in (Path(__file__).resolve().parents[2] / "docs" / "pages").glob("*.md")]
# Pages that differ only in such a name come from one template.
NAMES = "|".join(sorted(built_in_sheets(), key=len, reverse=True))
VARYING = rf"{NAMES}|^({'|'.join(MANUALS)})(?=/)|(?<=^rules/)(?!glossary)[^/]+(?=/)"


def one_of_each_kind(site):
    """The smallest, as axe takes its time."""
    largest_first = sorted(site.rglob("*.html"), key=lambda path: -path.stat().st_size)
    paths = (path.relative_to(site).as_posix() for path in largest_first if path.name != "404.html")
    return sorted({re.sub(VARYING, "*", path): path for path in paths}.values())


def found_on(paths, page, site_url):
    found = []
    for path in paths:
        page.goto(site_url + path)
        found += [f"{path}: {barrier}" for barrier in barriers(page)]
    return found


def test_each_kind_of_page_on_a_phone(visit, site, site_url):
    paths = one_of_each_kind(site)
    assert len(paths) > 15
    assert found_on(paths, visit(), site_url) == []


def test_the_dark_colours_on_a_desktop(visit, site_url):
    paths = ["", "rules/the-foot/", "compare/", "python/"]
    assert found_on(paths, visit(screen="desktop", color_scheme="dark"), site_url) == []


def test_an_answer_to_a_question(visit):
    page = visit("ask/?q=frozen+pile")
    page.wait_for_selector("#answer > .answer")
    assert barriers(page) == []


def test_a_barrier_is_noticed(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content('<html lang="en"><title>A page</title><button></button>')
        assert [barrier.split()[0] for barrier in barriers(page)] == ["button-name"]
