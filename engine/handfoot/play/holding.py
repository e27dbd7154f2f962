"""A hand sorted out by rank beside its table, with the bounds that keep a search short."""

from functools import cached_property
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, JOKER, TWO, WILD, Card, Cards, Meld
from handfoot.options import NO_LIMIT, Rules
from handfoot.play.ways import RANKS, Table, alike, by_rank, standing, ways_to_grow
from handfoot.rules.books import is_closed

NO_CARDS = {rank: Meld(rank) for rank in RANKS}


class Rank(NamedTuple):
    name: str
    held: int
    melds: Table


def most_points(rules: Rules, hand: Cards, table: Table) -> int:
    """No melds from this hand are worth more."""
    values, size = rules.values, 1 if table else rules.melds.min_size
    twos, jokers = hand.count(TWO), hand.count(JOKER)
    fewest, points = fewest_naturals(rules, size, twos + jokers), twos * values[TWO] + jokers * values[JOKER]
    short = []  # the worth of each rank that needs a wild card
    for rank in set(hand).intersection(NO_CARDS):
        if (count := hand.count(rank)) >= size:
            points += count * values[rank]
        elif count >= fewest:
            short.append(count * values[rank])
    return points + sum(sorted(short, reverse=True)[: twos + jokers])


def fewest_naturals(rules: Rules, size: int, wilds: int) -> int:
    """No meld of this size has fewer: under any ratio, they are at least half of it."""
    return max(size - wilds, 1 if rules.melds.wild_ratio == "any" else (size + 1) // 2)


class Holding:
    """`ranks` are those that could take a card, with the wild rank last. Other naturals are `left_over`."""

    def __init__(
        self, rules: Rules, hand: Cards, table: Table, points_matter: bool, going_out: bool, opening: bool
    ) -> None:
        self.rules, self.twos, self.jokers = alike(rules), hand.count(TWO), hand.count(JOKER)
        # Where nothing tells a 2 from a joker but its value, spending jokers first loses nothing.
        told_apart = any(condition.names & {"twos", "jokers", "points"} for condition in rules.conditions)
        jokers_best = rules.values[JOKER] >= rules.values[TWO] and rules.opening.book_cards_count
        self.any_wild = not told_apart and (jokers_best or not points_matter)
        self.melded = melded = by_rank(table)
        self.ranks: list[Rank] = []
        self.left_over: list[Card] = []
        self._wilds_for: dict[tuple[int, str, int], int] = {}
        black_threes_meld = going_out or rules.black_threes.meld == "any_time"
        fewest = fewest_naturals(rules, rules.melds.min_size, self.twos + self.jokers)
        for name in RANKS[:-1]:
            held = hand.count(name)
            if (held >= fewest or name in melded) and (name != BLACK_THREE or black_threes_meld):
                self.ranks.append(Rank(name, held, melded.get(name, ())))
            elif held:
                self.left_over += [name] * held
        # Opening succeeds soonest on the longest ranks, and emptying a hand fails soonest on the thinnest.
        self.ranks.sort(key=lambda rank: (len(rank.melds), rank.held), reverse=opening)
        self.ranks.append(Rank(WILD, 0, melded.get(WILD, ())))

    def has_book(self, rank: str) -> bool:
        return any(standing(self.rules, meld).book for meld in self.melded.get(rank, ()))

    @cached_property
    def worth_after(self) -> list[int]:
        """For each rank, the points in the naturals of all the ranks after it."""
        worth = [0, 0]
        for name, held, _ in self.ranks[-2:0:-1]:
            worth.append(worth[-1] + held * self.rules.values[name])
        return worth[::-1]

    def wilds_for(self, index: int, kind: str, count: int) -> int:
        """At least this many wild cards go into so many books of a kind, from this rank and those after it."""
        if (key := (index, kind, count)) not in self._wilds_for:
            costs = sorted([cost for books in self._book_costs[index:] for book, cost in books if book == kind])
            self._wilds_for[key] = sum(costs[:count]) if count <= len(costs) else NO_LIMIT
        return self._wilds_for[key]

    @cached_property
    def wilds_to_clear(self) -> list[list[int]]:
        """With no card kept back, and with one: for each rank, the wild cards needed by it and those after it."""
        size = self.rules.melds.min_size
        needs = [
            size - held if 0 < held < size and all(is_closed(self.rules, meld) for meld in melds) else 0
            for _, held, melds in self.ranks
        ]
        lone = [need if rank.held == 1 else 0 for need, rank in zip(needs, self.ranks, strict=True)]
        return [[sum(needs[at:]) - kept * max(lone[at:]) for at in range(len(needs))] for kept in (0, 1)]

    @cached_property
    def _book_costs(self) -> list[list[tuple[str | None, int]]]:
        """For each rank, each book that one of its melds might become, with the fewest wild cards for that."""
        costs: list[list[tuple[str | None, int]]] = []
        for rank in self.ranks:
            costs.append([])
            new_books = (rank.held + self.twos + self.jokers) // self.rules.books.size
            for meld in (*rank.melds, *[NO_CARDS[rank.name]] * new_books):
                cards = (rank.held, self.twos, self.jokers, self.any_wild, len(rank.melds) < 2)
                ways = (standing(self.rules, meld), *ways_to_grow(self.rules, meld, *cards))
                dearest_first = sorted([(way.twos + way.jokers, way.book) for way in ways if way.book], reverse=True)
                costs[-1] += {book: wilds for wilds, book in dearest_first}.items()
        return costs
