"""The `mechgym` command. Each subcommand loads only when it is run, so that `--help` is quick."""

import argparse
import importlib
import io
import os
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

import mechgym
from mechgym.commands import BAD_INPUT, INTERRUPTED, LATEST_RUN
from mechgym.core.errors import InputError, NotesWarning

_AGENT_HELP = (
    "random, brawler, tactician, search[:BUDGET], champion, a policy file or its run folder, or my_module:MyAgent"
)


def _add_scenario_flags(parser: argparse.ArgumentParser, example: str) -> None:
    library = "a folder, zip file or MegaMek installation, from which units and boards are named or drawn"
    parser.add_argument("--library", metavar="PATH", action="append", help=f"{library}; may be repeated")
    parser.add_argument("--board", metavar="BOARD", help="play on this board: a file, or a name in the library")
    parser.add_argument("--inert", action="store_true", help="treat what the rules do not play as inert, and list it")
    parser.add_argument(
        "--set",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        dest="settings",
        help=f"change a setting by its dotted path, as in {example}; may be repeated",
    )


def _add_train(parser: argparse.ArgumentParser) -> None:
    recipe = "a shipped recipe (default: battletech-duel), a recipe file, or a scenario file"
    parser.add_argument("recipe", metavar="RECIPE", nargs="?", help=recipe)
    parser.add_argument("--seed", type=int, metavar="S", help="default: the recipe's, or 0")
    parser.add_argument("--steps", type=int, metavar="N", help="decisions to train on (default: the recipe's)")
    parser.add_argument("--out", type=Path, metavar="DIR", help="the run's folder (default: a new one under runs/)")
    resume = "go on with a run (default: that of --out, or else the latest under runs/)"
    parser.add_argument("--resume", type=Path, metavar="DIR", nargs="?", const=LATEST_RUN, help=resume)
    parser.add_argument("--device", default="auto", help="cpu, cuda, or auto (default), for a GPU if there is one")
    _add_scenario_flags(parser, "ppo.epochs=3 for the recipe, or max_rounds=30 for its scenario")


def _add_evaluate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help="a shipped scenario, or a scenario file")
    parser.add_argument("first", metavar="AGENT", help=_AGENT_HELP)
    parser.add_argument("others", metavar="AGENT", nargs="+", help="one for a match, more for a round robin")
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="for each pairing (default: 1000)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a table")
    _add_scenario_flags(parser, "board.woods=0.3")


def _add_check(parser: argparse.ArgumentParser) -> None:
    files = "scenarios, recipes, policies, units, boards or force lists; folders or zip files; or names in a library"
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help=files)
    parser.add_argument("--each", action="store_true", help="a line for each file, however many a folder or zip holds")
    _add_scenario_flags(parser, "board.woods=0.3")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mechgym", description="Tabletop mech wargames for reinforcement learning.")
    parser.add_argument("--version", action="version", version=f"mechgym {mechgym.__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(name: str, module: str, purpose: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        added.set_defaults(module=module)
        return added

    _add_train(command("train", "train", "train a policy, then score it against the bots"))
    _add_evaluate(command("evaluate", "evaluate", "play a match between two agents, or a round robin between more"))
    command("list", "listing", "show the shipped scenarios, recipes, agents and units")
    _add_check(command("check", "check", "say whether files load, and as what"))
    ahead = command("compile", "compile", "build games' machine code ahead of their first use, on every core")
    ahead.add_argument("games", metavar="GAME", nargs="*", help="such as battletech or lancer (default: all)")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    given = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a unit's name may have letters that a pipe's encoding lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    # Before torch loads: its threads would otherwise spin while the battles need their cores.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    try:
        with warnings.catch_warnings(action="ignore", category=NotesWarning):  # each command prints them its own way
            status: int = importlib.import_module(f"mechgym.commands.{given.module}").run(given)
        sys.stdout.flush()
    except InputError as error:
        print(f"mechgym: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`; Python would complain again as it closes the stream
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
