"""Chapter 7: the pile."""

from itertools import cycle, islice

from handfoot.options import NO_LIMIT
from handfoot_conform.cases.limits.bench import Bench, cards, family, melds
from handfoot_conform.cases.limits.opening import plain_opening
from handfoot_conform.cases.reach import can_be_discarded
from handfoot_conform.cases.staging import Others

_SPECIALS = ("2", "JK", "3R", "3B")
_LONG_PILE = 12


def _ways(bench: Bench, rank: str) -> dict[str, tuple[str, str]]:
    """For each way to take the pile: the cards from the hand, and the side's melds."""
    own, other = bench.few(rank), bench.few(bench.ranks[1])
    pair = cards(rank, max(2, own.count(" ")))
    return {
        "a pair": (pair, other),
        "a pair for a rank on the table": (cards(rank, 2), own),
        "a natural and a wild": (f"{rank} 2", other),
        "a natural and a wild for a rank on the table": (f"{rank} 2", own),
        "one natural": (rank, other),
        "a meld on the table": ("", own),
    }


def _under(bench: Bench, count: int) -> str:
    return " ".join(islice(cycle(bench.ranks[3:]), count))


def _depth(bench: Bench) -> int:
    """Cards under the top one in a pile that is not short."""
    return bench.rules.pickup.cards + 1 if bench.rules.pickup.cards < NO_LIMIT else 3


def _ending_in(bench: Bench, card: str) -> str:
    """A pile with this card on top: discarded if it can be, or else turned up."""
    under = _depth(bench) if can_be_discarded(bench.rules, card) else max(0, bench.rules.setup.upcards - 1)
    return f"{_under(bench, under)} {card}"


@family("pickup.cards", "pickup.short_pile", "red_threes.replace")
def pile_size(bench: Bench) -> None:
    rank, _, spare, *_ = bench.ranks
    taken = min(bench.rules.pickup.cards, _LONG_PILE)
    allowed = bench.rules.pickup.with_
    way = "a pair" if "pair" in allowed else "a meld on the table" if "extend" in allowed else "a natural and a wild"
    held, table = _ways(bench, rank)[way]
    move, scene = f"pickup {rank} {held}", {"hand": f"{held} {cards(spare, 3)}", "table": table}
    for size in sorted({1, 2, max(1, taken - 1), max(1, taken), taken + 1, taken + 2 * _LONG_PILE}):
        bench.turn("R7.1", f"a pile of {size}", move, pile=f"{_under(bench, size - 1)} {rank}", **scene)
    deep = _under(bench, _depth(bench))
    bench.turn("R8.2", "a red 3 under the top card", move, pile=f"{deep} 3R {rank}", **scene)
    if not can_be_discarded(bench.rules, "3R"):
        pile = f"3R {_under(bench, max(0, taken - 2))} {rank}"
        bench.turn("R8.2", "a red 3 that was turned up", move, pile=pile, **scene)
    bench.turn("R7.2", "melding a buried card", f"{move} {rank}", pile=f"{deep} {rank} {rank}", **scene)
    bench.turn("R3.1", "drawing after a pickup", move, "draw", f"discard {spare}", pile=f"{deep} {rank}", **scene)
    bench.turn("R3.1", "a pickup after drawing", "draw", move, pile=f"{deep} {rank}", **scene)


@family("pickup.", "draw.top_discard")
def pickups(bench: Bench) -> None:
    rank, other, spare, *rest = bench.ranks
    deep, spares = _under(bench, _depth(bench)), cards(spare, 3)
    opening = plain_opening(bench, rest)
    for way, (held, table) in _ways(bench, rank).items():
        move, hand = f"pickup {rank} {held}", f"{held} {spares}"
        bench.turn("R7.2", way, move, hand=hand, table=table, pile=f"{deep} {rank}")
        if table == bench.few(other):
            first = {"hand": f"{hand} {opening.replace('/', '')}", "pile": f"{deep} {rank}"}
            bench.turn("R7.4", f"{way} before opening", melds(move, opening), **first)
    for card in _SPECIALS:
        scene = {"table": bench.few(other), "pile": _ending_in(bench, card)}
        held = "" if card == "3R" else cards(card, max(2, bench.rules.melds.min_size - 1))
        bench.turn("R7.5", f"{card} on top", f"pickup {card} {held}", hand=f"{held} {spares}", **scene)
        if bench.rules.draw.top_discard:
            bench.turn("R7.5", f"drawing {card} from the top", "draw top", hand=spares, **scene)
    if bench.rules.draw.top_discard:
        bench.turn("R7.6", "drawing from the top before opening", "draw top", hand=spares, pile=rank)


@family("pickup.", "draw.top_discard")
def freezes(bench: Bench) -> None:
    """A freeze is never read from an engine: it shows in what is refused."""
    rank, _, spare, *_ = bench.ranks
    rules, deep = bench.rules, _under(bench, _depth(bench))
    wanted = {"a pair": "pair", "a natural and a wild": "natural_and_wild", "a meld on the table": "extend"}
    wanted["a natural and a wild for a rank on the table"] = "natural_and_wild"
    ways = {way: how for way, how in _ways(bench, rank).items() if wanted.get(way) in rules.pickup.with_}
    moves = {way: (f"pickup {rank} {held}", held, table) for way, (held, table) in ways.items()}
    if rules.draw.top_discard:
        moves["a draw from the top"] = ("draw top", "", bench.few(rank))
    for way, (move, held, table) in moves.items():
        for card in ("2", "3R", "3B"):
            scene = {"hand": f"{held} {cards(spare, 3)}", "table": table}
            bench.turn("R7.6", f"{way} over a buried {card}", move, pile=f"{_ending_in(bench, card)} {rank}", **scene)
            script = ("draw", f"discard {spare}", Others(rank), move)
            bench.turn("R7.6", f"{way} a turn after {card} was covered", *script, pile=_ending_in(bench, card), **scene)
            script = ("draw", f"discard {card}", Others(rank), move)
            scene["hand"] += f" {card}"
            bench.turn("R7.6", f"{way} a turn after {card} was discarded", *script, pile=deep, **scene)
