"""Chapter 10: going out, and what a player who cannot must keep."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any

from handfoot.cards import Meld
from handfoot_conform.cases.limits.bench import Bench, cards, family, melds
from handfoot_conform.cases.staging import Others


class _Ending:
    """A player in the foot with one last meld to lay, and a card to discard if the sheet wants that."""

    def __init__(self, bench: Bench) -> None:
        self.bench, self.quota = bench, bench.rules.going_out.books
        self.rank, self.spare, *self.book_ranks = bench.ranks
        self.lay = bench.few(self.rank)
        self.discards = bench.rules.going_out.final_discard == "required"

    def books(self, quota: Mapping[str, int]) -> list[Meld]:
        """Ranks come round again for a large quota, which a sheet may or may not allow."""
        special = {book.rank for book in self.bench.rules.books.special}
        ranks = cycle([rank for rank in self.book_ranks if rank not in special] or self.book_ranks)
        kinds = [kind for kind, count in quota.items() for _ in range(count)]
        found = (self.bench.book(kind, next(ranks), jokers=index % 3 == 2) for index, kind in enumerate(kinds))
        return [book for book in found if book]

    def scene(self, hand: str, table: list[Meld] | None = None) -> dict[str, Any]:
        table = self.books(self.quota) if table is None else table
        return {"hand": hand, "table": melds(*table), "in_foot": True, "drawn": True}

    def play(
        self, rule: str, title: str, *first: str | Others, table: list[Meld] | None = None, **changes: Any
    ) -> None:
        last = [f"discard {self.spare}"] * self.discards
        scene = self.scene(f"{self.lay} {self.spare * self.discards}", table) | changes
        self.bench.turn(rule, title, *first, f"meld {self.lay}", *last, **scene)


@family("going_out.final_discard", every="round seating")
def last_card(bench: Bench) -> None:
    end = _Ending(bench)
    meld, discard = f"meld {end.lay}", f"discard {end.spare}"
    bench.turn("R10.3", "going out by melding", meld, **end.scene(end.lay))
    bench.turn("R10.3", "going out by discarding", meld, discard, **end.scene(f"{end.lay} {end.spare}"))


@family("going_out.books", "books.wild_counts_as", "books.special", "books.size")
def books_needed(bench: Bench) -> None:
    end = _Ending(bench)
    end.play("R10.2", "just the books needed")
    for kind, count in end.quota.items():
        fewer = {**end.quota, kind: count - 1}
        end.play("R10.2", f"one {kind} book too few", table=end.books(fewer))
        for other in (other for other in bench.book_kinds if other != kind):
            table = end.books(fewer | {other: fewer.get(other, 0) + 1})
            end.play("R10.2", f"a {other} book in place of a {kind} one", table=table)
        table = end.books({other: n for other, n in end.quota.items() if other != kind} | {kind: count})
        if table:
            short = table[-1].plus(naturals=-1) if table[-1].naturals else table[-1].plus(twos=-1)
            end.play("R10.2", f"a {kind} book a card short", table=[*table[:-1], short])


@family("going_out.", every="partners")
def partners(bench: Bench) -> None:
    end = _Ending(bench)
    end.play("R10.6", "in the turn that the foot is taken", foot_just_taken=True)
    if bench.rules.seating.side_size == 1:
        return
    for stage in ("in_hand", "has_foot", "played_foot"):
        end.play("R10.4", f"partner {stage.replace('_', ' ')}", partner=stage)
    end.play("R10.5", "without asking", permission="none")
    two_more = end.scene(f"{end.lay} {end.spare} {end.spare}") | {"permission": "none"}
    for answer in ("yes", "no"):
        end.play("R10.5", f"after a {answer}", f"ask {answer}", permission="none")
        scene = end.scene(f"{end.lay} {end.spare * end.discards}") | {"permission": "none"}
        bench.turn("R10.5", f"staying in after a {answer}", f"ask {answer}", f"discard {end.rank}", **scene)
        bench.turn("R10.5", f"a {answer} when unable to go out", f"ask {answer}", f"discard {end.spare}", **two_more)
    end.play("R10.5", "asking twice", "ask no", "ask yes", permission="none")


@family("going_out.", "black_threes.meld")
def staying_in(bench: Bench) -> None:
    end, rules = _Ending(bench), bench.rules
    meld, discard = f"meld {end.lay}", f"discard {end.spare}"
    # One book, where the foot is earned by one; a quota of a single book then goes untried here.
    bare = end.books({"clean": 1}) if rules.foot.taken == "first_book" else []
    for kept in range(3):
        scene = end.scene(f"{end.lay} {cards(end.spare, kept)}", bare)
        bench.turn("R10.7", f"melding down to {kept} without the books", meld, discard, **scene)
    for kept in range(3):
        pair = cards(end.rank, max(2, rules.melds.min_size - 1))
        scene = end.scene(f"{pair} {cards(end.spare, kept)}", bare) | {"drawn": False, "pile": end.rank}
        bench.turn("R3.6", f"a pickup that leaves {kept} without the books", f"pickup {end.rank} {pair}", **scene)
    threes = bench.few("3B")
    scene = end.scene(f"{threes} {end.spare * end.discards}")
    bench.turn("R8.6", "black 3s to go out", f"meld {threes}", *[discard] * end.discards, **scene)
    bench.turn("R8.6", "black 3s without going out", f"meld {threes}", **end.scene(f"{threes} {end.lay} JK", bare))
    table = end.books(end.quota)
    for book in [book for book in table if not book.wilds][:1]:
        scene = end.scene(f"2 {end.spare}", table)
        bench.turn("R3.6", "a wild card on a clean book that is needed", f"meld 2 on {book.rank}", discard, **scene)
        scene = end.scene(f"2 {end.spare}", [each.plus(naturals=-1) if each is book else each for each in table])
        bench.turn("R3.6", "a wild card to finish a book needed clean", f"meld 2 on {book.rank}", discard, **scene)
