format: 1
game: untitled_mech
design: Osprey
description: A bird that needs no engine to fly, and stoops with its talons.
budget: 120
forms: avian
class: MS
armor: {dr: 7, grade: alpha}
modules:
  head: {}
  core: {}
  right wing: HS
  left wing: HS
  tail: HR
  right leg: LS
  left leg: LS
weapons:
  talons: {family: melee, damage: 5, rate: 2, accuracy: 2, in: [right leg, left leg]}
  glare: {family: beam, damage: 7, accuracy: 2, in: [head, core], compact: true}
cockpit: {ejection: seat, controls: reflex}
pilot: {speed: 3}
