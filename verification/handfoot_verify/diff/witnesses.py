"""Finds a question that two sheets answer differently because of one difference between them.

To tell what an answer is due to, each sheet borrows just that value from the other and is asked
again. The best witness is one where borrowing turns each answer into the other's.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from handfoot_verify.diff.catalogue import TOPICS, Topic
from handfoot_verify.diff.changes import Change, Pair, Where, borrowing
from handfoot_verify.diff.common import Common
from handfoot_verify.diff.idle import is_used
from handfoot_verify.diff.questions import Answer, Question, answer_of

Told = tuple[Question, Answer, Answer]


class Found(NamedTuple):
    question: Question
    where: Where
    answers: tuple[Answer, Answer]  # cut down to the facts that this difference explains


class Search:
    def __init__(self, pair: Pair) -> None:
        self.pair = pair
        self._telling = cache(self._ask_topic)  # a topic is asked once, however many differences it serves

    def witness(self, change: Change, rule: str, where: Where) -> Found | None:
        topics = TOPICS[rule.partition(".")[0]]
        return self._best(change, rule, where, (told for topic in topics for told in self._telling(topic, where)))

    def confirm(self, change: Change, rule: str, where: Where, question: Question) -> Found | None:
        return self._best(change, rule, where, self._ask([question], where))

    def _ask_topic(self, topic: Topic, where: Where) -> list[Told]:
        common = Common(*(sheet.rules(*where) for sheet in self.pair))
        return list(self._ask({repr(question): question for question in topic(common)}.values(), where))

    def _ask(self, questions: Iterable[Question], where: Where) -> Iterator[Told]:
        """Those that both sheets can answer, and answer differently."""
        for question in questions:
            first = answer_of(question, self.pair[0], where)
            second = first and answer_of(question, self.pair[1], where)
            if first and second and first.facts != second.facts:
                yield question, first, second

    def _best(self, change: Change, rule: str, where: Where, telling: Iterable[Told]) -> Found | None:
        borrowers = [borrowing(self.pair, side, change, where) for side in (0, 1)]
        best: tuple[int, Found | None] = (-1, None)
        for question, *answers in telling:
            explained: set[str] = set()
            merit = int(all(answer.refusal.rule == rule for answer in answers if answer.refusal))
            for side, borrower in enumerate(borrowers):
                own, other = answers[side], answers[1 - side]
                if moved := answer_of(question, borrower, where):
                    due = _differing(own, other) & _differing(own, moved)
                    # A refusal for some other cause shows nothing, unless that is why the option is unused there.
                    if (
                        not other.refusal
                        or due & {"verdict", "cost"}
                        or not is_used(self.pair[1 - side], change, where)
                    ):
                        explained |= due
                    merit += moved.facts == other.facts
            if explained and merit > best[0]:
                best = merit, Found(question, where, (_cut(answers[0], explained), _cut(answers[1], explained)))
                if merit == 3:
                    break
        return best[1]


def _differing(first: Answer, second: Answer) -> set[str]:
    return {key for key in {*first.facts, *second.facts} if first.facts.get(key) != second.facts.get(key)}


def _cut(answer: Answer, keys: set[str]) -> Answer:
    """Where the verdicts differ, they say it all."""
    keys = {"verdict", "book", "cost"} | (set() if "verdict" in keys else keys)
    return answer._replace(facts={key: fact for key, fact in answer.facts.items() if key in keys})
