"""A share of a match: some of its games, which one worker plays. The same share always gives the same games."""

import contextlib
import hashlib
import random
import sys
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mechgym.agents.arena.census import Census, Surveyor
from mechgym.agents.arena.contenders import Contender
from mechgym.agents.arena.referee import Forfeit, Referee
from mechgym.agents.arena.venues import Venue
from mechgym.core.accounts import Standing
from mechgym.core.batch import Batch
from mechgym.core.dice import Split
from mechgym.core.players import battle_in
from mechgym.core.slots import Order
from mechgym.envs.table import outcome_of

FORFEIT = "forfeit"


class Game(NamedTuple):
    """One battle, for the first agent. Its pairs are of that agent's side, and then of all the others."""

    seed: int
    seat: int
    outcome: str
    placing: float  # the share of the other sides that it beat, with ties as half
    rounds: int
    cause: str
    forfeit: str  # what the loser did wrong
    survivors: tuple[int, int]
    damage_dealt: tuple[int, int]
    actions: str
    returns: tuple[float, ...]  # by side, and all 0 after a forfeit


@dataclass
class Played:
    games: list[Game]
    census: Census | None


@dataclass(frozen=True)
class Share:
    """One game for each seed, in which the first agent has this seat and the second has all the others."""

    venue: Venue
    contenders: tuple[Contender, Contender]
    seat: int
    seeds: tuple[int, ...]
    takes_census: bool
    keeps_actions: bool

    @property
    def key(self) -> str:
        scenario, digests = self.venue.scenario, [each.digest for each in self.contenders]
        setting = self.venue.hash, scenario.spec, scenario.previews, self.takes_census, self.keeps_actions
        return hashlib.sha256(repr((setting, digests, self.seat, self.seeds)).encode()).hexdigest()[:32]

    @property
    def frees_the_gil(self) -> bool:
        return all(each.is_compiled for each in self.contenders)

    def run(self) -> Played:
        if not any(each.is_users for each in self.contenders):
            return self._play()
        _seed_global_generators(self.seeds[0] % 2**31 + self.seat)
        with contextlib.redirect_stdout(sys.stderr):  # what a user's agent prints must not get among the results
            return self._play()

    def _play(self) -> Played:
        scenario, sides = self.venue.scenario, self.venue.scenario.spec.sides
        batch = Batch.empty(scenario, len(self.seeds), Split.EVAL)
        batch.slots["seed"], batch.slots["order"] = self.seeds, Order.START
        batch.slots["players"][:, :sides] = np.arange(sides) != self.seat
        referee, surveyor = Referee(batch, [each.player() for each in self.contenders]), Surveyor(batch)
        referee.play(surveyor.look if self.takes_census else lambda: None)
        surveyor.look(at_end=True)
        endings = [self._ending(batch, index, referee.forfeits.get(index)) for index in range(len(batch))]
        actions = [" ".join(map(str, own)) for own in referee.actions()] if self.keeps_actions else [""] * len(batch)
        survivors, damage = self._totals(surveyor)
        returns = [battle_in(batch, index).returns for index in range(len(batch))]
        games = [
            Game(seed, self.seat, *endings[index], survivors[index], damage[index], actions[index], returns[index])
            for index, seed in enumerate(self.seeds)
        ]
        return Played(games, surveyor.census(self.seat) if self.takes_census else None)

    def _ending(self, batch: Batch, index: int, forfeit: Forfeit | None) -> tuple[str, float, int, str, str]:
        battle = battle_in(batch, index)
        if forfeit:
            return "win" if forfeit.player else "loss", float(forfeit.player), battle.round, FORFEIT, forfeit.cause
        returns = battle.returns
        outcome = outcome_of(returns, self.seat, battle.truncated)
        return outcome, (1 + returns[self.seat]) / 2, battle.round, str(battle.cause), ""

    def _totals(self, surveyor: Surveyor) -> list[list[tuple[int, int]]]:
        """Each battle's survivors, and then each battle's damage."""
        accounts, is_own = surveyor.accounts, surveyor.sides == self.seat
        lives = np.isin(accounts["standing"], (Standing.AWAY, Standing.FIELDED))
        return [
            list(zip(table[:, is_own].sum(axis=1).tolist(), table[:, ~is_own].sum(axis=1).tolist(), strict=True))
            for table in (lives, accounts["dealt_by"].sum(axis=2))
        ]


def _seed_global_generators(seed: int) -> None:
    """So that an agent which draws from them plays alike on any worker."""
    random.seed(seed)
    np.random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)
