"""Whether the shoe holds the books to go out: for one side, and for every side at once."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import groupby
from typing import Any

from handfoot.cards import CLASS_OF, JOKER, NATURALS, RANKS, TWO, WILD, WILDS, Meld, card_of
from handfoot.kinds import Quota
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.options.reads import remembered
from handfoot.play.deal import whole_shoe
from handfoot.rules.books import counts_as, is_book
from handfoot.rules.foot import packet_is_due
from handfoot.rules.going_out import last_card_fault
from handfoot.rules.melds import is_meld, may_start_meld
from handfoot.rules.shoe import most_copies, packet_sizes
from handfoot.rules.turn import may_discard
from handfoot.sheets.model import Statement
from handfoot.words import book_words, counted
from handfoot_verify.checker.goals.basics import AnyMeld, NamedBook
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.goals.shapes import from_shoe, legal_melds
from handfoot_verify.checker.report import Witness
from handfoot_verify.checker.rigged.lays import books_to_make
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.wording import cards_of
from handfoot_verify.terms import Term, either, every, implies, same, some
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns, has_value, ranks_alike


@remembered
def books_by_kind(rules: Rules) -> dict[str | None, list[Meld]]:
    books: dict[str | None, list[Meld]] = {kind: [] for kind in rules.going_out.books}
    for meld in legal_melds(rules):
        if is_book(rules, meld):
            books.setdefault(counts_as(rules, meld), []).append(meld)
    return {kind: sorted(melds, key=_cost) for kind, melds in books.items()}


def _cost(book: Meld) -> tuple[int, int]:
    return book.wilds, book.size


def books_to_go_out(rules: Rules, sides: int = 1) -> list[Meld] | None:
    """Each side's books out of one shoe, sparing the wild cards. None does not prove that there are none."""
    shoe, books, table = whole_shoe(rules), books_by_kind(rules), list[Meld]()
    made: Counter[str] = Counter()

    def best(kind: str) -> Meld | None:
        for _, alike in groupby(books[kind], _cost):
            for book in sorted(alike, key=lambda book: -shoe[book.rank]):
                fits = book.naturals <= shoe[card_of(book.rank)] and may_start_meld(
                    rules, made[book.rank] >= sides, False, book.rank
                )
                if fits and (found := from_shoe(rules, book, shoe)):
                    return found
        return None

    for kind in sorted(rules.going_out.books, key=lambda kind: (len({book.rank for book in books[kind]}), kind)):
        for _ in range(rules.going_out.books[kind] * sides):
            if (found := best(kind)) is None:
                return None
            table.append(found)
            shoe.subtract(found.cards)
            made[found.rank] += 1
    return table


def _books_for_packets(rules: Rules) -> int:
    """Where it takes a book to earn each."""
    return 0 if packet_is_due(rules, 0, book_made=False) else len(packet_sizes(rules)) - 1


def _can_end(rules: Rules) -> Term:
    """The last card can be melded or discarded."""
    discards = some(translate(may_discard, rules, word, True, True) for word in dict.fromkeys(CLASS_OF.values()))
    return some((same(translate(last_card_fault, rules, False), None), discards))


class CanGoOut(Goal):
    name = "a side can go out"

    loosens = True
    likely: Mapping[str, Any] = {"books.size": 3, "foot.taken": "hand_empty"}

    def __init__(self, kinds: Iterable[str] = ()) -> None:
        self.after = (AnyMeld.name, *(NamedBook(kind).name for kind in kinds))

    def sides(self, rules: Rules) -> int:
        return 1

    def in_engine(self, rules: Rules) -> bool | None:
        if not rules.conditions and _wilds_lacking(rules, self.sides(rules)):
            return False
        if books_to_go_out(rules, self.sides(rules)) is None:
            return None
        earned = books_to_make(rules, (), whole_shoe(rules), {"": _books_for_packets(rules)}) is not None
        return (_can_end(rules) and earned) or None

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        """Books are counted rank by rank, since totals miss that twelve kings make only one clean book."""
        sides, size = self.sides(played), rules.books.size
        alike = {rank: group for group in ranks_alike(partial(translate, is_meld, rules)) for rank in group}
        models: dict[str, tuple[Meld, Meld, Meld]] = {}
        books: list[tuple[Term, Term]] = []  # how many, and what they count as
        claims, wilds, exists = [], [], {}
        plain, last = [rank for rank in NATURALS if all(book.rank != rank for book in played.books.special)], None
        for rank in RANKS:
            if (like := alike[rank][0]) not in models:
                # A clean book, and of the others one with the fewest wild cards and one with the fewest naturals.
                clean, lean, rich = (unknowns.meld(f"{like}.{name}", like) for name in ("clean", "lean", "rich"))
                models[like] = clean, lean, rich
                exists[like] = (
                    every((clean.wilds == 0, _is_book(rules, clean))),
                    every((lean.wilds > 0, rich.wilds > 0, _is_book(rules, lean), _is_book(rules, rich))),
                )
            clean, lean, rich = models[like]
            cleans, mixed, naturals, wild = (unknowns.number(f"{rank}.{n}") for n in ("cleans", "mixed", "n", "w"))
            claims += [
                implies(cleans > 0, exists[like][0]),
                implies(mixed > 0, exists[like][1]),
                naturals + wild >= mixed * size,
                wild >= mixed,
                wild >= mixed * lean.wilds,
                naturals >= mixed * rich.naturals,
                implies(rank == WILD, naturals == 0),
                implies(rank != WILD, cleans * size + naturals <= translate(most_copies, rules, rank)),
                some((cleans + mixed <= sides, translate(may_start_meld, rules, True, False, rank))),
            ]
            kinds = (
                (Meld(rank, 0, size), Meld(rank, 0, size)) if rank == WILD else (Meld(rank, size), Meld(rank, size, 1))
            )
            books += zip((cleans, mixed), (translate(counts_as, rules, book) for book in kinds), strict=True)
            wilds.append(wild)
            if rank in plain and rank in alike[plain[0]]:
                claims.append(last is None or cleans + mixed <= last)  # ranks that are alike need one order only
                last = cleans + mixed
        for kind, needed in rules.going_out.books.items():
            claims.append(sum(either(same(counted_as, kind), n, 0) for n, counted_as in books) >= needed * sides)
        claims.append(sum(wilds) <= translate(most_copies, rules, TWO) + translate(most_copies, rules, JOKER))
        packets = either(has_value(rules.setup.packets, played.setup.packets), len(played.setup.packets), 2)
        claims.append(implies(same(rules.foot.taken, "first_book"), sum(n for n, _ in books) >= packets - 1))
        return every((*claims, _can_end(rules)))

    def title(self, when: str) -> str:
        return f"Nobody can ever go out{when}."

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness | None]:
        rules = sheet.ruleset.rules_at(occasion)
        sides, quota, books = self.sides(rules), rules.going_out.books, books_by_kind(rules)
        decks = counted(rules.setup.decks, "deck")
        if not _can_end(rules):
            return "The last card must be discarded, and no card may be.", None
        if (earning := _books_for_packets(rules)) and books_to_go_out(rules, sides) is not None:
            taken = "a book, and no book" if earning == 1 else f"{earning} books, and not so many"
            return f"The foot is taken only after {taken} can be made.", None
        for kind in (kind for kind in quota if not books[kind]):
            goal, needs = NamedBook(kind), f"It takes a {book_words(kind)}"
            if goal.in_engine(rules):
                return f"{needs}, but such a book counts as another kind toward going out.", None
            detail, witness = goal.explain(sheet, occasion)
            return f"{needs}, which cannot be made. {detail}", witness
        who = f"With {sides} sides, that" if sides > 1 else "That"
        needs = f"Going out takes these books: {Quota().words(dict(quota))}. {who} is"
        if sums := _wilds_lacking(rules, sides):
            return f"{needs} at least {sums[-2][1]} wild cards, and {decks} have {sums[-1][1]}.", Witness(sums=sums)
        for kind, needed in quota.items():
            fewest = {book.rank: book.naturals for book in sorted(books[kind], key=lambda book: -book.naturals)}
            limit = needed * sides if may_start_meld(rules, True, False, next(iter(fewest))) else sides
            room = {rank: min(limit, most_copies(rules, rank) // n if n else limit) for rank, n in fewest.items()}
            if (most := sum(room.values())) < needed * sides:
                rank = next(iter(fewest))
                cards = "cards of each rank" if len(fewest) > 1 else cards_of(rank)
                why = f"The decks hold {most_copies(rules, rank)} {cards}, and such a book takes {fewest[rank]}"
                why = "A side may have only one meld of each rank" if room[rank] == limit else why
                sums = ((f"{book_words(kind).capitalize()}s needed", needed * sides), ("Most that can be made", most))
                return f"{needs} {counted(needed * sides, book_words(kind))}. {why}.", Witness(sums=sums)
        total = sum(quota.values()) * sides
        sums = (("Books needed", total), ("Cards of each rank", most_copies(rules, "K")), ("Wild cards", _wilds(rules)))
        return f"{needs} {total} books, and {decks} cannot be shared out to make them all.", Witness(sums=sums)


def _is_book(rules: Rules, meld: Meld) -> Term:
    return every((translate(is_book, rules, meld), translate(is_meld, rules, meld)))


def _wilds(rules: Rules) -> int:
    return sum(most_copies(rules, card) for card in WILDS)


def _wilds_lacking(rules: Rules, sides: int) -> tuple[tuple[str, int], ...]:
    """The arithmetic, if even the leanest books take more wild cards than there are."""
    books = books_by_kind(rules)
    sums = []
    for kind, needed in rules.going_out.books.items():
        count, ranks = needed * sides, {book.rank for book in books[kind]} - {WILD}
        fewest = count * min((book.wilds for book in books[kind]), default=0)
        beyond_naturals = count * rules.books.size - sum(most_copies(rules, rank) for rank in ranks)
        if any(book.wilds for book in books[kind]) and (wilds := max(fewest, beyond_naturals)):
            sums.append((f"Wild cards in {counted(count, book_words(kind))}", wilds))
    total = sum(count for _, count in sums)
    return (*sums, ("Needed", total), ("In the decks", _wilds(rules))) if total > _wilds(rules) else ()


class EverySide(CanGoOut):
    code = "scarce"
    name = "every side can have its books at once"
    fixes_seating = True

    def __init__(self, kinds: Iterable[str] = ()) -> None:
        super().__init__(kinds)
        self.after += (CanGoOut.name,)

    def sides(self, rules: Rules) -> int:
        return rules.seating.sides

    def asked_by(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[Statement, ...] | None:
        return sheet.seated_by(occasion) or None

    def title(self, when: str) -> str:
        return f"There are not enough cards for every side to have its books{when}."
