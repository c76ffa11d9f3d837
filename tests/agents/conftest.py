import pytest
import torch

import mechgym
from mechgym.agents.network import Blueprint, RowNetwork


@pytest.fixture
def spec():
    return mechgym.spec("battletech-duel")


@pytest.fixture
def network(spec):
    """Untrained, but with strong opinions."""
    torch.manual_seed(0)
    made = RowNetwork(Blueprint(spec.game, spec.features, spec.options, 8, 16))
    with torch.no_grad():
        for layer in (made.row_queries, *(inputs.linear for inputs in made.row_inputs)):
            layer.weight.normal_(std=2)
        made.option_embeddings.normal_()
    return made
