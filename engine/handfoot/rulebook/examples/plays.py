"""Examples of moves: an opening, a pickup and going out."""

from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice

from handfoot.cards import Meld, show_cards, show_melds
from handfoot.errors import BadInput
from handfoot.position import Position
from handfoot.rulebook.examples.melds import smallest
from handfoot.rulebook.prose import cards, escaped, melds, points, table
from handfoot.rulebook.view import View
from handfoot.rules.opening import opening_points
from handfoot.rules.pile import cards_taken, may_claim
from handfoot.samples import LONGEST
from handfoot.sheets.entries import PlayExample
from handfoot.verdicts import judge_moves
from handfoot.words import capital, figure, spelled

_SPARE = ("6", "4")  # cards that stay in the hand, so that the turn can be finished
_TOWARD_OPENING = (("K", 0), ("9", 1), ("A", 0), ("Q", 2), ("J", 0), ("10", 0), ("8", 0))  # ranks and wild cards


def opening(view: View) -> list[str]:
    """Adds melds until they open, and shows the last try that fell short."""
    rules = view.rules
    laid: list[Meld] = []
    rows: list[tuple[str, str]] = []
    for rank, wilds in _TOWARD_OPENING:
        if not (meld := smallest(rules, rank, wilds) or smallest(rules, rank)):
            continue
        laid.append(meld)
        hand = [card for meld in laid for card in meld.cards]
        position = Position.arrange(view.ruleset, hand=show_cards((*hand, *_SPARE)), drawn=True)
        refusal = judge_moves(position, [f"meld {show_melds(laid)}"]).refusal
        counts = [opening_points(rules, ((Meld(meld.rank), meld),)) for meld in laid]
        sum_of = f"{' + '.join(map(figure, counts))} = " if len(laid) > 1 else ""
        worth = f"{sum_of}{points(sum(counts))}"
        if refusal and refusal.code != "short-opening":
            rows.append((melds(laid), f"{worth}. {escaped(refusal.reason)}"))
        else:
            rows.append((melds(laid), f"{worth}: {'too few' if refusal else 'enough'}"))
        if not refusal:
            return [f"The minimum is {view.say('opening.minimum')}.", table(("You lay", "Worth"), rows[-2:])]
    return []


def pickup(view: View) -> list[str]:
    rules, nines, kings = view.rules, smallest(view.rules, "9"), smallest(view.rules, "K")
    depth = 6 if view.names["whole_pile"] else cards_taken(rules, LONGEST - 2) + 2
    others = tuple(islice(cycle(("5", "J", "8", "A", "7", "Q", "10")), depth - 1))
    taken = cards_taken(rules, depth)
    above = next((place for place in (3, 1, taken) if 0 < place <= taken and may_claim(rules, place, taken)), 1) - 1
    pile = (*others[: len(others) - above], "9", *others[len(others) - above :])
    where = f"has {spelled(above, 'card')} above it in" if above else "is on top of"
    if not (nines and kings):
        return []
    ways = [(nines, kings), (smallest(rules, "9", 1), kings), (Meld("9", 1), nines)]
    for laid, melded in ways:
        if laid:
            hand = show_cards((*laid.cards[1:], *_SPARE))
            before = Position.arrange(view.ruleset, hand=hand, pile=show_cards(pile), table=str(melded))
            if (verdict := judge_moves(before, [f"pickup {laid}"])).legal:
                after = verdict.position
                return [
                    f"{capital(view.you('has', 'have'))} opened, and a 9 {where} the pile.",
                    *_position(view, before, with_melds=melded == nines),
                    f"You pick up, and meld {cards(laid.cards)}",
                    f"Now you hold {cards(after.hand)}",
                    f"The pile still has {cards(after.pile)}" if after.pile else "The pile is empty until you discard.",
                ]
    return []


def pickup_to_open(view: View) -> list[str]:
    return _own_play(view, lambda before, after: not before.table and len(after.pile) < len(before.pile))


def going_out(view: View) -> list[str]:
    return _own_play(view, lambda before, after: after.went_out is not None)


def _own_play(view: View, shows: Callable[[Position, Position], bool]) -> list[str]:
    """The sheet's first true example of such a play, in its own words."""
    for statement in view.ruleset.statements:
        claim = statement.example
        if isinstance(claim, PlayExample) and claim.legal and claim.round == 1 and not statement.is_ruling:
            with suppress(BadInput):
                before = Position.arrange(view.ruleset, **claim.model_dump(exclude={"moves", "legal"}))
                verdict = judge_moves(before, claim.moves)
                if verdict.legal and shows(before, verdict.position):
                    where = "You are in your foot" if before.in_foot else "You are in your hand"
                    where = where if before.table else "It is round 1, and you have yet to open"
                    lead = f"{where}, and have drawn." if before.drawn else f"{where}."
                    return [lead, *_position(view, before, with_melds=bool(before.table)), escaped(statement.says)]
    return []


def _position(view: View, position: Position, with_melds: bool) -> list[str]:
    lines = [f"{capital(view.you('has', 'have'))} melded {melds(position.table)}"] if with_melds else []
    if position.hand:
        lines.append(f"You hold {cards(position.hand)}")
    if position.pile and not position.drawn:
        lines.append(f"The pile, with its top card last, is {cards(position.pile)}")
    return lines
