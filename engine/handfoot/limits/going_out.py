"""Chapter 10: going out, and what a player who cannot must keep."""

from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement
from typing import Any

from handfoot.cards import Meld
from handfoot.limits.questions import Limit, Limits, Others, family, playing
from handfoot.rules.foot import packet_is_due
from handfoot.rules.going_out import last_card_fault, suits_going_out
from handfoot.samples import Samples, cards, melds


class Ending:
    """A player in the foot with one last meld to lay, and a card to discard if the sheet wants that."""

    def __init__(self, samples: Samples) -> None:
        self.samples = samples
        self.rank, self.spare, *self.book_ranks = samples.ranks
        self.lay = samples.few(self.rank)
        self.quota = next(filter(self._meets_conditions, self.quotas()), samples.quota)
        discards = any(last_card_fault(rules, discarded=False) for rules in samples.sheets)
        self.kept, self.discard = (self.spare, [f"discard {self.spare}"]) if discards else ("", [])

    def quotas(self) -> Iterator[dict[str, int]]:
        """The sheet's own, and then ever more books, as a condition may ask for those."""
        yield (own := self.samples.quota)
        kinds = self.samples.book_kinds[:4]
        for extra in (extra for count in range(1, 7) for extra in combinations_with_replacement(kinds, count)):
            yield {kind: own.get(kind, 0) + extra.count(kind) for kind in (*own, *extra)}

    def _meets_conditions(self, quota: Mapping[str, int]) -> bool:
        sheets = [rules for rules in self.samples.sheets if rules.conditions]
        return all(suits_going_out(rules, tuple(self.books(quota))) for rules in sheets)

    def books(self, quota: Mapping[str, int]) -> list[Meld]:
        return self.samples.books(quota, self.book_ranks)

    def scene(self, hand: str, table: list[Meld] | None = None) -> dict[str, Any]:
        table = self.books(self.quota) if table is None else table
        return {"hand": hand, "table": melds(*table), "in_foot": True, "drawn": True}

    def play(
        self, rule: str, title: str, *first: str | Others, table: list[Meld] | None = None, **changes: Any
    ) -> Limit:
        scene = self.scene(f"{self.lay} {self.kept}", table) | changes
        return playing(rule, title, *first, f"meld {self.lay}", *self.discard, **scene)


@family("R10.3", every="round seating")
def last_card(samples: Samples) -> Limits:
    end = Ending(samples)
    meld, discard = f"meld {end.lay}", f"discard {end.spare}"
    yield playing("R10.3", "going out by melding", meld, **end.scene(end.lay))
    yield playing("R10.3", "going out by discarding", meld, discard, **end.scene(f"{end.lay} {end.spare}"))


@family("R5.1 R5.5 R5.6 R10.2")
def books_needed(samples: Samples) -> Limits:
    end = Ending(samples)
    yield end.play("R10.2", "just the books needed")
    for kind, count in end.quota.items():
        fewer = {**end.quota, kind: count - 1}
        yield end.play("R10.2", f"one {kind} book too few", table=end.books(fewer))
        for other in (other for other in samples.book_kinds if other != kind):
            table = end.books(fewer | {other: fewer.get(other, 0) + 1})
            yield end.play("R10.2", f"a {other} book in place of a {kind} one", table=table)
        table = end.books({other: n for other, n in end.quota.items() if other != kind} | {kind: count})
        if table:
            short = table[-1].plus(naturals=-1) if table[-1].naturals else table[-1].plus(twos=-1)
            yield end.play("R10.2", f"a {kind} book a card short", table=[*table[:-1], short])


@family("R10", every="partners")
def partners(samples: Samples) -> Limits:
    end = Ending(samples)
    yield end.play("R10.6", "in the turn that the foot is taken", foot_just_taken=True)
    if samples.rules.seating.side_size == 1:
        return
    for stage in ("in_hand", "has_foot", "played_foot"):
        yield end.play("R10.4", f"partner {stage.replace('_', ' ')}", partner=stage)
    yield end.play("R10.5", "without asking", permission="none")
    two_more = end.scene(f"{end.lay} {end.spare} {end.spare}") | {"permission": "none"}
    for answer in ("yes", "no"):
        yield end.play("R10.5", f"after a {answer}", f"ask {answer}", permission="none")
        scene = end.scene(f"{end.lay} {end.kept}") | {"permission": "none"}
        yield playing("R10.5", f"staying in after a {answer}", f"ask {answer}", f"discard {end.rank}", **scene)
        yield playing("R10.5", f"a {answer} when unable to go out", f"ask {answer}", f"discard {end.spare}", **two_more)
    yield end.play("R10.5", "asking twice", "ask no", "ask yes", permission="none")


@family("R8.6 R10")
def staying_in(samples: Samples) -> Limits:
    end, rules = Ending(samples), samples.rules
    meld, discard = f"meld {end.lay}", f"discard {end.spare}"
    # One book, where the foot is earned by one; a quota of a single book then goes untried here.
    bare = end.books({"clean": 1}) if not packet_is_due(rules, 0, book_made=False) else []
    for kept in range(3):
        scene = end.scene(f"{end.lay} {cards(end.spare, kept)}", bare)
        yield playing("R10.7", f"melding down to {kept} without the books", meld, discard, **scene)
    for kept in range(3):
        pair = samples.pair(end.rank)
        scene = end.scene(f"{pair} {cards(end.spare, kept)}", bare) | {"drawn": False, "pile": end.rank}
        yield playing("R3.6", f"a pickup that leaves {kept} without the books", f"pickup {end.rank} {pair}", **scene)
    threes = samples.few("3B")
    scene = end.scene(f"{threes} {end.kept}")
    yield playing("R8.6", "black 3s to go out", f"meld {threes}", *end.discard, **scene)
    yield playing("R8.6", "black 3s without going out", f"meld {threes}", **end.scene(f"{threes} {end.lay} JK", bare))
    table = end.books(end.quota)
    for book in [book for book in table if not book.wilds][:1]:
        scene = end.scene(f"2 {end.spare}", table)
        yield playing("R3.6", "a wild card on a clean book that is needed", f"meld 2 on {book.rank}", discard, **scene)
        scene = end.scene(f"2 {end.spare}", [each.plus(naturals=-1) if each is book else each for each in table])
        yield playing("R3.6", "a wild card to finish a book needed clean", f"meld 2 on {book.rank}", discard, **scene)


@family("R10.5", every="partners")
def an_earlier_yes(samples: Samples) -> Limits:
    if samples.uses("going_out.yes_lapses") and samples.rules.seating.side_size > 1:
        end, drawn = Ending(samples), samples.rules.draw.cards
        script: tuple[str | Others, ...] = (
            "ask yes",
            f"discard {end.spare}",
            Others(),
            "draw",
            f"meld {end.lay} {cards(end.rank, drawn)}",
        )
        stock = f"{samples.odd_cards(drawn * (samples.rules.seating.players - 1))} {cards(end.rank, drawn)}"
        scene = end.scene(f"{end.lay} {end.spare} {end.kept}") | {"permission": "none", "stock": stock}
        yield playing("R10.5", "going out a turn after a yes", *script, *end.discard, **scene)


@family("R10.1", every="seating")
def last_turns(samples: Samples) -> Limits:
    if samples.uses("going_out.last_turns"):
        end = Ending(samples)
        script: tuple[str | Others, ...] = (f"meld {end.lay}", *end.discard, Others(), "draw")
        yield playing("R10.1", "once more round the table", *script, **end.scene(f"{end.lay} {end.kept}"))
