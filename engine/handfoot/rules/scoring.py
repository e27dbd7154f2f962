"""Chapter 11: scoring, and the end of the game."""

from dataclasses import dataclass
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, RED_THREE, THREE, Card, Cards, Meld
from handfoot.kinds import Choice, Flag, Number, Threshold
from handfoot.rules import Rules, scores_the_table
from handfoot.rules.books import book_bonus, book_kind, is_book, stands_for
from handfoot.rules.declare import option
from handfoot.rules.melds import can_be_melded, meld_points
from handfoot.rules.opening import short_opening_cost
from handfoot.rules.threes import red_three_points


# fmt: off
@dataclass(frozen=True, slots=True)
class Reckoning:
    counts: str = option(
        "R11.1", 0, "What a round scores", "What goes into the score for a round?",
        Choice(melds_less_held="bonuses and melds, less the cards held", held="only the cards held, as points"),
        default="melds_less_held", takes_schedule=False, later=True)
    out_side_pays: bool = option(
        "R11.2", 0, "The side that went out pays too", "Do a partner's cards count against the side that went out?",
        Flag(), default=True, only_if=lambda rules: rules.seating.side_size > 1, later=True)
    threes_need_book: bool = option(
        "R11.2", 0, "3s in an unfinished meld cost", "Does a 3 in an unfinished meld count as if you held it?", Flag(),
        default=False, only_if=lambda rules: can_be_melded(rules, BLACK_THREE), later=True)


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
    winner: str = option(
        "R11.3", 0, "Who wins", "Which total wins the game?", Choice(highest="the highest", lowest="the lowest"),
        default="highest", takes_schedule=False, later=True)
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
    unplayed: Cards = ()  # besides those held: in packets that were never picked up

    @property
    def opened(self) -> bool:
        return len(self.table) > 0 or self.melded_points > 0 or any(count > 0 for _, count in self.books)


def round_score(rules: Rules, tally: Tally) -> int:
    """R11.1."""
    if not scores_the_table(rules):
        return -caught_points(rules, tally)
    return (
        sum(book_bonus(rules, book_kind(rules, meld)) for meld in tally.table)
        + sum(count * book_bonus(rules, kind) for kind, count in tally.books)
        + melded_points(rules, tally)
        + laid_threes_points(rules, tally)
        + going_out_points(rules, tally)
        + exact_cut_points(rules, tally)
        - short_opening_cost(rules, tally.short_openings)
        + caught_points(rules, tally)
    )


def melded_points(rules: Rules, tally: Tally) -> int:
    """R11.1: every melded card, books included."""
    caught = sum(meld.naturals for meld in tally.table if is_caught(rules, meld))
    every = tally.melded_points + sum(meld_points(rules, meld) for meld in tally.table)
    return every - (caught * rules.values[BLACK_THREE] if caught > 0 else 0)


def red_threes_count(rules: Rules, tally: Tally) -> bool:
    """R8.3: for the side, and not against it."""
    made = (*tuple((book_kind(rules, meld), 1) for meld in tally.table), *tally.books)
    return tally.red_threes >= rules.red_threes.need_count and all(
        sum(count for kind, count in made if wanted in (kind, stands_for(rules, kind))) >= needed
        for wanted, needed in rules.red_threes.need_books.items()
    )


def laid_threes_points(rules: Rules, tally: Tally) -> int:
    """R8.3, R8.4."""
    points = red_three_points(rules, tally.red_threes, tally.opened)
    return points if points <= 0 or red_threes_count(rules, tally) else -points


def going_out_points(rules: Rules, tally: Tally) -> int:
    """R10.8."""
    return rules.going_out.bonus if tally.went_out else 0


def exact_cut_points(rules: Rules, tally: Tally) -> int:
    """R2.3."""
    return tally.exact_cuts * rules.setup.exact_cut_bonus


def caught_with(rules: Rules, card: Card, unplayed: bool = False) -> int:
    """R8.5, R8.7, R11.2: the signed score of a card left in a hand, or in a packet that was never picked up."""
    if card == RED_THREE:
        return rules.red_threes.caught_unplayed if unplayed else rules.red_threes.caught
    if card == BLACK_THREE:
        return rules.black_threes.caught_unplayed if unplayed else rules.black_threes.caught
    return -rules.values[card]


def pays_for_cards(rules: Rules, tally: Tally) -> bool:
    """R11.2: for those that it still holds."""
    return not tally.went_out or rules.scoring.out_side_pays


def is_caught(rules: Rules, meld: Meld) -> bool:
    """R11.2: 3s that cost as much as if they were held."""
    return meld.rank in (THREE, BLACK_THREE) and rules.scoring.threes_need_book and not is_book(rules, meld)


def caught_in_melds(rules: Rules, tally: Tally) -> int:
    """R11.2."""
    return sum(
        meld.reds * caught_with(rules, RED_THREE) + (meld.naturals - meld.reds) * caught_with(rules, BLACK_THREE)
        for meld in tally.table
        if is_caught(rules, meld)
    )


def caught_points(rules: Rules, tally: Tally) -> int:
    """R11.2: signed."""
    held = sum(caught_with(rules, card) for card in tally.held)
    unplayed = sum(caught_with(rules, card, True) for card in tally.unplayed)
    return caught_in_melds(rules, tally) + (held + unplayed if pays_for_cards(rules, tally) else 0)


def beats(rules: Rules, total: int, other: int) -> bool:
    """R11.3."""
    return total < other if rules.game.winner == "lowest" else total > other


def game_is_over(rules: Rules, highest_total: int, tied: bool) -> bool:
    """R11.3, R11.4: once the round `rules.round` has been scored. The highest total meets a target, whoever wins."""
    if tied and rules.game.tie == "extra_round":
        return False
    if rules.game.target is not None:
        return highest_total >= rules.game.target
    return rules.game.rounds is not None and rules.round >= rules.game.rounds
