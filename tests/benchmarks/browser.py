"""How long the browser checker takes in Chromium: to show its form, to start, to check a sheet, and to read prose.

    python tests/benchmarks/browser.py

A check is timed as a person meets it, from the change to the verdict. The files come from this machine, so the
start leaves out the download. Needs chromium and npm.
"""

import os
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from handfoot import load
from handfoot.data import built_in_sheets

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "docs"), str(ROOT / "tests")]

from checker_page.visit import Visit  # noqa: E402
from local_server import serving  # noqa: E402

from handfoot_site import checker_page  # noqa: E402

TARGET = 5  # seconds
BASE = 'extends = "biegames"\n'
FAULTY = {
    "an example against a limit": BASE
    + 'melds.max_wilds = 2\n[[rule]]\nsays = "A book."\nexample = { meld = "8x4 2 2 JK", legal = true }\n',
    "too many books to go out": BASE + "going_out.books = { clean = 30, dirty = 2 }\n",
    "too few decks": BASE + "setup.decks = 1\n",
    "an opening out of reach": BASE + "opening.minimum = 9000\n",
}
# Timed within the page, as Playwright looks only every half second.
TIMED = """async (area, text) => {
    const started = performance.now();
    area.value = text;
    area.dispatchEvent(new Event("input"));
    const status = document.getElementById("status");
    while (status.dataset.state === "checking") await new Promise((resume) => setTimeout(resume, 10));
    return (performance.now() - started) / 1000;
}"""


def measure(browser, url):
    started = perf_counter()
    visit = Visit(browser, url)
    visit.page.wait_for_selector("#common .question", state="attached")
    print(f"{perf_counter() - started:6.2f} s  until the form can be used")
    visit.verdict()
    print(f"{perf_counter() - started:6.2f} s  until the first verdict\n")

    area, times = visit.tab("Text").get_by_role("textbox"), []
    sheets = FAULTY | {name: path.read_text(encoding="utf-8") for name, path in built_in_sheets().items()}
    for name, text in sheets.items():
        times.append(area.evaluate(TIMED, text))
        verdict = visit.verdict()
        print(f"{times[-1]:6.2f} s  {name:28} {verdict}", flush=True)
    time_a_paste(visit)
    visit.leave()
    return times


def time_a_paste(visit):
    """The sentences of a rulebook's sheet stand in for a family's text."""
    text = "\n".join(statement.says for statement in load("biegames").statements)
    visit.tab("Paste or open").get_by_role("textbox").fill(text)
    started = perf_counter()
    visit.press("Read our rules")
    visit.page.wait_for_selector("#sentences > li")
    print(
        f"\n{perf_counter() - started:6.2f} s  until {len(text.split()):,} pasted words are shown with their readings"
    )
    verdict = visit.verdict()
    print(f"{perf_counter() - started:6.2f} s  until their verdict: {verdict}")


def main():
    with TemporaryDirectory() as top, sync_playwright() as playwright:
        checker_page.gather(Path(top, "checker"))
        shutil.copytree(ROOT / "docs" / "assets", Path(top, "assets"))
        size = sum(path.stat().st_size for path in Path(top, "checker").rglob("*") if path.is_file())
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        print(f"Chromium {browser.version}, {os.cpu_count()} cores; {size / 1e6:.1f} MB before any compression\n")
        with serving(top) as address:
            times = measure(browser, f"{address}/checker/")
    slow = sum(each >= TARGET for each in times)
    print(f"\n{len(times)} checks: median {median(times):.2f} s, slowest {max(times):.2f} s, {slow} over {TARGET} s")
    return bool(slow)


if __name__ == "__main__":
    sys.exit(main())
