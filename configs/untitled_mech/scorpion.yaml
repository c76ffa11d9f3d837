format: 1
game: untitled_mech
design: Scorpion
description: Six legs, a claw that holds its victim, and a beam in its tail.
budget: 120
forms: beast
class: LS
armor: {dr: 6, grade: alpha}
modules:
  head: HR
  core: HS
  claw: {kind: arm, class: HS}
  tail: LC
  right foreleg: MR
  left foreleg: MR
  right midleg: MR
  left midleg: MR
  right hindleg: MR
  left hindleg: MR
weapons:
  pincer: {family: melee, damage: 6, tags: entangling, in: claw}
  sting: {family: beam, damage: 7, accuracy: 1, in: [tail, core], compact: true}
locomotion: reinforced
cockpit: {ejection: seat}
pilot: {athletics: 3}
