format: 1
game: untitled_mech
design: Arsenal
class: HC
armor: 3
modules:
  head: {}
  core: {}
  right arm: {hand: true}
  left arm: {}
  right leg: {}
  left leg: {}
  pod: {}
weapons:
  gun:
    family: projectile
    damage: 5
    rate: 4
    feeds: 2
    clips:
    - shots: 9
      tags: [incendiary]
    - shots: 6
      tags: [tangler]
    - {shots: 4, scattershot: 3}
    mount: external
    in: core
  spear: {family: melee, damage: 4, tags: thrown, mount: handheld, in: right arm}
  limpets: {family: ordnance, damage: 6, count: 3, tags: fuse, in: pod}
  mines: {family: ordnance, damage: 6, count: 3, tags: mine, in: pod}
  shells: {family: ordnance, damage: 5, count: 4, salvo: 2, area: 1, mount: external, in: core}
shield: {arm: left arm, armor: 3, bonus: 1, protects: core}
cockpit:
  crew:
  - {action: half}
  - {action: full}
  ejection: seat
add_ons: {damage_control: 2, spotlights: 1}
pilot:
  tech: 3
  talents: [shield_wall, jury_rigging, mobility, combat_patrol]
