"""The page "Ask", on a phone."""

import random
from urllib.parse import quote

from playwright.sync_api import expect

from handfoot.rulebook.lookup import look_up, names
from handfoot.rulebook.lookup.examples import asked

IN_THE_BROWSER = """async (questions) => {
    const { lookUpIn } = await import("../assets/ask/ranking.js");
    return questions.map(lookUpIn(await (await fetch("../assets/ask/lookup.json")).json(), lunr));
}"""


def ask(page, question):
    page.get_by_role("searchbox").fill(question)
    page.get_by_role("searchbox").press("Enter")
    return page.locator("#answer > .answer")


def garbled(question, chance):
    """With a letter dropped and a word lost, so that it is none of the examples."""
    words = question.split()
    words.pop(chance.randrange(len(words)))
    question = " ".join(words)
    place = chance.randrange(len(question) + 1)
    return f"{question[:place]}{question[place + 1 :]}?"


def test_the_browser_and_the_command_give_the_same_answers(visit):
    chance = random.Random(0)
    questions = [garbled(text, chance) for _, text in chance.sample(list(asked()), 80)]
    questions += [*names(), "7.5", "is r4.2 like R5.3?", "constructor", "__proto__ *", "how many decks in Frenzy"]
    questions += ["is 2.5 decks enough"]
    for question, found in zip(questions, visit("ask/").evaluate(IN_THE_BROWSER, questions), strict=True):
        terms, rules, nearest = look_up(question)
        assert found == {
            "terms": [[term.term, term.means] for term in terms],
            "rules": [rule.id for rule in rules],
            "nearest": [rule.id for rule in nearest],
        }, question


def test_a_question_on_the_home_page_is_answered_under_the_readers_rulebook(visit):
    page = visit()
    answer = ask(page, "can I go out without a discard")
    expect(answer).to_contain_text("BieGames")
    page.get_by_label("We play").select_option("Frenzy")
    expect(answer.locator(".who")).to_have_text(["Frenzy"])
    expect(answer.locator(".rule-text")).to_contain_text("must discard")
    expect(answer.locator(".rule-text")).to_be_in_viewport()

    expect(ask(page, "how many cards do I pick up from the pile in Remastered").locator(".who")).to_have_text(
        ["Remastered"]
    )
    page.go_back()
    answer.get_by_role("link", name="Rule 10.3").tap()
    expect(page.locator("[id='R10.3']")).to_be_in_viewport()
    page.get_by_role("banner").get_by_role("link", name="Ask").tap()
    expect(page.get_by_label("We play")).to_have_value("Frenzy")


def test_it_says_when_it_does_not_know_and_a_question_stays_text(visit):
    page = visit(f"ask/?q={quote('<img src=x> zebra quagga frozen')}")
    expect(page.locator("#answer")).to_contain_text("No rule seems to answer that")
    expect(page.locator("#answer summary").first).to_contain_text("frozen")
    expect(page.locator("article img")).to_have_count(0)


def test_players_pages_come_before_developers(visit):
    page = visit("ask/?q=score+sheet")
    expect(page.locator("#elsewhere h2")).to_have_text(["On other pages", "For developers"])
    assert "score-sheet" in page.locator("#elsewhere a").first.get_attribute("href")
    ask(page, "adapter protocol")
    expect(page.locator("#elsewhere a[href*='protocol/']").first).to_be_visible()
