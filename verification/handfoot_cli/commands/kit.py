import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from handfoot import BadInput
from handfoot_cli.app import ENGINES, JsonOption, app
from handfoot_cli.folders import write_file
from handfoot_cli.output import console, plain, print_command, print_json


class Language(StrEnum):
    python = "python"
    javascript = "javascript"


@app.command(rich_help_panel=ENGINES)
def kit(
    language: Annotated[
        Language, typer.Argument(metavar="LANGUAGE", help="python, or javascript (for TypeScript too).")
    ],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it.", show_default=False)],
    update: Annotated[
        bool, typer.Option("--update", help="Replace the kit's own files, and keep your adapter.")
    ] = False,
    json: JsonOption = False,
) -> None:
    """Write an adapter that runs at once, with six functions left for your engine."""
    from handfoot_conform import kits

    files, (program, adapter) = kits.files_of(language), kits.COMMANDS[language]
    there = [name for name in files if os.path.lexists(folder / name)]
    if there and not update:
        raise BadInput(
            f'"{folder / there[0]}" is already there, so nothing was written. Use a new folder, or --update.'
        )
    if adapter in there:
        del files[adapter]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f'"{folder}" cannot be made a folder: {error.strerror}.') from None
    for name, text in files.items():
        write_file(folder / name, text, force=update)
    command = [program, str(folder / adapter)]
    if json:
        print_json({"files": [str(folder / name) for name in files], "command": command})
        return
    console.print(plain(f"Wrote {', '.join(files)} in {folder}. Put your engine into {adapter}, and then:"))
    for words in (["discover", "-o", "house.toml"], ["conform", "--rules", "house.toml"]):
        print_command([*words, "--", *command])
