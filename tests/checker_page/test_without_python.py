"""What the page does by itself: here Pyodide never arrives."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from handfoot import load, loads
from handfoot.data import built_in_sheets
from handfoot.options import OPTIONS

NAME = 'Nan’s "best" \\ rules <b>'


@pytest.fixture
def visit(without_python):
    return without_python


def test_every_kind_of_answer_survives_a_reload_and_downloads(visit):
    assert "could not load" in visit.verdict()
    visit.tab("Our rules").get_by_label("What do you call your rules?").fill(NAME)
    visit.page.get_by_label("Which rules are closest").select_option(label="Frenzy")
    visit.question("setup.decks").get_by_role("combobox").select_option(label="6 decks")
    visit.question("setup.seatings").get_by_role("combobox").select_option(label="6 players, in teams of 3")
    visit.press("Add a knee", visit.question("setup.packets"))
    visit.type("setup.packets", "Knee", 13)
    visit.type("values", "jokers", 40)
    visit.type("opening.minimum", "Round 2", "1,000")
    visit.type("red_threes.caught", "Caught", "300")
    visit.type("game.target", "Score", 10000)
    visit.question("pickup.cards").get_by_label("The whole pile").check()
    visit.question("discard.banned").get_by_label("A wild card").check()
    visit.question("melds.wild_melds").get_by_label("Yes").check()
    visit.question("books.special").get_by_role("combobox").select_option(label="Book of 7s")
    visit.type("books.special", "bonus", 5000)
    visit.type("going_out.books", "sevens", 1)
    visit.press("Not always the same?", draw := visit.question("draw.cards"))
    draw.get_by_role("combobox").select_option(label="Goes by players")
    visit.type("draw.cards", "6 players", 3)
    visit.press("Not always the same?", bonus := visit.question("going_out.bonus"))
    bonus.get_by_role("combobox").select_option(label="Rises every round")
    visit.type("going_out.bonus", "Round 1", 50)
    visit.type("going_out.bonus", "each later round", 25)
    visit.press("A limit, such as")
    visit.page.get_by_label("What does it limit?").select_option(label="Going out")
    visit.page.get_by_role("textbox", name="What number").fill("6")
    visit.press("Add it")
    assert ">=" not in visit.page.inner_text("main")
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
    assert [ruleset.rules(round).going_out.bonus for round in (1, 2, 9)] == [50, 75, 250]
    assert [(each.key, each.text) for each in rules.conditions] == [("to_go_out", "books >= 6")]
    assert [each.says for each in ruleset.statements if not each.claims] == [
        "To go out, a side needs 6 or more books in all.",
        "Two kings and a 2: a legal meld.",
        "The youngest deals.",
    ]


def test_every_start_shows_every_question_with_named_controls_at_phone_width(visit):
    page = visit.page
    expect(page.get_by_label("Paste or open your rules")).to_be_visible()  # the first way in
    visit.press("Answer questions instead")
    page.locator("details.topic").evaluate_all("all => all.forEach(each => each.open = true)")
    assert page.locator("fieldset.question").count() == len(OPTIONS)
    expect(page.locator("#common legend").first).to_have_text("How many play, and in what teams?")
    assert page.locator("#common > .question").count() == 13  # a new option is a finer point
    threes = visit.question("red_threes.play")
    every = len(OPTIONS["red_threes.play"].kind.choices)
    expect(threes.get_by_role("radio")).to_have_count(every - len(OPTIONS["red_threes.play"].later_words))
    visit.press("Something else?", threes)
    expect(threes.get_by_role("radio")).to_have_count(every)
    unnamed = "all => all.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.outerHTML)"
    for name in (*built_in_sheets(), ""):
        page.select_option("#base", name)
        assert page.locator("input, select, textarea").evaluate_all(unnamed) == []
        assert not visit.overflows(), name


def test_a_number_is_read_as_people_type_it_or_else_holds_everything_back(visit):
    visit.type("books.clean", "Clean book", "1,200 Points")
    visit.type("draw.cards", "Cards drawn", "3 cards")
    visit.type("red_threes.laid", "A red 3", "-50 pts.")
    expect(visit.question("red_threes.caught")).to_contain_text("left in a hand or foot cost?")
    visit.type("red_threes.caught", "Caught", "-500")
    rules = loads(typed := visit.text()).rules()
    assert (rules.books.clean, rules.draw.cards, rules.red_threes.laid, rules.red_threes.caught) == (1200, 3, -50, -500)

    for unfit in ("1.000", "2k", "", "21"):
        visit.type("draw.cards", "Cards drawn", unfit)
        expect(visit.question("draw.cards").get_by_role("alert")).to_have_text("Type a whole number from 1 to 20.")
        assert "could not be read" in visit.verdict()
    expect(visit.tab("Print and share")).to_contain_text("One of your answers could not be read.")
    assert visit.text() == typed
    visit.press("Show me")
    expect(visit.page.get_by_role("textbox", name="Cards drawn")).to_be_focused()
    visit.start_afresh()
    assert "could not be read" not in visit.verdict()


@pytest.mark.parametrize(("typed", "press"), [("3", "click"), ("3", "tap"), ("lots", "click")])
def test_a_choice_does_not_move_from_under_the_pointer(visit, typed, press):
    choice = visit.question("melds.wild_ratio").get_by_label("Any mix")
    visit.page.clock.install()  # so that the number is taken only as the pointer comes down
    visit.page.clock.pause_at(2**32)
    visit.question("draw.cards").get_by_role("textbox").fill(typed)
    visit.page.evaluate("document.getElementById('q-draw.cards').scrollIntoView()")
    visit.page.set_viewport_size({"width": 375, "height": 1200})
    box = choice.bounding_box()
    getattr(visit.page.mouse if press == "click" else visit.page.touchscreen, press)(box["x"] + 5, box["y"] + 5)
    expect(choice).to_be_checked()
    assert abs(choice.bounding_box()["y"] - box["y"]) < 1


def test_all_that_is_inherited_can_be_removed_and_put_back(visit):
    sentence = "Wild cards may be used only with at least four naturals."
    visit.start_from("card-maker")
    visit.press(f"Remove: {sentence}", visit.question("melds.wild_ratio"))
    assert not loads(visit.text()).conditions
    visit.press("Put it back", visit.tab("Our rules"))
    assert loads(visit.text()).conditions
    visit.press(f"Remove: {sentence}", visit.question("melds.wild_ratio"))

    visit.start_from("sevens-family")
    visit.type("going_out.books", "sevens", 1)
    visit.press("Remove Book of sevens", visit.question("books.special"))
    visit.page.get_by_text("2 more rules from Sevens family").click()
    visit.press("Remove: You may go out without playing your foot.")
    ruleset = loads(visit.text())
    assert (ruleset.rules().books.special, ruleset.rules().going_out.books) == ((), {"clean": 1, "dirty": 2})
    assert "out-without-foot" not in [each.id for each in ruleset.layers[1]]


def test_a_special_book_goes_with_all_that_rests_on_it_or_not_at_all(visit):
    visit.start_from("sevens-family")
    visit.type("going_out.books", "sevens", 1)
    visit.add_example(*"7777777", claim="A book of sevens")
    visit.start_from("frenzy")
    assert loads(before := visit.text()).rules().books.special[0].bonus == 1500
    visit.press("Remove Book of sevens", visit.question("books.special"))
    expect(visit.page.locator("#notice")).to_contain_text("Seven 7s: a book of sevens.")
    assert visit.text() == before
    visit.press("Remove both")
    assert "sevens" not in visit.text()
    visit.press("Undo")
    assert visit.text() == before


def test_a_rule_in_words_can_be_edited_and_is_kept_though_never_added(visit):
    visit.add_words("The oldest deals.")
    visit.press("Edit: The oldest deals.")
    visit.page.get_by_label("Your rule", exact=True).fill("The youngest deals.")
    visit.press("Save it")
    visit.press("A rule in our own words")
    visit.page.get_by_label("Your rule", exact=True).fill("No singing.")
    assert [each.says for each in loads(visit.text()).statements] == ["The youngest deals.", "No singing."]


def test_what_the_last_release_saved_still_opens(visit):
    saved = json.loads(Path(__file__).with_name("saved_by_the_last_release.json").read_text(encoding="utf-8"))
    for name in ("sheet", "shelf"):
        key = f"handfoot:{visit.page.evaluate('location.pathname')}:{name}"
        visit.page.evaluate("entry => localStorage.setItem(...entry)", [key, json.dumps(saved[name])])
    visit.page.reload()
    expect(visit.question("books.clean").get_by_role("textbox")).to_have_value("600")
    expect(visit.page.locator("#own-list .says")).to_have_text(
        ["No wild cards on 7s.", "Be kind.", "The youngest deals."]
    )
    assert loads(visit.text()).rules().draw.cards == 3
    shelf = visit.tab("Print and share").locator("#shelf")
    expect(shelf).to_contain_text("From BieGames; Dirty book: 250.")
    visit.press("Open Cabin", shelf)
    assert visit.text() == saved["shelf"][0]["state"]["text"]
    visit.page.goto(visit.url + saved["link"])
    expect(visit.page.locator("#notice")).to_contain_text("Opened the rules from your link.")
    assert visit.text() == saved["sheet"]["text"]


def test_notation_is_drawn_or_said_but_a_quotation_is_left_alone(visit):
    told = visit.page.evaluate(
        """async (sentence) => (await import("./js/notation.js")).inPlain(sentence).flat()
            .map((part) => part.ariaLabel ? `[${part.ariaLabel}]` : part).join("")""",
        "At 1v1v1v1, 3R or K K 2 costs 1,500 in round 2: “K K 2 at 2v2”.",
    )
    assert told == "At 4-handed (each alone), [a red 3] or [two kings and a 2] costs 1,500 in round 2: “K K 2 at 2v2”."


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
    visit.page.get_by_role("tab", name="Paste or open").focus()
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
    other.get_by_role("tab", name="Our rules").click()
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
    visit.context.unroute_all()
    visit.context.route("**/pyodide.mjs", lambda route: None)  # held up, as Python itself is not needed here
    visit.press("Try again")
    expect(visit.page.locator("#verdict")).to_contain_text("Starting the checker.")
    loaded, total = visit.page.inner_text("#bytes").removesuffix(" MB").split(" of ")
    assert loaded == total and float(total) > 10
