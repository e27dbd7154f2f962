"""The four rulebooks and the 24 published sets of house rules. What is expected is model-labelled."""

from functools import cache

import pytest

from handfoot import load
from handfoot.data import built_in_sheets, rulebook_names
from handfoot_verify.checker import check

ERRORS = {
    "card-maker": [("broken-example", "four-naturals opening-example")],
    "tournament": [("conflict", "no-pickup-before-opening top-card-counts")],
    "knee-and-foot-scoring": [
        ("conflict", "first-band second-band"),
        ("conflict", "book-bonuses extra-clean-books-again"),
    ],
    "few-decks": [("impossible", "players decks book-size clean-book")],
    "pennies-from-heaven": [("conflict", "two-teams three-pairs"), ("dead-end", "no-sevens-discarded")],
    "floating-family": [("impossible", "more-naturals wild-book")],
    "draw-three": [("broken-example", "buried-cards")],
    "rising-quota": [("conflict", "bonus-in-table bonus-in-round-list"), ("conflict", "bonus-in-table bonus-rises")],
}
GAPS = {
    "card-maker": "red_threes.laid red_threes.caught going_out.bonus draw.short_stock",
    "knee-and-foot-scoring": "opening.minimum",
    "fourteen-card-family": "melds.wild_ratio black_threes.meld draw.short_stock going_out.books",
    "sevens-family": "setup.decks",
    "five-rounds": "opening.minimum",
    "pennies-from-heaven": "opening.minimum",
    "four-deck-family": "red_threes.laid red_threes.caught black_threes.caught melds.max_wilds melds.wild_ratio",
    "app-specification": "draw.short_stock opening.minimum",
}
UNCHECKED = {
    "tournament": "time-limit",
    "resort-club": "always-draw",
    "sevens-family": "choosing",
    "four-deck-family": "threes-score",
    "four-stocks": "different-stacks",
    "app-specification": "foot",
}
AS_PRINTED = {
    "remastered": ["wild-cap dirty-book-example", "each-player-opens team-opens-once"],
    "frenzy": ["frozen-until-taken frozen-while-on-top"],
    "hf-canasta": ["decks all-four-red-threes"],
}


@cache
def report(name, as_printed=False):
    return check(load(name, as_printed=as_printed, allow_conflicts=True))


def of_code(name, code, as_printed=False):
    return [finding for finding in report(name, as_printed).findings if finding.code == code]


def ids(finding):
    return " ".join(statement.id for statement in finding.statements)


@pytest.mark.parametrize("name", built_in_sheets())
def test_just_the_known_errors_are_found(name):
    assert [(error.code, ids(error)) for error in report(name).errors] == ERRORS.get(name, [])
    assert report(name).undecided == ()
    assert of_code(name, "dead-rule") == []


@pytest.mark.parametrize("name", rulebook_names())
def test_with_its_rulings_a_rulebook_leaves_nothing_open(name):
    assert [finding.code for finding in report(name).warnings] == ["scarce"] * (name == "hf-canasta")


@pytest.mark.parametrize("name", AS_PRINTED)
def test_as_printed_a_rulebook_contradicts_itself(name):
    assert set(AS_PRINTED[name]) <= set(map(ids, report(name, True).errors))


def test_as_printed_biegames_lacks_its_tables():
    assert report("biegames", True).verdict == "consistent"
    assert {"values", "opening.minimum"} <= {gap.options[0] for gap in of_code("biegames", "gap", True)}


@pytest.mark.parametrize("name", GAPS)
def test_the_known_gaps_are_found(name):
    assert set(GAPS[name].split()) <= {gap.options[0] for gap in of_code(name, "gap")}


@pytest.mark.parametrize("name", UNCHECKED)
def test_what_is_out_of_reach_is_called_unchecked(name):
    assert UNCHECKED[name] in map(ids, of_code(name, "unchecked"))


def test_three_pairs_lack_the_wild_cards_for_their_sevens():
    (scarce,) = of_code("pennies-from-heaven", "scarce")
    assert "2v2v2" in scarce.title
    assert scarce.witness.sums[-2:] == (("Needed", 29), ("In the decks", 24))
