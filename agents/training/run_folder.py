"""The folder that a run writes. Each file is replaced in one step, so a killed run leaves them all usable."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from mechgym.agents.names import POLICY_FILE
from mechgym.agents.training.recipe import Recipe
from mechgym.core.errors import InputError
from mechgym.core.files import read_bytes, write_atomically

RUNS = Path("runs")

_RECIPE_FILE = "recipe.yaml"
_CHECKPOINT_FILE = "checkpoint.safetensors"
_HEADING = b"# Every setting of this run. `mechgym train --resume` writes this file anew.\n"


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @classmethod
    def new(cls, path: Path | None, name: str) -> "RunFolder":
        """Claim a folder: without a path, the first free one under `runs/`. No file is ever overwritten."""
        try:
            folder = cls(_claim_free_folder(name) if path is None else path)
            if folder.has_begun or folder.policy.exists():
                raise InputError(f"{path} already holds a run: go on with it by --resume, or choose another --out")
            for file in (folder.recipe, folder.curve, folder.scores):
                if file.exists():
                    raise InputError(f"a run would overwrite {file}: move it, or choose another --out")
        except OSError as error:
            raise InputError(f"{path or RUNS}: cannot write a run here: {error.strerror}") from None
        return folder

    @classmethod
    def to_resume(cls, path: Path | None) -> "RunFolder":
        """Without a path, the latest under `runs/`."""
        if path is None:
            files = [*RUNS.glob(f"*/{_CHECKPOINT_FILE}"), *RUNS.glob(f"*/{_RECIPE_FILE}")]
            if not files:
                raise InputError(f"there is no run to resume under {RUNS}/: name its folder")
            path = max(files, key=lambda file: file.stat().st_mtime).parent
        folder = cls(path.parent if path.name == _CHECKPOINT_FILE else path)
        if not folder.has_begun:
            raise InputError(f"{path} holds no run to resume: it has no {_CHECKPOINT_FILE}")
        return folder

    @property
    def has_begun(self) -> bool:
        """A run that was killed before its first checkpoint has left only its recipe, which no user wrote."""
        is_ours = self.recipe.is_file() and read_bytes(self.recipe, len(_HEADING)) == _HEADING
        return self.checkpoint.is_file() or (is_ours and not self.policy.exists())

    @property
    def recipe(self) -> Path:
        return self.path / _RECIPE_FILE

    @property
    def checkpoint(self) -> Path:
        return self.path / _CHECKPOINT_FILE

    @property
    def policy(self) -> Path:
        return self.path / POLICY_FILE

    @property
    def curve(self) -> Path:
        return self.path / "curve.png"

    @property
    def tensorboard(self) -> Path:
        return self.path / "tensorboard"

    @property
    def scores(self) -> Path:
        return self.path / "scores.json"

    def write_recipe(self, recipe: Recipe) -> None:
        text = yaml.dump(recipe.as_data(), Dumper=_QuotingDumper, sort_keys=False)
        try:
            write_atomically(self.recipe, _HEADING + text.encode())
        except OSError as error:
            raise InputError(f"{self.path}: cannot write a run here: {error.strerror}") from None

    def write_scores(self, scores: Mapping[str, Any]) -> None:
        write_atomically(self.scores, json.dumps(scores, indent=2).encode() + b"\n")


def _claim_free_folder(name: str) -> Path:
    """Making it is the test of whether it is free, so that runs which start together never share one."""
    RUNS.mkdir(exist_ok=True)
    path, number = RUNS / name, 1
    while True:
        try:
            path.mkdir()
        except FileExistsError:
            number += 1
            path = RUNS / f"{name}-{number}"
        else:
            return path


class _QuotingDumper(yaml.SafeDumper):
    """Our reader takes more plain words for numbers than PyYAML does, so text that has a digit first is quoted."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if data[:1].isalpha() else "'")


_QuotingDumper.add_representer(str, _QuotingDumper.represent_str)
