"""A comparison of two forces, as plain data."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from mechgym.agents.arena.census import Career, joined
from mechgym.agents.arena.forces import names_in
from mechgym.agents.arena.intervals import paired_interval
from mechgym.agents.arena.tournament import Fixture
from mechgym.core.battle import Battle
from mechgym.core.scenario import Scenario
from mechgym.reports import FORMAT
from mechgym.reports.summaries import Data, match_data

FORCES = ("A", "B")
OUTCOMES = {"win": "A wins", "loss": "B wins", "draw": "draw", "capped": "reaches the round cap"}

_NOT_OPTIONS = {"format", "game", "description", "features"}


def comparison_data(fixture: Fixture, forces: Sequence[str]) -> Data:
    """About the first force."""
    games, scenario = fixture.games, fixture.venues[0].scenario
    start = Battle(scenario, 0)
    careers = joined(career for census in fixture.censuses for career in census.careers)
    return {
        "format": FORMAT,
        "forces": dict(zip(FORCES, forces, strict=True)),
        "game": scenario.game.title,
        **{key: value for key, value in match_data(fixture).items() if key != "opponent"},
        "options": _options_of(scenario, [name for force in forces for name in names_in(force)]),
        "chances": {outcome: _chance(fixture, outcome) for outcome in OUTCOMES},
        "map": _map_of(start, Battle(scenario, 1)),
        "rounds": {str(rounds): count for rounds, count in sorted(Counter(game.rounds for game in games).items())},
        "endings": dict(Counter(game.cause for game in games).most_common()),
        "units": [_unit_data(career, start) for career in careers],
        "maps": list(_maps(fixture)),
    }


def _options_of(scenario: Scenario[Any], names: Sequence[str]) -> Data:
    """By dotted path: two that always matter, and whatever differs from its game's default, but for units' names."""
    settings, left_out = scenario.settings, _NOT_OPTIONS | set(scenario.game.mustering.draw_keys)
    given = settings.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=left_out)
    options = {key: value for key, value in _flattened(given) if not any(value in (name, [name]) for name in names)}
    return {"assist": settings.assist, "max_rounds": settings.max_rounds, **options}


def _flattened(data: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(data, list) and any(isinstance(item, Mapping) for item in data):
        data = dict(enumerate(data))
    if not isinstance(data, Mapping):
        yield path.removeprefix("."), data
        return
    for key, value in data.items():
        yield from _flattened(value, f"{path}.{key}")


def _chance(fixture: Fixture, outcome: str) -> Data:
    hits = [float(game.outcome == outcome) for game in fixture.games]
    return {"chance": sum(hits) / len(hits), "interval": list(paired_interval(hits, 2, fixture.match.confidence))}


def _map_of(first: Battle, second: Battle) -> Data:
    spec = first.scenario.spec
    return {"width": spec.width, "height": spec.height, "fixed": first.scene().tiles == second.scene().tiles}


def _unit_data(career: Career, start: Battle) -> Data:
    """Its figures are means over the battles in which it took part."""

    def means(sums: Mapping[str, int]) -> dict[str, float]:
        return {name: total / career.battles for name, total in sorted(sums.items(), key=lambda pair: (-pair[1], pair))}

    return {
        "force": FORCES[career.force],
        "place": career.place,
        "name": career.name,
        "skills": start.scenario.skills_of(start.state, start.state.first_units[career.force] + career.place),
        "battles": career.battles,
        "survival": 1 - sum(career.fates.values()) / career.battles,
        "damage_dealt": sum(career.dealt_by.values()) / career.battles,
        "damage_taken": career.damage_taken / career.battles,
        "kills": career.kills / career.battles,
        "damage_by_weapon": means(career.dealt_by),
        "causes_of_death": means(career.fates),
    }


def _maps(fixture: Fixture) -> Iterator[Data]:
    """Counts by row and column, for each force with A in each seat."""
    for seat, venue in enumerate(fixture.venues):
        own, spec = [census for census in fixture.censuses if census.seat == seat], venue.scenario.spec
        for number, force in enumerate(FORCES if own else ()):
            sums = {key: np.sum([getattr(each, key)[number] for each in own], axis=0) for key in ("stays", "losses")}
            grids = {key: counts.reshape(spec.height, spec.width).tolist() for key, counts in sums.items()}
            yield {"force": force, "seat_of_a": seat, **grids}
