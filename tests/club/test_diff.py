import shlex
from itertools import combinations

import pytest

from handfoot import load, loads
from handfoot.data import rulebook_names
from handfoot.options import OPTIONS
from handfoot_verify.diff import diff

WILD = "melds.wild_melds = true\n"
EXTEND = 'pickup.with = ["pair", "extend"]\n'
# For each option: what switches it on, and two values. The rest of both sheets is the defaults.
PAIRS = {
    "setup.seatings": ("", '["2v2"]', '["2v2", "3v3"]'),
    "setup.decks": ("", 5, 6),
    "setup.jokers_per_deck": ("", 2, 3),
    "setup.packets": ("", [11, 11], [11, 11, 11]),
    "setup.upcards": ("", 1, 0),
    "setup.bad_upcards": ("", '["wild"]', '["wild", "7"]'),
    "setup.on_bad_upcard": ("", '"bury"', '"cover"'),
    "setup.exact_cut_bonus": ("", 0, 100),
    "values": ("", "{ 8 = 5 }", "{ 8 = 10 }"),
    "draw.cards": ("", 2, 3),
    "draw.top_discard": ("", "true", "false"),
    "draw.short_stock": ("", '"end_round"', '"draw_rest"'),
    "draw.reshuffle_keep": ('draw.short_stock = "reshuffle"\n', 1, 5),
    "discard.banned": ("", "[]", '["wild"]'),
    "discard.banned_until": ('discard.banned = ["7"]\n', '"own_book"', '"every_side_book"'),
    "melds.min_size": ("", 3, 4),
    "melds.max_wilds": ("", 2, 3),
    "melds.wild_ratio": ("", '"fewer_than_naturals"', '"up_to_half_naturals"'),
    "melds.min_naturals": ("", 2, 3),
    "melds.wild_melds": ("", "true", "false"),
    "melds.second_meld": ("", '"after_book"', '"any_time"'),
    "books.size": ("", 7, 8),
    "books.clean": ("", 500, 700),
    "books.dirty": ("", 300, 200),
    "books.max_wilds": ("", 2, 3),
    "books.additions": ("", '"keep_clean"', '"any"'),
    "books.wild": (WILD, 1500, 2000),
    "books.wild_counts_as": (WILD, '"own"', '"dirty"'),
    "books.special": ("", "{}", '{ sevens = { rank = "7", bonus = 1500 } }'),
    "opening.minimum": ("", 150, 155),
    "opening.must_exceed": ("", "true", "false"),
    "opening.applies_to": ("", '"side"', '"player"'),
    "opening.wild_melds_count": (WILD, "true", "false"),
    "opening.book_cards_count": ("", "true", "false"),
    "opening.short_penalty": ("", 0, 50),
    "pickup.cards": ("", 7, '"all"'),
    "pickup.short_pile": ("", '"allow"', '"refuse"'),
    "pickup.with": ("", '["pair"]', '["pair", "natural_and_wild"]'),
    "pickup.rank_on_table": ("", '"allow"', '"refuse"'),
    "pickup.before_opening": ("", '"top_card_counts"', '"refuse"'),
    "pickup.blocked_by": (WILD, '["wild"]', "[]"),
    "pickup.frozen_by": (EXTEND, "[]", '["black_three"]'),
    "pickup.freeze_lasts": (EXTEND + 'pickup.frozen_by = ["wild"]\n', '"until_taken"', '"while_on_top"'),
    "red_threes.play": ("", '"at_once"', '"discard"'),
    "red_threes.batch": ('red_threes.play = "in_batches"\n', 2, 3),
    "red_threes.replace": ("", '["draw"]', '["draw", "foot"]'),
    "red_threes.laid": ("", 100, -100),
    "red_threes.laid_unopened": ("", 100, -100),
    "red_threes.set_size": ("red_threes.set_points = 800\n", 4, 7),
    "red_threes.set_points": ("red_threes.set_size = 4\n", 800, 1000),
    "red_threes.caught": ("", -100, -500),
    "black_threes.meld": ("", '"going_out"', '"any_time"'),
    "black_threes.caught": ("", -5, -100),
    "foot.taken": ("", '"hand_empty"', '"first_book"'),
    "foot.after_melding": ("", '"same_turn"', '"next_turn"'),
    "going_out.books": ("", "{ clean = 2, dirty = 2 }", "{ clean = 2, dirty = 3 }"),
    "going_out.final_discard": ("", '"optional"', '"forbidden"'),
    "going_out.partner": ("", '"has_foot"', '"played_foot"'),
    "going_out.permission": ("", '"required"', '"turn_before"'),
    "going_out.yes_binds": ("", "true", "false"),
    "going_out.concealed": ("", "true", "false"),
    "going_out.without_books": ("", '"keep_two"', '"float"'),
    "going_out.bonus": ("", 100, 0),
    "game.rounds": ("", 4, 5),
    "game.target": ("", 10000, 20000),
    "game.tie": ("", '"shared"', '"extra_round"'),
}
# What a player would notice. The reason for a refusal, and cards that a question does not name, are left out.
NOTICED = ("legal", "book", "bonus", "total", "red_threes", "in_foot", "turn_over", "round_over", "went_out")
NOTICED += ("cards", "jokers", "packets", "winners")


@pytest.fixture(scope="module")
def replayed():
    """By command, since each rulebook is in three pairs."""
    return {}


@pytest.fixture
def replay(handfoot, replayed):
    def once(command):
        if command not in replayed:
            replayed[command] = run(command)
        return replayed[command]

    def run(command):
        program, *words = shlex.split(command)
        assert program == "handfoot"
        result = handfoot(*words, "--json")
        data = result.data.get("results", [result.data])[0]
        refused = data.get("refused") or {}
        counts = [len(data.get(key, ())) for key in ("hand", "pile")]
        if "--upcard" in words:
            counts.append(data["pile"][-1:] == [words[-1]])  # whether it stays on top
        return result.exit_code, [data.get(key) for key in NOTICED], counts, refused.get("index"), refused.get("points")

    return once


def between(first, second):
    return diff(loads(first, "first.toml"), loads(second, "second.toml"))


@pytest.mark.parametrize("option", OPTIONS)
def test_each_option_has_a_witness_that_replays(option, handfoot, sheet, replay):
    switch, *values = PAIRS[option]
    paths = [sheet(f"{switch}{option} = {value}", f"Ann's sheet {n}.toml") for n, value in enumerate(values)]
    result = handfoot("diff", *paths, "--json")
    assert result.exit_code == 1
    (difference,) = result.data["differences"]
    assert difference["option"] == option
    first, second = difference["witness"]["commands"]
    assert replay(first) != replay(second)


@pytest.mark.parametrize("names", list(combinations(rulebook_names(), 2)), ids="-".join)
def test_every_witness_between_rulebooks_replays(names, replay):
    differences = diff(*map(load, names))
    assert sum(bool(difference.witness) for difference in differences) > 10
    for difference in differences:
        assert difference.affects_play is not None, difference.title
        if witness := difference.witness:
            assert witness.answers[0] != witness.answers[1]
            assert replay(witness.commands[0]) != replay(witness.commands[1]), difference.title
        else:
            assert difference.note


def test_the_same_rules_in_other_words_do_not_differ(handfoot, sheet):
    first = sheet('setup = { seatings = ["2v2"], decks = 5 }\nevery_meld = "wilds<3"', "first.toml")
    second = sheet('setup = { seatings = ["2v2"], decks = "players + 1" }\nevery_meld = "(Wilds < 3)"', "second.toml")
    result = handfoot("diff", first, second)
    assert result.exit_code == 0
    assert "play the same" in result.stdout


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("", "opening.minimum.by_round = [50, 90, 120, 180]", [("round 4", (150, 180))]),
        ("", "setup.decks = 5", [("2 players", ("players + 1", 5))]),
        (
            "opening.minimum.by_score = [{ to = 1495, value = 50 }, { from = 1500, value = 90 }]",
            "opening.minimum.by_score = [{ to = 1995, value = 50 }, { from = 2000, value = 90 }]",
            [("a score of 1,500 to 1,995", (90, 50))],
        ),
    ],
)
def test_a_difference_says_when_it_holds(first, second, expected):
    differences = between(first, second)
    assert [(difference.when, difference.values) for difference in differences] == expected
    assert all(difference.witness for difference in differences)


def test_cards_that_differ_alike_are_one_difference():
    differences = between("", 'values = { "8-9" = 5, A = 15 }')
    assert [(d.parts, d.values) for d in differences] == [(("A",), (20, 15)), (("9", "8"), (10, 5))]


def test_a_game_to_a_score_differs_from_one_of_rounds():
    assert [(d.option, bool(d.witness)) for d in between("", "game.target = 10000")] == [
        ("game.rounds", True),
        ("game.target", True),
    ]


def test_sheets_with_no_seating_in_common_are_compared():
    differences = between('setup.seatings = ["1v1"]', 'setup.seatings = ["2v2"]\ndraw.cards = 3')
    assert [(d.option, bool(d.witness)) for d in differences] == [("setup.seatings", True), ("draw.cards", True)]


def test_the_solver_finds_the_one_meld_that_a_condition_excludes():
    (difference,) = between("", "every_meld = \"not (rank == '9' and twos == 1 and jokers == 2 and round == 3)\"")
    assert difference.witness.details == {"cards": "9 9 9 9 2 JK JK", "round": 3, "seating": None, "score": 0}


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("", "draw.reshuffle_keep = 5", "unused"),
        ("", "values.3B = 50", "unused"),
        ("", 'pickup.blocked_by = ["wild"]', "could not be melded"),
        ("", "melds.max_wilds = 3", "same melds"),  # a closed book of seven has at most three
        ("", 'every_meld = "size < 8"', "same melds"),
        ("opening.minimum = 51", "opening.minimum = 55", "no cards add up"),
    ],
)
def test_a_difference_that_cannot_affect_play_says_so(first, second, reason):
    (difference,) = between(first, second)
    assert (difference.witness, difference.affects_play) == (None, False)
    assert reason in difference.note


def test_a_witness_is_due_to_its_own_option():
    by_option = {d.option: d.witness for d in between("", "melds.min_size = 4\nmelds.max_wilds = 2")}
    assert by_option["melds.min_size"].details["cards"] == "K K K"
    assert by_option["melds.max_wilds"].details["cards"] == "K K K K 2 2 2"


def test_a_difference_that_others_hide_is_shown_within_one_sheet():
    hidden = between("", WILD + 'going_out = { books = { wild = 1 }, partner = "any" }')[-1]
    assert (hidden.option, hidden.witness, hidden.affects_play) == ("going_out.partner", None, True)


def test_names_stay_text(handfoot, sheet):
    result = handfoot("diff", sheet('name = "[red]Ours\\u001b"\nbooks.clean = 700'), "biegames")
    assert "[red]Ours?" in result.stdout


def test_a_sheet_with_a_conflict_is_bad_input(handfoot, sheet):
    path = sheet('books.size = 7\n[[rule]]\nsays = "Eight."\nset.books.size = 8')
    assert handfoot("diff", path, "biegames").exit_code == 2
