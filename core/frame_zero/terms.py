"""The game's own words and figures."""

import enum

WHITE_DICE = 2
MOST_SYSTEMS = 4
MOST_OF_A_TYPE = 2
MOST_ROCKETS = 3  # on one frame
MOST_DICE = 7  # of one colour: four split-range weapons and three rockets
MOST_STATIONS = 9  # four players' two each, and the special objective
MOST_FRAMES = 25

COVER_BRICKS = 3  # the least height of cover, and the height of a fall for each damage die
LEVEL_BRICKS = 6
PIECES_A_HIT = 6


class System(enum.IntEnum):
    DEFENSE = 0
    MOVEMENT = 1
    COMMS = 2
    HAND_WEAPON = 3
    DIRECT_WEAPON = 4
    ARTILLERY_WEAPON = 5
    HAND_DIRECT_WEAPON = 6
    HAND_ARTILLERY_WEAPON = 7
    DIRECT_ARTILLERY_WEAPON = 8
    ENVIRONMENT = 9


class Range(enum.IntEnum):
    HAND_TO_HAND = 0
    DIRECT = 1
    ARTILLERY = 2


SYSTEMS, RANGES = len(System), len(Range)

# By Range: its own weapon, and the two split-range weapons that serve it.
WEAPON_AT = (System.HAND_WEAPON, System.DIRECT_WEAPON, System.ARTILLERY_WEAPON)
SPLIT_WEAPONS_AT = (
    (System.HAND_DIRECT_WEAPON, System.HAND_ARTILLERY_WEAPON),
    (System.HAND_DIRECT_WEAPON, System.DIRECT_ARTILLERY_WEAPON),
    (System.HAND_ARTILLERY_WEAPON, System.DIRECT_ARTILLERY_WEAPON),
)


class Color(enum.IntEnum):
    """In the order in which dice are rolled."""

    WHITE = 0
    RED = 1
    BLUE = 2
    GREEN = 3
    YELLOW = 4


COLORS = len(Color)


class Status(enum.IntEnum):
    ABSENT = 0  # a row that pads a smaller company, or a frame that was removed to break a tie
    SPARE = 1
    STANDING = 2
    DESTROYED = 3


class Progress(enum.IntEnum):
    """Of a frame's turn, in this round."""

    WAITING = 0
    UNDERWAY = 1
    FINISHED = 2


class Chart(enum.IntEnum):
    """The damage charts, by the book's numbers."""

    HAND_TO_HAND = 1
    NO_COVER = 2
    BEHIND_TERRAIN = 3
    BEHIND_FRAME = 4
    AGAINST_TERRAIN = 5


class Objective(enum.IntEnum):
    """How the special objective behaves."""

    NONE = 0
    FIXED = 1
    OBEDIENT = 2
    FOLLOWER = 3
    AFRAID = 4


class Stage(enum.IntEnum):
    """Fielding goes through these in order."""

    COMPARING = 0
    DEFENSE_STATIONS = 1
    ADVANCE_FRAMES = 2
    POINT_FRAME = 3
    OFFENSE_FRAMES = 4
    OFFENSE_STATIONS = 5
    FINAL_DEFENSE = 6
    BATTLE = 7


class Step(enum.IntEnum):
    COMPARE = 0
    FIELD = 1
    BEGIN_ROUND = 2
    NEXT_TURN = 3
    BEGIN_TURN = 4
    ACT = 5
    RESOLVE_ATTACK = 6
    HIT_COVERING_FRAME = 7
    TAKE_DAMAGE = 8
    FALL = 9
    END_TURN = 10
    OFFER_CLOCK = 11
