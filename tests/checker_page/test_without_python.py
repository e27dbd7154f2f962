"""What the page does by itself: here Pyodide never arrives."""

import pytest
from playwright.sync_api import expect

from handfoot import load
from handfoot.data import built_in_sheets
from handfoot.options import OPTIONS

NAME = 'Nan’s "best" \\ rules <b>'


@pytest.fixture
def visit(without_python):
    return without_python


def test_every_kind_of_answer_survives_a_reload_and_downloads(visit):
    assert "could not load" in visit.verdict()
    visit.page.get_by_label("What do you call your rules?").fill(NAME)
    visit.page.get_by_label("Which rules are closest").select_option(label="Frenzy")
    visit.question("setup.decks").get_by_role("combobox").select_option(label="6 decks")
    visit.question("setup.seatings").get_by_role("combobox").select_option(label="6 players, in teams of 3")
    visit.press("Add a knee", visit.question("setup.packets"))
    visit.type("setup.packets", "Knee", 13)
    visit.type("values", "jokers", 40)
    visit.type("opening.minimum", "Round 2", "1,000")
    visit.type("red_threes.caught", "Caught", "-300")
    visit.type("game.target", "Score", 10000)
    visit.question("pickup.cards").get_by_label("The whole pile").check()
    visit.question("discard.banned").get_by_label("A wild card").check()
    visit.question("melds.wild_melds").get_by_label("Yes").check()
    visit.question("books.special").get_by_role("combobox").select_option(label="A book of 7s")
    visit.type("books.special", "bonus", 5000)
    visit.type("going_out.books", "sevens", 1)
    visit.press("Not always the same?", draw := visit.question("draw.cards"))
    draw.get_by_role("combobox").select_option(label="Goes by players")
    visit.type("draw.cards", "6 players", 3)
    visit.add_example("king", "king", "2")
    visit.add_words("The youngest deals.")
    assert not visit.overflows()

    visit.page.reload()
    expect(visit.question("values").get_by_role("textbox", name="jokers")).to_have_value("40")
    ruleset = load(visit.download())
    rules = ruleset.rules(2, "3v3")
    assert (ruleset.name, ruleset.base.name) == (NAME, "Frenzy")
    assert (rules.setup.decks, rules.setup.packets[1], rules.values["JK"]) == (6, 13, 40)
    assert (ruleset.rules(1).opening.minimum, rules.opening.minimum, rules.red_threes.caught) == (60, 1000, -300)
    assert (rules.game.rounds, rules.game.target, ruleset.setting("pickup.cards").value) == (None, 10000, "all")
    assert rules.melds.wild_melds and "wild" in rules.discard.banned
    assert (rules.books.special[0].bonus, rules.going_out.books["sevens"]) == (5000, 1)
    assert (ruleset.rules().draw.cards, rules.draw.cards) == (2, 3)
    assert [each.says for each in ruleset.statements if not each.claims] == [
        "Two kings and a 2: a legal meld.",
        "The youngest deals.",
    ]


def test_every_start_shows_every_question_with_named_controls_at_phone_width(visit):
    page = visit.page
    page.locator("details.topic").evaluate_all("all => all.forEach(each => each.open = true)")
    assert page.locator("fieldset.question").count() == len(OPTIONS)
    unnamed = "all => all.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.outerHTML)"
    for name in (*built_in_sheets(), ""):
        page.select_option("#base", name)
        assert page.locator("input, select, textarea").evaluate_all(unnamed) == []
        assert not visit.overflows(), name


def test_a_number_out_of_range_is_refused_in_place(visit):
    untouched = visit.text()
    visit.type("draw.cards", "Cards drawn", "lots")
    expect(visit.question("draw.cards").get_by_role("alert")).to_have_text("Type a whole number from 1 to 20.")
    assert visit.text() == untouched


def test_the_keyboard_keeps_its_place(visit):
    keys = visit.page.keyboard
    draw = visit.question("draw.cards")
    more = draw.get_by_role("button", name="one more")
    more.focus()
    keys.press("Enter")
    keys.press("Enter")
    expect(more).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")  # Change back, which then goes
    expect(draw).to_be_focused()
    expect(draw.get_by_role("textbox")).to_have_value("2")
    visit.page.get_by_role("tab", name="Our rules").focus()
    keys.press("ArrowLeft")
    expect(visit.page.get_by_role("tabpanel", name="Text")).to_be_visible()


def test_a_link_carries_the_sheet_and_shelves_the_one_it_replaces(visit):
    visit.add_words("Café rules: ♥ <i>only</i>")
    theirs, link = visit.text(), visit.link()
    visit.start_afresh()
    visit.type("books.clean", "Clean book", 650)
    mine = visit.text()

    visit.page.goto("about:blank")
    visit.page.goto(link)
    expect(visit.page.locator("#notice")).to_contain_text("Opened the rules from your link.")
    assert (visit.text(), visit.page.url) == (theirs, visit.url)
    visit.page.reload()
    visit.press("Open Our house rules", visit.tab("Print and share"))
    assert visit.text() == mine


def test_a_damaged_link_changes_nothing(visit):
    link = visit.link()
    visit.type("books.clean", "Clean book", 650)
    mine, middle = visit.text(), len(link) - 30
    changed = link[:middle] + ("A" if link[middle] != "A" else "B") + link[middle + 1 :]
    for damaged in (link[:-9], changed, f"{visit.url}#sheet=%%%", f"{visit.url}#sheet="):
        visit.page.goto(damaged)
        expect(visit.page.locator("#notice")).to_contain_text("That link is damaged")
        visit.press("Close")
        assert visit.text() == mine


def test_two_tabs_share_one_sheet(visit):
    other = visit.context.new_page()
    other.goto(visit.url)
    visit.type("books.clean", "Clean book", 650)
    expect(other.get_by_role("textbox", name="Clean book")).to_have_value("650")


def test_a_browser_that_saves_nothing_says_so(visit):
    visit.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    visit.page.reload()
    visit.type("books.clean", "Clean book", 650)
    expect(visit.page.get_by_text("This browser is not saving your work.")).to_be_visible()
    assert load(visit.download()).rules().books.clean == 650


def test_trying_again_fetches_again_and_counts_the_bytes(visit):
    visit.verdict()
    visit.missing = None
    visit.context.route("**/pyodide.mjs", lambda route: None)  # held up, as Python itself is not needed here
    visit.press("Try again")
    expect(visit.page.locator("#verdict")).to_contain_text("Starting the checker.")
    loaded, total = visit.page.inner_text("#bytes").removesuffix(" MB").split(" of ")
    assert loaded == total and float(total) > 10
