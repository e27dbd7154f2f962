"""What is wrong with one answer, in a sentence. Failures that share a symptom's `id` are one problem."""

import re
from typing import NamedTuple

from handfoot import Refused
from handfoot.cards import WILDS
from handfoot.moves import Lay, Move
from handfoot.play.state import State
from handfoot.refusals import REFUSALS
from handfoot.rules.turn import cards_from_stock
from handfoot.words import listed
from handfoot_conform.protocol import Json
from handfoot_conform.reference.compare import Mismatch
from handfoot_conform.running.runner import CaseResult


class Symptom(NamedTuple):
    id: str
    summary: str
    rule: str = ""
    certain: bool = False  # wrong under any rules


# Each action's name, and the rule that says what it does.
_ACTIONS = {
    "draw": ("draw", "R3.2"),
    "pickup": ("pickup", "R7.1"),
    "meld": ("meld", "R4.6"),
    "threes": ("batch of red 3s", "R8.1"),
    "discard": ("discard", "R3.3"),
    "ask": ("request to go out", "R10.5"),
    "pass": ("pass", "R3.7"),
}
# Each field of an answer, with its own rule if it has one. An earlier one tends to upset those after it.
_FIELDS = {
    "over": ("the end of the round", "R10.1"),
    "went_out": ("who went out", "R10.1"),
    "packets": ("the foot", "R9.1"),
    "red_threes": ("the red 3s", "R8.1"),
    "melds": ("the table", ""),
    "pile": ("the pile", ""),
    "seat": ("the player in turn", "R2.4"),
    "stock": ("the stock", ""),
    "hands": ("the hand", ""),
}


def noun(action: str) -> str:
    return _ACTIONS.get(action, (action,))[0]


def rule_for(action: str) -> str:
    return _ACTIONS.get(action, ("", "R3.1"))[1]


def rule_allowing(action: str) -> str:
    """Only a pickup has one rule for when it may be made, and another for what it does."""
    return "R7.2" if action == "pickup" else rule_for(action)


def crash(result: CaseResult) -> Symptom:
    cause = result.reason
    if result.stderr and result.broke_down:
        cause += " " + next(iter(re.findall(r"^\S*Error\b.*", result.stderr, re.MULTILINE)[-1:]), "")
    cause = cause.strip().partition("\n")[0][:200]
    lead = "the adapter breaks down" if result.broke_down else "the engine crashes"
    cause = cause.removeprefix("It reported an error: ")
    return Symptom(
        f"crashes/{_slug(re.sub(r'[(][^()]*[)]$', '', cause))}", f"{lead}: {cause}", certain=not result.broke_down
    )


def accepts(action: str, refusal: Refused) -> Symptom:
    """A pickup has its own way to the minimum and to the last card, and so its own bugs there."""
    apart = action == "pickup" and not refusal.rule.startswith(("R4", "R5", "R7"))
    summary = f"a {noun(action)} is accepted that should be refused: {refusal.reason}"
    kind = "last-cards" if apart and refusal.rule.startswith("R10") else refusal.code
    return Symptom(f"accepts/{kind}{'/pickup' * apart}", summary, refusal.rule)


def refuses(move: Move, before: State, after: State, verdict: Json) -> Symptom:
    what, rule = f"a legal {noun(move.action)}", rule_allowing(move.action)
    if after.went_out != before.went_out:
        kind, what, rule = "going-out", "going out", "R10.1"
    elif move.lays and before.unopened:
        pickup = move.action == "pickup"
        kind, what, rule = f"opening/{move.action}", f"a legal opening{' from the pile' * pickup}", "R6.1"
    elif move.action == "meld":
        return refuses_lay(move.lays[-1], verdict)
    elif move.action == "draw" and (len(before.stock) < cards_from_stock(before.rules, move.top) or after.over):
        kind, what, rule = "draw/short-stock", "a draw from a short stock", "R3.7"
    elif move.action == "pass":
        kind, what = "pass", "ending the round at a short or empty stock"
    else:
        kind = move.action + "/top" * move.top
    return _refuses(kind, what, rule, verdict)


def refuses_lay(lay: Lay, verdict: Json) -> Symptom:
    wild = any(card in WILDS for card in lay.cards)
    if lay.new:
        return _refuses("new-meld", "a legal new meld", "R4.2" if wild else "R4.1", verdict)
    return _refuses("addition", "a legal addition to a meld", "R4.6", verdict)


def _refuses(kind: str, what: str, rule: str, verdict: Json) -> Symptom:
    """The engine's own reason says best which failures belong together."""
    code = (verdict.get("code") or "")[:100]
    rule = REFUSALS[code].rule if code in REFUSALS else rule
    return Symptom(f"refuses/{_slug(code) or kind}", f"{what} is refused" + f' ("{code}")' * bool(code), rule)


def order(lay: Lay, other: Lay) -> Symptom:
    cards = f"{' '.join(lay.cards)} and {' '.join(other.cards)}"
    return Symptom("card-order", f"the order of the cards changes the answer, as with {cards}", "R4.2", certain=True)


def stuck(action: str) -> Symptom:
    return Symptom("stuck", f"a {noun(action)} leaves the player with no way to end the turn", "R3.6", certain=True)


def refusal_changes(action: str, found: list[Mismatch], gained: int) -> Symptom:
    what = "loses cards" if gained < 0 else f"still changes {listed(_names(found))}"
    return Symptom(f"refusal-changes/{action}", f"a refused {noun(action)} {what}", "R3.5", certain=True)


def outcome(action: str, found: list[Mismatch], gained: int, before: State, after: State) -> Symptom:
    """Of a move that both engines accept. `gained` is how many cards too many the engine then has."""
    name, rule, fields = noun(action), rule_for(action), {each.field for each in found}
    if gained > 0:
        return Symptom(f"copies/{action}", f"a {name} leaves more cards in play than there were", rule, certain=True)
    if gained < 0:
        took_foot = len(after.players[before.seat].packets) < len(before.player.packets)
        if took_foot and not fields & {"melds", "pile"}:
            return Symptom(
                "loses/foot", "the foot is lost when the last card of the hand is played", "R9.1", certain=True
            )
        what = f"a {name} loses cards"
        if action == "discard" and "pile" in fields:
            what = "a discard never reaches the pile"
        elif "melds" in fields:
            what = f"the cards of a {name} never reach the table"
        return Symptom(f"loses/{action}", what, rule, certain=True)
    first = min(found, key=lambda each: [*_FIELDS, each.field].index(each.field))
    if first.field == "over":
        if not first.expected:
            return Symptom("ends-early", f"a {name} ends the round too soon", "R10.1")
        if after.went_out is None:
            return Symptom("goes-on/stock", "the round goes on when the stock has run out", "R3.7")
        return Symptom("goes-on/out", f"going out with a {name} does not end the round", "R10.1")
    if first.field == "packets" and first.at is not None:
        late = first.actual > first.expected
        if late and after.over:
            return Symptom(
                "deals-again", "the answer shows the next deal, and not the cards as the round ended", "R10.1"
            )
        return Symptom(
            f"foot/{'late' if late else 'early'}", f"the foot comes up too {'late' if late else 'soon'}", "R9.1"
        )
    rule = _FIELDS.get(first.field, ("", ""))[1] or rule
    return Symptom(f"wrong/{action}", f"a {name} gets {listed(_names(found))} wrong", rule)


def at_the_start(level: str, found: list[Mismatch]) -> Symptom:
    what = listed(_names(found))
    if level == "round":
        return Symptom("wrong/deal", f"the deal leaves {what} wrong", "R2.1")
    return Symptom("wrong/load", f"before any move, the answer does not match the position that was sent, in {what}")


def of_whole_answer(result: CaseResult) -> Symptom:
    """Where nothing narrower can be said."""
    if result.status == "errored":
        return crash(result)
    case, first = result.case, result.differences[0]
    if first.field == "rejected":
        return Symptom("rejects", f"the game is rejected: {str(first.actual)[:200]}", "R1.1")
    level = "score" if first.field == "scores" else case.level
    summary, rule = {
        "shoe": ("the shoe has the wrong cards", "R1.2"),
        "score": ("a round is scored wrongly", "R11.1"),
        "game": ("the game ends at the wrong time, or with the wrong winner", "R11.3"),
    }.get(level, ("the moves do not play out as they should", case.made_for[0] if case.made_for else ""))
    return Symptom(f"wrong/{level}", summary, rule)


def _names(found: list[Mismatch]) -> list[str]:
    return list(dict.fromkeys(_FIELDS.get(each.field, (each.field,))[0] for each in found))


def _slug(text: str) -> str:
    """Without its numbers, cards and quotations, which differ from one failure to the next."""
    plain = re.sub(r"\"[^\"]*\"|(?<!\w)'[^']*'|\S*\d\S*|\b(?:JK|[AKQJ][SHDC]?)\b(?<!^A)", " ", text)
    return "-".join(re.findall(r"[a-z]+", plain.lower())[:10])
