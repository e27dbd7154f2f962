"""No accepted move strands a player. This models `play.lookahead`, and the ways that a turn can end, by counts."""

from typing import NamedTuple

from handfoot.cards import RED_THREE
from handfoot.options import Rules
from handfoot.rules.foot import cards_to_keep, may_run_out, packet_is_due, plays_on
from handfoot.rules.going_out import last_card_fault, leave_fault
from handfoot.rules.pile import cards_taken
from handfoot.rules.threes import laid_at_once, replaces_red_three
from handfoot.rules.turn import can_draw, cards_from_stock
from handfoot_verify.theorems.arguments import Partner, Permission
from handfoot_verify.theorems.claims import Promise, Topic
from handfoot_verify.theorems.hypotheses import (
    cards_come_as_counted,
    foot_follows_hand,
    free_discards,
    red_threes_are_replaced,
)
from handfoot_verify.theorems.scenes import stranded_by_draw, stranded_by_meld, stranded_by_pickup
from handfoot_verify.theorems.turns import TURNS

STRANDING = Topic(TURNS.title)
USUAL_PLAY = (free_discards, foot_follows_hand, red_threes_are_replaced, cards_come_as_counted)


class PlayerCounts(NamedTuple):
    """The player in turn, but for the cards held."""

    packets: int  # still face down
    next_packet: int  # its size
    red_threes: int  # hidden in it
    foot_just_taken: bool
    partner: Partner
    permission: Permission
    obliged: bool  # to go out in this turn
    # Some way to meld on from here, perhaps melding nothing:
    can_meld: int  # so many of the cards held
    has_books: bool  # after that


def look_ahead(rules: Rules, player: PlayerCounts, held: int, unseen: int) -> bool:
    """The referee accepts a move that leaves these cards, and so many more on their way."""
    if player.packets > 0 and packet_is_due(rules, held + unseen, False):
        if not plays_on(rules):
            return not player.obliged
        return _foresees_an_end(rules, _with_packet(player), held, unseen + player.next_packet)
    return _foresees_an_end(rules, player, held, unseen)


def _foresees_an_end(rules: Rules, player: PlayerCounts, held: int, unseen: int) -> bool:
    in_foot, cards = player.packets == 0, held + unseen
    enough = cards >= cards_to_keep(rules, in_foot) or (cards == 0 and may_run_out(rules, in_foot))
    return (enough and not player.obliged) or _goes_out(rules, player, cards - min(player.can_meld, held))


def turn_can_end(rules: Rules, player: PlayerCounts, held: int) -> bool:
    """Once every card has arrived, the turn is over, or a discard ends it, or the player can go out."""
    if player.packets > 0 and packet_is_due(rules, held, False):
        if not plays_on(rules):
            return True
        arrived = player.next_packet - _lost(rules, player.red_threes, "foot")
        return _ends(rules, _with_packet(player), held + arrived, 0)
    return _ends(rules, player, held, player.can_meld)


def _ends(rules: Rules, player: PlayerCounts, held: int, can_meld: int) -> bool:
    plainly = held > 1 or may_run_out(rules, player.packets == 0)
    return (plainly and not player.obliged) or _goes_out(rules, player, held - can_meld)


def _goes_out(rules: Rules, player: PlayerCounts, left: int) -> bool:
    has_leave = leave_fault(rules, player.partner, player.foot_just_taken, player.permission) is None
    last_card = left <= 1 and last_card_fault(rules, discarded=left == 1) is None
    return player.packets == 0 and player.has_books and has_leave and last_card


def _with_packet(player: PlayerCounts) -> PlayerCounts:
    left = player.packets - 1
    return PlayerCounts(left, 0, 0, left == 0, player.partner, player.permission, player.obliged, 0, player.has_books)


def _lost(rules: Rules, red_threes: int, came_from: str) -> int:
    """Red 3s that leave the hand with nothing in their place. If the stock cannot replace one, the round ends."""
    return red_threes if laid_at_once(rules, RED_THREE) and not replaces_red_three(rules, came_from) else 0


def _possible(player: PlayerCounts, held: int) -> bool:
    return player.next_packet >= max(1, player.red_threes) and player.can_meld <= held


@STRANDING.theorem("model", "R3.6 R9.2 R10.7", *USUAL_PLAY, replay=stranded_by_meld)
def no_meld_strands_a_player(rules: Rules, player: PlayerCounts, held: int) -> Promise:
    """After any meld that the referee accepts, the turn can be ended, whatever the foot turns out to hold."""
    return Promise(
        given=_possible(player, held) and look_ahead(rules, player, held, 0), then=turn_can_end(rules, player, held)
    )


@STRANDING.theorem("model", "R3.6 R7.1 R8.2 R10.7", *USUAL_PLAY, replay=stranded_by_pickup)
def no_pickup_strands_a_player(rules: Rules, player: PlayerCounts, kept: int, pile: int, red_threes: int) -> Promise:
    """After any pickup that the referee accepts, the turn can be ended, whatever red 3s came with it."""
    buried = cards_taken(rules, pile) - 1
    held = kept + buried - (red_threes if laid_at_once(rules, RED_THREE) else 0)
    owed = red_threes if replaces_red_three(rules, "pile") else 0
    return Promise(
        given=red_threes <= buried and _possible(player, held) and look_ahead(rules, player, held, owed),
        then=turn_can_end(rules, player, kept + buried - _lost(rules, red_threes, "pile")),
    )


@STRANDING.theorem(
    "model",
    "R3.2 R3.6 R8.2",
    *USUAL_PLAY,
    "The player has not promised to go out.",
    replay=stranded_by_draw,
)
def no_draw_strands_a_player(rules: Rules, player: PlayerCounts, held: int, stock: int, red_threes: int) -> Promise:
    """After a draw from the stock, the turn can be ended, whatever was drawn."""
    drawn = min(cards_from_stock(rules, False), stock)
    turn_starts = (held > 0 or may_run_out(rules, player.packets == 0)) and not player.obliged
    return Promise(
        given=_possible(player, held)
        and turn_starts
        and can_draw(rules, stock, cards_from_stock(rules, False))
        and red_threes <= drawn,
        then=turn_can_end(rules, player, held + drawn - _lost(rules, red_threes, "draw")),
    )
