format: 1
game: untitled_mech
design: Lurcher
description: A wheeled raider, which pins its foes under a chain gun and leaves mines behind.
budget: 120
forms: tank
class: MS
armor: 5
modules:
  turret: {kind: head, class: HS}
  core: {}
  right pod: LS
  left pod: LS
turret: turret
running_gear: {kind: wheels, class: MR, count: 4}
weapons:
  chain gun: {family: projectile, damage: 5, range: 5, rate: 5, accuracy: 1, in: [turret, core], compact: true, clips: 40}
  rockets: {family: ordnance, damage: 6, range: 5, count: 9, salvo: 3, in: right pod}
  mines: {family: ordnance, damage: 9, count: 4, salvo: 2, tags: mine, in: left pod}
powerplant: {charge: overcharged}
cockpit: {ejection: seat}
pilot: {speed: 3, talents: hard_target}
