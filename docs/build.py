"""Builds the site: generates its Markdown from the specification, then runs MkDocs strictly."""

import argparse
import logging
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from handfoot_site import checker_page, links, offline, pages, search, table_page

DOCS = Path(__file__).resolve().parent
STAGING = DOCS / "_build"
SITE = DOCS.parent / "site"
STAMP = ".handfoot-site"  # marks a folder as ours to replace


class BuildFailed(Exception):
    pass


def build(out: Path, url: str | None = None, checker: bool = False) -> None:
    """Each build works in a folder of its own, and `out` changes only once all is well."""
    if out.exists() and not (out.is_dir() and ((out / STAMP).exists() or not any(out.iterdir()))):
        raise BuildFailed(f"{out} holds something other than a built site. Move it, or choose another --out.")
    STAGING.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=STAGING) as scratch:
        markdown, html = Path(scratch, "pages"), Path(scratch, "site")
        gather(markdown)
        if checker:
            checker_page.gather(markdown / "checker")
            table_page.gather(markdown / "table")
        generated = pages.write(markdown)
        config = load_config(str(DOCS / "mkdocs.yml"), docs_dir=str(markdown), site_dir=str(html), site_url=url)
        config.nav = nav = pages.navigation(config.nav or [], generated, markdown)
        try:
            run_mkdocs(config)
        finally:
            if out == SITE:  # kept to be read, above all when the build fails
                _replace(STAGING / "pages", markdown)
        for path, text in pages.downloads(config.site_url if checker else None):
            (html / path).write_text(text, encoding="utf-8")
        search.publish(html, nav)
        if checker:
            offline.add(html)
        if faults := list(links.faults(html)):
            raise BuildFailed("\n".join(faults))
        (html / STAMP).touch()
        _replace(out, html)


def gather(markdown: Path) -> None:
    """The files that are not generated. Whatever is put here, other than Markdown, is published as it is."""
    shutil.copytree(DOCS / "pages", markdown)
    shutil.copytree(DOCS / "assets", markdown / "assets")


def _replace(old: Path, new: Path) -> None:
    """Swaps by renaming, so that neither a reader nor another build meets half a folder."""
    old.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=old.parent, prefix=".") as beside:
        ready = Path(shutil.copytree(new, Path(beside, "new")))
        if old.exists():
            old.rename(Path(beside, "old"))
        ready.rename(old)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=SITE, metavar="FOLDER", help="where to put it (default: site/)")
    parser.add_argument("--url", help="where it will be published, for the sitemap and the page-not-found page")
    parser.add_argument("--checker", action="store_true", help="add the checker, table/ and offline use (needs npm)")
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    try:
        build(arguments.out.resolve(), arguments.url, arguments.checker)
    except (BuildFailed, MkDocsException, OSError) as error:
        sys.exit(f"The site was not built.\n{str(error).strip()}")
    print(f"Built {arguments.out}. To read it: python -m http.server --bind 127.0.0.1 --directory {arguments.out}")


if __name__ == "__main__":
    main()
