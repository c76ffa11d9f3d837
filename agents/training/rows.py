"""Some decisions as tensors: each situation, and the rows of the actions that were in the running."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from mechgym.agents.training.experience import Experience, Numbers, Ragged


class Table(NamedTuple):
    features: Tensor
    owners: Tensor  # which decision each row is of
    labels: Tensor


@dataclass(frozen=True)
class Rows:
    situations: Tensor
    expectations: Tensor
    potentials: Tensor
    actions: Tensor
    others: Table
    tables: tuple[Table, ...]

    def __len__(self) -> int:
        return len(self.situations)

    @classmethod
    def of(cls, experience: Experience, decisions: Numbers, device: torch.device) -> "Rows":
        def tensor(array: np.ndarray) -> Tensor:
            return torch.from_numpy(array).to(device)

        def table(ragged: Ragged) -> Table:
            rows, owners = ragged.rows_of(decisions)
            return Table(tensor(ragged.values.take(rows, 0)), tensor(owners), tensor(ragged.labels[rows]).long())

        moments = experience.moments
        return cls(
            tensor(experience.situations.take(decisions, 0)),
            tensor(experience.expectations.take(decisions, 0)),
            tensor(moments["potential"][decisions]),
            tensor(moments["action"][decisions]).long(),
            table(experience.others),
            tuple(map(table, experience.tables)),
        )
