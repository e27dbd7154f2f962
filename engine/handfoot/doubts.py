"""What could not have come about in play. The referee and the scorer still answer for the cards as given."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from handfoot.cards import RED_THREE
from handfoot.options import Rules
from handfoot.position import Position
from handfoot.rules import scores_the_table
from handfoot.rules.books import is_book, stands_for
from handfoot.rules.going_out import books_needed, has_books, has_partners, permission_fault, suits_going_out
from handfoot.rules.melds import meld_points
from handfoot.rules.opening import points_needed
from handfoot.rules.scoring import Tally
from handfoot.rules.threes import batch_size, laid_at_once, lays_red_threes, only_to_go_out, vanishes
from handfoot.scores import read_tally
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import book_words, counted, listed, spelled


class Doubt(NamedTuple):
    rule: str
    reason: str

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


def position_doubts(position: Position) -> list[Doubt]:
    """Why the player in turn could not be where they are said to be. An empty list proves nothing."""
    tally = Tally(position.table, red_threes=position.red_threes)
    return [*_of_the_player(position), *_of_the_table(position.rules, tally)]


def round_doubts(ruleset: RuleSet, *, round: int = 1, seating: str | None = None, **keys: Any) -> list[Doubt]:
    """Why a side could not have ended a round with this. It takes the keys of `score`, once that has accepted them."""
    # The side's running score is not known, so it gets the easiest minimum.
    rules = min((ruleset.rules(round, seating, score) for score in ruleset.scores), key=points_needed)
    keys["books"] = tuple((keys.get("books") or {}).items())
    tally = read_tally(rules, **keys)
    return [*_of_the_ending(rules, tally), *_of_the_table(rules, tally)]


def without_early_permission(position: Position) -> Position:
    """A position takes a partner's yes for granted. Where it must come a turn ahead, it needs a turn in the foot."""
    state = position.state
    needs_a_turn = permission_fault(state.rules, "this_turn") is not None
    if needs_a_turn and (not state.in_foot or state.turn.foot_just_taken):
        return Position(state.but(player=state.player.but(permitted=False)))
    return position


def _of_the_player(position: Position) -> Iterator[Doubt]:
    rules, table = position.rules, position.table
    if RED_THREE in position.hand and laid_at_once(rules, RED_THREE):
        yield Doubt("R8.1", "Nobody holds a red 3 in a turn, as it is laid down at once.")
    over = not rules.going_out.last_turns  # as soon as somebody goes out
    if over and any(only_to_go_out(rules, meld.rank) for meld in table) and not position.drawn:
        yield Doubt("R8.6", "Black 3s are melded only to go out, so the round would be over.")
    if not position.in_foot:
        return
    if rules.foot.taken == "first_book" and not any(is_book(rules, meld) for meld in table):
        yield Doubt("R9.1", "It takes a book to reach the foot, and your side has none.")
    elif not table and rules.draw.cards > 1 and not vanishes(rules, "draw"):
        yield Doubt("R9.1", "Nobody reaches the foot without melding, and your side has no meld.")


def _of_the_table(rules: Rules, tally: Tally) -> Iterator[Doubt]:
    points, needed = tally.melded_points + sum(meld_points(rules, meld) for meld in tally.table), points_needed(rules)
    if tally.opened and not points and not tally.table and scores_the_table(rules):
        yield Doubt("R11.1", "The cards in a book score as well as its bonus, and no melded points are given.")
    elif (tally.table or points) and points < needed and not rules.opening.waived:
        yield Doubt("R6.1", f"The melds come to {counted(points, 'point')}, and it takes {needed:,} to open.")
    if not tally.red_threes:
        return
    batch = batch_size(rules)
    if not lays_red_threes(rules):
        yield Doubt("R8.1", "Red 3s are never laid down by themselves.")
    if batch and tally.red_threes % batch:
        yield Doubt("R8.1", f"Red 3s are laid {spelled(batch)} at a time, so there cannot be {tally.red_threes}.")
    if batch and not tally.opened:
        yield Doubt("R8.1", "Red 3s are laid only after opening, and there is no meld.")


def _of_the_ending(rules: Rules, tally: Tally) -> Iterator[Doubt]:
    enough = _counted_enough(rules, dict(tally.books)) if tally.books else has_books(rules, tally.table)
    if tally.went_out and not enough:
        books = listed(spelled(count, book_words(kind)) for kind, count in books_needed(rules).items())
        yield Doubt("R10.2", f"These books are not enough to go out{f': it takes {books}' if books else ''}.")
    elif tally.went_out and not tally.books and not suits_going_out(rules, tally.table):
        yield Doubt("R10.2", "This table does not meet the house condition for going out.")
    if tally.went_out and (tally.held or tally.unplayed) and not has_partners(rules):
        yield Doubt("R10.1", "A player who has gone out holds no cards.")
    played_out = tally.went_out or rules.going_out.last_turns
    if not played_out and any(only_to_go_out(rules, meld.rank) for meld in tally.table):
        yield Doubt("R8.6", "Black 3s are melded only to go out.")
    if tally.exact_cuts > rules.seating.side_size:
        yield Doubt("R2.3", "There are more exact cuts than players on the side.")


def _counted_enough(rules: Rules, books: Mapping[str, int]) -> bool:
    have: Counter[str | None] = Counter()
    for kind, count in books.items():
        have[stands_for(rules, kind)] += count
    return all(have[kind] >= count for kind, count in books_needed(rules).items())
