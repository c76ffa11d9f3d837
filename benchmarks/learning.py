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


def recipe_of(name: str, rollouts: int) -> Recipe:
    ppo = load_recipe(name, {}).ppo
    return load_recipe(name, {"steps": rollouts * ppo.envs * ppo.rollout})


def ours(recipe: Recipe) -> float:
    """With its calibration, logs and checkpoints."""
    trainer = Trainer(recipe, torch.device("cpu"))
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()):
        started = time.perf_counter()
        trainer.train(RunFolder.new(Path(folder, "run"), "speed"))
        return recipe.steps / (time.perf_counter() - started)


def stock(recipe: Recipe) -> float:
    ppo, reward = recipe.ppo, {**recipe.shaping, "gamma": recipe.ppo.gamma}
    torch.set_num_threads(recipe.threads)
    envs = mechgym.sb3_vec_env(
        recipe.load_scenario(), ppo.envs, threads=recipe.threads, opponent=recipe.opponents, reward=reward
    )
    model = MaskablePPO(
        "MultiInputPolicy", envs, n_steps=ppo.rollout, batch_size=ppo.minibatch, n_epochs=ppo.epochs, device="cpu"
    )
    started = time.perf_counter()
    model.learn(recipe.steps)
    return recipe.steps / (time.perf_counter() - started)
