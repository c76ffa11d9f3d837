"""Everything that an observation can hold. Harm is damage priced in points of lead, and a swing is a change of lead."""

from mechgym.core.features import About, Declared, Preview, Vocabulary
from mechgym.core.frame_zero.questions import (
    CLIMBING,
    CONTESTS,
    ENVIRONMENT,
    HOSTILE,
    MOVING_OBJECTIVE,
    OBJECTIVE,
    PER_UNIT,
    ROCKETS,
    SPLIT_RANGE,
    UNASSISTED,
    Option,
    Question,
)

EXACT, ESTIMATE = Preview.EXACT, Preview.ESTIMATE

DAMAGE_SCALE = 5
HARM_SCALE = 8
SWING_SCALE = 24
SCORE_SCALE = 100
FACE_SCALE = 8
RANGE_SCALE = 32


class HexFeature(Declared):
    """Previews are of ending a move there, or giving ground to it, and are 0 in other hexes."""

    COVER = About("pieces left of the cover or the roof here; negative for a structure too low to be cover", 48)
    LEVEL = About("level of its top, in sixes of bricks", 10, needs=CLIMBING)
    BRICKS = About("its height", 60, needs=CLIMBING)
    LADDER = About("it has a ladder", needs=CLIMBING)
    ROOF = About("it is under a roof", needs=CLIMBING)
    HOSTILE = About("hostile terrain", needs=HOSTILE)
    OWN_UNIT = About("one of this side's frames stands here")
    ENEMY_UNIT = About("another side's frame stands here")
    ACTING_UNIT = About("the acting frame stands here, or has chosen to move here")
    TARGETED = About("the acting frame has named what is here")
    OWN_STATION = About("one of this side's stations")
    RIVAL_STATION = About("another side's station, as that side's `seat`")
    OPEN_STATION = About("a station that nobody owns", needs=CONTESTS)
    OBJECTIVE = About("the special objective", needs=OBJECTIVE)
    PERIMETER = About("within the defender's perimeter, while companies are fielded", needs=UNASSISTED)
    STEPS = About("how far the move is", FACE_SCALE, EXACT)
    WHITE_NEEDED = About("the lowest white die that can pay for the move, if no green one can", FACE_SCALE, EXACT)
    STATIONS_SEIZED = About("stations that it seizes there", 3, EXACT)
    RANGE = About("ruler units to the nearest foe", RANGE_SCALE, EXACT)
    SWING = About("the swing from stations seized and abandoned", SWING_SCALE, ESTIMATE)
    RAID = About("the swing of the best unguarded station, by how soon it can get there", SWING_SCALE, ESTIMATE)
    SIEGE = About("the same for a guarded station", SWING_SCALE, ESTIMATE)
    GUARD = About("the swing that it keeps from foes who could reach this side's stations", SWING_SCALE, ESTIMATE)
    HARM_DEALT = About("harm of its attack from there; when naming terrain, of attacking that", HARM_SCALE, ESTIMATE)
    HARM_SPOTTED = About("harm that its best spot from there adds to a friend's attack", HARM_SCALE, ESTIMATE)
    HARM_TAKEN = About("harm from all foes, halved for those who must wait for the next round", HARM_SCALE, ESTIMATE)
    HARM_LATER = About("harm that it could deal from there in the next round", HARM_SCALE, ESTIMATE)
    SITE_MERIT = About("how `assist` would rate fielding here, in hexes", 40, ESTIMATE, UNASSISTED)
    OBJECTIVE_MERIT = About("how much nearer to a friend it is than to a foe", 16, ESTIMATE, MOVING_OBJECTIVE)


class UnitFeature(Declared):
    """Previews are of picking this row."""

    PRESENT = About("the frame is in its company, and not destroyed")
    OWN = About("it is on this side")
    ACTING = About("the decision is for it")
    TARGETED = About("the acting frame has named it, or is spotting it")
    NAMED = About("another frame has named it, and has yet to finish its turn")
    SPARE = About("it is a spare, while companies are compared")
    ON_TABLE = About("it has been fielded")
    COLUMN = About("its column, as a share of the table's width")
    ROW = About("its row, as a share of the table's height")
    LEVEL = About("level of its feet", 10, needs=CLIMBING)
    HAMPERED = About("hostile terrain costs it a white die", needs=HOSTILE)
    SEAT = About("how many seats after this side its own sits, as a share of the most")
    SIDE_SCORE = About("its side's score", SCORE_SCALE)
    SIDE_WORTH = About("its side's score per asset", 7)
    SIDE_LEADS = About("its side is first in tactical order")
    DEFENSE_SYSTEMS = About("its defensive systems", 2)
    MOVEMENT_SYSTEMS = About("its movement systems", 2)
    COMMS_SYSTEMS = About("its comms systems", 2)
    HAND_WEAPONS = About("its hand-to-hand weapons", 2)
    DIRECT_WEAPONS = About("its direct fire weapons", 2)
    ARTILLERY_WEAPONS = About("its artillery weapons", 2)
    HAND_DIRECT_WEAPONS = About("its split hand-to-hand and direct fire weapons", 4, needs=SPLIT_RANGE)
    HAND_ARTILLERY_WEAPONS = About("its split hand-to-hand and artillery weapons", 4, needs=SPLIT_RANGE)
    DIRECT_ARTILLERY_WEAPONS = About("its split direct fire and artillery weapons", 4, needs=SPLIT_RANGE)
    ENVIRONMENT_SYSTEMS = About("its environmental systems", 2, needs=ENVIRONMENT)
    SPRINTS = About("it gets the green d8")
    WHITE_DICE = About("its white dice", 2)
    ROCKETS = About("its single-shot rockets", 3, needs=ROCKETS)
    HITS_LEFT = About("the damage that would destroy it", 6)
    GUARDING = About("it is within hand-to-hand range of a station of its side's")
    BESIEGING = About("it is within hand-to-hand range of any other station")
    GAVE_GROUND = About("it gave ground to the latest attack")
    AVAILABLE = About("it has yet to begin its turn")
    UNDERWAY = About("its turn is underway")
    UNDERFITTED = About("it was designed with 3 systems or fewer, and so rolls two turn-order dice", needs=PER_UNIT)
    ORDER_DIE = About("its next turn-order die", 20, needs=PER_UNIT)
    LATER_ORDER_DIE = About("its other one, if it has two", 20, needs=PER_UNIT)
    HAS_MOVED = About("it has moved this round, or chosen not to")
    HAS_ATTACK = About("it has named a target, and has yet to attack")
    NAMED_HAND_TO_HAND = About("it has named hand-to-hand range")
    NAMED_DIRECT = About("it has named direct fire range")
    NAMED_ARTILLERY = About("it has named artillery range")
    DEFENSE = About("its defence this round", FACE_SCALE)
    ATTACK = About("the die that it has attacked with", FACE_SCALE)
    SPOT = About("the spot on it", FACE_SCALE)
    WHITE_HIGH = About("its highest unassigned white die", FACE_SCALE)
    RED_HIGH = About("its highest unassigned red die", FACE_SCALE)
    BLUE_HIGH = About("its highest unassigned blue die", FACE_SCALE)
    GREEN_HIGH = About("its highest unassigned green die", FACE_SCALE)
    YELLOW_HIGH = About("its highest unassigned yellow die", FACE_SCALE)
    WHITE_LOW = About("its other unassigned white die", FACE_SCALE)
    RANGE = About("ruler units from the acting frame", RANGE_SCALE, EXACT)
    APPROACH = About("how far the attacker must move for the attack that does most harm", FACE_SCALE, ESTIMATE)
    DAMAGE_DEALT = About("expected damage to it; when choosing who goes, of its best attack", DAMAGE_SCALE, ESTIMATE)
    HARM_DEALT = About("the same as harm; when spotting, the harm that the spot adds", HARM_SCALE, ESTIMATE)
    RAID = About("the swing of the best station that it could seize this turn, by the chance", SWING_SCALE, ESTIMATE)
    LEAD_AFTER = About("this side's lead if it is removed from the company", 40, ESTIMATE)


class OptionFeature(Declared):
    OFFERED = About("the option is legal now")
    FACE = About("what the die or the spot shows", FACE_SCALE)
    BEST_RED = About("the highest red die that it will roll, on average", FACE_SCALE, EXACT)
    APPROACH = About("ruler units by which its target is out of this range", FACE_SCALE, EXACT)
    MOVE_LEFT = About("the best die that it then has left to move with", FACE_SCALE, EXACT)
    DAMAGE_DEALT = About("expected damage of its attack", DAMAGE_SCALE, ESTIMATE)
    HARM_DEALT = About("the same as harm", HARM_SCALE, ESTIMATE)
    HARM_TAKEN = About("expected harm where it stands, with this defence", HARM_SCALE, ESTIMATE)
    RAID = About("the swing of the best station that it could then seize this turn", SWING_SCALE, ESTIMATE)
    LEAD_AFTER = About("this side's lead after the change to its company", 40, ESTIMATE)


class ContextFeature(Declared):
    ROUND = About("the round, as a share of the cap")
    DOOMSDAY = About("the doomsday clock", 20)
    LAST_ROUND = About("any one side can make this round the last")
    RULER = About("the length of the ruler", 16)
    STAGE = About("how far fielding has come, from 0 when comparing companies to 7 in battle", 7)
    SCORE = About("this side's score", SCORE_SCALE)
    WORTH = About("its score per asset", 7)
    LEAD = About("its score less its best rival's", 40)
    LEADING = About("1 if that is above 0, and -1 if below")
    POSITION = About("its place in tactical order, from 0 for first to 1 for last")
    STRENGTH_LEAD = About("its `strength` potential")
    OWN_STATIONS = About("its stations", 9)
    OWN_AVAILABLE = About("its frames that have yet to begin their turns", 8)
    OTHERS_AVAILABLE = About("the other sides' frames that have yet to", 20)
    INCOMING_ATTACK = About("the attack, with its spot, that waits for the acting frame's defence", 14)
    HITS_PENDING = About("damage that the acting frame has still to take", 6)
    MAY_MOVE_OBJECTIVE = About("this side may still move the objective this round", needs=MOVING_OBJECTIVE)


VOCABULARY = Vocabulary(HexFeature, UnitFeature, OptionFeature, ContextFeature, Question, Option)
