"""Stacked shoes and stacked reshuffles, which records and the commands give in place of chance."""

from collections import Counter

import pytest

from handfoot import BadInput, Game, Position, loads
from handfoot.play.deal import (
    buries_upcard,
    deal,
    dealt_from,
    left_in_shoe,
    plain_first,
    shoe_turning_up,
    stacked_shoe,
    start_round,
)
from handfoot.play.stock import progress


def complaint_of(work, *arguments, **keys):
    with pytest.raises(BadInput) as error:
        work(*arguments, **keys)
    return str(error.value)


def at_an_empty_stock(short_stock, **changes):
    ruleset = loads(f"draw = {{ short_stock = '{short_stock}', reshuffle_keep = 0 }}")
    return Position(Position.arrange(ruleset, hand="K", pile="4 5 6", stock_size=0).state.but(**changes))


def test_each_new_stock_that_is_given_is_used_in_its_turn():
    after = at_an_empty_stock("reshuffle", new_stocks=(("6", "4", "5"), ("7",), ("8",))).play("draw")
    assert (after.hand, after.state.stock, after.state.new_stocks) == (("K", "6", "4"), ("5",), (("7",), ("8",)))


@pytest.mark.parametrize("given", [(), (("4", "5", "7"),)])
def test_a_new_stock_must_be_given_and_have_the_right_cards(given):
    reshuffled, added = (at_an_empty_stock(how, new_stocks=given) for how in ("reshuffle", "add_deck"))
    assert complaint_of(reshuffled.play, "draw") == "The pile is reshuffled here, into a stock of 6 5 4."
    assert complaint_of(added.play, "draw").startswith("A deck is added here, for a stock of A")


def test_a_shuffle_leaves_a_fresh_seed_for_the_next():
    one, same, other = (at_an_empty_stock("add_deck", seed=seed).play("draw").state for seed in (1, 1, 2))
    assert one == same
    assert len({one.seed, other.seed, 1, 2}) == 4


def test_progress_counts_the_stock_and_the_pile_as_they_are():
    assert progress(at_an_empty_stock("reshuffle").state) == (3, 0)


def test_plain_cards_come_first_and_red_threes_last():
    assert plain_first(Counter(["3R", "JK", "K", "K", "4"])) == ("4", "K", "K", "JK", "3R")


def test_a_deck_that_is_added_is_a_whole_one():
    left = left_in_shoe(loads("setup.decks = 1\ndraw.short_stock = 'add_deck'").rules(), ("K",) * 5)
    assert (left["K"], left["JK"], left.total()) == (3, 4, 2 * 54 - 5)


@pytest.mark.parametrize(("count", "name"), [(1, "joker"), (2, "jokers")])
def test_a_card_that_the_shoe_lacks_is_named(count, name):
    rules = loads("setup.jokers_per_deck = 0").rules()
    assert complaint_of(left_in_shoe, rules, ("JK",) * count) == f"That is {count} {name}, and the shoe has only 0."


def test_a_stacked_shoe_with_the_wrong_cards_names_the_first():
    assert complaint_of(Position.deal, loads(""), shoe="Kx270").endswith("Of aces this has 0, not 20.")


def test_a_round_starts_with_seat_0_and_keeps_what_was_set_aside_or_given():
    rules = loads("setup.set_aside = 3").rules()
    shoe = stacked_shoe(rules)
    state = start_round((rules, rules), dealt_from(rules, shoe), new_stocks=(("K",),))
    assert (state.seat, state.aside, state.new_stocks) == (0, shoe[-3:], (("K",),))
    assert sorted(state.player.cards) == sorted(shoe[:22])


@pytest.mark.parametrize("upcards", [1, 3])
def test_the_upcard_named_is_the_top_of_the_pile(upcards):
    rules, hand = loads(f"setup = {{ packets = [3, 2], upcards = {upcards} }}").rules(), ("K", "K", "JK")
    state = deal((rules, rules), shoe_turning_up(rules, hand, ("3B",)))
    assert (state.hand, len(state.pile), state.pile[-1]) == (hand, upcards, "3B")
    assert complaint_of(shoe_turning_up, rules, (*hand, "K"), ()) == "That is 4 cards, and a hand is dealt only 3."
    assert complaint_of(shoe_turning_up, rules, hand, ("4", "5")) == "The upcard is one card, not 2."


def test_nothing_is_buried_where_no_card_is_turned_up():
    rules = loads("setup.upcards = 0").rules()
    assert not buries_upcard(rules, ("2",) * 270)


def test_a_game_whose_rounds_all_end_in_the_deal_is_given_up(monkeypatch):
    monkeypatch.setattr("handfoot.game.MOST_UNPLAYED", 2)
    ruleset = loads("setup = { decks = 1, packets = [26, 1], upcards = 0 }")
    assert "2 rounds in a row have ended in the deal" in complaint_of(Game, ruleset, seating="1v1", seed=0)
