"""The nouns of the special case rules, and of objectives."""

import enum


class Absence(enum.IntEnum):
    """Why a 'Mech that is in play neither stands on the board nor enters by an edge."""

    NONE = 0
    SEEKING_COVER = 1  # its player has yet to hide it
    HIDDEN = 2
    IN_ORBIT = 3
    DROPPING = 4  # its hex is chosen


class Support(enum.IntEnum):
    """Artillery goes by shell, and within each shell by gun."""

    NONE = 0
    LIGHT_STRIKE = 1
    LIGHT_BOMBING = 2
    HEAVY_STRIKE = 3
    HEAVY_BOMBING = 4
    STRAFING = 5
    LIGHT_AIR_COVER = 6
    HEAVY_AIR_COVER = 7
    THUMPER = 8
    SNIPER = 9
    LONG_TOM = 10
    THUMPER_COPPERHEAD = 11
    SNIPER_COPPERHEAD = 12
    LONG_TOM_COPPERHEAD = 13
    THUMPER_ILLUMINATION = 14
    SNIPER_ILLUMINATION = 15
    LONG_TOM_ILLUMINATION = 16
    THUMPER_SMOKE = 17
    SNIPER_SMOKE = 18
    LONG_TOM_SMOKE = 19
    LIGHT_MINEFIELD = 20
    MEDIUM_MINEFIELD = 21
    HEAVY_MINEFIELD = 22


class Shell(enum.IntEnum):
    EXPLOSIVE = 0
    COPPERHEAD = 1
    ILLUMINATION = 2
    SMOKE = 3


class Duty(enum.IntEnum):
    """How far one selection of support has got."""

    UNPREPARED = 0
    READY = 1
    CALLED = 2
    SPENT = 3


class Stage(enum.IntEnum):
    """How far a side has got with its support, before play."""

    BUYING = 0
    PREPARING = 1
    READY = 2


class Goal(enum.IntEnum):
    LAST_STANDING = 0
    HOLD = 1
    BREAK_THROUGH = 2
    DESTROY = 3
