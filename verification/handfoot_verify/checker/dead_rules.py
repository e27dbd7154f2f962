"""The sheet's own statements that can never make a difference, however its gaps are filled."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import z3

from handfoot.cards import BLACK_THREE, JOKER, RED_THREE, Meld
from handfoot.conditions import Condition
from handfoot.options import BOOK_CAP, MELD_CAP, MINIMUM, OPTIONS, SEATINGS, VALUES, Rules
from handfoot.rules.melds import meets_conditions, meld_fault
from handfoot.rules.shoe import copies
from handfoot.seating import Seating
from handfoot.sheets.model import Claim, Statement
from handfoot.words import counted, listed
from handfoot_verify.checker.changes import Changes, Slot, changed, extremes, slot_of
from handfoot_verify.checker.goals.goal import MELDS, is_legal
from handfoot_verify.checker.goals.shapes import fingerprint, legal_melds
from handfoot_verify.checker.model import CONDITION, RESOURCE_LIMIT, Model, satisfiable
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.checker.wording import setting_words
from handfoot_verify.terms import lift, negate
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

MIN_NATURALS = "melds.min_naturals"
_SETS = ("red_threes.set_size", "red_threes.set_points")
_SAYS_NOTHING: tuple[object, ...] = (
    False,
    0,
    [],
    {},
    "any",
    "none",
    "never",
)  # such a value only agrees that the rule is absent


def dead_rules(subject: Subject) -> Iterator[Finding]:
    judge = _Judge(subject)
    for statement in subject.ruleset.statements:
        if statement.example or statement.affirms or statement.overrules or statement.text_only:
            continue
        reasons = []
        for claim in statement.claims:
            if not (reason := judge.why_dead(claim)):
                break
            reasons.append(reason)
        else:
            if statement.condition:
                if statement.condition not in judge.idle_conditions:
                    continue
                reasons.append("The other rules already refuse every meld that it would.")
            yield Finding(
                "dead-rule",
                f"Line {statement.line} never makes a difference.",
                " ".join(dict.fromkeys(reasons)),
                (statement,),
                tuple(dict.fromkeys(claim.option for claim in statement.claims)),
                advice="You could remove it, or see whether another rule says more than you meant.",
            )


class _Judge:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.ruleset = subject, subject.ruleset
        self._reasons: dict[str, str] = {}

    def why_dead(self, claim: Claim) -> str:
        if (key := repr(claim)) not in self._reasons:
            self._reasons[key] = self._why_dead(claim)
        return self._reasons[key]

    def _why_dead(self, claim: Claim) -> str:
        slot, base = slot_of(claim), self.ruleset.base
        if claim.option.startswith("game.") or claim.option == SEATINGS or slot in self.subject.contested:
            return ""
        cases = [case for case in self.subject.cases if claim.when.covers(case.occasion)]
        if not cases:
            return self._never_arises(claim)
        inherited = [base.setting(*slot, case.occasion) for case in cases] if base else []
        if inherited and all(setting.statements and setting.value == claim.value for setting in inherited):
            return ""
        if claim.value in _SAYS_NOTHING and claim.option not in (MELD_CAP, BOOK_CAP):
            return ""
        if not any(_applies(slot, self.subject.rules(case)) for case in cases):
            return self._switched_off(slot, cases)
        limit = claim.option in (MELD_CAP, BOOK_CAP, MIN_NATURALS) and claim.value != "any"
        return self._excludes_nothing(claim, cases) if limit else ""

    def _never_arises(self, claim: Claim) -> str:
        ruleset, when = self.ruleset, claim.when
        if when.first_round:
            return f"The game ends after {counted(ruleset.planned_rounds, 'round')}."
        if when.players:
            whole = any(not stated.part for stated, _ in ruleset.stated(SEATINGS))
            return "The game is never played by that number of players." if whole else ""
        target = ruleset.setting("game.target").value
        if target and when.low_score is not None and when.low_score >= target:
            return (
                f"The game ends at {counted(target, 'point')}." if ruleset.setting("game.tie").value == "shared" else ""
            )
        return f"Every score is a multiple of {ruleset.score_step}, so none falls in this band."

    def _switched_off(self, slot: Slot, cases: list[Case]) -> str:
        """Which options keep it off. It is not dead if the answer to a gap could bring it to life."""
        ruleset, switches = self.ruleset, {}
        scheduled = self.subject.scheduled - {MINIMUM}  # which switches nothing off
        for case in {(c.seating, fingerprint(self.subject.rules(c), scheduled)): c for c in cases}.values():
            rules = self.subject.rules(case)
            for option, _ in self.subject.slots(
                key for key in OPTIONS if key not in (VALUES, "books.special", slot[0])
            ):
                setting = ruleset.setting(option, None, case.occasion)
                others = [] if setting.value is None else extremes(option, setting.value)
                if any(_applies(slot, changed(rules, {(option, None): other})) for other in others):
                    if not setting.statements or (option, None) in self.subject.contested:
                        return ""
                    switches[option] = setting
        if MELD_CAP in switches:
            switches.pop(BOOK_CAP, None)
        if slot[0] in _SETS and "setup.decks" in switches:
            return "The shoe has too few red 3s for such a set."
        if switches:
            places = (
                f"{self._place(s.statements[0])} says {setting_words(key, s.value)}" for key, s in switches.items()
            )
            return f"It cannot apply while {listed(places)}."
        rules = self.subject.rules(cases[0])
        in_teams = _applies(slot, replace(rules, seating=Seating(2, 2)))
        whole = any(not claim.part for claim, _ in ruleset.stated(SEATINGS))
        return "It cannot apply while everyone plays alone." if in_teams and whole else ""

    def _place(self, statement: Statement) -> str:
        return f"line {statement.line}" + (f" of {statement.file}" if not self.subject.is_own(statement) else "")

    def _excludes_nothing(self, claim: Claim, cases: list[Case]) -> str:
        """A limit that is just what the other rules come to restates them, so it is tried one tighter."""
        option, fewest = claim.option, claim.option == MIN_NATURALS
        if claim.value <= fewest:
            return ""
        values = (claim.value + 1, 0) if fewest else (claim.value - 1, "any")
        limits: list[Changes] = [{(option, None): value} for value in values]
        for case in self._distinct(cases):
            follows = not self.ruleset.stated(BOOK_CAP, None, case.occasion)
            if option == BOOK_CAP and self.subject.rules(case).melds.max_wilds < claim.value:
                return ""  # it lifts the cap on a meld, which would otherwise hold for a book
            limited, free = (changed(self.subject.rules(case), each, follows) for each in limits)
            if any(meld_fault(limited, meld) for meld in legal_melds(free)):
                return ""
            model, unknowns = Model(self.subject, case, MELDS), Unknowns("dead.")
            meld = unknowns.meld("meld")
            limited, free = (changed(model.rules, each, follows) for each in limits)
            facts = [fact.term for fact in model.facts if fact.statement]
            excluded = (is_legal(free, meld), negate(is_legal(limited, meld)))
            if satisfiable((*facts, model.given, *unknowns.bounds, *excluded)) is not False:
                return ""
        what = "fewer naturals" if fewest else "more wild cards"
        return f"The other rules already refuse every {'book' if option == BOOK_CAP else 'meld'} with {what} than that."

    @cached_property
    def idle_conditions(self) -> set[Condition]:
        own = {s.condition for s in self.ruleset.statements if s.condition}
        idle = own - {s.condition for s in self.ruleset.conditions if not self.subject.is_own(s)}
        for case in self._distinct(self.subject.cases):
            if idle:
                idle &= self._idle_in(case, idle)
        return idle

    def _idle_in(self, case: Case, suspects: set[Condition]) -> set[Condition]:
        """Each condition against those before it, and then against those after: of two alike, one is kept."""
        model, unknowns = Model(self.subject, case, MELDS), Unknowns("dead.")
        meld = unknowns.meld("meld")
        bare = changed(model.rules, {}, without=model.rules.conditions)
        facts = [fact.term for fact in model.facts if fact.statement and fact.option != CONDITION]
        given = [lift(term) for term in (*facts, model.given, *unknowns.bounds, is_legal(bare, meld))]
        met = {each: lift(_meets(bare, each, meld)) for each in model.flags}
        live = sorted(met, key=lambda each: each in suspects)
        for _ in range(2):
            solver, kept = z3.SimpleSolver(), []
            solver.set(rlimit=RESOURCE_LIMIT)
            solver.add(given)
            for each in live:
                if each not in suspects or solver.check(z3.Not(met[each])) != z3.unsat:
                    solver.add(met[each])
                    kept.append(each)
            live = kept[::-1]
        return suspects - set(live)

    def _distinct(self, cases: list[Case]) -> list[Case]:
        """One case for each set of rules about melds."""
        return list({fingerprint(self.subject.rules(case), MELDS): case for case in cases}.values())


def _meets(rules: Rules, condition: Condition, meld: Meld) -> object:
    return translate(meets_conditions, replace(rules, conditions=(condition,)), meld)


def _applies(slot: Slot, rules: Rules) -> bool:
    if slot == (VALUES, BLACK_THREE):
        return rules.black_threes.meld != "never"
    if slot == (VALUES, JOKER):
        return copies(rules, JOKER) > 0
    if slot[0] in _SETS and rules.red_threes.set_size > copies(rules, RED_THREE):
        return False
    return bool(OPTIONS[slot[0]].only_if(rules))
