"""Where a family of cases is made: in the players' notation, and with whatever cards suit the sheet."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from handfoot import BadInput, parse_move
from handfoot.cards import NATURALS, WILD, Meld, parse_cards
from handfoot.play.arrange import Scene, read_table
from handfoot.rules.books import book_kind
from handfoot.rules.melds import meld_fault
from handfoot.rules.scoring import Tally
from handfoot_conform.cases.case import Case, Question, Sitting, meld_question, score_question, turn_question
from handfoot_conform.cases.staging import Others, stage


class Bench:
    """A case's title is also its id, so it must stay as it is. A case that the sheet has no room for is left out."""

    def __init__(self, sitting: Sitting, family: str) -> None:
        self.sitting, self.rules, self.family = sitting, sitting.rules, family
        self.cases: list[Case] = []

    def add(self, rule: str, title: str, question: Callable[[], Question], round: int | None = None) -> None:
        sitting = self.sitting
        name = re.sub(r"\W+", "-", title.lower()).strip("-")
        id = "/".join(("limits", self.family, name, *_unusual(sitting)))
        with suppress(BadInput):
            sitting = replace(sitting, round=round) if round else sitting
            self.cases.append(Case(id, title[0].upper() + title[1:], (rule,), sitting, question()))

    def meld(self, rule: str, title: str, lay: str, table: object = "") -> None:
        rules = self.rules
        self.add(
            rule, title, lambda: meld_question(rules, read_table(rules, str(table)), *parse_move(f"meld {lay}").lays)
        )

    def score(
        self, rule: str, title: str, table: object = "", held: str = "", out: int | None = None, **counts: Any
    ) -> None:
        def question() -> Question:
            tally = Tally(read_table(self.rules, str(table)), parse_cards(held), **counts)
            return score_question(self.rules, tally, out)

        self.add(rule, title, question)

    def turn(self, rule: str, title: str, *script: str | Others, **scene: Any) -> None:
        def question() -> Question:
            moves = [parse_move(item) if isinstance(item, str) else item for item in script]
            staged = stage(self.rules, Scene(**scene), moves)
            return turn_question(staged.start, staged.moves)

        self.add(rule, title, question)

    @cached_property
    def ranks(self) -> list[str]:
        """The naturals, with those that the sheet treats in no special way first."""
        odd = {book.rank for book in self.rules.books.special} | self.rules.discard.banned
        return sorted((*NATURALS[1:], NATURALS[0]), key=lambda rank: (rank in odd, not self.mixed(rank)))

    def few(self, rank: str) -> str:
        """The smallest meld of this rank that has no wild card."""
        return cards(rank, max(self.rules.melds.min_size, self.rules.melds.min_naturals))

    def mixed(self, rank: str, wild: str = "2") -> Meld | None:
        """The smallest meld of this rank with one wild card."""
        melds = (Meld(rank, n, wild == "2", wild != "2") for n in range(1, self.rules.books.size))
        return next((meld for meld in melds if not meld_fault(self.rules, meld)), None)

    def book(self, kind: str, rank: str, jokers: bool = False) -> Meld | None:
        """A book of this kind: of this rank, if the kind has none of its own."""
        rules, size = self.rules, self.rules.books.size
        rank = next((book.rank for book in rules.books.special if book.name == kind), rank)
        books = [Meld(rank, size - wilds, wilds * (not jokers), wilds * jokers) for wilds in range(size)]
        books += [Meld(WILD, 0, size - count, count) for count in (size // 3, 0, size)]
        return next((book for book in books if not meld_fault(rules, book) and book_kind(rules, book) == kind), None)

    @property
    def book_kinds(self) -> list[str]:
        kinds = ["clean", "dirty", "wild", *(book.name for book in self.rules.books.special)]
        return [kind for kind in kinds if self.book(kind, self.ranks[0])]


def _unusual(sitting: Sitting) -> Iterator[str]:
    """The parts of an id that tell this sitting from the first."""
    if sitting.round > 1:
        yield f"round-{sitting.round}"
    if sitting.score:
        yield f"score{sitting.score:+}"
    if sitting.seating != sitting.ruleset.seatings[0]:
        yield str(sitting.seating)


def cards(card: str, count: int) -> str:
    return " ".join([card] * count)


def melds(*table: object) -> str:
    return " / ".join(str(meld) for meld in table if meld)


class Family(NamedTuple):
    name: str
    make: Callable[[Bench], None]
    options: tuple[str, ...]  # the starts of the keys whose limits it tries
    every: str  # any of: round, seating, partners


FAMILIES: list[Family] = []


def family(*options: str, every: str = "") -> Callable[[Callable[[Bench], None]], None]:
    """The function's name is part of its cases' ids."""
    return lambda make: FAMILIES.append(Family(make.__name__.replace("_", "-"), make, options, every))
