"""The dice that a frame has rolled, and assigning them ("Gathering and Rolling Your Dice")."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import offer
from mechgym.core.dice import Dice, roll_die
from mechgym.core.events import emit
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.questions import Option
from mechgym.core.frame_zero.state import Battlefield, Frame, Pile, Turn
from mechgym.core.frame_zero.systems import red_d6s, red_d8s, sprints
from mechgym.core.frame_zero.terms import MOST_DICE, WHITE_DICE, Color, System


@rule
def whites_to_roll(battle: Battlefield, frame: Frame) -> int:
    is_hampered = battle.table.ground[frame.hex].hostile and frame.systems[System.ENVIRONMENT] == 0
    return frame.whites - is_hampered


@rule
def _roll_pile(dice: Dice, pile: Pile, d6s: int, d8s: int) -> int:
    """Returns the faces as decimal digits."""
    faces, digits = pile.faces, 0
    for count in range(d6s + d8s):
        face, place = roll_die(dice, 6 if count < d6s else 8), count
        while place > 0 and faces[place - 1] < face:
            faces[place] = faces[place - 1]
            place -= 1
        faces[place] = face
    for place in range(d6s + d8s):
        digits = 10 * digits + faces[place]
    return digits


@rule
def roll_dice(battle: Battlefield, unit: int, is_attacking: bool, rockets: int) -> None:
    frame = battle.frames[unit]
    dice, piles, range_ = battle.dice, frame.turn.piles, frame.turn.range
    frame.turn.sprinting = sprints(frame)
    frame.rockets -= rockets
    white = _roll_pile(dice, piles[Color.WHITE], whites_to_roll(battle, frame), 0)
    d6s, d8s = red_d6s(frame, range_), red_d8s(frame, range_) + rockets
    red = _roll_pile(dice, piles[Color.RED], d6s, d8s) if is_attacking else 0
    blue = _roll_pile(dice, piles[Color.BLUE], frame.systems[System.DEFENSE], 0)
    green = _roll_pile(dice, piles[Color.GREEN], frame.systems[System.MOVEMENT], frame.turn.sprinting)
    yellow = _roll_pile(dice, piles[Color.YELLOW], frame.systems[System.COMMS], 0)
    emit(battle, Event.ROLLED, unit, white, red, blue, green, yellow)


@rule
def highest(turn: Turn, color: int) -> int:
    return turn.piles[color].faces[0]


@rule
def best_die(turn: Turn, color: int) -> int:
    """White dice are wild."""
    return max(highest(turn, color), highest(turn, Color.WHITE))


@rule
def color_of(option: int, color: int) -> int:
    """Of the die that an option picks for an action of this colour."""
    return color if option >= Option.DIE_1 else int(Color.WHITE)


@rule
def _place_of(option: int) -> int:
    return option - (Option.DIE_1 if option >= Option.DIE_1 else Option.WHITE_HIGH)


@rule
def face_of(turn: Turn, option: int, color: int) -> int:
    return 0 if option == Option.NO_DIE else turn.piles[color_of(option, color)].faces[_place_of(option)]


@rule
def assign(turn: Turn, option: int, color: int) -> int:
    """Use a die up. Returns its face."""
    face = face_of(turn, option, color)
    if option != Option.NO_DIE:
        faces = turn.piles[color_of(option, color)].faces
        for place in range(_place_of(option), MOST_DICE):
            faces[place] = faces[place + 1]
    return face


@rule
def _offer_pile(battle: Battlefield, pile: Pile, first_option: int, count: int, least: int) -> None:
    for place in range(count):
        if pile.faces[place] >= least and (place == 0 or pile.faces[place] < pile.faces[place - 1]):
            offer(battle, first_option + place)


@rule
def offer_dice(battle: Battlefield, turn: Turn, color: int, least: int = 1) -> None:
    """Each different die that shows `least` or more. `assist` leaves out those that another die betters for free."""
    _offer_pile(battle, turn.piles[color], Option.DIE_1, 1 if battle.assist else MOST_DICE, least)
    least_white = max(least, highest(turn, color) + 1) if battle.assist else least
    _offer_pile(battle, turn.piles[Color.WHITE], Option.WHITE_HIGH, WHITE_DICE, least_white)


@rule
def cheapest_die(turn: Turn, color: int, least: int) -> int:
    """The option for a die that shows enough, sparing the white dice as far as it can. There must be one."""
    if highest(turn, color) >= least:
        return Option.DIE_1
    return Option.WHITE_LOW if turn.piles[Color.WHITE].faces[1] >= least else Option.WHITE_HIGH


@rule
def white_of(turn: Turn, option: int) -> int:
    """The face of the white die that an option uses up, or 0."""
    return face_of(turn, option, Color.WHITE) if option < Option.DIE_1 else 0
