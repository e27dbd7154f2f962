"""A user's files. One is written whole or not at all, and never replaced unless that was allowed."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from handfoot import BadInput

RECEIPT = ".handfoot-export"  # a checksum of each file written, by which a later export knows its own


def read_file(name: str, most: int) -> bytes:
    """`-` is standard input. It stops one byte past `most`, so that the caller can tell that there are too many."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(most + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f'"{name}" cannot be read: {getattr(error, "strerror", error)}.') from None


def check_writable(path: Path, force: bool = False) -> None:
    """Call it before long work or any questions, so that neither is wasted."""
    with _writing(path):
        if path.is_dir():
            raise BadInput(f'"{path}" is a folder, not a file.')
        if not path.parent.is_dir():
            raise BadInput(f'"{path}" cannot be written: there is no folder "{path.parent}".')
        if not force and os.path.lexists(path):
            raise BadInput(f'"{path}" is already there. Add --force to replace it.')


def write_file(path: Path, text: str | bytes, force: bool = False) -> None:
    """Text is written as UTF-8. A file that is already there is replaced only with `force`."""
    check_writable(path, force)
    with _writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
            path.write_bytes(_encoded(text))
        else:
            target = Path(os.path.realpath(path))
            _put(target.parent, {target.name: _encoded(text)})


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f'"{path}" cannot be written: {error.strerror}.') from None


def write(folder: Path, files: Mapping[str, str]) -> None:
    """Replaces or removes only what an earlier export wrote and nobody has changed. Otherwise it writes nothing."""
    contents = {name: _encoded(text) for name, text in files.items()}
    sums = {name: sha256(content).hexdigest() for name, content in contents.items()}
    contents[RECEIPT] = _encoded(json.dumps({"sha256": sums}, indent=2) + "\n")
    with _writing(folder):
        own = _untouched(folder)
        for name in files:
            if name not in own and os.path.lexists(folder / name):
                raise BadInput(
                    f"{folder / name} is not as an export left it, so nothing was written. Use a new folder."
                )
        with ExitStack() as on_failure:
            for each in (*reversed(folder.parents), folder):
                if not each.is_dir():
                    each.mkdir()
                    on_failure.callback(each.rmdir)
            _put(folder, contents)
            on_failure.pop_all()
        for name in own - files.keys():
            (folder / name).unlink()


def _encoded(text: str | bytes) -> bytes:
    return text.encode(errors="replace") if isinstance(text, str) else text


def _put(folder: Path, contents: Mapping[str, bytes]) -> None:
    """All are on the disk before any takes its place, so a full disk or Ctrl-C costs nothing."""
    with TemporaryDirectory(dir=folder, prefix=".handfoot-") as scratch:
        for name, content in contents.items():
            Path(scratch, name).write_bytes(content)
            if (folder / name).exists():
                (folder / name).open("ab").close()  # a read-only file refuses this, though it would not a rename
                shutil.copymode(folder / name, Path(scratch, name))
        for name in contents:
            Path(scratch, name).replace(folder / name)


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
