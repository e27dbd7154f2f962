"""Many rounds under many sheets, looking for a lost card, a stuck player, an endless round or an exception.

python tests/benchmarks/soak.py [ROUNDS]
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from handfoot import Position, books_bot, load, loads, random_bot
from handfoot.data import rulebook_names
from handfoot.rules.shoe import stock_after_deal
from handfoot.simulation import MOST_MOVES
from handfoot_verify.checker import check

sys.path.append(str(Path(__file__).parents[1]))
from card_counts import cards_in_the_round, every_card
from generated_sheets import random_sheet

STINT = 50  # rounds under one sheet


def consistent_sheet(random):
    while True:
        text = random_sheet(random)
        ruleset = loads(text)
        deals = (stock_after_deal(ruleset.rules(n, seating)) >= 0 for n in range(1, 5) for seating in ruleset.seatings)
        report = check(ruleset) if all(deals) else None
        if report and report.verdict == "consistent" and all(each.code != "endless" for each in report.findings):
            return ruleset, text


def stint(seed):
    """Half of the stints play a rulebook, and half a generated sheet. One round in five has the slower bot."""
    random, names, players = Random(seed), rulebook_names(), Counter()
    ruleset, text = consistent_sheet(random) if seed % 2 else (load(name := names[seed // 2 % len(names)]), name)
    for index in range(STINT):
        seating = random.choice(ruleset.seatings)
        position = Position.deal(ruleset, round=index % 4 + 1, seating=str(seating), seed=random.getrandbits(32))
        bot = random_bot if index % 5 else books_bot
        try:
            for _ in range(MOST_MOVES):
                if position.round_over:
                    break
                position = position.play(bot(position, random))
            assert position.round_over, "an endless round"
            assert every_card(position) == cards_in_the_round(position), "a lost card"
            assert all(position.score(side) for side in range(seating.sides))
        except Exception as error:
            print(f"Stint {seed}, round {index}, {seating}: {error!r}\n{text}")
            players["faults"] += 1
        players[seating.players] += 1
    return players


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        counts = sum(pool.map(stint, range(int((sys.argv[1:] or [20_000])[0]) // STINT)), Counter())
    faults = counts.pop("faults", 0)
    print(f"{counts.total():,} rounds, {faults} faults. By players: {dict(sorted(counts.items()))}")
    sys.exit(bool(faults))
