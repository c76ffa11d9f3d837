"""Set up a position by hand, and play it with dice that are written as in the book: `W6 W2 R5 R1 G5`.

Most positions lie along column 10, where the distance between two hexes is the difference of their rows.
The neighbours of 1010 are 1009, 1110, 1111, 1011, 0911 and 0910, clockwise from the north.
"""

import re

from mechgym.core import dice, hexes
from mechgym.core.battle import Battle
from mechgym.core.frame_zero.scoring import recount
from mechgym.core.frame_zero.state import Turn
from mechgym.core.frame_zero.table import put_frame
from mechgym.core.frame_zero.terms import Progress, Stage, Status, Step, System
from mechgym.core.loading import load_scenario
from tests.core.scripting import happened, offered, play, question, resume_with, script

BLUE, RED, GREEN = 0, 5, 10  # each side's first frame
WORTH = (7, 4, 2)  # scores per asset, which put the sides in tactical order
SOLDIER, BARE = "2Rd 1B 1G 1Y", "2W"
WIDTH, HEIGHT = 24, 21
HEXES = [f"{column:02}{row:02}" for row in range(1, HEIGHT + 1) for column in range(1, WIDTH + 1)]

_COLORS = "WRBGY"
_COLOR_NAMES = ("white", "red", "blue", "green", "yellow")
_FRAMES = 4


def apart(start, end):
    """The distance between two labels, worked out apart from the engine."""
    (q, r), (s, t) = ((int(hex[:2]), int(hex[2:]) - (int(hex[:2]) - 1) // 2) for hex in (start, end))
    return (abs(q - s) + abs(r - t) + abs(q + r - s - t)) // 2


def within(distance, *centres):
    return {hex for hex in HEXES if any(apart(hex, centre) <= distance for centre in centres)}


def beside(hex):
    return within(1, hex) - {hex}


def wall(*labels, bricks=3, **more):
    return {"hexes": list(labels), "bricks": bricks, **more}


def scenario(sides, terrain=(), **settings):
    """A bare table, no rockets and no `assist`, unless the settings say otherwise."""
    board = {"cover": 0, "terrain": list(terrain), **settings.pop("board", {})}
    return {"game": "frame_zero", "sides": sides, "board": board, "rockets": 0, "assist": False, **settings}


def start(settings, *rolls, seed=0):
    """A recorded battle whose very first dice are scripted."""
    loaded = load_scenario(settings, previews=False)
    dice.script(loaded.blank.dice, rolls)
    return Battle(loaded, seed, previews=False, record=True)


def _rockets(company):
    return sum(int(count) for build in company.values() for count in re.findall(r"(\d)Rd8", build))


def _padded(side, company, stations, station_count, rockets):
    """A legal company. What is added stands along the last row, and the stations along the first."""
    lacking = rockets - _rockets(company)
    padding = {f"{side * 4 + n + 1:02}{HEIGHT}": BARE for n in range(len(company), _FRAMES)}
    if lacking:
        padding[next(iter(padding))] = f"{lacking}Rd8"
    parked = [f"{(1, 22, 18)[side] + n:02}01" for n in range(len(stations), station_count)]
    frames = [{"hex": hex, "dice": build} for hex, build in (company | padding).items()]
    return {"frames": frames, "stations": [*stations, *parked]}


def tabletop(*companies, stations=((), (), ()), gone=None, worth=WORTH, rolls=(), **settings):
    """A battle at the start of its first round. A company maps hexes to dice.

    `gone` maps the frames that have already had their turns to their defences.
    """
    rockets, station_count = max(map(_rockets, companies)), 3 if len(companies) == 2 else 2
    sides = [_padded(side, company, stations[side], station_count, rockets) for side, company in enumerate(companies)]
    battle = start(scenario(sides, rockets=rockets, **settings))
    state = battle.state
    assert state.stage == Stage.BATTLE
    for side, company in enumerate(companies):
        state.order[side], state.companies[side].worth = side, worth[side]
        for unit in range(state.first_units[side] + len(company), state.first_units[side + 1]):
            state.frames[unit].status = Status.ABSENT
            put_frame(state, unit, hexes.NO_HEX)
    for unit, frame in enumerate(state.frames):
        frame.turn = Turn()
        if unit in (gone or {}):
            frame.turn.progress, frame.turn.defense = Progress.FINISHED, gone[unit]
    recount(state)
    state.round = state.task_count = state.event_count = 0
    battle.batch.logs[0].clear()
    script(battle, *rolls)
    resume_with(battle, Step.BEGIN_ROUND)
    return battle


def faces_of(roll):
    """For each colour in the order of rolling, its faces. The book writes a red d8's 5 as d8R5."""
    named = [die.removeprefix("d8") for die in roll.split()]
    return [[int(die[1]) for die in named if die[0] == color] for color in _COLORS]


def rolled(battle, unit):
    """A frame's latest roll, as `faces_of` has it, highest first."""
    values = happened(battle, "rolled", unit)[-1]
    return [[int(face) for face in str(values[color] or "")] for color in _COLOR_NAMES]


def select(battle, unit):
    """Pass until this frame can go, and take its turn."""
    while question(battle) == "selection":
        play(battle, unit if unit in offered(battle) else "pass")
    assert (question(battle), battle.acting_unit) == ("target", unit)


def begin(battle, unit, roll, target="no_target", range="direct_fire", defense=None):
    """Name a target and roll exactly these dice, or any with None. Then defend, if a die is given."""
    select(battle, unit)
    script(battle, *faces_of(roll or ""))
    play(battle, target)
    if question(battle) == "range":
        play(battle, range)
    if roll is not None:
        assert rolled(battle, unit) == [sorted(faces, reverse=True) for faces in faces_of(roll)]
    if defense is not None:
        use(battle, defense)


def dice_offered(battle):
    """By the book's names for them, such as W6."""
    named = {action: re.search(r"with ([WRBGY]\d)", battle.describe(action)) for action in battle.legal_actions()}
    return {found[1]: action for action, found in named.items() if found}


def use(battle, die, *then):
    """Assign a die, or "no_die". `then` scripts the dice that follow."""
    script(battle, *then)
    battle.step(battle.encode("option", die) if die == "no_die" else dice_offered(battle)[die])


def hex_of(battle, unit):
    hex = battle.state.frames[unit].hex
    return None if hex == hexes.NO_HEX else label(battle, hex)


def label(battle, hex):
    return hexes.label(hex, battle.scenario.spec.width)


def destinations(battle):
    return {pick for pick in offered(battle) if isinstance(pick, str) and pick.isdigit()}


def _pay(battle, asked, unit, kind, field, die):
    """With this die, which the engine has already played if it was the only one."""
    if question(battle) == asked:
        use(battle, die)
    event = happened(battle, kind, unit)[-1]
    assert f"{_COLORS[event['color']]}{event[field]}" == die


def move(battle, hex, die):
    unit = battle.acting_unit
    assert question(battle) == "move"
    play(battle, hex)
    _pay(battle, "move_die", unit, "moved", "die", die)


def stay(battle):
    assert question(battle) == "move"
    play(battle, hex_of(battle, battle.acting_unit))


def spot(battle, target, die):
    unit = battle.acting_unit
    assert question(battle) == "spot"
    play(battle, target)
    _pay(battle, "spot_die", unit, "spotted", "spot", die)


def finish_turn(battle):
    """Do nothing more with the acting frame."""
    unit = battle.acting_unit
    while battle.acting_unit == unit and question(battle) != "selection":
        battle.step(battle.default_action())


def idle(battle, *units):
    """Each in turn names no target and does nothing."""
    for unit in units:
        begin(battle, unit, None)
        finish_turn(battle)


def walk(battle, unit, hex):
    """A whole turn in which a frame moves with a white 6, and does nothing else."""
    select(battle, unit)
    script(battle, 6, [1] * 5)
    play(battle, "no_target", "no_die")
    move(battle, hex, "W6")
    if battle.acting_unit == unit:
        finish_turn(battle)


def strike(battle, damage, target=RED, range="direct_fire", unit=BLUE):
    """Attack before moving a target whose defence is 0, with as many damage dice as have faces here."""
    select(battle, unit)
    script(battle, len(damage), [1] * 10)
    play(battle, target)
    if question(battle) == "range":
        play(battle, range)
    play(battle, "no_die")
    use(battle, f"W{len(damage)}", *damage)
    assert happened(battle, "attacked", unit)[-1]["dice"] == len(damage)


def take_losses(battle):
    while question(battle) == "loss":
        battle.step(battle.default_action())


def wear_down(battle, unit, whites=1):
    """Strip a frame of all its systems."""
    frame = battle.state.frames[unit]
    frame.whites = whites
    for system in System:
        frame.systems[system] = 0


def hits_on(battle, unit):
    return len(happened(battle, "lost_system", unit) + happened(battle, "lost_white_die", unit))


def last_attack(battle):
    """Its die, spot, the defence, and the damage dice."""
    return tuple(happened(battle, "attacked")[-1].values())


def last_chart(battle):
    return happened(battle, "rolled_damage")[-1]["chart"]


def ground(battle, hex):
    return battle.state.table.ground[battle.encode("hex", hex)]


def owner(battle, hex):
    """Of the station in a hex, or None."""
    (station,) = (station for station in battle.state.stations if label(battle, station.hex) == hex)
    return None if station.owner < 0 else station.owner


def scores(battle):
    return [battle.state.companies[side].score for side in range(battle.state.side_count)]


def order(battle):
    return [battle.state.order[position] for position in range(battle.state.side_count)]


def units_that(battle, kind):
    return [event.unit for event in battle.events() if event.kind == kind]
