"""The game's own words, and the limits on what one unit can hold."""

import enum

MAX_COMPONENTS = 8
MAX_ACTIONS = 4  # in a turn
MAX_PER_SIDE = 24
CEILING = 5
NONE = -1  # no component, cooldown or arc
UNLIMITED = -1
FAR = 10_000


class Kind(enum.IntEnum):
    PERSON = 0
    LIGHT_MECHA = 1
    MEDIUM_MECHA = 2
    HEAVY_MECHA = 3
    AIRCRAFT = 4
    VEHICLE = 5
    WARSHIP = 6


class Size(enum.IntEnum):
    """What a contact looks like. Up to LARGE, it is the hangar space that a craft takes."""

    DECOY = 0
    SMALL = 1
    MEDIUM = 2
    LARGE = 3
    SHIP = 4
    CAPITAL_SHIP = 5


class Attribute(enum.IntEnum):
    """Adrenaline raises the first three, and lowers the others."""

    PHYSIQUE = 0
    PERCEPTION = 1
    WITS = 2
    CLARITY = 3
    INTELLECT = 4
    CHARISMA = 5


class Skill(enum.IntEnum):
    PILOTING = 0
    GUNNERY = 1
    FIGHTING = 2
    ELECTRONICS = 3
    COMMAND = 4
    FIREARMS = 5
    BRAWLING = 6


class Difficulty(enum.IntEnum):
    STRONG = 0
    BALANCED = 1
    LIMITED = 2
    SEVERE = 3


class Defense(enum.IntEnum):
    KINETIC = 0
    ENERGY = 1
    ELECTRONIC = 2
    MELEE = 3


class Hit(enum.IntEnum):
    GLANCING = 0
    SOLID = 1
    SMASHING = 2


class Arc(enum.IntEnum):
    FORE = 0
    FLANK = 1
    REAR = 2
    UNDER = 3


class Repair(enum.IntEnum):
    """The state of a component."""

    WORKING = 0
    DISABLED = 1
    DESTROYED = 2
    TRASHED = 3


class Critical(enum.IntEnum):
    """Five surface hits, and then five vital ones."""

    EXTERNAL_COMPONENT = 0
    SENSORS = 1
    VERNIERS = 2
    PLATING = 3
    ANTENNAS = 4
    INTERNAL_COMPONENT = 5
    DRIVE = 6
    REACTOR = 7
    FRAME = 8
    CREW = 9


class Location(enum.IntEnum):
    LEGS = 0
    ARMS = 1
    TORSO = 2
    HEAD = 3


class Presence(enum.IntEnum):
    AWAITED = 0
    DOCKED = 1
    FIELDED = 2
    DEFEATED = 3


class Fate(enum.IntEnum):
    DESTROYED = 0
    IN_SHOCK = 1
    DEAD = 2
    LOST_WITH_CARRIER = 3


class Progress(enum.IntEnum):
    """Of a unit, in this cycle of actions."""

    IDLE = 0
    TO_DECLARE = 1
    DECLARED = 2


class Purpose(enum.IntEnum):
    """Of a check."""

    DODGE = 0
    PARRY = 1
    THRUST = 2
    SACRIFICE = 3


class Step(enum.IntEnum):
    BEGIN_BATTLE = 0
    BEGIN_TURN = enum.auto()
    SEARCH = enum.auto()
    ALTITUDE = enum.auto()
    POSITION = enum.auto()
    NEXT_DECLARATION = enum.auto()
    NEXT_EXECUTION = enum.auto()
    EXECUTE = enum.auto()
    MOVE = enum.auto()
    ACT = enum.auto()
    HIT = enum.auto()
    END_CYCLE = enum.auto()


ATTRIBUTES, SKILLS, DEFENSES, HITS, ARCS, LOCATIONS = map(len, (Attribute, Skill, Defense, Hit, Arc, Location))
