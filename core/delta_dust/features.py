"""What an observation can hold. Harm is what is expected to be lost, as a share of a whole unit."""

from mechgym.core.delta_dust.questions import AIR, DYNAMIC, HANGARS, HIDING, TERRAIN, Option, Question
from mechgym.core.delta_dust.terms import CEILING, MAX_ACTIONS, Defense, Kind, Size
from mechgym.core.features import About, Declared, Preview, Vocabulary
from mechgym.core.names import spaced

EXACT, ESTIMATE = Preview.EXACT, Preview.ESTIMATE
HARM_SCALE = 0.6
RANGE_SCALE = 16


class HexFeature(Declared):
    """Previews are of declaring a move there, and are 0 in other hexes."""

    COVER = About("its cover", 6, needs=TERRAIN)
    CONCEALMENT = About("its concealment", 6, needs=TERRAIN)
    OWN_UNITS = About("this side's units here", 3)
    FOES = About("the foes that are detected here", 3)
    LAST_SEEN = About("a foe that is lost was last thought to be here", needs=HIDING)
    BOUND_HERE = About("foes that have declared a move here, less this side's units that have", 3)
    ACTING_UNIT = About("the acting unit is here")
    BRACKETS = About("how far the move is", 5, EXACT)
    RANGE = About(
        "brackets from there to the nearest foe, once that has made any move that it has declared",
        RANGE_SCALE,
        ESTIMATE,
    )
    CLOSING = About("how much nearer that is", 5, ESTIMATE)
    DEALT = About("harm of its best attack in this turn, less that if it stays", HARM_SCALE, ESTIMATE)
    AVERTED = About("harm from the attacks that are declared on it if it stays, less that there", HARM_SCALE, ESTIMATE)
    LATER = About("harm of its best attack in the next turn, less that from here", HARM_SCALE, ESTIMATE)
    SAFETY = About("its share of its foes' harm in the next turn here, less that there", HARM_SCALE, ESTIMATE)


class UnitFeature(Declared):
    """Of a foe that is not classified, only its place and its apparent size show. Previews are of picking this row."""

    _ignore_ = "kind defense"

    PRESENT = About("it is still in the battle")
    OWN = About("it is on this side")
    ACTING = About("the decision is for it")
    FIELDED = About("it is on the field")
    DOCKED = About("it is in a hangar", needs=HANGARS)
    DETECTED = About("its foes detect it", needs=HIDING)
    CLASSIFIED = About("its foes have classified it", needs=HIDING)
    UNSEEN = About("turns since a foe that is lost was last seen", 6, needs=HIDING)
    COLUMN = About("its column, as a share of the field's width")
    ROW = About("its row, likewise")
    ALTITUDE = About("its altitude", CEILING, needs=AIR)
    SIZE = About("its size, from 0 for a decoy", Size.CAPITAL_SHIP)
    POSITIONING = About("its positioning", 50)
    EDGE = About("the bonus that the acting unit has over it, by the positioning table", 10)
    for kind in Kind:
        vars()[f"IS_{kind.name}"] = About(f"its kind is {spaced(Kind(kind))}")
    SHARE_LEFT = About("the share of its durability that it has left; for a person, less a tenth for each wound")
    DURABILITY = About("its durability", 60)
    ARMOR = About("its armour", 12)
    FORE_ARMOR = About("what its fore arc adds", 6)
    BARRIER = About("its barrier, if that has power", 12)
    for defense in Defense:
        vars()[f"{defense.name}_DEFENSE"] = About(f"its {spaced(defense)} defence", 30)
    SPEED = About("its local speed", 40)
    BRACKETS = About("the brackets that it can move", 5)
    POWER = About("the power that it has in hand", 20)
    TARGETING = About("its targeting", 8)
    FIRE_CONTROL = About("the ratings of its fire control, together", 8)
    JAMMING = About("its jamming", 24)
    DECOYS = About("its decoys", 6)
    STEALTH = About("its stealth", 16, needs=HIDING)
    SENSORS = About("its radar and optics, together", 20, needs=HIDING)
    ABOARD = About("the craft in its hangar", 6, needs=HANGARS)
    WOUNDS = About("its pilot's wounds", 10)
    READY_WEAPONS = About("its weapons that could fire now", 4)
    FIREPOWER = About("the highest damage among them", 20)
    REACH = About("the longest range among them", RANGE_SCALE)
    CHARGE = About("the greatest share of its charge time that any weapon has had")
    TO_DECLARE = About("it is yet to declare, in this cycle")
    DECLARED = About("it has declared, and is yet to act")
    ACTIONS = About("the actions that it takes in this turn", MAX_ACTIONS)
    AIMS_AT_ACTOR = About("it has declared an attack on the acting unit")
    IS_TARGET = About("the acting unit has named it")
    TARGETED_BY = About("the attacks that are known to be declared on it", 4)
    CROWDED = About("the attacks that it has drawn in this turn", 4)
    RANGE = About("brackets from the acting unit to where it is known, or was last seen", RANGE_SCALE, EXACT)
    COMMITTED = About("harm of the attacks that this side has declared on it", HARM_SCALE, ESTIMATE)
    CHANCE = About("chance to hit it, if it stays as it is", 1, ESTIMATE)
    DEALT = About("harm of attacking it", HARM_SCALE, ESTIMATE)
    AVERTED = About("harm averted by focusing a barrier on it", HARM_SCALE, ESTIMATE, DYNAMIC)


class OptionFeature(Declared):
    OFFERED = About("the option is legal now")
    CHARGES = About("it charges its weapon, and does not fire it")
    DAMAGE = About("its weapon's highest damage", 20)
    RANGE = About("that weapon's range", RANGE_SCALE)
    SCARCITY = About("one over that weapon's ammunition")
    SPACE = About("the durability that its component has left", 12)
    ODDS = About(
        "chance that the attack hits a classified target, once past jamming and decoys; or that the sacrifice succeeds",
        1,
        EXACT,
    )
    CHANCE = About("chance that it hits its best target", 1, ESTIMATE)
    DEALT = About("harm that it deals; for a number of actions, in the whole turn", HARM_SCALE, ESTIMATE)
    AVERTED = About("harm that it averts", HARM_SCALE, ESTIMATE)


class ContextFeature(Declared):
    ROUND = About("the turn, as a share of the cap")
    CYCLE = About("0 for first actions, 1 for second ones, and so on", MAX_ACTIONS - 1)
    PENALTY = About("the acting unit's penalty for extra actions", 14)
    COMMAND = About("this side's bonus for tactical initiative, less the other's", 5)
    STRENGTH_LEAD = About("this side's `strength` potential")
    NEAREST = About("brackets to the nearest foe", RANGE_SCALE, ESTIMATE)
    DEALT = About("harm of its best attack in this turn, by the move that it has declared so far", HARM_SCALE, ESTIMATE)
    TAKEN = About("harm from the attacks that are declared on it, likewise", HARM_SCALE, ESTIMATE)
    LATER = About("harm of its best attack in the next turn", HARM_SCALE, ESTIMATE)
    EXPOSURE = About("its share of its foes' harm in the next turn", HARM_SCALE, ESTIMATE)


FIRST_IS_KIND, FIRST_DEFENSE = int(UnitFeature["IS_PERSON"]), int(UnitFeature["KINETIC_DEFENSE"])
VOCABULARY = Vocabulary(HexFeature, UnitFeature, OptionFeature, ContextFeature, Question, Option)
