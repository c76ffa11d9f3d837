# The features and options of the BattleTech env ids that end in -v0, in order. A scenario keeps those
# that its rules can use. Later additions go in a new list, so that these spaces never change.
hexes: [
  level, woods, depth, rough, rubble, present, jungle, sand, pavement, ice, mud, snow, swamp, road, building, bridge,
  construction, cf, terrain_factor, fire, smoke, lit, objective, goal_range, suspect, own_mines, enemy_mines,
  plotted, own_support, enemy_support, cargo, own_unit, enemy_unit, acting_unit, targeted, attacker_modifier,
  target_modifier, fall_chance, hit_chance, damage_dealt, damage_taken, harm_dealt, harm_taken, range, range_edge,
  facing_off, behind_enemy
]
units: [
  present, own, acting, targeted, on_board, column, row, facing_east, facing_north, twist, level, woods, depth,
  storey, shelter, skidded, searchlight, darkness, hidden, arrives_in, landed, withdrawing, abandoned, auto_eject,
  good_quirks, bad_quirks, prone, immobile, shut_down, unconscious, flipped, ramming, rammed, spotting, spotted,
  designated, dumping, club, cargo, has_moved, has_acted, attacker_modifier, target_modifier, declared_damage, tons,
  gunnery, piloting, walking_mp, jumping_mp, heat, heat_built, dissipation, wounds, engine_hits, gyro_hits,
  life_support_hit, flooded, quad, ecm, stealth, networked, anti_missile, myomer, boost_strain, charges, jams,
  unjamming, homing_pods, hostile_pods, ballistic_reinforced, ferro_lamellor, hardened, reflective, ammunition,
  armor_head, armor_center_torso, armor_left_torso, armor_right_torso, armor_left_arm, armor_right_arm,
  armor_left_leg, armor_right_leg, armor_center_rear, armor_left_rear, armor_right_rear, structure_head,
  structure_center_torso, structure_left_torso, structure_right_torso, structure_left_arm, structure_right_arm,
  structure_left_leg, structure_right_leg, firepower_1, firepower_3, firepower_6, firepower_9, firepower_14,
  firepower_18, toughness_front, toughness_rear, strength, range, facing_off, behind_enemy, hit_chance, ram_chance,
  ram_edge, damage_dealt, damage_taken, harm_dealt, harm_taken
]
options: [
  offered, mp_cost, attacker_modifier, target_modifier, fall_chance, facing_off, hit_chance, ram_chance,
  mishap_chance, damage_dealt, damage_taken, harm_dealt, harm_taken, heat_after, shutdown_chance, explosion_chance,
  bin_shots, bin_armor, edge_level, edge_woods
]
context: [
  round, movement_phase, weapon_phase, physical_phase, initiative, own_strength, enemy_strength, enemies_to_move,
  will_drop, sprinting, boosts, own_missiles, enemy_missiles, reckless, weaving, storey, climate, fog, night, rain,
  snowfall, wind, downwind_east, downwind_north, attacker, own_progress, enemy_progress, turns_left, support_points,
  own_support, enemy_support, support_kind, item_kind, item_amount, weapon_damage, weapon_heat, weapon_shots,
  asks_edge, asks_selection, asks_destination, asks_manner, asks_getting_up, asks_target, asks_salvo, asks_line,
  asks_posture, asks_weapon_target, asks_flamer, asks_bin, asks_primary, asks_blow_target, asks_blow, asks_cook_off,
  asks_ram, asks_give_way, asks_swerve, asks_dodge, asks_designation, asks_homing, asks_spot, asks_second_posture,
  asks_rate, asks_aim, asks_intercept, asks_blade, asks_coolant, asks_upkeep, asks_dump, asks_switch, asks_heat_sink,
  asks_item, asks_purpose, asks_beam, asks_searchlight, asks_lair, asks_drop_zone, asks_facing, asks_reveal,
  asks_abandon, asks_auto_eject, asks_purchase, asks_minefield, asks_plot, asks_call, asks_support_hex,
  asks_strafing_end, asks_observer, asks_air_cover, asks_swivel, asks_range_focus, asks_jettison
]
choices: [
  wait, stand_still, walk_n, walk_ne, walk_se, walk_s, walk_sw, walk_nw, run_n, run_ne, run_se, run_s, run_sw,
  run_nw, jump_n, jump_ne, jump_se, jump_s, jump_sw, jump_nw, drop_prone, drop_cargo, sprint, engage_masc,
  engage_supercharger, use_boosters, move_recklessly, weave, other_level, leave, abandon, stand_walking,
  stand_running, stand_carefully, hold, decline, confirm, fire_cool, fire_warm, fire_hot, fire_all,
  fire_sparing_arms, punch_left, punch_right, punch_both, kick_left, kick_right, push, club, chop, chop_high,
  chop_low, charge_building, edge_north, edge_east, edge_south, edge_west, straight, twist_left, twist_right,
  flip_arms, prop_left, prop_right, twist_far_left, twist_far_right, line_left, line_right, burn, heat_up, find_club,
  fire_at_ground, charge_capacitor, rate_1, rate_2, rate_3, rate_4, rate_5, rate_6, aim_head, aim_center_torso,
  aim_left_torso, aim_right_torso, aim_left_arm, aim_right_arm, aim_left_leg, aim_right_leg, dump, switch,
  set_heat_sinks, unjam, shut_down, restart, eject, lift, unload, demolish, ignite, sweep, face_n, face_ne, face_se,
  face_s, face_sw, face_nw, lie_low, light_strike, light_bombing, heavy_strike, heavy_bombing, strafing,
  light_air_cover, heavy_air_cover, thumper, sniper, long_tom, thumper_copperhead, sniper_copperhead,
  long_tom_copperhead, thumper_illumination, sniper_illumination, long_tom_illumination, thumper_smoke, sniper_smoke,
  long_tom_smoke, light_minefield, medium_minefield, heavy_minefield, bin_1, bin_2, bin_3, bin_4, bin_5, bin_6,
  bin_7, bin_8, bin_9, bin_10, bin_11, bin_12
]
