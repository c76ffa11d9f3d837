"""What an observation can hold. Harm is damage, by how much its target matters. Edge is all else, priced alike."""

from mechgym.core.features import About, Declared, Preview, Vocabulary
from mechgym.core.lancer.questions import AI, CARGO, FLIGHT, MISSION, OBJECTIVES, RECON, UNASSISTED, Option, Question
from mechgym.core.lancer.terms import CEILING, MAX_FIGHTS

EXACT, ESTIMATE = Preview.EXACT, Preview.ESTIMATE
DAMAGE_SCALE = 16
RANGE_SCALE = 24
STEP_SCALE = 10


class HexFeature(Declared):
    """Previews are of moving there or aiming there, and are 0 in other hexes."""

    LEVEL = About("level of the ground", 6)
    HEIGHT = About("size of the object that is built here; negative for a wreck", 3)
    OBJECT_HP = About("that object's HP", 30)
    DIFFICULT = About("difficult terrain")
    DANGEROUS = About("dangerous terrain")
    VEILED = About("1 for foliage, and -1 for smoke")
    ZONE = About("1 in a control zone, and -1 in the extraction zone", needs=OBJECTIVES)
    TRUTH = About("1 in the zone that is known to be true, and -1 in one known to be false", needs=RECON)
    OBJECTIVE = About("the share of its HP that the objective here has left", needs=CARGO)
    OCCUPANT = About("1 for this side's mech and -1 for a foe's, where it is thought to be; half as much for a pilot")
    ACTING_UNIT = About("the acting character stands here")
    DEVICE = About("the share of its HP that a drone or a device here has left, negative for a foe's")
    MINE = About("1 for a mine that is known to be here, and -1 where a hidden one's planter stood")
    STEPS = About("what the move costs", STEP_SCALE, EXACT)
    RISKY = About("the way there passes dangerous terrain or a known mine", 1, ESTIMATE)
    RANGE = About("spaces from there to the nearest working foe", RANGE_SCALE, EXACT)
    COVER = About("its cover there, on average over its foes, with 3 for out of sight", 3, ESTIMATE)
    DEALT = About(
        "harm of its attacks from there in this turn, less that from here; or harm of aiming there",
        DAMAGE_SCALE,
        ESTIMATE,
    )
    EDGE = About("edge of aiming there", DAMAGE_SCALE, ESTIMATE)
    LATER = About("damage that it could deal after one more move, less that from here", DAMAGE_SCALE, ESTIMATE)
    TAKEN = About("damage from all foes there, with overwatch on the way, less that here", DAMAGE_SCALE, ESTIMATE)
    CLOSING = About("how much nearer to the nearest foe it is", STEP_SCALE, ESTIMATE)
    PROGRESS = About("how much nearer it is to where the sitrep wants it", STEP_SCALE, ESTIMATE, OBJECTIVES)
    AT_GOAL = About("it is where the sitrep wants it", 1, ESTIMATE, OBJECTIVES)
    SITE_MERIT = About("how `assist` would rate deploying here, in hexes", 30, ESTIMATE, UNASSISTED)


class UnitFeature(Declared):
    """A side's rows are its mechs, and then their pilots. Previews are of picking this row."""

    PRESENT = About("it is on the field or awaited, or is a pilot who is to act aboard")
    OWN = About("it is on this side")
    ACTING = About("the decision is for it")
    INVOLVED = About("it is the other party to the decision: the attacker, the mover or the patient")
    PILOT = About("it is a pilot")
    UNMANNED = About("it is a mech that nobody drives")
    CONTROL = About("1 while its AI has it, and -1 in cascade", needs=AI)
    COLUMN = About("its column, as a share of the field's width; for a hidden foe, where it was last placed")
    ROW = About("its row, likewise")
    DRIFT = About("how far from there it may be", STEP_SCALE)
    ALTITUDE = About("its height above the ground; negative if it is falling", CEILING)
    SIZE = About("its size", 3)
    HP = About("its HP", 30)
    HP_SHARE = About("the same, as a share of its most")
    OVERSHIELD = About("its overshield", 10)
    STRUCTURE = About("its structure", 4)
    STRESS = About("its stress", 4)
    HEAT_ROOM = About("the heat that it can take without overheating", 12)
    DANGER_ZONE = About("it is in the danger zone")
    BURN = About("its burn", 10)
    REPAIRS = About("its repairs", 8)
    OVERCHARGES = About("how often it has overcharged", 3)
    MELTDOWN = About("one over the turns until its reactor melts down")
    HULL = About("its Hull", 6)
    AGILITY = About("its Agility", 6)
    SYSTEMS = About("its Systems", 6)
    ENGINEERING = About("its Engineering", 6)
    GRIT = About("its grit", 6)
    ARMOR = About("its armour", 4)
    EVASION = About("its evasion", 20)
    E_DEFENSE = About("its e-defense", 20)
    SENSORS = About("its sensors", 20)
    TECH_ATTACK = About("its tech attack", 8)
    SAVE_TARGET = About("its save target", 20)
    SPEED = About("its speed", STEP_SCALE)
    GUARDIAN = About("it gives cover to friends")
    FLIGHT = About("1 with jump jets, 2 if it flies and 3 if it hovers", 3, needs=FLIGHT)
    RESISTANCES = About("kinds of harm that it resists or ignores", 5)
    MELEE_DAMAGE = About("average damage of its melee weapons that are ready, together", 30)
    RANGED_DAMAGE = About("the same for its ranged ones", 30)
    REACH = About("the longest range among them", RANGE_SCALE)
    THREAT = About("the longest threat", 4)
    UNLOADED = About("its weapons that wait to be reloaded or picked up", 3)
    CORE_POWER = About("1 while its core power is unspent, and -1 while that is active")
    IMMOBILIZED = About("it is Immobilized")
    IMPAIRED = About("it is Impaired")
    JAMMED = About("it is Jammed")
    LOCK_ON = About("it has Lock On")
    SHREDDED = About("it is Shredded")
    SLOWED = About("it is Slowed")
    STUNNED = About("it is Stunned")
    PRONE = About("it is Prone")
    EXPOSED = About("it is Exposed")
    INVISIBLE = About("it is Invisible")
    HIDDEN = About("it is Hidden")
    SHUT_DOWN = About("it is Shut Down")
    DOWN_AND_OUT = About("it is Down and Out")
    BRACED = About("it has braced")
    BOLSTERED = About("it is bolstered")
    SHIELDED = About("it resists all damage for now")
    ENGAGED = About("it is Engaged")
    GRAPPLE = About("1 as the larger in a grapple, and -1 if it is held")
    RIDING = About("it is on a mech's back")
    HAS_GONE = About("it has begun its turn in this round")
    CAN_OVERWATCH = About("it could take an overwatch shot")
    PREPARED = About("it holds a prepared action")
    IN_ZONE = About("it stands in a zone", needs=OBJECTIVES)
    RANGE = About("spaces from the acting character", RANGE_SCALE, EXACT)
    HIT_CHANCE = About("chance that the attack being aimed hits it, consuming any Lock On", 1, EXACT)
    HARM = About("harm to it; when choosing who goes, the damage of that unit's best barrage", DAMAGE_SCALE, ESTIMATE)
    EDGE = About("edge on it; when choosing who goes, the damage that threatens that unit", DAMAGE_SCALE, ESTIMATE)


class OptionFeature(Declared):
    OFFERED = About("the option is legal now")
    ACTIONS = About("the quick actions that it takes, with 2 for a full one", 2)
    REACH = About("its power's range, or the size of its pattern", RANGE_SCALE)
    AREA = About("that size, if it has a pattern", 10)
    AVERAGE = About("its average damage", DAMAGE_SCALE)
    LAST_USE = About("1 if it then needs reloading or picking up, and one over its uses if those are limited")
    CHANCE = About("chance that it takes hold on its best target", 1, ESTIMATE)
    HARM = About(
        "harm of its best use, with any auxiliary weapon; of gear that would be lost, its worth", DAMAGE_SCALE, ESTIMATE
    )
    EDGE = About("edge of that use", DAMAGE_SCALE, ESTIMATE)
    HEAT_COST = About("what its heat costs, as edge", DAMAGE_SCALE, ESTIMATE)
    TAKEN = About("damage and burn from the attack that it may brace against", DAMAGE_SCALE, EXACT)
    BREAKS = About("whether that costs structure, plus whether it costs stress", 2, ESTIMATE)


class ContextFeature(Declared):
    ROUND = About("the round, as a share of the cap")
    TIME_LEFT = About("rounds of the sitrep that follow this one", 10, needs=OBJECTIVES)
    SITREP = About("which sitrep it is, from 0 for a basic combat", 6, needs=OBJECTIVES)
    PLAYERS = About("this side has the players' part")
    STANDING = About("its `objective` potential", needs=OBJECTIVES)
    FIGHTS_LEFT = About("linked battles that follow this one", MAX_FIGHTS, needs=MISSION)
    FIGHTS_AHEAD = About("those that it has won, less those lost", 4, needs=MISSION)
    STRENGTH_LEAD = About("its `strength` potential")
    ACTIONS = About("the acting character's quick actions left", 2)
    FREE_ACTION = About("it has a free quick action")
    HAS_ACTED = About("it is too late for protocols and ordnance")
    HAS_SKIRMISHED = About("it has skirmished in this turn")
    MOVE_LEFT = About("what is left of its moves", STEP_SCALE)
    PICKS = About("attacks or tech options left in this action", 2)
    NEAREST = About("spaces to the nearest working foe", RANGE_SCALE, ESTIMATE)
    DEALT = About("damage of its attacks from here in this turn", DAMAGE_SCALE, ESTIMATE)
    LATER = About("the same after one more move", DAMAGE_SCALE, ESTIMATE)
    TAKEN = About("damage from all foes, where it stands", 2 * DAMAGE_SCALE, ESTIMATE)
    GOAL = About("spaces to where the sitrep wants it", RANGE_SCALE, ESTIMATE, OBJECTIVES)


VOCABULARY = Vocabulary(HexFeature, UnitFeature, OptionFeature, ContextFeature, Question, Option)
