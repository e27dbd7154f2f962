"""Chapter 7: the pile."""

from handfoot.limits.questions import Limit, Limits, Others, family, playing
from handfoot.options import NO_LIMIT
from handfoot.rules.turn import can_be_discarded
from handfoot.samples import Samples, cards, melds

_SPECIALS = ("2", "JK", "3R", "3B")
_LONG_PILE = 12


def _ways(samples: Samples, rank: str) -> dict[str, tuple[str, str]]:
    """For each way to take the pile: the cards from the hand, and the side's melds."""
    own, other = samples.few(rank), samples.few(samples.ranks[1])
    pair = cards(rank, max(2, own.count(" ")))
    return {
        "a pair": (pair, other),
        "a pair for a rank on the table": (cards(rank, 2), own),
        "a natural and a wild": (f"{rank} 2", other),
        "a natural and a wild for a rank on the table": (f"{rank} 2", own),
        "one natural": (rank, other),
        "a meld on the table": ("", own),
    }


def _depth(samples: Samples) -> int:
    """Cards under the top one in a pile that is not short."""
    return max(rules.pickup.cards + 1 if rules.pickup.cards < NO_LIMIT else 3 for rules in samples.sheets)


def _ending_in(samples: Samples, card: str) -> str:
    """A pile with this card on top: discarded if it can be, or else turned up."""
    under = _depth(samples) if can_be_discarded(samples.rules, card) else max(0, samples.rules.setup.upcards - 1)
    return f"{samples.odd_cards(under)} {card}"


@family("R7.1 R8.2")
def pile_size(samples: Samples) -> Limits:
    rank, _, spare, *_ = samples.ranks
    taken = min(samples.rules.pickup.cards, _LONG_PILE)
    allowed = samples.rules.pickup.with_
    way = (
        "a pair"
        if allowed & {"pair", "any_meld", "no_meld"}
        else "a meld on the table"
        if "extend" in allowed
        else "a natural and a wild"
    )
    held, table = _ways(samples, rank)[way]
    move, scene = f"pickup {rank} {held}", {"hand": f"{held} {cards(spare, 3)}", "table": table}
    for size in sorted({1, 2, max(1, taken - 1), max(1, taken), taken + 1, taken + 2 * _LONG_PILE}):
        yield playing("R7.1", f"a pile of {size}", move, pile=f"{samples.odd_cards(size - 1)} {rank}", **scene)
    deep = samples.odd_cards(_depth(samples))
    yield playing("R8.2", "a red 3 under the top card", move, pile=f"{deep} 3R {rank}", **scene)
    if not can_be_discarded(samples.rules, "3R"):
        pile = f"3R {samples.odd_cards(max(0, taken - 2))} {rank}"
        yield playing("R8.2", "a red 3 that was turned up", move, pile=pile, **scene)
    yield playing("R7.2", "melding a buried card", f"{move} {rank}", pile=f"{deep} {rank} {rank}", **scene)
    yield playing("R3.1", "drawing after a pickup", move, "draw", f"discard {spare}", pile=f"{deep} {rank}", **scene)
    yield playing("R3.1", "a pickup after drawing", "draw", move, pile=f"{deep} {rank}", **scene)


@family("R3.2 R7")
def pickups(samples: Samples) -> Limits:
    rank, other, spare, *rest = samples.ranks
    deep, spares = samples.odd_cards(_depth(samples)), cards(spare, 3)
    opening = melds(*samples.least_opening(rest) or ())
    for way, (held, table) in _ways(samples, rank).items():
        move, hand = f"pickup {rank} {held}", f"{held} {spares}"
        yield playing("R7.2", way, move, hand=hand, table=table, pile=f"{deep} {rank}")
        if table == samples.few(other):
            first = {"hand": f"{hand} {opening.replace('/', '')}", "pile": f"{deep} {rank}"}
            yield playing("R7.4", f"{way} before opening", melds(move, opening), **first)
    for card in _SPECIALS:
        scene = {"table": samples.few(other), "pile": _ending_in(samples, card)}
        held = "" if card == "3R" else samples.pair(card)
        yield playing("R7.5", f"{card} on top", f"pickup {card} {held}", hand=f"{held} {spares}", **scene)
        if samples.rules.draw.top_discard:
            yield playing("R7.5", f"drawing {card} from the top", "draw top", hand=spares, **scene)
    if samples.rules.draw.top_discard:
        yield playing("R7.6", "drawing from the top before opening", "draw top", hand=spares, pile=rank)


@family("R3.2 R7")
def freezes(samples: Samples) -> Limits:
    """A freeze is never read from an engine: it shows in what is refused."""
    rank, _, spare, *_ = samples.ranks
    rules, deep = samples.rules, samples.odd_cards(_depth(samples))
    wanted = {"a pair": "pair", "a natural and a wild": "natural_and_wild", "a meld on the table": "extend"}
    wanted["a natural and a wild for a rank on the table"] = "natural_and_wild"
    ways = {way: how for way, how in _ways(samples, rank).items() if wanted.get(way) in rules.pickup.with_}
    moves = {way: (f"pickup {rank} {held}", held, table) for way, (held, table) in ways.items()}
    if rules.draw.top_discard:
        moves["a draw from the top"] = ("draw top", "", samples.few(rank))
    for way, (move, held, table) in moves.items():
        for card in ("2", "3R", "3B"):
            scene, pile = {"hand": f"{held} {cards(spare, 3)}", "table": table}, _ending_in(samples, card)
            yield playing("R7.6", f"{way} over a buried {card}", move, pile=f"{pile} {rank}", **scene)
            script = ("draw", f"discard {spare}", Others(rank), move)
            yield playing("R7.6", f"{way} a turn after {card} was covered", *script, pile=pile, **scene)
            script = ("draw", f"discard {card}", Others(rank), move)
            scene["hand"] += f" {card}"
            yield playing("R7.6", f"{way} a turn after {card} was discarded", *script, pile=deep, **scene)


@family("R3.2 R7")
def other_pickups(samples: Samples) -> Limits:
    rank, other, spare, *_ = samples.ranks
    pair, spares, deep = samples.pair(rank), cards(spare, 3), samples.odd_cards(_depth(samples))

    def taking(title: str, move: str, held: str, pile: str, table: str = samples.few(other)) -> Limit:
        return playing("R7.2", title, move, hand=f"{held} {spares}", pile=pile, table=table)

    if samples.uses("pickup.with"):
        yield taking("with no meld", "pickup", "", f"{deep} {rank}")
        yield taking("with no meld before opening", "pickup", "", f"{deep} {rank}", "")
        for held in ("2 2", "2 JK", "2"):
            yield taking(f"a 2 on a meld holding {held}", f"pickup 2 on {other}", held, _ending_in(samples, "2"))
    for top in ("4", "9", "10", "K") if samples.uses("pickup.by_rank") else ():
        limit = taking(f"under a {top}", f"pickup {top} {samples.pair(top)}", samples.pair(top), f"{deep} {top}")
        yield limit._replace(rule="R7.1")
    if samples.uses("pickup.claims"):
        for depth in sorted(
            {1, 2, *(min(rules.pickup.cards, _LONG_PILE) + n for rules in samples.sheets for n in (0, 1))}
        ):
            pile = f"{samples.odd_cards(2)} {rank} {samples.odd_cards(depth - 1)}"
            yield taking(f"for a card {depth} deep", f"pickup {rank} {pair}", pair, pile)
        yield taking("for the bottom card", f"pickup {rank} {pair}", pair, f"{rank} {samples.odd_cards(2)}")
        yield taking("for the deeper of two", f"pickup {rank} {pair} depth 2", pair, f"{deep} {rank} {rank}")
    if samples.uses("draw.top_discard_melded"):
        for title, move in {"melded": f"draw top {rank} {pair}", "not melded": "draw top"}.items():
            yield taking(f"the top discard {title}", move, pair, f"{deep} {rank}")._replace(rule="R3.2")
