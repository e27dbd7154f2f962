"""What the referee's page asks, and what it answers."""

from contextlib import suppress
from random import Random

import pytest
from table_page.disputes import DISPUTES

from handfoot import BadInput, load
from handfoot.data import built_in_sheets, rulebook_names
from table.bridge.may_i import _facts, settle
from table.bridge.plays import QUESTIONS

BIEGAMES = 'extends = "biegames"\n'


@pytest.fixture
def may_i(ask):
    def asking(rules, question, cards="", facts=(), **more):
        given = {key: text.split() for key, text in {"cards": cards, **more}.items()} | dict(facts)
        reply = ask("may_i", rules, question=question, given=given, usual={})
        return reply["answer"] | {"asks": [field["key"] for field in reply["fields"]]}

    return asking


@pytest.mark.parametrize("dispute", DISPUTES, ids=lambda dispute: dispute.judged_as)
def test_it_answers_as_judge_does(may_i, handfoot, dispute):
    answer, judged = may_i("biegames", dispute.question, facts=dispute.facts, **dispute.cards), dispute.judged(handfoot)
    assert answer["allowed"] == judged["legal"] == dispute.allowed
    assert answer["code"] == (judged["refused"] and judged["refused"]["code"])


@pytest.mark.parametrize(
    ("change", "question", "cards", "fact"),
    [
        ('pickup.short_pile = "refuse"', "pick_up", {"top": "9", "cards": "9 9"}, "pile_size"),
        ('pickup.with = ["pair", "extend"]', "pick_up", {"top": "9"}, "melds"),
        (
            'pickup.with = ["pair", "natural_and_wild"]\npickup.frozen_by = ["wild"]',
            "pick_up",
            {"top": "9", "cards": "9 2"},
            "frozen",
        ),
        ('discard.banned = ["7"]\ndiscard.banned_until = "own_book"', "discard", {"cards": "7"}, "melds"),
        ('discard.banned = ["7"]\ndiscard.banned_until = "every_side_book"', "discard", {"cards": "7"}, "other_melds"),
        ('pickup.claims = "deepest"', "pick_up", {"top": "9", "cards": "K K"}, "under"),
        ("opening.waived = true", "open", {"cards": "4 4 4"}, "left"),
        ('every_pickup = "pile >= 5"', "pick_up", {"top": "9", "cards": "9 9"}, "pile_size"),
        ('pickup.claims = "any"\npickup.cards = "all"', "pick_up", {"top": "9", "cards": "K K"}, "under"),
        ('every_pickup = "pile < 25"', "pick_up", {"top": "9", "cards": "9 9"}, "pile_size"),
        ('every_pickup = "size_before != 6"', "pick_up", {"top": "9", "cards": "9 9"}, "melds"),
        ('every_pickup = "held >= 8"', "pick_up", {"top": "9", "cards": "9 9"}, "left"),
        ('every_lay = "other_melds < 2"', "add", {"onto": "K K K", "cards": "K"}, "melds"),
        ('every_lay = "wilds == 0 or going_out"', "meld", {"cards": "K K 2 2"}, "in_foot"),
        ('every_discard = "opened and in_foot"', "discard", {"cards": "9"}, "opened"),
        ('to_go_out = "unfinished <= 1"', "go_out", {"cards": "4"}, "unfinished"),
        ("every_discard = \"rank == '3B' or black_threes == 0\"", "discard", {"cards": "9"}, "others"),
        ('opening.applies_to = "player"', "add", {"onto": "K K K", "cards": "K"}, "not_opened"),
        ("melds.min_size = { by_players = { 2 = 4, 4 = 3 } }", "meld", {"cards": "K K K"}, "seating"),
        ("melds.min_size = { by_round = [3, 4] }", "meld", {"cards": "K K K"}, "round"),
        (
            "opening.minimum = { by_score = [{ to = 995, value = 50 }, { from = 1000, value = 90 }] }",
            "open",
            {"cards": "A A A"},
            "score",
        ),
    ],
)
def test_a_fact_is_asked_only_under_rules_that_turn_on_it(may_i, change, question, cards, fact):
    assert fact in may_i(BIEGAMES + change, question, **cards)["asks"]
    assert fact not in may_i("biegames", question, **cards)["asks"]


def test_cards_that_are_never_a_meld_need_no_more_questions(may_i):
    assert may_i("biegames", "meld", "K 2 2")["asks"] == []


def test_a_meld_below_the_minimum_says_so(may_i):
    assert "15 points toward opening, and you need 50" in may_i("biegames", "meld", "4 4 4")["reason"]


def test_an_opening_shows_its_count_and_a_way_that_greed_would_miss(may_i):
    answer = may_i("biegames", "open", "A A K K 2 2 9", {"round": 2})
    assert answer["reason"] == "That counts 100 points, and you need 90 to open."
    assert sorted(" ".join(step["cards"]) for step in answer["way"]) == ["A A 2", "K K 2"]


def test_a_pickup_to_open_counts_the_other_melds_too(may_i):
    assert may_i("biegames", "pick_up", "9 9 K K K", {"opened": False}, top="9")["allowed"]
    assert "45 points" in may_i("biegames", "pick_up", "9 9 4 4 4", {"opened": False}, top="9")["reason"]


def test_going_out_can_finish_a_book_on_the_way(may_i):
    table = {"books.clean": 1, "books.dirty": 2}
    assert may_i("biegames", "go_out", "K 4", table | {"melds": [["K"] * 6]})["allowed"]
    assert may_i("biegames", "go_out", "K 4", table | {"melds": [["K"] * 5]})["code"] == "books-needed"
    assert may_i("biegames", "go_out", "K 4 5", table | {"melds": [["K"] * 6]})["allowed"] is False


def test_a_condition_is_asked_about_and_refuses_in_its_own_words(may_i):
    rules, books = BIEGAMES + '[[rule]]\nsays = "Finish every meld."\n', {"books.clean": 2, "books.dirty": 2}
    assert "unfinished" in may_i(rules + 'to_go_out = "unfinished == 0"', "go_out", "4", books)["asks"]
    answer = may_i(rules + 'to_go_out = "unfinished == 0"', "go_out", "4", books | {"unfinished": 1})
    assert "Finish every meld" in answer["reason"]
    assert "Finish every meld" in may_i(rules + 'every_opening = "books >= 1"', "open", "K K K Q Q Q")["reason"]


def test_nothing_is_supposed_that_the_question_itself_settles(may_i):
    rules, books = BIEGAMES + 'every_discard = "opened"', {"books.clean": 2, "books.dirty": 2}
    answer = may_i(rules, "go_out", "4", books)
    assert (answer["allowed"], answer["reason"]) == (True, "")


def test_a_hand_is_counted_where_a_condition_counts_it(ask, may_i):
    rules, cards = BIEGAMES + 'every_pickup = "held >= 8"', {"top": ["9"], "cards": ["9", "9"]}
    fields = ask("may_i", rules, question="pick_up", given=cards, usual={})["fields"]
    assert next(field["control"] for field in fields if field["key"] == "left") == "count"
    assert [may_i(rules, "pick_up", facts=cards | {"left": left})["allowed"] for left in (5, 6)] == [False, True]


def test_no_answer_rests_on_a_card_of_the_pile_that_was_not_named(may_i):
    assert "Tap in the 6 cards under" in may_i("bottom-card", "pick_up", "K K", top="9")["unsure"]
    assert may_i("bottom-card", "pick_up", "K K", top="9", under="4 5 6 7 8 K")["allowed"]
    assert not may_i("bottom-card", "pick_up", "K K", top="9", under="K 4 5 6 7 8")["allowed"]
    assert may_i("bottom-card", "pick_up", "K K", top="3B")["code"] == "pile-blocked"
    assert "A deeper card may do" in may_i("deep-pickup", "pick_up", "K K", top="9")["reason"]


def test_a_yes_that_needs_a_meld_nobody_named_says_so(may_i):
    assert "melds must be able to take it" in may_i("deep-pickup", "pick_up", "2 2", top="2")["reason"]


def test_a_deep_claim_is_refused_for_its_own_fault(may_i):
    assert may_i("deep-pickup", "pick_up", "K K", {"opened": False}, top="9", under="5 K")["code"] == "short-opening"


def test_3s_may_be_a_rank(may_i):
    rules = BIEGAMES + 'red_threes.play = "meld"\npickup.blocked_by = []'
    assert may_i(rules, "add", "3R 2", onto="3B 3B 3R")["allowed"]
    assert may_i(rules, "pick_up", "3R 3B", top="3B")["allowed"]


def test_no_card_is_played_onto_a_book_that_was_only_counted(may_i):
    rules, books = BIEGAMES + 'books.additions = "any"', {"books.clean": 2, "books.dirty": 2}
    assert "Tap in" in may_i(rules, "go_out", "2 4", books)["unsure"]
    assert may_i(rules, "go_out", "2 4", books | {"books.dirty": 1, "melds": [["K"] * 6 + ["2"]]})["allowed"]


def test_the_familys_words_are_quoted_and_stay_text(may_i):
    rules = BIEGAMES + '[[rule]]\nsays = "Two wilds, <b>says</b> Gran."\nset.melds.max_wilds = 2\n'
    rules += '[[rule]]\nsays = "No <img src=x> melds on Sundays."\nsee = ["R4.2"]\n'
    answer = may_i(rules, "meld", "K K K 2 2 2")
    assert "Two wilds, &lt;b&gt;says&lt;/b&gt; Gran." in answer["rule"]["html"]
    assert answer["unchecked"] == ["No <img src=x> melds on Sundays."]
    assert "<img" not in answer["rule"]["html"]


def test_the_familys_names_for_things_are_used(ask, may_i):
    rules = BIEGAMES + 'words = { "clean book" = "red canasta" }'
    assert may_i(rules, "add", "K", onto="K K K K K K")["reason"] == "Red canasta made: 500 points."
    tally = ask("tally", rules, entry={"books.clean": 2}, round=1, seating="2v2", total=0)
    assert "Red canastas" in [field["label"] for field in tally["fields"]]
    assert tally["lines"][0] == ["2 red canastas", 1000]


def test_cards_that_cannot_be_are_explained_and_not_judged(may_i):
    assert "cannot be on the table" in may_i("biegames", "add", "K", onto="K Q")["unsure"]
    assert "shoe has only" in may_i("biegames", "meld", "JK " * 11)["unsure"]
    assert "red 3" in may_i("biegames", "discard", "3R")["doubts"][0]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("melds.min_size = 'many'", "mistake"),
        ('books.clean = 1\n[[rule]]\nsays = "x"\nset.books.clean = 2', "two answers"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(ask, text, why):
    assert why in ask("describe", text)["refusal"]


def test_the_example_sheets_get_answers(ask, may_i):
    playable = [name for name in list(built_in_sheets())[::2] if "refusal" not in ask("describe", name)]
    assert len(playable) > 10
    for name, dispute in zip(playable, DISPUTES * 9, strict=False):
        answer = may_i(name, dispute.question, facts=dispute.facts, **dispute.cards)
        assert answer.get("unsure") or answer["allowed"] or answer["reason"], name


def wrongly_unasked(ruleset, random):
    """Puts a random question. Gives facts that were not asked, if together they would have changed the answer."""
    name = random.choice(list(QUESTIONS))
    question, rank = QUESTIONS[name], random.choice(["K", "7", "4", "A", "3B", "3R"])
    pool = [rank] * 6 + ["2", "JK", "9", "9"]
    given = {"cards": random.sample(pool, 1 if name == "discard" else random.randint(1, 5))}
    given |= {"add": {"onto": [rank] * random.choice([3, 6, 7])}, "pick_up": {"top": [random.choice(pool)]}}.get(
        name, {}
    )
    reply = settle(ruleset, name, given, {})
    asked = {field["key"] for field in reply["fields"]} | {fact.key for fact in question.offers} | set(question.settles)
    unasked = [fact for fact in _facts(ruleset, given, {}) if fact.key not in asked and fact.values]
    for _ in range(8 if "allowed" in reply["answer"] else 0):
        facts = {fact.key: random.choice(fact.values) for fact in unasked if random.random() < 0.6}
        known = {fact.key: fact.usual for fact in (*_facts(ruleset, given, {}), *question.offers)}
        with suppress(BadInput):
            ruling = question.judge(ruleset, known | given | facts | dict(question.settles))
            assert not (name == "go_out" and ruling.allowed) or ruling.verdict.position.went_out == 0
            if not ruling.unsure and ruling.allowed != reply["answer"]["allowed"]:
                return name, given, {key: value for key, value in facts.items() if value != known[key]}
    return None


@pytest.mark.parametrize("name", [*rulebook_names(), "low-score", "threes-meld", "deep-pickup", "bottom-card"])
def test_what_is_not_asked_cannot_change_the_answer(name):
    ruleset, random = load(name), Random(name)
    assert [found for _ in range(12) if (found := wrongly_unasked(ruleset, random))] == []
