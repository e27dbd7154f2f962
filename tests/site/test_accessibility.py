"""axe-core over each kind of page, and every page at the width of a phone."""

import re
from pathlib import Path

from accessibility import barriers

from handfoot.data import built_in_sheets

MANUALS = [page.stem for page in (Path(__file__).resolve().parents[2] / "docs" / "pages").glob("*.md")]
# Pages that differ only in such a name come from one template.
NAMES = "|".join(sorted(built_in_sheets(), key=len, reverse=True))
VARYING = rf"{NAMES}|^({'|'.join(MANUALS)})(?=/)|(?<=^rules/)(?!glossary)[^/]+(?=/)"
MANY_ALIKE = ("house/.*/", "compare/.*/", ".*score-sheet", ".*quick-reference", r"rulebooks/[^/]*(?<!index)\.html")
OVERFLOW = """() => {
    document.querySelectorAll("details").forEach(fold => { fold.removeAttribute("name"); fold.open = true });
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}"""


def one_of_each_kind(site):
    """The smallest, as axe takes its time."""
    largest_first = sorted(site.rglob("*.html"), key=lambda path: -path.stat().st_size)
    paths = (path.relative_to(site).as_posix() for path in largest_first if path.name != "404.html")
    return sorted({re.sub(VARYING, "*", path): path for path in paths}.values())


def without_repeats(site):
    """Of the pages that share a template many times over, the first stands for the rest."""
    paths = sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html") if path.name != "404.html")
    alike = [[path for path in paths if re.match(kind, path)] for kind in MANY_ALIKE]
    return set(paths).difference(*(group[1:] for group in alike))


def test_on_a_phone_no_kind_of_page_has_a_barrier_and_no_page_scrolls_sideways(visit, site, site_url):
    """One test, so that each page is loaded once. Its width is taken with everything unfolded."""
    kinds, page, found = one_of_each_kind(site), visit(), []
    assert len(kinds) > 15
    for path in sorted(without_repeats(site).union(kinds)):
        page.goto(site_url + path)
        if path in kinds:
            found += [f"{path}: {barrier}" for barrier in barriers(page)]
        if page.evaluate(OVERFLOW) > 0:
            found.append(f"{path}: too wide")
    assert found == []


def test_the_dark_colours_on_a_desktop(visit, site_url):
    page = visit(screen="desktop", color_scheme="dark")
    assert barriers(page) == []
    for path in ("rules/the-foot/", "compare/", "python/"):
        page.goto(site_url + path)
        assert barriers(page) == [], path


def test_an_answer_to_a_question(visit):
    page = visit("ask/?q=frozen+pile")
    page.wait_for_selector("#answer > .answer")
    assert barriers(page) == []


def test_a_barrier_is_noticed(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content('<html lang="en"><title>A page</title><button></button>')
        assert [barrier.split()[0] for barrier in barriers(page)] == ["button-name"]
