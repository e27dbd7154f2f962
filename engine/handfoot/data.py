"""Where the specification's files are."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries `spec` and `features` inside the package; a checkout keeps them at its top.
_ROOT = _PACKAGE if (_PACKAGE / "spec").is_dir() else _PACKAGE.parents[1]

SPEC = _ROOT / "spec"
FEATURES = _ROOT / "features"


def rulebook_names() -> list[str]:
    """The published rulebooks, by the names that commands take."""
    return sorted(path.stem for path in (SPEC / "rulebooks").glob("*.toml"))


@cache
def built_in_sheets() -> Mapping[str, Path]:
    """The rulebooks, then the example house sheets."""
    folders = (SPEC / "rulebooks", SPEC / "house")
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.toml"))}
