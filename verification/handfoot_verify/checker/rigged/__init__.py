"""Rounds played in the engine from a shoe that is chosen as they go.

In a `round`, a card is decided only when it has to be shown. `lays` picks melds for so many undecided cards,
and `turns` plays a side by some tactics; `traps` sets the worst cards in its way.
None of this is trusted: what comes of it is played again from the deal.
"""
