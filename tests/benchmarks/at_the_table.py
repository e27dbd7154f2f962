"""How soon the table's page answers in Chromium, on a second visit with no network.

    python tests/benchmarks/at_the_table.py

The first answer is timed from the start of the navigation, in a browser that has been closed since the first visit.
The rest are timed from a tap or a key to the answer on the screen. Needs chromium and npm.
"""

import os
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "docs"), str(ROOT / "tests")]

from built_pages import gather  # noqa: E402
from local_server import serving  # noqa: E402
from table_page.player import Player  # noqa: E402

from handfoot.cards import card_name  # noqa: E402
from handfoot_site import offline  # noqa: E402

FIRST, LATER = 3, 0.2  # the targets, in seconds
VISITS = 3
# For each question, the cards tapped into each of its pickers. Every tap that gives an answer is timed.
ASKED = {
    "Meld": ["K K 2 K"],
    "Add": ["9 9 9", "2 JK"],
    "Open": ["K K K Q Q 2 5 5 5 A 9 JK 7"],
    "Pick up": ["9", "9 2 9"],
    "Discard": ["7 JK"],
    "Go out": ["K K K 2 4"],
}
# Timed within the page, as Playwright looks only now and then. It gives when the tap was, and when the answer.
TAP = """async (button) => {
    const tapped = performance.now();
    button.click();
    const bar = document.getElementById("bar");
    if (bar.hidden) return null;
    while (bar.ariaBusy === "true" || !bar.querySelector("b")) await new Promise((resume) => setTimeout(resume, 2));
    return [tapped / 1000, performance.now() / 1000];
}"""


def opened(playwright, profile, site_url):
    settings = {"executable_path": shutil.which("chromium"), "args": ["--disable-background-networking"]}
    return Player(playwright.chromium.launch_persistent_context(profile, **settings), site_url)


def key(player, card, picker=0):
    return player.page.locator("#cards").get_by_label(f"Add {card_name(card)}", exact=True).nth(picker)


def later_answers(player):
    for question, pickers in ASKED.items():
        player.press(question)
        for picker, cards in enumerate(pickers):
            taps = (key(player, card, picker).evaluate(TAP) for card in cards.split())
            yield from ((question, answered - tapped) for tapped, answered in filter(None, taps))
    player.start_game("4 players, in pairs", "We", "They")
    player.press("Score round 1")
    for _ in range(5):
        tapped, answered = player.page.get_by_label(": one more").first.evaluate(TAP)
        yield "Score", answered - tapped


def main():
    with TemporaryDirectory() as top, TemporaryDirectory() as profile, sync_playwright() as playwright:
        gather(Path(top, "site"))
        offline.add(Path(top, "site"))
        with serving(top) as address:
            player = opened(playwright, profile, site_url := f"{address}/site/")
            player.visit("?rules=hf-canasta")
            player.wait_until_kept()
            print(f"Chromium {player.context.browser.version}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n")
        firsts = []
        for _ in range(VISITS):
            player.leave()
            player = opened(playwright, profile, site_url)
            player.visit()
            firsts.append(key(player, "K").evaluate(TAP)[1])
            print(f"{firsts[-1]:6.2f} s  until the first answer", flush=True)
        times = list(later_answers(player))
        player.leave()
    for name in dict(times):
        print(f"{max(time for each, time in times if each == name):6.2f} s  at most, for {name}")
    later = [time for _, time in times]
    slow = sum(time >= LATER for time in later)
    print(f"\n{len(later)} later answers: median {median(later):.3f} s, {slow} over {LATER} s")
    return bool(slow) or max(firsts) >= FIRST


if __name__ == "__main__":
    sys.exit(main())
