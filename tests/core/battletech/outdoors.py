"""Varied ground and weather: words for a board file, and ways to cross it, fire on it and look at it."""

from mechgym.core.hexes import parse_label
from tests.core.battletech.firefights import answer, at, firefight, is_asked
from tests.core.battletech.manoeuvres import HOME, PASS, lane, solo
from tests.core.battletech.marches import under
from tests.core.battletech.tabletop import play, question, script

ROAD = "road:1:9"  # from north to south
FAR_AWAY = "0101"


def building(kind=2, height=2):
    return f"building:{kind};bldg_elev:{height};bldg_basement_type:1"


def index_of(label):
    return parse_label(label, 16, 17, 16)


def in_lane(tabletop, *grounds, weather=None, **build):
    """As `solo`, at the foot of a lane of these grounds, of which the first is HOME's."""
    return solo(under(tabletop, weather=weather or {}), lane(*grounds), **build)


def go(battle, hex, manner, *dice):
    """Without dice, every roll on the way is passed."""
    script(battle, *dice or [PASS] * 8)
    play(battle, hex)
    if question(battle) == "manner":
        play(battle, manner)


def fire_on(tabletop, hexes, *items, rules=("clearing_woods",), red=FAR_AWAY, **settings):
    """Blue, at HOME with these weapons, is about to aim the first."""
    battle = firefight(tabletop, [at(HOME, *items)], [at(red)], hexes, optional_rules=list(rules), **settings)
    assert is_asked(battle, "weapon_target")
    return battle


def shoot(battle, hex, purpose):
    answer(battle, "weapon_target", hex)
    if question(battle) == "purpose":
        play(battle, purpose)


def finish_attacks(battle):
    """Stop in the End Phase, once fires have spread."""
    assert is_asked(battle, "upkeep", None)


def grounds_shown(battle, label):
    return {ground.value for ground in battle.scene().tiles[int(label[2:]) - 1][int(label[:2]) - 1].ground}


def hexes_showing(battle, name):
    return {
        f"{column:02}{row:02}"
        for row, tiles in enumerate(battle.scene().tiles, 1)
        for column, tile in enumerate(tiles, 1)
        if any(ground.value == name for ground in tile.ground)
    }
