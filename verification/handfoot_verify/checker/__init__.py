"""The house-rule checker: `check(ruleset)` gives a `CheckReport`, and `apply_repair` mends a sheet's text.

`checking` gathers the `report`. `sheet` has the sheet under check.

- `goals/` are what any sheet must make possible, and `failed_goals` tries each as the sheet would be played.
  For one that fails, `model` makes each statement an assumption for Z3, `cores` finds the few to blame,
  and `failures` explains them. `joint_examples` finds examples that cannot hold together.
- `conflicts`, `dead_ends`, `dead_rules`, `oddities` and `gaps` each find their own kind.
- `evidence` is what `consistent` rests on: rounds that are `rigged` to go out, and the count in `hazards`,
  which `unknown_options` guards.
- `repairs` tries values near a sheet's own values, the `usual` ones first, and `editing` writes one into its text.
"""

from handfoot_verify.checker.checking import check
from handfoot_verify.checker.editing import apply_repair
from handfoot_verify.checker.report import CheckReport, Finding, Repair, Witness

__all__ = ["CheckReport", "Finding", "Repair", "Witness", "apply_repair", "check"]
