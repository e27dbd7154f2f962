"""What real families play, going by the built-in sheets. Repairs are offered in that order."""

from collections import Counter
from functools import cache
from typing import Any

from handfoot import RuleSet, load
from handfoot.data import built_in_sheets
from handfoot.kinds import POINT_STEP, Number
from handfoot.options import OPTIONS, Slot
from handfoot.options.change import Change

NEARLY_ALL = 0.9


def share_playing(change: Change) -> float:
    """Of the sheets: for its least common value."""
    return min(_played(slot)[repr(value)] for slot, value in change.items()) / len(_sheets())


def is_absurd(slot: Slot, before: Any, after: Any) -> bool:
    """A value that nobody plays, in place of one that nearly all do; or points that no cards add up to."""
    if (
        isinstance(kind := OPTIONS[slot.option].kind, Number)
        and kind.unit == "point"
        and after % POINT_STEP
        and not before % POINT_STEP
    ):
        return True
    return not share_playing({slot: after}) and share_playing({slot: before}) >= NEARLY_ALL


@cache
def _played(slot: Slot) -> Counter[str]:
    sheets = [sheet for sheet in _sheets() if slot.part in sheet.parts(slot.option)]
    return Counter(
        value for sheet in sheets for value in {repr(sheet.setting(*slot, at).value) for at in sheet.occasions(*slot)}
    )


@cache
def _sheets() -> list[RuleSet]:
    """One that builds on another would count that one's values twice."""
    sheets = (load(name, allow_conflicts=True) for name in built_in_sheets())
    return [sheet for sheet in sheets if not sheet.base]
