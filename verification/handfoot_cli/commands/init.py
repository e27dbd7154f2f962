import os
import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from handfoot import BadInput, RuleSet, load
from handfoot.kinds import Choice
from handfoot.options import Option
from handfoot.sheets.loader import built_in_name
from handfoot_cli.app import HOUSE_RULES, SHEET_HELP, app
from handfoot_cli.output import console, indented, plain

_USUAL_NAME = "House rules"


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
    try:
        with file.open("w" if replace else "x", encoding="utf-8", errors="replace") as out:
            out.write(text)
    except OSError as error:
        raise BadInput(f'"{file}" cannot be written: {error.strerror}.') from None
    console.print(plain(f"Wrote {file}. Open it in a text editor to change any rule, then run:"), soft_wrap=True)
    console.print(plain(f"  handfoot check {shlex.quote(str(file))}", "bold"), soft_wrap=True)


def _check_not_extended(file: Path, base: RuleSet | None) -> None:
    while base:
        if os.path.realpath(base.sheet.file) == os.path.realpath(file):
            raise BadInput(f'The new sheet would extend "{file}", so it cannot replace it. Give it another name.')
        base = base.base


def _may_replace(file: Path, force: bool) -> bool:
    """Settled before the questions, so that no answers are wasted."""
    if not os.path.isdir(file.parent):  # noqa: PTH112 - unlike `Path.is_dir`, this never raises
        raise BadInput(f'There is no folder "{file.parent}".')
    if not os.path.lexists(file):
        return False
    if not file.is_file():
        raise BadInput(f'"{file}" is not an ordinary file. Name the sheet to write, such as house.toml.')
    if force or (_at_terminal() and (_ask(f"{file} exists. Replace it?", "no") or "").lower() in ("y", "yes")):
        return True
    raise BadInput(f'"{file}" exists, and is unchanged. Give another name, or --force to replace it.')


def _relative(sheet: str, file: Path) -> str:
    try:
        return Path(os.path.relpath(Path(sheet).resolve(), file.parent.resolve())).as_posix()
    except ValueError:  # on another drive
        return Path(sheet).resolve().as_posix()


def _interview(name: str | None) -> tuple[str, dict[str, Any]]:
    from handfoot.sheets.starter import questions

    console.print("A few questions about how you play. Press Enter to take the usual answer, shown in brackets.\n")
    answers: dict[str, Any] = {}
    name = name or _ask("What are your rules called?", _USUAL_NAME)
    for option, usual in questions(answers):
        if name is None or (value := _ask_option(option, usual)) is None:
            console.print("The answers ended there, so the other options are left as comments.")
            break
        answers[option.key] = value
    return name or _USUAL_NAME, answers


def _ask_option(option: Option, usual: str) -> Any:
    """None at the end of the input."""
    from handfoot.sheets.starter import read_answer

    question, choices = option.question, option.kind.choices
    console.print()
    if isinstance(option.kind, Choice):
        console.print(question)
        console.print(indented(plain("\n".join(f"{n}. {words}" for n, words in enumerate(choices.values(), 1)))))
        question, usual = "Which number?", str(list(choices).index(usual) + 1)
    elif choices:
        question += "".join(f'\nGive a number, or "{word}" ({words}).' for word, words in choices.items())
    elif option.key == "opening.minimum":
        question += "\nGive one number, or one for each round."
    while (typed := _ask(question, usual)) is not None:
        try:
            return read_answer(option, typed)
        except BadInput as error:
            if not _at_terminal():  # asking again would take the next question's answer
                raise BadInput(f"{error} Nothing was written.") from None
            advice = f"Type a number from 1 to {len(choices)}." if isinstance(option.kind, Choice) else str(error)
            console.print(indented(plain(advice.removeprefix(f"{option.key}: ").replace(option.key, "That"), "yellow")))
    return None


def _ask(question: str, usual: str) -> str | None:
    console.print(plain(question) + plain(f" [{usual}] ", "cyan"), end="", soft_wrap=True)
    try:
        line = sys.stdin.readline(1000) if sys.stdin else ""
    except UnicodeError:
        raise BadInput("That answer is not plain text. Nothing was written.") from None
    if not (line and _at_terminal()):
        console.print(plain(line.strip()), soft_wrap=True)
    return (line.encode(errors="replace").decode().strip() or usual) if line else None


def _at_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()
