# The features and options of the Lancer env ids that end in -v0, in order. A scenario keeps those
# that its rules can use. Later additions go in a new list, so that these spaces never change.
hexes: [
  level, height, object_hp, difficult, dangerous, veiled, zone, truth, objective, occupant, acting_unit, device, mine,
  steps, risky, range, cover, dealt, edge, later, taken, closing, progress, at_goal, site_merit
]
units: [
  present, own, acting, involved, pilot, unmanned, control, column, row, drift, altitude, size, hp, hp_share,
  overshield, structure, stress, heat_room, danger_zone, burn, repairs, overcharges, meltdown, hull, agility, systems,
  engineering, grit, armor, evasion, e_defense, sensors, tech_attack, save_target, speed, guardian, flight,
  resistances, melee_damage, ranged_damage, reach, threat, unloaded, core_power, immobilized, impaired, jammed,
  lock_on, shredded, slowed, stunned, prone, exposed, invisible, hidden, shut_down, down_and_out, braced, bolstered,
  shielded, engaged, grapple, riding, has_gone, can_overwatch, prepared, in_zone, range, hit_chance, harm, edge
]
options: [
  offered, actions, reach, area, average, last_use, chance, harm, edge, heat_cost, taken, breaks
]
context: [
  round, time_left, sitrep, players, standing, fights_left, fights_ahead, strength_lead, actions, free_action,
  has_acted, has_skirmished, move_left, picks, nearest, dealt, later, taken, goal, asks_deployment, asks_activation,
  asks_action, asks_altitude, asks_destination, asks_follow_up, asks_target, asks_consume, asks_knockback, asks_brace,
  asks_overwatch, asks_preparation, asks_trigger, asks_spring, asks_stabilize, asks_recovery, asks_cure, asks_trauma,
  asks_detonation, asks_rest
]
choices: [
  wait, end_turn, decline, confirm, stand_up, jump, fly, boost, hide, prepare, eject, self_destruct, shut_down,
  break_free, reload, barrage, full_tech, disengage, stabilize, boot_up, mount, dismount, avert_meltdown, shake_off,
  scout, overcharge, let_go, extract, hand_over, take_back, brace, cool, repair, clear_burn, clear_immobilized,
  clear_impaired, clear_jammed, clear_lock_on, clear_shredded, clear_slowed, clear_stunned, when_foe_moves,
  when_foe_closes, when_foe_attacks, when_friend_moves, restore_structure, restore_stress, rebuild, altitude_0,
  altitude_1, altitude_2, altitude_3, altitude_4, altitude_5, altitude_6, altitude_7, altitude_8, altitude_9,
  altitude_10, gear_1, gear_2, gear_3, gear_4, gear_5, gear_6, gear_7, gear_8, gear_9, gear_10, gear_11, gear_12,
  gear_13, gear_14, gear_15, gear_16, gear_17, gear_18, gear_19, gear_20, gear_21, gear_22, gear_23, gear_24, gear_25,
  gear_26, gear_27, gear_28, weapon_1, weapon_2, weapon_3, weapon_4, weapon_5, weapon_6, weapon_7, weapon_8, weapon_9,
  weapon_10, weapon_11, weapon_12, weapon_13, weapon_14, weapon_15, weapon_16, power_1, power_2, power_3, power_4,
  power_5, power_6, power_7, power_8, power_9, power_10, power_11, power_12, power_13, power_14, power_15, power_16,
  ram, grapple, improvised_attack, invade, lock_on, bolster, scan, search, disarm, jockey_distract, jockey_shred,
  jockey_damage, ride
]
