"""Worked examples. Every verdict and figure in them is the engine's, for the sheet in hand."""

from collections.abc import Callable

from handfoot.conditions import any_on
from handfoot.errors import BadInput
from handfoot.options import EVERY_MELD, OPTIONS
from handfoot.refusals import Refused
from handfoot.rulebook.book import Rulebook
from handfoot.rulebook.examples import melds, plays
from handfoot.rulebook.prose import joined
from handfoot.rulebook.view import View
from handfoot.words import spelled

# Each gives Markdown blocks, or none if the sheet has no use for it.
_EXAMPLES: dict[str, Callable[[View], list[str]]] = {
    "R4.4": lambda view: [] if any_on(view.rules.conditions, EVERY_MELD) else melds.legal_or_not(view),
    "R4.7": lambda view: melds.legal_or_not(view) if any_on(view.rules.conditions, EVERY_MELD) else [],
    "R5.2": melds.books,
    "R6.3": plays.opening,
    "R7.2": plays.pickup,
    "R7.4": plays.pickup_to_open,
    "R10.3": plays.going_out,
    "R11.2": melds.scored_round,
}
# An example names the minimum that it uses, and does not depend on the deal.
_SHOWN = [key for key, option in OPTIONS.items() if not option.by_score and option.group != "setup"]


def example(book: Rulebook, rule: str) -> str:
    """The example that goes under this rule, as a block quote."""
    try:
        found = _EXAMPLES[rule](book.first) if rule in _EXAMPLES else []
    except (BadInput, Refused):  # this sheet has too few cards for it, or does not allow it
        return ""
    if not found:
        return ""
    text = joined([f"**Example{_when(book)}.** {found[0]}", *found[1:]])
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def _when(book: Rulebook) -> str:
    """Examples are set at the start of a game. Say so, where that could matter."""
    cases = book.schedule.cases(lambda at: repr([OPTIONS[key].value_in(book.views[at].rules) for key in _SHOWN]))
    axes = {axis for when, _ in cases for axis in when}
    by_round = "round" in axes or any("round" in condition.names for condition in book.first.rules.conditions)
    players = spelled(book.first.occasion.players, "player")
    return (", in round 1" if by_round else "") + (f", with {players}" if "players" in axes else "")
