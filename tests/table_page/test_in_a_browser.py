"""The page as a player meets it. Python takes seconds to start, so each test makes the most of a visit."""

import json
from pathlib import Path

import pytest
from accessibility import barriers
from guest import PYTHON
from local_server import serving
from playwright.sync_api import expect
from table_page.disputes import DISPUTES
from table_page.player import Player

from handfoot.rulebook.code import table_link
from table.bridge.plays import QUESTIONS

CUT_SHORT = '{"version": 1, "ga'
STORED = "handfoot:/cards/checker/:"
ANSWERS = {
    ("opened", False): ("Has your side opened?", "Not yet"),
    ("left", 0): ("How many other cards", "None"),
    ("in_foot", True): ("Are you in your foot?", "Yes"),
    ("partner", "in_hand"): ("your partner", "Not yet in the foot"),
}
COUNTERS = {"books.clean": "Your side’s clean books", "books.dirty": "Your side’s dirty books"}
NAMES = ["Ann & Bob", "<i>Kowalskis</i>", "=1+1"]
# By round, then by side: clean books, dirty books, red 3s, melded points as typed, cards held. The first went out.
GAME = [
    [(2, 3, 1, "300+315", ""), (1, 0, 0, "205", "K 4 3B"), (0, 0, 1, "", "A A JK")],
    [(2, 3, 0, "700", "5"), (0, 1, 2, "150+40", "3R"), (1, 1, 0, "330", "2")],
    [(3, 3, 0, "820", ""), (1, 0, 0, "240", "9"), (0, 1, 0, "185", "Q Q")],
    [(2, 3, 0, "645", ""), (1, 1, 1, "400", ""), (0, 0, 0, "150", "3B")],
]
# As the first version of this page stored it. It must open in every later one.
FIRST_VERSION = {
    "version": 1,
    "rules": {"rulebook": "biegames"},
    "linked": [],
    "current": 1,
    "games": [
        {
            "id": 1,
            "name": "BieGames",
            "rules": {"rulebook": "biegames"},
            "seating": "2v2",
            "sides": ["We", "They"],
            "rounds": [[{"books.clean": 1, "melded": {"typed": "70", "cards": ["A"]}}, {"held.3R": 1}]],
            "draft": None,
        }
    ],
}


@pytest.fixture(scope="module")
def offline(browser, table_site):
    """One visit, after which the server is gone."""
    with serving(table_site) as address:
        player = Player.on_a_phone(browser, f"{address}/cards/")
        player.visit()
        player.wait_until_kept()
    player.context.set_offline(True)
    yield player
    assert not [url for url in player.asked_for if "solver" in url]
    player.leave()


@pytest.fixture
def player(browser, table_site):
    with serving(table_site) as address:
        player = Player.on_a_phone(browser, f"{address}/cards/", service_workers="block")
        yield player
        player.leave()


def store(player, name, value):
    player.page.goto(player.site_url)
    text = value if value is CUT_SHORT else json.dumps(value)
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORED + name, text])


def test_each_kind_of_question_is_settled_offline_as_judge_settles_it(offline, handfoot):
    assert {dispute.question for dispute in DISPUTES} == set(QUESTIONS)
    offline.visit("?rules=biegames")
    for dispute in DISPUTES:
        question = QUESTIONS[dispute.question]
        offline.press(question.words)
        labels = {fact.key: fact.label for fact in (*question.needs, *question.offers)}
        for key, cards in dispute.cards.items():
            offline.tap(labels[key], cards)
        for key, value in dispute.facts.items():
            offline.bar()
            if key == "round":
                offline.press("Which round is it?: one more", value - 1)
            elif key in COUNTERS:
                offline.press(f"{COUNTERS[key]}: one more", value)
            else:
                offline.answer(*ANSWERS[key, value])
        refused = dispute.judged(handfoot)["refused"]
        assert offline.bar().startswith(f"No. {refused['reason']}" if refused else "Yes."), dispute
        assert not refused or refused["rule"] in offline.page.inner_text("#answer h3")
        assert not offline.overflows()
    assert barriers(offline.page) == []


def enter(player, clean, dirty, red_threes, melded, held, went_out):
    threes = {"Red 3s still held": held.count("3R"), "Black 3s still held": held.count("3B")}
    counts = {"Clean books": clean, "Dirty books": dirty, "Red 3s on the table": red_threes}
    player.enter(counts | threes, melded, went_out=went_out)
    if others := " ".join(card for card in held.split() if card[0] != "3"):
        player.page.get_by_text("Tap the cards").last.click()
        player.tap("other cards still held", others)


def test_a_game_for_six_offline_with_a_correction_and_a_reload(offline, handfoot):
    def scored(round, side):
        clean, dirty, red_threes, melded, held = GAME[round][side]
        flags = ["--books", f"clean={clean},dirty={dirty}", "--red-threes", red_threes, "--held", held]
        flags += ["--melded-points", sum(map(int, filter(None, melded.split("+")))), *["--went-out"] * (side == 0)]
        at = ["--rules", "remastered", "--seating", "2v2v2", "--round", round + 1]
        return handfoot("score", "--json", *at, *flags).data["total"]

    page = offline.page
    offline.visit("?rules=remastered")
    offline.start_game("6 players, in pairs", *NAMES)
    assert offline.totals() == [0, 0, 0]
    for round, sides in enumerate(GAME):
        expect(page.locator(".next")).to_contain_text(f"Round {round + 1} starts with {NAMES[round % 3]}")
        offline.press(f"Score round {round + 1}")
        for side, (clean, *rest) in enumerate(sides):
            forgotten = (round, side) == (0, 1)
            enter(offline, clean - forgotten, *rest, went_out=side == 0)
            if (round, side) == (2, 1):  # before it is saved
                page.reload()
                offline.bar()
                assert barriers(page) == []
            offline.save()
    page.get_by_role("button", name=f"correct round 1 for {NAMES[1]}").click()
    offline.press("Clean books: one more")
    offline.save()

    totals = [sum(scored(round, side) for round in range(4)) for side in range(3)]
    assert offline.totals() == totals
    expect(page.get_by_role("heading", name="Winner: Ann & Bob")).to_be_visible()
    assert page.locator(".totals tbody th").all_inner_texts() == NAMES
    assert not offline.overflows()
    assert barriers(page) == []
    with page.expect_download() as download:
        offline.press("Spreadsheet: save as CSV")
    assert Path(download.value.path()).read_text("utf-8-sig").splitlines()[-1] == f"Total,{','.join(map(str, totals))}"


def test_a_stored_game_opens_and_a_second_tab_shares_it(player):
    store(player, "table", FIRST_VERSION)
    player.visit("#pad")
    assert player.totals() == [590, -100]
    player.withhold(PYTHON)
    other = Player(player.context, player.site_url)
    other.visit("#pad")
    expect(other.page.locator(".totals")).to_contain_text("590")  # as it was last counted
    expect(other.page.locator("#bar")).to_contain_text("could not start")

    other.page.get_by_role("button", name="correct round 1 for They").click()
    player.enter(melded="1.000")
    assert "is not a number" in player.bar()
    expect(player.page.get_by_role("button", name="Save")).to_be_disabled()
    player.enter(melded="50")
    player.save()
    assert player.totals() == [590, -50]
    expect(other.page.locator(".totals")).to_contain_text("−50")

    player.press("New game")
    assert barriers(player.page) == []
    player.page.get_by_role("button", name="We, They").first.click()
    assert player.totals() == [590, -50]


def test_a_link_and_the_checkers_saved_rules_open(player):
    sheet = 'name = "{}"\nextends = "biegames"\n[[rule]]\nsays = "Gran wants four."\nset.melds.min_size = 4\n'
    store(player, "sheet", {"text": sheet.format("Saved"), "view": None, "edits": []})
    player.page.goto(table_link(f"{player.site_url}table/", sheet.format("Linked")))
    player.tap("new meld", "K K K")
    assert player.bar() == "No. A meld needs at least 4 cards."
    expect(player.page.locator("#rules-name")).to_have_text("Linked")
    expect(player.page.locator("#rule")).to_contain_text("Gran wants four.")

    player.visit("#checker")
    expect(player.page.locator("#rules-name")).to_have_text("Saved")
    player.visit("#sheet=eJzLSM3")
    expect(player.page.get_by_role("alert")).to_contain_text("That link is damaged")
    assert barriers(player.page) == []
    player.page.get_by_role("button", name="Linked").click()
    expect(player.page.locator("#rules-name")).to_have_text("Linked")


@pytest.mark.parametrize(
    ("saved", "kept_as", "told"),
    [
        ({"version": 2}, "table", "newer version"),
        ({"version": 1, "games": 7}, "table-set-aside", "set aside"),
        (CUT_SHORT, "table-set-aside", "set aside"),
    ],
)
def test_what_cannot_be_read_is_never_overwritten(player, saved, kept_as, told):
    player.withhold(PYTHON)
    store(player, "table", saved)
    player.visit("?rules=biegames")
    player.start_game("4 players, in pairs", "We", "They")
    expect(player.page.get_by_role("alert")).to_contain_text(told)
    assert json.loads(player.page.evaluate("(key) => localStorage.getItem(key)", STORED + kept_as)) == saved


@pytest.mark.parametrize(
    "trouble",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
    ],
    ids=["full", "blocked"],
)
def test_storage_that_fails_is_reported_and_the_game_goes_on(player, trouble):
    player.withhold(PYTHON)
    player.context.add_init_script(trouble)
    player.visit("?rules=biegames")
    player.start_game("4 players, in pairs", "We", "They")
    expect(player.page.get_by_role("alert")).to_contain_text("not saving")
    expect(player.page.get_by_role("button", name="New game")).to_be_visible()
