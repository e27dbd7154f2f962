"""Chapter 10: going out."""

from handfoot.cards import Meld
from handfoot.options import Rules
from handfoot.rules.books import counts_as


def books_of(rules: Rules, table: tuple[Meld, ...], kind: str) -> int:
    """R10.2."""
    return sum(1 for meld in table if counts_as(rules, meld) == kind)


def has_books(rules: Rules, table: tuple[Meld, ...]) -> bool:
    """R10.2."""
    return all(books_of(rules, table, kind) >= needed for kind, needed in rules.going_out.books.items())


def partner_is_ready(rules: Rules, partner: str) -> bool:
    """R10.4: `partner` is `in_hand`, `has_foot` or `played_foot`, for whichever is furthest behind."""
    if rules.seating.side_size == 1 or rules.going_out.partner == "any":
        return True
    return partner == "played_foot" or (partner == "has_foot" and rules.going_out.partner == "has_foot")


def may_ask(rules: Rules) -> bool:
    """R10.5: a player without partners needs no permission."""
    return rules.seating.side_size > 1 and rules.going_out.permission != "none"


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
    rules: Rules,
    table: tuple[Meld, ...],
    partner: str,
    foot_just_taken: bool,
    permission: str,
    discarded: bool,
) -> str | None:
    """R10.1: for a player who has just played the last card of the foot."""
    if not has_books(rules, table):
        return "books-needed"
    fault = leave_fault(rules, partner, foot_just_taken, permission)
    return fault if fault is not None else last_card_fault(rules, discarded)
