"""The game's own words and figures."""

import enum

CHECK_TARGET = 10
CRITICAL_ROLL = 20
MOST_ARMOR = 4
OBJECT_EVASION = 5
SECTION_HP = 10  # for each size of an object
STUNNED_EVASION = 5
ASSUMED_E_DEFENSE = 8  # of a target that has none
CEILING = 10

MAX_LANCERS = 12  # on a side
MAX_DEVICES = 4  # that one mech has out at a time
MAX_WEAPONS = 16  # ways of attacking, a pilot's included
MAX_POWERS = 16  # the other things that its gear lets it do
MAX_FITTINGS = 28  # weapons and systems, which come first among its gear
MAX_GEAR = 64
MAX_BONUSES = 48
MAX_FIGHTS = 8
MAX_SPEED = 20

NO_GEAR = NO_POWER = NO_SKILL = NO_LANCER = NO_MOUNT = -1
UNLIMITED = -1  # uses
SENSORS = -1  # as a range
LASTING = 127  # as a count of ticks


class Size(enum.IntEnum):
    """In halves."""

    HALF = 1
    ONE = 2
    TWO = 4
    THREE = 6


class Kind(enum.IntEnum):
    """The first three are characters."""

    MECH = 0
    PILOT = 1
    DRONE = 2
    DEVICE = 3
    MINE = 4
    OBJECTIVE = 5


class Presence(enum.IntEnum):
    ABSENT = 0
    AWAITED = 1  # it has yet to deploy
    ABOARD = 2  # a pilot in its own mech
    FIELDED = 3
    EXTRACTED = 4
    WRECKED = 5
    LOST = 6  # killed, vaporised, or left behind


class Downfall(enum.IntEnum):
    """How a mech was lost."""

    LAST_STRUCTURE_LOST = 0
    DIRECT_HIT = 1
    CRUSHING_HIT = 2
    REACTOR_MELTDOWN = 3
    LEFT_BEHIND = 4


class Control(enum.IntEnum):
    PILOT = 0
    AI = 1
    CASCADE = 2


class Harm(enum.IntEnum):
    """Armour acts on the first three."""

    KINETIC = 0
    ENERGY = 1
    EXPLOSIVE = 2
    BURN = 3
    HEAT = 4


HARMS = len(Harm)


class Skill(enum.IntEnum):
    HULL = 0
    AGILITY = 1
    SYSTEMS = 2
    ENGINEERING = 3


class Condition(enum.IntEnum):
    """The book's seven conditions, then its statuses, then what else wears off."""

    IMMOBILIZED = 0
    IMPAIRED = 1
    JAMMED = 2
    LOCK_ON = 3
    SHREDDED = 4
    SLOWED = 5
    STUNNED = 6
    PRONE = 7
    EXPOSED = 8
    INVISIBLE = 9
    HIDDEN = 10
    SHUT_DOWN = 11
    DOWN_AND_OUT = 12
    BRACED = 13
    BOLSTERED = 14
    SHIELDED = 15  # resistance to all damage


CURABLE = Condition.STUNNED + 1
CONDITIONS = len(Condition)


class Until(enum.IntEnum):
    NEXT_TURN = 0  # the end of its subject's next turn
    USERS_NEXT_TURN = 1
    USERS_NEXT_START = 2
    THIS_TURN = 3
    CLEARED = 4


class Source(enum.IntEnum):
    """Of a condition, since that decides what can clear it."""

    OTHER = 0
    TECH = 1
    OWN = 2


class Stat(enum.IntEnum):
    """A body's own come first. From `ACCURACY` on, they belong to an attack."""

    HULL = 0
    AGILITY = enum.auto()
    SYSTEMS = enum.auto()
    ENGINEERING = enum.auto()
    HULL_ACCURACY = enum.auto()
    AGILITY_ACCURACY = enum.auto()
    SYSTEMS_ACCURACY = enum.auto()
    ENGINEERING_ACCURACY = enum.auto()
    GRIT = enum.auto()
    HP = enum.auto()
    ARMOR = enum.auto()
    EVASION = enum.auto()
    E_DEFENSE = enum.auto()
    HEAT_CAP = enum.auto()
    STRUCTURE = enum.auto()
    STRESS = enum.auto()
    REPAIRS = enum.auto()
    SENSORS = enum.auto()
    TECH_ATTACK = enum.auto()
    SAVE_TARGET = enum.auto()
    SPEED = enum.auto()
    BOOST = enum.auto()  # added to its speed
    GUARDIAN = enum.auto()
    ALL_TERRAIN = enum.auto()
    SEALED = enum.auto()  # against dangerous terrain
    ORBITAL_DROP = enum.auto()
    AI = enum.auto()
    NHP = enum.auto()  # an AI that can cascade
    COOLANT = enum.auto()  # overcharging never costs more than 1d6
    FLIGHT = enum.auto()  # the best counts
    RESISTANCE = enum.auto()  # these three are sets
    HARM_IMMUNITY = enum.auto()
    IMMUNITY = enum.auto()
    ACCURACY = enum.auto()
    ATTACK = enum.auto()
    RANGE = enum.auto()
    THREAT = enum.auto()
    KNOCKBACK = enum.auto()
    BONUS_DICE = enum.auto()
    BONUS_DAMAGE = enum.auto()


STATS = int(Stat.ACCURACY)


class Flight(enum.IntEnum):
    NONE = 0
    JUMP_JETS = 1  # it must land as it ends a move
    FLIES = 2
    HOVERS = 3


class Circumstance(enum.IntEnum):
    """What a bonus to an attack may ask for."""

    ALWAYS = 0
    DANGER_ZONE = 1
    STEADY = 2  # it has not moved in this turn
    FROM_HIDING = 3
    OVERWATCH = 4
    CLOSE = 5  # the target is within 3
    TARGET_LOCKED = 6
    TARGET_HAMPERED = 7  # prone, immobilised, slowed or stunned
    TARGET_LARGER = 8


class Cost(enum.IntEnum):
    NONE = 0  # an empty slot, or what only a device does
    PROTOCOL = 1
    FREE = 2
    QUICK = 3
    QUICK_TECH = 4
    FULL = 5
    FULL_TECH = 6
    BARRAGE = 7  # a superheavy weapon


class Roll(enum.IntEnum):
    """What decides whether a power takes hold."""

    NONE = 0
    MELEE = 1
    RANGED = 2
    TECH = 3
    SAVE = 4
    CONTEST = 5


class Aim(enum.IntEnum):
    SELF = 0
    FOE = 1
    FRIEND = 2  # another character
    FRIEND_OR_SELF = 3
    AREA = 4
    SPACE = 5  # a free one
    HIDDEN = 6
    MINE = 7


class Pattern(enum.IntEnum):
    NONE = 0
    LINE = 1
    CONE = 2
    BLAST = 3
    BURST = 4


class Tag(enum.IntEnum):
    AP = 0
    ARCING = 1
    SEEKING = 2
    SMART = 3
    LOADING = 4
    ORDNANCE = 5
    OVERKILL = 6
    THROWN = 7
    AUXILIARY = 8
    ARCHAIC = 9
    IRREDUCIBLE = 10
    DANGER_ZONE = 11
    HALVED = 12  # by a successful save, which otherwise stops all
    BRAWL = 13  # it needs no weapon, so a jammed mech can do it
    NO_LARGER = 14
    ONLY_MECHS = 15
    ONLY_CHARACTERS = 16
    FINDS_PILOTS = 17  # a tech action that works on the unmounted
    UNSIGHTED = 18  # it needs no line of sight
    SPARES_FRIENDS = 19


class Deed(enum.IntEnum):
    """What an effect does."""

    NOTHING = 0
    INFLICT = enum.auto()
    CURE = enum.auto()
    OVERSHIELD = enum.auto()
    REPAIR = enum.auto()
    COOL = enum.auto()
    RELOAD = enum.auto()
    PUSH = enum.auto()
    PULL = enum.auto()
    ACTIVATE = enum.auto()
    MOVE = enum.auto()
    TELEPORT = enum.auto()
    QUICK_ACTION = enum.auto()
    STABILIZE = enum.auto()
    DEPLOY = enum.auto()
    BUILD = enum.auto()
    SMOKE = enum.auto()
    GRAPPLE = enum.auto()
    RIDE = enum.auto()
    SCAN = enum.auto()
    REVEAL = enum.auto()
    DISARM = enum.auto()


class When(enum.IntEnum):
    HIT = 0
    CRIT = 1
    USE = 2  # on its user, whatever else happens


class Outcome(enum.IntEnum):
    MISS = 0
    HIT = 1
    CRIT = 2


class GearKind(enum.IntEnum):
    FIXTURE = 0  # a trait, a core bonus, a reserve, or anything else that cannot be destroyed
    WEAPON = 1
    SYSTEM = 2
    TALENT = 3
    CORE = 4


class Cover(enum.IntEnum):
    """The difficulty that it adds."""

    NONE = 0
    SOFT = 1
    HARD = 2


class Manner(enum.IntEnum):
    WALK = 0
    JUMP = 1
    FLY = 2
    TELEPORT = 3
    CLIMB_OUT = 4


class Allowance(enum.IntEnum):
    """What a move is paid from."""

    STANDARD = 0
    BOOST = 1
    GRANTED = 2


class Trigger(enum.IntEnum):
    FOE_MOVES = 0
    FOE_CLOSES = 1
    FOE_ATTACKS = 2
    FRIEND_MOVES = 3


class Sitrep(enum.IntEnum):
    BASIC = 0
    CONTROL = 1
    ESCORT = 2
    EXTRACTION = 3
    GAUNTLET = 4
    HOLDOUT = 5
    RECON = 6


LAST_ROUNDS = (0, 6, 8, 10, 8, 6, 6)  # by sitrep; a basic combat has none
PLAYERS, ENEMY = 0, 1  # the sides, as a sitrep names them
CONTROL_ZONES = 4  # numbered from 1
NO_ZONE = 0
EXTRACTION_ZONE = CONTROL_ZONES + 1


class Step(enum.IntEnum):
    BEGIN_FIGHT = 0
    DEPLOY = enum.auto()
    BEGIN_ROUND = enum.auto()
    NEXT_TURN = enum.auto()
    ACT = enum.auto()
    RAMPAGE = enum.auto()
    END_TURN = enum.auto()
    BURN = enum.auto()
    COUNT_DOWN = enum.auto()
    CLOSE_TURN = enum.auto()
    REST = enum.auto()
    GO_ON = enum.auto()
    AIM = enum.auto()
    USE = enum.auto()
    FINISH_USE = enum.auto()
    BLOW = enum.auto()
    EFFECTS = enum.auto()
    KNOCK = enum.auto()
    DROP_BLOW = enum.auto()
    ATTACKED = enum.auto()
    LOSE_HP = enum.auto()
    HEAT = enum.auto()
    STRUCTURE_CHECK = enum.auto()
    OVERHEATING_CHECK = enum.auto()
    STABILIZE = enum.auto()
    PLAN_MOVE = enum.auto()
    OVERWATCH = enum.auto()
    MOVE = enum.auto()
    SPRING = enum.auto()
    DETONATE = enum.auto()
    DRONE_FIRE = enum.auto()
    FALL = enum.auto()
