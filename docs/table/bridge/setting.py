"""The position that a player's facts describe. Whatever they leave out is made up, and is of no help."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from typing import Any, NamedTuple

from handfoot import BadInput, Position, RuleSet
from handfoot.cards import CARDS, CLASS_OF, Card, Cards, Meld, show_cards
from handfoot.doubts import without_early_permission
from handfoot.play.arrange import arrange
from handfoot.play.scene import Scene
from handfoot.rules.pile import freezes
from handfoot.samples import Samples, melds

from .facts import OF_THE_SCENE, Given, books_in, rules_for, samples_for

_arranged = lru_cache(maxsize=256)(arrange)


class Setting(NamedTuple):
    position: Position
    imagined: tuple[Meld, ...]  # stand-ins for the melds that were only counted, or not described at all


def set_up(ruleset: RuleSet, given: Given, cards: Cards, top: Card | None = None) -> Setting:
    """The player holds these cards and has drawn; or, with the `top` card of the pile, has yet to."""
    rules = rules_for(ruleset, given)
    told = given["melds"] if given["opened"] else []
    named = {*cards, top, *given["others"], *given["under"], *(card for meld in told for card in meld)}
    samples = samples_for(rules)
    spare = [rank for rank in samples.ranks if rank not in named] or samples.ranks
    imagined = _imagined(samples, given, spare) if given["opened"] else []
    # Where it can be, what else is held is of no use: one card of each rank that is not on the table.
    idle = _besides(imagined, spare)
    others = [*given["others"], *islice(cycle(idle), max(0, given["left"] - len(given["others"])))]
    scene: dict[str, Any] = {fact.key: given[fact.key] for fact in OF_THE_SCENE} | {
        "hand": show_cards([*cards, *others]),
        "table": melds(*map(show_cards, told), *imagined),
        "other_table": melds(*map(show_cards, given["other_melds"])),
        "drawn": not top,
        "in_foot": given["in_foot"],
    }
    if not given["in_foot"]:  # whatever was said of these no longer holds
        scene |= {"permission": "none", "foot_just_taken": False}
    if top:
        ice = [card for card in CARDS if given["frozen"] and freezes(rules, CLASS_OF[card])][:1]
        unnamed = islice(cycle(idle[::-1]), max(0, given["pile_size"] - len([top, *given["under"], *ice])))
        scene |= {"pile": show_cards([*ice, *unnamed, *given["under"][::-1], top]), "foot_just_taken": False}
    state = without_early_permission(Position(_arranged(rules, Scene(**scene)))).state
    alike = state.other_sides[:1] * len(state.other_sides)  # a scene has only one other table
    return Setting(Position(state.but(other_sides=alike)), tuple(imagined))


def _imagined(samples: Samples, given: Given, ranks: Sequence[str]) -> list[Meld]:
    table = samples.books(books_in(given), ranks)
    fewest = 0 if given["melds"] or table else 1  # a side that has opened has a meld
    for _ in range(max(given["unfinished"], fewest)):
        table.append(_any_meld(samples, _besides(table, ranks)))
    return table


def _besides(table: Sequence[Meld], ranks: Sequence[str]) -> Sequence[str]:
    return [rank for rank in ranks if all(meld.rank != rank for meld in table)] or ranks


def _any_meld(samples: Samples, ranks: Sequence[str]) -> Meld:
    found = (samples.smallest(rank) or samples.mixed(rank) for rank in ranks)
    if meld := next(filter(None, found), None):
        return meld
    raise BadInput("Tap in one of your side’s melds.")
