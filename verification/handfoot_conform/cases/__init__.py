"""The questions to ask about a sheet. `suite` gathers them, and `case` says what one is.

They have three sources: `from_limits` stages the catalogue of limits, `from_features` retells the
scenarios, and `rounds` cuts up the play of bots. For all three, `suits` follows the suits. For the first
two, `staging` builds a whole position from a few cards, and `reach` drops one that play could not lead to.

`corners` adds to the catalogue what only an engine, and no sheet, could answer otherwise.

`dependence` measures which options decide a case, and `novelties` which of them an older adapter lacks. `course` cuts
shorter cases from a long one.
"""
