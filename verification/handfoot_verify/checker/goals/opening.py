"""Whether any hand can open: the largest that the stock allows, or that of a first turn."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from handfoot.cards import CARDS, JOKER, RANKS, RED_THREE, TWO, VALUED_CARDS, WILD, Meld, show_cards, show_melds
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, VALUES, Rules
from handfoot.options.reads import remembered
from handfoot.play.deal import whole_shoe
from handfoot.play.state import Table
from handfoot.rules.melds import is_meld, may_start_meld, meld_points, ratio_holds, start_fault
from handfoot.rules.opening import is_waived, points_needed, points_toward_opening
from handfoot.rules.pile import bare_pickup_fault
from handfoot.rules.shoe import cards_set_aside, copies, most_copies, shoe_size
from handfoot.rules.threes import melds_freely, replacements, vanishes
from handfoot.rules.turn import adds_deck, cards_on_first_turn
from handfoot.seating import MOST_PLAYERS
from handfoot.words import counted, figure
from handfoot_verify.checker.goals.basics import AnyMeld, CanDeal
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.goals.shapes import from_shoe, legal_melds
from handfoot_verify.checker.report import Witness
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.terms import Term, either, every, implies, same, some
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns


def largest_hand(rules: Rules) -> int:
    return _largest_hand(rules, rules.draw.cards, rules.seating.players)


def _largest_hand(rules: Rules, cards: int, players: int) -> int:
    """Until somebody opens, everyone draws so many `cards` and discards, and the first player has the most turns."""
    stock = shoe_size(rules) - players * sum(rules.setup.packets) - rules.setup.upcards - cards_set_aside(rules)
    if adds_deck(rules) or bare_pickup_fault(rules, False) is None:  # then a hand can grow by other means
        return sum(most_copies(rules, card) for card in CARDS)
    # Red 3s that are not replaced can empty a small hand, and so bring up the other packets.
    sheds = (vanishes(rules, "draw") or vanishes(rules, "deal")) and rules.setup.packets[0] <= most_copies(
        rules, RED_THREE
    )
    dealt = max(rules.setup.packets[0], sum(rules.setup.packets) - rules.setup.packets[0] if sheds else 0)
    dealt = dealt + (replacements(rules) - 1) * copies(rules, RED_THREE)
    if cards == 1:
        return dealt + 1
    if rules.draw.short_stock == "reshuffle" or rules.draw.top_discard:  # discards come back
        draws = (stock + rules.setup.upcards) // (cards - 1)
    else:
        draws = (stock + (cards - 1 if rules.draw.short_stock == "draw_rest" else 0)) // cards
    return dealt + max(1, (draws + players - 1) // players) * (cards - 1) + 1


def good_opening(
    rules: Rules, cards: int, enough: int, beside: Table = (), left: Counter[str] | None = None
) -> list[Meld]:
    """Legal melds from at most so many cards, the richest first, until they count enough. Not always the best."""
    shoe, table = whole_shoe(rules) if left is None else left.copy(), list[Meld]()
    for meld in _richest_first(rules):
        while meld.size <= cards and (found := from_shoe(rules, meld, shoe)):
            if start_fault(rules, (*beside, *table), found):
                break
            table.append(found)
            shoe.subtract(found.cards)
            cards, enough = cards - found.size, enough - _counts(rules, found)
            if enough <= 0:
                return table
    return table


@remembered
def _richest_first(rules: Rules) -> list[Meld]:
    melds = [meld for meld in legal_melds(rules) if melds_freely(rules, meld.rank)]
    return sorted(melds, key=lambda meld: (-_counts(rules, meld) / meld.size, -meld.size))


def _counts(rules: Rules, meld: Meld) -> int:
    return points_toward_opening(rules, Meld(meld.rank), meld)


def _ceiling(rules: Rules, cards: int) -> int:
    """What the most valuable cards of the shoe add up to, whether or not they make melds."""
    kinds = [card for card in VALUED_CARDS if OPTIONS[VALUES].applies(rules, card)]
    return sum(
        sorted(
            (rules.values[card] for card in kinds for _ in range(min(cards, most_copies(rules, card)))), reverse=True
        )[:cards]
    )


class CanOpen(Goal):
    name = "a side can open"
    after: tuple[str, ...] = (CanDeal.name, AnyMeld.name)
    loosens = True
    likely: Mapping[str, Any] = {"setup.packets": [100, 1], "draw.cards": 20}
    hand: Any = staticmethod(largest_hand)

    def in_engine(self, rules: Rules) -> bool | None:
        cards, needed = self.hand(rules), points_needed(rules)
        melds = good_opening(rules, cards, needed)
        if melds and sum(_counts(rules, meld) for meld in melds) >= needed:
            return True
        return False if _ceiling(rules, cards) < needed and not is_waived(rules, whole_hand=True) else None

    def mended(self, rules: Rules) -> bool:
        return FirstTurn().in_engine(rules) is True

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        """For each rank, one meld in full and any others by their totals: it may allow too much, never too little."""
        claims, used, points = [], [], []
        for rank in RANKS:
            meld, more = unknowns.meld(f"{rank}", rank), unknowns.meld(f"{rank}.more", rank)
            others = unknowns.number(f"{rank}.others")
            claims += [
                some((meld.size == 0, translate(is_meld, rules, meld))),
                either(others == 0, more.size == 0, _further_melds(rules, meld, more, others)),
                rank == WILD or meld.naturals + more.naturals <= translate(most_copies, rules, rank),
            ]
            used += [meld, more]
            # Bounding each meld's share by its cards' values lets the solver add up before it tries cases.
            share, counts = unknowns.number(f"{rank}.points"), rank != WILD or rules.opening.wild_melds_count
            further = translate(meld_points, rules, more)
            claims += [
                share <= translate(meld_points, rules, meld) + further,
                share <= translate(points_toward_opening, rules, Meld(rank), meld) + either(counts, further, 0),
            ]
            points.append(share)
        size, one = sum(meld.size for meld in used), unknowns.meld("one")
        adds = every((translate(is_meld, rules, one), translate(points_toward_opening, rules, Meld(one.rank), one) > 0))
        claims.append(implies(sum(points) > 0, adds))  # totals miss that every meld may be a book, and count nothing
        return every(
            (
                *claims,
                sum(meld.twos for meld in used) <= translate(most_copies, rules, TWO),
                sum(meld.jokers for meld in used) <= translate(most_copies, rules, JOKER),
                size > 0,
                self._can_hold(rules, size, played),
                some((sum(points) >= translate(points_needed, rules), translate(is_waived, rules, True))),
            )
        )

    def _can_hold(self, rules: Rules, cards: Term, played: Rules) -> Term:
        """The solver is slow to divide by an unknown: so each table apart, and no limit if the draw is another."""
        limits = (
            implies(seated, cards <= translate(_largest_hand, rules, played.draw.cards, players))
            for players in range(2, MOST_PLAYERS + 1)
            if (seated := same(rules.seating.players, players)) is not False
        )
        return implies(same(rules.draw.cards, played.draw.cards), every(limits))

    def title(self, when: str) -> str:
        return f"Nobody can ever open{when}."

    def _hand_words(self, rules: Rules) -> str:
        return f"A player who has not opened can come to hold {counted(self.hand(rules), 'card')} at most"

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        rules = sheet.ruleset.rules_at(occasion)
        needed = points_needed(rules)
        detail = f"{self._hand_words(rules)}, and no melds from so few count {figure(needed)}."
        melds = good_opening(rules, self.hand(rules), needed)
        if not melds:
            return f"{self._hand_words(rules)}, too few for any meld.", Witness(
                sums=(("Cards held", self.hand(rules)),)
            )
        sums = (("These melds", sum(_counts(rules, meld) for meld in melds)), ("Needed to open", needed))
        move = f"meld {show_melds(melds)}"
        position = {"hand": show_cards(card for meld in melds for card in meld.cards), "drawn": True}
        cards = {"A strong hand": tuple(meld.cards for meld in melds)}
        return detail, Witness(cards, sums, (move,), position, sheet.command(occasion, "judge", [move], position))


def _further_melds(rules: Rules, meld: Meld, more: Meld, count: Term) -> Term:
    """What must be true of the totals of `count` more melds, if `meld` is the one richest in wild cards."""
    mixed = every(
        (
            translate(ratio_holds, rules, more.naturals, more.wilds),
            more.naturals >= count,
            more.naturals >= count * rules.melds.min_naturals,
            some((more.wilds <= count * rules.melds.max_wilds, more.wilds <= count * rules.books.max_wilds)),
            implies(same(rules.melds.wild_ratio, "fewer_than_naturals"), more.wilds + count <= more.naturals),
        )
    )
    return every(
        (
            meld.size > 0,
            some(
                (
                    translate(may_start_meld, rules, True, True, meld.rank),
                    every(
                        (
                            translate(may_start_meld, rules, True, False, meld.rank),
                            _enough_for_books(rules, meld, more, count),
                        )
                    ),
                )
            ),
            more.size >= count * rules.melds.min_size,
            implies(more.wilds > 0, meld.wilds > 0),
            implies(more.jokers > 0, meld.jokers > 0),
            meld.rank == WILD or mixed,
        )
    )


def _enough_for_books(rules: Rules, meld: Meld, more: Meld, count: Term) -> Term:
    return meld.size + more.size >= count * rules.books.size + rules.melds.min_size


class FirstTurn(CanOpen):
    code = "slow-opening"
    name = "a hand can open on its first turn"
    after = (*CanOpen.after, CanOpen.name)
    hand = staticmethod(cards_on_first_turn)

    def _can_hold(self, rules: Rules, cards: Term, played: Rules) -> Term:
        return cards <= translate(cards_on_first_turn, rules)

    def title(self, when: str) -> str:
        return f"No hand can open on its first turn{when}."

    def _hand_words(self, rules: Rules) -> str:
        return f"After the first draw a player holds {counted(self.hand(rules), 'card')}"
