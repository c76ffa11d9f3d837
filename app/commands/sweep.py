"""`mechgym sweep`: train a recipe for several seeds and settings, and score every run."""

import argparse
import dataclasses
import hashlib
import re
import sys
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from mechgym.agents.arena.contenders import Contender
from mechgym.agents.arena.tournament import Fixture, Plan
from mechgym.agents.arena.venues import Venue
from mechgym.agents.training.recipe import load_recipe
from mechgym.commands.evaluate import report_tournament
from mechgym.commands.flags import settings_of, title_of, variants_of
from mechgym.commands.playing import crew_for, played
from mechgym.commands.train import SCORING_SEED
from mechgym.core.errors import InputError, needs_extra, whole_number
from mechgym.reports.folder import ResultsFolder
from mechgym.reports.summaries import tournament_data
from mechgym.reports.tables import printable

if TYPE_CHECKING:
    from mechgym.agents.training.sweeps import SweptRun

_MOST_SEEDS = 1000
_LONGEST_NAME = 100
_UNVARIED = "default"
_ON_ANY_MACHINE = {"threads": 1, "max_minutes": None}  # so that a run is the same wherever it is trained


def run(given: argparse.Namespace) -> int:
    with needs_extra("train", "training"):
        from mechgym.agents.training.sweeps import SweptRun, train_all
    runs: list[tuple[str, SweptRun]] = []
    for variant in variants_of(given):
        settings, title = _settings(given, variant), title_of(variant) or _UNVARIED
        for seed in range(whole_number("the number of seeds", given.seeds, 1, _MOST_SEEDS)):
            recipe = load_recipe(given.recipe, settings | {"seed": seed})
            if not (recipe.score_games and recipe.score_against):
                raise InputError("a sweep is for comparing runs: give it `score_games` and `score_against`")
            runs.append((title, SweptRun(recipe, given.out / _folder_name(title) / f"seed{seed}")))
    with ResultsFolder(given.out).claimed() as folder, crew_for(given) as crew:
        total = sum(each.recipe.steps for _, each in runs)
        with tqdm(total=total, unit=" decisions", unit_scale=True, disable=None, leave=False) as bar:
            train_all([each for _, each in runs], crew, bar.update)
        failures = [f"{title}, seed {each.recipe.seed}, failed: {each.failure}" for title, each in runs if each.failure]
        if len(failures) == len(runs):
            raise InputError(f"no run was trained to its end. {failures[0]}")
        for failure in failures:
            print(f"mechgym: {printable(failure)}", file=sys.stderr)
        fixtures = [fixture for title, each in runs if not each.failure for fixture in _fixtures(title, each)]
        with played(fixtures, crew, folder):
            report_tournament(given, fixtures, tournament_data(fixtures, is_rated=False) | {"failures": failures})
    return 0


def _settings(given: argparse.Namespace, variant: Mapping[str, Any]) -> dict[str, Any]:
    settings = settings_of(given, variant) | ({} if given.steps is None else {"steps": given.steps})
    if taken := [key for key in ("seed", *_ON_ANY_MACHINE) if key in settings]:
        raise InputError(f"a sweep sets `{taken[0]}` itself: each of --seeds is trained on one thread, to its end")
    return settings | _ON_ANY_MACHINE


def _folder_name(title: str) -> str:
    """One that had to be changed ends in a hash, so that no two are alike."""
    name = re.sub(r"[^\w.=+-]+", "_", title.replace(", ", "+"))[:_LONGEST_NAME]
    return name if name == title.replace(", ", "+") else f"{name}-{hashlib.sha256(title.encode()).hexdigest()[:6]}"


def _fixtures(title: str, swept: "SweptRun") -> Iterator[Fixture]:
    recipe = swept.recipe
    venue = Venue.load(recipe.scenario, recipe.overrides, recipe.previews)
    policy = Contender.named(str(swept.folder.policy))
    policy = dataclasses.replace(policy, name=f"{title}, seed {recipe.seed}", group=title)
    for judge in recipe.score_against:
        plan = Plan(recipe.score_games, SCORING_SEED, keeps_actions=True)
        yield Fixture.at(venue.scenario.name, venue, policy, Contender.named(judge), plan)
