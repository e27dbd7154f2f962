"""All the cases for a sheet."""

import json
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import chain

from handfoot import BadInput, RuleSet
from handfoot.errors import quoted
from handfoot.limits import FAMILIES
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS
from handfoot_conform.cases.case import Case
from handfoot_conform.cases.corners import CORNERS
from handfoot_conform.cases.dependence import depends_on, numbered_rules_of
from handfoot_conform.cases.from_features import scenario_cases
from handfoot_conform.cases.from_limits import limit_cases
from handfoot_conform.cases.reach import could_be_laid
from handfoot_conform.cases.rounds import played_cases
from handfoot_conform.protocol import LEVELS, Json


def build(ruleset: RuleSet, seed: int = 0) -> list[Case]:
    """Simplest levels first. The seed shuffles the shoes of the played rounds, and changes nothing else."""
    return sorted(one_by_one(ruleset, seed), key=lambda case: LEVELS.index(case.level))


def one_by_one(ruleset: RuleSet, seed: int = 0) -> Iterator[Case]:
    """As they are made. The played rounds come last."""
    ruleset.seating()  # refuses a sheet that has none
    asked = set()
    # Of two cases that ask the same the first keeps its id, so the corners, which came later, give way.
    limits, corners = limit_cases(ruleset, FAMILIES), limit_cases(ruleset, CORNERS)
    for case in chain(limits, scenario_cases(ruleset), corners, played_cases(ruleset, seed)):
        question = case.occasion, case.level, json.dumps(case.query.body)
        if question not in asked and _can_arise(case):
            asked.add(question)
            yield case


def _can_arise(case: Case) -> bool:
    """Positions are checked as they are staged. This is for the rest."""
    sides = case.query.body.get("sides", ())
    played = case.ruleset.can_go_on or case.occasion.round <= case.ruleset.planned_rounds
    return played and all(could_be_laid(case.rules, len(side["red_threes"]), bool(side["melds"])) for side in sides)


def select(cases: Sequence[Case], only: Sequence[str]) -> list[Case]:
    """Those that match any of these: a level, a numbered rule, an option, or an id, its start or a pattern."""
    chosen = set()
    for wanted in only:
        matching = {case for case in cases if _matches(case, wanted)}
        matching = matching or {case for case in cases if wanted and case.id.startswith(wanted)}
        if not matching:
            raise BadInput(
                f"No case matches {quoted(wanted)}. Give a level ({', '.join(LEVELS)}), a numbered rule, "
                "an option, or the start of a case's id."
            )
        chosen |= matching
    return [case for case in cases if case in chosen or not only]


def _matches(case: Case, wanted: str) -> bool:
    if wanted in LEVELS:
        return case.level == wanted
    if wanted in OPTIONS:
        return wanted in depends_on(case)
    if wanted.upper() in numbered_rules():
        return wanted.upper() in numbered_rules_of(case, depends_on(case))
    return f"{case.id}/".startswith(wanted.rstrip("/") + "/") or fnmatchcase(case.id, wanted)


def case_json(case: Case) -> Json:
    """As `protocol.ExportedCase` describes it."""
    options = depends_on(case)
    about = {"id": case.id, "title": case.title, "options": options, "rules": numbered_rules_of(case, options)}
    return about | {"request": case.request, "expected": case.expected}
