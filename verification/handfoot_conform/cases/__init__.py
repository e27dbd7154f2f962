"""The questions to ask about a sheet. `suite` gathers them, and `case` says what one is.

They have three sources: `limits/` makes them on both sides of each limit, `retelling` takes them from
the features, and `rounds` from the play of bots. For all three, `ledger` follows the suits. For the first
two, `staging` builds a whole position from a few cards, and `reach` drops one that play could not lead to.

`dependence` measures which options decide a case, by trying the `changes` to each.
"""
