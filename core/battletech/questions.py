"""What a player can be asked, what they can answer besides a hex or a unit, and how a battle can end."""

from mechgym.core.battletech import uses
from mechgym.core.battletech.terms import Mode
from mechgym.core.compiler import rule
from mechgym.core.features import About, Declared

MOST_BINS_OFFERED = 12


class Question(Declared):
    EDGE = About("which edge to enter by", needs=uses.OPEN_EDGES)
    SELECTION = About("which 'Mech acts next")
    DESTINATION = About("which hex to move to, or which 'Mech to charge or jump on")
    MANNER = About("how to move there, and which way to face")
    GETTING_UP = About("whether a prone 'Mech stands, turns or stays")
    TARGET = About("which 'Mech to fire at", needs=uses.ASSISTED)
    SALVO = About("how much heat to spend on firing", needs=uses.ASSISTED)
    LINE = About("which way a divided line of sight to this 'Mech runs", needs=uses.UNASSISTED)
    POSTURE = About("whether to twist, flip arms, or which arm to lean on", needs=uses.UNASSISTED)
    WEAPON_TARGET = About("which 'Mech one weapon fires at", needs=uses.UNASSISTED)
    FLAMER = About("whether a flamer deals damage or heat", needs=uses.UNASSISTED)
    BIN = About("which bin feeds a weapon", needs=uses.UNASSISTED)
    PRIMARY = About("which target is the primary one", needs=uses.UNASSISTED)
    BLOW_TARGET = About("which 'Mech to strike")
    BLOW = About("how to strike it")
    COOK_OFF = About("which of two equally destructive bins explodes", needs=uses.UNASSISTED)
    RAM = About("whether to charge or jump on that 'Mech, and from where")
    GIVE_WAY = About("which hex to give way to, under a death from above")
    SWERVE = About("which way to go on, after a missed charge")
    DODGE = About("whether to dodge a domino effect")
    DESIGNATION = About("which 'Mech to designate with TAG", needs=uses.DESIGNATORS)
    HOMING = About("which designated 'Mech an Arrow IV homes on", needs=uses.ARTILLERY)
    SPOT = About("which 'Mech to spot for indirect fire", needs=uses.UNASSISTED)
    SECOND_POSTURE = About("whether to try to both twist and flip", needs=uses.CONTORTION)
    RATE = About("how many shots a rapid-fire weapon fires", needs=uses.ADVANCED_UNASSISTED)
    AIM = About("which location to aim at", needs=uses.UNASSISTED)
    INTERCEPT = About("whether to engage an anti-missile system", needs=uses.ADVANCED_UNASSISTED)
    BLADE = About("whether to power a vibroblade, or to extend a blade behind a punch", needs=uses.BLADES)
    COOLANT = About("whether to use a coolant pod", needs=uses.ADVANCED_UNASSISTED)
    UPKEEP = About("what to do in the End Phase", needs=uses.CHORES)
    DUMP = About("whether to dump one bin", needs=uses.UNASSISTED)
    SWITCH = About("whether to switch one piece of equipment on or off", needs=uses.ADVANCED_UNASSISTED)
    HEAT_SINK = About("whether to switch off one more heat sink", needs=uses.UNASSISTED)
    ITEM = About("whether to lift or unload one item of cargo", needs=uses.CARGO)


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
    DROP_CARGO = About("spend 1 MP to drop all cargo here", needs=uses.CARGO)
    SPRINT = About("sprint in place of running, and make no attack", needs=uses.SPRINTING)
    ENGAGE_MASC = About("engage MASC, and run", needs=uses.SPEED_BOOSTS)
    ENGAGE_SUPERCHARGER = About("engage the supercharger, and run", needs=uses.SPEED_BOOSTS)
    USE_BOOSTERS = About("jump with the boosters, and not the jets", needs=uses.BOOSTERS)
    STAND_WALKING = About("try to stand, walking")
    STAND_RUNNING = About("try to stand, running")
    STAND_CAREFULLY = About("spend the whole move on standing up", needs=uses.CAREFUL_STAND)
    HOLD = About("do not attack")
    DECLINE = About("no: leave things as they are")
    CONFIRM = About("yes", needs=uses.CHORES)
    FIRE_COOL = About("fire the best weapons that end the turn below 5 heat", needs=uses.ASSISTED)
    FIRE_WARM = About("fire the best weapons that end the turn below 8 heat", needs=uses.ASSISTED)
    FIRE_HOT = About("fire the best weapons that end the turn below 14 heat", needs=uses.ASSISTED)
    FIRE_ALL = About("fire everything that can hit", needs=uses.ASSISTED)
    FIRE_SPARING_ARMS = About("fire as for 8 heat, keeping the arms free to strike", needs=uses.ASSISTED)
    PUNCH_LEFT = About("punch or claw with the left arm")
    PUNCH_RIGHT = About("punch or claw with the right arm")
    PUNCH_BOTH = About("punch or claw with both arms")
    KICK_LEFT = About("kick with the left leg")
    KICK_RIGHT = About("kick with the right leg")
    PUSH = About("push with both arms")
    CLUB = About("swing the club")
    CHOP = About("swing the physical weapon", needs=uses.PHYSICAL_WEAPONS)
    CHOP_HIGH = About("swing the physical weapon at the upper body", needs=uses.PHYSICAL_WEAPONS)
    CHOP_LOW = About("swing the physical weapon at the legs", needs=uses.PHYSICAL_WEAPONS)
    EDGE_NORTH = About("enter from the north", needs=uses.OPEN_EDGES)
    EDGE_EAST = About("enter from the east", needs=uses.OPEN_EDGES)
    EDGE_SOUTH = About("enter from the south", needs=uses.OPEN_EDGES)
    EDGE_WEST = About("enter from the west", needs=uses.OPEN_EDGES)
    STRAIGHT = About("keep the torso straight", needs=uses.UNASSISTED)
    TWIST_LEFT = About("twist the torso left", needs=uses.UNASSISTED)
    TWIST_RIGHT = About("twist the torso right", needs=uses.UNASSISTED)
    FLIP_ARMS = About("flip both arms to the rear", needs=uses.UNASSISTED)
    PROP_LEFT = About("lean on the left arm", needs=uses.UNASSISTED)
    PROP_RIGHT = About("lean on the right arm", needs=uses.UNASSISTED)
    LINE_LEFT = About("run the line through the hexes on the attacker's left", needs=uses.UNASSISTED)
    LINE_RIGHT = About("run the line through the hexes on the attacker's right", needs=uses.UNASSISTED)
    BURN = About("deal the flamer's damage", needs=uses.UNASSISTED)
    HEAT_UP = About("deal heat instead of damage", needs=uses.UNASSISTED)
    FIND_CLUB = About("pick up a club, in place of any attack", needs=uses.UNASSISTED)
    FIRE_AT_GROUND = About("fire at an empty hex, to use up a shot or to build heat", needs=uses.UNASSISTED)
    CHARGE_CAPACITOR = About("charge the capacitor in place of firing", needs=uses.ADVANCED_UNASSISTED)
    RATE_1 = About("fire 1 shot", needs=uses.ADVANCED_UNASSISTED)
    RATE_2 = About("fire 2 shots", needs=uses.ADVANCED_UNASSISTED)
    RATE_3 = About("fire 3 shots", needs=uses.ADVANCED_UNASSISTED)
    RATE_4 = About("fire 4 shots", needs=uses.ADVANCED_UNASSISTED)
    RATE_5 = About("fire 5 shots", needs=uses.ADVANCED_UNASSISTED)
    RATE_6 = About("fire 6 shots", needs=uses.ADVANCED_UNASSISTED)
    AIM_HEAD = About("aim at the head", needs=uses.UNASSISTED)
    AIM_CENTER_TORSO = About("aim at the centre torso", needs=uses.UNASSISTED)
    AIM_LEFT_TORSO = About("aim at the left torso", needs=uses.UNASSISTED)
    AIM_RIGHT_TORSO = About("aim at the right torso", needs=uses.UNASSISTED)
    AIM_LEFT_ARM = About("aim at the left arm", needs=uses.UNASSISTED)
    AIM_RIGHT_ARM = About("aim at the right arm", needs=uses.UNASSISTED)
    AIM_LEFT_LEG = About("aim at the left leg", needs=uses.UNASSISTED)
    AIM_RIGHT_LEG = About("aim at the right leg", needs=uses.UNASSISTED)
    DUMP = About("choose bins to dump in the next turn", needs=uses.UNASSISTED)
    SWITCH = About("choose equipment to switch on or off", needs=uses.ADVANCED_UNASSISTED)
    SET_HEAT_SINKS = About("choose how many heat sinks are off", needs=uses.UNASSISTED)
    UNJAM = About("spend the next turn on clearing jams", needs=uses.ADVANCED_UNASSISTED)
    SHUT_DOWN = About("shut down", needs=uses.UNASSISTED)
    RESTART = About("restart", needs=uses.UNASSISTED)
    EJECT = About("fire the full-head ejection system", needs=uses.ADVANCED_UNASSISTED)
    LIFT = About("choose an item of cargo to lift", needs=uses.CARGO)
    UNLOAD = About("choose an item of cargo to unload", needs=uses.CARGO)
    BIN_1 = About("the 1st suitable bin", needs=uses.UNASSISTED)
    BIN_2 = About("the 2nd suitable bin", needs=uses.UNASSISTED)
    BIN_3 = About("the 3rd suitable bin", needs=uses.UNASSISTED)
    BIN_4 = About("the 4th suitable bin", needs=uses.UNASSISTED)
    BIN_5 = About("the 5th suitable bin", needs=uses.UNASSISTED)
    BIN_6 = About("the 6th suitable bin", needs=uses.UNASSISTED)
    BIN_7 = About("the 7th suitable bin", needs=uses.UNASSISTED)
    BIN_8 = About("the 8th suitable bin", needs=uses.UNASSISTED)
    BIN_9 = About("the 9th suitable bin", needs=uses.UNASSISTED)
    BIN_10 = About("the 10th suitable bin", needs=uses.UNASSISTED)
    BIN_11 = About("the 11th suitable bin", needs=uses.UNASSISTED)
    BIN_12 = About("the 12th suitable bin", needs=uses.UNASSISTED)


class Cause(Declared):
    ROUND_CAP = About("the limit on rounds was reached")
    LAST_STANDING = About("only one side has a 'Mech left")
    MUTUAL_DESTRUCTION = About("both sides lost their last 'Mechs in one turn")
    STALEMATE = About("no 'Mech can move or harm another")


# Options that stand in a run follow the order of the enum that they spell out.


@rule
def manner_option(mode: int, facing: int) -> int:
    """A sprint takes the options of a run."""
    return Option.WALK_N + ((Mode.RUN if mode == Mode.SPRINT else mode) - 1) * 6 + facing


@rule
def mode_and_facing(option: int) -> tuple[int, int]:
    return (option - Option.WALK_N) // 6 + 1, (option - Option.WALK_N) % 6


@rule
def is_manner(option: int) -> bool:
    return Option.WALK_N <= option <= Option.JUMP_NW
