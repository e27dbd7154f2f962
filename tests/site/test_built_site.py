"""The built HTML, without a browser."""

import re
import subprocess
import sys
from itertools import permutations

import pytest

import build
from handfoot.data import rulebook_names
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS
from handfoot_site import links
from handfoot_site.library import rule_url, variants
from handfoot_verify.theorems import THEOREMS


def read(site, url):
    return (site / url.partition("#")[0] / "index.html").read_text(encoding="utf-8")


def test_every_link_and_anchor_leads_somewhere(site):
    assert list(links.faults(site)) == []


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<a href="../gone/">', "leads to no file"),
        ('<a href="../#gone">', "leads to no such anchor"),
        ('<a href="#top">', "leads to no such anchor"),
        ('<a href="/rules/">', "would leave the site"),
        ('<a href="../../">', "would leave the site"),
        ('<script src="https://example.invalid/a.js">', "is loaded from another host"),
        ('<link rel="stylesheet" href="//example.invalid/a.css">', "is loaded from another host"),
    ],
)
def test_the_link_check_can_fail(tmp_path, html, fault):
    (tmp_path / "rules").mkdir()
    (tmp_path / "index.html").write_text('<h1 id="top"><a href="rules/">')
    (tmp_path / "rules/index.html").write_text(f'<a href="../#top">{html}')
    (found,) = links.faults(tmp_path)
    assert found.startswith("rules/index.html") and fault in found


def test_anchors_are_permanent(site):
    assert rule_url("R4.2") == "rules/melds/#R4.2"
    for id in numbered_rules():
        assert f'id="{id}"' in read(site, rule_url(id))
        assert f'id="{id}"' in read(site, "rules")


def test_a_rule_shows_its_sources_rulings_and_scenarios(site):
    rule = read(site, "rules/books").partition('id="R5.3"')[2].partition('id="R5.4"')[0]
    assert "line 30" in rule
    assert "errata/remastered/#third-wild" in rule
    assert '<div class="scenario">' in rule


def test_an_outline_is_shown_once_with_its_table(site):
    rule = read(site, "rules/melds").partition('id="R4.7"')[2]
    assert rule.count("A condition may add, subtract and multiply") == 1
    assert "<td>twos + jokers &lt;= 1</td>" in rule


def test_theorems_and_rules_link_to_each_other(site):
    theorems = read(site, "theorems")
    for theorem in THEOREMS:
        section = theorems.partition(f'<h3 id="{theorem.name}"')[2].partition("<h3")[0]
        for rule in theorem.rules:
            assert rule_url(rule) in section
            assert f'theorems/#{theorem.name}"' in read(site, rule_url(rule))


def test_every_ruling_option_and_pair_has_its_place(site):
    for variant in variants():
        page = read(site, f"errata/{variant.slug}")
        assert [ruling.id for ruling in variant.rulings if page.count(f'id="{ruling.id}"') != 1] == []
    assert [key for key in OPTIONS if f'id="{key}"' not in read(site, "options")] == []
    for old, new in permutations(rulebook_names(), 2):
        assert 'id="going_out.books"' in read(site, f"compare/{old}-to-{new}")


def test_coming_from_reads_in_the_right_direction(site):
    for path, cards in (("biegames-to-frenzy", ["7", "4"]), ("frenzy-to-biegames", ["4", "7"])):
        change = read(site, f"compare/{path}").partition('id="pickup.cards"')[2].partition('class="change"')[0]
        assert re.findall(r"<span>(\d) cards</span>", change) == cards
        held = [int(number) for number in re.findall(r"you hold (\d+) cards", change)]
        left = [int(number) for number in re.findall(r"the pile has (\d+) card", change)]
        pile = max(left) + 4  # what the smaller pickup leaves, and takes
        assert held[0] - held[1] == min(pile, int(cards[0])) - min(pile, int(cards[1])) != 0


def test_each_rulebook_can_be_printed_and_kept(site):
    for name in rulebook_names():
        assert 'id="score-sheet"' in (site / f"rulebooks/{name}.html").read_text(encoding="utf-8")
        assert "### R4.2" in (site / f"rulebooks/{name}.md").read_text(encoding="utf-8")


def test_files_beside_the_manuals_are_published_as_they_are(site):
    pages = build.DOCS / "pages"
    files = list(pages.rglob("*.*js"))
    assert files
    for path in files:
        assert (site / path.relative_to(pages)).read_bytes() == path.read_bytes()


def test_pages_and_the_search_index_are_light_enough_for_a_phone(site):
    assert [path for path in site.rglob("index.html") if path.stat().st_size > 400_000] == []
    assert sum(path.stat().st_size for path in site.glob("assets/ask/*.json")) < 500_000


def test_no_template_syntax_or_raw_markdown_reaches_the_reader(site):
    for path in site.rglob("index.html"):
        prose = re.sub(r"(?s)<(pre|code|script)\b.*?</\1>", "", path.read_text(encoding="utf-8"))
        assert not re.search(r"\{\{|\{%|\{ #|\*\*|&amp;(#|amp|lt)|\]\(", prose), path


def test_a_folder_that_is_not_a_site_is_never_replaced(tmp_path):
    (tmp_path / "letter.txt").write_text("Keep me.")
    result = subprocess.run([sys.executable, build.__file__, "--out", tmp_path], capture_output=True, text=True)
    assert result.returncode == 1
    assert "something other than a built site" in result.stderr and "Traceback" not in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["letter.txt"]


def test_no_notation_or_british_spelling_reaches_a_player(site):
    """Scenarios are for developers, and are left out."""
    pages = (
        path
        for name in ("rulebooks", "rules", "compare", "errata", "questions")
        for path in (site / name).rglob("index.html")
    )
    for path in pages:
        article = path.read_text(encoding="utf-8").partition("<article")[2].partition("</article")[0]
        prose = re.sub(r"(?s)<(pre|code|script|style)\b.*?</\1>|<table class=\"rows.*?</table>|<.*?>", " ", article)
        assert re.findall(r"\b\d+v\d+|meld new|\b[\dAKQJ]x\d|colour|neighbour|\b3[RB]\b", prose) == [], path
