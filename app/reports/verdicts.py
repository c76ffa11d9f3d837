"""The tables of a comparison of two forces."""

from collections.abc import Iterator, Sequence

from mechgym.core.errors import counted
from mechgym.core.game import SIDE_NAMES
from mechgym.reports.comparisons import OUTCOMES
from mechgym.reports.summaries import Data
from mechgym.reports.tables import Table, as_text, span

_SCORES = "A score counts a draw, and a battle that reached the round cap, as half."


def heading(data: Data) -> list[str]:
    """What was played, so that nobody takes it for more than it is."""
    return [
        *(f"{force}: {names}" for force, names in data["forces"].items()),
        f"{counted(data['games'], 'battle')} of {data['game']} on {_map_in_words(data['map'])}, half from each edge.",
        f"{data['agent']} played both sides. Other players may make more of one force than of the other.",
    ]


def _map_in_words(given: Data) -> str:
    return f"{'one map' if given['fixed'] else 'random maps'} of {given['width']} x {given['height']} hexes"


def shared_options(comparisons: Sequence[Data]) -> dict[str, str]:
    """Those that hold in every one of them."""
    options = comparisons[0]["options"].items()
    return {
        key: as_text(value) for key, value in options if all(one["options"].get(key) == value for one in comparisons)
    }


def options_line(comparisons: Sequence[Data]) -> str:
    return "Options, where sides.0 is A as blue: " + "; ".join(map(" ".join, shared_options(comparisons).items()))


def length_line(data: Data) -> str:
    lengths = [int(rounds) for rounds, count in data["rounds"].items() for _ in range(count)]
    middle = f"{lengths[len(lengths) // 10]} to {lengths[len(lengths) * 9 // 10]}"
    seats = " and ".join(f"{score:.3f} as {SIDE_NAMES[seat]}" for seat, score in enumerate(data["score_by_seat"]))
    return f"A battle lasts {data['mean_rounds']:.1f} rounds, and four in five last {middle}. A scores {seats}."


def unit_name(unit: Data) -> str:
    return f"{unit['force']}{unit['place']} {unit['name']} {unit['skills']}".strip()


def chances_table(data: Data) -> Table:
    rows = [
        [OUTCOMES[key], f"{one['chance']:.1%}", span(one["interval"], ".1%")] for key, one in data["chances"].items()
    ]
    return Table("", ["result", "chance", "95% interval"], rows, 1)


def units_table(data: Data) -> Table:
    rows = [
        [
            unit_name(unit),
            f"{unit['survival']:.1%}",
            f"{unit['damage_dealt']:.1f}",
            f"{unit['damage_taken']:.1f}",
            f"{unit['kills']:.2f}",
        ]
        for unit in data["units"]
    ]
    return Table("", ["unit", "survives", "damage dealt", "damage taken", "kills"], rows, 1, "Means for a battle.")


def by_force(data: Data, key: str) -> dict[tuple[str, str], float]:
    """Each force's sums of its units' figures, for a battle, the greatest first."""
    sums: dict[tuple[str, str], float] = {}
    for unit in data["units"]:
        for name, mean in unit[key].items():
            sums[unit["force"], name] = sums.get((unit["force"], name), 0) + mean * unit["battles"] / data["games"]
    return dict(sorted(sums.items(), key=lambda pair: (pair[0][0], -pair[1])))


def _breakdown(data: Data, key: str, header: Sequence[str], form: str) -> Table:
    rows = [[force, name, f"{mean:{form}}"] for (force, name), mean in by_force(data, key).items()]
    return Table("", ["force", *header], rows, 2)


def tables_of(data: Data) -> Iterator[Table]:
    yield chances_table(data)
    yield units_table(data)
    yield _breakdown(data, "causes_of_death", ["cause of death", "units a battle"], ".3f")
    yield _breakdown(data, "damage_by_weapon", ["weapon", "damage a battle"], ".1f")


def sweep_table(key: str, comparisons: Sequence[Data]) -> Table:
    rows = [
        [
            as_text(one["value"]),
            one["games"],
            *(f"{each['chance']:.1%}" for each in one["chances"].values()),
            f"{one['score']:.3f}",
            span(one["interval"]),
        ]
        for one in comparisons
    ]
    return Table(
        "", [key, "games", "A wins", "B wins", "draw", "capped", "A's score", "95% interval"], rows, 1, _SCORES
    )
