"""The checker in Chromium, with Python and the solver running. The tests share one visit."""

from accessibility import barriers
from playwright.sync_api import expect

from handfoot import load

FINE = "Your rules work together."
MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>'
UNFOLD = "document.querySelectorAll('details').forEach(fold => { fold.removeAttribute('name'); fold.open = true })"
FAMILY = """\
# Grand-mère’s rules
name = "Lake house"
extends = "frenzy"

[books]
clean = 600  # agreed in June

[[rule]]
says = "Draw three."
set.draw.cards = 3

[[ruling]]
kind = "chosen"
says = "No jokers on aces."
why = "It has always been so."
every_meld = "rank != 'A' or jokers == 0"
"""
EMAIL = f"""\
Hi all, here is how we play at the lake.

Each player is dealt 13 cards for the hand and 13 for the foot.
A clean book is worth 700 points and a dirty book is worth 300 points.
Going out earns 100 points.
You must never blow on the cards {MARKUP} before you draw.

Scoring
The bonus for going out is 200 points.
"""


def shown(visit):
    """What the page says it found. A finding may stand beside several answers."""
    visit.verdict()
    return set(visit.page.locator("#rules [data-code]").evaluate_all("all => all.map(each => each.dataset.message)"))


def found_by_the_command(handfoot, path):
    return {finding["message"] for finding in handfoot("check", path, "--json").data["findings"]}


def test_a_sentence_whose_correction_is_refused_is_not_confirmed(loaded):
    loaded.paste("A book of sevens is worth 5000 points. To go out you need 2 clean books and a book of sevens.")
    loaded.press("Not right: A book of sevens")
    loaded.press("It is not a rule")
    expect(loaded.page.locator("#notice")).to_contain_text("That change was not made.")
    expect(loaded.sentence("is worth").get_by_role("button", name="Not right")).to_be_visible()


def test_axe_finds_no_barrier_on_any_tab(loaded):
    page = loaded.page
    loaded.tab("Paste or open")
    found = barriers(page)
    loaded.paste(EMAIL)
    assert "problem" in loaded.verdict()
    for scheme, tabs in (("light", page.get_by_role("tab").all_inner_texts()), ("dark", ["Paste or open"])):
        page.emulate_media(color_scheme=scheme)
        for name in tabs:
            loaded.tab(name)
            page.evaluate(UNFOLD)
            found += [f"{name}, {scheme}: {barrier}" for barrier in barriers(page)]
    page.emulate_media(color_scheme="light")
    assert found == []


def test_a_pdf_is_read(loaded):
    writer = loaded.context.new_page()
    writer.set_content("<p>A clean book is worth 700 points.</p>")
    pdf = writer.pdf()
    writer.close()
    assert "Opened lake.pdf" in loaded.open_file(pdf, "lake.pdf")
    loaded.verdict()
    expect(loaded.sentence("A clean book").locator(".reading")).to_have_text("Clean book: 700 points")


def test_a_contradiction_is_made_explained_and_repaired(loaded, handfoot):
    limit = loaded.question("melds.max_wilds")
    limit.get_by_label("A set number").check()
    loaded.type("melds.max_wilds", "Most wild cards", 2)
    loaded.add_example("8", "8", "8", "8", "2", "2", "joker")
    loaded.type("going_out.books", "clean", 7)
    assert loaded.verdict() == "Found 1 problem, 1 warning."

    for place in (limit, loaded.page.locator(".own-rule")):
        problem = place.locator(".finding.error")
        expect(problem).to_contain_text("A book may hold at most 2 wild cards.")
        expect(problem.get_by_role("img", name="four 8s, two 2s and a joker")).to_be_visible()
    assert not loaded.overflows()
    assert shown(loaded) == found_by_the_command(handfoot, loaded.download())

    loaded.press("Show me")
    expect(limit.locator(".finding.error")).to_be_focused()
    loaded.press("Most wild cards in a book Change to “3 wild cards”", limit)
    assert loaded.verdict() == "No contradictions. 1 warning."

    expect(loaded.question("books.max_wilds").get_by_role("textbox")).to_have_value("3")
    path = loaded.download()
    assert shown(loaded) == found_by_the_command(handfoot, path)
    rules = load(path).rules()
    assert (rules.melds.max_wilds, rules.books.max_wilds, rules.going_out.books) == (2, 3, {"clean": 7, "dirty": 2})


def test_books_that_the_shoe_cannot_hold_and_two_ways_back(loaded):
    untouched = loaded.text()
    loaded.type("going_out.books", "clean", 30)
    assert loaded.verdict() == "Found 1 problem."
    books = loaded.question("going_out.books")
    expect(books).to_contain_text("Nobody can ever go out.")
    expect(books.get_by_role("row", name="Most that can be made")).to_contain_text("22")  # two a rank, from 20 cards

    loaded.press("Books to go out Change to", books)
    loaded.press("Undo")
    expect(books.get_by_role("textbox", name="clean")).to_have_value("30")
    expect(books).to_contain_text("Changed. In BieGames: 2 clean and 2 dirty.")
    loaded.press("Change back", books)
    assert loaded.verdict() == FINE
    assert loaded.text() == untouched


def test_a_schedule_holds_still_for_a_slow_typist(loaded):
    opening = loaded.question("opening.minimum")
    opening.get_by_role("combobox").select_option(label="Goes by score")
    loaded.verdict()
    opening.get_by_role("textbox", name="from 1,500").select_text()
    for digit, total in (("9", 9), ("5", 95)):
        loaded.page.keyboard.type(digit)
        loaded.page.wait_for_function(f"() => JSON.stringify(localStorage).includes('value = {total} ')")
    assert [load(loaded.download()).rules(score=score).opening.minimum for score in (1495, 1500)] == [50, 95]


def test_open_questions_are_settled_one_at_a_time_or_all_at_once(loaded):
    loaded.page.get_by_label("Which rules are closest").select_option(label="Cabin rules")
    assert "open questions" in loaded.verdict()
    threes = loaded.question("red_threes.play")
    loaded.press("Yes, that is how we play", threes)
    loaded.verdict()
    expect(threes.locator(".finding")).to_have_count(0)
    loaded.press("Take the usual answer to all")
    assert loaded.verdict() == FINE
    assert 'red_threes.play = "at_once"' in loaded.text()


def test_differences_and_printing_follow_our_rules(loaded):
    loaded.type("books.clean", "Clean book", 700)
    loaded.press("A limit, such as")
    loaded.press("Add it")
    assert loaded.verdict() == FINE

    differences = loaded.tab("What we changed").locator("section")
    expect(differences).to_have_count(2)
    expect(differences.filter(has_text="Clean book").locator(".sides").first.locator("dd")).to_have_text(
        ["500 points", "700 points"]
    )

    printing = loaded.tab("Print and share")
    paper = printing.frame_locator("iframe")
    expect(paper.locator("#books")).to_contain_text("700")
    expect(paper.get_by_alt_text("QR code")).to_be_attached()
    printing.get_by_label("Score sheet").check()
    expect(paper.locator("#books")).to_be_hidden()
    expect(paper.locator("#score-sheet")).to_be_visible()
    expect(printing.get_by_role("link", name="Settle a play")).to_have_attribute("href", "../table/#checker")
    assert not loaded.overflows()


def test_a_file_keeps_what_the_form_does_not_know(loaded):
    for encoding in ("utf-16", "cp1252"):
        loaded.start_afresh()
        assert "Opened ours.toml" in loaded.open_file(FAMILY.encode(encoding))
        assert loaded.text() == FAMILY
    expect(loaded.question("draw.cards").get_by_role("textbox")).to_have_value("3")
    loaded.type("books.dirty", "Dirty book", 250)
    loaded.verdict()
    assert loaded.download().read_text(encoding="utf-8") == FAMILY.replace("June\n", "June\ndirty = 250\n")


def test_the_text_edits_the_same_sheet_and_a_mistake_loses_nothing(loaded):
    area = loaded.tab("Text").get_by_role("textbox")
    mistaken = FAMILY.replace("clean =", "cleen =")
    area.fill(mistaken)
    assert loaded.verdict() == "The text has 1 mistake."
    expect(loaded.page.locator("#mistakes")).to_contain_text('Did you mean "books.clean"?')
    expect(loaded.question("draw.cards").get_by_role("textbox")).to_have_value("3")
    loaded.press("Go to line 6")
    expect(area).to_be_focused()
    area.fill("format = 2")
    expect(loaded.tab("Our rules")).to_contain_text("Nothing in it has been lost.")
    loaded.tab("Text").get_by_role("textbox").fill(mistaken)
    assert loaded.download().read_text(encoding="utf-8") == mistaken
    loaded.tab("Text").get_by_role("textbox").fill(FAMILY)
    expect(loaded.question("books.clean").get_by_role("textbox")).to_have_value("600")


def test_a_file_that_is_not_text_changes_nothing(loaded):
    loaded.type("books.clean", "Clean book", 650)
    assert "damaged" in loaded.open_file(b"%PDF-1.7 rules", "rules.pdf")
    for empty in (b"", b" \r\n"):
        loaded.press("Close")
        assert "It is empty." in loaded.open_file(empty)
    assert load(loaded.download()).rules().books.clean == 650


def test_a_problem_is_printed_and_a_saved_rulebook_opens_as_its_rules(loaded):
    loaded.add_words("Be kind.")
    assert loaded.verdict() == "No contradictions. 1 rule in words not checked."
    loaded.type("going_out.books", "clean", 30)
    assert loaded.verdict() == "Found 1 problem. 1 rule in words not checked."
    text = loaded.text()
    paper = loaded.tab("Print and share").frame_locator("iframe")
    expect(paper.locator("#problems")).to_contain_text("Nobody can ever go out.")
    rulebook = loaded.download("Save it, to print").read_bytes()
    loaded.start_afresh()
    assert "Opened ours.html" in loaded.open_file(rulebook, "ours.html")
    assert loaded.text() == text


def test_text_from_a_file_stays_text(loaded):
    example = 'example = { meld = "K K", legal = true }'
    rules = (
        f"name = '{MARKUP}'\nextends = 'frenzy'\n[[rule]]\nsays = '{MARKUP}'\n[[rule]]\nsays = 'A {MARKUP}'\n{example}"
    )
    loaded.open_file(rules.encode(), "<b>.toml")
    assert loaded.verdict() == "Found 1 problem. 1 rule in words not checked."
    expect(loaded.page.locator(".own-rule .finding")).to_contain_text(MARKUP)
    paper = loaded.tab("Print and share").frame_locator("iframe")
    expect(paper.locator("#other-rules")).to_contain_text(MARKUP)
    assert paper.locator("img[onerror], script").count() == loaded.page.locator("body :is(img, script)").count() == 0
    assert loaded.page.evaluate("window.ran") is None


def test_a_pasted_contradiction_is_shown_in_its_own_words_repaired_and_printed(loaded, handfoot):
    loaded.verdict()  # the checker's own files have all arrived
    loaded.asked_for.clear()
    panel = loaded.paste(EMAIL)
    assert loaded.verdict().startswith("Found 1 problem")
    both = ["Going out earns 100 points.", "The bonus for going out is 200 points."]
    expect(panel.locator(".finding.error blockquote")).to_have_text(both)
    expect(loaded.sentence("A clean book").locator(".reading")).to_have_text(
        ["Clean book: 700 points", "Dirty book: 300 points"]
    )
    expect(loaded.sentence("blow on")).to_contain_text(f"{MARKUP} before you draw.Not understood.")
    assert not loaded.overflows()

    loaded.press(f"We play this one: {both[1]}", panel)
    expect(loaded.sentence(both[0])).to_contain_text("Set aside")
    loaded.press("Right: Each player", panel)
    loaded.press("Not right: A clean book", panel)
    loaded.sentence("A clean book").get_by_role("textbox", name="Dirty book").fill("350")
    loaded.press("That is what it says")
    loaded.verdict()
    panel.locator("#asking").get_by_role("textbox", name="Round 1").fill("60")
    loaded.press("That is how we play", panel)
    loaded.press("Play the rest as usual")
    assert loaded.verdict() == "No contradictions. 1 rule in words not checked."
    expect(panel.locator("#interview")).to_be_hidden()

    loaded.press("Print or share your rules", panel)
    paper = loaded.page.frame_locator("iframe")
    expect(paper.locator("#quick-reference")).to_contain_text("350")
    expect(paper.locator("main")).to_contain_text(MARKUP)
    assert (
        paper.locator("img[onerror], script, #problems").count()
        == loaded.page.locator("body :is(img, script)").count()
        == 0
    )
    frame = loaded.page.locator("iframe")
    frame.evaluate("frame => { frame.contentWindow.print = () => (window.printed = true) }")
    loaded.page.get_by_role("button", name="Print", exact=True).click()
    assert loaded.page.evaluate("window.printed")
    assert loaded.asked_for == []

    path = loaded.download()
    assert "misstated" not in [finding["code"] for finding in handfoot("check", path, "--json").data["findings"]]
    rules = load(path).rules()
    assert (rules.going_out.bonus, rules.books.clean, rules.books.dirty, rules.opening.minimum) == (200, 700, 350, 60)
    loaded.page.reload()  # the only one here, and late, since Python must start again and forgets all it worked out
    expect(loaded.sentence("Each player")).to_contain_text("Confirmed")
    assert loaded.verdict() == "No contradictions. 1 rule in words not checked."
    expect(loaded.question("going_out.bonus").get_by_role("textbox")).to_have_value("200")
