"""The searches, the look-ahead and the list of moves, against brute force on small hands.

The brute force shares nothing with them but `lay_down`, which judges one move without looking ahead.
"""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest
from generated_sheets import random_value
from option_values import samples, sheet_text, switches

from handfoot import BadInput, Move, Position, Refused, loads
from handfoot.cards import RED_THREE, WILD, WILDS, Meld
from handfoot.kinds import Points
from handfoot.moves import BARE_PICKUP, Lay
from handfoot.options import OPTIONS
from handfoot.play.laying import lay_down, table_after
from handfoot.play.proposals import pickups
from handfoot.rules.foot import may_run_out
from handfoot.rules.melds import start_fault
from handfoot.rules.threes import batch_size

IN_A_TURN = [
    key
    for key, option in OPTIONS.items()
    if option.group not in ("setup", "scoring", "game") and not isinstance(option.kind, Points)
]
SMALL = {  # books of four or five cards bring the endgame within reach
    "books.size": [4, 5],
    "opening.minimum": [0, 30, 60, 90],
    "going_out.books": [{}, {"clean": 1}, {"clean": 1}, {"dirty": 1}, {"clean": 1, "dirty": 1}, {"wild": 1}],
}
CONDITIONS = ["jokers == 0 or twos == 0", "size != 4", "points != 40", "rank != '7' or wilds == 0"]
LIMITS = [
    ("every_opening", "melds >= 2"),
    ("every_opening", "books >= 1"),
    ("every_opening", "best_meld >= minimum"),
    ("every_opening", "wilds == 0 and cards != 4"),
    ("every_opening", "dirty_melds >= 1 and points <= 90"),
    ("every_lay", "size <= 4 or going_out"),
    ("every_lay", "size_before >= 4 or size <= 4"),
    ("every_lay", "size_before == 0 or size == size_before + 2"),
    ("every_lay", "other_melds == 0 or (wilds == 0 and other_dirty == other_melds)"),
    ("every_lay", "wilds == wilds_before or naturals_before >= 3"),
    ("every_pickup", "size_before != 3 and top != '2'"),
    ("every_pickup", "wilds >= 1 or not opened"),
    ("every_discard", "rank == '3B' or black_threes == 0"),
    ("every_discard", "rank != '7' or not going_out"),
    ("every_discard", "card != 'JK' and (opened or rank != 'K')"),
    ("every_discard", "held <= 1"),
    ("every_discard", "matching == 0 and red_threes == 0"),
    ("to_go_out", "unfinished == 0"),
    ("to_go_out", "books >= 2 or dirty == 1"),
]
HELD = ["K"] * 4 + ["7"] * 4 + ["2", "2", "JK", "A", "3B", "3R"]
MELDS = ["K K K", "K K 2", "7 7 7", "K K K K", "7 7 7 JK", "Kx5", "Ax4 2", "7x5", "2 2 2"]


def odd_sheet(random, stated):
    """These options, and others at random."""
    others = {key: random_value(random, key) for key in IN_A_TURN if random.random() < 0.3}
    others |= {key: random.choice(values) for key, values in SMALL.items()}
    if random.random() < 0.3:
        others["every_meld"] = random.choice(CONDITIONS)
    if random.random() < 0.2:
        others |= dict([random.choice(LIMITS)])
    print(text := sheet_text(others | stated))  # shown if the test fails
    return loads(text)


def positions(seed, drawn=True, count=15, stated=()):
    """Small positions under one odd sheet."""
    random = Random(seed)
    ruleset = odd_sheet(random, dict(stated))
    for _ in range(count):
        table = []
        for meld in random.choices(MELDS, k=random.randrange(4)):
            with suppress(BadInput):
                Position.arrange(ruleset, table=" / ".join([*table, meld]))
                table.append(meld)
        yield Position.arrange(
            ruleset,
            hand=" ".join(random.choices(HELD, k=random.randint(1, 5 + drawn))),
            table=" / ".join(table),
            pile=random.choice(["K", "7", "2", "9 K", "7 3B 7", "K A", "3B"]),
            in_foot=random.random() < 0.75,
            not_opened=random.random() < 0.5,
            drawn=drawn,
        )


def lays(rules, hand, table):
    """Every choice of cards, with every place that they could go."""
    counts = Counter(hand)
    groups = {rank: [rank] for rank in {*hand, WILD} - {*WILDS, RED_THREE}} | {"3": ["3R", "3B"]}
    for rank, naturals in groups.items():
        kinds = (*naturals, *WILDS)
        for numbers in product(*(range(counts[card] + 1) for card in kinds)):
            if cards := tuple(card for card, number in zip(kinds, numbers, strict=True) for _ in range(number)):
                yield Lay(cards, new=True)
                for on in {meld.rank for meld in table} if set(cards) <= set(WILDS) else {rank}:
                    yield from (Lay(cards, on, n + 1) for n in range(sum(meld.rank == on for meld in table)))


def series(rules, hand, table, several):
    for lay in set(lays(rules, hand, table)):
        try:
            after = table_after(rules, table, (lay,))
        except Refused:
            continue
        yield (lay,)
        if several:
            rest = tuple((Counter(hand) - Counter(lay.cards)).elements())
            yield from ((lay, *more) for more in series(rules, rest, after, several))


def steps(state):
    """Each move that the melding rules allow, with the state after it."""
    for plan in series(state.rules, state.hand, state.table, several=state.unopened):
        try:
            yield Move("meld", plan), lay_down(state, plan)
        except Refused:
            continue
    if 0 < (batch := batch_size(state.rules)) <= state.hand.count(RED_THREE) and not state.unopened:
        at = state.hand.index(RED_THREE)
        yield Move("threes"), state.holding(state.hand[:at] + state.hand[at + batch :])


@cache
def endings(state, unseen=0):
    """How the turn can end from here: "out", "on" (any other way), both or neither."""
    rules, in_foot, ends = state.rules, state.in_foot, set()
    earned = state.turn.book_made if rules.foot.taken == "first_book" else not (state.hand or unseen)
    if not in_foot and earned:
        return frozenset() if state.must_go_out else frozenset({"on"})
    held, discards = len(state.hand) + unseen, unseen or any(map(state.may_discard, state.hand))
    last = held <= 1 and all(is_a_last_discard(state, card) for card in state.hand)
    if last and in_foot and not state.going_out_fault(discarded=bool(held)):
        ends.add("out by luck" if unseen else "out")
    elif not state.must_go_out and (discards or not held) and (held > 1 or may_run_out(rules, in_foot)):
        ends.add("on")
    if RED_THREE in state.hand and rules.red_threes.play == "by_choice":
        at = state.hand.index(RED_THREE)
        ends |= endings(state.holding(state.hand[:at] + state.hand[at + 1 :]), unseen + rules.red_threes.replacements)
    return frozenset(ends.union(*(endings(after, unseen) for _, after in steps(state))))


def is_a_last_discard(state, card):
    laid = card == RED_THREE and state.rules.red_threes.play == "at_once"
    return not (laid or state.is_banned(card) or state.discard_breaks(card, going_out=True))


def a_meld_is_accepted_just_when_the_turn_can_then_be_finished(position):
    for move, after in steps(position.state):
        assert position.is_legal(move) == bool(endings(after)), move


def can_go_out_and_can_open_are_exact(position):
    assert position.can_go_out() == ("out" in endings(position.state))
    opens = position.state.unopened and any(endings(after) for _, after in steps(position.state))
    assert position.can_open() == opens


def the_listed_moves_are_legal_and_build_every_legal_meld(position):
    if not endings(position.state):
        assert all(move.action == "ask" for move in position.legal_moves)
        return
    reached, waiting = set(), [position]
    while waiting:
        now = waiting.pop()
        assert now.legal_moves
        for move in now.legal_moves:
            after = now.play(move)
            key = tuple(sorted(meld.cards for meld in after.seen_from(0).table))
            if move.action == "meld" and key not in reached:
                reached.add(key)
                if after.seat == 0 and not after.round_over and after.in_foot == position.in_foot:
                    waiting.append(after)
    # A book that brings up the foot ends the comparison early, and one opening stands for the rest.
    if not position.state.unopened and (position.in_foot or position.rules.foot.taken == "hand_empty"):
        legal = [after for move, after in steps(position.state) if move.lays and position.is_legal(move)]
        assert {tuple(sorted(meld.cards for meld in after.table)) for after in legal} <= reached
    discards = {move.card for move in position.legal_moves if move.action == "discard"}
    assert discards == {card for card in position.hand if position.is_legal(f"discard {card}")}


def a_pickup_is_listed_just_when_some_pickup_is_legal(position):
    state, tried = position.state, [Move("pickup"), Move("draw", top=True)]
    for depth, card in enumerate(reversed(position.pile), 1):
        if depth == 1 or state.rules.pickup.claims != "top":
            for plan in series(state.rules, (*state.hand, card), state.table, several=state.unopened):
                tried += [Move("pickup", plan, depth=depth), Move("draw", plan, top=True)][: 1 + (depth == 1)]
    assert all(map(position.is_legal, position.legal_moves))
    listed = {(move.action, bool(move.lays)) for move in position.legal_moves if move.action == "pickup" or move.top}
    assert listed == {(move.action, bool(move.lays)) for move in tried if position.is_legal(move)}


def hold_to_brute_force(seed, count, stated=()):
    for position in positions(seed, True, count, stated):
        a_meld_is_accepted_just_when_the_turn_can_then_be_finished(position)
        can_go_out_and_can_open_are_exact(position)
        the_listed_moves_are_legal_and_build_every_legal_meld(position)
    for position in positions(seed, False, count, stated):
        a_pickup_is_listed_just_when_some_pickup_is_legal(position)
        for move in ("draw", "draw top", "pass", "ask yes"):
            assert position.is_legal(move) == (move in map(str, position.legal_moves)), move
    endings.cache_clear()


@pytest.mark.parametrize("key", IN_A_TURN)
def test_under_each_value_of_an_option(key):
    for value in SMALL.get(key) or samples(key)[:8]:
        hold_to_brute_force(f"{key} = {value}", 12, switches(key) | {key: value})


@pytest.mark.parametrize(("key", "condition"), LIMITS)
def test_under_a_condition(key, condition):
    for seed in range(3):
        hold_to_brute_force(f"{condition} {seed}", 12, {key: condition})


@pytest.mark.parametrize("key", IN_A_TURN)
def test_what_the_searches_assume_of_a_new_meld(key):
    """They finish one rank at a time, and build a long meld from a short one."""
    others = [tuple(Meld(rank, size) for rank in "45689"[:count]) for count in range(6) for size in (3, 7)]
    for value in samples(key):
        rules = loads(sheet_text(switches(key) | {key: value})).rules()
        for own in ((), (Meld("K", 3),), (Meld("K", 7),)):
            faults = {start_fault(rules, own + table, Meld("K", size)) for table in others for size in (3, 7)}
            assert len(faults) == 1, (
                f"Under {key} = {value}, whether a meld may be started turns on its length or on other ranks. "
                "play/search.py, play/proposals.py and the checker's goals assume that it does not."
            )


@pytest.mark.parametrize("first", range(0, 60, 20))
def test_under_mixes_of_options(first):
    for seed in range(first, first + 20):
        hold_to_brute_force(seed, 15)


def test_a_claim_that_takes_four_cards():
    ruleset = loads('melds.min_naturals = 3\npickup.with = ["natural_and_wild"]')
    position = Position.arrange(ruleset, hand="A A K 7 2", table="7 7 7", pile="K A")
    assert [str(move) for move in position.legal_moves] == ["draw", "pickup A A A 2"]


def test_books_that_must_be_made_after_opening():
    options = {"books.size": 4, "opening.book_cards_count": False, "going_out.books": {"clean": 1}}
    position = Position.arrange(loads(sheet_text(options)), hand="A A A A", in_foot=True, drawn=True)
    assert position.can_go_out()
    can_go_out_and_can_open_are_exact(position)


def test_the_positions_fall_on_both_sides_of_each_question():
    sample = [position for seed in range(20) for position in positions(seed)]
    for question in (Position.can_open, Position.can_go_out, lambda position: bool(endings(position.state))):
        assert min(Counter(map(question, sample))[answer] for answer in (True, False)) >= 10


@pytest.mark.parametrize(
    ("hand", "pile", "listed"),
    [
        ("A 2 4 5", "9 A", {"pickup A", "pickup A A"}),
        ("A 2 4 5", "3B A", set()),
        ("A A 4 5", "3B A", {"pickup A A A"}),
        ("2 2 4 5", "3B 2", {"pickup 2 2 2"}),
        ("2 JK 4 5", "9 2", {"pickup 2 2 JK"}),
        ("2 JK 4 5", "3B 2", set()),
        ("JK JK 4 5", "9 2", set()),
    ],
)
def test_the_pickups_listed_at_a_frozen_pile_and_under_a_wild_card(hand, pile, listed):
    pickup = 'with = ["pair", "natural_and_wild", "extend"], frozen_by = ["black_three"], blocked_by = []'
    position = Position.arrange(
        loads(f"melds.wild_melds = true\npickup = {{ {pickup} }}"), hand=hand, pile=pile, table="Ax3"
    )
    assert {str(move) for move in position.legal_moves if move.action == "pickup"} == listed


@pytest.mark.parametrize("bar", ['pickup.before_opening = "refuse"', 'every_pickup = "pile >= 3"'])
def test_no_opening_is_tried_for_a_pile_that_cannot_be_taken(bar):
    ruleset = loads(f'{bar}\nto_go_out = "clean > dirty"')
    position = Position.arrange(ruleset, hand="Ax4 9x5 8x4 7x5 6x5 5x4 4x4 JK", pile="Q 7")
    assert next(iter(pickups(position.state))) == BARE_PICKUP
