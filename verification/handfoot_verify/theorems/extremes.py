"""The fewest cards that open, and the most points that a first turn can lay."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from handfoot import Refused
from handfoot.cards import CARDS, Meld, in_order, show_melds
from handfoot.kinds import MOST_POINTS
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.laying import growths, lay_down
from handfoot.play.state import Player, Side, State
from handfoot.rules.books import is_book
from handfoot.rules.opening import opening_points, points_needed
from handfoot.rules.shoe import copies
from handfoot.rules.turn import cards_on_first_turn
from handfoot.words import counted
from handfoot_verify.solver import Undecided, least
from handfoot_verify.terms import Term, every, negate
from handfoot_verify.theorems.layouts import whole_layouts
from handfoot_verify.theorems.model import Exhibit, Obligation
from handfoot_verify.theorems.opening import can_be_laid, cards_in, copies_in, is_opening, points_of
from handfoot_verify.theorems.records import opening_record
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

Melds = tuple[Meld, ...]
MOST_MELDS, MOST_CARDS = 10, 30  # past these, the search and the proof would take minutes


def fewest_cards(rules: Rules, wilds: bool) -> Melds:
    """Of those, the opening with the fewest points to spare."""
    needed = points_needed(rules)
    for most in (6, 10, 16, MOST_CARDS):
        found = [
            way for way in whole_layouts(rules, needed, most, wilds).values() if way.melds and way.points >= needed
        ]
        if found:
            return min(found, key=lambda way: (cards_in(way.melds), way.points)).melds
    raise Undecided(f"No opening has {MOST_CARDS} cards or fewer, and larger ones are not searched.")


def none_is_shorter(rules: Rules, record: Melds, wilds: bool) -> Obligation:
    size = cards_in(record)

    def shown(melds: Melds) -> Exhibit | None:
        if (points := played(rules, melds)) is None:
            return None
        says = f"{counted(cards_in(melds), 'card')}: {points:,} points, with {points_needed(rules):,} needed."
        return Exhibit(says, show_melds(melds), number=cards_in(melds))

    def claim(melds: Melds) -> tuple[Term, Term]:
        clean = wilds or every(meld.wilds == 0 for meld in melds)
        return every((translate(is_opening, rules, melds), clean)), cards_in(melds) >= size

    return _case(rules, record, size - 1, claim, shown)


def most_points(rules: Rules) -> Melds:
    """A pickup brings only the top card into an opening, and so never more than a draw does."""
    if cards_on_first_turn(rules) > MOST_CARDS:
        raise Undecided(f"A first turn has more than {MOST_CARDS} cards, and such hands are not searched.")
    found = whole_layouts(rules, MOST_POINTS, cards_on_first_turn(rules)).values()
    return max(found, key=lambda way: (way.points, -len(way.melds))).melds


def none_is_richer(rules: Rules, record: Melds) -> Obligation:
    cards, points = cards_on_first_turn(rules), points_of(rules, record)

    def shown(melds: Melds) -> Exhibit | None:
        if (laid := played(_without_minimum(rules), melds)) is None:
            return None
        return Exhibit(f"{counted(laid, 'point')} from {counted(cards, 'card')}.", show_melds(melds), number=laid)

    def claim(melds: Melds) -> tuple[Term, Term]:
        given = every((translate(can_be_laid, rules, melds), cards_in(melds) <= cards))
        return given, translate(points_of, rules, melds) <= points

    return _case(rules, record, cards, claim, shown)


def played(rules: Rules, melds: Melds) -> int | None:
    """What the referee counts these melds as, if it accepts them as an opening."""
    hand = in_order(card for meld in melds for card in meld.cards)
    state = State.seated(0, [Player(hand, ())], [Side(rules)], stock=(), pile=())
    books_first = sorted(melds, key=lambda meld: not is_book(rules, meld))
    try:
        after = lay_down(state, tuple(Lay(meld.cards, new=True) for meld in books_first))
    except Refused:
        return None
    return opening_points(rules, growths((), after.table))


def _without_minimum(rules: Rules) -> Rules:
    return replace(rules, opening=replace(rules.opening, minimum=0, must_exceed=False))


def _case(
    rules: Rules,
    record: Melds,
    most_cards: int,
    claim: Callable[[Melds], tuple[Term, Term]],
    shown: Callable[[Melds], Exhibit | None],
) -> Obligation:
    """A claim about any melds from the shoe. There are as many as `most_cards` could make, so none is left out."""
    count = max(most_cards // rules.melds.min_size, len(record), 1)
    if count > MOST_MELDS:
        raise Undecided(f"A better opening could have {count} melds, and more than {MOST_MELDS} are not searched.")
    if not (witness := shown(record)):
        raise Undecided(f"The engine does not bear out the opening {show_melds(record)}.")
    unknowns = Unknowns()
    melds = tuple(unknowns.meld(f"meld.{place + 1}") for place in range(count))
    in_shoe = (translate(copies_in, melds, card) <= copies(rules, card) for card in CARDS)
    largest_first = (one.size >= other.size for one, other in pairwise(melds))  # their order does not matter
    hypotheses, then = claim(melds)
    given = every((*unknowns.bounds, *in_shoe, *largest_first, hypotheses))

    def refutation() -> Exhibit | None:
        better = unknowns.read(least(cards_in(melds), given, negate(then)), melds)
        found = shown(tuple(meld for meld in better if meld.size))
        return found and replace(found, says=f"This beats {witness.cards}: {found.says}")

    return Obligation("", given, then, refutation, (witness,))


EXTREMES = (
    opening_record(
        "no_fewer_cards_open",
        "In each round, the cards shown open, and no fewer cards do.",
        "R1.4 R4.2 R6.1 R6.3",
        lambda rules: none_is_shorter(rules, fewest_cards(rules, wilds=True), wilds=True),
    ),
    opening_record(
        "no_fewer_naturals_open",
        "In each round, the cards shown open with no wild card, and no fewer naturals do.",
        "R1.4 R4.5 R6.1 R6.3",
        lambda rules: none_is_shorter(rules, fewest_cards(rules, wilds=False), wilds=False),
    ),
    opening_record(
        "no_first_turn_opens_higher",
        "In each round, no dealt hand and one draw can open with more points than the cards shown.",
        "R1.2 R2.1 R3.2 R6.1 R6.3",
        lambda rules: none_is_richer(rules, most_points(rules)),
        with_minimum=False,
    ),
)
