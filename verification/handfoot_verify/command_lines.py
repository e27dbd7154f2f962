"""The `handfoot` command lines with which anyone can replay a witness."""

import re
import shlex
import sys
from collections.abc import Iterable, Mapping
from pathlib import PurePath

from handfoot import RuleSet
from handfoot.data import built_in_sheets
from handfoot.occasions import Occasion


def command_line(verb: str, words: Iterable[str], sheet: str, flags: Mapping[str, object]) -> str:
    """A flag that is True stands alone, and one that is False or None is left out."""
    line = ["handfoot", verb, *words, "--rules", sheet]
    for name, value in flags.items():
        if name == "score" and verb != "judge":  # nothing else depends on it
            continue
        flag = "--" + name.replace("_", "-")
        if value is True:
            line.append(flag)
        elif value is not False and value is not None:
            line += [flag, str(value)]
    return shell_line(line)


def shell_line(words: Iterable[str]) -> str:
    """Quoted for this system's shell: cmd.exe knows only double quotes."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(
        word if re.fullmatch(r"[\w./\\:+-]+", word) else '"{}"'.format(word.replace('"', '""')) for word in words
    )


def occasion_flags(at: Occasion, usual_seating: bool) -> dict[str, object]:
    """None for what need not be said."""
    seating = None if usual_seating else str(at.seating)
    return {"round": at.round if at.round > 1 else None, "seating": seating, "score": at.score or None}


def sheet_argument(ruleset: RuleSet) -> str:
    """What `--rules` takes for this sheet: its name if it is built in, or else its path."""
    file = PurePath(ruleset.sheet.file)
    return file.stem if file.parts[0] == "spec" and file.stem in built_in_sheets() else str(file)
