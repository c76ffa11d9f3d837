"""A bout: many battles of one scenario that is drawn by chance, between bots that are drawn too, under checks."""

import contextlib
import traceback
from dataclasses import dataclass

import numpy as np

import mechgym
from mechgym.agents.bots import BOTS
from mechgym.core.batch import Batch
from mechgym.core.compiler import Mode, dtype_of, running
from mechgym.core.dice import Split
from mechgym.core.engine import FAULT
from mechgym.core.game import GAMES
from mechgym.core.loading import game_of, load_scenario
from mechgym.core.players import Watcher, battle_in
from mechgym.core.slots import Order
from mechgym.core.state import NO_UNIT, State
from tests.conformance.chances import Chance
from tests.conformance.games import module_for
from tests.conformance.soundness import check_decision, check_ending, check_telling

BOT_SHARES = {"random": 0.6, "brawler": 0.15, "tactician": 0.25}
SHIPPED_SHARE = 0.2
MOST_DRAWS = 50
FEWEST_DECISIONS = 100  # that a battle counts for in a bout's length, since some end before anyone decides
MOST_DECISIONS_A_ROUND = 1_000  # for each unit; past this, a battle is going round in circles


@dataclass(frozen=True)
class Pace:
    """The games' own invariants are Python, and cost as much as a hundred decisions."""

    battles: int = 64  # at once
    decisions: int = 40_000  # after which no new battle begins
    observed: int = 16  # one decision in so many
    audited: int = 128


@dataclass
class Tally:
    scenario: str
    decisions: int = 0
    battles: int = 0
    audits: int = 0
    fault: str = ""


def draw_scenario(number):
    """Its name and itself. A mixture that the rules refuse is drawn again."""
    chance, game = Chance(number), GAMES[number % len(GAMES)]
    assist = chance.maybe()
    if chance.maybe(SHIPPED_SHARE):
        name = chance.choice([name for name in mechgym.scenarios() if game_of(name).name == game])
        return name, load_scenario(name, assist=assist)
    for _ in range(MOST_DRAWS):
        settings = module_for(game).draw_settings(chance) | {"game": game, "max_rounds": chance.randint(4, 30)}
        with contextlib.suppress(mechgym.InputError):
            return f"{game}, drawn", load_scenario(settings, assist=assist)
    raise AssertionError(f"{MOST_DRAWS} scenarios in a row are refused")


def play_bout(number, pace):
    tally = Tally("none")
    try:
        with running(Mode.CHECKED):
            tally.scenario, scenario = draw_scenario(number)
            Bout(scenario, number, pace, tally).play()
    except Exception:
        tally.fault = f"bout {number} ({tally.scenario})\n{traceback.format_exc(limit=-3)}"
    return tally


class Bout:
    def __init__(self, scenario, seed, pace, tally):
        self.scenario, self.pace, self.tally, self.rng = scenario, pace, tally, np.random.default_rng(seed)
        self.batch, self.watcher = Batch.empty(scenario, pace.battles, Split.TRAIN), Watcher(scenario)
        self.bots, self.supplied = [mechgym.agent(name) for name in BOTS], module_for(scenario.game.name)
        states = self.batch.states
        self.headers = np.ndarray(len(states), dtype_of(State), states, strides=states.strides[:1])
        self.is_live = np.zeros(pace.battles, bool)

    def play(self):
        self.begin(np.arange(self.pace.battles))
        while self.is_live.any():
            assert self.batch.advance() != FAULT, "a bot has played illegally"
            self.retire(np.flatnonzero(self.is_live & self.headers["over"]))
            deciding = np.flatnonzero(self.is_live & (self.batch.slots["order"] == Order.NONE))
            self.check_decisions(self.headers[deciding])
            self.observe(self.sample(deciding, self.pace.observed))
            for index in self.sample(deciding, self.pace.audited):
                self.audit(battle_in(self.batch, index))
            for player, bot in enumerate(self.bots):
                bot.answer(self.batch, player)
            self.tally.decisions += len(deciding)
        self.tell_one()

    def sample(self, indices, one_in):
        return indices[self.rng.integers(one_in, size=len(indices)) == 0]

    def begin(self, indices):
        slots, shares = self.batch.slots, [BOT_SHARES[name] for name in BOTS]
        slots["players"][indices] = self.rng.choice(len(BOTS), slots["players"][indices].shape, p=shares)
        slots["seed"][indices] = self.rng.integers(2**62, size=len(indices))
        slots["order"][indices], self.is_live[indices] = Order.START, True

    def retire(self, ended):
        if not len(ended):
            return
        self.observe(ended)
        for index in ended:
            check_ending(battle := battle_in(self.batch, index))
            self.supplied.check_invariants(battle)
        self.tally.battles += len(ended)
        self.is_live[ended] = False
        if max(self.tally.decisions, self.tally.battles * FEWEST_DECISIONS) < self.pace.decisions:
            self.begin(ended)

    def check_decisions(self, headers):
        """What holds of every decision in every game."""
        spec, decision, rounds = self.scenario.spec, headers["decision"], headers["round"].astype(int)
        side, unit, firsts = decision["side"], decision["unit"], np.array(self.scenario.blank.first_units)
        assert ((decision["count"] > 1) & (decision["count"] <= spec.action_count)).all()
        assert ((side >= 0) & (side < spec.sides)).all()
        assert ((unit == NO_UNIT) | ((firsts[side] <= unit) & (unit < firsts[side + 1]))).all()
        assert (rounds <= self.scenario.settings.max_rounds).all()
        assert (headers["decisions"] <= (rounds + 1) * spec.unit_count * MOST_DECISIONS_A_ROUND).all(), "it hangs"

    def observe(self, indices):
        if len(indices):
            tables = self.watcher.observe(self.batch, indices)
            assert all(table.min() >= -1 and table.max() <= 1 for table in tables.values())  # which no NaN is
            assert (tables["action_mask"].sum(1) == self.headers["decision"]["count"][indices].clip(1)).all()

    def audit(self, battle):
        self.tally.audits += 1
        self.supplied.check_invariants(battle)
        if self.tally.audits % 8 == 0:  # as a search goes on from a position
            check_decision(twin := battle.determinize(battle.to_move, self.tally.audits), twin.observe())
            twin.step(self.bots[-1].act(twin))

    def tell_one(self):
        battle = mechgym.Battle(self.scenario, self.rng.integers(2**62), record=True)
        while not battle.over and battle.state.decisions < self.pace.decisions // 100:
            battle.describe(action := self.bots[self.rng.integers(len(BOTS))].act(battle))
            battle.step(action)
        check_telling(battle)
