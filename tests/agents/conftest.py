import pytest
import torch

import mechgym
from mechgym.agents.network import Blueprint, RowNetwork


@pytest.fixture
def network():
    """Untrained, but with strong opinions."""
    spec = mechgym.spec("battletech-duel")
    torch.manual_seed(0)
    made = RowNetwork(Blueprint(spec.game, spec.features, spec.options, 8, 16))
    with torch.no_grad():
        for layer in (made.row_queries, *(inputs.linear for inputs in made.row_inputs)):
            layer.weight.normal_(std=2)
        made.option_embeddings.normal_()
    return made
