"""Why a move is refused: a stable code, the numbered rule, and a sentence for the player."""

from typing import NamedTuple

from handfoot.options import OPTIONS, Rules


class Reason(NamedTuple):
    rule: str
    sentence: str  # {melds.min_size} is that option in words; other fields are facts about the move


# Programs depend on these codes: add to them, but never rename one.
# fmt: off
REFUSALS = {code: Reason(rule, sentence) for code, rule, sentence in (
    ("draw-first", "R3.1", "Start your turn by drawing, or by picking up the pile."),
    ("already-drawn", "R3.1", "You have already drawn or picked up in this turn."),
    ("no-top-discard", "R3.2", "The top discard cannot be one of the cards that you draw."),
    ("banned-discard", "R3.4", "You may not discard {card}: the ban lasts {discard.banned_until}."),
    ("not-held", "R3.5", "You do not hold every card for that move. Missing: {cards}."),
    ("cannot-finish", "R3.6", "You would be left with no card that you may discard, and no way to end the turn."),
    ("short-stock", "R3.7", "The stock is too short to draw from. Take the pile if you may, or pass to end the round."),
    ("cannot-pass", "R3.7", "You may not pass while there are cards to draw."),
    ("mixed-ranks", "R4.1", "The natural cards of a meld must all be of one rank."),
    ("too-few-cards", "R4.1", "A meld needs at least {melds.min_size}."),
    ("too-many-wilds", "R4.2", "A meld that is not yet a book may hold at most {melds.max_wilds}."),
    ("wild-ratio", "R4.2", "{meld} has too many wild cards. The limit is {melds.wild_ratio}."),
    ("too-few-naturals", "R4.3", "A meld needs at least {melds.min_naturals}."),
    ("wild-meld", "R4.4", "Wild cards cannot make a meld by themselves."),
    ("second-meld", "R4.5", "Your side already has a meld of {rank}, and may not start another now."),
    ("no-such-meld", "R4.6", "Your side has no such meld of {rank} to add to."),
    ("house-condition", "R4.7", "{meld} breaks a house rule: {condition}."),
    ("too-many-wilds-in-book", "R5.3", "A book may hold at most {books.max_wilds}."),
    ("book-closed", "R5.4", "A book is closed at {books.size}, and takes no more."),
    ("wild-on-book", "R5.4", "Once a book has {books.size}, no wild card may be added to it."),
    ("wild-on-clean-book", "R5.4", "A wild card may not be added to a clean book."),
    ("short-opening", "R6.1", "These melds count {counted} points toward opening, and you need {needed}.{note}"),
    ("no-pickups", "R7.1", "The pile is never picked up under these rules."),
    ("empty-pile", "R7.1", "The pile is empty."),
    ("short-pile", "R7.1", "The pile cannot be taken until it has {pickup.cards}."),
    ("top-card-not-melded", "R7.2", "The first meld of a pickup must include the top card, {card}."),
    ("buried-card", "R7.2", "A pickup may meld only the top card and cards that you already hold. Missing: {cards}."),
    ("pickup-needs", "R7.2", "To take the pile you need {pickup.with}."),
    ("rank-on-table", "R7.3", "You cannot take the pile for a rank that your side has already melded."),
    ("pickup-before-opening", "R7.4", "You cannot take the pile until you have opened."),
    ("pile-blocked", "R7.5", "Nobody can take from the pile while {card} is on top."),
    ("pile-frozen", "R7.6", "The pile is frozen, so it can be taken only with a pair that matches the top card."),
    ("red-three-meld", "R8.1", "Red 3s are never part of a meld."),
    ("no-batches", "R8.1", "Red 3s are not laid in batches under these rules."),
    ("threes-before-opening", "R8.1", "Red 3s cannot be laid down until you have opened."),
    ("short-batch", "R8.1", "Red 3s are laid in batches of {red_threes.batch}, and you hold too few."),
    ("black-three-meld", "R8.6", "Black 3s cannot be melded."),
    ("black-threes-not-going-out", "R8.6", "Black 3s may be melded only in the turn that you go out."),
    ("black-threes-with-wilds", "R8.6", "A meld of black 3s cannot hold wild cards."),
    ("foot-needs-book", "R9.1", "Until a book earns you your foot, keep one card to discard and one to hold."),
    ("round-over", "R10.1", "The round is over."),
    ("books-needed", "R10.2", "To go out, your side needs these books: {going_out.books}."),
    ("final-discard-required", "R10.3", "You must go out with a discard, so keep a card for it."),
    ("final-discard-forbidden", "R10.3", "You must meld your last card to go out; it cannot be discarded."),
    ("partner-not-ready", "R10.4", "You cannot go out yet: your partner's foot {going_out.partner} first."),
    ("permission-needed", "R10.5", "You need your partner's permission to go out."),
    ("permission-refused", "R10.5", "Your partner said no, so you cannot go out in this turn."),
    ("permission-too-late", "R10.5", "Permission must come a turn ahead, so you can go out from your next turn."),
    ("must-go-out", "R10.5", "Your partner said yes, so you must go out in this turn."),
    ("nobody-to-ask", "R10.5", "Nobody's permission is asked in this game."),
    ("already-asked", "R10.5", "You may ask only once in a turn."),
    ("ask-before-foot", "R10.5", "You cannot ask to go out until you are in your foot."),
    ("ask-too-late", "R10.5", "It is too late to ask: a no would leave you with no way to end the turn."),
    ("ask-unable", "R10.5", "A yes would oblige you to go out, so you may ask only when you can."),
    ("foot-just-taken", "R10.6", "You cannot go out in the same turn that you take your foot."),
    ("keep-two", "R10.7", "You could not go out with the last card, so keep one card to discard and one to hold."),
)}
# fmt: on


class Refused(Exception):
    """A move that breaks a rule. Nothing has changed."""

    def __init__(self, code: str, rules: Rules, points: int = 0, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.rule = REFUSALS[code].rule
        self.points = points  # lost by the side that tried it (R6.4)
        self._rules, self._facts = rules, facts

    @property
    def reason(self) -> str:
        text, *rest = REFUSALS[self.code].sentence.split("{")
        for field, _, after in (part.partition("}") for part in rest):
            option = OPTIONS.get(field)
            text += option.kind.words(option.value_in(self._rules)) if option else str(self._facts[field])
            text += after
        return text + (f" That costs your side {self.points:,} points." if self.points else "")

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"

    def __repr__(self) -> str:
        return f"<Refused {self.code}: {self}>"
