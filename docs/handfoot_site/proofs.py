"""The theorems, proved afresh for each build."""

from functools import cache

from handfoot_verify.theorems import Result, prove


@cache
def results() -> tuple[Result, ...]:
    return tuple(prove())


def by_topic() -> dict[str, list[Result]]:
    grouped: dict[str, list[Result]] = {}
    for result in results():
        grouped.setdefault(result.theorem.topic, []).append(result)
    return grouped


def about(rule: str) -> list[Result]:
    return [result for result in results() if rule in result.theorem.rules]


def title(result: Result) -> str:
    return result.theorem.name.replace("_", " ").capitalize()
