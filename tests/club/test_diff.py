import shlex
from itertools import combinations, pairwise

import pytest
from option_values import in_use, samples, sheet_text

from handfoot import load, loads
from handfoot.data import rulebook_names
from handfoot.options import OPTIONS
from handfoot_verify.diff import diff

WILD = "melds.wild_melds = true\n"
# What a player would notice. The reason for a refusal, and cards that a question does not name, are left out.
NOTICED = ("legal", "book", "bonus", "total", "red_threes", "in_foot", "turn_over", "round_over", "went_out")
NOTICED += ("cards", "jokers", "packets", "winners", "first_seat")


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
            counts.append(data["pile"][-1:] == [words[words.index("--upcard") + 1]])  # whether it stays on top
            counts.append(data["stock_size"])
        return result.exit_code, [data.get(key) for key in NOTICED], counts, refused.get("index"), refused.get("points")

    return once


def between(first, second):
    return diff(loads(first, "first.toml"), loads(second, "second.toml"))


@pytest.mark.parametrize("option", OPTIONS)
def test_each_sample_of_an_option_is_told_from_the_next_with_a_witness_that_replays(option, handfoot, sheet, replay):
    """If a new option has none, add a question on each side of its limit to `handfoot.limits`."""
    texts, shown = [sheet_text(in_use(option) | {option: value}) for value in samples(option)[:5]], 0
    for pair in pairwise(sheet(text, f"Ann's sheet {n}.toml") for n, text in enumerate(texts)):
        result = handfoot("diff", *pair, "--json")
        assert result.exit_code == 1
        for difference in (each for each in result.data["differences"] if each["option"] == option):
            assert difference["affects_play"] is not None, pair
            if witness := difference["witness"]:
                assert replay(witness["commands"][0]) != replay(witness["commands"][1])
                shown += 1
    assert shown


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


@pytest.mark.parametrize(
    ("shared", "first", "second", "when", "asked_at"),
    [
        (
            "melds.wild_melds.by_round = [false, true, true, true]",
            "books.wild.by_players = { 2 = 1000, 4 = 1500 }",
            "books.wild.by_players = { 2 = 2000, 4 = 1500 }",
            "2 players",
            {"round": 2, "seating": "1v1"},
        ),
        (
            "game.target = 9000\nmelds.wild_melds.by_round = [false, false, true]",
            "books.wild.by_round = [1000, 1500]",
            "books.wild.by_round = [1000, 2000]",
            "round 2 onward",
            {"round": 3},
        ),
        (
            "opening.minimum.by_score = [{ to = 1495, value = 52 }, { from = 1500, value = 90 }]",
            "opening.must_exceed = false",
            "opening.must_exceed = true",
            "",
            {"score": 1500},
        ),
    ],
)
def test_a_difference_is_shown_though_it_matters_only_later_in_the_game(shared, first, second, when, asked_at):
    (difference,) = between(f"{shared}\n{first}", f"{shared}\n{second}")
    assert (difference.when, difference.affects_play) == (when, True)
    assert asked_at.items() <= difference.witness.details.items()


def test_a_witness_is_due_to_its_own_option():
    by_option = {d.option: d.witness for d in between("", "melds.min_size = 4\nmelds.max_wilds = 2")}
    assert by_option["melds.min_size"].details["cards"] == "K K K"
    assert by_option["melds.max_wilds"].details["cards"] == "K K K K 2 2 JK"


def test_a_difference_that_others_hide_is_shown_within_one_sheet():
    hidden = between("", WILD + 'going_out = { books = { wild = 1 }, partner = "any" }')[-1]
    assert (hidden.option, hidden.witness, hidden.affects_play) == ("going_out.partner", None, True)


def test_names_stay_text(handfoot, sheet):
    result = handfoot("diff", sheet('name = "[red]Ours\\u001b"\nbooks.clean = 700'), "biegames")
    assert "[red]Ours?" in result.stdout


def test_a_sheet_with_a_conflict_is_bad_input(handfoot, sheet):
    path = sheet('books.size = 7\n[[rule]]\nsays = "Eight."\nset.books.size = 8')
    assert handfoot("diff", path, "biegames").exit_code == 2
