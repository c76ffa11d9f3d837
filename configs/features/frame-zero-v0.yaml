# The features and options of the Mobile Frame Zero env ids that end in -v0, in order. A scenario keeps those
# that its rules can use. Later additions go in a new list, so that these spaces never change.
hexes: [
  cover, level, bricks, ladder, roof, hostile, own_unit, enemy_unit, acting_unit, targeted, own_station,
  rival_station, open_station, objective, perimeter, steps, white_needed, stations_seized, range, swing, raid, siege,
  guard, harm_dealt, harm_spotted, harm_taken, harm_later, site_merit, objective_merit
]
units: [
  present, own, acting, targeted, named, spare, on_table, column, row, level, hampered, seat, side_score, side_worth,
  side_leads, defense_systems, movement_systems, comms_systems, hand_weapons, direct_weapons, artillery_weapons,
  hand_direct_weapons, hand_artillery_weapons, direct_artillery_weapons, environment_systems, sprints, white_dice,
  rockets, hits_left, guarding, besieging, gave_ground, available, underway, underfitted, order_die, later_order_die,
  has_moved, has_attack, named_hand_to_hand, named_direct, named_artillery, defense, attack, spot, white_high,
  red_high, blue_high, green_high, yellow_high, white_low, range, approach, damage_dealt, harm_dealt, raid, lead_after
]
options: [
  offered, face, best_red, approach, move_left, damage_dealt, harm_dealt, harm_taken, raid, lead_after
]
context: [
  round, doomsday, last_round, ruler, stage, score, worth, lead, leading, position, strength_lead, own_stations,
  own_available, others_available, incoming_attack, hits_pending, may_move_objective, asks_tie, asks_dismissal,
  asks_fielding, asks_frame_site, asks_station_site, asks_selection, asks_objective, asks_target, asks_range,
  asks_defense, asks_move, asks_move_die, asks_attack, asks_use_spot, asks_loss, asks_spot, asks_spot_die, asks_clock
]
choices: [
  wait, pass, no_target, hand_to_hand, direct_fire, artillery, rockets_1, rockets_2, rockets_3, no_die, white_high,
  white_low, die_1, die_2, die_3, die_4, die_5, die_6, die_7, leave_spot, use_spot, lose_defense, lose_movement,
  lose_comms, lose_hand_weapon, lose_direct_weapon, lose_artillery_weapon, lose_hand_direct_weapon,
  lose_hand_artillery_weapon, lose_direct_artillery_weapon, lose_environment, lose_white_die, count_down,
  force_choice, add_frame, remove_frame, move_objective
]
