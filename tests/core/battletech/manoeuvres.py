"""One 'Mech with room to move, and hex geometry that owes nothing to the code under test."""

from mechgym.battletech import reach
from mechgym.core.battletech.damage.criticals import lose_location
from mechgym.core.battletech.files.board_file import parse_board
from mechgym.core.battletech.terms import Mode
from tests.core.battletech.tabletop import board_text, happened, offered, play, question, two

HOME = "0812"
FACINGS = ("N", "NE", "SE", "S", "SW", "NW")
PASS, FAIL = two(12), two(2)
CHEST = two(7)  # a hit location: the centre torso, from the front or the rear

# Steps of (column, row), from a column whose label is odd and from one whose label is even.
_STEPS = {
    1: ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
    0: ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
}


def beside(label, *facings):
    """The hex that these steps lead to."""
    column, row = int(label[:2]), int(label[2:])
    for facing in facings:
        across, down = _STEPS[column % 2][FACINGS.index(facing)]
        column, row = column + across, row + down
    return f"{column:02}{row:02}"


def ring(label):
    return [beside(label, facing) for facing in FACINGS]


def labels(width, height):
    return [f"{column:02}{row:02}" for row in range(1, height + 1) for column in range(1, width + 1)]


def label_of(index, width=16):
    return f"{index % width + 1:02}{index // width + 1:02}"


def board(hexes=None, width=16, height=17):
    return parse_board(board_text(hexes, width, height), "test")


def lane(*grounds):
    """Ground for HOME and each hex north of it, between cliffs that nothing can climb or jump."""
    return dict.fromkeys(labels(16, 17), 30) | {f"08{12 - step:02}": ground for step, ground in enumerate(grounds)}


def cost_of_last_step(*grounds):
    """The least Walking MP that takes a 'Mech up a lane to its end, or None."""
    drawn, end = board(lane(*grounds)), (f"08{13 - len(grounds):02}", "N")
    return next((mp for mp in range(1, 13) if end in reach(drawn, HOME, "N", mp)["walk"]), None)


def jets(count):
    """A build with this many jump jets, in its side torsos."""
    return {"left_torso": ["Jump Jet"] * (count // 2), "right_torso": ["Jump Jet"] * (count - count // 2)}


def solo(tabletop, hexes=None, prepare=None, friends=(), foes=(), **build):
    """Blue's first 'Mech is about to move from HOME, facing north. Red's then waits to move, far away.

    `prepare(battle, mech)` alters it before its move is offered.
    """
    blue = [tabletop.mech(**{"hex": HOME, "facing": "N"} | build), *friends]
    red = [tabletop.mech(hex, "S", walk=1) for hex in ("0101", "1601", *foes)]
    battle = tabletop.battle(blue, red, hexes, first=1)
    mech = battle.state.mechs[0]
    if prepare:
        prepare(battle, mech)
        mech.turn.halted = mech.phase.must_fall = False  # as if it had happened in an earlier turn
    battle.state.initiative, battle.state.selections[0], battle.state.selections[1] = 0, 1, 0
    play(battle, len(blue), "0101", "stand_still")
    if friends:
        play(battle, 0)
    return battle, mech


def lying(battle, mech):
    mech.prone = True


def without(*locations, prone=True):
    """For `solo`: a 'Mech that has lost these locations."""

    def prepare(battle, mech):
        for location in locations:
            lose_location(battle.state, 0, location)
        mech.prone = prone

    return prepare


def tumble(groups=1, hexsides=0):
    """The dice of a fall that spares the warrior."""
    return [PASS, hexsides + 1, *[CHEST] * groups]


def is_moving(battle):
    return battle.acting_unit == 0 and question(battle) in ("destination", "manner", "getting_up")


def manners(battle, hex):
    """The ways of ending in a hex that are offered. Where there is but one, the engine plays it."""
    if hex not in offered(battle):
        return set()
    copy = battle.clone()
    play(copy, hex)
    if question(copy) == "manner":
        return offered(copy)
    mode = Mode(copy.state.mechs[0].turn.mode).name.lower()
    entered = happened(copy, "entered_hex", 0)
    return {f"{mode}_{FACINGS[entered[-1]['facing']].lower()}"}


def move(battle, hex, manner):
    """Go to a hex in this manner, which must be on offer."""
    assert manner in manners(battle, hex)
    play(battle, hex)
    if question(battle) == "manner":
        play(battle, manner)


def path(battle):
    return [label_of(values["hex"]) for values in happened(battle, "entered_hex", 0)]


def rolls(battle):
    """Each piloting skill roll, as its hazard and its target number."""
    return [(values["hazard"], values["needed"]) for values in happened(battle, "piloting_roll", 0)]


def where(battle):
    stats = battle.stats()[0]
    return stats["hex"], stats["facing"]
