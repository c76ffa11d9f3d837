"""SOAP (Vyas and others, 2024): Adam, along the principal axes of each matrix's gradients.

A game's features are strongly correlated, and a small network's axes are cheap to find.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_ON_AXES = 16  # before they are found again
_EPSILON = 1e-8


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor], lr: float) -> None:
        super().__init__(parameters, {"lr": lr})

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for parameter in group["params"]:
                if parameter.grad is not None and parameter.numel():
                    gradient = parameter.grad.view(len(parameter), -1)
                    state = self.state[parameter] = self.state[parameter] or _first_state(gradient)
                    parameter.sub_(_direction(state, gradient).view_as(parameter), alpha=group["lr"])


def _first_state(gradient: Tensor) -> dict[str, Tensor]:
    state = {"step": torch.zeros(()), "mean": torch.zeros_like(gradient), "square": torch.zeros_like(gradient)}
    for side, spread in (("left", gradient @ gradient.T), ("right", gradient.T @ gradient)):
        state[f"{side}_spread"] = torch.zeros_like(spread)
        state[f"{side}_axes"] = torch.linalg.eigh(spread.double()).eigenvectors.flip(1).float().contiguous()
    return state


def _direction(state: dict[str, Tensor], gradient: Tensor) -> Tensor:
    step = int(state["step"].add_(1))
    left, right = state["left_axes"], state["right_axes"]
    state["mean"].lerp_(gradient, 1 - _MOMENTUM)
    state["square"].lerp_((left.T @ gradient @ right).square_(), 1 - _MEMORY)
    spread = (state["square"] / (1 - _MEMORY**step)).sqrt_().add_(_EPSILON)
    direction = left @ ((left.T @ state["mean"] @ right) / spread) @ right.T / (1 - _MOMENTUM**step)
    state["left_spread"].addmm_(gradient, gradient.T, beta=_MEMORY, alpha=1 - _MEMORY)
    state["right_spread"].addmm_(gradient.T, gradient, beta=_MEMORY, alpha=1 - _MEMORY)
    if step % _STEPS_ON_AXES == 0:
        _turn_axes(state, "left", 0)
        _turn_axes(state, "right", 1)
    return direction


def _turn_axes(state: dict[str, Tensor], side: str, dimension: int) -> None:
    """By one step of power iteration, the strongest first. Each takes its squares with it."""
    old = state[f"{side}_axes"]
    stretched = state[f"{side}_spread"] @ old
    strengths = (old * stretched).sum(dim=0)
    order = strengths.argsort(descending=True, stable=True)
    stretched = stretched / strengths.max().clamp(min=1e-30) + 1e-6 * old  # an idle input keeps its axis
    state[f"{side}_axes"] = torch.linalg.qr(stretched[:, order]).Q.contiguous()
    state["square"] = state["square"].index_select(dimension, order)
