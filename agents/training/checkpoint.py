"""All that a run needs to go on: the network, the optimiser, and how far it has come."""

import dataclasses
from dataclasses import dataclass, field
from pathlib import Path

import pydantic
import torch

from mechgym.agents.network import Blueprint, RowNetwork
from mechgym.agents.tensor_files import read_tensors, write_tensors
from mechgym.agents.training.curve import Point
from mechgym.core.errors import InputError

FORMAT = 1

_KIND = "checkpoint"


@dataclass
class Progress:
    steps: int = 0  # that have been learnt from
    seconds: float = 0.0
    curve: list[Point] = field(default_factory=list)


def save_checkpoint(path: Path, network: RowNetwork, optimizer: torch.optim.Optimizer, progress: Progress) -> None:
    tensors = {f"network.{name}": tensor for name, tensor in network.state_dict().items()}
    for name, parameter in network.named_parameters():
        tensors |= {f"optimizer.{name}/{key}": moment for key, moment in optimizer.state.get(parameter, {}).items()}
    header = {"blueprint": dataclasses.asdict(network.blueprint), "progress": vars(progress)}
    write_tensors(path, _KIND, FORMAT, header, tensors)


def load_checkpoint(path: Path, network: RowNetwork, optimizer: torch.optim.Optimizer) -> Progress:
    header, tensors = read_tensors(path, _KIND, FORMAT)

    def under(prefix: str) -> dict[str, torch.Tensor]:
        return {name.removeprefix(prefix): tensor for name, tensor in tensors.items() if name.startswith(prefix)}

    try:
        if pydantic.TypeAdapter(Blueprint).validate_python(header.get("blueprint")) != network.blueprint:
            raise InputError(f"{path}: a run cannot be resumed with another network, or other features or options")
        network.load_state_dict(under("network."))
        moments = {index: under(f"optimizer.{name}/") for index, (name, _) in enumerate(network.named_parameters())}
        optimizer.load_state_dict(optimizer.state_dict() | {"state": {i: held for i, held in moments.items() if held}})
        return pydantic.TypeAdapter(Progress).validate_python(header.get("progress"))
    except (pydantic.ValidationError, KeyError, RuntimeError):
        raise InputError(f"{path}: a damaged checkpoint: its tensors and its header do not agree") from None
