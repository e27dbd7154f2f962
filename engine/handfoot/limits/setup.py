"""Chapters 1 and 2: the shoe and the deal."""

from handfoot.cards import CARDS
from handfoot.limits.questions import Counting, Dealing, Limit, Limits, Others, family
from handfoot.samples import Samples, melds


@family("R1.1 R1.2 R2", every="round seating")
def shoe(samples: Samples) -> Limits:
    yield Limit("R1.2", "the size of the shoe", Counting())
    yield Limit("R2.1", "a plain deal", Dealing())


@family("R2.2 R8.1 R8.2")
def deal(samples: Samples) -> Limits:
    yield Limit("R8.2", "a red 3 in the hand", Dealing(hand="3R"))
    for card in CARDS if samples.rules.setup.upcards else ():
        yield Limit("R2.2", f"{card} turned up", Dealing(top=card))


@family("R7.6")
def frozen_by_the_deal(samples: Samples) -> Limits:
    """A red 3 that is laid at once can reach the pile in no other way."""
    rank, spare, *rest = samples.ranks
    opening = melds(samples.few(rank), *samples.least_opening(rest) or ())
    hand = f"{opening.replace('/', '')} {spare} {rank} 2"
    for card in ("2", "3R", "3B") if samples.rules.setup.upcards and samples.rules.pickup.with_ - {"pair"} else ():
        for way, held in {"a meld on the table": "", "a natural and a wild": f"{rank} 2"}.items():
            script = ("draw", f"meld {opening}", f"discard {spare}", Others(rank), f"pickup {rank} {held}")
            yield Limit("R7.6", f"{way} after {card} was turned up", Dealing(script, hand, rank, card))


@family("R2.4", every="round")
def who_starts(samples: Samples) -> Limits:
    for seat in (0, 1) if samples.uses("setup.starts") and samples.rules.round > 1 else ():
        yield Limit("R2.4", f"after seat {seat} went out", Dealing(last_out=seat))
