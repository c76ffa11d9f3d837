"""The nouns of the battlefield and its buildings."""

import enum


class Surface(enum.IntEnum):
    """What a hex may have beside its level, water, woods, rough and rubble. A set is a number with a bit for each."""

    JUNGLE = 0  # its woods are
    SAND = 1
    PAVED = 2
    ICE = 3  # water under it is frozen solid, and has no depth
    MUD = 4
    SNOW = 5  # deep
    SWAMP = 6
    SHALLOWS = 7  # water of Depth 0, or frozen
    ROAD = 8
    BRIDGE = 9
    FIRE = 10
    KINDLED = 11  # its fire began in this turn
    LIT = 12  # by an illumination round
    LIGHT_SMOKE = 13  # that lasts, whatever burns
    HEAVY_SMOKE = 14
    OBJECTIVE = 15
    SEARCHED_BY_BLUE = 16  # so that no enemy can be hidden there
    SEARCHED_BY_RED = 17
    CATCHING = 18  # while fires spread
    MINED = 19  # as both sides have found out


class Construction(enum.IntEnum):
    """The type of a building or a bridge."""

    NONE = 0
    LIGHT = 1
    MEDIUM = 2
    HEAVY = 3
    HARDENED = 4


USUAL_CF = (0, 15, 40, 90, 120)  # by Construction
GIRDER_ROLLS = (0, 0, 7, 6, 5)  # that find a club in its rubble (p. 36)


class Basement(enum.IntEnum):
    UNKNOWN = 0
    NONE = 1
    SINGLE = 2
    DOUBLE = 3


class Fog(enum.IntEnum):
    NONE = 0
    LIGHT = 1
    HEAVY = 2


class Light(enum.IntEnum):
    DAY = 0
    DUSK = 1
    FULL_MOON = 2
    MOONLESS = 3


class Rain(enum.IntEnum):
    NONE = 0
    MODERATE = 1
    HEAVY = 2
    TORRENTIAL = 3


class Snowfall(enum.IntEnum):
    NONE = 0
    MODERATE = 1
    HEAVY = 2


class Wind(enum.IntEnum):
    NONE = 0
    MODERATE_GALE = 1
    STRONG_GALE = 2
    STORM = 3


class Searchlight(enum.IntEnum):
    NONE = 0
    OFF = 1
    ON = 2
