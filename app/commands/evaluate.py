"""`mechgym evaluate`: a match, or a round robin."""

import argparse
import contextlib
import sys
from collections.abc import Sequence

from mechgym.agents.arena.contenders import contenders_named
from mechgym.agents.arena.tournament import Fixture, Plan, round_robin
from mechgym.agents.arena.venues import Venue
from mechgym.commands.flags import settings_of
from mechgym.commands.playing import as_lines, claimed_folder, crew_for, mention_notes, played, report
from mechgym.core.errors import InputError
from mechgym.core.files import listed_in
from mechgym.reports import FORMAT, standings
from mechgym.reports.summaries import Data, tournament_data


def run(given: argparse.Namespace) -> int:
    plan = Plan(given.games, given.seed, given.until_decided, keeps_actions=given.out is not None)
    venues = _venues(listed_in(given.scenario), given)
    with contextlib.redirect_stdout(sys.stderr):  # a user's module may print as it is imported
        contenders = contenders_named([given.first, *given.others])
    fixtures = [each for title, venue in venues.items() for each in round_robin(title, venue, contenders, plan)]
    with claimed_folder(given, fixtures) as folder, crew_for(given) as crew, played(fixtures, crew, folder):
        report_tournament(given, fixtures, tournament_data(fixtures))
    return 0


def _venues(sources: Sequence[str], given: argparse.Namespace) -> dict[str, Venue]:
    """By title: a scenario's name, or if two files have the same, their paths."""
    if len(set(sources)) < len(sources):
        raise InputError(f"a scenario is listed twice in {given.scenario}")
    venues = [Venue.load(source, settings_of(given)) for source in sources]
    names = [venue.scenario.name for venue in venues]
    for venue in venues:
        mention_notes(venue.scenario)
    return dict(zip(names if len(set(names)) == len(names) else sources, venues, strict=True))


def paragraphs_of(data: Data) -> list[object]:
    return [
        *standings.tables_of(data),
        as_lines([*standings.crowd_lines(data["matches"]), *standings.origin_lines(data["matches"])]),
    ]


def report_tournament(given: argparse.Namespace, fixtures: Sequence[Fixture], data: Data) -> None:
    def page() -> bytes:
        from mechgym.reports.pages import tournament_page  # Matplotlib is slow to load

        return tournament_page(data, fixtures)

    is_one_match = len(fixtures) == 1 and not data["seeds"]
    shown = {"format": FORMAT, **data["matches"][0]} if is_one_match else data
    report(given, fixtures, shown, data["matches"], paragraphs_of(data), page)
