"""`mechgym train`: train a policy, then score it against the bots."""

import argparse
import shlex
import sys
from pathlib import Path

from mechgym.agents.names import agent
from mechgym.agents.training.recipe import DEFAULT_RECIPE, Recipe, load_recipe
from mechgym.agents.training.run_folder import RunFolder
from mechgym.commands import INTERRUPTED, LATEST_RUN
from mechgym.commands.flags import settings_of
from mechgym.commands.results import play_pairings, provenance, provenance_line, results_table
from mechgym.core.errors import InputError, needs_extra
from mechgym.core.players import Player

_SCORING_SEED = 0  # the same for every run, so that their scores can be compared


def run(given: argparse.Namespace) -> int:
    recipe, folder = _plan(given)
    with needs_extra("train", "training"):
        from mechgym.agents.training.trainer import Ending, Trainer, checked_device
    device = checked_device(given.device)
    trainer, judges = Trainer(recipe, folder, device), [agent(name) for name in recipe.score_against]
    if given.resume:
        trainer.resume()
    print(f"Training on {trainer.scenario.name}, seed {recipe.seed}, on {device}, into {folder.path}", file=sys.stderr)
    ending = trainer.train()
    progress = trainer.progress
    print(f"Trained on {progress.steps:,} decisions in {progress.seconds:.0f} s: {folder.policy}")
    if ending is not Ending.FINISHED:
        cause = "Interrupted" if ending is Ending.INTERRUPTED else "Stopped early by max_minutes"
        print(f"{cause}. To go on: mechgym train --resume {shlex.quote(str(folder.path))}", file=sys.stderr)
    if ending is Ending.INTERRUPTED:
        return INTERRUPTED
    if judges and recipe.score_games:
        _score(recipe, folder, judges)
    return 0


def _plan(given: argparse.Namespace) -> tuple[Recipe, RunFolder]:
    flags = {name: value for name in ("seed", "steps") if (value := getattr(given, name)) is not None}
    settings = settings_of(given) | flags
    if given.resume is None:
        recipe = load_recipe(given.recipe or DEFAULT_RECIPE, settings)
        return recipe, RunFolder.new(given.out, f"{Path(given.recipe or DEFAULT_RECIPE).stem}-seed{recipe.seed}")
    named = given.out if given.resume == LATEST_RUN else given.resume
    folder = RunFolder.to_resume(named)
    if given.out is not None and given.out.resolve() != folder.path.resolve():
        raise InputError(f"a run is resumed in its own folder, {folder.path}, not in {given.out}")
    recipe = load_recipe(folder.recipe, settings)
    if given.recipe is not None and load_recipe(given.recipe, settings).scenario != recipe.scenario:
        raise InputError(f"{folder.path} holds a run on {recipe.scenario}, not one of {given.recipe}")
    return recipe, folder


def _score(recipe: Recipe, folder: RunFolder, judges: list[Player]) -> None:
    scenario, policy = recipe.load_scenario(), agent(folder.policy)
    policy.name = "policy"
    results = play_pairings(scenario, [(policy, judge) for judge in judges], recipe.score_games, _SCORING_SEED)
    origin = provenance(scenario, _SCORING_SEED)
    folder.write_scores({"matches": [result.as_data() for result in results]} | origin)
    print("", results_table(results), "", provenance_line(origin), sep="\n")
