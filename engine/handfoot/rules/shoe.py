"""Chapters 1 and 2: the shoe and the deal."""

from dataclasses import dataclass

from handfoot.cards import BLACK_THREE, CARDS, JOKER, RED_THREE, Card
from handfoot.kinds import ANY_CARDS, MOST_DECKS, Choice, Decks, Members, Number, Packets, Points, Seatings
from handfoot.rules import Rules, scores_the_table
from handfoot.rules.declare import Reason, option


# fmt: off
@dataclass(frozen=True, slots=True)
class Setup:
    seatings: frozenset[str] = option(
        "R1.1", 6, "Players and sides", "How many play, and in what teams?", Seatings(), default=["2v2", "1v1"],
        takes_schedule=False, samples=[["2v2"], ["1v1"], ["3v3", "1v1"], ["2v2v2", "1v1v1"], ["4v4", "1v1v1v1v1"]])
    decks: int = option(
        "R1.2", 8, "Decks", "How many decks do you shuffle together?", Decks(), default="players + 1",
        samples=[4, 6, 5, 3, 2, 1, "players", "players + 2"], loosest=MOST_DECKS)
    jokers_per_deck: int = option(
        "R1.2", 3, "Jokers in each deck", "How many jokers does each deck have?", Number(0, 8, "joker"), default=2,
        samples=[3, 1, 0], loosest=8)
    packets: tuple[int, ...] = option(
        "R2.1", 8, "Hand and foot", "How many cards are dealt to the hand, and to the foot?", Packets(),
        default=[11, 11], samples=[[11, 13], [15, 13, 11], [7, 7, 7, 7], [13, 2], [3, 11], [1, 1]])
    upcards: int = option(
        "R2.2", 2, "Cards turned up", "How many cards are turned up to start the pile?",
        Number(0, 20, "card", zero="none"), default=1, samples=[0, 2, 3])
    bad_upcards: frozenset[str] = option(
        "R2.2", 1, "May not start the pile", "Which cards may not be on top of the pile at the start?",
        Members(ANY_CARDS, "any card may"), default=["wild", "red_three"], only_if=lambda rules: rules.setup.upcards)
    on_bad_upcard: str = option(
        "R2.2", 1, "If one is turned up", "What do you do when such a card is turned up?",
        Choice(bury="bury it in the stock and turn another", cover="cover it with the next card"), default="bury",
        only_if=lambda rules: rules.setup.upcards and rules.setup.bad_upcards)
    exact_cut_bonus: int = option(
        "R2.3", 1, "Exact-cut bonus", "What is the bonus for cutting exactly the cards that you deal?",
        Points(zero="none"), default=0, only_if=scores_the_table)
    set_aside: int = option(
        "R2.2", 0, "Cards set aside", "How many cards are put out of play at the deal?",
        Number(0, 1000, "card", zero="none"), default=0, samples=[20, 54, 1], loosest=0, later=True)
    starts: str = option(
        "R2.4", 0, "Who starts the next round", "Who plays first in each new round?",
        Choice(next_seat="the next player to the left", went_out="whoever went out"), default="next_seat",
        only_if=lambda rules: rules.game.rounds != 1, takes_schedule=False, later=True)


REFUSALS = (Reason("out-of-turn", "R2.4", "It is the turn of seat {seat}."),)
# fmt: on


NOBODY = -1  # in place of a seat


def copies_in_deck(rules: Rules, card: Card) -> int:
    """R1.2."""
    if card == JOKER:
        return rules.setup.jokers_per_deck
    return 2 if card in (RED_THREE, BLACK_THREE) else 4


def copies(rules: Rules, card: Card) -> int:
    """R1.2: how many of this card the shoe holds."""
    return rules.setup.decks * copies_in_deck(rules, card)


def most_copies(rules: Rules, card: Card) -> int:
    """R1.2, R3.7: the same, once every deck that may be added has been."""
    added = rules.draw.refills * copies_in_deck(rules, card) if rules.draw.short_stock == "add_deck" else 0
    return copies(rules, card) + added


def shoe_size(rules: Rules) -> int:
    """R1.2."""
    return sum(copies(rules, card) for card in CARDS)


def packet_sizes(rules: Rules) -> tuple[int, ...]:
    """R2.1: the hand first, and the foot last."""
    return rules.setup.packets


def cards_dealt(rules: Rules) -> int:
    """R2.1: to all the players together."""
    return rules.seating.players * sum(rules.setup.packets)


def cards_turned_up(rules: Rules) -> int:
    """R2.2: not counting any that replace or cover the last."""
    return rules.setup.upcards


def cards_set_aside(rules: Rules) -> int:
    """R2.2."""
    return rules.setup.set_aside


def stock_after_deal(rules: Rules) -> int:
    """R2.1, R2.2: below zero, the cards cannot be dealt."""
    return shoe_size(rules) - cards_dealt(rules) - cards_turned_up(rules) - cards_set_aside(rules)


def may_top_the_pile(rules: Rules, card_class: str) -> bool:
    """R2.2: as the last card turned up."""
    return card_class not in rules.setup.bad_upcards


def is_buried(rules: Rules, card_class: str) -> bool:
    """R2.2: any other card that may not top the pile stays in it, and is covered."""
    return not may_top_the_pile(rules, card_class) and rules.setup.on_bad_upcard == "bury"


def first_seat(rules: Rules, first_of_game: int, last_out: int = NOBODY) -> int:
    """R2.4: `last_out` went out in the round before."""
    if last_out != NOBODY and rules.setup.starts == "went_out":
        return last_out
    return (first_of_game + rules.round - 1) % rules.seating.players
