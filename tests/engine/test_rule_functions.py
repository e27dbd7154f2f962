"""Rule functions that play never calls: the checker, the proofs and the rulebook ask them what a sheet means."""

import pytest

from handfoot import Meld, loads
from handfoot.options import OPTIONS
from handfoot.rules.declare import Option, option
from handfoot.rules.going_out import has_partners
from handfoot.rules.melds import adds_to
from handfoot.rules.opening import opening_fault
from handfoot.rules.pile import can_be_short, takes_from_pile
from handfoot.rules.threes import melds_freely, scores_red_threes, threes_fault, vanishes
from handfoot.rules.turn import cards_on_first_turn, counts_refills, is_banned


def rules(sheet=""):
    return loads(sheet).rules()


@pytest.mark.parametrize(
    ("function", "sheet", "arguments", "answer"),
    [
        (has_partners, "setup.seatings = ['2v2']", (), True),
        (has_partners, "setup.seatings = ['1v1']", (), False),
        (takes_from_pile, "", (), True),
        (takes_from_pile, "pickup.cards = 0", (), False),
        (takes_from_pile, "pickup.cards = 0\ndraw.top_discard = true", (), True),
        (can_be_short, "pickup.cards = 2", (), True),
        (can_be_short, "pickup.cards = 1", (), False),
        (can_be_short, "pickup.cards = 'all'", (), False),
        (can_be_short, "pickup = { cards = 'all', by_rank = true }", (), True),
        (scores_red_threes, "", (), True),
        (scores_red_threes, "red_threes.play = 'discard'", (), False),
        (scores_red_threes, "red_threes.play = 'meld'", (), False),
        (scores_red_threes, "scoring.counts = 'held'", (), False),
        (vanishes, "red_threes.replace = ['draw']", ("foot",), True),
        (vanishes, "red_threes.replace = ['draw']", ("draw",), False),
        (vanishes, "red_threes.play = 'discard'", ("draw",), False),
        (threes_fault, "red_threes.play = 'by_choice'", (0, False), "not-held"),
        (melds_freely, "", ("K",), True),
        (melds_freely, "black_threes.meld = 'going_out'", ("3B",), False),
        (melds_freely, "black_threes.meld = 'any_time'", ("3B",), True),
        (is_banned, "discard.banned = ['7']", ("K",), False),
        (is_banned, "discard = { banned = ['7'], banned_until = 'own_book' }", ("7",), True),
        (is_banned, "discard = { banned = ['7'], banned_until = 'every_side_book' }", ("7",), True),
        (counts_refills, "draw.short_stock = 'reshuffle'", (), False),
        (counts_refills, "draw = { short_stock = 'reshuffle', refills = 20 }", (), True),
        (counts_refills, "draw.short_stock = 'add_deck'", (), True),
        (cards_on_first_turn, "setup.packets = [11, 13]\ndraw.cards = 3", (), 14),
        (opening_fault, "opening.waived = true", (((Meld("4"), Meld("4", 3)),),), "short-opening"),
    ],
)
def test_what_a_sheet_means(function, sheet, arguments, answer):
    assert function(rules(sheet), *arguments) == answer


@pytest.mark.parametrize(
    ("after", "adds"),
    [
        *((Meld("K", *cards), True) for cards in ((4, 1, 1), (3, 2, 1), (3, 1, 2))),
        *((Meld("K", *cards), False) for cards in ((3, 1, 1), (2, 3, 1), (5, 0, 1), (5, 1, 0))),
        (Meld("Q", 4, 1, 1), False),
    ],
)
def test_an_addition_keeps_the_rank_and_every_card(after, adds):
    assert adds_to(Meld("K", 3, 1, 1), after) == adds


def test_an_option_or_one_part_of_it_can_be_switched_off():
    values, batch = OPTIONS["values"], OPTIONS["red_threes.batch"]
    assert (batch.applies(rules()), batch.applies(rules("red_threes.play = 'in_batches'"))) == (False, True)
    no_jokers = rules("setup.jokers_per_deck = 0")
    assert [values.applies(no_jokers, part) for part in (None, "K", "JK")] == [True, True, False]
    assert (values.value_in(no_jokers)["K"], batch.value_in(no_jokers)) == (10, 3)


def test_a_later_option_or_word_is_never_what_a_silent_sheet_means():
    ways, play = OPTIONS["pickup.with"], OPTIONS["red_threes.play"]
    assert (ways.is_usual(["pair", "extend"]), ways.is_usual(["pair", "no_meld"])) == (True, False)
    assert (play.is_usual("discard"), play.is_usual("meld")) == (True, False)
    assert not OPTIONS["opening.waived"].is_usual(False)


def test_a_declared_option_is_a_field_that_holds_its_record():
    said = ("R1.2", 8, "Decks", "How many decks?", OPTIONS["setup.decks"].kind)
    assert option(*said, default=4).metadata == {"option": Option(*said, default=4)}
