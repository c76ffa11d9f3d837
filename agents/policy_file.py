"""A trained policy on disk. It names its features and options, so it still loads after more are added."""

import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pydantic
import torch

from mechgym.agents.network import Blueprint, RowNetwork
from mechgym.agents.tensor_files import kind_of, read_tensors, write_tensors
from mechgym.core.errors import InputError, one_of
from mechgym.core.features import FEATURE_TABLES
from mechgym.core.game import game_named

FORMAT = 1

_KIND = "policy"


def save_policy(path: Path, network: RowNetwork, origin: Mapping[str, Any]) -> None:
    """`origin` says how it was trained, for whoever finds the file."""
    header = {"blueprint": dataclasses.asdict(network.blueprint), "origin": origin}
    write_tensors(path, _KIND, FORMAT, header, network.state_dict())


def load_policy(path: Path) -> RowNetwork:
    header, tensors = read_tensors(path, _KIND, FORMAT)
    try:
        blueprint = pydantic.TypeAdapter(Blueprint).validate_python(header.get("blueprint"))
        _check_names(blueprint)
        with torch.device("meta"):  # so that a header cannot claim more memory than the file fills
            network = RowNetwork(blueprint)
        network.load_state_dict({name: tensor.float() for name, tensor in tensors.items()}, assign=True)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (pydantic.ValidationError, KeyError, RuntimeError):
        raise InputError(f"{path}: a damaged policy: its tensors and its header do not describe one network") from None
    if not all(tensor.isfinite().all() for tensor in tensors.values()):
        raise InputError(f"{path}: a damaged policy: some of its weights are not finite")
    return network


def describe_file(path: Path) -> str:
    """What a policy file holds, or a run's checkpoint."""
    if kind_of(path) == "checkpoint":
        return "a run's checkpoint, for --resume"
    network = load_policy(path)
    weights = sum(parameter.numel() for parameter in network.parameters())
    return f"a {game_named(network.blueprint.game).title} policy with {weights:,} weights"


def _check_names(blueprint: Blueprint) -> None:
    vocabulary = game_named(blueprint.game).vocabulary
    for table in FEATURE_TABLES:
        for name in blueprint.features[table]:
            one_of(f"{table} feature", name, vocabulary.features(table))
