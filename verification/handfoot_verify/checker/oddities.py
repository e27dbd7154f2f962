"""Warnings about the sheet as it would be played: moves that can never be made, endless games, and likely slips."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from handfoot import RuleSet
from handfoot.cards import CARDS, CLASS_OF, RED_THREE, WILD, WILDS, Meld, card_name
from handfoot.conditions import any_on
from handfoot.facts import EVERY_PICKUP
from handfoot.occasions import Occasion
from handfoot.options import NO_LIMIT, OPTIONS, Rules, Slot
from handfoot.options.change import changed
from handfoot.rules import scores_the_table
from handfoot.rules.foot import plays_on
from handfoot.rules.going_out import leave_fault
from handfoot.rules.opening import points_needed, points_toward_opening
from handfoot.rules.pile import (
    bare_pickup_fault,
    claim_fault,
    freezes,
    may_claim,
    picks_up,
    pickup_fault,
    pile_fault,
    top_discard_fault,
)
from handfoot.rules.scoring import Tally, beats, caught_with, round_score
from handfoot.rules.shoe import copies, may_top_the_pile, stock_after_deal
from handfoot.rules.threes import batch_size, lays_red_threes, meld_rank
from handfoot.rules.turn import adds_deck, can_be_discarded, cards_from_stock, may_refill, top_meld_fault
from handfoot.words import counted, figure, listed
from handfoot_verify.checker.cores import to_blame
from handfoot_verify.checker.goals.shapes import legal_melds
from handfoot_verify.checker.possible_facts import all_hold, possible_facts
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.solver import satisfiable
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

FEW_TURNS = 2  # for each player


class Oddity(NamedTuple):
    code: str
    title: str
    option: str  # the one to look at first
    why: Callable[[Rules], str]  # empty where all is well
    throughout: bool = False  # it counts only if it holds on every occasion
    if_stated: bool = False  # and only if the sheet itself gives that option


def oddities(sheet: SheetUnderCheck) -> Iterator[Finding]:
    yield from _rising_without_end(sheet)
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


def _rising_without_end(sheet: SheetUnderCheck) -> Iterator[Finding]:
    ruleset = sheet.ruleset
    for slot in (slot for slot in ruleset.slots(sheet.scheduled) if ruleset.target and ruleset.step(*slot)):
        last = sheet.occasions[0]._replace(round=ruleset.rounds[-1])
        title = f"{OPTIONS[slot.option].label}: it changes for as long as the game lasts."
        why = f"A long enough game may become unplayable. Rounds 1 to {last.round} were checked."
        yield Finding("endless", title, why, ruleset.setting(*slot, last).statements, (slot.option,))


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
    if adds_deck(rules):
        return NO_LIMIT
    return rules.setup.upcards - stock_after_deal(rules) // -cards_from_stock(rules, with_top=False)


def _takes_pile(rules: Rules, way: str) -> bool:
    alone = changed(rules, {Slot("pickup.with"): [way]})
    open_tops = [
        top for top in _tops(rules) if not pile_fault(rules, _longest_pile(rules), CLASS_OF[top], False, False)
    ]
    if not bare_pickup_fault(alone, False) or may_claim(rules, 2, 2):  # the top card need not be melded
        return bool(open_tops)
    if any(top in WILDS and not pickup_fault(alone, top, Meld("K", 2, 1), False, False, alike=2) for top in open_tops):
        return True
    for rank, naturals, wilds in {(meld.rank, meld.naturals, meld.wilds) for meld in legal_melds(rules)}:
        matching, others = (wilds - 1, wilds - 2) if rank == WILD else (naturals - 1, wilds)
        for top, extends in product((card for card in _tops(rules) if meld_rank(rules, card) == rank), (False, True)):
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


def _no_pickup_suits(rules: Rules) -> str:
    if not (picks_up(rules) and any_on(rules.conditions, EVERY_PICKUP)):
        return ""
    facts, possible = possible_facts(EVERY_PICKUP, rules, unknowns := Unknowns())
    suits = satisfiable(possible, *unknowns.bounds, translate(all_hold, rules, EVERY_PICKUP, facts))
    return "No pickup keeps to all of these rules at once." if suits is False else ""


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
    if again and not cards_from_stock(rules, with_top=True) and not top_meld_fault(rules, False, False):
        return "Each player can take the top discard and discard again, so the stock need never run out."
    return ""


def _endless_pickups(rules: Rules) -> str:
    tops = {CLASS_OF[card] for card in CARDS if can_be_discarded(rules, card)}
    for top in tops if picks_up(rules) else ():
        if not (pile_fault(rules, 1, top, False, False) or bare_pickup_fault(rules, freezes(rules, top))):
            return "Each player can take the pile with no meld and discard again, even once the stock has run out."
    return ""


def _endless_decks(rules: Rules) -> str:
    if adds_deck(rules) and may_refill(rules, NO_LIMIT - 1):
        return "A deck is added each time the stock runs out, for as long as anybody melds and nobody goes out."
    return ""


def _wrong_way_up(rules: Rules) -> str:
    if scores_the_table(rules) != beats(rules, 0, 1):
        return ""
    if scores_the_table(rules):
        return "Melds and books earn points, and the lowest total wins."
    return "Only the cards held are scored, and the highest total wins."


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
        if (points := max(caught_with(rules, card), caught_with(rules, card, unplayed=True))) > 0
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
    Oddity("dead-rule", "The pile can never be picked up", "pickup.with", _no_pickup_suits, throughout=True),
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
    Oddity("endless", "A round need never end", "pickup.with", _endless_pickups),
    Oddity("endless", "A round need never end", "draw.refills", _endless_decks),
    Oddity("suspect", "Playing badly wins the game", "game.winner", _wrong_way_up, throughout=True),
    Oddity("endless", "The game can never end", "game.target", _endless_game, throughout=True),
    Oddity("suspect", "A card that is left in the hand earns points", "red_threes.caught", _paid_for_holding),
    Oddity("suspect", "The stock lasts two turns at most", "setup.decks", _short_stock),
)
