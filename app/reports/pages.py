"""A report as one HTML file, which needs nothing else and runs no script."""

import base64
import io
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import resources
from typing import NamedTuple

import jinja2

from mechgym.agents.arena.tournament import Fixture
from mechgym.core.battle import Battle
from mechgym.core.game import SIDE_NAMES
from mechgym.envs.drawing.picture import draw_board
from mechgym.reports import charts, standings, verdicts
from mechgym.reports.battles import BATTLES_FILE, rows_of
from mechgym.reports.charts import Mark
from mechgym.reports.summaries import Data
from mechgym.reports.tables import Table, as_text

_BATTLES_SHOWN = 2  # of each match
_COLUMNS_SHOWN = ("battle", "scenario", "agent", "opponent", "seat", "outcome", "cause", "rounds")


class Picture(NamedTuple):
    caption: str
    data: bytes
    kind: str = "svg+xml"

    @property
    def address(self) -> str:
        return f"data:image/{self.kind};base64,{base64.b64encode(self.data).decode()}"


class Section(NamedTuple):
    title: str
    parts: Sequence[str | list[str] | Table | Picture]  # a text is a paragraph, and several are a list


def _page(title: str, lead: Sequence[str], sections: Sequence[Section]) -> bytes:
    source = resources.files("mechgym.reports").joinpath("report.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    page = template.render(title=title, lead=lead, sections=[each for each in sections if any(each.parts)])
    return page.encode(errors="backslashreplace")


def _closing(matches: Sequence[Data], fixtures: Sequence[Fixture]) -> list[Section]:
    shown = [[row[key] for key in _COLUMNS_SHOWN] for row in rows_of(fixtures, _BATTLES_SHOWN)]
    how = f"{BATTLES_FILE}, beside this page, has a row for every battle. To watch one: "
    remark = (
        "The first few of each match, for the first agent or for force A, which is blue in seat 0 and red in seat 1."
    )
    first = Table("", _COLUMNS_SHOWN, shown, len(_COLUMNS_SHOWN) - 1, remark)
    notes = list(dict.fromkeys(note for one in matches for note in one["notes"]))
    return [
        Section("Forfeits", [list(standings.forfeit_lines(matches))]),
        Section("Inert, not played or passed over", [notes]),
        Section("Battles", [f"{how}mechgym watch {BATTLES_FILE} --battle N", first]),
        Section("To get this again", [standings.origin_lines(matches)]),
    ]


def _rating_charts(ratings: Sequence[Data]) -> Iterator[Picture]:
    for scenario, own in itertools.groupby(ratings, lambda one: one["scenario"]):
        marks = [Mark(one["agent"], one["rating"], one["interval"]) for one in own]
        yield Picture(scenario, charts.intervals(marks, "Elo rating", 0))


def _score_charts(rows: Sequence[Data], key: str) -> Iterator[Picture]:
    for scenario in standings.scenarios_of(rows):
        own = [one for one in rows if one["scenario"] == scenario]
        marks = [Mark(f"{one['agent']} v {one['opponent']}", one[key], one["interval"]) for one in own]
        yield Picture(scenario, charts.intervals(marks, key.replace("_", " "), 1 / own[0].get("sides", 2)))


def tournament_page(data: Data, fixtures: Sequence[Fixture]) -> bytes:
    matches, ratings, seeds = data["matches"], data["ratings"], data["seeds"]
    listing, *tables = standings.tables_of(data)
    sections = [
        Section(
            "Across training seeds",
            [tables.pop()._replace(title=""), *_score_charts(seeds, "interquartile_mean")] if seeds else [],
        ),
        Section("Ratings", [tables.pop(), *_rating_charts(ratings)] if ratings else []),
        Section("Who beats whom", tables),
        Section("Matches", [listing, *(_score_charts(matches, "score") if not ratings and not seeds else ())]),
    ]
    agents = dict.fromkeys(each.group or each.name for one in fixtures for each in (one.first, one.second))
    lead = [f"{', '.join(agents)}, in {sum(one['games'] for one in matches):,} games on set-ups of the eval split."]
    lead += [*standings.crowd_lines(matches), *data.get("failures", ())]
    return _page(", ".join(standings.scenarios_of(matches)), lead, [*sections, *_closing(matches, fixtures)])


def _fixed_board(data: Data, fixture: Fixture) -> Picture | str:
    if not data["map"]["fixed"]:
        return "Each pair of battles had a map of its own."
    first = Battle(fixture.venues[0].scenario, 0).scene()
    draw_board(replace(first, tokens=(), shots=())).save(picture := io.BytesIO(), "png", optimize=True)
    return Picture("The map", picture.getvalue(), "png")


def _findings(data: Data, fixture: Fixture) -> list[Section]:
    maps = [
        Picture(f"With A as {SIDE_NAMES[seat]}", charts.heat_maps(list(own)))
        for seat, own in itertools.groupby(data["maps"], lambda one: one["seat_of_a"])
    ]
    deaths, damage = verdicts.by_force(data, "causes_of_death"), verdicts.by_force(data, "damage_by_weapon")
    return [
        Section(
            "Result",
            [verdicts.chances_table(data), verdicts.length_line(data), Picture("", charts.lengths(data["rounds"]))],
        ),
        Section("Units", [verdicts.units_table(data)]),
        Section(
            "Causes of death", [Picture("", charts.bars(deaths, "units lost in a battle")) if deaths else "None died."]
        ),
        Section("Damage by weapon", [Picture("", charts.bars(damage, "damage in a battle")) if damage else "None."]),
        Section(
            "Where units stand and die", ["Units are counted as each round begins.", *maps, _fixed_board(data, fixture)]
        ),
    ]


def _sweep_section(key: str, comparisons: Sequence[Data]) -> Section:
    values = [one["value"] for one in comparisons]
    marks = [Mark(as_text(one["value"]), one["score"], one["interval"]) for one in comparisons]
    places = values if all(type(value) in (int, float) for value in values) else list(range(len(values)))
    return Section(key, [Picture("", charts.sweep(key, marks, places)), verdicts.sweep_table(key, comparisons)])


def comparison_page(comparisons: Sequence[Data], fixtures: Sequence[Fixture], varied: str | None) -> bytes:
    first = comparisons[0]
    if varied is None:
        sections = _findings(first, fixtures[0])
    else:
        units = [verdicts.units_table(one)._replace(title=f"{varied} {as_text(one['value'])}") for one in comparisons]
        sections = [_sweep_section(varied, comparisons), Section("Units", units)]
    options = list(verdicts.shared_options(comparisons).items())
    remark = "Here sides.0 is A, as blue. What the scenario gives a side stays with its seat. All else is default."
    sections.append(Section("Options in force", [Table("", ["setting", "value"], options, 2, remark)]))
    return _page("Which force wins?", verdicts.heading(first), [*sections, *_closing(comparisons, fixtures)])
