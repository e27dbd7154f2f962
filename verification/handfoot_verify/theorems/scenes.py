"""From a counterexample's counts to cards, played through the referee."""

from typing import Any

from handfoot import BadInput, Refused, parse_move
from handfoot.cards import RED_THREE, show_cards
from handfoot.options import Rules
from handfoot.play.arrange import arrange
from handfoot.play.legal import legal_moves
from handfoot.play.referee import is_legal, play
from handfoot.play.scene import Scene
from handfoot.samples import Samples, cards, melds
from handfoot_verify.theorems.model import Exhibit


def stranded_by_meld(rules: Rules, player: Any, held: int) -> Exhibit | None:
    samples = Samples(rules)
    rank = samples.ranks[0]
    return _stranded(samples, player, f"meld {rank}", hand=f"{rank} {samples.odd_cards(held)}", drawn=True)


def stranded_by_pickup(rules: Rules, player: Any, kept: int, pile: int, red_threes: int) -> Exhibit | None:
    samples = Samples(rules)
    rank, under = samples.ranks[0], f"{samples.odd_cards(pile - 1 - red_threes, kept)} {cards(RED_THREE, red_threes)}"
    return _stranded(
        samples, player, f"pickup {rank}x3", hand=f"{rank}x2 {samples.odd_cards(kept)}", pile=f"{under} {rank}"
    )


def stranded_by_draw(rules: Rules, player: Any, held: int, stock: int, red_threes: int) -> Exhibit | None:
    samples, top = Samples(rules), cards(RED_THREE, red_threes)
    return _stranded(samples, player, "draw", hand=samples.odd_cards(held), stock=top, stock_size=stock)


def _stranded(samples: Samples, player: Any, move: str, **keys: Any) -> Exhibit | None:
    books = samples.books(samples.quota, samples.ranks[1:3]) if player.has_books else []
    rules, table = samples.rules, melds(samples.few(samples.ranks[0]), *books)
    foot = f"{cards(RED_THREE, player.red_threes)} {samples.odd_cards(player.next_packet - player.red_threes)}"
    keys |= {"foot": foot} if player.packets else {"in_foot": True}
    scene = Scene(table=table, partner=player.partner, permission=player.permission, **keys)
    try:
        state = arrange(rules, scene).in_turn(foot_just_taken=player.foot_just_taken)
        after = play(state, parse_move(move))
    except (BadInput, Refused):
        return None
    if after.over or any(each.action != "ask" and is_legal(after, each) for each in legal_moves(after)):
        return None
    where = f"before a foot of {foot.strip()}" if player.packets else "in the foot"
    says = f'With {table} melded and this hand, {where}, "{parse_move(move)}" is accepted. Then no card can move.'
    return Exhibit(says, show_cards(state.hand))
