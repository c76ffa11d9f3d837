"""Each exact preview matches what then happens. Each game's module says how to measure that."""

import collections
import functools
import itertools
import random
from typing import NamedTuple

import numpy as np

from mechgym import Battle
from mechgym.core.features import FEATURE_TABLES, Preview
from mechgym.core.game import game_named
from mechgym.core.loading import game_of
from tests.conformance.cases import CASES, every_case, every_game, positions
from tests.conformance.games import module_for
from tests.envs.playing import by_name, question_of

# Rows to measure, for each feature, each question and each kind of row.
FACT_ROWS = {"shown": 10, "legal": 3, "illegal": 1}
AVERAGE_ROWS = {"shown": 1, "legal": 0, "illegal": 0}
TRIALS = 64
STANDARD_ERRORS = 4
ROUNDING = 1e-4  # of the feature's scale


class Row(NamedTuple):
    battle: Battle
    pick: tuple | None
    preview: float  # as observed: over its scale, and within [-1, 1]

    def __str__(self):
        return f"{self.pick} at {question_of(self.battle)} in {self.battle}"


class Result(NamedTuple):
    feature: tuple[str, str]
    place: str
    preview: float
    measured: float
    variance: float  # of the measured mean

    @property
    def is_wrong(self):
        return abs(self.measured - self.preview) > ROUNDING + STANDARD_ERRORS * self.variance**0.5


def exact_previews(game):
    return {
        (table, name): feature.about
        for table in FEATURE_TABLES
        for name, feature in game.vocabulary.features(table).items()
        if feature.about.preview is Preview.EXACT
    }


def rows_by_kind(battle, observation, table, values):
    """The actions whose rows show a value, and those that show 0 and are legal or illegal."""
    spec = battle.scenario.spec
    if table == "context":
        return {"shown" if values else "legal": [(None, float(values))]}
    first = {"hexes": 0, "units": spec.height * spec.width, "options": spec.action_count - len(spec.options)}[table]
    values = values.ravel()
    is_shown, is_legal = values != 0, observation["action_mask"][first : first + len(values)] != 0
    kinds = {"shown": is_shown, "legal": ~is_shown & is_legal, "illegal": ~is_shown & ~is_legal}
    return {
        kind: list(zip((first + np.flatnonzero(chosen)).tolist(), values[chosen].tolist(), strict=True))
        for kind, chosen in kinds.items()
    }


def sampled_rows(case, features, quotas):
    rng, taken = random.Random(0), collections.Counter()
    for battle in positions(case):
        observation, question = battle.observe(), question_of(battle)
        values = by_name(observation, case.scenario.spec)
        for feature in filter(values.__contains__, features):
            for kind, rows in rows_by_kind(battle, observation, feature[0], values[feature]).items():
                if rows and taken[feature, question, kind] < quotas[kind]:
                    taken[feature, question, kind] += 1
                    action, preview = rng.choice(rows)
                    yield feature, Row(battle, None if action is None else battle.decode(action), preview)


def variance_of_mean(values):
    """Widened as by Agresti and Coull, since a rare outcome may not have come up at all."""
    unseen = STANDARD_ERRORS**2 / 2 * (np.abs(values).max() or 1) ** 2
    return (np.var(values) + unseen / len(values)) / len(values)


def measure_rows(case, measures, quotas, trials):
    scales, seeds = exact_previews(case.scenario.game), itertools.count()
    for feature, row in sampled_rows(case, measures, quotas):
        copies = (row.battle.determinize(row.battle.to_move, next(seeds)) for _ in range(trials))
        values = [measures[feature](copy, row.pick) for copy in copies]
        if None not in values:
            scaled = np.array(values) / scales[feature].scale
            variance = variance_of_mean(scaled) if trials > 1 else 0.0
            yield Result(feature, str(row), row.preview, float(np.clip(scaled.mean(), -1, 1)), float(variance))


@functools.cache
def facts(case):
    return list(measure_rows(case, case.supplied.FACTS, FACT_ROWS, 1))


@functools.cache
def averages(case):
    return list(measure_rows(case, case.supplied.AVERAGES, AVERAGE_ROWS, TRIALS))


def pooled(feature, results):
    """A bias too small to see in one row shows over many."""
    previews, means, variances = zip(*(result[2:] for result in results if result.feature == feature), strict=True)
    return Result(feature, "all rows", np.mean(previews), np.mean(means), sum(variances) / len(variances) ** 2)


def over_all_cases(game, results_of):
    return [result for case in CASES if game_of(case.source).name == game for result in results_of(case)]


@every_game
def test_every_exact_preview_has_a_measure(game):
    supplied = module_for(game)
    assert supplied.FACTS.keys() | supplied.AVERAGES.keys() == exact_previews(game_named(game)).keys()


@every_case
def test_exact_previews_match_what_happens(case):
    wrong = [str(result) for result in facts(case) + averages(case) if result.is_wrong]
    assert not wrong, "\n".join(wrong)


@every_game
def test_every_measure_has_found_something(game):
    for measures, results_of in ((module_for(game).FACTS, facts), (module_for(game).AVERAGES, averages)):
        assert {result.feature for result in over_all_cases(game, results_of) if result.measured} == measures.keys()


@every_game
def test_no_preview_of_an_average_is_biased(game):
    results = over_all_cases(game, averages)
    totals = [pooled(feature, results) for feature in sorted({result.feature for result in results})]
    assert [total for total in totals if total.is_wrong] == []
