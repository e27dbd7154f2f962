"""Who is to blame when a goal fails: a minimal set of statements, and perhaps of defaults."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import z3

from handfoot.conditions import Condition
from handfoot.occasions import Occasion
from handfoot.options import CONDITIONS, FOLLOWERS, OPTIONS, SEATINGS, VALUES, Rules, Slot, with_tied
from handfoot.options.change import changed
from handfoot.sheets.model import Statement
from handfoot.sheets.ruleset import RuleSet
from handfoot_verify.checker.amending import narrowed
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.model import Fact, Model
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.solver import satisfiable
from handfoot_verify.terms import Term, every, implies, lift
from handfoot_verify.unknowns import Unknowns

T = TypeVar("T")
ASKED = "asked"


def conditions_but(rules: Rules, kept: Collection[Condition | None]) -> dict[Slot, None]:
    """The change that takes away all the others."""
    slots = {(each.key, each.text) for each in kept if each}
    return {Slot(each.key, each.text): None for each in rules.conditions if (each.key, each.text) not in slots}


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


def to_blame(sheet: SheetUnderCheck, goes_wrong: Callable[[RuleSet], bool]) -> tuple[Statement, ...]:
    """The fewest statements under which it still does, with defaults in place of the rest."""
    statements = [s for layer in sheet.ruleset.layers for s in layer if s.claims or s.condition]
    # A default may step in for a deleted statement, and so free another.
    while (fewer := minimal(statements, lambda some: goes_wrong(narrowed(sheet.ruleset, some)))) != statements:
        statements = fewer
    return sheet.in_order(statements)


class Core(NamedTuple):
    statements: tuple[Statement, ...]
    options: tuple[str, ...]  # those of the statements that matter
    reads: tuple[str, ...]  # all that could
    defaults: tuple[str, ...] = ()  # the unstated options that it also rests on


class GoalModel:
    """One goal against one occasion of the sheet."""

    def __init__(self, sheet: SheetUnderCheck, goal: Goal, occasion: Occasion) -> None:
        self.sheet, self.goal, self.played = sheet, goal, sheet.ruleset.rules_at(occasion)
        model, unknowns = Model(sheet, occasion), Unknowns("goal.")
        self.model = model
        formula = goal.formula(model.rules, unknowns, model.played)
        model.tie(formula)
        asked_by, asked = goal.asked_by(sheet, occasion), z3.Bool(ASKED)
        facts = [Fact(statement, ASKED, asked) for statement in asked_by or ()] + model.facts
        given = [model.given, *unknowns.bounds, implies(asked_by is None or asked, formula)]
        if goal.fixes_seating:
            given.append(model.players == occasion.seating.players)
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
        fixed = {Slot(fact.option, fact.part) for fact in facts}
        fixed |= {Slot(key) for key in with_tied([key for key, _ in fixed])}
        loosest = {key: option.loosest for key, option in OPTIONS.items() if self.goal.loosens}
        best, likely = (self._free(values, fixed) for values in (loosest, self.goal.likely))
        kept = {fact.statement.condition for fact in facts if fact.statement and fact.option in CONDITIONS}
        if best and self.goal.in_engine(changed(self.played, best | likely | conditions_but(self.played, kept))):
            return True
        by_points = any(condition and condition.names & {"points", "best_meld"} for condition in kept)
        filled = (self.model.equals(*entry) for entry in best.items() if not (by_points and entry[0][0] == VALUES))
        return satisfiable(*{id(fact.term): fact.term for fact in facts}.values(), *filled, self.given)

    def _free(self, values: Mapping[str, Any], fixed: set[Slot]) -> dict[Slot, Any]:
        slots = self.sheet.ruleset.slots(key for key in self.model.reads if values.get(key) is not None)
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
        order = sorted(said, key=lambda s: (not self.sheet.is_own(s), said[s][0].option not in FOLLOWERS))
        distinct = {tuple(id(fact.term) for fact in said[s]): s for s in reversed(order)}
        candidates = sorted(distinct.values(), key=order.index)
        statements = minimal(candidates, lambda some: self.fails([*defaults, *(f for s in some for f in said[s])]))
        blamed = [fact for statement in statements for fact in said[statement]]
        options = list(dict.fromkeys(fact.option for fact in blamed))
        if len(options) > len(statements):  # one of them says several things
            options = minimal(options, lambda some: self.fails([*defaults, *_about(blamed, some)]))
        core = Core(
            self.sheet.in_order(statements), tuple(key for key in options if key != ASKED), tuple(self.model.reads)
        )
        return core, _about(blamed, options)


def _about(facts: Iterable[Fact], options: Sequence[str]) -> list[Fact]:
    return [fact for fact in facts if fact.option in options]
