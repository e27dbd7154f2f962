"""Chapters 4 and 5: what makes a meld, and what may be added to one."""

from collections.abc import Callable
from itertools import combinations_with_replacement, pairwise, product

from handfoot.cards import NATURALS, Meld
from handfoot.limits.questions import Limits, family, laying, playing
from handfoot.options import NO_LIMIT
from handfoot.rules.melds import meld_fault
from handfoot.samples import Samples, cards, melds

_MELDS = "R4 R5.1 R5.3 R5.4 R8.6"


def mixes_at_a_limit(samples: Samples, rank: str, jokers: Callable[[int], int]) -> list[Meld]:
    """Those that one card more or less would judge otherwise. `jokers` says how many of their wild cards are."""
    rules = samples.rules
    cap = rules.books.max_wilds if rules.books.max_wilds < NO_LIMIT else 4
    largest = max(samples.book_size + 2, 3 * cap + 3)
    grid = [(n, w) for n, w in product(range(largest + 1), repeat=2) if 0 < n + w <= largest]
    mixes = {(n, w): samples.mix(rank, n + w, w, jokers(w)) for n, w in grid}
    legal = {cell: not meld_fault(rules, mix) for cell, mix in mixes.items()}
    around = {(n, w): ((n - 1, w), (n + 1, w), (n, w - 1), (n, w + 1)) for n, w in grid}
    return [mixes[cell] for cell in grid if any(legal.get(other) is (not legal[cell]) for other in around[cell])]


@family(_MELDS)
def mixes(samples: Samples) -> Limits:
    for mix in mixes_at_a_limit(samples, samples.ranks[0], jokers=lambda wilds: wilds // 3):
        rule = "R4.4" if not mix.naturals else "R4.2" if mix.wilds else "R4.1"
        yield laying(rule, f"naturals {mix.naturals}, wild cards {mix.wilds}", str(mix))


@family(_MELDS)
def jokers(samples: Samples) -> Limits:
    """Only where the rules tell a joker from a 2."""
    rank, longest = samples.ranks[0], samples.book_size + 2
    for wilds, size in combinations_with_replacement(range(1, longest + 1), 2):
        for fewer, more in pairwise(samples.mix(rank, size, wilds, jokers) for jokers in range(wilds + 1)):
            if samples.is_legal(fewer) != samples.is_legal(more):
                yield laying("R4.2", f"{fewer} before a joker takes the place of a 2", str(fewer))
                yield laying("R4.2", f"{more} after a joker takes the place of a 2", str(more))


@family(_MELDS)
def ranks(samples: Samples) -> Limits:
    first, second, *_ = samples.ranks
    for rank in (*NATURALS, "3B", "3R"):
        rule = {"3B": "R8.6", "3R": "R8.1"}.get(rank, "R4.1")
        yield laying(rule, f"a meld of {rank}", samples.few(rank))
        yield laying(rule, f"a meld of {rank} with a 2", f"{samples.few(rank)} 2")
    yield laying("R4.1", "two ranks", f"{samples.few(first)} {second}")
    for wild in ("2", "JK"):
        if mixed := samples.mixed(first, wild):
            naturals = cards(first, mixed.naturals - 1)
            yield laying("R4.2", f"{wild} first", f"{wild} {first} {naturals}")
            yield laying("R4.2", f"{wild} second", f"{first} {wild} {naturals}")
            yield laying("R4.2", f"{wild} last", f"{first} {naturals} {wild}")


@family(_MELDS)
def additions(samples: Samples) -> Limits:
    rank, size = samples.ranks[0], samples.book_size
    tables = {
        "a small meld": samples.few(rank),
        "a mixed meld": samples.mixed(rank),
        "a meld one short of a book": cards(rank, size - 1),
        "a clean book": samples.book("clean", rank),
        "a dirty book": samples.book("dirty", rank),
    }
    lays = {"a natural": rank, "two naturals": cards(rank, 2), "a 2": "2", "a joker": "JK", "two wild cards": "2 JK"}
    for name, table in tables.items():
        if table:
            for what, lay in lays.items():
                yield laying("R5.4" if "book" in name else "R4.6", f"{what} on {name}", f"{lay} on {rank}", table)
            yield laying("R4.5", f"a second meld beside {name}", f"new {samples.few(rank)}", table)
    for name, table in {"a wild meld": samples.few("2"), "a wild book": samples.book("wild", rank)}.items():
        if table:
            yield laying("R4.4", f"a joker on {name}", "JK on wild", table)
            yield laying("R4.4", f"a natural on {name}", f"{rank} on wild", table)
            yield laying("R4.5", f"a second meld beside {name}", samples.few("2"), table)
    yield laying("R4.1", "a natural on another rank", f"{samples.ranks[1]} on {rank}", samples.few(rank))
    yield laying("R4.6", "a 2 on the second meld", f"2 on {rank}#2", melds(cards(rank, size), samples.few(rank)))


@family(_MELDS)
def melding(samples: Samples) -> Limits:
    """The commonest of those again, from a hand, for adapters that only play turns."""
    rank, other, spare, *_ = samples.ranks
    lays = {
        "a new meld": samples.few(other),
        "a new meld a card short": samples.few(other).partition(" ")[2] or other,
        "a new meld with its wild card last": f"{samples.few(other)} 2",
        "a new meld with its wild card first": f"2 {samples.few(other)}",
        "a natural on a meld": rank,
        "a 2 on a meld": f"2 on {rank}",
        "a second meld of a rank": f"new {samples.few(rank)}",
        "a good meld and a bad one": f"{samples.few(other)} / {rank} {spare}",
        "black 3s": samples.few("3B"),
    }
    for title, lay in lays.items():
        hand = f"{lay.partition(' on ')[0].removeprefix('new ').replace('/', '')} {cards(spare, 3)}"
        yield playing("R4.6", title, "draw", f"meld {lay}", f"discard {spare}", hand=hand, table=samples.few(rank))
