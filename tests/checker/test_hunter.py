"""The hunter cannot fault the checker; and it would, if the checker were wrong."""

from random import Random

import pytest
from generated_sheets import random_sheet
from hunter import Hunter
from hunter.rigging import is_stuck, replay

from handfoot import load, loads
from handfoot.data import rulebook_names
from handfoot.options import OPTIONS
from handfoot.rules.books import book_kind
from handfoot_verify.checker import check

# A low minimum rules out the easy dead end, in which a hand of 7s is too poor to open.
SEVENS_BANNED = 'discard.banned = ["7"]; discard.banned_until = "always"; opening.minimum = 50'
DEAD_ENDS = {
    "a book closes on a banned card": f'{SEVENS_BANNED}; draw.cards = 3; going_out.without_books = "float"',
    "banned cards before the foot": f'{SEVENS_BANNED}; foot.taken = "first_book"; going_out.books = {{}}; '
    'going_out.partner = "any"',
    "a no, and then red 3s": 'red_threes.replace = ["deal", "foot", "pile"]; setup.seatings = ["2v2"]; '
    'going_out.books = {}; going_out.partner = "any"; going_out.yes_binds = false',
    "no red 3 is replaced": "red_threes.replace = []",
    "red 3s are drawn": 'red_threes.replace = ["deal", "foot", "pile"]',
    "red 3s fill the foot": 'red_threes.replace = ["deal", "draw", "pile"]',
}


def hunter_for(lines=""):
    return Hunter(loads("\n".join(['extends = "biegames"', *lines.split("; ")])), Random(0))


def claiming(title, **fields):
    return {
        "verdict": "contradictory",
        "findings": [{"code": "impossible", "severity": "error", "title": title} | fields],
    }


@pytest.mark.parametrize("number", range(12))
def test_play_bears_out_the_report_on_a_generated_sheet(number):
    random = Random(number)
    ruleset = loads(random_sheet(random))
    assert Hunter(ruleset, random).judge(check(ruleset).as_json()) == []


def test_the_generated_sheets_vary_every_option():
    keys = {line.split(" = ")[0] for number in range(200) for line in random_sheet(Random(number)).splitlines()}
    assert keys >= {*OPTIONS, "every_meld"}


@pytest.mark.parametrize("name", DEAD_ENDS)
def test_it_finds_a_stuck_player(name):
    hunter = hunter_for(DEAD_ENDS[name])
    ((_, record),) = hunter.judge({"verdict": "consistent", "findings": []}, rounds=100)
    assert is_stuck(replay(hunter.ruleset, record))


@pytest.mark.parametrize("name", rulebook_names())
def test_it_goes_out_under_a_rulebook(name):
    record = Hunter(load(name), Random(0)).attempt("go out", 3)
    assert replay(load(name), record).went_out is not None


def test_it_opens_from_a_foot_that_it_reached_by_drawing_red_threes():
    hunter = hunter_for(
        'setup.packets = [3, 11]; draw.cards = 1; red_threes.replace = ["deal", "foot", "pile"]; '
        'going_out.without_books = "float"; opening.minimum = 150'
    )
    ((_, record),) = hunter.judge(claiming("Nobody can ever open."))
    assert replay(hunter.ruleset, record).seen_from(0).table


@pytest.mark.parametrize("kind", ["clean", "dirty", "wild", "sevens"])
def test_it_makes_each_kind_of_book(kind):
    hunter = hunter_for('melds.wild_melds = true; books.special.sevens = { rank = "7", bonus = 1500 }')
    ((_, record),) = hunter.judge(claiming(f"A {kind} book can never be made."), rounds=0)
    position = replay(hunter.ruleset, record).seen_from(0)
    assert kind in [book_kind(position.rules, meld) for meld in position.table]


@pytest.mark.parametrize(
    "title", ["The cards cannot be dealt.", "No meld can ever be made.", "Nobody can ever go out."]
)
def test_it_refutes_a_false_claim(title):
    assert [what for what, _ in hunter_for().judge(claiming(title), rounds=0)] == [f"Refuted: {title}"]


@pytest.mark.parametrize(("rounds", "refuted"), [([], False), ([2], False), ([2, 3], True)])
def test_a_claim_is_refuted_only_on_an_occasion_that_it_covers(rounds, refuted):
    hunter = hunter_for("opening.minimum = { by_round = [50, 9000, 50, 50] }")
    assert hunter.attempt("open", 6)
    occasions = [{"round": round, "seating": "1v1", "score": 0} for round in rounds]
    assert bool(hunter.judge(claiming("Nobody can ever open at times.", occasions=occasions), rounds=0)) == refuted
