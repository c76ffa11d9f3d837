format: 1
game: untitled_mech
design: Mastiff
description: A hound that runs its quarry down, with a gun on its back for the way there.
budget: 120
forms: beast
class: MS
armor: {dr: 7, grade: alpha}
modules:
  head: HS
  core: {}
  right foreleg: HR
  left foreleg: HR
  right hindleg: HR
  left hindleg: HR
  pod: {}
weapons:
  jaws: {family: melee, damage: 9, accuracy: 1, in: head, compact: true}
  back gun: {family: projectile, damage: 5, rate: 3, in: pod, compact: true, clips: 40}
locomotion: agile
cockpit: {ejection: seat}
pilot: {might: 3, speed: 3, talents: [foolhardy_rush, killing_spree]}
