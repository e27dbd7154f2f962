"""Chapter 10: going out."""

from collections.abc import Mapping
from dataclasses import dataclass

from handfoot.cards import Meld
from handfoot.facts import TO_GO_OUT, TableFacts
from handfoot.kinds import Choice, Flag, Points, Quota
from handfoot.rules import Rules, scores_the_table
from handfoot.rules.books import book_kind, counts_as, is_book
from handfoot.rules.declare import Reason, option


def has_partners(rules: Rules) -> bool:
    """R1.1."""
    return rules.seating.side_size > 1


# fmt: off
@dataclass(frozen=True, slots=True)
class GoingOut:
    last_turns: bool = option(
        "R10.1", 0, "A last turn for the others", "After someone goes out, does everyone else have one more turn?",
        Flag(), default=False, later=True)
    books: Mapping[str, int] = option(
        "R10.2", 10, "Books to go out", "Which books must a side have to go out?", Quota(),
        default={"clean": 2, "dirty": 2},
        samples=[{"clean": 2, "dirty": 3}, {}, {"clean": 1}, {"dirty": 1}, {"clean": 1, "dirty": 1}, {"wild": 1},
                 {"clean": 3, "dirty": 2, "wild": 1}], loosest={})
    final_discard: str = option(
        "R10.3", 6, "A final discard", "Do you go out with a discard?",
        Choice(optional="optional", required="required", forbidden="not allowed"), default="optional")
    partner: str = option(
        "R10.4", 4, "Your partner's foot", "How far along must your partner be before you go out?",
        Choice(any="does not matter", has_foot="must be picked up", played_foot="must be played for a turn"),
        default="has_foot", only_if=has_partners)
    permission: str = option(
        "R10.5", 4, "Permission to go out", "Do you need your partner's permission to go out?",
        Choice(none="nobody asks", if_asked="you may ask, and a no holds", required="you need a yes",
               turn_before="you need a yes on an earlier turn"),
        default="if_asked", only_if=has_partners)
    yes_binds: bool = option(
        "R10.5", 1, "A yes obliges you", "If your partner says yes, must you go out in that turn?", Flag(),
        default=True,
        only_if=lambda rules: has_partners(rules) and rules.going_out.permission in ("if_asked", "required"))
    yes_lapses: bool = option(
        "R10.5", 0, "A yes lasts one turn", "Does your partner's yes hold for that turn only?", Flag(), default=False,
        only_if=lambda rules: may_ask(rules) and rules.going_out.permission == "required" and not yes_obliges(rules),
        later=True)
    concealed: bool = option(
        "R10.6", 2, "Out in the turn the foot is taken", "May you go out in the turn that you take your foot?", Flag(),
        default=True, only_if=lambda rules: rules.foot.after_melding == "same_turn")
    without_books: str = option(
        "R10.7", 3, "If you cannot go out", "What if you are running out of cards but cannot go out?",
        Choice(keep_two="keep one card to discard and one to hold", float="play on with no cards"), default="keep_two")
    bonus: int = option(
        "R10.8", 7, "Going-out bonus", "What is the bonus for going out?", Points(zero="none"), default=100,
        only_if=scores_the_table)


REFUSALS = (
    Reason("round-over", "R10.1", "The round is over."),
    Reason("books-needed", "R10.2", "To go out, your side needs these books: {going_out.books}."),
    Reason("going-out-condition", "R10.2", "Going out now would break a house rule: {condition}."),
    Reason("final-discard-required", "R10.3", "You must go out with a discard, so keep a card for it."),
    Reason("final-discard-forbidden", "R10.3", "You must meld your last card to go out; it cannot be discarded."),
    Reason("partner-not-ready", "R10.4", "You cannot go out yet: your partner's foot {going_out.partner} first."),
    Reason("permission-needed", "R10.5", "You need your partner's permission to go out."),
    Reason("permission-refused", "R10.5", "Your partner said no, so you cannot go out in this turn."),
    Reason("permission-too-late", "R10.5", "Permission must come a turn ahead, so you can go out from your next turn."),
    Reason("must-go-out", "R10.5", "Your partner said yes, so you must go out in this turn."),
    Reason("nobody-to-ask", "R10.5", "Nobody's permission is asked in this game."),
    Reason("already-asked", "R10.5", "You may ask only once in a turn."),
    Reason("ask-before-foot", "R10.5", "You cannot ask to go out until you are in your foot."),
    Reason("ask-too-late", "R10.5", "It is too late to ask: a no would leave you with no way to end the turn."),
    Reason("ask-unable", "R10.5", "A yes would oblige you to go out, so you may ask only when you can."),
    Reason("foot-just-taken", "R10.6", "You cannot go out in the same turn that you take your foot."),
    Reason("keep-two", "R10.7",
           "You could not go out with the last card, so keep one card to discard and one to hold."),
)
# fmt: on


def books_of(rules: Rules, table: tuple[Meld, ...], kind: str) -> int:
    """R10.2."""
    return sum(1 for meld in table if counts_as(rules, meld) == kind)


def books_needed(rules: Rules) -> Mapping[str, int]:
    """R10.2: how many of each kind."""
    return rules.going_out.books


def has_books(rules: Rules, table: tuple[Meld, ...]) -> bool:
    """R10.2."""
    return all(books_of(rules, table, kind) >= needed for kind, needed in rules.going_out.books.items())


def table_facts(rules: Rules, table: tuple[Meld, ...]) -> TableFacts:
    """R10.2."""
    books = sum(1 for meld in table if is_book(rules, meld))
    return TableFacts(
        clean=books_of(rules, table, "clean"),
        dirty=books_of(rules, table, "dirty"),
        wild=books_of(rules, table, "wild"),
        books=books,
        unfinished=len(table) - books,
        round=rules.round,
        special=tuple(
            (book.name, sum(1 for meld in table if book_kind(rules, meld) == book.name)) for book in rules.books.special
        ),
    )


def suits_going_out(rules: Rules, table: tuple[Meld, ...]) -> bool:
    """R10.2: the sheet's own conditions."""
    return all(each.holds(table_facts(rules, table)) for each in rules.conditions if each.key == TO_GO_OUT)


def partner_is_ready(rules: Rules, partner: str) -> bool:
    """R10.4: `partner` is `in_hand`, `has_foot` or `played_foot`, for whichever is furthest behind."""
    if rules.seating.side_size == 1 or rules.going_out.partner == "any":
        return True
    return partner == "played_foot" or (partner == "has_foot" and rules.going_out.partner == "has_foot")


def may_ask(rules: Rules) -> bool:
    """R10.5: a player without partners needs no permission."""
    return rules.seating.side_size > 1 and rules.going_out.permission != "none"


def ask_fault(rules: Rules, in_foot: bool, asked: bool) -> str | None:
    """R10.5."""
    if not may_ask(rules):
        return "nobody-to-ask"
    if not in_foot:
        return "ask-before-foot"
    return "already-asked" if asked else None


def permission_fault(rules: Rules, permission: str) -> str | None:
    """R10.5: `permission` is `none`, `no`, `this_turn` or `earlier`."""
    if not may_ask(rules):
        return None
    if permission == "no":
        return "permission-refused"
    if permission == "none" and rules.going_out.permission != "if_asked":
        return "permission-needed"
    if permission == "this_turn" and rules.going_out.permission == "turn_before":
        return "permission-too-late"
    return None


def yes_obliges(rules: Rules) -> bool:
    """R10.5: a yes that is only good from the next turn cannot oblige in this one."""
    return may_ask(rules) and rules.going_out.yes_binds and rules.going_out.permission != "turn_before"


def yes_lasts(rules: Rules) -> bool:
    """R10.5: beyond the turn in which it is given."""
    return not (rules.going_out.yes_lapses and rules.going_out.permission == "required")


def ends_at_once(rules: Rules) -> bool:
    """R10.1: as somebody goes out; or else when the turn comes back to them."""
    return not rules.going_out.last_turns


def leave_fault(rules: Rules, partner: str, foot_just_taken: bool, permission: str) -> str | None:
    """R10.4, R10.5, R10.6: what no play of the cards can change in this turn."""
    if not partner_is_ready(rules, partner):
        return "partner-not-ready"
    if foot_just_taken and not rules.going_out.concealed:
        return "foot-just-taken"
    return permission_fault(rules, permission)


def last_card_fault(rules: Rules, discarded: bool) -> str | None:
    """R10.3."""
    if discarded and rules.going_out.final_discard == "forbidden":
        return "final-discard-forbidden"
    if not discarded and rules.going_out.final_discard == "required":
        return "final-discard-required"
    return None


def going_out_fault(
    rules: Rules, table: tuple[Meld, ...], partner: str, foot_just_taken: bool, permission: str, discarded: bool
) -> str | None:
    """R10.1: for a player who has just played the last card of the foot."""
    if not has_books(rules, table):
        return "books-needed"
    if not suits_going_out(rules, table):
        return "going-out-condition"
    fault = leave_fault(rules, partner, foot_just_taken, permission)
    return fault if fault is not None else last_card_fault(rules, discarded)
