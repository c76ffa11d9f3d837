"""The spreadsheet of battles. Each row holds all that it takes to play its battle again, with no agent."""

import codecs
import csv
import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, TextIO

from mechgym.agents.arena.shares import Game
from mechgym.agents.arena.tournament import Fixture
from mechgym.core.documents import Document, readable_format
from mechgym.core.errors import InputError
from mechgym.core.files import read_bytes, unreadable
from mechgym.core.scripts import Script
from mechgym.reports import FORMAT

BATTLES_FILE = "battles.csv"

_FORMULA_MARKS = ("=", "+", "-", "@", "'")  # the last, so that a guarded cell can be told from any other
_LONGEST_CELL = 2**26


class _Cell(Script):
    """A row's `replay`."""

    format: Annotated[int, readable_format(FORMAT)]


def _replay_of(fixture: Fixture, game: Game) -> str:
    venue, scenario = fixture.venues[game.seat], fixture.venues[game.seat].scenario
    agents = [(fixture.first if side == game.seat else fixture.second).name for side in range(fixture.sides)]
    place = {"scenario": scenario.source, "settings": scenario.overrides, "scenario_hash": venue.hash}
    moves = {"seed": str(game.seed), "split": "eval", "agents": agents, "actions": game.actions}
    ending = {"round": game.rounds, "over": not game.forfeit, "returns": game.returns}
    return json.dumps({"format": FORMAT, **place, **moves, **ending})


def rows_of(fixtures: Sequence[Fixture], most_of_each: int | None = None) -> Iterator[dict[str, Any]]:
    first = 1
    for fixture in fixtures:
        for number, game in enumerate(fixture.games[:most_of_each]):
            yield {
                "battle": first + number,
                "scenario": fixture.title + f" ({fixture.variant})" * bool(fixture.variant),
                "agent": fixture.first.name,
                "opponent": fixture.second.name,
                "set_up": number // fixture.sides,
                **{key: getattr(game, key) for key in ("seat", "outcome", "placing", "rounds", "cause", "forfeit")},
                **dict(zip(("survivors", "opposing_survivors"), game.survivors, strict=True)),
                **dict(zip(("damage_dealt", "opposing_damage_dealt"), game.damage_dealt, strict=True)),
                "replay": _replay_of(fixture, game),
            }
        first += len(fixture.games)


def _guarded(cell: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe before it."""
    is_risky = isinstance(cell, str) and (cell.startswith(_FORMULA_MARKS) or cell[:1].isspace())
    return f"'{cell}" if is_risky else cell


def as_csv(fixtures: Sequence[Fixture]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(next(rows_of(fixtures)))
    writer.writerows(map(_guarded, row.values()) for row in rows_of(fixtures))
    return text.getvalue().encode("utf-8-sig", "backslashreplace")


def _rows_in(file: TextIO, title: Path) -> Iterator[dict[str, str]]:
    """A spreadsheet may have saved it with another separator, and with rows above its header."""
    for line in file:
        separator = max(",;\t", key=line.count)
        names = [name.strip().lower() for name in next(csv.reader([line], delimiter=separator), ())]
        if {"battle", "replay"} <= set(names):
            return csv.DictReader(file, names, restval="", delimiter=separator, skipinitialspace=True)
    raise InputError(f"{title}: not a list of battles: it needs the columns `battle` and `replay`")


def _cells_in(path: Path) -> Iterator[tuple[str, str]]:
    """Each row's `battle` and `replay`."""
    csv.field_size_limit(_LONGEST_CELL)
    try:
        is_wide = read_bytes(path, 2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        with path.open(encoding="utf-16" if is_wide else "utf-8-sig", errors="replace", newline="") as file:
            yield from ((row["battle"].strip().removesuffix(".0"), row["replay"]) for row in _rows_in(file, path))
    except (OSError, csv.Error) as error:
        raise unreadable(path, error) from None


def _script_of(path: Path, battle: str, cell: str) -> Script:
    try:
        data = json.loads(cell)
    except (ValueError, RecursionError):
        raise InputError(f"{path}, battle {battle}: its `replay` is damaged or cut short") from None
    return Document(f"{path}, battle {battle}", data).validate(_Cell)


def script_in(path: Path, battle: int) -> Script:
    """The rows may have been sorted or thinned."""
    for number, cell in _cells_in(path):
        if number == str(battle):
            return _script_of(path, number, cell)
    raise InputError(f"{path} has no battle {battle}")


def scripts_in(path: Path) -> list[Script]:
    if scripts := [_script_of(path, number, cell) for number, cell in _cells_in(path) if number or cell]:
        return scripts
    raise InputError(f"{path} has no battles")
