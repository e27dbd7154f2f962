"""A player at the table's page, on a phone."""

from guest import PHONE, Guest

from handfoot.cards import card_name


class Player(Guest):
    @classmethod
    def on_a_phone(cls, browser, site_url, **settings):
        return cls(browser.new_context(**PHONE, **settings), site_url)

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
