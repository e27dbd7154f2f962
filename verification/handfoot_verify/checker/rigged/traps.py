"""Rounds that end with a player stuck: the player melds down to each size of hand, and meets the worst cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from handfoot.cards import RED_THREE, Card, Cards
from handfoot.moves import ASK_NO, DRAW, Move
from handfoot.options import Rules
from handfoot.play.deal import plain_first
from handfoot.play.lookahead import can_finish
from handfoot.play.state import State
from handfoot.refusals import Refused
from handfoot.rules.foot import cards_to_keep
from handfoot.rules.going_out import yes_obliges
from handfoot.rules.shoe import copies, first_seat, packet_sizes
from handfoot.rules.threes import vanishes
from handfoot.rules.turn import cards_from_stock
from handfoot_verify.checker.discards import bad_last_cards, hand_with_no_discard
from handfoot_verify.checker.hazards import BANNED, EXTRA, REFUSED, VANISHING, Hazard, banned_cards
from handfoot_verify.checker.rigged.round import PlayedRound, RiggedRound
from handfoot_verify.checker.rigged.turns import Tactics, Team

MOST_KEPT, MOST_STEPS = 8, 30  # cards that the player melds down to, and turns in which to do it


class Stranding(NamedTuple):
    round: PlayedRound
    worst: Cards  # the cards that do it
    among: int  # how many cards were dealt or drawn to bring them


def strandings(rules: Rules, hazard: Hazard) -> Iterator[Stranding]:
    """Finding none proves nothing."""
    for tactics, (fixed, among) in product(_tactics(rules, hazard), _packets(rules, hazard)):
        game = RiggedRound(rules, fixed)
        banned = Counter({card: game.left[card] for card in banned_cards(rules) if hazard == BANNED})
        spared = Counter[str]() if tactics.books else banned  # from the melds
        game.left -= spared
        team = Team(game, tactics)
        for _ in islice(team.steps(), MOST_STEPS):
            for trapped, worst in _worst_cards(team, hazard, game.left + spared):
                trapped.left.update(spared)
                if is_stuck(trapped.state) and (played := trapped.played_again()) and is_stuck(played.states[-1]):
                    yield Stranding(played, (*fixed.values(), *worst), among + len(worst))
                    break
            if team.is_there:
                break


def is_stuck(state: State) -> bool:
    return state.turn.drawn and not state.over and not can_finish(state)


def _tactics(rules: Rules, hazard: Hazard) -> Iterator[Tactics]:
    """The smallest hands first, since those take the fewest bad cards."""
    stages = range(len(packet_sizes(rules)))
    for more, packets, books in product(range(MOST_KEPT if hazard in (BANNED, REFUSED) else 1), stages, (False, True)):
        keeps = max(cards_to_keep(rules, in_foot=not packets) - 1, int(packets > 0)) + more
        yield Tactics(partners=False, keeps=keeps, packets=packets, books=books)
    for keeps in range(1, 4) if yes_obliges(rules) else ():
        yield Tactics(keeps=keeps)


def _packets(rules: Rules, hazard: Hazard) -> Iterator[tuple[dict[int, Card], int]]:
    """Red 3s in all of a packet's places, or all but one; with its size."""
    sizes = packet_sizes(rules)
    if hazard in (BANNED, REFUSED, EXTRA, VANISHING["draw"]):
        yield {}, 0
    for number, size in reversed(list(enumerate(sizes))):
        start = first_seat(rules, 0) * sum(sizes) + sum(sizes[:number])
        if hazard == VANISHING["foot" if number else "deal"]:
            for count in sorted({min(count, copies(rules, RED_THREE)) for count in (size - 1, size)} - {0}):
                yield dict.fromkeys(range(start, start + count), RED_THREE), size


def _worst_cards(team: Team, hazard: Hazard, left: Counter[str]) -> Iterator[tuple[RiggedRound, Cards]]:
    """The round as it would stand if the cards just taken up, or about to be drawn, were the worst."""
    game, rules = team.game, team.rules
    if hazard == BANNED:
        banned = Counter({card: left[card] for card in banned_cards(rules)})
        runs = [*((card,) * count for card, count in banned.items()), plain_first(banned), tuple(banned.elements())]
    elif hazard == REFUSED:
        hand = hand_with_no_discard(rules) or ()
        runs = [hand, *((card,) * left[card] for card in (*hand, *bad_last_cards(rules)))]
    else:
        runs = [
            (RED_THREE,) * left[RED_THREE] if vanishes(rules, "draw") else (RED_THREE,) if hazard == EXTRA else (),
            (),
        ]
    starts: Iterable[tuple[RiggedRound, tuple[Move, ...]]] = [(game, ())]
    if not game.state.turn.drawn:
        starts = [(game, (DRAW,)), (game, (ASK_NO, DRAW)), *team.promises()]
    for (start, moves), run in product(starts, dict.fromkeys(runs)):
        trapped, state = start.fork(), start.state
        drawn = state.stock[: cards_from_stock(rules, moves[-1].top)] if moves else ()
        worst = dict(
            zip(trapped.undecided(drawn + (state.hand if hazard in (BANNED, REFUSED) else ())), run, strict=False)
        )
        trapped.decide(worst)
        with suppress(Refused):
            for move in moves:
                trapped.play(move)
            yield trapped, tuple(worst.values())
