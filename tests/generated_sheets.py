"""Random sheets over every option: mostly plausible, sometimes far from it.

`sheets()` is the Hypothesis strategy, and `random_sheet` gives the same from a seed, for a soak test.
"""

from hypothesis import strategies as st
from option_values import samples

from handfoot.kinds import Members, Points, Threshold
from handfoot.options import OPTIONS
from handfoot.sheets.writer import toml_line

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
LIMITS = {
    "every_opening": ["best_meld >= minimum", "round < 4 or books >= 1", "clean_melds >= 1 and dirty_melds >= 1"],
    "every_lay": ["size <= 7 or going_out", "size_before >= 7 or size <= 7", "other_melds == 0 or wilds == 0"],
    "every_pickup": ["size_before != 6", "top != '2'", "in_foot or pile >= 3"],
    "every_discard": ["rank == '3B' or black_threes == 0", "rank != '7' or not going_out", "rank != 'wild' or opened"],
    "to_go_out": ["books >= 5", "clean > dirty", "books >= round"],
}


def random_value(random, key):
    kind = OPTIONS[key].kind
    if isinstance(kind, Members):
        return random.sample(list(kind.choices), random.randint(0, min(4, len(kind.choices))))
    return random.choice([value for value in samples(key) if "by_round" not in repr(value)])


def random_schedule(random, key):
    one, two, three = (random_value(random, key) for _ in range(3))
    schedules = [{"by_round": [one, two, three]}, {"by_players": {"2": one, "4": two}}]
    if isinstance(OPTIONS[key].kind, Points | Threshold) and isinstance(one, int):
        schedules.append({"by_round": [one], "then_add": 10})
    if OPTIONS[key].by_score:
        schedules.append({"by_score": [{"to": 1495, "value": one}, {"from": 1500, "value": two}]})
    return random.choice(schedules)


def random_sheet(random, most_options=20, among=tuple(OPTIONS)):
    """The text of a sheet that can be read and has no conflict. It may have any other fault."""
    lines = [toml_line("extends", base)] if (base := random.choice(BASES)) else []
    keys = random.sample(among, random.randint(1, min(most_options, len(among))))
    for key in keys:
        if OPTIONS[key].instead_of not in keys[: keys.index(key)]:
            scheduled = OPTIONS[key].takes_schedule and random.random() < 0.1
            value = (random_schedule if scheduled else random_value)(random, key)
            lines.append(toml_line(key, value))
    if random.random() < 0.2:
        lines.append(toml_line("every_meld", random.choice(CONDITIONS)))
    lines += [toml_line(key, random.choice(some)) for key, some in LIMITS.items() if random.random() < 0.06]
    return "\n".join(lines) + "\n"


def sheets(most_options=20, among=tuple(OPTIONS)):
    return st.randoms(use_true_random=True).map(lambda random: random_sheet(random, most_options, among))
