"""One training run, from a recipe to a policy file."""

import contextlib
import enum
import os
import signal
import threading
import time
from collections.abc import Iterator

import numpy as np
import torch
from stable_baselines3.common.logger import Logger, TensorBoardOutputFormat
from tqdm import tqdm

from mechgym.agents.policies.files import save_policy
from mechgym.agents.training.checkpoint import Run
from mechgym.agents.training.coach import Coach, Supplies
from mechgym.agents.training.curve import draw_curve, points_of, recent_scores
from mechgym.agents.training.learner import Learner
from mechgym.agents.training.network import RowNetwork
from mechgym.agents.training.recipe import Recipe
from mechgym.agents.training.rows import Rows
from mechgym.agents.training.run_folder import RunFolder
from mechgym.agents.training.trials import forget_other_trials, hold_trial
from mechgym.core.errors import InputError
from mechgym.core.files import write_atomically

_QUIET_SECONDS = 15  # between updates of a progress bar that goes to a file


class Ending(enum.Enum):
    FINISHED = enum.auto()
    OUT_OF_TIME = enum.auto()
    INTERRUPTED = enum.auto()


def checked_device(name: str) -> torch.device:
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        return torch.zeros(1, device=name).cpu().to(name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise InputError(f"cannot train on the device {name!r}: {str(error).splitlines()[0]}") from None


class Trainer:
    """A rollout's chance comes from the seed and the steps so far, so a resumed run goes on as it would have."""

    def __init__(self, recipe: Recipe, device: torch.device, supplies: Supplies | None = None) -> None:
        self.recipe, self.threads = recipe, min(recipe.threads, os.cpu_count() or 1)
        self._coach, self._device, self._ending = Coach(recipe, self.threads, supplies), device, Ending.FINISHED
        self._judge = self._coach.player(recipe.trials.against)
        self.scenario = self._coach.scenarios[recipe.scenario]
        torch.set_num_threads(self.threads)
        torch.manual_seed(recipe.seed)
        network = RowNetwork(self._coach.blueprint).to(device)
        self._learner = Learner(network, recipe.ppo, device)
        self.run, self._is_calibrated = Run(network, self._learner.policy.optimizer), False

    def resume(self, folder: RunFolder) -> None:
        if folder.checkpoint.exists():  # or else it was killed as it began
            self.run.load(folder.checkpoint)
            self._is_calibrated = True

    def train(self, folder: RunFolder, until: int | None = None) -> Ending:
        """However it ends, the folder then holds a policy and a checkpoint. With `until`, it stops there, quietly."""
        if not self._is_calibrated:
            self._calibrate()
        shares = [f"{scenario.hash} {share}" for scenario, share in self._coach.final_shares.items()]
        forget_other_trials(self.run, [self._judge.name, *shares] if self.recipe.trials.count else [])
        folder.write_recipe(self.recipe)
        folder.scores.unlink(missing_ok=True)  # they would be of an earlier policy
        self._learner.set_logger(Logger(None, [TensorBoardOutputFormat(str(folder.tensorboard))]))
        stopping = contextlib.nullcontext() if until else self._stopping_on_signals()  # a worker is simply replaced
        with stopping, contextlib.closing(self._learner.logger):
            self._save(folder)
            self._learn(folder, until)
            if self._ending is Ending.OUT_OF_TIME and self.recipe.trials.count:
                self._hold_trial()
            self._save(folder)
        return self._ending

    def _calibrate(self) -> None:
        network = self.run.network
        experience = self._coach.sample(network.as_policy(), np.random.default_rng(self.recipe.seed)).experience
        network.calibrate(Rows.of(experience, experience.battle_by_battle(), self._device))

    def _learn(self, folder: RunFolder, until: int | None) -> None:
        recipe, progress = self.recipe, self.run.progress
        started = saved_at = counted_to = time.monotonic()
        interval = 0.5 if os.isatty(2) else _QUIET_SECONDS
        total, done = recipe.steps, min(progress.steps, recipe.steps)
        bar = tqdm(
            total=total, initial=done, unit=" decisions", unit_scale=True, mininterval=interval, disable=bool(until)
        )
        with bar:
            while progress.steps < min(total, until or total) and self._ending is Ending.FINISHED:
                self._learn_from_rollout()
                now = time.monotonic()
                progress.seconds, counted_to = progress.seconds + now - counted_to, now
                scores = recent_scores(progress.curve) | (
                    {"on trial": progress.trials[-1].score} if progress.trials else {}
                )
                bar.set_postfix_str(", ".join(f"{name} {score:.2f}" for name, score in scores.items()), refresh=False)
                bar.update(min(progress.steps, total) - bar.n)
                if now - saved_at >= recipe.checkpoint_seconds:
                    self._save(folder)
                    saved_at = time.monotonic()
                is_late = recipe.max_minutes and now - started > 60 * recipe.max_minutes and progress.steps < total
                self._ending = Ending.OUT_OF_TIME if is_late and self._ending is Ending.FINISHED else self._ending

    def _learn_from_rollout(self) -> None:
        recipe, run, logger, before = self.recipe, self.run, self._learner.logger, self.run.progress.steps
        rng = np.random.default_rng([recipe.seed, 1 + before])
        rollout = self._coach.rollout(run.network.as_policy(), run.league, before, rng)
        if before < recipe.imitation.steps:
            self._learner.imitate(rollout, recipe.imitation, rng)
        else:
            self._learner.improve(rollout, 1 - before / recipe.steps, rng)
        if not all(parameter.isfinite().all() for parameter in run.network.parameters()):
            raise InputError("training has diverged: lower ppo.learning_rate, or the shaping")
        run.progress.steps += len(rollout)
        run.league.note(rollout.matches)
        for point in points_of(run.progress.steps, rollout.matches):
            run.progress.curve.append(point)
            logger.record(f"score/{point.opponent}", point.score)
        logger.record("rounds", np.mean([ending.rounds for ending in rollout.endings.values()]))
        self._mark_milestones(before)
        logger.dump(run.progress.steps)

    def _mark_milestones(self, before: int) -> None:
        recipe, run, steps = self.recipe, self.run, self.run.progress.steps

        def passes_one_of(count: int) -> bool:
            return steps * count // recipe.steps > before * count // recipe.steps

        if recipe.league.share and passes_one_of(recipe.league.copies):
            run.league.admit(run.network.as_policy(), steps, recipe.league.size)
        if passes_one_of(recipe.trials.count):
            self._hold_trial()

    def _hold_trial(self) -> None:
        trial = hold_trial(self.run, self._coach.final_shares, self._judge, self.recipe.trials.games, self.threads)
        self._learner.logger.record(f"trial/{trial.opponent}", trial.score)

    @contextlib.contextmanager
    def _stopping_on_signals(self) -> Iterator[None]:
        """The first Ctrl-C stops after an update, where the network is whole. A second one stops at once."""

        def stop(*_: object) -> None:
            if self._ending is Ending.INTERRUPTED:
                raise KeyboardInterrupt
            self._ending = Ending.INTERRUPTED

        numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
        before = {number: signal.signal(number, stop) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def _save(self, folder: RunFolder) -> None:
        """The policy is the one that the trials have kept, or before any trial the latest."""
        run, recipe, progress = self.run, self.recipe, self.run.progress
        origin = {
            "scenario": self.scenario.name,
            "scenario_hash": self.scenario.hash,
            "seed": recipe.seed,
            "steps": progress.kept_at if run.best else progress.steps,
            "seconds": round(progress.seconds),
            "threads": self.threads,
        }
        run.save(folder.checkpoint)
        save_policy(folder.policy, run.best or run.network.as_policy(), origin)
        write_atomically(
            folder.curve, draw_curve(progress.curve, progress.trials, f"{self.scenario.name}, seed {recipe.seed}")
        )
