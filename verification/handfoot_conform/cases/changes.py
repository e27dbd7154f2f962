"""Single changes to the rules: what a case's dependence is measured with, and what a diagnosis chooses among."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from handfoot.options import (
    BOOK_CAP,
    EVERY_MELD,
    MINIMUM,
    NO_LIMIT,
    OPTIONS,
    SPECIAL,
    VALUED_CARDS,
    VALUES,
    Rules,
    with_options,
)
from handfoot.options.kinds import COUNTS_AS, Choice, Decks, Flag, Members, Number, Packets, Points, Quota, Seatings

_STEP = 5  # the points that a card is usually worth a multiple of


@dataclass(frozen=True, eq=False)
class Change:
    """`value` is as the rule functions take it. For a list, `part` is a member and `value` whether it is in."""

    option: str
    part: str | None
    value: Any
    and_books: bool = False  # the cap on wild cards in a book moves with that in a meld
    _applied: dict[Rules, Rules] = field(default_factory=dict, init=False, repr=False)

    def applied(self, rules: Rules) -> Rules:
        if rules not in self._applied:
            self._applied[rules] = self._apply(rules)
        return self._applied[rules]

    def _apply(self, rules: Rules) -> Rules:
        if self.option == EVERY_MELD:
            return replace(rules, conditions=tuple(each for each in rules.conditions if each.text != self.part))
        keys = (self.option, BOOK_CAP) if self.and_books else (self.option,)
        return with_options(rules, dict.fromkeys(keys, self._whole(rules)))

    def _whole(self, rules: Rules) -> Any:
        whole = OPTIONS[self.option].value_in(rules)
        if self.part is None:
            return self.value
        if self.option == SPECIAL:
            return tuple(filter(None, (self.value if book.name == self.part else book for book in whole)))
        if self.option == VALUES:
            return {**whole, self.part: self.value}
        return whole | {self.part} if self.value else whole - {self.part}


def changes_to(key: str, rules: Rules, *, wide: bool = False, points: Iterable[int] = ()) -> Iterator[Change]:
    """Every other word, flag and member, and numbers both near and far, nearest first.

    `wide` tries every likely count. `points` are further amounts by which a value in points may be off.
    """
    if key == EVERY_MELD:
        yield from (Change(key, condition.text, False) for condition in rules.conditions)
        return
    kind, value, offsets = OPTIONS[key].kind, OPTIONS[key].value_in(rules), (_STEP, -_STEP, *points)
    if key == VALUES:
        yield from (Change(key, c, value[c] + by) for c in VALUED_CARDS for by in offsets if value[c] + by >= 0)
    elif key == SPECIAL:
        for book in value:
            others = [None, book._replace(clean_only=not book.clean_only)]
            others += [book._replace(counts_as=word) for word in COUNTS_AS.choices if word != book.counts_as]
            others += [book._replace(bonus=book.bonus + by) for by in offsets]
            yield from (Change(key, book.name, other) for other in others)
    elif isinstance(kind, Members):
        yield from (Change(key, member, member not in value) for member in kind.choices)
    elif isinstance(kind, Seatings):
        yield Change(key, str(rules.seating), False)
    elif value is not None:
        for other in dict.fromkeys(_others(key, rules, wide, offsets)):
            if other != value:
                yield Change(key, None, dict(other) if isinstance(kind, Quota) else other)


def _others(key: str, rules: Rules, wide: bool, offsets: tuple[int, ...]) -> Iterable[Any]:
    kind, value = OPTIONS[key].kind, OPTIONS[key].value_in(rules)
    steps = [sign * step for step in range(1, 13 if wide else 3) for sign in (-1, 1)]
    if isinstance(kind, Flag | Choice):
        return [not value] if isinstance(kind, Flag) else kind.choices
    if isinstance(kind, Decks):
        return [value + step for step in (steps if wide else [1]) if value + step > 0]
    if isinstance(kind, Packets):
        each = [(*value[:at], size + step, *value[at + 1 :]) for step in steps for at, size in enumerate(value)]
        together = [tuple(size + step for size in value) for step in steps if wide]
        return [sizes for sizes in (*each, *together, (*value, value[-1]), value[:2]) if min(sizes) > 0]
    if isinstance(kind, Quota):
        kinds = dict.fromkeys(("clean", "dirty", "wild", *(book.name for book in rules.books.special)), 0) | value
        quotas = [kinds | {book: count + step} for step in steps[:6] for book, count in kinds.items()]
        return [tuple((k, n) for k, n in quota.items() if n) for quota in quotas if min(quota.values()) >= 0]
    assert isinstance(kind, Number)
    return _other_numbers(key, kind, value, steps, wide, offsets)


def _other_numbers(
    key: str, kind: Number, value: int, steps: list[int], wide: bool, offsets: tuple[int, ...]
) -> list[int]:
    if key == MINIMUM:
        numbers = [value + _STEP * step for step in steps] + [0, 2 * value + 50]
        numbers += range(0, 2 * value + 150, _STEP) if wide else ()
    elif key == "game.target":
        numbers = [value + _STEP, value - _STEP, value // 2, 2 * value]
    elif isinstance(kind, Points):
        numbers = [value + offset for offset in offsets]
    elif value == NO_LIMIT:
        numbers = list(range(20, -1, -1)) if wide else [0, 1, 7]
    else:
        numbers = [value + step for step in steps]
        if kind.zero or kind.unlimited:
            numbers.append(0)
        numbers += range(1, 6) if kind.zero and not value else ()
    allowed = [number for number in numbers if kind.low <= number <= kind.high]
    return [*allowed, NO_LIMIT] if kind.unlimited else allowed
