"""The game's own words, and the limits on what one mech can hold."""

import enum

MAX_MODULES = 12
MAX_LOCATIONS = 18  # modules, and exposed systems
MAX_WEAPONS = 10
MAX_CLIPS = 3
MAX_FITTINGS = 40
MAX_CREW = 4  # beside the pilot
MAX_MUNITIONS = 8  # of one mech, in flight or waiting to go off
MAX_MECHS = 8  # of a side, not counting subunits
MAX_MOVE = 96
CEILING = 3
MOST_ESCALATION = 1000  # far past where every attack hits
TRUE_FLIGHT = 8  # the least MA that keeps a mech aloft

# Attacks that every mech may have follow its weapons.
STRIKE, RAM, GRAPPLE = range(MAX_WEAPONS, MAX_WEAPONS + 3)
ATTACKS = GRAPPLE + 1
NONE = -1  # no location, weapon, fitting or slot
UNLIMITED = -1
FAR = 10_000


class Limb(enum.IntEnum):
    """In the order of a hit location table."""

    HEAD = 0
    CORE = 1
    ARM = 2
    WING = 3
    TAIL = 4
    POD = 5
    EXPOSED = 6  # not a module, but a handheld or external system
    LEG = 7


class Form(enum.IntEnum):
    HUMANOID = 0
    BEAST = 1
    PISCINE = 2
    AVIAN = 3
    TANK = 4
    FIGHTER = 5
    SUBMARINE = 6


FORMS = len(Form)
BODY_FORMS = tuple(Form)
ANIMALS = (Form.BEAST, Form.PISCINE, Form.AVIAN)


class Family(enum.IntEnum):
    MELEE = 0
    PROJECTILE = 1
    BEAM = 2
    ORDNANCE = 3


class Tag(enum.IntEnum):
    """Of a weapon, or of what it is loaded with."""

    ENERGY = 0
    ARMOR_PIERCING = 1
    DISRUPTOR = 2
    ANTI_ORDNANCE = 3
    ANTI_PERSONNEL = 4
    DEDICATED = 5  # it is for one of those two, and not for mechs
    HEAVY = 6
    SCOPED = 7
    FRAGILE = 8
    ENTANGLING = 9
    MANIPULATOR = 10
    DEFENSIVE = 11
    THROWN = 12
    RETURNING = 13
    DESTROYER = 14
    PROJECTED = 15
    RECHARGEABLE = 16
    BATTERY_POWERED = 17
    DRAINING = 18  # a beam with Shots 0
    MEGA_BEAM = 19
    FUSE = 20
    MINE = 21
    BOMB = 22
    FLARE = 23
    ANTI_BEAM = 24
    OBSCURING = 25
    INCENDIARY = 26
    KINETIC = 27
    PAINTBALL = 28
    TANGLER = 29
    TRACER = 30


CLOUDS = 1 << Tag.FLARE | 1 << Tag.ANTI_BEAM | 1 << Tag.OBSCURING


class Spread(enum.IntEnum):
    """Of a wide-angle beam."""

    NONE = 0
    HEX = 1
    SIXTY = 2
    FRONT = 3  # 180 degrees


class System(enum.IntEnum):
    OTHER = 0
    WEAPON = 1
    HAND = 2
    SHIELD = 3
    BARRIER = 4
    RESERVOIR = 5
    SENSORS = 6
    ASP = 7
    RADAR = 8
    RADIO_ANALYZER = 9
    ELECTRONICS = 10
    PROPULSION = 11
    COCKPIT = 12
    DAMAGE_CONTROL = 13


class Ward(enum.IntEnum):
    """A barrier's modifiers."""

    REACTIVE = 0
    LAYERED = 1
    REGENERATING = 2
    SURGE = 3
    ENERGY_ONLY = 4
    MATTER_ONLY = 5
    MELEE_ONLY = 6
    RANGED_ONLY = 7
    ENCLOSING = 8
    ABSORBING = 9


class Jamming(enum.IntEnum):
    SENSOR = 0
    ORDNANCE = 1
    BARRIER = 2
    ECCM = 3


JAMMINGS = len(Jamming)


class Gear(enum.IntEnum):
    NONE = 0
    WHEELS = 1
    TREADS = 2


class Locomotion(enum.IntEnum):
    BASIC = 0
    STRONG = 1
    AGILE = 2
    REINFORCED = 3
    SPACE = 4
    MARINE = 5


class Ejection(enum.IntEnum):
    NONE = 0
    SEAT = 1
    ESCAPE_POD = 2
    MANEUVER_POD = 3
    VEHICLE_POD = 4


class Hazard(enum.IntEnum):
    """What a mech may be protected against."""

    UNDERWATER = 0
    PRESSURE = 1
    SPACE = 2
    DESERT = 3
    COLD = 4
    REENTRY = 5


class Size(enum.IntEnum):
    """How many times its pool an attacker loses."""

    MECH = 0
    MEDIUM = 1
    SMALL = 2


class Talent(enum.IntEnum):
    BLIND_FIGHTING = 0
    COMBAT_PATROL = 1
    FOOLHARDY_RUSH = 2
    GUARDED_ADVANCE = 3
    HARD_TARGET = 4
    INSCRUTABLE = 5
    IRON_JAW = 6
    JURY_RIGGING = 7
    KILLING_SPREE = 8
    MOBILITY = 9
    SHARPSHOOTER = 10
    SHIELD_WALL = 11
    PHYSICAL_TOUGHNESS = 12


class Skill(enum.IntEnum):
    """A pair of skills that combat calls for."""

    GUNNERY = 0
    MELEE = 1
    THROWING = 2
    WRESTLING = 3
    TRICKERY = 4
    WARINESS = 5
    STEADINESS = 6
    EVASION = 7
    LANDING = 8
    SPOTTING = 9
    SYSTEMS = 10
    COMMAND = 11
    DODGE = 12
    PARRY = 13
    PIVOT = 14
    UPKEEP = 15
    ENDURANCE = 16
    INITIATIVE = 17


SKILLS = len(Skill)


class Going(enum.IntEnum):
    AVERAGE = 0
    BAD = 1
    VERY_BAD = 2
    DEEP_WATER = 3
    IMPASSABLE = 4


class Cover(enum.IntEnum):
    NONE = 0
    LIGHT = 1
    HEAVY = 2
    TOTAL = 3


COVERS = tuple(Cover)


class Light(enum.IntEnum):
    CLEAR = 0
    DIM = 1
    DARK = 2


class Transfer(enum.IntEnum):
    REROLL = 0
    CORE = 1
    SIMILAR = 2
    NEARBY = 3


class Initiative(enum.IntEnum):
    STATIC = 0
    DIE = 1
    POOL = 2


class Role(enum.IntEnum):
    SIGNIFICANT = 0
    PLAYER = 1
    TRIVIAL = 2


class Presence(enum.IntEnum):
    ABSENT = 0  # the row of a subunit that this mech does not have
    DOCKED = 1
    AWAITED = 2
    FIELDED = 3
    DEFEATED = 4


class Fate(enum.IntEnum):
    DESTROYED = 0
    COCKPIT_LOST = 1
    EXPLODED = 2
    SHUT_DOWN = 3
    PILOT_KILLED = 4
    ABANDONED = 5
    SEIZED_UP = 6
    BURNED_UP = 7


class Manner(enum.IntEnum):
    WALK = 0
    SWIM = 1
    FLY = 2
    JUMP = 3


class Aspect(enum.IntEnum):
    FRONT = 0
    SIDE = 1
    REAR = 2


class Stroke(enum.IntEnum):
    """How an attack comes about."""

    HALF = 0
    FULL = 1
    CALLED = 2
    CHARGE = 3
    OPPORTUNITY = 4
    OVERWATCH = 5
    SUPPRESSING = 6
    SHIFT_GRIP = 7
    WRENCH = 8
    ESCAPE = 9
    SEEKING = 10
    BLAST = 11  # of a mine or a fuse, which needs no roll


STROKES = tuple(Stroke)
IN_PASSING = 16  # added to a stroke: its target is in the middle of a move


class Trigger(enum.IntEnum):
    """What a munition in play is waiting for."""

    NONE = 0
    SEEKING = 1
    MINE = 2
    SIGNAL = 3
    TIMER = 4
    CLOUD = 5


class Purpose(enum.IntEnum):
    """Of a test."""

    ATTACK = 0
    FEINT = 1
    KNOCK_DOWN = 2
    REPOSITION = 3
    BREAK_AWAY = 4
    UNTANGLE = 5
    PINPOINT = 6
    JAMMING = 7
    EVADE = 8
    SHOOT_DOWN = 9
    JAM_SEEKERS = 10
    DEFUSE = 11
    REPAIR = 12
    JURY_RIG = 13
    COORDINATE = 14
    LANDING = 15
    PIVOT = 16
    EJECTION = 17
    EXPOSURE = 18
    BREATH = 19


class Critical(enum.IntEnum):
    COCKPIT = 0
    WEAPON = 1
    PROPULSION = 2
    SENSORS = 3
    POWERPLANT = 4
    SHIELD_MOUNT = 5
    AMMO = 6
    COMMS = 7
    HYDRAULICS = 8
    LEAKAGE = 9
    ELECTRICAL = 10


class Condition(enum.IntEnum):
    PRONE = 0
    STAGGERED = 1
    SHUT_DOWN = 2
    SUPPRESSED = 3
    GRAPPLED = 4
    BURNING = 5
    PAINTED = 6
    FLOODED = 7
    BREACHED = 8


class Step(enum.IntEnum):
    BEGIN_BATTLE = 0

    BEGIN_ROUND = enum.auto()
    ARRIVE = enum.auto()
    SEIZE = enum.auto()
    NEXT_TURN = enum.auto()
    MUSTER = enum.auto()
    ACT = enum.auto()
    DO = enum.auto()
    END_TURN = enum.auto()
    RESUME = enum.auto()
    END_ROUND = enum.auto()
    METTLE = enum.auto()
    OUTCOME = enum.auto()
    PLAN_MOVE = enum.auto()
    SET_OUT = enum.auto()
    STRIDE = enum.auto()
    PROVOKE = enum.auto()
    ADVANCE = enum.auto()
    SLIP = enum.auto()
    REACT = enum.auto()
    SHOVE = enum.auto()
    FALL = enum.auto()
    ARM = enum.auto()
    TARGET = enum.auto()
    SALVO = enum.auto()
    FUSE = enum.auto()
    INTERCEPT = enum.auto()
    DEFEND = enum.auto()
    LAUNCH = enum.auto()
    VICTIM = enum.auto()
    HIT = enum.auto()
    REDIRECT = enum.auto()
    LAND_HIT = enum.auto()
    AFTER_ATTACK = enum.auto()
    SEEK = enum.auto()
    SET_OFF = enum.auto()
