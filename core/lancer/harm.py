"""Damage, burn and heat: what gets through, and what it costs."""

from typing import NamedTuple

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.events import Event, tell_of
from mechgym.core.lancer.relief import note_terrain
from mechgym.core.lancer.rolls import passes
from mechgym.core.lancer.space import ground_gap, hazard_under, space_at, spot_of
from mechgym.core.lancer.state import (
    MELTDOWN_BLAST,
    Battlefield,
    Blow,
    Body,
    has,
    is_character,
    is_fielded,
    lancer_of,
    pinpoint,
)
from mechgym.core.lancer.terms import Condition, Harm, Kind, Skill, Stat, Step, Tag
from mechgym.core.state import NO_UNIT

_HAZARD_DAMAGE = 5


class Toll(NamedTuple):
    damage: int
    burn: int  # dealt now, and marked
    heat: int


@rule
def halved(amount: int) -> int:
    return (amount + 1) // 2


@rule
def armor_against(body: Body, tags: int) -> int:
    is_pierced = includes(tags, Tag.AP) or includes(tags, Tag.IRREDUCIBLE) or has(body, Condition.SHREDDED)
    return 0 if is_pierced else body.stats[Stat.ARMOR]


@rule
def resists(body: Body, harm: int, tags: int, braces: bool) -> bool:
    if has(body, Condition.SHREDDED) or includes(tags, Tag.IRREDUCIBLE):
        return False
    return (
        braces or includes(body.stats[Stat.RESISTANCE], harm) or (has(body, Condition.SHIELDED) and harm != Harm.HEAT)
    )


@rule
def ignores(body: Body, harm: int, tags: int) -> bool:
    return includes(body.stats[Stat.HARM_IMMUNITY], harm) or (includes(tags, Tag.ARCHAIC) and body.kind == Kind.MECH)


@rule
def _incoming(body: Body, blow: Blow, harm: int) -> int:
    """Whatever has no heat cap takes heat as energy damage."""
    amount = blow.amounts[harm]
    if body.kind != Kind.MECH:
        amount = 0 if harm == Harm.HEAT else amount + blow.amounts[Harm.HEAT] * (harm == Harm.ENERGY)
    doubles = harm < Harm.BURN and has(body, Condition.EXPOSED)
    return 0 if ignores(body, harm, blow.tags) else amount * (1 + doubles)


@rule
def toll_of(body: Body, blow: Blow, braces: bool) -> Toll:
    """Armour counts once, and first against what is not resisted."""
    plain = resisted = 0
    for harm in range(Harm.BURN):
        if resists(body, harm, blow.tags, braces):
            resisted += _incoming(body, blow, harm)
        else:
            plain += _incoming(body, blow, harm)
    armor = armor_against(body, blow.tags)
    damage = max(plain - armor, 0) + halved(max(resisted - max(armor - plain, 0), 0))
    burn, heat = _incoming(body, blow, Harm.BURN), _incoming(body, blow, Harm.HEAT)
    burn = halved(burn) if resists(body, Harm.BURN, blow.tags, braces) else burn
    return Toll(damage, burn, halved(heat) if resists(body, Harm.HEAT, blow.tags, braces) else heat)


@rule
def suffer(battle: Battlefield, blow: Blow, braces: bool, marks_burn: bool = True) -> int:
    """Returns the damage."""
    unit, body = blow.target, battle.bodies[blow.target]
    toll = toll_of(body, blow, braces)
    damage = toll.damage + toll.burn
    if not is_fielded(body) or damage + toll.heat == 0:
        return 0
    tell_of(battle, Event.HARMED, unit, toll.damage, toll.burn, toll.heat)
    body.burn = min(body.burn + toll.burn * (marks_burn and is_character(body)), 999)
    body.totals.damage_taken += damage
    if blow.user != NO_UNIT and battle.bodies[blow.user].side != body.side:
        battle.bodies[credited(battle, blow.user)].totals.damage_dealt += damage
        lancer_of(battle, blow.user).dealt_by[blow.power] += damage
    push(battle, Step.HEAT, unit, 0, toll.heat)
    push(battle, Step.LOSE_HP, unit, blow.user, damage)
    return damage


@rule
def credited(battle: Battlefield, user: int) -> int:
    """What a drone or a mine does counts for its mech."""
    return user if user < battle.unit_count else lancer_of(battle, user).mech


@rule
def hurt(
    battle: Battlefield, unit: int, harm: int, amount: int, tags: int = 0, user: int = NO_UNIT, marks_burn: bool = True
) -> None:
    """By anything that is not a power. Only a meltdown has a `user`."""
    blow = Blow()
    blow.user, blow.power, blow.target, blow.tags, blow.amounts[harm] = user, MELTDOWN_BLAST, unit, tags, amount
    suffer(battle, blow, False, marks_burn)


@rule
def risk_terrain(battle: Battlefield, unit: int) -> bool:
    """Once a round. Says whether it was hurt."""
    body = battle.bodies[unit]
    if not is_fielded(body) or body.has_risked or body.stats[Stat.SEALED] > 0 or not is_character(body):
        return False
    hex = hazard_under(battle, spot_of(body))
    if hex == NO_HEX or body.riding != NO_UNIT:
        return False
    body.has_risked = True
    pinpoint(body)
    if passes(battle, unit, Skill.ENGINEERING):
        return False
    hurt(battle, unit, battle.terrain[hex].hazard, _HAZARD_DAMAGE)
    return True


@rule
def feel_burn(battle: Battlefield, unit: int) -> None:
    body = battle.bodies[unit]
    if body.burn == 0 or not is_fielded(body):
        return
    if passes(battle, unit, Skill.ENGINEERING):
        body.burn = 0
    else:
        hurt(battle, unit, Harm.BURN, body.burn, 0, NO_UNIT, False)


@rule
def damage_terrain(battle: Battlefield, hex: int, damage: int) -> None:
    """What is left is rubble. Whoever stood on it falls as the turn ends."""
    terrain = battle.terrain[hex]
    terrain.hp = max(terrain.hp - damage, 0)
    emit(battle, Event.BROKE_TERRAIN, NO_UNIT, hex, terrain.hp)
    if terrain.hp == 0:
        terrain.height, terrain.difficult = 0, True
        for body in battle.bodies:
            if is_fielded(body) and ground_gap(battle.grid, spot_of(body), space_at(battle, hex)) == 0:
                pinpoint(body)
    note_terrain(battle, hex)
