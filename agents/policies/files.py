"""A trained policy on disk. It names its features and options, so it still loads after more are added."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pydantic

from mechgym.agents.names import OWN_NETWORK
from mechgym.agents.policies.blueprint import ROLE_FEATURES, Blueprint, Policy
from mechgym.agents.tensor_files import kind_of, read_tensors, write_tensors
from mechgym.core.errors import InputError, one_of
from mechgym.core.features import FEATURE_TABLES, checked_names
from mechgym.core.game import game_named

FORMAT = 1
BLUEPRINTS = pydantic.TypeAdapter(Blueprint)

_KIND = "policy"
_ORIGIN_SHOWN = ("scenario", "seed", "steps", "seconds")
_DAMAGED = "a damaged policy: its tensors and its header do not describe one network"


def save_policy(path: Path, policy: Policy, origin: Mapping[str, Any]) -> None:
    """`origin` says how it was trained, for whoever finds the file."""
    header = {"blueprint": BLUEPRINTS.dump_python(policy.blueprint, mode="json"), "origin": origin}
    write_tensors(path, _KIND, FORMAT, header, policy.tensors)


def load_policy(path: Path) -> Policy:
    if kind_of(path) is None:
        raise InputError(f"{path}: not a mechgym policy. {OWN_NETWORK}")
    header, tensors = read_tensors(path, _KIND, FORMAT)
    try:
        return checked_policy(BLUEPRINTS.validate_python(header.get("blueprint")), tensors)
    except pydantic.ValidationError:
        raise InputError(f"{path}: {_DAMAGED}") from None
    except InputError as error:
        raise error.within(str(path)) from None


def origin_of(path: Path) -> dict[str, Any]:
    origin = read_tensors(path, _KIND, FORMAT)[0].get("origin")
    return origin if isinstance(origin, dict) else {}


def checked_policy(blueprint: Blueprint, tensors: Mapping[str, Any]) -> Policy:
    """Machine code trusts every size, so all are tested here."""
    check_names(blueprint)
    if {name: tensor.shape for name, tensor in tensors.items()} != blueprint.shapes:
        raise InputError(_DAMAGED)
    with np.errstate(over="ignore"):
        floats = {name: np.ascontiguousarray(tensor, np.float32) for name, tensor in tensors.items()}
    if not all(np.isfinite(tensor).all() for tensor in floats.values()):
        raise InputError("a damaged policy: some of its weights are not finite")
    return Policy(blueprint, floats)


def check_names(blueprint: Blueprint) -> None:
    game = game_named(blueprint.game)
    if set(blueprint.features) != set(FEATURE_TABLES):
        raise InputError(_DAMAGED)
    for table, names in blueprint.features.items():
        if not checked_names(f"{table} feature", game.vocabulary.features(table), names):
            raise InputError("every table needs at least one feature")
    checked_names("option", game.vocabulary.choices.by_key(), blueprint.options)
    for name in blueprint.shaping:
        one_of("potential", name, game.potentials.by_key())
    for name in ROLE_FEATURES:
        if name not in blueprint.features["units"]:
            raise InputError(f"a policy needs the unit feature {name!r}, which is left out")


def describe_file(path: Path) -> str:
    """What a policy file holds, or a run's checkpoint."""
    if kind_of(path) == "checkpoint":
        return "a run's checkpoint, for --resume"
    policy = load_policy(path)
    weights = sum(tensor.size for tensor in policy.tensors.values())
    made = ", ".join(f"{key} {value}" for key, value in origin_of(path).items() if key in _ORIGIN_SHOWN)
    return f"a {game_named(policy.blueprint.game).title} policy with {weights:,} weights" + f" ({made})" * bool(made)
