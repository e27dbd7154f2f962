"""Puts the cases to an adapter."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha1
from typing import Literal, Protocol, get_args

from pydantic import ValidationError

from handfoot.errors import quoted
from handfoot.rules.pile import bare_pickup_fault
from handfoot.words import listed
from handfoot_conform.cases.case import Case
from handfoot_conform.cases.course import Course
from handfoot_conform.cases.dependence import unstated_for
from handfoot_conform.cases.novelties import needed_by
from handfoot_conform.protocol import ANSWERS, EXCUSES, Json, first_fault
from handfoot_conform.reference.answers import standing
from handfoot_conform.reference.compare import Mismatch, differences, tidied, turn_is_open
from handfoot_conform.running.process import Breakdown

Status = Literal["passed", "failed", "errored", "skipped"]
STATUSES: tuple[Status, ...] = get_args(Status)

SMOKE_CASES = 3  # of each level
# How much is put up with before the rest of a level is errored untried. A time-out counts as several breakdowns.
TIME_OUT, MOST_IN_A_ROW, MOST_IN_ALL = 5, 15, 100
MOST_PROBES = 20_000


class Adapter(Protocol):
    name: str
    knows: Collection[str]  # of the protocol's later additions
    takes_back: bool | None  # whether a player can take a meld back; None if it does not say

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
    broke_down: bool = False  # and so was not just reporting an error
    late: bool = False  # it passed only by refusing a discard in place of the meld before it


@dataclass
class Runner:
    adapter: Adapter
    with_defaults: bool = False  # count what the sheet leaves to the defaults as stated
    levels: Sequence[str] = ()
    skipped: Mapping[str, str] = field(default_factory=dict)  # the ids of cases not to run, each with the reason
    most_probes: int = MOST_PROBES
    _probed: dict[tuple[object, str], CaseResult] = field(default_factory=dict)
    _in_a_row: Counter[str] = field(default_factory=Counter)
    _in_all: Counter[str] = field(default_factory=Counter)
    _answered: bool = False

    def run(self, cases: Iterable[Case], on_result: Callable[[CaseResult], object] = id) -> list[CaseResult]:
        try:
            self.levels = self.adapter.greet()
        except Breakdown as breakdown:
            reason = f"The adapter failed the handshake. {breakdown}"
            return [
                CaseResult(case, "errored", reason=reason, stderr=breakdown.stderr, broke_down=True) for case in cases
            ]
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
        if case.id in self.skipped:
            return CaseResult(case, "skipped", reason=self.skipped[case.id])
        if case.level in self.levels:
            if needed := needed_by(case, self.adapter.knows):
                return CaseResult(case, "skipped", reason=f'The adapter does not say that it "knows" {listed(needed)}.')
            if not self.with_defaults and (unstated := unstated_for(case)):
                reason = f"The sheet does not state {', '.join(unstated)}."
                return CaseResult(case, "skipped", reason=reason, unstated=unstated)
        return self.put(case)

    def probe(self, case: Case) -> CaseResult:
        """A further question, in studying the answers. None is put twice, and there is a limit to them."""
        key = (case.occasion, sha1(json.dumps(case.query.body).encode()).hexdigest())
        if key not in self._probed:
            if len(self._probed) >= self.most_probes:
                return CaseResult(case, "skipped", reason="Enough questions have been asked.")
            if needed_by(case, self.adapter.knows, in_request=True):
                return CaseResult(case, "skipped", reason="The adapter could not read this.")
            self._probed[key] = self.put(case)
        return replace(self._probed[key], case=case)

    def put(self, case: Case) -> CaseResult:
        """Whatever the sheet leaves unstated."""
        level = case.level
        if level not in self.levels:
            return CaseResult(case, "skipped", reason=f"The adapter does not support the {level} level.")
        if self._hopeless(level):
            reason = "Not tried, as the adapter had broken down too often."
            return CaseResult(case, "errored", reason=reason, broke_down=True)
        try:
            answer = self._answer(case)
        except Breakdown as breakdown:
            for tally in (self._in_a_row, self._in_all):
                tally[level] += TIME_OUT if breakdown.timed_out else 1
            return CaseResult(case, "errored", reason=str(breakdown), stderr=breakdown.stderr, broke_down=True)
        self._in_a_row[level], self._answered = 0, True
        if "error" in answer:
            return CaseResult(case, "errored", reason=f"It reported an error: {answer['error'][:1000]}")
        if "unsupported" in answer:
            reason = f"The adapter does not support this: {answer['unsupported'][:200]}"
            return CaseResult(case, "skipped", reason=reason)
        found = differences(case.expected, answer)
        if found and self._refuses_late(case, found[0]):
            return CaseResult(case, "passed", answer, late=True)
        return CaseResult(case, "failed" if found else "passed", answer, found)

    def _refuses_late(self, case: Case, first: Mismatch) -> bool:
        """Whether a meld after which the turn cannot end is refused at the discard instead."""
        if first.field != "results" or self.adapter.takes_back is False or not first.actual["accepted"]:
            return False
        if not (closing := Course(case).closing(first.at or 0)):
            return False
        try:
            answer = self._answer(closing[1])
        except Breakdown:
            return False
        refused = "results" in answer and not answer["results"][-1]["accepted"]
        return refused and turn_is_open(standing(closing[0]), answer)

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
                for move, verdict in zip(case.request.get("moves", ()), answer.get("results", ()), strict=False):
                    if verdict["accepted"] or not _has_steps(case, move):
                        verdict.pop("partly", None)
                return tidied(answer)
        raise Breakdown(f"Its answer is unusable. {fault}", self.adapter.reset())


def _has_steps(case: Case, move: Json) -> bool:
    """Whether its first part could be a move of its own. No other may be left half done."""
    if move["action"] == "pickup":
        return bool(move.get("melds")) and not bare_pickup_fault(case.rules, frozen=False)
    return move["action"] == "meld" and len(move["melds"]) > 1
