"""Theorems written as plain Python.

A claim is a function of the options and some cards, in the same small part of Python as the rule
functions that it calls. Its annotations say what is unknown. The translator turns it into a question
for Z3; and CPython runs the very same function on any counterexample, before that is believed.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

from handfoot.cards import CARDS, Meld
from handfoot.options import Rules
from handfoot.words import counted
from handfoot_verify.terms import Term, every, negate
from handfoot_verify.theorems.hypotheses import no_conditions
from handfoot_verify.theorems.model import Case, Hypothesis, Sheets, Theorem, Unmet, Witness
from handfoot_verify.theorems.occasions import in_words, meeting, occasions, rulebooks, unmet
from handfoot_verify.theorems.options import Options, any_sheet, changes, one_sheet
from handfoot_verify.theorems.replay import describe
from handfoot_verify.theorems.solver import granting, least
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns


class Claim(NamedTuple):
    given: bool
    then: bool


Replay = Callable[..., Witness | None]  # takes what the claim takes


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
    ) -> Callable[[Callable[..., Claim]], Callable[..., Claim]]:
        """The function's name and docstring are the theorem's name and statement.

        A hypothesis that is a string puts part of the claim's `given`, or a bound, into words.
        `melds` lists the lengths to try for a `tuple[..., ...]`.
        """
        asked = [hypothesis for hypothesis in hypotheses if isinstance(hypothesis, Hypothesis)]

        def add(claim: Callable[..., Claim]) -> Callable[..., Claim]:
            def cases(sheets: Sheets | None) -> Iterator[Case | Unmet]:
                if sheets is None and every_sheet:
                    options = any_sheet(conditions=no_conditions not in asked)
                    met = every(translate(hypothesis.holds, options.rules) for hypothesis in asked)
                    yield from (_case(claim, replay, options, met, length) for length in melds)
                    return
                for name, sheet in (sheets or rulebooks()).items():
                    yield from unmet(sheet, asked)
                    if these := meeting(sheet, asked):
                        options = one_sheet(sheet, these)
                        yield from (_case(claim, replay, options, True, n, name, occasions(sheet)) for n in melds)

            statement = " ".join(str(inspect.getdoc(claim)).split())
            words = tuple(each if isinstance(each, str) else each.words for each in hypotheses)
            self.theorems.append(
                Theorem(
                    claim.__name__, self.title, statement, words, tuple(rules.split()), model_only, every_sheet, cases
                )
            )
            return claim

        return add


def _case(
    claim: Callable[..., Claim],
    replay: Replay,
    options: Options,
    met: Term,
    length: int,
    sheet: str = "",
    among: Sequence[Rules] = (),
) -> Case:
    unknowns, counts = Unknowns("the."), list[Term]()
    hints = get_type_hints(claim, include_extras=True)
    cards = {
        name: _unknown(unknowns, name, hint, length, counts)
        for name, hint in hints.items()
        if name not in ("rules", "return")
    }
    stated = translate(claim, options.rules, **cards)
    given = every((options.bounds, *unknowns.bounds, met, stated.given))

    def refutation() -> Witness | None:
        facts = (given, negate(stated.then))
        model = least(sum(counts), *facts, *granting(options.plain(), *facts))
        rules, found = options.read(model), unknowns.read(model, cards)
        if claim(rules, **found) != (True, False) or not (shown := replay(rules, **found)):
            return None
        if sheet:
            return Witness(shown.says, shown.cards, sheet, in_words([rules], among))
        return Witness(
            shown.says, shown.cards, occasion=f"round {rules.round}, {rules.seating}", options=changes(rules)
        )

    label = ", ".join(filter(None, (sheet, counted(length, "meld") if length else "")))
    return Case(label, given, stated.then, refutation)


def _unknown(unknowns: Unknowns, name: str, hint: Any, length: int, counts: list[Term]) -> Any:
    """Any value of this type. Its numbers are added to `counts`, to be kept small in a counterexample."""

    def part(key: object, hint: Any) -> Any:
        return _unknown(unknowns, f"{name}.{key}", hint, length, counts)

    origin, parts = get_origin(hint), get_args(hint)
    if hint is bool:
        return unknowns.flag(name)
    if hint is int:
        counts.append(unknowns.number(name))
        return counts[-1]
    if hint is Meld:
        meld = unknowns.meld(name)
        counts.append(meld.size)
        return meld
    if origin is Annotated:  # a word, with those that it may be
        return unknowns.word(name, parts[1])
    if origin is Mapping:  # something for each card
        return {card: part(card, parts[1]) for card in CARDS}
    if origin is tuple:
        return tuple(part(at, each) for at, each in enumerate(parts[:1] * length if parts[-1] is ... else parts, 1))
    return hint(*(part(field, each) for field, each in get_type_hints(hint, include_extras=True).items()))
