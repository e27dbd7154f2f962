"""The largest hand that cannot open.

"Every larger hand has an opening" is not a question that Z3 answers by itself, so it is given recipes.
A recipe shares out some wild cards among the ranks, and lays each rank as well as its naturals then
allow. Z3 proposes a large hand that no recipe opens; if the hand does open, that gives a new recipe.
At the end, Z3 proves that every larger hand is opened by one of them.
"""

from bisect import bisect
from collections import Counter
from itertools import pairwise
from typing import Any, NamedTuple

import z3

from handfoot.cards import CARDS, JOKER, TWO, Card, show_briefly
from handfoot.options import Rules
from handfoot.play.search import openings
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import copies, shoe_size
from handfoot.rules.threes import laid_at_once
from handfoot.words import counted
from handfoot_verify.solver import Undecided, model_of, new_solver, weighs_at_least
from handfoot_verify.terms import Term, every, implies, negate, some
from handfoot_verify.theorems.layouts import kindred_ranks, layouts
from handfoot_verify.theorems.model import Exhibit, Obligation
from handfoot_verify.theorems.records import opening_record

Share = tuple[int, int]  # 2s and jokers
Recipe = tuple[tuple[str, Share], ...]  # by rank
MOST_RECIPES, MOST_POINTS = 400, 400  # past these, the search would take minutes


class Rung(NamedTuple):
    """With so many naturals, a rank counts so many more points than with fewer."""

    naturals: int
    gain: int


class Hands:
    """Any hand from the shoe, with the longer of two kindred ranks first.

    A count is held as flags ("at least three kings"), which Z3 adds up ten times as fast as numbers.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.needed = rules, points_needed(rules)
        if self.needed > MOST_POINTS:
            raise Undecided(f"A minimum of more than {MOST_POINTS} points is not searched.")
        most = {card: 0 if laid_at_once(rules, card) else copies(rules, card) for card in CARDS}
        self.flags = {card: [z3.Bool(f"holds.{card}x{at + 1}") for at in range(most[card])] for card in CARDS}
        groups = kindred_ranks(rules)
        in_order = [pair for flags in self.flags.values() for pair in pairwise(flags)]
        for longer, shorter in (pair for group in groups for pair in pairwise(group)):
            in_order += zip(self.flags[longer], self.flags[shorter], strict=True)
        self.bounds = every(implies(then, first) for first, then in in_order)
        steps = [self._steps(group[0]) for group in groups]
        self.steps = {rank: found for group, found in zip(groups, steps, strict=True) for rank in group}
        self.opened: list[Term] = []  # for each recipe so far, that it opens the hand
        self._solver = new_solver(self.bounds)

    def at_least(self, size: int) -> Term:
        return weighs_at_least([(flag, 1) for flags in self.flags.values() for flag in flags], size)

    def unopened(self, size: int) -> Counter[Card] | None:
        """A hand of at least this size that has no opening."""
        large = z3.Bool(f"holds.{size}")
        self._solver.add(implies(large, self.at_least(size)))
        while (model := model_of(self._solver, large)) is not None:
            hand = Counter({card: _count(model, flags) for card, flags in self.flags.items()})
            if (recipe := self._recipe_for(hand)) is None:
                return hand
            if len(self.opened) == MOST_RECIPES:
                raise Undecided(f"Large hands open in more than {MOST_RECIPES} ways, and no more are searched.")
            self.opened.append(self._opens(recipe))
            self._solver.add(negate(self.opened[-1]))
        return None

    def largest(self) -> Counter[Card]:
        best = Counter[Card]()
        for step in (16, 4, 1):
            while hand := self.unopened(best.total() + step):
                best = hand
        return best

    def _steps(self, rank: str) -> dict[Share, list[Rung]]:
        steps: dict[Share, list[Rung]] = {}
        for (naturals, twos, jokers), layout in sorted(
            layouts(self.rules, rank, self.needed, shoe_size(self.rules)).items()
        ):
            points = min(layout.points, self.needed) if self.needed else min(len(layout.melds), 1)
            so_far = steps.setdefault((twos, jokers), [])
            if (gain := points - sum(step.gain for step in so_far)) > 0:
                so_far.append(Rung(naturals, gain))
        return steps

    def _recipe_for(self, hand: Counter[Card]) -> Recipe | None:
        """One that opens this hand with the fewest wild cards."""
        needed = max(self.needed, 1)
        best: dict[Share, tuple[int, Recipe]] = {(0, 0): (0, ())}
        for rank, shares in self.steps.items():
            gains = (
                (share, sum(step.gain for step in steps if step.naturals <= hand[rank]))
                for share, steps in shares.items()
                if share[0] <= hand[TWO] and share[1] <= hand[JOKER]
            )
            useful = [(share, gain) for share, gain in gains if gain or share == (0, 0)]
            before, best = best, {}
            for (twos, jokers), (points, recipe) in before.items():
                for share, gain in useful if points < needed else useful[:1]:
                    spent = (twos + share[0], jokers + share[1])
                    if spent[0] <= hand[TWO] and spent[1] <= hand[JOKER] and points + gain > best.get(spent, (-1,))[0]:
                        best[spent] = (points + gain, (*recipe, (rank, share)))
        opening = [spent for spent, (points, _) in best.items() if points >= needed]
        return best[min(opening, key=sum)][1] if opening else None

    def _opens(self, recipe: Recipe) -> Term:
        twos, jokers = (sum(share[at] for _, share in recipe) for at in (0, 1))
        gains = [
            (self._holds(rank, naturals), gain) for rank, share in recipe for naturals, gain in self.steps[rank][share]
        ]
        return every((self._holds(TWO, twos), self._holds(JOKER, jokers), weighs_at_least(gains, max(self.needed, 1))))

    def _holds(self, card: Card, count: int) -> Term:
        return self.flags[card][count - 1] if count else True


def _count(model: Any, flags: list[Term]) -> int:
    return bisect(flags, False, key=lambda flag: not z3.is_true(model[flag]))


def none_is_larger(hands: Hands, record: Counter[Card]) -> Obligation:
    size = record.total()

    def shown(hand: Counter[Card] | None) -> Exhibit | None:
        if hand is None or next(openings(hands.rules, tuple(hand.elements()), (), hands.needed), None):
            return None
        cards = show_briefly(hand.elements(), longest_run=1)
        return Exhibit(f"{counted(hand.total(), 'card')}, short of {hands.needed:,}.", cards, number=hand.total())

    if not (witness := shown(record)):
        raise Undecided("The engine opens a hand that the search could not.")
    larger = hands.unopened(size + 1)  # None, unless the record is wrong; by now every recipe is known
    then = some((negate(hands.at_least(size + 1)), *hands.opened))
    return Obligation("", hands.bounds, then, lambda: shown(larger), (witness,))


def _case(rules: Rules) -> Obligation:
    hands = Hands(rules)
    return none_is_larger(hands, hands.largest())


LARGEST = opening_record(
    "every_larger_hand_opens",
    "In each round, the hand shown cannot open, and any larger hand from the shoe can.",
    "R1.2 R4.2 R4.5 R6.1 R6.3",
    _case,
)
