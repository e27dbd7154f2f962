"""Claims that cannot both hold."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, Slot
from handfoot.sheets.model import Stated

if TYPE_CHECKING:
    from handfoot.sheets.ruleset import RuleSet


def disagreements(ruleset: "RuleSet", slot: Slot, occasion: Occasion) -> Iterator[tuple[Stated, Stated]]:
    """Each claim against the first: for the whole value, and for each member of a list."""
    first: dict[str | None, tuple[Stated, Any]] = {}
    for this in ruleset.stated(*slot, occasion):
        claim = this.claim
        value = claim.value if claim.of_member else slot.in_play(claim.value, occasion.players)
        other, others_value = first.setdefault(claim.part, (this, value))
        if value != others_value:
            yield other, this
    if slot.part in first:
        whole, _ = first.pop(slot.part)
        for member, (this, present) in first.items():  # a sheet may change a list that it inherits, but not its own
            if whole.statement.file == this.statement.file and (member in whole.claim.value) != present:
                yield whole, this
    if (rival := OPTIONS[slot.option].instead_of) > slot.option:  # each pair once
        yield from zip(ruleset.stated(slot.option)[:1], ruleset.stated(rival), strict=False)
