"""How a sheet plays: bots play many rounds, and only running counts are kept."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from handfoot.bots import BOTS, Bot, NoMove
from handfoot.cards import show_cards, show_melds
from handfoot.errors import BadInput, quoted
from handfoot.position import Position
from handfoot.rules.scoring import round_score
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import listed

MOST_MOVES = 20_000  # in one round; the rulebooks' rounds take a few hundred
_ROUNDS_TO_A_SCORE = 20  # in one stint, where the game has no fixed length


class Spread(NamedTuple):
    mean: float
    deviation: float
    lowest: int
    low: int  # a tenth are at or below this
    median: int
    high: int  # nine tenths are at or below this
    highest: int


@dataclass
class Simulation:
    """Whole-number counts, so that they add up the same however the rounds were shared out."""

    endings: Counter[str] = field(default_factory=Counter)  # went_out, stock, dead_end or endless
    moves: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # rounds that ended, by their number of turns
    scores: Counter[int] = field(default_factory=Counter)  # each side's, in those rounds
    first_dead_end: str = ""

    @property
    def rounds(self) -> int:
        return self.endings.total()

    @property
    def always_ended(self) -> bool:
        return not (self.endings["dead_end"] or self.endings["endless"])

    def share(self, ending: str) -> float:
        return self.endings[ending] / self.rounds

    def add(self, other: "Simulation") -> None:
        self.endings.update(other.endings)
        self.moves += other.moves
        self.lengths.update(other.lengths)
        self.scores.update(other.scores)
        self.first_dead_end = self.first_dead_end or other.first_dead_end

    def as_json(self) -> dict[str, Any]:
        turns, scores = spread(self.lengths), spread(self.scores)
        return {
            "rounds": self.rounds,
            "went_out_share": self.share("went_out"),
            "stock_share": self.share("stock"),
            "dead_ends": self.endings["dead_end"],
            "first_dead_end": self.first_dead_end or None,
            "endless": self.endings["endless"],
            "moves": self.moves,
            "turns": turns and turns._asdict(),
            "scores": scores and scores._asdict(),
        }


def spread(counts: Counter[int]) -> Spread | None:
    if not (total := counts.total()):
        return None
    values = sorted(counts)
    reached = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    low, median, high = (next(value for value, upto in reached if 10 * upto >= tenths * total) for tenths in (1, 5, 9))
    first, second = (sum(count * value**power for value, count in counts.items()) for power in (1, 2))
    return Spread(first / total, sqrt(second * total - first**2) / total, values[0], low, median, high, values[-1])


def simulate(
    ruleset: RuleSet,
    rounds: int,
    *,
    seed: int = 0,
    bot: str = "books",
    seating: str | None = None,
    jobs: int = 1,
    progress: Callable[[int], object] = int,
) -> Simulation:
    """Game after game, for this many rounds in all. `progress` is told how many are done."""
    if bot not in BOTS:
        raise BadInput(f"The bot must be {listed(BOTS, 'or')}, not {quoted(bot)}.")
    if min(rounds, jobs) < 1:
        raise BadInput("A simulation needs at least one round and one job.")
    job = _Job(ruleset, str(ruleset.seating(seating)), bot, seed, rounds)
    starts = range(0, rounds, job.stint)
    jobs, result = min(jobs, len(starts)), Simulation()
    for stint in map(job.play, starts) if jobs == 1 else _shared_out(job, starts, jobs):
        result.add(stint)
        progress(result.rounds)
    return result


class _Job(NamedTuple):
    """Rounds are played in stints that each start a new game, so that no stint depends on another."""

    ruleset: RuleSet
    seating: str
    bot: str
    seed: int
    rounds: int

    @property
    def stint(self) -> int:
        return self.ruleset.planned_rounds or _ROUNDS_TO_A_SCORE

    def play(self, start: int) -> Simulation:
        result, sides = Simulation(), range(self.ruleset.seating(self.seating).sides)
        round, totals = 1, [0 for _ in sides]
        for index in range(start, min(start + self.stint, self.rounds)):
            random = Random(f"{self.seed}/{index}")
            seed = random.getrandbits(64)
            dealt = Position.deal(self.ruleset, round=round, seating=self.seating, seed=seed, totals=totals)
            if ended := _play_round(dealt, BOTS[self.bot], random, result):
                scores = [round_score(own.rules, ended.state.tally(side)) for side, own in enumerate(ended.state.sides)]
                result.scores.update(scores)
                totals = [total + score for total, score in zip(totals, scores, strict=True)]
            round += 1
            if 0 < self.ruleset.target <= max(totals):
                round, totals = 1, [0 for _ in sides]
        return result


def _play_round(position: Position, bot: Bot, random: Random, result: Simulation) -> Position | None:
    """The last position, if the round ends."""
    moves, turns, seat, ending = 0, 0, -1, "endless"
    try:
        while not (state := position.state).over and moves < MOST_MOVES:
            if state.seat != seat:
                turns, seat = turns + 1, state.seat
            position = position.play(bot(position, random))
            moves += 1
    except NoMove:
        ending = "dead_end"
        result.first_dead_end = result.first_dead_end or _stuck(position)
    if position.round_over:
        ending = "stock" if position.went_out is None else "went_out"
        result.lengths[turns] += 1
    result.endings[ending] += 1
    result.moves += moves
    return position if position.round_over else None


def _stuck(position: Position) -> str:
    return (
        f"In round {position.rules.round}, {'after' if position.drawn else 'before'} the draw, a player holds "
        f"{show_cards(position.hand) or 'nothing'} in the {'foot' if position.in_foot else 'hand'}, "
        f"and the side has melded {show_melds(position.table) or 'nothing'}."
    )


def _shared_out(job: _Job, starts: range, jobs: int) -> Iterator[Simulation]:
    """In order, with only a few stints waiting at any time."""
    from concurrent.futures import Future, ProcessPoolExecutor  # a browser has no processes
    from multiprocessing import get_context

    waiting: deque[Future[Simulation]] = deque()
    # Not forked, as the caller may have threads, such as a progress bar's.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_start_worker, initargs=(job,))
    try:
        for start in starts:
            waiting.append(pool.submit(_play_stint, start))
            if len(waiting) >= 8 * jobs:
                yield waiting.popleft().result()
        yield from (stint.result() for stint in waiting)
    finally:
        pool.shutdown(cancel_futures=True)


_job: list[_Job] = []  # a worker is sent its job once, and so keeps what the engine has cached


def _start_worker(job: _Job) -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    _job.append(job)


def _play_stint(start: int) -> Simulation:
    return _job[0].play(start)
