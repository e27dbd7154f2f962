"""From the few cards that a scenario names to a whole position at the start of a turn, and the moves from there.

A scenario may begin after the draw, with three cards in hand and a foot of two. No engine should have to load that.
So the draw is taken back, packets are filled to their size, and ranks that the scenario never mentions make up the
melds that must already be down.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from typing import NamedTuple

from handfoot import BadInput, Refused
from handfoot.cards import CLASS_OF, NATURALS, RED_THREE, Cards, Meld, in_order, parse_cards, parse_melds
from handfoot.limits.questions import Others
from handfoot.moves import ASK_NO, ASK_YES, DRAW, Lay, Move
from handfoot.options import Rules
from handfoot.play.arrange import read_table
from handfoot.play.deal import left_in_shoe, plain_first
from handfoot.play.laying import table_after
from handfoot.play.scene import Scene
from handfoot.play.state import Player, Side, State
from handfoot.rules.books import is_book
from handfoot.rules.going_out import may_ask, permission_fault, yes_lasts, yes_obliges
from handfoot.rules.melds import meld_points
from handfoot.rules.opening import points_needed
from handfoot.rules.pile import freezes
from handfoot.rules.shoe import cards_set_aside, stock_after_deal
from handfoot.rules.threes import laid_at_once
from handfoot_conform.cases.reach import cards_laid_by, out_of_reach
from handfoot_conform.reference.answers import attempt
from handfoot_conform.story import plain_move


class Staged(NamedTuple):
    start: State
    moves: list[Move]
    refusals: list[str | None]  # the code, for each of the script's own moves
    end: State


def stage(rules: Rules, scene: Scene, script: Sequence[Move | Others]) -> Staged:
    """Raises `BadInput` if these rules or this shoe have no such position."""
    builder = _PositionBuilder(rules, scene, script)
    start = builder.position()
    if sign := next(out_of_reach(start), None):
        raise BadInput(f"Play could not reach this: {sign}.")
    return played(start, script, builder.lead_in, builder.once_in_foot)


def played(
    start: State, script: Sequence[Move | Others], lead_in: Sequence[Move] = (), once_in_foot: Sequence[Move] = ()
) -> Staged:
    """The script is that of the player now in turn, who first makes the other moves given."""
    state, me = start, start.seat
    moves: list[Move] = []
    refusals = []

    def play(move: Move) -> str | None:
        nonlocal state
        moves.append(move)
        state, verdict = attempt(state, state.seat, move)
        return verdict.get("code")

    for move in lead_in:
        play(move)
    for item in script:
        if isinstance(item, Others):
            while state.seat != me and not state.over:
                play(plain_move(state, item.card))
            continue
        if state.seat == me and state.turn.drawn and state.in_foot:
            for move in once_in_foot:
                play(move)
            once_in_foot = ()
        refusals.append(play(item))
    return Staged(start, moves, refusals, state)


class _PositionBuilder:
    def __init__(self, rules: Rules, scene: Scene, script: Sequence[Move | Others]) -> None:
        self.rules, self.scene = rules, scene
        self.hand, self.stock = parse_cards(scene.hand), parse_cards(scene.stock)
        self.pile = parse_cards(scene.pile or "")
        self.feet = list(parse_melds(scene.foot or ""))
        self.table = list(read_table(rules, scene.table))
        self.others_hold = tuple(item.card for item in script if isinstance(item, Others) and item.card)
        moves = [item for item in script if isinstance(item, Move)]
        named = {card for move in moves for lay in move.lays for card in (*lay.cards, lay.on)}
        named.update(self.hand, self.pile[-1:], *self.feet, (move.card for move in moves), self.others_hold)
        self.untouched = [rank for rank in NATURALS if rank not in named]
        self.unnamed = [rank for rank in self.untouched if all(meld.rank != rank for meld in self.table)]
        self.spare = list(self.unnamed)  # ranks still free for a meld
        self.in_foot = scene.in_foot and not scene.foot_just_taken
        self.side_opened = bool(self.table) or scene.in_foot or scene.foot_just_taken
        self.opened = self.side_opened and not scene.not_opened
        self.lead_in: list[Move] = []
        self.once_in_foot: list[Move] = []

    def position(self) -> State:
        rules, scene = self.rules, self.scene
        permitted = self._permission()
        if scene.foot_just_taken:
            self.hand, self.feet = (), [self.hand]
        self._fill_foot()
        drawn = rules.draw.cards if scene.drawn or scene.foot_just_taken else 0
        if not self.opened:
            self.hand += self._filler(rules.setup.packets[0] + drawn - len(self.hand))
        if drawn:
            self._take_back(drawn)
        stock_size = stock_after_deal(rules) if scene.stock_size is None else scene.stock_size + drawn
        me = Player(in_order(self.hand), tuple(self.feet), self.opened, self.in_foot, permitted)
        return self._seat_the_others(me, stock_size)

    def _permission(self) -> bool:
        """Whether it dates from an earlier turn. Any other answer is asked for in this one."""
        rules, permission = self.rules, self.scene.permission
        if permission == "earlier" and self.in_foot and may_ask(rules) and yes_lasts(rules) and not yes_obliges(rules):
            return True
        if permission == "earlier":
            permission = "this_turn" if permission_fault(rules, "none") else "none"
        if permission != "none" and may_ask(rules):
            ask = ASK_NO if permission == "no" else ASK_YES
            at_once = self.in_foot and not self.scene.drawn and self.scene.permission != "earlier"
            (self.lead_in if at_once else self.once_in_foot).append(ask)
        return False

    def _fill_foot(self) -> None:
        """What the foot lacks is made up of cards that the player melds as soon as it comes up."""
        sizes = self.rules.setup.packets[1:]
        if self.in_foot:
            return
        if len(self.feet) > len(sizes):
            raise BadInput("These rules deal fewer packets.")
        if not self.feet:
            self.feet = [self._filler(size) for size in sizes]
            return
        *knees, foot = self.feet
        earlier = zip(knees, sizes[-len(self.feet) : -1], strict=True)
        self.feet = [packet + self._filler(size - len(packet)) for packet, size in earlier]
        self.feet.append(self._padded_foot(foot, sizes[-1]))

    def _padded_foot(self, foot: Cards, size: int) -> Cards:
        if not self.side_opened or not (lays := self._lays_of(size - len(foot))):
            return foot + self._filler(size - len(foot))
        self.once_in_foot.append(Move("meld", lays))
        return sum((lay.cards for lay in lays), foot)

    def _take_back(self, drawn: int) -> None:
        """A hand too small to have come from the draw gets more cards, which it melds straight after."""
        self.lead_in.append(DRAW)
        if len(self.hand) <= drawn:
            lays = self._lays_of(drawn + (not self.hand))
            if self.scene.foot_just_taken and self.rules.foot.taken == "first_book" and self.spare:
                lays = (Lay((self.spare.pop(),) * self.rules.books.size),)
            if not lays:
                raise BadInput("No rank is free to meld the cards drawn.")
            self.hand = sum((lay.cards for lay in lays), self.hand)
            self.lead_in.append(Move("meld", lays))
        self.hand, self.stock = self.hand[:-drawn], self.hand[-drawn:] + self.stock

    def _lays_of(self, count: int) -> tuple[Lay, ...]:
        """So many cards of spare ranks, in melds that stop short of a book; or none, if that cannot be."""
        fewest, most = self.rules.melds.min_size, self.rules.books.size - 1
        melds = -(-count // most)
        if count <= 0 or melds > len(self.spare):
            return ()
        sizes = [count // melds + (index < count % melds) for index in range(melds)]
        if sizes[-1] >= fewest:
            return tuple(Lay((self.spare.pop(),) * size) for size in sizes)
        if melds > 1 or fewest + count > most:
            return ()
        self.table.append(Meld(self.spare.pop(), fewest))
        return (Lay((self.table[-1].rank,) * count),)

    def _filler(self, count: int) -> Cards:
        return tuple(islice(cycle(self.unnamed[::-1] or NATURALS), max(0, count)))

    def _made_up(self, table: Sequence[Meld], ranks: Sequence[str], cards: int) -> tuple[Meld, ...]:
        """The table, added to until it has the cards and the points that it must, but never another book."""
        rules, made = self.rules, tuple(table)
        more = [Lay((rank,) * (rules.books.size - 1), new=True) for rank in ranks]
        books = [meld.rank for meld in table if is_book(rules, meld) and meld.rank in self.untouched]
        more += [Lay((rank,) * (rules.books.size - 1), new=True) for rank in books]
        more += [Lay((rank,), rank, 1) for _ in range(rules.books.size) for rank in books]
        for lay in more:
            points = sum(meld_points(rules, meld) for meld in made)
            if made and points >= points_needed(rules) and sum(meld.size for meld in made) >= cards:
                break
            with suppress(Refused):
                made = table_after(rules, made, (lay,))
        return made

    def _seat_the_others(self, me: Player, stock_size: int) -> State:
        rules, scene, seating, sizes = self.rules, self.scene, self.rules.seating, self.rules.setup.packets
        partner = scene.partner if self.side_opened and (self.in_foot or scene.foot or scene.foot_just_taken) else ""
        partner_in_foot = partner in ("has_foot", "played_foot")
        emptied = sum(sizes[:-1]) * (seating.side_size - 1) if partner_in_foot else 0
        table = self._made_up(self.table, self.spare, cards_laid_by(rules, me) + emptied) if self.side_opened else ()
        other = read_table(rules, scene.other_table)
        other = other and self._made_up(other, [r for r in self.unnamed if all(m.rank != r for m in other)], 0)
        sides = [Side(rules, table, scene.red_threes), Side(rules, other), *[Side(rules)] * (seating.sides - 2)]

        named = me.cards + self.pile + self.stock + self.others_hold * (seating.players - 1)
        named += sum((meld.cards for meld in table + other), (RED_THREE,) * scene.red_threes)
        rest: Iterator[str] = iter(plain_first(left_in_shoe(rules, named)))
        pile = tuple(islice(rest, max(1, rules.setup.upcards))) if scene.pile is None else self.pile
        players = [me]
        for seat in range(1, seating.players):
            side = seating.side_of(seat)
            in_foot = partner_in_foot and side == 0
            hand, *packets = (tuple(islice(rest, size)) for size in (sizes[-1:] if in_foot else sizes))
            opened, played = bool(sides[side].melds), in_foot and partner == "played_foot"
            players.append(Player(hand + self.others_hold, tuple(packets), opened, played))
        stock = self.stock + tuple(islice(rest, max(0, stock_size - len(self.stock))))
        aside = tuple(islice(rest, cards_set_aside(rules)))
        # What a short stock leaves over has been drawn by the others.
        for seat, card in zip(cycle(range(1, seating.players)), rest):
            if laid_at_once(rules, card):
                sides[1] = sides[1].but(red_threes=sides[1].red_threes + 1)
            else:
                players[seat] = players[seat].but(hand=(*players[seat].hand, card))
        players = [player.but(hand=in_order(player.hand)) for player in players]
        frozen = not scene.thawed and any(freezes(rules, CLASS_OF[card]) for card in pile)
        heaps = {"stock": stock, "pile": pile, "aside": aside}
        return State.seated(0, players, sides, **heaps, frozen_earlier=frozen, refills=scene.refills)
