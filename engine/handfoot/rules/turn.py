"""Chapters 3, 8 and 9: drawing, discarding, red 3s and the foot."""

from handfoot.options import Rules


def must_reshuffle(rules: Rules, stock: int, wanted: int) -> bool:
    """R3.7."""
    return rules.draw.short_stock == "reshuffle" and stock < wanted


def cards_reshuffled(rules: Rules, pile: int) -> int:
    """R3.7: from the bottom of the pile."""
    return max(0, pile - rules.draw.reshuffle_keep)


def can_draw(rules: Rules, stock: int, wanted: int) -> bool:
    """R3.2, R3.7: a stock too short for a full draw counts as empty, unless the sheet says otherwise."""
    return stock >= wanted or (rules.draw.short_stock == "draw_rest" and stock > 0)


def may_pass(rules: Rules, stock: int) -> bool:
    """R3.7: passing ends the round."""
    return rules.draw.short_stock != "reshuffle" and not can_draw(rules, stock, rules.draw.cards)


def may_discard(rules: Rules, card_class: str, own_book: bool, every_side_book: bool) -> bool:
    """R3.4: the books meant are those of the card's own rank."""
    if card_class not in rules.discard.banned:
        return True
    if rules.discard.banned_until == "own_book":
        return own_book
    return rules.discard.banned_until == "every_side_book" and every_side_book


def replaces_red_three(rules: Rules, came_from: str) -> bool:
    """R8.2."""
    return rules.red_threes.play == "at_once" and came_from in rules.red_threes.replace


def threes_fault(rules: Rules, held: int, unopened: bool) -> str | None:
    """R8.1: laying one batch of red 3s."""
    if rules.red_threes.play != "in_batches":
        return "no-batches"
    if unopened:
        return "threes-before-opening"
    return "short-batch" if held < rules.red_threes.batch else None


def packet_is_due(rules: Rules, cards_held: int, book_made: bool) -> bool:
    """R9.1, R9.3: for a player who still has a packet face down."""
    return book_made if rules.foot.taken == "first_book" else cards_held == 0


def may_run_out(rules: Rules, in_foot: bool) -> bool:
    """R9.1, R10.7: whether the last card held may go without the player going out."""
    return rules.going_out.without_books == "float" or (not in_foot and rules.foot.taken == "hand_empty")


def cards_to_keep(rules: Rules, in_foot: bool) -> int:
    """R3.6, R10.7: the fewest cards from which a discard ends the turn, short of going out."""
    return 1 if may_run_out(rules, in_foot) else 2
