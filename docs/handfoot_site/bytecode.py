"""Compiles archives of Python for the browser, which would otherwise spend most of each visit's start doing it.

Bytecode suits only the Python that made it, so `precompile` has Node.js run this very file under Pyodide.
"""

import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Unchecked and hash-based (PEP 552): good whatever the date of the source.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_LAUNCH = """
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
const [folder, script, ...args] = process.argv.slice(1);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/archives", folder);
pyodide.runPython(`import sys; sys.argv[1:] = ${JSON.stringify(args)}`);
pyodide.runPython(readFileSync(script, "utf8"));
"""


def precompile(folder: Path, *archives: str, keep_source: bool = False) -> list[str]:
    """The command that rewrites these archives, in a folder that holds Pyodide."""
    script = ["--input-type=module", "--eval", _LAUNCH]
    return ["node", *script, str(folder), __file__, "beside" if keep_source else "instead", *archives]


def write_zip(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """With no dates in it, so that the same files give the same bytes and a browser's copy stays good."""
    with ZipFile(path, "w") as archive:
        for name, content in files:
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)


def _compiled(path: Path, keep_source: bool) -> Iterator[tuple[str, bytes]]:
    with ZipFile(path) as archive:
        for name in archive.namelist():
            content = archive.read(name)
            if keep_source or not name.endswith(".py"):
                yield name, content
            if name.endswith(".py"):
                code = _HEADER + marshal.dumps(compile(content, name, "exec", dont_inherit=True))
                yield cache_from_source(name) if keep_source else f"{name}c", code


if __name__ == "__main__":
    for each in (Path("/archives", name) for name in sys.argv[2:]):
        write_zip(each, list(_compiled(each, keep_source=sys.argv[1] == "beside")))
