"""Who is to blame when a goal fails: a minimal set of statements, and perhaps of defaults."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import z3

from handfoot.options import BOOK_CAP, MELD_CAP, SEATINGS, VALUES
from handfoot.sheets.model import Statement
from handfoot_verify.checker.changes import Slot, changed
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.model import CONDITION, Fact, Model, satisfiable
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.terms import Term, every, implies, lift
from handfoot_verify.unknowns import Unknowns

T = TypeVar("T")
ASKED = "asked"


def minimal(items: Sequence[T], enough: Callable[[list[T]], bool]) -> list[T]:
    """Deletes all that it can, by halves and then one at a time, sparing the first items if it has a choice."""
    kept, step = list(items), max(1, len(items) // 2)
    while True:
        end = len(kept)
        while end > 0:
            start = max(0, end - step)
            if enough(rest := kept[:start] + kept[end:]):
                kept = rest
            end = start
        if step == 1:
            return kept
        step = 1 if len(kept) < 12 else max(1, step // 2)


class Core(NamedTuple):
    statements: tuple[Statement, ...]
    options: tuple[str, ...]  # those of the statements that matter
    defaults: tuple[str, ...] = ()  # the unstated options that it also rests on


class Trial:
    """One goal against one case of the sheet."""

    def __init__(self, subject: Subject, goal: Goal, case: Case) -> None:
        self.subject, self.goal, self.played = subject, goal, subject.rules(case)
        model, unknowns = Model(subject, case, goal.reads), Unknowns("goal.")
        self.model = model
        formula = goal.formula(model.rules, unknowns, model.played)
        asked_by, asked = goal.asked_by(subject, case), z3.Bool(ASKED)
        facts = [Fact(statement, ASKED, asked) for statement in asked_by or ()] + model.facts
        given = [model.given, *unknowns.bounds, implies(asked_by is None or asked, formula)]
        if goal.fixes_seating:
            given.append(model.players == case.seating.players)
            facts = [fact for fact in facts if fact.option != SEATINGS]
        self.given: Term = z3.simplify(lift(every(given)))
        self.needs_asking = asked_by is not None
        self.stated = [fact for fact in facts if fact.statement]
        self.defaults = [fact for fact in facts if not fact.statement]

    def holds(self, facts: Iterable[Fact]) -> bool | None:
        """Whether the goal can be met with these facts, and every other option free."""
        facts = list(facts)
        if self.needs_asking and not _about(facts, [ASKED]):
            return True
        # Free values times free counts are slow work for the solver, so each is given its best value if it has one.
        fixed = {(fact.option, fact.part) for fact in facts}
        fixed |= {(BOOK_CAP, None), (MELD_CAP, None)} if fixed & {(BOOK_CAP, None), (MELD_CAP, None)} else set()
        best, likely = (self._free(values, fixed) for values in (self.goal.generous, self.goal.likely))
        kept = {fact.statement.condition for fact in facts if fact.statement and fact.option == CONDITION}
        if best and self.goal.in_engine(changed(self.played, best | likely, without={*self.played.conditions} - kept)):
            return True
        by_points = any(condition and "points" in condition.names for condition in kept)
        filled = (self.model.equals(*entry) for entry in best.items() if not (by_points and entry[0][0] == VALUES))
        return satisfiable((*{id(fact.term): fact.term for fact in facts}.values(), *filled, self.given))

    def _free(self, values: Mapping[str, Any], fixed: set[Slot]) -> dict[Slot, Any]:
        slots = self.subject.slots(option for option in values if option in self.goal.reads)
        return {slot: values[slot[0]] for slot in slots if slot not in fixed}

    def fails(self, facts: Iterable[Fact]) -> bool:
        return self.holds(facts) is False

    def of(self, statements: Iterable[Statement]) -> list[Fact]:
        wanted = set(statements)
        return [fact for fact in self.stated if fact.statement in wanted]

    def cores(self) -> Iterator[Core]:
        """For a goal that fails however the gaps are filled: one core for each independent reason."""
        facts = self.stated
        while True:
            core, blamed = self._core(facts, [])
            yield core
            # Free what was blamed, wherever it is said, and see whether something else is in the way.
            freed = {lift(fact.term).get_id() for fact in blamed if fact.option not in (ASKED, SEATINGS)}
            facts = [fact for fact in facts if lift(fact.term).get_id() not in freed]
            if not freed or not self.fails(facts):
                return

    def core_as_played(self) -> Core:
        """For a goal that fails with the defaults: as few of those as will do, and then as few statements."""
        options = list(dict.fromkeys(fact.option for fact in self.defaults))
        needed = minimal(options, lambda some: self.fails([*self.stated, *_about(self.defaults, some)]))
        return self._core(self.stated, _about(self.defaults, needed))[0]._replace(defaults=tuple(needed))

    def _core(self, facts: list[Fact], defaults: list[Fact]) -> tuple[Core, list[Fact]]:
        said: dict[Statement, list[Fact]] = {}
        for fact in facts:
            if fact.statement:
                said.setdefault(fact.statement, []).append(fact)
        # Of statements that say the same, the first will do. The sheet's own are spared before its base's.
        order = sorted(said, key=lambda s: (not self.subject.is_own(s), said[s][0].option != BOOK_CAP))
        distinct = {tuple(id(fact.term) for fact in said[s]): s for s in reversed(order)}
        candidates = sorted(distinct.values(), key=order.index)
        statements = minimal(candidates, lambda some: self.fails([*defaults, *(f for s in some for f in said[s])]))
        blamed = [fact for statement in statements for fact in said[statement]]
        options = list(dict.fromkeys(fact.option for fact in blamed))
        if len(options) > len(statements):  # one of them says several things
            options = minimal(options, lambda some: self.fails([*defaults, *_about(blamed, some)]))
        core = Core(self.subject.in_order(statements), tuple(option for option in options if option != ASKED))
        return core, _about(blamed, options)


def _about(facts: Iterable[Fact], options: Sequence[str]) -> list[Fact]:
    return [fact for fact in facts if fact.option in options]
