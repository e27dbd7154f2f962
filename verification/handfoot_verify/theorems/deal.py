"""Theorems about the shoe and the deal."""

from typing import Annotated

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, RED_THREE, TWO
from handfoot.options import Rules
from handfoot.rules.shoe import (
    NOBODY,
    copies,
    first_seat,
    is_buried,
    may_top_the_pile,
    most_copies,
    packet_sizes,
    shoe_size,
    stock_after_deal,
)
from handfoot.rules.turn import adds_deck
from handfoot_verify.theorems.arguments import AnyCard, CardClass
from handfoot_verify.theorems.claims import Promise, Topic

DEAL = Topic("Deal")

OtherDecks = Annotated[Rules, "setup.decks"]


@DEAL.theorem("property", "R1.2 R1.3")
def the_shoe_is_made_of_whole_decks(rules: Rules) -> Promise:
    """The shoe has 52 cards and the jokers for each deck, as many of each rank, and as many red 3s as black."""
    decks, threes = rules.setup.decks, copies(rules, RED_THREE) + copies(rules, BLACK_THREE)
    jokers = decks * rules.setup.jokers_per_deck
    return Promise(
        given=True,
        then=shoe_size(rules) == 52 * decks + jokers
        and copies(rules, JOKER) == jokers
        and all(copies(rules, rank) == copies(rules, TWO) == threes for rank in NATURALS)
        and copies(rules, RED_THREE) == copies(rules, BLACK_THREE),
    )


@DEAL.theorem("guard", "R2.1 R2.2")
def the_deal_loses_no_card(rules: Rules) -> Promise:
    """Every player's packets, the cards turned up or set aside, and the stock add up to the shoe."""
    dealt = rules.seating.players * sum(packet_sizes(rules))
    return Promise(
        given=True,
        then=dealt + rules.setup.upcards + rules.setup.set_aside + stock_after_deal(rules) == shoe_size(rules),
    )


@DEAL.theorem("guard", "R2.2")
def a_bad_upcard_never_stays_on_top(rules: Rules, card: CardClass) -> Promise:
    """A card turned up stays on top unless the sheet forbids it, and is then buried unless the sheet covers it."""
    bad = card in rules.setup.bad_upcards
    return Promise(
        given=True,
        then=may_top_the_pile(rules, card) != bad
        and is_buried(rules, card) == (bad and rules.setup.on_bad_upcard != "cover"),
    )


@DEAL.theorem("guard", "R2.4", "The first turn has gone round the table at most three times.")
def the_first_turn_moves_one_seat_each_round(rules: Rules, first_of_game: int, seat: int) -> Promise:
    """A round starts with the seat that is reached by going one to the left for each round before it."""
    players, steps = rules.seating.players, first_of_game + rules.round - 1
    return Promise(
        given=seat < players and any(steps == laps * players + seat for laps in (0, 1, 2, 3)),
        then=first_seat(rules, first_of_game) == seat,
    )


@DEAL.theorem("guard", "R2.4")
def whoever_went_out_starts_where_the_sheet_says(rules: Rules, first_of_game: int, seat: int) -> Promise:
    """Going out changes who starts the next round only under that rule, and then gives that player the start."""
    due = seat if rules.setup.starts != "next_seat" else first_seat(rules, first_of_game, NOBODY)
    return Promise(given=True, then=first_seat(rules, first_of_game, seat) == due)


@DEAL.theorem("property", "R1.2 R3.7")
def only_added_decks_bring_more_cards(rules: Rules, card: AnyCard) -> Promise:
    """A round never sees fewer of a card than the shoe has, and sees more aces just where decks are added."""
    return Promise(
        given=True,
        then=most_copies(rules, card) >= copies(rules, card)
        and most_copies(rules, "A") == copies(rules, "A") + (4 * rules.draw.refills if adds_deck(rules) else 0),
    )


@DEAL.theorem("property", "R1.2 R3.7", "The decks that a round can see are no more than a shoe may have.")
def an_added_deck_is_like_those_in_the_shoe(rules: Rules, larger: OtherDecks, card: AnyCard) -> Promise:
    """A round sees as many of each card as if every deck that may be added had been in the shoe from the start."""
    return Promise(
        given=larger.setup.decks == rules.setup.decks + (rules.draw.refills if adds_deck(rules) else 0),
        then=most_copies(rules, card) == copies(larger, card),
    )
