"""Options and melds as Z3 unknowns, and the way back from a model to values that the engine plays."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import z3

from handfoot import kinds
from handfoot.cards import JOKER, NATURALS, RANKS, TWO, VALUED_CARDS, WILD, Meld
from handfoot.options import NO_LIMIT, OPTIONS, SEATINGS, SPECIAL, VALUES, Rules, assemble, special_names
from handfoot.options.change import with_options
from handfoot.rules.shoe import most_copies
from handfoot_verify.terms import Term, UnknownSet, contains, every, is_term, lift, same, some, word_of
from handfoot_verify.translate import translate

# No rule of play reads these, and the last two may be absent.
ALWAYS_KNOWN = tuple(key for key, option in OPTIONS.items() if key == SEATINGS or option.instead_of)


class Unknowns:
    """Makes named unknowns, and collects in `bounds` what each may be: just what a sheet could state."""

    def __init__(self, prefix: str = "") -> None:
        self.prefix = prefix
        self.bounds: list[Term] = []
        self._words: set[int] = set()  # the Z3 ids of the unknowns that stand for words
        self._alive: list[Term] = []  # Z3 reuses the id of a term that nothing holds

    def number(self, name: str, low: int = 0, high: int | None = None) -> Term:
        term = z3.Int(self.prefix + name)
        self.bounds.append(term >= low if high is None else z3.And(term >= low, term <= high))
        return term

    def flag(self, name: str) -> Term:
        return z3.Bool(self.prefix + name)

    def word(self, name: str, choices: Iterable[str]) -> Term:
        term = z3.Int(self.prefix + name)
        self.bounds.append(contains(tuple(choices), term))
        self._words.add(term.get_id())
        self._alive.append(term)
        return term

    def meld(self, name: str, rank: str | None = None) -> Meld:
        """Any cards of one rank, legal or not; perhaps none at all."""
        counts = (self.number(f"{name}.{field}") for field in Meld._fields[1:])
        meld = Meld(rank or self.word(f"{name}.rank", RANKS), *counts)
        # Cards are counted as `cards.as_meld` counts them: only a wild meld has no natural.
        no_natural, wild = same(meld.naturals, 0), same(meld.rank, WILD)
        self.bounds.append(z3.And(z3.Implies(wild, no_natural), z3.Implies(no_natural, some((wild, meld.size == 0)))))
        return meld

    def rules(self, known: Rules, free: Iterable[str] = OPTIONS) -> Rules:
        """`known`, with these options unknown. Its round, seating, conditions and special names stay."""
        names = special_names(known)
        return with_options(known, {key: self.option(key, names) for key in free if key not in ALWAYS_KNOWN})

    def option(self, key: str, names: Iterable[str] = ()) -> Any:
        kind = OPTIONS[key].kind
        if key == VALUES:
            return {card: self._of_kind(f"{key}.{card}", kind) for card in VALUED_CARDS}
        if key == SPECIAL:
            return tuple(map(self._special_book, names))
        if isinstance(kind, kinds.Quota):
            return {book: self.number(f"{key}.{book}", 0, 100) for book in (*kinds.USUAL_BOOKS, *names)}
        return self._of_kind(key, kind)

    def read(self, model: Any, value: Any) -> Any:
        """An unknown of ours, or a `Meld` or `Rules` made of them, as it is in this model."""
        if is_term(value):
            found = model.eval(value, model_completion=True)
            if z3.is_bool(value):
                return z3.is_true(found)
            return word_of(found.as_long()) if value.get_id() in self._words else found.as_long()
        if isinstance(value, Rules):
            in_play = {key: self.read(model, option.value_in(value)) for key, option in OPTIONS.items()}
            in_play |= {key: _without_noughts(OPTIONS[key].kind, each) for key, each in in_play.items()}
            return assemble(
                in_play, round=self.read(model, value.round), seating=value.seating, conditions=value.conditions
            )
        if isinstance(value, UnknownSet):
            return frozenset(member for member, present in value.members.items() if self.read(model, present))
        if isinstance(value, Mapping):
            return {key: self.read(model, item) for key, item in value.items()}
        if isinstance(value, tuple):
            items = [self.read(model, item) for item in value]
            return type(value)(*items) if hasattr(value, "_fields") else tuple(items)
        return value

    def _special_book(self, name: str) -> kinds.SpecialBook:
        fields = kinds.Special.fields.items()
        return kinds.SpecialBook(name, *(self._of_kind(f"{SPECIAL}.{name}.{field}", kind) for field, kind in fields))

    def _of_kind(self, name: str, kind: kinds.Kind) -> Any:
        match kind:
            case kinds.Number(unlimited=""):
                return self.number(name, kind.low, kind.high)
            case kinds.Number():
                term = self.number(name, kind.low)
                self.bounds.append(z3.Or(term <= kind.high, term == NO_LIMIT))
                return term
            case kinds.Flag():
                return self.flag(name)
            case kinds.Choice():
                return self.word(name, kind.choices)
            case kinds.Members():
                return UnknownSet({member: self.flag(f"{name}.{member}") for member in kind.choices})
            case kinds.Decks():
                return self.number(name, 1, kinds.MOST_DECKS)
            case kinds.Packets():  # always four, of which the last two may be empty
                return tuple(self.number(f"{name}.{index + 1}", int(index < 2), 100) for index in range(4))
        raise TypeError(f"{name} cannot be an unknown")


def _without_noughts(kind: kinds.Kind, value: Any) -> Any:
    if isinstance(kind, kinds.Quota):
        return {book: count for book, count in value.items() if count}
    return tuple(filter(None, value)) if isinstance(kind, kinds.Packets) else value


def options_in(*formulas: Term) -> list[str]:
    """The options whose unknowns these mention. No other can bear on them."""
    names = set(re.findall(r"[\w.]+", " ".join(lift(formula).sexpr() for formula in formulas)))
    named = names | {name.rsplit(".", depth)[0] for name in names for depth in (1, 2)}
    return [key for key in OPTIONS if key in named]


def ranks_alike(judge: Callable[[Meld], Term]) -> list[list[str]]:
    """The ranks in groups, within each of which this gives the very same formula for any meld."""
    counts, groups = z3.Ints("naturals twos jokers"), dict[str, list[str]]()
    for rank in RANKS:
        formula = lift(judge(Meld(rank, *counts))).sexpr() if rank in NATURALS else rank
        groups.setdefault(formula, []).append(rank)
    return list(groups.values())


def has_value(unknown: Any, value: Any) -> Term:
    """That an option's unknown equals this value, given as the rule functions take it."""
    if isinstance(unknown, UnknownSet):
        return every(same(present, member in value) for member, present in unknown.members.items())
    if isinstance(unknown, Mapping):
        return every(same(term, value.get(key, 0)) for key, term in unknown.items())
    if isinstance(unknown, tuple):
        padded = (*value, *[0] * (len(unknown) - len(value)))
        return every(has_value(term, item) for term, item in zip(unknown, padded, strict=True))
    return same(unknown, value)


def fits_shoe(rules: Rules, meld: Meld) -> Term:
    counts = ((meld.rank, meld.naturals), (TWO, meld.twos), (JOKER, meld.jokers))
    return every(count <= translate(most_copies, rules, card) for card, count in counts if card is not WILD)
