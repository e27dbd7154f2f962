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
            differing = _differing(*answers)
            explained: set[str] = set()
            merit = 0
            for side, borrower in enumerate(borrowers):
                if moved := answer_of(question, borrower, where):
                    explained |= differing & _differing(answers[side], moved)
                    merit += moved.facts == answers[1 - side].facts
            refusals = [answer.refusal for answer in answers if answer.refusal]
            merit += all(refusal.rule == rule for refusal in refusals)
            if explained and merit > best[0]:
                first, second = (
                    _cut(answer, {"verdict"} if "verdict" in differing else explained) for answer in answers
                )
                best = merit, Found(question, where, (first, second))
                if merit == 3:
                    break
        return best[1]


def _differing(first: Answer, second: Answer) -> set[str]:
    if first.facts.get("verdict") != second.facts.get("verdict") and (first.refusal or second.refusal):
        return {"verdict", *(["book"] if "book" in first.facts.keys() | second.facts.keys() else [])}
    return {key for key in first.facts if first.facts[key] != second.facts.get(key)}


def _cut(answer: Answer, keys: set[str]) -> Answer:
    keys = keys | {"verdict", "book"}
    return answer._replace(facts={key: fact for key, fact in answer.facts.items() if key in keys})
