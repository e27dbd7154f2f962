"""Theorems written as plain Python.

A claim is a function of the options and some cards, in the same small part of Python as the rule
functions that it calls. Its annotations say what is unknown. The translator turns it into a question
for Z3; and CPython runs the very same function on any counterexample, before that is believed.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

from handfoot.cards import CARDS, Meld
from handfoot.words import counted
from handfoot_verify.solver import compatible, least, solve
from handfoot_verify.terms import Term, every, negate, same
from handfoot_verify.theorems.hypotheses import no_conditions
from handfoot_verify.theorems.model import Exhibit, Hypothesis, Obligation, Sheets, Theorem, Unmet
from handfoot_verify.theorems.options import Options, any_sheet, changes, one_sheet
from handfoot_verify.theorems.replay import describe
from handfoot_verify.theorems.sheets import meeting, rulebooks, unmet
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns


class Promise(NamedTuple):
    given: bool
    then: bool


Replay = Callable[..., Exhibit | None]  # takes what the claim takes


class Topic:
    """Collects the theorems of one module."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.theorems: list[Theorem] = []

    def theorem(
        self,
        rules: str,
        *hypotheses: Hypothesis | str,
        melds: Sequence[int] = (0,),
        model_only: bool = False,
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
            self.theorems.append(
                Theorem(
                    claim.__name__, self.title, statement, words, tuple(rules.split()), model_only, every_sheet, cases
                )
            )
            return claim

        return add


def _for_every_sheet(
    claim: Callable[..., Promise], replay: Replay, asked: Sequence[Hypothesis], length: int
) -> Obligation:
    def case(conditions: bool) -> Obligation:
        options = any_sheet(conditions)
        met = every(translate(hypothesis.holds, options.rules) for hypothesis in asked)
        return _case(claim, replay, options, met, length)

    whole = case(conditions=no_conditions not in asked)
    # A counterexample is plainer without a house condition, if it can do without.
    return replace(whole, refutation=lambda: case(conditions=False).refutation() or whole.refutation())


def _case(
    claim: Callable[..., Promise],
    replay: Replay,
    options: Options,
    met: Term,
    length: int,
    sheet: str = "",
) -> Obligation:
    unknowns, hints = _Arguments(length), get_type_hints(claim, include_extras=True)
    cards = {name: unknowns.of_type(name, hint) for name, hint in hints.items() if name not in ("rules", "return")}
    stated = translate(claim, options.rules, **cards)
    given = every((options.bounds, *unknowns.bounds, met, stated.given))

    def refutation() -> Exhibit | None:
        facts = (given, negate(stated.then))
        if solve(*facts) is None:
            return None
        model = least(sum(unknowns.counts), *facts, *compatible([*options.plain(), *unknowns.plain], *facts))
        rules, found = options.read(model), unknowns.read(model, cards)
        if claim(rules, **found) != (True, False) or not (shown := replay(rules, **found)):
            return None
        if sheet:
            return Exhibit(shown.says, shown.cards, sheet, options.occasion(model))
        return Exhibit(
            shown.says, shown.cards, occasion=f"round {rules.round}, {rules.seating}", options=changes(rules)
        )

    label = ", ".join(filter(None, (sheet, counted(length, "meld") if length else "")))
    return Obligation(label, given, stated.then, refutation)


class _Arguments(Unknowns):
    """A claim's arguments, and what would keep a counterexample small and plain."""

    def __init__(self, length: int) -> None:
        super().__init__("the.")
        self.length = length
        self.counts: list[Term] = []
        self.plain: list[Term] = []

    def of_type(self, name: str, hint: Any) -> Any:
        origin, parts = get_origin(hint), get_args(hint)
        if hint is bool:
            self.plain.append(negate(flag := self.flag(name)))
            return flag
        if hint is int:
            self.counts.append(count := self.number(name))
            return count
        if hint is Meld:
            self.counts.append((meld := self.meld(name)).size)
            return meld
        if origin is Annotated:  # a word, with those that it may be; the last is the usual one
            self.plain.append(same(word := self.word(name, parts[1]), parts[1][-1]))
            return word
        if origin is Mapping:  # something for each card
            return {card: self.of_type(f"{name}.{card}", parts[1]) for card in CARDS}
        if origin is tuple:
            hints = parts[:1] * self.length if parts[-1] is ... else parts
            return tuple(self.of_type(f"{name}.{place}", each) for place, each in enumerate(hints, 1))
        fields = get_type_hints(hint, include_extras=True)
        return hint(*(self.of_type(f"{name}.{field}", each) for field, each in fields.items()))
