"""Makes a built site one that a phone can install, and use with no network. `docs/offline/` is what it adds."""

import json
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from handfoot_site.checker_page import STAGES

SOURCES = Path(__file__).resolve().parents[1] / "offline"
WORKER = "offline-worker.js"
_HEAD = (
    '<link rel="manifest" href="{root}site.webmanifest"><link rel="apple-touch-icon" href="{root}icon-192.png">'
    '<meta name="theme-color" content="#14532d"><script defer src="{root}register.js"></script></head>'
)
# Large, and of no use at the table. They are kept once they have been asked for.
_ON_DEMAND = (*STAGES["solver"], *STAGES["pdf"], "*.map", "lunr/*/*")


def add(site: Path) -> None:
    """The last step of a build, since it lists every file."""
    shutil.copytree(SOURCES, site, ignore=shutil.ignore_patterns("worker.js"), dirs_exist_ok=True)
    for page in site.rglob("index.html"):
        head = _HEAD.format(root="../" * (len(page.relative_to(site).parts) - 1))
        page.write_text(page.read_text(encoding="utf-8").replace("</head>", head, 1), encoding="utf-8")
    _write_worker(site)


def _write_worker(site: Path) -> None:
    paths = (path for path in sorted(site.rglob("*")) if path.is_file() and path.name[0] != "." and path.name != WORKER)
    files = {quote(path.relative_to(site).as_posix()): _entry(path) for path in paths}
    source = (SOURCES / "worker.js").read_text(encoding="utf-8")
    (site / WORKER).write_text(f"const FILES = {json.dumps(files)};\n\n{source}", encoding="utf-8")


def _entry(path: Path) -> tuple[str, str, bool]:
    """The version is the one by which the checker asks for its runtime, so that a first visit downloads it once."""
    digest = sha256(path.read_bytes())
    kept = not any(map(path.match, _ON_DEMAND))
    return digest.hexdigest()[:12], f"sha256-{b64encode(digest.digest()).decode()}", kept
