"""The game's nouns."""

import enum

IMPOSSIBLE = 99  # a target number, or a cost, that stands for "not allowed"
LOWEST_ROLL = 2
HIGHEST_ROLL = 12
SIDES = 2


class Phase(enum.IntEnum):
    INITIATIVE = 0
    MOVEMENT = 1
    WEAPON_ATTACK = 2
    PHYSICAL_ATTACK = 3
    HEAT = 4
    END = 5


class Mode(enum.IntEnum):
    STILL = 0
    WALK = 1
    RUN = 2
    JUMP = 3


class Edge(enum.IntEnum):
    NONE = 0
    NORTH = 1
    EAST = 2
    SOUTH = 3
    WEST = 4


OPPOSITE_EDGE = (Edge.NONE, Edge.SOUTH, Edge.WEST, Edge.NORTH, Edge.EAST)


class Plane(enum.IntEnum):
    LEVEL = 0
    WOODS = 1
    DEPTH = 2
    ROUGH = 3
    RUBBLE = 4


PLANES = len(Plane)


class Location(enum.IntEnum):
    HEAD = 0
    CENTER_TORSO = 1
    LEFT_TORSO = 2
    RIGHT_TORSO = 3
    LEFT_ARM = 4
    RIGHT_ARM = 5
    LEFT_LEG = 6
    RIGHT_LEG = 7


LOCATIONS = len(Location)
NOWHERE = -1
TORSOS = (Location.CENTER_TORSO, Location.LEFT_TORSO, Location.RIGHT_TORSO)
ARMS = (Location.LEFT_ARM, Location.RIGHT_ARM)
LEGS = (Location.LEFT_LEG, Location.RIGHT_LEG)
SLOT_COUNT = (6, 12, 12, 12, 12, 12, 6, 6)

# Where damage goes once a location is destroyed.
INWARD = (
    NOWHERE,
    NOWHERE,
    Location.CENTER_TORSO,
    Location.CENTER_TORSO,
    Location.LEFT_TORSO,
    Location.RIGHT_TORSO,
    Location.LEFT_TORSO,
    Location.RIGHT_TORSO,
)


class Part(enum.IntEnum):
    """What a critical slot holds."""

    EMPTY = 0
    ENGINE = 1
    GYRO = 2
    COCKPIT = 3
    SENSORS = 4
    LIFE_SUPPORT = 5
    SHOULDER = 6
    UPPER_ARM = 7
    LOWER_ARM = 8
    HAND = 9
    HIP = 10
    UPPER_LEG = 11
    LOWER_LEG = 12
    FOOT = 13
    HEAT_SINK = 14
    JUMP_JET = 15
    WEAPON = 16
    AMMUNITION = 17
    HATCHET = 18


class Arc(enum.IntEnum):
    FORWARD = 0
    RIGHT = 1
    REAR = 2
    LEFT = 3


class Direction(enum.IntEnum):
    """The side of a 'Mech that an attack strikes."""

    FRONT = 0
    RIGHT = 1
    REAR = 2
    LEFT = 3


class Veer(enum.IntEnum):
    """Which hexes a divided line of sight passes through, as seen from its start."""

    UNDECIDED = 0
    LEFT = 1
    RIGHT = 2


class Posture(enum.IntEnum):
    """How a 'Mech holds its upper body to fire. A prone one props itself up on one arm."""

    STRAIGHT = 0
    TWIST_LEFT = 1
    TWIST_RIGHT = 2
    FLIP_ARMS = 3
    PROP_LEFT = 4
    PROP_RIGHT = 5


class HitTable(enum.IntEnum):
    FULL = 0
    PUNCH = 1
    KICK = 2


class Strike(enum.IntEnum):
    NONE = 0
    PUNCH = 1
    KICK = 2
    CHOP = 3


class Hazard(enum.IntEnum):
    """Why a piloting skill roll is made."""

    WATER = 0
    RUBBLE = 1
    STANDING_UP = 2
    RUNNING_DAMAGED = 3
    LANDING_DAMAGED = 4
    BATTERED = 5
    SHUTDOWN = 6
    INJURY = 7


class Fate(enum.IntEnum):
    ALIVE = 0
    CENTER_TORSO = 1
    HEAD = 2
    COCKPIT = 3
    ENGINE = 4
    PILOT = 5
    AMMUNITION = 6


class Step(enum.IntEnum):
    """The tasks on the agenda."""

    DEPLOY = enum.auto()
    BEGIN_ROUND = enum.auto()
    BEGIN_PHASE = enum.auto()
    SELECT = enum.auto()
    MOVE = enum.auto()
    DECLARE_FIRE = enum.auto()
    SETTLE_LINE = enum.auto()
    AIM_WEAPON = enum.auto()
    RESOLVE_FIRE = enum.auto()
    DECLARE_BLOW = enum.auto()
    RESOLVE_BLOWS = enum.auto()
    SHED_HEAT = enum.auto()
    RECOVER = enum.auto()
    END_PHASE = enum.auto()
    TAKE_EFFECT = enum.auto()
    NEXT_PHASE = enum.auto()
