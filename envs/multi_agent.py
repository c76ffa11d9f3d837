"""One battle as a PettingZoo environment, turn by turn or in parallel, with an agent a side or a unit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray
from pettingzoo import AECEnv, ParallelEnv

from mechgym.core.battle import Battle, checked_action, checked_seed
from mechgym.core.errors import InputError, one_of
from mechgym.core.features import FEATURE_TABLES
from mechgym.core.observer import Observation
from mechgym.core.scenario import Scenario
from mechgym.core.slots import CALLER, Order
from mechgym.core.state import NO_UNIT
from mechgym.envs import rendering, spaces
from mechgym.envs.table import Table, Terms


class _Role(NamedTuple):
    side: int
    unit: int | None  # None for a whole side


class _Teams:
    """What both kinds of PettingZoo environment share.

    A team that faces an opponent keeps the first side's names, whichever seat it draws.
    """

    agents: list[str]
    metadata: dict[str, Any]

    def __init__(
        self, scenario: Scenario[Any], terms: Terms, control: str, render_mode: str | None, ending_info: bool
    ) -> None:
        self._table, self._tells_ending = Table(scenario, terms, render_mode), ending_info
        self._by_unit = one_of("control", control, ("side", "unit")) == "unit"
        self.render_mode = rendering.checked_mode(render_mode)
        spec, sides = scenario.spec, range(scenario.spec.sides)
        self._is_one_team = self._table.has_opponents
        self.possible_agents = list(dict.fromkeys(name for side in sides for name in self._roles_of(side)))
        self.observation_spaces = {agent: spaces.observation_space(spec) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.action_space(spec) for agent in self.possible_agents}
        self.state_space = Box(-1.0, 1.0, (sum(int(np.prod(spec.shapes[key])) for key in FEATURE_TABLES),), np.float32)
        self.metadata = {**self.metadata, "name": f"mechgym/{scenario.name}"}
        self.agents = []
        self._roles: dict[str, _Role] = {}
        self._unseen: tuple[Observation, int] | None = None

    def _roles_of(self, side: int) -> dict[str, _Role]:
        scenario, named_side = self._table.scenario, 0 if self._is_one_team else side
        if not self._by_unit:
            return {f"player_{named_side}": _Role(side, None)}
        firsts = list(scenario.blank.first_units)[: scenario.spec.sides + 1]
        units = list(range(firsts[side], firsts[side + 1]))
        if self._is_one_team:  # it has the same members in every seat, so on a smaller side some only wait
            units += [NO_UNIT] * (max(np.diff(firsts)) - len(units))
        return {f"{scenario.side_names[named_side]}_{number}": _Role(side, unit) for number, unit in enumerate(units)}

    @property
    def battle(self) -> Battle:
        return self._table.battle()

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[self._known(agent)]

    def _known(self, agent: str) -> str:
        return agent if agent in self.action_spaces else one_of("agent", agent, self.possible_agents)

    def set_opponent(self, opponent: object) -> None:
        if (opponent is not None) != self._is_one_team:
            raise InputError("the agents are fixed when the environment is made, with an opponent or without one")
        self._table.set_opponent(opponent)
        self._unseen = None

    def state(self) -> NDArray[np.float32]:
        """The team's view of the battle, or with no opponent the first side's, without previews, as one vector."""
        view = self.battle.observe_as(self._table.first_slot.seat if self._is_one_team else 0, idle=True)
        return np.concatenate([view[key].ravel() for key in FEATURE_TABLES])

    def render(self) -> Any:
        return rendering.render(self.battle, self.render_mode)

    def close(self) -> None:
        self._table.close()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_unseen": None}  # a copy would not lead a bot to its battle

    def _start(self, seed: int | None, options: Mapping[str, Any] | None) -> None:
        table = self._table
        # PettingZoo's own checks pass options of their own, so unknown ones cannot be refused here.
        seat = (options or {}).get("seat")
        table.order_starts([None if seed is None and table.has_started else checked_seed(seed)], [seat], [0])
        table.play()
        self._unseen = None
        sides = [side for side in range(table.scenario.spec.sides) if table.first_slot.players[side] == CALLER]
        self._roles = {name: role for side in sides for name, role in self._roles_of(side).items()}
        self._names_by_side = {role.side: name for name, role in self._roles.items()}
        self.agents = list(self._roles)
        self._decider = self._find_decider()

    def _find_decider(self) -> str:
        """A decision that is for no unit goes to its side's first living one."""
        slot = self._table.first_slot
        if not (self._by_unit or slot.terminated or slot.truncated) and slot.to_move in self._names_by_side:
            return self._names_by_side[slot.to_move]
        battle = self.battle
        team = {name: role.unit for name, role in self._roles.items() if role.side == battle.to_move or battle.over}
        acting = [name for name, unit in team.items() if unit == battle.acting_unit]
        living = (name for name, unit in team.items() if unit is None or self._is_in_play(unit))
        return acting[0] if acting else next(living, next(iter(team)))

    def _is_in_play(self, unit: int) -> bool:
        return unit != NO_UNIT and bool(self._table.scenario.is_in_play(self.battle.state, unit))

    def _decide(self, action: object) -> None:
        table, slot = self._table, self._table.first_slot
        slot.action, slot.order = checked_action(action, table.scenario.spec.action_count), Order.PLAY_OR_DEFAULT
        table.vet()
        self._unseen = None
        observation = table.play_and_observe().single()
        if slot.illegal:
            table.note_illegal(1)
        self._decider = self._find_decider()
        if not (slot.terminated or slot.truncated):
            self._unseen = observation, self.battle.batch.version

    def _observe(self, agent: str) -> Observation:
        """The decider's view is written with the step. It is given out once, unless the battle has changed since."""
        battle = self.battle
        if agent == self._decider and self._unseen is not None:
            (observation, version), self._unseen = self._unseen, None
            if version == battle.batch.version:
                return observation
        role = self._roles.get(agent) or self._roles[one_of("agent", agent, self._roles)]
        return battle.observe_as(role.side, idle=agent != self._decider)

    def _results(self, actor: str | None) -> tuple[dict[str, float], dict[str, bool], dict[str, bool], dict[str, Any]]:
        """Every agent's reward, flags and info. A unit gets its side's."""
        table, slot = self._table, self._table.first_slot
        terminated, truncated, by_side, rewards, infos = slot.terminated, slot.truncated, slot.rewards, {}, {}
        for agent, (side, unit) in self._roles.items():
            rewards[agent] = by_side[side]
            infos[agent] = {"to_move": slot.to_move, "illegal_action": agent == actor and slot.illegal, "seat": side}
            if unit is not None:
                infos[agent] |= {"unit": unit, "in_play": self._is_in_play(unit)}
            if (terminated or truncated) and self._tells_ending:
                infos[agent] |= table.final_info(table.slots[0], side)
        return rewards, dict.fromkeys(self._roles, terminated), dict.fromkeys(self._roles, truncated), infos


class BattleAECEnv(_Teams, AECEnv):
    """Agents decide in the order that the rules give, which is no fixed cycle."""

    metadata = rendering.METADATA | {"is_parallelizable": False}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._start(seed, options)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.rewards, self.terminations, self.truncations, self.infos = self._results(None)
        self.agent_selection, self._skip_agent_selection = self._decider, None

    def last(self, observe: bool = True) -> Any:
        self._table.require_start()
        return super().last(observe)

    def observe(self, agent: str) -> Observation:
        return self._observe(agent)

    def step(self, action: int | None) -> None:
        self._table.require_callers_turn()
        if not self.agents:
            raise InputError("the battle is over: call reset")
        actor = self.agent_selection
        if self.terminations[actor] or self.truncations[actor]:
            self._was_dead_step(action)
            return
        self._decide(action)
        self._cumulative_rewards[actor] = 0.0
        self.rewards, self.terminations, self.truncations, self.infos = self._results(actor)
        self._accumulate_rewards()
        self.agent_selection = self._decider


class BattleParallelEnv(_Teams, ParallelEnv):
    """Each step is one decision. Every other agent may only wait, and its action is ignored."""

    metadata = rendering.METADATA

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Any]]:
        self._start(seed, options)
        return {agent: self._observe(agent) for agent in self.agents}, self._results(None)[-1]

    def step(self, actions: Mapping[str, int]) -> tuple[dict[str, Any], ...]:
        self._table.require_callers_turn()
        if not self.agents:
            raise InputError("the battle is over: call reset")
        if not isinstance(actions, Mapping):
            raise InputError(f"actions must be a dict from agents to their actions, not {actions!r:.60}")
        for agent in actions.keys() - self._roles.keys():
            one_of("agent", agent, self._roles)
        actor = self._decider
        if actor not in actions:
            raise InputError(f"{actor} must decide, but has no action")
        self._decide(actions[actor])
        observations = {agent: self._observe(agent) for agent in self.agents}
        slot = self._table.first_slot
        if slot.terminated or slot.truncated:
            self.agents = []
        return observations, *self._results(actor)
