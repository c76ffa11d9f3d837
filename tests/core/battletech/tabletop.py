"""Set up a position by hand, script the dice, and play it."""

import itertools

from mechgym.core.battle import Battle
from tests.core.scripting import dice_left, happened, offered, play, play_defaults_until, question, script

__all__ = ["dice_left", "happened", "offered", "play", "play_defaults_until", "question", "script"]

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
