"""What all the commands share: common options, exit codes and the handling of bad input."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass
from enum import IntEnum
from functools import wraps
from importlib.metadata import version
from inspect import Parameter, Signature, signature
from itertools import pairwise
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from handfoot import BadInput, RuleSet, load
from handfoot.errors import quoted
from handfoot_cli.output import report_bad_input
from handfoot_cli.streams import Unwritable, tidy_streams

# Panels in the help, and the order of the commands within it.
AT_THE_TABLE, HOUSE_RULES, ENGINES = "At the table", "House rules", "Proofs and other engines"
_ORDER = """
    rule meld judge score deal replay rulebook
    check draft init show diff simulate schema
    prove kit conform discover adapter export
"""
MOST_DIGITS = 200  # enough for any seed, and far from where Python refuses to print a number

SHEET_HELP = "A rulebook (biegames, frenzy, remastered, hf-canasta), an example sheet, or a file."
SheetArgument = Annotated[str, typer.Argument(metavar="SHEET", help=SHEET_HELP, show_default=False)]
RulesOption = Annotated[str, typer.Option("--rules", metavar="SHEET", help=SHEET_HELP, show_default=False)]
RoundOption = Annotated[int, typer.Option("--round", min=1, max=1000, metavar="N", help="The round.")]
SeatingOption = Annotated[str | None, typer.Option(metavar="2v2", help="The seating; by default, the sheet's first.")]
AsPrintedOption = Annotated[bool, typer.Option("--as-printed", help="Ignore the sheet's rulings.")]
ConflictsOption = Annotated[
    bool, typer.Option("--allow-conflicts", help="Play a sheet that has a conflict: the earlier statement holds.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace the file if it is already there.")]


@dataclass
class SheetFlags:
    """How a sheet is to be read, and for which occasion."""

    round: RoundOption = 1
    seating: SeatingOption = None
    as_printed: AsPrintedOption = False
    allow_conflicts: ConflictsOption = False

    def load(self, sheet: str) -> RuleSet:
        return load(sheet, as_printed=self.as_printed, allow_conflicts=self.allow_conflicts)


def with_flag_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Lets a command take a dataclass. Typer is shown each of its fields as a flag."""
    own = signature(command).parameters
    groups: dict[str, Any] = {name: each.annotation for name, each in own.items() if is_dataclass(each.annotation)}

    @wraps(command)
    def run(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{field.name: given.pop(field.name) for field in fields(group)})
        command(**given)

    flags: list[Parameter] = []
    for name, parameter in own.items():
        flags += signature(groups[name]).parameters.values() if name in groups else [parameter]
    flags = [flag.replace(kind=Parameter.KEYWORD_ONLY) for flag in flags]
    run.__signature__ = Signature(flags)  # type: ignore[attr-defined]
    run.__annotations__ = {flag.name: flag.annotation for flag in flags}
    return run


class Exit(IntEnum):
    YES = 0
    NO = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    READER_LEFT = 141  # as a shell reports for any program that is piped into `head`


class _Commands(TyperGroup):
    def main(self, *args: Any, **keys: Any) -> Any:
        try:
            with tidy_streams():
                return super().main(*args, **keys)
        except Unwritable as error:
            if error.reader_left:
                sys.exit(Exit.READER_LEFT)
            with suppress(Unwritable, ValueError), tidy_streams():  # standard error may be what failed
                report_bad_input(BadInput(error), as_json=False)
            sys.exit(Exit.BAD_INPUT)

    def list_commands(self, ctx: Any) -> list[str]:
        return sorted(self.commands, key=_ORDER.split().index)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        ctx.meta["json"] = "--json" in args
        for before, word in pairwise(args):
            if re.search(rf"(?:\d_?){{{MOST_DIGITS + 1}}}", word):
                raise BadInput(f"The number after {quoted(before)} is too long: it has over {MOST_DIGITS} digits.")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as error:
            report_bad_input(error, ctx.meta.get("json", False))
            raise typer.Exit(Exit.BAD_INPUT) from None


app = typer.Typer(cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"handfoot {version('handfoot')}")
        raise typer.Exit


@app.callback()
def _start(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """The rules of Hand and Foot: look them up, settle a play, check your house rules, test an app.

    Exit codes: 0 yes, 1 no, 2 bad input, 3 undecided.
    """


def answer(yes: bool) -> typer.Exit:
    return typer.Exit(Exit.YES if yes else Exit.NO)
