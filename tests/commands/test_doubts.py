"""`judge` and `score` say so when what they are told could not have arisen, and never of a real round."""

import shlex
from random import Random

import pytest

from handfoot import Position, books_bot, load, loads
from handfoot.cards import show_cards, show_melds
from handfoot.data import rulebook_names
from handfoot.doubts import position_doubts, round_doubts, without_early_permission

BOOKS = "Kx7 / Qx7 / Jx5 2 2 / 9x5 2 2 / 8x5 2 2"


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("score --rules biegames --went-out --table 'A A A'", ["R10.2"]),
        ("score --rules biegames --went-out --books clean=2,dirty=1 --melded-points 400", ["R10.2"]),
        ("score --rules biegames --went-out --books clean=2,dirty=2 --melded-points 400", []),
        ("score --rules biegames --books clean=2", ["R11.1"]),
        ("score --rules biegames --table 'K K K'", ["R6.1"]),
        (f"score --rules biegames --seating 1v1 --went-out --table '{BOOKS}' --held K", ["R10.1"]),
        ("score --rules frenzy --table 'A A A' --red-threes 2", ["R8.1"]),
        ("score --rules frenzy --red-threes 3", ["R8.1"]),
        ("score --rules frenzy --table 'A A A' --red-threes 3", []),
        ("score --rules remastered --exact-cuts 3", ["R2.3"]),
        ("judge 'discard K' --rules biegames --hand 'K 3R 5' --drawn --table Ax3", ["R8.1"]),
        ("judge 'discard K' --rules frenzy --hand 'K 3R 5' --drawn --table Ax3", []),
        ("judge draw --rules biegames --hand 'K 5' --in-foot", ["R9.1"]),
        ("judge draw --rules biegames --hand 'K 5' --table Ax3 --round 2", ["R6.1"]),
    ],
)
def test_a_warning_cites_the_rule_and_the_answer_is_still_given(handfoot, line, rules):
    result = handfoot(*shlex.split(line), "--json")
    assert [warning["rule"] for warning in result.data["warnings"]] == rules
    assert "total" in result.data or "legal" in result.data
    assert ("could not have arisen" in handfoot(*shlex.split(line)).stdout) == bool(rules)


@pytest.mark.parametrize(
    ("text", "keys", "rules"),
    [
        ("opening.waived = true", {"table": "4 4 4"}, []),
        ('scoring.counts = "held"', {"books": {"clean": 1}}, []),
        ('going_out.books = {}\nto_go_out = "unfinished == 0"', {"table": "A A A", "went_out": True}, ["R10.2"]),
    ],
)
def test_house_rules_decide_what_could_have_arisen(text, keys, rules):
    assert [doubt.rule for doubt in round_doubts(loads(text), **keys)] == rules


def test_a_yes_that_could_not_have_been_given_takes_nobody_out(handfoot):
    position = ("--rules", "remastered", "--drawn", "--table", BOOKS, "--json")
    new_foot = handfoot("judge", "meld K", "meld 5 5 5", "--hand", "K", "--foot", "5 5 5", *position).data
    assert (new_foot["went_out"], new_foot["refused"]["rule"]) == (False, "R10.5")
    assert handfoot("judge", "meld 5 5 5", "--hand", "5 5 5", "--in-foot", *position).data["went_out"]


@pytest.mark.parametrize(("stock", "told"), [(1, True), (2, False)])
def test_a_reshuffle_is_told(handfoot, stock, told):
    line = ("judge", "draw", "--rules", "frenzy", "--hand", "K", "--pile", "9x9", "--stock-size", stock)
    assert ("shuffled" in handfoot(*line).stdout) == handfoot(*line, "--json").data["reshuffled"] == told


@pytest.mark.parametrize("name", [*rulebook_names(), "hand-knee-and-foot", "sevens-family"])
def test_nothing_in_a_real_round_is_doubted(name):
    ruleset, random = load(name), Random(1)
    position = Position.deal(ruleset, seed=1)
    while not position.round_over:
        assert position_doubts(position) == []
        assert without_early_permission(position) == position
        position = position.play(books_bot(position, random))
    for side in (0, 1):
        table, held, red_threes, went_out, *_ = position.state.tally(side)
        keys = {"table": show_melds(table), "held": show_cards(held), "red_threes": red_threes, "went_out": went_out}
        assert round_doubts(ruleset, **keys) == []
