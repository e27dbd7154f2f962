"""A whole game: rounds, running totals and the winner."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from handfoot.errors import BadInput
from handfoot.moves import Move
from handfoot.options import Rules
from handfoot.position import Position
from handfoot.refusals import Refused
from handfoot.rules.scoring import beats, game_is_over
from handfoot.scores import Score
from handfoot.sheets.ruleset import RuleSet

MOST_UNPLAYED = 200


def winners(ruleset: RuleSet, rounds: Sequence[Sequence[int]], seating: str | None = None) -> tuple[int, ...]:
    """The sides that have won, given each round's scores; none while the game goes on."""
    return winners_at(ruleset, len(rounds), [sum(column) for column in zip(*rounds, strict=True)], seating)


def winners_at(ruleset: RuleSet, played: int, totals: Sequence[int], seating: str | None = None) -> tuple[int, ...]:
    """The sides that have won, given their totals after so many rounds; none while the game goes on."""
    return winners_under(ruleset.rules(played, seating), totals) if played else ()


def winners_under(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """The same, once the round `rules.round` has been scored."""
    leaders = tuple(
        side for side, total in enumerate(totals) if not any(beats(rules, other, total) for other in totals)
    )
    return leaders if game_is_over(rules, max(totals), len(leaders) > 1) else ()


class Game:
    """Deals each round as the one before ends. `shoes` stacks the first rounds; the rest are shuffled."""

    def __init__(
        self,
        ruleset: RuleSet,
        *,
        seating: str | None = None,
        seed: int | None = None,
        first_seat: int = 0,
        shoes: Iterable[str | Iterable[str]] = (),
    ) -> None:
        self.ruleset = ruleset
        self.scores: list[tuple[Score, ...]] = []  # by round, then by side
        self.winners: tuple[int, ...] = ()
        self._seating = ruleset.seating(seating)
        self._random, self._first_seat, self._shoes = Random(seed), first_seat, iter(shoes)
        self._deal(last_out=None)
        self._close_finished_rounds()

    @property
    def round(self) -> int:
        return self.position.rules.round

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(scores[side].total for scores in self.scores) for side in range(self._seating.sides))

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    def exact_cut(self, seat: int) -> None:
        """Record that this player cut exactly the cards for this round's deal (R2.3)."""
        if not 0 <= seat < self._seating.players:
            raise BadInput(f"There is no seat {seat}: seats run from 0 to {self._seating.players - 1}.")
        self._exact_cuts.add(seat)

    def play(self, move: Move | str) -> None:
        """Raises `Refused` for an illegal move, and records what it costs, if anything (R6.4)."""
        try:
            self.position: Position = self.position.play(move)
        except Refused as refusal:
            self._short_openings[self.position.side] += refusal.points > 0
            raise
        self._close_finished_rounds()

    def _deal(self, last_out: int | None) -> None:
        self._exact_cuts: set[int] = set()
        self._short_openings: Counter[int] = Counter()
        self.position = Position.deal(
            self.ruleset,
            round=len(self.scores) + 1,
            seating=str(self._seating),
            seed=self._random.getrandbits(64),
            shoe=next(self._shoes, None),
            totals=self.totals,
            first_seat=self._first_seat,
            last_out=last_out,
        )
        # If nobody goes out, the start moves on from whoever had it.
        self._first_seat = (self.position.seat - len(self.scores)) % self._seating.players

    def _close_finished_rounds(self) -> None:
        for _ in range(MOST_UNPLAYED):  # a round can end in the deal itself (R3.7)
            if self.winners or not self.position.round_over:
                return
            cuts = Counter(map(self._seating.side_of, self._exact_cuts))
            self.scores.append(
                tuple(
                    self.position.score(side, exact_cuts=cuts[side], short_openings=self._short_openings[side])
                    for side in range(self._seating.sides)
                )
            )
            rounds = [[score.total for score in scores] for scores in self.scores]
            self.winners = winners(self.ruleset, rounds, str(self._seating))
            if not self.winners:
                self._deal(self.position.went_out)
        raise BadInput(f"{MOST_UNPLAYED} rounds in a row have ended in the deal, so this game cannot be played.")
