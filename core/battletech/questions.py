"""What a player can be asked, what they can answer besides a hex or a unit, and how a battle can end."""

from mechgym.core.compiler import rule
from mechgym.core.features import About, Declared

# What a scenario may use, and so what a question, option or feature may need.
ASSISTED = "assist"
UNASSISTED = "no assist"
OPEN_EDGES = "no fixed edges"
HATCHETS = "hatchets"

MOST_BINS_OFFERED = 12


class Question(Declared):
    EDGE = About("which edge to enter by", needs=OPEN_EDGES)
    SELECTION = About("which 'Mech acts next")
    DESTINATION = About("which hex to move to")
    MANNER = About("how to move there, and which way to face")
    GETTING_UP = About("whether a prone 'Mech stands, turns or stays")
    TARGET = About("which 'Mech to fire at", needs=ASSISTED)
    SALVO = About("how much heat to spend on firing", needs=ASSISTED)
    LINE = About("which way a divided line of sight to this 'Mech runs", needs=UNASSISTED)
    POSTURE = About("whether to twist, flip arms, or which arm to lean on", needs=UNASSISTED)
    WEAPON_TARGET = About("which 'Mech one weapon fires at", needs=UNASSISTED)
    FLAMER = About("whether a flamer deals damage or heat", needs=UNASSISTED)
    BIN = About("which bin feeds a weapon", needs=UNASSISTED)
    PRIMARY = About("which target is the primary one", needs=UNASSISTED)
    BLOW_TARGET = About("which 'Mech to strike")
    BLOW = About("how to strike it")
    COOK_OFF = About("which of two equally destructive bins explodes", needs=UNASSISTED)


class Option(Declared):
    WAIT = About("wait: the decision is someone else's")
    STAND_STILL = About("stay as it is")
    WALK_N = About("walk, ending facing N")
    WALK_NE = About("walk, ending facing NE")
    WALK_SE = About("walk, ending facing SE")
    WALK_S = About("walk, ending facing S")
    WALK_SW = About("walk, ending facing SW")
    WALK_NW = About("walk, ending facing NW")
    RUN_N = About("run, ending facing N")
    RUN_NE = About("run, ending facing NE")
    RUN_SE = About("run, ending facing SE")
    RUN_S = About("run, ending facing S")
    RUN_SW = About("run, ending facing SW")
    RUN_NW = About("run, ending facing NW")
    JUMP_N = About("jump, landing facing N")
    JUMP_NE = About("jump, landing facing NE")
    JUMP_SE = About("jump, landing facing SE")
    JUMP_S = About("jump, landing facing S")
    JUMP_SW = About("jump, landing facing SW")
    JUMP_NW = About("jump, landing facing NW")
    DROP_PRONE = About("keep 1 MP to drop prone at the end of this move")
    STAND_WALKING = About("try to stand, walking")
    STAND_RUNNING = About("try to stand, running")
    HOLD = About("do not attack")
    FIRE_COOL = About("fire the best weapons that end the turn below 5 heat", needs=ASSISTED)
    FIRE_WARM = About("fire the best weapons that end the turn below 8 heat", needs=ASSISTED)
    FIRE_HOT = About("fire the best weapons that end the turn below 14 heat", needs=ASSISTED)
    FIRE_ALL = About("fire everything that can hit", needs=ASSISTED)
    FIRE_SPARING_ARMS = About("fire as for 8 heat, keeping the arms free to strike", needs=ASSISTED)
    PUNCH_LEFT = About("punch with the left arm")
    PUNCH_RIGHT = About("punch with the right arm")
    PUNCH_BOTH = About("punch with both arms")
    KICK_LEFT = About("kick with the left leg")
    KICK_RIGHT = About("kick with the right leg")
    CHOP = About("swing the hatchet", needs=HATCHETS)
    CHOP_HIGH = About("swing the hatchet at the upper body", needs=HATCHETS)
    CHOP_LOW = About("swing the hatchet at the legs", needs=HATCHETS)
    EDGE_NORTH = About("enter from the north", needs=OPEN_EDGES)
    EDGE_EAST = About("enter from the east", needs=OPEN_EDGES)
    EDGE_SOUTH = About("enter from the south", needs=OPEN_EDGES)
    EDGE_WEST = About("enter from the west", needs=OPEN_EDGES)
    STRAIGHT = About("keep the torso straight", needs=UNASSISTED)
    TWIST_LEFT = About("twist the torso left", needs=UNASSISTED)
    TWIST_RIGHT = About("twist the torso right", needs=UNASSISTED)
    FLIP_ARMS = About("flip both arms to the rear", needs=UNASSISTED)
    PROP_LEFT = About("lean on the left arm", needs=UNASSISTED)
    PROP_RIGHT = About("lean on the right arm", needs=UNASSISTED)
    LINE_LEFT = About("run the line through the hexes on the attacker's left", needs=UNASSISTED)
    LINE_RIGHT = About("run the line through the hexes on the attacker's right", needs=UNASSISTED)
    BURN = About("deal the flamer's damage", needs=UNASSISTED)
    HEAT_UP = About("deal heat instead of damage", needs=UNASSISTED)
    BIN_1 = About("the 1st suitable bin", needs=UNASSISTED)
    BIN_2 = About("the 2nd suitable bin", needs=UNASSISTED)
    BIN_3 = About("the 3rd suitable bin", needs=UNASSISTED)
    BIN_4 = About("the 4th suitable bin", needs=UNASSISTED)
    BIN_5 = About("the 5th suitable bin", needs=UNASSISTED)
    BIN_6 = About("the 6th suitable bin", needs=UNASSISTED)
    BIN_7 = About("the 7th suitable bin", needs=UNASSISTED)
    BIN_8 = About("the 8th suitable bin", needs=UNASSISTED)
    BIN_9 = About("the 9th suitable bin", needs=UNASSISTED)
    BIN_10 = About("the 10th suitable bin", needs=UNASSISTED)
    BIN_11 = About("the 11th suitable bin", needs=UNASSISTED)
    BIN_12 = About("the 12th suitable bin", needs=UNASSISTED)


class Cause(Declared):
    ROUND_CAP = About("the limit on rounds was reached")
    LAST_STANDING = About("only one side has a 'Mech left")
    MUTUAL_DESTRUCTION = About("both sides lost their last 'Mechs in one turn")
    STALEMATE = About("no 'Mech can move or harm another")


# Options that stand in a run follow the order of the enum that they spell out.


@rule
def manner_option(mode: int, facing: int) -> int:
    return Option.WALK_N + (mode - 1) * 6 + facing


@rule
def mode_and_facing(option: int) -> tuple[int, int]:
    return (option - Option.WALK_N) // 6 + 1, (option - Option.WALK_N) % 6


@rule
def is_manner(option: int) -> bool:
    return Option.WALK_N <= option <= Option.JUMP_NW
