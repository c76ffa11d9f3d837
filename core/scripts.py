"""All that it takes to play a battle again: its scenario, its seed and its actions."""

import warnings
from typing import Any, Literal

import pydantic

from mechgym.core.battle import Battle
from mechgym.core.documents import Section
from mechgym.core.errors import InputError


class Script(Section):
    """Stored in replays and in rows of battles. Its seed and actions are text, which no program rounds."""

    scenario: str | dict[str, Any]
    settings: dict[str, Any]
    scenario_hash: str
    seed: str = pydantic.Field(pattern=r"^[0-9]{1,30}$")
    split: Literal["train", "eval"]
    agents: list[str]  # by side
    actions: str = pydantic.Field(pattern=r"^([0-9]{1,9}( |$))*$")
    round: int  # these three are as its actions left it
    over: bool
    returns: list[float]

    @property
    def moves(self) -> list[int]:
        return [int(action) for action in self.actions.split()]

    def start(self) -> Battle:
        """The hash also changes with the layout of a game's state, so another one alone is no reason to refuse."""
        battle = Battle(self.scenario, int(self.seed), split=self.split, overrides=self.settings, record=True)
        changed = f"{battle.scenario.name}, its files or mechgym have changed since this battle was played"
        if len(self.agents) != battle.scenario.spec.sides or not self._takes_its_course(battle.unrecorded()):
            is_alike = battle.scenario.hash == self.scenario_hash
            raise InputError(
                "its actions no longer play: it is damaged, or a rule has changed" if is_alike else changed
            )
        if battle.scenario.hash != self.scenario_hash:
            warnings.warn(f"{changed}, though all its actions still play", stacklevel=1)
        return battle

    def _takes_its_course(self, battle: Battle) -> bool:
        try:
            for action in self.moves:
                battle.step(action)
        except InputError:
            return False
        return (battle.round, battle.over, list(battle.returns)) == (self.round, self.over, self.returns)

    def play(self) -> Battle:
        battle = self.start()
        for action in self.moves:
            battle.step(action)
        return battle
