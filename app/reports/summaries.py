"""Finished matches as plain data, from which the JSON, the tables and the charts are all made."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

import mechgym
from mechgym.agents.arena.fingerprints import fingerprints
from mechgym.agents.arena.matches import Match
from mechgym.agents.arena.tournament import Fixture
from mechgym.reports import FORMAT

Data = dict[str, Any]

ALL_SCENARIOS = "all"
_YARDSTICK = "tactician"


def match_data(fixture: Fixture) -> Data:
    """About the first agent, with what it takes to get the result again, or to see why it has changed."""
    match, scenario = fixture.match, fixture.venues[0].scenario
    return {
        "agent": fixture.first.name,
        "opponent": fixture.second.name,
        **match.summary(),
        "score_by_seat": [_score_from(fixture, seat) for seat in range(min(len(fixture.games), fixture.sides))],
        "confidence": match.confidence,
        "stopped_early": len(fixture.games) < fixture.plan.games,
        "forfeits": _forfeits(fixture),
        "sides": fixture.sides,
        "version": mechgym.__version__,
        "scenario": fixture.title,
        "scenario_hash": fixture.venues[0].hash,
        "seed": fixture.plan.seed,
        "fingerprints": fingerprints(scenario.game),
        "notes": list(scenario.notes),
    }


def _score_from(fixture: Fixture, seat: int) -> float:
    return Match(tuple(game.outcome for game in fixture.games[seat :: fixture.sides]), 1, 0).score


def _forfeits(fixture: Fixture) -> list[Data]:
    losers = {"loss": fixture.first.name, "win": fixture.second.name}
    counts = Counter((losers[game.outcome], game.forfeit) for game in fixture.games if game.forfeit)
    return [{"agent": agent, "cause": cause, "games": games} for (agent, cause), games in counts.most_common()]


def tournament_data(fixtures: Sequence[Fixture], is_rated: bool = True) -> Data:
    return {
        "format": FORMAT,
        "matches": [match_data(fixture) for fixture in fixtures],
        "ratings": list(_ratings(fixtures)) if is_rated and len(fixtures) > 1 else [],
        "seeds": list(_across_seeds(fixtures)),
    }


def _ratings(fixtures: Sequence[Fixture]) -> Iterator[Data]:
    from mechgym.agents.arena.ratings import Meeting, ratings_of  # SciPy is slow to load

    agents = list(dict.fromkeys(each.name for fixture in fixtures for each in (fixture.first, fixture.second)))
    anchor, by_scenario = _YARDSTICK if _YARDSTICK in agents else agents[-1], defaultdict(list)
    for fixture in fixtures:
        numbers = agents.index(fixture.first.name), agents.index(fixture.second.name)
        by_scenario[fixture.title].append(Meeting(*numbers, fixture.placings, fixture.sides))
    pools = [(title, [meetings]) for title, meetings in by_scenario.items()]
    for title, pool in pools + [(ALL_SCENARIOS, list(by_scenario.values()))] * (len(pools) > 1):
        ratings = zip(agents, ratings_of(pool, len(agents), agents.index(anchor)), strict=True)
        for agent, (rating, interval) in sorted(ratings, key=lambda pair: -pair[1].value):
            yield {"scenario": title, "agent": agent, "rating": rating, "interval": list(interval), "anchor": anchor}


def _scores_of_runs(fixtures: Sequence[Fixture]) -> dict[tuple[str, str, str], dict[str, list[float]]]:
    """By group, opponent and scenario, and then by run. Another group is one opponent."""
    scores: dict[tuple[str, str, str], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for fixture in fixtures:
        score = fixture.match.score
        views = [(fixture.first, fixture.second, score), (fixture.second, fixture.first, 1 - score)]
        for run, other, own in views if fixture.sides == 2 else views[:1]:
            if run.group:
                scores[run.group, other.group or other.name, fixture.title][run.name].append(own)
    return scores


def _across_seeds(fixtures: Sequence[Fixture]) -> Iterator[Data]:
    by_meeting = _scores_of_runs(fixtures)
    for group, opponent in dict.fromkeys(key[:2] for key in by_meeting):
        own = {key[2]: runs for key, runs in by_meeting.items() if key[:2] == (group, opponent)}
        scores = {title: [fmean(each) for each in runs.values()] for title, runs in own.items()}
        overall = [(ALL_SCENARIOS, [fmean(each) for each in zip(*scores.values(), strict=True)])] * (len(scores) > 1)
        for title, of_runs in itertools.chain(scores.items(), overall):
            yield {"scenario": title, "agent": group, "opponent": opponent, "scores": of_runs, **_middle(of_runs)}


def _middle(scores: Sequence[float]) -> Data:
    from mechgym.agents.arena.ratings import interquartile_mean

    mean, interval = interquartile_mean(scores) if len(scores) > 1 else (scores[0], (0.0, 1.0))
    return {"interquartile_mean": mean, "interval": list(interval)}
