"""A sheet in Z3: every option is an unknown, and each statement is an assumption about some of them."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import z3

from handfoot.options import BOOK_CAP, MELD_CAP, OPTIONS, SEATINGS, SPECIAL, VALUES, Rules, assemble
from handfoot.options.kinds import SpecialBook
from handfoot.seating import MOST_PLAYERS
from handfoot.sheets.model import Claim, Statement
from handfoot_verify.checker.changes import Slot
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.terms import Term, every, implies, lift, same, some
from handfoot_verify.translate import GuardedCondition
from handfoot_verify.unknowns import ALWAYS_KNOWN, Unknowns, has_value

# In Z3's own units of work, so that a verdict does not depend on how busy the machine is.
RESOURCE_LIMIT = 8_000_000
CONDITION = "every_meld"


class Fact(NamedTuple):
    """One thing that a statement says, or, with no statement, one default."""

    statement: Statement | None
    option: str
    term: Term
    part: str | None = None


class _Seats(NamedTuple):
    sides: int
    side_size: int
    players: Term


def satisfiable(terms: Iterable[Term]) -> bool | None:
    """None if the solver gives up. Stated values are put in first, which leaves most products linear."""
    solver = _tactic().solver()
    solver.set(rlimit=RESOURCE_LIMIT)
    for term in terms:
        z3.Z3_solver_assert(solver.ctx.ref(), solver.solver, lift(term).as_ast())  # `add` costs more than solving
    answer = solver.check()
    return None if answer == z3.unknown else bool(answer == z3.sat)


@cache
def _tactic() -> Any:
    return z3.Then("simplify", "propagate-values", "solve-eqs", "simplify", "smt")


@cache
def _unknown(option: str, special_names: tuple[str, ...]) -> tuple[Any, Term]:
    unknowns = Unknowns()
    return unknowns.option(option, special_names), every(unknowns.bounds)


class Model:
    """One round at one seating. Only the options in `reads` are tied to what the sheet says."""

    def __init__(self, subject: Subject, case: Case, reads: Iterable[str]) -> None:
        self.subject, self.case, self.played = subject, case, subject.rules(case)
        self.reads = [option for option in reads if option not in ALWAYS_KNOWN]
        self.names = tuple(book.name for book in self.played.books.special)
        self.players = z3.Int("players")
        self.flags = {each: z3.Bool(f"{CONDITION} {each.text}") for each in self.played.conditions}
        in_play = {key: None if key in ALWAYS_KNOWN else _unknown(key, self.names)[0] for key in OPTIONS}
        self.rules: Rules = assemble(
            in_play,
            round=case.round,
            seating=_Seats(*case.seating, self.players),
            conditions=tuple(GuardedCondition(flag, each) for each, flag in self.flags.items()),
        )
        self._terms: dict[str, Term] = {}
        self.facts = list(self._facts())
        self.given = every((*self._bounds(), self._follows()))

    def _bounds(self) -> list[Term]:
        return [self.players >= 2, self.players <= MOST_PLAYERS, *(_unknown(key, self.names)[1] for key in self.reads)]

    def _follows(self) -> Term:
        """A book's cap on wild cards is a meld's, but for a statement of its own."""
        if BOOK_CAP not in self.reads or (BOOK_CAP, None) in self.subject.contested:
            return True
        stated = (fact.term for fact in self.facts if fact.option == BOOK_CAP)
        return some((*stated, same(self._term((BOOK_CAP, None)), self._term((MELD_CAP, None)))))

    def _facts(self) -> Iterator[Fact]:
        subject, ruleset, occasion = self.subject, self.subject.ruleset, self.case.occasion
        seated = self.players == occasion.players
        yield from (Fact(statement, SEATINGS, seated) for statement in subject.seated_by(self.case) or [None])
        yield from (
            Fact(s, CONDITION, self.flags[s.condition]) for s in ruleset.conditions if s.condition in self.flags
        )
        for slot in subject.slots(self.reads):
            option, part = slot
            stated = ruleset.stated(option, part, occasion)
            if slot in subject.contested or (option in (BOOK_CAP, SPECIAL) and not stated):
                continue
            members = {claim.part: claim.value for claim, _ in stated if claim.part != part}
            for claim, statement in stated:
                yield Fact(statement, option, self._claimed(slot, claim, statement, members), part)
            if not any(claim.part == part for claim, _ in stated):
                yield Fact(None, option, self.equals(slot, ruleset.setting(option, part, occasion).value), part)

    def _claimed(self, slot: Slot, claim: Claim, statement: Statement, members: dict[str | None, Any]) -> Term:
        if claim.part != slot[1]:
            return same(self._term(slot).members[claim.part], claim.value)
        if members:  # a sheet may add to a list that it inherits, or take from it
            listing = self._term(slot).members
            return every(same(flag, word in claim.value) for word, flag in listing.items() if word not in members)
        if claim.when.players is None:
            return self.equals(slot, claim.value)
        siblings = (each for each in statement.claims if each[:2] == claim[:2] and each.when.players)
        return every(implies(self.players == each.when.players, self.equals(slot, each.value)) for each in siblings)

    def equals(self, slot: Slot, value: Any) -> Term:
        if (key := repr((slot, value))) not in self._terms:  # long sheets repeat themselves
            option, part = slot
            known = (
                SpecialBook(str(part), **value)
                if option == SPECIAL
                else OPTIONS[option].kind.in_play(value, self.players)
            )
            self._terms[key] = has_value(self._term(slot), known)
        return self._terms[key]

    def _term(self, slot: Slot) -> Any:
        option, part = slot
        unknown = OPTIONS[option].value_in(self.rules)
        return (
            unknown[self.names.index(str(part))]
            if option == SPECIAL
            else unknown[part]
            if option == VALUES
            else unknown
        )
