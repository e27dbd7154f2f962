"""Whether the turns of a round can bring a side the cards that it needs to go out."""

from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.rules.foot import may_run_out, plays_on
from handfoot.rules.going_out import books_needed
from handfoot.rules.pile import cards_taken, picks_up
from handfoot.rules.shoe import stock_after_deal
from handfoot.rules.threes import replacements
from handfoot.rules.turn import can_draw
from handfoot.words import counted
from handfoot_verify.checker.goals.basics import CanDeal
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.goals.going_out import CanGoOut
from handfoot_verify.checker.report import Witness
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.terms import Term, some
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns


class AnyTurn(Goal):
    name = "the first turn can be played"
    after = (CanDeal.name,)

    def in_engine(self, rules: Rules) -> bool:
        return _can_start(rules)

    def mended(self, rules: Rules) -> bool:
        return CanDeal().mended(rules)

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        return translate(_can_start, rules)

    def title(self, when: str) -> str:
        return f"Nobody can ever open{when}."

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        rules = sheet.ruleset.rules_at(occasion)
        sums = (("Left for the stock", stock_after_deal(rules)), ("Needed for a draw", rules.draw.cards))
        return "The deal leaves no pile, and too few cards to draw, so the round ends at once.", Witness(sums=sums)


def _can_start(rules: Rules) -> bool:
    return rules.setup.upcards > 0 or can_draw(rules, stock_after_deal(rules), rules.draw.cards)


class EnoughCards(Goal):
    name = "a side can come by the cards for its books"
    after = (CanDeal.name, CanGoOut.name)

    def in_engine(self, rules: Rules) -> bool:
        return _gains_cards(rules) or _in_books(rules) <= _without_gains(rules)

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        return some((translate(_gains_cards, rules), _in_books(rules) <= translate(_without_gains, rules)))

    def title(self, when: str) -> str:
        return f"Nobody can ever go out{when}."

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        rules = sheet.ruleset.rules_at(occasion)
        most, needed = _without_gains(rules), _in_books(rules)
        detail = f"Each turn takes one card and discards one, so a side melds {counted(most, 'card')} at most."
        sums = (("Dealt, and one last draw", most), ("In the books to go out", needed))
        return f"{detail} Its books take {needed}.", Witness(sums=sums)


def _gains_cards(rules: Rules) -> bool:
    """Whether a turn can take more than one card, or end with no discard and the round go on."""
    takes_more = rules.draw.cards > 1 or (picks_up(rules) and cards_taken(rules, 2) > 1)
    return takes_more or replacements(rules) > 1 or may_run_out(rules, True) or not plays_on(rules)


def _without_gains(rules: Rules) -> int:
    return rules.seating.side_size * sum(rules.setup.packets) + 1


def _in_books(rules: Rules) -> Term:
    return sum(books_needed(rules).values()) * rules.books.size
