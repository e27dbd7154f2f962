"""Warnings about the sheet as it would be played: moves that can never be made, endless games, and likely slips."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from handfoot import RuleSet
from handfoot.cards import CARDS, CLASS_OF, RED_THREE, WILD, Meld, card_name, rank_of
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, Rules, Slot
from handfoot.options.change import changed
from handfoot.rules.foot import plays_on
from handfoot.rules.going_out import leave_fault
from handfoot.rules.opening import points_needed, points_toward_opening
from handfoot.rules.pile import claim_fault, freezes, picks_up, pile_fault, top_discard_fault
from handfoot.rules.scoring import Tally, caught_with, round_score
from handfoot.rules.shoe import copies, may_top_the_pile, stock_after_deal
from handfoot.rules.threes import batch_size, lays_red_threes
from handfoot.rules.turn import can_be_discarded, cards_from_stock
from handfoot.words import counted, figure, listed
from handfoot_verify.checker.cores import to_blame
from handfoot_verify.checker.goals.shapes import legal_melds
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.sheet import SheetUnderCheck

FEW_TURNS = 2  # for each player


class Oddity(NamedTuple):
    code: str
    title: str
    option: str  # the one to look at first
    why: Callable[[Rules], str]  # empty where all is well
    throughout: bool = False  # it counts only if it holds on every occasion
    if_stated: bool = False  # and only if the sheet itself gives that option


def oddities(sheet: SheetUnderCheck) -> Iterator[Finding]:
    for oddity in ODDITIES:
        if occasions := _where(oddity, sheet.ruleset, sheet.occasions):
            statements = to_blame(sheet, partial(_holds_on, oddity, occasions))
            stated = sheet.ruleset.stated(oddity.option, None, occasions[0])
            own = [each for _, each in stated if sheet.is_own(each) and not each.is_ruling]
            if own or not oddity.if_stated:
                statements = sheet.in_order((*statements, *own[: oddity.if_stated]))
                options = (oddity.option, *(claim.option for each in statements for claim in each.claims))
                title, why = f"{oddity.title}{sheet.when(occasions)}.", oddity.why(sheet.ruleset.rules_at(occasions[0]))
                yield Finding(
                    oddity.code, title, why, statements, tuple(dict.fromkeys(options)), occasions=tuple(occasions)
                )


def _holds_on(oddity: Oddity, occasions: list[Occasion], ruleset: RuleSet) -> bool:
    return all(oddity.why(ruleset.rules_at(at)) for at in occasions)


def _where(oddity: Oddity, ruleset: RuleSet, occasions: list[Occasion]) -> list[Occasion]:
    found = [at for at in occasions if oddity.why(ruleset.rules_at(at))]
    return found if found == occasions or not oddity.throughout else []


def _tops(rules: Rules) -> list[str]:
    """The cards that can lie on top of the pile."""
    turned_up = [card for card in CARDS if rules.setup.upcards and may_top_the_pile(rules, CLASS_OF[card])]
    return [card for card in CARDS if can_be_discarded(rules, card) or card in turned_up]


def _longest_pile(rules: Rules) -> int:
    """One card is discarded for each draw that the stock allows."""
    return rules.setup.upcards - stock_after_deal(rules) // -cards_from_stock(rules, with_top=False)


def _takes_pile(rules: Rules, way: str) -> bool:
    alone = changed(rules, {Slot("pickup.with"): [way]})
    for rank, naturals, wilds in {(meld.rank, meld.naturals, meld.wilds) for meld in legal_melds(rules)}:
        matching, others = (wilds - 1, wilds - 2) if rank == WILD else (naturals - 1, wilds)
        for top, extends in product((card for card in _tops(rules) if rank_of(card) == rank), (False, True)):
            refused = pile_fault(rules, _longest_pile(rules), CLASS_OF[top], False, rank_melded=extends)
            if not refused and not claim_fault(alone, matching, others, extends, False):
                return True
    return False


def _no_pickup(rules: Rules) -> str:
    ways = sorted(rules.pickup.with_) if picks_up(rules) else []
    if not (dead := [way for way in ways if not _takes_pile(rules, way)]):
        return ""
    if pile_fault(rules, _longest_pile(rules), "K", False, False) == "short-pile":
        return f"The pile never grows beyond {counted(_longest_pile(rules), 'card')}."
    words = OPTIONS["pickup.with"].kind.words(dead)
    return f"The other rules refuse every pickup with {words}."


def _no_top_discard(rules: Rules) -> str:
    refused = all(top_discard_fault(rules, 1, CLASS_OF[top], False) for top in _tops(rules))
    return "Every card that can lie there blocks the pile." if rules.draw.top_discard and refused else ""


def _no_batch(rules: Rules) -> str:
    batch, held = batch_size(rules), copies(rules, RED_THREE)
    return f"A batch takes {batch}, and the decks hold {held}." if batch > held else ""


def _no_concealed_out(rules: Rules) -> str:
    refused = all(leave_fault(rules, "played_foot", True, permission) for permission in ("none", "this_turn"))
    allowed = rules.going_out.concealed and plays_on(rules)
    return (
        "Permission must be asked a turn earlier, and only a player in the foot may ask." if allowed and refused else ""
    )


def _no_short_opening(rules: Rules) -> str:
    least = min((points_toward_opening(rules, Meld(meld.rank), meld) for meld in legal_melds(rules)), default=0)
    needed = points_needed(rules)
    return f"It takes {counted(needed, 'point')}, and every meld counts at least {least}." if 1 < needed < least else ""


def _endless_round(rules: Rules) -> str:
    tops = {CLASS_OF[card] for card in CARDS if can_be_discarded(rules, card)}
    again = any(not top_discard_fault(rules, 1, top, freezes(rules, top)) for top in tops)
    if again and not cards_from_stock(rules, with_top=True):
        return "Each player can take the top discard and discard again, so the stock need never run out."
    return ""


def _endless_game(rules: Rules) -> str:
    tallies = [Tally(went_out=True), Tally(exact_cuts=1), *(Tally(held=(card,)) for card in CARDS)]
    tallies += [Tally((meld,)) for meld in legal_melds(rules)]
    for laid in range(copies(rules, RED_THREE) + 1) if lays_red_threes(rules) else ():
        tallies += [Tally(red_threes=laid), Tally(legal_melds(rules)[:1], red_threes=laid)]
    if not rules.game.target or any(round_score(rules, tally) > 0 for tally in tallies):
        return ""
    return f"It ends at {counted(rules.game.target, 'point')}, and nothing earns a point."


def _paid_for_holding(rules: Rules) -> str:
    paid = [
        f"{figure(points)} for {card_name(card, plural=True)}"
        for card in CARDS
        if (points := caught_with(rules, card)) > 0
    ]
    return (
        f"Each one earns its side {listed(paid)}. Was a cost meant? In a file, that takes a minus sign." if paid else ""
    )


def _short_stock(rules: Rules) -> str:
    stock, each_turn = stock_after_deal(rules), rules.seating.players * cards_from_stock(rules, with_top=False)
    if not 0 <= stock <= FEW_TURNS * each_turn:
        return ""
    return f"The deal leaves {counted(stock, 'card')}, and the players draw {each_turn} each time round the table."


ODDITIES = (
    Oddity("dead-rule", "A way of taking the pile can never be used", "pickup.with", _no_pickup, throughout=True),
    Oddity("dead-rule", "The top discard can never be drawn", "draw.top_discard", _no_top_discard, throughout=True),
    Oddity("dead-rule", "Red 3s can never be laid down", "red_threes.batch", _no_batch, throughout=True),
    Oddity(
        "dead-rule",
        "Nobody can go out in the turn that the foot is taken",
        "going_out.concealed",
        _no_concealed_out,
        throughout=True,
        if_stated=True,
    ),
    Oddity(
        "dead-rule",
        "No opening can fall short of the minimum",
        "opening.minimum",
        _no_short_opening,
        throughout=True,
        if_stated=True,
    ),
    Oddity("endless", "A round need never end", "draw.top_discard", _endless_round),
    Oddity("endless", "The game can never end", "game.target", _endless_game, throughout=True),
    Oddity("suspect", "A card that is left in the hand earns points", "red_threes.caught", _paid_for_holding),
    Oddity("suspect", "The stock lasts two turns at most", "setup.decks", _short_stock),
)
