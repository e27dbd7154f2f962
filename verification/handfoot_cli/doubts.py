"""The warnings of `judge` and `score`."""

from collections.abc import Sequence

from handfoot.doubts import Doubt
from handfoot_cli.output import console, indented, plain


def doubts_json(doubts: Sequence[Doubt]) -> dict[str, object]:
    return {"warnings": [doubt._asdict() for doubt in doubts]}


def print_doubts(what: str, doubts: Sequence[Doubt]) -> None:
    if doubts:
        console.print()
        console.print(plain("warning: ", "bold yellow") + plain(f"This {what} could not have arisen."))
    for doubt in doubts:
        console.print(indented(plain(doubt)))
