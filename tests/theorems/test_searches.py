"""The engine's can-open and can-go-out searches give Z3's answers, under generated options."""

from collections import Counter
from random import Random

import z3

from handfoot import BadInput, Position
from handfoot.cards import BLACK_THREE, CARDS, WILD, Meld, show_cards, show_melds
from handfoot.play.arrange import arrange
from handfoot.play.scene import Scene
from handfoot.rules.books import is_book
from handfoot.rules.going_out import going_out_fault
from handfoot.rules.melds import adds_to, lay_fault, may_start_meld, meld_fault
from handfoot_verify.solver import model_of, new_solver
from handfoot_verify.terms import every, same
from handfoot_verify.theorems.opening import copies_in, opens_with
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

FEW = ("K", "K", "K", "7", "7", "7", "A", "2", "2", "JK", BLACK_THREE)
PLAIN_TURN = {"discard__banned": frozenset(), "foot__taken": "hand_empty", "setup__packets": (11, 11)}
PLAIN_TURN |= {"opening__waived": False, "going_out__yes_lapses": False}


def goes_out(rules, hand, table, grown, new, kept):
    """Each meld on the table grows or stays, new ones start, and at most one card is kept to discard."""
    spent = all(
        copies_in(grown + new, card) - copies_in(table, card) + (1 if kept == card else 0) == hand[card]
        for card in CARDS
    )
    return (
        spent
        and all(may_start(rules, meld, grown, new) for meld in new if meld.size > 0)
        and going_out_fault(rules, grown + new, "played_foot", False, "earlier", kept != WILD) is None
    )


def may_start(rules, meld, grown, new):
    """New books go down first, and after every addition."""
    others = sum(1 for other in grown + new if other.size > 0 and other.rank == meld.rank) > 1
    old = any(other.rank == meld.rank and not is_book(rules, other) for other in grown)
    fresh = sum(1 for other in new if other.size > 0 and other.rank == meld.rank and not is_book(rules, other))
    return meld_fault(rules, meld) is None and may_start_meld(rules, others, old or fresh > 1, meld.rank)


def grows_or_stays(rules, before, after):
    stays = before.naturals == after.naturals and before.twos == after.twos and before.jokers == after.jokers
    return stays or (adds_to(before, after) and lay_fault(rules, before, after) is None)


def z3_allows(solver, unknown_hand, cards):
    held = Counter(cards)
    solver.push()
    solver.add(every(same(count, held[card]) for card, count in unknown_hand.items()))
    allowed = model_of(solver) is not None
    solver.pop()
    return allowed


def test_can_open(random_rules):
    random, answers = Random(2), Counter()
    hand = {card: z3.Int(card) for card in CARDS}
    for _ in range(20):
        rules, unknowns = random_rules(random, **PLAIN_TURN), Unknowns()
        melds = tuple(unknowns.meld(str(place)) for place in range(3))
        solver = new_solver(*unknowns.bounds, translate(opens_with, rules, hand, melds))
        for _ in range(12):
            cards = random.choices(FEW, k=random.randint(2, min(11, 4 * rules.melds.min_size - 1)))
            answer = Position(arrange(rules, Scene(show_cards(cards), drawn=True))).can_open()
            assert answer == z3_allows(solver, hand, cards), (cards, rules)
            answers[answer] += 1
    assert min(answers[True], answers[False]) > 40


def test_can_go_out(random_rules):
    random, answers = Random(3), Counter()
    hand = {card: z3.Int(card) for card in CARDS}
    while answers.total() < 320:
        rules, unknowns = random_rules(random, **PLAIN_TURN), Unknowns()
        table = tuple(Meld(rank, random.randint(2, 7), random.choice((0, 0, 1))) for rank in random.choices("K7A", k=2))
        try:
            arrange(rules, Scene(table=show_melds(table)))
        except BadInput:
            continue
        grown = tuple(unknowns.meld(f"grown{place}", meld.rank) for place, meld in enumerate(table))
        new, kept = tuple(unknowns.meld(f"new{place}") for place in range(3)), unknowns.word("kept", (*CARDS, WILD))
        solver = new_solver(
            *unknowns.bounds,
            *(translate(grows_or_stays, rules, *pair) for pair in zip(table, grown, strict=True)),
            translate(goes_out, rules, hand, table, grown, new, kept),
        )
        for _ in range(16):
            cards = random.choices(FEW, k=random.randint(1, min(10, 4 * rules.melds.min_size - 1)))
            scene = Scene(show_cards(cards), in_foot=True, table=show_melds(table), drawn=True)
            answer = Position(arrange(rules, scene)).can_go_out()
            assert answer == z3_allows(solver, hand, cards), (cards, table, rules)
            answers[answer] += 1
    assert min(answers[True], answers[False]) > 40
