"""Random sheets over every option: mostly plausible, sometimes far from it.

`sheets()` is the Hypothesis strategy, and `random_sheet` gives the same from a seed, for a soak test.
"""

from hypothesis import strategies as st

from handfoot.options import OPTIONS, SPECIAL, VALUES
from handfoot.options.kinds import Choice, Flag, Members
from handfoot.sheets.writer import toml_line

POINTS = [0, 5, 100, 300, 500, 1500]
SIGNED = [-500, -100, -5, 0, 100]
WILD_CAPS = [0, 1, 2, 3, 3, 4, "any"]
SEATINGS = ["2v2", "1v1", "1v1v1", "3v3", "2v2v2", "1v1v1v1v1", "4v4"]
BASES = [None, None, "biegames", "frenzy", "remastered"]
CONDITIONS = [
    "rank != '7' or wilds == 0",
    "wilds == 0 or naturals >= 4",
    "jokers <= 1",
    "naturals > wilds",
    "size != 4",
    "points >= 20",
    "round < 3 or twos == 0",
    "rank not in ['4', '5']",
]

# Options not listed here take any value of their kind.
CHOICES = {
    "setup.decks": [1, 2, 3, 4, 5, 6, "players", "players + 1", "players + 2"],
    "setup.jokers_per_deck": range(4),
    "setup.upcards": range(4),
    VALUES: [{"4-9": 5, "10-K": 10}, {"A": 15, "joker": 10}, {"3B": 0, "2": 50}, {"4-A": 10}],
    "draw.cards": range(1, 5),
    "draw.reshuffle_keep": range(6),
    "melds.min_size": range(1, 6),
    "melds.max_wilds": WILD_CAPS,
    "melds.min_naturals": range(5),
    "books.size": range(3, 10),
    "books.max_wilds": WILD_CAPS,
    "opening.minimum": [0, 30, 50, 90, 150, 300, 600],
    "pickup.cards": [0, 1, 3, 7, "all"],
    "red_threes.batch": range(1, 5),
    "red_threes.set_size": range(9),
    "game.rounds": range(1, 6),
    "game.target": [2000, 10_000],
}


def random_value(random, key):
    kind, choice = OPTIONS[key].kind, random.choice
    if key in CHOICES:
        return choice(CHOICES[key])
    if key == "setup.seatings":
        return random.sample(SEATINGS, random.randint(1, 2))
    if key == "setup.packets":
        return random.choices([1, 2, 3, 7, 11, 11, 13, 15], k=choice([2, 2, 3]))
    if key == "going_out.books":
        return {"clean": random.randint(0, 3), "dirty": random.randint(0, 3), "wild": choice([0, 0, 0, 1])}
    if key == SPECIAL:
        rank, counts_as = choice(["7", "5", "A", "3B"]), choice(["own", "clean", "dirty"])
        return {"rank": rank, "clean_only": choice([True, False]), "bonus": choice(POINTS), "counts_as": counts_as}
    if isinstance(kind, Flag | Choice):
        return choice(list(kind.choices) or [True, False])
    if isinstance(kind, Members):
        return random.sample(list(kind.choices), random.randint(0, min(4, len(kind.choices))))
    return choice(SIGNED if kind.low < 0 else POINTS)


def random_schedule(random, key):
    one, two, three = (random_value(random, key) for _ in range(3))
    schedules = [{"by_round": [one, two, three]}, {"by_players": {"2": one, "4": two}}]
    if key == "opening.minimum":
        schedules.append({"by_score": [{"to": 1495, "value": one}, {"from": 1500, "value": two}]})
    return random.choice(schedules)


def random_sheet(random, most_options=20, among=tuple(OPTIONS)):
    """The text of a sheet that can be read and has no conflict. It may have any other fault."""
    lines = [toml_line("extends", base)] if (base := random.choice(BASES)) else []
    keys = random.sample(among, random.randint(1, min(most_options, len(among))))
    for key in keys:
        if key != "game.target" or "game.rounds" not in keys:
            scheduled = OPTIONS[key].takes_schedule and random.random() < 0.1
            value = (random_schedule if scheduled else random_value)(random, key)
            lines.append(toml_line(f"{key}.lucky" if key == SPECIAL else key, value))
    if random.random() < 0.2:
        lines.append(toml_line("every_meld", random.choice(CONDITIONS)))
    return "\n".join(lines) + "\n"


def sheets(most_options=20, among=tuple(OPTIONS)):
    return st.randoms(use_true_random=True).map(lambda random: random_sheet(random, most_options, among))
