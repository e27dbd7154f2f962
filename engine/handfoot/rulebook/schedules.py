"""Rules that change with the round, the number of players or the score.

A template is written for one occasion, and knows nothing of schedules. It is filled in for every
occasion, and whatever comes out differently is labelled with when it holds.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import product
from typing import TypeVar

from handfoot.occasions import Occasion, Wording
from handfoot.rulebook.prose import labelled
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import capital, spelled

T = TypeVar("T", bound=Hashable)
_When = tuple[tuple[str, str], ...]  # each axis, with its values in words
_Cases = tuple[tuple[_When, T], ...]
USUAL_ROUNDS = 4
_LEADS = {"players": "with", "score": "with", "round": "in"}


class Schedule:
    """Enough occasions to meet everything that a sheet says."""

    def __init__(self, ruleset: RuleSet) -> None:
        self.ruleset = ruleset
        self.rising = any(ruleset.step(*slot) for slot in ruleset.slots())
        self.rounds, self.scores = self._rounds(), ruleset.scores
        self.seatings = {seating.players: seating for seating in reversed(ruleset.seatings)}  # the first of each size
        self.occasions = [Occasion(*each) for each in product(self.rounds, self.seatings.values(), self.scores)]
        endless = self.rounds[-1] != ruleset.planned_rounds and not self.rising
        self.wording = Wording(self.occasions, ruleset.score_step, endless, spelled)

    def cases(self, said: Callable[[Occasion], T]) -> list[tuple[dict[str, str], T]]:
        """Each thing said, with when: `{"round": "rounds 1 and 2"}`. Only the axes that matter are named."""
        return [(dict(when), value) for when, value in self._split(said, {}, ("players", "score", "round"))]

    def merged(self, versions: Mapping[Occasion, Sequence[str]]) -> list[str]:
        """One text from each occasion's blocks, with a label on those that do not always hold."""
        order: list[str] = []
        for version in dict.fromkeys(map(tuple, versions.values())):
            for index, block in enumerate(version):
                if block not in order:
                    following = (order.index(later) for later in version[index:] if later in order)
                    order.insert(next(following, len(order)), block)
        return [self._labelled(block, versions) for block in order]

    def _labelled(self, block: str, versions: Mapping[Occasion, Sequence[str]]) -> str:
        whens = [when for when, holds in self.cases(lambda occasion: block in versions[occasion]) if holds]
        label = "; or ".join(", ".join(f"{_LEADS[axis]} {words}" for axis, words in when.items()) for when in whens)
        return labelled(capital(label), block) if label else block

    def _split(self, said: Callable[[Occasion], T], fixed: dict[str, int], axes: tuple[str, ...]) -> _Cases[T]:
        if not axes:
            return (((), said(Occasion(fixed["round"], self.seatings[fixed["players"]], fixed["score"]))),)
        axis = axes[0]
        groups: dict[_Cases[T], list[int]] = {}
        for value in self.wording.values[axis]:
            groups.setdefault(self._split(said, fixed | {axis: value}, axes[1:]), []).append(value)
        if len(groups) == 1:
            return next(iter(groups))
        return tuple(
            (((axis, self.wording.phrase(axis, values)), *when), value)
            for cases, values in groups.items()
            for when, value in cases
        )

    def _rounds(self) -> list[int]:
        """But for those after the planned ones that change nothing."""
        ruleset, rounds = self.ruleset, list(self.ruleset.rounds)

        def values(round: int) -> list[object]:
            firsts = ((slot, at) for slot in ruleset.slots() for at in ruleset.occasions(*slot) if at.round == 1)
            return [ruleset.setting(*slot, at._replace(round=round)).value for slot, at in firsts]

        if self.rising:  # it would never settle, so a few rounds stand for all
            last_named = max(ruleset.last_round(*slot) for slot in ruleset.slots())
            return rounds[: max(last_named, ruleset.planned_rounds or USUAL_ROUNDS)]
        while len(rounds) > max(ruleset.planned_rounds, 1) and values(rounds[-1]) == values(rounds[-2]):
            rounds.pop()
        return rounds
