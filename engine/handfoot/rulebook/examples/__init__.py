"""Worked examples. Every verdict and figure in them is the engine's, for the sheet in hand."""

from collections.abc import Callable

from handfoot.errors import BadInput
from handfoot.options import OPTIONS
from handfoot.refusals import Refused
from handfoot.rulebook.edition import Edition
from handfoot.rulebook.examples import melds, plays
from handfoot.rulebook.moment import Moment
from handfoot.rulebook.prose import joined, spelled

# Each gives Markdown blocks, or none if the sheet has no use for it.
_EXAMPLES: dict[str, Callable[[Moment], list[str]]] = {
    "R4.4": lambda moment: [] if moment.rules.conditions else melds.legal_or_not(moment),
    "R4.7": melds.legal_or_not,
    "R5.2": melds.books,
    "R6.3": plays.opening,
    "R7.2": plays.pickup,
    "R7.4": plays.pickup_to_open,
    "R10.3": plays.going_out,
    "R11.2": melds.scored_round,
}
# An example names the minimum that it uses, and does not depend on the deal.
_SHOWN = [key for key in OPTIONS if key != "opening.minimum" and not key.startswith("setup.")]


def example(edition: Edition, rule: str) -> str:
    """The example that goes under this rule, as a block quote."""
    try:
        found = _EXAMPLES[rule](edition.first) if rule in _EXAMPLES else []
    except (BadInput, Refused):  # this sheet has too few cards for it, or does not allow it
        return ""
    if not found:
        return ""
    text = joined([f"**Example{_when(edition)}.** {found[0]}", *found[1:]])
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def _when(edition: Edition) -> str:
    """Examples are set at the start of a game. Say so, where that could matter."""
    cases = edition.schedule.cases(
        lambda at: repr([OPTIONS[key].value_in(edition.moments[at].rules) for key in _SHOWN])
    )
    axes = {axis for when, _ in cases for axis in when}
    by_round = "round" in axes or any("round" in condition.names for condition in edition.first.rules.conditions)
    players = spelled(edition.first.occasion.players, "player")
    return ", in round 1" * by_round + f", with {players}" * ("players" in axes)
