"""Theorems that name their cards: a record is found, played in the engine, and then proved unbeatable."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace

from handfoot import RuleSet
from handfoot.options import Rules
from handfoot_verify.theorems.model import Case, Sheets, Theorem, Unmet, Witness
from handfoot_verify.theorems.occasions import in_words, occasions, rulebooks

HYPOTHESES = (
    "The side has no melds, and the player is not going out.",
    "Only the melds and the minimum are judged, and not the discard that must follow.",
    "The seating is the rulebook's first; with --rules, it is any of the sheet's.",
)


def meld_options(rules: Rules) -> Hashable:
    """All that decides whether cards are a meld."""
    mentioned = {name for condition in rules.conditions for name in condition.names}
    values = tuple(rules.values.values()) if "points" in mentioned else ()
    books = (rules.books.size, rules.books.max_wilds, rules.books.additions)
    return rules.melds, books, rules.black_threes.meld, values, rules.round if "round" in mentioned else 0


def opening_options(rules: Rules) -> Hashable:
    """All that decides which hands there are, and which of them open."""
    return meld_options(rules), tuple(rules.values.values()), rules.opening, rules.setup, rules.draw, rules.red_threes


def alike(these: Sequence[Rules], key: Callable[[Rules], Hashable]) -> list[list[Rules]]:
    groups: dict[Hashable, list[Rules]] = {}
    for rules in these:
        groups.setdefault(key(rules), []).append(rules)
    return list(groups.values())


def located(case: Case, label: str, sheet: str, occasion: str, other: str = "") -> Case:
    """The same case, with its witnesses saying which sheet they are for."""

    def at(witness: Witness) -> Witness:
        return replace(witness, sheet=sheet, other=other, occasion=occasion)

    return Case(
        label, case.given, case.then, lambda: (found := case.refutation()) and at(found), tuple(map(at, case.shows))
    )


def opening_record(
    name: str,
    statement: str,
    rules: str,
    case_for: Callable[[Rules], Case],
    matters: Callable[[Rules], Hashable] = opening_options,
) -> Theorem:
    def cases(sheets: Sheets | None) -> Iterator[Case | Unmet]:
        for key, sheet in (sheets or rulebooks()).items():
            covered = occasions(sheet) if sheets else _at_first_seating(sheet)
            found = [(group, case_for(group[0])) for group in alike(covered, matters)]
            holding: dict[Witness, list[Rules]] = {}  # a record that holds at several occasions is shown once
            for group, case in found:
                holding.setdefault(case.shows[0], []).extend(group)
            for group, case in found:
                when, all_of = in_words(group, covered), holding.pop(case.shows[0], [])
                case = located(case, ", ".join(filter(None, (key, when))), sheet=key, occasion=when)
                shown = [replace(case.shows[0], occasion=in_words(all_of, covered))] if all_of else []
                yield replace(case, shows=tuple(shown))

    return Theorem(name, "Opening", statement, HYPOTHESES, tuple(rules.split()), True, False, cases)


def _at_first_seating(sheet: RuleSet) -> list[Rules]:
    return [rules for rules in occasions(sheet) if rules.seating == sheet.seating()]
