"""Fetches Pyodide and the wheels that the checker runs on, with npm and pip, and keeps them between builds."""

import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from handfoot_site import bytecode

CACHE = Path(__file__).resolve().parents[1] / "_build" / "checker-runtime"

# These move together: a wheel is built for one Python and one Pyodide platform.
PYODIDE, PYTHON, PLATFORM = "pyodide@314.0.8", "3.14", "pyemscripten_2026_0_wasm32"
SOLVER = ("z3-solver==5.3.3.0",)
PDF = ("pypdf==7.4.2",)
LIBRARIES = (
    "annotated-types==0.8.0",
    "jinja2==3.1.6",
    "markdown-it-py==4.4.0",
    "mdurl==0.1.2",
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "segno==1.6.6",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
)
# It has no wheel for Pyodide, but runs without its compiled part. So any platform's wheel will do.
WITHOUT_SPEEDUPS, ANY_PLATFORM = ("markupsafe==3.0.3",), "manylinux2014_x86_64"

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_UNUSED = ("z3/include/", "z3/lib/libz3.so.", "pydantic/v1/", "markupsafe/_speedups")  # the second is a duplicate


class FetchFailed(OSError):
    pass


def runtime() -> Path:
    """A folder with Pyodide, `libraries.zip`, `solver.zip` and `pdf.zip`. A change to their making fetches afresh."""
    recipe = b"".join(Path(file).read_bytes() for file in (__file__, bytecode.__file__))
    folder = CACHE / sha256(recipe).hexdigest()[:12]
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as scratch:
            fetched = _fetch(Path(scratch))
            with suppress(OSError):  # another build got there first
                fetched.rename(folder)
    return folder


def add_sources(folder: Path, name: str, files: Iterable[tuple[str, bytes]]) -> None:
    """One more archive in a copy of the runtime. It keeps its source, which the checker translates for Z3."""
    bytecode.write_zip(folder / name, files)
    _run(bytecode.precompile(folder, name, keep_source=True), f"compile {name}")


def _fetch(scratch: Path) -> Path:
    out = scratch / "runtime"
    out.mkdir()
    if not (npm := shutil.which("npm")):
        raise FetchFailed("--checker needs npm, to fetch Pyodide. Install Node.js, or build without --checker.")
    if not find_spec("pip"):  # as in an environment made by uv
        raise FetchFailed("--checker needs pip, to fetch wheels. It comes with the project's `docs` extra.")
    _run([npm, "pack", PYODIDE, "--ignore-scripts", "--pack-destination", str(scratch)], f"fetch {PYODIDE}")
    with tarfile.open(next(scratch.glob("*.tgz"))) as package:
        for member in package:
            if (name := member.name.removeprefix("package/")) in _PYODIDE_FILES and (
                file := package.extractfile(member)
            ):
                (out / name).write_bytes(file.read())
    libraries = [*_wheels(scratch, LIBRARIES, PLATFORM), *_wheels(scratch, WITHOUT_SPEEDUPS, ANY_PLATFORM)]
    archives: dict[str, Iterable[tuple[str, bytes]]] = {
        "libraries.zip": libraries,
        "solver.zip": _wheels(scratch, SOLVER, PLATFORM),
        "pdf.zip": _wheels(scratch, PDF, PLATFORM),
    }
    for name, files in archives.items():
        bytecode.write_zip(out / name, files)
    _run(bytecode.precompile(out, "python_stdlib.zip", *archives), "compile the libraries")
    return out


def _wheels(scratch: Path, pins: tuple[str, ...], platform: str) -> Iterator[tuple[str, bytes]]:
    folder = scratch / pins[0]
    target = ["--only-binary", ":all:", "--platform", platform, "--python-version", PYTHON]
    download = [sys.executable, "-m", "pip", "download", "--no-deps", *target, "--dest", str(folder), *pins]
    _run(download, f"fetch {', '.join(pins)}")
    for path in sorted(folder.glob("*.whl")):
        with ZipFile(path) as wheel:
            yield from ((name, wheel.read(name)) for name in wheel.namelist() if not name.startswith(_UNUSED))


def _run(command: list[str], what: str) -> None:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise FetchFailed(f"Could not {what} for the checker.\n{result.stderr.strip()}")
