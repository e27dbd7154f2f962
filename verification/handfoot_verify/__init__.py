"""Everything that uses Z3.

`translate` turns the engine's rule functions into the `terms` of a formula, over `unknowns` that stand for
cards and options. On that rest `theorems/` (about all sheets), `checker/` (one sheet) and `diff/` (two).
The last two give `command_lines` that replay what they find.
"""
