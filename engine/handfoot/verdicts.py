"""Answers to "is this a meld?" and "may I play these moves?"."""

from collections.abc import Iterable
from dataclasses import dataclass

from handfoot.cards import parse_cards
from handfoot.errors import BadInput
from handfoot.moves import Lay, Move, parse_move
from handfoot.options import Rules
from handfoot.play.laying import counted_as_meld, table_after
from handfoot.position import Position
from handfoot.refusals import Refused
from handfoot.rules.books import book_bonus, book_kind
from handfoot.rules.melds import meld_points
from handfoot.sheets.ruleset import RuleSet


@dataclass(frozen=True)
class MeldVerdict:
    points: int  # the cards' values, without the bonus
    book: str | None = None
    bonus: int = 0
    refusal: Refused | None = None

    @property
    def legal(self) -> bool:
        return self.refusal is None


def judge_meld(ruleset: RuleSet, cards: str, *, round: int = 1, seating: str | None = None) -> MeldVerdict:
    """Could these cards lie on the table as one meld?"""
    return meld_verdict(ruleset.rules(round, seating), cards)


def meld_verdict(rules: Rules, cards: str) -> MeldVerdict:
    if "/" in cards:
        raise BadInput('Give one meld at a time, with no "/".')
    if not (parsed := parse_cards(cards)):
        raise BadInput('Name the cards of the meld, as in "K K 2".')
    points = sum(meld_points(rules, single) for card in parsed if (single := counted_as_meld(rules, (card,))))
    try:
        (meld,) = table_after(rules, (), (Lay(parsed),))
    except Refused as refusal:
        return MeldVerdict(points, refusal=refusal)
    kind = book_kind(rules, meld)
    return MeldVerdict(points, kind, book_bonus(rules, kind))


@dataclass(frozen=True)
class PlayVerdict:
    position: Position  # after the moves that were accepted
    played: tuple[Move, ...]
    refusal: Refused | None = None  # of the move after those

    @property
    def legal(self) -> bool:
        return self.refusal is None


def judge_moves(position: Position, moves: Iterable[Move | str]) -> PlayVerdict:
    """Play the moves in order, as far as the first that is refused."""
    parsed = tuple(parse_move(move) if isinstance(move, str) else move for move in moves)
    for index, move in enumerate(parsed):
        try:
            position = position.play(move)
        except Refused as refusal:
            return PlayVerdict(position, parsed[:index], refusal)
    return PlayVerdict(position, parsed)
