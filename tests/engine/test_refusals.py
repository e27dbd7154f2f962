"""Programs depend on the codes, so each has a case here that gives it."""

import json

import pytest

from handfoot import Position, Refused, judge_meld, judge_moves, loads
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS
from handfoot.play.deal import plain_first, whole_shoe
from handfoot.records import replay
from handfoot.refusals import REFUSALS
from handfoot_conform.scenarios import all_scenarios
from handfoot_conform.steps import run
from handfoot_conform.story import Story

BOOKS = "Ax7 / Qx7 / Jx6 2 / 10x6 2"
OPEN = {"table": "A A A", "drawn": True}
FOOT = {"table": BOOKS, "in_foot": True, "drawn": True}
NO_BOOKS = FOOT | OPEN
TAKING = {"table": "A A A", "pile": "K 9"}

# code: house rules, hand, moves, the rest of the position, and words that the reason must have
# fmt: off
CASES = {
    "draw-first": ("", "K", "discard K", {}, "drawing"),
    "already-drawn": ("", "K", "draw; draw", {}, "already"),
    "no-top-discard": ("", "K", "draw top", {}, "top discard"),
    "draw-then-meld": ("draw.top_discard = true", "9 9 4", "draw top 9 9 9", TAKING, "Finish your draw"),
    "red-three-discard": ("", "3R K", "discard 3R", OPEN, "never discarded"),
    "banned-discard": ("discard.banned = ['7']", "7 K", "discard 7", OPEN, "a 7: the ban lasts the whole round"),
    "not-held": ("", "K", "meld K K K", OPEN, "Missing: K K."),
    "cannot-finish": ("discard.banned = ['7']", "7 A", "meld A", OPEN, "no card that you may discard"),
    "short-stock": ("", "K", "draw", {"stock_size": 1}, "too short"),
    "cannot-pass": ("", "K", "pass", {}, "cards to draw"),
    "mixed-ranks": ("", "K K Q", "meld K K Q", OPEN, "one rank"),
    "too-few-cards": ("", "K K 4", "meld K K", OPEN, "3 cards"),
    "too-many-wilds": ("melds.max_wilds = 1", "Kx3 2 2", "meld Kx3 2 2", OPEN, "at most 1 wild card."),
    "wild-ratio": ("", "K K 2 2", "meld K K 2 2", OPEN, "K K 2 2 has too many"),
    "too-few-naturals": ("melds.min_naturals = 3", "K K 2", "meld K K 2", OPEN, "3 naturals"),
    "wild-meld": ("", "2 2 2", "meld 2 2 2", OPEN, "by themselves"),
    "second-meld": ("", "A A A", "meld new A A A", OPEN, "meld of aces"),
    "no-such-meld": ("", "2", "meld 2 on A#2", OPEN, "meld of aces"),
    "house-condition": ("every_meld = 'jokers == 0'", "JK", "meld JK on A", OPEN, "jokers in it is 0"),
    "too-many-wilds-in-book": ("melds.max_wilds = 2", "Kx4 2x3", "meld Kx4 2x3", OPEN, "at most 2 wild cards"),
    "book-closed": ("", "A 4 4", "meld A", FOOT, "closed at 7 cards"),
    "wild-on-book": ("books.additions = 'naturals'", "2 4 4", "meld 2 on J", FOOT, "has 7 cards"),
    "wild-on-clean-book": ("books.additions = 'keep_clean'", "2 4 4", "meld 2 on A", FOOT, "clean book"),
    "short-opening": ("", "K K K 4", "draw; meld K K K", {}, "30 points toward opening, and you need 50"),
    "no-pickups": ("pickup.cards = 0", "9 9", "pickup 9 9 9", TAKING, "never"),
    "empty-pile": ("", "9 9", "pickup 9 9 9", {"pile": ""}, "empty"),
    "short-pile": ("pickup.short_pile = 'refuse'", "9 9", "pickup 9 9 9", TAKING, "7 cards"),
    "top-card-not-melded": ("", "K K K", "pickup K K K", TAKING, "top card, a 9"),
    "buried-card": ("", "9 9 K K", "pickup 9 9 9 / K K K", TAKING, "Missing: K."),
    "pickup-needs": ("", "9 2", "pickup 9 9 2", TAKING, "need a pair"),
    "rank-on-table": ("pickup.rank_on_table = 'refuse'", "A A", "pickup A A A", TAKING | {"pile": "A"}, "already"),
    "pickup-before-opening": ("pickup.before_opening = 'refuse'", "A A", "pickup A A A", {"pile": "A"}, "opened"),
    "pile-blocked": ("", "2 2", "pickup 2 2 2", {"pile": "2"}, "a wild card is on top"),
    "pile-frozen": ("pickup = { with = ['extend'], frozen_by = ['wild'] }", "4", "pickup A",
                    TAKING | {"pile": "2 A"}, "frozen"),
    "red-three-meld": ("", "3Rx3", "meld 3Rx3", OPEN, "Red 3s"),
    "no-batches": ("", "K", "threes", OPEN, "not laid in batches"),
    "threes-before-opening": ("red_threes.play = 'in_batches'", "3Rx3", "draw; threes", {}, "opened"),
    "short-batch": ("red_threes.play = 'in_batches'", "3Rx2", "threes", OPEN, "3 cards"),
    "black-three-meld": ("", "3Bx3", "meld 3Bx3", OPEN, "cannot be melded"),
    "black-threes-not-going-out": ("black_threes.meld = 'going_out'", "3Bx3 4 5", "meld 3Bx3", FOOT, "go out"),
    "black-threes-with-wilds": ("black_threes.meld = 'any_time'", "3Bx2 2", "meld 3Bx2 2", OPEN, "wild cards"),
    "foot-needs-book": ("foot.taken = 'first_book'", "A 4", "meld A", OPEN, "earns you your foot"),
    "round-over": ("", "K", "pass; draw", {"stock_size": 0}, "over"),
    "books-needed": ("", "A", "meld A", NO_BOOKS, "2 clean and 2 dirty"),
    "final-discard-required": ("going_out.final_discard = 'required'", "Kx3", "meld Kx3", FOOT, "with a discard"),
    "final-discard-forbidden": ("going_out.final_discard = 'forbidden'", "K", "discard K", FOOT, "meld your last"),
    "partner-not-ready": ("", "K", "discard K", FOOT | {"partner": "in_hand"}, "must be picked up"),
    "permission-needed": ("going_out.permission = 'required'", "K", "discard K", FOOT | {"permission": "none"}, "need"),
    "permission-refused": ("", "Kx3", "ask no; meld Kx3", FOOT, "said no"),
    "permission-too-late": ("going_out.permission = 'turn_before'", "K", "discard K",
                            FOOT | {"permission": "this_turn"}, "next turn"),
    "must-go-out": ("", "Kx3", "ask yes; discard K", FOOT, "said yes"),
    "nobody-to-ask": ("", "Kx3", "ask yes", FOOT | {"seating": "1v1"}, "Nobody"),
    "already-asked": ("", "Kx3", "ask no; ask yes", FOOT, "once"),
    "ask-before-foot": ("", "Kx3", "ask yes", OPEN, "in your foot"),
    "ask-too-late": ("", "K", "ask yes", FOOT, "too late"),
    "ask-unable": ("", "K 4 5", "ask no", FOOT, "only when you can"),
    "foot-just-taken": ("going_out.concealed = false", "K", "discard K", FOOT | {"foot_just_taken": True}, "same turn"),
    "keep-two": ("", "A 4", "meld A", NO_BOOKS, "one to hold"),
}
# fmt: on


@pytest.mark.parametrize("code", CASES)
def test_each_refusal_has_its_code_a_numbered_rule_and_a_plain_reason(code):
    sheet, hand, moves, scene, words = CASES[code]
    verdict = judge_moves(Position.arrange(loads(sheet), hand=hand, **scene), moves.split("; "))
    assert (verdict.refusal.code, len(verdict.played)) == (code, moves.count(";"))
    assert words in verdict.refusal.reason
    assert verdict.refusal.rule in numbered_rules()


def test_a_house_condition_is_cited_in_the_clubs_own_words():
    ruleset = loads('[[rule]]\nsays = "No jokers {here}."\nevery_meld = "jokers == 0"')
    assert judge_meld(ruleset, "K K JK").refusal.reason == "K K JK breaks a house rule: “No jokers {here}”."


def test_a_short_opening_names_the_melds_that_did_not_count():
    ruleset = loads('melds = { wild_melds = true, second_meld = "any_time" }\nopening.wild_melds_count = false')
    position = Position.arrange(ruleset, hand="2x3 Kx3 JKx3")
    drawn, short = position.play("draw"), "These melds count 30 points toward opening, and you need 50."
    assert drawn.why_not("meld Kx3").reason == short
    assert drawn.why_not("meld Kx3 / 2x3 / JKx3").reason == f"{short} Not counted (R6.3): 2 2 2 / JK JK JK."


def test_no_code_has_been_dropped():
    assert CASES.keys() <= REFUSALS.keys()


@pytest.mark.parametrize("code", REFUSALS)
def test_each_refusal_has_a_case_here_or_a_scenario(code, monkeypatch):
    met, refuse = [], Refused.__init__

    def noted(refusal, *given, **facts):
        refuse(refusal, *given, **facts)
        met.append(refusal)

    monkeypatch.setattr(Refused, "__init__", noted)
    if code == "out-of-turn":  # only a record names who moves
        shoe = plain_first(whole_shoe(loads("").rules()))
        record = {"format": 1, "shoe": shoe, "moves": [{"seat": 1, "action": "draw"}]}
        list(replay(loads(""), json.dumps(record).encode(), "log.json"))
    for scenario in () if code in CASES else all_scenarios():
        if REFUSALS[code].rule in scenario.rules:
            run(scenario, Story())
    assert code in CASES or any(refusal.code == code and refusal.reason for refusal in met)


def test_each_option_belongs_to_a_checkable_numbered_rule():
    assert not [key for key, option in OPTIONS.items() if numbered_rules()[option.rule].text_only]
