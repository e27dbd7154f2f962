"""Conditions and later options can make a game impossible, endless or a trap. The checker must say which."""

import json

import pytest
from hunter.rigging import is_stuck

from handfoot import BadSheet, loads
from handfoot.records import replay
from handfoot_verify.checker import check
from handfoot_verify.diff import diff

WILDS_WAIT = "melds.wild_melds = true; every_discard = \"rank != 'wild' or opened\""


def house(lines):
    return loads("\n".join(['extends = "biegames"', 'setup.seatings = ["2v2"]', *lines.split("; ")]))


def codes(report):
    return {finding.code for finding in report.findings}


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        ('every_opening = "books > melds"', "Nobody can ever open."),
        ('every_opening = "points < minimum"', "Nobody can ever open."),
        ('every_opening = "round != 2 or melds == 0"', "Nobody can ever open in round 2."),
        ('to_go_out = "clean < 2"', "Nobody can ever go out."),
        ('to_go_out = "wild >= 1"; melds.wild_melds = false', "Nobody can ever go out."),
        ('every_lay = "size_before > 0"', "Nobody can ever meld."),
        ('every_discard = "held < 0"', "Nobody can ever discard."),
        ("setup.set_aside = 200", "The cards cannot be dealt."),
    ],
)
def test_what_can_never_be_done_is_an_error(lines, title):
    report = check(house(lines))
    assert report.verdict == "contradictory"
    assert title in [finding.title for finding in report.findings if finding.code == "impossible"]


@pytest.mark.parametrize(
    "lines",
    [
        "every_discard = \"rank != '7'\"",
        'every_discard = "matching == 0"',
        "every_discard = \"rank != '7' or not going_out\"; draw.cards = 1; going_out.books = {}",
        "red_threes.replacements = 2; draw.cards = 1; going_out.books = {}",
        f"{WILDS_WAIT}; opening.wild_melds_count = false",
    ],
)
def test_a_trap_is_shown_by_a_round_that_ends_in_it(lines):
    ruleset = house(lines)
    (finding,) = (each for each in check(ruleset).findings if each.code == "dead-end")
    (round,) = replay(ruleset, json.dumps(finding.witness.record).encode(), "record")
    assert round.legal
    assert ("It takes" in finding.detail) != ("every_discard" in lines)
    assert is_stuck(round.verdict.position)


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ("every_discard = \"rank != '7' or not going_out\"", None),
        (
            "every_discard = \"rank != '7' or not going_out\"; draw.cards = 1; going_out.final_discard = 'forbidden'",
            None,
        ),
        (f"{WILDS_WAIT}; opening.minimum = 90", "gap"),  # a hand of nothing else can open
        ('every_opening = "clean_melds >= 1 and dirty_melds >= 1"', None),
        ('every_opening = "round < 4 or books >= 1"', None),
        ('every_opening = "best_meld >= 250"; books.additions = "any"', None),
        ("red_threes.replacements = 2; draw.cards = 1; going_out.final_discard = 'forbidden'", None),
        ('to_go_out = "books >= 5"', None),
        ('to_go_out = "unfinished == 0"', None),
        ("going_out.last_turns = true", None),
        ("opening.minimum = { by_round = [60], then_add = 30 }", None),
        ("opening.minimum = { by_round = [60], then_add = 10 }; game.target = 10000", "endless"),
        ('draw.short_stock = "add_deck"', "endless"),
        ('draw.short_stock = "add_deck"; draw.refills = 2', None),
        ('pickup.with = ["no_meld"]', "endless"),
        ('pickup.with = ["no_meld"]; pickup.short_pile = "top_up"', "endless"),
        ('pickup.with = ["no_meld"]; pickup.short_pile = "refuse"', None),
        ('every_pickup = "matching < 2"', "dead-rule"),
        ('game.winner = "lowest"', "suspect"),
        ('scoring.counts = "held"', "suspect"),
        ('every_pickup = "pile < 1"', "dead-rule"),
        ('every_opening = "melds >= 1"', "dead-rule"),
        ('to_go_out = "books >= 2"', "dead-rule"),
        ("draw.refills = 1", "dead-rule"),
    ],
)
def test_a_playable_sheet_is_consistent_on_evidence(lines, warning):
    report = check(house(lines))
    assert (report.verdict, codes(report)) == ("consistent", {warning} - {None})
    assert len(report.games) >= 4


def test_added_decks_may_supply_books_that_the_shoe_cannot():
    lines = "setup.decks = 2; going_out.books = { clean = 12 }"
    assert check(house(lines)).verdict == "contradictory"
    assert check(house(f'{lines}; draw.short_stock = "add_deck"')).verdict == "undecided"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ('every_lay = "not going_out or size < 7"', "can allow a lay but not forbid one"),
        ('every_opening = "rank == 7"', 'does not know "rank"'),
        ('to_go_out = "sevens >= 1"', 'no kind of book called "sevens"'),
        ("every_discard = \"rank == 'JK'\"", "needs one of"),
        ('every_discard = "going_out + 1 > 0"', "where it needs a number"),
        ('[[rule]]; says = "Two."; every_lay = "size < 9"; to_go_out = "books > 4"', "one condition"),
        ("opening.minimum = { by_players = { 4 = 60 }, then_add = 30 }", "then_add goes with a by_round"),
        ('pickup.cards = { by_round = ["all"], then_add = 1 }', "cannot add to"),
    ],
)
def test_what_cannot_be_honored_is_refused_on_reading(lines, words):
    with pytest.raises(BadSheet, match=words):
        house(lines)


@pytest.mark.parametrize(
    "line",
    [
        'every_opening = "best_meld >= minimum"',
        'every_lay = "other_melds == 0 or wilds == 0"',
        'every_pickup = "pile >= 3"',
        "every_discard = \"rank != '7' or not going_out\"",
        'to_go_out = "books >= 5"',
    ],
)
def test_diff_shows_each_kind_of_condition_with_cards(line):
    (difference,) = diff(house(""), house(line))
    assert difference.option == line.split()[0]
    assert difference.witness.answers[0].startswith("Allowed")
    assert "refused" in difference.witness.answers[1].lower()
