"""One side's round: what to ask for under these rules, and what it comes to.

An entry holds what was tapped and typed, by field. Stored games are made of entries, so their keys keep their meaning.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from handfoot import BadInput, RuleSet
from handfoot.cards import BLACK_THREE, NATURALS, RED_THREE, WILDS, Card, Meld, card_name, show_cards
from handfoot.doubts import round_doubts
from handfoot.errors import quoted
from handfoot.options import Rules
from handfoot.play.laying import counted_as_meld
from handfoot.rulebook import in_own_words
from handfoot.rules import scores_the_table
from handfoot.rules.melds import meld_points
from handfoot.rules.scoring import Tally, caught_with, is_caught, round_score
from handfoot.rules.threes import lays_red_threes
from handfoot.scores import itemise
from handfoot.words import book_words, capital

from .facts import BOOKS, Fact, book_kinds, books_in

Entry = Mapping[str, Any]
THREES = (RED_THREE, BLACK_THREE)
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,6})"
_TERM = re.compile(rf"\s*({_NUMBER})\s*(?:[x×*]\s*({_NUMBER})\s*)?", re.IGNORECASE)
_WORDS = {
    "red_threes": "Red 3s on the table",
    "exact_cuts": "Exact cuts",
    "short_openings": "Openings laid down short",
}
# Each count or flag of a `Tally` is asked as it is, if it can score. Its cards and books have fields of their own.
_PLAIN = {
    name: usual for name, usual in Tally._field_defaults.items() if isinstance(usual, int) and name != "melded_points"
}
# Where a 3 may be caught, by the field of a `Tally` that takes it.
_PLACES = {"table": "in an unfinished meld", "unplayed": "in an unplayed foot", "held": "still held"}


class Scored(NamedTuple):
    total: int
    lines: list[tuple[str, int]]
    doubts: list[str]
    went_out: bool


def form(ruleset: RuleSet, entry: Entry, round: int, seating: str, total: int) -> dict[str, Any]:
    """`total` is the side's score before this round."""
    rules = ruleset.rules(round, seating, total)
    fields = [fact.field(ruleset) for fact in _fields(rules, entry)]
    try:
        return {"fields": fields, **scored(ruleset, rules, entry)._asdict()}
    except BadInput as error:
        return {"fields": fields, "complaint": str(error)}


def _fields(rules: Rules, entry: Entry) -> Iterator[Fact]:
    """Whatever has been entered stays in sight, even if it can no longer score."""
    yield Fact("went_out", "We went out", "flag", False)  # it also decides who starts, and what could have happened
    for kind in dict.fromkeys([*(book_kinds(rules) if scores_the_table(rules) else ()), *books_in(entry)]):
        yield Fact(BOOKS + kind, capital(f"{book_words(kind)}s"), "count", 0)
    for name, usual in _PLAIN.items():
        if name != "went_out" and (entry.get(name) or _can_score(rules, name)):
            words = _WORDS.get(name, capital(name.replace("_", " ")))
            yield Fact(name, words, "flag" if usual is False else "count", usual)
    in_melds = list(_threes(rules, entry, "table"))
    yield from in_melds
    if scores_the_table(rules) or entry.get("melded"):
        yield Fact("melded", f"Points in all your {'other ' if in_melds else ''}melded cards, books too", "sum", {})
    yield from _threes(rules, entry, "unplayed")
    yield from _threes(rules, entry, "held")
    yield Fact("held", "Points in the other cards still held", "sum", {})


def _can_score(rules: Rules, name: str) -> bool:
    """Whether one of these changes the score of a side that has melded, or of one that has not."""
    if name == "red_threes":  # one alone may score nothing, where a set does
        return lays_red_threes(rules) and scores_the_table(rules)
    sides = (Tally(melded_points=points) for points in (0, 100))
    one: dict[str, Any] = {name: 1}
    return any(round_score(rules, side._replace(**one)) != round_score(rules, side) for side in sides)


def _threes(rules: Rules, entry: Entry, place: str) -> Iterator[Fact]:
    for card in THREES:
        unplayed = caught_with(rules, card, unplayed=True) != caught_with(rules, card)
        asked = {"table": any(is_caught(rules, meld) for meld in _alone(rules, [card])), "unplayed": unplayed}
        if asked.get(place, True) or entry.get(f"{place}.{card}"):
            other = "other " if place == "held" and unplayed else ""
            yield Fact(
                f"{place}.{card}", capital(f"{other}{card_name(card, plural=True)} {_PLACES[place]}"), "count", 0
            )


def _alone(rules: Rules, cards: Iterable[Card]) -> tuple[Meld, ...]:
    """Each as a meld of its own, which is how the scorer values a melded card."""
    return tuple(meld for card in cards if (meld := counted_as_meld(rules, (card,))))


def scored(ruleset: RuleSet, rules: Rules, entry: Entry) -> Scored:
    melded, held = entry.get("melded", {}), entry.get("held", {})
    threes = {at: tuple(card for card in THREES for _ in range(entry.get(f"{at}.{card}", 0))) for at in _PLACES}
    tapped = sum(meld_points(rules, meld) for meld in _alone(rules, melded.get("cards", ())))
    tally = Tally(
        table=_alone(rules, threes["table"]),
        held=(*threes["held"], *held.get("cards", ())),
        unplayed=threes["unplayed"],
        books=tuple(books_in(entry).items()),
        melded_points=add_up(melded.get("typed", "")) + tapped,
        **{name: entry[name] for name in _PLAIN if name in entry},
    )
    score, typed = itemise(rules, tally), add_up(held.get("typed", ""))
    lines = [(in_own_words(ruleset, line.label), line.points) for line in score.lines]
    more = typed * _rate(rules, tally)
    if typed:
        lines.append(("Cards still held", more))
        tally = tally._replace(held=(*tally.held, NATURALS[0]))  # it stands for them, as a side might hold none
    return Scored(score.total + more, lines, _doubts(ruleset, rules, tally), tally.went_out)


def _rate(rules: Rules, tally: Tally) -> int:
    """What each point of a held card scores. The scorer takes cards, so it is shown one."""
    card = max((*NATURALS, *WILDS), key=rules.values.__getitem__)
    change = round_score(rules, tally._replace(held=(*tally.held, card))) - round_score(rules, tally)
    return change // (rules.values[card] or 1)


def _doubts(ruleset: RuleSet, rules: Rules, tally: Tally) -> list[str]:
    cards = {"table": "", "held": show_cards(tally.held), "unplayed": show_cards(tally.unplayed)}
    keys = tally._asdict() | cards | {"books": dict(tally.books)}
    try:
        doubts = round_doubts(ruleset, round=rules.round, seating=str(rules.seating), **keys)
    except BadInput as error:  # more of some card than there are
        return [str(error)]
    # Where books score nothing they are not asked for, and so cannot be too few.
    doubts = [doubt for doubt in doubts if scores_the_table(rules) or doubt.rule != "R10.2"]
    return [in_own_words(ruleset, doubt.reason) for doubt in doubts]


def add_up(text: str) -> int:
    """`300+315`, or `7x10 + 50`. A plus sign may still be waiting for its number."""
    total = 0
    for term in filter(str.strip, text.split("+")):
        if not (match := _TERM.fullmatch(term)):
            raise BadInput(f"{quoted(term.strip())} is not a number. Type points such as 615, or 300+315.")
        points, times = (int(number.replace(",", "")) for number in match.groups("1"))
        total += points * times
    return total
