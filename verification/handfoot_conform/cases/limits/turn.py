"""Chapters 3, 8 and 9: drawing, discarding, red 3s and the foot."""

from handfoot.cards import CARDS, WILDS
from handfoot_conform.cases.limits.bench import Bench, cards, family, melds
from handfoot_conform.cases.staging import Others


@family("draw.", every="seating")
def order(bench: Bench) -> None:
    rank, spare, *_ = bench.ranks
    hand, discard = f"{bench.few(rank)} {cards(spare, 3)}", f"discard {spare}"
    bench.turn("R3.2", "a draw", "draw", hand=hand)
    bench.turn("R2.4", "once round the table", "draw", discard, Others(), "draw", hand=hand)


@family("draw.")
def draw(bench: Bench) -> None:
    rank, spare, *_ = bench.ranks
    wanted, keep = bench.rules.draw.cards, bench.rules.draw.reshuffle_keep
    hand, discard = f"{rank} {cards(spare, 3)}", f"discard {spare}"
    table = bench.few(rank)
    bench.turn("R3.1", "melding and discarding first", f"meld {rank}", discard, "draw", hand=hand, table=table)
    bench.turn("R3.1", "drawing twice", "draw", "draw", discard, hand=hand)
    bench.turn("R3.5", "discarding a card not held", "draw", "discard JK", discard, hand=hand)
    bench.turn("R3.2", "the top discard", "draw top", hand=hand, table=table, pile=f"{rank} {spare}")
    for left in sorted({0, 1, wanted - 1, wanted, wanted + 1}):
        scene = {"hand": hand, "stock_size": left, "pile": cards(rank, keep + wanted + 1), "stock": cards(rank, left)}
        bench.turn("R3.7", f"drawing from a stock of {left}", "draw", **scene)
        bench.turn("R3.7", f"passing at a stock of {left}", "pass", **scene)
    if bench.rules.draw.short_stock == "reshuffle":
        for name, size in {"too few": keep + wanted - 1, "just enough": keep + wanted}.items():
            bench.turn("R3.7", f"reshuffling {name}", "draw", hand=hand, stock_size=0, pile=cards(rank, size))
        pile = " ".join(bench.ranks * (keep // len(bench.ranks) + 2))
        bench.turn("R3.7", "reshuffling a mixed pile", "draw", hand=hand, stock_size=0, pile=pile)


@family("discard.")
def discards(bench: Bench) -> None:
    banned, spare = bench.rules.discard.banned, bench.ranks[0]
    for card in CARDS:
        script, hand = ("draw", f"discard {card}"), f"{card} {cards(spare, 2)}"
        bench.turn("R3.4", f"discarding {card}", *script, hand=hand)
        book = bench.book("wild", spare) if card in WILDS else cards(card, bench.rules.books.size)
        if book and ("wild" if card in WILDS else card) in banned:
            ours, both = {"table": str(book)}, {"table": str(book), "other_table": str(book)}
            bench.turn("R3.4", f"discarding {card} with our book down", *script, hand=hand, **ours)
            bench.turn("R3.4", f"discarding {card} with both books down", *script, hand=hand, **both)


@family("red_threes.play", "red_threes.batch", "red_threes.replace")
def threes(bench: Bench) -> None:
    rank, spare, *_ = bench.ranks
    hand, table, batch = cards(spare, 3), bench.few(rank), bench.rules.red_threes.batch
    wanted = bench.rules.draw.cards
    bench.turn("R8.2", "drawing one", "draw", hand=hand, stock="3R")
    bench.turn("R8.2", "one replaced by another", "draw", hand=hand, stock=f"{cards(rank, wanted - 1)} 3R 3R")
    bench.turn("R3.7", "one that cannot be replaced", "draw", hand=hand, stock="3R", stock_size=wanted, pile=rank)
    if bench.rules.red_threes.play != "at_once":
        for held in sorted({1, batch - 1, batch, batch + 1, 2 * batch} - {0}):
            scene = {"hand": f"{cards('3R', held)} {hand}"}
            bench.turn("R8.1", f"laying a batch from {held}", "draw", "threes", table=table, **scene)
        bench.turn("R8.1", "laying a batch before opening", "draw", "threes", hand=f"{cards('3R', batch)} {hand}")


@family("foot.", "setup.packets", "red_threes.replace", "going_out.without_books")
def foot(bench: Bench) -> None:
    rank, other, spare, *_ = bench.ranks
    sizes, lay = bench.rules.setup.packets, bench.few(other)
    scene = {"table": bench.few(rank), "drawn": True}
    bench.turn("R9.2", "melding the whole hand", f"meld {lay}", hand=lay, **scene)
    bench.turn("R9.3", "discarding the last card", f"meld {lay}", f"discard {spare}", hand=f"{lay} {spare}", **scene)
    bench.turn("R9.1", "keeping a card", f"meld {lay}", f"discard {spare}", hand=f"{lay} {spare} {spare}", **scene)
    book = cards(other, bench.rules.books.size)
    bench.turn("R9.1", "making a book", f"meld {book}", hand=f"{book} {cards(spare, 3)}", **scene)
    packets = melds(*(f"3R {cards(spare, size // 2)}" for size in sizes[1:]))
    bench.turn(
        "R8.2", "a red 3 in the next packet", f"meld {book}", hand=book, foot=packets, partner="in_hand", **scene
    )
