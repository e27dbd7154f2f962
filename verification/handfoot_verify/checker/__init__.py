"""The house-rule checker: `check(ruleset)` gives a `Report`, and `apply_repair` mends a sheet's text.

`checking` gathers the `report`. The `subject` is the sheet, with every round and seating that it has.

- `goals/` are what any sheet must make possible, and `survey` tries each as the sheet would be played.
  For one that fails, `model` makes each statement an assumption for Z3, `cores` finds the few to blame,
  and `failures` explains them. `rivals` finds examples that cannot hold together.
- `conflicts`, `dead_ends` (with its `traps`), `dead_rules` and `gaps` each find their own kind.
- `repairs` tries the `changes` near a sheet's own values, and `editing` writes one into its text.
"""

from handfoot_verify.checker.checking import check
from handfoot_verify.checker.editing import apply_repair
from handfoot_verify.checker.report import Finding, Repair, Report, Witness

__all__ = ["Finding", "Repair", "Report", "Witness", "apply_repair", "check"]
