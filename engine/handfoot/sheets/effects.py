"""What an option does in play, where the sheet's other rules leave its own value misleading."""

from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

from handfoot.cards import Meld
from handfoot.options import Rules
from handfoot.rules.going_out import may_ask, permission_fault, yes_obliges
from handfoot.rules.melds import mix_fault
from handfoot.rules.pile import picks_up
from handfoot.sheets.ruleset import RuleSet


class Effect(NamedTuple):
    value: Any  # as a sheet would write it
    because: str  # completes "as ..."


def effect(ruleset: RuleSet, option: str) -> Effect | None:
    """None unless it holds for the whole game, at every seating."""
    if option not in _EFFECTS:
        return None
    first, *others = (_EFFECTS[option](ruleset.rules_at(at)) for at in ruleset.game_occasions)
    return first if all(other == first for other in others) else None


def fewest_naturals(rules: Rules) -> int:
    """In any meld that has one."""
    sizes = range(rules.melds.min_size, rules.books.size + 1)
    mixes = ((naturals, size) for naturals, size in product(range(1, rules.books.size + 1), sizes) if naturals <= size)
    return next((naturals for naturals, size in mixes if not mix_fault(rules, Meld("K", naturals, size - naturals))), 0)


def _naturals(rules: Rules) -> Effect | None:
    fewest = fewest_naturals(rules)
    return Effect(fewest, "wild cards are limited") if fewest > rules.melds.min_naturals else None


def _freezing(rules: Rules) -> Effect | None:
    only_pairs = picks_up(rules) and rules.pickup.with_ == {"pair"} and not rules.draw.top_discard
    return Effect([], "every pickup needs a pair anyway") if only_pairs else None


def _obliging(rules: Rules) -> Effect | None:
    too_early = may_ask(rules) and permission_fault(rules, "this_turn") and not yes_obliges(rules)
    return Effect(False, "a yes is good only from your next turn") if too_early else None


def _new_foot(rules: Rules) -> Effect | None:
    waits = rules.going_out.concealed and permission_fault(rules, "this_turn")
    return Effect(False, "permission must come a turn ahead") if waits else None


_EFFECTS: dict[str, Callable[[Rules], Effect | None]] = {
    "melds.min_naturals": _naturals,
    "pickup.frozen_by": _freezing,
    "going_out.yes_binds": _obliging,
    "going_out.concealed": _new_foot,
}
