"""A counterexample in words, with what the referee makes of each of its melds."""

from collections.abc import Iterator, Mapping
from typing import Any

from handfoot.cards import Meld, show_cards, show_melds
from handfoot.moves import Lay
from handfoot.options import OPTIONS, Rules
from handfoot.play.laying import refusal_of
from handfoot.refusals import REFUSALS
from handfoot.rules.books import book_kind
from handfoot.rules.melds import meld_fault
from handfoot.sheets.writer import toml_line
from handfoot.words import listed
from handfoot_verify.theorems.model import Exhibit


def verdict(rules: Rules, meld: Meld) -> str:
    if (fault := meld_fault(rules, meld)) and fault not in REFUSALS:  # which the referee could not put into words
        return f'refused as "{fault}", a reason that no rule declares'
    if refused := refusal_of(rules, (), (Lay(meld.cards),)):
        return f"refused under {refused.rule}"
    kind = book_kind(rules, meld)
    return f"a {kind.replace('_', ' ')} book" if kind else "a legal meld"


def describe(rules: Rules, **found: Any) -> Exhibit:
    """Each of a claim's arguments, and what the referee makes of the melds among them."""
    melds = list(dict.fromkeys(meld for meld in _melds_in(tuple(found.values())) if meld.size))
    found = {name: _changes(rules, each) if isinstance(each, Rules) else each for name, each in found.items()}
    facts = listed(f"{name.replace('_', ' ')} = {_shown(each)}" for name, each in found.items())
    verdicts = "".join(f" On its own, {meld} is {verdict(rules, meld)}." for meld in melds)
    return Exhibit(f"It fails for {facts or 'these options'}.{verdicts}", show_melds(melds))


def _changes(rules: Rules, other: Rules) -> str:
    values = {key: option.value_in(other) for key, option in OPTIONS.items()}
    changed = [key for key, value in values.items() if value not in (None, OPTIONS[key].value_in(rules))]
    lines = listed(toml_line(key, OPTIONS[key].kind.written(values[key])) for key in changed)
    return f"this sheet with {lines}" if changed else "this sheet"


def _melds_in(found: Any) -> Iterator[Meld]:
    if isinstance(found, Meld):
        yield found
    elif isinstance(found, tuple):
        for each in found:
            yield from _melds_in(each)


def _shown(found: Any) -> str:
    if isinstance(found, bool):
        return "yes" if found else "no"
    if isinstance(found, Mapping):
        return show_cards(card for card, count in found.items() for _ in range(count)) or "no cards"
    if isinstance(found, Meld):
        return str(found) or "no cards"
    if hasattr(found, "_asdict"):
        return f"({', '.join(f'{name} {_shown(each)}' for name, each in found._asdict().items())})".replace("_", " ")
    if isinstance(found, tuple):
        parts = [_shown(each) for each in found if not isinstance(each, Meld) or each.size]
        return " / ".join(parts) or "no cards"
    return str(found)
