"""Some values play alike, and differ only in the reason given for a refusal. An engine may give our reasons."""

from dataclasses import replace

from handfoot.options import OPTIONS, Slot
from handfoot.options.change import Change
from handfoot.refusals import REFUSALS
from handfoot_conform.discovery.inquiry import Inquiry
from handfoot_conform.protocol import Json
from handfoot_conform.running.fit import AGREES, Distance, Fit
from handfoot_conform.running.runner import CaseResult

OTHER_REASON = (0, 1)


class _FitOfReasons(Fit):
    def measure(self, answer: CaseResult, change: Change) -> Distance:
        if (distance := super().measure(answer, change)) != AGREES:
            return distance
        pairs = zip(
            _codes(answer.case.expected_under(self.rules_for(answer, change))),
            _codes(answer.actual or {}),
            strict=False,
        )
        return OTHER_REASON if any(ours != theirs and theirs in REFUSALS for ours, theirs in pairs) else AGREES

    def detours(self, lead: CaseResult) -> list[Change]:
        """The engine may lack the limit that we cite, and have another that refuses the same cards."""
        codes = _codes(lead.case.expected_under(self.rules_for(lead, {})))
        cited = {REFUSALS[code].rule for code in codes if code in REFUSALS}
        limits = (option for option in OPTIONS.values() if option.rule in cited and option.loosest is not None)
        return [{Slot(option.key): option.loosest} for option in limits]


def follow_reasons(inquiry: Inquiry) -> None:
    """Never at the cost of an answer."""
    told = [each for each in inquiry.fit.answers if not REFUSALS.keys().isdisjoint(_codes(each.actual or {}))]
    told = [replace(each, case=replace(each.case, supposed=inquiry.rules), status="failed") for each in told]
    fit = _FitOfReasons(told, lenient=True, scoped=False)
    fit.fixed = inquiry.fit.fixed
    fit.improve([each for each in told if fit.measure(each, {}) == OTHER_REASON])
    for diagnosis in fit.found:
        if inquiry.fit.is_idle(diagnosis.change):
            inquiry.settle(diagnosis.change)


def _codes(answer: Json) -> list[str | None]:
    return [verdict.get("code") for verdict in answer.get("results", [answer])]
