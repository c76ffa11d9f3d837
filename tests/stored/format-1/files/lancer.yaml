format: 1
game: lancer
max_rounds: 12
library: lancer-data
sitrep: [control, holdout]
between: full_repair
holdout_points: 2
board:
  width: 12
  height: 10
  cover: 0.05
  terrain: [{hexes: [0505, 0506], level: 1, size: 2, hp: 15}, {hexes: [0808], dangerous: burn, foliage: true}]
gear:
  frames:
    Pony:
      {size: 1, hp: 9, armor: 1, evasion: 9, e_defense: 8, heat_cap: 6, repairs: 3, sensors: 8, tech_attack: 1,
       save_target: 11, speed: 5, structure: 3, stress: 3, sp: 9, mounts: [main, aux/aux],
       traits: {Hardy: {bonuses: [hp 2, {stat: resistance, to: [burn]}]}}}
  weapons:
    Harpoon:
      {mount: main, type: cannon, range: 6, damage: 2d6+1 kinetic, tags: [reliable 2, knockback 1, heat 1],
       effects: [{do: pull, amount: 3, save: hull}], modes: [{name: Spray, cone: 3, damage: 2 burn}]}
    Spike: {mount: auxiliary, type: melee, threat: 2, damage: 1d3 energy, tags: [thrown 3, overkill]}
  mods:
    Scope: {sp: 1, range: 2, damage: 1 energy}
  systems:
    Flare Pod:
      sp: 2
      tags: [limited 2]
      bonuses: [{stat: accuracy, attacks: [ranged], when: target_locked}, speed 1, bonus_damage 2]
      actions:
        - {cost: quick, range: 8, blast: 1, save: systems, effects: [lock_on]}
        - {cost: quick, effects: [move 3, overshield 4]}
        - {cost: quick, deploys: {kind: drone, hp: 5, aura: 1, strike: {range: 5, damage: 3 energy}}}
sides:
  - - build:
        {frame: Pony, level: 3, skills: {hull: 2}, mounts: [{weapon: Harpoon, mod: Scope}, [Spike, Spike]], systems: [Flare Pod]}
      hex: 0101
      reserves: [jump_jets]
  - [ace.json, {mech: Linesman, arrives: 2}]
