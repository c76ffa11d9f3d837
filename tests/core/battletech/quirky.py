"""'Mechs with design quirks, in battles that play them."""

from tests.core.battletech.duels import BLUE, duel, seen
from tests.core.battletech.firefights import answer, finish_turn, firefight
from tests.core.battletech.tabletop import script

LASER = "Medium Laser"
QUIRKS = {"optional_rules": ["quirks"]}


def quirky(*quirks, **build):
    """A build with these quirks. One with colons is a weapon's, as in "accurate:RT:0"."""
    lines = "\n".join(f"{'weapon' * (':' in quirk)}quirk:{quirk}" for quirk in quirks)
    return build | {"lines": {"model": f"Q\n{lines}"} | build.get("lines", {})}


def quirky_duel(tabletop, blue=None, red=None, rules=(), **settings):
    return duel(tabletop, blue, red, optional_rules=["quirks", *rules], **settings)


def quirky_fight(tabletop, blues, reds, hexes=None, rules=(), **settings):
    return firefight(tabletop, blues, reds, hexes, optional_rules=["quirks", *rules], **settings)


def fire_once(battle, *rolls):
    """Blue fires only the first weapon that it is asked about, at red's first 'Mech, and the turn is played out."""
    this = battle.round
    answer(battle, "weapon_target")
    script(battle, *rolls)
    answer(battle, "weapon_target", battle.state.first_units[1])
    finish_turn(battle, this)


def flaw_rolls(battle, unit=BLUE):
    return seen(battle, "flaw_roll", "needed", unit=unit)
