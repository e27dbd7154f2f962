"""Holds a rule's own sentence against the values beside it."""

import re
from collections.abc import Iterator

from handfoot.draft.clauses import clauses
from handfoot.draft.entries import Phrasing, phrasings
from handfoot.draft.gathering import disagree, gathered
from handfoot.draft.matching import glance, readings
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
    options = [
        option
        for option in dict.fromkeys(claim.option for claim in statement.claims)
        if not (_is_open(option, len(sentences)) or _is_echo(option, statement))
    ]
    rivals = [entry for option in options for entry in phrasings().get(option, []) if _may_differ(entry, statement)]
    by_sentence = clauses(sentences) if rivals else []
    # Most rules mean what they say, so only one that seems not to is read in full.
    if not any(
        _contradicts(each.reading, statement) for each in gathered([glance(own, rivals) for own in by_sentence])
    ):
        return
    found = gathered([readings(own) for own in by_sentence])
    for option in options:
        said = [each.reading for each in found if each.reading.key == option]
        if not _is_torn(said):
            yield from [each for each in said if _contradicts(each, statement)][:1]


def _is_open(option: str, sentences: int) -> bool:
    """What is read may be only a part of what is meant."""
    kind = OPTIONS[option].kind
    return isinstance(kind, Seatings) or (isinstance(kind, Choice | Flag | Members) and sentences > 1)


def _is_echo(option: str, statement: Statement) -> bool:
    """As an interview writes it."""
    values = (claim.value for claim in statement.claims if claim.option == option and not claim.part)
    return any(statement.says.endswith(f": {OPTIONS[option].kind.words(value)}.") for value in values)


def _may_differ(entry: Phrasing, statement: Statement) -> bool:
    """Whether it could surely read another value than the rule's own."""
    is_fixed = isinstance(OPTIONS[entry.key].kind, Choice | Flag) and entry.value is not None
    return entry.firmness == "sure" and (not is_fixed or _contradicts(Reading(entry.key, entry.value), statement))


def _contradicts(said: Reading, statement: Statement) -> bool:
    """Two schedules are compared only if they have the same steps."""
    own = tuple(claim for claim in statement.claims if claim.option == said.key)
    steps = [{claim.when for claim in claims} - {ALWAYS} for claims in (said.claims(), own)]
    is_alike = not all(steps) or steps[0] == steps[1]
    return said.firmness == Firmness.SURE and is_alike and disagree(said.claims(), own)


def _is_torn(said: list[Reading]) -> bool:
    """As when a ruling names both the value that it keeps and the one that it sets aside."""
    return any(disagree(one.claims(), other.claims()) for one in said for other in said)
