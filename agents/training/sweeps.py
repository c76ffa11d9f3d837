"""Train many runs on a crew of workers, leg by leg. A run resumes exactly, so the legs do not change its policy."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from mechgym.agents.arena.contenders import Contender
from mechgym.agents.crews.crew import Crew
from mechgym.agents.crews.parcels import Parcel
from mechgym.agents.training.checkpoint import progress_in
from mechgym.agents.training.coach import Supplies
from mechgym.agents.training.recipe import Recipe, load_recipe
from mechgym.agents.training.run_folder import RunFolder
from mechgym.agents.training.trainer import Trainer
from mechgym.core.errors import InputError
from mechgym.core.files import write_atomically
from mechgym.core.scenario import Scenario

STEPS_A_LEG = 1_000_000  # at most so many are lost with a worker


@dataclass(frozen=True)
class Leg:
    recipe: Recipe
    scenarios: Parcel[dict[str, Scenario[Any]]]
    contenders: Mapping[str, Contender]
    checkpoint: bytes | None
    until: int
    frees_the_gil = False

    def run(self) -> dict[str, bytes] | InputError:
        """The files of the run's folder, by their places in it, or why it cannot go on, as when it has diverged."""
        supplies = Supplies(self.scenarios.contents, lambda name: self.contenders[name].player())
        trainer = Trainer(self.recipe, torch.device("cpu"), supplies)
        with tempfile.TemporaryDirectory() as scratch:
            folder = RunFolder(Path(scratch))
            if self.checkpoint is not None:
                folder.checkpoint.write_bytes(self.checkpoint)
                trainer.resume(folder)
            try:
                trainer.train(folder, self.until)
            except InputError as error:
                return error
            files = sorted(filter(Path.is_file, folder.path.rglob("*")), key=lambda file: file == folder.checkpoint)
            return {file.relative_to(scratch).as_posix(): file.read_bytes() for file in files}


class SweptRun:
    """One run of a sweep, and how far its folder has got."""

    def __init__(self, recipe: Recipe, path: Path) -> None:
        self.recipe, self.folder = recipe, RunFolder(path)
        if self.folder.recipe.exists() and (stored := load_recipe(self.folder.recipe, {})) != recipe:
            differences = ", ".join(key for key, value in recipe if value != getattr(stored, key))
            raise InputError(f"{path} holds a run that differs in: {differences}. Choose another --out")
        self.steps = progress_in(self.folder.checkpoint).steps if self.folder.checkpoint.exists() else 0
        self._scenarios = Parcel(recipe.load_scenarios())
        self._contenders = {name: Contender.named(name) for name in recipe.agents}
        self.failure: InputError | None = None
        if self.steps and not (self._supplies_file.exists() and self._supplies_file.read_bytes() == self._supplies):
            raise InputError(f"{path} holds a run whose scenarios or agents have since changed. Choose another --out")

    @property
    def _supplies_file(self) -> Path:
        return self.folder.path / "trained-with.txt"

    @property
    def _supplies(self) -> bytes:
        """What its recipe names only by a path. A user's agent may differ each time that it is made."""
        hashes = [f"{name} {scenario.hash}" for name, scenario in self._scenarios.contents.items()]
        hashes += [f"{name} {each.digest[:16]}" for name, each in self._contenders.items() if not each.is_users]
        return "".join(f"{line}\n" for line in hashes).encode(errors="backslashreplace")

    @property
    def steps_done(self) -> int:
        return self.recipe.steps if self.failure else min(self.steps, self.recipe.steps)

    def next_leg(self) -> Leg:
        checkpoint = self.folder.checkpoint.read_bytes() if self.steps else None
        return Leg(self.recipe, self._scenarios, self._contenders, checkpoint, self.steps + STEPS_A_LEG)

    def take(self, files: Mapping[str, bytes] | InputError) -> None:
        """The checkpoint comes last, so a leg counts only once all its files are there."""
        if isinstance(files, InputError):
            self.failure = files
            return
        try:
            write_atomically(self._supplies_file, self._supplies)
            for place, data in files.items():
                write_atomically(self.folder.path / place, data)
        except OSError as error:
            raise InputError(f"{self.folder.path}: cannot write a run here: {error.strerror}") from None
        self.steps = progress_in(self.folder.checkpoint).steps


def train_all(runs: Sequence[SweptRun], crew: Crew, on_steps: Callable[[int], object]) -> None:
    on_steps(sum(run.steps_done for run in runs))
    while going := [run for run in runs if run.steps_done < run.recipe.steps]:
        for number, files in crew.run([run.next_leg() for run in going]):
            before = going[number].steps_done
            going[number].take(files)
            on_steps(going[number].steps_done - before)
