"""Players who conspire with the stock. Each has a `wish` for its next card, and yields `moves`, best first."""

from collections import Counter
from functools import lru_cache

from handfoot.cards import BLACK_THREE, CARDS, CLASS_OF, JOKER, NATURALS, RANKS, RED_THREE, TWO, WILD, WILDS, Meld
from handfoot.moves import ASK_NO, ASK_YES, DRAW, DRAW_TOP, THREES, Lay, Move
from handfoot.play.laying import growths, table_after
from handfoot.play.legal import opening_move
from handfoot.play.lookahead import ways_out
from handfoot.play.proposals import every_meld, pickups
from handfoot.rules.books import book_kind, counts_as
from handfoot.rules.melds import is_meld


@lru_cache(16)
def books_by_kind(rules):
    """Each kind of book, and each that counts as that kind, with the fewest wild cards first."""
    size, books = rules.books.size, {}
    for wilds in range(size + 1):
        for rank in RANKS:
            mixes = (Meld(rank, size - wilds, wilds - jokers, jokers) for jokers in {0, wilds // 2, wilds})
            for book in mixes if (rank == WILD) == (wilds == size) else ():
                for kind in {book_kind(rules, book), counts_as(rules, book)} if is_meld(rules, book) else ():
                    books.setdefault(kind, []).append(book)
    # The plainest few dozen are choice enough, and keep planning cheap.
    return {kind: found[:45] for kind, found in books.items()}


class Idler:
    """Keeps out of the way, on cards that nobody wants; or feeds the pile with those given."""

    def __init__(self, cards):
        self.cards = (*cards, BLACK_THREE, *reversed(NATURALS))

    def wish(self, hand, table, unseen):
        return self.cards

    def moves(self, position):
        if not position.drawn:
            yield DRAW
        yield from (Move("discard", card=card) for card in self.cards if position.drawn and card in position.hand)


class Builder:
    """Makes these kinds of book, melds whatever else it can, and goes out.

    It is dealt the `hoard` in place of a useful card at the rate of its `greed`, and parts with it last.
    If it `fasts`, it draws red 3s until its foot, which is one way to get there without melding.
    """

    def __init__(self, rules, random, kinds, hoard=(), greed=0, fasts=False, takes_pile=False):
        self.rules, self.random, self.kinds, self.hoard, self.greed = rules, random, kinds, hoard, greed
        self.fasts, self.takes_pile, self.fasting, self.books = fasts, takes_pile, False, {}
        self.ranks = [rank for rank in NATURALS if rank not in rules.discard.banned]

    def wish(self, hand, table, unseen):
        if self.fasting:
            yield RED_THREE
        if self.random.random() < self.greed:
            yield from self.random.sample(self.hoard, len(self.hoard))
        size, held = self.rules.books.size, Counter(hand)
        laid = {meld.rank: meld for meld in table if meld.size < size}
        self.plan(table, held, unseen)
        for rank, book in self.books.items():
            lacking = Counter(book.cards) - Counter(laid.get(rank, Meld(rank)).cards)
            yield from lacking - held
            held -= lacking
        # Then cards that will go down: onto an open meld, or beside others that are held.
        begun = {rank: (hand.count(rank) + (laid[rank].size if rank in laid else 0)) % size for rank in self.ranks}
        yield from sorted(self.ranks, key=lambda rank: (not begun[rank], -unseen[rank] * (not begun[rank])))

    def plan(self, table, held, unseen):
        """For each kind that is lacking, the nearest book that the cards still allow."""
        rules, self.books, pool = self.rules, {}, held + unseen
        made = Counter(kind for meld in table for kind in {book_kind(rules, meld), counts_as(rules, meld)})
        laid = {meld.rank: meld for meld in table if meld.size < rules.books.size}
        for kind in (Counter(self.kinds) - made).elements():
            nearness = {}
            for book in books_by_kind(rules).get(kind, ()):
                rank, naturals, twos, jokers = laid.get(book.rank) or Meld(book.rank)
                lacking = ((rank, book.naturals - naturals), (TWO, book.twos - twos), (JOKER, book.jokers - jokers))
                if rank not in self.books and all(0 <= count <= pool[card] for card, count in lacking):
                    nearness[book] = naturals + twos + jokers + min(held[rank], book.naturals - naturals)
            if best := max(nearness, key=nearness.get, default=None):
                self.books[best.rank] = best

    def moves(self, position):
        state, hand = position.state, position.hand
        if not position.drawn:
            self.fasting = self.fasts and not position.in_foot
            yield from pickups(state) if self.takes_pile else ()
            yield DRAW
            return
        self.fasting = False
        if position.in_foot and state.permission == "none" and self.rules.going_out.permission != "if_asked":
            yield ASK_YES
        yield from self.ways_out(position)
        if state.unopened:
            books = [book for book in self.books.values() if not Counter(book.cards) - Counter(hand)]
            rest = Counter(hand) - Counter(card for book in books for card in book.cards)
            lays = [book.cards for book in books]
            lays += [(rank,) * rest[rank] for rank in self.ranks if is_meld(self.rules, Meld(rank, rest[rank]))]
            yield from [Move("meld", tuple(Lay(cards, new=True) for cards in lays))] if lays else ()
            yield from filter(None, [opening_move(state)])
        else:
            melds = [move for move in every_meld(state) if self.suits(position, move)]
            yield from sorted(melds, key=lambda move: -len(move.lays[0].cards))
            yield THREES
        uses = {card: (card in self.hoard, card in WILDS, card in self.books, hand.count(card)) for card in hand}
        yield from (Move("discard", card=card) for card in sorted(uses, key=uses.get))

    def ways_out(self, position):
        plan = next(ways_out(position.state), None)
        return [Move("meld", plan)] if plan else []

    def suits(self, position, move):
        """Whether this lay keeps to the plan."""
        ((before, after),) = growths(position.table, table_after(self.rules, position.table, move.lays))
        if before.size >= self.rules.books.size:
            return counts_as(self.rules, before) == counts_as(self.rules, after)
        if book := self.books.get(after.rank):
            return after.naturals <= book.naturals and after.twos <= book.twos and after.jokers <= book.jokers
        return after.wilds == before.wilds or not any(book.wilds for book in self.books.values())


class Victim(Builder):
    """Melds down to its last cards with no plan to go out, and is `rash` enough to make some moves at random."""

    def __init__(self, rules, random):
        bad = troublesome(rules)
        kinds = random.choice([(), Counter(rules.going_out.books)])
        hoard = random.choice([bad, bad[1:], [random.choice(bad)], [random.choice(CARDS)]])
        greed = random.choice([0, 0, 0.15, 0.5, 1, 1])
        super().__init__(rules, random, kinds, hoard, greed, random.random() < 0.2, random.random() < 0.3)
        self.rash = random.choice([0, 0, 0.1, 0.4])

    def moves(self, position):
        if self.random.random() < self.rash:
            yield self.random.choice([ASK_YES, ASK_NO, DRAW_TOP, *position.legal_moves])
        # With fewer than two cards in its foot, it might have no move but to go out.
        spare = len(position.hand) - 2 * (position.in_foot and self.rules.going_out.without_books == "keep_two")
        for move in super().moves(position):
            if move.action != "meld" or sum(len(lay.cards) for lay in move.lays) <= spare:
                yield move

    def ways_out(self, position):
        return []


def troublesome(rules):
    """The cards that do not simply join the hand and leave it as a discard."""
    named = [word for each in rules.conditions if each.key == "every_discard" for word in each.ranks_named]
    barred = (card for card in CARDS if {card, CLASS_OF[card]} & {*rules.discard.banned, *named})
    return list(dict.fromkeys((RED_THREE, *barred)))
