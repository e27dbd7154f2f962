"""Every option. A field here is a key in a sheet: `rules.melds.max_wilds` is `melds.max_wilds`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from handfoot.cards import NATURALS, card_name
from handfoot.conditions import Condition
from handfoot.options.kinds import (
    COUNTS_AS,
    Choice,
    Decks,
    Flag,
    Kind,
    Members,
    Number,
    Packets,
    Points,
    Quota,
    Seatings,
    Special,
    SpecialBook,
)
from handfoot.seating import Seating


def option(
    rule: str, weight: int, label: str, question: str, kind: Kind, only_if: Callable[["Rules"], object] = bool
) -> Any:
    """Declare an option; `options.Option` says what each argument is for."""
    return field(metadata={"option": (rule, weight, label, question, kind, only_if)})


SPECIAL_CARDS = {"wild": "a wild card", "red_three": "a red 3", "black_three": "a black 3"}
ANY_CARDS = SPECIAL_CARDS | {rank: f"{'an' if rank in 'A8' else 'a'} {card_name(rank)}" for rank in NATURALS}
WILD_CAP = Number(0, 100, "wild card", unlimited="any")
ALLOWED = Choice(allow="allowed", refuse="not allowed")


def _picks_up(rules: "Rules") -> bool:
    return rules.pickup.cards > 0


def _takes_from_pile(rules: "Rules") -> bool:
    return rules.pickup.cards > 0 or rules.draw.top_discard


def _lays_red_threes(rules: "Rules") -> bool:
    return rules.red_threes.play != "discard"


def _has_partners(rules: "Rules") -> bool:
    return rules.seating.side_size > 1


# One option to a paragraph reads better than one argument to a line.
# fmt: off
@dataclass(frozen=True, slots=True)
class Setup:
    seatings: frozenset[str] = option(
        "R1.1", 6, "Players and sides", "How many play, and in what teams?", Seatings())
    decks: int = option(
        "R1.2", 8, "Decks", "How many decks do you shuffle together?", Decks())
    jokers_per_deck: int = option(
        "R1.2", 3, "Jokers in each deck", "How many jokers does each deck have?", Number(0, 8, "joker"))
    packets: tuple[int, ...] = option(
        "R2.1", 8, "Hand and foot", "How many cards are dealt to the hand, and to the foot?", Packets())
    upcards: int = option(
        "R2.2", 2, "Cards turned up", "How many cards are turned up to start the pile?",
        Number(0, 20, "card", zero="none"))
    bad_upcards: frozenset[str] = option(
        "R2.2", 1, "May not start the pile", "Which cards may not be on top of the pile at the start?",
        Members(ANY_CARDS, "any card may"), lambda rules: rules.setup.upcards)
    on_bad_upcard: str = option(
        "R2.2", 1, "If one is turned up", "What do you do when such a card is turned up?",
        Choice(bury="bury it in the stock and turn another", cover="cover it with the next card"),
        lambda rules: rules.setup.upcards and rules.setup.bad_upcards)
    exact_cut_bonus: int = option(
        "R2.3", 1, "Exact-cut bonus", "What is the bonus for cutting exactly the cards that you deal?",
        Points(zero="none"))


@dataclass(frozen=True, slots=True)
class Draw:
    cards: int = option(
        "R3.2", 8, "Cards drawn", "How many cards do you draw from the stock?", Number(1, 20, "card"))
    top_discard: bool = option(
        "R3.2", 1, "Top discard as a drawn card", "May one of the cards you draw be the top discard?", Flag())
    short_stock: str = option(
        "R3.7", 7, "When the stock runs short", "What happens when the stock is too short for a draw?",
        Choice(end_round="the round ends", draw_rest="draw what is left, then the round ends",
               reshuffle="the pile is shuffled into a new stock"))
    reshuffle_keep: int = option(
        "R3.7", 2, "Left in the pile at a reshuffle", "How many cards stay in the pile when it is reshuffled?",
        Number(0, 100, "card", zero="none"), lambda rules: rules.draw.short_stock == "reshuffle")


@dataclass(frozen=True, slots=True)
class Discard:
    banned: frozenset[str] = option(
        "R3.4", 1, "May not be discarded", "Which cards may not be discarded?",
        Members(ANY_CARDS, "any card may"))
    banned_until: str = option(
        "R3.4", 4, "How long the ban lasts", "For how long may those cards not be discarded?",
        Choice(always="the whole round", own_book="until your side has a book of that rank",
               every_side_book="until every side has a book of that rank"),
        lambda rules: rules.discard.banned)


@dataclass(frozen=True, slots=True)
class Melds:
    min_size: int = option(
        "R4.1", 4, "Smallest meld", "How many cards does a new meld need?", Number(1, 50, "card"))
    max_wilds: int = option(
        "R4.2", 8, "Most wild cards in a meld", "How many wild cards may a meld hold?", WILD_CAP)
    wild_ratio: str = option(
        "R4.2", 8, "Wild cards against naturals", "How many wild cards may there be, beside the naturals?",
        Choice(fewer_than_naturals="fewer wild cards than naturals",
               up_to_naturals="as many wild cards as naturals",
               up_to_half_naturals="one wild card for every two naturals", any="any mix"),
        lambda rules: rules.melds.max_wilds or rules.books.max_wilds)
    min_naturals: int = option(
        "R4.3", 2, "Fewest naturals in a meld", "How many natural cards does a meld need?",
        Number(0, 50, "natural", zero="no minimum"))
    wild_melds: bool = option(
        "R4.4", 6, "Melds of wild cards", "May you make a meld of wild cards alone?", Flag())
    second_meld: str = option(
        "R4.5", 4, "A second meld of a rank", "May a side start a second meld of the same rank?",
        Choice(never="never", after_book="once the first is a book", any_time="at any time"))


@dataclass(frozen=True, slots=True)
class Books:
    size: int = option(
        "R5.1", 4, "Cards in a book", "How many cards make a book?", Number(2, 100, "card"))
    clean: int = option(
        "R5.2", 9, "Clean book", "What is the bonus for a clean book?", Points())
    dirty: int = option(
        "R5.2", 9, "Dirty book", "What is the bonus for a dirty book?", Points(),
        lambda rules: rules.books.max_wilds)
    max_wilds: int = option(
        "R5.3", 0, "Most wild cards in a book", "How many wild cards may a finished book hold?", WILD_CAP)
    additions: str = option(
        "R5.4", 6, "Adding to a book", "What may be added to a finished book?",
        Choice(none="nothing", naturals="naturals only",
               keep_clean="naturals, and wild cards unless the book is clean", any="naturals and wild cards"))
    wild: int = option(
        "R5.5", 7, "Wild book", "What is the bonus for a book of wild cards?", Points(),
        lambda rules: rules.melds.wild_melds)
    wild_counts_as: str = option(
        "R5.5", 2, "A wild book counts as", "What does a wild book count as, toward going out?", COUNTS_AS,
        lambda rules: rules.melds.wild_melds)
    special: tuple[SpecialBook, ...] = option(
        "R5.6", 0, "Special books", "Does a book of some rank earn a bonus of its own?", Special())


@dataclass(frozen=True, slots=True)
class Opening:
    minimum: int = option(
        "R6.1", 10, "Opening minimum", "How many points must a side's first melds be worth?",
        Points(zero="none"))
    must_exceed: bool = option(
        "R6.1", 1, "Must beat the minimum", "Must an opening be worth more than the minimum?", Flag())
    applies_to: str = option(
        "R6.2", 3, "Who must open", "Who has to reach the minimum?",
        Choice(side="each side, once", player="every player"), _has_partners)
    wild_melds_count: bool = option(
        "R6.3", 2, "Wild melds count to open", "Does a meld of wild cards count toward the minimum?", Flag(),
        lambda rules: rules.melds.wild_melds)
    book_cards_count: bool = option(
        "R6.3", 1, "A book's cards count to open", "Do the cards of a whole book count toward the minimum?",
        Flag())
    short_penalty: int = option(
        "R6.4", 1, "Penalty for a short opening", "What does it cost to lay down too few points?",
        Points(zero="none"))


@dataclass(frozen=True, slots=True)
class Pickup:
    cards: int = option(
        "R7.1", 9, "Cards picked up", "How many cards do you take from the pile?",
        Number(0, 100, "card", unlimited="all", zero="no pickups"))
    short_pile: str = option(
        "R7.1", 3, "Taking a shorter pile", "May you take the pile when it has fewer cards than that?", ALLOWED,
        lambda rules: 1 < rules.pickup.cards <= 100)
    with_: frozenset[str] = option(
        "R7.2", 7, "What takes the pile", "What do you need in order to take the pile?",
        Members({"pair": "a pair that matches the top card",
                 "natural_and_wild": "one matching card and a wild card",
                 "extend": "a meld on the table that takes the top card"}, "nothing takes it"), _picks_up)
    rank_on_table: str = option(
        "R7.3", 2, "Taking a rank already melded", "May you take the pile for a rank that your side has melded?",
        ALLOWED, _picks_up)
    before_opening: str = option(
        "R7.4", 5, "Taking the pile to open", "May you take the pile before your side has opened?",
        Choice(top_card_counts="allowed, and the top card counts toward the minimum", refuse="not allowed"),
        _picks_up)
    blocked_by: frozenset[str] = option(
        "R7.5", 5, "What blocks the pile", "Which cards on top stop anyone from taking the pile?",
        Members(SPECIAL_CARDS, "nothing"), _takes_from_pile)
    frozen_by: frozenset[str] = option(
        "R7.6", 3, "What freezes the pile", "What freezes the pile, so that only a pair takes it?",
        Members(SPECIAL_CARDS | {"unopened": "not having opened"}, "nothing"),
        lambda rules: (_picks_up(rules) and rules.pickup.with_ - {"pair"}) or rules.draw.top_discard)
    freeze_lasts: str = option(
        "R7.6", 3, "How long a freeze lasts", "How long does the pile stay frozen?",
        Choice(until_taken="until the pile is taken", while_on_top="while that card is on top"),
        lambda rules: _takes_from_pile(rules) and rules.pickup.frozen_by - {"unopened"})


@dataclass(frozen=True, slots=True)
class RedThrees:
    play: str = option(
        "R8.1", 8, "Red 3s", "What do you do with a red 3?",
        Choice(at_once="lay it down at once", in_batches="lay them down in batches, after opening",
               discard="discard it, as it is never laid down"))
    batch: int = option(
        "R8.1", 4, "Red 3s in a batch", "How many red 3s are laid down together?", Number(1, 50, "card"),
        lambda rules: rules.red_threes.play == "in_batches")
    replace: frozenset[str] = option(
        "R8.2", 4, "A red 3 is replaced if from", "Which red 3s do you draw a replacement for?",
        Members({"deal": "the deal", "draw": "a draw", "foot": "the foot", "pile": "the pile"}, "never"),
        lambda rules: rules.red_threes.play == "at_once")
    laid: int = option(
        "R8.3", 7, "A red 3 on the table", "What does a red 3 on the table score?", Points(signed=True),
        _lays_red_threes)
    laid_unopened: int = option(
        "R8.3", 2, "The same, if the side never opened",
        "What does a red 3 on the table score for a side that never opened?", Points(signed=True),
        lambda rules: rules.red_threes.play == "at_once")
    set_size: int = option(
        "R8.4", 1, "A set of red 3s", "How many red 3s make a set with a score of its own?",
        Number(0, 50, "card", zero="no sets"), _lays_red_threes)
    set_points: int = option(
        "R8.4", 4, "A full set scores", "What does a full set of red 3s score?", Points(signed=True),
        lambda rules: _lays_red_threes(rules) and rules.red_threes.set_size)
    caught: int = option(
        "R8.5", 7, "Caught with a red 3", "What does a red 3 left in a hand or foot score?", Points(signed=True))


@dataclass(frozen=True, slots=True)
class BlackThrees:
    meld: str = option(
        "R8.6", 3, "Melding black 3s", "May black 3s be melded?",
        Choice(never="never", going_out="only when going out", any_time="at any time"))
    caught: int = option(
        "R8.7", 5, "Caught with a black 3", "What does a black 3 left in a hand or foot score?",
        Points(signed=True))


@dataclass(frozen=True, slots=True)
class Foot:
    taken: str = option(
        "R9.1", 0, "The foot is taken", "When do you take your foot?",
        Choice(hand_empty="when the hand is empty", first_book="when you complete a book"))
    after_melding: str = option(
        "R9.2", 4, "After melding into the foot", "If you meld your way to the foot, when do you play it?",
        Choice(same_turn="play on at once", next_turn="wait for your next turn"))


@dataclass(frozen=True, slots=True)
class GoingOut:
    books: Mapping[str, int] = option(
        "R10.2", 10, "Books to go out", "Which books must a side have to go out?", Quota())
    final_discard: str = option(
        "R10.3", 6, "A final discard", "Do you go out with a discard?",
        Choice(optional="optional", required="required", forbidden="not allowed"))
    partner: str = option(
        "R10.4", 4, "Your partner's foot", "How far along must your partner be before you go out?",
        Choice(any="does not matter", has_foot="must be picked up", played_foot="must be played for a turn"),
        _has_partners)
    permission: str = option(
        "R10.5", 4, "Permission to go out", "Do you need your partner's permission to go out?",
        Choice(none="nobody asks", if_asked="you may ask, and a no holds", required="you need a yes",
               turn_before="you need a yes on an earlier turn"), _has_partners)
    yes_binds: bool = option(
        "R10.5", 1, "A yes obliges you", "If your partner says yes, must you go out in that turn?", Flag(),
        lambda rules: _has_partners(rules) and rules.going_out.permission in ("if_asked", "required"))
    concealed: bool = option(
        "R10.6", 2, "Out in the turn the foot is taken", "May you go out in the turn that you take your foot?",
        Flag(), lambda rules: rules.foot.after_melding == "same_turn")
    without_books: str = option(
        "R10.7", 3, "If you cannot go out", "What if you are running out of cards but cannot go out?",
        Choice(keep_two="keep one card to discard and one to hold", float="play on with no cards"))
    bonus: int = option(
        "R10.8", 7, "Going-out bonus", "What is the bonus for going out?", Points(zero="none"))


@dataclass(frozen=True, slots=True)
class Length:
    rounds: int | None = option(
        "R11.3", 6, "Rounds in a game", "How many rounds make a game?", Number(1, 50, "round"),
        lambda rules: rules.game.target is None)
    target: int | None = option(
        "R11.3", 0, "Score that ends the game", "Or what score ends the game?", Number(1, 1_000_000, "point"),
        lambda rules: rules.game.target is not None)
    tie: str = option(
        "R11.4", 1, "A tie", "What happens if the game ends in a tie?",
        Choice(shared="the win is shared", extra_round="another round is played"))


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Rules:
    """The options in force for one side in one round, with every schedule resolved."""

    round: int
    seating: Seating
    conditions: tuple[Condition, ...]
    setup: Setup
    values: Mapping[str, int] = option(
        "R1.4", 9, "Card values", "What is each card worth?", Number(0, 10_000, "point"))
    draw: Draw
    discard: Discard
    melds: Melds
    books: Books
    opening: Opening
    pickup: Pickup
    red_threes: RedThrees
    black_threes: BlackThrees
    foot: Foot
    going_out: GoingOut
    game: Length
# fmt: on
