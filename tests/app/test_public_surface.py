"""What is offered is kept for good. Add to these lists; never change or remove an entry."""

import inspect
import operator
import re
import subprocess
import sys

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.spaces import Box, Dict, Discrete

import mechgym
from mechgym.cli import main
from tests.envs.playing import play_out


def without(tables, absent):
    return {
        table: " ".join(name for name in names.split() if name not in absent.split()) for table, names in tables.items()
    }


BATTLETECH_V0 = {
    "hexes": """level woods depth rough rubble own_unit enemy_unit acting_unit attacker_modifier target_modifier
        fall_chance damage_dealt damage_taken harm_dealt harm_taken range range_edge facing_off behind_enemy""",
    "units": """present own acting targeted on_board column row facing_east facing_north twist level woods depth prone
        immobile shut_down unconscious flipped ramming rammed spotting spotted designated dumping club has_moved
        has_acted attacker_modifier target_modifier declared_damage tons gunnery piloting walking_mp jumping_mp heat
        heat_built dissipation wounds engine_hits gyro_hits life_support_hit flooded quad ecm stealth networked
        anti_missile myomer boost_strain charges jams unjamming homing_pods hostile_pods ballistic_reinforced
        ferro_lamellor hardened reflective ammunition armor_head armor_center_torso armor_left_torso armor_right_torso
        armor_left_arm armor_right_arm armor_left_leg armor_right_leg armor_center_rear armor_left_rear armor_right_rear
        structure_head structure_center_torso structure_left_torso structure_right_torso structure_left_arm
        structure_right_arm structure_left_leg structure_right_leg firepower_1 firepower_3 firepower_6 firepower_9
        firepower_14 firepower_18 toughness_front toughness_rear strength range facing_off behind_enemy hit_chance
        ram_chance ram_edge damage_dealt damage_taken harm_dealt harm_taken""",
    "options": """offered mp_cost attacker_modifier target_modifier fall_chance facing_off hit_chance ram_chance
        mishap_chance damage_dealt damage_taken harm_dealt harm_taken heat_after shutdown_chance explosion_chance""",
    "context": """round movement_phase weapon_phase physical_phase initiative own_strength enemy_strength
        enemies_to_move will_drop boosts asks_selection asks_destination asks_manner asks_getting_up asks_target
        asks_salvo asks_blow_target asks_blow asks_ram asks_give_way asks_swerve asks_dodge asks_designation""",
    "choices": """wait stand_still walk_n walk_ne walk_se walk_s walk_sw walk_nw run_n run_ne run_se run_s run_sw run_nw
        jump_n jump_ne jump_se jump_s jump_sw jump_nw drop_prone engage_masc engage_supercharger stand_walking
        stand_running hold decline fire_cool fire_warm fire_hot fire_all fire_sparing_arms punch_left punch_right
        punch_both kick_left kick_right push club chop chop_high chop_low""",
}
ADVANCED_ONLY = """designated ecm stealth networked anti_missile myomer boost_strain charges jams unjamming homing_pods
    hostile_pods ballistic_reinforced ferro_lamellor hardened reflective mishap_chance boosts asks_designation
    engage_masc engage_supercharger"""
INTRODUCTORY_V0 = without(BATTLETECH_V0, ADVANCED_ONLY)
CITY_V0 = {
    "hexes": """level woods depth rough rubble pavement road building bridge construction cf fire smoke objective
        goal_range own_unit enemy_unit acting_unit targeted attacker_modifier target_modifier fall_chance hit_chance
        damage_dealt damage_taken harm_dealt harm_taken range range_edge facing_off behind_enemy""",
    "units": """present own acting targeted on_board column row facing_east facing_north twist level woods depth storey
        shelter skidded prone immobile shut_down unconscious flipped ramming rammed spotting spotted dumping club
        has_moved has_acted attacker_modifier target_modifier declared_damage tons gunnery piloting walking_mp
        jumping_mp heat heat_built dissipation wounds engine_hits gyro_hits life_support_hit flooded quad ammunition
        armor_head armor_center_torso armor_left_torso armor_right_torso armor_left_arm armor_right_arm armor_left_leg
        armor_right_leg armor_center_rear armor_left_rear armor_right_rear structure_head structure_center_torso
        structure_left_torso structure_right_torso structure_left_arm structure_right_arm structure_left_leg
        structure_right_leg firepower_1 firepower_3 firepower_6 firepower_9 firepower_14 firepower_18 toughness_front
        toughness_rear strength range facing_off behind_enemy hit_chance ram_chance ram_edge damage_dealt damage_taken
        harm_dealt harm_taken""",
    "options": """offered mp_cost attacker_modifier target_modifier fall_chance facing_off hit_chance ram_chance
        damage_dealt damage_taken harm_dealt harm_taken heat_after shutdown_chance explosion_chance""",
    "context": """round movement_phase weapon_phase physical_phase initiative own_strength enemy_strength
        enemies_to_move will_drop storey downwind_east downwind_north attacker own_progress enemy_progress turns_left
        asks_selection asks_destination asks_manner asks_getting_up asks_target asks_salvo asks_blow_target asks_blow
        asks_ram asks_give_way asks_swerve asks_dodge asks_purpose""",
    "choices": """wait stand_still walk_n walk_ne walk_se walk_s walk_sw walk_nw run_n run_ne run_se run_s run_sw run_nw
        jump_n jump_ne jump_se jump_s jump_sw jump_nw drop_prone other_level stand_walking stand_running hold decline
        fire_cool fire_warm fire_hot fire_all fire_sparing_arms punch_left punch_right punch_both kick_left kick_right
        push club chop chop_high chop_low charge_building demolish ignite""",
}
NIGHT_RAID_V0 = {
    "hexes": """level woods depth rough rubble pavement road building bridge construction cf lit objective goal_range
        suspect own_mines enemy_mines plotted own_support enemy_support own_unit enemy_unit acting_unit targeted
        attacker_modifier target_modifier fall_chance hit_chance damage_dealt damage_taken harm_dealt harm_taken range
        range_edge facing_off behind_enemy""",
    "units": """present own acting targeted on_board column row facing_east facing_north twist level woods depth storey
        shelter skidded searchlight darkness hidden prone immobile shut_down unconscious flipped ramming rammed spotting
        spotted dumping club has_moved has_acted attacker_modifier target_modifier declared_damage tons gunnery piloting
        walking_mp jumping_mp heat heat_built dissipation wounds engine_hits gyro_hits life_support_hit flooded quad
        ammunition armor_head armor_center_torso armor_left_torso armor_right_torso armor_left_arm armor_right_arm
        armor_left_leg armor_right_leg armor_center_rear armor_left_rear armor_right_rear structure_head
        structure_center_torso structure_left_torso structure_right_torso structure_left_arm structure_right_arm
        structure_left_leg structure_right_leg firepower_1 firepower_3 firepower_6 firepower_9 firepower_14 firepower_18
        toughness_front toughness_rear strength range facing_off behind_enemy hit_chance ram_chance ram_edge
        damage_dealt damage_taken harm_dealt harm_taken""",
    "options": """offered mp_cost attacker_modifier target_modifier fall_chance facing_off hit_chance ram_chance
        damage_dealt damage_taken harm_dealt harm_taken heat_after shutdown_chance explosion_chance""",
    "context": """round movement_phase weapon_phase physical_phase initiative own_strength enemy_strength
        enemies_to_move will_drop reckless storey climate fog night rain snowfall wind attacker own_progress
        enemy_progress turns_left support_points own_support enemy_support support_kind asks_selection asks_destination
        asks_manner asks_getting_up asks_target asks_salvo asks_blow_target asks_blow asks_ram asks_give_way asks_swerve
        asks_dodge asks_purpose asks_beam asks_searchlight asks_lair asks_facing asks_reveal asks_purchase
        asks_minefield asks_plot asks_call asks_support_hex asks_strafing_end asks_air_cover""",
    "choices": """wait stand_still walk_n walk_ne walk_se walk_s walk_sw walk_nw run_n run_ne run_se run_s run_sw run_nw
        jump_n jump_ne jump_se jump_s jump_sw jump_nw drop_prone move_recklessly other_level stand_walking stand_running
        hold decline confirm fire_cool fire_warm fire_hot fire_all fire_sparing_arms punch_left punch_right punch_both
        kick_left kick_right push club chop chop_high chop_low charge_building demolish sweep face_n face_ne face_se
        face_s face_sw face_nw lie_low light_strike light_bombing heavy_strike heavy_bombing strafing light_air_cover
        heavy_air_cover thumper sniper long_tom thumper_copperhead sniper_copperhead long_tom_copperhead
        thumper_illumination sniper_illumination long_tom_illumination thumper_smoke sniper_smoke long_tom_smoke
        light_minefield medium_minefield heavy_minefield""",
}
BREAKTHROUGH_V0 = {
    "hexes": """level woods depth rough rubble ice snow smoke objective goal_range own_mines enemy_mines plotted
        own_support enemy_support own_unit enemy_unit acting_unit targeted attacker_modifier target_modifier fall_chance
        hit_chance damage_dealt damage_taken harm_dealt harm_taken range range_edge facing_off behind_enemy""",
    "units": """present own acting targeted on_board column row facing_east facing_north twist level woods depth
        withdrawing prone immobile shut_down unconscious flipped ramming rammed spotting spotted dumping club has_moved
        has_acted attacker_modifier target_modifier declared_damage tons gunnery piloting walking_mp jumping_mp heat
        heat_built dissipation wounds engine_hits gyro_hits life_support_hit flooded quad ammunition armor_head
        armor_center_torso armor_left_torso armor_right_torso armor_left_arm armor_right_arm armor_left_leg
        armor_right_leg armor_center_rear armor_left_rear armor_right_rear structure_head structure_center_torso
        structure_left_torso structure_right_torso structure_left_arm structure_right_arm structure_left_leg
        structure_right_leg firepower_1 firepower_3 firepower_6 firepower_9 firepower_14 firepower_18 toughness_front
        toughness_rear strength range facing_off behind_enemy hit_chance ram_chance ram_edge damage_dealt damage_taken
        harm_dealt harm_taken""",
    "options": """offered mp_cost attacker_modifier target_modifier fall_chance facing_off hit_chance ram_chance
        damage_dealt damage_taken harm_dealt harm_taken heat_after shutdown_chance explosion_chance""",
    "context": """round movement_phase weapon_phase physical_phase initiative own_strength enemy_strength
        enemies_to_move will_drop reckless attacker own_progress enemy_progress turns_left support_points own_support
        enemy_support support_kind asks_selection asks_destination asks_manner asks_getting_up asks_target asks_salvo
        asks_blow_target asks_blow asks_ram asks_give_way asks_swerve asks_dodge asks_purpose asks_purchase
        asks_minefield asks_plot asks_call asks_support_hex asks_strafing_end asks_air_cover""",
    "choices": """wait stand_still walk_n walk_ne walk_se walk_s walk_sw walk_nw run_n run_ne run_se run_s run_sw run_nw
        jump_n jump_ne jump_se jump_s jump_sw jump_nw drop_prone move_recklessly leave stand_walking stand_running hold
        decline fire_cool fire_warm fire_hot fire_all fire_sparing_arms punch_left punch_right punch_both kick_left
        kick_right push club chop chop_high chop_low demolish sweep light_strike light_bombing heavy_strike
        heavy_bombing strafing light_air_cover heavy_air_cover thumper sniper long_tom thumper_copperhead
        sniper_copperhead long_tom_copperhead thumper_illumination sniper_illumination long_tom_illumination
        thumper_smoke sniper_smoke long_tom_smoke light_minefield medium_minefield heavy_minefield""",
}
FRAME_ZERO_V0 = {
    "hexes": """cover own_unit enemy_unit acting_unit targeted own_station rival_station steps white_needed
        stations_seized range swing raid siege guard harm_dealt harm_spotted harm_taken harm_later""",
    "units": """present own acting targeted named spare on_table column row seat side_score side_worth side_leads
        defense_systems movement_systems comms_systems hand_weapons direct_weapons artillery_weapons sprints
        white_dice rockets hits_left guarding besieging gave_ground available underway has_moved has_attack
        named_hand_to_hand named_direct named_artillery defense attack spot white_high red_high blue_high green_high
        yellow_high white_low range approach damage_dealt harm_dealt raid lead_after""",
    "options": """offered face best_red approach move_left damage_dealt harm_dealt harm_taken raid lead_after""",
    "context": """round doomsday last_round ruler stage score worth lead leading position strength_lead own_stations
        own_available others_available incoming_attack hits_pending asks_tie asks_dismissal asks_selection asks_target
        asks_range asks_defense asks_move asks_attack asks_use_spot asks_loss asks_spot asks_clock""",
    "choices": """wait pass no_target hand_to_hand direct_fire artillery rockets_1 rockets_2 rockets_3 no_die
        white_high white_low die_1 leave_spot use_spot lose_defense lose_movement lose_comms lose_hand_weapon
        lose_direct_weapon lose_artillery_weapon lose_white_die count_down force_choice add_frame remove_frame""",
}
THREE_WAY_V0 = FRAME_ZERO_V0 | {"hexes": FRAME_ZERO_V0["hexes"].replace("rival_station", "rival_station open_station")}
LANCER_V0 = {
    "hexes": """level height object_hp difficult dangerous veiled zone occupant acting_unit device mine steps risky
        range cover dealt edge later taken closing progress at_goal""",
    "units": """present own acting involved pilot unmanned control column row drift altitude size hp hp_share
        overshield structure stress heat_room danger_zone burn repairs overcharges meltdown hull agility systems
        engineering grit armor evasion e_defense sensors tech_attack save_target speed guardian flight resistances
        melee_damage ranged_damage reach threat unloaded core_power immobilized impaired jammed lock_on shredded
        slowed stunned prone exposed invisible hidden shut_down down_and_out braced bolstered shielded engaged grapple
        riding has_gone can_overwatch prepared in_zone range hit_chance harm edge""",
    "options": """offered actions reach area average last_use chance harm edge heat_cost taken breaks""",
    "context": """round time_left sitrep players standing strength_lead actions free_action has_acted has_skirmished
        move_left picks nearest dealt later taken goal asks_activation asks_action asks_altitude asks_destination
        asks_follow_up asks_target asks_brace asks_overwatch asks_preparation asks_trigger asks_spring asks_stabilize
        asks_recovery asks_cure asks_detonation""",
    "choices": """wait end_turn decline confirm stand_up jump fly boost hide prepare eject self_destruct shut_down
        break_free reload barrage full_tech disengage stabilize boot_up mount dismount avert_meltdown shake_off
        overcharge let_go hand_over take_back brace cool repair clear_burn clear_immobilized clear_impaired
        clear_jammed clear_lock_on clear_shredded clear_slowed clear_stunned when_foe_moves when_foe_closes
        when_foe_attacks when_friend_moves altitude_0 altitude_1 altitude_2 altitude_3 altitude_4 altitude_5
        altitude_6 altitude_7 altitude_8 altitude_9 altitude_10 weapon_1 weapon_2 weapon_3 weapon_4 weapon_5 weapon_6
        power_1 power_2 power_3 power_4 power_5 power_6 power_7 ram grapple improvised_attack invade lock_on bolster
        scan search disarm jockey_distract jockey_shred jockey_damage ride""",
}
BASIC_COMBAT_V0 = without(LANCER_V0, "zone progress at_goal in_zone time_left sitrep standing goal")
DELTA_DUST_V0 = {
    "hexes": """own_units foes last_seen bound_here acting_unit brackets range closing dealt averted later safety""",
    "units": """present own acting fielded docked detected classified unseen column row altitude size positioning edge
        is_person is_light_mecha is_medium_mecha is_heavy_mecha is_aircraft is_vehicle is_warship share_left durability
        armor fore_armor barrier kinetic_defense energy_defense electronic_defense melee_defense speed brackets power
        targeting fire_control jamming decoys stealth sensors aboard wounds ready_weapons firepower reach charge
        to_declare declared actions aims_at_actor is_target targeted_by crowded range committed chance dealt averted""",
    "options": """offered charges damage range scarcity space odds chance dealt averted""",
    "context": """round cycle penalty command strength_lead nearest dealt taken later exposure asks_altitude asks_move
        asks_action asks_target asks_pace asks_focus asks_launch asks_sacrifice""",
    "choices": """wait decline level climb dive_to_attack dive_to_evade dive_for_speed actions_1 actions_2 actions_3
        actions_4 focus_fore focus_flank focus_rear focus_under component_1 component_2 component_3 pass dodge parry
        push search launch dock weapon_1 weapon_2 weapon_3""",
}
NOT_IN_DELTA_DUST_DUEL = """last_seen docked detected classified unseen altitude stealth sensors aboard asks_altitude
    asks_launch level climb dive_to_attack dive_to_evade dive_for_speed search launch dock weapon_3"""
NOT_IN_DELTA_DUST_FLEET = """altitude asks_altitude level climb dive_to_attack dive_to_evade dive_for_speed"""
NOT_IN_DELTA_DUST_SQUADRON = """last_seen docked detected classified unseen stealth sensors aboard asks_launch search
    launch dock weapon_3"""
UNTITLED_MECH_V0 = {
    "hexes": """level going cover veil mines occupant acting_unit cost range closing flanking dealt refuge later
        averted""",
    "units": """present own acting involved fielded column row altitude shelter facing_off bearing_off is_humanoid
        is_beast is_piscine is_avian is_tank is_fighter is_submarine tons land flight maneuver lift hindrance dodge
        parry gunnery melee mettle mettle_points health sensors strength core_sp core_dr head_share core_share arm_share
        wing_share tail_share pod_share exposed_share leg_share head_left core_left arm_left wing_left tail_left
        pod_left exposed_left leg_left shield barrier energy melee_damage ranged_damage rate combat_range unready prone
        staggered shut_down surprised suppressed control holding burning faulty sought jammed jamming aim feint guarding
        running watching delayed has_gone range hit_chance dealt averted""",
    "options": """offered halves damage range rate shots sp dr importance chance dealt averted""",
    "context": """round escalation strength_lead halves can_full margin nearest dealt later taken asks_action
        asks_resume asks_altitude asks_destination asks_facing asks_weapon asks_gear asks_target asks_subject asks_arc
        asks_defense asks_mettle asks_call asks_redirect asks_shove asks_slip asks_jettison""",
    "choices": """wait end_turn decline confirm dodge parry no_defense add_mettle reroll left right face_n face_ne
        face_se face_s face_sw face_nw altitude_0 altitude_1 altitude_2 altitude_3 location_1 location_2 location_3
        location_4 location_5 location_6 location_7 location_8 location_9 location_10 switch_barrier jettison let_go
        guard aim half_move stand brace ready delay eject pinpoint evade shoot_down jam_seekers extinguish
        damage_control repair jury_rig vent jam_sensors jam_ordnance jam_barrier screen_sensors screen_ordnance
        screen_barrier counter_jamming become_humanoid become_beast become_piscine become_avian become_tank
        become_fighter become_submarine feint reposition knock_down shift_grip wrench escape weapon_1 weapon_2 weapon_3
        strike ram grapple full_attack full_grapple called_shot charge overwatch suppress patrol full_aim extinguish_all
        full_move run advance disengage jump""",
}
NOT_IN_UNTITLED_MECH_DUEL = """location_9 location_10"""
# Each scenario's names, height, width and units.
V0 = {
    "battletech-breakthrough": (BREAKTHROUGH_V0, 30, 16, 8),
    "battletech-city": (CITY_V0, 20, 20, 8),
    "battletech-clan": (BATTLETECH_V0, 22, 24, 7),
    "battletech-company": (BATTLETECH_V0, 34, 32, 24),
    "battletech-duel": (INTRODUCTORY_V0, 17, 16, 2),
    "battletech-lance": (INTRODUCTORY_V0, 22, 24, 8),
    "battletech-night-raid": (NIGHT_RAID_V0, 28, 20, 8),
    "delta-dust-duel": (without(DELTA_DUST_V0, NOT_IN_DELTA_DUST_DUEL), 10, 14, 2),
    "delta-dust-fleet": (without(DELTA_DUST_V0, NOT_IN_DELTA_DUST_FLEET), 14, 22, 10),
    "delta-dust-squadron": (without(DELTA_DUST_V0, NOT_IN_DELTA_DUST_SQUADRON), 10, 14, 8),
    "frame-zero-battle": (FRAME_ZERO_V0, 25, 28, 16),
    "frame-zero-skirmish": (FRAME_ZERO_V0, 21, 24, 12),
    "frame-zero-three-way": (THREE_WAY_V0, 25, 28, 15),
    "lancer-control": (LANCER_V0, 18, 22, 12),
    "lancer-duel": (BASIC_COMBAT_V0, 14, 16, 4),
    "lancer-holdout": (LANCER_V0, 15, 26, 18),
    "lancer-squad": (BASIC_COMBAT_V0, 18, 22, 12),
    "untitled-mech-duel": (without(UNTITLED_MECH_V0, NOT_IN_UNTITLED_MECH_DUEL), 16, 24, 2),
    "untitled-mech-squad": (UNTITLED_MECH_V0, 20, 26, 6),
}


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()


def test_the_public_names():
    assert sorted(mechgym.__all__) == [
        *("Battle", "InputError", "Replay", "aec_env", "agent", "battletech", "parallel_env"),
        *("sample_actions", "sb3_vec_env", "scenarios", "spec", "untitled_mech"),
    ]
    assert sorted(mechgym.battletech.__all__) == ["load_board", "load_mech", "reach", "sight"]
    assert sorted(mechgym.untitled_mech.__all__) == ["draw_design", "load_design"]
    modules = mechgym, mechgym.battletech, mechgym.untitled_mech
    assert all(hasattr(module, name) for module in modules for name in module.__all__)
    assert issubclass(mechgym.InputError, ValueError)


SIGNATURES = {
    "Battle": "scenario seed=None * split='train' previews=True assist=None max_rounds=None overrides=None"
    " record=False",
    "Battle.legal_actions": "self",
    "Battle.default_action": "self",
    "Battle.step": "self action",
    "Battle.describe": "self action",
    "Battle.decode": "self action",
    "Battle.encode": "self kind value=None",
    "Battle.observe": "self side=None",
    "Battle.clone": "self",
    "Battle.determinize": "self side seed=None",
    "Battle.stats": "self",
    "Battle.events": "self",
    "Replay": "battle agents=None",
    "Replay.load": "path",
    "Replay.save": "self path",
    "Replay.page": "self",
    "Replay.battle": "self",
    "aec_env": "scenario control='side' * render_mode=None ending_info=True **settings",
    "parallel_env": "scenario control='side' * render_mode=None ending_info=True **settings",
    "sb3_vec_env": "scenario num_envs=64 * threads=1 render_mode=None **settings",
    "agent": "name",
    "sample_actions": "action_mask rng=None",
    "scenarios": "",
    "spec": "scenario * previews=True assist=None overrides=None",
    "battletech.load_mech": "path * inert=False",
    "battletech.load_board": "path * inert=False",
    "battletech.sight": "board attacker target",
    "battletech.reach": "board hex facing walk_mp jump_mp=0",
    "untitled_mech.load_design": "source",
    "untitled_mech.draw_design": "budget seed split='train'",
}
EVERY_UNIT_HAS = "name side alive hex damage_dealt damage_taken attacks hits kills"
STATS = {
    "battletech-duel": "tons combat_value fate facing prone armor structure heat wounds falls",
    "frame-zero-skirmish": "fielded dice side_score spots",
    "lancer-duel": "kind presence hp structure stress heat burn conditions",
    "untitled-mech-duel": "presence fate pilot_alive form facing altitude sp dr mettle_points conditions",
    "delta-dust-duel": "kind presence fate altitude positioning power detected classified durability wounds components",
}


def test_the_arguments_of_each_function():
    def arguments_of(name):
        signature = inspect.signature(operator.attrgetter(name)(mechgym))
        bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
        return str(inspect.Signature(bare))[1:-1].replace(",", "")

    assert {name: arguments_of(name) for name in SIGNATURES} == SIGNATURES


@pytest.mark.parametrize("scenario", STATS)
def test_what_a_battle_and_an_environment_tell(scenario):
    settings = {"split": "eval", "previews": True, "assist": True, "max_rounds": 1, "overrides": {}, "record": True}
    env = gymnasium.make(f"mechgym/{scenario}-v0", opponent="random", reward={}, on_illegal="raise", seat=0, **settings)
    info = play_out(env, env.reset(seed=0)[0])[-1][-1]
    battle = env.unwrapped.battle
    assert " ".join(info) == "to_move illegal_action outcome cause rounds seat returns opponent"
    assert battle.stats()[0].keys() == set(f"{EVERY_UNIT_HAS} {STATS[scenario]}".split())
    for thing, members in (
        (battle, "over truncated cause returns to_move acting_unit round notes"),
        (battle.events()[0], "round kind unit values text terms"),
        (battle.decode(0), "kind value"),
        (mechgym.spec(scenario), "game sides height width unit_count action_count options features shapes"),
        (mechgym.agent("random"), "name act act_batch"),
        (env.unwrapped, "set_opponent action_masks"),
    ):
        assert [name for name in members.split() if not hasattr(thing, name)] == []


SCENARIO_FLAGS = "--library --board --inert --set"
CREW_FLAGS = "--json --workers --ray --out"
FLAGS = {
    "train": f"--seed --steps --out --resume --device {SCENARIO_FLAGS}",
    "evaluate": f"--games --until-decided --seed {CREW_FLAGS} {SCENARIO_FLAGS}",
    "compare": f"--agent --game --scenario --vary --games --until-decided --seed {CREW_FLAGS} {SCENARIO_FLAGS}",
    "sweep": f"--seeds --steps --vary {CREW_FLAGS} {SCENARIO_FLAGS}",
    "watch": f"--seed --battle --out {SCENARIO_FLAGS}",
    "play": f"--opponent --hint --side --seed --save --port --no-browser {SCENARIO_FLAGS}",
    "export": f"--dataset --player --games --seed {SCENARIO_FLAGS}",
    "check": f"--each {SCENARIO_FLAGS}",
    "schema": "",
    "list": "--library",
    "compile": "",
}


@pytest.mark.parametrize("name", FLAGS)
def test_the_flags_of_each_command(name, capsys):
    with pytest.raises(SystemExit):
        main([name, "--help"])
    assert set(re.findall(r"^  (--[a-z-]+)", capsys.readouterr().out, re.MULTILINE)) == set(FLAGS[name].split())


def test_the_env_ids():
    assert mechgym.scenarios() == list(V0)
    for registry in (gymnasium.registry, pettingzoo.aec_registry, pettingzoo.parallel_registry):
        ids = {name for name in registry if name.startswith("mechgym/")}
        assert ids == {f"mechgym/{name}-v0" for name in (*V0, "custom")}


@pytest.mark.parametrize(("kind", "base"), [("aec", pettingzoo.AECEnv), ("parallel", pettingzoo.ParallelEnv)])
def test_pettingzoo_makes_them_with_their_settings(kind, base):
    env = pettingzoo.make(kind, "mechgym/delta-dust-duel-v0", control="unit")
    assert (isinstance(env, base), env.possible_agents) == (True, ["blue_0", "red_0"])
    assert (
        len(pettingzoo.make(kind, "mechgym/custom-v0", scenario={"game": "frame_zero", "sides": 3}).possible_agents)
        == 3
    )
    with pytest.raises(mechgym.InputError, match="needs a scenario"):
        pettingzoo.make(kind, "mechgym/custom-v0")


@pytest.mark.parametrize("scenario", V0)
def test_the_spaces_of_v0(scenario):
    text, height, width, unit_count = V0[scenario]
    names = {table: tuple(words.split()) for table, words in text.items()}
    spec, env = mechgym.spec(scenario), gymnasium.make(f"mechgym/{scenario}-v0")
    assert spec.features | {"choices": spec.options} == names
    actions = height * width + unit_count + len(names["choices"])
    shapes = {
        "hexes": (len(names["hexes"]), height, width),
        "units": (unit_count, len(names["units"])),
        "options": (len(names["choices"]), len(names["options"])),
        "context": (len(names["context"]),),
    }
    boxes = {key: Box(-1, 1, shape, np.float32) for key, shape in shapes.items()}
    assert env.observation_space == Dict(boxes | {"action_mask": Box(0, 1, (actions,), np.int8)})
    assert env.action_space == Discrete(actions)


def test_importing_the_package_loads_no_engine():
    assert run_python("import sys, mechgym; print(*{'numba', 'mechgym.core.engine', 'torch'} & set(sys.modules))") == []


def test_the_environments_run_without_the_training_packages():
    code = """
import sys
import gymnasium, mechgym

for name in mechgym.scenarios():
    for env in (gymnasium.make(f"mechgym/{name}-v0"), gymnasium.make_vec(f"mechgym/{name}-v0", 2)):
        env.reset(seed=0)
        env.step(env.action_space.sample())
    mechgym.aec_env(name).reset(seed=0)
    mechgym.parallel_env(name).reset(seed=0)
print("ran", *{"torch", "stable_baselines3", "sb3_contrib"} & set(sys.modules))

sys.modules["stable_baselines3"] = None  # as where it is not installed
try:
    mechgym.sb3_vec_env(name)
except mechgym.InputError as error:
    print("install the train extra" in str(error))
"""
    assert run_python(code) == ["ran", "True"]
