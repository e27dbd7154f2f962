"""Theorems about the draw, the discard and the foot."""

from handfoot.cards import CLASS_OF
from handfoot.kinds import NO_LIMIT
from handfoot.options import Rules
from handfoot.rules.foot import cards_to_keep, may_run_out, packet_is_due, plays_on
from handfoot.rules.shoe import packet_sizes
from handfoot.rules.threes import laid_at_once
from handfoot.rules.turn import (
    Progress,
    can_be_discarded,
    can_draw,
    cards_from_stock,
    cards_on_first_turn,
    cards_reshuffled,
    counts_refills,
    is_banned,
    is_stalemate,
    may_discard,
    may_pass,
    may_refill,
    must_refill,
    reshuffles_early,
    top_meld_fault,
)
from handfoot_verify.theorems.arguments import AnyCard, CardClass
from handfoot_verify.theorems.claims import Promise, Topic, refused_for

TURNS = Topic("Turns")


@TURNS.theorem("property", "R3.2 R3.7")
def a_turn_can_always_start(rules: Rules, stock: int) -> Promise:
    """Whatever is left of the stock, just one of these is open to a player: to draw, to rebuild it, or to pass."""
    wanted = cards_from_stock(rules, False)
    ways = (can_draw(rules, stock, wanted), must_refill(rules, stock, wanted), may_pass(rules, stock))
    return Promise(given=stock >= 0, then=sum(1 for way in ways if way) == 1)


@TURNS.theorem("guard", "R2.1 R3.2")
def a_draw_is_always_the_same_size(rules: Rules, with_top: bool) -> Promise:
    """A draw brings the sheet's number of cards, with the top discard or without, and the first adds them to a hand."""
    drawn = cards_from_stock(rules, with_top) + (1 if with_top else 0)
    return Promise(
        given=True, then=drawn == rules.draw.cards and cards_on_first_turn(rules) == packet_sizes(rules)[0] + drawn
    )


@TURNS.theorem("property", "R3.2 R3.7")
def a_larger_stock_never_stops_a_draw(rules: Rules, stock: int, more: int, wanted: int) -> Promise:
    """Whoever can draw from a stock could draw from a larger one, and would not rebuild it."""
    return Promise(
        given=can_draw(rules, stock, wanted),
        then=can_draw(rules, stock + more, wanted) and not must_refill(rules, stock + more, wanted),
    )


@TURNS.theorem("guard", "R3.7")
def a_short_stock_is_met_as_the_sheet_says(rules: Rules, stock: int, wanted: int) -> Promise:
    """A stock that is too short is rebuilt, or drawn to its last card, only where the sheet says so."""
    short, remedy = stock < wanted, rules.draw.short_stock
    return Promise(
        given=True,
        then=must_refill(rules, stock, wanted) == (short and remedy in ("reshuffle", "add_deck"))
        and can_draw(rules, stock, wanted) == (not short or (remedy == "draw_rest" and stock > 0)),
    )


@TURNS.theorem("guard", "R3.7")
def a_reshuffle_leaves_the_top_of_the_pile(rules: Rules, pile: int) -> Promise:
    """A reshuffle leaves as many cards in the pile as the sheet says, or all of a smaller pile."""
    return Promise(given=True, then=pile - cards_reshuffled(rules, pile) == min(pile, rules.draw.reshuffle_keep))


@TURNS.theorem("guard", "R3.8")
def any_progress_averts_a_stalemate(rules: Rules, now: Progress, at_last_reshuffle: Progress) -> Promise:
    """There is a stalemate just when as many cards are melded, and as many left to take, as at the last reshuffle."""
    return Promise(given=True, then=is_stalemate(now, at_last_reshuffle) == (now == at_last_reshuffle))


@TURNS.theorem("guard", "R3.4")
def a_ban_lasts_as_the_sheet_says(rules: Rules, card: CardClass, own_book: bool, every_side_book: bool) -> Promise:
    """A discard is refused just when the sheet bans that card, and the books that would lift the ban are not made."""
    until = rules.discard.banned_until
    lifted = (until == "own_book" and own_book) or (until == "every_side_book" and every_side_book)
    return Promise(
        given=True,
        then=may_discard(rules, card, own_book, every_side_book) == (card not in rules.discard.banned or lifted),
    )


@TURNS.theorem("property", "R3.4 R8.1")
def books_only_ever_lift_a_ban(rules: Rules, card: AnyCard) -> Promise:
    """A card that may be discarded still may once more sides have its book, so the ban is known from its two ends."""
    at_first = may_discard(rules, CLASS_OF[card], False, False)
    with_own = may_discard(rules, CLASS_OF[card], True, False)
    at_last = may_discard(rules, CLASS_OF[card], True, True)
    return Promise(
        given=True,
        then=(with_own or not at_first)
        and (at_last or not with_own)
        and is_banned(rules, CLASS_OF[card]) != at_first
        and can_be_discarded(rules, card) == (at_last and not laid_at_once(rules, card)),
    )


@TURNS.theorem("guard", "R9.1 R9.2")
def the_foot_comes_as_the_sheet_says(rules: Rules, held: int, book_made: bool) -> Promise:
    """The foot is earned by an empty hand or else by a book, and is played at once unless the sheet says to wait."""
    return Promise(
        given=True,
        then=packet_is_due(rules, held, book_made) == (held == 0 if rules.foot.taken == "hand_empty" else book_made)
        and plays_on(rules) != (rules.foot.after_melding == "next_turn"),
    )


@TURNS.theorem("guard", "R9.1 R9.3 R10.7")
def an_empty_hand_brings_the_foot_or_floats(rules: Rules, in_foot: bool) -> Promise:
    """Short of going out, the last card may go just when that brings the foot, or the sheet lets a player hold none."""
    brings_the_foot = not in_foot and packet_is_due(rules, 0, False)
    return Promise(
        given=True, then=may_run_out(rules, in_foot) == (brings_the_foot or rules.going_out.without_books != "keep_two")
    )


@TURNS.theorem("guard", "R3.6 R10.7")
def the_cards_kept_are_just_enough_to_discard(rules: Rules, held: int, in_foot: bool) -> Promise:
    """The look-ahead makes a player keep just the cards from which a discard is accepted, short of going out."""
    can_discard = held > 1 or (held == 1 and may_run_out(rules, in_foot))
    return Promise(given=True, then=(held >= cards_to_keep(rules, in_foot)) == can_discard)


@TURNS.theorem("guard", "R3.7")
def new_stocks_stop_at_the_sheets_limit(rules: Rules, times: int) -> Promise:
    """The stock is refilled so many times and no more, they are counted where that matters, and only a pile is
    reshuffled early.
    """
    limited, remedy = rules.draw.refills != NO_LIMIT, rules.draw.short_stock
    return Promise(
        given=True,
        then=may_refill(rules, times) == (times + 1 <= rules.draw.refills)
        and counts_refills(rules) == (limited or remedy == "add_deck")
        and reshuffles_early(rules) == (rules.draw.reshuffle_early and remedy == "reshuffle"),
    )


@TURNS.theorem("guard", "R3.1 R3.2", "A draw that melds the top discard lays some cards.")
def the_top_discard_is_melded_just_where_it_must_be(rules: Rules, melds: bool, melds_top: bool) -> Promise:
    """A draw melds the top discard if the sheet says that it must, and otherwise melds nothing."""
    must = rules.draw.top_discard_melded
    causes = (("top-discard-not-melded", must and not melds_top), ("draw-then-meld", melds and not must))
    return Promise(given=melds or not melds_top, then=refused_for(top_meld_fault(rules, melds, melds_top), causes))
