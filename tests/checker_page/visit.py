"""A person at the checker's page, on a phone."""

from pathlib import Path

from guest import PHONE, Guest

SETTLED = "#status:is([data-state]):not([data-state=loading], [data-state=checking])"


class Visit(Guest):
    def __init__(self, browser, url, missing=None):
        super().__init__(browser.new_context(**PHONE), url.removesuffix("checker/"))
        self.url = url
        if missing:
            self.withhold(missing)
        self.page.goto(url)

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
