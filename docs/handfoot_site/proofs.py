"""The theorems, proved afresh for each build."""

from functools import cache

from handfoot_verify.theorems import TheoremResult, prove


@cache
def results() -> tuple[TheoremResult, ...]:
    return tuple(prove())


def by_topic() -> dict[str, list[TheoremResult]]:
    grouped: dict[str, list[TheoremResult]] = {}
    for result in results():
        grouped.setdefault(result.theorem.topic, []).append(result)
    return grouped


def about(rule: str) -> list[TheoremResult]:
    return [result for result in results() if rule in result.theorem.rules]


def title(result: TheoremResult) -> str:
    return result.theorem.name.replace("_", " ").capitalize()
