"""Chapters 4 and 5: what makes a meld, and what may be added to one."""

from itertools import product

from handfoot.cards import NATURALS, WILD, Meld
from handfoot.options import NO_LIMIT
from handfoot.rules.melds import meld_fault
from handfoot_conform.cases.limits.bench import Bench, cards, family, melds

_MELD_OPTIONS = ("melds.", "books.size", "books.max_wilds", "books.additions", "black_threes.meld")


@family(*_MELD_OPTIONS)
def mixes(bench: Bench) -> None:
    """Every mix of naturals and wild cards that one card more or less would judge otherwise."""
    rules, rank = bench.rules, bench.ranks[0]
    cap = rules.books.max_wilds if rules.books.max_wilds < NO_LIMIT else 4
    largest = max(rules.books.size + 2, 3 * cap + 3)

    def mix(naturals: int, wilds: int) -> Meld:
        return Meld(rank if naturals else WILD, naturals, wilds - wilds // 3, wilds // 3)

    grid = [(n, w) for n, w in product(range(largest + 1), repeat=2) if 0 < n + w <= largest]
    faults = {cell: meld_fault(rules, mix(*cell)) for cell in grid}
    for (n, w), fault in faults.items():
        around = [faults.get(cell, fault) for cell in ((n - 1, w), (n + 1, w), (n, w - 1), (n, w + 1))]
        if (None in around) if fault else any(around):
            bench.meld("R4.2" if n and w else "R4.1" if n else "R4.4", f"naturals {n}, wild cards {w}", str(mix(n, w)))


@family(*_MELD_OPTIONS)
def ranks(bench: Bench) -> None:
    first, second, *_ = bench.ranks
    for rank in (*NATURALS, "3B", "3R"):
        rule = {"3B": "R8.6", "3R": "R8.1"}.get(rank, "R4.1")
        bench.meld(rule, f"a meld of {rank}", bench.few(rank))
        bench.meld(rule, f"a meld of {rank} with a 2", f"{bench.few(rank)} 2")
    bench.meld("R4.1", "two ranks", f"{bench.few(first)} {second}")
    for wild in ("2", "JK"):
        if mixed := bench.mixed(first, wild):
            naturals = cards(first, mixed.naturals - 1)
            bench.meld("R4.2", f"{wild} first", f"{wild} {first} {naturals}")
            bench.meld("R4.2", f"{wild} second", f"{first} {wild} {naturals}")
            bench.meld("R4.2", f"{wild} last", f"{first} {naturals} {wild}")


@family(*_MELD_OPTIONS)
def additions(bench: Bench) -> None:
    rank, size = bench.ranks[0], bench.rules.books.size
    tables = {
        "a small meld": bench.few(rank),
        "a mixed meld": bench.mixed(rank),
        "a meld one short of a book": cards(rank, size - 1),
        "a clean book": bench.book("clean", rank),
        "a dirty book": bench.book("dirty", rank),
    }
    lays = {"a natural": rank, "two naturals": cards(rank, 2), "a 2": "2", "a joker": "JK", "two wild cards": "2 JK"}
    for name, table in tables.items():
        if table:
            for what, lay in lays.items():
                bench.meld("R5.4" if "book" in name else "R4.6", f"{what} on {name}", f"{lay} on {rank}", table)
            bench.meld("R4.5", f"a second meld beside {name}", f"new {bench.few(rank)}", table)
    for name, table in {"a wild meld": bench.few("2"), "a wild book": bench.book("wild", rank)}.items():
        if table:
            bench.meld("R4.4", f"a joker on {name}", "JK on wild", table)
            bench.meld("R4.4", f"a natural on {name}", f"{rank} on wild", table)
            bench.meld("R4.5", f"a second meld beside {name}", bench.few("2"), table)
    bench.meld("R4.1", "a natural on another rank", f"{bench.ranks[1]} on {rank}", bench.few(rank))
    bench.meld("R4.6", "a 2 on the second meld", f"2 on {rank}#2", melds(cards(rank, size), bench.few(rank)))


@family(*_MELD_OPTIONS)
def melding(bench: Bench) -> None:
    """The commonest of those again, from a hand, for adapters that only play turns."""
    rank, other, spare, *_ = bench.ranks
    lays = {
        "a new meld": bench.few(other),
        "a new meld a card short": bench.few(other).partition(" ")[2] or other,
        "a new meld with its wild card last": f"{bench.few(other)} 2",
        "a new meld with its wild card first": f"2 {bench.few(other)}",
        "a natural on a meld": rank,
        "a 2 on a meld": f"2 on {rank}",
        "a second meld of a rank": f"new {bench.few(rank)}",
        "a good meld and a bad one": f"{bench.few(other)} / {rank} {spare}",
        "black 3s": bench.few("3B"),
    }
    for title, lay in lays.items():
        hand = f"{lay.partition(' on ')[0].removeprefix('new ').replace('/', '')} {cards(spare, 3)}"
        bench.turn("R4.6", title, "draw", f"meld {lay}", f"discard {spare}", hand=hand, table=bench.few(rank))
