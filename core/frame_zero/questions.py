"""What a player can be asked, what they can answer besides a hex or a unit, and how a battle can end."""

from mechgym.core.features import About, Declared
from mechgym.core.frame_zero.terms import Color

# What a scenario may use, and so what a question, option or feature may need.
ASSISTED = "assist"
UNASSISTED = "no assist"
ROCKETS = "rockets"
SPLIT_RANGE = "split_range"
CLIMBING = "climbing"
HOSTILE = "hostile terrain"
ENVIRONMENT = "environmental systems"
PER_UNIT = "per-unit order"
OBJECTIVE = "a special objective"
CONTESTS = "3 or more sides, or a special objective"
MOVING_OBJECTIVE = "an objective that players move"


class Question(Declared):
    TIE = About("how to break a tie for defence")
    DISMISSAL = About("which frame to remove from the company")
    FIELDING = About("which frame to field", needs=UNASSISTED)
    FRAME_SITE = About("where to field a frame", needs=UNASSISTED)
    STATION_SITE = About("where to place a station", needs=UNASSISTED)
    SELECTION = About("which frame takes its turn, or to pass")
    OBJECTIVE = About("where to move the special objective", needs=MOVING_OBJECTIVE)
    TARGET = About("which target to name")
    RANGE = About("at which range to attack, and with how many rockets")
    DEFENSE = About("which die to defend with")
    MOVE = About("where to move, or which die to attack with first")
    MOVE_DIE = About("which die pays for the move", needs=UNASSISTED)
    ATTACK = About("which die to attack with")
    USE_SPOT = About("whether to add the spot to the attack")
    LOSS = About("which system to lose, or where to give ground")
    SPOT = About("which frame to spot")
    SPOT_DIE = About("which die to spot with", needs=UNASSISTED)
    CLOCK = About("whether to count the doomsday clock down")


class Option(Declared):
    """Options that stand in a run follow the order of the enum or the count that they spell out."""

    WAIT = About("wait: the decision is someone else's")
    PASS = About("pass")
    NO_TARGET = About("name no target")
    HAND_TO_HAND = About("attack hand to hand")
    DIRECT_FIRE = About("attack at direct fire range")
    ARTILLERY = About("attack at artillery range")
    ROCKETS_1 = About("attack at direct fire range, with 1 rocket", needs=ROCKETS)
    ROCKETS_2 = About("attack at direct fire range, with 2 rockets", needs=ROCKETS)
    ROCKETS_3 = About("attack at direct fire range, with 3 rockets", needs=ROCKETS)
    NO_DIE = About("assign no die")
    WHITE_HIGH = About("the higher white die, or the only one")
    WHITE_LOW = About("the lower white die")
    DIE_1 = About("the highest die of the action's own colour")
    DIE_2 = About("its 2nd highest", needs=UNASSISTED)
    DIE_3 = About("its 3rd highest", needs=UNASSISTED)
    DIE_4 = About("its 4th highest", needs=UNASSISTED)
    DIE_5 = About("its 5th highest", needs=UNASSISTED)
    DIE_6 = About("its 6th highest", needs=UNASSISTED)
    DIE_7 = About("its 7th highest", needs=UNASSISTED)
    LEAVE_SPOT = About("leave the spot for another attack")
    USE_SPOT = About("add the spot to the attack")
    LOSE_DEFENSE = About("lose a defensive system")
    LOSE_MOVEMENT = About("lose a movement system")
    LOSE_COMMS = About("lose a comms system")
    LOSE_HAND_WEAPON = About("lose a hand-to-hand weapon")
    LOSE_DIRECT_WEAPON = About("lose a direct fire weapon")
    LOSE_ARTILLERY_WEAPON = About("lose an artillery weapon")
    LOSE_HAND_DIRECT_WEAPON = About("lose a split hand-to-hand and direct fire weapon", needs=SPLIT_RANGE)
    LOSE_HAND_ARTILLERY_WEAPON = About("lose a split hand-to-hand and artillery weapon", needs=SPLIT_RANGE)
    LOSE_DIRECT_ARTILLERY_WEAPON = About("lose a split direct fire and artillery weapon", needs=SPLIT_RANGE)
    LOSE_ENVIRONMENT = About("lose an environmental system", needs=ENVIRONMENT)
    LOSE_WHITE_DIE = About("lose a white die")
    COUNT_DOWN = About("count the doomsday clock down")
    FORCE_CHOICE = About("make the loser of the roll add or remove a frame")
    ADD_FRAME = About("add the spare frame")
    REMOVE_FRAME = About("remove a frame")
    MOVE_OBJECTIVE = About("move the special objective", needs=MOVING_OBJECTIVE)


class Cause(Declared):
    ROUND_CAP = About("the limit on rounds was reached")
    DOOMSDAY = About("the doomsday clock reached 0")


_COLOR_ASKED = {
    Question.DEFENSE: Color.BLUE,
    Question.MOVE_DIE: Color.GREEN,
    Question.SPOT: Color.YELLOW,
    Question.SPOT_DIE: Color.YELLOW,
}
# By Question: the colour of the action that its dice are assigned to.
DIE_COLORS = tuple(int(_COLOR_ASKED.get(question, Color.RED)) for question in Question)
