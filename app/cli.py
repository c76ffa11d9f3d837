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
from mechgym.commands import BAD_INPUT, FAILED, INTERRUPTED, LATEST_RUN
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


def _add_crew_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of tables")
    parser.add_argument("--workers", type=int, metavar="N", help="default: one for each core")
    ray = "run on the Ray cluster at this address, or on one that is started here"
    parser.add_argument("--ray", metavar="ADDRESS", nargs="?", const="local", help=ray)


def _add_match_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="for each match (default: 1000)")
    parser.add_argument("--until-decided", action="store_true", help="stop a match once it is clear who is ahead")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write report.html, battles.csv and results.json here")
    _add_crew_flags(parser)


def _add_vary(parser: argparse.ArgumentParser, help: str) -> None:
    parser.add_argument("--vary", metavar="KEY=VALUE,VALUE...", action="append", default=[], help=help)


def _add_evaluate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help="a shipped scenario or a file, or several with commas")
    seeds = "; or the runs of several seeds, with commas or as a quoted pattern. LABEL=AGENT names one"
    parser.add_argument("first", metavar="AGENT", help=_AGENT_HELP + seeds)
    parser.add_argument("others", metavar="AGENT", nargs="+", help="one for a match, more for a round robin")
    _add_match_flags(parser)
    _add_scenario_flags(parser, "board.woods=0.3")


def _add_compare(parser: argparse.ArgumentParser) -> None:
    force = 'unit files, a force list, pilot exports or names, with commas between them; "3 x NAME" is three of one'
    parser.add_argument("first", metavar="A", help=force)
    parser.add_argument("second", metavar="B", help="the other force")
    parser.add_argument("--agent", default="tactician", help="who plays both sides (default: tactician)")
    parser.add_argument("--game", help="such as battletech or lancer (default: the one that knows the units)")
    parser.add_argument("--scenario", help="for its map and rules (default: the game's for forces of this size)")
    _add_vary(parser, "compare them for each value of one setting, as in A.gunnery=2,3,4")
    _add_match_flags(parser)
    _add_scenario_flags(parser, "A.gunnery=3, B.units.0.piloting=4 or optional_rules=sprinting,quirks")


def _add_sweep(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", metavar="RECIPE", help="a shipped recipe, a recipe file, or a scenario file")
    parser.add_argument("--out", type=Path, metavar="DIR", required=True, help="for the runs and the report")
    parser.add_argument("--seeds", type=int, default=3, metavar="N", help="for each variant, from 0 on (default: 3)")
    parser.add_argument("--steps", type=int, metavar="N", help="decisions to train on (default: the recipe's)")
    _add_vary(parser, "as in ppo.learning_rate=0.001,0.003; may be repeated, for every combination")
    _add_crew_flags(parser)
    _add_scenario_flags(parser, "ppo.epochs=3 for the recipe, or max_rounds=30 for its scenario")


def _add_watch(parser: argparse.ArgumentParser) -> None:
    source = "a shipped scenario or a scenario file; or a replay's .json file; or a report's battles.csv"
    parser.add_argument("source", metavar="SCENARIO", help=source)
    parser.add_argument(
        "agents", metavar="AGENT", nargs="*", help="side by side; the last plays any that are left (default: tactician)"
    )
    parser.add_argument("--seed", type=int, metavar="S", help="default: 0")
    parser.add_argument("--battle", type=int, metavar="N", help="the row of battles.csv")
    out = "write a .html page, a .json replay or a .gif, and open no browser; may be repeated"
    parser.add_argument("--out", type=Path, metavar="FILE", action="append", default=[], help=out)
    _add_scenario_flags(parser, "board.woods=0.3")


def _add_play(parser: argparse.ArgumentParser) -> None:
    source = "a shipped scenario or a scenario file (default: battletech-duel); or the .json file of a saved game"
    parser.add_argument("source", metavar="SCENARIO", nargs="?", default="battletech-duel", help=source)
    parser.add_argument("--opponent", metavar="AGENT", help=f"{_AGENT_HELP} (default: champion)")
    parser.add_argument("--hint", metavar="AGENT", action="append", default=[], help="another agent to take hints from")
    parser.add_argument("--side", type=int, metavar="N", help="yours (default: 0)")
    parser.add_argument("--seed", type=int, metavar="S", help="default: a new one")
    parser.add_argument("--save", type=Path, metavar="FILE", help="default: a new .json file in the working folder")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="on loopback (default: any that is free)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    _add_scenario_flags(parser, "board.woods=0.3")


def _add_export(parser: argparse.ArgumentParser) -> None:
    sources = "SCENARIO AGENT OPPONENT, for new battles; or replays' .json files and reports' battles.csv"
    parser.add_argument("sources", metavar="SOURCE", nargs="+", help=sources)
    parser.add_argument("--dataset", metavar="NAME", required=True, help="such as duel/tactician-v0")
    player = "of saved battles, whose decisions to keep (default: yours if you played, or else everyone's)"
    parser.add_argument("--player", metavar="AGENT", help=player)
    parser.add_argument("--games", type=int, metavar="N", help="default: 100")
    parser.add_argument("--seed", type=int, metavar="S", help="default: 0")
    _add_scenario_flags(parser, "board.woods=0.3")


def _add_list(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORD", nargs="*", help="show only the lines that have all of these")
    parser.add_argument("--library", metavar="PATH", action="append", type=Path, help="show its units and boards")


def _add_check(parser: argparse.ArgumentParser) -> None:
    files = "scenarios, recipes, policies, units, boards or force lists; folders or zip files; or names in a library"
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help=files)
    parser.add_argument("--each", action="store_true", help="a line for each file, however many a folder or zip holds")
    _add_scenario_flags(parser, "board.woods=0.3")


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mechgym", description="Tabletop mech wargames for reinforcement learning.")
    parser.add_argument("--version", action="version", version=f"mechgym {mechgym.__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(name: str, module: str, purpose: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        added.set_defaults(module=module)
        return added

    _add_train(command("train", "train", "train a policy, then score it against the bots"))
    _add_evaluate(command("evaluate", "evaluate", "play a match between two agents, or a round robin between more"))
    _add_compare(command("compare", "compare", "say which of two forces wins, and how"))
    _add_sweep(command("sweep", "sweep", "train a recipe for several seeds and settings, and score every run"))
    _add_watch(command("watch", "watch", "watch a new battle between agents, or a saved one"))
    _add_play(command("play", "play", "play against any agent, in the browser"))
    _add_export(command("export", "export", "write agents' battles, or your own, as a Minari dataset"))
    command("schema", "schema", "print the JSON Schema of scenarios, for editors")
    _add_list(command("list", "listing", "show the shipped scenarios, recipes, agents and units, or a library's"))
    _add_check(command("check", "check", "say whether files load, and as what"))
    ahead = command("compile", "compile", "build games' machine code ahead of their first use, on every core")
    ahead.add_argument("games", metavar="GAME", nargs="*", help="such as battletech or lancer (default: all)")
    return parser


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    print(f"mechgym: warning: {message}", file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    given = command_line().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a unit's name may have letters that a pipe's encoding lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    # Before torch loads: its threads would otherwise spin while the battles need their cores.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    try:
        with warnings.catch_warnings(action="ignore", category=NotesWarning):  # each command prints them its own way
            warnings.showwarning = _show_warning
            status: int = importlib.import_module(f"mechgym.commands.{given.module}").run(given)
        sys.stdout.flush()
    except InputError as error:
        print(f"mechgym: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`; Python would complain again as it closes the stream
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except OSError as error:  # such as a full disk
        print(
            f"mechgym: {error.filename}: {error.strerror}" if error.filename else f"mechgym: {error}", file=sys.stderr
        )
        return FAILED
    return status
