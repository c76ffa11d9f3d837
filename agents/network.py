"""A network that scores each legal row in the light of the situation, on a board of any size."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from mechgym.agents.rows import ROW_TABLES, Rows, situation_size

_LEAST_ROW_SPREAD = 0.05
_LEAST_SITUATION_SPREAD = 0.15
_FIRST_QUERY_GAIN = 0.05  # an untrained policy plays almost uniformly
_ROUNDING = 1e-5  # of a score, as float32 arithmetic leaves it


@dataclass(frozen=True)
class Blueprint:
    """All that is needed to build a network, and to feed it."""

    game: str
    features: dict[str, tuple[str, ...]]
    options: tuple[str, ...]
    row_width: int
    situation_width: int


class Judgement(NamedTuple):
    """The first three have an item for every legal action of a batch."""

    owners: Tensor
    actions: Tensor
    log_probabilities: Tensor
    values: Tensor


class _Standardised(nn.Module):
    """A linear layer on standardised input. The scaling is folded into the weights, which are the fewer."""

    mean: Tensor
    scale: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.linear = nn.Linear(inputs, outputs)
        self.register_buffer("mean", torch.zeros(inputs))
        self.register_buffer("scale", torch.ones(inputs))

    def calibrate(self, samples: Tensor, least_spread: float) -> None:
        if len(samples) > 1:
            self.mean.copy_(samples.mean(dim=0))
            self.scale.copy_(1 / samples.std(dim=0).clamp(min=least_spread))

    def forward(self, inputs: Tensor) -> Tensor:
        weight = self.linear.weight * self.scale
        return nn.functional.linear(inputs, weight, self.linear.bias - weight @ self.mean)


class RowNetwork(nn.Module):
    """The situation gives each row's hidden layer its bias, and the weights that turn that layer into a logit."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__()
        self.blueprint, narrow, wide = blueprint, blueprint.row_width, blueprint.situation_width
        sizes = [len(blueprint.features[table]) for table in ROW_TABLES]
        self.situation_input = _Standardised(situation_size(blueprint.features), wide)
        self.situation_hidden = nn.Linear(wide, wide)
        self.row_biases, self.row_queries = nn.Linear(wide, narrow), nn.Linear(wide, narrow)
        self.row_inputs = nn.ModuleList(_Standardised(size, narrow) for size in sizes)
        self.option_embeddings = nn.Parameter(torch.zeros(len(blueprint.options), narrow))
        self.value_of_situation, self.value_of_choice = nn.Linear(wide, wide // 2), nn.Linear(sum(sizes), wide // 2)
        self.value_output = nn.Linear(wide // 2, 1)
        with torch.no_grad():
            self.row_queries.weight.mul_(_FIRST_QUERY_GAIN)

    def calibrate(self, rows: Rows) -> None:
        """Fix the scaling of the inputs, before any training."""
        self.situation_input.calibrate(rows.situations, _LEAST_SITUATION_SPREAD)
        for layer, table in zip(self._row_layers(), rows.tables, strict=True):
            layer.calibrate(table.features, _LEAST_ROW_SPREAD)

    def _row_layers(self) -> list[_Standardised]:
        return list(self.row_inputs)  # type: ignore[arg-type]

    def _situations(self, rows: Rows) -> Tensor:
        return torch.relu(self.situation_hidden(torch.relu(self.situation_input(rows.situations))))

    def _logits(self, rows: Rows, situations: Tensor, embeddings: Tensor) -> Tensor:
        biases, queries, logits = self.row_biases(situations), self.row_queries(situations), []
        for name, layer, table in zip(ROW_TABLES, self._row_layers(), rows.tables, strict=True):
            hidden = layer(table.features).add_(biases.index_select(0, table.owners))
            if name == "options":
                hidden = hidden.add_(embeddings.index_select(0, table.places))
            logits.append((hidden.relu_() * queries.index_select(0, table.owners)).sum(dim=1))
        return torch.cat(logits)

    def _values(self, rows: Rows, situations: Tensor, probabilities: Tensor) -> Tensor:
        """What a position is worth depends on what the policy will do there, so its expected row is an input."""
        expected = []
        by_table = probabilities.split([len(table.owners) for table in rows.tables])  # type: ignore[no-untyped-call]
        for layer, table, weights in zip(self._row_layers(), rows.tables, by_table, strict=True):
            total = situations.new_zeros(len(rows), table.features.shape[1])
            expected.append(total.index_add_(0, table.owners, table.features * weights[:, None]) * layer.scale.sqrt())
        hidden = self.value_of_situation(situations) + self.value_of_choice(torch.cat(expected, dim=1))
        values: Tensor = self.value_output(torch.relu(hidden))
        return values

    def forward(self, rows: Rows) -> Judgement:
        situations = self._situations(rows)
        owners, actions = _listed(rows)
        logits = self._logits(rows, situations, self.option_embeddings)
        logits = logits - _highest_of_each(logits.detach(), owners, len(rows))[owners]
        totals = logits.new_zeros(len(rows)).index_add(0, owners, logits.exp())
        log_probabilities = logits - totals.log().index_select(0, owners)
        values = self._values(rows, situations, log_probabilities.detach().exp())
        return Judgement(owners, actions, log_probabilities, values)

    @torch.no_grad()
    def best_actions(self, rows: Rows, options: tuple[str, ...]) -> Tensor:
        """`options` are the scenario's. One that the network never met is judged by its features alone."""
        known = dict(zip(self.blueprint.options, self.option_embeddings, strict=True))
        blank = self.option_embeddings.new_zeros(self.blueprint.row_width)
        embeddings = torch.stack([known.get(name, blank) for name in options])
        owners, actions = _listed(rows)
        return actions[best_of_each(self._logits(rows, self._situations(rows), embeddings), owners, len(rows))]


def _listed(rows: Rows) -> tuple[Tensor, Tensor]:
    return torch.cat([table.owners for table in rows.tables]), torch.cat([table.actions for table in rows.tables])


def _highest_of_each(scores: Tensor, owners: Tensor, count: int) -> Tensor:
    return scores.new_full((count,), -torch.inf).scatter_reduce_(0, owners, scores, "amax")


def best_of_each(scores: Tensor, owners: Tensor, count: int) -> Tensor:
    """For each owner, the position of its highest score; of equals, the first.

    Equal rows get scores that differ in their last digits, by their place in the batch. Those count as equal.
    """
    highest = _highest_of_each(scores, owners, count)
    highest -= _ROUNDING * highest.abs().clamp(min=1)
    positions = torch.arange(len(scores), device=scores.device).masked_fill_(scores < highest[owners], len(scores))
    return positions.new_full((count,), len(scores)).scatter_reduce_(0, owners, positions, "amin")
