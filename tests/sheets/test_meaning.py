"""What a sheet's statements come to: its forms, `extends`, defaults and schedules."""

import pytest

from handfoot import BadSheet, judge_meld, load, loads
from handfoot.data import built_in_sheets
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS
from handfoot.seating import Seating
from handfoot.sheets.summary import as_written


def rule(*lines, heading="rule"):
    return "\n".join([f"[[{heading}]]", 'says = "A rule."', *lines, ""])


def minimums(ruleset, rounds):
    return [ruleset.rules(round).opening.minimum for round in range(1, rounds + 1)]


@pytest.fixture
def extending(sheet):
    def write(base, own="", **how):
        sheet(base, "base.toml")
        return load(sheet(f'extends = "base.toml"\n{own}'), **how)

    return write


@pytest.mark.parametrize("name", built_in_sheets())
def test_every_sheet_in_the_specification_reads(name):
    assert load(name, allow_conflicts=True).statements


@pytest.mark.parametrize(
    "text",
    [
        "[melds]\nmax_wilds = 2",
        "melds.max_wilds = 2",
        "melds = { max_wilds = 2 }",
        '"melds.max_wilds" = 2',
        "set.melds.max_wilds = 2",
        rule("set.melds.max_wilds = 2"),
        rule("[rule.set.melds]", "max_wilds = 2"),
        "melds.max_wilds = 2\n" + rule("set.melds.max_wilds = 2"),
    ],
)
def test_each_form_states_the_same(text):
    assert loads(text).rules().melds.max_wilds == 2


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("books.size = 7\n" + rule("set.books.size = 8"), "books.size"),
        ("books.size = 7\n" + rule("set.books.size = 8", heading="ruling"), "books.size"),
        ('values = { "4-7" = 5, 7 = 10 }', "values"),
        ("game = { rounds = 4, target = 5000 }", "game.rounds"),
        ("opening.minimum = 50\n" + rule("set.opening.minimum.by_round = { 3 = 120 }"), "opening.minimum"),
        ("opening.minimum.by_score = [{ to = 1500, value = 50 }, { from = 1500, value = 90 }]", "opening.minimum"),
        ("setup.decks = 5\n" + rule('set.setup.decks = "players + 1"'), "setup.decks"),
        (rule('add.pickup.frozen_by = ["wild"]') + rule('remove.pickup.frozen_by = ["wild"]'), "pickup.frozen_by"),
        ("pickup.frozen_by = []\n" + rule('add.pickup.frozen_by = ["wild"]'), "pickup.frozen_by"),
    ],
)
def test_within_a_sheet_no_statement_beats_another(text, option):
    assert [found for found, *_ in loads(text, allow_conflicts=True).conflicts()] == [option]
    with pytest.raises(BadSheet, match="cannot be played"):
        loads(text)


@pytest.mark.parametrize(
    "text",
    [
        'setup = { seatings = ["2v2"], decks = 5 }\n' + rule('set.setup.decks = "players + 1"'),
        'pickup.frozen_by = ["wild", "red_three"]\n' + rule('set.pickup.frozen_by = ["red_three", "wild"]'),
        "going_out.books = { clean = 1, wild = 0 }\n" + rule("set.going_out.books = { clean = 1 }"),
        "opening.minimum.by_score = [{ to = 1504, value = 50 }, { from = 1501, value = 90 }]",  # no such score
    ],
)
def test_statements_that_agree_are_fine(text):
    assert not list(loads(text).conflicts())


def test_members_change_an_inherited_or_default_list(extending):
    own = rule('add.pickup.frozen_by = ["unopened"]', 'remove.pickup.frozen_by = ["wild"]')
    assert extending('pickup.frozen_by = ["wild", "red_three"]', own).rules().pickup.frozen_by == {
        "red_three",
        "unopened",
    }
    assert loads('add.pickup.with = ["extend"]').rules().pickup.with_ == {"pair", "extend"}
    assert extending('add.pickup.with = ["extend"]', 'pickup.with = ["pair"]').rules().pickup.with_ == {"pair"}


def test_a_ruling_sets_a_statement_aside_unless_as_printed():
    text = rule('id = "seven"', "set.books.size = 7")
    text += rule("set.books.size = 8", 'overrules = ["seven"]', 'kind = "inferred"', heading="ruling")
    ruled, printed = loads(text).setting("books.size"), loads(text, as_printed=True).setting("books.size")
    assert (ruled.value, ruled.origin, printed.value, printed.origin) == (8, "inferred", 7, "stated")


def test_as_printed_keeps_the_rulings_of_the_base(extending):
    base, own = rule("set.books.size = 8", heading="ruling"), rule("set.draw.cards = 3", heading="ruling")
    rules = extending(base, own, as_printed=True).rules()
    assert (rules.books.size, rules.draw.cards) == (8, 2)


def test_conditions_are_inherited_and_can_be_overruled_but_examples_are_not_inherited(extending):
    base = rule('id = "no-kings"', "every_meld = \"rank != 'K'\"") + rule('example = { meld = "Q Q Q", legal = true }')
    assert not judge_meld(extending(base), "K K K").legal
    assert not extending(base).statements
    assert judge_meld(extending(base, rule('overrules = ["no-kings"]')), "K K K").legal


def test_a_condition_binds_wild_melds():
    ruleset = loads("melds.wild_melds = true\nevery_meld = \"rank != 'wild' or jokers == 0\"")
    assert [judge_meld(ruleset, cards).legal for cards in ("2 2 2", "2 2 JK", "K K JK")] == [True, False, True]


def test_values_are_overridden_rank_by_rank(extending):
    values = extending('values = { "8-K" = 15, A = 25 }', "values.8 = 5").rules().values
    assert [values[card] for card in ("8", "9", "A", "JK")] == [5, 15, 25, 50]


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ("", [60, 70, 80, 200, 200]),
        ("opening.minimum = 10", [10] * 5),
        ("opening.minimum.by_round = { 2 = 10 }", [60, 10, 80, 200, 200]),
        ('opening.minimum.by_round = { "3+" = 10 }', [60, 70, 10, 10, 10]),
        ("opening.minimum.by_round = [10, 20]", [10, 20, 120, 150, 150]),  # the rest is a gap, so the default
        ("opening.minimum.by_players = { 2 = 10 }", [50, 90, 120, 150, 150]),
        ("game.rounds = 5", [60, 70, 80, 200, 200]),
        ("opening.minimum.by_round = { 6 = 10 }", [60, 70, 80, 200, 200, 10, 10]),
        ("game.target = 5000\nopening.minimum.by_round = [10, 20]", [10, 20, 20]),
    ],
)
def test_schedules_over_an_inherited_one(extending, own, expected):
    assert minimums(extending("opening.minimum.by_round = [60, 70, 80, 200]", own), len(expected)) == expected


def test_what_a_schedule_leaves_uncovered_is_a_gap(extending):
    ruleset = extending("draw.cards = 3", "draw.cards.by_players = { 2 = 1 }")
    assert ruleset.setting("draw.cards", None, Occasion(seating=Seating(2, 1))).origin == "stated"
    assert ruleset.setting("draw.cards", None, Occasion(seating=Seating(4, 1))).origin == "default"


def test_score_bands_include_both_bounds():
    ruleset = loads("opening.minimum.by_score = [{ to = 1495, value = 50 }, { from = 1500, value = 90 }]")
    assert [ruleset.rules(score=score).opening.minimum for score in (-500, 1495, 1500, 9000)] == [50, 50, 90, 90]


def test_occasions_follow_the_schedule_of_a_default():
    by_players = loads("opening.minimum.by_players = { 2 = 10 }")
    assert as_written(by_players, "opening.minimum") == {"by_round": [50, 90, 120, 150]}
    wild_late = loads("going_out.books.by_round = [{ clean = 1 }, { wild = 1 }]\ngame.rounds = 2")
    assert as_written(wild_late, "melds.wild_melds") == {"by_round": [False, True]}


def test_the_length_of_the_game_and_the_cap_of_a_book_are_cleared(extending):
    game = extending("game.rounds = 3", "game.target = 5000").rules().game
    assert (game.rounds, game.target) == (None, 5000)
    game = extending("game.target = 5000", "game.rounds = 3").rules().game
    assert (game.rounds, game.target) == (3, None)
    caps = "melds.max_wilds = 2\nbooks.max_wilds = 3"
    assert [extending(caps, own).rules().books.max_wilds for own in ("", "melds.max_wilds = 1")] == [3, 1]


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("", False),
        ("books.wild = 1000", True),
        ("going_out.books = { wild = 1 }", True),
        ("books.wild = 1000\nmelds.wild_melds = false", False),
    ],
)
def test_a_wild_book_implies_wild_melds(text, allowed):
    assert loads(text).rules().melds.wild_melds is allowed


def test_every_option_has_a_default_to_play_by():
    rules = loads("").rules()
    assert [key for key, option in OPTIONS.items() if option.value_in(rules) is None] == ["game.target"]


def test_extends_looks_beside_the_sheet(tmp_path, sheet):
    (tmp_path / "club").mkdir()
    sheet('extends = "HF Canasta"\ndraw.cards = 3', "base.toml")
    rules = load(sheet('extends = "../base.toml"', "club/ours.toml")).rules()
    assert (rules.draw.cards, rules.red_threes.caught) == (3, -500)
