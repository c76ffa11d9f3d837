"""Write what a player would work out before choosing into the rows of the legal actions."""

from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.damage.cook_offs import are_alike
from mechgym.core.battletech.damage.heat import dissipation, heat_built
from mechgym.core.battletech.damage.piloting import falling_damage
from mechgym.core.battletech.features import HexFeature, OptionFeature, UnitFeature
from mechgym.core.battletech.fire.ammunition import bin_named
from mechgym.core.battletech.fire.manual_fire import bins_in_question
from mechgym.core.battletech.fire.shots import expected_damage
from mechgym.core.battletech.fire.sight import stance_of
from mechgym.core.battletech.fire.weapon_fire import jam_number
from mechgym.core.battletech.foresight.appraisal import toughness
from mechgym.core.battletech.foresight.blow_forecasts import forecast_of, forecast_ram
from mechgym.core.battletech.foresight.forecasts import explosion_chance, shutdown_chance
from mechgym.core.battletech.foresight.move_previews import (
    preview_destinations,
    preview_getting_up,
    preview_manners,
    preview_ram,
)
from mechgym.core.battletech.foresight.order_forecasts import prospect_of_order
from mechgym.core.battletech.foresight.prospects import (
    Contacts,
    fire_dealt,
    fire_taken,
    kick_dealt,
    kick_taken,
    likely_pose,
    off_bearing,
    side_shown,
    survey_from,
)
from mechgym.core.battletech.initiative import edge_named
from mechgym.core.battletech.landscape.ground import depth_at, level_at
from mechgym.core.battletech.melee.displacement import LEVELS_TO_FALL, spot_forced_into
from mechgym.core.battletech.movement.declarations import avoid_number, boost_named
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Bin, Mech
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Direction, Phase
from mechgym.core.battletech.terrain import edge_hex, edge_length, level_of
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.dice import chance_to_roll
from mechgym.core.hexes import opposite_bearing
from mechgym.core.state import NO_UNIT
from mechgym.core.view import View, put_hex, put_option, put_unit

_FOR_A_WHOLE_SIDE = (Question.REVEAL, Question.CALL, Question.SUPPORT_HEX, Question.STRAFING_END, Question.AIR_COVER)


@rule
def write_previews(battle: Battlefield, view: View) -> None:
    decision = battle.decision
    if battle.phase == Phase.WEAPON_ATTACK:
        _preview_declared_fire(battle, view)
    if decision.unit == NO_UNIT:
        if decision.question == Question.EDGE:
            _preview_edges(battle, view)
        elif decision.question in _FOR_A_WHOLE_SIDE:
            _preview_orders(battle, view)
        return
    mech = battle.mechs[decision.unit]
    if is_on_board(mech):
        _preview_enemies(battle, view, mech)
    match decision.question:
        case Question.DESTINATION:
            preview_destinations(battle, view, mech)
            _preview_rams(battle, view, mech)
            _preview_mishaps(battle, view, mech)
        case Question.RAM:
            _preview_rams(battle, view, mech)
        case Question.MANNER:
            preview_manners(battle, view, mech)
        case Question.GETTING_UP:
            preview_getting_up(battle, view, mech)
            _preview_mishaps(battle, view, mech)
        case Question.BIN:
            _preview_attacks(battle, view, mech)
            _preview_bins(battle, view, mech)
        case Question.COOK_OFF:
            _preview_bins(battle, view, mech)
        case Question.DUMP:
            _put_bin(view, Option.CONFIRM, mech.bins[decision.target], _armor_over(mech, decision.target))
        case Question.GIVE_WAY | Question.SWERVE | Question.DODGE:
            _preview_refuges(battle, view, mech)
        case Question.LAIR | Question.DROP_ZONE | Question.FACING:
            return
        case _:
            _preview_attacks(battle, view, mech)
            _preview_mishaps(battle, view, mech)


@rule
def _preview_declared_fire(battle: Battlefield, view: View) -> None:
    for target in range(battle.unit_count):
        expected = 0
        for mech in battle.mechs:
            for index in range(mech.weapon_count if mech.turn.fired_from else 0):
                if mech.weapons[index].shot.target == target:
                    expected += expected_damage(mech.weapons[index].shot)
        put_unit(view, target, UnitFeature.DECLARED_DAMAGE, expected / 36**2)


@rule
def _preview_enemies(battle: Battlefield, view: View, mech: Mech) -> None:
    """How things stand between the acting 'Mech and each enemy, from where it is now."""
    contacts, pose = Contacts(), likely_pose(mech)
    survey_from(battle, mech, stance_of(battle.board, mech), contacts)
    for index in range(contacts.count):
        contact = contacts.enemies[index]
        unit, enemy = contact.unit, battle.mechs[contact.unit]
        dealt = fire_dealt(mech, contacts, contact, pose) + kick_dealt(mech, contact, pose)
        taken = fire_taken(enemy, contact, pose) + kick_taken(enemy, contact, pose)
        put_unit(view, unit, UnitFeature.RANGE, contact.distance)
        put_unit(view, unit, UnitFeature.FACING_OFF, off_bearing(contact.bearing, mech.facing))
        if is_on_board(enemy):
            put_unit(view, unit, UnitFeature.BEHIND_ENEMY, off_bearing(opposite_bearing(contact.bearing), enemy.facing))
        put_unit(view, unit, UnitFeature.DAMAGE_DEALT, dealt)
        put_unit(view, unit, UnitFeature.DAMAGE_TAKEN, taken)
        put_unit(view, unit, UnitFeature.HARM_DEALT, dealt / toughness(enemy, contact.direction))
        put_unit(view, unit, UnitFeature.HARM_TAKEN, taken / toughness(mech, side_shown(contact, mech.facing)))


@rule
def _preview_attacks(battle: Battlefield, view: View, mech: Mech) -> None:
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        forecast = forecast_of(battle, choice)
        if is_option(choice):
            heat = mech.heat + heat_built(mech, forecast.heat) - dissipation(battle.board, mech)
            put_option(view, choice, OptionFeature.HIT_CHANCE, forecast.hit_chance)
            put_option(view, choice, OptionFeature.DAMAGE_DEALT, forecast.dealt)
            put_option(view, choice, OptionFeature.HARM_DEALT, forecast.harm)
            put_option(view, choice, OptionFeature.DAMAGE_TAKEN, forecast.taken)
            put_option(view, choice, OptionFeature.HARM_TAKEN, forecast.taken / toughness(mech, Direction.FRONT))
            put_option(view, choice, OptionFeature.HEAT_AFTER, heat)
            put_option(view, choice, OptionFeature.SHUTDOWN_CHANCE, shutdown_chance(heat))
            put_option(view, choice, OptionFeature.EXPLOSION_CHANCE, explosion_chance(mech, heat))
        elif is_hex(choice):
            put_hex(view, chosen_hex(choice), HexFeature.HIT_CHANCE, forecast.hit_chance)
            put_hex(view, chosen_hex(choice), HexFeature.DAMAGE_DEALT, forecast.dealt)
            put_hex(view, chosen_hex(choice), HexFeature.HARM_DEALT, forecast.harm)
        else:
            put_unit(view, chosen_unit(choice), UnitFeature.HIT_CHANCE, forecast.hit_chance)
            put_unit(view, chosen_unit(choice), UnitFeature.DAMAGE_DEALT, forecast.dealt)
            put_unit(view, chosen_unit(choice), UnitFeature.HARM_DEALT, forecast.harm)


@rule
def _preview_orders(battle: Battlefield, view: View) -> None:
    for position in range(battle.decision.count):
        choice = battle.choices[position]
        outlook = prospect_of_order(battle, choice)
        if is_option(choice):
            put_option(view, choice, OptionFeature.DAMAGE_DEALT, outlook.dealt)
            put_option(view, choice, OptionFeature.DAMAGE_TAKEN, outlook.taken)
            put_option(view, choice, OptionFeature.HARM_DEALT, outlook.harm_dealt)
            put_option(view, choice, OptionFeature.HARM_TAKEN, outlook.harm_taken)
        elif is_hex(choice):
            put_hex(view, chosen_hex(choice), HexFeature.DAMAGE_DEALT, outlook.dealt)
            put_hex(view, chosen_hex(choice), HexFeature.DAMAGE_TAKEN, outlook.taken)
            put_hex(view, chosen_hex(choice), HexFeature.HARM_DEALT, outlook.harm_dealt)
            put_hex(view, chosen_hex(choice), HexFeature.HARM_TAKEN, outlook.harm_taken)
        else:
            put_unit(view, chosen_unit(choice), UnitFeature.DAMAGE_DEALT, outlook.dealt)
            put_unit(view, chosen_unit(choice), UnitFeature.DAMAGE_TAKEN, outlook.taken)
            put_unit(view, chosen_unit(choice), UnitFeature.HARM_DEALT, outlook.harm_dealt)
            put_unit(view, chosen_unit(choice), UnitFeature.HARM_TAKEN, outlook.harm_taken)


@rule
def _preview_rams(battle: Battlefield, view: View, mech: Mech) -> None:
    """Each way to ram one target, or before that is chosen, the best way to ram each."""
    is_chosen = battle.decision.question == Question.RAM
    for target in range(battle.unit_count if battle.reach.ram_count > 0 else 0):
        best = -1e9
        for index in range(battle.reach.ram_count):
            ram = battle.reach.rams[index]
            if ram.target != target or (is_chosen and target != battle.decision.target):
                continue
            forecast = forecast_ram(battle, mech, ram)
            harm_taken = forecast.taken / toughness(mech, Direction.FRONT)
            if is_chosen:
                preview_ram(battle, view, mech, ram, forecast)
            elif forecast.harm - harm_taken > best:
                best = forecast.harm - harm_taken
                put_unit(view, target, UnitFeature.RAM_CHANCE, forecast.hit_chance)
                put_unit(view, target, UnitFeature.RAM_EDGE, best)


@rule
def _preview_mishaps(battle: Battlefield, view: View, mech: Mech) -> None:
    """Options are offered last."""
    for position in range(battle.decision.count - 1, -1, -1):
        option = battle.choices[position]
        if Option.ENGAGE_MASC <= option <= Option.ENGAGE_SUPERCHARGER:
            chance = 1.0 - chance_to_roll(avoid_number(mech, boost_named(option)))
            put_option(view, option, OptionFeature.MISHAP_CHANCE, chance)
        elif Option.RATE_2 <= option <= Option.RATE_6:
            chance = 1.0 - chance_to_roll(jam_number(1 + option - Option.RATE_1) + 1)
            put_option(view, option, OptionFeature.MISHAP_CHANCE, chance)
        elif not is_option(option):
            return


@rule
def _preview_refuges(battle: Battlefield, view: View, mech: Mech) -> None:
    """The damage of the fall, where there is a drop."""
    for position in range(battle.decision.count):
        if is_hex(battle.choices[position]):
            hex = chosen_hex(battle.choices[position])
            spot = spot_forced_into(battle.board, mech, hex)
            drop = level_of(battle.board, mech) - level_at(battle.board, spot)
            damage = falling_damage(mech.tons, drop, depth_at(battle.board, spot) > 0) if drop >= LEVELS_TO_FALL else 0
            put_hex(view, hex, HexFeature.DAMAGE_TAKEN, damage)
            put_hex(view, hex, HexFeature.HARM_TAKEN, damage / toughness(mech, Direction.FRONT))


@rule
def _armor_over(mech: Mech, bin: int) -> float:
    return mech.sections[mech.bins[bin].location].armor * 1.0


@rule
def _put_bin(view: View, option: int, bin: Bin, armor: float) -> None:
    put_option(view, option, OptionFeature.BIN_SHOTS, bin.shots / bin.full_shots)
    put_option(view, option, OptionFeature.BIN_ARMOR, armor)


@rule
def _preview_bins(battle: Battlefield, view: View, mech: Mech) -> None:
    bins, is_exploding = bins_in_question(battle), battle.decision.question == Question.COOK_OFF
    for position in range(battle.decision.count):
        index = bin_named(mech, bins, battle.choices[position])
        armor = _armor_over_any_as_full(mech, mech.bins[index]) if is_exploding else _armor_over(mech, index)
        _put_bin(view, battle.choices[position], mech.bins[index], armor)


@rule
def _armor_over_any_as_full(mech: Mech, bin: Bin) -> float:
    """On average, since chance decides which of equally full bins explodes."""
    armor, count = 0, 0
    for index in range(mech.bin_count):
        other = mech.bins[index]
        if are_alike(other, bin) and other.shots == bin.shots:
            armor, count = armor + mech.sections[other.location].armor, count + 1
    return armor / count


@rule
def _preview_edges(battle: Battlefield, view: View) -> None:
    grid = battle.board.grid
    for index in range(battle.decision.count):
        option, levels, woods = battle.choices[index], 0, 0
        hexes = edge_length(grid, edge_named(option))
        for position in range(hexes):
            terrain = battle.board.terrain[edge_hex(grid, edge_named(option), position)]
            levels, woods = levels + terrain.level, woods + terrain.woods
        put_option(view, option, OptionFeature.EDGE_LEVEL, levels / hexes)
        put_option(view, option, OptionFeature.EDGE_WOODS, woods / hexes)
