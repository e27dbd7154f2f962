"""The searches, the look-ahead and the list of moves, against brute force on small hands.

The brute force shares nothing with them but `lay_down`, which judges one move without looking ahead.
"""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest

from handfoot import BadInput, Move, Position, Refused, loads
from handfoot.cards import RED_THREE, WILD, WILDS
from handfoot.moves import Lay
from handfoot.play.laying import lay_down, table_after
from handfoot.rules.turn import may_run_out

CHOICES = {
    "melds.min_size": [2, 3, 3],
    "melds.max_wilds": [1, 2, '"any"'],
    "melds.wild_ratio": ['"fewer_than_naturals"', '"up_to_naturals"', '"up_to_half_naturals"', '"any"'],
    "melds.min_naturals": [1, 2, 3],
    "melds.wild_melds": ["true", "false"],
    "melds.second_meld": ['"never"', '"after_book"', '"any_time"'],
    "books.size": [4, 5],
    "books.max_wilds": [1, 2, 3],
    "books.additions": ['"none"', '"naturals"', '"keep_clean"', '"any"'],
    "books.wild_counts_as": ['"own"', '"clean"'],
    "books.special.sevens": ['{ rank = "7", bonus = 1 }', '{ rank = "7", bonus = 1, counts_as = "dirty" }'],
    "opening.minimum": [0, 30, 60, 90],
    "opening.applies_to": ['"side"', '"player"'],
    "opening.wild_melds_count": ["true", "false"],
    "opening.book_cards_count": ["true", "false"],
    "going_out.books": ["{}", "{ clean = 1 }", "{ dirty = 1 }", "{ clean = 1, dirty = 1 }", "{ wild = 1 }"],
    "going_out.final_discard": ['"optional"', '"required"', '"forbidden"'],
    "going_out.without_books": ['"keep_two"', '"float"'],
    "discard.banned": ['["7"]', '["wild"]', '["7", "K", "wild"]'],
    "discard.banned_until": ['"always"', '"own_book"'],
    "black_threes.meld": ['"going_out"', '"any_time"'],
    "red_threes.play": ['"in_batches"\nred_threes.batch = 2'],
    "pickup.with": ['["extend"]', '["natural_and_wild"]', '["pair", "extend"]'],
    "pickup.blocked_by": ["[]"],
    "foot.taken": ['"first_book"'],
    "every_meld": ['"jokers == 0 or twos == 0"', '"size != 4"', '"points != 40"', "\"rank != '7' or wilds == 0\""],
}
HELD = ["K"] * 4 + ["7"] * 4 + ["2", "2", "JK", "A", "3B", "3R"]
SHEETS = [*range(60), 125, 346]  # the last two hold rare cases: a four-card claim, and books made after opening
MELDS = ["K K K", "K K 2", "7 7 7", "K K K K", "7 7 7 JK", "Kx5", "Ax4 2", "7x5", "2 2 2"]


def positions(seed, drawn=True, count=15):
    """Small positions under one odd sheet. Books of four or five cards bring the endgame within reach."""
    random = Random(seed)
    stated = {"books.size": 4, "going_out.books": "{ clean = 1 }"}
    stated |= {key: random.choice(values) for key, values in CHOICES.items() if random.random() < 0.45}
    ruleset = loads("\n".join(f"{key} = {value}" for key, value in stated.items()))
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
            opened=random.random() < 0.5,
            drawn=drawn,
        )


def lays(rules, hand, table):
    """Every choice of cards, with every place that they could go."""
    counts = Counter(hand)
    for rank in {*hand, WILD} - {*WILDS, RED_THREE}:
        for naturals, twos, jokers in product(*(range(counts[card] + 1) for card in (rank, *WILDS))):
            if cards := (rank,) * naturals + ("2",) * twos + ("JK",) * jokers:
                yield Lay(cards, new=True)
                for on in {meld.rank for meld in table} if not naturals else {rank}:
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
    if state.rules.red_threes.play == "in_batches" and state.hand.count(RED_THREE) >= 2 and not state.unopened:
        after = state.copy()
        after.hand = state.hand[: state.hand.index(RED_THREE)] + state.hand[state.hand.index(RED_THREE) + 2 :]
        yield Move("threes"), after


@cache
def endings(state):
    """How the turn can end from here: "out", "on" (any other way), both or neither."""
    rules, in_foot, ends = state.rules, not state.packets, set()
    earned = state.book_made if rules.foot.taken == "first_book" else not state.hand
    if not in_foot and earned:
        return frozenset() if state.must_go_out else frozenset({"on"})
    discards = any(map(state.may_discard, state.hand))
    last = not state.hand or (len(state.hand) == 1 and discards)
    if last and in_foot and not state.going_out_fault(discarded=bool(state.hand)):
        ends.add("out")
    elif not state.must_go_out and (may_run_out(rules, in_foot) if last else discards):
        ends.add("on")
    return frozenset(ends.union(*(endings(after) for _, after in steps(state))))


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
            key = tuple(sorted(after.seen_from(0).table))
            if move.action == "meld" and key not in reached:
                reached.add(key)
                if after.seat == 0 and not after.round_over and after.in_foot == position.in_foot:
                    waiting.append(after)
    # A book that brings up the foot ends the comparison early, and one opening stands for the rest.
    if not position.state.unopened and (position.in_foot or position.rules.foot.taken == "hand_empty"):
        legal = [after for move, after in steps(position.state) if move.lays and position.is_legal(move)]
        assert {tuple(sorted(after.table)) for after in legal} <= reached
    discards = {move.card for move in position.legal_moves if move.action == "discard"}
    assert discards == {card for card in position.hand if position.is_legal(f"discard {card}")}


def a_pickup_is_listed_just_when_some_pickup_is_legal(position):
    state, top = position.state, position.pile[-1]
    plans = series(state.rules, (*state.hand, top), state.table, several=state.unopened)
    listed = [move for move in position.legal_moves if move.action == "pickup"]
    assert all(map(position.is_legal, listed))
    assert bool(listed) == any(position.is_legal(Move("pickup", plan)) for plan in plans)


@pytest.mark.parametrize(
    ("claim", "drawn"),
    [
        (a_meld_is_accepted_just_when_the_turn_can_then_be_finished, True),
        (can_go_out_and_can_open_are_exact, True),
        (the_listed_moves_are_legal_and_build_every_legal_meld, True),
        (a_pickup_is_listed_just_when_some_pickup_is_legal, False),
    ],
)
def test_against_brute_force(claim, drawn):
    for seed in SHEETS:
        for position in positions(seed, drawn):
            claim(position)
        endings.cache_clear()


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
