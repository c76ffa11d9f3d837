"""What a power does besides damage."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.lancer.bonuses import refit
from mechgym.core.lancer.casualties import destroy
from mechgym.core.lancer.conditions import afflict, curable, cure, is_immune, reveal, ticks_until
from mechgym.core.lancer.devices import build_cover, deploy_device, lay_smoke
from mechgym.core.lancer.displacement import pick_up_weapons, put, shove
from mechgym.core.lancer.engagement import review_grapples, seize
from mechgym.core.lancer.events import Event, tell_of
from mechgym.core.lancer.harm import hurt
from mechgym.core.lancer.hiding import review_hiding
from mechgym.core.lancer.movement import grant_move
from mechgym.core.lancer.questions import POWERS
from mechgym.core.lancer.rolls import passes, roll_throw
from mechgym.core.lancer.sheet import Effect, Power, does, is_tech
from mechgym.core.lancer.sitreps import scout
from mechgym.core.lancer.space import apart, gap, has_room, spot_of, standing_at
from mechgym.core.lancer.stabilizing import reload
from mechgym.core.lancer.state import Battlefield, Blow, Body, is_fielded, lancer_of, pinpoint, place, power_of, turn_of
from mechgym.core.lancer.terms import (
    NO_SKILL,
    PLAYERS,
    Deed,
    Downfall,
    Harm,
    Manner,
    Outcome,
    Sitrep,
    Source,
    Stat,
    Step,
    When,
)
from mechgym.core.state import NO_UNIT


@rule
def _source_of(power: Power, user: int, target: int) -> int:
    return Source.OWN if target == user else Source.TECH if is_tech(power) else Source.OTHER


@rule
def _restore(battle: Battlefield, unit: int, effect: Effect) -> None:
    body = battle.bodies[unit]
    match effect.deed:
        case Deed.CURE:
            cure(battle, unit, curable(body))
            body.burn = 0
        case Deed.OVERSHIELD:
            body.overshield = max(body.overshield, effect.amount)
        case Deed.REPAIR:
            body.hp = min(body.hp + effect.amount * (body.hp > 0), body.stats[Stat.HP])
        case Deed.COOL:
            body.heat = max(body.heat - effect.amount, 0)
        case _:
            reload(battle, unit)
    tell_of(battle, Event.RESTORED, unit, effect.deed, effect.amount)


@rule
def _scan(battle: Battlefield, side: int, target: int) -> None:
    """Sheets are open, so it learns the target's secrets: its mines, and in a recon, the truth of its zone."""
    body = battle.bodies[target]
    if body.side == side:
        return
    first = lancer_of(battle, target).first_device
    for device in range(first, first + battle.device_count):
        reveal(battle, device)
    if battle.sitrep == Sitrep.RECON and side == PLAYERS:
        scout(battle, target)


@rule
def _climb_on(battle: Battlefield, user: int, target: int) -> None:
    reveal(battle, user)
    reveal(battle, target)
    battle.bodies[user].riding = target
    place(battle.bodies[user], battle.bodies[target].hex, battle.bodies[target].z)


@rule
def _act_on(battle: Battlefield, user: int, power: Power, effect: Effect, target: int, origin: int) -> None:
    attacker = battle.bodies[user]
    match effect.deed:
        case Deed.INFLICT:
            afflict(battle, target, effect.condition, effect.until, _source_of(power, user, target), attacker.lancer)
        case Deed.CURE | Deed.OVERSHIELD | Deed.REPAIR | Deed.COOL | Deed.RELOAD:
            _restore(battle, target, effect)
        case Deed.PUSH:
            shove(battle, target, origin, effect.amount)
        case Deed.PULL:
            shove(battle, target, origin, -effect.amount)
        case Deed.GRAPPLE:
            seize(battle, user, target)
            review_grapples(battle)
        case Deed.RIDE:
            _climb_on(battle, user, target)
        case Deed.SCAN:
            _scan(battle, attacker.side, target)
        case Deed.REVEAL:
            reveal(battle, target)
        case Deed.DISARM:
            destroy(battle, target, NO_UNIT, Downfall.DIRECT_HIT)


@rule
def _resists_effect(battle: Battlefield, user: int, effect: Effect, target: int) -> bool:
    if effect.deed == Deed.INFLICT and is_immune(battle.bodies[target], effect.condition):
        return True
    return effect.save != NO_SKILL and passes(battle, target, effect.save, battle.bodies[user].stats[Stat.SAVE_TARGET])


@rule
def _step_up_to(battle: Battlefield, unit: int, mine: Body) -> None:
    body = battle.bodies[unit]
    for facing in range(6):
        hex = neighbour(battle.grid, body.hex, facing)
        if hex != NO_HEX and apart(battle, body, mine) > 1:
            spot = standing_at(battle, hex, body.size)
            if gap(battle.grid, spot, spot_of(mine)) <= 1 and has_room(battle, spot, unit):
                put(battle, unit, hex, spot.z)
                pinpoint(body)


@rule
def apply_effects(battle: Battlefield, blow: Blow) -> None:
    power = power_of(battle, blow.user, blow.power)
    if blow.outcome == Outcome.MISS and does(power, Deed.DISARM):
        _step_up_to(battle, blow.user, battle.bodies[blow.target])
        push(battle, Step.DETONATE, blow.target)
    for effect in power.effects:
        is_due = effect.deed != Deed.NOTHING and effect.when != When.USE and blow.outcome > effect.when
        if (
            is_due
            and is_fielded(battle.bodies[blow.target])
            and not _resists_effect(battle, blow.user, effect, blow.target)
        ):
            _act_on(battle, blow.user, power, effect, blow.target, blow.origin)


@rule
def _act_by(battle: Battlefield, user: int, index: int, effect: Effect, hex: int) -> None:
    lancer, power, body = lancer_of(battle, user), power_of(battle, user, index), battle.bodies[user]
    match effect.deed:
        case Deed.ACTIVATE:
            lancer.sheet.gear[power.gear].ticks = ticks_until(battle, effect.until, body.lancer)
            refit(battle, lancer)
        case Deed.MOVE:
            grant_move(battle, user, Manner.WALK, effect.amount)
        case Deed.TELEPORT:
            grant_move(battle, user, Manner.TELEPORT, effect.amount)
        case Deed.QUICK_ACTION:
            turn_of(battle, user).free_action = True
        case Deed.STABILIZE:
            push(battle, Step.STABILIZE, user)
        case Deed.DEPLOY:
            deploy_device(battle, user, index, hex)
        case Deed.BUILD:
            pinpoint(body)
            build_cover(battle, hex, power.device)
        case Deed.SMOKE:
            pinpoint(body)
            lay_smoke(battle, user, power, hex)
        case _:
            _act_on(battle, user, power, effect, user, body.hex)


@rule
def finish_use(battle: Battlefield, user: int, choice: int, amount: int) -> None:
    """The amount is the power's index, plus POWERS for each point of heat from overkill."""
    index, body, volley = amount % POWERS, battle.bodies[user], lancer_of(battle, user).volley
    power = power_of(battle, user, index)
    if user < battle.unit_count:
        volley.from_hiding = volley.is_extra = False
    for effect in power.effects:
        if effect.deed != Deed.NOTHING and effect.when == When.USE and (is_fielded(body) or effect.deed == Deed.SMOKE):
            _act_by(battle, user, index, effect, chosen_hex(choice))
    hurt(battle, user, Harm.HEAT, roll_throw(battle.dice, power.heat) + amount // POWERS)
    pick_up_weapons(battle, user)
    review_hiding(battle)
