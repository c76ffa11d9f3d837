"""One training run, from a recipe to a policy file."""

import contextlib
import enum
import math
import os
import signal
import threading
import time
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import Logger, TensorBoardOutputFormat
from tqdm import tqdm

from mechgym.agents.names import agent
from mechgym.agents.network import Blueprint, RowNetwork
from mechgym.agents.policy_file import save_policy
from mechgym.agents.rows import Rows, check_readable, read_rows
from mechgym.agents.training.checkpoint import Progress, load_checkpoint, save_checkpoint
from mechgym.agents.training.curve import Point, draw_curve, recent_scores
from mechgym.agents.training.outcomes import Outcomes
from mechgym.agents.training.policy import RowBuffer, RowPolicy
from mechgym.agents.training.recipe import Recipe
from mechgym.agents.training.run_folder import RunFolder
from mechgym.core.errors import InputError
from mechgym.core.files import write_atomically
from mechgym.envs.sampling import sample_actions
from mechgym.envs.sb3 import BattleVecEnv
from mechgym.envs.table import Terms

_CALIBRATION_STEPS = 60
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


class Trainer(BaseCallback):
    """Sets MaskablePPO up, and is called back by it to report, to save, and to stop."""

    model: MaskablePPO
    folder: RunFolder

    def __init__(self, recipe: Recipe, device: torch.device) -> None:
        super().__init__()
        self.recipe, self.scenario = recipe, recipe.load_scenario()
        check_readable(self.scenario.spec)
        self.progress, self._ending = Progress(), Ending.FINISHED
        threads = min(recipe.threads, os.cpu_count() or 1)
        torch.set_num_threads(threads)
        torch.manual_seed(recipe.seed)
        terms = Terms(recipe.opponents, reward={**recipe.shaping, "gamma": recipe.ppo.gamma}, resolve=agent)
        battles = BattleVecEnv(self.scenario, terms, recipe.ppo.envs, threads)
        self._envs = Outcomes(battles, recipe.cap_reward, recipe.ppo.gamma)
        spec, widths = self.scenario.spec, recipe.network
        blueprint = Blueprint(spec.game, spec.features, spec.options, widths.row_width, widths.situation_width)
        self.network = RowNetwork(blueprint).to(device)
        self.model = self._new_model(device)

    def _new_model(self, device: torch.device) -> MaskablePPO:
        ppo = self.recipe.ppo
        handover: list[Rows] = []
        return MaskablePPO(
            RowPolicy,
            self._envs,
            learning_rate=lambda _: ppo.learning_rate * self._share_left,
            n_steps=ppo.rollout,
            batch_size=ppo.minibatch,
            n_epochs=ppo.epochs,
            gamma=ppo.gamma,
            gae_lambda=ppo.gae_lambda,
            clip_range=ppo.clip_range,
            vf_coef=ppo.value_weight,
            max_grad_norm=ppo.max_grad_norm,
            policy_kwargs={"network": self.network, "handover": handover},
            rollout_buffer_class=RowBuffer,
            rollout_buffer_kwargs={"handover": handover},
            device=device,
        )

    @property
    def _share_left(self) -> float:
        return max(1 - self.progress.steps / self.recipe.steps, 0.0)

    def resume(self, folder: RunFolder) -> None:
        self.progress = load_checkpoint(folder.checkpoint, self.network, self.model.policy.optimizer)

    def train(self, folder: RunFolder) -> Ending:
        """However it ends, the folder then holds a policy and a checkpoint."""
        self.folder = folder
        self.folder.write_recipe(self.recipe)
        self.folder.scores.unlink(missing_ok=True)  # they would be of an earlier policy
        with self._stopping_on_signals():
            if self.progress.steps == 0:
                self._calibrate()
                self._save()
            self._learn()
            self._save()
        return self._ending

    def _seed_battles(self, phase: int) -> None:
        """A resumed run must not meet its first battles again."""
        for_learner, for_battles = (
            np.random.SeedSequence([self.recipe.seed, phase]).generate_state(2, np.uint64).tolist()
        )
        self.model.set_random_seed(for_learner % 2**32)
        self._envs.seed(for_battles)

    def _calibrate(self) -> None:
        """Random play shows the network how its inputs are spread."""
        self._seed_battles(0)
        rng, seen = np.random.default_rng(self.recipe.seed), []
        observations: Any = self._envs.reset()
        for _ in range(_CALIBRATION_STEPS):
            tensors = {key: torch.as_tensor(array) for key, array in observations.items()}
            seen.append(read_rows(tensors, self.scenario.spec.unit_features))
            observations = self._envs.step(sample_actions(observations["action_mask"], rng))[0]
        self.network.calibrate(Rows.joined(seen))
        self._envs.take_matches()

    def _learn(self) -> None:
        done, rollout = self.progress.steps, self.recipe.ppo.envs * self.recipe.ppo.rollout
        steps = math.ceil(max(self.recipe.steps - done, 0) / rollout) * rollout
        self._seed_battles(1 + done)
        self.model.num_timesteps = done
        self._started = self._saved_at = self._counted_to = time.monotonic()
        self.model.set_logger(Logger(None, [TensorBoardOutputFormat(str(self.folder.tensorboard))]))
        interval = 0.5 if os.isatty(2) else _QUIET_SECONDS
        self._bar = tqdm(total=done + steps, initial=done, unit=" decisions", unit_scale=True, mininterval=interval)
        with self._bar, contextlib.closing(self.model.logger):
            self.model.learn(steps, self, reset_num_timesteps=False)

    @contextlib.contextmanager
    def _stopping_on_signals(self) -> Iterator[None]:
        """The first Ctrl-C stops between two decisions, where the network is whole. A second one stops at once."""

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

    def _on_step(self) -> bool:
        return self._ending is Ending.FINISHED

    def _on_rollout_start(self) -> None:
        self._note_update()
        self.model.ent_coef = self.recipe.ppo.entropy * self._share_left
        now = time.monotonic()
        if now - self._saved_at >= self.recipe.checkpoint_seconds:
            self._save()
        if self.recipe.max_minutes and now - self._started > 60 * self.recipe.max_minutes:
            self._ending = Ending.OUT_OF_TIME if self._ending is Ending.FINISHED else self._ending

    def _on_rollout_end(self) -> None:
        for opponent, match in self._envs.take_matches().items():
            self.progress.curve.append(Point(self.num_timesteps, opponent, len(match.outcomes), match.strict_score))
            self.logger.record(f"score/{opponent}", match.strict_score)
            self.logger.record(f"rounds/{opponent}", match.mean_rounds)

    def _on_training_end(self) -> None:
        if self.model.rollout_buffer.full:
            self._note_update()

    def _note_update(self) -> None:
        now, steps = time.monotonic(), self.model.num_timesteps
        scores = ", ".join(f"{name} {score:.2f}" for name, score in recent_scores(self.progress.curve).items())
        self._bar.set_postfix_str(scores, refresh=False)
        self._bar.update(steps - self.progress.steps)
        self.progress.steps, self.progress.seconds = steps, self.progress.seconds + now - self._counted_to
        self._counted_to = now

    def _save(self) -> None:
        if not all(parameter.isfinite().all() for parameter in self.network.parameters()):
            raise InputError("training has diverged: lower ppo.learning_rate, or the shaping")
        progress, name = self.progress, self.scenario.name
        origin = {"scenario": name, "scenario_hash": self.scenario.hash, "seed": self.recipe.seed}
        save_policy(self.folder.policy, self.network, origin | {"steps": progress.steps, "seconds": progress.seconds})
        save_checkpoint(self.folder.checkpoint, self.network, self.model.policy.optimizer, progress)
        write_atomically(self.folder.curve, draw_curve(progress.curve, f"{name}, seed {self.recipe.seed}"))
        self._saved_at = time.monotonic()
