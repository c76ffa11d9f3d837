"""A batch of observations, cut down to what a policy scores: each situation, and the rows of its legal actions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from mechgym.core.errors import InputError
from mechgym.core.features import Spec

ROW_TABLES = ("hexes", "units", "options")
UNIT_GROUPS = ("acting", "friends", "enemies")

_ROLE_FEATURES = ("present", "own", "acting")


class Table(NamedTuple):
    """The legal actions of one kind. `owners` says which observation each is from."""

    features: Tensor
    owners: Tensor
    actions: Tensor
    places: Tensor  # among all the hexes, units or options


@dataclass(frozen=True)
class Rows:
    situations: Tensor
    tables: tuple[Table, ...]  # as in ROW_TABLES

    def __len__(self) -> int:
        return len(self.situations)

    @classmethod
    def joined(cls, parts: Sequence["Rows"]) -> "Rows":
        first, shifted = 0, []
        for part in parts:
            shifted.append([table._replace(owners=table.owners + first) for table in part.tables])
            first += len(part)
        tables = (Table(*map(torch.cat, zip(*same_kind, strict=True))) for same_kind in zip(*shifted, strict=True))
        return cls(torch.cat([part.situations for part in parts]), tuple(tables))


def situation_size(features: Mapping[str, Sequence[str]]) -> int:
    return len(features["context"]) + len(UNIT_GROUPS) * len(features["units"])


def check_readable(spec: Spec) -> None:
    for name in _ROLE_FEATURES:
        if name not in spec.unit_features:
            raise InputError(f"a policy needs the unit feature {name!r}, which this scenario leaves out")


def read_rows(observations: Mapping[str, Tensor], unit_features: Sequence[str]) -> Rows:
    """The result shares no memory with the observations."""
    hexes, units, options = (observations[table] for table in ROW_TABLES)
    by_table = hexes.flatten(2).transpose(1, 2), units, options
    masks = observations["action_mask"].split([rows.shape[1] for rows in by_table], dim=1)  # type: ignore[no-untyped-call]
    tables, first_action = [], 0
    for rows, mask in zip(by_table, masks, strict=True):
        owners, places = mask.nonzero(as_tuple=True)
        tables.append(Table(rows[owners, places], owners, places + first_action, places))
        first_action += rows.shape[1]
    return Rows(torch.cat([observations["context"], _unit_means(units, unit_features)], dim=1), tuple(tables))


def _unit_means(units: Tensor, unit_features: Sequence[str]) -> Tensor:
    """The average row of each of UNIT_GROUPS, so that any number of units fits one network."""
    present, own, acting = (units[:, :, unit_features.index(name)] for name in _ROLE_FEATURES)
    members = torch.stack([acting, present * own * (1 - acting), present * (1 - own)], dim=1)
    return (members / members.sum(dim=2, keepdim=True).clamp(min=1) @ units).flatten(1)
