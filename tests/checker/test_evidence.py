"""A verdict is earned: each sheet here was once given a wrong one."""

import json
import re
from types import FunctionType

import pytest
from hunter.rigging import is_stuck

from handfoot import BadInput, Game, judge_meld, load, loads
from handfoot.data import built_in_sheets
from handfoot.play import referee
from handfoot.records import replay
from handfoot_verify.checker import check
from handfoot_verify.checker.unknown_options import unknown_options

SEVENS = 'discard.banned = ["7"]; discard.banned_until = "always"'
DRAW_THREE = f'{SEVENS}; draw.cards = 3; going_out.without_books = "float"'
FIRST_BOOK = f'{SEVENS}; foot.taken = "first_book"; going_out.books = {{}}; going_out.partner = "any"'
NO_STOCK = 'setup.seatings = ["3v3"]; setup.decks = 3; setup.upcards = 0; game.target = 5000'
NO_POINTS = (
    'values = { "4-K" = 0, A = 0, 2 = 0, joker = 0 }; opening.minimum = 0; books = { clean = 0, dirty = 0 }; '
    "red_threes.laid = 0; red_threes.laid_unopened = 0; going_out.bonus = 0; setup.exact_cut_bonus = 0"
)
BANDS = "opening.minimum.by_score = [{ from = 0, to = 1495, value = 50 }, { from = 1500, to = 2995, value = 90 }]"


def house(lines, base="biegames"):
    return loads("\n".join([f'extends = "{base}"' if base else "", *lines.split("; ")]))


def codes(report):
    return {finding.code for finding in report.findings} - {"unchecked"}


def replayed(ruleset, record):
    (round,) = replay(ruleset, json.dumps(record).encode(), "record")
    assert round.legal
    return round.verdict.position


@pytest.mark.parametrize("name", built_in_sheets())
def test_a_built_in_sheet_is_faulted_or_is_played_on_every_occasion(name, no_repairs):
    ruleset = load(name, allow_conflicts=True)
    report = check(ruleset)
    assert report.verdict != "undecided"
    if report.verdict == "consistent":
        played = [(game["round"], game["seating"], game["totals"][0]) for game in report.games]
        assert played == [(at.round, str(at.seating), at.score) for at in ruleset.game_occasions]
        assert all(replayed(ruleset, game).went_out is not None for game in report.games)


@pytest.mark.parametrize(
    "lines",
    [
        DRAW_THREE,
        FIRST_BOOK,
        f"{DRAW_THREE}; opening.minimum = 50",  # so that a hand of 7s is not simply too poor to open
        f"{FIRST_BOOK}; opening.minimum = 50",
        'red_threes.replace = ["deal", "foot", "pile"]',
        'red_threes.replace = ["deal", "draw", "pile"]; setup.packets = [11, 5]',
        'red_threes.replace = ["draw", "foot"]; foot.taken = "first_book"; setup.packets = [7, 11]; draw.cards = 1',
        'red_threes.replace = []; going_out.without_books = "float"; going_out.final_discard = "required"; '
        'draw.cards = 1; setup.seatings = ["2v2"]; going_out.books = {}; going_out.permission = "required"; '
        "going_out.yes_binds = true",
    ],
)
def test_a_dead_end_comes_with_a_record_from_the_deal(lines, no_repairs):
    ruleset = house(lines)
    ends = [finding for finding in check(ruleset).findings if finding.code == "dead-end"]
    assert ends
    for end in ends:
        assert is_stuck(replayed(ruleset, end.as_json()["witness"]["record"]))


@pytest.mark.parametrize(
    ("lines", "rarity"),
    [
        # Two of the ten red 3s in 270 cards: 270 x 269 / (10 x 9) is 807.
        (
            'red_threes.replace = ["deal", "foot", "pile"]',
            "2 red 3s together, which a shuffle gives about once in 810",
        ),
        (
            'red_threes.replace = ["deal", "draw", "pile"]',
            "10 red 3s among 11 cards, which a shuffle gives less than",
        ),
    ],
)
def test_a_dead_end_says_how_rare_its_cards_are(lines, rarity, no_repairs):
    assert rarity in check(house(f'{lines}; setup.seatings = ["2v2"]')).errors[0].detail


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        ('setup.seatings = ["1v1"]; draw.cards = 1; pickup.cards = 1', "Nobody can ever go out."),
        ('game.target = 20000; every_meld = "size >= round + 2"', "No meld can ever be made in rounds 6 to 12."),
        (
            'foot.taken = "first_book"; setup.packets = [11, 11, 11]; setup.decks = 6; melds.second_meld = "never"; '
            "every_meld = \"size < 7 or rank == 'A'\"; going_out.books = { clean = 1 }",
            "Nobody can ever go out.",
        ),
        (f"{NO_STOCK}; setup.packets = [14, 13]", "Nobody can ever open."),
    ],
)
def test_what_can_never_be_done_is_impossible(lines, title, no_repairs):
    assert [(error.code, error.title) for error in check(house(lines)).errors] == [("impossible", title)]


def test_a_game_whose_rounds_end_in_the_deal_is_refused():
    with pytest.raises(BadInput, match="ended in the deal"):
        Game(house(f"{NO_STOCK}; setup.packets = [26, 1]; red_threes.laid_unopened = 0"), seed=1)


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ('pickup.with = ["extend"]; pickup.rank_on_table = "refuse"', "dead-rule"),
        ('setup.seatings = ["1v1"]; pickup.cards = 100; pickup.short_pile = "refuse"', "dead-rule"),
        (
            'setup.seatings = ["1v1"]; setup.decks = 3; red_threes.play = "in_batches"; red_threes.batch = 7',
            "dead-rule",
        ),
        ('setup.seatings = ["2v2"]; going_out.permission = "turn_before"; going_out.concealed = true', "dead-rule"),
        (
            'game.target = 5000; game.tie = "shared"; '
            "opening.minimum.by_score = [{ to = 4995, value = 50 }, { from = 5000, value = 90 }]",
            "dead-rule",
        ),
        ("opening.minimum = 10", "dead-rule"),
        ("draw.cards = 1; draw.top_discard = true", "endless"),
        (f"game.target = 5000; {NO_POINTS}", "endless"),
        ("red_threes.caught = 500", "suspect"),
        ('setup.seatings = ["2v2"]; setup.decks = 2; setup.packets = [13, 13]', "suspect"),
    ],
)
def test_a_warning_is_given(lines, code, no_repairs):
    assert codes(check(house(lines))) == {code}


@pytest.mark.parametrize(
    ("base", "lines"),
    [
        ("remastered", 'melds.max_wilds = 6; melds.wild_ratio = "up_to_naturals"'),
        ("biegames", 'setup.seatings = ["1v1"]; pickup.cards = 50; pickup.short_pile = "refuse"'),
        (
            "biegames",
            'game.target = 5000; game.tie = "extra_round"; '
            "opening.minimum.by_score = [{ to = 4995, value = 50 }, { from = 5000, value = 90 }]",
        ),
        ("biegames", 'red_threes.replace = []; going_out.without_books = "float"'),
    ],
)
def test_no_finding_is_made_up(base, lines):
    report = check(house(lines, base))
    assert (report.verdict, codes(report)) == ("consistent", set())


def test_a_player_may_open_from_a_foot_that_red_threes_brought_up(no_repairs):
    report = check(
        house(
            'setup.packets = [3, 11]; draw.cards = 1; red_threes.replace = ["deal", "foot", "pile"]; '
            'going_out.without_books = "float"; opening.minimum = 150'
        )
    )
    assert report.verdict == "consistent"


@pytest.mark.parametrize(
    ("lines", "option"),
    [('setup.jokers_per_deck = 0; values = { "4-K" = 10, A = 20, 2 = 20 }', "values"), ("pickup.with = []", "pickup.")],
)
def test_nothing_is_asked_about_what_is_not_played(lines, option):
    assert not [each for each in check(house(lines, None)).findings if each.options[0].startswith(option)]


@pytest.mark.parametrize("pure", ["true", "false"])
def test_the_order_of_special_books_never_matters(pure):
    books = [
        'books.special.sevens = { rank = "7", bonus = 1500, clean_only = false }',
        f'books.special.pure = {{ rank = "7", bonus = 3000, clean_only = {pure} }}',
    ]
    assert [judge_meld(house("; ".join(each)), "7x7").bonus for each in (books, books[::-1])] == [3000, 3000]


def test_the_narrower_special_book_wins_even_if_it_earns_less():
    books = 'books.special.any = { rank = "7", bonus = 900, clean_only = false }; '
    books += 'books.special.pure = { rank = "7", bonus = 800 }'
    assert [judge_meld(house(books), cards).bonus for cards in ("7x7", "7x6 2")] == [800, 900]


@pytest.mark.parametrize(
    ("game", "rounds"), [("game.target = 20000", [6]), ('game.rounds = 4; game.tie = "shared"', [])]
)
def test_a_difference_is_shown_in_a_round_that_is_played(game, rounds, handfoot, sheet):
    text = "\n".join(['extends = "biegames"', *game.split("; "), ""])
    files = sheet(text, "a.toml"), sheet(f'{text}every_meld = "round <= 5 or wilds == 0"', "b.toml")
    (difference,) = handfoot("diff", *files, "--json").data["differences"]
    assert [int(n) for n in re.findall(r"--round (\d+)", json.dumps(difference["witness"]))][:1] == rounds


def test_judge_blames_a_position_that_could_not_arise(handfoot):
    position = ["--hand", "K", "--in-foot", "--drawn", "--table", "Kx7 / Qx7"]
    said = " ".join(handfoot("judge", "discard K", "--rules", "biegames", *position).stdout.split())
    assert "dead end" not in said
    assert "A meld or pickup that led to it was not allowed" in said


@pytest.mark.parametrize(("score", "minimum"), [(-5, 50), (0, 50), (3000, 90)])
def test_a_score_outside_every_band_plays_the_nearest(score, minimum):
    assert house(BANDS).rules(4, score=score).opening.minimum == minimum


def test_a_score_outside_every_band_is_a_gap_whose_answer_is_the_nearest():
    (gap,) = [each for each in check(house(f"game.target = 9000; {BANDS}")).findings if each.code == "gap"]
    assert gap.repairs[0]["opening.minimum"] == {"by_score": [{"to": 1495, "value": 50}, {"from": 1500, "value": 90}]}


def example(lines, text):
    return house(f'{lines}; [[rule]]; says = "So."; example = {text}')


def test_repairs_come_as_families_play():
    (error,) = check(example("opening.must_exceed = true", '{ opening = "Kx5", legal = true }')).errors
    assert error.repairs[0] == {"opening.must_exceed": False}
    assert "values" not in repr(error.repairs)
    assert "49" not in repr(error.repairs)


def test_an_absurd_repair_is_left_out():
    (error,) = check(example("", '{ meld = "K K K 2", legal = false }')).errors
    assert error.repairs
    assert not [repair for repair in error.repairs if "books.size" in repair]


def test_simulate_says_what_its_figures_leave_out(handfoot, sheet):
    said = handfoot("simulate", "--rules", sheet('[[rule]]\nsays = "No peeking."'), "--rounds", 1).stdout
    assert "Defaults were played" in said
    assert "1 text-only rule" in said


@pytest.mark.parametrize(
    ("lines", "question"),
    [
        ('game.target = 9000; every_meld = "size >= round - 60"', "can be met after round 12"),
        ('setup.seatings = ["2v2"]; setup.decks = 2; setup.packets = [13, 13]', "until somebody goes out"),
    ],
)
def test_what_is_shown_neither_way_is_undecided(lines, question):
    report = check(house(lines))
    assert report.verdict == "undecided"
    assert question in report.undecided[0]


@pytest.mark.parametrize(
    "rule", ['to_go_out = "books >= round"', "opening.minimum = { by_round = [60], then_add = 30 }"]
)
def test_a_rule_that_keeps_changing_is_checked_for_one_tie_and_says_so(rule):
    report = check(house(f'setup.seatings = ["2v2"]; {rule}'))
    assert (report.verdict, max(game["round"] for game in report.games)) == ("consistent", 5)
    assert report.checked.endswith("Rounds after round 5, which only further ties could bring, are unchecked.")
    assert "unchecked" not in check(house(f'setup.seatings = ["2v2"]; game.tie = "shared"; {rule}')).checked


def test_the_proof_knows_every_rule_that_the_referee_asks():
    assert unknown_options() == [], "Count each in checker/hazards.py, or add its function to CANNOT_STRAND."


def test_an_option_that_the_proof_has_not_heard_of_cannot_pass(monkeypatch):
    def may_end_turn(rules):
        return rules.draw.reshuffle_keep != 3

    def end_turn(state):
        return may_end_turn_rule(state.rules)  # noqa: F821

    may_end_turn.__module__ = "handfoot.rules.turn"
    planted = FunctionType(end_turn.__code__, vars(referee))
    monkeypatch.setattr(referee, "may_end_turn_rule", may_end_turn, raising=False)
    monkeypatch.setattr(referee, "end_turn", planted, raising=False)
    assert check(house("")).verdict == "consistent"
    report = check(house('draw.short_stock = "reshuffle"; draw.reshuffle_keep = 3'))
    assert report.undecided == ("whether draw.reshuffle_keep can leave a player with no legal move",)
