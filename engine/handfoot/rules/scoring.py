"""Chapter 11: scoring, and the end of the game."""

from dataclasses import dataclass
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, RED_THREE, Card, Cards, Meld
from handfoot.kinds import Choice, Number, Threshold
from handfoot.rules import Rules
from handfoot.rules.books import book_bonus, book_kind
from handfoot.rules.declare import option
from handfoot.rules.melds import meld_points
from handfoot.rules.opening import short_opening_cost
from handfoot.rules.threes import red_three_points


# fmt: off
@dataclass(frozen=True, slots=True)
class Length:
    rounds: int | None = option(
        "R11.3", 6, "Rounds in a game", "How many rounds make a game?", Number(1, 50, "round"), default=4,
        only_if=lambda rules: rules.game.target is None, instead_of="game.target", takes_schedule=False,
        samples=[5, 3, 2, 1])
    target: int | None = option(
        "R11.3", 0, "Score that ends the game", "Or what score ends the game?", Threshold(1),
        only_if=lambda rules: rules.game.target is not None, instead_of="game.rounds", takes_schedule=False,
        samples=[10_000, 2000])
    tie: str = option(
        "R11.4", 1, "A tie", "What happens if the game ends in a tie?",
        Choice(shared="the win is shared", extra_round="another round is played"), default="extra_round",
        takes_schedule=False)
# fmt: on


class Tally(NamedTuple):
    """What one side has at the end of a round."""

    table: tuple[Meld, ...] = ()
    held: Cards = ()
    red_threes: int = 0
    went_out: bool = False
    exact_cuts: int = 0
    short_openings: int = 0
    # A table that somebody has already counted: each kind of book with its number, and the cards.
    books: tuple[tuple[str, int], ...] = ()
    melded_points: int = 0

    @property
    def opened(self) -> bool:
        return len(self.table) > 0 or self.melded_points > 0 or any(count > 0 for _, count in self.books)


def round_score(rules: Rules, tally: Tally) -> int:
    """R11.1."""
    return (
        sum(book_bonus(rules, book_kind(rules, meld)) for meld in tally.table)
        + sum(count * book_bonus(rules, kind) for kind, count in tally.books)
        + melded_points(rules, tally)
        + red_three_points(rules, tally.red_threes, tally.opened)
        + going_out_points(rules, tally)
        + exact_cut_points(rules, tally)
        - short_opening_cost(rules, tally.short_openings)
        + sum(caught_with(rules, card) for card in tally.held)
    )


def melded_points(rules: Rules, tally: Tally) -> int:
    """R11.1: every melded card, books included."""
    return tally.melded_points + sum(meld_points(rules, meld) for meld in tally.table)


def going_out_points(rules: Rules, tally: Tally) -> int:
    """R10.8."""
    return rules.going_out.bonus if tally.went_out else 0


def exact_cut_points(rules: Rules, tally: Tally) -> int:
    """R2.3."""
    return tally.exact_cuts * rules.setup.exact_cut_bonus


def caught_with(rules: Rules, card: Card) -> int:
    """R8.5, R8.7, R11.2: the signed score of a card left in a hand or a foot."""
    if card == RED_THREE:
        return rules.red_threes.caught
    return rules.black_threes.caught if card == BLACK_THREE else -rules.values[card]


def game_is_over(rules: Rules, best_total: int, tied: bool) -> bool:
    """R11.3, R11.4: once the round `rules.round` has been scored."""
    if tied and rules.game.tie == "extra_round":
        return False
    if rules.game.target is not None:
        return best_total >= rules.game.target
    return rules.game.rounds is not None and rules.round >= rules.game.rounds
