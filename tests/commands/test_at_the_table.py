"""meld, judge, score and show."""

import subprocess
import sys

import pytest

from handfoot import load
from handfoot.options import OPTIONS
from handfoot.sheets.ruleset import defaults

JUDGE = ("judge", "--rules", "biegames")


def test_meld_asks_all_four_rulebooks_by_default(handfoot):
    result = handfoot("meld", "4 4 2 2", "--json")
    verdicts = {each["rules"]: (each["legal"], each["rule"], each["points"]) for each in result.data["results"]}
    no = (False, "R4.2", 50)
    assert verdicts == {"biegames": no, "frenzy": (True, "R4.1", 50), "hf-canasta": no, "remastered": no}
    assert result.exit_code == 1


def test_meld_names_a_book_and_takes_loose_cards(handfoot):
    result = handfoot("meld", "8x4", "2", "2", "JK", "--rules", "remastered")
    assert "A dirty book: 130 points in cards, and a bonus of 300." in " ".join(result.stdout.split())
    assert result.exit_code == 0


def test_judge_reports_the_position_as_far_as_the_refusal(handfoot):
    position = ("--hand", "9 9 Q Q 2 4", "--pile", "K K K 9")
    result = handfoot(*JUDGE, *position, "pickup 9 9 9 / Q Q 2", "meld K K", "discard 4", "--json")
    assert result.exit_code == 1
    assert result.data["refused"] == {
        "index": 1,
        "code": "too-few-cards",
        "rule": "R4.1",
        "reason": "A meld needs at least 3 cards.",
        "points": 0,
    }
    assert (result.data["hand"], result.data["pile"]) == (["K", "K", "K", "4"], [])
    assert result.data["table"] == [["9", "9", "9"], ["Q", "Q", "2"]]


def test_judge_still_shows_my_cards_once_my_turn_is_over(handfoot):
    data = handfoot(*JUDGE, "--hand", "K", "--foot", "4 5", "--drawn", "discard K", "--json").data
    assert (data["legal"], data["hand"], data["in_foot"], data["turn_over"]) == (True, ["5", "4"], True, True)


def test_judge_sees_a_player_out(handfoot):
    result = handfoot(*JUDGE, "--hand", "4", "--in-foot", "--drawn", "--table", "Ax7/Kx7/Qx6 2/Jx6 2", "discard 4")
    assert (result.exit_code, "You have gone out." in result.stdout) == (0, True)


def test_judge_takes_a_position_that_uses_the_whole_shoe(handfoot):
    assert handfoot(*JUDGE, "--hand", "K", "--pile", "", "--stock-size", "269", "draw").exit_code == 0


def test_score_itemises(handfoot):
    counted = ("--books", "clean=2, Dirty=3", "--melded-points", 640, "--red-threes", 2, "--went-out")
    data = handfoot("score", "--rules", "biegames", *counted, "--held", "K 7 3B", "--json").data
    assert data["total"] == 2820
    assert [line["points"] for line in data["lines"]] == [1000, 900, 640, 200, 100, -15, -5]


def test_show_says_where_each_value_comes_from(handfoot, sheet):
    path = sheet('extends = "remastered"\n[books]\nclean = 600\n')
    options = handfoot("show", path, "--json").data["options"]
    assert (options["books.clean"]["value"], options["books.clean"]["origin"]) == (600, "stated")
    assert (options["books.dirty"]["value"], options["books.dirty"]["origin"]) == (300, "assumed")
    assert options["opening.minimum"]["value"] == {"by_round": [50, 90, 120, 150]}
    shown = " ".join(handfoot("show", path).stdout.split())
    assert "600 points stated, line 3" in shown
    assert "300 points assumed, from Remastered" in shown


def test_a_users_text_is_shown_as_typed(handfoot, sheet):
    path = sheet('name = "[bold]Lake[/x] :smile: \\u001b[2J"')
    assert "[bold]Lake[/x] :smile: ?[2J" in handfoot("meld", "K K K", "--rules", path).stdout


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("meld", "K K 3"), "ambiguous"),
        (("meld", "Kx3 / Qx3"), "one meld"),
        (("meld", ""), "Name the cards"),
        (("meld", "Kx3", "--rules", "frensy"), 'Did you mean "frenzy"'),
        ((*JUDGE, "fold"), "not a move"),
        ((*JUDGE, "draw", "--hand", "JKx11"), "11 jokers, and the shoe has only 10"),
        ((*JUDGE, "draw", "--table", "K 2 2"), "cannot be on the table"),
        ((*JUDGE, "draw", "--table", "Kx3 / Kx3"), "cannot be on the table together"),
        ((*JUDGE, "draw", "--stock-size", "999"), "the stock must have"),
        ((*JUDGE, "draw", "--in-foot", "--foot", "K"), "none face down"),
        ((*JUDGE, "draw", "--partner", "asleep"), "in_hand, has_foot or played_foot"),
        ((*JUDGE, "draw", "--red-threes", "-1"), "red 3s"),
        ((*JUDGE, "draw", "--refills", "-1"), "new stocks"),
        (("score", "--rules", "biegames", "--books", "clean"), "clean=2,dirty=3"),
        (("score", "--rules", "biegames", "--books", "claen=1"), 'Did you mean "clean"'),
        (("score", "--rules", "biegames", "--books", "clean=1", "--table", "Kx7"), "not both"),
        (("score", "--rules", "biegames", "--red-threes", "11"), "only 10"),
        (("show", "rising-quota"), "conflict"),
    ],
)
def test_bad_input_exits_with_2_and_names_its_cause(handfoot, args, cause):
    result = handfoot(*args, "--json")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert cause in result.data["error"]


def test_the_defaults_play_as_biegames_does():
    # These differ only where it cannot matter: a red 3 never reaches the pile, and the ratio asks for two naturals.
    moot = {"red_threes.replace", "melds.min_naturals"}
    for round in range(1, 6):
        theirs, ours = load("biegames").rules(round), defaults().rules(round)
        differing = {key for key, option in OPTIONS.items() if option.value_in(theirs) != option.value_in(ours)}
        assert differing <= moot


def test_a_value_that_a_ruling_picks_from_two_printed_ones_is_not_shown_as_simply_stated(handfoot):
    options = handfoot("show", "frenzy", "--json").data["options"]
    assert (options["pickup.freeze_lasts"]["origin"], options["books.clean"]["origin"]) == ("chosen", "stated")


def test_the_command_starts_without_loading_the_solver():
    program = "import sys, handfoot_cli; sys.exit('z3' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", program]) == 0
