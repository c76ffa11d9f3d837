"""The spellings are MegaMek's, and the shots the Manual's (pp. 106-108, 121-125)."""

import pytest

from mechgym.core.battletech.designs.equipment import Ammunition, gear_types, melee_types, weapon_types
from mechgym.core.battletech.designs.hardware import GearKind, Tech
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.files.spellings import filling_named
from mechgym.core.battletech.terms import Part


def prefixed(name, tech):
    return f"Clan {name}" if tech is Tech.CLAN else name


def test_everything_in_the_tables_is_known_by_its_own_name():
    for weapon in weapon_types():
        assert (filling_named(weapon.title).part, filling_named(weapon.title).weapon) == (Part.WEAPON, weapon)
        for ammunition in Ammunition.all_for(weapon) if weapon.shots else ():
            name = f"Ammo {ammunition.name}"
            assert filling_named(name, weapon.tech).ammunition == ammunition
            assert filling_named(prefixed(name, weapon.tech)).ammunition == ammunition
    for melee in melee_types():
        assert filling_named(melee.name).melee == melee
    for gear in gear_types():  # slots of stealth armour cannot be hit
        assert filling_named(prefixed(gear.name, gear.tech)).gear == (None if gear.kind is GearKind.STEALTH else gear)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("CLImprovedMediumHeavyLaser", "Clan Improved Heavy Medium Laser"),
        ("Imp. Heavy Gauss", "Improved Heavy Gauss Rifle"),
        ("Particle Cannon", "PPC"),
        ("ISSNPPC", "Snub-Nose PPC"),
        ("Light Auto Cannon/5", "Light AC/5"),
        ("ISLBXAC10", "LB 10-X AC"),
        ("Rifle (Cannon, Light)", "Light Rifle"),
        ("ISMediumRifle", "Medium Rifle"),
        ("ISSBGR", "Silver Bullet Gauss Rifle"),
        ("Hyper-Assault Gauss Rifle/30", "Clan HAG 30"),
        ("Binary Laser (Blazer) Cannon", "Binary Laser Cannon"),
        ("ISLargeVariableSpeedLaser", "Large VSP Laser"),
        ("CLSmallChemLaser", "Clan Small Chemical Laser"),
        ("ISEnhancedLRT10", "Enhanced LRT 10"),
        ("NLRT 15", "Enhanced LRT 15"),
        ("ISSRM6OS", "SRM 6 (OS)"),
        ("ISStreakSRM2IOS", "Streak SRM 2 (OS)"),
        ("CLNarcBeacon (I-OS)", "Clan Narc Missile Beacon (OS)"),
        ("ISiNarc", "Improved Narc Launcher"),
        ("RL15", "Rocket Launcher 15"),
        ("CLHMGA", "Clan Heavy Machine Gun Array"),
        ("CLAMS", "Clan Anti-Missile System"),
        ("CLAntiMissileSystem", "Clan Anti-Missile System"),
        ("ISLaserAMS", "Laser Anti-Missile System"),
        ("ER PPC (Clan)", "Clan ER PPC"),
    ],
)
def test_a_weapon_is_known_by_its_many_names(text, title):
    for spelling in (text, text.upper(), text.lower()):
        assert (filling_named(spelling).part, filling_named(spelling).weapon.title) == (Part.WEAPON, title)


@pytest.mark.parametrize(
    ("text", "name", "shots"),
    [
        ("IS Ammo AC/20", "AC/20", 5),
        ("ISAC10 Ammo", "AC/10", 10),
        ("IS Precision Ammo AC/20", "AC/20 precision", 2),
        ("IS Armor-Piercing Ammo LAC/5", "Light AC/5 armor piercing", 10),
        ("IS Autocannon/2 Ammo - Flechette", "AC/2 flechette", 45),
        ("ISAC5 Caseless Ammo", "AC/5 caseless", 40),
        ("CLLBXAC10 CL Ammo", "LB 10-X AC cluster", 10),
        ("IS LB 2-X Cluster Ammo", "LB 2-X AC cluster", 45),
        ("IS Ammo MG - Full", "Machine Gun", 200),
        ("ISMG Ammo (100)", "Machine Gun", 100),
        ("ISHeavyMG Ammo (100)", "Heavy Machine Gun", 100),
        ("IS Heavy Machine Gun Ammo - Half", "Heavy Machine Gun", 50),
        ("IS Ammo SRM-6 Inferno", "SRM 6 inferno", 15),
        ("Clan Ammo SRM-4 (Clan) Inferno", "SRM 4 inferno", 25),
        ("ISLRM10 Fragmentation Ammo", "LRM 10 fragmentation", 12),
        ("IS Ammo LRM-15 Semi-guided", "LRM 15 semi guided", 8),
        ("Clan Ammo LRM-20 (Clan) Artemis-capable", "LRM 20 artemis iv", 6),
        ("Clan Ammo LRTorpedo-5 (Clan) Artemis V-capable", "LRT 5 artemis v", 24),
        ("IS Ammo MML-7 SRM Narc-capable", "MML 7 SRM narc equipped", 14),
        ("CLATM9 HE Ammo", "ATM 9 HE", 7),
        ("ISNarc Pods", "Narc Missile Beacon homing pod", 6),
        ("ISNarc ExplosivePods", "Narc Missile Beacon explosive pod", 6),
        ("IS Ammo iNarc", "Improved Narc Launcher improved homing pod", 4),
        *((f"ISiNarc {pod} Pods", f"Improved Narc Launcher {pod.lower()} pod", 4) for pod in ("ECM", "Haywire")),
        *((f"iNarc {pod} Ammo", f"Improved Narc Launcher {pod.lower()} pod", 4) for pod in ("Nemesis", "Explosive")),
    ],
)
def test_ammunition_is_known_by_its_many_names(text, name, shots):
    filling = filling_named(text)
    assert (filling.part, filling.ammunition.name, filling.shots) == (Part.AMMUNITION, name, shots)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("ISImprovedC3CPU", "C3i Computer"),
        ("ISC3MasterBoostedSystemUnit", "C3 Boosted Master"),
        ("C3 Computer [Slave]", "C3 Slave"),
        ("WatchdogECMSuite", "Watchdog CEWS"),
        ("ISHeavyPPCCapacitor", "PPC Capacitor"),
        ("IS MRM Apollo FCS", "Apollo FCS"),
        ("CL Super Charger", "Supercharger"),
        ("IS Flail", "Flail"),
        ("Claw", "Claws"),
        ("CLClaw", "Claws"),
        ("Vibroblade (Large)", "Large Vibroblade"),
    ],
)
def test_gear_and_physical_weapons_are_known_by_their_many_names(text, name):
    assert (filling_named(text).gear or filling_named(text).melee).name == name


def test_a_name_without_a_prefix_takes_the_units_base_if_both_build_it():
    names = ("LRM 10", "ISLRM10", "CLLRM10", "Medium Laser", "ATM 3")
    assert [filling_named(name).tech for name in names] == [0, 0, 1, 0, 1]
    assert [filling_named(name, Tech.CLAN).tech for name in names] == [1, 0, 1, 0, 1]
    assert [filling_named("Double Heat Sink", tech).slots for tech in Tech] == [3, 2]


def test_suffixes_stack_in_any_case():
    filling = filling_named("ISAC20 (r)(OMNIPOD) (Split) (ARMORED) (T):size:2.0")
    assert (filling.weapon.name, filling.size) == ("AC/20", 2)
    assert filling.rear == filling.split == filling.armored == filling.turret is True


@pytest.mark.parametrize(
    "text",
    [
        *("CLiATM3", "Improved Gauss Rifle", "Improved LRM 15", "Laser Heat Sink", "ISMediumPulseLaserPrototype"),
        *("Industrial TSM", "Vehicle Flamer", "ISC3Sensors", "IS Ammo LRM-20 Swarm", "ISRotaryAC5 Caseless Ammo"),
        *("IS Ammo SRM-4 Fragmentation", "ISATM3", "AC/15", "LRM 1 0", "Medium Laser Ammo", "Half PPC"),
        *("ISMG Ammo (150)", "", "IS", "(R)", "PPC (\u0131s)", "lac" * 40, "Laser " * 1000),
    ],
    ids=lambda text: text[:30],
)
def test_a_near_miss_is_not_taken_for_something_in_the_manual(text):
    with pytest.raises(Unplayed, match="outside the Manual"):
        filling_named(text)
