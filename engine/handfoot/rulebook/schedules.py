"""Rules that change with the round, the number of players or the score.

A template is written for one occasion, and knows nothing of schedules. It is filled in for every
occasion, and whatever comes out differently is labelled with when it holds.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import product
from typing import TypeVar

from handfoot.options import OPTIONS
from handfoot.rulebook.prose import capital, figure, labelled, player_counts, runs, spans
from handfoot.sheets.model import Occasion
from handfoot.sheets.ruleset import RuleSet, defaults
from handfoot.words import listed

T = TypeVar("T", bound=Hashable)
_When = tuple[tuple[str, str], ...]  # each axis, with its values in words
_Cases = tuple[tuple[_When, T], ...]
_LEADS = {"players": "with", "score": "with", "round": "in"}


class Schedule:
    """Enough occasions to meet everything that a sheet says."""

    def __init__(self, ruleset: RuleSet) -> None:
        self.ruleset = ruleset
        self.rounds = self._rounds()
        self.scores = sorted({occasion.score for occasion in ruleset.occasions("opening.minimum")})
        self.players = sorted({seating.players for seating in ruleset.seatings})
        self.occasions = [Occasion(*each) for each in product(self.rounds, self.players, self.scores)]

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
            return (((), said(Occasion(**fixed))),)
        axis = axes[0]
        groups: dict[_Cases[T], list[int]] = {}
        for value in {"players": self.players, "score": self.scores, "round": self.rounds}[axis]:
            groups.setdefault(self._split(said, fixed | {axis: value}, axes[1:]), []).append(value)
        if len(groups) == 1:
            return next(iter(groups))
        return tuple(
            (((axis, self._words(axis, values)), *when), value)
            for cases, values in groups.items()
            for when, value in cases
        )

    def _words(self, axis: str, values: list[int]) -> str:
        if axis == "players":
            return player_counts(values)
        if axis == "score":
            return "a score of " + listed(map(self._band, runs(map(self.scores.index, values))), "or")
        *earlier, last = runs(values)
        endless = last[-1] == self.rounds[-1] != self.ruleset.planned_rounds
        names = [span for run in earlier for span in spans(run)] + ([f"{last[0]} onward"] if endless else spans(last))
        return f"round{'s' * (len(values) > 1 and not (endless and not earlier))} {listed(names)}"

    def _band(self, places: list[int]) -> str:
        low = figure(self.scores[places[0]])
        if places[-1] == len(self.scores) - 1:
            return f"{low} or more"
        high = figure(self.scores[places[-1] + 1] - self.ruleset.score_step)
        return f"{low} to {high}" if places[0] else f"{high} or less"

    def _rounds(self) -> list[int]:
        """The planned rounds, and any later ones that can be reached and that change something."""
        ruleset, planned = self.ruleset, self.ruleset.planned_rounds
        last = planned
        if not planned or ruleset.setting("game.tie").value == "extra_round":
            last = max(sheet.last_round(option) for sheet in (ruleset, defaults()) for option in OPTIONS)
        while last > max(planned, 1) and self._values(last) == self._values(last - 1):
            last -= 1
        return list(range(1, last + 1))

    def _values(self, round: int) -> list[object]:
        return [
            self.ruleset.setting(option, part, occasion._replace(round=round)).value
            for option in OPTIONS
            for part in self.ruleset.parts(option)
            for occasion in self.ruleset.occasions(option, part)
            if occasion.round == 1
        ]
