"""What an observation can hold. No feature belongs to one body plan: modules are summed up by their kind.

Harm is what is expected to be lost, as a share of a whole mech.
"""

from mechgym.core.features import About, Declared, Preview, Vocabulary
from mechgym.core.untitled_mech.construction.tables import CLASSES
from mechgym.core.untitled_mech.questions import ELECTRONICS, HAZARDS, Option, Question
from mechgym.core.untitled_mech.state import MAX_DICE
from mechgym.core.untitled_mech.terms import CEILING, Form, Limb

EXACT, ESTIMATE = Preview.EXACT, Preview.ESTIMATE
HARM_SCALE = 0.5
RANGE_SCALE = 24
MOVE_SCALE = 16


class HexFeature(Declared):
    """Previews are of moving there, facing the nearest foe as well as it can, and are 0 in other hexes."""

    LEVEL = About("level of the ground", 3)
    GOING = About("1 for bad terrain, 2 for very bad, 3 for deep water and 4 for impassable", 4)
    COVER = About("1 for light cover, 2 for heavy and 3 for total", 3)
    VEIL = About("the strength of the smoke or anti-beam cloud here, or -10 under a flare", 10)
    MINES = About("1 where a foe's mines lie, and -1 for only this side's")
    OCCUPANT = About("1 for this side's mech, and -1 for a foe's")
    ACTING_UNIT = About("the acting mech stands here")
    COST = About("the least MA that gets there", MOVE_SCALE, EXACT)
    RANGE = About("hexes from there to the nearest of the three nearest foes", RANGE_SCALE, ESTIMATE)
    CLOSING = About("how much nearer that is", MOVE_SCALE, ESTIMATE)
    FLANKING = About("1 at that foe's side, and 2 at its rear", 2, ESTIMATE)
    DEALT = About(
        "harm of a half attack from there, less that from here; or harm of aiming there", HARM_SCALE, ESTIMATE
    )
    REFUGE = About(
        "harm that cover there would avert in each turn at close quarters, less that here", HARM_SCALE / 4, ESTIMATE
    )
    LATER = About("harm of a whole turn's attacks from there, less that from here", HARM_SCALE, ESTIMATE)
    AVERTED = About("harm from foes here, less that there and on the way", HARM_SCALE, ESTIMATE)


class UnitFeature(Declared):
    """A side's rows are its mechs, each followed by that of any subunit. Previews are of picking this row."""

    _ignore_ = "form limb kind"

    PRESENT = About("it is on the field, is awaited, or is a docked subunit")
    OWN = About("it is on this side")
    ACTING = About("the decision is for it")
    INVOLVED = About("it is the other party to the attack that is being resolved")
    FIELDED = About("it is on the field")
    COLUMN = About("its column, as a share of the field's width")
    ROW = About("its row, likewise")
    ALTITUDE = About("its height above the ground", CEILING)
    SHELTER = About("1 in light cover, and 2 in heavy", 2)
    FACING_OFF = About("0 if the acting mech is at its front, 1 at its side and 2 at its rear", 2)
    BEARING_OFF = About("the same, of where it lies from the acting mech", 2)
    for form in Form:
        vars()[f"IS_{form.name}"] = About(f"it is in its {form.name.lower()} form")
    TONS = About("its weight", 80)
    LAND = About("its MA on land", MOVE_SCALE)
    FLIGHT = About("its MA in the air, or that of its jump jets", MOVE_SCALE)
    SWIM = About("its MA in water", MOVE_SCALE, needs=HAZARDS)
    MANEUVER = About("its maneuver value", 10)
    LIFT = About("its lift points", 80)
    HINDRANCE = About("its penalty for encumbrance, or for being held", 8)
    DODGE = About("its Dodge, before Mettle", 24)
    PARRY = About("its Parry, likewise", 24)
    GUNNERY = About("its pool for ranged attacks", MAX_DICE)
    MELEE = About("its pool in melee", MAX_DICE)
    METTLE = About("its pilot's Mettle", 5)
    METTLE_POINTS = About("its Mettle points", 8)
    HEALTH = About("its pilot's health", 12)
    SENSORS = About("the class of its sensors", len(CLASSES))
    STRENGTH = About("the share of it that is left, as the `strength` potential has it")
    CORE_SP = About("its core's SP", 22)
    CORE_DR = About("its core's DR", 16)
    for limb in Limb:
        vars()[f"{limb.name}_SHARE"] = About(
            f"the chance that a hit is rolled for a location of the kind `{limb.name.lower()}`", 100
        )
    for kind in Limb:
        vars()[f"{kind.name}_LEFT"] = About(
            f"the share of their SP and DR that its locations of the kind `{kind.name.lower()}` have left"
        )
    SHIELD = About("its shield's DR", 8)
    BARRIER = About("its barrier's capacity", 25)
    ENERGY = About("how full its reservoir is")
    MELEE_DAMAGE = About("the highest damage among its melee attacks that are ready", 16)
    RANGED_DAMAGE = About("the same for its ranged ones", 16)
    RATE = About("the shots that those can fire in a full attack", 12)
    COMBAT_RANGE = About("the longest combat range among them", 10)
    UNREADY = About("its weapons that are whole, but empty, charging or otherwise unready", 3)
    PRONE = About("it is prone")
    STAGGERED = About("turns for which it is staggered", 4)
    SHUT_DOWN = About("turns for which it is shut down", 4)
    SURPRISED = About("it is surprised")
    SUPPRESSED = About("it is under suppressing fire")
    CONTROL = About("the control points on it, over its LP", 6)
    HOLDING = About("it holds another mech")
    BURNING = About("the damage of its worst fire", 6)
    FAULTY = About("it has a leak, a short or a disabled module")
    SOUGHT = About("smart ordnance seeks it, or a fuse is stuck to it")
    JAMMED = About("the sensor classes that jamming takes from it", 5, needs=ELECTRONICS)
    JAMMING = About("the systems of electronic warfare that it runs", 3, needs=ELECTRONICS)
    FLOODED = About("its core is breached, or its cockpit flooded or open to space", needs=HAZARDS)
    AIM = About("the half actions for which it has aimed", 2)
    FEINT = About("what its feint takes from a foe's defence", 10)
    GUARDING = About("it guards")
    RUNNING = About("it runs")
    WATCHING = About("it is on overwatch or combat patrol")
    DELAYED = About("the half actions that it has delayed", 2)
    HAS_GONE = About("it has begun its turn in this round")
    RANGE = About("hexes from the acting mech", RANGE_SCALE, EXACT)
    HIT_CHANCE = About("chance that the attack being aimed beats its best defence, or hits its hex", 1, EXACT)
    DEALT = About("harm of the attack or the action", HARM_SCALE, ESTIMATE)
    AVERTED = About("harm that the action averts", HARM_SCALE, ESTIMATE)


class OptionFeature(Declared):
    OFFERED = About("the option is legal now")
    HALVES = About("the half actions that it takes", 2)
    DAMAGE = About("its weapon's damage", 16)
    RANGE = About("that weapon's combat range; negative for its reach in melee", 10)
    RATE = About("that weapon's rate", 6)
    SHOTS = About("one over the attacks that its shots will last for")
    SP = About("its location's SP", 22)
    DR = About("that location's DR", 16)
    IMPORTANCE = About("the harm of losing that location")
    CHANCE = About("chance that it succeeds on its best target; for a defence, that it is beaten", 1, ESTIMATE)
    DEALT = About("harm that it deals, or adds to the next attack", HARM_SCALE, ESTIMATE)
    AVERTED = About("harm that it averts", HARM_SCALE, ESTIMATE)


class ContextFeature(Declared):
    ROUND = About("the round, as a share of the cap")
    ESCALATION = About("what escalation adds to every attack", 10)
    DARKNESS = About("1 in dim light, and 2 in darkness", 2, needs=HAZARDS)
    MEDIUM = About("1 under water, and -1 in space", needs=HAZARDS)
    PRESSURE = About("1 for high pressure, and 2 for extreme", 2, needs=HAZARDS)
    STRENGTH_LEAD = About("this side's `strength` potential")
    HALVES = About("the acting mech's half actions left, if it is its turn", 2)
    CAN_FULL = About("it could take a full action")
    MARGIN = About("the degrees of success of the roll on which Mettle may be spent", 10)
    NEAREST = About("hexes to the nearest foe", RANGE_SCALE, ESTIMATE)
    DEALT = About("harm of a half attack from here", HARM_SCALE, ESTIMATE)
    LATER = About("harm of a whole turn's attacks from here", 2 * HARM_SCALE, ESTIMATE)
    TAKEN = About("harm from its foes' next turns, where it stands", 2 * HARM_SCALE, ESTIMATE)


FIRST_IS_FORM, FIRST_SHARE, FIRST_LEFT = (int(UnitFeature[name]) for name in ("IS_HUMANOID", "HEAD_SHARE", "HEAD_LEFT"))
VOCABULARY = Vocabulary(HexFeature, UnitFeature, OptionFeature, ContextFeature, Question, Option)
