"""Which rule carries out each step."""

from mechgym.core.agenda import push
from mechgym.core.battletech.damage.engine_explosions import take_blast
from mechgym.core.battletech.damage.heat import offer_coolant, shed_heat
from mechgym.core.battletech.damage.piloting import feel_damage
from mechgym.core.battletech.fire.artillery import home_in
from mechgym.core.battletech.fire.assisted_fire import offer_targets
from mechgym.core.battletech.fire.manual_fire import aim_weapon
from mechgym.core.battletech.fire.postures import settle_lines
from mechgym.core.battletech.fire.spotting import offer_designation, offer_spotting, spot_sensibly
from mechgym.core.battletech.fire.weapon_fire import resolve_fire, try_to_unjam
from mechgym.core.battletech.fire.weapon_hits import land_shot
from mechgym.core.battletech.initiative import offer_edges
from mechgym.core.battletech.landscape.searchlights import offer_beam
from mechgym.core.battletech.melee.brawling import resolve_blows
from mechgym.core.battletech.melee.displacement import arrive
from mechgym.core.battletech.melee.physical import offer_blow_targets
from mechgym.core.battletech.movement.arrival import end_move
from mechgym.core.battletech.movement.moves import offer_move
from mechgym.core.battletech.phases import begin_phase, begin_turn, end_phase, next_phase, recover, select_or_resolve
from mechgym.core.battletech.quirks.mounts import offer_swivel
from mechgym.core.battletech.special.ambush import end_ambush, spring_ambush
from mechgym.core.battletech.special.calls import offer_calls, offer_cover
from mechgym.core.battletech.special.drops import drop_next
from mechgym.core.battletech.special.hiding import offer_revealing
from mechgym.core.battletech.special.lairs import offer_drop_zones, offer_lairs
from mechgym.core.battletech.special.procurement import offer_preparation
from mechgym.core.battletech.special.searching import look_around
from mechgym.core.battletech.special.sequence import look_out
from mechgym.core.battletech.special.strikes import burst, resolve_support
from mechgym.core.battletech.state import Battlefield, Scratch
from mechgym.core.battletech.switchboard import offer_adjustment
from mechgym.core.battletech.terms import Step
from mechgym.core.battletech.upkeep import offer_upkeep
from mechgym.core.battletech.urban.collapse import bury, collapse
from mechgym.core.battletech.urban.skids import collide, skid
from mechgym.core.compiler import rule
from mechgym.core.state import Task


@rule
def perform(battle: Battlefield, scratch: Scratch, task: Task) -> None:
    """A collapse comes before anything else."""
    if battle.board.is_failing:
        push(battle, task.step, task.unit, task.target, task.amount)
        collapse(battle)
    elif task.step <= Step.NEXT_PHASE:
        _perform_usual(battle, scratch, task)
    else:
        _perform_special(battle, task)


@rule
def _perform_usual(battle: Battlefield, scratch: Scratch, task: Task) -> None:
    unit = task.unit
    match task.step:
        case Step.DEPLOY:
            offer_edges(battle)
        case Step.BEGIN_ROUND:
            begin_turn(battle)
        case Step.BEGIN_PHASE:
            begin_phase(battle)
        case Step.SELECT:
            select_or_resolve(battle)
        case Step.MOVE:
            offer_move(battle, scratch, unit)
        case Step.DESIGNATE:
            offer_designation(battle, unit)
        case Step.DECLARE_FIRE if battle.assist:
            offer_targets(battle, unit)
        case Step.DECLARE_FIRE:
            push(battle, Step.SETTLE_LINE, unit)
            if battle.mechs[unit].temperament.weapon_quirks != 0:
                push(battle, Step.SWIVEL, unit)
            offer_spotting(battle, unit)
        case Step.SETTLE_LINE:
            settle_lines(battle, unit, task.target)
        case Step.AIM_WEAPON:
            aim_weapon(battle, unit, task.target)
        case Step.RESOLVE_FIRE:
            resolve_fire(battle, unit)
        case Step.LAND_SHOT:
            land_shot(battle, unit, task.target)
        case Step.HOME_IN:
            home_in(battle)
        case Step.UNJAM:
            try_to_unjam(battle, unit)
        case Step.DECLARE_BLOW:
            offer_blow_targets(battle, unit)
        case Step.RESOLVE_BLOWS:
            resolve_blows(battle, unit)
        case Step.ARRIVE:
            arrive(battle, unit, task.target, task.amount)
        case Step.COOL:
            push(battle, Step.SHED_HEAT, unit)
            offer_coolant(battle, unit)
        case Step.SHED_HEAT:
            shed_heat(battle, unit)
        case Step.RECOVER:
            recover(battle, unit)
        case Step.UPKEEP:
            offer_upkeep(battle, unit)
        case Step.END_PHASE:
            end_phase(battle)
        case Step.BLAST:
            take_blast(battle, unit, task.target, task.amount)
        case Step.TAKE_EFFECT:
            feel_damage(battle, unit)
        case Step.NEXT_PHASE:
            next_phase(battle)


@rule
def _perform_special(battle: Battlefield, task: Task) -> None:
    """A step that a whole side takes has that side as its `target`."""
    unit, target, amount = task.unit, task.target, task.amount
    match task.step:
        case Step.SKID:
            skid(battle, unit, target, amount)
        case Step.COLLIDE:
            collide(battle, unit, target, amount)
        case Step.BURY:
            bury(battle, unit, target, amount)
        case Step.END_MOVE:
            end_move(battle, unit)
        case Step.HIDE:
            offer_lairs(battle, unit)
        case Step.REVEAL:
            offer_revealing(battle, target)
        case Step.FLUSH:
            look_around(battle, unit)
        case Step.AMBUSH:
            spring_ambush(battle, unit, target)
        case Step.END_AMBUSH:
            end_ambush(battle, unit)
        case Step.LOOK_OUT:
            look_out(battle)
        case Step.SPOT if battle.assist:
            spot_sensibly(battle, unit)
        case Step.SPOT:
            offer_spotting(battle, unit)
        case Step.NOMINATE:
            offer_drop_zones(battle, unit)
        case Step.DROP:
            drop_next(battle, target)
        case Step.PREPARE:
            offer_preparation(battle, target)
        case Step.CALL:
            offer_calls(battle, target)
        case Step.COVER:
            offer_cover(battle, target, amount)
        case Step.SUPPORT:
            resolve_support(battle)
        case Step.SHELL:
            burst(battle, unit, target, amount)
        case Step.BEAM:
            offer_beam(battle, unit)
        case Step.SWIVEL:
            offer_swivel(battle, unit, target)
        case Step.ADJUST:
            offer_adjustment(battle, unit, target)
