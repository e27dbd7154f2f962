"""The proof, by counting, that no player can be stuck; and the hazards for which the count falls short.

The referee refuses any move after which the turn could not be finished, taking each unseen card to be one
that can be discarded (R3.6). So a player can be stuck only just after cards arrive, and only if some of them
cannot be discarded, or are red 3s that are not replaced one for one. Each way in which cards can arrive is counted
here, from the smallest hand that the rules allow and with the worst cards that the shoe has.
"""

from collections.abc import Iterator
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, CARDS, CLASS_OF, RED_THREE, Card
from handfoot.conditions import any_on
from handfoot.facts import EVERY_DISCARD, EVERY_LAY
from handfoot.options import Rules
from handfoot.rules.foot import cards_to_keep, may_run_out, plays_on
from handfoot.rules.going_out import going_out_fault, last_card_fault, yes_obliges
from handfoot.rules.pile import can_be_short, cards_topped_up, picks_up, top_discard_fault
from handfoot.rules.shoe import cards_turned_up, is_buried, most_copies, packet_sizes
from handfoot.rules.threes import (
    laid_at_once,
    lays_by_choice,
    only_to_go_out,
    replacements,
    replaces_red_three,
    vanishes,
)
from handfoot.rules.turn import can_draw, cards_from_stock, is_banned, top_meld_fault
from handfoot_verify.checker.discards import bad_last_cards, hand_with_no_discard


class Hazard(NamedTuple):
    name: str
    options: tuple[str, ...]  # that open it, and so can close it
    why: str


_REPLACE = ("red_threes.replace", "going_out.without_books")
BANNED = Hazard(
    "banned cards", ("discard.banned",), "A player may come to hold nothing but cards that cannot be discarded."
)
REFUSED = Hazard("a condition on discards", (), "A player may come to hold no card whose discard meets the conditions.")
EXTRA = Hazard(
    "extra cards for a red 3",
    ("red_threes.replacements", "going_out.yes_binds"),
    "A player who must go out draws a red 3, and takes more cards for it than can be discarded.",
)
VANISHING = {  # by where the red 3s come from
    "draw": Hazard("red 3s drawn", _REPLACE, "A red 3 that is drawn is laid down and not replaced."),
    "foot": Hazard("red 3s in the foot", _REPLACE, "Red 3s in the foot are laid down and not replaced."),
    "deal": Hazard("red 3s dealt", _REPLACE, "Red 3s that are dealt are laid down and not replaced."),
}


class Arrival(NamedTuple):
    """Unseen cards join a hand, and the player must then end the turn."""

    in_foot: bool
    held: int  # before, at the fewest
    cards: dict[str, int]  # by where they come from


def hazards(rules: Rules) -> list[Hazard]:
    """If there is none, no player can be stuck. One that is listed may still be out of any player's reach."""
    found = {*_after_a_promise(rules)}
    banned = sum(most_copies(rules, card) for card in banned_cards(rules))
    for in_foot, held, cards in _arrivals(rules):
        lost = {source: count for source, count in cards.items() if vanishes(rules, source)}
        fewest = held + sum(cards.values()) - min(sum(lost.values()), most_copies(rules, RED_THREE))
        if banned and fewest <= banned:
            found.add(BANNED)
        if not all(_can_end_with(rules, in_foot, count) for count in range(fewest, cards_to_keep(rules, in_foot))):
            found.update(VANISHING[source] for source in lost)
    if any_on(rules.conditions, EVERY_DISCARD) and _a_discard_may_fail(rules):
        found.add(REFUSED)
    return [hazard for hazard in (BANNED, REFUSED, EXTRA, *VANISHING.values()) if hazard in found]


def banned_cards(rules: Rules) -> list[Card]:
    """Those that can be held."""
    return [card for card in CARDS if is_banned(rules, CLASS_OF[card]) and not laid_at_once(rules, card)]


def _arrivals(rules: Rules) -> Iterator[Arrival]:
    sizes, drawn = packet_sizes(rules), _fewest_drawn(rules)
    for number, size in enumerate(sizes):
        in_foot, packet = number == len(sizes) - 1, {"foot" if number else "deal": size}
        kept = cards_to_keep(rules, in_foot) - 1  # after a discard
        yield Arrival(in_foot, kept, {"draw": drawn})
        yield Arrival(in_foot, 0, packet | {"draw": drawn})
        if number and plays_on(rules):
            yield Arrival(in_foot, 0, packet)
        if picks_up(rules) and replaces_red_three(rules, "pile"):
            yield Arrival(in_foot, kept, {"pile": 1})
        if _counts_on_the_stock(rules):
            yield Arrival(in_foot, 0, {"draw": 1})


def _counts_on_the_stock(rules: Rules) -> bool:
    """Whether a player may meld down to nothing, for cards that the same move brings from the stock."""
    melds_top = _takes_top(rules) and not top_meld_fault(rules, True, True) and cards_from_stock(rules, True) > 0
    return melds_top or lays_by_choice(rules) or (can_be_short(rules) and cards_topped_up(rules, 1, "4", 1) > 0)


def _takes_top(rules: Rules) -> bool:
    return any(not top_discard_fault(rules, 1, top, False) for top in CLASS_OF.values())


def _a_discard_may_fail(rules: Rules) -> bool:
    """From a hand that should do for a plain discard; or as the last card, where that is one lone unseen card."""
    if hand_with_no_discard(rules) is not None:
        return True
    in_pile = cards_turned_up(rules) > int(is_buried(rules, CLASS_OF[RED_THREE]))
    lone = (
        _counts_on_the_stock(rules) or packet_sizes(rules)[-1] == 1 or (in_pile and replaces_red_three(rules, "pile"))
    )
    promised = yes_obliges(rules) and _fewest_drawn(rules) == 1
    return (lone or promised) and bool(bad_last_cards(rules))


def _fewest_drawn(rules: Rules) -> int:
    """From the stock, by a draw that takes any."""
    return 1 if can_draw(rules, 1, 2) else max(1, cards_from_stock(rules, _takes_top(rules)))


def _can_end_with(rules: Rules, in_foot: bool, held: int) -> bool:
    """With too few cards for a plain discard: only if the player may run out, or go out whatever else is so."""
    out = in_foot and not going_out_fault(rules, (), "in_hand", True, "no", discarded=held > 0)
    return out or may_run_out(rules, in_foot)


def _after_a_promise(rules: Rules) -> Iterator[Hazard]:
    """A player who must go out may count on one unseen card as the last discard. It may vanish, or become two."""
    if last_card_fault(rules, discarded=True):
        return
    by_lay = any(each.key == EVERY_LAY and "going_out" in each.names for each in rules.conditions)
    by_melding = by_lay or only_to_go_out(rules, BLACK_THREE)
    drawn = yes_obliges(rules) and _fewest_drawn(rules) == 1
    lone = {
        "draw": drawn or (_counts_on_the_stock(rules) and (by_melding or yes_obliges(rules))),
        "foot": by_melding and packet_sizes(rules)[-1] == 1,
    }
    for source in filter(lone.get, lone):
        if vanishes(rules, source) and last_card_fault(rules, discarded=False):
            yield VANISHING[source]
        if replaces_red_three(rules, source) and replacements(rules) > 1:
            yield EXTRA
