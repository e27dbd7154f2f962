"""A player at the table's page, on a phone; and a site small enough to build for each run."""

import shutil
from pathlib import Path

from handfoot.cards import card_name

DOCS = Path(__file__).resolve().parents[2] / "docs"
PATIENCE = 180_000  # a busy machine is no failure


def gather(site):
    """The page and what it borrows, without MkDocs. The home page is a stand-in."""
    from handfoot_site import checker_page, offline, table_page

    checker_page.gather(site / "checker")
    table_page.gather(site / "table")
    shutil.copytree(DOCS / "assets", site / "assets")
    (site / "index.html").write_text("<head></head><h1>Home</h1>")
    offline.add(site)


class Player:
    """A script error, or a request to anywhere else, is a fault."""

    def __init__(self, context, site_url):
        self.context, self.site_url, self.faults, self.asked_for = context, site_url, [], []
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("request", lambda request: self.asked_for.append(request.url))
        self.page = context.new_page()

    @classmethod
    def on_a_phone(cls, browser, site_url, **settings):
        return cls(browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True, **settings), site_url)

    def leave(self):
        self.context.close()
        assert self.faults == []
        assert [url for url in self.asked_for if not url.startswith((self.site_url, "blob:", "data:"))] == []

    def visit(self, ending=""):
        self.page.goto(f"{self.site_url}table/{ending}")

    def wait_until_kept(self):
        self.page.get_by_text("now works without a network").wait_for()

    def press(self, name, times=1):
        button = self.page.get_by_role("button", name=name, exact=True)
        for _ in range(times):
            button.click()

    def choose(self, words):
        self.page.get_by_label(words, exact=True).check()

    def answer(self, question, words):
        self.page.get_by_role("group", name=question).get_by_label(words, exact=True).check()

    def tap(self, label, cards):
        """Notation, with slashes between melds."""
        fold = self.page.locator("details:not([open]) > summary").filter(has_text=label)
        if fold.count():
            fold.click()
        picker = self.page.get_by_role("group", name=label)
        for card in cards.split():
            picker.get_by_role(
                "button", name="Next meld" if card == "/" else f"Add {card_name(card)}", exact=True
            ).click()

    def bar(self):
        """Once it has caught up with the last tap."""
        self.page.wait_for_selector("#bar[aria-busy=false] b, #bar[aria-busy=false].error")
        return " ".join(self.page.inner_text("#bar-words").split())

    def start_game(self, players, *names):
        self.press("Score pad")
        self.choose(players)
        for box, name in zip(self.page.locator("#new-game").get_by_role("textbox").all(), names, strict=True):
            box.fill(name)
        self.press("Start the game")

    def enter(self, counts=(), melded="", held="", went_out=False):
        """Into the side's round that is open."""
        for label, count in dict(counts).items():
            self.press(f"{label}: one more", count)
        self.page.get_by_role("textbox", name="melded cards").fill(melded)
        self.page.get_by_role("textbox", name="still held").fill(held)
        if went_out:
            self.choose("We went out")

    def save(self):
        heading = self.page.inner_text("#entry-heading")
        self.press("Save")
        self.page.get_by_role("heading", name=heading, exact=True).wait_for(state="hidden")

    def totals(self):
        self.page.wait_for_selector("#game:not(.stale) .totals")
        cells = self.page.locator(".totals tbody td:nth-child(2)").all_inner_texts()
        return [int(cell.replace(",", "").replace("−", "-")) for cell in cells]

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
