"""Questions that the engine can answer under any sheet, each with the command that asks it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, ClassVar, NamedTuple

from handfoot import Position, Refused, judge_moves
from handfoot.cards import JOKER, RED_THREE, Card, card_name, parse_cards, parse_melds, show_briefly, show_cards
from handfoot.game import winners_under
from handfoot.kinds import ANY_CARDS
from handfoot.limits.questions import Dealing, Laying, Limit, Playing, Scoring, Winning
from handfoot.moves import parse_move
from handfoot.options import SEATINGS, Rules, Slot
from handfoot.play.arrange import arrange
from handfoot.play.deal import deal, shoe_turning_up, whole_shoe
from handfoot.play.scene import KEYS, Scene
from handfoot.rules.scoring import round_score
from handfoot.rules.shoe import NOBODY, packet_sizes
from handfoot.samples import Samples
from handfoot.scores import read_tally
from handfoot.verdicts import meld_verdict
from handfoot.words import book_words, counted, listed
from handfoot_verify.command_lines import command_line

_IN_NOTATION = [name for name, key in KEYS.items() if key.takes in ("CARDS", "MELDS")]
Flags = dict[str, object]  # the round, the seating and the score, where they are not the usual ones


class Answer(NamedTuple):
    """`facts` are compared between sheets. Two refusals are the same answer, whatever their reasons."""

    facts: Mapping[str, str]
    refusal: Refused | None = None

    def __str__(self) -> str:
        return "; ".join(filter(None, self.facts.values()))


@dataclass(frozen=True)
class Question(ABC):
    kind: ClassVar[str]

    @abstractmethod
    def answer(self, rules: Rules) -> Answer:
        """Raises `BadInput` if the sheet has no such position."""

    @abstractmethod
    def command(self, sheet: str, when: Flags) -> str:
        """The command line that asks it."""


@dataclass(frozen=True)
class IsMeld(Question):
    cards: str
    kind = "meld"

    def answer(self, rules: Rules) -> Answer:
        verdict = meld_verdict(rules, self.cards)
        if verdict.refusal:
            return Answer({"verdict": "no"}, verdict.refusal)
        book = f"a {book_words(verdict.book)}, with a bonus of {verdict.bonus:,}" if verdict.book else ""
        return Answer({"verdict": "yes", "book": book or "not yet a book"})

    def command(self, sheet: str, when: Flags) -> str:
        return command_line("meld", [self.cards], sheet, when)

    def __str__(self) -> str:
        return f"Is {self.cards} a meld?"


@dataclass(frozen=True)
class Seats(Question):
    seating: str
    kind = "deal"

    def answer(self, rules: Rules) -> Answer:
        return Answer({"verdict": "yes" if self.seating in Slot(SEATINGS).value_in(rules) else "no"})

    def command(self, sheet: str, when: Flags) -> str:
        return command_line("deal", [], sheet, {"seating": self.seating})

    def __str__(self) -> str:
        return f"Can the game be played {self.seating}?"


@dataclass(frozen=True)
class Play(Question):
    moves: tuple[str, ...]
    scene: Mapping[str, Any]  # the keys of `Position.arrange`
    kind = "position"

    def answer(self, rules: Rules) -> Answer:
        verdict = judge_moves(Position(arrange(rules, Scene(**self.scene))), self.moves)
        if refusal := verdict.refusal:
            which = f'"{self.moves[len(verdict.played)]}" is ' if len(self.moves) > 1 else ""
            cost = f"it costs {counted(refusal.points, 'point')}" if refusal.points else ""
            return Answer({"verdict": f"{which}refused", "cost": cost}, refusal)
        mine = verdict.position.seen_from(0)
        ending = "your turn is over" if verdict.position.seat else "you play on"
        if mine.round_over:
            ending = "you have gone out" if mine.went_out == 0 else "the round is over"
        elif mine.went_out == 0:
            ending = "you have gone out, and the others have a last turn"
        facts = {
            "verdict": "allowed",
            "foot": "you are in your foot" if mine.in_foot else "your foot is still face down",
            "hand": f"you hold {counted(len(mine.hand), 'card')}",
            "threes": "your side has red 3s on the table" if mine.red_threes else "your side has laid no red 3s",
            "pile": f"the pile has {counted(len(mine.pile), 'card')}",
            "ending": ending,
        }
        return Answer(facts)

    def command(self, sheet: str, when: Flags) -> str:
        return command_line("judge", self.moves, sheet, {**self.scene, **when})

    def __str__(self) -> str:
        moves = ", then ".join(f'"{move}"' for move in self.moves)
        return f"{Scene(**self.scene)} You play {moves}."


@dataclass(frozen=True)
class Scores(Question):
    tally: Mapping[str, Any]  # the keys of `handfoot.score`
    kind = "score"

    def answer(self, rules: Rules) -> Answer:
        total = round_score(rules, read_tally(rules, **self.tally))
        return Answer({"verdict": counted(total, "point").replace("-", "−")})

    def command(self, sheet: str, when: Flags) -> str:
        return command_line("score", [], sheet, {**self.tally, **when})

    def __str__(self) -> str:
        said = (_TALLY.get(f"{key}={value}", _TALLY[key]).format(value) for key, value in self.tally.items())
        return f"{' '.join(said)} What does that score?"


@dataclass(frozen=True)
class Deal(Question):
    """A deal of plain cards, but for the one turned up, and perhaps a red 3 in the first hand."""

    upcard: Card
    red_three: bool = False
    last_out: int | None = None
    kind = "deal"

    def answer(self, rules: Rules) -> Answer:
        shoe = whole_shoe(rules)
        cards = shoe_turning_up(rules, (RED_THREE,) if self.red_three else (), (self.upcard,))
        start = deal((rules,) * rules.seating.sides, cards, last_out=NOBODY if self.last_out is None else self.last_out)
        dealt = Position(start).seen_from(0)
        fate = "stays on top" if dealt.pile[-1:] == (self.upcard,) else "does not stay on top"
        facts = {
            "shoe": f"the shoe has {counted(shoe.total(), 'card')}, with {counted(shoe[JOKER], 'joker')}",
            "packets": f"you are dealt {listed(packet_sizes(rules))} cards",
            "hand": f"you start with {counted(len(dealt.hand), 'card')} in hand" if self.red_three else "",
            "pile": f"the pile starts with {counted(len(dealt.pile), 'card')}",
            "upcard": f"the {card_name(self.upcard)} {fate}" if dealt.pile else "",
            "aside": f"the deal sets aside {counted(len(start.aside), 'card')}",
            "start": "" if self.last_out is None else f"seat {start.seat} plays first",
        }
        return Answer(facts)

    def command(self, sheet: str, when: Flags) -> str:
        cards = {"hand": RED_THREE if self.red_three else None, "upcard": self.upcard, "last_out": self.last_out}
        return command_line("deal", [], sheet, when | cards)

    def __str__(self) -> str:
        card = ANY_CARDS.get(self.upcard, f"a {card_name(self.upcard)}")
        dealt = f"The cards are dealt, and {card} is turned up."
        dealt = dealt if self.last_out is None else f"Seat {self.last_out} went out in the round before. {dealt}"
        return f"{dealt} You are dealt a red 3." if self.red_three else dealt


@dataclass(frozen=True)
class GameEnd(Question):
    rounds: int
    totals: tuple[int, int] = (0, 0)  # of the first side, and of each other
    kind = "game"

    def answer(self, rules: Rules) -> Answer:
        first, other = self.totals
        won = winners_under(replace(rules, round=self.rounds), [first, *[other] * (rules.seating.sides - 1)])
        winner = {"winner": "by the first side" if won == (0,) else "by another side"} if len(won) == 1 else {}
        return Answer(
            {"verdict": {0: "play goes on", 1: "the game is won"}.get(len(won), "the win is shared")} | winner
        )

    def command(self, sheet: str, when: Flags) -> str:
        """It asks for the next round."""
        totals = " to ".join(map(str, self.totals))
        return command_line("deal", [], sheet, {"round": self.rounds + 1, "seating": when["seating"], "totals": totals})

    def __str__(self) -> str:
        return f"After {counted(self.rounds, 'round')}, the totals are {self.totals[0]:,} and {self.totals[1]:,}."


def questions_for(limit: Limit, samples: Samples) -> Iterator[Question]:
    """What one command can ask of it. A play is also asked as far as each of its moves."""
    match limit.asks:
        case Laying(lay, ""):
            yield IsMeld(show_briefly(parse_cards(lay)))
        case Laying(lay, table):
            hand = f"{show_cards(parse_move(f'meld {lay}').lays[0].cards)} {samples.odd_cards(2)}"
            yield Play((f"meld {lay}",), {"hand": hand, "table": _briefly(table), "drawn": True})
        case Playing(script, scene):
            moves = tuple(str(move).strip() for move in takewhile(lambda move: isinstance(move, str), script))
            said = {key: _briefly(value) if key in _IN_NOTATION else value for key, value in scene.said.items()}
            if moves[0] == "draw" and moves[1:] and not (scene.stock or scene.stock_size is not None):
                moves, said = moves[1:], said | {"drawn": True}  # what is drawn is beside the point
            yield from (Play(moves[:count], said) for count in range(1, len(moves) + 1))
        case Scoring(tally, 0 | None as out):
            yield Scores({key: value for key, value in {**tally, "went_out": out == 0}.items() if value})
        case Dealing((), hand, _, top, last_out):
            yield Deal(top or samples.ranks[0], bool(hand), last_out)
        case Winning(rounds, totals):
            yield GameEnd(rounds, totals)


def _briefly(cards: str) -> str:
    return " / ".join(map(show_briefly, parse_melds(cards)))


_TALLY = {
    "table": "Your side has melded {}.",
    "held": "You are caught with {}.",
    "unplayed": "A foot that was never picked up has {}.",
    "red_threes": "Your side has laid {} red 3s.",
    "red_threes=1": "Your side has laid a red 3.",
    "went_out": "Your side goes out.",
    "exact_cuts": "You cut the cards exactly.",
    "short_openings": "You lay down too few points to open, {} times.",
}
