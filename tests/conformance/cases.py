"""What the suite runs over, and the seeded play that its checks share."""

import collections
import functools
import random
from dataclasses import dataclass, field

import numpy as np
import pytest

import mechgym
from mechgym import Battle
from mechgym.agents.bots import BOTS
from mechgym.core.documents import Document
from mechgym.core.files import shipped_files
from mechgym.core.game import GAMES, game_named
from mechgym.core.loading import game_of, load_scenario
from tests.conformance.games import module_for, variants_of
from tests.envs.playing import question_of

DECISIONS_AN_AGENT = 300  # whole battles are played until there are so many
UNIT_STATES_CHECKED = 3000  # of one battle, so that the largest do not take minutes
MOST_DECISIONS = 100_000  # in one battle
POSITIONS_KEPT = 60  # for each question


@dataclass(frozen=True)
class Case:
    """A shipped scenario or a variant of one, with `assist` on or off."""

    name: str
    source: str
    assist: bool
    overrides: dict = field(default_factory=dict, compare=False)

    def __str__(self):
        return f"{self.name}-{'assisted' if self.assist else 'manual'}"

    @functools.cached_property
    def scenario(self):
        """With every feature that its rules can use, whether or not an env id shows it."""
        return load_scenario(self.source, assist=self.assist, overrides={**self.overrides, "features": {}})

    @property
    def supplied(self):
        return module_for(self.scenario.game.name)


# Every shipped scenario as it is shipped. The samples and the variants, which are small, bring the questions that
# `assist` answers, unless a variant turns it on.
CASES = [
    *(Case(name, name, True) for name in mechgym.scenarios()),
    *(Case(game_named(game).sample, game_named(game).sample, False) for game in GAMES),
    *(
        Case(f"{source}+{name}", source, overrides.get("assist", False), overrides)
        for game in GAMES
        for name, (source, overrides) in variants_of(game).items()
    ),
]

every_game = pytest.mark.parametrize("game", GAMES)
every_scenario = pytest.mark.parametrize("scenario", mechgym.scenarios())
every_case = pytest.mark.parametrize("case", CASES, ids=str)
either_assist = pytest.mark.parametrize("assist", [True, False], ids=["assisted", "manual"])


@functools.cache
def bots_of(game):
    """Weakest first. One test demands the whole ladder, so that the rest can run while a game lacks it."""
    path = shipped_files("bots").get(game)
    return [name for name in BOTS if name == "random" or (path and name in Document.read(path).data)]


def best_bot(scenario):
    return bots_of(game_of(scenario).name)[-1]


def every_potential(scenario):
    return dict.fromkeys(game_of(scenario).potentials.by_key(), 0.5)


def potentials_of(battle, side):
    game = battle.scenario.game
    return [game.rules.potential(battle.state, which, side) for which in game.potentials]


def states_of(battle, agent):
    """Play to the end, pausing at every decision and once it is over."""
    player = mechgym.agent(agent)
    for _ in range(MOST_DECISIONS):
        yield battle
        if battle.over:
            return
        battle.step(player.act(battle))
    pytest.fail(f"{battle} has not ended after {MOST_DECISIONS} decisions")


def finished(battle, agent):
    collections.deque(states_of(battle, agent), maxlen=0)
    return battle


def seeded_play(case):
    """Every state of some whole battles by each bot, `random` included."""
    seed = 0
    for agent in bots_of(case.scenario.game.name):
        decisions = 0
        while decisions < DECISIONS_AN_AGENT:
            for battle in states_of(Battle(case.scenario, seed, record=True), agent):
                decisions += 1
                yield battle
            seed += 1


def without_history(battle):
    """A copy of a recorded battle, whose events are only those to come."""
    states = np.frombuffer(battle.to_bytes(), np.uint8).reshape(1, -1).copy()
    return Battle.over_bytes(battle.scenario, states, [[]])


@functools.cache
def _positions_by_question(case):
    rng, seen, kept = random.Random(0), collections.Counter(), collections.defaultdict(list)
    for battle in seeded_play(case):
        if not battle.over:
            question = question_of(battle)
            seen[question] += 1
            if (place := rng.randrange(seen[question])) < POSITIONS_KEPT:
                kept[question].insert(place, without_history(battle))
                del kept[question][POSITIONS_KEPT:]
    return kept


def positions(case, count=POSITIONS_KEPT):
    """Up to `count` decisions of each kind, so that rare kinds are checked as well as common ones."""
    return [battle.clone() for battles in _positions_by_question(case).values() for battle in battles[:count]]
