import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from handfoot import BadInput, RuleSet, load, loads
from handfoot.options import OPTIONS, VALUES, Option
from handfoot.sheets.loader import built_in_name
from handfoot_cli import asking
from handfoot_cli.app import HOUSE_RULES, SHEET_HELP, app
from handfoot_cli.folders import check_writable, write_file
from handfoot_cli.output import console, plain, print_command

if TYPE_CHECKING:
    from handfoot.draft import OpenQuestion

_USUAL_NAME = "House rules"
_FIRST_WEIGHT = 8


@app.command(rich_help_panel=HOUSE_RULES)
def init(
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="The sheet to write.")] = Path("house.toml"),
    start: Annotated[
        str | None, typer.Option("--from", metavar="SHEET", help=f"Ask nothing, and extend this. {SHEET_HELP}")
    ] = None,
    name: Annotated[str | None, typer.Option(help="What your rules are called.", show_default=False)] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Start a sheet of house rules, from a few questions or from another sheet."""
    from handfoot.sheets.starter import starter_text

    base = load(start) if start is not None else None
    _check_not_extended(file, base)
    replace = _may_replace(file, force)
    if start is None:
        text = starter_text(*_interview(name))
    else:
        text = starter_text(name or _USUAL_NAME, {}, built_in_name(start) or _relative(start, file), base)
    write_file(file, text, replace)
    console.print(plain(f"Wrote {file}. Open it in a text editor to change any rule, then run:"), soft_wrap=True)
    print_command(["check", str(file)])


def _check_not_extended(file: Path, base: RuleSet | None) -> None:
    while base:
        if os.path.realpath(base.sheet.file) == os.path.realpath(file):
            raise BadInput(f'The new sheet would extend "{file}", so it cannot replace it. Give it another name.')
        base = base.base


def _may_replace(file: Path, force: bool) -> bool:
    """Settled before the questions, so that no answers are wasted."""
    check_writable(file, force=True)
    if not os.path.lexists(file):
        return False
    if not file.is_file():
        raise BadInput(f'"{file}" is not an ordinary file. Name the sheet to write, such as house.toml.')
    if force or (
        asking.at_terminal() and (asking.ask(f"{file} exists. Replace it?", "no") or "").lower() in ("y", "yes")
    ):
        return True
    raise BadInput(f'"{file}" exists, and is unchanged. Give another name, or --force to replace it.')


def _relative(sheet: str, file: Path) -> str:
    try:
        path = Path(os.path.relpath(Path(sheet).resolve(), file.parent.resolve())).as_posix()
    except ValueError:  # on another drive
        return Path(sheet).resolve().as_posix()
    return f"./{path}" if built_in_name(path) else path


def _interview(name: str | None) -> tuple[str, dict[str, Any]]:
    from handfoot.draft.interview import REST, gap_questions
    from handfoot.sheets.starter import starter_text

    def questions(answers: Mapping[str, Any]) -> list["OpenQuestion"]:
        return sorted(gap_questions(loads(starter_text("", answers))), key=lambda each: _place(OPTIONS[each.option]))

    console.print(f"Some questions about how you play. {asking.HOW}\n")
    name = name or asking.ask("What are your rules called?", _USUAL_NAME)
    answers = {} if name is None else asking.interview(questions)
    answers.pop(REST, None)  # the sheet shows the rest as comments
    return name or _USUAL_NAME, answers


def _place(option: Option) -> tuple[bool, int]:
    """A script's answers go by their order, so the first release's questions stay first."""
    return option.weight < _FIRST_WEIGHT or option.key == VALUES, list(OPTIONS).index(option.key)
