"""A sheet in Z3: every option is an unknown, and each statement is an assumption about some of them."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import z3

from handfoot.numbered import chapter_of
from handfoot.occasions import Occasion
from handfoot.options import CONDITIONS, OPTIONS, SEATINGS, Rules, Slot, assemble, rule_of, special_names, with_tied
from handfoot.seating import MOST_PLAYERS
from handfoot.sheets.model import Claim, Statement
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.terms import Term, UnknownSet, every, implies, negate, same, some
from handfoot_verify.translate import GuardedCondition
from handfoot_verify.unknowns import ALWAYS_KNOWN, Unknowns, has_value, options_in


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


@cache
def _unknown(option: str, names: tuple[str, ...]) -> tuple[Any, Term]:
    unknowns = Unknowns()
    return unknowns.option(option, names), every(unknowns.bounds)


def is_at(unknown: Rules, slot: Slot, value: Any) -> Term:
    """That a slot of a `Model`'s rules has this value, as a sheet would write it."""
    if slot.option in CONDITIONS:  # it can only be taken away
        return negate(_is_kept(slot.option, str(slot.part)))
    return has_value(slot.value_in(unknown), slot.in_play(value, unknown.seating.players))


def _is_kept(key: str, condition: str) -> Term:
    return z3.Bool(f"{key} {condition.encode().hex()}")


class Model:
    """One occasion. Build formulas over its `rules`, and then `tie` their options to what the sheet says."""

    def __init__(self, sheet: SheetUnderCheck, occasion: Occasion) -> None:
        self.sheet, self.occasion, self.played = sheet, occasion, sheet.ruleset.rules_at(occasion)
        self.players, self._names = z3.Int("players"), special_names(self.played)
        self.rules: Rules = assemble(
            {key: self._term_for(key) for key in OPTIONS},
            round=occasion.round,
            seating=_Seats(*occasion.seating, self.players),
            conditions=tuple(GuardedCondition(_is_kept(each.key, each.text), each) for each in self.played.conditions),
        )
        self._terms: dict[str, Term] = {}

    def _term_for(self, key: str) -> Any:
        """Silence on a later option is no gap, so it is known."""
        option = OPTIONS[key]
        if key in ALWAYS_KNOWN:
            return None
        if option.later and not self.sheet.claims_on(key):
            return self._term_for(option.follows) if option.follows else option.value_in(self.played)
        return _unknown(key, self._names)[0]

    def _unsaid(self) -> Iterator[Term]:
        """Nor does a gap leave room for a later value."""
        for key in self.reads:
            term, said = _unknown(key, self._names)[0], self.sheet.words_said(key)
            for word in (word for word in OPTIONS[key].later_words if word not in said):
                yield negate(term.members[word] if isinstance(term, UnknownSet) else same(term, word))

    def tie(self, *formulas: Term) -> None:
        """Gives the options that they read, the `facts` about those, and what is `given` whatever is stated."""
        read = {key for key in with_tied(options_in(*formulas)) if not OPTIONS[key].later or self.sheet.claims_on(key)}
        # Later chapters first, as a goal is about those: the shoe and the deal only supply its cards.
        self.reads = sorted((key for key in OPTIONS if key in read), key=lambda key: -chapter_of(rule_of(key)))
        self.facts = list(self._facts())
        bounds = [_unknown(key, self._names)[1] for key in self.reads]
        self.given = every(
            (self.players >= 2, self.players <= MOST_PLAYERS, *bounds, *self._following(), *self._unsaid())
        )

    def equals(self, slot: Slot, value: Any) -> Term:
        if (key := repr((slot, value))) not in self._terms:  # long sheets repeat themselves
            self._terms[key] = is_at(self.rules, slot, value)
        return self._terms[key]

    def _following(self) -> Iterator[Term]:
        """An option has the value of the one that it follows, but for a statement of its own."""
        for key in self.reads:
            if (leader := OPTIONS[key].follows) and Slot(key) not in self.sheet.contested:
                stated = (fact.term for fact in self.facts if fact.option == key)
                yield some((*stated, same(Slot(key).value_in(self.rules), Slot(leader).value_in(self.rules))))

    def _facts(self) -> Iterator[Fact]:
        sheet, ruleset, occasion = self.sheet, self.sheet.ruleset, self.occasion
        seated = self.players == occasion.players
        yield from (Fact(statement, SEATINGS, seated) for statement in sheet.seated_by(occasion) or [None])
        conditions = ((s, s.condition) for s in ruleset.conditions if s.condition)
        yield from (Fact(s, each.key, _is_kept(each.key, each.text)) for s, each in conditions)
        for slot in ruleset.slots(self.reads):
            option, part = slot
            stated = ruleset.stated(option, part, occasion)
            if slot in sheet.contested or (OPTIONS[option].default is None and not stated):
                continue
            members = {claim.part for claim, _ in stated if claim.of_member}
            for claim, statement in stated:
                yield Fact(statement, option, self._claimed(claim, statement, members), part)
            if all(claim.of_member for claim, _ in stated):
                yield Fact(None, option, self.equals(slot, ruleset.setting(option, part, occasion).value), part)

    def _claimed(self, claim: Claim, statement: Statement, members: set[str | None]) -> Term:
        slot = claim.slot
        if claim.of_member:
            return same(slot.value_in(self.rules).members[claim.part], claim.value)
        if members:  # a sheet may add to a list that it inherits, or take from it
            listing = slot.value_in(self.rules).members
            return every(same(flag, word in claim.value) for word, flag in listing.items() if word not in members)
        if claim.when.players is None:
            return self.equals(slot, claim.value)
        siblings = (each for each in statement.claims if each.slot == slot and each.when.players)
        return every(implies(self.players == each.when.players, self.equals(slot, each.value)) for each in siblings)
