"""Scripted bots: compiled, playing whole batches, with their weights as data."""

import functools
import importlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from mechgym.core.batch import Batch
from mechgym.core.compiler import Entry, Link, Record, Window, allocate, rule
from mechgym.core.compiler.records import fields_of
from mechgym.core.dice import Dice, below
from mechgym.core.documents import Document
from mechgym.core.engine import bot_entry
from mechgym.core.errors import one_of
from mechgym.core.files import shipped_files
from mechgym.core.players import Player
from mechgym.core.scenario import Scenario
from mechgym.core.state import State, seed_bot_dice

BOTS = {
    "random": "plays uniformly among the legal actions",
    "brawler": "closes in and takes the best immediate attack",
    "tactician": "weighs damage dealt against damage taken, cover, range, risk and objectives",
}


@dataclass(frozen=True)
class Brain:
    """What a game's folder under `agents/` declares, as `BRAIN`."""

    reply: Entry[..., None]
    weights: type[Record]


class _NoWeights(Record):
    unused: bool


@rule
def _choose_at_random(battle: State, weights: _NoWeights) -> int:
    dice = Dice()
    seed_bot_dice(battle, dice)
    return battle.choices[below(dice, battle.decision.count)]


RANDOM = Brain(bot_entry("the random bot", State, _NoWeights, _choose_at_random), _NoWeights)


def brain_of(game: str) -> Brain:
    brain: Brain = importlib.import_module(f"mechgym.agents.{game}").BRAIN
    return brain


@functools.cache
def shipped_weights(game: str, name: str) -> Mapping[str, float]:
    weights: Mapping[str, float] = Document.read(shipped_files("bots")[game]).data[name]
    return weights


class Bot(Player):
    """One rung of the ladder, in whichever game it is asked to play. `weights` replace the shipped ones."""

    is_compiled = True

    def __init__(self, name: str, weights: Mapping[str, float] | None = None) -> None:
        self.name, self._changed_weights = name, dict(weights or {})
        self._by_game: dict[str, tuple[Entry[..., None], Record]] = {}

    def _equip(self, game: str) -> tuple[Entry[..., None], Record]:
        if self.name == "random":
            return RANDOM.reply, _NoWeights()
        brain = brain_of(game)
        record = allocate(brain.weights)
        for key, weight in {**shipped_weights(game, self.name), **self._changed_weights}.items():
            setattr(record, one_of("weight", key, fields_of(brain.weights)), weight)
        return brain.reply, record

    def _equipped(self, game: str) -> tuple[Entry[..., None], Record]:
        return self._by_game.get(game) or self._by_game.setdefault(game, self._equip(game))

    def answer(self, batch: Batch, player: int) -> None:
        reply, weights = self._equipped(batch.scenario.game.name)
        reply(batch.battle_span, batch.slot_span, player, batch.scenario.actions, weights)

    def link(self, link: Link, scenario: Scenario[Any], windows: tuple[Window, Window], player: int) -> object:
        reply, weights = self._equipped(scenario.game.name)
        reply.link(link, *windows, player, scenario.actions, weights)
        return weights

    def __reduce__(self) -> tuple[Any, ...]:
        return Bot, (self.name, self._changed_weights)
