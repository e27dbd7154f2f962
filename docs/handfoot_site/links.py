"""Checks the built HTML. MkDocs sees only Markdown links, and many of ours are written as HTML."""

from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class _Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.ids: set[str] = set()
        self.links: set[str] = set()
        self.loads: set[str] = set()  # what the browser fetches without being asked
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        if id := found.get("id"):
            self.ids.add(id)
        if target := found.get("href") or found.get("src"):
            (self.links if tag == "a" or found.get("rel") == "canonical" else self.loads).add(target)


def faults(site: Path) -> Iterator[str]:
    """Broken links and anchors, links that would leave a sub-path, and anything loaded from another host."""
    site = site.resolve()
    pages = {path: _Page(path) for path in sorted(site.rglob("*.html"))}
    for path, page in pages.items():
        if path == site / "404.html":  # served at any depth, so its links have to start from the host
            continue
        for link in sorted(page.links | page.loads):
            if fault := _fault(site, path, link, pages):
                yield f"{path.relative_to(site).as_posix()}: {link} {fault}"


def _fault(site: Path, path: Path, link: str, pages: dict[Path, _Page]) -> str:
    url = urlsplit(link)
    if url.netloc:
        return "is loaded from another host" if link in pages[path].loads else ""
    if url.scheme:
        return ""
    target = (path.parent / unquote(url.path)).resolve() if url.path else path
    if url.path.startswith("/") or not target.is_relative_to(site):
        return "would leave the site under a sub-path"
    target = target / "index.html" if target.is_dir() else target
    if not target.is_file():
        return "leads to no file"
    if url.fragment and target in pages and unquote(url.fragment) not in pages[target].ids:
        return "leads to no such anchor"
    return ""
