import pytest

from handfoot import loads
from handfoot_verify.checker import apply_repair, check


def gaps(text):
    report = check(loads(text))
    assert not report.errors
    found = [finding for finding in report.findings if finding.code == "gap"]
    assert len({gap.options[0] for gap in found}) == len(found)
    return {gap.options[0]: gap for gap in found}


def test_questions_come_weightiest_first():
    questions = list(gaps("").values())
    assert [gap.weight for gap in questions] == sorted((gap.weight for gap in questions), reverse=True)
    assert all(gap.title.endswith("?") and gap.paste for gap in questions)


def test_pasting_every_answer_leaves_no_gap_and_changes_no_play():
    answered = "\n".join(gap.paste for gap in gaps("").values())
    assert check(loads(answered)).findings == ()
    assert loads(answered).rules(3).opening == loads("").rules(3).opening


@pytest.mark.parametrize(
    ("text", "quiet"),
    [
        ("", "foot.taken books.max_wilds books.special game.target books.wild draw.reshuffle_keep"),
        ("pickup.cards = 0", "pickup.with pickup.blocked_by pickup.short_pile"),
        ('red_threes.play = "discard"', "red_threes.laid red_threes.replace"),
        ("game.target = 5000", "game.rounds"),
        ("books.wild = 1500", "melds.wild_melds"),
        ('setup.seatings = ["1v1"]', "going_out.partner opening.applies_to"),
    ],
)
def test_an_option_that_is_switched_off_is_no_gap(text, quiet):
    assert not gaps(text).keys() & quiet.split()


def test_an_inherited_option_is_no_gap():
    assert gaps('extends = "biegames"\nbooks.clean = 700') == {}


@pytest.mark.parametrize(
    ("line", "option", "where"),
    [
        ("opening.minimum.by_round = [50, 90]", "opening.minimum", "in rounds 3 and 4"),
        ("opening.minimum.by_score = [{ from = 0, value = 50 }]", "opening.minimum", "at a score below 0"),
        (
            "opening.minimum.by_score = [{ to = 1000, value = 50 }, { from = 1500, value = 90 }]",
            "opening.minimum",
            "at a score of 1,005 to 1,495",
        ),
        ("setup.decks.by_players = { 4 = 5 }", "setup.decks", "with 2 players"),
        ("game.target = 9000\nopening.minimum.by_round = [50, 90]", "opening.minimum", "from round 3 on"),
        ('black_threes.meld = "going_out"', "values", "for black 3s"),
    ],
)
def test_a_gap_in_part_of_an_option_says_where_and_its_repair_fills_it(line, option, where):
    text = f'extends = "biegames"\n{line}\n'
    ((key, gap),) = gaps(text).items()
    assert key == option
    assert where in gap.message
    assert gaps(apply_repair(text, gap.repairs[0])) == {}


def test_an_open_ended_schedule_covers_a_game_to_a_score():
    assert gaps('extends = "biegames"\ngame.target = 9000\nopening.minimum.by_round = { 1 = 50, "2+" = 90 }') == {}


@pytest.mark.parametrize(
    ("text", "option", "trouble"),
    [
        ('[[rule]]\nsays = "Eight."\nexample = { meld = "Kx8", legal = true }', "books.additions", "does not hold"),
        ("melds.max_wilds = 0", "going_out.books", "Nobody can ever go out"),
        ("setup.decks = 2\nsetup.packets = [15, 15]", "setup.seatings", "cannot be dealt"),
    ],
)
def test_a_failure_that_rests_on_a_default_is_the_first_question(text, option, trouble):
    first = next(iter(gaps(text).values()))
    assert option in first.options
    assert trouble in first.message
    assert not any(gap.breaks_something for gap in gaps(f"{first.paste}\n{text}").values())


def test_a_default_that_breaks_many_examples_is_one_short_question():
    examples = (f"example = {{ books = {{ clean = {n} }}, total = {700 * n} }}" for n in range(1, 7))
    report = check(loads("".join(f'[[rule]]\nsays = "So."\n{example}\n' for example in examples)))
    (gap,) = (finding for finding in report.findings if finding.breaks_something)
    assert gap.paste == "books.clean = 700"
    assert gap.detail.count("Also:") == 2
    assert gap.detail.endswith("More fails for the same reason.")


def test_with_no_jokers_nobody_is_asked_what_one_is_worth():
    text = 'setup.jokers_per_deck = 0\nvalues = { "4-7" = 5, "8-K" = 10, A = 20, 2 = 20 }'
    assert [each for each in check(loads(text)).findings if "values" in each.options] == []
    assert [each for each in check(loads(text.replace("= 0", "= 2"))).findings if "values" in each.options]
