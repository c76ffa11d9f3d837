"""How many hits kill a 'Mech, and how, against 5,000 trials a row by MegaMek."""

import csv
import math
from typing import NamedTuple

import numpy as np
import pytest

from mechgym.core.battletech.condition import is_damaged
from mechgym.core.battletech.damage.hit_location import FULL_TABLE, Hit, land_hit
from mechgym.core.battletech.damage.resolution import first_intact, roll_criticals, take_hit
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.files.mtf import load_mech, parse_mech
from mechgym.core.battletech.preparation.sheets import fill_sheet
from mechgym.core.battletech.record_sheet import Mech, Ordeal
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import INWARD, NOWHERE, TORSOS, Direction, Fate, Location, Part
from mechgym.core.compiler import I16, Mode, Record, Span, allocate, entry, rule, running
from mechgym.core.dice import Stream, seed_dice, two_d6
from mechgym.core.events import LOG_SIZE
from tests.core.battletech.tabletop import mtf_text

SEED = 3025
TRIALS = 20_000
MOST_ERRORS = 4
SHARES = ("center_torso", "head", "engine", "pilot", "explosion")
UNITS = 24
# The units on which MegaMek's two departures from the book show, and how much longer the book should make them last.
DEPARTURES = {
    "locust_lct_1v.mtf": 1.026,  # empty side torsos
    "hollander_bzk_f3.mtf": 1.0,  # one empty side torso
    "thunder_stallion.mtf": 0.99,  # eight bins in one torso
    "highlander_hgn_732.mtf": 1.0,  # several bins in each
}


class Kill(Record):
    hits: I16
    center_torso: bool
    head: bool
    engine: bool
    pilot: bool
    explosion: bool


class Trials(Record):
    fresh: Mech
    kills: Span[Kill]


@rule
def land_hit_as_megamek(battle: Battlefield, damage: int, direction: int) -> None:
    """Our own damage, a location at a time, with MegaMek's extra roll for an empty one that is destroyed."""
    mech, roll, rear = battle.mechs[0], two_d6(battle.dice), direction == Direction.REAR
    location = first_intact(mech, FULL_TABLE[direction][roll - 2])
    wounds = mech.wounds + (location == Location.HEAD)
    while damage > 0 and location != NOWHERE:
        section = mech.sections[location]
        room = section.structure + (section.rear_armor if rear and location in TORSOS else section.armor)
        passes_inward = section.open_slots == 0 and damage >= room and INWARD[location] != NOWHERE
        take_hit(battle, 0, location, min(damage, room), rear, roll == 2)
        damage, location = damage - room, first_intact(mech, INWARD[location])
        if passes_inward and location != NOWHERE:
            roll_criticals(battle, 0, location)
            location = first_intact(mech, location)
    mech.wounds = wounds + 2 * explosions_in_megamek(battle)
    is_whole = not mech.sections[Location.CENTER_TORSO].destroyed and mech.engine_hits < 3
    if mech.fate == Fate.PILOT and mech.wounds < 6 and is_whole:
        mech.fate = Fate.ALIVE


@rule
def explosions_in_megamek(battle: Battlefield) -> int:
    """It drops all but the first of one roll's explosions. Inside CASE, the others only wound."""
    explosions, is_first = 0, False
    for index in range(battle.event_count):
        kind = battle.log[index].kind
        explosions += kind == Event.EXPLOSION and is_first
        is_first = kind == Event.CRITICAL_ROLL or (is_first and kind != Event.EXPLOSION)
    return explosions


@entry("a test of damage")
def shoot_to_kill(battle: Battlefield, trials: Trials, damage: int, direction: int, as_megamek: bool) -> None:
    hit = Hit()
    hit.direction = direction
    for kill in trials.kills:
        battle.mechs[0] = trials.fresh
        mech = battle.mechs[0]
        while mech.fate == Fate.ALIVE:
            battle.event_count = 0
            if as_megamek:
                land_hit_as_megamek(battle, damage, direction)
            else:
                land_hit(battle, 0, damage, hit)
            mech.phase = Ordeal()
            kill.hits += 1
        if mech.sections[Location.CENTER_TORSO].destroyed:
            kill.center_torso = True
        elif is_damaged(mech.sections[Location.HEAD], Part.COCKPIT):
            kill.head = True
        elif mech.engine_hits >= 3:
            kill.engine = True
        else:
            kill.pilot = True
        for index in range(battle.event_count):
            if battle.log[index].kind == Event.EXPLOSION:
                kill.explosion = True


class Comparison(NamedTuple):
    row: dict[str, str]
    kills: np.ndarray

    @property
    def title(self):
        return "{unit}, {damage} from the {side}".format(**self.row)

    def mean_errors(self, factor=1.0):
        """By how many standard errors our mean exceeds MegaMek's times this factor."""
        hits = self.kills["hits"]
        error = math.sqrt(hits.var(ddof=1) / TRIALS + float(self.row["sd"]) ** 2 / int(self.row["trials"]))
        return (hits.mean() - factor * float(self.row["mean"])) / error

    def share_errors(self, share):
        ours, theirs, their_trials = self.kills[share].mean(), float(self.row[share]), int(self.row["trials"])
        pooled = (ours * TRIALS + theirs * their_trials) / (TRIALS + their_trials)
        return (
            0.0
            if ours == theirs
            else (ours - theirs) / math.sqrt(pooled * (1 - pooled) * (1 / TRIALS + 1 / their_trials))
        )


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def compare(megamek, number, row, as_megamek=False):
    battle, trials = allocate(Battlefield, {"mechs": 1, "log": LOG_SIZE}), allocate(Trials, {"kills": TRIALS})
    seed_dice(battle.dice, SEED, Stream.DICE, number)
    fill_sheet(trials.fresh, load_mech(megamek / "answers" / "units" / row["unit"]))
    with running(Mode.COMPILED):
        shoot_to_kill(battle, trials, int(row["damage"]), int(Direction[row["side"].upper()]), as_megamek)
    return Comparison(row, trials.kills.as_array().copy())


def deviations(comparison):
    shares = {f"{comparison.title}: {share}": comparison.share_errors(share) for share in SHARES}
    return {f"{comparison.title}: mean": comparison.mean_errors()} | shares


def too_large(errors):
    return {title: round(error, 1) for title, error in errors.items() if not abs(error) <= MOST_ERRORS}


def comparisons(megamek, unit, as_megamek=False):
    rows = enumerate(rows_of(megamek / "answers" / "hits_to_kill.csv"))
    found = [compare(megamek, number, row, as_megamek) for number, row in rows if row["unit"] == unit]
    assert len(found) == 6
    return found


def pooled_errors(found, factor=1.0):
    """Over a unit's rows, which shows a bias too small for any one of them."""
    return sum(comparison.mean_errors(factor) for comparison in found) / math.sqrt(len(found))


def unit_numbered(megamek, number):
    units = sorted({row["unit"] for row in rows_of(megamek / "answers" / "hits_to_kill.csv")})
    assert len(units) == UNITS
    return units[number]


def disagreements(found):
    errors = {title: error for comparison in found for title, error in deviations(comparison).items()}
    return too_large(errors | {"all rows": pooled_errors(found)})


@pytest.mark.parametrize("number", range(UNITS))
def test_every_figure_agrees_once_we_depart_from_the_book_as_megamek_does(megamek, number):
    assert disagreements(comparisons(megamek, unit_numbered(megamek, number), as_megamek=True)) == {}


@pytest.mark.parametrize("number", range(UNITS))
def test_by_the_book_only_those_departures_show(megamek, number):
    unit = unit_numbered(megamek, number)
    found, factor = comparisons(megamek, unit), DEPARTURES.get(unit, 1.0)
    errors = {comparison.title: comparison.mean_errors(factor) for comparison in found}
    assert too_large(errors | {"all rows": pooled_errors(found, factor)}) == {}
    assert unit in DEPARTURES or disagreements(found) == {}


def test_internal_structure_agrees_exactly(megamek):
    rows = rows_of(megamek / "answers" / "structure.csv")
    assert [int(row["tons"]) for row in rows] == list(range(20, 101, 5))
    columns = ("head", "center_torso", "side_torso", "side_torso", "arm", "arm", "leg", "leg")
    for row in rows:
        design = parse_mech(mtf_text(tons=int(row["tons"])), "a test")
        assert design.structure == tuple(int(row[column]) for column in columns)
