"""From a counterexample's counts to cards, played through the referee."""

from itertools import cycle, islice
from typing import Any

from handfoot import BadInput, Refused, parse_move
from handfoot.cards import NATURALS, RED_THREE, WILD, Meld, show_cards, show_melds
from handfoot.options import Rules
from handfoot.play.arrange import Scene, arrange
from handfoot.play.legal import legal_moves
from handfoot.play.referee import is_legal, play
from handfoot_verify.theorems.model import Witness

MELDED, *_OTHERS = NATURALS
_ODD, _BOOKS = _OTHERS[:4], _OTHERS[4:]


def stranded_by_meld(rules: Rules, player: Any, held: int) -> Witness | None:
    return _stranded(rules, player, f"meld {MELDED}", f"{MELDED} {odd_cards(held)}", drawn=True)


def stranded_by_pickup(rules: Rules, player: Any, kept: int, pile: int, red_threes: int) -> Witness | None:
    cards = f"{odd_cards(pile - 1 - red_threes, kept)} {_red(red_threes)} {MELDED}"
    return _stranded(rules, player, f"pickup {MELDED}x3", f"{MELDED}x2 {odd_cards(kept)}", pile=cards)


def stranded_by_draw(rules: Rules, player: Any, held: int, stock: int, red_threes: int) -> Witness | None:
    return _stranded(rules, player, "draw", odd_cards(held), stock=_red(red_threes), stock_size=stock)


def odd_cards(count: int, skip: int = 0) -> str:
    """Cards that go on none of the scene's melds."""
    return show_cards(islice(cycle(_ODD), skip, skip + count))


def _red(count: int) -> str:
    return show_cards((RED_THREE,) * count)


def _stranded(rules: Rules, player: Any, move: str, hand: str, **more: Any) -> Witness | None:
    table = show_melds((Meld(MELDED, rules.melds.min_size), *(_books(rules) if player.has_books else ())))
    foot = f"{_red(player.red_threes)} {odd_cards(player.next_packet - player.red_threes)}"
    scene = Scene(
        hand,
        foot if player.packets else None,
        in_foot=not player.packets,
        table=table,
        partner=player.partner,
        permission=player.permission,
        **more,
    )
    try:
        state = arrange(rules, scene)
        state = state.replace(turn=state.turn._replace(foot_just_taken=player.foot_just_taken))
        after = play(state, parse_move(move))
    except (BadInput, Refused):
        return None
    if after.over or any(each.action != "ask" and is_legal(after, each) for each in legal_moves(after)):
        return None
    where = f"before a foot of {foot.strip()}" if player.packets else "in the foot"
    says = f'With {table} melded and this hand, {where}, "{parse_move(move)}" is accepted. Then no card can move.'
    return Witness(says, show_cards(state.hand))


def _books(rules: Rules) -> list[Meld]:
    """Those that a side needs to go out."""
    size, ranks = rules.books.size, cycle(_BOOKS)
    special = {book.name: Meld(book.rank, size) for book in rules.books.special} | {"wild": Meld(WILD, 0, size)}
    kinds = [kind for kind, count in rules.going_out.books.items() for _ in range(count)]
    return [special.get(kind) or Meld(next(ranks), size - (kind == "dirty"), int(kind == "dirty")) for kind in kinds]
