# The features and options of the Delta Dust env ids that end in -v0, in order. A scenario keeps those
# that its rules can use. Later additions go in a new list, so that these spaces never change.
hexes: [
  cover, concealment, own_units, foes, last_seen, bound_here, acting_unit, brackets, range, closing, dealt, averted,
  later, safety
]
units: [
  present, own, acting, fielded, docked, detected, classified, unseen, column, row, altitude, size, positioning, edge,
  is_person, is_light_mecha, is_medium_mecha, is_heavy_mecha, is_aircraft, is_vehicle, is_warship, share_left,
  durability, armor, fore_armor, barrier, kinetic_defense, energy_defense, electronic_defense, melee_defense, speed,
  brackets, power, targeting, fire_control, jamming, decoys, stealth, sensors, aboard, wounds, ready_weapons,
  firepower, reach, charge, to_declare, declared, actions, aims_at_actor, is_target, targeted_by, crowded, range,
  committed, chance, dealt, averted
]
options: [
  offered, charges, damage, range, scarcity, space, odds, chance, dealt, averted
]
context: [
  round, cycle, penalty, command, strength_lead, nearest, dealt, taken, later, exposure, asks_altitude, asks_move,
  asks_action, asks_target, asks_part, asks_pace, asks_focus, asks_order, asks_launch, asks_sacrifice
]
choices: [
  wait, decline, level, climb, dive_to_attack, dive_to_evade, dive_for_speed, move_first, attack_first, actions_1,
  actions_2, actions_3, actions_4, focus_fore, focus_flank, focus_rear, focus_under, component_1, component_2,
  component_3, component_4, component_5, component_6, component_7, component_8, pass, dodge, parry, push, search,
  launch, dock, weapon_1, weapon_2, weapon_3, weapon_4, weapon_5, weapon_6, weapon_7, weapon_8
]
