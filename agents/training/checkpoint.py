"""All that a run needs to go on: the network, the optimiser, the league, the best policy, and how far it has come."""

from dataclasses import dataclass, field
from pathlib import Path

import pydantic
import torch

from mechgym.agents.policies.blueprint import Policy
from mechgym.agents.policies.files import BLUEPRINTS, checked_policy
from mechgym.agents.tensor_files import Tensors, read_tensors, under, write_tensors
from mechgym.agents.training.curve import Point
from mechgym.agents.training.league import League
from mechgym.agents.training.network import RowNetwork
from mechgym.core.errors import InputError

FORMAT = 1

_KIND = "checkpoint"


@dataclass
class Progress:
    steps: int = 0  # that have been learnt from
    seconds: float = 0.0
    curve: list[Point] = field(default_factory=list)  # of the training battles
    trials: list[Point] = field(default_factory=list)  # on held-out set-ups
    tried_on: list[str] = field(default_factory=list)  # what makes their scores comparable
    kept_at: int = 0  # the steps of the best policy


_PROGRESS = pydantic.TypeAdapter(Progress)


def progress_in(path: Path) -> Progress:
    return _PROGRESS.validate_python(read_tensors(path, _KIND, FORMAT)[0].get("progress"))


class _LeagueHeader(pydantic.BaseModel):
    past: list[str]
    scores: dict[str, float]


@dataclass
class Run:
    network: RowNetwork
    optimizer: torch.optim.Optimizer
    progress: Progress = field(default_factory=Progress)
    league: League = field(default_factory=League)
    best: Policy | None = None  # until the first trial

    def save(self, path: Path) -> None:
        held = {f"network.{name}": tensor for name, tensor in self.network.state_dict().items()}
        for name, parameter in self.network.named_parameters():
            held |= {f"optimizer.{name}/{key}": each for key, each in self.optimizer.state.get(parameter, {}).items()}
        tensors = {name: tensor.cpu().numpy() for name, tensor in held.items()}
        for owner, policy in (self.league.past | ({"best": self.best} if self.best else {})).items():
            tensors |= {f"{owner}.{name}": tensor for name, tensor in policy.tensors.items()}
        header = {
            "blueprint": BLUEPRINTS.dump_python(self.network.blueprint, mode="json"),
            "optimizer": type(self.optimizer).__name__,
            "progress": vars(self.progress),
            "league": {"past": list(self.league.past), "scores": self.league.scores},
        }
        write_tensors(path, _KIND, FORMAT, header, tensors)

    def load(self, path: Path) -> None:
        header, tensors = read_tensors(path, _KIND, FORMAT)
        blueprint = self.network.blueprint
        try:
            is_alike = BLUEPRINTS.validate_python(header.get("blueprint")) == blueprint
            if not is_alike or header.get("optimizer") != type(self.optimizer).__name__:
                raise InputError(
                    "a run cannot be resumed with another network, optimiser, shaping, features or options"
                )
            self._load_learner(tensors)
            self.progress = _PROGRESS.validate_python(header.get("progress"))
            league = _LeagueHeader.model_validate(header.get("league"))
            past = {name: checked_policy(blueprint, under(f"{name}.", tensors)) for name in league.past}
            self.league = League(past, league.scores)
            self.best = checked_policy(blueprint, under("best.", tensors)) if self.progress.trials else None
        except (pydantic.ValidationError, KeyError, RuntimeError):
            raise InputError(f"{path}: a damaged checkpoint: its tensors and its header do not agree") from None
        except InputError as error:
            raise error.within(str(path)) from None

    def _load_learner(self, tensors: Tensors) -> None:
        def as_torch(prefix: str) -> dict[str, torch.Tensor]:
            return {name: torch.from_numpy(array) for name, array in under(prefix, tensors).items()}

        self.network.load_state_dict(as_torch("network."))
        names = [name for name, _ in self.network.named_parameters()]
        states = {index: held for index, name in enumerate(names) if (held := as_torch(f"optimizer.{name}/"))}
        self.optimizer.load_state_dict(self.optimizer.state_dict() | {"state": states})
