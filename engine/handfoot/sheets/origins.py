"""On whose word a value rests. Each member of a list has an origin of its own."""

from collections.abc import Iterable, Sequence

from handfoot.sheets.model import Stated, Statement

FIRMEST_FIRST = ("stated", "inferred", "chosen", "assumed", "default")


def origin_of(statement: Statement | None) -> str:
    return statement.kind if statement else "default"


def authority(statements: Iterable[Statement]) -> Statement | None:
    """Of those that give one value, the one that it rests on. A ruling that repeats the source adds nothing."""
    statements = list(statements)
    # A printed value is a ruling too, where the source prints another that was set aside for it.
    statements = [each for each in statements if each.is_ruling and each.overrules] or statements
    return min(statements, key=lambda each: FIRMEST_FIRST.index(each.kind), default=None)


def member_authority(stated: Sequence[Stated], member: str) -> Statement | None:
    """For this member's being in a list, or left out of it."""
    named = [claim.value for claim, _ in stated if claim.part == member]
    return authority(
        statement
        for claim, statement in stated
        if claim.part == member or (claim.part is None and (not named or (member in claim.value) == named[0]))
    )


def list_authority(stated: Sequence[Stated], members: Sequence[str]) -> Statement | None:
    """A list is only as firm as the least firm member that the sheet speaks of."""
    each = filter(None, (member_authority(stated, member) for member in members))
    weakest = max(each, key=lambda statement: FIRMEST_FIRST.index(statement.kind), default=None)
    whole = authority(statement for claim, statement in stated if claim.part is None)
    return weakest or whole or authority(statement for _, statement in stated)
