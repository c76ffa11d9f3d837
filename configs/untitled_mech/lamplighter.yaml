format: 1
game: untitled_mech
design: Lamplighter
description: A light spotter, which jams sensors and lays smoke from behind a barrier.
budget: 120
class: LS
armor: {dr: 6, grade: alpha}
modules:
  head: MS
  core: MS
  right arm: {}
  left arm: {}
  right leg: {}
  left leg: {}
  pod: {}
weapons:
  needle: {family: beam, damage: 6, range: 7, accuracy: 2, tags: scoped, mount: external, in: right arm}
  smoke pots: {family: ordnance, damage: 6, count: 3, area: 1, tags: obscuring, in: pod}
barrier: {value: 2}
electronics: {sensor: 3, in: [left arm, head]}
sensors: {class: HR, asp: 2, in: [head, pod]}
cockpit: {ejection: escape_pod}
pilot: {tech: 3, awareness: 3, talents: sharpshooter}
