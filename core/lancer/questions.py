"""What a player can be asked, what they can answer besides a hex or a unit, and how a battle can end."""

from mechgym.core.features import About, Declared
from mechgym.core.lancer.terms import CEILING, MAX_FITTINGS, MAX_POWERS, MAX_WEAPONS

# What a scenario may use, and so what a question, option or feature may need.
UNASSISTED = "no assist"
OBJECTIVES = "objectives"
FLIGHT = "flight"
AI = "an AI"
RECON = "a recon"
CARGO = "an escort or extraction"
MISSION = "linked battles"
RESTS = "rests, with no assist"


class Question(Declared):
    DEPLOYMENT = About("where to deploy", needs=UNASSISTED)
    ACTIVATION = About("who takes the next turn")
    ACTION = About("which action to take, or where to walk")
    ALTITUDE = About("how high to end the flight", needs=FLIGHT)
    DESTINATION = About("where to jump, fly, teleport or move")
    FOLLOW_UP = About("which weapon or tech option to use next")
    TARGET = About("what to aim at")
    CONSUME = About("whether to consume Lock On", needs=UNASSISTED)
    KNOCKBACK = About("whether to knock the target back", needs=UNASSISTED)
    BRACE = About("whether to brace")
    OVERWATCH = About("with which weapon to take an overwatch shot")
    PREPARATION = About("which action to prepare")
    TRIGGER = About("what will trigger the prepared action")
    SPRING = About("whether to take the prepared action")
    STABILIZE = About("whether to cool or to repair")
    RECOVERY = About("what else to put right")
    CURE = About("which condition to clear")
    TRAUMA = About("which mount or system is destroyed", needs=UNASSISTED)
    DETONATION = About("whether to self-destruct now")
    REST = About("what to spend repairs on", needs=RESTS)


class Option(Declared):
    """Options that stand in a run follow the order of the enum or the count that they spell out."""

    WAIT = About("wait: the decision is someone else's")
    END_TURN = About("end the turn")
    DECLINE = About("decline")
    CONFIRM = About("go ahead")
    STAND_UP = About("stand up, in place of the standard move")
    JUMP = About("jump, in place of the standard move")
    FLY = About("fly", needs=FLIGHT)
    BOOST = About("boost")
    HIDE = About("hide")
    PREPARE = About("prepare an action")
    EJECT = About("eject")
    SELF_DESTRUCT = About("start to self-destruct")
    SHUT_DOWN = About("shut down")
    BREAK_FREE = About("try to break out of a grapple")
    RELOAD = About("reload")
    BARRAGE = About("barrage")
    FULL_TECH = About("take two quick tech options")
    DISENGAGE = About("disengage")
    STABILIZE = About("stabilize")
    BOOT_UP = About("boot up")
    MOUNT = About("mount the mech")
    DISMOUNT = About("dismount")
    AVERT_MELTDOWN = About("try to avert the meltdown")
    SHAKE_OFF = About("try to shake off a jockey")
    SCOUT = About("find out whether this is the true zone", needs=RECON)
    OVERCHARGE = About("overcharge")
    LET_GO = About("let go of the grappled character")
    EXTRACT = About("extract, which ends the turn", needs=CARGO)
    HAND_OVER = About("hand the mech over to its AI", needs=AI)
    TAKE_BACK = About("take the controls back", needs=AI)
    BRACE = About("brace")
    COOL = About("clear all heat, and Exposed")
    REPAIR = About("spend a repair to restore all HP")
    CLEAR_BURN = About("clear all burn")
    CLEAR_IMMOBILIZED = About("clear Immobilized")
    CLEAR_IMPAIRED = About("clear Impaired")
    CLEAR_JAMMED = About("clear Jammed")
    CLEAR_LOCK_ON = About("clear Lock On")
    CLEAR_SHREDDED = About("clear Shredded")
    CLEAR_SLOWED = About("clear Slowed")
    CLEAR_STUNNED = About("clear Stunned")
    WHEN_FOE_MOVES = About("when a foe moves within the action's reach")
    WHEN_FOE_CLOSES = About("when a foe moves adjacent")
    WHEN_FOE_ATTACKS = About("when a foe has attacked")
    WHEN_FRIEND_MOVES = About("when a friend moves within the action's reach")
    RESTORE_STRUCTURE = About("spend 2 repairs on a point of structure", needs=RESTS)
    RESTORE_STRESS = About("spend 2 repairs on a point of stress", needs=RESTS)
    REBUILD = About("spend 4 of the side's repairs on the wreck", needs=RESTS)

    _ignore_ = "height gear weapon power"
    for height in range(CEILING + 1):
        vars()[f"ALTITUDE_{height}"] = About(f"end the flight {height} above the ground", needs=FLIGHT)
    for gear in range(1, MAX_FITTINGS + 1):
        vars()[f"GEAR_{gear}"] = About(f"weapon or system {gear}", needs=UNASSISTED)
    # From here on, each is a power on the sheet.
    for weapon in range(1, MAX_WEAPONS + 1):
        vars()[f"WEAPON_{weapon}"] = About(f"attack with weapon {weapon}", needs=f"{weapon} weapons")
    for power in range(1, MAX_POWERS + 1):
        vars()[f"POWER_{power}"] = About(f"use power {power}, of a system or the like", needs=f"{power} powers")

    RAM = About("ram")
    GRAPPLE = About("grapple")
    IMPROVISED_ATTACK = About("make an improvised attack")
    INVADE = About("invade, with Fragment Signal")
    LOCK_ON = About("lock on")
    BOLSTER = About("bolster")
    SCAN = About("scan")
    SEARCH = About("search for a hidden character or mine")
    DISARM = About("disarm a mine")
    JOCKEY_DISTRACT = About("jockey, and distract")
    JOCKEY_SHRED = About("jockey, and shred")
    JOCKEY_DAMAGE = About("jockey, and damage")
    RIDE = About("climb onto a friend's mech")


FIRST_ALTITUDE, FIRST_GEAR, FIRST_POWER = (int(Option[name]) for name in ("ALTITUDE_0", "GEAR_1", "WEAPON_1"))
POWERS = len(Option) - FIRST_POWER
FIRST_BASIC = MAX_WEAPONS + MAX_POWERS  # the powers that everyone has


class Cause(Declared):
    ROUND_CAP = About("the limit on rounds was reached")
    DEFEAT = About("a side has no working mech left")
    TIME = About("the sitrep's last round is over")
    EXTRACTION = About("the objective was extracted")
    OBJECTIVE_LOST = About("the objective was destroyed")
    MISSION = About("the last of the linked battles is over")
