"""What the commands that play many battles share: their workers, their progress bar and their files."""

import argparse
import contextlib
import hashlib
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from tqdm import tqdm

from mechgym.agents.arena import tournament
from mechgym.agents.arena.shares import Played
from mechgym.agents.arena.tournament import Fixture
from mechgym.agents.crews.crew import Crew
from mechgym.agents.crews.ledger import Ledger
from mechgym.core.compiler import shelf
from mechgym.core.scenario import Scenario
from mechgym.reports.folder import REPORT_FILE, ResultsFolder
from mechgym.reports.standings import forfeit_lines
from mechgym.reports.summaries import Data
from mechgym.reports.tables import printable


def crew_for(given: argparse.Namespace) -> Crew:
    if given.ray is None:
        return Crew(given.workers)
    from mechgym.agents.crews.ray_crew import RayCrew

    return RayCrew(given.ray, given.workers)


def mention_notes(scenario: Scenario[Any]) -> None:
    if scenario.notes:
        print(f"mechgym: note: {printable(scenario.notes_in_brief)}", file=sys.stderr)


def _place_in_cache(fixtures: Sequence[Fixture]) -> Path:
    """The same command finds it again."""
    matches = [(one.venues[0].hash, one.first.digest, one.second.digest, one.plan) for one in fixtures]
    return shelf.folder() / "unfinished" / hashlib.sha256(repr(matches).encode()).hexdigest()[:16]


@contextlib.contextmanager
def played(fixtures: Sequence[Fixture], crew: Crew, folder: ResultsFolder | None) -> Iterator[None]:
    """Their games are kept on disk until the block, in which they are reported, has ended well."""
    ledger = Ledger(folder.unfinished if folder else _place_in_cache(fixtures), Played, is_needed=bool(folder))
    total = sum(fixture.plan.games for fixture in fixtures)
    with tqdm(total=total, unit=" games", disable=None, leave=False, delay=1) as bar:
        tournament.play(fixtures, crew, ledger, bar.update)
    if found := sum(len(result.games) for result in ledger.found):
        print(f"mechgym: resumed, with {found:,} games already played", file=sys.stderr)
    yield
    ledger.close()


def report(
    given: argparse.Namespace,
    fixtures: Sequence[Fixture],
    data: Data,
    matches: Sequence[Data],
    paragraphs: Iterable[object],
    page: Callable[[], bytes],
) -> None:
    for line in forfeit_lines(matches):
        print(f"mechgym: {printable(line)}", file=sys.stderr)
    print(json.dumps(data) if given.json else "\n\n".join(map(str, paragraphs)))
    if given.out is not None:
        ResultsFolder(given.out).write(data, fixtures, page())
        print(f"The report is {given.out / REPORT_FILE}", file=sys.stderr)


def as_lines(lines: Iterable[str]) -> str:
    return "\n".join(map(printable, lines))


def claimed_folder(
    given: argparse.Namespace, fixtures: Sequence[Fixture]
) -> AbstractContextManager[ResultsFolder | None]:
    """Once all else has been found in order."""
    tournament.check(fixtures)
    return contextlib.nullcontext() if given.out is None else ResultsFolder(given.out).claimed()
