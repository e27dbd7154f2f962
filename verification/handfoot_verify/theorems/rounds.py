"""Each round ends. This models a whole turn by what it does to a few counts.

Every turn that leaves the round going lowers those counts in dictionary order. None of them can fall
below zero, so that cannot go on for ever. A turn is itself finite: between its one draw and its end,
every move but a single question puts a card on the table.
"""

from typing import NamedTuple

from handfoot import BadInput, Move, Refused
from handfoot.cards import show_cards
from handfoot.options import Rules
from handfoot.play.arrange import arrange
from handfoot.play.referee import play
from handfoot.play.scene import Scene
from handfoot.play.state import State
from handfoot.play.stock import progress
from handfoot.rules.pile import top_discard_fault
from handfoot.rules.turn import can_draw, cards_from_stock, cards_reshuffled, must_refill
from handfoot.samples import Samples
from handfoot_verify.theorems.claims import Promise, Topic
from handfoot_verify.theorems.hypotheses import draws_touch_the_stock, never_reshuffles, pickups_meld, reshuffles
from handfoot_verify.theorems.model import Exhibit
from handfoot_verify.theorems.turns import TURNS

ROUNDS = Topic(TURNS.title)


class Counts(NamedTuple):
    """At the start of a turn."""

    off_table: int  # cards that are neither melded nor laid as red 3s
    stock: int
    pile: int
    stale: bool  # nothing has changed since the stock was last rebuilt (R3.8)


def counts_of(state: State) -> Counts:
    now, held = progress(state), sum(len(player.cards) for player in state.players)
    return Counts(now.stock_and_pile + held, len(state.stock), len(state.pile), state.last_reshuffle == now)


def turn_leads(rules: Rules, before: Counts, after: Counts, top: bool) -> bool:
    """A turn can lead from the one to the other. With `top`, its draw takes the top discard."""
    if after.off_table != before.off_table:  # as after any pickup, whose top card is melded
        return after.off_table < before.off_table
    if top and top_discard_fault(rules, before.pile, "4", False) is not None:
        return False
    # No card reached the table, so the turn was a draw and a discard.
    wanted, pile = cards_from_stock(rules, top), before.pile - (1 if top else 0)
    rebuilt = must_refill(rules, before.stock, wanted)
    moved = cards_reshuffled(rules, pile) if rebuilt else 0
    stock = before.stock + moved
    stalemate = rebuilt and before.stale and not top
    goes_stale = (rebuilt or before.stale) and not top and wanted == 1
    return (
        not stalemate
        and can_draw(rules, stock, wanted)
        and after.stock == stock - min(wanted, stock)
        and after.pile == pile - moved + 1
        and (after.stale or not goes_stale)
    )


def runs_down(before: Counts, after: Counts) -> bool:
    return after.off_table < before.off_table or (after.off_table == before.off_table and after.stock < before.stock)


def winds_down(before: Counts, after: Counts) -> bool:
    if after.off_table != before.off_table:
        return after.off_table < before.off_table
    if after.stock + after.pile != before.stock + before.pile:
        return after.stock + after.pile < before.stock + before.pile
    return after.stale if after.stale != before.stale else after.stock < before.stock


def _idle_turn(rules: Rules, before: Counts, after: Counts, top: bool) -> Exhibit | None:
    samples = Samples(rules)
    try:
        start = arrange(
            rules, Scene(samples.odd_cards(2), pile=samples.odd_cards(before.pile), stock_size=before.stock)
        )
        start = start.but(last_reshuffle=progress(start) if before.stale else None)
        end = play(play(start, Move("draw", top=top)), Move("discard", card=start.hand[0]))
    except (BadInput, Refused):
        return None
    if end.over or (winds_down if reshuffles.holds(rules) else runs_down)(counts_of(start), counts_of(end)):
        return None
    return Exhibit(
        f"From this hand, a draw and a discard bring the end no nearer: the stock goes from {before.stock} "
        f"to {len(end.stock)}, and the pile from {before.pile} to {len(end.pile)}.",
        show_cards(start.hand),
    )


@ROUNDS.theorem("model", "R3.1 R3.7", never_reshuffles, draws_touch_the_stock, pickups_meld, replay=_idle_turn)
def rounds_end_as_the_stock_runs_down(rules: Rules, before: Counts, after: Counts, top: bool) -> Promise:
    """Each round ends, since every turn either puts a card on the table or shortens the stock."""
    return Promise(given=turn_leads(rules, before, after, top), then=runs_down(before, after))


@ROUNDS.theorem("model", "R3.1 R3.7 R3.8", reshuffles, draws_touch_the_stock, pickups_meld, replay=_idle_turn)
def rounds_end_despite_reshuffles(rules: Rules, before: Counts, after: Counts, top: bool) -> Promise:
    """Each round ends, since every turn puts a card on the table, or leaves fewer in the stock and pile together,
    or brings a stalemate nearer.
    """
    return Promise(given=turn_leads(rules, before, after, top), then=winds_down(before, after))
