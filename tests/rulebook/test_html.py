"""The rulebook as one HTML file, and a user's text within it."""

import json
import re
import shutil
import subprocess
from html import unescape
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handfoot import load, loads
from handfoot.rulebook import cards_html, escaped, rulebook_html, to_html
from handfoot.rulebook.code import link_for

ODD = "<script>x</script> {{ 7*7 }} {% if %} `K K` **b** [a](b) ![i](j) a|b &lt; \\ # ᵃ _i_"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


def test_cards_are_drawn_and_read_aloud():
    page = Page(cards_html("Kx3 2 JK / 3R 3R"))
    assert [attrs["aria-label"] for _, attrs in page.tags if attrs.get("role") == "img"] == [
        "three kings, one 2, one joker",
        "two red 3s",
    ]
    assert sum("hf-card" in attrs.get("class", "").split() for _, attrs in page.tags) == 7


def test_the_file_needs_nothing_else_and_its_links_lead_somewhere():
    html = rulebook_html(load("hf-canasta"))
    tags = Page(html).tags
    ids = [attrs["id"] for _, attrs in tags if "id" in attrs]
    assert len(ids) == len(set(ids))
    assert {"R4.2", "quick-reference", "score-sheet"} <= set(ids)
    assert {attrs["href"] for _, attrs in tags if "href" in attrs} <= {"data:,", *(f"#{id}" for id in ids)}
    assert not re.search(r"src=|url\(|@import|<script|<code|https?:", html)


def test_a_users_text_stays_text_wherever_it_is_printed():
    def page(words):
        text = json.dumps(words)
        return Page(
            rulebook_html(
                loads(f"""
                    name = {text}
                    source = {{ title = {text}, publisher = {text} }}
                    rule = [
                      {{ says = {text} }},
                      {{ says = {text}, see = ["R3.2"] }},
                      {{ says = {text}, every_meld = "wilds < 3" }},
                      {{ says = {text}, example = {{ hand = "A A", pile = "A", moves = "pickup Ax3", legal = true }} }},
                    ]
                """)
            )
        )

    odd, plain = page(ODD), page("Plainly")
    assert [tag for tag, _ in odd.tags] == [tag for tag, _ in plain.tags]
    assert odd.text.count(ODD) == plain.text.count("Plainly") == 11


@given(st.text(st.sampled_from([*"\\`*_{}[]()<>#+-=.!|~&;:$ \nᵃ1a", "é"]), min_size=1).filter(str.strip))
def test_escaped_text_comes_out_as_it_went_in(text):
    html = to_html(escaped(text))
    assert re.findall("<.*?>", html) == ["<p>", "</p>"]
    assert unescape(html[3:-5]) == " ".join(text.split())


@pytest.mark.skipif(not (shutil.which("chromium") and shutil.which("pdftotext")), reason="needs chromium and pdftotext")
@pytest.mark.parametrize(("name", "coded"), [("remastered", False), ("vegas-style", False), ("hf-canasta", True)])
def test_the_quick_reference_and_the_score_sheet_each_print_on_one_page(name, coded, tmp_path):
    link = link_for("https://example.org/table/", name) if coded else ""
    page, pdf = tmp_path / "rules.html", tmp_path / "rules.pdf"
    page.write_text(rulebook_html(load(name), link=link), encoding="utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--no-pdf-header-footer"]
    command = ["chromium", *flags, f"--user-data-dir={tmp_path}/profile", f"--print-to-pdf={pdf}", page.as_uri()]
    subprocess.run(command, check=True, capture_output=True, timeout=180)
    *_, reference, scores, _ = subprocess.check_output(["pdftotext", pdf, "-"], text=True).split("\f")
    assert reference.startswith("Quick reference")
    assert scores.startswith("Score sheet")


def test_a_qr_code_needs_an_html_file_and_a_whole_address(handfoot, tmp_path):
    page, address = tmp_path / "rules.html", "https://example.org/table/"
    assert "HTML file" in handfoot("rulebook", "frenzy", "--table", address).stderr
    assert "whole address" in handfoot("rulebook", "frenzy", "--table", "table/", "-o", page).stderr
    assert handfoot("rulebook", "frenzy", "--table", address, "-o", page).exit_code == 0
    assert 'alt="QR code"' in page.read_text(encoding="utf-8")
