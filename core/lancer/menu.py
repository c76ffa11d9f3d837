"""Which actions a character can take now."""

from mechgym.core.bits import bits_of, includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import WAIT, ask, offer
from mechgym.core.lancer.cockpit import can_mount, can_step_out, is_aboard, jockey_of
from mechgym.core.lancer.conditions import is_stunned
from mechgym.core.lancer.engagement import grapplers_size
from mechgym.core.lancer.hiding import can_hide
from mechgym.core.lancer.mobility import (
    can_boost,
    can_fly,
    can_move,
    has_whole_move,
    is_on_its_feet,
    plan_leg,
)
from mechgym.core.lancer.questions import FIRST_POWER, POWERS, Option, Question
from mechgym.core.lancer.reactions import is_driven
from mechgym.core.lancer.routes import clear_chart, offer_walks
from mechgym.core.lancer.sheet import has_tag, is_weapon
from mechgym.core.lancer.sitreps import unscouted_zone
from mechgym.core.lancer.space import spot_of, stands_in
from mechgym.core.lancer.stabilizing import is_unloaded
from mechgym.core.lancer.state import Battlefield, Scratch, Turn, has, is_fielded, lancer_of, power_of, turn_of
from mechgym.core.lancer.targeting import can_wield, seek_aims
from mechgym.core.lancer.terms import (
    EXTRACTION_ZONE,
    NO_ZONE,
    PLAYERS,
    Condition,
    Control,
    Cost,
    Kind,
    Manner,
    Stat,
    Tag,
)
from mechgym.core.lancer.volleys import mount_of
from mechgym.core.state import NO_UNIT

_COSTS = {
    Cost.PROTOCOL: (Option.HAND_OVER, Option.TAKE_BACK),
    Cost.FREE: (Option.OVERCHARGE, Option.LET_GO, Option.EXTRACT),
    Cost.QUICK: tuple(range(Option.BOOST, Option.RELOAD + 1)),
    Cost.FULL: tuple(range(Option.BARRAGE, Option.SCOUT + 1)),
}
_COST_OF = tuple(
    next((int(cost) for cost, options in _COSTS.items() if option in options), 0) for option in range(Option.BRACE)
)
_QUICK_COSTS, _FULL_COSTS = bits_of((Cost.QUICK, Cost.QUICK_TECH)), bits_of((Cost.FULL, Cost.FULL_TECH))
_FOR_MECHS_ONLY = bits_of(
    (Option.SELF_DESTRUCT, Option.SHUT_DOWN, Option.BARRAGE, Option.FULL_TECH, Option.STABILIZE, Option.OVERCHARGE)
)


@rule
def cost_of(battle: Battlefield, unit: int, option: int) -> int:
    return power_of(battle, unit, option - FIRST_POWER).cost if option >= FIRST_POWER else _COST_OF[option]


@rule
def is_quick(cost: int) -> bool:
    return Cost.QUICK <= cost <= Cost.QUICK_TECH


@rule
def _costs_in_means(turn: Turn) -> int:
    """The set of those that it could pay for something that is no repeat."""
    has_quick, is_early = turn.free_action or turn.actions > 0, not (turn.is_braced or turn.has_acted)
    free = is_early << Cost.PROTOCOL | (not turn.is_braced) << Cost.FREE
    return free | _QUICK_COSTS * has_quick | _FULL_COSTS * (turn.actions == 2)


@rule
def can_afford(battle: Battlefield, unit: int, option: int) -> bool:
    turn, cost = turn_of(battle, unit), cost_of(battle, unit, option)
    if option >= FIRST_POWER:
        is_repeat = includes(turn.powers_used, power_of(battle, unit, option - FIRST_POWER).counts_as)
    else:
        is_repeat = includes(turn.options_used, option)
    may_repeat = cost >= Cost.FULL or (is_quick(cost) and turn.free_action)
    return includes(_costs_in_means(turn), cost) and (may_repeat or not is_repeat)


@rule
def pay_for(battle: Battlefield, unit: int, option: int) -> None:
    """A free action bars nothing later in the turn."""
    turn, cost = turn_of(battle, unit), cost_of(battle, unit, option)
    turn.has_acted |= cost != Cost.PROTOCOL
    turn.is_underway = False
    if is_quick(cost) and turn.free_action:
        turn.free_action = False
        return
    turn.actions -= 1 if is_quick(cost) else 2 if cost >= Cost.FULL else 0
    if option >= FIRST_POWER:
        turn.powers_used |= 1 << power_of(battle, unit, option - FIRST_POWER).counts_as
    else:
        turn.options_used |= 1 << option


@rule
def _is_too_late(battle: Battlefield, unit: int, index: int) -> bool:
    return has_tag(power_of(battle, unit, index), Tag.ORDNANCE) and turn_of(battle, unit).has_acted


@rule
def can_use(battle: Battlefield, unit: int, index: int) -> bool:
    return can_wield(battle, unit, index) and seek_aims(battle, unit, index, False)


@rule
def _can_barrage(battle: Battlefield, unit: int) -> bool:
    """`assist` offers it only where it would do more than a skirmish."""
    mounts = 0
    for index in range(lancer_of(battle, unit).sheet.weapon_count):
        if can_use(battle, unit, index) and not _is_too_late(battle, unit, index):
            mounts |= mount_of(battle, unit, index)
            if not battle.assist or power_of(battle, unit, index).cost == Cost.BARRAGE or mounts & (mounts - 1) != 0:
                return True
    return False


@rule
def _can_use_tech(battle: Battlefield, unit: int) -> bool:
    sheet = lancer_of(battle, unit).sheet
    for position in range(sheet.listed_count):
        index = sheet.listed[position]
        if sheet.powers[index].cost == Cost.QUICK_TECH and not is_weapon(index) and can_use(battle, unit, index):
            return True
    return False


@rule
def may_prepare(battle: Battlefield, unit: int, option: int) -> bool:
    if option == Option.PREPARE or not is_quick(cost_of(battle, unit, option)) or not can_afford(battle, unit, option):
        return False
    if option < FIRST_POWER:
        return is_possible(battle, unit, option)
    return can_wield(battle, unit, option - FIRST_POWER) and not _is_too_late(battle, unit, option - FIRST_POWER)


@rule
def _is_possible_in_cockpit(battle: Battlefield, unit: int, option: int) -> bool:
    """What a pilot can do aboard, though the mech be stunned."""
    lancer = lancer_of(battle, unit)
    mech, is_at_hand = battle.bodies[lancer.mech], is_aboard(battle, lancer)
    is_at_hand &= lancer.control == Control.PILOT or (lancer.control == Control.AI and unit == lancer.pilot)
    if option == Option.BOOT_UP:
        return unit == lancer.mech and has(mech, Condition.SHUT_DOWN)
    return is_at_hand and (not lancer.has_ejected if option == Option.EJECT else can_step_out(battle, lancer))


@rule
def is_possible(battle: Battlefield, unit: int, option: int) -> bool:
    """Apart from its cost. Preparing depends on what else is possible, so it is judged elsewhere."""
    body, lancer = battle.bodies[unit], lancer_of(battle, unit)
    if unit == lancer.mech and lancer.control == Control.CASCADE:
        return option == Option.SHUT_DOWN and is_aboard(battle, lancer)
    if option in (Option.EJECT, Option.DISMOUNT, Option.BOOT_UP):
        return _is_possible_in_cockpit(battle, unit, option)
    if not is_fielded(body) or is_stunned(body) or (body.kind != Kind.MECH and includes(_FOR_MECHS_ONLY, option)):
        return False
    match option:
        case Option.BOOST:
            return can_boost(battle, unit)
        case Option.HIDE:
            return can_hide(battle, unit)
        case Option.SELF_DESTRUCT:
            return not lancer.self_destructs
        case Option.BREAK_FREE:
            return grapplers_size(battle, unit) > 0
        case Option.RELOAD:
            return body.kind == Kind.PILOT and is_unloaded(battle, unit)
        case Option.BARRAGE:
            return _can_barrage(battle, unit)
        case Option.FULL_TECH:
            return _can_use_tech(battle, unit)
        case Option.MOUNT:
            return body.kind == Kind.PILOT and can_mount(battle, lancer)
        case Option.AVERT_MELTDOWN:
            return body.kind == Kind.MECH and lancer.meltdown > 0 and lancer.can_avert
        case Option.SHAKE_OFF:
            return jockey_of(battle, unit) != NO_UNIT
        case Option.SCOUT:
            return body.side == PLAYERS and unscouted_zone(battle, body) != NO_ZONE
        case Option.LET_GO:
            return body.grappling != NO_UNIT
        case Option.EXTRACT:
            return body.side == PLAYERS and stands_in(battle, spot_of(body), EXTRACTION_ZONE)
        case Option.HAND_OVER | Option.TAKE_BACK:
            is_next = (lancer.control == Control.AI) == (option == Option.TAKE_BACK)
            return body.stats[Stat.AI] > 0 and is_aboard(battle, lancer) and is_next
    return option != Option.PREPARE


@rule
def _can_prepare(battle: Battlefield, unit: int) -> bool:
    """A pilot and its AI hold one prepared action between them."""
    if (
        not is_driven(battle, unit)
        or is_stunned(battle.bodies[unit])
        or lancer_of(battle, unit).prepared.option != WAIT
    ):
        return False
    for option in range(FIRST_POWER + POWERS - 1, Option.BOOST - 1, -1):
        if (option >= FIRST_POWER or option <= Option.RELOAD) and may_prepare(battle, unit, option):
            return True
    return False


@rule
def _offer_moves(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    body, turn = battle.bodies[unit], turn_of(battle, unit)
    plan_leg(battle, unit, Manner.WALK)
    if not can_move(battle, unit):
        return
    if can_fly(body) and body.move.budget > 0:
        offer(battle, Option.FLY)
    if not is_on_its_feet(battle, body):
        return
    if has_whole_move(battle, unit) and not turn.must_boost and body.move.budget > 0:
        offer(battle, Option.STAND_UP if has(body, Condition.PRONE) else Option.JUMP)
    if body.move.budget > 0:
        offer_walks(battle, scratch, unit)


@rule
def _offer_powers(battle: Battlefield, unit: int, costs: int) -> None:
    sheet, kind = lancer_of(battle, unit).sheet, battle.bodies[unit].kind
    for position in range(sheet.listed_count):
        index = sheet.listed[position]
        if includes(costs, sheet.powers[index].cost) & includes(sheet.powers[index].users, kind):
            is_timely = can_afford(battle, unit, FIRST_POWER + index) and not _is_too_late(battle, unit, index)
            if is_timely and can_use(battle, unit, index):
                offer(battle, FIRST_POWER + index)


@rule
def offer_actions(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    """A boost must move at least a space before anything else is done."""
    turn, is_in_hand = turn_of(battle, unit), is_driven(battle, unit)
    ask(battle, Question.ACTION, battle.bodies[unit].side, unit)
    clear_chart(battle)
    if not turn.must_boost:
        offer(battle, Option.END_TURN)
    if is_in_hand:
        _offer_moves(battle, scratch, unit)
    if turn.must_boost:
        if battle.decision.count == 0:
            offer(battle, Option.DECLINE)
        return
    costs = _costs_in_means(turn)
    for option in range(Option.BOOST, Option.BRACE):
        if includes(costs, _COST_OF[option]) and (
            _can_prepare(battle, unit)
            if option == Option.PREPARE
            else can_afford(battle, unit, option) and is_possible(battle, unit, option)
        ):
            offer(battle, option)
    if is_in_hand:
        _offer_powers(battle, unit, costs)
