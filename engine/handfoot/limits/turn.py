"""Chapters 3, 8 and 9: drawing, discarding, red 3s and the foot."""

from handfoot.cards import CARDS, WILDS
from handfoot.limits.questions import Limits, Others, family, playing
from handfoot.samples import Samples, cards, melds


@family("R3.2 R3.7", every="seating")
def order(samples: Samples) -> Limits:
    rank, spare, *_ = samples.ranks
    hand, discard = f"{samples.few(rank)} {cards(spare, 3)}", f"discard {spare}"
    yield playing("R3.2", "a draw", "draw", hand=hand)
    yield playing("R2.4", "once round the table", "draw", discard, Others(), "draw", hand=hand)


@family("R3.2 R3.7")
def draw(samples: Samples) -> Limits:
    rank, spare, *_ = samples.ranks
    wanted, keep = samples.rules.draw.cards, samples.rules.draw.reshuffle_keep
    hand, discard = f"{rank} {cards(spare, 3)}", f"discard {spare}"
    table = samples.few(rank)
    yield playing("R3.1", "melding and discarding first", f"meld {rank}", discard, "draw", hand=hand, table=table)
    yield playing("R3.1", "drawing twice", "draw", "draw", discard, hand=hand)
    yield playing("R3.5", "discarding a card not held", "draw", "discard JK", discard, hand=hand)
    yield playing("R3.2", "the top discard", "draw top", hand=hand, table=table, pile=f"{rank} {spare}")
    for left in sorted({0, 1, wanted - 1, wanted, wanted + 1}):
        scene = {"hand": hand, "stock_size": left, "pile": cards(rank, keep + wanted + 1), "stock": cards(rank, left)}
        yield playing("R3.7", f"drawing from a stock of {left}", "draw", **scene)
        yield playing("R3.7", f"passing at a stock of {left}", "pass", **scene)
    if samples.rules.draw.short_stock == "reshuffle":
        for name, size in {"too few": keep + wanted - 1, "just enough": keep + wanted}.items():
            yield playing("R3.7", f"reshuffling {name}", "draw", hand=hand, stock_size=0, pile=cards(rank, size))
        pile = " ".join(samples.ranks * (keep // len(samples.ranks) + 2))
        yield playing("R3.7", "reshuffling a mixed pile", "draw", hand=hand, stock_size=0, pile=pile)


@family("R3.4")
def discards(samples: Samples) -> Limits:
    banned, spare = samples.rules.discard.banned, samples.ranks[0]
    for card in CARDS:
        script, hand = ("draw", f"discard {card}"), f"{card} {cards(spare, 2)}"
        yield playing("R3.4", f"discarding {card}", *script, hand=hand)
        book = samples.book("wild", spare) if card in WILDS else cards(card, samples.book_size)
        if book and ("wild" if card in WILDS else card) in banned:
            ours, both = {"table": str(book)}, {"table": str(book), "other_table": str(book)}
            yield playing("R3.4", f"discarding {card} with our book down", *script, hand=hand, **ours)
            yield playing("R3.4", f"discarding {card} with both books down", *script, hand=hand, **both)


@family("R8.1 R8.2")
def threes(samples: Samples) -> Limits:
    rank, spare, *_ = samples.ranks
    hand, table, batch = cards(spare, 3), samples.few(rank), samples.rules.red_threes.batch
    wanted = samples.rules.draw.cards
    yield playing("R8.2", "drawing one", "draw", hand=hand, stock="3R")
    yield playing("R8.2", "one replaced by another", "draw", hand=hand, stock=f"{cards(rank, wanted - 1)} 3R 3R")
    yield playing("R3.7", "one that cannot be replaced", "draw", hand=hand, stock="3R", stock_size=wanted, pile=rank)
    if samples.rules.red_threes.play != "at_once":
        for held in sorted({1, batch - 1, batch, batch + 1, 2 * batch} - {0}):
            scene = {"hand": f"{cards('3R', held)} {hand}"}
            yield playing("R8.1", f"laying a batch from {held}", "draw", "threes", table=table, **scene)
        yield playing("R8.1", "laying a batch before opening", "draw", "threes", hand=f"{cards('3R', batch)} {hand}")


@family("R2.1 R8.2 R9 R10.7")
def foot(samples: Samples) -> Limits:
    rank, other, spare, *_ = samples.ranks
    sizes, lay = samples.rules.setup.packets, samples.few(other)
    scene = {"table": samples.few(rank), "drawn": True}
    yield playing("R9.2", "melding the whole hand", f"meld {lay}", hand=lay, **scene)
    yield playing("R9.3", "discarding the last card", f"meld {lay}", f"discard {spare}", hand=f"{lay} {spare}", **scene)
    yield playing("R9.1", "keeping a card", f"meld {lay}", f"discard {spare}", hand=f"{lay} {spare} {spare}", **scene)
    book = cards(other, samples.book_size)
    yield playing("R9.1", "making a book", f"meld {book}", hand=f"{book} {cards(spare, 3)}", **scene)
    packets = melds(*(f"3R {cards(spare, size // 2)}" for size in sizes[1:]))
    scene |= {"foot": packets, "partner": "in_hand"}
    yield playing("R8.2", "a red 3 in the next packet", f"meld {book}", hand=book, **scene)


@family("R3.7")
def refills(samples: Samples) -> Limits:
    rank, spare, *_ = samples.ranks
    pile = cards(rank, samples.rules.draw.reshuffle_keep + samples.rules.draw.cards + 1)
    limits = {min(rules.draw.refills, 20) for rules in samples.sheets} if samples.uses("draw.refills") else set()
    for times in sorted({most - less for most in limits for less in (0, 1)}):
        scene = {"hand": cards(spare, 3), "stock_size": 0, "pile": pile, "refills": times}
        yield playing("R3.7", f"drawing after {times} new stocks", "draw", **scene)


@family("R8.1 R8.6")
def other_threes(samples: Samples) -> Limits:
    rank, spare, *_ = samples.ranks
    scene = {"table": samples.few(rank), "drawn": True}
    if samples.uses("red_threes.wait_for_turn"):
        foot = melds(*(f"3R {cards(rank, size - 1)}" for size in samples.rules.setup.packets[1:]))
        yield playing(
            "R8.1", "in a packet taken by a discard", f"discard {spare}", Others(), hand=spare, foot=foot, **scene
        )
    for lay in (f"3R {samples.pair('3B')}", f"3B {samples.pair('3R')} 2") if samples.uses("red_threes.play") else ():
        yield playing("R8.1", f"melding {lay}", f"meld {lay}", hand=f"{lay} {cards(spare, 3)}", **scene)
