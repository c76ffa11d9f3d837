"""`mechgym export`: new or saved battles, as a Minari dataset."""

import argparse
import functools
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from mechgym.agents.arena.matches import checked_games, set_up_seeds
from mechgym.agents.names import LADDER, agent, with_absolute_path
from mechgym.commands.flags import refuse_unused, settings_of
from mechgym.commands.playing import mention_notes
from mechgym.core.battle import Battle
from mechgym.core.errors import InputError, counted, needs_extra, one_of
from mechgym.core.loading import load_scenario
from mechgym.core.players import Player
from mechgym.core.scripts import Script
from mechgym.reports.battles import scripts_in
from mechgym.viewer.replays import Replay, script_of
from mechgym.viewer.sitting import YOU

if TYPE_CHECKING:
    from mechgym.datasets import Demonstration

DEFAULT_GAMES = 100

_SAVED = (".json", ".csv")


def run(given: argparse.Namespace) -> int:
    with needs_extra("minari", "exporting a dataset"):
        import h5py  # noqa: F401 (Minari would ask for it in words of its own)
        import minari

        from mechgym.datasets import write_dataset
    is_saved = Path(given.sources[0]).suffix.lower() in _SAVED
    folder = write_dataset(given.dataset, *(_saved_battles if is_saved else _new_battles)(given))
    dataset = minari.load_dataset(given.dataset)
    print(f"{counted(dataset.total_episodes, 'episode')} and {counted(dataset.total_steps, 'decision')}, in {folder}")
    return 0


def _new_battles(given: argparse.Namespace) -> tuple[Iterator["Demonstration"], str, dict[str, Any]]:
    """Of the `train` split, so that what is learnt from them is still scored on unseen set-ups."""
    from mechgym.datasets import Demonstration

    refuse_unused(given, ["player"], "the first agent's decisions are kept")
    source, *names = given.sources
    if len(names) > 2:
        raise InputError(f"give the agent whose decisions are kept, and its opponent, not {len(names)} agents")
    names = names or ["tactician"]
    scenario, own, other = load_scenario(source, overrides=settings_of(given)), agent(names[0]), agent(names[-1])
    games, sides = checked_games(DEFAULT_GAMES if given.games is None else given.games), scenario.spec.sides
    mention_notes(scenario)

    def battles() -> Iterator[Demonstration]:
        seeds = set_up_seeds(given.seed or 0, math.ceil(games / sides)).tolist()
        for game in tqdm(range(games), unit=" games", disable=None, leave=False):
            seed, seat = seeds[game // sides], game % sides
            yield Demonstration(Battle(scenario, seed), seed, [seat], functools.partial(_action_of, own, other, seat))

    return battles(), own.name, {"opponent": with_absolute_path(names[-1], Path)}


def _action_of(own: Player, other: Player, seat: int, battle: Battle) -> int:
    return (own if battle.to_move == seat else other).act(battle)


def _scripts_of(source: str) -> list[Script]:
    if Path(source).suffix.lower() not in _SAVED:
        raise InputError(f"{source} is neither a replay's .json file nor a report's battles.csv")
    return scripts_in(Path(source)) if source.lower().endswith(".csv") else [script_of(Replay.load(source))]


def _saved_battles(given: argparse.Namespace) -> tuple[Iterator["Demonstration"], str, dict[str, Any] | None]:
    refuse_unused(given, ("games", "seed", "library", "board", "inert", "settings"), "saved battles have their own")
    scripts = [(source, script) for source in given.sources for script in _scripts_of(source)]
    everyone = list(dict.fromkeys(name for _, script in scripts for name in script.agents))
    player = one_of("player", given.player, everyone) if given.player else YOU if YOU in everyone else None
    return _played_again(scripts, player), player or ", ".join(everyone), _shared_settings(scripts, player)


def _shared_settings(scripts: Sequence[tuple[str, Script]], player: str | None) -> dict[str, Any] | None:
    """Of the one environment that would give all these episodes, if there is one."""
    opponents = {
        other
        for _, script in scripts
        for seat, name in enumerate(script.agents)
        for side, other in enumerate(script.agents)
        if player in (None, name) and side != seat
    }
    grounds = {repr((script.scenario, script.settings, script.split)) for _, script in scripts}
    if len(grounds) > 1 or len(opponents) > 1 or not opponents <= LADDER.keys():
        return None
    return {"opponent": opponents.pop(), "split": scripts[0][1].split}


def _played_again(scripts: Sequence[tuple[str, Script]], player: str | None) -> Iterator["Demonstration"]:
    from mechgym.datasets import Demonstration

    spec = None
    for source, script in tqdm(scripts, unit=" games", disable=None, leave=False):
        try:
            battle = script.start().unrecorded()
        except InputError as error:
            raise error.within(source) from None
        if battle.scenario.spec != (spec := spec or battle.scenario.spec):
            raise InputError(f"{source}: {battle.scenario.name} has other spaces than the battles before it")
        sides = [side for side, name in enumerate(script.agents) if player in (None, name)]
        yield Demonstration(battle, int(script.seed), sides, functools.partial(_next_of, iter(script.moves)))


def _next_of(moves: Iterator[int], battle: Battle) -> int | None:
    return next(moves, None)
