"""Tries each option's phrasings on a sentence's clauses: the exact ones first, and then the looser."""

import re
from collections.abc import Callable, Iterator

from handfoot.draft.by_gist import by_gist
from handfoot.draft.by_pattern import by_pattern, by_sure_pattern
from handfoot.draft.clauses import Clause
from handfoot.draft.entries import Phrasing
from handfoot.draft.examples import examples
from handfoot.draft.patterns import has
from handfoot.draft.readings import Firmness, Reading
from handfoot.draft.values import value_of
from handfoot.draft.wording import rewritten
from handfoot.kinds import Quota
from handfoot.options import OPTIONS

_AND = re.compile(r"(?<= )(?:, (?:and|but|then) |and (?=must |may ))")


def readings(clauses: list[Clause]) -> list[Reading]:
    """Of one sentence."""
    found = _in_turn(clauses, _read_closely)
    found += [example for clause in clauses if not clause.hedged for example in examples(clause)]
    return [each for at, each in enumerate(found) if each not in found[:at]]


def glance(clauses: list[Clause], entries: list[Phrasing]) -> list[Reading]:
    """What these entries surely find in one sentence, were there no others. It is far quicker than `readings`."""
    return _in_turn(clauses, lambda clause: list(by_sure_pattern(entries, clause)))


def _in_turn(clauses: list[Clause], read: Callable[[Clause], list[Reading]]) -> list[Reading]:
    found: list[Reading] = []
    last: list[Reading] = []
    for clause in clauses:
        own = [] if clause.example else read(clause)
        if clause.continues and not any(each.whens for each in own):
            own += _carried_on(last, clause)
        last = [each for each in own if each.whens] or last
        found += [each._replace(firmness=Firmness.UNSURE) if clause.hedged else each for each in own]
    return found


def _read_closely(clause: Clause) -> list[Reading]:
    """As it stands; then, for other options, without its asides, by each statement that it strings, and by its gist."""
    found = list(by_pattern(clause))
    bare = rewritten(clause.words, "bare")
    parts = [] if has("if|when|until|except", bare) else _AND.split(bare)
    for words in dict.fromkeys(each for each in (bare, *parts) if each != clause.words):
        keys = {each.key for each in found}
        more = (each for each in by_pattern(clause._replace(words=words)) if each.key not in keys)
        found += [each._replace(firmness=min(each.firmness, Firmness.LIKELY)) for each in more]
    loose = by_gist(clause, [each for each in found if each.firmness and not each.given])
    answered = {each.key for each in loose if each.firmness == Firmness.GIST and not each.given}
    return [each for each in found if each.firmness or each.key not in answered] + loose


def _carried_on(before: list[Reading], clause: Clause) -> Iterator[Reading]:
    """ "Draw three in round 1, and four in round 2": the second clause leaves out what it is about."""
    words = re.sub(r"\S+:\S+ ", "", clause.words)
    figures = re.findall(r"(?<![^ ])\d+(?= )", words)
    for reading in before:
        kind = OPTIONS[reading.key].kind
        if isinstance(kind, Quota):
            carried = reading._replace(value=value_of(kind, None, [words]), whens=clause.whens)
        elif len(figures) == 1 and len(before) == 1 and isinstance(reading.value, int | list):
            figure = int(figures[0])
            value = [figure] * len(reading.value) if isinstance(reading.value, list) else figure
            carried = reading._replace(value=value, whens=clause.whens)
        else:
            continue
        if carried.value and carried.is_valid():
            yield carried
