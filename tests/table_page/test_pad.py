"""What the score pad asks, and what it makes of a game."""

import csv

import pytest
from option_values import in_use, samples

from handfoot import load, loads, score
from handfoot.options import OPTIONS
from handfoot.sheets.writer import toml_line

BIEGAMES = 'extends = "biegames"\n'


def melded(points):
    return {"melded": {"typed": str(points)}}


@pytest.fixture
def tally(ask):
    return lambda rules, entry, seating="2v2": ask("tally", rules, entry=entry, round=1, seating=seating, total=0)


@pytest.fixture
def pad(ask):
    return lambda rules, *rounds, seating="2v2": ask("pad", rules, seating=seating, rounds=rounds)


def test_it_asks_only_for_what_can_score(tally):
    def keys(rules):
        return {field["key"] for field in tally(rules, {})["fields"]}

    assert keys("remastered") - keys("biegames") == {"books.wild", "exact_cuts", "short_openings"}
    assert keys("biegames") - keys(BIEGAMES + 'red_threes.play = "discard"') == {"red_threes"}
    assert "books.sevens" in keys("sevens-family")


@pytest.mark.parametrize(
    ("typed", "points"), [("300+315", 615), ("", 0), (" 1,200 + 5 ", 1205), ("7x10+50", 120), ("300+", 300)]
)
def test_a_sum_is_added_up(tally, typed, points):
    assert tally("biegames", melded(typed))["total"] == points


@pytest.mark.parametrize("typed", ["1.000", "300 315", "-5", "1,5", "lots", "٣", "9" * 40])
def test_what_is_no_sum_has_no_total(tally, typed):
    reply = tally("biegames", melded(typed))
    assert "is not a number" in reply["complaint"]
    assert "total" not in reply


@pytest.mark.parametrize("key", [key for key, option in OPTIONS.items() if option.rule.startswith(("R8", "R11"))])
def test_tapped_or_typed_a_side_scores_as_the_scorer_says(tally, key):
    for value in samples(key)[-2:]:
        text = "\n".join(toml_line(*each) for each in (in_use(key) | {key: value}).items())
        for went_out in (False, True):
            keys = {"books": {"clean": 1}, "melded_points": 90, "held": "3R 3B A 4", "went_out": went_out}
            entry = {"books.clean": 1, "held.3R": 1, "held.3B": 1, "went_out": went_out}
            tapped = {"melded": {"cards": ["K"] * 9}, "held": {"cards": ["A", "4"]}}
            typed = {"melded": {"typed": "9x10"}, "held": {"typed": "20+5"}}
            totals = [tally(text, entry | way)["total"] for way in (tapped, typed)]
            assert totals == [score(loads(text), **keys).total] * 2, text


def test_a_value_that_goes_by_players_follows_the_seating(tally):
    rules = BIEGAMES + "books.clean = { by_players = { 2 = 700, 4 = 500 } }"
    entry = {"books.clean": 1} | melded(70)
    assert [tally(rules, entry, seating)["total"] for seating in ("2v2", "1v1")] == [570, 770]


@pytest.mark.parametrize(
    ("entry", "doubt"),
    [({"went_out": True} | melded(100), "go out"), ({"books.clean": 5}, "melded"), ({"held.3R": 11}, "shoe has only")],
)
def test_a_round_that_could_not_happen_is_doubted_and_stands(tally, entry, doubt):
    reply = tally("biegames", entry)
    assert doubt in " ".join(reply["doubts"])
    assert reply["total"] != 0


def test_two_sides_cannot_both_go_out(pad):
    assert pad("biegames", [{"went_out": True}] * 2)["rounds"][0]["doubts"] == ["Only one side can go out."]


def test_the_start_passes_round_the_table(pad):
    nexts = [pad("remastered", *[[{}] * 3] * played, seating="2v2v2")["next"] for played in range(4)]
    assert [(each["side"], each["player"]) for each in nexts] == [(0, 1), (1, 1), (2, 1), (0, 2)]


def test_whoever_went_out_may_start_and_the_start_then_moves_on_from_them(pad):
    rules, out = 'extends = "frenzy"\nsetup.starts = "went_out"', {"went_out": True}
    rounds = [[{}, {}, out], [{}, {}, {}], [out, {}, {}]]
    assert [pad(rules, *rounds[:played], seating="1v1v1")["next"]["side"] for played in (1, 2, 3)] == [2, 0, 0]
    assert [pad(rules, [out, {}])["next"][key] for key in ("side", "player")] == [0, None]


def test_where_only_held_cards_score_nothing_else_is_asked_and_the_lowest_wins(tally, pad):
    rules = BIEGAMES + 'scoring.counts = "held"\ngame = { winner = "lowest", rounds = 1 }'
    assert [field["key"] for field in tally(rules, {})["fields"]] == ["went_out", "held.3R", "held.3B", "held"]
    game = pad(rules, [{"held": {"typed": "85"}}, {"went_out": True}])
    assert (game["totals"], game["winners"]) == ([85, 0], [1])
    assert game["rounds"][0]["scores"][1]["doubts"] == []


def test_3s_are_counted_apart_where_their_place_matters(tally):
    rules = BIEGAMES + 'red_threes = { play = "meld", caught_unplayed = -500 }\nscoring.threes_need_book = true'
    entry = {"table.3R": 1, "table.3B": 2, "unplayed.3R": 1, "held.3R": 1} | melded(60)
    assert {field["key"] for field in tally(rules, {})["fields"] if ".3" in field["key"]} == {*entry, "held.3B"} - {
        "melded"
    }
    assert tally(rules, entry)["total"] == score(loads(rules), table="3R 3B 3B / A A A", held="3R", unplayed="3R").total


def test_each_side_has_the_minimum_for_its_own_score(pad):
    rules = BIEGAMES + "opening.minimum = { by_score = [{ to = 995, value = 50 }, { from = 1000, value = 90 }] }"
    assert pad(rules, [melded(1000), melded(995)])["next"]["minimums"] == [90, 50]


def test_a_game_ends_as_its_sheet_says(pad):
    level, ahead = [melded(100)] * 2, [melded(100), melded(105)]
    assert load("cabin").target == 10_000
    assert pad("cabin", [melded(9995), {}])["winners"] == []
    assert pad("cabin", [melded(10_000), {}])["winners"] == [0]
    assert pad("cabin", [melded(10_000), None])["winners"] == []
    assert pad("cabin", [melded(10_000), {}], level)["rounds"][1]["doubts"] == ["The game was over before this round."]
    assert pad(BIEGAMES + 'game.tie = "shared"', *[level] * 4)["winners"] == [0, 1]
    assert pad(BIEGAMES + 'game.tie = "extra_round"', *[level] * 4)["next"]["round"] == 5
    assert pad(BIEGAMES + 'game.tie = "extra_round"', *[level] * 4, ahead)["winners"] == [1]


def test_in_a_spreadsheet_a_name_stays_text(ask):
    sides, rounds = ["=1+1", 'Zoë, "007"'], [[melded(60), {"held.3R": 1}], [melded(90), None]]
    text = ask("csv", "biegames", seating="2v2", rounds=rounds, sides=sides)
    assert list(csv.reader(text.removeprefix("\ufeff").splitlines())) == [
        ["Round", "Side 1: =1+1", 'Side 2: Zoë, "007"'],
        ["1", "60", "-100"],
        ["2", "90", ""],
        ["Total", "150", "-100"],
    ]
