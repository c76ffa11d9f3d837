"""The part of a 'Mech's row in an observation that is usually blank: its passing states, and its special equipment."""

from mechgym.core.battletech.condition import is_quad, is_ramming
from mechgym.core.battletech.designs.hardware import ArmorType, GearKind, Munition, Quality, Trait
from mechgym.core.battletech.features import UnitFeature
from mechgym.core.battletech.fire.arcs import is_flipped
from mechgym.core.battletech.fire.electronics import network_of, suite_of
from mechgym.core.battletech.gear import has_gear, is_myomer_active
from mechgym.core.battletech.record_sheet import Mech, has_quality
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Club
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.state import NO_UNIT
from mechgym.core.view import View, put_unit

_HOMING_PODS = 1 << Munition.HOMING_POD | 1 << Munition.IMPROVED_HOMING_POD


@rule
def _flag(view: View, unit: int, feature: int, value: int) -> None:
    if value != 0:
        put_unit(view, unit, feature, value)


@rule
def write_status(battle: Battlefield, view: View, unit: int, mech: Mech) -> None:
    turn, flooded = mech.turn, 0
    for section in mech.sections:
        flooded += section.flooded and not section.destroyed
    _flag(view, unit, UnitFeature.FLOODED, flooded)
    _flag(view, unit, UnitFeature.SHUT_DOWN, mech.shut_down)
    _flag(view, unit, UnitFeature.UNCONSCIOUS, mech.unconscious)
    _flag(view, unit, UnitFeature.LIFE_SUPPORT_HIT, mech.life_support_hit)
    _flag(view, unit, UnitFeature.FLIPPED, is_flipped(turn.posture))
    _flag(view, unit, UnitFeature.RAMMING, is_ramming(mech))
    _flag(view, unit, UnitFeature.RAMMED, turn.is_rammed)
    _flag(view, unit, UnitFeature.DESIGNATED, turn.is_designated)
    _flag(view, unit, UnitFeature.DUMPING, mech.dumping)
    _flag(view, unit, UnitFeature.CLUB, mech.club != Club.NONE)
    _flag(view, unit, UnitFeature.CARGO, mech.cargo_tons)
    _flag(view, unit, UnitFeature.QUAD, is_quad(mech))
    if turn.is_spotting:
        put_unit(view, unit, UnitFeature.SPOTTING, 1)
    if turn.is_spotting and turn.spotted != NO_UNIT:
        _flag(view, turn.spotted, UnitFeature.SPOTTED, battle.mechs[turn.spotted].in_play)
    _write_equipment(battle, view, unit, mech)


@rule
def _write_equipment(battle: Battlefield, view: View, unit: int, mech: Mech) -> None:
    jams, charges, strain = 0, 0, 0
    for index in range(mech.weapon_count):
        weapon = mech.weapons[index]
        jams, charges = jams + (weapon.jammed and not weapon.destroyed), charges + weapon.charged
    for index in range(mech.gear_count):
        strain += 0 if mech.gear[index].lost else mech.gear[index].strain
    _flag(view, unit, UnitFeature.JAMS, jams)
    _flag(view, unit, UnitFeature.CHARGES, charges)
    _flag(view, unit, UnitFeature.BOOST_STRAIN, strain)
    _flag(view, unit, UnitFeature.UNJAMMING, mech.unjamming)
    _flag(view, unit, UnitFeature.ECM, suite_of(mech))
    _flag(view, unit, UnitFeature.STEALTH, has_gear(mech, GearKind.STEALTH))
    _flag(view, unit, UnitFeature.NETWORKED, network_of(battle, unit) != 0)
    _flag(view, unit, UnitFeature.ANTI_MISSILE, includes(mech.appraisal.traits, Trait.ANTI_MISSILE))
    _flag(view, unit, UnitFeature.MYOMER, has_quality(mech, Quality.TRIPLE_STRENGTH) + is_myomer_active(mech))
    _flag(view, unit, UnitFeature.HOMING_PODS, mech.pods & _HOMING_PODS != 0)
    _flag(view, unit, UnitFeature.HOSTILE_PODS, mech.pods & ~_HOMING_PODS != 0)
    if mech.armor_type != ArmorType.STANDARD:
        put_unit(view, unit, UnitFeature.BALLISTIC_REINFORCED + mech.armor_type - ArmorType.BALLISTIC_REINFORCED, 1)
