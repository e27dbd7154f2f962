"""Which options an answer rests on. That is measured as it is worked out, so there is no list to keep in step."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from handfoot.options import EVERY_MELD, GROUPS, OPTIONS, VALUES, Rules, Slot
from handfoot.rules import hashable

T = TypeVar("T")
P = ParamSpec("P")
Read = tuple[str, str | None]  # a field of `Rules`; with an attribute of that group, or a card under `values`
MOST_REMEMBERED = 40_000  # steps on the way to one function's answers

_KEYS = {(option.group, option.attribute): key for key, option in OPTIONS.items()}


def slots_read(work: Callable[[Rules], object], rules: Rules) -> list[Slot]:
    """In the order first read. No change to another option can alter what `work` gives under these rules."""
    watched = _Watched(rules)
    work(cast(Rules, watched))
    slots: dict[Read, list[Slot]] = {read: [Slot(key)] for read, key in _KEYS.items()}
    slots |= {(VALUES, card): [Slot(VALUES, card)] for card in rules.values}
    slots["conditions", None] = [Slot(key) for key in dict.fromkeys((EVERY_MELD, *(c.key for c in rules.conditions)))]
    return [slot for read in watched.seen for slot in slots.get(read, ())]


def values_read(work: Callable[[Rules], object], rules: Rules) -> Hashable:
    """Equal for two sets of rules only if `work` gives the same under both."""
    watched = _Watched(rules)
    work(cast(Rules, watched))
    return frozenset((read, _value(rules, read)) for read in watched.seen)


def remembered(work: Callable[Concatenate[Rules, P], T]) -> Callable[Concatenate[Rules, P], T]:
    """An answer is given again for any rules that agree on all that it read. It must not hold the rules itself."""
    known: dict[Hashable, Any] = {}  # by the values read so far: the next thing to read, or the answer

    @wraps(work)
    def recall(rules: Rules, /, *args: P.args, **kwargs: P.kwargs) -> T:
        path: tuple[Hashable, ...] = (args, *kwargs.items())
        followed = set()
        while isinstance(step := known.get(path), _Fork):
            followed.add(step.read)
            path += (_value(rules, step.read),)
        if step is not None:
            return cast(T, step[0])
        watched = _Watched(rules)
        answer = work(cast(Rules, watched), *args, **kwargs)
        for read in [read for read in watched.seen if read not in followed]:
            known[path] = _Fork(read)
            path += (_value(rules, read),)
        known[path] = (answer,)
        if len(known) > MOST_REMEMBERED:
            known.clear()
        return answer

    vars(recall)["cache_clear"] = known.clear  # as the caches of functools have
    return recall


@dataclass(frozen=True)
class _Fork:
    read: Read


def _value(rules: Rules, read: Read) -> Hashable:
    name, part = read
    whole = getattr(rules, name)
    return hashable(whole if part is None else whole[part] if name == VALUES else getattr(whole, part))


class _Watched:
    """Stands in for `Rules`. It equals no other, so no cache can answer for it and hide what is read."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.seen: dict[Read, None] = {}
        self.values = _WatchedValues(rules.values, self.seen)

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._rules, name)
        if name in GROUPS:
            value = _WatchedGroup(name, value, self.seen)
        else:
            self.seen[name, None] = None
        return vars(self).setdefault(name, value)


class _WatchedGroup:
    def __init__(self, name: str, group: object, seen: dict[Read, None]) -> None:
        self._name, self._group, self._seen = name, group, seen

    def __getattr__(self, attribute: str) -> Any:
        value = getattr(self._group, attribute)
        self._seen[self._name, attribute] = None
        return vars(self).setdefault(attribute, value)


class _WatchedValues(Mapping[str, int]):
    def __init__(self, values: Mapping[str, int], seen: dict[Read, None]) -> None:
        self._values, self._seen = values, seen

    def __getitem__(self, card: str) -> int:
        value = self._values[card]
        self._seen[VALUES, card] = None
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)
