"""Theorems that name their cards: a record is found, played in the engine, and then proved unbeatable."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from handfoot.cards import CARDS
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import copies
from handfoot.rules.threes import laid_at_once
from handfoot.rules.turn import cards_on_first_turn
from handfoot_verify.terms import Term, every
from handfoot_verify.theorems.hypotheses import points_alone_open, threes_keep_apart
from handfoot_verify.theorems.model import Exhibit, Obligation, Sheets, Theorem, Unmet
from handfoot_verify.theorems.opening import can_be_laid, points_of
from handfoot_verify.theorems.sheets import alike, meeting, rulebooks, unmet
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

ASKED = (points_alone_open, threes_keep_apart)
HYPOTHESES = (
    *(each.words for each in ASKED),
    "The side has no melds, and the player is not going out.",
    "Only the melds and the minimum are judged, and not the discard that must follow.",
    "The seating is the rulebook's first; with --rules, it is any of the sheet's.",
)


def located(case: Obligation, label: str, sheet: str, occasion: str, other: str = "") -> Obligation:
    """The same case, with its witnesses saying which sheet they are for."""

    def at(witness: Exhibit) -> Exhibit:
        return replace(witness, sheet=sheet, other=other, occasion=occasion)

    return Obligation(
        label, case.given, case.then, lambda: (found := case.refutation()) and at(found), tuple(map(at, case.shows))
    )


def opening_record(
    name: str,
    statement: str,
    rules: str,
    case_for: Callable[[Rules], Obligation],
    with_minimum: bool = True,
) -> Theorem:
    def cases(sheets: Sheets | None) -> Iterator[Obligation | Unmet]:
        for key, sheet in (sheets or rulebooks()).items():
            yield from unmet(sheet, ASKED)
            covered = [at for at in meeting(sheet, ASKED) if sheets or at.seating == sheet.seating()]
            if not covered:
                continue
            groups, label = alike(sheet, covered, partial(_any_opening, with_minimum)), sheet.wording(covered).label
            found = [(group, case_for(sheet.rules_at(group[0]))) for group in groups]
            holding: dict[Exhibit, list[Occasion]] = {}  # a record that holds at several occasions is shown once
            for group, case in found:
                holding.setdefault(case.shows[0], []).extend(group)
            for group, case in found:
                when, all_of = label(group), holding.pop(case.shows[0], [])
                case = located(case, ", ".join(filter(None, (key, when))), sheet=key, occasion=when)
                shown = [replace(case.shows[0], occasion=label(all_of))] if all_of else []
                yield replace(case, shows=tuple(shown))

    return Theorem(name, "record", "Opening", statement, HYPOTHESES, tuple(rules.split()), True, False, cases)


def _any_opening(with_minimum: bool, rules: Rules) -> Term:
    """All that a record asks of the rules: what can be held, what can be laid, and what it must count."""
    unknowns = Unknowns()
    melds = unknowns.meld("one"), unknowns.meld("other")
    held = [0 if laid_at_once(rules, card) else copies(rules, card) for card in CARDS]
    figures = (
        *held,
        cards_on_first_turn(rules),
        points_needed(rules) if with_minimum else 0,
        translate(points_of, rules, melds),
    )
    return every((translate(can_be_laid, rules, melds), *(unknowns.number("figure") != figure for figure in figures)))
