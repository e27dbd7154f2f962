"""Chapters 8 and 11: scoring."""

from typing import NamedTuple

from handfoot.cards import BLACK_THREE, RED_THREE, Card, Cards, Meld
from handfoot.options import Rules
from handfoot.rules.books import book_bonus, book_kind
from handfoot.rules.melds import meld_points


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
    """R11.1, with R2.3, R6.4 and R10.8."""
    return (
        sum(book_bonus(rules, book_kind(rules, meld)) for meld in tally.table)
        + sum(count * book_bonus(rules, kind) for kind, count in tally.books)
        + melded_points(rules, tally)
        + red_three_points(rules, tally.red_threes, tally.opened)
        + (rules.going_out.bonus if tally.went_out else 0)
        + tally.exact_cuts * rules.setup.exact_cut_bonus
        - tally.short_openings * rules.opening.short_penalty
        + sum(caught_with(rules, card) for card in tally.held)
    )


def melded_points(rules: Rules, tally: Tally) -> int:
    """R11.1: every melded card, books included."""
    return tally.melded_points + sum(meld_points(rules, meld) for meld in tally.table)


def red_three_points(rules: Rules, laid: int, opened: bool) -> int:
    """R8.3, R8.4."""
    each = rules.red_threes.laid if opened else rules.red_threes.laid_unopened
    if rules.red_threes.set_size == 0:
        return laid * each
    set_points = rules.red_threes.set_points
    if not opened:
        set_points = abs(set_points) if each > 0 else -abs(set_points) if each < 0 else 0
    return laid // rules.red_threes.set_size * set_points + laid % rules.red_threes.set_size * each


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
