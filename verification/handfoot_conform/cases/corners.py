"""Questions that no sheet could answer otherwise, and so are not in the catalogue, but that engines get wrong."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import Any

from handfoot.cards import Meld
from handfoot.limits.going_out import Ending
from handfoot.limits.questions import Family, Limit, Limits, Others, laying, playing
from handfoot.rules.pile import cards_taken
from handfoot.rules.shoe import packet_sizes
from handfoot.rules.turn import cards_from_stock
from handfoot.samples import LONGEST, Samples, cards, melds

CORNERS: list[Family] = []


def _corner(limits: Callable[[Samples], Limits]) -> None:
    """The function's name is part of its cases' ids."""
    CORNERS.append(Family(limits.__name__.replace("_", "-"), limits, (), ""))


@_corner
def card_order(samples: Samples) -> Limits:
    """A meld with no room for a wild card gets one, with the natural that makes room."""
    rank, _, spare, *_ = samples.ranks
    mixes = (samples.mix(rank, size, wilds) for size in range(2, samples.book_size) for wilds in range(size))
    full = (mix for mix in mixes if samples.is_legal(mix) and not samples.is_legal(mix.plus(jokers=1)))
    for table in [mix for mix in full if samples.is_legal(mix.plus(naturals=1, jokers=1))][:1]:
        for name, lay in {"wild card": f"JK {rank}", "natural": f"{rank} JK"}.items():
            yield laying("R4.6", f"the {name} first", f"{lay} on {rank}", table)
            scene = {"hand": f"{lay} {cards(spare, 3)}", "table": str(table)}
            yield playing("R4.6", f"the {name} first from the hand", "draw", f"meld {lay} on {rank}", **scene)


@_corner
def whole_hand(samples: Samples) -> Limits:
    """An engine that looks at the hand in the middle of a move may find it empty."""
    rank, other, spare, *_ = samples.ranks
    table, pair, bad = samples.few(other), samples.pair(rank), f"{cards(rank, 2)} {spare}"
    piles = {"one card": rank, "many cards": f"{samples.odd_cards(max(6, cards_taken(samples.rules, LONGEST)))} {rank}"}
    for place, in_foot in {"hand": False, "foot": True}.items():
        for size, pile in piles.items():
            scene = {"hand": pair, "table": table, "pile": pile, "in_foot": in_foot}
            yield playing("R7.1", f"a pickup of {size} with the whole {place}", f"pickup {rank} {pair}", **scene)
        scene = {"hand": bad, "table": table, "in_foot": in_foot, "drawn": True}
        yield playing("R4.1", f"a bad meld of the whole {place}", f"meld {bad}", f"discard {spare}", **scene)
        yield playing("R4.1", f"a bad addition of the whole {place}", f"meld {bad} on {other}", **scene)


@_corner
def slips(samples: Samples) -> Limits:
    """Moves that any rules refuse, each followed by one that shows the cards to be still there."""
    rank, other, spare, *_ = samples.ranks
    few, pair, discard = samples.few(rank), samples.pair(rank), f"discard {spare}"
    scene = {"hand": f"{few} {other} {cards(spare, 3)}", "table": samples.few(other)}
    yield playing("R4.1", "a good card and a bad one", "draw", f"meld {other} {rank} on {other}", discard, **scene)
    yield playing("R4.6", "a meld that is not there", "draw", f"meld {rank} on {rank}", discard, **scene)
    yield playing("R3.5", "melding a card not held", "draw", f"meld {few} JK", discard, **scene)
    yield playing("R8.1", "a batch with no red 3s", "draw", "threes", discard, **scene)
    yield playing("R10.5", "asking before the foot", "draw", "ask yes", discard, **scene)
    yield playing("R7.1", "an empty pile", f"pickup {rank} {pair}", "draw", pile="", **scene)
    yield playing("R3.2", "the top of an empty pile", "draw top", "draw", pile="", **scene)
    deep = samples.odd_cards(cards_taken(samples.rules, LONGEST))
    yield playing("R7.2", "a pickup without the top card", f"pickup {few}", "draw", pile=f"{deep} {spare}", **scene)
    yield playing(
        "R3.5", "a pickup with a card not held", f"pickup {rank} {pair} JK", "draw", pile=f"{deep} {rank}", **scene
    )


@_corner
def unfinished_books(samples: Samples) -> Limits:
    """As many melds of each kind as going out needs, but no book."""
    rank, spare, *ranks = samples.ranks
    books = samples.books(samples.quota, ranks)
    short = [book.plus(naturals=-1) if book.naturals else book.plus(twos=-1) for book in books]
    if short and all(meld.twos >= 0 and samples.is_legal(meld) for meld in short):
        lay, scene = samples.few(rank), {"table": melds(*short), "in_foot": True, "drawn": True}
        yield playing(
            "R10.2", "going out by discarding", f"meld {lay}", f"discard {spare}", hand=f"{lay} {spare}", **scene
        )
        yield playing("R10.2", "going out by melding", f"meld {lay}", hand=lay, **scene)


@_corner
def last_cards(samples: Samples) -> Limits:
    rank, other, spare, *ranks = samples.ranks
    table, hand = samples.few(other), f"{samples.few(rank)} {cards(spare, 2)}"
    for answer in ("no", "yes"):
        scene = {"hand": hand, "table": table, "in_foot": True, "permission": "none"}
        yield playing("R10.5", f"a {answer} before the draw", f"ask {answer}", "draw", f"discard {spare}", **scene)
    books, discard = melds(*samples.books(samples.quota, ranks)), f"discard {spare}"
    scene = {"hand": hand, "table": books, "in_foot": True, "permission": "none"}
    yield playing("R10.5", "a yes before the draw, with the books", "ask yes", "draw", discard, **scene)
    for permission in ("none", "no", "earlier"):  # a refusal may wait for the last card, if that could be melded
        scene = {"hand": f"{samples.few(spare)} {spare}", "table": books, "in_foot": True, "drawn": True}
        script = f"meld {samples.few(spare)}", discard, f"meld {spare}"
        yield playing(
            "R10.3", f"a last card that fits, with permission {permission}", *script, permission=permission, **scene
        )


@_corner
def many_wilds(samples: Samples) -> Limits:
    rank = samples.ranks[0]
    yield laying("R4.4", "wild cards alone", samples.few("2"))
    if mixed := samples.mixed(rank):
        wilds = cards("2", max(1, samples.book_size - mixed.size - 1))
        yield laying("R4.2", "many wild cards at once", f"{wilds} on {rank}", mixed)


@_corner
def last_discards(samples: Samples) -> Limits:
    end = Ending(samples)
    meld, books = f"meld {end.lay}", end.books(end.quota)
    for card in ("2", "JK", "3B", "3R"):
        for rule, name, table in (("R3.3", "with the books", books), ("R10.2", "a book short", books[:-1])):
            scene = end.scene(f"{end.lay} {card}", table)
            yield playing(rule, f"a last {card}, {name}", meld, f"discard {card}", **scene)
    for card, table in _a_card_short(books):
        script = meld, f"discard {card}", f"meld {card}"
        yield playing("R10.2", "the card that the last book needs", *script, **end.scene(f"{end.lay} {card}", table))


@_corner
def asking_first(samples: Samples) -> Limits:
    """Before the draw, the cards to come decide whether a player could go out."""
    end, rules = Ending(samples), samples.rules
    pair, books = samples.pair(end.rank), end.books(end.quota)
    drawn = cards(end.rank, cards_from_stock(rules, with_top=False))

    def asking(title: str, *script: str, **scene: Any) -> Limit:
        return playing("R10.5", title, "ask yes", *script, in_foot=True, permission="none", **scene)

    scene = {"hand": f"{end.lay} {end.kept}", "table": melds(*books), "stock": drawn}
    yield asking("going out after the draw", "draw", f"meld {end.lay} {drawn}", *end.discard, **scene)
    pickup, scene = f"pickup {end.rank} {pair}", {"hand": f"{pair} {end.kept}", "stock": samples.odd_cards(9)}
    yield asking("going out with a pickup", pickup, *end.discard, table=melds(*books), pile=end.rank, **scene)
    for card, table in _a_card_short(books):
        scene |= {"table": melds(*table), "pile": f"{card} {end.rank}"}
        yield asking("the last book from the pile", pickup, f"meld {card}", *end.discard, **scene)
    size = max(samples.fewest, ceil(sum(packet_sizes(rules)) / len(samples.ranks)))  # the least, with the foot played
    thin = melds(*(cards(rank, size) for rank in samples.ranks))
    yield asking("far from any book", "draw", hand=end.rank, table=thin, partner="in_hand")


@_corner
def into_the_foot(samples: Samples) -> Limits:
    rank, other, spare, *_ = samples.ranks
    few, foot = samples.few(rank), cards(spare, 3)
    scene = {"table": samples.few(other), "drawn": True, "partner": "in_hand"}
    yield playing("R9.3", "a last card that fits", f"meld {few}", f"discard {rank}", hand=f"{few} {rank}", **scene)
    script: tuple[str | Others, ...] = (f"meld {few}", f"discard {rank}", Others(), "draw", f"discard {spare}")
    yield playing("R9.3", "its first turn", *script, hand=f"{few} {rank}", foot=foot, **scene)


@_corner
def wild_on_top(samples: Samples) -> Limits:
    _, other, spare, *_ = samples.ranks
    for top, kin in (("2", "JK"), ("JK", "2")):
        scene = {"hand": f"{kin} {kin} {cards(spare, 3)}", "table": samples.few(other), "pile": top}
        yield playing("R7.5", f"{top} with a pair of {kin}", f"pickup {top} {kin} {kin}", **scene)


def _a_card_short(books: list[Meld]) -> Iterator[tuple[str, list[Meld]]]:
    """A natural card from one of them, if any has one, and the table without it."""
    for book in [book for book in books if book.naturals][:1]:
        yield book.cards[0], [each.plus(naturals=-1) if each is book else each for each in books]
