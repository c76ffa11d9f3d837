systems:
  Spare Plates: {sp: 1, tags: [unique], bonuses: [hp 2]}
  Hop Jets: {sp: 2, tags: [unique], bonuses: [jump_jets]}
  Wing Pack: {sp: 3, tags: [unique], bonuses: [flight]}
  Splinter Grenades:
    sp: 2
    tags: [limited 3]
    actions: [{cost: quick, range: 6, blast: 1, save: agility, damage: 1d6+1 explosive, tags: [halved]}]
  Smoke Pots: {sp: 1, tags: [limited 3], actions: [{cost: quick, range: 5, blast: 2, effects: [smoke]}]}
  Plate Mines:
    sp: 2
    tags: [limited 2]
    actions:
      - {cost: quick, deploys: {kind: mine, strike: {burst: 1, save: agility, damage: 2d6+1 explosive, tags: [halved]}}}
  Folding Barricade: {sp: 1, tags: [limited 2], actions: [{cost: quick, deploys: {kind: cover, size: 1}}]}
  Picket Drone:
    sp: 2
    tags: [unique]
    actions: [{cost: quick, range: 5, deploys: {kind: drone, strike: {attack: ranged, range: 8, damage: 3 kinetic}}}]
  Patch Sprayer:
    {sp: 2, tags: [limited 3], actions: [{cost: quick, target: friend_or_self, range: 3, effects: [repair 5]}]}
  Coolant Flask: {sp: 1, tags: [limited 2], actions: [{cost: free, effects: [cool 3]}]}
  Shell Hoist: {sp: 2, tags: [unique], actions: [{cost: quick, tags: [heat 1], effects: [reload]}]}
  Shimmer Cloth:
    {sp: 3, tags: [unique], actions: [{cost: quick, tags: [heat 2], effects: [{do: invisible, until: users_next_start}]}]}
  Short Cut: {sp: 2, tags: [limited 2], actions: [{cost: quick, effects: [teleport 6]}]}
  Lockpicks:
    sp: 2
    tags: [unique]
    actions:
      - {name: Seize Joints, cost: invade, effects: [immobilized]}
      - {name: Stoke Reactor, cost: invade, damage: 2 heat}
  Autopilot: {sp: 1, tags: [unique, ai]}
  Second Mind: {sp: 3, tags: [unique, nhp], bonuses: [{stat: accuracy, once_a_round: true}]}

talents:
  Steady Hand:
    - bonuses: [{stat: accuracy, attacks: [rifle, cannon], when: steady, once_a_round: true}]
    - bonuses: [{stat: range, amount: 2, attacks: [rifle, cannon]}]
    - bonuses: [{stat: bonus_damage, amount: 2, attacks: [rifle, cannon], when: steady, once_a_round: true}]
  Close Work:
    - bonuses: [{stat: accuracy, attacks: [melee, cqb], when: close, once_a_round: true}]
    - bonuses: [{stat: accuracy, attacks: [ram, grapple]}]
    - bonuses: [{stat: bonus_dice, attacks: [melee], when: target_hampered, once_a_round: true}]
  Stoker:
    - bonuses: [heat_cap 1]
    - bonuses: [{stat: bonus_damage, amount: 2, when: danger_zone, once_a_round: true}]
    - bonuses: [coolant]
  Sentry:
    - bonuses: [{stat: accuracy, when: overwatch}]
    - bonuses: [{stat: threat, attacks: [cqb, rifle]}]
    - bonuses: [{stat: bonus_damage, amount: 2, when: overwatch}]
  Signaller:
    - bonuses: [sensors 3]
    - bonuses: [{stat: bonus_damage, amount: 2, when: target_locked, once_a_round: true}]
    - actions: [{name: Quick Fix, cost: protocol, range: sensors, tags: [heat 1, only_characters], effects: [lock_on]}]
  Giant Killer:
    - bonuses: [{stat: accuracy, when: target_larger, once_a_round: true}]
    - bonuses: [boost 2]
    - bonuses: [{stat: bonus_dice, when: target_larger, once_a_round: true}]
  Tinker:
    - bonuses: [repairs 1]
    - bonuses: [limited_uses 1]
    - {tags: [limited 1], actions: [{name: Lash-Up, cost: quick, effects: [stabilize]}]}

core_bonuses:
  Thick Hide: {bonuses: [armor 1]}
  Third Arm: {bonuses: [flex_mounts]}
  Far Sight: {bonuses: [{stat: range, amount: 2, attacks: [ranged]}, sensors 2]}
  Lagged Boiler: {bonuses: [{stat: resistance, to: [heat]}]}

suits:
  Flight Suit: {bonuses: [hp 2]}
  Plated Suit: {bonuses: [hp 3, armor 1, evasion -2]}
