frames:
  Flint:  # does a little of everything
    {hp: 10, evasion: 8, e_defense: 8, heat_cap: 6, repairs: 5, sensors: 10, speed: 4, sp: 6, mounts: [main, flex, heavy],
     core: {Strike Sparks: {
       bonuses: [{stat: accuracy, while_active: true}], actions: [{cost: protocol, effects: [activate]}]}}}
  Basalt:  # a wall for others to stand behind
    {size: 2, hp: 9, armor: 2, evasion: 6, e_defense: 7, heat_cap: 5, repairs: 4, sensors: 8, speed: 3, sp: 5,
     mounts: [main, heavy],
     traits: {Broad Back: {bonuses: [guardian]}, Ponderous: {bonuses: [agility_accuracy -1]}},
     core: {Set Like Stone: {actions: [{cost: protocol, effects: [{do: shielded, until: next_turn}]}]}}}
  Tor:  # a walking gun platform
    {size: 3, hp: 11, armor: 1, evasion: 5, e_defense: 6, heat_cap: 8, repairs: 3, sensors: 10, tech_attack: -2, speed: 2,
     sp: 5, mounts: [main, main, heavy],
     traits: {Broad Back: {bonuses: [guardian]}, Deep Footings: {bonuses: [{stat: immunity, to: [prone]}]}},
     core: {Rockfall: {actions: [
       {cost: quick, range: 15, blast: 2, save: agility, damage: 2d6 explosive, tags: [halved, arcing]}]}}}
  Mistral:  # runs its foe down
    {hp: 9, evasion: 11, e_defense: 7, heat_cap: 5, repairs: 4, sensors: 5, tech_attack: -1, speed: 5, sp: 5,
     mounts: [main/aux, heavy],
     traits: {Sure Stride: {bonuses: [all_terrain]}},
     core: {Squall: {
       bonuses: [{stat: speed, amount: 2, while_active: true},
                 {stat: bonus_damage, amount: 2, attacks: [melee], while_active: true}],
       actions: [{cost: protocol, effects: [activate]}]}}}
  Zephyr:  # small, and never touches the ground
    {size: 0.5, hp: 7, evasion: 12, e_defense: 9, heat_cap: 4, repairs: 3, sensors: 10, tech_attack: 1, speed: 5, sp: 6,
     mounts: [flex, main/aux],
     traits: {Lift Fans: {bonuses: [hover]}, Light Build: {bonuses: [hull_accuracy -1]}},
     core: {Thin Air: {actions: [{cost: protocol, effects: [{do: invisible, until: next_turn}, overshield 5]}]}}}
  Galena:  # fights with its transmitter
    {hp: 9, evasion: 9, e_defense: 12, heat_cap: 6, repairs: 4, sensors: 15, tech_attack: 2, save_target: 11, speed: 4,
     sp: 8, mounts: [main/aux, main],
     traits: {Crystal Set: {bonuses: [{stat: accuracy, attacks: [tech]}]}},
     core: {Dead Air: {actions: [
       {cost: quick, range: 15, blast: 1, save: systems, damage: 3 heat, tags: [halved, spares_friends], effects: [jammed]}]}}}
  Shale:  # shoots from where nobody is looking
    {hp: 8, evasion: 10, e_defense: 8, heat_cap: 5, repairs: 4, sensors: 15, speed: 5, sp: 6, mounts: [flex, heavy],
     traits: {Lying in Wait: {bonuses: [{stat: bonus_dice, when: from_hiding}]}},
     core: {Split the Light: {actions: [{cost: protocol, effects: [{do: invisible, until: next_turn}, quick_action]}]}}}
  Pumice:  # carries drones and spare parts
    {size: 2, hp: 10, armor: 1, evasion: 7, e_defense: 10, heat_cap: 7, repairs: 7, sensors: 10, tech_attack: 1, speed: 4,
     sp: 8, mounts: [main/aux, main],
     core: {Field Works: {actions: [{cost: quick, burst: 3, effects: [overshield 7, cure]}]}}}
  Cinder:  # at its best when too hot
    {hp: 8, armor: 1, evasion: 7, e_defense: 8, heat_cap: 9, repairs: 4, sensors: 5, tech_attack: -1, speed: 4, sp: 5,
     mounts: [flex, heavy],
     traits: {Firebrick: {bonuses: [{stat: immunity, to: [burn]}]}},
     core: {Open the Dampers: {actions: [
       {cost: quick, burst: 2, save: engineering, damage: [2 burn, 2 heat], tags: [halved], effects: [{do: cool, amount: 9, on: use}]}]}}}
