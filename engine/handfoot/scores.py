"""A side's score for a round, line by line."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, RED_THREE, card_name, parse_cards
from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.options import Rules
from handfoot.play.arrange import left_in_shoe, read_table
from handfoot.rules.books import book_bonus, book_kind
from handfoot.rules.scoring import Tally, caught_with, melded_points, red_three_points, round_score
from handfoot.sheets.claims import USUAL_BOOKS
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import counted


class Line(NamedTuple):
    label: str
    points: int
    rule: str


@dataclass(frozen=True)
class Score:
    total: int
    lines: tuple[Line, ...]


def score(
    ruleset: RuleSet,
    *,
    table: str = "",
    held: str = "",
    red_threes: int = 0,
    went_out: bool = False,
    books: Mapping[str, int] | None = None,
    melded_points: int = 0,
    exact_cuts: int = 0,
    short_openings: int = 0,
    round: int = 1,
    seating: str | None = None,
) -> Score:
    """One side's round. Give its melds as `table`, or already counted as `books` and `melded_points`."""
    rules, books = ruleset.rules(round, seating), books or {}
    if table.strip() and (books or melded_points):
        raise BadInput("Give the melds either as cards or as books and melded points, not both.")
    kinds = [*USUAL_BOOKS, *(special.name for special in rules.books.special)]
    for kind in books.keys() - kinds:
        raise BadInput(f"{ruleset.name} has no kind of book called {quoted(kind)}.{did_you_mean(kind, kinds)}")
    if books.get("wild") and not rules.melds.wild_melds:
        raise BadInput(f"{ruleset.name} has no wild books (R4.4).")
    if min(red_threes, melded_points, exact_cuts, short_openings, *books.values()) < 0:
        raise BadInput("A count of cards, books or points cannot be below zero.")
    melds, cards = read_table(rules, table), parse_cards(held)
    if red_threes > 1000:
        raise BadInput(f"No shoe has {red_threes} red 3s.")
    left_in_shoe(rules, sum((meld.cards for meld in melds), cards + (RED_THREE,) * red_threes))
    tally = Tally(melds, cards, red_threes, went_out, exact_cuts, short_openings, tuple(books.items()), melded_points)
    return itemise(rules, tally)


def book_rule(kind: str) -> str:
    """The numbered rule that prices this kind of book."""
    return {"clean": "R5.2", "dirty": "R5.2", "wild": "R5.5"}.get(kind, "R5.6")


def itemise(rules: Rules, tally: Tally) -> Score:
    books = Counter(kind for meld in tally.table if (kind := book_kind(rules, meld))) + Counter(dict(tally.books))
    lines = [
        Line(
            counted(count, f"{kind.replace('_', ' ')} book"),
            count * book_bonus(rules, kind),
            book_rule(kind),
        )
        for kind, count in sorted(books.items())
    ]
    if tally.opened:
        lines.append(Line("Melded cards", melded_points(rules, tally), "R11.1"))
    if tally.red_threes:
        points = red_three_points(rules, tally.red_threes, tally.opened)
        rule = "R8.4" if 0 < rules.red_threes.set_size <= tally.red_threes else "R8.3"
        lines.append(Line(f"{counted(tally.red_threes, 'red 3')} on the table", points, rule))
    if tally.went_out:
        lines.append(Line("Going out", rules.going_out.bonus, "R10.8"))
    if cuts := tally.exact_cuts:
        lines.append(Line(counted(cuts, "exact cut"), cuts * rules.setup.exact_cut_bonus, "R2.3"))
    if shorts := tally.short_openings:
        lines.append(Line(counted(shorts, "short opening"), -shorts * rules.opening.short_penalty, "R6.4"))
    threes = {RED_THREE: "R8.5", BLACK_THREE: "R8.7"}
    for rule in ("R11.2", *threes.values()):
        if held := [card for card in tally.held if threes.get(card, "R11.2") == rule]:
            what = counted(len(held), card_name(held[0]) if held[0] in threes else "card")
            lines.append(Line(f"{what} still held", sum(caught_with(rules, card) for card in held), rule))
    return Score(round_score(rules, tally), tuple(lines))
