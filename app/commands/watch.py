"""`mechgym watch`: a new battle between agents, or a saved one."""

import argparse
import hashlib
import sys
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from mechgym.agents.names import CHAMPION, agent
from mechgym.commands.flags import refuse_unused, settings_of
from mechgym.commands.playing import mention_notes
from mechgym.core.battle import Battle
from mechgym.core.compiler import shelf
from mechgym.core.errors import InputError
from mechgym.reports.battles import script_in
from mechgym.reports.tables import printable
from mechgym.viewer.replays import Replay, Signature, check_suffix

_OF_A_NEW_BATTLE = ("agents", "seed", "library", "board", "inert", "settings")


def run(given: argparse.Namespace) -> int:
    for path in given.out:
        check_suffix(path)
    replay = _replay(given)
    print(printable(repr(replay)[1:-1]))
    for path in given.out:
        replay.save(path)
        print(f"Written to {path}")
    if not given.out:
        _show(replay)
    return 0


def _replay(given: argparse.Namespace) -> Replay:
    suffix = Path(given.source).suffix.lower()
    if suffix == ".csv":
        refuse_unused(given, _OF_A_NEW_BATTLE, "a row has its own")
        if given.battle is None:
            raise InputError(f"say which of the battles in {given.source} by --battle N")
        script = script_in(Path(given.source), given.battle)
        return Replay(script.play(), [name if name == CHAMPION else Signature(name) for name in script.agents])
    refuse_unused(given, ["battle"], "it is for a battles.csv")
    if suffix in (".html", ".gif"):
        raise InputError(f"{given.source} is for a browser to open. Only a replay's .json file can be read again")
    if suffix == ".json" or (Path(given.source).is_file() and not given.agents and suffix not in (".yaml", ".yml")):
        refuse_unused(given, _OF_A_NEW_BATTLE, "a replay has its own")
        return Replay.load(given.source)
    return _new_battle(given, given.agents or ["tactician"])


def _new_battle(given: argparse.Namespace, names: Sequence[str]) -> Replay:
    """The last agent plays all the sides that are left."""
    battle = Battle(given.source, given.seed or 0, split="eval", overrides=settings_of(given), record=True)
    sides, named = battle.scenario.spec.sides, [agent(name) for name in names]
    if len(names) > sides:
        raise InputError(f"{battle.scenario.name} has {sides} sides, and there are {len(names)} agents")
    mention_notes(battle.scenario)
    players = [named[min(side, len(named) - 1)] for side in range(sides)]
    while not battle.over:
        player = players[battle.to_move]
        try:
            battle.step(player.act(battle))
        except InputError as error:
            raise error.within(f"the agent {player.name}") from None
    return Replay(battle, players)


def _show(replay: Replay) -> None:
    """From the cache, since a browser in a sandbox may not read the folder for temporary files."""
    path = shelf.folder() / "replays" / f"{hashlib.sha256(replay.page().encode()).hexdigest()[:12]}.html"
    replay.save(path)
    is_open = webbrowser.open(path.absolute().as_uri())
    print(f"{'Opened' if is_open else 'No browser was found. Open'} {path}", file=sys.stderr)
