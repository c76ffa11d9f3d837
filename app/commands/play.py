"""`mechgym play`: a game against any agent, in the browser."""

import argparse
import contextlib
import itertools
import signal
import sys
import webbrowser
from pathlib import Path

from mechgym.agents.names import CHAMPION, LADDER, agent, runs_users_code
from mechgym.commands.flags import refuse_unused, settings_of
from mechgym.commands.playing import mention_notes
from mechgym.core.battle import Battle
from mechgym.core.errors import InputError, needs_extra, whole_number
from mechgym.core.players import Player
from mechgym.viewer.replays import Replay, script_of
from mechgym.viewer.sitting import YOU, Sitting

_ADVISERS = [name for name in reversed(LADDER) if name != "random"]


def run(given: argparse.Namespace) -> int:
    with needs_extra("play", "playing in the browser"):
        from mechgym.viewer.server import Server
    sitting = _resumed(given) if Path(given.source).suffix.lower() == ".json" else _new(given)
    server = Server(sitting, given.port)
    mention_notes(sitting.battle.scenario)
    print(f"Your game is at {server.address}", flush=True)
    print(f"Ctrl-C saves it as {sitting.file}, and stops.", file=sys.stderr)
    if not given.no_browser:
        webbrowser.open(server.address)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        server.listener.serve_forever()
    with server.lock:
        if not sitting.is_saved:
            sitting.save()
        if sitting.revision:
            print(
                f"Saved. To go on: mechgym {'watch' if sitting.battle.over else 'play'} {sitting.file}", file=sys.stderr
            )
    return 0


def _advisers(given: argparse.Namespace) -> list[Player]:
    return [agent(name) for name in dict.fromkeys([*given.hint, *_ADVISERS])]


def _file_for(given: argparse.Namespace, stem: str) -> Path:
    """One that is not there yet."""
    if given.save is None:
        paths = (Path(f"{stem}-{number}.json") for number in itertools.count(1))
        return next(path for path in paths if not path.exists())
    if given.save.suffix.lower() != ".json" or given.save.exists():
        raise InputError(f"--save takes a .json file that is not there yet, not {given.save}")
    return given.save  # type: ignore[no-any-return]


def _new(given: argparse.Namespace) -> Sitting:
    battle = Battle(given.source, given.seed, split="eval", overrides=settings_of(given), record=True)
    seat = whole_number("the side", given.side or 0, 0, battle.scenario.spec.sides - 1)
    opponent, advisers = agent(given.opponent or CHAMPION), _advisers(given)
    for player in (opponent, *advisers[: len(given.hint)]):
        player.check(battle.scenario)
    return Sitting(battle, seat, opponent, advisers, _file_for(given, battle.scenario.name))


def _resumed(given: argparse.Namespace) -> Sitting:
    """A saved game goes on in its own file. Any other replay is left as it is."""
    refuse_unused(given, ("seed", "library", "board", "inert", "settings"), "a saved game has its own")
    script, source = script_of(Replay.load(given.source)), Path(given.source)
    battle, is_game = script.start(), YOU in script.agents
    own_seat = script.agents.index(YOU) if is_game else 0
    seat = whole_number("the side", own_seat if given.side is None else given.side, 0, len(script.agents) - 1)
    saved = next((name for name in script.agents if name != YOU and is_game), CHAMPION)
    if given.opponent is None and runs_users_code(saved):
        raise InputError(f"{source} was played against {saved}. A file runs no code, so name it by --opponent")
    file = source if is_game and given.save is None else _file_for(given, source.stem)
    try:
        return Sitting(battle, seat, agent(given.opponent or saved), _advisers(given), file, script.moves)
    except InputError as error:
        raise error.within(str(source)) from None
