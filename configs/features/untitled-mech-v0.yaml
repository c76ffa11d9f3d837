# The features and options of the Untitled Mech Game env ids that end in -v0, in order. A scenario keeps those
# that its rules can use. Later additions go in a new list, so that these spaces never change.
hexes: [
  level, going, cover, veil, mines, occupant, acting_unit, cost, range, closing, flanking, dealt, refuge, later,
  averted
]
units: [
  present, own, acting, involved, fielded, column, row, altitude, shelter, facing_off, bearing_off, is_humanoid,
  is_beast, is_piscine, is_avian, is_tank, is_fighter, is_submarine, tons, land, flight, swim, maneuver, lift,
  hindrance, dodge, parry, gunnery, melee, mettle, mettle_points, health, sensors, strength, core_sp, core_dr,
  head_share, core_share, arm_share, wing_share, tail_share, pod_share, exposed_share, leg_share, head_left,
  core_left, arm_left, wing_left, tail_left, pod_left, exposed_left, leg_left, shield, barrier, energy, melee_damage,
  ranged_damage, rate, combat_range, unready, prone, staggered, shut_down, surprised, suppressed, control, holding,
  burning, faulty, sought, jammed, jamming, flooded, aim, feint, guarding, running, watching, delayed, has_gone,
  range, hit_chance, dealt, averted
]
options: [
  offered, halves, damage, range, rate, shots, sp, dr, importance, chance, dealt, averted
]
context: [
  round, escalation, darkness, medium, pressure, strength_lead, halves, can_full, margin, nearest, dealt, later,
  taken, asks_seize, asks_crew, asks_action, asks_resume, asks_altitude, asks_destination, asks_facing, asks_weapon,
  asks_gear, asks_clip, asks_target, asks_subject, asks_arc, asks_salvo, asks_fuse, asks_reaction, asks_intercept,
  asks_defense, asks_mettle, asks_shield, asks_call, asks_redirect, asks_shove, asks_slip, asks_jettison
]
choices: [
  wait, end_turn, decline, confirm, dodge, parry, no_defense, add_mettle, reroll, left, right, fire_all, fire_half,
  fire_one, on_impact, on_signal, on_timer, face_n, face_ne, face_se, face_s, face_sw, face_nw, altitude_0,
  altitude_1, altitude_2, altitude_3, clip_1, clip_2, clip_3, crew_0, crew_1, crew_2, crew_3, crew_4, location_1,
  location_2, location_3, location_4, location_5, location_6, location_7, location_8, location_9, location_10,
  location_11, location_12, location_13, location_14, location_15, location_16, location_17, location_18,
  switch_barrier, jettison, let_go, guard, aim, half_move, stand, brace, ready, delay, eject, pinpoint, evade,
  shoot_down, jam_seekers, detonate, defuse, extinguish, damage_control, repair, jury_rig, vent, coordinate,
  jam_sensors, jam_ordnance, jam_barrier, screen_sensors, screen_ordnance, screen_barrier, counter_jamming,
  become_humanoid, become_beast, become_piscine, become_avian, become_tank, become_fighter, become_submarine, feint,
  reposition, knock_down, shift_grip, wrench, escape, weapon_1, weapon_2, weapon_3, weapon_4, weapon_5, weapon_6,
  weapon_7, weapon_8, weapon_9, weapon_10, strike, ram, grapple, full_attack, full_grapple, called_shot, charge,
  overwatch, suppress, patrol, full_aim, extinguish_all, full_move, run, advance, disengage, jump
]
