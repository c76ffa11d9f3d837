"""How many hits kill a 'Mech, and how, against 5,000 trials a row by MegaMek."""

import csv
import math
from typing import NamedTuple

import numpy as np
import pytest

from mechgym.core.battletech.condition import is_damaged
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.hit_location import land_hit
from mechgym.core.battletech.mtf import load_mech
from mechgym.core.battletech.sheets import fill_sheet
from mechgym.core.battletech.state import Battlefield, Mech, Ordeal
from mechgym.core.battletech.terms import Direction, Fate, HitTable, Location, Part
from mechgym.core.compiler import I16, Mode, Record, Span, allocate, entry, running
from mechgym.core.dice import Stream, seed_dice
from mechgym.core.events import LOG_SIZE

SEED = 3025
TRIALS = 20_000
MOST_ERRORS = 4
SHARES = ("center_torso", "head", "engine", "pilot", "explosion")
INTRODUCTORY = {
    "atlas_as7_d.mtf",
    "awesome_aws_8q.mtf",
    "commando_com_2d.mtf",
    "crusader_crd_3r.mtf",
    "flashman_fls_7k.mtf",
    "hunchback_hbk_4g.mtf",
    "hunchback_hbk_4p.mtf",
    "jenner_jr7_f.mtf",
    "locust_lct_1v.mtf",
    "marauder_mad_3r.mtf",
    "ostsol_otl_4d.mtf",
    "spider_sdr_5v.mtf",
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


@entry("a test of damage")
def shoot_to_kill(battle: Battlefield, trials: Trials, damage: int, direction: int) -> None:
    for kill in trials.kills:
        battle.mechs[0] = trials.fresh
        mech = battle.mechs[0]
        while mech.fate == Fate.ALIVE:
            battle.event_count = 0
            land_hit(battle, 0, damage, direction, HitTable.FULL, False)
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


def compare(megamek, number, row):
    battle, trials = allocate(Battlefield, {"mechs": 1, "log": LOG_SIZE}), allocate(Trials, {"kills": TRIALS})
    seed_dice(battle.dice, SEED, Stream.DICE, number)
    fill_sheet(trials.fresh, load_mech(megamek / "answers" / "units" / row["unit"]))
    with running(Mode.COMPILED):
        shoot_to_kill(battle, trials, int(row["damage"]), int(Direction[row["side"].upper()]))
    return Comparison(row, trials.kills.as_array().copy())


@pytest.fixture(scope="module")
def comparisons(megamek):
    rows = rows_of(megamek / "answers" / "hits_to_kill.csv")
    return [compare(megamek, number, row) for number, row in enumerate(rows) if row["unit"] in INTRODUCTORY]
