"""What a player can be asked, what they can answer besides a hex or a unit, and how a battle can end."""

from mechgym.core.features import About, Declared
from mechgym.core.hexes import Facing
from mechgym.core.untitled_mech.terms import CEILING, MAX_CLIPS, MAX_CREW, MAX_LOCATIONS, MAX_WEAPONS, Form

# What a scenario may use, and so what a question, option or feature may need.
UNASSISTED = "no assist"
ELECTRONICS = "electronic warfare"
TRANSFORMATION = "a transformer"
EXTRA_ACTIONS = "extra actions"
FUSES = "fuses, with no assist"
HAZARDS = "deep water, or a hostile environment"


class Question(Declared):
    SEIZE = About("whether to spend a Mettle point to act first", needs=UNASSISTED)
    CREW = About("how many of the crew act", needs=EXTRA_ACTIONS)
    ACTION = About("which action to take, or where to make a half move")
    RESUME = About("whether to take the delayed action now")
    ALTITUDE = About("how high to end the move")
    DESTINATION = About("where to move")
    FACING = About("which way to face")
    WEAPON = About("with which weapon to attack")
    GEAR = About("which weapon to ready")
    CLIP = About("which clip to use", needs=UNASSISTED)
    TARGET = About("what to attack")
    SUBJECT = About("on whom to use the action")
    ARC = About("which side of its front to suppress")
    SALVO = About("how many shots to fire", needs=UNASSISTED)
    FUSE = About("how to set the fuse", needs=FUSES)
    REACTION = About("with which weapon to interrupt", needs=UNASSISTED)
    INTERCEPT = About("whether to intercept the attack with its shield", needs=UNASSISTED)
    DEFENSE = About("how to defend")
    METTLE = About("whether to spend Mettle points on the roll")
    SHIELD = About("whether to take the hit on a shielded location", needs=UNASSISTED)
    CALL = About("which location to strike")
    REDIRECT = About("whether to spend a Mettle point to take the hit elsewhere")
    SHOVE = About("where to force the foe")
    SLIP = About("where to slip away to")
    JETTISON = About("which pod to drop")


class Option(Declared):
    """Answers come first, then the free actions, the half actions and the full ones."""

    _ignore_ = "facing height clip crew place form number"

    WAIT = About("wait: the decision is someone else's")
    END_TURN = About("end the turn")
    DECLINE = About("decline")
    CONFIRM = About("go ahead")
    DODGE = About("dodge")
    PARRY = About("parry")
    NO_DEFENSE = About("make no defence, and keep its aim")
    ADD_METTLE = About("spend a Mettle point to add Mettle")
    REROLL = About("spend two Mettle points to reroll the dice that show 3 or less")
    LEFT = About("to the left")
    RIGHT = About("to the right")
    FIRE_ALL = About("fire as many as it may", needs=UNASSISTED)
    FIRE_HALF = About("fire half as many", needs=UNASSISTED)
    FIRE_ONE = About("fire one", needs=UNASSISTED)
    ON_IMPACT = About("set it to go off on impact", needs=FUSES)
    ON_SIGNAL = About("set it to go off on a signal", needs=FUSES)
    ON_TIMER = About("set it to go off as its next turn ends", needs=FUSES)
    for facing in Facing:
        vars()[f"FACE_{facing.name}"] = About(f"face {facing.name}")
    for height in range(CEILING + 1):
        vars()[f"ALTITUDE_{height}"] = About(f"end the move at altitude {height}")
    for clip in range(1, MAX_CLIPS + 1):
        vars()[f"CLIP_{clip}"] = About(f"use clip {clip}", needs=UNASSISTED)
    for crew in range(MAX_CREW + 1):
        vars()[f"CREW_{crew}"] = About(f"have {crew} of the crew act beside the pilot", needs=EXTRA_ACTIONS)
    for place in range(1, MAX_LOCATIONS + 1):
        vars()[f"LOCATION_{place}"] = About(f"location {place}", needs=f"{place} locations")

    SWITCH_BARRIER = About("switch its barrier on or off")
    JETTISON = About("drop a pod")
    LET_GO = About("let go of the mech that it holds")

    GUARD = About("guard")
    AIM = About("aim for a half action")
    HALF_MOVE = About("make a half move to another altitude")
    STAND = About("stand up")
    BRACE = About("brace a heavy weapon")
    READY = About("reload a weapon, or pick one up")
    DELAY = About("delay the rest of its turn")
    EJECT = About("eject, or launch its subunit")
    PINPOINT = About("pinpoint a foe")
    EVADE = About("evade the smart ordnance that seeks it")
    SHOOT_DOWN = About("shoot down that ordnance")
    JAM_SEEKERS = About("jam that ordnance", needs=ELECTRONICS)
    DETONATE = About("set off its fuses by signal", needs=FUSES)
    DEFUSE = About("disarm the ordnance that is stuck to it", needs=FUSES)
    EXTINGUISH = About("put out a fire")
    DAMAGE_CONTROL = About("use damage control")
    REPAIR = About("stop a leak, or steady its powerplant")
    JURY_RIG = About("jury-rig a fault")
    VENT = About("vent its absorbed energy")
    COORDINATE = About("coordinate the crew", needs=EXTRA_ACTIONS)
    JAM_SENSORS = About("jam a foe's sensors", needs=ELECTRONICS)
    JAM_ORDNANCE = About("jam a foe's ordnance", needs=ELECTRONICS)
    JAM_BARRIER = About("jam a foe's barrier", needs=ELECTRONICS)
    SCREEN_SENSORS = About("screen against sensors", needs=ELECTRONICS)
    SCREEN_ORDNANCE = About("screen against ordnance", needs=ELECTRONICS)
    SCREEN_BARRIER = About("screen against barriers", needs=ELECTRONICS)
    COUNTER_JAMMING = About("run ECCM", needs=ELECTRONICS)
    for form in Form:
        vars()[f"BECOME_{form.name}"] = About(f"change to its {form.name.lower()} form", needs=TRANSFORMATION)
    FEINT = About("feint")
    REPOSITION = About("reposition a foe")
    KNOCK_DOWN = About("knock a foe down")
    SHIFT_GRIP = About("shift its grip")
    WRENCH = About("disarm or dismember what it holds")
    ESCAPE = About("struggle against a hold")
    for number in range(1, MAX_WEAPONS + 1):
        vars()[f"WEAPON_{number}"] = About(f"attack with weapon {number}", needs=f"{number} weapons")
    STRIKE = About("strike with a limb")
    RAM = About("ram")
    GRAPPLE = About("grapple")

    FULL_ATTACK = About("make a full attack")
    FULL_GRAPPLE = About("grapple for a full action")
    CALLED_SHOT = About("call a shot")
    CHARGE = About("charge")
    OVERWATCH = About("go on overwatch")
    SUPPRESS = About("lay down suppressing fire")
    PATROL = About("go on combat patrol")
    FULL_AIM = About("aim for a full action")
    EXTINGUISH_ALL = About("put out all its fires")
    FULL_MOVE = About("make a full move")
    RUN = About("run or boost")
    ADVANCE = About("make a tactical advance")
    DISENGAGE = About("disengage")
    JUMP = About("jump")


OPTIONS = len(Option)
RUSH = OPTIONS  # a foolhardy rush: the one move that is no action, and so has no option
FIRST_FACING, FIRST_ALTITUDE, FIRST_CLIP, FIRST_CREW, FIRST_LOCATION, FIRST_FORM, FIRST_WEAPON = (
    int(Option[name])
    for name in ("FACE_N", "ALTITUDE_0", "CLIP_1", "CREW_0", "LOCATION_1", "BECOME_HUMANOID", "WEAPON_1")
)


class Cause(Declared):
    ROUND_CAP = About("the limit on rounds was reached")
    DEFEAT = About("a side has no working mech left")
