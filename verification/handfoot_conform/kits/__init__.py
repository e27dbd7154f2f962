"""Adapters to start from. Each folder has the file that an author fills in, and a library that does the rest."""

import json
import re
import textwrap
from pathlib import Path

from handfoot_conform.reference.later import later_names

_HERE = Path(__file__).parent
COMMANDS = {"python": ("python", "adapter.py"), "javascript": ("node", "adapter.mjs")}  # the second is the author's


def files_of(language: str) -> dict[str, str]:
    """The library passes on whatever it is sent, so it knows all that this release can send."""
    known = textwrap.fill(
        ", ".join(map(json.dumps, later_names())), 116, initial_indent="    ", subsequent_indent="    "
    )
    paths = sorted(path for path in (_HERE / language).iterdir() if path.is_file())
    texts = {path.name.removesuffix(".in"): path.read_text(encoding="utf-8") for path in paths}
    return {name: re.sub(r"(KNOWS.* = )\[\]", rf"\1[\n{known}\n]", text) for name, text in texts.items()}
