"""`mechgym play`: a game against any agent, in the browser."""

import argparse
import contextlib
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
from mechgym.viewer.sitting import YOU, Sitting, claim_file, claim_file_like

_ADVISERS = [name for name in reversed(LADDER) if name != "random"]


def run(given: argparse.Namespace) -> int:
    with needs_extra("play", "playing in the browser"):
        from mechgym.viewer.server import Server
    sitting, is_own_file = _resumed(given) if Path(given.source).suffix.lower() == ".json" else (_new(given), False)
    server = Server(sitting, given.port)
    sitting.file = _file_for(given, sitting.file, is_own_file)
    sitting.save()
    mention_notes(sitting.battle.scenario)
    for name in ("SIGTERM", "SIGHUP"):
        signal.signal(getattr(signal, name, signal.SIGINT), signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        print(f"Your game is at {server.address}", flush=True)
        print(f"Ctrl-C saves it as {sitting.file}, and stops.", file=sys.stderr)
        if not given.no_browser:
            webbrowser.open(server.address)
        server.listener.serve_forever()
    with server.lock:
        sitting.save()
    print(f"Saved. To go on: mechgym {'watch' if sitting.battle.over else 'play'} {sitting.file}", file=sys.stderr)
    return 0


def _advisers(given: argparse.Namespace) -> list[Player]:
    return [agent(name) for name in dict.fromkeys([*given.hint, *_ADVISERS])]


def _file_for(given: argparse.Namespace, usual: Path, is_own: bool) -> Path:
    if given.save is None:
        return usual if is_own else claim_file_like(usual)
    if given.save.suffix.lower() != ".json" or not claim_file(given.save):
        raise InputError(f"--save takes a .json file that is not there yet, not {given.save}")
    return given.save  # type: ignore[no-any-return]


def _new(given: argparse.Namespace) -> Sitting:
    battle = Battle(given.source, given.seed, split="eval", overrides=settings_of(given), record=True)
    seat = whole_number("the side", given.side or 0, 0, battle.scenario.spec.sides - 1)
    opponent, advisers = agent(given.opponent or CHAMPION), _advisers(given)
    for player in (opponent, *advisers[: len(given.hint)]):
        player.check(battle.scenario)
    return Sitting(battle, seat, opponent, advisers, Path(f"{battle.scenario.name}.json"))


def _resumed(given: argparse.Namespace) -> tuple[Sitting, bool]:
    """With whether it goes on in its own file, as an unfinished game between the same players does."""
    refuse_unused(given, ("seed", "library", "board", "inert", "settings"), "a saved game has its own")
    script, source = script_of(Replay.load(given.source)), Path(given.source)
    battle, is_game = script.start(), YOU in script.agents
    own_seat = script.agents.index(YOU) if is_game else 0
    seat = whole_number("the side", own_seat if given.side is None else given.side, 0, len(script.agents) - 1)
    saved = next((name for name in script.agents if name != YOU and is_game), CHAMPION)
    if given.opponent is None and runs_users_code(saved):
        raise InputError(f"{source} was played against {saved}. A file runs no code, so name it by --opponent")
    try:
        sitting = Sitting(battle, seat, agent(given.opponent or saved), _advisers(given), source, script.moves)
    except InputError as error:
        raise error.within(str(source)) from None
    return sitting, is_game and seat == own_seat and given.opponent in (None, saved) and not sitting.battle.over
