"""Whoever can play a side: our compiled bots, trained policies, and users' own agents."""

import abc
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from mechgym.core.batch import Batch
from mechgym.core.battle import Battle
from mechgym.core.compiler import Link, Window
from mechgym.core.dice import Dice, draw_seed
from mechgym.core.engine import FAULT
from mechgym.core.errors import InputError
from mechgym.core.observer import Frame, Observation, Observer, batch_shown, picks_of
from mechgym.core.scenario import Scenario
from mechgym.core.slots import CALLER, Order
from mechgym.core.state import seed_bot_dice


@runtime_checkable
class ActsOnBattles(Protocol):
    def act(self, battle: Battle) -> int: ...


@runtime_checkable
class ActsOnObservations(Protocol):
    def act_batch(self, observations: Observation) -> Any: ...


class Player(abc.ABC):
    """An agent as environments and the arena use it. `as_player` makes one from a user's agent."""

    name: str
    is_compiled = False  # so that it can be linked to, and can play on any thread

    @abc.abstractmethod
    def answer(self, batch: Batch, player: int) -> None:
        """Give an action, and the order to play it, in every slot that awaits this player."""

    def link(self, link: Link, scenario: Scenario[Any], windows: tuple[Window, Window], player: int) -> object:
        """Let one thread's machine code do what `answer` does, for the battle and the slot in these windows.

        Returns whatever must be kept alive for as long as the link is followed.
        """
        raise NotImplementedError

    def check(self, scenario: Scenario[Any]) -> None:  # noqa: B027
        """Raise `InputError` if this player cannot play the scenario."""

    def act(self, battle: Battle) -> int:
        """The action that this agent would play now."""
        if not isinstance(battle, Battle):
            raise InputError("act takes a Battle, such as env.unwrapped.battle. For observations, call act_batch")
        if battle.over:
            raise InputError("the battle is over")
        self.check(battle.scenario)
        return int(self._answers_for(battle.batch)[0])

    def act_batch(self, observations: Mapping[str, Any]) -> NDArray[np.int64]:
        """An action for each row of the observations that an environment or a battle last returned."""
        batch = batch_shown(observations)
        if batch is None:
            raise InputError(
                f"{self.name} plays from the battles themselves: give act_batch the latest observations "
                "just as one of mechgym's own environments returned them, or call act(battle)"
            )
        self.check(batch.scenario)
        return self._answers_for(batch)

    def _answers_for(self, batch: Batch) -> NDArray[np.int64]:
        asked = Batch(batch.scenario, batch.states, batch.logs)  # slots of its own, so no order is left behind
        self.answer(asked, CALLER)
        actions: NDArray[np.int64] = asked.slots["action"].copy()
        return actions

    def __repr__(self) -> str:
        return f"<agent {self.name}>"


def awaiting(batch: Batch, player: int) -> NDArray[np.intp]:
    return np.flatnonzero(batch.slots["awaited"] == player)


def give_actions(name: str, batch: Batch, indices: NDArray[np.intp], actions: Any) -> None:
    given = np.asarray(actions)
    if given.shape != indices.shape or given.dtype.kind not in "iu":
        raise InputError(f"{name} must give one whole number for each of {len(indices)} battles, not {actions!r:.60}")
    batch.slots["action"][indices], batch.slots["order"][indices] = given, Order.PLAY


class Watcher:
    """Observes some battles of a batch for the sides that are to move in them."""

    def __init__(self, scenario: Scenario[Any]) -> None:
        self.scenario, self._observer = scenario, Observer(scenario)
        self._frame = Frame(scenario.spec, 1)

    def observe(self, batch: Batch, indices: NDArray[np.intp]) -> Observation:
        if self._frame.rows < len(indices) or not self._frame.is_free:
            self._frame = Frame(self._observer.spec, len(indices))
        self._observer.write(batch, picks_of(indices), self._frame)
        return self._frame.stacked(len(indices))

    def __reduce__(self) -> tuple[Any, ...]:
        return Watcher, (self.scenario,)


def name_of(agent: object) -> str:
    """Its own `name`, or else that of its class."""
    return name if isinstance(name := getattr(agent, "name", None), str) else type(agent).__name__


class UsersAgent(Player):
    def __init__(self, agent: ActsOnBattles | ActsOnObservations) -> None:
        self.agent, self.name = agent, name_of(agent)
        self.acts_on_batches = isinstance(agent, ActsOnObservations)
        self._watcher: Watcher | None = None

    def answer(self, batch: Batch, player: int) -> None:
        self.answer_for(batch, awaiting(batch, player))

    def answer_for(self, batch: Batch, indices: NDArray[np.intp]) -> None:
        if not len(indices):
            return
        agent: Any = self.agent
        if self.acts_on_batches:
            if self._watcher is None or self._watcher.scenario is not batch.scenario:
                self._watcher = Watcher(batch.scenario)
            actions = agent.act_batch(self._watcher.observe(batch, indices))
        else:
            # A vector environment shows a finished battle for one step, and wants an action for it too.
            battles = (as_known(batch, index) for index in indices)
            actions = [battle.default_action() if battle.over else agent.act(battle) for battle in battles]
        give_actions(self.name, batch, indices, actions)

    def act_batch(self, observations: Mapping[str, Any]) -> NDArray[np.int64]:
        if isinstance(self.agent, ActsOnObservations):
            return np.asarray(self.agent.act_batch(dict(observations)))
        return super().act_batch(observations)


def as_known(batch: Batch, index: int) -> Battle:
    """A copy that tells the side to move nothing that it should not know, the dice included."""
    battle, dice = battle_in(batch, index), Dice()
    seed_bot_dice(battle.state, dice)
    return battle.determinize(battle.to_move, draw_seed(dice))


def battle_in(batch: Batch, index: int) -> Battle:
    """One battle of a batch, live."""
    logs = None if batch.logs is None else [batch.logs[index]]
    return Battle.over_bytes(batch.scenario, batch.states[index : index + 1], logs)


def as_player(agent: object) -> Player:
    if isinstance(agent, Player):
        return agent
    if isinstance(agent, type):
        raise InputError(f"{agent.__name__} is a class: give an instance, such as {agent.__name__}()")
    if isinstance(agent, ActsOnBattles | ActsOnObservations):
        return UsersAgent(agent)
    raise InputError(f"an agent needs an act(battle) or act_batch(observations) method, which {agent!r} lacks")


def fault_in(batch: Batch, index: int) -> InputError:
    """Why the action that a player gave in this battle was refused."""
    try:
        return battle_in(batch, index).refusal(batch.slot_span[index].action)
    except InputError as outside:
        return outside


def let_players_answer(batch: Batch, players: Sequence[Player], waiting: int) -> None:
    """Play on until every battle is over or needs the caller."""
    while waiting:
        for index, player in enumerate(players):
            player.answer(batch, index)
        waiting = batch.advance()
        if waiting == FAULT:
            index = int(np.flatnonzero(batch.slots["faulty"])[0])
            name = players[batch.slot_span[index].awaited].name
            raise InputError(f"the agent {name} played illegally: {fault_in(batch, index)}")
