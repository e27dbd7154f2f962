"""A whole state from the few cards that a question names."""

from collections import Counter

from handfoot.cards import (
    CLASS_OF,
    RED_THREE,
    Cards,
    Meld,
    in_order,
    parse_cards,
    parse_melds,
    show_cards,
)
from handfoot.errors import BadInput, quoted
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.deal import left_in_shoe, plain_first
from handfoot.play.laying import table_after
from handfoot.play.scene import Scene
from handfoot.play.state import PARTNER, PERMISSION, Player, Side, State, Turn
from handfoot.refusals import Refused
from handfoot.rules.books import is_book
from handfoot.rules.going_out import yes_lasts
from handfoot.rules.pile import freezes
from handfoot.rules.shoe import cards_set_aside, packet_sizes
from handfoot.words import listed


def arrange(rules: Rules, scene: Scene) -> State:
    """Cards that the scene does not name are filled in the same way every time, plain ones first."""
    _check_words(scene)
    table, other_table = read_table(rules, scene.table), read_table(rules, scene.other_table)
    hand, pile, stock = parse_cards(scene.hand), parse_cards(scene.pile or ""), parse_cards(scene.stock)
    feet, sizes = parse_melds(scene.foot or ""), packet_sizes(rules)
    if len(feet) >= len(sizes):
        raise BadInput(f"The foot is given as {len(feet)} packets, but only {len(sizes) - 1} lie face down.")
    named = [hand, pile, stock, *feet, (RED_THREE,) * scene.red_threes, *(meld.cards for meld in table + other_table)]
    rest = _Filler(left_in_shoe(rules, sum(named, ())), stock, scene.stock_size)

    pile = rest.take(1) if scene.pile is None else pile
    in_foot = scene.in_foot or scene.foot_just_taken
    packets = () if in_foot else (*map(rest.take, sizes[1 : len(sizes) - len(feet)]), *feet)
    permitted = scene.permission == "earlier" and yes_lasts(rules)
    players = [Player(in_order(hand), packets, bool(table) and not scene.not_opened, permitted=permitted)]
    for seat in range(1, rules.seating.players):
        side = rules.seating.side_of(seat)
        stage = "in_hand" if side else scene.partner
        first, *others = map(rest.take, sizes if stage == "in_hand" else sizes[-1:])
        opened = bool((table, other_table, ())[min(side, 2)])
        players.append(Player(in_order(first), tuple(others), opened, stage == "played_foot"))
    aside = rest.take_last(cards_set_aside(rules))
    stock, surplus = rest.stock()
    players[1] = _handed(players[1], surplus)

    answer = {"no": False, "this_turn": True}.get(scene.permission)
    turn = Turn(scene.drawn or scene.foot_just_taken, scene.foot_just_taken, answer)
    sides = [Side(rules, table, scene.red_threes), Side(rules, other_table), *[Side(rules)] * (rules.seating.sides - 2)]
    frozen = not scene.thawed and any(freezes(rules, CLASS_OF[card]) for card in pile)
    heaps = {"stock": stock, "pile": pile, "aside": aside}
    return State.seated(0, players, sides, turn=turn, **heaps, frozen_earlier=frozen, refills=scene.refills)


def read_table(rules: Rules, text: str) -> tuple[Meld, ...]:
    """Melds that a side could have, in the order written."""
    melds: list[Meld] = []
    for cards in parse_melds(text):
        try:
            melds += table_after(rules, (), (Lay(cards),))
        except Refused as refusal:
            raise BadInput(f"{quoted(show_cards(cards))} cannot be on the table. {refusal}") from refusal
    books_first = sorted(melds, key=lambda meld: not is_book(rules, meld))
    try:
        table_after(rules, (), tuple(Lay(meld.cards, new=True) for meld in books_first))
    except Refused as refusal:
        raise BadInput(f"Those melds cannot be on the table together. {refusal}") from refusal
    return tuple(melds)


def _check_words(scene: Scene) -> None:
    for name, value, known in (("partner", scene.partner, PARTNER), ("permission", scene.permission, PERMISSION)):
        if value not in known:
            raise BadInput(f"The {name} must be {listed(known, 'or')}, not {quoted(value)}.")
    if scene.foot is not None and (scene.in_foot or scene.foot_just_taken):
        raise BadInput("A player who is in the foot has none face down. Give its cards as the hand.")
    if scene.foot is not None and not scene.foot.strip():
        raise BadInput("A foot that is face down must have cards in it.")
    if not 0 <= scene.red_threes <= 1000:
        raise BadInput(f"A side cannot have laid {scene.red_threes} red 3s.")
    if scene.refills < 0:
        raise BadInput(f"A round cannot have had {scene.refills} new stocks.")


def _handed(player: Player, cards: Cards) -> Player:
    """An opponent holds whatever fits nowhere else, with any red 3s still face down."""
    red = tuple(card for card in cards if card == RED_THREE)
    others = tuple(card for card in cards if card != RED_THREE)
    return player.but(hand=in_order(player.hand + others), packets=(*player.packets[:-1], player.packets[-1] + red))


class _Filler:
    """Hands out the unnamed cards, keeping enough back for a stock whose size is given."""

    def __init__(self, left: Counter[str], stock_top: Cards, stock_size: int | None) -> None:
        self.cards = plain_first(left)
        self.stock_top = stock_top
        self.for_stock = None if stock_size is None else stock_size - len(stock_top)
        if self.for_stock is not None and not 0 <= self.for_stock <= len(self.cards):
            most = len(stock_top) + len(self.cards)
            raise BadInput(f"With those cards, the stock must have from {len(stock_top)} to {most}, not {stock_size}.")

    def take(self, count: int) -> Cards:
        count = min(count, len(self.cards) - (self.for_stock or 0))
        taken, self.cards = self.cards[:count], self.cards[count:]
        return taken

    def take_last(self, count: int) -> Cards:
        kept = max(len(self.cards) - count, self.for_stock or 0)
        taken, self.cards = self.cards[kept:], self.cards[:kept]
        return taken

    def stock(self) -> tuple[Cards, Cards]:
        """The stock, and the cards left over."""
        count = len(self.cards) if self.for_stock is None else self.for_stock
        return self.stock_top + self.cards[:count], self.cards[count:]
