"""Invented sheets, faulty and sound. Every finding on them is held to the same promises."""

import shlex

import pytest

from handfoot import loads
from handfoot.options import OPTIONS
from handfoot_verify.checker import apply_repair, check
from handfoot_verify.checker.amending import narrowed


def rules(base=None, **meanings):
    """A long-form sheet with one rule for each keyword, which is its id."""
    text = f'extends = "{base}"\n' if base else ""
    return text + "".join(f'[[rule]]\nid = "{id}"\nsays = "Rule {id}."\n{line}\n' for id, line in meanings.items())


def report_on(text):
    return check(loads(text, allow_conflicts=True))


def found(report, *codes):
    return [(f.code, {s.id for s in f.statements}) for f in report.findings if f.code in codes]


ERRORS = ("conflict", "broken-example", "impossible", "dead-end")
SEVEN, STANDARD = "set.books.size = 7", 'set.values = { "4-7" = 5, "8-K" = 10, A = 20, 2 = 20, joker = 50 }'

# Each sheet, and the code and the core of each of its errors.
FAULTY = {
    "two values": (
        rules(a="set.draw.cards = 2", b="set.draw.cards = 2", c="set.draw.cards = 3"),
        [("conflict", "a c")],
    ),
    "one round of two schedules": (
        rules(a="set.opening.minimum.by_round = [50, 90]", b="set.opening.minimum.by_round = { 2 = 100 }"),
        [("conflict", "a b")],
    ),
    "bands of one schedule overlap": (
        "[opening]\nminimum = { by_score = [{ to = 1500, value = 50 }, { from = 1500, value = 90 }] }",
        [("conflict", "opening.minimum")],
    ),
    "ranges of cards overlap": (
        '[values]\n"4-8" = 5  # low\n"8-K" = 10\n',
        [("conflict", "values.4-8 values.8-K")],
    ),
    "a member added and removed": (
        rules(a='add.pickup.frozen_by = ["wild"]', b='remove.pickup.frozen_by = ["wild"]'),
        [("conflict", "a b")],
    ),
    "a member outside the whole list": (
        rules(a='set.pickup.blocked_by = ["wild"]', b='add.pickup.blocked_by = ["black_three"]'),
        [("conflict", "a b")],
    ),
    "rounds and a target": ("game.rounds = 4\ngame.target = 10000\n", [("conflict", "game.rounds game.target")]),
    "decks that agree only for four": (
        rules(a='set.setup.decks = "players + 1"', b="set.setup.decks = 5"),
        [("conflict", "a b")],
    ),
    "a book over the cap on a meld": (
        rules(cap="set.melds.max_wilds = 2", ex='example = { meld = "8x4 2 2 2", book = "dirty" }'),
        [("broken-example", "cap ex")],
    ),
    "two examples that no ratio suits": (
        rules(a='example = { meld = "K K 2 2", legal = true }', b='example = { meld = "Q Q 2 2", legal = false }'),
        [("broken-example", "a b")],
    ),
    "two examples that price a clean book differently": (
        rules(v=STANDARD, a='example = { table = "Kx7", total = 770 }', b='example = { table = "Qx7", total = 420 }'),
        [("broken-example", "v a b")],
    ),
    "a book over its own cap": (
        rules(cap="set.books.max_wilds = 2", ex='example = { meld = "8x4 2 2 2", book = "dirty" }'),
        [("broken-example", "cap ex")],
    ),
    "an example with two faults": (
        rules(
            a="set.melds.max_wilds = 1",
            b="set.melds.min_naturals = 4",
            ex='example = { meld = "K K K 2 2", legal = true }',
        ),
        [("broken-example", "a ex"), ("broken-example", "b ex")],
    ),
    "mixed ranks": (rules(ex='example = { meld = "4 5 6", legal = true }'), [("broken-example", "ex")]),
    "a meld wrongly added up": (
        rules(v=STANDARD, ex='example = { meld = "K K K", points = 45 }'),
        [("broken-example", "v ex")],
    ),
    "a short opening": (
        rules(
            v=STANDARD,
            m="set.opening.minimum.by_round = [50, 90]",
            ex='example = { opening = "A A A", round = 2, legal = true }',
        ),
        [("broken-example", "v m ex")],
    ),
    "an inherited ratio": (
        rules("biegames", ex='example = { meld = "K K 2 2", legal = true }'),
        [("broken-example", "wild-limit ex")],
    ),
    "a total": (
        rules(a="set.books.clean = 500", ex="example = { books = { clean = 2 }, melded_points = 100, total = 1500 }"),
        [("broken-example", "a ex")],
    ),
    "more kings than the shoe has": (
        rules(d="set.setup.decks = 4", ex='example = { meld = "Kx17", legal = true }'),
        [("broken-example", "d ex")],
    ),
    "an illegal table": (
        rules(
            a="set.melds.min_size = 3", ex='example = { table = "K K", hand = "4 5", moves = ["draw"], legal = true }'
        ),
        [("broken-example", "a ex")],
    ),
    "a pickup with a wild card": (
        rules(
            a='set.pickup.with = ["pair"]',
            ex='example = { hand = "9 2 K Q", table = "Ax3", pile = "5 9", moves = ["pickup 9 9 2"], legal = true }',
        ),
        [("broken-example", "a ex")],
    ),
    "a move against a condition": (
        rules(
            c="every_meld = \"rank != '7' or wilds == 0\"",
            ex='example = { hand = "2 K Q", table = "7x3", drawn = true, moves = ["meld 2 on 7"], legal = true }',
        ),
        [("broken-example", "c ex")],
    ),
    "the cards in the shoe": (
        rules(
            d="set.setup.decks = 5", j="set.setup.jokers_per_deck = 2", ex='example = { seating = "2v2", cards = 260 }'
        ),
        [("broken-example", "j ex")],  # no number of 54-card decks makes 260
    ),
    "an example at another seating": (
        rules(s='set.setup.seatings = ["2v2"]', ex='example = { seating = "3v3", decks = 7 }'),
        [("broken-example", "s ex")],
    ),
    "too few cards to deal": (
        rules(s='set.setup.seatings = ["4v4"]', d="set.setup.decks = 2", p="set.setup.packets = [15, 15]"),
        [("impossible", "s d p")],
    ),
    "no meld at all": (
        rules(a="set.melds.min_size = 4", c='every_meld = "size <= 3"'),
        [("impossible", "a c")],
    ),
    "a dirty book with no wild cards": (
        rules(a="set.melds.max_wilds = 0", b="set.books.dirty = 300"),
        [("impossible", "a b")],
    ),
    "a wild book with no wild melds": (
        rules(a="set.melds.wild_melds = false", b="set.books.wild = 1500"),
        [("impossible", "a b")],
    ),
    "a special book of a banned rank": (
        rules(a='set.books.special.sevens = { rank = "7", bonus = 1500 }', c="every_meld = \"rank != '7'\""),
        [("impossible", "a c")],
    ),
    "twelve clean books from three decks": (
        rules(
            d="set.setup.decks = 3",
            s=SEVEN,
            q="set.going_out.books = { clean = 12 }",
            w='set.books.wild_counts_as = "own"',
        ),
        [("impossible", "d s q w")],
    ),
    "a wild book that counts as another": (
        rules(a='set.books.wild_counts_as = "clean"', q="set.going_out.books = { wild = 1 }"),
        [("impossible", "a q")],
    ),
    "only in the last round": (
        rules(
            "biegames", q="set.going_out.books.by_round = [{ clean = 1 }, { clean = 1 }, { clean = 1 }, { wild = 1 }]"
        ),
        [("impossible", "q needs-naturals")],
    ),
    "a banned discard": ('discard.banned = ["wild"]\ndraw.cards = 2\n', [("dead-end", "discard.banned")]),
    "a banned discard while floating": (
        'discard.banned = ["7"]\ngoing_out.without_books = "float"\n',
        [("dead-end", "discard.banned")],
    ),
    "red 3s drawn and not replaced": (
        rules("biegames", a='remove.red_threes.replace = ["draw"]'),
        [("dead-end", "a")],
    ),
    "a foot of red 3s": (
        rules(
            a='remove.red_threes.replace = ["foot"]', p="set.setup.packets = [11, 5]", s='set.setup.seatings = ["1v1"]'
        ),
        [("dead-end", "a")],  # left to the default, five decks have ten red 3s for a foot of eleven
    ),
    "independent errors": (
        rules(
            a="set.draw.cards = 2",
            b="set.draw.cards = 3",
            c="set.melds.max_wilds = 0",
            d="set.books.dirty = 300",
            e='set.discard.banned = ["A"]',
        ),
        [("conflict", "a b"), ("impossible", "c d"), ("dead-end", "e")],
    ),
}

SOUND = {
    "nothing at all": "",
    "the same thing twice": rules(a="set.draw.cards = 2", b="set.draw.cards = 2"),
    "the same decks in other words": rules(
        s='set.setup.seatings = ["2v2"]', a='set.setup.decks = "players + 1"', b="set.setup.decks = 5"
    ),
    "bands with nothing between": "opening.minimum.by_score = [{ to = 1495, value = 50 }, { from = 1500, value = 90 }]",
    "a third wild card in a book": rules(
        a="set.melds.max_wilds = 2", b="set.books.max_wilds = 3", ex='example = { meld = "8x4 2 2 2", book = "dirty" }'
    ),
    "no dirty books, over a base that prices them": (
        'extends = "biegames"\nmelds.max_wilds = 0\ngoing_out.books = { clean = 3 }'
    ),
    "no wild books, over a base that prices them": 'extends = "remastered"\nmelds.wild_melds = false',
    "a clean special book": rules(
        a='set.books.special.sevens = { rank = "7", bonus = 1500 }', ex='example = { meld = "7x7", book = "clean" }'
    ),
    "an opening with two melds of a rank": rules(
        "biegames", ex='example = { opening = "Kx7 / K K K", legal = true, points = 100 }'
    ),
    "the next player's move": rules(
        "biegames", ex='example = { hand = "K Q", drawn = true, moves = ["discard K", "draw"], legal = true }'
    ),
    "a condition for one round": (
        'every_meld = "round != 2 or wilds == 0"\n'
        "going_out.books.by_round = [{ dirty = 1 }, { clean = 1 }, { dirty = 1 }]"
    ),
    "eleven clean books from three decks": "setup.decks = 3\nbooks.size = 7\ngoing_out.books = { clean = 11 }",
    "red 3s unreplaced while floating": (
        'red_threes.replace = []\ngoing_out.without_books = "float"\ngoing_out.yes_binds = false'
    ),
    "red 3s banned but never held": 'discard.banned = ["red_three"]',
    "examples that one answer suits": rules(
        v=STANDARD, a='example = { table = "Kx7", total = 770 }', b='example = { table = "Qx7", total = 770 }'
    ),
    "examples that differ by round": rules(
        a='example = { opening = "K K K", legal = true }', b='example = { opening = "K K K", round = 2, legal = false }'
    ),
    "an overruled statement": rules(a="set.draw.cards = 2", b='set.draw.cards = 3\noverrules = ["a"]'),
}


@pytest.fixture(scope="module", params=FAULTY)
def faulty(request):
    text, expected = FAULTY[request.param]
    return text, report_on(text), [(code, set(ids.split())) for code, ids in expected]


def test_each_error_is_found_once_with_its_core(faulty):
    _, report, expected = faulty
    assert report.verdict == "contradictory"
    assert sorted(found(report, *ERRORS), key=lambda e: (e[0], sorted(e[1]))) == sorted(
        expected, key=lambda e: (e[0], sorted(e[1]))
    )


@pytest.fixture
def errors_only(no_repairs, monkeypatch):
    """Spares the search for gaps and dead rules too. They are warnings, so no verdict rests on them."""
    monkeypatch.setattr("handfoot_verify.checker.checking.gaps", lambda subject: ())
    monkeypatch.setattr("handfoot_verify.checker.checking.dead_rules", lambda subject: ())


def test_a_core_fails_alone_and_holds_without_any_one_member(faulty, errors_only):
    text, report, _ = faulty
    ruleset = loads(text, allow_conflicts=True)
    everything = {(s.file, s.id): s for layer in ruleset.layers for s in layer}
    for error in report.errors:
        core = [everything[s.file, s.id] for s in error.statements]
        assert error.code in {each.code for each in check(narrowed(ruleset, core)).errors}
        for member in core:
            assert not check(narrowed(ruleset, [s for s in core if s is not member])).errors, member.id


def test_a_repair_removes_its_error_and_adds_none(faulty, errors_only):
    text, report, _ = faulty
    before = found(report, *ERRORS)
    for error in report.errors:
        assert error.repairs or error.advice
        for repair in error.repairs:
            assert repair.keys() <= OPTIONS.keys()
            after = found(report_on(apply_repair(text, repair)), *ERRORS)
            assert (error.code, {s.id for s in error.statements}) not in after
            assert all(each in before for each in after)


def test_a_witness_replays_from_its_command(faulty, no_repairs, handfoot, sheet):
    text, _, _ = faulty
    for error in handfoot("check", sheet(text, "our rules.toml"), "--json").data["findings"]:
        if error["witness"] and (command := error["witness"]["command"]):
            result = handfoot(*shlex.split(command)[1:])
            if "could not come up" in error["message"]:
                continue  # `meld` asks nothing of the shoe, and `judge` refuses the position
            assert result.exit_code in (0, 1), result.output
            if error["code"] == "dead-end":
                assert "No move is now legal" in result.stdout
            elif " under R" in error["message"]:
                assert result.exit_code == 1
                assert error["message"].split(" under ")[1].split()[0].rstrip(".,") in result.stdout


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_sheet_draws_no_error(name):
    report = report_on(SOUND[name])
    assert (report.verdict, report.errors) == ("consistent", ())


def test_an_opening_beyond_any_hand_is_impossible_once_for_all_seatings():
    report = report_on('extends = "biegames"\nopening.minimum.by_round = [50, 90, 120, 1500]')
    (error,) = report.errors
    assert error.title == "Nobody can ever open in round 4."
    assert error.statements[0].id == "opening.minimum"
    assert error.repairs[0]["opening.minimum"]["by_round"][:3] == [50, 90, 120]


@pytest.mark.parametrize(("minimum", "slow"), [(410, False), (420, True)])
def test_slow_opening_starts_just_past_the_best_first_hand(minimum, slow, no_repairs):
    # Thirteen cards: A A A A JK JK JK and A A A A JK JK, or the like, are 410.
    report = report_on(f'extends = "biegames"\nopening.minimum = {minimum}')
    assert report.verdict == "consistent"
    assert bool(found(report, "slow-opening")) == slow


@pytest.mark.parametrize(("clean", "scarce"), [(5, False), (6, True)])
def test_scarce_counts_each_rank(clean, scarce, no_repairs):
    # Three decks make one clean book of each of eleven ranks.
    report = report_on(f'extends = "biegames"\nsetup.decks = 3\ngoing_out.books = {{ clean = {clean} }}')
    assert report.verdict == "consistent"
    assert bool(found(report, "scarce")) == scarce


def test_a_dead_end_that_no_round_can_reach_is_not_reported(no_repairs):
    report = report_on('melds.min_size = 8\nfoot.taken = "first_book"\nremove.red_threes.replace = ["draw"]')
    assert report.verdict == "undecided"  # with no meld, ten red 3s take a hand of eleven down only to six


def test_an_error_gives_the_reason_of_its_own_statements_when_a_default_refuses_first(no_repairs):
    (error,) = report_on(rules(a="set.melds.min_naturals = 3", b='example = { meld = "K K 2 2", legal = true }')).errors
    assert error.detail.endswith("Even if that were allowed, R4.3 would refuse it. A meld needs at least 3 naturals.")


def test_a_count_is_kept_apart_from_a_rank(no_repairs):
    text = 'setup.decks = 3\nbooks.size = 7\nbooks.special.sevens = { rank = "7", bonus = 1500 }\n'
    (error,) = report_on(text + "going_out.books = { sevens = 2 }").errors
    assert "The decks hold 12 cards of rank 7," in error.detail


def test_two_options_are_changed_where_one_will_not_do():
    (error, *_) = report_on(rules("remastered", ex='example = { meld = "K K K 2 2 2", legal = true }')).errors
    assert {"melds.max_wilds": 3, "melds.wild_ratio": "up_to_naturals"} in error.repairs


def test_a_repair_that_would_break_another_example_is_not_offered():
    text = rules(
        cap="set.melds.max_wilds = 2",
        size=SEVEN,
        ratio='set.melds.wild_ratio = "any"',
        book='example = { meld = "8x4 2 2 2", book = "dirty" }',
        meld='example = { meld = "8 8 2 2 2", legal = false }',
    )
    (error,) = report_on(text).errors
    assert error.repairs == ({"books.max_wilds": 3},)


DEAD = {
    "a score for red 3s that are never laid": 'red_threes.play = "discard"\nred_threes.laid = 50',
    "a pickup rule with no pickups": 'pickup.cards = 0\npickup.with = ["extend"]',
    "partners who play alone": 'setup.seatings = ["1v1"]\ngoing_out.permission = "required"',
    "a cap that the ratio never lets bite": 'extends = "biegames"\nmelds.max_wilds = 5',
    "a condition that every meld meets": 'melds.min_size = 3\nevery_meld = "size >= 2"',
    "a round that is never played": 'extends = "frenzy"\nopening.minimum.by_round = { 6 = 200 }',
    "a table that never sits": 'setup.seatings = ["2v2"]\ndraw.cards.by_players = { 6 = 3 }',
    "a value for jokers that are not in the shoe": "setup.jokers_per_deck = 0\nvalues.joker = 40",
    "a set larger than the shoe": "setup.decks = 3\nred_threes.set_size = 8",
    "a value for black 3s that never meld": 'black_threes.meld = "never"\nvalues.3B = 10',
}
LIVE = {
    "a gap could switch it on": "red_threes.batch = 4",
    "a gap could let the cap bite": "melds.max_wilds = 5",
    "it restates what is inherited": 'extends = "frenzy"\nred_threes.laid_unopened = 100',
    "a condition that bites": 'extends = "biegames"\nevery_meld = "jokers <= 1"',
    "a cap that lifts the cap on a meld": 'extends = "remastered"\nmelds.max_wilds = 1\nbooks.max_wilds = 6',
    "a condition said twice": rules(a='every_meld = "jokers <= 1"', b='every_meld = "jokers <= 1"'),
}


@pytest.mark.parametrize("name", DEAD)
def test_a_dead_rule_is_found(name):
    (dead,) = (each for each in report_on(DEAD[name]).findings if each.code == "dead-rule")
    assert [statement.line for statement in dead.statements] == [2]


@pytest.mark.parametrize("name", LIVE)
def test_a_rule_that_could_apply_is_not_dead(name):
    assert found(report_on(LIVE[name]), "dead-rule") == []


def test_when_the_solver_gives_up_the_verdict_is_undecided(monkeypatch, handfoot, sheet):
    monkeypatch.setattr("handfoot_verify.solver.RESOURCE_LIMIT", 1)
    result = handfoot("check", sheet('extends = "biegames"\nopening.minimum = 420'))
    assert result.exit_code == 3
    assert "could not decide whether a hand can open on its first turn" in " ".join(result.stdout.split())
