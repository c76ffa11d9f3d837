"""Try the policy on held-out set-ups as it trains, and keep the best."""

import math
from collections.abc import Mapping
from typing import Any

from mechgym.agents.arena.matches import play_match
from mechgym.agents.policies.player import LearnedPlayer
from mechgym.agents.training.checkpoint import Run
from mechgym.agents.training.curve import Point
from mechgym.core.players import Player
from mechgym.core.scenario import Scenario

# Of the `eval` split. It is not that of the final scores, which choosing the best would otherwise flatter.
TRIAL_SEED = 2**62 + 1


def hold_trial(run: Run, shares: Mapping[Scenario[Any], float], judge: Player, games: int, threads: int) -> Point:
    """The games are shared among the scenarios as the training is."""
    policy, progress = run.network.as_policy(), run.progress
    player = LearnedPlayer(policy, "policy")
    matches = [
        play_match(scenario, player, judge, math.ceil(share * games), TRIAL_SEED, threads=threads)
        for scenario, share in shares.items()
    ]
    played = sum(len(match.outcomes) for match in matches)
    score = sum(match.strict_score * len(match.outcomes) for match in matches) / played
    trial = Point(progress.steps, judge.name, played, score)
    progress.trials.append(trial)
    if is_as_good_as_any(trial, progress.trials):
        run.best, progress.kept_at = policy, progress.steps
    return trial


def forget_other_trials(run: Run, terms: list[str]) -> None:
    """A run may be resumed in other scenarios, or before another judge."""
    if run.progress.tried_on != terms:
        run.progress.tried_on, run.progress.trials, run.best = terms, [], None


def is_as_good_as_any(trial: Point, trials: list[Point]) -> bool:
    """Within a standard error, since a later policy is more often better than it is unlucky."""
    highest = max(each.score for each in trials)
    return trial.score >= highest - math.sqrt(highest * (1 - highest) / trial.games)
