"""What an answer may turn on, besides the cards in question."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, get_args, get_type_hints

from handfoot import RuleSet
from handfoot.cards import CARDS, WILD, WILDS
from handfoot.options import Rules
from handfoot.play.scene import KEYS, Scene
from handfoot.rulebook import in_own_words
from handfoot.rules.pile import cards_taken, may_claim
from handfoot.rules.threes import laid_at_once, meld_rank
from handfoot.samples import Samples
from handfoot.words import book_words, figure

from .sheets import seatings

Given = Mapping[str, Any]
PLENTY = 3  # cards left in hand, where nobody is near the end
TALL_PILE = 20
FEW = 6  # of one card, in a pile that is tried: more might not be in the shoe
LAVISH = 4  # books of a kind: enough for any likely condition on going out
BOOKS = "books."  # before a kind of book, it makes the key of their count
samples_for = lru_cache(maxsize=16)(Samples)


class Fact(NamedTuple):
    """`control` names a function in page/js/fields.js.

    A fact is asked if one of its `values` changes the answer: as things stand, or in one of its `cases`.
    """

    key: str
    label: str
    control: str
    usual: Any
    values: Sequence[Any] = ()
    cases: Sequence[Given] = ()
    choices: Sequence[tuple[Any, str]] = ()

    def field(self, ruleset: RuleSet | None = None) -> dict[str, Any]:
        """For the page, in a sheet's own words."""
        label = in_own_words(ruleset, self.label) if ruleset else self.label
        return {"key": self.key, "label": label, "control": self.control, "usual": self.usual, "choices": self.choices}


def _choice(key: str, label: str, usual: Any, choices: Sequence[tuple[Any, str]], *cases: Given) -> Fact:
    return Fact(key, label, "choice", usual, [value for value, _ in choices], cases, choices)


def occasion(ruleset: RuleSet) -> Iterator[Fact]:
    yield Fact("round", "Which round is it?", "ordinal", 1, [*ruleset.rounds, ruleset.rounds[-1] + 1])
    yield _choice("seating", "How many are playing?", str(ruleset.seating()), seatings(ruleset))
    starts = ruleset.scores
    bands = [(start, f"{figure(start)} or more") for start in starts[1:]]
    bands.insert(0, (starts[0], f"Less than {figure(starts[1])}" if bands else "Any"))
    usual = max((start for start in starts if start <= 0), default=starts[0])
    yield _choice("score", "What is your side’s score so far?", usual, bands)


def rules_for(ruleset: RuleSet, given: Given) -> Rules:
    return ruleset.rules(given["round"], given["seating"], given["score"])


@lru_cache(maxsize=16)
def book_kinds(rules: Rules) -> list[str]:
    return samples_for(rules).book_kinds


def books_in(given: Given) -> dict[str, int]:
    return {key.removeprefix(BOOKS): count for key, count in given.items() if key.startswith(BOOKS) and count}


def of_the_play(rules: Rules, given: Given) -> Iterator[Fact]:
    cards = given.get("top") or given.get("onto") or given["cards"]
    samples, kinds = samples_for(rules), book_kinds(rules)
    rank = meld_rank(rules, max((card for card in cards if card not in WILDS), key=cards.count, default=WILDS[0]))
    theirs = [rank != WILD and samples.smallest(rank), *(samples.book(kind, rank) for kind in kinds)]
    tables = [[list(meld.cards)] for meld in dict.fromkeys(theirs) if meld and meld.rank == rank]
    yield _choice("opened", "Has your side opened?", True, [(True, "Yes"), (False, "Not yet")])
    # Some rules turn on the books of every side, and neither table alone changes anything.
    ours, others = ([{key: table} for table in tables[-1:]] for key in ("melds", "other_melds"))
    which = "that could take a card from the pile" if "top" in given and may_claim(rules, 2, 2) else "of this rank"
    yield Fact("melds", f"Your side’s melds {which}", "melds", [], tables, others)
    yield Fact("other_melds", "The other side’s melds of this rank", "melds", [], tables, ours)
    taken = max(2, min(TALL_PILE, cards_taken(rules, TALL_PILE)))
    yield Fact("pile_size", "Cards in the pile", "ordinal", taken, [1, TALL_PILE])
    piles = [[card] * min(taken, FEW) for card in dict.fromkeys(given.get("cards", ())) if "top" in given]
    yield Fact("under", "The next cards in the pile, from the top down", "cards", [], piles)
    yield _choice("frozen", "Is the pile frozen?", False, [(False, "No"), (True, "Yes")])
    near_the_end = ({"left": 1}, {"left": 0}, {"permission": "this_turn"})
    yield _choice("in_foot", "Are you in your foot?", False, [(False, "No"), (True, "Yes")], *near_the_end)
    left = [(PLENTY, "3 or more"), (2, "Two"), (1, "One"), (0, "None")]
    how_many = _choice("left", "How many other cards do you hold?", PLENTY, left)
    counts_them = any("held" in condition.names for condition in rules.conditions)
    yield how_many._replace(control="count") if counts_them else how_many
    held = [[card] * PLENTY for card in CARDS if not laid_at_once(rules, card)]
    yield Fact("others", "Your other cards", "cards", [], held)
    ready = {BOOKS + kind: count for kind, count in samples.quota.items()} | {"permission": Scene.permission}
    lavish = ready | {BOOKS + kind: LAVISH for kind in kinds[:2]}
    other = "other " if given.get("melds") or given.get("onto") else ""
    for kind in kinds:
        yield Fact(BOOKS + kind, f"Your side’s {other}{book_words(kind)}s", "count", 0, [0, 1], [ready, lavish])
    yield Fact("unfinished", f"Your side’s {other}unfinished melds", "count", 0, [1])


# The keys of a `Scene` that are worked out from the facts above. Any other that is no list of cards is a fact itself.
_WORKED_OUT = {"drawn", "thawed", "in_foot"}
_WORDS = {
    "partner": "How far along is your partner?",
    "in_hand": "Not yet in the foot",
    "has_foot": "Has the foot, but has not played from it",
    "played_foot": "Has played from the foot",
    "permission": "Have you asked to go out?",
    "none": "I have not asked",
    "no": "The answer was no",
    "this_turn": "Yes, in this turn",
    "earlier": "Yes, in an earlier turn",
}


def _of_the_scene() -> Iterator[Fact]:
    types = get_type_hints(Scene)
    for name, key in KEYS.items():
        usual = "none" if name == "permission" else getattr(Scene, name)  # a yes is not taken for granted
        if name in _WORKED_OUT:
            continue
        if not key.takes:
            yield Fact(name, key.told.removesuffix("."), "flag", usual, [True, False])
        elif key.takes == "N":
            yield Fact(name, key.means.removesuffix("."), "count", usual, [0, PLENTY])
        elif words := [word for word in get_args(types[name]) if isinstance(word, str)]:
            choices = [(word, _WORDS.get(word) or key.told_if.get(word, word)) for word in words]
            yield _choice(name, _WORDS.get(name, key.means), usual, choices)


OF_THE_SCENE = tuple(_of_the_scene())
