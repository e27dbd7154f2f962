"""Questions that no sheet could answer otherwise, and so are not in the catalogue, but that engines get wrong."""

from handfoot.limits.questions import Family, Limits, laying, playing
from handfoot.rules.pile import cards_taken
from handfoot.samples import LONGEST, Samples, cards, melds


def _card_order(samples: Samples) -> Limits:
    """A meld with no room for a wild card gets one, with the natural that makes room."""
    rank, _, spare, *_ = samples.ranks
    mixes = (samples.mix(rank, size, wilds) for size in range(2, samples.book_size) for wilds in range(size))
    full = (mix for mix in mixes if samples.is_legal(mix) and not samples.is_legal(mix.plus(jokers=1)))
    for table in [mix for mix in full if samples.is_legal(mix.plus(naturals=1, jokers=1))][:1]:
        for name, lay in {"wild card": f"JK {rank}", "natural": f"{rank} JK"}.items():
            yield laying("R4.6", f"the {name} first", f"{lay} on {rank}", table)
            scene = {"hand": f"{lay} {cards(spare, 3)}", "table": str(table)}
            yield playing("R4.6", f"the {name} first from the hand", "draw", f"meld {lay} on {rank}", **scene)


def _whole_hand(samples: Samples) -> Limits:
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


def _slips(samples: Samples) -> Limits:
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


def _unfinished_books(samples: Samples) -> Limits:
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


def _last_cards(samples: Samples) -> Limits:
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


def _many_wilds(samples: Samples) -> Limits:
    rank = samples.ranks[0]
    yield laying("R4.4", "wild cards alone", samples.few("2"))
    if mixed := samples.mixed(rank):
        wilds = cards("2", max(1, samples.book_size - mixed.size - 1))
        yield laying("R4.2", "many wild cards at once", f"{wilds} on {rank}", mixed)


CORNERS = [
    Family(limits.__name__.strip("_").replace("_", "-"), limits, (), "")
    for limits in (_card_order, _whole_hand, _slips, _unfinished_books, _last_cards, _many_wilds)
]
