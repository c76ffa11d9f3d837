"""Buildings to put on a tabletop, and ways to ask what has become of them."""

from mechgym.core.battletech.spots import spot_in, storey_of
from mechgym.core.battletech.terrain import put_mech
from tests.core.battletech.brawls import SEVENS
from tests.core.battletech.duels import seen
from tests.core.battletech.manoeuvres import label_of, move
from tests.core.battletech.tabletop import play, script

LIGHT, MEDIUM, HEAVY, HARDENED = 1, 2, 3, 4
ROLLED, NO_BASEMENT, DOUBLE, SINGLE = 0, 1, 2, 3  # as a board file numbers them
PAVED = "pavement:1"


def building(kind=MEDIUM, cf=None, height=2, basement=NO_BASEMENT):
    return f"building:{kind};bldg_elev:{height};bldg_basement_type:{basement}" + (f";bldg_cf:{cf}" if cf else "")


def index_of(label):
    return (int(label[2:]) - 1) * 16 + int(label[:2]) - 1


def cf_of(battle, label):
    return battle.state.board.sites[index_of(label)].cf


def tile_of(battle, label):
    return battle.scene().tiles[int(label[2:]) - 1][int(label[:2]) - 1]


def lodge(battle, unit, label, storey):
    put_mech(battle.state.board, battle.state.mechs[unit], spot_in(index_of(label), storey))


def spot_of(battle, unit=0):
    """Its hex and its storey."""
    mech = battle.state.mechs[unit]
    return label_of(mech.hex), mech.storey


def collapsed(battle):
    return [label_of(hex) for hex in seen(battle, "collapsed", "hex")]


def go(battle, hex, manner, *rolls):
    """Every roll after these is a 7."""
    script(battle, *rolls, SEVENS)
    move(battle, hex, manner)


def go_to_storey(battle, hex, storey, manner, *rolls):
    """In a hex where more than one can be reached."""
    script(battle, *rolls)
    play(battle, hex)
    while storey_of(battle.state.decision.target) != storey:
        play(battle, "other_level")
    play(battle, manner)
