"""What a template can see: the options on one occasion, and words that suit the sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from handfoot.cards import NATURALS, VALUED_CARDS, Card, Meld
from handfoot.conditions import any_on
from handfoot.kinds import ANY_CARDS, Number
from handfoot.occasions import Occasion
from handfoot.options import EVERY_MELD, GROUPS, NO_LIMIT, OPTIONS, VALUES, Rules, price_of
from handfoot.rulebook import prose
from handfoot.rulebook.marks import MARKS, weakest, without_inferences
from handfoot.rules import scores_the_table
from handfoot.rules.books import book_bonus
from handfoot.rules.melds import is_meld, lay_fault, mix_fault
from handfoot.rules.shoe import shoe_size
from handfoot.rules.threes import red_three_points, scores_red_threes
from handfoot.sheets.effects import fewest_naturals
from handfoot.sheets.origins import authority
from handfoot.sheets.ruleset import RuleSet, Setting
from handfoot.words import capital, counted, figure, listed, spelled

_PACKETS = {2: ["hand", "foot"], 3: ["hand", "knee", "foot"], 4: ["hand", "second packet", "third packet", "foot"]}


class View:
    def __init__(self, ruleset: RuleSet, occasion: Occasion) -> None:
        self.ruleset, self.occasion = ruleset, occasion
        self.rules = ruleset.rules_at(occasion)
        # Of the whole sheet, so that the book keeps to one voice.
        self.partners = any(seating.side_size > 1 for seating in ruleset.seatings)

    def setting(self, option: str, part: str | None = None) -> Setting:
        return self.ruleset.setting(option, part, self.occasion)

    def mark(self, *options: str) -> str:
        """The mark for a sentence that rests on these options."""
        return weakest(self.setting(option).origin for option in options)

    def member_mark(self, option: str, *members: str) -> str:
        """The mark for a sentence that rests on these being in a list, or left out of it."""
        return weakest(map(self.setting(option).member_origin, members))

    def listed_members(self, option: str, words: Mapping[str, str], members: Iterable[str]) -> str:
        """Those of a list, with one mark if they share it, and otherwise each with its own."""
        marks = {member: self.member_mark(option, member) for member in members}
        if len(set(marks.values())) < 2:
            return listed((words[member] for member in marks), "or") + max(marks.values(), default="")
        # A mark on the last would seem to cover the whole sentence.
        ordered = sorted(marks, key=lambda each: not without_inferences(marks[each]))
        return listed((words[each] + marks[each] for each in ordered), "or")

    def listed_cards(self, option: str) -> str:
        """`a wild card or a 3 of either color`, marked in the same way."""
        members = [member for member in ANY_CARDS if member in self.setting(option).value]
        if len({self.member_mark(option, member) for member in members}) > 1:
            return self.listed_members(option, ANY_CARDS, members)
        return prose.any_of(members) + self.member_mark(option, *members)

    def fine_point(self, key: str) -> str:
        """The mark for a detail of an option or a numbered rule, which a ruling may have had to supply."""
        if key in OPTIONS:
            return weakest(statement.kind for statement in self.setting(key).statements) or self.mark(key)
        return weakest(s.kind for layer in self.ruleset.layers for s in layer if key in s.affirms)

    def mark_of(self, rule: str) -> str:
        """The mark for the main point of a numbered rule with no option: none, if the source says anything of it."""
        about = authority(s for layer in self.ruleset.layers for s in layer if rule in s.affirms)
        return weakest([about.kind]) if about else ""

    def value_mark(self, cards: Iterable[Card]) -> str:
        return weakest(self.setting(VALUES, card).origin for card in set(cards) if card in VALUED_CARDS)

    def book_mark(self, kind: str) -> str:
        return weakest([self.setting(*price_of(kind)).origin])

    def say(self, key: str) -> str:
        """A value with its mark, and a number with its unit: `three cards`, `500 points`."""
        kind, value = OPTIONS[key].kind, OPTIONS[key].value_in(self.rules)
        if not isinstance(kind, Number):
            return kind.words(kind.written(value)) + self.mark(key)
        return (prose.points(value) if kind.unit == "point" else spelled(value, kind.unit)) + self.mark(key)

    def caught(self, key: str) -> str:
        """`costs 5 points`; or `adds 5 points`, where only the cards held are scored."""
        value = OPTIONS[key].value_in(self.rules)
        if scores_the_table(self.rules) or not value:
            return prose.scores(value, self.mark(key))
        return f"{'adds' if value < 0 else 'takes off'} {prose.points(abs(value))}{self.mark(key)}"

    def caught_figure(self, key: str) -> str:
        value = OPTIONS[key].value_in(self.rules)
        return figure(value if scores_the_table(self.rules) else -value) + self.mark(key)

    def you(self, of_side: str = "", of_you: str = "") -> str:
        """`your side has` where there are partners, `you have` where there are none."""
        return (f"your side {of_side}" if self.partners else f"you {of_you}").strip()

    @cached_property
    def names(self) -> dict[str, Any]:
        rules = self.rules
        takes_pile = rules.pickup.cards > 0 and bool(rules.pickup.with_)
        return {group: getattr(rules, group) for group in GROUPS} | {
            "mark": self.mark,
            "member_mark": self.member_mark,
            "listed_members": self.listed_members,
            "listed_cards": self.listed_cards,
            "mark_of": self.mark_of,
            "fine_point": self.fine_point,
            "book_mark": self.book_mark,
            "say": self.say,
            "you": self.you,
            "your": "your side's" if self.partners else "your",
            "side": "side" if self.partners else "player",
            "caught": self.caught,
            "caught_figure": self.caught_figure,
            "table_scores": scores_the_table(rules),
            "red_threes_score": scores_red_threes(rules),
            "claimed": {"top": "the top card", "deepest": "the deepest card taken", "any": "the card that you choose"}[
                rules.pickup.claims
            ],
            "partners": self.partners,
            "players": self.occasion.players,
            "packet_names": _PACKETS[len(rules.setup.packets)],
            "packets": self._packets(),
            "red_three_in_pile": self._red_three_in_pile(),
            "unopened_set": red_three_points(rules, rules.red_threes.set_size, opened=False),
            "shoe_size": shoe_size(rules),
            "card_values": self._card_values(),
            "unstated_values": self._unstated_values(),
            "values_in_brief": [
                f"{self._ranks(cards)}\u00a0=\u00a0**{figure(value)}**{self.value_mark(cards)}"
                for value, cards in self._cards_by_value().items()
            ],
            "decks_by_players": self._decks(),
            "fewest_naturals": fewest_naturals(rules),
            "books_take": self._books_take(),
            "exact_cut": sum(rules.setup.packets),
            "bonuses": self._bonuses,
            "pickups": takes_pile,
            "whole_pile": rules.pickup.cards == NO_LIMIT,
            "has_minimum": rules.opening.minimum > 0 or rules.opening.must_exceed,
            "mixed_melds": rules.melds.max_wilds > 0 or rules.books.max_wilds > 0,
            "freezes": bool(rules.pickup.frozen_by)
            and (rules.draw.top_discard or (takes_pile and rules.pickup.with_ != {"pair"})),
            "most_wilds_in_book": self.most_wilds(rules.books.size),
        }

    def most_wilds(self, size: int) -> int:
        """In a meld of this size that has a natural."""
        return max((n for n in range(size) if not mix_fault(self.rules, Meld("K", size - n, n))), default=0)

    def _books_take(self) -> dict[str, list[str]]:
        """What a clean and a dirty book can be given, where the sheet's conditions leave less than R5.4 would."""
        if not any_on(self.rules.conditions, EVERY_MELD):
            return {}
        limited, free = _takes(self.rules), _takes(replace(self.rules, conditions=()))
        return limited if limited != free else {}

    def _packets(self) -> str:
        sizes = self.rules.setup.packets
        each = (
            f"{counted(size, 'card')} for the {name}" if name == "hand" else f"{size} for the {name}"
            for name, size in zip(_PACKETS[len(sizes)], sizes, strict=True)
        )
        return listed(each) + self.mark("setup.packets")

    def _red_three_in_pile(self) -> bool:
        """Could one be turned up and left there?"""
        setup = self.rules.setup
        buried = "red_three" in setup.bad_upcards and setup.on_bad_upcard == "bury"
        return setup.upcards > (1 if buried else 0)

    def _decks(self) -> str:
        """As the sheet counts them, where that is by the players; otherwise empty."""
        if isinstance(self.setting("setup.decks").value, int):
            return ""
        extra = self.rules.setup.decks - self.occasion.players
        return "one deck for each player" + (f", plus {spelled(extra)}" if extra else "") + self.mark("setup.decks")

    def _ranks(self, cards: list[Card]) -> str:
        """Where 3s of both colors meld, the black 3's value is that of either."""
        words = prose.ranks(cards)
        return words.replace("black 3", "3") if self.rules.red_threes.play == "meld" else words

    def _cards_by_value(self) -> dict[int, list[Card]]:
        """Lowest first, and only the cards that can be melded."""
        found: dict[int, list[Card]] = {}
        for card in sorted(VALUED_CARDS, key=self.rules.values.__getitem__):
            if OPTIONS[VALUES].applies(self.rules, card):
                found.setdefault(self.rules.values[card], []).append(card)
        return found

    def _card_values(self) -> list[tuple[str, str]]:
        """With no marks: `_unstated_values` has them."""
        return [(capital(self._ranks(cards)), figure(value)) for value, cards in self._cards_by_value().items()]

    def _unstated_values(self) -> list[tuple[str, str]]:
        """Each mark, with the cards that take it; no cards are named if it is all of them."""
        cards = [card for alike in self._cards_by_value().values() for card in alike]
        marked = {mark: [c for c in cards if self.value_mark([c]) == mark] for mark in MARKS.values()}
        return [(mark, "" if some == cards else self._ranks(some)) for mark, some in marked.items() if some]

    def _bonuses(self, kinds: Iterable[str]) -> str:
        """What each of these kinds of book earns, if it can be made."""
        rules = self.rules
        paid = (kind for kind in kinds if scores_the_table(rules) and OPTIONS[price_of(kind).option].applies(rules))
        return ", ".join(
            f"{prose.book_name(kind)} {figure(book_bonus(rules, kind))}{self.book_mark(kind)}" for kind in paid
        )


def _takes(rules: Rules) -> dict[str, list[str]]:
    """Each kind of book that can be made, with the cards that some book of that kind would take."""
    size, found = rules.books.size, {}
    for kind, counts in (("clean", [0]), ("dirty", range(1, size))):
        books = [book for rank in NATURALS for n in counts if is_meld(rules, book := Meld(rank, size - n, n))]
        more = {"naturals": (1, 0, 0), "wild cards": (0, 1, 0)}
        if books:
            found[kind] = [name for name in more if any(not lay_fault(rules, b, b.plus(*more[name])) for b in books)]
    return found
