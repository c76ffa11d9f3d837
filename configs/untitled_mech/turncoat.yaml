format: 1
game: untitled_mech
design: Turncoat
description: A soldier that folds into a fighter, with its arms for wings.
forms: [humanoid, fighter]
transformation: {efficient: true, variable_wings: true}
class: MS
armor: {dr: 6, grade: alpha}
modules:
  head: HR
  core: {}
  right arm: {hand: true}
  left arm: {}
  right leg: {}
  left leg: {}
weapons:
  lance: {family: beam, damage: 6, rate: 2, in: [core, left arm], compact: true}
  sabre: {family: melee, damage: 6, accuracy: 1, tags: [energy, defensive], mount: handheld, in: right arm}
propulsion: {ma: 3, in: [right leg, left leg], only_in: fighter}
sensors: {class: MR}
cockpit: {ejection: seat}
