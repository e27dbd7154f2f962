"""Plays one side of a rigged round by some tactics. The other sides only draw and discard."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from handfoot.cards import RED_THREE, Card, Meld
from handfoot.conditions import any_on
from handfoot.facts import EVERY_OPENING
from handfoot.moves import ASK_YES, DRAW, DRAW_TOP, Lay, Move
from handfoot.play.search import Plan
from handfoot.refusals import Refused
from handfoot.rules.foot import packet_is_due
from handfoot.rules.going_out import last_card_fault, leave_fault, may_ask, permission_fault, yes_obliges
from handfoot.rules.opening import points_needed, points_toward_opening
from handfoot.rules.pile import cards_taken
from handfoot.rules.turn import cards_from_stock, may_pass
from handfoot_verify.checker.goals.opening import good_opening
from handfoot_verify.checker.rigged.lays import Target, books_to_make, plan_of, single_lays
from handfoot_verify.checker.rigged.round import RiggedRound, places
from handfoot_verify.checker.rigged.suiting import books_wanted, suitable_opening, wants_only_books

MOST_CLAIMS = 30  # pickups tried in a turn
MOST_TURNS = 100  # of the player who starts


class Tactics(NamedTuple):
    partners: bool = True  # they play for the foot too
    pile: bool = False  # it is taken wherever that gains cards or saves the stock
    rich: bool = False  # the opening may use cards that the books were to have
    sheds: bool = False  # red 3s are drawn until the hand is gone, where they are not replaced
    # For a player who is courting trouble, and so does not go out:
    keeps: int | None = None  # melds down to so many cards
    packets: int = 0  # and stops with so many still face down
    books: bool = True


class Team:
    """The side of the player who starts."""

    def __init__(self, game: RiggedRound, tactics: Tactics) -> None:
        self.game, self.tactics, self.rules, self.leader = game, tactics, game.rules, game.state.seat

    def play_round(self) -> None:
        for _ in islice(self.steps(), MOST_TURNS):
            pass

    def steps(self) -> Iterator[None]:
        """Plays until the round is over, or these tactics have no move. Pauses as cards come to the leader."""
        game, side_of = self.game, self.rules.seating.side_of
        with suppress(Refused):
            while not game.state.over:
                seat = game.state.seat
                plays = seat == self.leader or (self.tactics.partners and side_of(seat) == side_of(self.leader))
                plays = plays and game.state.went_out is None
                if seat == self.leader:
                    yield
                self._start_turn(plays)
                packets = len(game.state.player.packets)
                while plays and self._in_turn(seat) and self._meld():
                    if self._in_turn(self.leader) and packets > (packets := len(game.state.player.packets)):
                        yield
                if self._in_turn(seat):
                    self._discard()

    @property
    def is_there(self) -> bool:
        """Whether a player who is courting trouble has melded down, and has any books that are wanted."""
        state, tactics = self.game.state, self.tactics
        settled = len(state.player.packets) <= tactics.packets and len(state.hand) <= (tactics.keeps or 0)
        return settled and not state.turn.drawn and not self._books()

    def promises(self) -> Iterator[tuple[RiggedRound, tuple[Move, ...]]]:
        """With a hand that can all be melded: a yes that obliges, which counts on a card not yet drawn."""
        state = self.game.state
        for draw in (DRAW, DRAW_TOP) if state.in_foot and yes_obliges(self.rules) and self.tactics.partners else ():
            count, unmelded = len(state.hand) + draw.top, self.game.left.copy()
            for meld in state.table:
                del unmelded[meld.rank]
            # A new meld has no card to spare for a discard.
            for plan in filter(None, (plan_of(self.rules, (), unmelded, count, []), self._plan(count, whole=True))):
                game, cards = self.game.fork(), [card for lay in plan for card in lay.cards]
                game.decide(dict(zip(game.undecided(state.pile[-1:] if draw.top else ()), cards, strict=False)))
                game.hold(cards[draw.top :])
                yield game, (ASK_YES, draw)

    def _in_turn(self, seat: int) -> bool:
        return self.game.state.seat == seat and not self.game.state.over

    def _tries(self, *moves: Move | None, top: Card = "") -> bool:
        """Makes these moves if the referee accepts them all. None is a discard, and `top` the card on the pile."""
        game = self.game.fork()
        cards = [card for move in moves if move for lay in move.lays for card in lay.cards]
        try:
            if top:
                cards.remove(top)
                game.decide(dict.fromkeys(places(game.state.pile[-1:]), top))
            game.hold(cards)
            for move in moves:
                game.play(move or _last_card(game))
        except Refused:
            return False
        vars(self.game).update(vars(game))
        return True

    def _discard(self) -> None:
        self.game.play(_last_card(self.game))

    def _start_turn(self, plays: bool) -> None:
        game, state, tactics = self.game, self.game.state, self.tactics
        if plays and tactics.pile and self._picks_up():
            return
        if plays and tactics.sheds and state.unopened and not state.in_foot:
            drawn = game.undecided(state.stock[: cards_from_stock(self.rules, with_top=False)])
            game.decide(dict.fromkeys(drawn[: game.left[RED_THREE]], RED_THREE))
        if not (tactics.pile and not plays and self._tries(DRAW_TOP)):
            game.play(DRAW)

    def _picks_up(self) -> bool:
        game, state, rules = self.game, self.game.state, self.rules
        worth_it = cards_taken(rules, len(state.pile)) > min(
            cards_from_stock(rules, with_top=False) + 2, cards_taken(rules, 99) - 1
        )
        if not (worth_it or may_pass(rules, len(state.stock))) or not game.undecided(state.pile[-1:]):
            return False
        lays = single_lays(rules, state.table, game.left, self._books() or [], min(6, len(state.hand) + 1))
        needed = points_needed(rules) if state.unopened else 0
        rich = (lay for lay in islice(lays, MOST_CLAIMS) if sum(rules.values[card] for card in lay.cards) >= needed)
        return any(
            self._tries(Move("pickup", (lay,)), top=lay.cards[0]) for lay in rich if lay.cards[0] in game.stand_ins
        )

    def _meld(self) -> bool:
        """One move toward the foot, the books or going out, if there is any."""
        state, tactics, held = self.game.state, self.tactics, len(self.game.state.hand)
        if len(state.player.packets) > tactics.packets:
            return self._earns_packet() or (state.unopened and self._opens())
        if tactics.keeps is not None:
            count = held - tactics.keeps - 1
            return count > 0 and (self._lays(count) or (state.unopened and self._opens()))
        if self._goes_out():
            return True
        if may_ask(self.rules) and not (state.player.permitted or yes_obliges(self.rules)) and self._tries(ASK_YES):
            return True
        if state.unopened:
            return self._opens()
        lacking = sum(len(target.cards) for target in self._books() or ())
        return state.seat != self.leader and any(map(self._lays, range(min(lacking, held - 2), 0, -1)))

    def _earns_packet(self) -> bool:
        state, held = self.game.state, len(self.game.state.hand)
        if packet_is_due(self.rules, 0, book_made=False):
            return self._lays(held) or self._lays(held - 1, then_discard=True)
        books = self._books() or books_to_make(self.rules, state.table, self.game.left, {"": 1}) or []
        everything = [] if self.tactics.keeps is None else [held]
        plans = (
            plan_of(self.rules, state.table, self.game.left, count, [book], whole=True)
            for book in books
            for count in (*everything, len(book.cards))
            if len(book.cards) <= held
        )
        return any(self._tries(Move("meld", plan)) for plan in plans if plan)

    def _goes_out(self) -> bool:
        state = self.game.state
        asks = [ASK_YES] if permission_fault(self.rules, state.permission) and state.turn.answer is None else []
        if leave_fault(
            self.rules, state.partner, state.turn.foot_just_taken, "this_turn" if asks else state.permission
        ):
            return False
        for discards in (True, False):
            plan = None if last_card_fault(self.rules, discards) else self._plan(len(state.hand) - discards, whole=True)
            melds = [Move("meld", plan)] if plan else []
            if plan is not None and self._tries(*asks, *melds, *([None] if discards else [])):
                return True
        return False

    def _opens(self) -> bool:
        if any_on(self.rules.conditions, EVERY_OPENING):
            state, left = self.game.state, self.game.left if self.tactics.rich else self._spare()
            plan = suitable_opening(self.rules, len(state.hand) - 2, state.table, left)
            return bool(plan) and self._tries(Move("meld", plan))
        melds = self._opening(len(self.game.state.hand), spares_books=not self.tactics.rich)
        return bool(melds) and self._tries(Move("meld", tuple(Lay(meld.cards, new=True) for meld in melds)))

    def _opening(self, count: int, spares_books: bool = False) -> list[Meld]:
        """From at most so many cards; empty if none is found."""
        rules, needed = self.rules, points_needed(self.rules)
        melds = good_opening(
            rules, count, needed, self.game.state.table, self._spare() if spares_books else self.game.left
        )
        return melds if sum(points_toward_opening(rules, Meld(meld.rank), meld) for meld in melds) >= needed else []

    def _spare(self) -> Counter[str]:
        """The cards that the books do not need."""
        return self.game.left - Counter(card for target in self._books() or () for card in target.cards)

    def _lays(self, count: int, then_discard: bool = False) -> bool:
        plan = self._plan(count) if count > 0 and (not self.game.state.unopened or self._opening(count)) else None
        return bool(plan) and self._tries(Move("meld", plan or ()), *([None] if then_discard else []))

    def _plan(self, count: int, whole: bool = False) -> Plan | None:
        books = self._books()
        if whole and books is not None and wants_only_books(self.rules):
            books = self._books_taking(count)
        if books is None and whole:
            return None
        return plan_of(self.rules, self.game.state.table, self.game.left, count, books or [], whole)

    def _books_taking(self, count: int) -> list[Target] | None:
        """Those needed, and others that finish every meld, if they take just so many cards."""
        table, quota = self.game.state.table, books_wanted(self.rules)
        for more in range(count + 1):
            books = books_to_make(self.rules, table, self.game.left, {**quota, "": more})
            if books is None or (cards := sum(len(target.cards) for target in books)) >= count:
                return books if books is not None and cards == count else None
        return None

    def _books(self) -> list[Target] | None:
        quota = books_wanted(self.rules) if self.tactics.books else {}
        return books_to_make(self.rules, self.game.state.table, self.game.left, quota)


def _last_card(game: RiggedRound) -> Move:
    """A discard of an undecided card, if one is held. The referee takes away the first card with its face."""
    hand = game.state.hand
    face = next((card for card in hand if game.undecided([card])), hand[0] if hand else "")
    return Move("discard", card=hand[hand.index(face)] if hand else game.stand_ins[0])
