"""Samples a second of training, end to end: ours, and stock MaskablePPO with the same battles and settings."""

import contextlib
import io
import tempfile
import time
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO

import mechgym
from mechgym.agents.training.recipe import Recipe, load_recipe
from mechgym.agents.training.run_folder import RunFolder
from mechgym.agents.training.trainer import Trainer

_BATTLES = 256  # at once, as many as ours plays at most


def recipe_of(name: str, rollouts: int) -> Recipe:
    return load_recipe(name, {"steps": rollouts * load_recipe(name, {}).ppo.rollout, "trials.count": 0})


def ours(recipe: Recipe) -> float:
    """With its calibration, logs and checkpoints."""
    trainer = Trainer(recipe, torch.device("cpu"))
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()):
        started = time.perf_counter()
        trainer.train(RunFolder.new(Path(folder, "run"), "speed"))
        return trainer.run.progress.steps / (time.perf_counter() - started)


def stock(recipe: Recipe) -> float:
    ppo = recipe.ppo
    torch.set_num_threads(recipe.threads)
    envs = mechgym.sb3_vec_env(
        recipe.load_scenario(), _BATTLES, threads=recipe.threads, opponent=recipe.opponents, reward=recipe.shaping
    )
    settings = {"n_steps": ppo.rollout // _BATTLES, "batch_size": ppo.minibatch, "n_epochs": ppo.epochs}
    model = MaskablePPO("MultiInputPolicy", envs, device="cpu", **settings)  # type: ignore[arg-type]
    started = time.perf_counter()
    model.learn(recipe.steps)
    return recipe.steps / (time.perf_counter() - started)
