import torch

from mechgym.agents.training.soap import Soap


def test_where_the_gradients_axes_are_the_plain_ones_it_is_adam():
    torch.manual_seed(0)
    ours, theirs = (torch.nn.Parameter(torch.ones(3, 3)) for _ in range(2))
    optimizers = Soap([ours], 0.1), torch.optim.Adam([theirs], 0.1, betas=(0.9, 0.99))
    for _ in range(50):
        ours.grad = theirs.grad = torch.randn(3).diag()
        for optimizer in optimizers:
            optimizer.step()
    assert torch.allclose(ours, theirs, atol=1e-5)


def test_it_fits_correlated_features_much_sooner_than_adam():
    torch.manual_seed(0)
    inputs = torch.randn(500, 1) + 0.03 * torch.randn(500, 12)
    inputs[:, 0] = 0  # as a feature that a scenario never uses
    targets = inputs @ torch.randn(12, 4)

    def loss_after_training(kind):
        weight = torch.nn.Parameter(torch.zeros(12, 4))
        optimizer = kind([weight], 0.02)
        for _ in range(400):
            optimizer.zero_grad()
            loss = (inputs @ weight - targets).square().mean()
            loss.backward()
            optimizer.step()
        return loss.item()

    assert loss_after_training(Soap) < loss_after_training(torch.optim.Adam) / 5
