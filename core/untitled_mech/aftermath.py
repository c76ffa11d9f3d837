"""What follows an attack: damage to the weapons that touched, a thrown weapon's fall, knockback and a stopped move."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import neighbour
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.armor import ablate, resistance_of
from mechgym.core.untitled_mech.barriers import surge_of
from mechgym.core.untitled_mech.damage import collide, damage_fitting, suffer
from mechgym.core.untitled_mech.defense import parrying_weapon, raises_shield
from mechgym.core.untitled_mech.displacement import force_into
from mechgym.core.untitled_mech.hits import destroyer_bonus
from mechgym.core.untitled_mech.questions import Option
from mechgym.core.untitled_mech.space import facing_toward, sides_toward
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, has_tag, is_fielded
from mechgym.core.untitled_mech.terms import GRAPPLE, MAX_WEAPONS, NONE, RAM, STRIKE, Family, Step, Stroke, Tag
from mechgym.core.untitled_mech.weapons import drop_weapon, is_intact, use_weapon

_TONS_A_POINT_OF_KNOCKBACK = 3


@rule
def _nick(battle: Battlefield, unit: int, index: int, damage: int, source: int) -> None:
    """Contact damage to a weapon, or to the limb or hull that struck."""
    weapon = battle.mechs[unit].sheet.weapons[index]
    if damage == 0 or has_tag(weapon, Tag.PROJECTED) or not is_fielded(battle.mechs[unit]):
        return
    if index >= MAX_WEAPONS:
        collide(battle, unit, weapon.place, damage, 0, source)
    elif weapon.held_at != NONE:
        suffer(battle, unit, weapon.held_at, damage, source)
    else:
        damage_fitting(battle, unit, weapon.fitting, damage, source)


@rule
def _clash(battle: Battlefield, attack: Attack, unit: int, margin: int) -> None:
    """After a parry in melee."""
    mech = battle.mechs[unit]
    sides, mettle = sides_toward(battle, mech, attack.origin), mech.sheet.pilot.mettle
    index, bite = parrying_weapon(battle, unit, sides), destroyer_bonus(battle.mechs[attack.unit], attack.weapon)
    if index != NONE:
        use_weapon(battle, unit, index, 1)
        if margin <= mettle:
            _nick(battle, attack.unit, attack.weapon, destroyer_bonus(mech, index), unit)
    if bite == 0 or not -mettle < margin < 0:
        return
    if raises_shield(mech, sides):
        stopped = min(resistance_of(mech.sheet.shield.armor, attack.tags), bite)
        ablate(mech.sheet.shield.armor, stopped)
        if bite > stopped:
            collide(battle, unit, mech.sheet.shield.arm, bite - stopped, attack.tags, attack.unit)
    else:
        _nick(battle, unit, index if index != NONE else STRIKE if is_intact(mech, STRIKE) else RAM, bite, attack.unit)


@rule
def _knocks_back(attack: Attack, mech: Mech) -> bool:
    force = attack.damage * (1 + includes(attack.tags, Tag.KINETIC))
    is_blow = attack.weapon != GRAPPLE and attack.tags & (1 << Tag.PAINTBALL | 1 << Tag.TANGLER) == 0
    return attack.was_felt and is_blow and 2 * _TONS_A_POINT_OF_KNOCKBACK * force >= mech.sheet.half_tons


@rule
def _follow_through(battle: Battlefield, attack: Attack) -> None:
    """On a target that was hit, and still stands."""
    target = battle.mechs[attack.target]
    if attack.stroke == Stroke.OPPORTUNITY and attack.target != attack.interceptor:
        battle.move.is_stopped = True
        push(battle, Step.SLIP, attack.target)
    if _knocks_back(attack, target) and target.hex != attack.origin:
        away = facing_toward(battle, attack.origin, target.hex)
        force_into(battle, attack.target, neighbour(battle.grid, target.hex, away))


@rule
def finish_attack(battle: Battlefield, defender: int, margin: int) -> None:
    attack = battle.attack
    attacker = battle.mechs[attack.unit]
    if defender != NO_UNIT and attack.is_melee and is_fielded(battle.mechs[defender]):
        if attack.defense == Option.PARRY:
            _clash(battle, attack, defender, margin)
        if margin >= 0 and attack.stroke != Stroke.ESCAPE:
            _nick(battle, attack.unit, attack.weapon, surge_of(battle, defender, attack.unit), defender)
    is_thrown = attack.family == Family.MELEE and not attack.is_melee
    if is_thrown and not includes(attack.tags, Tag.RETURNING) and is_intact(attacker, attack.weapon):
        drop_weapon(battle, attacker, attacker.sheet.weapons[attack.weapon], attack.hex)
    if attack.target != NO_UNIT and attack.hits > 0 and is_fielded(battle.mechs[attack.target]):
        _follow_through(battle, attack)
    push(battle, Step.FALL)
