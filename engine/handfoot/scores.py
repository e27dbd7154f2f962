"""A side's score for a round, line by line."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from handfoot.cards import BLACK_THREE, RED_THREE, card_name, parse_cards
from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.options import Rules, book_kinds, price_of, rule_of
from handfoot.play.arrange import read_table
from handfoot.play.deal import left_in_shoe
from handfoot.rules import scores_the_table
from handfoot.rules.books import book_bonus, book_kind
from handfoot.rules.melds import has_wild_melds
from handfoot.rules.opening import short_opening_cost
from handfoot.rules.scoring import (
    Tally,
    caught_in_melds,
    caught_with,
    exact_cut_points,
    going_out_points,
    is_caught,
    laid_threes_points,
    melded_points,
    pays_for_cards,
    round_score,
)
from handfoot.rules.threes import make_a_set
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import book_words, counted


class ScoreLine(NamedTuple):
    label: str
    points: int
    rule: str


@dataclass(frozen=True)
class Score:
    total: int
    lines: tuple[ScoreLine, ...]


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
    unplayed: str = "",
) -> Score:
    """One side's round. Give its melds as `table`, or already counted as `books` and `melded_points`.

    Cards in packets that were never picked up may be given apart from those `held`, as `unplayed`.
    """
    rules, books = ruleset.rules(round, seating), books or {}
    if table.strip() and (books or melded_points):
        raise BadInput("Give the melds either as cards or as books and melded points, not both.")
    kinds = book_kinds(rules)
    if (kind := next((kind for kind in books if kind not in kinds), None)) is not None:
        raise BadInput(f"{ruleset.name} has no kind of book called {quoted(kind)}.{did_you_mean(kind, kinds)}")
    if books.get("wild") and not has_wild_melds(rules):
        raise BadInput(f"{ruleset.name} has no wild books (R4.4).")
    if min(red_threes, melded_points, exact_cuts, short_openings, *books.values()) < 0:
        raise BadInput("A count of cards, books or points cannot be below zero.")
    counts = {"exact_cuts": exact_cuts, "short_openings": short_openings, "melded_points": melded_points}
    tally = read_tally(
        rules, table, held, red_threes, unplayed, went_out=went_out, books=tuple(books.items()), **counts
    )
    return itemise(rules, tally)


def read_tally(
    rules: Rules, table: str = "", held: str = "", red_threes: int = 0, unplayed: str = "", **counts: Any
) -> Tally:
    """From notation. Raises `BadInput` if these rules have no such cards."""
    melds, cards, face_down = read_table(rules, table), parse_cards(held), parse_cards(unplayed)
    if red_threes > 1000:
        raise BadInput(f"No shoe has {red_threes} red 3s.")
    left_in_shoe(rules, sum((meld.cards for meld in melds), cards + face_down + (RED_THREE,) * red_threes))
    return Tally(melds, cards, red_threes, unplayed=face_down, **counts)


def book_rule(kind: str) -> str:
    """The numbered rule that prices this kind of book."""
    return rule_of(price_of(kind).option)


def itemise(rules: Rules, tally: Tally) -> Score:
    if scores_the_table(rules):
        lines = [*_table_lines(rules, tally), *_caught_lines(rules, tally)]
    else:
        lines = [line._replace(points=-line.points) for line in _caught_lines(rules, tally)]
    return Score(round_score(rules, tally), tuple(lines))


def _table_lines(rules: Rules, tally: Tally) -> list[ScoreLine]:
    books = Counter(kind for meld in tally.table if (kind := book_kind(rules, meld))) + Counter(dict(tally.books))
    lines = [
        ScoreLine(counted(count, book_words(kind)), count * book_bonus(rules, kind), book_rule(kind))
        for kind, count in sorted(books.items())
    ]
    if tally.opened:
        lines.append(ScoreLine("Melded cards", melded_points(rules, tally), "R11.1"))
    if tally.red_threes:
        points = laid_threes_points(rules, tally)
        rule = "R8.4" if make_a_set(rules, tally.red_threes) else "R8.3"
        lines.append(ScoreLine(f"{counted(tally.red_threes, 'red 3')} on the table", points, rule))
    if tally.went_out:
        lines.append(ScoreLine("Going out", going_out_points(rules, tally), "R10.8"))
    if cuts := tally.exact_cuts:
        lines.append(ScoreLine(counted(cuts, "exact cut"), exact_cut_points(rules, tally), "R2.3"))
    if shorts := tally.short_openings:
        lines.append(ScoreLine(counted(shorts, "short opening"), -short_opening_cost(rules, shorts), "R6.4"))
    return lines


def _caught_lines(rules: Rules, tally: Tally) -> Iterator[ScoreLine]:
    if unfinished := sum(meld.naturals for meld in tally.table if is_caught(rules, meld)):
        yield ScoreLine(f"{counted(unfinished, '3')} in no book", caught_in_melds(rules, tally), "R11.2")
    threes = {RED_THREE: "R8.5", BLACK_THREE: "R8.7"}
    caught = [(card, False) for card in tally.held] + [(card, True) for card in tally.unplayed]
    for rule in ("R11.2", *threes.values()) if pays_for_cards(rules, tally) else ():
        if held := [each for each in caught if threes.get(each[0], "R11.2") == rule]:
            what = counted(len(held), card_name(held[0][0]) if held[0][0] in threes else "card")
            yield ScoreLine(f"{what} still held", sum(caught_with(rules, *each) for each in held), rule)
