"""The `opponent` setting: nobody, one agent, or a weighted pool from which each battle draws."""

import math
import numbers
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mechgym.core.batch import pool_of
from mechgym.core.errors import InputError
from mechgym.core.players import Player
from mechgym.core.scenario import Scenario
from mechgym.core.slots import Pool

Resolver = Callable[[Any], Player]  # turns a name, or a user's agent, into a player


@dataclass(frozen=True)
class Opponents:
    players: list[Player]
    pool: Pool

    @classmethod
    def of(cls, opponent: object, resolve: Resolver, scenario: Scenario[Any]) -> "Opponents":
        weighted = _weighted(opponent)
        for agent, weight in weighted:
            if not isinstance(weight, numbers.Real) or not math.isfinite(weight) or weight < 0:
                fault = f"the weight of the opponent {agent!r} must be a number from 0 up, not {weight!r}"
                raise InputError(f"{fault}. A battle draws one opponent from a pool, which plays every other side")
        if opponent is not None and not any(weight for _, weight in weighted):
            raise InputError("a pool needs an opponent with a weight above 0")
        players = [resolve(agent) for agent, _ in weighted]
        for player in players:
            player.check(scenario)
        return cls(players, pool_of([float(weight) for _, weight in weighted]))


def _weighted(opponent: object) -> list[tuple[object, Any]]:
    if opponent is None:
        return []
    if isinstance(opponent, Mapping):
        return list(opponent.items())
    if isinstance(opponent, list | tuple):
        return [
            tuple(entry) if isinstance(entry, list | tuple) and len(entry) == 2 else (entry, 1) for entry in opponent
        ]
    return [(opponent, 1)]
