"""What a location's armour, shield and cover stop, and how they wear away."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.untitled_mech.defense import raises_shield
from mechgym.core.untitled_mech.environment import crushing_of
from mechgym.core.untitled_mech.sheet import Armor
from mechgym.core.untitled_mech.space import sides_toward
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, has_system
from mechgym.core.untitled_mech.terms import Cover, Form, Limb, Locomotion, System, Tag

_TANK_DR = 2


@rule
def resistance_of(armor: Armor, tags: int) -> int:
    dr = armor.dr * (100 + (armor.energy if includes(tags, Tag.ENERGY) else armor.physical)) // 100
    return dr // 2 if includes(tags, Tag.ARMOR_PIERCING) and not armor.hardened else dr


@rule
def breakage_threshold(armor: Armor) -> int:
    """Armour that is worn below its threshold counts as the next grade down."""
    threshold = armor.threshold
    while threshold > max(armor.dr, 1):
        threshold //= 2
    return threshold


@rule
def ablate(armor: Armor, absorbed: int) -> None:
    if armor.threshold == 0:
        armor.dr = max(armor.dr - absorbed, 0)
    elif armor.dr > 0:
        armor.hits += 1
        if armor.hits >= breakage_threshold(armor):
            armor.dr, armor.hits = armor.dr - 1, 0


@rule
def is_behind_shield(battle: Battlefield, attack: Attack, mech: Mech, place: int) -> bool:
    shield = mech.sheet.shield
    if not has_system(mech, System.SHIELD):
        return False
    return place == shield.arm or (
        includes(shield.protects, place) and raises_shield(mech, sides_toward(battle, mech, attack.origin))
    )


@rule
def _cover_resistance(attack: Attack, limb: int) -> int:
    """Light cover hides the legs, and heavy cover all but the arms and what is exposed."""
    if attack.cover == Cover.LIGHT:
        return int(limb == Limb.LEG)
    return 0 if attack.cover == Cover.HEAVY and limb in (Limb.ARM, Limb.EXPOSED) else int(attack.cover)


@rule
def lasting_resistance(battle: Battlefield, attack: Attack, unit: int, place: int) -> int:
    """All the DR behind the barrier that does not ablate."""
    sheet = battle.mechs[unit].sheet
    limb = sheet.locations[place].limb
    dr = _TANK_DR * (sheet.form == Form.TANK) + (sheet.locomotion == Locomotion.REINFORCED and limb != Limb.EXPOSED)
    return dr + _cover_resistance(attack, limb) * battle.options.protective_cover


@rule
def penetration(battle: Battlefield, attack: Attack, unit: int, place: int, damage: int) -> int:
    mech = battle.mechs[unit]
    damage -= lasting_resistance(battle, attack, unit, place)
    damage -= resistance_of(mech.sheet.locations[place].armor, attack.tags)
    if is_behind_shield(battle, attack, mech, place):
        damage -= resistance_of(mech.sheet.shield.armor, attack.tags)
    return damage + crushing_of(battle, mech) if damage > 0 else 0


@rule
def wear_armor(battle: Battlefield, attack: Attack, mech: Mech, place: int, damage: int) -> None:
    """A hit that a shield stops never reaches the armour behind it."""
    if is_behind_shield(battle, attack, mech, place):
        stopped = min(resistance_of(mech.sheet.shield.armor, attack.tags), damage)
        ablate(mech.sheet.shield.armor, stopped)
        damage -= stopped
    if damage > 0:
        armor = mech.sheet.locations[place].armor
        ablate(armor, min(resistance_of(armor, attack.tags), damage))
