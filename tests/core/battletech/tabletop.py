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
QUAD_NAMES = {"LA": "FLL", "RA": "FRL", "LL": "RLL", "RL": "RRL"} | {
    "left_arm": "front_left_leg",
    "right_arm": "front_right_leg",
    "left_leg": "rear_left_leg",
    "right_leg": "rear_right_leg",
}


def mtf_text(tons=50, walk=4, sinks=10, armor=20, actuators=4, quad=False, lines=None, built_in=None, **slots):
    """A unit file. `left_arm=["Medium Laser"]` fills the slots after those built in; `actuators` is per arm.

    A quad's front legs go by the names of arms. `lines` adds or replaces lines, as in
    `{"heat sinks": "10 Double", "techbase": "Clan"}`, and `built_in` replaces what a location begins with.
    """
    head = {"chassis": "Test", "mass": tons, "walk mp": walk, "heat sinks": f"{sinks} Single"}
    names = QUAD_NAMES if quad else {}
    head |= {f"{names.get(key, key)} armor": min(armor, 9) if key == "HD" else armor for key in ARMOR_KEYS}
    text = [f"{key}:{value}" for key, value in (head | ({"config": "Quad"} if quad else {}) | (lines or {})).items()]
    for location, first in (BUILT_IN | (built_in or {})).items():
        held = ((LEG if quad else first[:actuators]) if first is ARM else first) + slots.pop(location, [])
        text += ["", f"{names.get(location, location).replace('_', ' ')}:", *held, *["-Empty-"] * (12 - len(held))]
    assert not slots, f"no such location: {slots}"
    return "\n".join(text)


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

    def mech(self, hex=None, facing=None, gunnery=4, piloting=5, keys=None, **build):
        """A unit for `battle`. Without a hex it enters by an edge. `keys` are more of a scenario's unit keys."""
        unit = {"mech": self._file(".mtf", mtf_text(**build)), "gunnery": gunnery, "piloting": piloting}
        return unit | (keys or {}) | ({"hex": hex, "facing": facing} if hex else {})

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
