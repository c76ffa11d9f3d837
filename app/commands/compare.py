"""`mechgym compare`: which of two forces wins, and how."""

import argparse
import contextlib
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from mechgym.agents.arena.contenders import Contender
from mechgym.agents.arena.forces import game_for, names_in, venues_for
from mechgym.agents.arena.tournament import Fixture, Plan
from mechgym.commands.flags import settings_of, title_of, variants_of
from mechgym.commands.playing import as_lines, claimed_folder, crew_for, played, report
from mechgym.core.errors import InputError, counted
from mechgym.reports import FORMAT, standings, verdicts
from mechgym.reports.comparisons import comparison_data
from mechgym.reports.summaries import Data

_MOST_NOTES = 20  # in a terminal


def run(given: argparse.Namespace) -> int:
    if len(given.vary) > 1:
        raise InputError("compare varies one setting at a time")
    variants, forces = variants_of(given), [names_in(given.first), names_in(given.second)]
    game = game_for([*forces[0], *forces[1]], given.game, given.scenario, list(map(Path, given.library or ())))
    plan = Plan(given.games, given.seed, given.until_decided, takes_census=True, keeps_actions=given.out is not None)
    with contextlib.redirect_stdout(sys.stderr):  # a user's module may print as it is imported
        player, fixtures = Contender.named(given.agent), []
    for variant in variants:
        venues = venues_for(game, forces, given.scenario, settings_of(given, variant))
        fixtures.append(Fixture(venues[0].scenario.name, venues, player, player, plan, title_of(variant)))
    with claimed_folder(given, fixtures) as folder, crew_for(given) as crew, played(fixtures, crew, folder):
        comparisons = [comparison_data(fixture, (given.first, given.second)) for fixture in fixtures]
        varied = next(iter(variants[0]), None)
        for comparison, variant in zip(comparisons, variants if varied else (), strict=False):
            comparison["value"] = variant[varied or ""]
        _report(given, fixtures, comparisons, varied)
    return 0


def _paragraphs(comparisons: Sequence[Data], varied: str | None) -> Iterator[object]:
    first, notes = comparisons[0], list(dict.fromkeys(note for one in comparisons for note in one["notes"]))
    yield as_lines(verdicts.heading(first))
    if varied:
        yield verdicts.sweep_table(varied, comparisons)
    else:
        chances, *tables = verdicts.tables_of(first)
        yield from (chances, verdicts.length_line(first), *(table for table in tables if table.rows))
    if notes:
        more = [f"and {counted(len(notes) - _MOST_NOTES, 'more note')}, in --json or --out"] * (
            len(notes) > _MOST_NOTES
        )
        yield as_lines(["Inert, not played or passed over:", *(f"  {note}" for note in [*notes[:_MOST_NOTES], *more])])
    yield as_lines([verdicts.options_line(comparisons), *standings.origin_lines(comparisons)])


def _report(
    given: argparse.Namespace, fixtures: Sequence[Fixture], comparisons: list[Data], varied: str | None
) -> None:
    def page() -> bytes:
        from mechgym.reports.pages import comparison_page  # Matplotlib is slow to load

        return comparison_page(comparisons, fixtures, varied)

    data = {"format": FORMAT, "varied": varied, "comparisons": comparisons} if varied else comparisons[0]
    report(given, fixtures, data, comparisons, _paragraphs(comparisons, varied), page)
