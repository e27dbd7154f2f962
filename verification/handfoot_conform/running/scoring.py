"""Takes a wrong score apart, and asks the engine what each part is worth by itself."""

from collections.abc import Iterator
from dataclasses import replace

from handfoot.cards import BLACK_THREE, RED_THREE, card_name
from handfoot.rules.books import book_kind
from handfoot.scores import book_rule
from handfoot.words import book_words
from handfoot_conform.cases.case import Case, Query
from handfoot_conform.protocol import RANK_OF, Json
from handfoot_conform.reference.wire import read_melds
from handfoot_conform.running.runner import CaseResult, Runner
from handfoot_conform.running.symptoms import Symptom

_CARDS = Symptom("scores/cards", "some cards are scored at the wrong value", "R1.4")
_COUNTS = {"exact_cuts": ("an exact cut", "R2.3"), "short_openings": ("a short opening", "R6.4")}


def wrong_parts(case: Case, runner: Runner) -> Iterator[tuple[Symptom, CaseResult]]:
    """Each part is given to side 0, and the other sides have nothing."""
    sides, went_out = case.query.body["sides"], case.query.body["went_out"]
    nobody: list[list[str]] = [[] for _ in sides[0]["held"]]
    nothing: Json = {"melds": [], "red_threes": [], "held": nobody} | dict.fromkeys(_COUNTS, 0)

    def ask(part: Json, out: int | None = None) -> CaseResult:
        body = {"sides": [nothing | part, *[nothing] * (len(sides) - 1)], "went_out": out}
        return runner.probe(replace(case, query=Query("score", body)))

    def is_wrong(part: Json, beside: Json) -> bool:
        return _excess(ask(beside | part)) != _excess(ask(beside))

    def excess_held(card: str) -> int:
        return _excess(ask({"held": [[card], *nobody[1:]]})) - _excess(ask({}))

    if (bare := ask({}, went_out)).status == "failed":
        who = "when nobody goes out" if went_out is None else "for going out"
        yield Symptom("scores/going-out", f"the score {who} is wrong, even with no cards", "R10.8"), bare
    for side in sides:
        for symptom, part, beside in _parts(case, side, nobody):
            if is_wrong(part, beside):
                if "held" in part and not part["held"][0] and not is_wrong({"held": sorted(part["held"])[::-1]}, {}):
                    symptom = Symptom("scores/partner", "the cards that a partner holds are scored wrongly", "R11.2")
                if "melds" in part and _excess(ask(part)) - _excess(ask({})) == -sum(
                    map(excess_held, part["melds"][0])
                ):
                    symptom = _CARDS
                yield symptom, ask(beside | part)


def _parts(case: Case, side: Json, nobody: list[list[str]]) -> Iterator[tuple[Symptom, Json, Json]]:
    """Each with what is to lie beside it."""
    for player, held in enumerate(side["held"]):
        for rank, card in {RANK_OF[card]: card for card in held}.items():
            symptom = _CARDS
            if rule := {RED_THREE: "R8.5", BLACK_THREE: "R8.7"}.get(rank):
                symptom = Symptom(
                    f"scores/caught/{rank.lower()}", f"a caught {card_name(rank)} is scored wrongly", rule
                )
            yield symptom, {"held": [*nobody[:player], [card], *nobody[player + 1 :]]}, {}
    for cards, meld in zip(side["melds"], read_melds(side["melds"], case.rules), strict=True):
        if kind := book_kind(case.rules, meld):
            symptom = Symptom(f"scores/{kind}", f"a {book_words(kind)} is scored wrongly", book_rule(kind))
        else:
            symptom = _CARDS
        yield symptom, {"melds": [cards]}, {}
    if unplayed := side.get("unplayed"):
        symptom, held = (
            Symptom("scores/unplayed", "a foot that was never played is scored wrongly", "R8.5"),
            side["held"],
        )
        yield symptom, {"unplayed": unplayed}, {"held": held}
    if side["red_threes"]:
        symptom = Symptom("scores/red-threes", "red 3s on the table are scored wrongly", "R8.3")
        yield symptom, {"red_threes": side["red_threes"]}, {"melds": side["melds"][:1]}
    for key, (name, rule) in _COUNTS.items():
        if side[key]:
            yield Symptom(f"scores/{key.replace('_', '-')}", f"{name} is scored wrongly", rule), {key: side[key]}, {}


def _excess(result: CaseResult) -> int:
    return sum(each.actual - each.expected for each in result.differences if each.field == "scores" and each.at == 0)
