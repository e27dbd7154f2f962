"""The largest hand that cannot open.

"Every larger hand has an opening" is not a question that Z3 answers by itself, so it is given recipes.
A recipe shares out some wild cards among the ranks, and lays each rank as well as its naturals then
allow. Z3 proposes a large hand that no recipe opens; if the hand does open, that gives a new recipe.
At the end, Z3 proves that every larger hand is opened by one of them.
"""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise

import z3

from handfoot.cards import CARDS, JOKER, RED_THREE, TWO, WILD, Card, Cards
from handfoot.options import Rules
from handfoot.play.search import openings
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import copies, shoe_size
from handfoot.words import counted
from handfoot_verify.terms import Term, every, negate, some
from handfoot_verify.theorems.layouts import kindred_ranks, layouts
from handfoot_verify.theorems.model import Case, Witness
from handfoot_verify.theorems.records import opening_record
from handfoot_verify.theorems.solver import Undecided, solve, value

Hand = Mapping[Card, int]
Recipe = tuple[tuple[str, int, int], ...]  # each rank, with its 2s and jokers
MOST_RECIPES = 300


class Hands:
    """Any hand from the shoe, with the longer of two kindred ranks first."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.needed = rules, points_needed(rules)
        self.most = {card: copies(rules, card) for card in CARDS}
        if rules.red_threes.play == "at_once":
            self.most[RED_THREE] = 0
        self.held = {card: z3.Int(f"held.{card}") for card in CARDS}
        self.size = z3.Sum(list(self.held.values()))
        groups = kindred_ranks(rules)
        in_order = (self.held[one] >= self.held[other] for group in groups for one, other in pairwise(group))
        in_shoe = (z3.And(count >= 0, count <= self.most[card]) for card, count in self.held.items())
        self.bounds = every((*in_shoe, *in_order))
        self.ways = {rank: self._ways(group[0]) for group in groups for rank in group}
        self.opened: list[Term] = []  # for each recipe so far, that it opens the hand
        self._points = cache(self._points_of)

    def unopened(self, least_size: int) -> Hand | None:
        """A hand of at least this size that has no opening."""
        while (model := solve(self.bounds, self.size >= least_size, negate(some(self.opened)))) is not None:
            hand = {card: value(model, count) for card, count in self.held.items()}
            if (recipe := self._recipe_for(hand)) is None:
                return hand
            if len(self.opened) == MOST_RECIPES:
                raise Undecided(f"Large hands open in more than {MOST_RECIPES} ways, and no more are searched.")
            self.opened.append(self._opens(recipe))
        return None

    def largest(self) -> Hand:
        best: Hand = {}
        step = 16
        while step:
            if hand := self.unopened(sum(best.values()) + step):
                best = hand
            else:
                step //= 4
        return best

    def _ways(self, rank: str) -> dict[tuple[int, int], list[tuple[int, int]]]:
        """For each share of wild cards, the numbers of naturals at which it gains, with the points."""
        ways: dict[tuple[int, int], list[tuple[int, int]]] = {}
        found = layouts(self.rules, rank, max(self.needed, 1), shoe_size(self.rules))
        for (naturals, twos, jokers), layout in sorted(found.items()):
            points = min(layout.points, self.needed) if self.needed else min(len(layout.melds), 1)
            steps = ways.setdefault((twos, jokers), [])
            if points > (steps[-1][1] if steps else 0):
                steps.append((naturals, points))
        return ways

    def _recipe_for(self, hand: Hand) -> Recipe | None:
        """One that opens this hand with the fewest wild cards."""
        needed = max(self.needed, 1)
        best: dict[tuple[int, int], tuple[int, Recipe]] = {(0, 0): (0, ())}
        for rank, ways in self.ways.items():
            gains = {
                share: max((p for n, p in steps if n <= hand.get(rank, 0)), default=0) for share, steps in ways.items()
            }
            useful = [(share, gain) for share, gain in gains.items() if gain or share == (0, 0)]
            before, best = best, {}
            for (twos, jokers), (points, recipe) in before.items():
                for (more_twos, more_jokers), gain in useful if points < needed else useful[:1]:
                    spent = (twos + more_twos, jokers + more_jokers)
                    if spent[0] <= hand[TWO] and spent[1] <= hand[JOKER] and points + gain > best.get(spent, (-1,))[0]:
                        best[spent] = (points + gain, (*recipe, (rank, more_twos, more_jokers)))
        opening = [spent for spent, (points, _) in best.items() if points >= needed]
        return best[min(opening, key=sum)][1] if opening else None

    def _opens(self, recipe: Recipe) -> Term:
        _, twos, jokers = zip(*recipe, strict=True)
        points = z3.Sum([self._points(*share) for share in recipe])
        return z3.And(self.held[TWO] >= sum(twos), self.held[JOKER] >= sum(jokers), points >= max(self.needed, 1))

    def _points_of(self, rank: str, twos: int, jokers: int) -> Term:
        points: Term = z3.IntVal(0)
        for naturals, gain in self.ways[rank][twos, jokers]:
            points = z3.IntVal(gain) if rank == WILD else z3.If(self.held[rank] >= naturals, gain, points)
        return points


def largest_hand(hands: Hands) -> Hand:
    return hands.largest()


def none_is_larger(hands: Hands, record: Hand) -> Case:
    size = sum(record.values())

    def shown(hand: Hand | None) -> Witness | None:
        cards: Cards = tuple(card for card, count in (hand or {}).items() for _ in range(count))
        if hand is None or next(openings(hands.rules, cards, (), hands.needed), None):
            return None
        written = " ".join(card + f"x{count}" * (count > 1) for card, count in hand.items() if count)
        says = f"{counted(len(cards), 'card')} that cannot lay the {hands.needed:,} points needed."
        return Witness(says, written, number=len(cards))

    if not (witness := shown(record)):
        raise Undecided("The engine opens a hand that the search could not.")
    then = some((hands.size <= size, *hands.opened))
    return Case("", hands.bounds, then, lambda: shown(hands.unopened(size + 1)), (witness,))


def _case(rules: Rules) -> Case:
    hands = Hands(rules)
    return none_is_larger(hands, largest_hand(hands))


LARGEST = opening_record(
    "every_larger_hand_opens",
    "In each rulebook and round, the hand shown cannot open, and any larger hand from the shoe can.",
    "R1.2 R4.2 R4.5 R6.1 R6.3",
    _case,
)
