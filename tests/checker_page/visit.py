"""A person at the checker's page, on a phone."""

from pathlib import Path

SETTLED = "#status:is([data-state]):not([data-state=loading], [data-state=checking])"
PATIENCE = 180_000  # a busy machine is no failure


class Visit:
    """A script error or a request to anywhere else is a fault. A `missing` file cannot be fetched."""

    def __init__(self, browser, url, missing=None):
        self.url, self.faults, self.missing = url, [], missing
        self.context = browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True)
        self.context.set_default_timeout(PATIENCE)
        self.context.route(lambda address: not address.startswith(url.removesuffix("checker/")), self._refuse)
        self.context.route(lambda address: bool(self.missing) and self.missing in address, lambda route: route.abort())
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.page = self.context.new_page()
        self.page.goto(url)

    def _refuse(self, route):
        self.faults.append(f"asked for {route.request.url}")
        route.abort()

    def assert_no_faults(self):
        faults, self.faults = self.faults, []
        assert faults == []

    def close(self):
        self.context.close()
        self.assert_no_faults()

    def verdict(self):
        self.page.wait_for_selector(SETTLED)
        return self.page.inner_text("#verdict")

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.page.get_by_role("tabpanel", name=name)

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name).first.click()

    def question(self, key):
        """With its topic unfolded."""
        self.tab("Our rules")
        question = self.page.locator(f'[id="q-{key}"]')
        if (fold := self.page.locator("details.topic:not([open])").filter(has=question)).count():
            fold.locator("> summary").click()
        return question

    def type(self, key, label, value):
        field = self.question(key).get_by_role("textbox", name=label)
        field.fill(str(value))
        field.press("Enter")

    def pick(self, within, *cards):
        for card in cards:
            self.page.locator(within).get_by_label(f"Add {card}", exact=True).click()

    def paste(self, text):
        panel = self.tab("Paste or open")
        panel.get_by_label("Paste or open your rules").fill(text)
        self.press("Read our rules")
        panel.get_by_text("Your text, and how we read it").wait_for()
        return panel

    def sentence(self, words):
        return self.page.locator("#sentences > li").filter(has_text=words)

    def start_from(self, name):
        self.tab("Our rules").locator("#base").select_option(name)

    def add_example(self, *cards, claim="A legal meld"):
        self.press("An example of a meld", self.tab("Our rules"))
        self.pick("#add-rule", *cards)
        self.page.get_by_label("In our game, this is").select_option(label=claim)
        self.press("Add it")

    def add_words(self, words):
        self.press("A rule in our own words", self.tab("Our rules"))
        self.page.get_by_label("Your rule", exact=True).fill(words)
        self.press("Add it")

    def text(self):
        return self.tab("Text").get_by_role("textbox").input_value()

    def download(self, label="Download"):
        with self.page.expect_download() as download:
            self.press(label, self.tab("Print and share"))
        return Path(download.value.path())

    def open_file(self, content, name="ours.toml"):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open a file", self.tab("Print and share"))
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        return self.page.locator("#notice").filter(has_text="pened").filter(has_not_text="will open").inner_text()

    def link(self):
        self.press("Copy a link", self.tab("Print and share"))
        self.page.wait_for_selector("#link")
        return self.page.input_value("#link")

    def start_afresh(self):
        self.press("Start afresh", self.tab("Print and share"))
        self.press("Close")

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
