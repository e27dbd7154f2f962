"""Chapters 1 and 2: the shoe and the deal."""

from functools import partial
from itertools import islice

from handfoot import BadInput, parse_move
from handfoot.cards import CARDS, CLASS_OF, Cards, parse_cards
from handfoot.play import deal as dealing
from handfoot.play.arrange import left_in_shoe, plain_first
from handfoot.rules.shoe import first_seat
from handfoot_conform.cases.case import Question, round_question
from handfoot_conform.cases.limits.bench import Bench, family, melds
from handfoot_conform.cases.limits.opening import plain_opening
from handfoot_conform.cases.staging import Others, played


@family("setup.", every="round seating")
def shoe(bench: Bench) -> None:
    bench.add("R1.2", "the size of the shoe", partial(Question, "shoe", {}))
    bench.add("R2.1", "a plain deal", partial(_deal, bench))


@family("setup.upcards", "setup.bad_upcards", "setup.on_bad_upcard", "red_threes.play", "red_threes.replace")
def deal(bench: Bench) -> None:
    bench.add("R8.2", "a red 3 in the hand", partial(_deal, bench, hand="3R"))
    for card in CARDS if bench.rules.setup.upcards else ():
        bench.add("R2.2", f"{card} turned up", partial(_deal, bench, top=card))


@family("pickup.frozen_by")
def frozen_by_the_deal(bench: Bench) -> None:
    """A red 3 that is laid at once can reach the pile in no other way."""
    rank, spare, *rest = bench.ranks
    opening = melds(bench.few(rank), plain_opening(bench, rest))
    hand = f"{opening.replace('/', '')} {spare} {rank} 2"
    for card in ("2", "3R", "3B") if bench.rules.setup.upcards and bench.rules.pickup.with_ - {"pair"} else ():
        for way, held in {"a meld on the table": "", "a natural and a wild": f"{rank} 2"}.items():
            script: list[str | Others] = [
                "draw",
                f"meld {opening}",
                f"discard {spare}",
                Others(rank),
                f"pickup {rank} {held}",
            ]
            question = partial(_deal, bench, *script, hand=hand, others_hold=rank, top=card)
            bench.add("R7.6", f"{way} after {card} was turned up", question)


def _deal(bench: Bench, *script: str | Others, hand: str = "", others_hold: str = "", top: str = "") -> Question:
    """`hand` is the first player's, and runs on into the first draw. Good cards follow `top`, the last upcard."""
    rules, setup = bench.rules, bench.rules.setup
    good = [rank for rank in bench.ranks if rank not in setup.bad_upcards][-1:]
    mine, theirs, size = parse_cards(hand), parse_cards(others_hold), setup.packets[0]
    if len(mine) > size + rules.draw.cards:
        raise BadInput("No hand holds so many.")
    turned: Cards = (*good * (setup.upcards - 1), *parse_cards(top))
    turned += (*good * (not top or not script or CLASS_OF[top] in setup.bad_upcards), *mine[size:], *good)
    hands = [mine[:size] if seat == first_seat(rules, 0) else theirs for seat in range(rules.seating.players)]
    rest = iter(plain_first(left_in_shoe(rules, sum(hands, turned))))
    shoe = (
        *(card for held in hands for card in (*held, *islice(rest, sum(setup.packets) - len(held)))),
        *turned,
        *rest,
    )
    moves = [parse_move(item) if isinstance(item, str) else item for item in script]
    start = dealing.deal(bench.sitting.side_rules, shoe)
    return round_question(bench.sitting.side_rules, shoe, played(start, moves).moves)
