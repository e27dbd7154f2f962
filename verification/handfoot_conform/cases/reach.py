"""Signs that play could never have led to a position. An engine need not cope with such a one."""

from collections import Counter
from collections.abc import Iterator

from handfoot.cards import CLASS_OF, RED_THREE, Cards
from handfoot.options import Rules
from handfoot.play.deal import whole_shoe
from handfoot.play.state import Player, State
from handfoot.rules.books import is_book
from handfoot.rules.going_out import may_ask, yes_obliges
from handfoot.rules.melds import meld_points
from handfoot.rules.opening import is_waived, points_needed
from handfoot.rules.shoe import stock_after_deal
from handfoot.rules.threes import batch_size, laid_at_once, lays_by_choice, waits_for_turn
from handfoot.rules.turn import can_be_discarded, cards_reshuffled, reshuffles_early


def out_of_reach(state: State) -> Iterator[str]:
    """For the start of a turn. These are needed for a history to exist, but do not prove that one does."""
    yield from _of_sides(state)
    yield from _of_stock_and_pile(state)
    yield from _of_players(state)


def _of_sides(state: State) -> Iterator[str]:
    rules, cards = state.rules, Counter(state.stock + state.pile + state.aside)
    for number, side in enumerate(state.sides):
        own, melds, red_threes = side.rules, side.melds, side.red_threes
        players = [state.players[seat] for seat in rules.seating.seats_of(number)]
        laid = sum((meld.cards for meld in melds), (RED_THREE,) * red_threes)
        cards.update(sum((player.cards for player in players), laid))
        if melds and sum(meld_points(own, meld) for meld in melds) < points_needed(own) and not is_waived(own, True):
            yield "a side's melds are worth less than it needed to open"
        if bool(melds) != any(player.opened for player in players):
            yield "a side's melds were laid by nobody"
        if len(laid) < sum(cards_laid_by(rules, player) for player in players):
            yield "a side has fewer cards than it was dealt"
        if not could_be_laid(rules, red_threes, bool(melds)):
            yield "a side has red 3s that it could not have laid"
        in_foot = any(not player.packets for player in players)
        if in_foot and rules.foot.taken == "first_book" and not any(is_book(rules, meld) for meld in melds):
            yield "a foot was taken without a book"
    if cards != whole_shoe(rules):
        yield "the cards are not the whole shoe"


def could_be_laid(rules: Rules, red_threes: int, opened: bool) -> bool:
    in_batches = batch_size(rules) and opened and not red_threes % batch_size(rules)
    return bool(not red_threes or laid_at_once(rules, RED_THREE) or lays_by_choice(rules) or in_batches)


def _of_stock_and_pile(state: State) -> Iterator[str]:
    rules = state.rules
    if len(state.stock) > stock_after_deal(rules) and rules.draw.short_stock != "reshuffle":
        yield "the stock has grown"
    if reshuffles_early(rules) and not state.stock and cards_reshuffled(rules, len(state.pile)) > 1:
        yield "the pile was not reshuffled as the stock ran out"
    if not all(can_be_discarded(rules, card) for card in state.pile[_most_turned_up(rules, state.pile) :]):
        yield "the pile has a card that was neither turned up nor discarded"


def _most_turned_up(rules: Rules, pile: Cards) -> int:
    """R2.2: how many cards at the bottom of this pile the deal could have left there."""
    setup, count = rules.setup, rules.setup.upcards
    while 0 < count <= len(pile) and CLASS_OF[pile[count - 1]] in setup.bad_upcards:
        if setup.on_bad_upcard == "bury":
            return count - 1
        count += 1
    return count


def _of_players(state: State) -> Iterator[str]:
    rules, sizes = state.rules, state.rules.setup.packets
    for player in state.players:
        if tuple(map(len, player.packets)) != sizes[len(sizes) - len(player.packets) :]:
            yield "a packet is not as it was dealt"
        if (
            RED_THREE in player.hand
            and laid_at_once(rules, RED_THREE)
            and (player is state.player or not waits_for_turn(rules))
        ):
            yield "a red 3 was not laid"
        if not player.hand and rules.going_out.without_books != "float":
            yield "a player has no cards"
        if player.permitted and (player.packets or not may_ask(rules) or yes_obliges(rules)):
            yield "a player has permission that could not have lasted"


def cards_laid_by(rules: Rules, player: Player) -> int:
    """The fewest that it could be. A turn brings in a card for the one discarded, so only the table takes cards."""
    dealt = rules.setup.packets
    emptied = sum(dealt[: len(dealt) - len(player.packets) - 1]) if rules.foot.taken == "hand_empty" else 0
    return max(emptied, sum(dealt) - len(player.cards))
