"""A sheet's own conditions. Many plays are tried, and a few are kept on each side of each condition."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations_with_replacement, product

from handfoot.cards import CARDS, NATURALS, WILD
from handfoot.conditions import Condition
from handfoot.errors import BadInput
from handfoot.facts import CONDITIONS, EVERY_DISCARD, EVERY_LAY, EVERY_OPENING, EVERY_PICKUP, TO_GO_OUT
from handfoot.limits.going_out import Ending
from handfoot.limits.questions import Limit, Limits, Playing, family
from handfoot.options import Rules, Slot
from handfoot.options.change import changed
from handfoot.play.arrange import arrange
from handfoot.play.scene import Scene
from handfoot.position import Position
from handfoot.samples import Samples, cards, melds
from handfoot.verdicts import judge_moves

EACH_SIDE = 3
Plays = Iterator[Playing]


@family(" ".join(kind.rule for kind in CONDITIONS.values()), every="round")
def conditions(samples: Samples) -> Limits:
    rules = samples.rules
    for number, condition in enumerate((each for each in rules.conditions if each.key in _PLAYS), 1):
        without = changed(rules, {Slot(condition.key, condition.text): None})
        plays = [play for play in _PLAYS[condition.key](samples, condition) if _is_legal(without, play)]
        refused = [at for at, play in enumerate(plays) if not _is_legal(rules, play)]
        # Plays that are listed together differ little.
        allowed = sorted(
            set(range(len(plays))) - set(refused), key=lambda at: min((abs(at - n) for n in refused), default=0)
        )
        for side, places in {"broken": refused[:: max(1, len(refused) // EACH_SIDE)], "kept": allowed}.items():
            for count, at in enumerate(places[:EACH_SIDE], 1):
                yield Limit(CONDITIONS[condition.key].rule, f"condition {number} {side}, way {count}", plays[at])


def _is_legal(rules: Rules, play: Playing) -> bool:
    with suppress(BadInput):
        return judge_moves(Position(arrange(rules, play.scene)), map(str, play.script)).legal
    return False


def _ranks(samples: Samples, condition: Condition) -> list[str]:
    """A plain one, and those that the condition names."""
    named = [word for word in condition.ranks_named if word in NATURALS]
    return [next((rank for rank in samples.ranks if rank not in named), "K"), *named[:2]]


def _spares(samples: Samples, *used: str) -> tuple[str, str]:
    first, second, *_ = (rank for rank in samples.ranks if rank not in used)
    return first, second


def _lays(samples: Samples, condition: Condition) -> Plays:
    size = samples.book_size
    for rank in (*_ranks(samples, condition), WILD):
        card, (spare, other) = "2" if rank == WILD else rank, _spares(samples, rank)
        shapes = [samples.few(card), f"{samples.pair(card)} JK", cards(card, size - 1), f"{cards(card, size - 2)} JK"]
        shapes += [cards(card, size), f"{cards(card, size - 1)} JK"]
        lays = [*(f"{added} on {rank}" for added in (card, cards(card, 2), "JK")), *(f"new {each}" for each in shapes)]
        for table, lay in product(("", *shapes), lays):
            hand = f"{lay.removeprefix('new ').partition(' on ')[0]} {cards(spare, 3)}"
            yield Playing((f"meld {lay}",), Scene(hand, table=melds(samples.few(other), table), drawn=True))
    end = Ending(samples)
    for book in end.books(end.quota)[:2]:
        scene = end.scene(f"{book.cards[0]} {end.kept}")
        yield Playing((f"meld {book.cards[0]} on {book.rank}", *end.discard), Scene(**scene))


def _openings(samples: Samples, condition: Condition) -> Plays:
    rules = samples.rules
    *ranks, spare = sorted(samples.ranks, key=lambda rank: -rules.values[rank])
    least = samples.fewest
    shapes = [
        (least, 0, 0),
        (least, 1, 0),
        (least, 1, 1),
        (least + 2, 0, 0),
        (least + 2, 2, 2),
        (samples.book_size, 0, 0),
    ]
    for first, count in product((0, 1), (1, 2, 3, 4)):
        for chosen in combinations_with_replacement(shapes if count < 4 else shapes[:3], count):
            lays = melds(*(samples.mix(rank, *shape) for rank, shape in zip(ranks[first:], chosen, strict=False)))
            yield Playing((f"meld {lays}",), Scene(f"{lays.replace('/', '')} {cards(spare, 2)}", drawn=True))


def _pickups(samples: Samples, condition: Condition) -> Plays:
    size = samples.book_size
    for top in (*_ranks(samples, condition), "2", "JK"):
        spare, other = _spares(samples, top)
        tables = [melds(samples.few(other), cards(top, count)) for count in (0, samples.fewest, size - 3, size - 1)]
        helds = (samples.pair(top), f"{samples.pair(top)} {top}", f"{samples.pair(top)} 2", f"{top} 2", "")
        for table, held, under, in_foot in product((*tables, ""), helds, (8, 0), (False, True)):
            opening = "" if table else melds(*samples.least_opening([r for r in samples.ranks[3:] if r != top]) or ())
            hand, pile = f"{held} {opening.replace('/', '')} {cards(spare, 3)}", f"{samples.odd_cards(under)} {top}"
            move = f"pickup {melds(f'{top} {held}', opening)}"
            for each in (move, f"pickup {top} on {other}")[: 1 if top in NATURALS else 2]:
                yield Playing((each,), Scene(hand, in_foot, table=table, pile=pile))


def _discards(samples: Samples, condition: Condition) -> Plays:
    spare, other = _spares(samples, *condition.ranks_named)
    stages = (Scene(), Scene(table=samples.few(other)), Scene(table=samples.few(other), in_foot=True))
    for card, stage in product((*_ranks(samples, condition), *CARDS[len(NATURALS) :]), stages):
        for kept in (spare, *(f"{spare} {spare} {each}" for each in dict.fromkeys((spare, card, "2", "3B", "3R")))):
            yield Playing((f"discard {card}",), Scene(**stage.said, hand=f"{card} {kept}", drawn=True))
    end = Ending(samples)
    for card in (*_ranks(samples, condition), *CARDS[len(NATURALS) :]):
        yield Playing((f"meld {end.lay}", f"discard {card}"), Scene(**end.scene(f"{end.lay} {card}")))


def _tables(samples: Samples, condition: Condition) -> Plays:
    end = Ending(samples)
    for table in map(end.books, end.quotas()):
        yield Playing((f"meld {end.lay}", *end.discard), Scene(**end.scene(f"{end.lay} {end.kept}", table)))
        if table and table[-1].naturals:  # the same, with no meld left unfinished
            card, short = table[-1].cards[0], [*table[:-1], table[-1].plus(naturals=-1)]
            yield Playing((f"meld {card}", *end.discard), Scene(**end.scene(f"{card} {end.kept}", short)))


_PLAYS: dict[str, Callable[[Samples, Condition], Plays]] = {
    EVERY_LAY: _lays,
    EVERY_OPENING: _openings,
    EVERY_PICKUP: _pickups,
    EVERY_DISCARD: _discards,
    TO_GO_OUT: _tables,
}
