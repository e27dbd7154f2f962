"""Theorems written as plain Python.

A claim is a function of the options and some cards, in the same small part of Python as the rule
functions that it calls. Its annotations say what is unknown. The translator turns it into a question
for Z3; and CPython runs the very same function on any counterexample, before that is believed.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from handfoot.facts import CONDITIONS
from handfoot.refusals import REFUSALS
from handfoot.words import counted
from handfoot_verify.solver import Undecided, compatible, least, solve
from handfoot_verify.terms import Term, every, negate
from handfoot_verify.theorems.arguments import Arguments
from handfoot_verify.theorems.hypotheses import has_its_special_books
from handfoot_verify.theorems.model import Exhibit, Hypothesis, Obligation, Sheets, Theorem, TheoremKind, Unmet
from handfoot_verify.theorems.options import Options, any_sheet, changes, one_sheet
from handfoot_verify.theorems.replay import describe
from handfoot_verify.theorems.sheets import meeting, rulebooks, unmet
from handfoot_verify.translate import translate


class Promise(NamedTuple):
    given: bool
    then: bool


def refused_for(fault: str | None, causes: tuple[tuple[str, bool], ...]) -> bool:
    """Each cause brings a refusal, and its code is given for nothing else. Another refusal must be a declared one."""
    if fault is None:
        return not any(holds for _, holds in causes)
    return fault in REFUSALS and all(holds for code, holds in causes if code == fault)


Replay = Callable[..., Exhibit | None]  # takes what the claim takes


class Topic:
    """Collects the theorems of one module."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.theorems: list[Theorem] = []

    def theorem(
        self,
        kind: TheoremKind,
        rules: str,
        *hypotheses: Hypothesis | str,
        melds: Sequence[int] = (0,),
        every_sheet: bool = True,
        replay: Replay = describe,
    ) -> Callable[[Callable[..., Promise]], Callable[..., Promise]]:
        """The function's name and docstring are the theorem's name and statement.

        A hypothesis that is a string puts part of the claim's `given`, or a bound, into words.
        `melds` lists the lengths to try for a `tuple[..., ...]`.
        """
        asked = [hypothesis for hypothesis in hypotheses if isinstance(hypothesis, Hypothesis)]

        def add(claim: Callable[..., Promise]) -> Callable[..., Promise]:
            def cases(sheets: Sheets | None) -> Iterator[Obligation | Unmet]:
                if sheets is None and every_sheet:
                    yield from (_for_every_sheet(claim, replay, asked, length) for length in melds)
                    return
                for name, sheet in (sheets or rulebooks()).items():
                    yield from unmet(sheet, asked)
                    if these := meeting(sheet, asked):
                        options = one_sheet(sheet, these)
                        yield from (_case(claim, replay, options, True, n, name) for n in melds)

            statement = " ".join(str(inspect.getdoc(claim)).split())
            words = tuple(each if isinstance(each, str) else each.words for each in hypotheses)
            cited, modelled = tuple(rules.split()), kind == "model"
            self.theorems.append(
                Theorem(claim.__name__, kind, self.title, statement, words, cited, modelled, every_sheet, cases)
            )
            return claim

        return add


def _for_every_sheet(
    claim: Callable[..., Promise], replay: Replay, asked: Sequence[Hypothesis], length: int
) -> Obligation:
    kinds = [kind for kind in CONDITIONS if all(_allows(hypothesis, kind) for hypothesis in asked)]

    def case(kinds: Sequence[str], length: int, *more: Hypothesis) -> Obligation:
        options = any_sheet(*kinds)
        met = every(translate(hypothesis.holds, options.rules) for hypothesis in (*asked, *more))
        return _case(claim, replay, options, met, length)

    def plainest_first() -> Iterator[Obligation]:
        """A counterexample is plainer, and sooner found, with few melds and few house conditions."""
        for fewer in sorted({min(length, 1), min(length, 2), length}):
            yield case((), fewer)
            yield case((), fewer, has_its_special_books)  # if the fault lies in passing one over
            yield from (case((kind,), fewer) for kind in kinds)
        yield whole

    whole = case(kinds, length)
    return replace(whole, refutation=lambda: next(filter(None, (each.refutation() for each in plainest_first())), None))


@cache
def _allows(hypothesis: Hypothesis, kind: str) -> bool:
    """Whether a sheet that meets it can have a condition of this kind."""
    return translate(hypothesis.holds, any_sheet(kind).rules) is not False


def _case(
    claim: Callable[..., Promise],
    replay: Replay,
    options: Options,
    met: Term,
    length: int,
    sheet: str = "",
) -> Obligation:
    unknowns = Arguments(claim, options.rules, length)
    stated = translate(claim, options.rules, **unknowns.unknown())
    given = every((options.bounds, *unknowns.bounds, met, stated.given))

    def refutation() -> Exhibit | None:
        facts = (given, negate(stated.then))
        if (model := solve(*facts)) is None:
            return None
        with suppress(Undecided):  # a counterexample that is not the plainest is one all the same
            model = least(sum(unknowns.counts), *facts, *compatible([*options.plain(), *unknowns.plain], *facts))
        rules = options.read(model)
        found = unknowns.found(model, rules)
        if claim(rules, **found) != (True, False) or not (shown := replay(rules, **found)):
            return None
        if sheet:
            return Exhibit(shown.says, shown.cards, sheet, options.occasion(model))
        return Exhibit(
            shown.says, shown.cards, occasion=f"round {rules.round}, {rules.seating}", options=changes(rules)
        )

    label = ", ".join(filter(None, (sheet, counted(length, "meld") if length else "")))
    return Obligation(label, given, stated.then, refutation)
