"""Exact answers to "can this hand open?" and "can these cards all be played?".

A greedy search gets these wrong. This one tries every way to share out the cards, rank by rank and
meld by meld, and remembers each dead end by its counts alone, which keeps it fast.
"""

from collections.abc import Callable, Iterator, Mapping

from handfoot.cards import BLACK_THREE, JOKER, RED_THREE, TWO, WILD, Card, Cards, Meld
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.ways import RANKS, Table, Way, by_rank, lay_for, standing, ways_to_grow
from handfoot.rules.melds import may_start_meld

Plan = tuple[Lay, ...]
MayKeep = Callable[[Card, bool], bool]


def openings(rules: Rules, hand: Cards, table: Table, points: int) -> Iterator[Plan]:
    """Ways to lay at least these points. Any other way starts with one of them."""
    if most_points(rules, hand, table) < points:
        return iter(())
    return _Search(rules, hand, table, points, play_all=False).plans({}, 0)


def most_points(rules: Rules, hand: Cards, table: Table) -> int:
    """A quick bound that spares most searches: no melds from this hand are worth more."""
    values, size = rules.values, 1 if table else rules.melds.min_size
    twos, jokers = hand.count(TWO), hand.count(JOKER)
    wilds, points = twos + jokers, twos * values[TWO] + jokers * values[JOKER]
    short = []  # of the ranks that need wild cards
    for rank in set(hand).intersection(RANKS):
        count = hand.count(rank)
        if count >= size:
            points += count * values[rank]
        elif count + wilds >= size:
            short.append(count * values[rank])
    return points + sum(sorted(short, reverse=True)[:wilds])


def ways_to_play_all(
    rules: Rules,
    hand: Cards,
    table: Table,
    points: int,
    books: Mapping[str, int] | None = None,
    may_keep: MayKeep | None = None,
) -> Iterator[Plan]:
    """Ways to meld every card, reaching these points and leaving these books (None: not going out).

    With `may_keep`, exactly one card is kept back: one that it allows, given whether the side then
    has a book of its rank. Red 3s that can be laid in batches are left for that.
    """
    red_threes = hand.count(RED_THREE)
    batch = rules.red_threes.batch if rules.red_threes.play == "in_batches" else red_threes + 1
    search = _Search(rules, hand, table, points, play_all=True, going_out=books is not None, may_keep=may_keep)
    if red_threes % batch == 0:
        yield from search.plans(books or {}, 1 if may_keep else 0)
    if red_threes and (red_threes - 1) % batch == 0 and may_keep and may_keep(RED_THREE, False):
        yield from search.plans(books or {}, 0)


class _Search:
    def __init__(
        self,
        rules: Rules,
        hand: Cards,
        table: Table,
        points: int,
        play_all: bool,
        going_out: bool = False,
        may_keep: MayKeep | None = None,
    ) -> None:
        self.rules, self.points, self.play_all, self.may_keep = rules, max(0, points), play_all, may_keep
        self.twos, self.jokers = twos, jokers = hand.count(TWO), hand.count(JOKER)
        # Where nothing tells a 2 from a joker but its value, spending jokers first loses nothing.
        told_apart = rules.conditions and any(each.names & {"twos", "jokers", "points"} for each in rules.conditions)
        jokers_best = rules.values[JOKER] >= rules.values[TWO] and rules.opening.book_cards_count
        self.any_wild = any_wild = not told_apart and (points <= 0 or jokers_best)

        # Only ranks that could take a card are searched. Cards of the others are left over.
        self.ranks: list[tuple[str, int, Table]] = []
        self.left_over: list[Card] = []
        melded = by_rank(table)
        barred = None if going_out or rules.black_threes.meld == "any_time" else BLACK_THREE
        for rank in RANKS[:-1] if table else filter(_EMPTY.__contains__, dict.fromkeys(hand)):
            held = hand.count(rank)
            if rank in melded and rank != barred:
                self.ranks.append((rank, held, melded[rank]))
            elif held and rank != barred and ways_to_grow(rules, _EMPTY[rank], held, twos, jokers, any_wild):
                self.ranks.append((rank, held, ()))
            elif held:
                self.left_over += [rank] * held
        # Emptying a hand fails on its thinnest ranks, and opening succeeds on its longest.
        self.ranks.sort(key=lambda entry: entry[1] + 100 * len(entry[2]), reverse=not play_all)
        self.ranks.append((WILD, 0, melded.get(WILD, ())))
        self.barred_book = any(standing(rules, meld).book for meld in melded.get(barred or "", ()))
        self.worth = worth = [0] * len(self.ranks)  # of the naturals after each rank
        for index in range(len(worth) - 2, 0, -1):
            worth[index - 1] = worth[index] + self.ranks[index][1] * rules.values[self.ranks[index][0]]

    def plans(self, books: Mapping[str, int], spare: int) -> Iterator[Plan]:
        """`spare` is how many cards must be kept back."""
        if self.play_all and self.left_over:
            card = self.left_over[0]
            if len(self.left_over) > spare or not self._may_keep(card, card == BLACK_THREE and self.barred_book):
                return iter(())
            spare -= 1
        self.kinds = list(books)
        self.dead_ends: dict[object, int] = {}  # each with the fewest points that were still needed there
        missing = tuple(books.values())
        return self._from((0, 0, self.ranks[0][1], self.twos, self.jokers, missing, spare, False, False), self.points)

    def _from(
        self, spot: tuple[int, int, int, int, int, tuple[int, ...], int, bool, bool], needed: int
    ) -> Iterator[Plan]:
        """Every way on from the `slot`th meld of the `index`th rank: the side's own first, then new ones."""
        index, slot, naturals, twos, jokers, missing, spare, unfinished, booked = spot
        if self.dead_ends.get(spot, needed + 1) <= needed:
            return
        rules, (rank, _, melds) = self.rules, self.ranks[index]
        if needed:
            values = rules.values
            in_reach = self.worth[index] + naturals * values.get(rank, 0) + twos * values[TWO] + jokers * values[JOKER]
            if in_reach < needed:
                return

        found, on_table = False, slot < len(melds)
        meld = melds[slot] if on_table else _EMPTY[rank]
        ways: tuple[Way, ...] = ()
        if on_table or may_start_meld(rules, slot > 0, unfinished):
            ways = ways_to_grow(rules, meld, naturals, twos, jokers, self.any_wild)
        for way in (*ways, standing(rules, meld)) if on_table else ways:
            laid, book = way.naturals + way.twos + way.jokers, way.book
            if laid and way.points >= needed and not self.play_all:
                found = True
                yield (lay_for(rank, way, slot, len(melds)),)
                continue
            onward = (
                index,
                slot + 1 if on_table else len(melds) + 1,
                naturals - way.naturals,
                twos - way.twos,
                jokers - way.jokers,
                self._less(missing, book) if book in self.kinds else missing,
                spare,
                unfinished or book is None,
                booked or book is not None,
            )
            for rest in self._from(onward, max(0, needed - way.points)):
                found = True
                yield (lay_for(rank, way, slot, len(melds)), *rest) if laid else rest

        left = (twos + jokers if rank == WILD else naturals) if self.play_all else 0
        if not on_table and (not left or (left <= spare and self._may_keep(rank, booked))):
            if rank != WILD:
                onward = (index + 1, 0, self.ranks[index + 1][1], twos, jokers, missing, spare - left, False, False)
                for rest in self._from(onward, needed):
                    found = True
                    yield rest
            elif self.play_all and not (needed or spare - left or any(missing)):
                found = True
                yield ()
        if not found:
            self.dead_ends[spot] = needed

    def _less(self, missing: tuple[int, ...], book: str | None) -> tuple[int, ...]:
        return tuple([max(0, count - (kind == book)) for kind, count in zip(self.kinds, missing, strict=True)])

    def _may_keep(self, rank: str, booked: bool) -> bool:
        return self.may_keep is not None and self.may_keep(TWO if rank == WILD else rank, booked)


_EMPTY = {rank: Meld(rank) for rank in RANKS}
