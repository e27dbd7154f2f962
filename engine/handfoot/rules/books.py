"""Chapter 5: books. What may be added to one is in `melds.book_fault`."""

from handfoot.cards import WILD, Meld
from handfoot.options import Rules


def is_book(rules: Rules, meld: Meld) -> bool:
    """R5.1."""
    return meld.size >= rules.books.size


def is_clean_book(rules: Rules, meld: Meld) -> bool:
    """R5.2."""
    return is_book(rules, meld) and meld.wilds == 0


def is_dirty_book(rules: Rules, meld: Meld) -> bool:
    """R5.2."""
    return is_book(rules, meld) and meld.wilds > 0 and meld.naturals > 0


def is_wild_book(rules: Rules, meld: Meld) -> bool:
    """R5.5."""
    return is_book(rules, meld) and meld.naturals == 0


def is_closed(rules: Rules, meld: Meld) -> bool:
    """R5.4: a book that takes no more cards."""
    additions = rules.books.additions
    return is_book(rules, meld) and (additions == "none" or (additions == "naturals" and meld.rank == WILD))


def book_kind(rules: Rules, meld: Meld) -> str | None:
    """R5.2, R5.5, R5.6: `clean`, `dirty`, `wild` or a special book's name; None if not a book."""
    for special in rules.books.special:
        if is_book(rules, meld) and meld.rank == special.rank and not (special.clean_only and meld.wilds > 0):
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
    kind = book_kind(rules, meld)
    for special in rules.books.special:
        if kind == special.name and special.counts_as != "own":
            return special.counts_as
    if kind == "wild" and rules.books.wild_counts_as != "own":
        return rules.books.wild_counts_as
    return kind
