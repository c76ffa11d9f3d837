"""The network of `policies/judging.py` in torch, so that it can learn."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from mechgym.agents.policies.blueprint import OTHER_ROLES, ROW_TABLES, Blueprint, Policy
from mechgym.agents.policies.reading import Role
from mechgym.agents.training.rows import Rows, Table

_LEAST_ROW_SPREAD = 0.05
_LEAST_SITUATION_SPREAD = 0.15
_FIRST_GAIN = 0.05  # an untrained policy plays almost uniformly, and goes by its potentials


class Verdict(NamedTuple):
    """For each decision."""

    values: Tensor
    log_chances: Tensor  # of its action
    entropies: Tensor


class _Layer(nn.Module):
    """A linear layer on standardised input. The scaling is folded into the weights, which are the fewer."""

    mean: Tensor
    scale: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(inputs, outputs).uniform_(-1, 1) * inputs**-0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.register_buffer("mean", torch.zeros(inputs))
        self.register_buffer("scale", torch.ones(inputs))

    def calibrate(self, samples: Tensor, least_spread: float, first: int = 0) -> None:
        if len(samples) > 1:
            columns = slice(first, first + samples.shape[1])
            self.mean[columns] = samples.mean(dim=0)
            self.scale[columns] = 1 / samples.std(dim=0).clamp(min=least_spread)

    def folded(self) -> tuple[Tensor, Tensor]:
        weight = self.weight * self.scale[:, None]
        return self.bias - self.mean @ weight, weight

    def forward(self, *inputs: Tensor) -> Tensor:
        """Several inputs stand for their concatenation, of which only some parts may need gradients."""
        outputs, weight = self.folded()
        for part, weights in zip(inputs, weight.split([part.shape[1] for part in inputs]), strict=True):  # type: ignore[no-untyped-call]
            outputs = torch.addmm(outputs, part, weights)
        return outputs


class RowNetwork(nn.Module):
    """The situation gives each row's hidden layer its bias, and the weights that turn that layer into a logit."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__()
        self.blueprint = blueprint
        self._layers = {name: _Layer(*shape) for name, shape in blueprint.layers.items()}
        self.layers = nn.ModuleDict(self._layers)
        self.embeddings = nn.Parameter(torch.zeros(blueprint.shapes["embeddings"]))
        with torch.no_grad():
            self._layers["outlook"].weight[:, blueprint.sizes.row_width :] *= _FIRST_GAIN
            self._layers["value"].weight.mul_(_FIRST_GAIN)

    def calibrate(self, rows: Rows) -> None:
        """Fix the scaling of the inputs, before any training."""
        layers = self._layers
        layers["situation"].calibrate(rows.situations, _LEAST_SITUATION_SPREAD)
        layers["unit"].calibrate(rows.others.features, _LEAST_SITUATION_SPREAD)
        layers["hunch"].calibrate(rows.expectations, _LEAST_SITUATION_SPREAD, self.blueprint.sizes.situation_width)
        for name, table in zip(ROW_TABLES, rows.tables, strict=True):
            layers[name].calibrate(table.features, _LEAST_ROW_SPREAD)

    def _encoded(self, others: Table, decisions: int) -> Tensor:
        """The average code of the friends, and then of the enemies."""
        codes, groups = self._layers["unit"](others.features).relu_(), others.owners * OTHER_ROLES
        groups = groups + others.labels - Role.FRIEND
        totals = codes.new_zeros(decisions * OTHER_ROLES, codes.shape[1]).index_add_(0, groups, codes)
        members = torch.bincount(groups, minlength=len(totals)).clamp_(min=1)
        averages: Tensor = totals / members[:, None]
        return averages.view(decisions, -1)

    def _gists(self, rows: Rows) -> Tensor:
        encoded = [self._encoded(rows.others, len(rows))] if self.blueprint.sizes.unit_width else []
        gists: Tensor = self._layers["summary"](self._layers["situation"](rows.situations, *encoded).relu_()).relu_()
        return gists

    def _logits(self, rows: Rows, gists: Tensor, owners: Tensor) -> Tensor:
        hexes, units, options = (
            self._layers[name](table.features) for name, table in zip(ROW_TABLES, rows.tables, strict=True)
        )
        options = options + self.embeddings.index_select(0, -1 - rows.tables[-1].labels)
        lenses: Tensor = self._layers["outlook"](gists)
        biases, queries = (half.contiguous().index_select(0, owners) for half in lenses.chunk(2, dim=1))
        return (torch.cat([hexes, units, options]).add_(biases).relu_() * queries).sum(dim=1)

    def forward(self, rows: Rows) -> Verdict:
        gists, zeros = self._gists(rows), rows.potentials.new_zeros(len(rows))
        owners = torch.cat([table.owners for table in rows.tables])
        logits = self._logits(rows, gists, owners)
        logits = logits - zeros.scatter_reduce(0, owners, logits.detach(), "amax", include_self=False)[owners]
        log_chances = logits - zeros.index_add(0, owners, logits.exp()).log().index_select(0, owners)
        is_chosen = torch.cat([table.labels for table in rows.tables]) == rows.actions[owners]
        values = self._layers["value"](self._layers["hunch"](gists, rows.expectations).relu_())
        return Verdict(
            rows.potentials + values.squeeze(1),
            zeros.index_add(0, owners, log_chances * is_chosen),
            -zeros.index_add(0, owners, log_chances.exp() * log_chances),
        )

    @torch.no_grad()
    def as_policy(self) -> Policy:
        tensors = {name: torch.vstack(layer.folded()) for name, layer in self._layers.items()}
        tensors["embeddings"] = self.embeddings
        return Policy(
            self.blueprint, {name: np.array(tensor.detach().cpu().numpy()) for name, tensor in tensors.items()}
        )
