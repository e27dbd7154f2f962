"""Puts the cases to an adapter."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol, get_args

from pydantic import ValidationError

from handfoot.errors import quoted
from handfoot_conform.cases.case import Case
from handfoot_conform.cases.dependence import unstated_for
from handfoot_conform.protocol import ANSWERS, EXCUSES, Json, first_fault
from handfoot_conform.reference.compare import Mismatch, differences, tidied
from handfoot_conform.running.process import Breakdown

Status = Literal["passed", "failed", "errored", "skipped"]
STATUSES: tuple[Status, ...] = get_args(Status)

SMOKE_CASES = 3  # of each level
# How much is put up with before the rest of a level is errored untried. A time-out counts as several breakdowns.
TIME_OUT, MOST_IN_A_ROW, MOST_IN_ALL = 5, 15, 100


class Adapter(Protocol):
    name: str

    def greet(self) -> Sequence[str]:
        """The levels that it supports."""

    def ask(self, request: Json) -> Json: ...

    def reset(self) -> str:
        """Start afresh, after nonsense. Gives whatever it has logged."""


@dataclass(frozen=True, eq=False)
class CaseResult:
    case: Case
    status: Status
    actual: Json | None = None
    differences: Sequence[Mismatch] = ()
    reason: str = ""  # for an error or a skip
    stderr: str = ""
    unstated: Sequence[str] = ()  # the options that it was skipped for


@dataclass
class Runner:
    adapter: Adapter
    with_defaults: bool = False  # count what the sheet leaves to the defaults as stated
    levels: Sequence[str] = ()
    _in_a_row: Counter[str] = field(default_factory=Counter)
    _in_all: Counter[str] = field(default_factory=Counter)
    _answered: bool = False

    def run(self, cases: Iterable[Case], on_result: Callable[[CaseResult], object] = id) -> list[CaseResult]:
        try:
            self.levels = self.adapter.greet()
        except Breakdown as breakdown:
            reason = f"The adapter failed the handshake. {breakdown}"
            return [CaseResult(case, "errored", reason=reason, stderr=breakdown.stderr) for case in cases]
        results = []
        for case in cases:
            results.append(self.try_case(case))
            on_result(results[-1])
        return results

    def smoke(self, cases: Sequence[Case]) -> list[Case]:
        """The first few of each level that the sheet lets run."""
        chosen: dict[str, list[Case]] = {}
        for case in cases:
            if len(chosen.setdefault(case.level, [])) < SMOKE_CASES and (self.with_defaults or not unstated_for(case)):
                chosen[case.level].append(case)
        return [case for level in chosen.values() for case in level] or list(cases[:SMOKE_CASES])

    def try_case(self, case: Case) -> CaseResult:
        level = case.level
        if level not in self.levels:
            return CaseResult(case, "skipped", reason=f"The adapter does not support the {level} level.")
        if not self.with_defaults and (unstated := unstated_for(case)):
            reason = f"The sheet does not state {', '.join(unstated)}."
            return CaseResult(case, "skipped", reason=reason, unstated=unstated)
        if self._hopeless(level):
            return CaseResult(case, "errored", reason="Not tried, as the adapter had broken down too often.")
        try:
            answer = self._answer(case)
        except Breakdown as breakdown:
            for tally in (self._in_a_row, self._in_all):
                tally[level] += TIME_OUT if breakdown.timed_out else 1
            return CaseResult(case, "errored", reason=str(breakdown), stderr=breakdown.stderr)
        self._in_a_row[level], self._answered = 0, True
        if "error" in answer:
            return CaseResult(case, "errored", reason=f"It reported an error: {answer['error'][:1000]}")
        if "unsupported" in answer:
            reason = f"The adapter does not support this: {answer['unsupported'][:200]}"
            return CaseResult(case, "skipped", reason=reason)
        found = differences(case.expected, answer)
        return CaseResult(case, "failed" if found else "passed", answer, found)

    def _hopeless(self, level: str) -> bool:
        if not self._answered and self._in_all.total() >= 2 * MOST_IN_A_ROW:
            return True
        return self._in_a_row[level] >= MOST_IN_A_ROW or self._in_all[level] >= MOST_IN_ALL

    def _answer(self, case: Case) -> Json:
        reply = self.adapter.ask(case.request)
        shape = next((shape for key, shape in EXCUSES.items() if reply.get(key) is not None), ANSWERS[case.level])
        try:
            answer = shape.model_validate(reply).model_dump(exclude_unset=True)
        except ValidationError as error:
            fault = first_fault(error)
        else:
            moves = len(case.request.get("moves", ()))
            if answer["id"] != case.id:
                fault = f"It has the id {quoted(answer['id'])}, which is not the request's."
            elif "results" in answer and len(answer["results"]) != moves:
                fault = "It must have one result for each move, even after a refusal."
            else:
                return tidied(answer)
        raise Breakdown(f"Its answer is unusable. {fault}", self.adapter.reset())
