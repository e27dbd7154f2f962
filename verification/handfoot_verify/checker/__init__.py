"""The house-rule checker: `check(ruleset)` gives a `Report`, and `apply_repair` mends a sheet's text."""

from handfoot_verify.checker.checking import check
from handfoot_verify.checker.editing import apply_repair
from handfoot_verify.checker.report import Finding, Repair, Report, Witness

__all__ = ["Finding", "Repair", "Report", "Witness", "apply_repair", "check"]
