"""What theorems ask of a sheet's options. Each docstring is the hypothesis in words."""

from collections.abc import Callable

from handfoot.cards import CLASS_OF, RED_THREE
from handfoot.facts import EVERY_DISCARD, EVERY_LAY, EVERY_OPENING, TO_GO_OUT
from handfoot.options import Rules
from handfoot.rules.threes import replaces_red_three
from handfoot_verify.theorems.model import Hypothesis

CLASSES = tuple(dict.fromkeys(CLASS_OF.values()))

# Bounds on a claim's unknowns, in words.
AT_MOST_TWELVE = "The side has at most twelve melds."
FEW_SPECIALS = "The sheet names at most two special books; with --rules, any number."


def hypothesis(holds: Callable[[Rules], bool]) -> Hypothesis:
    return Hypothesis(str(holds.__doc__), holds)


@hypothesis
def no_conditions(rules: Rules) -> bool:
    """The sheet sets no house condition."""
    return len(rules.conditions) == 0


@hypothesis
def no_opening_condition(rules: Rules) -> bool:
    """The sheet sets no condition on opening."""
    return not any(each.key == EVERY_OPENING for each in rules.conditions)


@hypothesis
def no_going_out_condition(rules: Rules) -> bool:
    """The sheet sets no condition for going out."""
    return not any(each.key == TO_GO_OUT for each in rules.conditions)


@hypothesis
def some_ratio(rules: Rules) -> bool:
    """The sheet limits wild cards by the number of naturals."""
    return rules.melds.wild_ratio != "any"


@hypothesis
def books_hold_as_many_wilds(rules: Rules) -> bool:
    """A book may hold at least as many wild cards as an unfinished meld."""
    return rules.books.max_wilds >= rules.melds.max_wilds


@hypothesis
def books_are_closed(rules: Rules) -> bool:
    """Nothing may be added to a book."""
    return rules.books.additions == "none"


@hypothesis
def books_take_naturals_only(rules: Rules) -> bool:
    """Only naturals may be added to a book, if anything may."""
    return rules.books.additions in ("none", "naturals")


@hypothesis
def additions_are_limited(rules: Rules) -> bool:
    """The sheet puts some limit on what may be added to a book."""
    return rules.books.additions != "any"


@hypothesis
def free_discards(rules: Rules) -> bool:
    """Any card may be discarded."""
    limited = any(each.key == EVERY_DISCARD for each in rules.conditions)
    return not limited and not any(each in rules.discard.banned for each in CLASSES)


@hypothesis
def foot_follows_hand(rules: Rules) -> bool:
    """The foot is taken when the hand is empty."""
    return rules.foot.taken == "hand_empty"


@hypothesis
def red_threes_are_replaced(rules: Rules) -> bool:
    """A red 3 that is laid at once from a draw or from the foot is replaced."""
    replaced = replaces_red_three(rules, "draw") and replaces_red_three(rules, "foot")
    return replaced or rules.red_threes.play != "at_once"


@hypothesis
def draws_touch_the_stock(rules: Rules) -> bool:
    """A draw takes at least one card from the stock."""
    return rules.draw.cards > 1 or not rules.draw.top_discard


@hypothesis
def reshuffles(rules: Rules) -> bool:
    """A short stock is rebuilt from the pile, when a draw needs it."""
    return rules.draw.short_stock == "reshuffle" and not rules.draw.reshuffle_early


@hypothesis
def never_reshuffles(rules: Rules) -> bool:
    """The stock is never rebuilt."""
    return rules.draw.short_stock not in ("reshuffle", "add_deck")


@hypothesis
def books_take_more_naturals(rules: Rules) -> bool:
    """Naturals may be added to a book, and wild cards may not."""
    return rules.books.additions == "naturals"


@hypothesis
def a_clean_book_is_a_meld(rules: Rules) -> bool:
    """A book has as many cards as a meld needs, and room for as many naturals."""
    return rules.books.size >= max(rules.melds.min_size, rules.melds.min_naturals)


@hypothesis
def threes_held_earn_nothing(rules: Rules) -> bool:
    """A 3 left in a hand scores nothing, or less."""
    return rules.red_threes.caught <= 0 and rules.black_threes.caught <= 0


@hypothesis
def red_threes_make_sets(rules: Rules) -> bool:
    """A set of red 3s has a score of its own."""
    return rules.red_threes.set_size > 0


@hypothesis
def everyone_plays_alone(rules: Rules) -> bool:
    """Nobody has a partner."""
    return rules.seating.side_size == 1


@hypothesis
def has_its_special_books(rules: Rules) -> bool:
    """No special book is one of red 3s, which stands for its absence."""
    return all(book.rank != RED_THREE for book in rules.books.special)


@hypothesis
def pickups_meld(rules: Rules) -> bool:
    """The pile is taken only with a meld."""
    return "no_meld" not in rules.pickup.with_


@hypothesis
def cards_come_as_counted(rules: Rules) -> bool:
    """A red 3 is replaced by one card, and the stock does not make up a pickup."""
    return rules.red_threes.replacements == 1 and rules.pickup.short_pile != "top_up"


@hypothesis
def the_table_scores(rules: Rules) -> bool:
    """Melds and bonuses score, a 3 in any meld included."""
    return rules.scoring.counts == "melds_less_held" and not rules.scoring.threes_need_book


@hypothesis
def every_side_pays(rules: Rules) -> bool:
    """The side that goes out pays for its cards too."""
    return rules.scoring.out_side_pays


@hypothesis
def red_threes_always_count(rules: Rules) -> bool:
    """Red 3s on the table need no books, and no others beside them."""
    return rules.red_threes.need_count == 0 and all(needed == 0 for _, needed in rules.red_threes.need_books.items())


@hypothesis
def red_threes_need_some_books(rules: Rules) -> bool:
    """Red 3s on the table need books, but none beyond those to go out."""
    needs, asked = rules.red_threes.need_books.items(), rules.going_out.books.items()
    return any(needed > 0 for _, needed in needs) and all(
        needed <= sum(count for other, count in asked if other == kind) for kind, needed in needs
    )


@hypothesis
def only_cards_held_score(rules: Rules) -> bool:
    """A round scores only the cards held."""
    return rules.scoring.counts == "held"


@hypothesis
def points_alone_open(rules: Rules) -> bool:
    """The minimum is never waived, and no condition limits an opening or a lay."""
    limited = any(each.key in (EVERY_OPENING, EVERY_LAY) for each in rules.conditions)
    return not (limited or rules.opening.waived)


@hypothesis
def threes_keep_apart(rules: Rules) -> bool:
    """Red and black 3s do not meld together."""
    return rules.red_threes.play != "meld"
