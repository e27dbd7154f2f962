"""A claim's arguments as unknowns, made from its annotations."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from handfoot.cards import CARDS, CLASS_OF, Meld
from handfoot.options import OPTIONS, Rules, special_names
from handfoot.options.change import with_options
from handfoot.play.state import PARTNER, PERMISSION
from handfoot_verify.terms import Term, negate, same
from handfoot_verify.unknowns import Unknowns

# A word, with those that it may be. The last is the usual one, which a counterexample keeps to if it can.
AnyCard = Annotated[str, CARDS[::-1]]
CardClass = Annotated[str, tuple(dict.fromkeys(CLASS_OF.values()))[::-1]]
Partner = Annotated[str, PARTNER]
Permission = Annotated[str, PERMISSION]


class Arguments(Unknowns):
    """`Annotated[Rules, key, ...]` is a second sheet: the same as the first, but for any values of those options."""

    def __init__(self, claim: Callable[..., Any], rules: Rules, length: int) -> None:
        super().__init__("the.")
        self.first_sheet, self.length = rules, length
        self.counts: list[Term] = []  # to keep small in a counterexample
        self.plain: list[Term] = []  # to keep to in one, where it can
        self.cards: dict[str, Any] = {}
        self.changes: dict[str, dict[str, Any]] = {}
        for name, hint in get_type_hints(claim, include_extras=True).items():
            if get_args(hint)[:1] == (Rules,):
                self.changes[name] = self._any_values(get_args(hint)[1:])
            elif name not in ("rules", "return"):
                self.cards[name] = self._of_type(name, hint)

    def unknown(self) -> dict[str, Any]:
        return self.cards | _sheets(self.first_sheet, self.changes)

    def found(self, model: Any, rules: Rules) -> dict[str, Any]:
        """As they are in a model, in which the first sheet has these rules."""
        return {**self.read(model, self.cards), **_sheets(rules, self.read(model, self.changes))}

    def _any_values(self, keys: tuple[str, ...]) -> dict[str, Any]:
        displaced = dict.fromkeys(OPTIONS[key].instead_of for key in keys if OPTIONS[key].instead_of)
        return displaced | {key: self.option(key, special_names(self.first_sheet)) for key in keys}

    def _of_type(self, name: str, hint: Any) -> Any:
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
        if origin is Annotated:
            self.plain.append(same(word := self.word(name, parts[1]), parts[1][-1]))
            return word
        if origin is Mapping:  # something for each card
            return {card: self._of_type(f"{name}.{card}", parts[1]) for card in CARDS}
        if origin is tuple:
            hints = parts[:1] * self.length if parts[-1] is ... else parts
            return tuple(self._of_type(f"{name}.{place}", each) for place, each in enumerate(hints, 1))
        fields = get_type_hints(hint, include_extras=True)
        return hint(*(self._of_type(f"{name}.{field}", each) for field, each in fields.items()))


def _sheets(rules: Rules, changes: Mapping[str, Mapping[str, Any]]) -> dict[str, Rules]:
    return {name: with_options(rules, values) for name, values in changes.items()}
