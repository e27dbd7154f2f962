"""Writes a folder of files, and never touches one that it did not write."""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from handfoot import BadInput

RECEIPT = ".handfoot-export"  # a checksum of each file written, by which a later export knows its own


def write(folder: Path, files: Mapping[str, str]) -> None:
    """Replaces or removes only what an earlier export wrote and nobody has changed. Otherwise it writes nothing."""
    try:
        own = _untouched(folder)
        for name in files:
            if name not in own and ((folder / name).exists() or (folder / name).is_symlink()):
                raise BadInput(
                    f"{folder / name} is not as an export left it, so nothing was written. Use a new folder."
                )
        folder.mkdir(parents=True, exist_ok=True)
        for name in own - files.keys():
            (folder / name).unlink()
        for name, text in files.items():
            (folder / name).write_bytes(text.encode())
        sums = {name: sha256(text.encode()).hexdigest() for name, text in files.items()}
        (folder / RECEIPT).write_text(json.dumps({"sha256": sums}, indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{error.filename or folder} cannot be written: {error.strerror}.") from None


def _untouched(folder: Path) -> set[str]:
    receipt = folder / RECEIPT
    if not (receipt.exists() or receipt.is_symlink()):
        return set()
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        sums = json.loads(receipt.read_bytes())["sha256"]
        files = [path for path in folder.iterdir() if sums.get(path.name) and path.is_file() and not path.is_symlink()]
        if not receipt.is_symlink():
            return {path.name for path in files if sha256(path.read_bytes()).hexdigest() == sums[path.name]}
    raise BadInput(f"{receipt} is not as an export left it, so nothing was written. Use a new folder.")
