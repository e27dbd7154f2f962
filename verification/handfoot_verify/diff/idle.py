"""Shows that a difference cannot affect play. Where the solver finds that it can, that is a lead."""

from collections.abc import Hashable, Iterator
from math import gcd
from typing import NamedTuple

from handfoot import RuleSet
from handfoot.cards import BLACK_THREE, JOKER, TWO, Meld, show_briefly
from handfoot.options import BOOK_CAP, EVERY_MELD, MINIMUM, OPTIONS, VALUES, Rules
from handfoot.rules.melds import lay_fault, meld_fault
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import copies
from handfoot_verify.diff.changes import Change, Pair, Where, borrowing
from handfoot_verify.diff.questions import IsMeld, Play, Question

# Play depends on these only through `lay_fault`, and on these only through `points_needed`.
_OF_MELDS = {EVERY_MELD, BOOK_CAP, *(key for key in OPTIONS if key.startswith("melds."))} - {"melds.second_meld"}
_OF_OPENING = {MINIMUM, "opening.must_exceed"}
_EFFORT = 2_000_000  # of the solver's own units, so that the answer does not depend on the machine


class Examined(NamedTuple):
    proof: str = ""  # why the difference cannot matter
    leads: tuple[tuple[Where, Question], ...] = ()


def is_used(ruleset: RuleSet, change: Change, where: Where) -> bool:
    """False where the sheet's other options switch this one off."""
    rules = ruleset.rules(*where)
    if change.option == VALUES:
        unused = {BLACK_THREE: rules.black_threes.meld == "never", JOKER: not rules.setup.jokers_per_deck}
        return not all(unused.get(card) for card in change.parts)
    return change.option not in OPTIONS or bool(OPTIONS[change.option].only_if(rules))


def where_used(pair: Pair, change: Change) -> list[Where]:
    """The places where both sheets use the option, then those where one does."""
    users = {where: sum(is_used(sheet, change, where) for sheet in pair) for where in change.places}
    return sorted(filter(users.__getitem__, users), key=lambda where: -users[where])


def examine(pair: Pair, change: Change, places: list[Where]) -> Examined:
    if not places:
        return Examined("the other rules of both sheets leave it unused")
    if change.option in _OF_OPENING and all(_same_openings(*each[1:3]) for each in _swaps(pair, change, places)):
        return Examined("no cards add up to a total between the two")
    if change.option == "pickup.blocked_by":
        blockers = set(change.values[0]) ^ set(change.values[1])
        if not any(_could_take(sheet.rules(*where), blockers) for sheet in pair for where in places):
            return Examined("such a card could not be melded, so it cannot be taken in any case")
    if change.option not in _OF_MELDS:
        return Examined()
    leads, settled, seen = [], True, set()
    for where, own, swapped, other in _swaps(pair, change, places):
        if (question := tuple(map(_for_melds, (own, swapped, other)))) in seen:
            continue  # it differs from an earlier one only in the opening
        seen.add(question)
        proved, lead = _separate(own, swapped, other)
        settled &= proved
        if lead:
            leads.append((where, lead))
            break
    return Examined("with or without it, each sheet allows just the same melds" if settled else "", tuple(leads))


def _swaps(pair: Pair, change: Change, places: list[Where]) -> Iterator[tuple[Where, Rules, Rules, Rules]]:
    """Each sheet's rules, the same with the other's value, and the other's. Places that meld alike come once."""
    seen = set()
    for where in places:
        for side, sheet in enumerate(pair):
            own = sheet.rules(*where)
            alike = (side, own.melds, own.books, own.black_threes, own.opening, own.setup, *own.values.values())
            if (key := (alike, own.conditions and where.round, change.condition and where.round)) not in seen:
                seen.add(key)
                yield where, own, borrowing(pair, side, change, where).rules(*where), pair[1 - side].rules(*where)


def _for_melds(rules: Rules) -> Hashable:
    """All that can bear on which melds the rules and the shoe allow."""
    round = rules.round if rules.conditions else None
    return (
        rules.melds,
        rules.books,
        rules.black_threes,
        rules.setup,
        tuple(rules.values.values()),
        rules.conditions,
        round,
    )


def _could_take(rules: Rules, tops: set[str]) -> bool:
    melded = {"wild": rules.melds.wild_melds, "black_three": rules.black_threes.meld != "never"}
    return rules.draw.top_discard or any(map(melded.get, tops))


def _same_openings(own: Rules, swapped: Rules) -> bool:
    step = gcd(*own.values.values()) or 1
    return -points_needed(own) // step == -points_needed(swapped) // step


def _separate(own: Rules, swapped: Rules, other: Rules) -> tuple[bool, Question | None]:
    """Whether `own` and `swapped` are proved to allow the same lays; if not, perhaps one that `other` shows."""
    import z3

    from handfoot_verify.terms import every, lift, same
    from handfoot_verify.translate import translate
    from handfoot_verify.unknowns import Unknowns

    unknowns, solver = Unknowns(), z3.Solver()
    after = unknowns.meld("after")
    before = Meld(after.rank, *(unknowns.number(f"before.{field}") for field in Meld._fields[1:]))
    fits = [after.twos <= copies(own, TWO), after.jokers <= copies(own, JOKER)]
    fits.append(after.naturals <= translate(copies, own, after.rank))
    grows = [earlier <= later for earlier, later in zip(before[1:], after[1:], strict=True)]
    allows = [lift(same(translate(lay_fault, rules, before, after), None)) for rules in (own, swapped, other)]
    lies = [z3.Or(before.size == 0, lift(same(translate(meld_fault, rules, before), None))) for rules in (own, other)]
    solver.set(rlimit=_EFFORT)
    solver.add(*unknowns.bounds, every(fits + grows), before.size < after.size, lies[0], allows[0] != allows[1])
    if (verdict := solver.check()) != z3.sat:
        return verdict == z3.unsat, None
    solver.add(lies[1], allows[0] != allows[2], after.twos <= copies(other, TWO), after.jokers <= copies(other, JOKER))
    for simple in (before.size == 0, True):  # a whole meld is a plainer witness than an addition
        for most in (4, 8, 16, 1000):
            if solver.check(lift(simple), after.size <= most) == z3.sat:
                return False, _question(*(unknowns.read(solver.model(), meld) for meld in (before, after)))
    return False, None


def _question(before: Meld, after: Meld) -> Question:
    if not before.size:
        return IsMeld(show_briefly(after.cards))
    laid = show_briefly(after.plus(-before.naturals, -before.twos, -before.jokers).cards)
    return Play(
        (f"meld {laid} on {after.rank}",), {"table": show_briefly(before.cards), "hand": f"{laid} 4 5", "drawn": True}
    )
