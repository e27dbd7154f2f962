"""`handfoot rule`. How often it is right on questions that it has not seen is a benchmark."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handfoot import BadInput
from handfoot.numbered import numbered_rules
from handfoot.rulebook import glossary
from handfoot.rulebook.lookup import look_up
from handfoot.rulebook.lookup.examples import NO_RULE, asked


def said(result):
    return " ".join(result.stdout.split())


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *((id, "R4.2") for id in ("R4.2", "r4.2", " 4.2 ", "Rule 4.2")),
        *((words, "R8.1") for words in ("red three", "red 3s", "RED THREES", "red 3's")),
        *((words, "R7.6") for words in ("frozen", "freeze", "is the pile frozen?")),
        *((words, "R10.1") for words in ("go out", "going out", "went out")),
        ("canasta", "R5.1"),
        ("natural canasta", "R5.2"),
        ("black threes", "R8.6"),
        ("how many decks", "R1.2"),
        ("how many wilds in a meld", "R4.2"),
        ("how many books to go out", "R10.2"),
        ("do I need to discard to go out", "R10.3"),
        ("ask my partner", "R10.5"),
        ("can I add to a book", "R5.4"),
        ("what is a joker worth", "R1.4"),
        ("the stock runs out", "R3.7"),
        ("pick up the foot", "R9.1"),
        ("picking up the pile", "R7.1"),
        ("can I discard a wild card", "R3.3"),
        ("can I move a joker", "R4.6"),
        ("how much is a red three worth", "R8.3"),
        ("tie", "R11.4"),
        ("How do we total a round of Hand and Foot?", "R11.1"),
        ("How many packs should we shuffle for Canasta?", "R1.2"),
        ("When does the game finish?", "R11.3"),
        ("How many points do we need to lay down?", "R6.1"),
        ("Can a wild go on a finished clean canasta?", "R5.4"),
        ("how many cards do I draw", "R3.2"),
        ("what is a canasta", "R5.1"),
        ("score sheet", "R11.5"),
        ("How much is a wild book worth?", "R5.5"),
        ("deuces", "R1.3"),
        ("what does R7.5 say?", "R7.5"),
        ("is 2.5 decks enough", "R1.2"),
        ("how many pionts is a jokr", "R1.4"),
        ("do i need permision", "R10.5"),
    ],
)
def test_rules_are_found_as_players_ask(query, first):
    assert look_up(query).rules[0].id == first


def test_a_question_that_two_rules_answer_gets_one_of_them():
    assert look_up("Does a joker on the discards lock them?").rules[0].id in ("R7.5", "R7.6")
    assert look_up("Is it OK to throw away a three?").rules[0].id in ("R3.3", "R8.6")


def test_every_title_and_every_name_in_the_glossary_is_found():
    for rule in numbered_rules().values():
        assert all(rule in look_up(words).rules for words in (rule.title, *rule.also)), rule.id
    for term in glossary():
        assert all(term in look_up(name).terms for name in (term.term, *term.also)), term.term


def test_rulebooks_that_agree_are_folded_and_each_is_cited(handfoot):
    result = handfoot("rule", "r10.3")
    assert result.exit_code == 0
    assert "BieGames and Hand and Foot Canasta You may meld your last card or discard it." in said(result)
    assert "Source, BieGames: “Going out”, line 105" in said(result)
    assert "Frenzy To go out you must discard your last card" in said(result)


def test_folding_never_hides_a_guess(handfoot):
    text = said(handfoot("rule", "R8.5"))
    assert "never picked up costs 100 points.ᵃ A mark here may hold for only some" in text
    assert "Source, Remastered: a ruling (assumed)" in text


def test_one_sheet_with_the_glossary(handfoot):
    text = said(handfoot("rule", "frozen", "pile", "--rules", "biegames"))
    assert text.startswith("Frozen pile: A pile that can be taken only with a pair")
    assert "BieGames No such rule." in text
    assert "Frenzy" not in text


def test_a_house_sheet_is_cited_by_line_and_its_text_stays_text(handfoot, sheet):
    path = sheet('[draw]\ncards = 3\n[[rule]]\nsays = "[bold]*Slowly*[/] <b> {{ x }}"\nsee = ["R3.2"]')
    text = said(handfoot("rule", "R3.2", "--rules", path))
    assert "take three cards" in text
    assert "At this table: [bold]*Slowly*[/] <b> {{ x }}" in text
    assert "lines 2 and " in text


def test_a_rule_that_a_family_replaced_is_not_credited_to_the_publisher(handfoot, sheet):
    path = sheet('extends = "biegames"\n[[rule]]\nsays = "Grandpa decides."\nsee = ["R3.7"]\nreplaces = true')
    assert said(handfoot("rule", "R3.7", "--rules", path)).endswith(", line 3")


def test_json(handfoot):
    (rule,) = handfoot("rule", "R2.3", "--json").data["rules"]
    (version,) = (version for version in rule["versions"] if version["applies"])
    assert (rule["id"], version["rules"]) == ("R2.3", "remastered")
    assert "100 points" in version["text"]
    assert version["statements"][0]["kind"] == "stated"


@pytest.mark.parametrize(
    ("query", "code", "message"),
    [
        ("trumps", 1, "Try a word"),
        ("how do I reset my password", 1, "No rule seems to answer"),
        ("???", 1, "Try a word"),
        ("R4.99", 2, "Chapter 4 runs from R4.1 to R4.8"),
        ("r12.1", 2, "The rules run from R1.1 to R11.5"),
        (" ", 2, "Give a rule number"),
    ],
)
def test_nothing_found(handfoot, query, code, message):
    result = handfoot("rule", query)
    assert result.exit_code == code
    assert message in " ".join(result.output.split())
    assert handfoot("rule", query, "--json").exit_code == code


@pytest.mark.parametrize(
    "query",
    [
        "What wine goes with fish?",
        "how tall is the Eiffel tower",
        "any strategy tips?",
        "who invented it",
        "can I",
        "ñ 中",
    ],
)
def test_it_does_not_guess_at_what_no_rule_answers(query):
    assert look_up(query).rules == ()


def test_when_it_is_unsure_it_offers_the_nearest_topics(handfoot):
    result = handfoot("rule", "is shuffleboard frozen over in Minnesota")
    assert result.exit_code == 1
    assert "The nearest topics R7.6" in said(result)
    answer = handfoot("rule", "is shuffleboard frozen over in Minnesota", "--json").data
    assert (answer["rules"], answer["nearest"][0]) == ([], "R7.6")


def test_the_answer_comes_first_and_under_the_rulebook_that_the_question_names(handfoot):
    text = said(handfoot("rule", "In Frenzy, can I go out without a discard?"))
    assert text.startswith(f"R10.3 {numbered_rules()['R10.3'].title} Frenzy To go out you must discard")
    assert "BieGames" not in text


def test_a_family_is_understood_and_answered_in_its_own_words(handfoot, sheet):
    path = sheet('extends = "biegames"\n[words]\nbook = "pile"\nstock = "boneyard"\npile = "dump"')
    assert said(handfoot("rule", "the boneyard is empty", "--rules", path)).startswith("R3.7 When the boneyard")
    assert said(handfoot("rule", "how many cards make a pile", "--rules", path)).startswith("R5.1")
    assert said(handfoot("rule", "is the discard pile frozen", "--rules", path)).startswith("R7.6")


def test_a_family_is_understood_in_its_own_sentences(handfoot, sheet):
    path = sheet('extends = "frenzy"\n[[rule]]\nsays = "Whoever comes last washes the dishes."\nsee = ["R11.3"]')
    assert "washes the dishes." in said(handfoot("rule", "who washes dishes", "--rules", path))
    assert handfoot("rule", "who washes dishes").exit_code == 1


def test_a_familys_rule_is_found_though_it_is_under_no_numbered_rule(handfoot, sheet):
    path = sheet('rule = [{ says = "No [b]singing." }, { says = "The youngest player deals." }]')
    result = handfoot("rule", "is my uncle allowed to sing at the table", "--rules", path)
    assert result.exit_code == 0
    assert said(result).startswith("At this table: No [b]singing.")
    assert handfoot("rule", "who deals", "--rules", path, "--json").data["other_rules"] == [
        "The youngest player deals."
    ]
    for question in ("how many cards does a player draw", "R2.1"):
        assert "At this table" not in handfoot("rule", question, "--rules", path).stdout


def test_a_familys_conditions_and_inherited_sentences_are_understood(handfoot, sheet):
    sheet('[[rule]]\nsays = "Never toss a lucky lady."\nevery_discard = "rank != \'Q\'"', "nana.toml")
    result = handfoot("rule", "lucky lady", "--rules", sheet('extends = "nana.toml"'))
    assert said(result).startswith("R3.3")


def test_every_rule_has_questions_and_none_is_asked_twice():
    questions = Counter(rule for rule, _ in asked())
    assert set(questions) == {*numbered_rules(), NO_RULE}
    assert min(questions.values()) >= 10
    assert [text for text, times in Counter(text.lower() for _, text in asked()).items() if times > 1] == []


@settings(max_examples=60)
@given(
    st.text()
    | st.lists(st.sampled_from(["*", "red", "3", "R", "4.", "\\", "\n", "x" * 500, "+pile", "a:b"])).map(" ".join)
)
def test_any_text_gets_rules_or_the_nearest_or_a_clear_error(text):
    try:
        found = look_up(text)
    except BadInput as error:
        assert "rule" in str(error)
    else:
        assert not (found.rules and found.nearest)
