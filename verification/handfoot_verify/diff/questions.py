"""Questions that the engine can answer under any sheet, each with the command that asks it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from handfoot import BadInput, Position, Refused, RuleSet, judge_meld, judge_moves, score
from handfoot.cards import JOKER, RED_THREE, Card, card_name
from handfoot.game import winners_at
from handfoot.options.table import ANY_CARDS
from handfoot.play.deal import whole_shoe
from handfoot.shoes import shoe_turning_up
from handfoot.words import counted, listed
from handfoot_verify.command_lines import command_line
from handfoot_verify.diff.changes import Where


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
    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        """Raises `BadInput` if the sheet has no such position."""

    @abstractmethod
    def command(self, sheet: str, where: Where) -> str:
        """The command line that asks it."""


@dataclass(frozen=True)
class IsMeld(Question):
    cards: str
    kind = "meld"

    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        verdict = judge_meld(ruleset, self.cards, round=where.round, seating=where.seating)
        if verdict.refusal:
            return Answer({"verdict": "no"}, verdict.refusal)
        book = f"a {verdict.book.replace('_', ' ')} book, with a bonus of {verdict.bonus:,}" if verdict.book else ""
        return Answer({"verdict": "yes", "book": book or "not yet a book"})

    def command(self, sheet: str, where: Where) -> str:
        return command_line("meld", [self.cards], sheet, _flags(where))

    def __str__(self) -> str:
        return f"Is {self.cards} a meld?"


@dataclass(frozen=True)
class Seats(Question):
    seating: str
    kind = "deal"

    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        return Answer({"verdict": "yes" if self.seating in map(str, ruleset.seatings) else "no"})

    def command(self, sheet: str, where: Where) -> str:
        return command_line("deal", [], sheet, {"seating": self.seating})

    def __str__(self) -> str:
        return f"Can the game be played {self.seating}?"


@dataclass(frozen=True)
class Play(Question):
    moves: tuple[str, ...]
    scene: Mapping[str, Any]  # the keys of `Position.arrange`
    kind = "position"

    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        verdict = judge_moves(Position.arrange(ruleset, **where._asdict(), **self.scene), self.moves)
        if refusal := verdict.refusal:
            which = f'"{self.moves[len(verdict.played)]}" is ' if len(self.moves) > 1 else ""
            cost = f"it costs {counted(refusal.points, 'point')}" if refusal.points else ""
            return Answer({"verdict": f"{which}refused", "cost": cost}, refusal)
        mine = verdict.position.seen_from(0)
        ending = "your turn is over" if verdict.position.seat else "you play on"
        if mine.round_over:
            ending = "you have gone out" if mine.went_out == 0 else "the round is over"
        facts = {
            "verdict": "allowed",
            "foot": "you are in your foot" if mine.in_foot else "your foot is still face down",
            "hand": f"you hold {counted(len(mine.hand), 'card')}",
            "threes": f"your side has laid {counted(mine.red_threes, 'red 3')}",
            "pile": f"the pile has {counted(len(mine.pile), 'card')}",
            "ending": ending,
        }
        return Answer(facts)

    def command(self, sheet: str, where: Where) -> str:
        scene = dict(
            ("not_opened", not value) if key == "opened" else (key, value) for key, value in self.scene.items()
        )
        return command_line("judge", self.moves, sheet, scene | _flags(where) | {"score": where.score or None})

    def __str__(self) -> str:
        moves = ", then ".join(f'"{move}"' for move in self.moves)
        return f"{_described(self.scene, _SCENE)} You play {moves}."


@dataclass(frozen=True)
class Scores(Question):
    tally: Mapping[str, Any]  # the keys of `handfoot.score`
    kind = "score"

    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        total = score(ruleset, round=where.round, seating=where.seating, **self.tally).total
        return Answer({"verdict": counted(total, "point").replace("-", "−")})

    def command(self, sheet: str, where: Where) -> str:
        return command_line("score", [], sheet, {**self.tally, **_flags(where)})

    def __str__(self) -> str:
        return f"{_described(self.tally, _TALLY)} What does that score?"


@dataclass(frozen=True)
class Deal(Question):
    """A deal of plain cards, but for the one turned up, and perhaps a red 3 in the first hand."""

    upcard: Card
    red_three: bool = False
    kind = "deal"

    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        rules = ruleset.rules(where.round, where.seating)
        shoe = whole_shoe(rules)
        cards = shoe_turning_up(rules, (RED_THREE,) if self.red_three else (), (self.upcard,))
        dealt = Position.deal(ruleset, round=where.round, seating=where.seating, shoe=cards, seed=0).seen_from(0)
        fate = "stays on top" if dealt.pile[-1:] == (self.upcard,) else "does not stay on top"
        facts = {
            "shoe": f"the shoe has {counted(shoe.total(), 'card')}, with {counted(shoe[JOKER], 'joker')}",
            "packets": f"you are dealt {listed(rules.setup.packets)} cards",
            "hand": f"you start with {counted(len(dealt.hand), 'card')} in hand" if self.red_three else "",
            "pile": f"the pile starts with {counted(len(dealt.pile), 'card')}",
            "upcard": f"the {card_name(self.upcard)} {fate}" if dealt.pile else "",
        }
        return Answer(facts)

    def command(self, sheet: str, where: Where) -> str:
        cards = {"hand": RED_THREE if self.red_three else None, "upcard": self.upcard}
        return command_line("deal", [], sheet, _flags(where) | cards)

    def __str__(self) -> str:
        card = ANY_CARDS.get(self.upcard, f"a {card_name(self.upcard)}")
        dealt = f"The cards are dealt, and {card} is turned up."
        return f"{dealt} You are dealt a red 3." if self.red_three else dealt


@dataclass(frozen=True)
class GameEnd(Question):
    rounds: int
    totals: tuple[int, int] = (0, 0)  # of the first side, and of each other
    kind = "game"

    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        others = ruleset.seating(where.seating).sides - 1
        won = winners_at(ruleset, self.rounds, [self.totals[0], *[self.totals[1]] * others], where.seating)
        return Answer({"verdict": {0: "play goes on", 1: "the game is won"}.get(len(won), "the win is shared")})

    def command(self, sheet: str, where: Where) -> str:
        """It asks for the next round."""
        totals = " to ".join(map(str, self.totals))
        return command_line("deal", [], sheet, {"round": self.rounds + 1, "seating": where.seating, "totals": totals})

    def __str__(self) -> str:
        return f"After {counted(self.rounds, 'round')}, the totals are {self.totals[0]:,} and {self.totals[1]:,}."


def answer_of(question: Question, ruleset: RuleSet, where: Where) -> Answer | None:
    try:
        return question.answer(ruleset, where)
    except BadInput:
        return None


def _flags(where: Where) -> dict[str, object]:
    return {"round": where.round if where.round > 1 else None, "seating": where.seating}


def _described(keys: Mapping[str, Any], phrases: Mapping[str, str]) -> str:
    said = (phrases.get(f"{key}={keys[key]}", phrases.get(key, "")).format(keys[key]) for key in keys)
    return " ".join(filter(None, said))


_SCENE = {
    "table": "Your side has melded {}.",
    "other_table": "The other side has melded {}.",
    "opened": "Your partner laid all of that.",
    "hand": "You hold {}.",
    "foot": "Your foot is {}.",
    "in_foot": "You are in your foot.",
    "foot_just_taken": "You took your foot in this turn.",
    "pile": "The pile is {}, top card last.",
    "stock": "The stock starts {}.",
    "stock_size": "The stock has {} left.",
    "stock_size=0": "The stock is empty.",
    "drawn": "You have drawn.",
    "partner=in_hand": "Your partner has not reached the foot.",
    "partner=has_foot": "Your partner has the foot, but has not played from it.",
    "permission=none": "You have not asked to go out.",
}
_TALLY = {
    "table": "Your side has melded {}.",
    "melded_points": "Your side has melded {} points.",
    "held": "You are caught with {}.",
    "red_threes": "Your side has laid {} red 3s.",
    "red_threes=1": "Your side has laid a red 3.",
    "went_out": "Your side goes out.",
    "exact_cuts": "You cut the cards exactly.",
    "short_openings": "You lay down too few points to open.",
}
