"""The sheet's own statements that can never make a difference, however its gaps are filled."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import product

import z3

from handfoot.cards import RED_THREE
from handfoot.conditions import Condition
from handfoot.occasions import Occasion
from handfoot.options import CONDITIONS, EVERY_MELD, OPTIONS, SEATINGS, Rules, Slot
from handfoot.options.change import Change, changed
from handfoot.options.reads import values_read
from handfoot.rules.melds import is_meld, meets_condition, meld_fault
from handfoot.rules.shoe import copies
from handfoot.seating import Seating
from handfoot.sheets.model import Claim, Statement
from handfoot.words import counted, listed
from handfoot_verify.checker.amending import narrowed
from handfoot_verify.checker.goals.shapes import legal_melds
from handfoot_verify.checker.model import Model
from handfoot_verify.checker.possible_facts import holds, possible_facts
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.wording import setting_words
from handfoot_verify.solver import new_solver, satisfiable
from handfoot_verify.terms import lift, negate
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

MELD_CAP, BOOK_CAP = "melds.max_wilds", "books.max_wilds"
MIN_NATURALS = "melds.min_naturals"
_LIMITS = (MELD_CAP, BOOK_CAP, MIN_NATURALS)
_SETS = ("red_threes.set_size", "red_threes.set_points")
_SAYS_NOTHING: tuple[object, ...] = (False, 0, [], {}, "any", "none", "never")  # it only agrees that there is no rule


def dead_rules(sheet: SheetUnderCheck) -> Iterator[Finding]:
    judge = _Judge(sheet)
    for statement in sheet.ruleset.statements:
        if statement.example or statement.affirms or statement.overrules or statement.text_only:
            continue
        reasons = []
        for claim in statement.claims:
            if not (reason := judge.why_dead(claim)):
                yield from judge.bands_never_reached(statement)
                break
            reasons.append(reason)
        else:
            if statement.claims and judge.hides_something(statement):
                continue
            if statement.condition:
                if not judge.is_idle(statement.condition):
                    continue
                what = "every meld" if statement.condition.key == EVERY_MELD else "everything"
                reasons.append(f"The other rules already refuse {what} that it would.")
            yield Finding(
                "dead-rule",
                f"The rule on line {statement.line} never makes a difference.",
                " ".join(dict.fromkeys(reasons)),
                (statement,),
                tuple(dict.fromkeys(claim.option for claim in statement.claims)),
                advice="You could remove it, or see whether another rule says more than you meant.",
            )


class _Judge:
    def __init__(self, sheet: SheetUnderCheck) -> None:
        self.sheet, self.ruleset = sheet, sheet.ruleset
        self._reasons: dict[str, str] = {}

    def bands_never_reached(self, statement: Statement) -> Iterator[Finding]:
        """Of a statement that is otherwise alive."""
        for claim in statement.claims:
            reached = any(map(claim.when.covers, self.sheet.occasions))
            if claim.when.is_band and not reached and (reason := self.why_dead(claim)):
                title = f"What the rule on line {statement.line} says {claim.when} never makes a difference."
                yield Finding("dead-rule", title, reason, (statement,), (claim.option,))

    def hides_something(self, statement: Statement) -> bool:
        """Whether, without it, an inherited value or a default would come back and change play."""
        if sum(other.claims == statement.claims for other in self.ruleset.statements) > 1:
            return False
        without = narrowed(self.ruleset, (s for layer in self.ruleset.layers for s in layer if s is not statement))
        for at, slot in product(self.sheet.occasions, {claim.slot for claim in statement.claims}):
            before, after = self.ruleset.rules_at(at), without.rules_at(at)
            if slot.option in _LIMITS:
                if legal_melds(before) != legal_melds(after):
                    return True
            elif slot.value_in(after) not in (slot.value_in(before), *_SAYS_NOTHING) and _applies(slot, after):
                return True
        return False

    def why_dead(self, claim: Claim) -> str:
        if (key := repr(claim)) not in self._reasons:
            self._reasons[key] = self._why_dead(claim)
        return self._reasons[key]

    def _why_dead(self, claim: Claim) -> str:
        slot, base = claim.slot, self.ruleset.base
        if claim.option.startswith("game.") or claim.option == SEATINGS or slot in self.sheet.contested:
            return ""
        occasions = [occasion for occasion in self.sheet.occasions if claim.when.covers(occasion)]
        if not occasions:
            return self._never_arises(claim)
        inherited = [base.setting(*slot, occasion) for occasion in occasions] if base else []
        if inherited and all(setting.statements and setting.value == claim.value for setting in inherited):
            return ""
        if claim.value in _SAYS_NOTHING and claim.option not in (MELD_CAP, BOOK_CAP):
            return ""
        if not any(_applies(slot, self.sheet.ruleset.rules_at(occasion)) for occasion in occasions):
            return self._switched_off(slot, occasions)
        limit = claim.option in _LIMITS and claim.value != "any"
        return self._excludes_nothing(claim, occasions) if limit else ""

    def _never_arises(self, claim: Claim) -> str:
        ruleset, when = self.ruleset, claim.when
        if when.first_round:
            return f"The game ends after {counted(ruleset.planned_rounds, 'round')}."
        if when.players:
            whole = any(not stated.part for stated, _ in ruleset.stated(SEATINGS))
            return "The game is never played by that number of players." if whole else ""
        target = ruleset.target
        if target and when.low_score is not None and when.low_score >= target:
            return f"The game ends at {counted(target, 'point')}."
        return f"Every score is a multiple of {ruleset.score_step}, so none falls in this band."

    def _switched_off(self, slot: Slot, occasions: list[Occasion]) -> str:
        """Which options keep it off. It is not dead if the answer to a gap could bring it to life."""
        ruleset, switches = self.ruleset, {}
        for occasion in self._distinct(occasions, partial(_applies, slot)):
            rules = self.sheet.ruleset.rules_at(occasion)
            for option in (
                key for key in OPTIONS if not OPTIONS[key].kind.in_parts and key not in (slot.option, SEATINGS)
            ):
                setting = ruleset.setting(option, None, occasion)
                others = [] if setting.value is None else OPTIONS[option].kind.extremes(setting.value)
                others = [other for other in others if self.sheet.might_say(option, other)]
                if any(_applies(slot, changed(rules, {Slot(option): other})) for other in others):
                    if not setting.statements or (option, None) in self.sheet.contested:
                        return ""
                    switches[option] = setting
        if MELD_CAP in switches:
            switches.pop(BOOK_CAP, None)
        if slot[0] in _SETS and "setup.decks" in switches:
            return "The decks hold too few red 3s for such a set."
        if switches:
            places = (
                f"{self._place(s.statements[0])} says {setting_words(key, s.value)}" for key, s in switches.items()
            )
            return f"It cannot apply while {listed(places)}."
        rules = self.sheet.ruleset.rules_at(occasions[0])
        in_teams = _applies(slot, replace(rules, seating=Seating(2, 2)))
        whole = any(not claim.part for claim, _ in ruleset.stated(SEATINGS))
        return "It cannot apply while everyone plays alone." if in_teams and whole else ""

    def _place(self, statement: Statement) -> str:
        return f"line {statement.line}" + (f" of {statement.file}" if not self.sheet.is_own(statement) else "")

    def _excludes_nothing(self, claim: Claim, occasions: list[Occasion]) -> str:
        """A limit that is just what the other rules come to restates them, so it is tried one tighter."""
        option, fewest = claim.option, claim.option == MIN_NATURALS
        if claim.value <= (1 if fewest else 0):
            return ""
        values = (claim.value + 1, 0) if fewest else (claim.value - 1, "any")
        limits: list[Change] = [{Slot(option): value} for value in values]
        for occasion in self._distinct(occasions, legal_melds):
            if option == BOOK_CAP and self.sheet.ruleset.rules_at(occasion).melds.max_wilds < claim.value:
                return ""  # it lifts the cap on a meld, which would otherwise hold for a book
            limited, free = (changed(self.sheet.ruleset.rules_at(occasion), each) for each in limits)
            if any(meld_fault(limited, meld) for meld in legal_melds(free)):
                return ""
            model, unknowns = Model(self.sheet, occasion), Unknowns("dead.")
            meld = unknowns.meld("meld")
            unknown = replace(model.rules, following=model.played.following)
            limited, free = (changed(unknown, each) for each in limits)
            excluded = (translate(is_meld, free, meld), negate(translate(is_meld, limited, meld)))
            model.tie(*excluded)
            facts = [fact.term for fact in model.facts if fact.statement]
            if satisfiable(*facts, model.given, *unknowns.bounds, *excluded) is not False:
                return ""
        what = "fewer naturals" if fewest else "more wild cards"
        return f"The other rules already refuse every {'book' if option == BOOK_CAP else 'meld'} with {what} than that."

    def is_idle(self, condition: Condition) -> bool:
        if condition.key == EVERY_MELD:
            return condition.text in self._idle_on_melds
        return all(
            self._always_holds(condition, at)
            for at in {(at.round, at.score): at for at in self.sheet.occasions}.values()
        )

    def _always_holds(self, condition: Condition, occasion: Occasion) -> bool:
        model, unknowns = Model(self.sheet, occasion), Unknowns("dead.")
        facts, possible = possible_facts(condition.key, model.rules, unknowns)
        model.tie(possible)
        stated = [fact.term for fact in model.facts if fact.statement and fact.option not in (*CONDITIONS, SEATINGS)]
        fails = negate(translate(holds, condition, facts))
        return satisfiable(*stated, model.given, *unknowns.bounds, possible, fails) is False

    @cached_property
    def _idle_on_melds(self) -> set[str]:
        on_melds = [
            (s, s.condition.text) for s in self.ruleset.conditions if s.condition and s.condition.key == EVERY_MELD
        ]
        idle = {text for _, text in on_melds} - {text for s, text in on_melds if not self.sheet.is_own(s)}
        for occasion in self._distinct(self.sheet.occasions, legal_melds):
            if idle:
                idle &= self._idle_in(occasion, idle)
        return idle

    def _idle_in(self, occasion: Occasion, suspects: set[str]) -> set[str]:
        """Each condition against those before it, and then against those after: of two alike, one is kept."""
        model, unknowns = Model(self.sheet, occasion), Unknowns("dead.")
        meld = unknowns.meld("meld")
        bare = replace(model.rules, conditions=())
        on_melds = [each for each in model.played.conditions if each.key == EVERY_MELD]
        met = {each.text: lift(translate(meets_condition, bare, meld, each)) for each in on_melds}
        model.tie(translate(is_meld, bare, meld), *met.values())
        facts = [fact.term for fact in model.facts if fact.statement and fact.option not in CONDITIONS]
        given = [lift(term) for term in (*facts, model.given, *unknowns.bounds, translate(is_meld, bare, meld))]
        live = sorted(met, key=lambda each: each in suspects)
        for _ in range(2):
            solver, kept = new_solver(*given), []
            for each in live:
                if each not in suspects or solver.check(z3.Not(met[each])) != z3.unsat:
                    solver.add(met[each])
                    kept.append(each)
            live = kept[::-1]
        return suspects - set(live)

    def _distinct(self, occasions: list[Occasion], work: Callable[[Rules], object]) -> list[Occasion]:
        """One for each set of values that this reads."""
        return list({values_read(work, self.ruleset.rules_at(at)): at for at in occasions}.values())


def _applies(slot: Slot, rules: Rules) -> bool:
    if slot.option in _SETS and rules.red_threes.set_size > copies(rules, RED_THREE):
        return False
    return OPTIONS[slot.option].applies(rules, slot.part)
