"""The tables of a tournament."""

from collections.abc import Iterator, Sequence

from mechgym.core.errors import counted, some_of
from mechgym.reports.summaries import Data
from mechgym.reports.tables import Table, span

_COUNTS = ("games", "wins", "draws", "losses", "capped")
_MOST_CAUSES = 3
_SCORES = "A score counts a draw, and a game that reached the round cap, as half."
_EARLY = "Matches could stop once they were decided, and their intervals are widened to allow for that."


def _in(rows: Sequence[Data], scenario: str) -> list[Data]:
    return [row for row in rows if row["scenario"] == scenario]


def scenarios_of(rows: Sequence[Data]) -> list[str]:
    return list(dict.fromkeys(row["scenario"] for row in rows))


def matches_table(matches: Sequence[Data]) -> Table:
    names = ["scenario"] * (len(scenarios_of(matches)) > 1) + ["agent", "opponent"]
    rows = [
        [
            *(one[key] for key in (*names, *_COUNTS)),
            f"{one['score']:.3f}",
            span(one["interval"]),
            f"{one['strict_score']:.3f}",
        ]
        for one in matches
    ]
    remark = _SCORES + f" {_EARLY}" * any(one["stopped_early"] for one in matches)
    return Table("", [*names, *_COUNTS, "score", "95% interval", "capped as losses"], rows, len(names), remark)


def win_matrix(matches: Sequence[Data]) -> Table:
    """Of one scenario."""
    agents = list(dict.fromkeys(one[key] for one in matches for key in ("agent", "opponent")))
    cells, sides = {}, matches[0]["sides"]
    for one in matches:
        score, (low, high) = one["score"], one["interval"]
        cells[one["agent"], one["opponent"]] = f"{score:.2f} ({span((low, high), '.2f')})"
        if sides == 2:
            cells[one["opponent"], one["agent"]] = f"{1 - score:.2f} ({span((1 - high, 1 - low), '.2f')})"
    rows = [[agent, *(cells.get((agent, other), "") for other in agents)] for agent in agents]
    whom = "the column" if sides == 2 else f"{sides - 1} of the column, where an even match scores {1 / sides:.2f}"
    return Table(f"{matches[0]['scenario']}: the row's score against {whom}", ["", *agents], rows, 1)


def ratings_table(ratings: Sequence[Data]) -> Table:
    """A row for each scenario."""
    agents = [one["agent"] for one in _in(ratings, scenarios_of(ratings)[-1])]
    cells = {
        (one["scenario"], one["agent"]): f"{one['rating']:+.0f} ({span(one['interval'], '+.0f')})"
        for one in ratings
        if one["agent"] != one["anchor"]
    }
    rows = [[title, *(cells.get((title, agent), "0") for agent in agents)] for title in scenarios_of(ratings)]
    remark = "Bradley-Terry ratings, with 95% bootstrap intervals. A lead of 400 is odds of ten to one."
    return Table(f"Elo ratings, with {ratings[0]['anchor']} at 0", ["scenario", *agents], rows, 1, remark)


def seeds_table(seeds: Sequence[Data]) -> Table:
    names = ("scenario", "agent", "opponent")
    rows = [
        [*(one[key] for key in names), len(one["scores"]), f"{one['interquartile_mean']:.3f}", span(one["interval"])]
        for one in seeds
    ]
    return Table("Across training seeds", [*names, "seeds", "interquartile mean", "95% interval"], rows, len(names))


def tables_of(data: Data) -> Iterator[Table]:
    matches = data["matches"]
    yield matches_table(matches)
    for scenario in scenarios_of(matches) if data["ratings"] else ():
        if len(own := _in(matches, scenario)) > 1:
            yield win_matrix(own)
    if data["ratings"]:
        yield ratings_table(data["ratings"])
    if data["seeds"]:
        yield seeds_table(data["seeds"])


def forfeit_lines(matches: Sequence[Data]) -> Iterator[str]:
    forfeits = [each for one in matches for each in one["forfeits"]]
    for agent in dict.fromkeys(each["agent"] for each in forfeits):
        own = [each for each in forfeits if each["agent"] == agent]
        causes = some_of(list(dict.fromkeys(each["cause"] for each in own)), _MOST_CAUSES, "; ")
        yield f"{agent} forfeited {counted(sum(each['games'] for each in own), 'game')}: {causes}"


def crowd_lines(matches: Sequence[Data]) -> list[str]:
    line = (
        "{scenario} has {sides} sides: the opponent plays all but one, and an even match wins {even:.2f} of its games"
    )
    return list(dict.fromkeys(line.format(**one, even=1 / one["sides"]) for one in matches if one["sides"] > 2))


def origin_lines(matches: Sequence[Data]) -> list[str]:
    line = "{scenario} ({scenario_hash}), seed {seed}; mechgym {version}, rules {rules}, bots {bots}"
    return list(dict.fromkeys(line.format(**one, **one["fingerprints"]) for one in matches))
