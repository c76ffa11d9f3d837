"""Duels in which blue declares each weapon by hand."""

from mechgym.core.battletech.damage.resolution import critical_hit
from tests.core.battletech.duels import BLUE, RED, duel, mounted, seen
from tests.core.battletech.tabletop import play, play_defaults_until, question, script, two

HIT, MISS, CENTRE = two(12), two(2), two(7)
STURDY = {"tons": 100, "armor": 99, "piloting": 0}  # so that it rolls for no critical hit and no fall


def armed(weapon, *ammunition, **build):
    """A build with one weapon and these bins, each named by what follows the weapon's name."""
    base = "Clan " * weapon.startswith("Clan ")
    bins = [f"{base}Ammo {weapon.removeprefix(base)} {kind}".strip() for kind in ammunition]
    return {"right_torso": mounted(weapon), "left_torso": bins} | build


def face_off(tabletop, *builds, **settings):
    """A duel in which blue is about to declare."""
    battle, blue, red = duel(tabletop, *builds, assist=False, **settings)
    play_defaults_until(battle, "posture")
    return battle, blue, red


def fire(battle, picks, *rolls):
    script(battle, *rolls)
    play(battle, *picks)


def shoot(battle, *rolls, then=()):
    """Fire blue's first weapon at red, answer what `then` gives, and play on to the End Phase."""
    play_defaults_until(battle, "weapon_target")
    fire(battle, [RED, *then], *rolls)
    play_defaults_until(battle, "upkeep")


def next_round(battle):
    """From the End Phase to blue's next posture."""
    assert question(battle) == "upkeep"
    play_defaults_until(battle, "posture")


def shots(mech):
    return [mech.bins[index].shots for index in range(mech.bin_count)]


def hits(battle):
    """The damage of each hit on red."""
    return seen(battle, "hit", "damage", unit=RED)


def explosions(battle, location, slot):
    """The damage of every explosion so far, after a critical hit on blue that leads to no other."""
    script(battle, *[two(7)] * 4)
    critical_hit(battle.state, BLUE, location, slot)
    return seen(battle, "explosion", "damage")
