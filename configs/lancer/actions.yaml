# The actions that every mech or pilot has and that take a target, in the order of their options.
actions:
  - {name: Ram, cost: quick, attack: melee, tags: [brawl, no_larger, only_characters, knockback 1], effects: [prone]}
  - {name: Grapple, cost: quick, attack: melee, tags: [brawl, only_characters], effects: [grapple]}
  - {name: Improvised Attack, cost: full, attack: melee, damage: 1d6 kinetic, tags: [brawl]}
  - {name: Fragment Signal, cost: invade, effects: [impaired, slowed]}
  - {name: Lock On, cost: quick_tech, tags: [finds_pilots], effects: [lock_on]}
  - {name: Bolster, cost: quick_tech, target: friend, tags: [unsighted], effects: [bolstered]}
  - {name: Scan, cost: quick_tech, target: foe, tags: [finds_pilots], effects: [scan]}
  - {name: Search, cost: quick, by: [mech, pilot], target: hidden, range: sensors, contest: agility, effects: [reveal]}
  - {name: Disarm, cost: quick, target: mine, range: 2, contest: systems, effects: [disarm]}
  - {name: Distract, cost: full, by: [pilot], contest: hull, tags: [only_mechs], effects: [ride, impaired, slowed]}
  - {name: Shred, cost: full, by: [pilot], contest: hull, tags: [only_mechs], damage: 2 heat, effects: [ride]}
  - {name: Damage, cost: full, by: [pilot], contest: hull, tags: [only_mechs], damage: 4 kinetic, effects: [ride]}
  - {name: Ride, cost: full, by: [pilot], target: friend, tags: [only_mechs], effects: [ride]}
