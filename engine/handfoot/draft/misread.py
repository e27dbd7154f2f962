"""Holds a rule's own sentence against the values beside it."""

import re
from collections.abc import Iterator

from handfoot.draft.clauses import clauses
from handfoot.draft.gathering import disagree, gathered
from handfoot.draft.matching import readings
from handfoot.draft.passages import sentences_of
from handfoot.draft.readings import CORRECTED, Firmness, Reading
from handfoot.kinds import Choice, Flag, Members, Seatings
from handfoot.occasions import ALWAYS
from handfoot.options import OPTIONS
from handfoot.sheets.model import Statement

_QUALIFIED = re.compile(r"(?i)\b(but|except|unless|though|although|otherwise)\b")


def misstated(statement: Statement) -> Iterator[Reading]:
    """What its sentence surely says of an option to which the rule gives another value.

    A false alarm is worse than none, so a sentence that qualifies itself is let be.
    """
    if _QUALIFIED.search(statement.says) or statement.why == CORRECTED:
        return
    sentences = sentences_of(statement.says)
    found = gathered([readings(own) for own in clauses(sentences)])
    for option in dict.fromkeys(claim.option for claim in statement.claims):
        kind, said = OPTIONS[option].kind, [each.reading for each in found if each.reading.key == option]
        is_open = isinstance(kind, Seatings) or (isinstance(kind, Choice | Flag | Members) and len(sentences) > 1)
        words = (kind.words(claim.value) for claim in statement.claims if claim.option == option and not claim.part)
        is_echo = any(statement.says.endswith(f": {each}.") for each in words)  # as an interview writes it
        if not (is_open or is_echo or _is_torn(said)):
            yield from [each for each in said if _contradicts(each, statement)][:1]


def _contradicts(said: Reading, statement: Statement) -> bool:
    """Two schedules are compared only if they have the same steps."""
    own = tuple(claim for claim in statement.claims if claim.option == said.key)
    steps = [{claim.when for claim in claims} - {ALWAYS} for claims in (said.claims(), own)]
    is_alike = not all(steps) or steps[0] == steps[1]
    return said.firmness == Firmness.SURE and is_alike and disagree(said.claims(), own)


def _is_torn(said: list[Reading]) -> bool:
    """As when a ruling names both the value that it keeps and the one that it sets aside."""
    return any(disagree(one.claims(), other.claims()) for one in said for other in said)
