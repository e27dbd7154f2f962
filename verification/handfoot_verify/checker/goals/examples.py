"""Examples of a meld, an opening, a score or a shoe. Each is true or false of the translated rule functions."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from handfoot import BadInput, Refused
from handfoot.cards import RED_THREE, WILD, Cards, Meld, parse_cards, parse_melds, show_cards
from handfoot.kinds import Number, Points
from handfoot.moves import Lay
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, SPECIAL, Rules, Slot
from handfoot.options.change import changed
from handfoot.play.arrange import read_table
from handfoot.play.deal import left_in_shoe
from handfoot.play.laying import check_opening, counted_as_meld, growths, table_after
from handfoot.rules.books import book_kind, book_size, is_book, is_clean_book, is_closed, is_dirty_book
from handfoot.rules.melds import has_wild_melds, is_meld, may_start_meld, meld_points
from handfoot.rules.opening import Growth, opening_fault, opening_points, points_needed
from handfoot.rules.scoring import Tally, round_score
from handfoot.rules.shoe import copies, shoe_size
from handfoot.scores import itemise
from handfoot.seating import parse_seating
from handfoot.sheets.entries import Example, MeldExample, OpeningExample, ScoreExample, ShoeExample
from handfoot.sheets.model import Statement
from handfoot.words import book_words, counted, figure
from handfoot_verify.checker.goals.goal import Goal, shoe_holds
from handfoot_verify.checker.report import Witness
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.wording import reason
from handfoot_verify.terms import Term, every, negate, same, some
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

E = TypeVar("E", bound=Example)


class ExampleGoal(Goal, Generic[E]):
    code = "broken-example"

    def __init__(self, statement: Statement, example: E) -> None:
        self.statement, self.example = statement, example
        self.name = f"the example on line {statement.line} ({statement.id}) holds"
        self.fixes_seating = example.seating is not None

    def occasions(self, sheet: SheetUnderCheck) -> Iterable[Occasion]:
        seatings = [parse_seating(self.example.seating)] if self.example.seating else sheet.seatings[:1]
        return [Occasion(self.example.round, seating, getattr(self.example, "score", 0)) for seating in seatings]

    def asked_by(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[Statement, ...]:
        return (self.statement,)

    def title(self, when: str) -> str:
        return f"The example on line {self.statement.line} does not hold."

    def in_engine(self, rules: Rules) -> bool:
        return not self.fault(rules)

    def fault(self, rules: Rules) -> str:
        """What the engine finds instead; nothing if the example holds."""
        try:
            return self.judge(rules)
        except BadInput as error:
            return f"These cards could not come up in a game. {error}"

    @abstractmethod
    def judge(self, rules: Rules) -> str: ...

    def excess(self, rules: Rules) -> int:
        """By how much the engine's figure passes the example's."""
        return 0

    def hints(self, sheet: SheetUnderCheck, occasion: Occasion, slot: Slot) -> Iterator[Any]:
        """A figure moves in step with each value that it counts, so two trials give the value that fits."""
        rules, value = sheet.ruleset.rules_at(occasion), sheet.ruleset.setting(*slot, occasion).value
        special = slot[0] == SPECIAL and value
        points, kind = (value["bonus"], Points()) if special else (value, OPTIONS[slot[0]].kind)
        if type(points) is int and isinstance(kind, Number):
            trial = changed(rules, {slot: value | {"bonus": points + 1} if special else points + 1})
            excess = self.excess(rules)
            step = self.excess(trial) - excess
            if step and not excess % step and kind.low <= (points := points - excess // step) <= kind.high:
                yield value | {"bonus": points} if special else points


def _legality(cards: str, what: str, claimed: bool | None, refusal: Refused | None) -> str:
    if claimed and refusal:
        return f"{cards} is not a legal {what} under {refusal.rule}. {reason(refusal, cards)}"
    return f"The example refuses {cards}, but it is a legal {what}." if claimed is False and not refusal else ""


def _worth(cards: str, claimed: int | None, points: int) -> str:
    return (
        "" if claimed in (None, points) else f"{cards} counts {counted(points, 'point')}, not {figure(claimed or 0)}."
    )


def _melds(rules: Rules, groups: Iterable[Cards]) -> tuple[Meld, ...]:
    return tuple(meld for cards in groups if (meld := counted_as_meld(rules, cards)))


def _singles(rules: Rules, cards: Cards) -> tuple[Meld, ...]:
    return _melds(rules, ((card,) for card in cards))


class MeldGoal(ExampleGoal[MeldExample]):
    @property
    def cards(self) -> Cards:
        return parse_cards(self.example.meld)

    def judge(self, rules: Rules) -> str:
        example, shown, refusal = self.example, show_cards(self.cards), None
        if example.legal is not False:
            left_in_shoe(rules, self.cards)
        try:
            (meld,) = table_after(rules, (), (Lay(self.cards),))
        except Refused as refused:
            refusal = refused
        legal = example.legal if example.book in (None, "none") else True
        if fault := _legality(shown, "meld", legal, refusal) or _legality(shown, "meld", example.legal, refusal):
            return fault
        if example.book and not refusal and not self._is_that_book(rules, meld):
            kind = book_kind(rules, meld)
            if kind is None:
                return f"{shown} is not yet a book: that takes {counted(book_size(rules), 'card')}."
            instead = "" if example.book == "none" else f", not a {book_words(example.book)}"
            return f"{shown} is a {book_words(kind)}{instead}."
        return _worth(shown, example.points, self.excess(rules) + (example.points or 0))

    def excess(self, rules: Rules) -> int:
        return sum(meld_points(rules, card) for card in _singles(rules, self.cards)) - (self.example.points or 0)

    def _is_that_book(self, rules: Rules, meld: Meld) -> Term:
        """A special book is still clean or dirty."""
        kind = self.example.book or "none"
        if kind in ("clean", "dirty"):
            return translate(is_clean_book if kind == "clean" else is_dirty_book, rules, meld)
        return same(translate(book_kind, rules, meld), None if kind == "none" else kind)

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        example, meld = self.example, counted_as_meld(played, self.cards)
        legal = translate(is_meld, rules, meld) if meld else False
        claims = [example.legal is False or shoe_holds(rules, self.cards)]
        if example.legal is not None:
            claims.append(same(legal, example.legal))
        if example.book:
            that_book = self._is_that_book(rules, meld) if meld else False
            claims.append(some((negate(legal), that_book)) if example.book == "none" else every((legal, that_book)))
        if example.points is not None:
            claims.append(
                same(sum(translate(meld_points, rules, card) for card in _singles(played, self.cards)), example.points)
            )
        return every(claims)

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        command = sheet.command(occasion, "meld", [show_cards(self.cards)], {})
        return self.fault(sheet.ruleset.rules_at(occasion)), Witness({"Meld": (self.cards,)}, command=command)


class OpeningGoal(ExampleGoal[OpeningExample]):
    @property
    def groups(self) -> tuple[Cards, ...]:
        return parse_melds(self.example.opening)

    def laid(self, rules: Rules) -> tuple[Growth, ...]:
        """Legal or not. As in a move, cards of a rank join the earlier meld of it unless that is closed."""
        laid: list[Growth] = []
        for meld in _melds(rules, self.groups):
            earlier = [after for _, after in laid if after.rank == meld.rank != WILD][-1:]
            before = earlier[0] if earlier and not is_closed(rules, earlier[0]) else Meld(meld.rank)
            laid.append((before, before.plus(*meld[1:])))
        return tuple(laid)

    def judge(self, rules: Rules) -> str:
        shown, refusal = " / ".join(map(show_cards, self.groups)), None
        if self.example.legal is not False:
            left_in_shoe(rules, sum(self.groups, ()))
        try:
            check_opening(rules, growths((), table_after(rules, (), tuple(map(Lay, self.groups)))))
        except Refused as refused:
            refusal = refused
        worth = _worth(shown, self.example.points, opening_points(rules, self.laid(rules)))
        return _legality(shown, "opening", self.example.legal, refusal) or worth

    def excess(self, rules: Rules) -> int:
        claimed = self.example.points
        return opening_points(rules, self.laid(rules)) - (points_needed(rules) if claimed is None else claimed)

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        example, laid = self.example, self.laid(played)
        claims = [example.legal is False or shoe_holds(rules, sum(self.groups, ()))]
        if example.legal is not None:
            started = [after.rank for before, after in laid if not before.size]
            again = [rank for rank in dict.fromkeys(started) if started.count(rank) > 1]
            seconds = every(translate(may_start_meld, rules, True, False, rank) for rank in again)
            fault = translate(opening_fault, rules, laid)
            legal = every((len(laid) == len(self.groups), seconds, same(fault, None)))
            claims.append(same(legal, example.legal))
        if example.points is not None:
            claims.append(same(translate(opening_points, rules, laid), example.points))
        return every(claims)

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        rules, cards = sheet.ruleset.rules_at(occasion), sum(self.groups, ())
        move = "meld " + " / ".join(map(show_cards, self.groups))
        spare = tuple(card for card in ("4", "5", "6", "7", "8", "9") if card not in cards)[:2]  # to end the turn with
        position = {"hand": show_cards(cards + spare), "drawn": True}
        sums = [(str(meld), opening_points(rules, ((before, meld),))) for before, meld in self.laid(rules)]
        if self.example.legal is not None:
            sums.append(("Needed to open", points_needed(rules)))
        command = sheet.command(occasion, "judge", [move], position)
        return self.fault(rules), Witness({"Opening": self.groups}, tuple(sums), (move,), position, command)


class ScoreGoal(ExampleGoal[ScoreExample]):
    def tally(self, rules: Rules) -> Tally:
        example, melds = self.example, _melds(rules, self.groups)
        counts = example.model_dump(include={*Tally._fields} - {"table", "held", "unplayed", "books"})
        held, unplayed = parse_cards(example.held), parse_cards(example.unplayed)
        return Tally(melds, held, unplayed=unplayed, books=tuple(example.books.items()), **counts)

    @property
    def groups(self) -> tuple[Cards, ...]:
        return parse_melds(self.example.table)

    @property
    def cards(self) -> Cards:
        return sum(
            self.groups,
            parse_cards(f"{self.example.held} {self.example.unplayed}") + (RED_THREE,) * self.example.red_threes,
        )

    def judge(self, rules: Rules) -> str:
        read_table(rules, self.example.table)
        left_in_shoe(rules, self.cards)
        if self.example.books.get("wild") and not has_wild_melds(rules):
            raise BadInput("There are no wild books (R4.4).")
        total, excess = self.example.total, self.excess(rules)
        return f"It comes to {figure(total + excess)}, not {figure(total)}." if excess else ""

    def excess(self, rules: Rules) -> int:
        return round_score(rules, self.tally(rules)) - self.example.total

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        table = self.tally(played).table
        claims = [len(table) == len(self.groups), shoe_holds(rules, self.cards)]
        claims += [translate(is_meld, rules, meld) for meld in table]
        for rank in {meld.rank: None for meld in table}:
            books = [translate(is_book, rules, meld) for meld in table if meld.rank == rank]
            if len(books) > 1:  # all but one are books, or the second was started beside an unfinished meld
                in_turn = some(every(books[:at] + books[at + 1 :]) for at in range(len(books)))
                claims.append(translate(may_start_meld, rules, True, negate(in_turn), rank))
        if self.example.books.get("wild"):
            claims.append(translate(has_wild_melds, rules))
        return every((*claims, same(translate(round_score, rules, self.tally(played)), self.example.total)))

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        rules, example = sheet.ruleset.rules_at(occasion), self.example
        flags = example.model_dump(exclude_defaults=True, exclude={"total", "round", "seating"})
        if example.books:
            flags["books"] = ",".join(f"{kind}={count}" for kind, count in example.books.items())
        cards = {"Table": self.groups, "Held": (parse_cards(example.held),) if example.held else ()}
        score = itemise(rules, self.tally(rules))
        sums = (*((line.label, line.points) for line in score.lines), ("Total", score.total))
        witness = Witness(
            {label: groups for label, groups in cards.items() if groups},
            sums if self.excess(rules) else (),
            command=sheet.command(occasion, "score", [], flags),
        )
        return self.fault(rules), witness


class ShoeGoal(ExampleGoal[ShoeExample]):
    def _figures(self, rules: Rules) -> list[tuple[str, Term, int | None]]:
        return [
            ("deck", rules.setup.decks, self.example.decks),
            ("red 3", translate(copies, rules, RED_THREE), self.example.red_threes_in_shoe),
            ("card", translate(shoe_size, rules), self.example.cards),
        ]

    def judge(self, rules: Rules) -> str:
        return " ".join(
            f"When you play {rules.seating}, the decks hold {counted(real, noun)}, not {figure(claimed or 0)}."
            for noun, real, claimed in self._figures(rules)
            if claimed not in (None, real)
        )

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        return every(same(real, claimed) for _, real, claimed in self._figures(rules) if claimed is not None)

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        rules = sheet.ruleset.rules_at(occasion)
        sums = tuple((f"{noun.capitalize()}s", real) for noun, real, _ in self._figures(rules))
        return self.fault(rules), Witness(sums=sums)
