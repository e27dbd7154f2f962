"""The theorems, proved afresh for each build."""

from functools import cache

from handfoot_verify.theorems import KINDS, THEOREMS, TheoremResult, kinds_in_words, prove, rules_without_theorem


@cache
def results() -> tuple[TheoremResult, ...]:
    return tuple(prove())


def kinds() -> dict[str, str]:
    """How many there are of each kind, in words, with what that kind shows."""
    return {kinds_in_words(each for each in THEOREMS if each.kind == kind): shows for kind, shows in KINDS.items()}


def left_out() -> list[str]:
    return rules_without_theorem()


def by_topic() -> dict[str, list[TheoremResult]]:
    grouped: dict[str, list[TheoremResult]] = {}
    for result in results():
        grouped.setdefault(result.theorem.topic, []).append(result)
    return grouped


def about(rule: str) -> list[TheoremResult]:
    return [result for result in results() if rule in result.theorem.rules]


def title(result: TheoremResult) -> str:
    return result.theorem.name.replace("_", " ").capitalize()
