"""`mechgym train`: train a policy, then score it against the bots."""

import argparse
import dataclasses
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mechgym.agents.arena.contenders import Contender
from mechgym.agents.arena.tournament import Fixture, Plan
from mechgym.agents.arena.venues import Venue
from mechgym.agents.crews.crew import Crew
from mechgym.agents.training.recipe import DEFAULT_RECIPE, Recipe, load_recipe
from mechgym.agents.training.run_folder import RunFolder
from mechgym.commands import INTERRUPTED, LATEST_RUN
from mechgym.commands.evaluate import paragraphs_of
from mechgym.commands.flags import settings_of
from mechgym.commands.playing import mention_notes, played
from mechgym.core.errors import InputError, needs_extra
from mechgym.reports.standings import forfeit_lines
from mechgym.reports.summaries import tournament_data

SCORING_SEED = 0  # the same for every run, so that their scores can be compared


def run(given: argparse.Namespace) -> int:
    flags = {name: value for name in ("seed", "steps") if (value := getattr(given, name)) is not None}
    settings, source = settings_of(given) | flags, given.recipe or DEFAULT_RECIPE
    folder = None if given.resume is None else _folder_to_resume(given)
    recipe = load_recipe(source, settings) if folder is None else _stored_recipe(folder, given.recipe, settings)
    with needs_extra("train", "training"):
        from mechgym.agents.training.trainer import Ending, Trainer, checked_device
    device = checked_device(given.device)
    trainer, judges = Trainer(recipe, device), [Contender.named(name) for name in recipe.score_against]
    for judge in judges:
        judge.player().check(trainer.scenario)
    if folder is None:
        folder = RunFolder.new(given.out, f"{Path(source).stem}-seed{recipe.seed}")
    else:
        trainer.resume(folder)
    mention_notes(trainer.scenario)
    print(f"Training on {trainer.scenario.name}, seed {recipe.seed}, on {device}, into {folder.path}", file=sys.stderr)
    ending = trainer.train(folder)
    progress = trainer.run.progress
    print(f"Trained on {progress.steps:,} decisions in {progress.seconds:.0f} s: {folder.policy}")
    if progress.trials and progress.kept_at < progress.steps:
        print(f"That is the policy as it was after {progress.kept_at:,}, since later ones did worse on trial")
    if ending is not Ending.FINISHED:
        cause = "Interrupted" if ending is Ending.INTERRUPTED else "Stopped early by max_minutes"
        print(f"{cause}. To go on: mechgym train --resume {shlex.quote(str(folder.path))}", file=sys.stderr)
    if ending is Ending.INTERRUPTED:
        return INTERRUPTED
    if judges and recipe.score_games:
        _score(recipe, folder, judges)
    return 0


def _folder_to_resume(given: argparse.Namespace) -> RunFolder:
    folder = RunFolder.to_resume(given.out if given.resume == LATEST_RUN else given.resume)
    if given.out is not None and given.out.resolve() != folder.path.resolve():
        raise InputError(f"a run is resumed in its own folder, {folder.path}, not in {given.out}")
    return folder


def _stored_recipe(folder: RunFolder, named: str | None, settings: Mapping[str, Any]) -> Recipe:
    """The command that began a run may be given again with --resume. A different recipe may not."""
    recipe = load_recipe(folder.recipe, settings)
    if named is not None:
        other = load_recipe(named, settings)
        if differences := [key for key, value in recipe if value != getattr(other, key)]:
            cause = f"{folder.path} holds a run that differs from {named} in: {', '.join(differences)}"
            raise InputError(f"{cause}. Leave the recipe out, and change what you wish by --set")
    return recipe


def _score(recipe: Recipe, folder: RunFolder, judges: list[Contender]) -> None:
    venue, plan = Venue.load(recipe.scenario, recipe.overrides, recipe.previews), Plan(recipe.score_games, SCORING_SEED)
    policy = dataclasses.replace(Contender.named(str(folder.policy)), name="policy")
    fixtures = [Fixture.at(venue.scenario.name, venue, policy, judge, plan) for judge in judges]
    with Crew() as crew, played(fixtures, crew, None):
        data = tournament_data(fixtures, is_rated=False)
        folder.write_scores(data)
        print("", *paragraphs_of(data), *forfeit_lines(data["matches"]), sep="\n\n")
