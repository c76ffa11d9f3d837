format: 1
game: untitled_mech
design: Turncoat
description: A soldier that folds into a fighter, with its arms for wings.
budget: 120
forms: [humanoid, fighter]
transformation: {efficient: true, variable_wings: true}
class: MS
armor: {dr: 6, grade: beta}
modules:
  head: HR
  core: {}
  right arm: {hand: true}
  left arm: {}
  right leg: {}
  left leg: {}
weapons:
  lance: {family: beam, damage: 7, rate: 2, in: [core, left arm], compact: true}
  sabre: {family: melee, damage: 6, accuracy: 1, tags: [energy, defensive], mount: handheld, in: right arm}
propulsion: {ma: 3, in: [right leg, left leg], only_in: fighter}
cockpit: {ejection: seat}
