"""The `reward` setting: weights of a game's named potentials, with the learner's `gamma`."""

import math
import numbers
from collections.abc import Mapping

from mechgym.core.compiler import allocate
from mechgym.core.engine import Shaping
from mechgym.core.errors import InputError, one_of
from mechgym.core.game import Game


def shaping_of(game: Game, reward: Mapping[str, float] | None) -> Shaping:
    """Each step then adds `gamma * potential after - potential before`. Gamma is 1 unless it is given."""
    if not isinstance(reward, Mapping | None):
        raise InputError(f"reward must map potentials to weights, not be {reward!r}")
    potentials = game.potentials.by_key()
    shaping = allocate(Shaping, {"weights": len(potentials)})
    shaping.gamma = 1.0
    for name, weight in (reward or {}).items():
        one_of("reward setting", name, [*potentials, "gamma"])
        if not isinstance(weight, numbers.Real) or not math.isfinite(weight):
            raise InputError(f"the reward's {name} must be a finite number, not {weight!r}")
        if name != "gamma":
            shaping.weights[potentials[name]] = float(weight)
        elif 0 <= float(weight) <= 1:
            shaping.gamma = float(weight)
        else:
            raise InputError(f"the reward's gamma must be from 0 to 1, not {weight!r}")
    return shaping
