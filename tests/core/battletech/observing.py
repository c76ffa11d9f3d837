"""Read one feature of an observation, in its own units."""

from mechgym.core.battletech.features import VOCABULARY
from tests.envs.playing import by_name


def _unscaled(battle, table, feature, side):
    values = by_name(battle.observe(side=side), battle.scenario.spec)[table, feature]
    return values * VOCABULARY.features(table)[feature].about.scale


def of_hex(battle, label, feature, side=None):
    return _unscaled(battle, "hexes", feature, side)[int(label[2:]) - 1, int(label[:2]) - 1]


def of_units(battle, feature, side=0):
    """Blue's view lists the units in their own order."""
    return _unscaled(battle, "units", feature, side).tolist()


def of_option(battle, option, feature):
    return _unscaled(battle, "options", feature, None)[battle.scenario.spec.options.index(option)]


def of_context(battle, feature, side=None):
    return _unscaled(battle, "context", feature, side)
