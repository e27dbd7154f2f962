"""Z3 terms for the values that rule functions handle. Known values stay plain Python."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import z3

from handfoot.cards import CARDS, WILD, Meld
from handfoot.facts import CONDITIONS, EVERY_MELD, Facts, by_name
from handfoot.options import OPTIONS
from handfoot.refusals import REFUSALS

Term = Any  # a Z3 expression, or a plain value where it is known

# A word is a whole number to Z3. Those that we know of are numbered first, and so always alike.
_WORDS: list[str | None] = list(
    dict.fromkeys([None, *CARDS, WILD, *(word for o in OPTIONS.values() for word in o.kind.choices), *REFUSALS])
)
_CODES = {word: code for code, word in enumerate(_WORDS)}


@dataclass(frozen=True)
class UnknownSet:
    """A list option: for each possible member, whether it is in."""

    members: Mapping[str, Term]


@dataclass(frozen=True)
class AnyCondition:
    """A condition that may say anything: an unknown function of the facts that it `sees`.

    A meld's cards are enough, as its other facts (size, points, round) follow from those and the options.
    """

    text: str
    model: Any = None  # with one, the engine can play it
    key: str = EVERY_MELD
    sees: tuple[str, ...] = Meld._fields
    says = words = ""

    @property
    def names(self) -> frozenset[str]:
        return frozenset(CONDITIONS[self.key].facts)

    def holds(self, facts: Facts) -> Term:
        named = by_name(facts)
        seen = [lift(named.get(name, 0)) for name in self.sees]  # a special book that the sheet lacks is never made
        truth = z3.Function(self.text, *(fact.sort() for fact in seen), z3.BoolSort())(*seen)
        return truth if self.model is None else z3.is_true(self.model.eval(truth, model_completion=True))

    def in_model(self, model: Any) -> "AnyCondition":
        return replace(self, model=model)


def code_of(word: str | None) -> int:
    if word not in _CODES:
        _CODES[word] = len(_WORDS)
        _WORDS.append(word)
    return _CODES[word]


def word_of(code: int) -> str | None:
    return _WORDS[code]


def known_words() -> tuple[str | None, ...]:
    """Each at the place of its number."""
    return tuple(_WORDS)


def is_term(value: object) -> bool:
    return isinstance(value, z3.ExprRef)


_numeral = lru_cache(maxsize=4096)(z3.IntVal)


def lift(value: Term) -> Term:
    """As a Z3 expression, known or not."""
    if isinstance(value, bool):
        return z3.BoolVal(value)
    if isinstance(value, int):
        return _numeral(value)
    if value is None or isinstance(value, str):
        return _numeral(code_of(value))
    if not is_term(value):
        raise TypeError(f"{value!r} has no Z3 term")
    return value


def same(left: Term, right: Term) -> Term:
    if isinstance(left, tuple) and isinstance(right, tuple):  # Python would compare how their terms are written
        return len(left) == len(right) and every(map(same, left, right))
    return lift(left) == lift(right) if is_term(left) or is_term(right) else left == right


def every(parts: Iterable[Term]) -> Term:
    return _joined(parts, z3.And, True)


def some(parts: Iterable[Term]) -> Term:
    return _joined(parts, z3.Or, False)


def _joined(parts: Iterable[Term], join: Any, neutral: bool) -> Term:
    unknown = []
    for part in parts:
        if is_term(part):
            unknown.append(part)
        elif part != neutral:
            return not neutral  # and, as in Python, the later parts are never worked out
    if len(unknown) < 2:
        return unknown[0] if unknown else neutral
    return join(unknown)


def negate(part: Term) -> Term:
    return z3.Not(part) if is_term(part) else not part


def implies(given: Term, then: Term) -> Term:
    return some((negate(given), then))


def either(test: Term, then: Term, otherwise: Term) -> Term:
    if not is_term(test):
        return then if test else otherwise
    if isinstance(then, tuple) and type(then) is type(otherwise):  # part by part, as for two melds
        parts = [either(test, *pair) for pair in zip(then, otherwise, strict=True)]
        return type(then)(*parts) if hasattr(then, "_fields") else tuple(parts)
    if not is_term(then) and not is_term(otherwise) and then == otherwise:
        return then
    return z3.If(test, lift(then), lift(otherwise))


def contains(items: Any, item: Term) -> Term:
    if isinstance(items, UnknownSet):
        return some(every((same(item, member), present)) for member, present in items.members.items())
    return some(same(item, member) for member in (sorted(items) if isinstance(items, frozenset) else items))
