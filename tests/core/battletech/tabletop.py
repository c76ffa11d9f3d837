"""Set up a position by hand, script the dice, and play it."""

import itertools

from mechgym.core import dice
from mechgym.core.battle import Battle

ARM = ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator"]
LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"]
BUILT_IN = {
    "head": ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"],
    "center_torso": ["Engine"] * 3 + ["Gyro"] * 4 + ["Engine"] * 3,
    "left_torso": [],
    "right_torso": [],
    "left_arm": ARM,
    "right_arm": ARM,
    "left_leg": LEG,
    "right_leg": LEG,
}
ARMOR_KEYS = ("HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL", "RTC", "RTL", "RTR")


def mtf_text(tons=50, walk=4, sinks=10, armor=20, actuators=4, **slots):
    """A unit file. `left_arm=["Medium Laser"]` fills the slots after those built in; `actuators` is per arm."""
    lines = ["chassis:Test", f"mass:{tons}", f"walk mp:{walk}", f"heat sinks:{sinks} Single"]
    lines += [f"{key} armor:{min(armor, 9) if key == 'HD' else armor}" for key in ARMOR_KEYS]
    for location, built_in in BUILT_IN.items():
        held = (built_in[:actuators] if built_in is ARM else built_in) + slots.pop(location, [])
        lines += ["", f"{location.replace('_', ' ')}:", *held, *["-Empty-"] * (12 - len(held))]
    assert not slots, f"no such location: {slots}"
    return "\n".join(lines)


def board_text(hexes=None, width=16, height=17):
    """A board file. `hexes` maps labels to a level, to terrain such as "woods:1", or to both as a pair."""
    lines = [f"size {width} {height}"]
    for row, column in itertools.product(range(1, height + 1), range(1, width + 1)):
        label = f"{column:02}{row:02}"
        given = (hexes or {}).get(label, 0)
        level, terrain = (given, "") if isinstance(given, int) else (0, given) if isinstance(given, str) else given
        lines.append(f'hex {label} {level} "{terrain}" ""')
    return "\n".join(lines)


class Tabletop:
    def __init__(self, folder):
        self._folder, self._numbers = folder, itertools.count()

    def _file(self, suffix, text):
        path = self._folder / f"{next(self._numbers)}{suffix}"
        path.write_text(text)
        return str(path)

    def mech(self, hex=None, facing=None, gunnery=4, piloting=5, **build):
        """A unit for `battle`. Without a hex it enters by an edge."""
        unit = {"mech": self._file(".mtf", mtf_text(**build)), "gunnery": gunnery, "piloting": piloting}
        return unit | ({"hex": hex, "facing": facing} if hex else {})

    def battle(self, blue, red, hexes=None, first=0, edges=(None, None), **settings):
        """A recorded battle at its first decision, in which side `first` has lost the initiative."""
        sides = [
            {"units": units if isinstance(units, list) else [units], "edge": edge}
            for units, edge in zip((blue, red), edges, strict=True)
        ]
        scenario = {"game": "battletech", "board": self._file(".board", board_text(hexes)), "sides": sides, **settings}
        loaded = Battle(scenario).scenario
        battles = (Battle(loaded, seed, record=True) for seed in itertools.count())
        return next(battle for battle in battles if battle.state.initiative != first)


def two(total):
    """Two dice that sum to this."""
    return [total // 2, total - total // 2]


def script(battle, *rolls):
    """Fix the next dice. A list from `two` is a 2D6 roll, and a number is one die."""
    dice.script(battle.state.dice, [face for roll in rolls for face in (roll if isinstance(roll, list) else [roll])])


def dice_left(battle):
    return battle.state.dice.scripted


def play(battle, *picks):
    """Answer decisions in turn: a hex by its label, a unit by its number, an option by its name."""
    for pick in picks:
        kind = "unit" if isinstance(pick, int) else "hex" if pick.isdigit() else "option"
        battle.step(battle.encode(kind, pick))


def offered(battle):
    """What is legal now, in the terms of `play`."""
    return {battle.decode(action).value for action in battle.legal_actions()}


def question(battle):
    return battle.scenario.game.vocabulary.questions.at(battle.state.decision.question).key


def play_defaults_until(battle, wanted):
    """Stand still and hold fire until this question is asked."""
    while question(battle) != wanted:
        assert not battle.over, f"the battle ended before asking {wanted}"
        battle.step(battle.default_action())


def happened(battle, kind, unit=None):
    """The values of each event of one kind."""
    return [event.values for event in battle.events() if event.kind == kind and unit in (None, event.unit)]
