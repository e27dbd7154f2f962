"""The deal, any meld at all, and each book that the sheet names."""

from handfoot import Refused
from handfoot.cards import WILD, WILDS, Meld
from handfoot.moves import Lay
from handfoot.occasions import Occasion
from handfoot.options import Rules, price_of
from handfoot.play.deal import whole_shoe
from handfoot.play.laying import table_after
from handfoot.rules.books import book_kind
from handfoot.rules.melds import is_meld
from handfoot.rules.shoe import copies, shoe_size, stock_after_deal
from handfoot.rules.threes import melds_freely
from handfoot.sheets.model import Statement
from handfoot.words import book_words, counted, figure
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.goals.shapes import from_shoe, legal_melds
from handfoot_verify.checker.report import Witness
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.wording import cards_of, reason
from handfoot_verify.terms import Term, every, same
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns, fits_shoe


class CanDeal(Goal):
    name = "the cards can be dealt"

    def in_engine(self, rules: Rules) -> bool:
        return stock_after_deal(rules) >= 0

    def mended(self, rules: Rules) -> bool:
        return stock_after_deal(rules) >= rules.seating.players * rules.draw.cards  # a turn for everyone

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        return translate(stock_after_deal, rules) >= 0

    def title(self, when: str) -> str:
        return f"The cards cannot be dealt{when}."

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        rules = sheet.ruleset.rules_at(occasion)
        setup, players, shoe = rules.setup, occasion.seating.players, shoe_size(rules)
        sums = (
            (f"Cards in {counted(setup.decks, 'deck')}", shoe),
            (f"Dealt to {players} players, {' + '.join(map(str, setup.packets))} each", -players * sum(setup.packets)),
            ("Turned up", -setup.upcards),
            *([("Set aside", -setup.set_aside)] if setup.set_aside else []),
            ("Left for the stock", stock_after_deal(rules)),
        )
        needed = figure(shoe - stock_after_deal(rules))
        return f"The deal takes {needed} cards, and the decks hold {figure(shoe)}.", Witness(sums=sums)


class AnyMeld(Goal):
    name = "any meld can be made"

    def in_engine(self, rules: Rules) -> bool | None:
        shoe = whole_shoe(rules)
        return any(self._will_do(rules, meld) and from_shoe(rules, meld, shoe) for meld in legal_melds(rules)) or None

    def _will_do(self, rules: Rules, meld: Meld) -> Term:
        return melds_freely(rules, meld.rank)

    def _wanted(self, rules: Rules, meld: Meld) -> Term:
        return translate(melds_freely, rules, meld.rank)

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        meld = unknowns.meld("meld")
        return every((translate(is_meld, rules, meld), fits_shoe(rules, meld), self._wanted(rules, meld)))

    def title(self, when: str) -> str:
        return f"No meld can ever be made{when}."

    def _likeliest(self, rules: Rules) -> Meld:
        return Meld("K", rules.melds.min_size)

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        """Either the rules allow one and the shoe lacks the cards, or the likeliest is refused."""
        rules = sheet.ruleset.rules_at(occasion)
        allowed = [meld for meld in legal_melds(rules) if self._will_do(rules, meld)]
        meld = min(allowed, key=lambda each: each.naturals, default=self._likeliest(rules))
        command = sheet.command(occasion, "meld", [str(meld)], {})
        try:
            table_after(rules, (), (Lay(meld.cards),))
        except Refused as refusal:
            return (
                f"{meld} is refused under {refusal.rule}, and no other cards will do. {reason(refusal, str(meld))}",
                Witness({"Meld": (meld.cards,)}, command=command),
            )
        if not allowed:
            kind = book_kind(rules, meld)
            what = f"a {book_words(kind)}" if kind else "not a book"
            return f"{meld} is {what}, and no other cards will do.", Witness({"Meld": (meld.cards,)}, command=command)
        held = {meld.rank: copies(rules, meld.rank), WILD: sum(copies(rules, card) for card in WILDS)}
        needs = {meld.rank: meld.naturals, WILD: meld.wilds}
        rank = next((rank for rank in needs if needs[rank] > held[rank]), WILD)
        cards = "cards of one rank" if len({each.rank for each in allowed}) > 1 else cards_of(rank)
        cards = "wild cards" if rank == WILD else cards
        decks = counted(rules.setup.decks, "deck")
        detail = f"It takes at least {needs[rank]} {cards}, and there are only {held[rank]} in {decks}."
        return detail, Witness(
            {"It would take": (meld.cards,)}, (("Needed", needs[rank]), ("In the decks", held[rank]))
        )


class NamedBook(AnyMeld):
    """A sheet names a book by pricing it. A price that is only inherited names nothing."""

    after = (AnyMeld.name,)

    def __init__(self, kind: str) -> None:
        self.kind, self.name = kind, f"a {book_words(kind)} can be made"
        self.price = price_of(kind)
        self.called_for_by = self.price[:1]

    def asked_by(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[Statement, ...]:
        prices = sheet.ruleset.stated(*self.price, occasion)
        return tuple(statement for claim, statement in prices if claim.value and sheet.is_own(statement))

    def _will_do(self, rules: Rules, meld: Meld) -> Term:
        return book_kind(rules, meld) == self.kind

    def _wanted(self, rules: Rules, meld: Meld) -> Term:
        return same(translate(book_kind, rules, meld), self.kind)

    def title(self, when: str) -> str:
        return f"A {book_words(self.kind)} can never be made{when}."

    def _likeliest(self, rules: Rules) -> Meld:
        size = rules.books.size
        special = next((book for book in rules.books.special if book.name == self.kind), None)
        if self.kind == "wild":
            return Meld(WILD, 0, size)
        return Meld("K", size - 1, 1) if self.kind == "dirty" else Meld(special.rank if special else "K", size)
