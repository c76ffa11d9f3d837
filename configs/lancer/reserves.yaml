# The book's mech and tactical reserves that act in combat, under the names of their ids in COMP/CON.
reserves:
  ammo: {bonuses: [limited_uses 1]}
  extra_repairs: {bonuses: [repairs 2]}
  core_battery: {bonuses: [core_uses 1]}
  deployable_shield:
    {tags: [limited 1], actions: [{name: Deployable Shield, cost: quick, deploys: {kind: device, size: 1, aura: 2}}]}
  redundant_repair: {tags: [limited 1], actions: [{name: Redundant Repair, cost: free, effects: [stabilize]}]}
  reinforced_hull: {bonuses: [hull_accuracy]}
  reinforced_agility: {bonuses: [agility_accuracy]}
  reinforced_systems: {bonuses: [systems_accuracy]}
  reinforced_engineering: {bonuses: [engineering_accuracy]}
  smart_ammo: {bonuses: [smart]}
  boosted_servos: {bonuses: [{stat: immunity, to: [slowed]}]}
  jump_jets: {bonuses: [jump_jets]}

  environmental_shielding: {bonuses: [sealed]}
  accurate_ram: {bonuses: [{stat: accuracy, attacks: [ram]}]}
  accurate_grapple: {bonuses: [{stat: accuracy, attacks: [grapple]}]}
  accurate_tech: {bonuses: [{stat: accuracy, attacks: [tech]}]}
  bombardment:
    {tags: [limited 1], actions: [{name: Bombardment, cost: full, range: 30, blast: 2, damage: 3d6 explosive}]}
  extended_harness: {bonuses: [pilot_weapons]}
  orbital_drop: {bonuses: [orbital_drop]}
