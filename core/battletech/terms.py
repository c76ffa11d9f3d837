"""The game's nouns."""

import enum

from mechgym.core.events import Terms

IMPOSSIBLE = 99  # a target number, or a cost, that stands for "not allowed"
LOWEST_ROLL = 2
HIGHEST_ROLL = 12
SIDES = 2


class Phase(enum.IntEnum):
    INITIATIVE = 0
    MOVEMENT = 1
    DESIGNATION = 2  # with TAG
    WEAPON_ATTACK = 3
    PHYSICAL_ATTACK = 4
    HEAT = 5
    END = 6


class Mode(enum.IntEnum):
    STILL = 0
    WALK = 1
    RUN = 2
    JUMP = 3
    SPRINT = 4


class Lift(enum.IntEnum):
    """What a 'Mech jumps with."""

    JETS = 0
    BOOSTERS = 1
    UMUS = 2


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
    PRESENT = 5


PLANES = len(Plane)


class Location(enum.IntEnum):
    """A quad's front legs stand in the place of arms."""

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
    MELEE = 18  # the arm's physical weapon
    TALONS = 19
    AES = 20
    UMU = 21
    JUMP_BOOSTER = 22
    PARTIAL_WING = 23
    GEAR = 24
    INERT = 25  # takes a critical hit, and does nothing else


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
    TWIST_FAR_LEFT = 6
    TWIST_FAR_RIGHT = 7
    TWIST_LEFT_FLIPPED = 8
    TWIST_RIGHT_FLIPPED = 9


class HitTable(enum.IntEnum):
    FULL = 0
    PUNCH = 1
    KICK = 2
    BELOW = 3  # for a shot from a lower floor of the same building


class Cover(enum.IntEnum):
    """What of a target is hidden. From under water, that is all but the legs of a wading 'Mech."""

    NONE = 0
    LEGS = 1
    BODY = 2
    ALL_BUT_ARMS = 3


class Purpose(enum.IntEnum):
    """Of an attack on a hex."""

    NONE = 0
    DEMOLISH = 1  # its building or bridge, or else its woods
    IGNITE = 2
    SWEEP = 3  # for mines


class Impact(enum.IntEnum):
    """What special armour makes of a hit."""

    PLAIN = 0
    ENERGY = 1
    REENGINEERED = 2
    PROJECTILE = 3
    BLUNT = 4  # a blow, a fall or a blast


class Piercing(enum.IntEnum):
    """How a hit may do critical damage through armour."""

    NONE = 0
    AMMUNITION = 1
    LANCE = 2
    BLADE = 3


class Strike(enum.IntEnum):
    """Those from the push on can displace their target."""

    NONE = 0
    PUNCH = 1
    KICK = 2
    CHOP = 3  # with a physical weapon
    CLAW = 4
    CLUB = 5
    BRUSH = 6  # at pods on its own hull
    PUSH = 7
    CHARGE = 8
    DEATH_FROM_ABOVE = 9


class Club(enum.IntEnum):
    NONE = 0
    TREE = 1  # lasts for one hit
    LIMB = 2
    GIRDER = 3


class Jolt(enum.IntEnum):
    """What a displaced 'Mech suffers where it arrives."""

    NONE = 0
    STAGGER = 1
    FALL = 2
    CRASH = 3  # after a missed death from above
    PLUNGE = 4  # a fall, however short the way down
    SLIDE = 5  # at the end of a skid, which has done its harm
    LANDING = 6  # of a jump or a drop
    CHARGE = 7  # into the hex of its target, which may be a building's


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
    BACKING = 8
    DISPLACED = 9
    DOMINO = 10
    CONTORTION = 11
    LIFTING = 12
    JUNGLE = 13
    SAND = 14
    ICE = 15
    MUD = 16
    SNOW = 17
    SWAMP = 18
    BUILDING = 19
    SKIDDING = 20
    RECKLESS = 21
    DODGING = 22
    DROPPING = 23
    EJECTING = 24


class Fate(enum.IntEnum):
    ALIVE = 0
    CENTER_TORSO = 1
    HEAD = 2
    COCKPIT = 3
    ENGINE = 4
    PILOT = 5
    AMMUNITION = 6
    FLOODED = 7
    OFF_BOARD = 8
    CRUSHED = 9
    EJECTED = 10
    BURIED = 11
    BURNT_UP = 12  # in a drop
    DISARMED = 13
    WITHDREW = 14  # from here on, it has survived
    BROKE_THROUGH = 15


class Term(Terms):
    """Of a target number. Those before piloting are a weapon's."""

    GUNNERY = "gunnery"
    WALKED = "walked"  # these four are in the order of the modes
    RAN = "ran"
    JUMPED = "jumped"
    SPRINTED = "sprinted"
    TARGET_MOVEMENT = "target's movement"
    TARGET_STATE = "target's state"
    RANGE = "range"
    MINIMUM_RANGE = "minimum range"
    TERRAIN = "terrain"
    COVER = "cover"
    HEAT = "heat"
    OWN_STATE = "own state"
    ARM = "arm"
    WEAPON = "weapon"
    CONDITIONS = "light and weather"
    SECOND_TARGET = "second target"
    PILOTING = "piloting"
    KICK = "kick"
    LAMENESS = "gyro and legs"
    BATTERING = "damage this phase"
    MISHAPS = "mishaps"
    FOOTING = "footing"
    HAZARD = "this hazard"
    OTHER = "other"


WEAPON_TERMS = int(Term.PILOTING)


class OptionalRule(enum.IntEnum):
    """A set of these is a number with one bit for each."""

    MOVING_BY_LANCES = 0
    MOVING_BY_SIDES = 1
    SPRINTING = 2
    BACKWARD_LEVEL_CHANGES = 3
    PARTIALLY_OCCUPIED_HEXES = 4
    CAREFUL_STAND = 5
    EXPANDED_ARM_FLIPPING = 6
    ONE_ARMED_PRONE_FIRE = 7
    FLOATING_CRITICALS = 8
    ENGINE_EXPLOSIONS = 9
    WRECKAGE = 10
    EXPANDED_DAMAGE_MODIFIERS = 11
    ENHANCED_FLAMERS = 12
    RAPID_FIRE_MACHINE_GUNS = 13
    PIERCING_BLADES = 14
    PROBE_TARGETING = 15
    ENHANCED_MISSILE_DEFENSE = 16
    CLEARING_WOODS = 17
    FIRE_AND_SMOKE = 18
    SIMPLIFIED_BUILDINGS = 19
    EJECTION = 20
    SKIN_OF_THE_TEETH = 21
    FORCED_WITHDRAWAL = 22
    BROKEN_MORALE = 23
    EXPANDED_PROBES = 24
    QUIRKS = 25


class Step(enum.IntEnum):
    """The tasks on the agenda. Those after the next phase are never met on a plain board."""

    DEPLOY = enum.auto()
    BEGIN_ROUND = enum.auto()
    BEGIN_PHASE = enum.auto()
    SELECT = enum.auto()
    MOVE = enum.auto()
    DESIGNATE = enum.auto()
    DECLARE_FIRE = enum.auto()
    SETTLE_LINE = enum.auto()
    AIM_WEAPON = enum.auto()
    RESOLVE_FIRE = enum.auto()
    LAND_SHOT = enum.auto()
    HOME_IN = enum.auto()
    UNJAM = enum.auto()
    DECLARE_BLOW = enum.auto()
    RESOLVE_BLOWS = enum.auto()
    ARRIVE = enum.auto()
    COOL = enum.auto()
    SHED_HEAT = enum.auto()
    RECOVER = enum.auto()
    UPKEEP = enum.auto()
    END_PHASE = enum.auto()
    BLAST = enum.auto()
    TAKE_EFFECT = enum.auto()
    NEXT_PHASE = enum.auto()
    SKID = enum.auto()
    COLLIDE = enum.auto()
    BURY = enum.auto()
    END_MOVE = enum.auto()
    HIDE = enum.auto()
    REVEAL = enum.auto()
    FLUSH = enum.auto()
    AMBUSH = enum.auto()
    END_AMBUSH = enum.auto()
    LOOK_OUT = enum.auto()
    SPOT = enum.auto()
    NOMINATE = enum.auto()
    DROP = enum.auto()
    PREPARE = enum.auto()
    CALL = enum.auto()
    COVER = enum.auto()
    SUPPORT = enum.auto()
    SHELL = enum.auto()
    BEAM = enum.auto()
    SWIVEL = enum.auto()
    ADJUST = enum.auto()
