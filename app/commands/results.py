"""Play matches behind a progress bar, and report them as a table or as data."""

import functools
import os
import sys
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from tqdm import tqdm

import mechgym
from mechgym.agents.arena import Match, fingerprints, play_match
from mechgym.core.players import Player
from mechgym.core.scenario import Scenario

_COLUMNS = (
    "agent",
    "opponent",
    "games",
    "wins",
    "draws",
    "losses",
    "capped",
    "score",
    "95% interval",
    "capped as losses",
)
_TEXT_COLUMNS = 2


class Result(NamedTuple):
    agent: str
    opponent: str
    match: Match

    def as_data(self) -> dict[str, Any]:
        return {"agent": self.agent, "opponent": self.opponent, **self.match.summary()}


def play_pairings(
    scenario: Scenario[Any], pairings: Sequence[tuple[Player, Player]], games: int, seed: int
) -> list[Result]:
    """Every pairing meets on the same set-ups."""
    with tqdm(total=games * len(pairings), unit=" games", disable=None, leave=False, delay=1) as bar:
        play = functools.partial(play_match, scenario, on_game=bar.update, threads=os.cpu_count() or 1)
        return [Result(first.name, second.name, play(first, second, games, seed)) for first, second in pairings]


def provenance(scenario: Scenario[Any], seed: int) -> dict[str, Any]:
    """What it takes to get a result again, or to see why it has changed."""
    return {
        "version": mechgym.__version__,
        "scenario": scenario.name,
        "scenario_hash": scenario.hash,
        "seed": seed,
        "fingerprints": fingerprints(scenario.game),
        "notes": list(scenario.notes),
    }


def mention_notes(scenario: Scenario[Any]) -> None:
    if scenario.notes:
        print(f"mechgym: note: {scenario.notes_in_brief}", file=sys.stderr)


def results_table(results: Iterable[Result]) -> str:
    rows: list[Sequence[object]] = [_COLUMNS]
    for agent, opponent, match in results:
        counts, (low, high) = match.summary(), match.interval
        tallies = [counts[key] for key in ("games", "wins", "draws", "losses", "capped")]
        rows.append(
            [agent, opponent, *tallies, f"{match.score:.3f}", f"{low:.3f} to {high:.3f}", f"{match.strict_score:.3f}"]
        )
    return aligned(rows, _TEXT_COLUMNS)


def provenance_line(origin: dict[str, Any]) -> str:
    prints = ", ".join(f"{name} {value}" for name, value in origin["fingerprints"].items())
    return "{scenario} ({scenario_hash}), seed {seed}; mechgym {version}, ".format(**origin) + prints


def aligned(rows: Sequence[Sequence[object]], text_columns: int) -> str:
    """Text goes to the left of its column, and the figures after it to the right."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    formats = [f"{{!s:{'<' if index < text_columns else '>'}{width}}}" for index, width in enumerate(widths)]
    return "\n".join("  ".join(formats).format(*row).rstrip() for row in rows)
