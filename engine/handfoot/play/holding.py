"""A hand sorted out by rank beside its table, with the bounds that keep a search short."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, RED_THREE, TWO, WILD, WILDS, Card, Cards, Meld, card_of
from handfoot.moves import Lay
from handfoot.options import NO_LIMIT, Rules
from handfoot.play.colors import all_black
from handfoot.play.state import Table, by_rank
from handfoot.play.ways import fewest_wilds, left_alone, ways_to_grow
from handfoot.rules.books import book_size, is_book, is_closed
from handfoot.rules.threes import meld_rank, only_to_go_out, threes_are_a_rank

Plan = tuple[Lay, ...]
MayKeep = Callable[[Card, bool], bool]


class Rank(NamedTuple):
    name: str
    held: int
    melds: Table


def as_searched(rules: Rules, hand: Cards) -> Cards:
    return all_black(hand) if RED_THREE in hand and threes_are_a_rank(rules) else hand


def most_points(rules: Rules, hand: Cards, table: Table) -> int:
    """No melds from this hand count more, since a card never counts more than its value."""
    hand = as_searched(rules, hand)
    values, twos, jokers = rules.values, hand.count(TWO), hand.count(JOKER)
    points, melded = twos * values[TWO] + jokers * values[JOKER], by_rank(table)
    short = []  # the worth of each rank that needs a wild card
    for card in set(hand).difference((*WILDS, RED_THREE)):
        rank, held = meld_rank(rules, card) if card == BLACK_THREE else card, hand.count(card)
        wilds = 0 if rank in melded else fewest_wilds(rules, rank, held, twos, jokers)
        if wilds:
            short.append(held * values[card])
        elif wilds == 0:
            points += held * values[card]
    return points + sum(sorted(short, reverse=True)[: twos + jokers])


class Holding:
    """`ranks` are those that could take a card, with the wild rank last. Other naturals are `left_over`."""

    def __init__(self, rules: Rules, hand: Cards, table: Table, going_out: bool, opening: bool) -> None:
        self.rules, self.table, self.twos, self.jokers = rules, table, hand.count(TWO), hand.count(JOKER)
        self.melded = melded = by_rank(table)
        self.ranks: list[Rank] = []
        self.left_over: list[Card] = []
        hand = as_searched(rules, hand)
        for name in (*NATURALS, meld_rank(rules, BLACK_THREE)):
            held = hand.count(card_of(name))
            fits = name in melded or (held and fewest_wilds(rules, name, held, self.twos, self.jokers) is not None)
            if fits and (going_out or not only_to_go_out(rules, name)):
                self.ranks.append(Rank(name, held, melded.get(name, ())))
            else:
                self.left_over += [name] * held
        # Opening succeeds soonest on the longest ranks, and emptying a hand fails soonest on the thinnest.
        self.ranks.sort(key=lambda rank: (len(rank.melds), rank.held), reverse=opening)
        self.ranks.append(Rank(WILD, 0, melded.get(WILD, ())))
        self._wilds_for: dict[tuple[int, str, int], int] = {}

    def has_book(self, rank: str) -> bool:
        return any(is_book(self.rules, meld) for meld in self.melded.get(rank, ()))

    @cached_property
    def worth_after(self) -> list[int]:
        """For each rank, the points in the naturals of all the ranks after it."""
        worth = [held * self.rules.values.get(card_of(name), 0) for name, held, _ in self.ranks]
        return [sum(worth[index + 1 :]) for index in range(len(worth))]

    def wilds_for(self, index: int, kind: str, count: int) -> int:
        """At least this many wild cards go into so many books of a kind, from this rank and those after it."""
        if (key := (index, kind, count)) not in self._wilds_for:
            costs = sorted([cost for books in self._book_costs[index:] for book, cost in books if book == kind])
            self._wilds_for[key] = sum(costs[:count]) if count <= len(costs) else NO_LIMIT
        return self._wilds_for[key]

    @cached_property
    def wilds_to_clear(self) -> list[list[int]]:
        """With no card kept back, and with one: for each rank, the wild cards needed by it and those after it."""
        needs = [
            fewest_wilds(self.rules, name, held, self.twos, self.jokers) or 0
            if all(is_closed(self.rules, meld) for meld in melds)
            else 0
            for name, held, melds in self.ranks[:-1]
        ] + [0]
        lone = [need if rank.held == 1 else 0 for need, rank in zip(needs, self.ranks, strict=True)]
        return [[sum(needs[at:]) - kept * max(lone[at:]) for at in range(len(needs))] for kept in (0, 1)]

    @cached_property
    def _book_costs(self) -> list[list[tuple[str | None, int]]]:
        """For each rank, each book that one of its melds might become, with the fewest wild cards for that."""
        costs: list[list[tuple[str | None, int]]] = []
        for name, held, melds in self.ranks:
            costs.append([])
            new_books = (held + self.twos + self.jokers) // book_size(self.rules)
            for meld in (*melds, *[Meld(name)] * new_books):
                ways = (left_alone(self.rules, meld), *ways_to_grow(self.rules, meld, held, self.twos, self.jokers))
                dearest_first = sorted([(way.twos + way.jokers, way.book) for way in ways if way.book], reverse=True)
                costs[-1] += {book: wilds for wilds, book in dearest_first}.items()
        return costs
