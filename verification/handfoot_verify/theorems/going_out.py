"""Theorems about going out, and about partners."""

from typing import Annotated, NamedTuple

from handfoot.cards import Meld
from handfoot.facts import TO_GO_OUT
from handfoot.kinds import USUAL_BOOKS
from handfoot.options import Rules
from handfoot.rules.books import counts_as, is_book
from handfoot.rules.going_out import (
    ask_fault,
    books_needed,
    books_of,
    ends_at_once,
    going_out_fault,
    has_books,
    has_partners,
    last_card_fault,
    leave_fault,
    suits_going_out,
    table_facts,
    yes_lasts,
    yes_obliges,
)
from handfoot_verify.theorems.arguments import Partner, Permission
from handfoot_verify.theorems.claims import Promise, Topic, refused_for
from handfoot_verify.theorems.hypotheses import (
    AT_MOST_TWELVE,
    FEW_SPECIALS,
    everyone_plays_alone,
    no_going_out_condition,
)
from handfoot_verify.theorems.turns import TURNS

GOING_OUT = Topic(TURNS.title)
ANY_TABLE = (AT_MOST_TWELVE, FEW_SPECIALS)

OtherQuota = Annotated[Rules, "going_out.books"]


class LastCard(NamedTuple):
    """How things stand as a player plays the last card of the foot."""

    partner: Partner
    foot_just_taken: bool
    permission: Permission
    discarded: bool


def _fault(rules: Rules, table: tuple[Meld, ...], last: LastCard) -> str | None:
    return going_out_fault(rules, table, last.partner, last.foot_just_taken, last.permission, last.discarded)


def _table_will_do(rules: Rules, table: tuple[Meld, ...]) -> bool:
    return has_books(rules, table) and suits_going_out(rules, table)


def _asks(rules: Rules) -> bool:
    return rules.seating.side_size > 1 and rules.going_out.permission != "none"


@GOING_OUT.theorem("guard", "R5.1 R10.1 R10.2", *ANY_TABLE, melds=(12,))
def going_out_implies_the_books(rules: Rules, table: tuple[Meld, ...], last: LastCard) -> Promise:
    """A side that goes out has at least the books asked for, of each kind."""
    return Promise(
        given=_fault(rules, table, last) is None,
        then=all(
            sum(1 for meld in table if counts_as(rules, meld) == kind) >= needed
            for kind, needed in rules.going_out.books.items()
        ),
    )


@GOING_OUT.theorem(
    "guard", "R10.5", "The player has a partner, and the sheet lets partners ask.", *ANY_TABLE, melds=(12,)
)
def a_no_stops_going_out(rules: Rules, table: tuple[Meld, ...], last: LastCard) -> Promise:
    """A player whose partner has said no does not go out in that turn."""
    return Promise(given=_asks(rules) and last.permission == "no", then=_fault(rules, table, last) is not None)


@GOING_OUT.theorem("guard", "R10.3", *ANY_TABLE, melds=(12,))
def some_last_card_goes_out(rules: Rules, table: tuple[Meld, ...]) -> Promise:
    """The last card may be discarded or may be melded: no sheet forbids both."""
    ways = (LastCard("played_foot", False, "earlier", True), LastCard("played_foot", False, "earlier", False))
    return Promise(given=_table_will_do(rules, table), then=any(_fault(rules, table, last) is None for last in ways))


@GOING_OUT.theorem("guard", "R10.1 R10.2 R10.3 R10.4 R10.5 R10.6", *ANY_TABLE, melds=(12,))
def going_out_is_refused_for_what_is_missing(rules: Rules, table: tuple[Meld, ...], last: LastCard) -> Promise:
    """Nobody goes out who lacks the books, a ready partner, leave or the right last card, or who breaks a house
    condition, and the refusal says which.
    """
    asked, facts = rules.going_out, table_facts(rules, table)
    behind = last.partner == "in_hand" or (last.partner == "has_foot" and asked.partner == "played_foot")
    needs_a_yes = _asks(rules) and asked.permission in ("required", "turn_before")
    causes = (
        ("books-needed", any(books_of(rules, table, kind) < needed for kind, needed in books_needed(rules).items())),
        ("going-out-condition", any(not each.holds(facts) for each in rules.conditions if each.key == TO_GO_OUT)),
        ("partner-not-ready", has_partners(rules) and asked.partner != "any" and behind),
        ("foot-just-taken", last.foot_just_taken and not asked.concealed),
        ("permission-refused", _asks(rules) and last.permission == "no"),
        ("permission-needed", needs_a_yes and last.permission == "none"),
        ("permission-too-late", needs_a_yes and last.permission == "this_turn" and asked.permission != "required"),
        ("final-discard-forbidden", last.discarded and asked.final_discard == "forbidden"),
        ("final-discard-required", not last.discarded and asked.final_discard == "required"),
    )
    return Promise(given=True, then=refused_for(_fault(rules, table, last), causes))


@GOING_OUT.theorem("guard", "R3.6 R10.1", *ANY_TABLE, melds=(12,))
def the_look_ahead_asks_all_that_going_out_does(rules: Rules, table: tuple[Meld, ...], last: LastCard) -> Promise:
    """The table, leave and the last card, which the look-ahead asks about one by one, are all that going out takes."""
    has_leave = leave_fault(rules, last.partner, last.foot_just_taken, last.permission) is None
    foreseen = _table_will_do(rules, table) and has_leave and last_card_fault(rules, last.discarded) is None
    return Promise(given=True, then=foreseen == (_fault(rules, table, last) is None))


@GOING_OUT.theorem("property", "R10.2", no_going_out_condition, *ANY_TABLE, melds=(11,))
def another_meld_never_stops_going_out(rules: Rules, table: tuple[Meld, ...], another: Meld, last: LastCard) -> Promise:
    """A side that can go out could go out with one more meld or book, of any kind."""
    return Promise(given=_fault(rules, table, last) is None, then=_fault(rules, (*table, another), last) is None)


@GOING_OUT.theorem("property", "R10.2", *ANY_TABLE, melds=(12,))
def asking_for_more_books_lets_nobody_out_sooner(
    rules: Rules, stricter: OtherQuota, table: tuple[Meld, ...], last: LastCard
) -> Promise:
    """Whoever goes out under a sheet that asks for as many books of each kind, or more, goes out under this one."""
    asks_more = all(books_needed(stricter)[kind] >= needed for kind, needed in books_needed(rules).items())
    return Promise(given=asks_more and _fault(stricter, table, last) is None, then=_fault(rules, table, last) is None)


@GOING_OUT.theorem("property", "R10.2", FEW_SPECIALS)
def no_book_counts_twice(rules: Rules, meld: Meld) -> Promise:
    """Over all the kinds that a sheet could ask for, a book counts once, and an unfinished meld not at all."""
    usual = sum(books_of(rules, (meld,), kind) for kind in USUAL_BOOKS)
    special = sum(books_of(rules, (meld,), book.name) for book in rules.books.special)
    return Promise(given=True, then=usual + special == (1 if is_book(rules, meld) else 0))


@GOING_OUT.theorem("property", "R10.4 R10.5 R10.6", *ANY_TABLE, melds=(12,))
def waiting_never_stops_going_out(rules: Rules, table: tuple[Meld, ...], last: LastCard) -> Promise:
    """Whoever can go out could do so later, with the foot played, the partner's too, and a yes from an earlier turn."""
    later = LastCard("played_foot", False, "earlier", last.discarded)
    return Promise(given=_fault(rules, table, last) is None, then=_fault(rules, table, later) is None)


@GOING_OUT.theorem("property", "R1.1 R10.4 R10.5", everyone_plays_alone, *ANY_TABLE, melds=(12,))
def a_lone_player_waits_for_nobody(rules: Rules, table: tuple[Meld, ...], last: LastCard) -> Promise:
    """No rule about partners stops a player without one from going out, or obliges that player to."""
    unhindered = LastCard("played_foot", last.foot_just_taken, "earlier", last.discarded)
    return Promise(
        given=True, then=_fault(rules, table, last) == _fault(rules, table, unhindered) and not yes_obliges(rules)
    )


@GOING_OUT.theorem("guard", "R10.5")
def partners_are_asked_once_and_from_the_foot(rules: Rules, in_foot: bool, asked: bool) -> Promise:
    """A player may ask only where partners do, from the foot and once in a turn, and a refusal says what is wrong."""
    causes = (("nobody-to-ask", not _asks(rules)), ("ask-before-foot", not in_foot), ("already-asked", asked))
    return Promise(given=True, then=refused_for(ask_fault(rules, in_foot, asked), causes))


@GOING_OUT.theorem("property", "R10.5")
def a_yes_obliges_only_where_it_permits(rules: Rules) -> Promise:
    """A yes obliges a player to go out just where the sheet makes it binding and it gives leave in that same turn."""
    gives_leave = _asks(rules) and leave_fault(rules, "played_foot", False, "this_turn") is None
    return Promise(given=True, then=yes_obliges(rules) == (rules.going_out.yes_binds and gives_leave))


@GOING_OUT.theorem("property", "R10.5")
def whoever_needs_a_yes_may_ask_for_it(rules: Rules) -> Promise:
    """No sheet holds a player back for want of permission and also refuses the question."""
    held_back = leave_fault(rules, "played_foot", False, "none") is not None
    return Promise(given=held_back, then=ask_fault(rules, in_foot=True, asked=False) is None)


@GOING_OUT.theorem("guard", "R10.1 R10.5")
def a_round_and_a_yes_last_as_the_sheet_says(rules: Rules) -> Promise:
    """Going out ends the round at once unless there are last turns, and a yes lapses only where one is required."""
    lapses = rules.going_out.yes_lapses and rules.going_out.permission == "required"
    return Promise(given=True, then=ends_at_once(rules) != rules.going_out.last_turns and yes_lasts(rules) != lapses)
