"""Printing. Markup is off, so that whatever a user typed is shown as typed."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from rich.console import Console, JustifyMethod, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from handfoot import BadInput, BadSheet, Position
from handfoot.cards import show_cards
from handfoot.numbered import numbered_rules
from handfoot.verdicts import PlayVerdict
from handfoot_verify.command_lines import shell_line

console = Console(markup=False, highlight=False, emoji=False)
error_console = Console(markup=False, highlight=False, emoji=False, stderr=True)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_command(words: Iterable[str], out: Console = console) -> None:
    """What to run next. Never broken, so that it can be copied."""
    out.print(plain(f"  {shell_line(['handfoot', *words])}", "bold"), soft_wrap=True)


def plain(text: object, style: str = "") -> Text:
    """Text with no control characters, which could otherwise drive the terminal."""
    return Text(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", str(text)), style=style)


def indented(content: RenderableType, by: int = 2) -> Padding:
    return Padding(content, (0, 0, 0, by), expand=False)


def grid(*justify: JustifyMethod) -> Table:
    """Columns without lines, each aligned "left" or "right"."""
    table = Table.grid(padding=(0, 2))
    for side in justify:
        table.add_column(justify=side, overflow="fold")
    return table


def cited(rule: str) -> str:
    return f"{rule}, {numbered_rules()[rule].title}"


def pile_text(position: Position) -> str:
    cards = show_cards(position.pile) or "empty"
    return f"{cards} (frozen)" if position.frozen else cards


def refused_json(verdict: PlayVerdict) -> dict[str, Any] | None:
    if not (refusal := verdict.refusal):
        return None
    return {"index": len(verdict.played)} | {key: getattr(refusal, key) for key in ("code", "rule", "reason", "points")}


def report_bad_input(error: BadInput, as_json: bool) -> None:
    mistakes = error.mistakes if isinstance(error, BadSheet) else ()
    if as_json:
        print_json({"error": str(error), "mistakes": [asdict(mistake) for mistake in mistakes]})
    label = Text("error: ", style="bold red")
    for mistake in mistakes:
        error_console.print(label + plain(mistake), soft_wrap=True)
        if mistake.text.strip():
            error_console.print(Text(f"{mistake.line:>6} | ", style="dim") + plain(mistake.text), soft_wrap=True)
    if not mistakes:
        error_console.print(label + plain(error), soft_wrap=True)
