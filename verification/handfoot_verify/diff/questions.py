"""Questions that the engine can answer under any sheet, each with the command that asks it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar, NamedTuple

from handfoot import BadInput, Position, Refused, RuleSet, judge_meld, judge_moves, score
from handfoot.cards import RED_THREE, Card, card_name
from handfoot.game import winners
from handfoot.options.table import ANY_CARDS
from handfoot.play.arrange import plain_first
from handfoot.play.deal import whole_shoe
from handfoot.words import counted, listed
from handfoot_verify.diff.changes import Where


class Answer(NamedTuple):
    """`facts` are compared between sheets. Two refusals are the same answer, whatever their reasons."""

    facts: Mapping[str, str]
    refusal: Refused | None = None

    def __str__(self) -> str:
        return "; ".join(filter(None, self.facts.values()))


class Question:
    kind: ClassVar[str]

    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        """Raises `BadInput` if the sheet has no such position."""
        raise NotImplementedError

    def command(self, sheet: str, where: Where) -> list[str]:
        """Where no command asks it, Python does."""
        call = f"{self!r}.answer(load({sheet!r}), {where!r})".replace("'", '"' if _plain(sheet) else "'")
        names = f"{type(self).__name__}, Where"
        return ["python", "-c", f"from handfoot import load; from {__name__} import {names}; print({call})"]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)  # type: ignore[call-overload,no-any-return]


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

    def command(self, sheet: str, where: Where) -> list[str]:
        return _command("meld", [self.cards], sheet, {}, where)

    def __str__(self) -> str:
        return f"Is {self.cards} a meld?"


@dataclass(frozen=True)
class Seats(Question):
    seating: str
    kind = "deal"

    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        return Answer({"verdict": "yes" if self.seating in map(str, ruleset.seatings) else "no"})

    def command(self, sheet: str, where: Where) -> list[str]:
        return _command("score", [], sheet, {}, Where(seating=self.seating))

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
            which = f'"{self.moves[len(verdict.played)]}" is ' * (len(self.moves) > 1)
            cost = f"it costs {counted(refusal.points, 'point')}" * bool(refusal.points)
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

    def command(self, sheet: str, where: Where) -> list[str]:
        flags = {"not_opened" if key == "opened" else key: key == "opened" or v for key, v in self.scene.items()}
        return _command("judge", self.moves, sheet, flags, where)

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

    def command(self, sheet: str, where: Where) -> list[str]:
        return _command("score", [], sheet, self.tally, where)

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
        shoe, first = whole_shoe(rules), [RED_THREE] * self.red_three
        rest = sorted(plain_first(shoe - Counter([self.upcard, *first])), key=self.upcard.__eq__)
        cards = [*first, *rest]
        cards.insert(rules.seating.players * sum(rules.setup.packets) + rules.setup.upcards - 1, self.upcard)
        dealt = Position.deal(ruleset, round=where.round, seating=where.seating, shoe=cards, seed=0).seen_from(0)
        fate = "stays on top" if dealt.pile[-1:] == (self.upcard,) else "does not stay on top"
        facts = {
            "shoe": f"the shoe has {counted(shoe.total(), 'card')}, with {counted(shoe['JK'], 'joker')}",
            "packets": f"you are dealt {listed(rules.setup.packets)} cards",
            "hand": f"you start with {counted(len(dealt.hand), 'card')} in hand" * self.red_three,
            "pile": f"the pile starts with {counted(len(dealt.pile), 'card')}",
            "upcard": f"the {card_name(self.upcard)} {fate}" * bool(dealt.pile),
        }
        return Answer(facts)

    def __str__(self) -> str:
        card = ANY_CARDS.get(self.upcard, f"a {card_name(self.upcard)}")
        return f"The cards are dealt, and {card} is turned up." + " You are dealt a red 3." * self.red_three


@dataclass(frozen=True)
class GameEnd(Question):
    rounds: int
    totals: tuple[int, int] = field(default=(0, 0))  # of the first side, and of each other
    kind = "game"

    def answer(self, ruleset: RuleSet, where: Where) -> Answer:
        others = ruleset.seating(where.seating).sides - 1
        rounds = [[0] * (others + 1)] * (self.rounds - 1) + [[self.totals[0], *[self.totals[1]] * others]]
        won = winners(ruleset, rounds, where.seating)
        return Answer({"verdict": {0: "play goes on", 1: "the game is won"}.get(len(won), "the win is shared")})

    def __str__(self) -> str:
        return f"After {counted(self.rounds, 'round')}, the totals are {self.totals[0]:,} and {self.totals[1]:,}."


def answer_of(question: Question, ruleset: RuleSet, where: Where) -> Answer | None:
    try:
        return question.answer(ruleset, where)
    except BadInput:
        return None


def _plain(sheet: str) -> bool:
    return not set(sheet) & set("'\"\\")


def _command(name: str, words: Iterable[str], sheet: str, flags: Mapping[str, Any], where: Where) -> list[str]:
    line = ["handfoot", name, *words, "--rules", sheet]
    unusual = {key: value for key, value in where._asdict().items() if value != Where._field_defaults[key]}
    if name != "judge":
        unusual.pop("score", None)
    for key, value in {**flags, **unusual}.items():
        line += ["--" + key.replace("_", "-")] + [str(value)] * (value is not True)
    return line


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
