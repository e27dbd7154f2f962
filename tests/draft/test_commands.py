"""`draft`, `check` of prose, and the interview."""

from pathlib import Path

import pytest

from handfoot import BadInput, load
from handfoot.draft import draft
from handfoot.draft.misread import misstated

RULES = "Use five or six decks.\nA clean book is 700.\nThe dealer must sing.\n"


@pytest.fixture(autouse=True)
def rules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("rules.txt").write_text(RULES)


def test_it_prints_or_writes_the_same_sheet(handfoot):
    printed = handfoot("draft", "rules.txt")
    assert "line 3: The dealer must sing." in printed.stderr
    assert handfoot("draft", "rules.txt", "-o", "house.toml").exit_code == 0
    assert (
        Path("house.toml").read_text() == printed.stdout == handfoot("draft", "-", "--json", input=RULES).data["sheet"]
    )
    assert load("house.toml").rules().books.clean == 700


@pytest.mark.parametrize(
    "args",
    [
        ["rules.txt", "-o", "rules.txt", "--force"],
        ["rules.txt", "-o", "old.toml"],
        ["missing.txt", "-o", "old.toml", "--force"],
        [".", "-o", "old.toml", "--force"],
        ["-", "--ask"],
    ],
)
def test_it_loses_nothing(handfoot, args):
    Path("old.toml").write_text("# mine")
    assert handfoot("draft", *args, input=RULES).exit_code == 2
    assert (Path("old.toml").read_text(), Path("rules.txt").read_text()) == ("# mine", RULES)


def test_the_interview_asks_what_is_unsure_and_then_the_weightiest_gaps(handfoot):
    result = handfoot("draft", "rules.txt", "-o", "house.toml", "--ask", input="2\n60 90\n1 clean\nrest\n")
    asked = [result.stdout.index(each) for each in ("Is this what you play?", "first melds be worth", "Which books")]
    assert asked == sorted(asked)
    rules = load("house.toml").rules(2)
    assert (rules.setup.decks, rules.opening.minimum, rules.going_out.books) == (6, 90, {"clean": 1})
    findings = handfoot("check", "house.toml", "--json").data["findings"]
    assert [each["options"] for each in findings if each["code"] in ("gap", "misstated")] == [["opening.minimum"]]


def test_a_bad_answer_from_a_pipe_writes_nothing(handfoot):
    assert handfoot("draft", "rules.txt", "-o", "house.toml", "--ask", input="9\n").exit_code == 2
    assert not Path("house.toml").exists()


def test_answers_confirm_deny_and_correct():
    made = draft(RULES)
    assert not made.ruleset.stated("setup.decks")
    assert made.answered({"s1": 0}).ruleset.rules().setup.decks == 5
    assert made.answered({"s2": {"books.dirty": 700}}).ruleset.rules().books.dirty == 700
    corrected = made.answered({"s2": {"books.clean": 750}}).ruleset
    assert not any(any(misstated(each)) for each in corrected.statements)
    denied = made.answered({"s1": None, "s2": None})
    assert all(each.text_only for each in denied.ruleset.statements)
    assert all(each.option for each in denied.questions())
    assert made.answered({"game.rounds": "10,000"}).ruleset.target == 10_000


@pytest.mark.parametrize(
    "answers",
    [{"s1": 5}, {"s1": "x"}, {"s9": 0}, {"draw.cards": "lots"}, {"values": 3}, {"going_out.books": {"odd": 1}}],
)
def test_a_bad_answer_is_refused(answers):
    with pytest.raises(BadInput):
        draft(RULES).answered(answers)


def test_check_reads_prose_and_quotes_its_lines(handfoot):
    Path("rules.txt").write_text(RULES + "Score 500 for each clean book.\n")
    result = handfoot("check", "rules.txt")
    assert result.exit_code == 1
    assert "2 | A clean book is 700." in result.stdout
    assert "4 | Score 500 for each clean book." in result.stdout


def test_check_will_not_pass_a_text_with_no_rules_in_it(handfoot):
    Path("soup.txt").write_text("Boil the leeks for an hour.")
    result = handfoot("check", "soup.txt")
    assert (result.exit_code, "No rule" in result.stderr) == (2, True)


def test_check_asks_a_sheets_open_questions_and_keeps_its_text(handfoot):
    Path("house.toml").write_text(text := "# Ours\n[draw]\ncards = 3")
    result = handfoot("check", "house.toml", "--ask", "--strict", input="60\nrest\n")
    assert Path("house.toml").read_text().startswith(text)
    assert (result.exit_code, load("house.toml").rules().opening.minimum) == (0, 60)


def test_init_asks_about_players_card_values_red_threes_and_rounds(handfoot):
    later = ["1v1v1", "4-9: 5, 10-K: 10, A: 15, 2: 25, joker: 40", "", "", "", "", "", "-500", "", "", "8,500"]
    assert handfoot("init", input="\n" * 12 + "\n".join(later) + "\n").exit_code == 0
    ruleset = load("house.toml")
    rules = ruleset.rules()
    assert (str(rules.seating), rules.values["9"], rules.red_threes.caught, ruleset.target) == ("1v1v1", 5, -500, 8500)
