"""All that it takes to play a battle again: its scenario, its seed and its actions."""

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

    @property
    def moves(self) -> list[int]:
        return [int(action) for action in self.actions.split()]

    def start(self) -> Battle:
        battle = Battle(self.scenario, int(self.seed), split=self.split, overrides=self.settings, record=True)
        if battle.scenario.hash != self.scenario_hash or len(self.agents) != battle.scenario.spec.sides:
            raise InputError(f"{battle.scenario.name}, its files or mechgym have changed since this battle was played")
        return battle

    def play(self) -> Battle:
        battle = self.start()
        for action in self.moves:
            battle.step(action)
        return battle
