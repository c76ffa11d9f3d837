"""The design quirks that affect a battle between 'Mechs (pp. 82-89). A set is a number with one bit for each."""

import enum


class Quirk(enum.IntEnum):
    """Of a whole 'Mech. Those of one arm or one range bracket stand in a run, in the order of theirs."""

    ANTI_AIRCRAFT = 0
    BARREL_FIST_LEFT = 1
    BARREL_FIST_RIGHT = 2
    BATTLE_COMPUTER = 3
    BATTLEFIST_LEFT = 4
    BATTLEFIST_RIGHT = 5
    COMBAT_COMPUTER = 6
    COMMAND_MECH = 7
    COWL = 8
    EASY_TO_PILOT = 9
    EXTENDED_TWIST = 10
    HYPER_EXTENDING = 11
    IMPROVED_LIFE_SUPPORT = 12
    IMPROVED_SENSORS = 13
    IMPROVED_SHORT = 14
    IMPROVED_MEDIUM = 15
    IMPROVED_LONG = 16
    MULTI_TRAC = 17
    LOW_PROFILE = 18
    NIMBLE_JUMPER = 19
    OVERHEAD_ARMS = 20
    REINFORCED_LEGS = 21
    SEARCHLIGHT = 22
    STABLE = 23
    VARIABLE_RANGE = 24
    VESTIGIAL_HAND_LEFT = 25
    VESTIGIAL_HAND_RIGHT = 26
    COOLING_FLAWS = 27
    CRAMPED_COCKPIT = 28
    DIFFICULT_EJECTION = 29
    EM_INTERFERENCE = 30
    HARD_TO_PILOT = 31
    ILLEGAL_DESIGN = 32
    LOW_ARMS = 33
    NO_ARMS = 34
    NO_EJECTION = 35
    NO_TWIST = 36
    OVERSIZED = 37
    POOR_LIFE_SUPPORT = 38
    POOR_PERFORMANCE = 39
    POOR_SEALING = 40
    POOR_SHORT = 41
    POOR_MEDIUM = 42
    POOR_LONG = 43
    POOR_WORKMANSHIP = 44
    PROTOTYPE = 45
    RAMSHACKLE = 46
    SENSOR_GHOSTS = 47
    SLOW_TRAVERSE = 48
    UNBALANCED = 49
    WEAK_LEGS = 50


class WeaponQuirk(enum.IntEnum):
    ACCURATE = 0
    DIRECTIONAL_MOUNT = 1
    TURRET = 2  # a quad's directional mount that turns all the way round
    IMPROVED_COOLING = 3
    JETTISONABLE = 4
    STABILIZED = 5
    FEED_PROBLEM = 6
    EM_INTERFERENCE = 7
    EXPOSED_LINKAGE = 8
    INACCURATE = 9
    NO_COOLING = 10
    NON_FUNCTIONAL = 11
    POOR_COOLING = 12
    STATIC_FEED = 13
