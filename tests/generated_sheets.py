"""Hypothesis strategies for sheets, over every option: mostly plausible, sometimes far from it."""

from hypothesis import strategies as st

from handfoot.options import OPTIONS, SPECIAL, VALUES
from handfoot.options.kinds import Choice, Flag, Members
from handfoot.sheets.writer import toml_line

POINTS = st.sampled_from([0, 5, 100, 300, 500, 1500])
SIGNED = st.sampled_from([-500, -100, -5, 0, 100])
WILD_CAPS = st.sampled_from([0, 1, 2, 3, 3, 4, "any"])
SEATINGS = ["2v2", "1v1", "1v1v1", "3v3", "2v2v2", "1v1v1v1v1", "4v4"]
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
SPECIAL_BOOKS = st.fixed_dictionaries(
    {
        "rank": st.sampled_from(["7", "5", "A", "3B"]),
        "clean_only": st.booleans(),
        "bonus": POINTS,
        "counts_as": st.sampled_from(["own", "own", "clean", "dirty"]),
    }
)
QUOTAS = st.fixed_dictionaries(
    {"clean": st.integers(0, 3), "dirty": st.integers(0, 3)}, optional={"wild": st.integers(0, 1)}
)

# Options not listed here take any value of their kind.
VALUES_OF = {
    "setup.seatings": st.lists(st.sampled_from(SEATINGS), min_size=1, max_size=2, unique=True),
    "setup.decks": st.sampled_from([2, 3, 4, 5, 6, "players", "players + 1", "players + 2"]),
    "setup.jokers_per_deck": st.integers(0, 3),
    "setup.packets": st.lists(st.sampled_from([1, 2, 3, 7, 11, 11, 13, 15]), min_size=2, max_size=3),
    "setup.upcards": st.integers(0, 3),
    VALUES: st.sampled_from([{"4-9": 5, "10-K": 10}, {"A": 15, "joker": 10}, {"3B": 0, "2": 50}, {"4-A": 10}]),
    "draw.cards": st.integers(1, 4),
    "draw.reshuffle_keep": st.integers(0, 5),
    "melds.min_size": st.integers(1, 5),
    "melds.max_wilds": WILD_CAPS,
    "melds.min_naturals": st.integers(0, 4),
    "books.size": st.integers(3, 9),
    "books.max_wilds": WILD_CAPS,
    "opening.minimum": st.sampled_from([0, 30, 50, 90, 150, 300]),
    "pickup.cards": st.sampled_from([0, 1, 3, 7, "all"]),
    "red_threes.batch": st.integers(1, 4),
    "red_threes.set_size": st.integers(0, 8),
    "going_out.books": QUOTAS,
    "game.rounds": st.integers(1, 5),
    "game.target": st.sampled_from([2000, 10_000]),
}


def values_of(key):
    kind = OPTIONS[key].kind
    if key in VALUES_OF:
        return VALUES_OF[key]
    if isinstance(kind, Flag):
        return st.booleans()
    if isinstance(kind, Choice):
        return st.sampled_from(list(kind.choices))
    if isinstance(kind, Members):
        return st.lists(st.sampled_from(list(kind.choices)), unique=True, max_size=4)
    return SPECIAL_BOOKS if key == SPECIAL else SIGNED if kind.low < 0 else POINTS


def schedules_of(key):
    value = values_of(key)
    schedules = [
        st.fixed_dictionaries({"by_round": st.lists(value, min_size=2, max_size=3)}),
        st.fixed_dictionaries({"by_players": st.fixed_dictionaries({"2": value, "4": value})}),
    ]
    if key == "opening.minimum":
        bands = st.tuples(value, value).map(lambda v: [{"to": 1495, "value": v[0]}, {"from": 1500, "value": v[1]}])
        schedules.append(st.fixed_dictionaries({"by_score": bands}))
    return st.one_of(schedules)


@st.composite
def sheets(draw, most_options=20):
    """The text of a sheet that can be read and has no conflict. It may have any other fault."""
    random = draw(st.randoms(use_true_random=True))  # left to itself, Hypothesis favours the first few options
    base = random.choice([None, None, "biegames", "frenzy", "remastered"])
    lines = [toml_line("extends", base)] if base else []
    keys = random.sample(list(OPTIONS), random.randint(1, most_options))
    for key in keys:
        if key == "game.target" and "game.rounds" in keys:
            continue
        scheduled = OPTIONS[key].takes_schedule and random.random() < 0.1
        value = draw(schedules_of(key) if scheduled else values_of(key))
        lines.append(toml_line(f"{key}.lucky" if key == SPECIAL else key, value))
    if random.random() < 0.2:
        lines.append(toml_line("every_meld", random.choice(CONDITIONS)))
    return "\n".join(lines) + "\n"
