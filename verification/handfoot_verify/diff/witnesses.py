"""Finds a question that two sheets answer differently because of one difference between them.

To tell what an answer is due to, each sheet borrows just that value from the other and is asked
again. The best witness is one where borrowing turns each answer into the other's.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from handfoot import BadInput
from handfoot.limits.questions import FAMILIES, Family
from handfoot.options import SEATINGS, Rules, Slot, rule_of
from handfoot.samples import Samples
from handfoot_verify.diff.divergences import Both, Divergence
from handfoot_verify.diff.questions import Answer, Question, Seats, questions_for

BEST = 3  # each borrowing gives the other's answer, and any refusal cites the rule in question


class Contrast(NamedTuple):
    question: Question
    answers: tuple[Answer, Answer]


def witness(both: Both, divergence: Divergence) -> Contrast | None:
    """From the families that try its rule; failing those, from any."""
    rule = rule_of(divergence.option)
    for tries in (True, False):
        families = (family for family in FAMILIES if family.tries(rule) is tries)
        if found := best_of(both, divergence, (each for family in families for each in _contrasts_in(family, both))):
            return found
    seatings = (Seats(seating) for rules in both for seating in Slot(SEATINGS).written_in(rules))
    return best_of(both, divergence, contrasts_among(both, seatings))


def contrasts_among(both: Both, questions: Iterable[Question]) -> Iterator[Contrast]:
    """Those that both sheets can answer, and answer differently."""
    for question in questions:
        first = _answer(question, both[0])
        second = first and _answer(question, both[1])
        if first and second and first.facts != second.facts:
            yield Contrast(question, (first, second))


def best_of(both: Both, divergence: Divergence, contrasts: Iterable[Contrast]) -> Contrast | None:
    """Its answers are cut down to the facts that this difference explains."""
    rule, borrowers = rule_of(divergence.option), [divergence.borrowed(*both), divergence.borrowed(*both[::-1])]
    best, best_merit = None, -1
    for question, answers in contrasts:
        explained: set[str] = set()
        merit = int(all(answer.refusal.rule == rule for answer in answers if answer.refusal))
        for side, borrower in enumerate(borrowers):
            own, other = answers[side], answers[1 - side]
            if moved := _answer(question, borrower):
                due = _differing(own, other) & _differing(own, moved)
                # A refusal for some other cause shows nothing, unless that is why the option is unused there.
                if not other.refusal or due & {"verdict", "cost"} or not divergence.is_used(both[1 - side]):
                    explained |= due
                merit += moved.facts == other.facts
        if explained and merit > best_merit:
            best, best_merit = Contrast(question, (_cut(answers[0], explained), _cut(answers[1], explained))), merit
            if merit == BEST:
                break
    return best


@lru_cache(maxsize=128)
def _contrasts_in(family: Family, both: Both) -> list[Contrast]:
    """A family is asked once, however many differences it serves. Questions without wild cards are plainest."""
    kits = (Samples(*both), Samples(*both[::-1]))
    questions = (question for kit in kits for limit in family.limits(kit) for question in questions_for(limit, kit))
    distinct = {repr(question): question for question in questions}.values()
    return sorted(contrasts_among(both, distinct), key=lambda each: len(re.findall(r"\b(2|JK)", str(each.question))))


def _answer(question: Question, rules: Rules) -> Answer | None:
    try:
        return question.answer(rules)
    except BadInput:
        return None


def _differing(first: Answer, second: Answer) -> set[str]:
    return {key for key in {*first.facts, *second.facts} if first.facts.get(key) != second.facts.get(key)}


def _cut(answer: Answer, keys: set[str]) -> Answer:
    """Where the verdicts differ, they say it all."""
    keys = {"verdict", "book", "cost"} | (set() if "verdict" in keys else keys)
    return answer._replace(facts={key: fact for key, fact in answer.facts.items() if key in keys})
