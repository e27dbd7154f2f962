"""The one way to change an option in rules that are in force."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from handfoot.cards import VALUED_CARDS
from handfoot.kinds import Quota, in_rank_order
from handfoot.options import CONDITIONS, OPTIONS, SPECIAL, VALUES, Rules, Slot, book_kinds, special_names

# Values as a sheet writes them. A special book or a `Condition` can be added, and None takes it away.
Change = Mapping[Slot, Any]


def changed(rules: Rules, change: Change) -> Rules:
    """An option that the sheet leaves to follow another moves with it."""
    in_play = {key: OPTIONS[key].value_in(rules) for key, _ in change if key not in CONDITIONS}
    for slot, written in change.items():
        key, part = slot
        if key in CONDITIONS:
            others = (each for each in rules.conditions if (each.key, each.text) != slot)
            rules = replace(rules, conditions=(*others, *filter(None, [written])))
            continue
        value = slot.in_play(written, rules.seating.players)
        if key == SPECIAL:
            value = in_rank_order(filter(None, ({book.name: book for book in in_play[key]} | {part: value}).values()))
        in_play[key] = {**in_play[key], part: value} if key == VALUES else value
    following = rules.following.difference(in_play)
    in_play |= {key: in_play[OPTIONS[key].follows] for key in following if OPTIONS[key].follows in in_play}
    return with_options(rules, in_play, following=following)


def with_options(rules: Rules, in_play: Mapping[str, Any], **context: Any) -> Rules:
    """The same, for whole values as the rule functions take them, and with nothing following."""
    for key, value in in_play.items():
        option = OPTIONS[key]
        if option.group:
            group = context.get(option.group, getattr(rules, option.group))
            context[option.group] = replace(group, **{option.attribute: value})
        else:
            context[option.attribute] = value
    return replace(rules, **context)


def slots_of(rules: Rules, keys: Iterable[str] = (*OPTIONS, *CONDITIONS)) -> list[Slot]:
    parts: dict[str, Iterable[str | None]] = {
        VALUES: VALUED_CARDS,
        SPECIAL: special_names(rules),
        **{key: {each.text: None for each in rules.conditions if each.key == key} for key in CONDITIONS},
    }
    return [Slot(key, part) for key in keys for part in parts.get(key, [None])]


def neighbours(rules: Rules, slot: Slot, wide: bool = False) -> list[Any]:
    """Other values for this slot, the nearest first."""
    if slot.option in CONDITIONS:
        return [None]
    kind, value = OPTIONS[slot.option].kind, slot.written_in(rules)
    if isinstance(kind, Quota):  # it could also ask for a kind that it does not name
        value = dict.fromkeys(book_kinds(rules), 0) | value
    return [] if value is None else [*kind.neighbours(value, wide), *([None] if slot.option == SPECIAL else [])]
