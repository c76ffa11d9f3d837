"""Write what a player would work out before choosing into the rows of the legal actions."""

from mechgym.core.battletech.ammunition import bin_named, loaded_bins, volatile_bins
from mechgym.core.battletech.appraisal import toughness
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.features import OptionFeature, UnitFeature
from mechgym.core.battletech.forecasts import explosion_chance, forecast_of, shutdown_chance
from mechgym.core.battletech.heat import heat_balance
from mechgym.core.battletech.initiative import edge_named
from mechgym.core.battletech.move_previews import preview_destinations, preview_getting_up, preview_manners
from mechgym.core.battletech.prospects import (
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
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.salvos import expected_damage
from mechgym.core.battletech.sight import Stance
from mechgym.core.battletech.state import Battlefield, Bin, Mech
from mechgym.core.battletech.terms import Direction, Phase
from mechgym.core.battletech.terrain import edge_hex, edge_length
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, is_option
from mechgym.core.hexes import opposite_bearing
from mechgym.core.state import NO_UNIT
from mechgym.core.view import View, put_option, put_unit


@rule
def write_previews(battle: Battlefield, view: View) -> None:
    decision = battle.decision
    if battle.phase == Phase.WEAPON_ATTACK:
        _preview_declared_fire(battle, view)
    if decision.unit == NO_UNIT:
        if decision.question == Question.EDGE:
            _preview_edges(battle, view)
        return
    mech = battle.mechs[decision.unit]
    if is_on_board(mech):
        _preview_enemies(battle, view, mech)
    match decision.question:
        case Question.DESTINATION:
            preview_destinations(battle, view, mech)
        case Question.MANNER:
            preview_manners(battle, view, mech)
        case Question.GETTING_UP:
            preview_getting_up(battle, view, mech)
        case Question.BIN:
            _preview_bins(battle, view, mech, loaded_bins(mech, mech.weapons[decision.target].kind))
        case Question.COOK_OFF:
            _preview_bins(battle, view, mech, volatile_bins(mech))
        case _:
            _preview_attacks(battle, view, mech)


@rule
def _preview_declared_fire(battle: Battlefield, view: View) -> None:
    for target in range(battle.unit_count):
        expected = 0
        for mech in battle.mechs:
            for index in range(mech.weapon_count if mech.turn.fired_from else 0):
                if mech.weapons[index].target == target:
                    expected += expected_damage(mech.weapons[index], mech.weapons[index].needed)
        put_unit(view, target, UnitFeature.DECLARED_DAMAGE, expected / 36**2)


@rule
def _preview_enemies(battle: Battlefield, view: View, mech: Mech) -> None:
    """How things stand between the acting 'Mech and each enemy, from where it is now."""
    contacts, pose = Contacts(), likely_pose(mech)
    survey_from(battle, mech, Stance(mech.hex, mech.prone), contacts)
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
            heat = heat_balance(battle.board, mech) + forecast.heat
            put_option(view, choice, OptionFeature.HIT_CHANCE, forecast.hit_chance)
            put_option(view, choice, OptionFeature.DAMAGE_DEALT, forecast.dealt)
            put_option(view, choice, OptionFeature.HARM_DEALT, forecast.harm)
            put_option(view, choice, OptionFeature.DAMAGE_TAKEN, forecast.taken)
            put_option(view, choice, OptionFeature.HARM_TAKEN, forecast.taken / toughness(mech, Direction.FRONT))
            put_option(view, choice, OptionFeature.HEAT_AFTER, heat)
            put_option(view, choice, OptionFeature.SHUTDOWN_CHANCE, shutdown_chance(heat))
            put_option(view, choice, OptionFeature.EXPLOSION_CHANCE, explosion_chance(mech, heat))
        else:
            put_unit(view, chosen_unit(choice), UnitFeature.HIT_CHANCE, forecast.hit_chance)
            put_unit(view, chosen_unit(choice), UnitFeature.DAMAGE_DEALT, forecast.dealt)
            put_unit(view, chosen_unit(choice), UnitFeature.HARM_DEALT, forecast.harm)


@rule
def _preview_bins(battle: Battlefield, view: View, mech: Mech, bins: int) -> None:
    for position in range(battle.decision.count):
        option = battle.choices[position]
        bin = mech.bins[bin_named(mech, bins, option)]
        put_option(view, option, OptionFeature.BIN_SHOTS, bin.shots / bin.full_shots)
        is_exploding = battle.decision.question == Question.COOK_OFF
        armor = _armor_over_any_as_full(mech, bin) if is_exploding else mech.sections[bin.location].armor
        put_option(view, option, OptionFeature.BIN_ARMOR, armor)


@rule
def _armor_over_any_as_full(mech: Mech, bin: Bin) -> float:
    """On average, since chance decides which of equally full bins explodes."""
    armor, count = 0, 0
    for index in range(mech.bin_count):
        other = mech.bins[index]
        if other.kind == bin.kind and other.shots == bin.shots:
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
