"""What each weapon and munition does to woods, buildings and minefields, and which are flak (pp. 61-64, 79, 96-108)."""

import pytest

from mechgym.core.battletech.designs.equipment import Ammunition, weapon_types
from mechgym.core.battletech.designs.hardware import Trait

EVERY = {
    f"{'Clan ' * weapon.title.startswith('Clan')}{ammunition.name}": ammunition
    for weapon in weapon_types()
    for ammunition in Ammunition.all_for(weapon)
}
NEVER = 99


@pytest.mark.parametrize(
    ("name", "woods", "buildings", "ignition"),
    [
        ("AC/10", 10, 10, 9),
        ("AC/5 flechette", 10, 2, 9),
        ("LB 10-X AC cluster", 1, 1, 9),
        ("Light Rifle", 3, 3, 9),
        ("Heavy Rifle", 9, 9, 9),
        ("Machine Gun", 2, 2, 9),
        ("Medium Laser", 5, 5, 7),
        ("Large Pulse Laser", 9, 9, 7),
        ("Flamer", 2, 2, 3),
        ("Plasma Rifle", 10, 10, 3),
        ("Clan Plasma Cannon", 0, 0, 3),
        ("LRM 10", 1, 1, 9),
        ("LRM 10 fragmentation", 2, 0, 9),
        ("SRM 4 inferno", 4, 2, 0),
        ("MML 5 SRM", 2, 2, 9),
        ("Clan ATM 6 HE", 3, 3, 9),
        ("Narc Missile Beacon homing pod", 0, 0, NEVER),
        ("Narc Missile Beacon explosive pod", 4, 4, 9),
        ("Improved Narc Launcher explosive pod", 6, 6, 9),
        ("M-Pod", 1, 1, NEVER),
        ("SRT 4", 2, 2, NEVER),
        ("TAG", 0, 0, NEVER),
        ("Laser Anti-Missile System", 0, 0, NEVER),
    ],
)
def test_a_projectile_against_terrain(name, woods, buildings, ignition):
    each = EVERY[name]
    assert (each.against_woods, each.against_buildings, each.ignition) == ((woods,) * 3, (buildings,) * 3, ignition)


def test_damage_that_falls_with_range_does_so_against_terrain():
    assert EVERY["Heavy Gauss Rifle"].against_woods == EVERY["Heavy Gauss Rifle"].against_buildings == (25, 20, 10)


def test_the_launchers_that_clear_minefields():
    sweepers = {(each.weapon.name.removesuffix(" (OS)"), each.variant) for each in EVERY.values() if each.sweeps_mines}
    plain = ("LRM 20", "Rocket Launcher 20", "MRM 20", "MRM 30", "MRM 40", "ATM 12")
    assert sweepers == {*((name, "") for name in plain), ("ATM 12", "HE"), ("ATM 9", "HE")}
    assert EVERY["LRM 20"].sweeps_mines
    assert EVERY["Clan LRM 20"].sweeps_mines


def test_the_weapons_that_are_flak():
    cluster = {f"{base}LB {size}-X AC cluster" for base in ("", "Clan ") for size in (2, 5, 10, 20)}
    gauss = {"Silver Bullet Gauss Rifle", "Clan HAG 20", "Clan HAG 30", "Clan HAG 40"}
    assert {name for name, each in EVERY.items() if Trait.FLAK in each.fired.traits} == cluster | gauss
