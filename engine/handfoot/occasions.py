"""What the rules can change with: the round, the seating and a side's score. And how to say when something holds."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from handfoot.seating import Seating, player_counts
from handfoot.words import figure, listed, listed_briefly, runs, spans

AXES = ("round", "players", "score")  # what a schedule can go by


class Occasion(NamedTuple):
    round: int = 1
    seating: Seating = Seating(2, 2)
    score: int = 0  # the side's running total

    @property
    def players(self) -> int:
        return self.seating.players


class When(NamedTuple):
    """The occasions that one entry of a schedule covers. None is no bound."""

    first_round: int | None = None
    last_round: int | None = None
    players: int | None = None
    low_score: int | None = None
    high_score: int | None = None
    step: int = 0  # added to the value in each round after the first

    def covers(self, occasion: Occasion) -> bool:
        return (
            _in_order(self.first_round, occasion.round)
            and _in_order(occasion.round, self.last_round)
            and self.players in (None, occasion.players)
            and _in_order(self.low_score, occasion.score)
            and _in_order(occasion.score, self.high_score)
        )

    @property
    def is_band(self) -> bool:
        return (self.low_score, self.high_score) != (None, None)

    def distance(self, score: int) -> int:
        """To the nearer end of a band."""
        return min(abs(score - end) for end in (self.low_score, self.high_score) if end is not None)

    def overlaps(self, other: "When") -> bool:
        same_players = None in (self.players, other.players) or self.players == other.players
        return same_players and all(
            _in_order(one.first_round, two.last_round) and _in_order(one.low_score, two.high_score)
            for one, two in ((self, other), (other, self))
        )

    def __str__(self) -> str:
        """`in round 2`; empty for always."""
        if self.first_round:
            return f"in {_rounds([self.first_round], onward=not self.last_round)}"
        if self.players:
            return f"with {player_counts([self.players])}"
        return "" if self == ALWAYS else f"at a score of {_band(self.low_score, self.high_score)}"


ALWAYS = When()


def varying(values: Mapping[Occasion, Any]) -> list[str]:
    """The axes on which these values depend."""

    def matters(axis: str) -> bool:
        seen: dict[tuple[int, ...], Any] = {}
        others = [other for other in AXES if other != axis]
        return any(seen.setdefault(along(at, others), value) != value for at, value in values.items())

    return list(filter(matters, AXES))


def along(occasion: Occasion, axes: Iterable[str]) -> tuple[int, ...]:
    return tuple(getattr(occasion, axis) for axis in axes)


class Wording:
    """Says what sets some occasions apart from `among`, each of whose scores is the start of a band.

    Scores go in multiples of `step`. With `endless`, the last round stands for all later ones.
    """

    def __init__(
        self, among: Iterable[Occasion], step: int, endless: bool = False, number: Callable[[int], str] = str
    ) -> None:
        self.among, self.step, self.endless, self.number = list(among), step, endless, number
        self.values = _values(self.among)

    def label(self, some: Collection[Occasion]) -> str:
        """`rounds 1 and 2, 4 players`; empty for always."""
        values = _values(some)
        crossed = {at for at in self.among if all(getattr(at, axis) in values[axis] for axis in AXES)}
        if len(values["round"]) > 1 and {along(at, AXES) for at in crossed} != {along(at, AXES) for at in some}:
            return "; ".join(self.label([at for at in some if at.round == round]) for round in values["round"])
        return ", ".join(self.phrase(axis, each) for axis, each in self._apart(some).items())

    def labels(self, values: Mapping[Occasion, Any]) -> dict[Occasion, str]:
        """For each occasion, a label that names only what the value depends on."""
        axes = varying(values)
        return {at: ", ".join(self.phrase(axis, [getattr(at, axis)]) for axis in axes) for at in values}

    def clause(self, some: Collection[Occasion], within: Collection[Occasion] = ()) -> str:
        """` in round 2 with 3 players`, to end a sentence. What already sets `within` apart is left out."""
        leads, apart = {"round": "in", "players": "with", "score": "at"}, self._apart(some, within)
        phrases = {axis: self.phrase(axis, each) for axis, each in apart.items()}
        if apart.get("score") == self.values["score"][:1]:
            phrases["score"] = f"a score below {figure(self.values['score'][1])}"
        return "".join(f" {leads[axis]} {phrase}" for axis, phrase in phrases.items())

    def exactly(self, some: Collection[Occasion]) -> str:
        """` in round 2 when you play 1v1`: as `clause`, but with the very scores and seatings that were played."""
        apart, seatings = self._apart(some), dict.fromkeys(at.seating for at in some)
        words = f" in {self.phrase('round', apart['round'])}" if "round" in apart else ""
        if "score" in apart:
            words += f" at a score of {listed_briefly(map(figure, apart['score']), 'or')}"
        if len(seatings) < len({at.seating for at in self.among}):
            words += f" when you play {listed_briefly(seatings, 'or')}"
        return words

    def phrase(self, axis: str, values: list[int]) -> str:
        """For some rising values of one axis."""
        if axis == "round":
            return _rounds(values, onward=self.endless and values[-1] == self.values[axis][-1])
        if axis == "players":
            return player_counts(values, self.number)
        places = runs(map(self.values[axis].index, values))
        return f"a score of {listed((_band(*self.bounds(run[0], run[-1])) for run in places), 'or')}"

    def bounds(self, first: int, last: int) -> tuple[int | None, int | None]:
        """The lowest and highest scores in these bands, by their places. The outer bands have no end."""
        starts = self.values["score"]
        return starts[first] if first else None, starts[last + 1] - self.step if last + 1 < len(starts) else None

    def _apart(self, some: Collection[Occasion], within: Collection[Occasion] = ()) -> dict[str, list[int]]:
        every = _values(within) if within else self.values
        return {axis: values for axis, values in _values(some).items() if values != every[axis]}


def _values(occasions: Collection[Occasion]) -> dict[str, list[int]]:
    return {axis: sorted({getattr(at, axis) for at in occasions}) for axis in AXES}


def _rounds(numbers: list[int], onward: bool) -> str:
    *earlier, last = runs(numbers)
    names = [span for run in earlier for span in spans(run)] + ([f"{last[0]} onward"] if onward else spans(last))
    several = bool(earlier) or (len(last) > 1 and not onward)
    return f"{'rounds' if several else 'round'} {listed(names)}"


def _band(low: int | None, high: int | None) -> str:
    if low is None:
        return f"{figure(high or 0)} or less"
    if high is None:
        return f"{figure(low)} or more"
    return f"{figure(low)} to {figure(high)}" if high > low else figure(low)


def _in_order(low: int | None, high: int | None) -> bool:
    return low is None or high is None or low <= high
