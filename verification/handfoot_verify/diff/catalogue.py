"""Questions worth asking of two sheets: each part of the game, on both sides of both sheets' limits.

Nothing here is written for a particular difference, and nothing here is trusted: `witnesses` keeps
only a question that the engine answers differently because of the option in hand.
"""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from handfoot.cards import BLACK_THREE, CARDS, RED_THREE, TWO, WILD, WILDS, Meld, show_briefly
from handfoot.options import NO_LIMIT
from handfoot.rules.opening import points_needed
from handfoot_verify.diff.common import Common, Melds, held, of_size, shown
from handfoot_verify.diff.questions import Deal, GameEnd, IsMeld, Play, Question, Scores, Seats

Questions = Iterator[Question]


def _play(*moves: str, **scene: Any) -> Play:
    return Play(moves, {key: value for key, value in scene.items() if value not in ("", None)})


def _meld(common: Common, melds: Melds, **scene: Any) -> Play:
    return _play(f"meld {shown(melds)}", **scene, hand=held(melds, *common.spare[:2]), drawn=True)


def deals(common: Common) -> Questions:
    yield from (Seats(seating) for rules in common.both for seating in sorted(rules.setup.seatings))
    yield from (Deal(card) for card in dict.fromkeys((common.ranks[0], *CARDS)))
    yield Deal(common.ranks[0], red_three=True)


def draws(common: Common) -> Questions:
    hand = show_briefly(common.spare)
    for move in ("draw", "draw top"):
        for top in (common.ranks[0], TWO, BLACK_THREE, RED_THREE):
            for table in ("", shown([common.small(common.ranks[1])])):
                yield _play(move, table=table, hand=hand, pile=top)
    yield _play("draw", hand=hand, stock=RED_THREE)
    for rules, move in product(common.both, ("draw", "pass")):
        pile = show_briefly(common.filler(rules.draw.reshuffle_keep + rules.draw.cards + 1))
        for left in dict.fromkeys((0, rules.draw.cards - 1)):
            yield _play(move, hand=hand, pile=pile, stock_size=left)


def discards(common: Common) -> Questions:
    for card in CARDS:
        book = shown([common.book(WILD if card in WILDS else card)])
        for table, other in (("", ""), (book, ""), (book, book)):
            yield _play(
                f"discard {card}", table=table, other_table=other, hand=held((), card, *common.spare), drawn=True
            )


def melds(common: Common) -> Questions:
    caps = [cap for rules in common.both for cap in (rules.melds.max_wilds, rules.books.max_wilds) if cap < NO_LIMIT]
    special = [book.rank for rules in common.both for book in rules.books.special]
    ranks = common.ranks if any(rules.conditions for rules in common.both) else [common.ranks[0], *special]
    for size in range(1, min(common.longest + 3, 20)):
        for wilds, rank in product(range(size), dict.fromkeys(ranks)):
            yield IsMeld(show_briefly(of_size(rank, size, wilds).cards))
        yield from (IsMeld(show_briefly(of_size(rank, size).cards)) for rank in (WILD, BLACK_THREE))
    for rules, wilds in product(common.both, (0, 1, *(cap + 1 for cap in caps))):
        for size in (rules.books.size, rules.melds.min_size, rules.melds.min_naturals + wilds, 3 * wilds):
            yield from (IsMeld(show_briefly(of_size(rank, size, wilds).cards)) for rank in ranks if size)


def additions(common: Common) -> Questions:
    rank = common.ranks[0]
    small, hand = common.small(rank), show_briefly(common.spare[:2])
    for meld in (small, common.book(rank), common.book(rank, 1), common.book(WILD)):
        for card in (rank, TWO):
            yield _play(f"meld {card} on {meld.rank}", table=shown([meld]), hand=f"{card} {hand}", drawn=True)
        yield _play(f"meld new {shown([small])}", table=shown([meld]), hand=held([small], hand), drawn=True)


def openings(common: Common) -> Questions:
    for first in ((), (common.small(WILD),), (common.book(common.ranks[0]),), (common.book(common.spare[2]),)):
        yield from (_meld(common, opening) for opening in common.openings(first))
    for rank in common.ranks[:0:-1]:
        yield _meld(common, (common.small(rank),))
        yield _meld(common, (common.small(rank),), table=shown([common.small(common.ranks[0])]), opened=False)


def pickups(common: Common) -> Questions:
    rank, other = common.ranks[:2]
    small, hand = common.small(rank), show_briefly(common.spare[:2])
    limits = sorted(rules.pickup.cards for rules in common.both if rules.pickup.cards < NO_LIMIT)
    depth = max(limits, default=2)
    piles = [
        common.filler(depth),
        [],
        *([*common.filler(depth), card, other] for card in (TWO, RED_THREE, BLACK_THREE)),
    ]
    piles += [[*common.filler(depth), RED_THREE], *(common.filler(max(limit - 1, 0)) for limit in limits)]
    claims = [small, of_size(rank, 1), common.smallest(rank, 1) or of_size(rank, 3, 1), of_size(rank, 3, 1)]
    claims += [of_size(rank, 3), of_size(rank, 2), common.small(WILD), common.small(BLACK_THREE)]
    for pile, claim in product(piles, dict.fromkeys(claims)):
        top, *rest = claim.cards
        for table in ([common.small(other)], [small]):
            scene = {
                "table": shown(table),
                "hand": held((), show_briefly(rest), hand),
                "pile": show_briefly([*pile, top]),
            }
            yield _play(f"pickup {shown([claim])}", **scene)
            yield _play("draw top", **scene)
    for claim in dict.fromkeys(claims[:3:2]):
        for first, *others in common.openings((claim,)):
            cards = held(others, show_briefly(first.cards[1:]), hand)
            yield _play(f"pickup {shown([first, *others])}", hand=cards, pile=show_briefly([*piles[0], rank]))


def threes(common: Common) -> Questions:
    table, hand = shown([common.small(common.ranks[0])]), show_briefly(common.spare[:2])
    for batch in sorted({rules.red_threes.batch for rules in common.both}):
        yield _play("threes", table=table, hand=f"{show_briefly([RED_THREE] * batch)} {hand}", drawn=True)
    yield _meld(common, (common.small(BLACK_THREE),), table=table)


def feet(common: Common) -> Questions:
    rank = common.ranks[0]
    table, last = shown([common.small(rank)]), common.spare[0]
    finishing = (Meld(rank, max(common.book_size - common.small(rank).size, 1)),)
    for first in (common.spare[1], RED_THREE):
        foot = show_briefly([first, *common.filler(4)])
        for packets in (foot, f"{foot} / {foot}", f"{foot} / {foot} / {foot}"):
            yield _play(f"meld {rank}", table=table, hand=rank, foot=packets, drawn=True)
            yield _play(f"discard {last}", table=table, hand=last, foot=packets, drawn=True)
            yield _meld(common, finishing, table=table, foot=packets)
            yield _play(f"meld {shown(finishing)}", table=table, hand=held(finishing), foot=packets, drawn=True)


def going_out(common: Common) -> Questions:
    quotas = [rules.going_out.books for rules in common.both]
    most = {kind: max(quota.get(kind, 0) for quota in quotas) for each in quotas for kind in each}
    unusual = [WILD, *(book.rank for rules in common.both for book in rules.books.special)]
    firsts: list[Melds] = [(), *((common.book(rank),) for rank in dict.fromkeys(unusual))]
    tables = [
        common.quota(rules, needed, first) for first in firsts for needed in (most, *quotas) for rules in common.both
    ]
    circumstances: list[tuple[tuple[str, ...], dict[str, Any]]] = [
        ((), {}),
        *(((), {"partner": stage}) for stage in ("in_hand", "has_foot")),
        *((asked, {"permission": "none"}) for asked in ((), ("ask yes",), ("ask no",))),
        ((), {"foot_just_taken": True}),
    ]
    for index, table in enumerate(dict.fromkeys([*tables, (common.small(common.ranks[0]),)])):
        unused = [rank for rank in common.ranks[::-1] if all(meld.rank != rank for meld in table)]
        rank, last = (*unused, *common.ranks)[0], common.spare[0]
        cards = shown([common.small(rank)])
        black = shown([common.small(BLACK_THREE)])
        endings = [
            ((f"meld {cards}", f"discard {last}"), f"{cards} {last}"),
            ((f"meld {cards}",), cards),
            ((f"discard {last}",), f"{cards} {last}"),
            ((f"discard {last}",), last),
            ((f"meld {black}", f"discard {last}"), f"{black} {last}"),
            ((f"meld {black}",), black),
            ((f"discard {rank}",), cards),
        ]
        for (asked, scene), (moves, hand) in product(circumstances[: 1 if index > 1 else None], endings):
            stage = {} if "foot_just_taken" in scene else {"in_foot": True, "drawn": True}
            yield _play(*asked, *moves, table=shown(table), hand=hand, **stage, **scene)


def scores(common: Common) -> Questions:
    yield from (Scores({"held": card}) for card in CARDS)
    yield from (Scores({key: value}) for key, value in (("went_out", True), ("exact_cuts", 1)))
    yield Scores({"table": shown([common.small(BLACK_THREE)])})
    if any(map(points_needed, common.both)):
        yield Scores({"short_openings": 1})
    # `score` takes a side's word for its red 3s, so ask only about those that could have been laid.
    ways = {rules.red_threes.play for rules in common.both}
    for count in sorted({1, *(rules.red_threes.set_size for rules in common.both)} - {0}):
        if "discard" not in ways:
            yield Scores({"melded_points": 100, "red_threes": count})
        if ways == {"at_once"}:
            yield Scores({"red_threes": count})


def games(common: Common) -> Questions:
    lengths = sorted({rules.game.rounds or 1 for rules in common.both})
    totals = sorted({rules.game.target or 1000 for rules in common.both})
    for rounds, total in product((1, *lengths), (*totals, totals[0] // 2)):
        yield from (GameEnd(rounds, (total, other)) for other in (total // 2, total))


Topic = Callable[[Common], Questions]
# By the chapter of an option's numbered rule, the topics that could show it.
TOPICS: dict[str, tuple[Topic, ...]] = {
    "R1": (deals, scores),
    "R2": (deals, scores),
    "R3": (draws, discards),
    "R4": (melds, additions),
    "R5": (additions, melds, going_out),
    "R6": (openings, scores),
    "R7": (pickups, draws),
    "R8": (scores, threes, draws, deals, feet, pickups, going_out),
    "R9": (feet,),
    "R10": (scores, going_out),
    "R11": (games,),
}
