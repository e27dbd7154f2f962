"""The lines of play that could strand a player, each with the worst cards that the shoe has.

The referee refuses any move after which the turn could not be finished, counting each unseen card
as one that can be discarded (R3.6). So a player can be stranded only by an unseen card that cannot
be: one that is banned, or a red 3 that is laid down and not replaced. Unseen cards come from the
stock or from a packet.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any, NamedTuple

from handfoot.cards import BLACK_THREE, CARDS, CLASS_OF, NATURALS, RED_THREE, Cards, Meld, show_cards, show_melds
from handfoot.options import Rules
from handfoot.play.deal import plain_first, whole_shoe
from handfoot.rules.books import is_book
from handfoot.rules.going_out import yes_obliges
from handfoot.rules.shoe import copies
from handfoot.rules.threes import replaces_red_three
from handfoot_verify.checker.goals.going_out import books_to_go_out
from handfoot_verify.checker.goals.shapes import from_shoe, legal_melds

AROUND = "the others play"  # in a line of play, until the turn comes back


class LineOfPlay(NamedTuple):
    """A position at the start of a turn, and moves from it."""

    position: dict[str, Any]
    moves: tuple[str, ...] = ("draw",)


class Trap(NamedTuple):
    name: str
    options: tuple[str, ...]  # that open it, and so can close it
    lines: Callable[[Rules], Iterator[LineOfPlay]]
    why: str


def _banned_draw(rules: Rules) -> Iterator[LineOfPlay]:
    banned = [card for card in CARDS if CLASS_OF[card] in rules.discard.banned]
    if rules.red_threes.play == "at_once" and RED_THREE in banned:
        banned.remove(RED_THREE)
    if not banned:
        return
    draw, floats = rules.draw.cards, rules.going_out.without_books == "float"
    shoe = whole_shoe(rules)
    runs = [(card,) * shoe[card] for card in banned] + [plain_first(Counter({card: shoe[card] for card in banned}))]
    for table, held, run in product(_tables(rules, banned), (1, 0, 2, 3) if floats else (1, 2, 3), runs):
        for count in _draws(rules):
            if len(run) >= held + count:
                cards = {"hand": show_cards(run[:held]), "stock": show_cards(run[held : held + count])}
                short = {"stock_size": count} if count < draw else {}
                yield LineOfPlay({"in_foot": True, "table": table} | cards | short)
    for run in runs:  # a whole hand of them, as dealt
        if len(run) >= (held := rules.setup.packets[0]) + draw:
            yield LineOfPlay({"hand": show_cards(run[:held]), "stock": show_cards(run[held : held + draw])})
    yield from _after_a_yes(rules, banned)
    yield from _into_packets(rules, tuple(card for run in runs[:-1] for card in run))


def _red_threes_drawn(rules: Rules) -> Iterator[LineOfPlay]:
    if not _vanish(rules, "draw"):
        return
    # The player holds one card, in the foot or else in the hand, and draws only red 3s.
    for in_foot, table, count in product((True, False), _tables(rules, []), _draws(rules)):
        short = {"stock_size": count} if count < rules.draw.cards else {}
        position = {"in_foot": in_foot, "table": table, "stock": show_cards((RED_THREE,) * count)} | short
        yield LineOfPlay(position | {"hand": "4"})
        if rules.going_out.without_books == "float":
            yield LineOfPlay(position)
    yield from _after_a_yes(rules, [RED_THREE])


def _red_threes_dealt(rules: Rules) -> Iterator[LineOfPlay]:
    if _vanish(rules, "deal") and (count := rules.setup.packets[0]) <= copies(rules, RED_THREE):
        yield LineOfPlay({"red_threes": count})


def _red_threes_in_foot(rules: Rules) -> Iterator[LineOfPlay]:
    if _vanish(rules, "foot"):
        yield from _into_packets(rules, (RED_THREE,) * copies(rules, RED_THREE))


def _into_packets(rules: Rules, worst: Cards) -> Iterator[LineOfPlay]:
    """Meld the hand, and any packets before, to reach one that is all these cards, or all but one."""
    sizes = rules.setup.packets
    for at, plain in product(range(len(sizes) - 1, 0, -1), (1, 0)):
        if len(worst) < sizes[at] - plain or sizes[at] == plain:
            continue
        shoe = whole_shoe(rules) - Counter(worst)
        table = _melds_of(rules, range(1, 60), shoe, set(), book=False)
        ranks = {meld.rank for meld in table}
        wanted = [range(rules.draw.cards + 1, 60), *(range(size, size + 1) for size in sizes[1:at])]
        melded = [_melds_of(rules, count, shoe, ranks, rules.foot.taken == "first_book") for count in wanted]
        if not table or not all(melded):
            continue
        hand, *packets = (tuple(card for meld in melds for card in meld.cards) for melds in melded)
        rest = iter(
            (
                *worst[: sizes[at] - plain],
                *plain_first(shoe)[:plain],
                *worst[sizes[at] - plain :],
                *plain_first(shoe)[plain:],
            )
        )
        packets += [tuple(card for _, card in zip(range(size), rest, strict=False)) for size in sizes[at:]]
        drawn = rules.draw.cards
        position = {
            "hand": show_cards(hand[drawn:]),
            "foot": " / ".join(map(show_cards, packets)),
            "table": show_melds(table),
            "stock": show_cards(hand[:drawn]),
        }
        moves = ("draw", *(f"meld {show_melds(melds)}" for melds in melded))
        yield LineOfPlay(position, moves)
        yield LineOfPlay(position, (*moves, AROUND, "draw"))
        if at == 1 and rules.foot.taken == "hand_empty":  # the packet comes up after a discard, a turn before the draw
            last = next(card for card in NATURALS if (shoe[card] and card not in rules.discard.banned) or card == "4")
            yield LineOfPlay(
                position | {"hand": f"{position['hand']} {last}"}, (*moves, f"discard {last}", AROUND, "draw")
            )


def _after_a_yes(rules: Rules, worst: list[str]) -> Iterator[LineOfPlay]:
    """A yes obliges the player to go out, counting on the one unseen card as the last discard."""
    if yes_obliges(rules) and (books := books_to_go_out(rules)) is not None:
        shoe = whole_shoe(rules) - Counter(card for book in books for card in book.cards)
        ranks = {book.rank for book in books} | set(worst)
        table, hand = (_melds_of(rules, range(2, 60), shoe, ranks, book=False) for _ in range(2))
        for card, meld in product(worst, hand):
            position = {"in_foot": True, "table": show_melds(books or table), "permission": "none", "stock": card}
            yield LineOfPlay(position | {"hand": str(meld)}, ("ask yes", "draw"))
            top = {"hand": show_cards(meld.cards[1:]), "pile": meld.cards[0]}
            yield LineOfPlay(position | top, ("ask yes", "draw top"))
            yield LineOfPlay(position | {"hand": str(meld), "stock_size": 1}, ("ask yes", "draw"))


def _melds_of(rules: Rules, counts: range, shoe: Counter[str], ranks: set[str], book: bool) -> list[Meld]:
    """Melds of fresh ranks that come to one of these numbers of cards. They are taken from `shoe`."""
    plans: dict[int, list[Meld]] = {0: []}
    for rank in (rank for rank in NATURALS if rank not in ranks):
        melds = [meld for meld in legal_melds(rules) if meld.rank == rank and from_shoe(rules, meld, shoe) == meld]
        for (size, plan), meld in product(list(plans.items()), sorted(melds, key=lambda meld: meld.wilds)):
            if plan or not book or is_book(rules, meld):
                plans.setdefault(size + meld.size, [*plan, meld])
        if counts[0] in plans:
            break
    found = next((plans[count] for count in counts if count in plans), [])
    shoe.subtract(card for meld in found for card in meld.cards)
    ranks.update(meld.rank for meld in found)
    return found


def _tables(rules: Rules, banned: list[str]) -> list[str]:
    """What a player in the foot may have melded: the least, or a book."""
    shoe = whole_shoe(rules)
    melds = [
        found for meld in legal_melds(rules) if meld.rank != BLACK_THREE and (found := from_shoe(rules, meld, shoe))
    ]
    melds.sort(key=lambda meld: (meld.rank in (*banned, "4"), meld.wilds))
    books = [meld for meld in melds if is_book(rules, meld)]
    fullest = sorted(melds, key=lambda meld: (meld.rank in banned, -meld.wilds, meld.size))[:1]
    mixed = [book for book in books if book.wilds]
    smallest = melds[:1] if rules.foot.taken == "hand_empty" else []  # else it took a book to reach the foot
    return list(dict.fromkeys(map(str, (*smallest, *books[:1], *mixed[:1], *fullest, *melds[:1])))) or [""]


def _draws(rules: Rules) -> list[int]:
    """How many cards a draw can bring."""
    return [rules.draw.cards, *([1] if rules.draw.short_stock == "draw_rest" else [])]


def _vanish(rules: Rules, came_from: str) -> bool:
    return rules.red_threes.play == "at_once" and not replaces_red_three(rules, came_from)


_REPLACE = ("red_threes.replace", "going_out.without_books")
TRAPS = (
    Trap(
        "banned cards",
        ("discard.banned",),
        _banned_draw,
        "A player may come to hold nothing but cards that cannot be discarded.",
    ),
    Trap("red 3s drawn", _REPLACE, _red_threes_drawn, "A red 3 that is drawn is laid down and not replaced."),
    Trap("red 3s in the foot", _REPLACE, _red_threes_in_foot, "Red 3s in the foot are laid down and not replaced."),
    Trap("red 3s dealt", _REPLACE, _red_threes_dealt, "Red 3s that are dealt are laid down and not replaced."),
)
