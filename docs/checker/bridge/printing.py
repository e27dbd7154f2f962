"""The rulebook to print."""

from handfoot import BadInput, RuleSet

from .reading import read


def playable(text: str) -> RuleSet:
    ruleset = read(text)
    if next(ruleset.conflicts(), None):
        raise BadInput("Your rules give two answers to one question. Settle that under “Our rules” first.")
    return ruleset


def rulebook(text: str, table: str) -> str:
    """`table` is the address of the page that the quick reference's QR code opens."""
    from handfoot.rulebook import rulebook_html  # slow to import, and most visits print nothing
    from handfoot.rulebook.code import table_link

    return rulebook_html(playable(text), link=table_link(table, text))
