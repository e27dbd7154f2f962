"""Every sentence that rests on a ruling is marked, and none that a source prints. Expected from the sources."""

import re

import pytest

from handfoot import load, loads
from handfoot.data import rulebook_names
from handfoot.rulebook import MARKS, rule_text, rulebook_html, rulebook_markdown
from handfoot.rulebook.marks import ORIGINS

ALL = rulebook_names()


def origin_after(name, rule, words):
    """Of the mark that follows these words."""
    found = re.search(re.escape(words) + r"[.,]?(.?)", rule_text(load(name), rule, inferences=True), re.DOTALL)
    return ORIGINS.get(found[1], "stated")


@pytest.mark.parametrize(
    ("names", "rule", "words", "origin"),
    [
        (ALL, "R7.5", "a black 3", "stated"),
        (["frenzy", "hf-canasta", "remastered"], "R7.5", "a wild card", "chosen"),
        (["biegames"], "R7.5", "a wild card", "stated"),
        (["frenzy"], "R6.1", "60 points", "stated"),
        (["frenzy"], "R7.1", "four cards", "stated"),
        (["frenzy"], "R10.3", "not meld it", "stated"),
        (["hf-canasta"], "R7.6", "has opened", "stated"),
        (["hf-canasta"], "R8.4", "800 points", "stated"),
        (["biegames"], "R8.2", "the round ends at once", "stated"),
        (["hf-canasta", "remastered"], "R8.2", "the round ends at once", "chosen"),
        (["hf-canasta"], "R8.2", "are dealt", "chosen"),
        (["hf-canasta"], "R8.2", "or draw", "stated"),
        (["remastered"], "R4.2", "Until it is a book", "chosen"),
        (["remastered"], "R6.3", "nor its bonus", "stated"),
        (["remastered"], "R7.3", "do not stop you", "chosen"),
        (["remastered"], "R10.4", "play from their foot", "chosen"),
        (["remastered"], "R10.6", "pick up your foot", "chosen"),
        (ALL, "R10.5", "only once in a turn", "chosen"),
        (["hf-canasta"], "R3.1", "lay down any card", "inferred"),
        (["biegames", "frenzy"], "R3.1", "lay down any card", "stated"),
        (["hf-canasta"], "R8.1", "you pick it up", "chosen"),
        (["hf-canasta"], "R11.2", "counts in full", "inferred"),
        (["biegames"], "R11.2", "counts in full", "stated"),
    ],
)
def test_a_mark_belongs_to_a_claim_or_a_member(names, rule, words, origin):
    assert {name: origin_after(name, rule, words) for name in names} == dict.fromkeys(names, origin)


@pytest.mark.parametrize("name", ALL)
def test_inferences_are_marked_only_on_request(name):
    ruleset = load(name)
    assert MARKS["inferred"] not in rulebook_markdown(ruleset)
    assert MARKS["inferred"] in rulebook_markdown(ruleset, inferences=True)
    assert "hf-mark hf-inferred" in rulebook_html(ruleset)


def test_a_ruling_that_repeats_a_printed_list_does_not_make_it_ours():
    assert load("hf-canasta").setting("pickup.frozen_by").origin == "stated"
    assert load("hf-canasta").setting("pickup.blocked_by").origin == "chosen"


def test_a_member_that_a_family_adds_is_theirs_and_the_rest_stay_defaults():
    text = rule_text(loads('add.setup.bad_upcards = ["black_three"]'), "R2.2")
    assert "a wild cardᵈ, a red 3ᵈ or a black 3," in text
