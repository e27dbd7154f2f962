"""Chapter 5: books. What may be added to one is in `melds.book_fault`."""

from dataclasses import dataclass

from handfoot.cards import WILD, Meld
from handfoot.kinds import COUNTS_AS, WILD_CAP, Choice, Number, Points, Special, SpecialBook
from handfoot.rules import Rules, scores_the_table
from handfoot.rules.declare import Reason, option


# fmt: off
@dataclass(frozen=True, slots=True)
class Books:
    size: int = option(
        "R5.1", 4, "Cards in a book", "How many cards make a book?", Number(2, 100, "card"), default=7,
        samples=[8, 6, 5, 4, 3, 9])
    clean: int = option(
        "R5.2", 9, "Clean book", "What is the bonus for a clean book?", Points(), default=500,
        only_if=scores_the_table)
    dirty: int = option(
        "R5.2", 9, "Dirty book", "What is the bonus for a dirty book?", Points(), default=300,
        only_if=lambda rules: rules.books.max_wilds and scores_the_table(rules))
    max_wilds: int = option(
        "R5.3", 0, "Most wild cards in a book", "How many wild cards may a finished book hold?", WILD_CAP,
        follows="melds.max_wilds", samples=[2, 3, 1, 0, 4, "any"], loosest="any")
    additions: str = option(
        "R5.4", 6, "Adding to a book", "What may be added to a finished book?",
        Choice(none="nothing", naturals="naturals only",
               keep_clean="naturals, and wild cards unless the book is clean", any="naturals and wild cards"),
        default="none", loosest="any")
    wild: int = option(
        "R5.5", 7, "Wild book", "What is the bonus for a book of wild cards?", Points(), default=1500,
        only_if=lambda rules: rules.melds.wild_melds and scores_the_table(rules))
    wild_counts_as: str = option(
        "R5.5", 2, "A wild book counts as", "What does a wild book count as, toward going out?", COUNTS_AS,
        default="own", only_if=lambda rules: rules.melds.wild_melds)
    special: tuple[SpecialBook, ...] = option(
        "R5.6", 0, "Special books", "Does a book of some rank earn a bonus of its own?", Special(),
        samples=[{"lucky": {"rank": "7", "bonus": 1500}}, {"lucky": {"rank": "7", "bonus": 900, "clean_only": False}},
                 {"lucky": {"rank": "7", "bonus": 900, "counts_as": "clean"}}, {"lucky": {"rank": "3B", "bonus": 900}},
                 {"lucky": {"rank": "A", "bonus": 900, "counts_as": "dirty"}}])


REFUSALS = (
    Reason("too-many-wilds-in-book", "R5.3", "A book may hold at most {books.max_wilds}."),
    Reason("book-closed", "R5.4", "A book is closed at {books.size}, and takes no more."),
    Reason("wild-on-book", "R5.4", "Once a book has {books.size}, no wild card may be added to it."),
    Reason("wild-on-clean-book", "R5.4", "A wild card may not be added to a clean book."),
)
# fmt: on


def book_size(rules: Rules) -> int:
    """R5.1."""
    return rules.books.size


def is_book(rules: Rules, meld: Meld) -> bool:
    """R5.1."""
    return meld.size >= rules.books.size


def is_clean(meld: Meld) -> bool:
    """R5.2: of a meld of any length."""
    return meld.wilds == 0


def is_dirty(meld: Meld) -> bool:
    """R5.2: of a meld of any length."""
    return meld.wilds > 0 and meld.naturals > 0


def is_clean_book(rules: Rules, meld: Meld) -> bool:
    """R5.2."""
    return is_book(rules, meld) and is_clean(meld)


def is_dirty_book(rules: Rules, meld: Meld) -> bool:
    """R5.2."""
    return is_book(rules, meld) and is_dirty(meld)


def is_wild_book(rules: Rules, meld: Meld) -> bool:
    """R5.5."""
    return is_book(rules, meld) and meld.naturals == 0


def is_closed(rules: Rules, meld: Meld) -> bool:
    """R5.4: a book that takes no more cards."""
    additions = rules.books.additions
    return is_book(rules, meld) and (additions == "none" or (additions == "naturals" and meld.rank == WILD))


def suits(special: SpecialBook, book: Meld) -> bool:
    """R5.6."""
    return book.rank == special.rank and not (special.clean_only and book.wilds > 0)


def comes_before(one: SpecialBook, other: SpecialBook) -> bool:
    """R5.6: for a book that suits both, the narrower wins, and then the richer."""
    if one.clean_only != other.clean_only:
        return one.clean_only
    return one.bonus > other.bonus


def book_kind(rules: Rules, meld: Meld) -> str | None:
    """R5.2, R5.5, R5.6: `clean`, `dirty`, `wild` or a special book's name; None if not a book."""
    for special in rules.books.special:
        beaten = any(suits(other, meld) and comes_before(other, special) for other in rules.books.special)
        if is_book(rules, meld) and suits(special, meld) and not beaten:
            return special.name
    if is_clean_book(rules, meld):
        return "clean"
    if is_dirty_book(rules, meld):
        return "dirty"
    return "wild" if is_wild_book(rules, meld) else None


def book_bonus(rules: Rules, kind: str | None) -> int:
    """R5.2, R5.5, R5.6."""
    for special in rules.books.special:
        if kind == special.name:
            return special.bonus
    if kind == "clean":
        return rules.books.clean
    if kind == "dirty":
        return rules.books.dirty
    return rules.books.wild if kind == "wild" else 0


def counts_as(rules: Rules, meld: Meld) -> str | None:
    """R5.5, R5.6: the one kind of book that this is, toward going out."""
    return stands_for(rules, book_kind(rules, meld))


def stands_for(rules: Rules, kind: str | None) -> str | None:
    """R5.5, R5.6: the same, for a book of this kind."""
    for special in rules.books.special:
        if kind == special.name and special.counts_as != "own":
            return special.counts_as
    if kind == "wild" and rules.books.wild_counts_as != "own":
        return rules.books.wild_counts_as
    return kind
