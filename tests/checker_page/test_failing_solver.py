"""Python starts, but the solver does not."""

from checker_page.visit import Visit
from playwright.sync_api import expect

from handfoot import load


def test_the_page_says_so_and_all_else_works(browser, checker_url):
    visit = Visit(browser, checker_url, missing="solver.zip")
    visit.type("books.clean", "Clean book", 700)
    assert "could not load" in visit.verdict()
    assert load(visit.download()).rules().books.clean == 700
    expect(visit.tab("Print and share").frame_locator("iframe").locator("#books")).to_contain_text("700")

    # Python can read this file, but cannot write answers into it.
    text = '# Ours\nextends = "frenzy"\nbooks = { clean = 600, dirty = 250 }\n[going_out.books]\nclean = 1\ndirty = 3\n'
    text += '[[rule]]\nsays = "Be kind."\n[[rule]]\nsays = "Draw 3."\nset.draw.cards = 3\n'
    text += '[[rule]]\nsays = "Five books, for 250."\nto_go_out = "books >= 5"\nset.going_out.bonus = 250\n'
    visit.open_file(text.encode())
    visit.type("going_out.bonus", "bonus", 300)
    visit.type("books.clean", "Clean book", 800)
    visit.type("going_out.books", "clean", 2)
    visit.press("Change back", visit.question("draw.cards"))
    visit.press("Remove: Be kind.")
    ruleset = load(path := visit.download())
    rules = ruleset.rules()
    assert (rules.books.clean, rules.books.dirty, rules.draw.cards) == (800, 250, 2)
    assert rules.going_out.books == {"clean": 2, "dirty": 3}
    assert (rules.going_out.bonus, [each.text for each in rules.conditions]) == (300, ["books >= 5"])
    assert not any(statement.text_only for statement in ruleset.statements)
    assert path.read_text(encoding="utf-8").startswith("# Ours\n")

    # A sentence that is corrected, or is no rule, takes its old reading with it.
    visit.paste("A clean book is worth 700 points. Each player draws three cards.")
    visit.press("Not right: A clean book")
    visit.sentence("A clean book").get_by_role("textbox", name="Clean book").fill("650")
    visit.press("That is what it says")
    visit.press("Not right: Each player")
    visit.press("It is not a rule")
    rules = load(visit.download()).rules()
    assert (rules.books.clean, rules.draw.cards) == (650, 2)
    visit.leave()
