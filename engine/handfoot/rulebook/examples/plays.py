"""Examples of moves: an opening, a pickup and going out."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import cycle, islice

from handfoot.cards import Cards, Meld, show_cards, show_melds
from handfoot.errors import BadInput
from handfoot.position import Position
from handfoot.rulebook.examples.melds import LONGEST, smallest
from handfoot.rulebook.moment import Moment
from handfoot.rulebook.prose import capital, cards, escaped, figure, points, table
from handfoot.rules.opening import opening_points
from handfoot.sheets.entries import PlayExample
from handfoot.verdicts import judge_moves

_SPARE = ("6", "4")  # cards that stay in the hand, so that the turn can be finished
_TOWARD_OPENING = (("K", 0), ("9", 1), ("A", 0), ("Q", 2), ("J", 0), ("10", 0), ("8", 0))  # ranks and wild cards


def opening(moment: Moment) -> list[str]:
    """Adds melds until they open, and shows the last try that fell short."""
    rules = moment.rules
    laid: list[Meld] = []
    rows: list[tuple[str, str]] = []
    for rank, wilds in _TOWARD_OPENING:
        if not (meld := smallest(rules, rank, wilds) or smallest(rules, rank)):
            continue
        laid.append(meld)
        hand = [card for meld in laid for card in meld.cards]
        position = Position.arrange(moment.ruleset, hand=show_cards((*hand, *_SPARE)), drawn=True)
        opens = position.is_legal(f"meld {show_melds(laid)}")
        counts = [opening_points(rules, ((Meld(meld.rank), meld),)) for meld in laid]
        sum_of = f"{' + '.join(map(figure, counts))} = " * (len(laid) > 1)
        worth = f"{sum_of}{points(sum(counts))}{moment.value_mark(hand)}"
        rows.append((_melds(laid), f"{worth}: {'enough' if opens else 'too few'}"))
        if opens:
            return [f"The minimum is {moment.say('opening.minimum')}.", table(("You lay", "Worth"), rows[-2:])]
    return []


def pickup(moment: Moment) -> list[str]:
    rules, nines, kings = moment.rules, smallest(moment.rules, "9"), smallest(moment.rules, "K")
    depth = min(rules.pickup.cards + 2, 6 if moment.names["whole_pile"] else LONGEST)
    pile = (*islice(cycle(("5", "J", "8", "A", "7", "Q", "10")), depth - 1), "9")
    if not (nines and kings):
        return []
    ways = [(nines, kings), (smallest(rules, "9", 1), kings), (Meld("9", 1), nines)]
    for laid, melded in ways:
        if laid:
            hand = show_cards((*laid.cards[1:], *_SPARE))
            before = Position.arrange(moment.ruleset, hand=hand, pile=show_cards(pile), table=str(melded))
            if (verdict := judge_moves(before, [f"pickup {laid}"])).legal:
                after = verdict.position
                return [
                    f"{capital(moment.you('has', 'have'))} opened, and a 9 is on top of the pile.",
                    *_position(moment, before, melds=melded == nines),
                    f"You pick up, and meld {cards(laid.cards)}",
                    f"Now you hold {cards(after.hand)}",
                    f"The pile still has {cards(after.pile)}" if after.pile else "The pile is empty until you discard.",
                ]
    return []


def pickup_to_open(moment: Moment) -> list[str]:
    return _own_play(moment, lambda before, after: not before.table and len(after.pile) < len(before.pile))


def going_out(moment: Moment) -> list[str]:
    return _own_play(moment, lambda before, after: after.went_out is not None)


def _own_play(moment: Moment, shows: Callable[[Position, Position], bool]) -> list[str]:
    """The sheet's first true example of such a play, in its own words."""
    for statement in moment.ruleset.statements:
        claim = statement.example
        if isinstance(claim, PlayExample) and claim.legal and claim.round == 1 and not statement.is_ruling:
            with suppress(BadInput):
                before = Position.arrange(moment.ruleset, **claim.model_dump(exclude={"moves", "legal"}))
                verdict = judge_moves(before, claim.moves)
                if verdict.legal and shows(before, verdict.position):
                    where = "You are in your foot" if before.in_foot else "You are in your hand"
                    where = where if before.table else "It is round 1, and you have yet to open"
                    scene = _position(moment, before, melds=bool(before.table))
                    return [f"{where}{', and have drawn' * before.drawn}.", *scene, escaped(statement.says)]
    return []


def _position(moment: Moment, position: Position, melds: bool) -> list[str]:
    lines = [f"{capital(moment.you('has', 'have'))} melded {_melds(position.table)}"] * melds
    lines += _row("You hold", position.hand)
    return lines + ([] if position.drawn else _row("The pile, with its top card last, is", position.pile))


def _row(lead: str, some: Cards) -> list[str]:
    return [f"{lead} {cards(some)}"] if some else []


def _melds(melds: Iterable[Meld]) -> str:
    return " ".join(cards(meld.cards) for meld in melds)
