"""All that a condition could ever see, as unknowns. They may allow too much, never too little."""

from typing import Any

from handfoot.cards import CARDS, WILD, Card, rank_of
from handfoot.conditions import Condition
from handfoot.facts import CONDITIONS, EVERY_DISCARD, EVERY_LAY, EVERY_OPENING, EVERY_PICKUP, TO_GO_OUT, Facts
from handfoot.options import Rules, special_names
from handfoot.rules.books import book_size
from handfoot.rules.melds import has_wild_melds
from handfoot.rules.opening import is_waived, points_needed
from handfoot.rules.pile import WAYS
from handfoot.rules.shoe import most_copies
from handfoot_verify.terms import Term, contains, every, implies, same, some
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns


def holds(condition: Condition, facts: Facts) -> bool:
    return condition.holds(facts)


def all_hold(rules: Rules, key: str, facts: Facts) -> bool:
    return all(each.holds(facts) for each in rules.conditions if each.key == key)


def possible_facts(key: str, rules: Rules, unknowns: Unknowns) -> tuple[Any, Term]:
    """The facts, and what is always true of them."""
    values: dict[str, Any] = {}
    for name, fact in CONDITIONS[key].facts.items():
        make = {int: unknowns.number, bool: unknowns.flag}.get(fact.type)
        values[name] = make(f"fact {name}") if make else unknowns.word(f"fact {name}", fact.words)
    if key == TO_GO_OUT:
        values["special"] = tuple((name, unknowns.number(f"book {name}")) for name in special_names(rules))
    facts = CONDITIONS[key].sees(**values | {"round": rules.round})
    return facts, every(_ALWAYS[key](rules, facts))


def _cards(rules: Rules) -> Term:
    return sum(translate(most_copies, rules, card) for card in CARDS)


def _of_a_lay(rules: Rules, lay: Any) -> list[Term]:
    return [
        lay.size == lay.naturals + lay.wilds,
        lay.size_before == lay.naturals_before + lay.wilds_before,
        lay.size > lay.size_before,
        lay.naturals >= lay.naturals_before,
        lay.wilds >= lay.wilds_before,
        lay.size >= rules.melds.min_size,
        implies(same(rules.books.additions, "none"), lay.size <= rules.books.size),
        lay.other_clean + lay.other_dirty <= lay.other_melds,
        lay.other_books <= lay.other_melds,
        implies(same(rules.melds.second_meld, "never"), lay.other_melds == 0),
    ]


def _of_an_opening(rules: Rules, opening: Any) -> list[Term]:
    mixed, unmixed = opening.dirty_melds, opening.melds - opening.dirty_melds
    alone = same(rules.opening.applies_to, "side")  # or else it may add to a partner's melds
    return [
        opening.melds >= 1,
        opening.clean_melds <= unmixed,
        implies(opening.clean_melds < unmixed, translate(has_wild_melds, rules)),
        implies(mixed > 0, some((rules.melds.max_wilds > 0, rules.books.max_wilds > 0))),
        implies(opening.clean_melds == opening.melds, opening.wilds == 0),
        opening.books <= opening.melds,
        opening.wilds <= opening.cards,
        opening.melds <= opening.cards,
        opening.cards <= _cards(rules),
        implies(alone, opening.wilds >= mixed),
        implies(alone, opening.cards >= opening.melds * rules.melds.min_size),
        implies(alone, opening.cards >= opening.books * translate(book_size, rules)),
        opening.best_meld <= opening.points,
        implies(opening.melds == 1, opening.best_meld == opening.points),
        opening.minimum == translate(points_needed, rules),
        some((opening.points >= opening.minimum, translate(is_waived, rules, True))),
    ]


def _of_a_pickup(rules: Rules, pickup: Any) -> list[Term]:
    laid = pickup.matching + pickup.wilds
    ways = {
        "pair": pickup.matching >= 2,
        "natural_and_wild": every((pickup.matching >= 1, pickup.wilds >= 1)),
        "extend": pickup.size_before > 0,
        "wild_pair": same(pickup.rank, WILD),
    }
    return [
        some(every((contains(rules.pickup.with_, way), ways.get(way, True))) for way in WAYS),
        pickup.pile >= 1,
        pickup.pile <= _cards(rules),
        laid <= pickup.held,
        some((pickup.size == pickup.size_before + laid + 1, pickup.size == 0, pickup.matching == 0)),
        implies(same(rules.pickup.before_opening, "refuse"), pickup.opened),
    ]


def _of_a_discard(rules: Rules, discard: Any) -> list[Term]:
    def is_card(card: Card) -> Term:
        return every((same(discard.card, card), same(discard.rank, rank_of(card))))

    return [
        some(map(is_card, CARDS)),
        discard.held == discard.naturals + discard.wilds + discard.red_threes + discard.black_threes,
        discard.matching <= discard.held,
        implies(discard.going_out, every((discard.held == 0, discard.in_foot))),
    ]


def _of_a_table(rules: Rules, table: Any) -> list[Term]:
    counts = {"clean": table.clean, "dirty": table.dirty, "wild": table.wild, **dict(table.special)}
    return [
        *(counts[kind] >= needed for kind, needed in rules.going_out.books.items() if kind in counts),
        *(count <= table.books for count in counts.values()),
        table.clean + table.dirty + table.wild <= table.books,
        implies(table.wild > 0, translate(has_wild_melds, rules)),
        table.books * translate(book_size, rules) <= _cards(rules),
    ]


_ALWAYS = {
    EVERY_LAY: _of_a_lay,
    EVERY_OPENING: _of_an_opening,
    EVERY_PICKUP: _of_a_pickup,
    EVERY_DISCARD: _of_a_discard,
    TO_GO_OUT: _of_a_table,
}
