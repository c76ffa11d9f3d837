"""What each of a character's powers would do now, and the actions that are made of several."""

from typing import Annotated

from mechgym.core.compiler import Array, Record, rule
from mechgym.core.lancer.actions import overcharge_cost
from mechgym.core.lancer.conditions import curable
from mechgym.core.lancer.foresight.forecasts import Forecast, added, best_use, own_heat, stabilizing_edge
from mechgym.core.lancer.questions import FIRST_POWER, POWERS, Option
from mechgym.core.lancer.sheet import has_tag, is_weapon
from mechgym.core.lancer.stabilizing import is_unloaded
from mechgym.core.lancer.state import Battlefield, lancer_of, power_of, turn_of
from mechgym.core.lancer.targeting import can_wield
from mechgym.core.lancer.terms import NO_POWER, Cost, Tag
from mechgym.core.lancer.volleys import mount_of


class Plans(Record):
    """By power. One that it cannot use is all 0."""

    chance: Annotated[Array[float], POWERS]
    damage: Annotated[Array[float], POWERS]
    harm: Annotated[Array[float], POWERS]
    edge: Annotated[Array[float], POWERS]


@rule
def draw_up(battle: Battlefield, unit: int, plans: Plans) -> None:
    is_late = turn_of(battle, unit).has_acted and not lancer_of(battle, unit).volley.allows_ordnance
    sheet = lancer_of(battle, unit).sheet
    for position in range(sheet.listed_count):
        index = sheet.listed[position]
        if can_wield(battle, unit, index) and not (is_late and has_tag(power_of(battle, unit, index), Tag.ORDNANCE)):
            forecast = best_use(battle, unit, index)
            plans.chance[index], plans.damage[index] = forecast.chance, forecast.damage
            plans.harm[index], plans.edge[index] = forecast.harm, forecast.edge


@rule
def planned(plans: Plans, index: int) -> Forecast:
    return Forecast(plans.chance[index], plans.damage[index], plans.harm[index], plans.edge[index])


@rule
def skirmish_with(battle: Battlefield, unit: int, plans: Plans, index: int) -> Forecast:
    """With the auxiliary weapon that would follow it."""
    gear, extra = power_of(battle, unit, index).gear, Forecast(0.0, 0.0, 0.0, 0.0)
    is_fired = is_weapon(index) and plans.chance[index] > 0.0
    for other in range(lancer_of(battle, unit).sheet.weapon_count if is_fired else 0):
        power = power_of(battle, unit, other)
        is_beside = plans.harm[other] > extra.harm and mount_of(battle, unit, other) == mount_of(battle, unit, index)
        if is_beside and has_tag(power, Tag.AUXILIARY) and power.gear != gear:
            extra = planned(plans, other)
    return added(planned(plans, index), extra)


@rule
def _best_weapon(battle: Battlefield, unit: int, plans: Plans, cost: int, barred_mount: int) -> int:
    best, most = NO_POWER, 0.0
    for index in range(lancer_of(battle, unit).sheet.weapon_count):
        if (
            plans.harm[index] > 0.0
            and power_of(battle, unit, index).cost == cost
            and mount_of(battle, unit, index) != barred_mount
        ):
            harm = skirmish_with(battle, unit, plans, index).harm
            if harm > most:
                best, most = index, harm
    return best


@rule
def best_barrage(battle: Battlefield, unit: int, plans: Plans) -> tuple[Forecast, float]:
    """And the heat that it builds."""
    total, heat, barred = Forecast(0.0, 0.0, 0.0, 0.0), 0.0, -1
    for _ in range(2):
        index = _best_weapon(battle, unit, plans, Cost.QUICK, barred)
        if index != NO_POWER:
            total, barred = added(total, skirmish_with(battle, unit, plans, index)), mount_of(battle, unit, index)
            heat += own_heat(power_of(battle, unit, index))
    heavy = _best_weapon(battle, unit, plans, Cost.BARRAGE, -1)
    if heavy != NO_POWER and plans.harm[heavy] > total.harm:
        return planned(plans, heavy), own_heat(power_of(battle, unit, heavy))
    return total, heat


@rule
def best_at_cost(battle: Battlefield, unit: int, plans: Plans, cheapest: int, dearest: int) -> int:
    """The power that does most, or NO_POWER."""
    best, most, sheet = NO_POWER, 0.0, lancer_of(battle, unit).sheet
    for position in range(sheet.listed_count):
        index = sheet.listed[position]
        if plans.harm[index] + plans.edge[index] > 0.0 and cheapest <= power_of(battle, unit, index).cost <= dearest:
            forecast = skirmish_with(battle, unit, plans, index)
            if forecast.harm + forecast.edge > most:
                best, most = index, forecast.harm + forecast.edge
    return best


@rule
def overcharge_heat(battle: Battlefield, unit: int) -> float:
    faces, flat = overcharge_cost(battle, unit)
    return flat + (faces + 1) / 2 * (faces > 0)


@rule
def recovering_edge(battle: Battlefield, unit: int) -> float:
    """Of the second choice in Stabilize."""
    return max(
        1.0 * battle.bodies[unit].burn, 4.0 * is_unloaded(battle, unit), 0.5 * (curable(battle.bodies[unit]) != 0)
    )


@rule
def forecast_action(battle: Battlefield, unit: int, plans: Plans, option: int) -> tuple[Forecast, float]:
    """And the heat that it builds."""
    nothing = Forecast(0.0, 0.0, 0.0, 0.0)
    if option >= FIRST_POWER:
        return skirmish_with(battle, unit, plans, option - FIRST_POWER), own_heat(
            power_of(battle, unit, option - FIRST_POWER)
        )
    match option:
        case Option.BARRAGE:
            return best_barrage(battle, unit, plans)
        case Option.FULL_TECH:
            index = best_at_cost(battle, unit, plans, Cost.QUICK_TECH, Cost.QUICK_TECH)
            if index != NO_POWER:
                return Forecast(
                    plans.chance[index], 2 * plans.damage[index], 2 * plans.harm[index], 1.6 * plans.edge[index]
                ), 0.0
        case Option.OVERCHARGE:
            index, heat = best_at_cost(battle, unit, plans, Cost.QUICK, Cost.QUICK_TECH), overcharge_heat(battle, unit)
            if index == NO_POWER or has_tag(power_of(battle, unit, index), Tag.ORDNANCE):
                return nothing, heat
            return skirmish_with(battle, unit, plans, index), heat + own_heat(power_of(battle, unit, index))
        case Option.STABILIZE:
            edge = max(stabilizing_edge(battle, unit, True), stabilizing_edge(battle, unit, False))
            return Forecast(0.0, 0.0, 0.0, edge + recovering_edge(battle, unit)), 0.0
        case Option.COOL | Option.REPAIR:
            return Forecast(0.0, 0.0, 0.0, stabilizing_edge(battle, unit, option == Option.REPAIR)), 0.0
    return nothing, 0.0
