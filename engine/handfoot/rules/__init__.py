"""The rules, a chapter to a module: its options, its refusals, and a plain function for each rule.

The engine calls these functions, and `handfoot_verify.translate` turns the same source into Z3
terms, so they keep to a small part of Python: no assignment to anything but a name, no `while`, no
truth value taken from a number. A `*_fault` function returns a refusal's code, or None. Each
docstring starts with the numbered rules that it implements.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from handfoot.cards import BLACK_THREE, JOKER
from handfoot.conditions import Condition
from handfoot.kinds import CardValue
from handfoot.rules.declare import option
from handfoot.seating import Seating

if TYPE_CHECKING:  # the chapters import `Rules`
    from handfoot.rules.books import Books
    from handfoot.rules.foot import Foot
    from handfoot.rules.going_out import GoingOut
    from handfoot.rules.melds import Melds
    from handfoot.rules.opening import Opening
    from handfoot.rules.pile import Pickup
    from handfoot.rules.scoring import Length, Reckoning
    from handfoot.rules.shoe import Setup
    from handfoot.rules.threes import BlackThrees, RedThrees
    from handfoot.rules.turn import Discard, Draw


# fmt: off
@dataclass(frozen=True, eq=False, kw_only=True)
class Rules:
    """The options in force for one side in one round. A sheet's `melds.max_wilds` is `rules.melds.max_wilds`."""

    round: int
    seating: Seating
    conditions: tuple[Condition, ...]
    following: frozenset[str] = frozenset()  # the options that the sheet leaves to follow another
    setup: Setup
    values: Mapping[str, int] = option(
        "R1.4", 9, "Card values", "What is each card worth?", CardValue(),
        default={"4-7": 5, "8-K": 10, "A": 20, "2": 20, "joker": 50, "3B": 5},
        parts_only_if={BLACK_THREE: lambda rules: rules.black_threes.meld != "never" or rules.red_threes.play == "meld",
                       JOKER: lambda rules: rules.setup.jokers_per_deck},
        samples=[{"4-9": 5, "10-K": 10}, {"A": 15, "joker": 10}, {"3B": 0, "2": 50}, {"4-A": 10}], loosest=10_000)
    draw: Draw
    discard: Discard
    melds: Melds
    books: Books
    opening: Opening
    pickup: Pickup
    red_threes: RedThrees
    black_threes: BlackThrees
    foot: Foot
    going_out: GoingOut
    scoring: Reckoning
    game: Length
    _key: ClassVar[frozenset[Hashable]] = frozenset()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and hash(self) == hash(other) and self._key == other._key

    def __hash__(self) -> int:
        """Asked for at every move. A frozenset keeps its hash; a `cached_property` would slow each read of a field."""
        if not self._key:
            object.__setattr__(self, "_key", frozenset([hashable(self)]))
        return hash(self._key)
# fmt: on


def scores_the_table(rules: Rules) -> bool:
    """R11.1: where it is false, no bonus and no melded card earns anything."""
    return rules.scoring.counts == "melds_less_held"


def hashable(value: Any) -> Hashable:
    """Equal for values that are written alike."""
    if is_dataclass(value):
        return tuple([hashable(getattr(value, field.name)) for field in fields(value)])
    return tuple(value.items()) if isinstance(value, dict) else value
