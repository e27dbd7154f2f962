"""Worked examples."""

from handfoot.rulebook.edition import Edition


def example(edition: Edition, rule: str) -> str:
    return ""
