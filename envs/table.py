"""Battles between a caller and its opponents: what every adapter is a thin face of."""

import functools
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechgym.core.batch import Batch, split_named
from mechgym.core.battle import Battle
from mechgym.core.errors import InputError, one_of, whole_number
from mechgym.core.observer import Frame, Frames, Observation, picks_of
from mechgym.core.players import as_player, battle_in
from mechgym.core.relay import MAX_THREADS, Relay
from mechgym.core.scenario import Scenario
from mechgym.core.slots import CALLER, Order
from mechgym.core.state import NO_SIDE
from mechgym.envs.opponents import Opponents, Resolver
from mechgym.envs.rendering import window_for
from mechgym.envs.rewards import shaping_of

MAX_BATTLES = 2**20

_ILLEGAL_ACTIONS_BORNE = 1000  # before a warning. The libraries' own checks play some hundreds


@dataclass(frozen=True)
class Terms:
    """The settings that every kind of environment takes, beside its scenario."""

    opponent: object = None
    split: str = "train"
    reward: Mapping[str, float] | None = None
    seat: int | None = None
    on_illegal: str = "play_default"
    record: bool = False
    resolve: Resolver = as_player


@dataclass
class Report:
    """How each battle stood after a step, before any was started anew."""

    slots: NDArray[np.void]
    final_observations: dict[int, Observation] = field(default_factory=dict)
    final_battles: dict[int, Battle] = field(default_factory=dict)  # if they are recorded


class Table:
    """Set orders in `slots`, then `play`. Opponents answer until every battle needs the caller again."""

    def __init__(
        self, scenario: Scenario[Any], terms: Terms, render_mode: str | None, count: int = 1, threads: int = 1
    ) -> None:
        self._window = window_for(render_mode)
        count, threads = (
            whole_number("num_envs", count, 1, MAX_BATTLES),
            whole_number("threads", threads, 1, MAX_THREADS),
        )
        self.scenario, self._resolve, self._threads = scenario, terms.resolve, min(threads, count)
        self._is_strict = one_of("on_illegal", terms.on_illegal, ("play_default", "raise")) == "raise"
        self._shaping = shaping_of(scenario.game, terms.reward)
        self._opponents = Opponents.of(terms.opponent, terms.resolve, scenario)
        self._batch = Batch.empty(scenario, count, split_named(terms.split), terms.record)
        self._frames = Frames(scenario.spec, count)
        self.is_shaped = any(self._shaping.weights)
        self.has_started = False
        self._is_interrupted, self._illegal_actions = False, 0
        self._usual_seat = self._checked_seat(terms.seat, NO_SIDE)

    @property
    def slots(self) -> NDArray[np.void]:
        return self._batch.slots

    @property
    def has_opponents(self) -> bool:
        return bool(self._opponents.players)

    @functools.cached_property
    def first_slot(self) -> Any:
        return self._batch.slot_span[0]

    @functools.cached_property
    def _relay(self) -> Relay:
        return Relay(self._batch, self._opponents.players, self._opponents.pool, self._shaping, self._threads)

    @functools.cached_property
    def _first_battle(self) -> Battle:
        """Kept, so that a bot can find the battle behind an observation that was taken from it."""
        return battle_in(self._batch, 0)

    def battle(self, index: int = 0) -> Battle:
        """Live: it changes as the environment steps."""
        self.require_start()
        return battle_in(self._batch, index) if index else self._first_battle

    def require_start(self) -> None:
        if not self.has_started:
            raise InputError("no battle has begun: call reset first")

    def require_callers_turn(self) -> None:
        """After an opponent has failed, the open decision is still the opponent's."""
        self.require_start()
        if self._is_interrupted:
            raise InputError("an error left the last step unfinished: call reset")

    def order_starts(self, seeds: Sequence[int | None], seats: Sequence[int | None], which: Sequence[int]) -> None:
        """Without a seed, a battle takes the one that follows its last. Without any seat, that is drawn."""
        slots = self.slots
        slots["wanted_seat"][which] = [self._checked_seat(seat, self._usual_seat) for seat in seats]
        slots["seed"][which] = [
            last if seed is None else seed for seed, last in zip(seeds, slots["seed"][which], strict=True)
        ]
        slots["order"][which] = [Order.DEAL_NEXT if seed is None else Order.DEAL for seed in seeds]
        self.has_started = True

    def _checked_seat(self, seat: object, otherwise: int) -> int:
        return otherwise if seat is None else whole_number("the seat", seat, 0, self.scenario.spec.sides - 1)

    def note_illegal(self, count: int) -> None:
        """A learner that forgets its mask would otherwise train, unawares, on actions that were never played."""
        before, self._illegal_actions = self._illegal_actions, self._illegal_actions + count
        if before <= _ILLEGAL_ACTIONS_BORNE < self._illegal_actions:
            advice = 'Choose among those that observation["action_mask"] allows, or set on_illegal="raise"'
            told = f"over {_ILLEGAL_ACTIONS_BORNE} actions have been illegal, and defaults were played in their place"
            warnings.warn(f"{told}. {advice}", stacklevel=1)

    def vet(self) -> None:
        """Under `on_illegal="raise"`, refuse an illegal action before any battle has moved."""
        if not self._is_strict:
            return
        slots = self.slots
        orders = slots["order"].copy()
        slots["order"] = np.where(orders == Order.PLAY_OR_DEFAULT, Order.VET, Order.NONE)
        self._batch.advance()
        for index in np.flatnonzero(slots["illegal"] & (orders == Order.PLAY_OR_DEFAULT)):
            refusal = self.battle(int(index)).refusal(int(slots["action"][index]))
            raise InputError(f"env {index}: {refusal}") if len(slots) > 1 else refusal
        slots["order"] = orders

    def set_opponent(self, opponent: object) -> None:
        """The new one takes over at once wherever an opponent is seated."""
        self._opponents = Opponents.of(opponent, self._resolve, self.scenario)
        vars(self).pop("_relay", None)
        if self.has_started:
            self.slots["order"] = Order.SWAP_OPPONENT
            self._batch.advance(self._opponents.pool)

    def play_and_observe(self, report: Report | None = None) -> Frame:
        frame = self._frames.take()
        self.play(frame, report)
        frame.show(self._batch)
        return frame

    def play(self, frame: Frame | None = None, report: Report | None = None) -> None:
        """With a report to fill in, battles that end are started anew at once."""
        self._is_interrupted = True
        self._first_battle.batch.version += 1  # its earlier observations are now out of date
        self._relay.run(frame)
        if report is not None and frame is not None:
            self._start_anew(frame, report)
        self._is_interrupted = False
        if self._window:
            self._window.show(self._first_battle.scene())

    def close(self) -> None:
        if self._window:
            self._window.close()

    def _start_anew(self, frame: Frame, report: Report) -> None:
        slots = self.slots
        report.slots.view(np.uint8)[:] = slots.view(np.uint8)
        ended = np.flatnonzero(slots["terminated"] | slots["truncated"])
        for row in ended.tolist():
            report.final_observations[row] = {key: array.copy() for key, array in frame.single(row).items()}
            if self._batch.logs is not None:
                report.final_battles[row] = battle_in(self._batch, row).clone()
        if len(ended):
            slots["order"][ended] = Order.DEAL_NEXT
            self._relay.run(frame, picks_of(ended))

    def final_info(self, slot: Any, side: int | None = None) -> dict[str, Any]:
        """How a battle ended, for the seat or for another side. `slot` is a row of `slots`."""
        seat = int(slot["seat"]) if side is None else side
        returns = tuple(slot["returns"][: self.scenario.spec.sides].tolist())
        info = {
            "outcome": outcome_of(returns, seat, bool(slot["truncated"])),
            "cause": self.scenario.game.causes.at(slot["cause"]).key,
            "rounds": int(slot["rounds"]),
            "seat": seat,
            "returns": returns,
        }
        if faced := [player for player in slot["players"][: len(returns)] if player != CALLER]:
            info["opponent"] = self._opponents.players[faced[0]].name
        return info | {"potential": float(slot["potentials"][seat])} if self.is_shaped else info

    def __getstate__(self) -> dict[str, Any]:
        """The relay and the slots are views of the batch, and are made again from its copy."""
        views = ("_relay", "first_slot", "_first_battle")
        return {key: value for key, value in vars(self).items() if key not in views}


def outcome_of(returns: Sequence[float], side: int, truncated: bool) -> str:
    if truncated:
        return "capped"
    if returns[side] < max(returns):
        return "loss"
    return "win" if returns.count(returns[side]) == 1 else "draw"


def seat_in(options: Mapping[str, Any] | None, *others: str) -> Any:
    """The seat that `reset`'s options ask for."""
    if not isinstance(options, Mapping | None):
        raise InputError(f'the options of reset must be a dict, such as {{"seat": 0}}, not {options!r}')
    for key in options or ():
        one_of("reset option", key, ("seat", *others))
    return (options or {}).get("seat")
