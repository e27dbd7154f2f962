import pickle
import statistics
from collections import Counter

import pytest

from handfoot import load, loads, simulation
from handfoot.simulation import simulate, spread

SHORT = "setup = { decks = 2, packets = [7, 7] }\ngoing_out.books = { dirty = 1 }\n"


@pytest.mark.parametrize("length", ["game.rounds = 3", "game.target = 1500"])
def test_the_result_depends_on_the_seed_and_not_on_the_jobs(length):
    one, two, other = (
        simulate(loads(SHORT + length), 22, seed=seed, jobs=jobs).as_json() for seed, jobs in ((1, 1), (1, 2), (2, 1))
    )
    assert one == two != other
    assert one["rounds"] == 22


def test_a_sheet_can_be_sent_to_a_fresh_process():
    ruleset = loads('extends = "frenzy"\nevery_meld = "wilds < 3"')
    assert simulate(ruleset, 1) == simulate(pickle.loads(pickle.dumps(ruleset)), 1)


def test_aiming_for_books_goes_out_more_than_random_play(handfoot):
    books, random = (
        handfoot("simulate", "--rules", "biegames", "--rounds", 8, "--bot", bot, "--json").data
        for bot in ("books", "random")
    )
    assert books["went_out_share"] > random["went_out_share"]
    assert books["went_out_share"] + books["stock_share"] == 1
    assert books["moves"] >= 2 * 8 * books["turns"]["lowest"] - 8


def test_it_cycles_through_the_rounds_of_the_game():
    never_opens_in_round_two = "game.rounds = 2\nopening.minimum.by_round = [0, 100000]\n"
    easy_to_go_out = "setup.packets = [3, 3]\ngoing_out.books = {}\nmelds.min_size = 1\nmelds.wild_melds = true"
    ruleset = loads(never_opens_in_round_two + easy_to_go_out)
    assert simulate(ruleset, 6).endings == {"went_out": 3, "stock": 3}


def test_a_running_score_carries_into_the_next_round():
    bands = "opening.minimum.by_score = [{ from = 0, to = 0, value = 0 }, { to = -5, value = 99999 }, "
    bands += "{ from = 5, value = 99999 }]\n"
    ruleset = loads(bands + "game.rounds = 3\nsetup.packets = [3, 3]\ngoing_out.books = {}")
    assert simulate(ruleset, 3).endings == {"went_out": 1, "stock": 2}


def test_the_spread_of_numbers():
    numbers = [*range(1, 11), *range(1, 11)]
    assert spread(Counter(numbers)) == (5.5, pytest.approx(statistics.pstdev(numbers)), 1, 1, 5, 9, 10)


def test_progress_is_told_of_every_round():
    done = []
    simulate(loads(SHORT), 6, progress=done.append)
    assert done == [4, 6]


def test_a_dead_end_is_reported(handfoot, sheet):
    ranks = '["wild", "black_three", "A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4"]'
    result = handfoot("simulate", "--rules", sheet(f"discard.banned = {ranks}"), "--rounds", 2)
    assert result.exit_code == 1
    assert "dead end. In round 1, after the draw" in result.stdout


def test_a_round_that_goes_on_and_on_is_given_up(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_MOVES", 5)
    result = simulate(load("biegames"), 2)
    assert (result.endings, result.moves, result.always_ended) == ({"endless": 2}, 10, False)


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("setup.decks = 1", [], "too small to deal"),
        ("setup.decks.by_round = [5, 1]", ["--jobs", 2], "too small to deal"),
        ("", ["--seating", "3v3"], "not 3v3"),
        ("", ["--bot", "clever"], "random or books"),
    ],
)
def test_what_cannot_be_played_is_bad_input(handfoot, sheet, text, flags, cause):
    result = handfoot("simulate", "--rules", sheet(text), "--rounds", 8, *flags)
    assert (result.exit_code, cause in result.stderr) == (2, True)
