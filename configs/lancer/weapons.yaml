weapons:
  Trench Knife: {mount: auxiliary, type: melee, damage: 1d3+1 kinetic, tags: [thrown 4]}
  Arc Prod: {mount: auxiliary, type: melee, damage: [1d3 energy, 1 heat]}
  Wrist Gun: {mount: auxiliary, type: cqb, range: 6, threat: 3, damage: 1d3 kinetic, tags: [reliable 1]}
  Dart Pod: {mount: auxiliary, type: launcher, range: 12, damage: 1d3 explosive, tags: [seeking]}
  Rocket Tube: {mount: auxiliary, type: launcher, range: 8, blast: 1, damage: 1d6 explosive, tags: [limited 3]}
  Gnat Swarm: {mount: auxiliary, type: nexus, range: 8, damage: 1d3 kinetic, tags: [smart]}

  Service Carbine: {mount: main, type: rifle, range: 9, damage: 1d6+1 kinetic, tags: [reliable 1]}
  Marking Rifle:
    {mount: main, type: rifle, range: 14, damage: 1d6 kinetic, tags: [accurate], effects: [{do: lock_on, on: crit}]}
  Scattergun: {mount: main, type: cqb, range: 4, threat: 3, damage: 1d6+2 kinetic, tags: [knockback 1]}
  Cutting Beam: {mount: main, type: rifle, range: 7, damage: 1d6+1 energy, tags: [ap, heat 1]}
  Lob Gun: {mount: main, type: launcher, range: 13, blast: 1, damage: 1d6 explosive, tags: [arcing]}
  Hornet Swarm: {mount: main, type: nexus, range: 10, damage: 1d6+1 kinetic, tags: [smart]}
  Boat Hook:
    {mount: main, type: melee, threat: 3, damage: 1d6+1 kinetic, effects: [{do: pull, amount: 2, save: hull}]}
  Rotary Saw: {mount: main, type: melee, damage: 1d6+2 kinetic, tags: [overkill], effects: [{do: shredded, on: crit}]}
  Tar Sprayer: {mount: main, type: cqb, cone: 4, damage: [1d3 energy, 2 burn]}

  Belt Gun: {mount: heavy, type: cannon, range: 9, damage: 2d6+3 kinetic, tags: [inaccurate, reliable 2]}
  Long Gun: {mount: heavy, type: rifle, range: 18, damage: 2d6+2 kinetic, tags: [accurate, loading, ordnance]}
  Light Spear: {mount: heavy, type: cannon, line: 9, damage: 1d6+3 energy, tags: [heat 1]}
  Furnace Mouth: {mount: heavy, type: cqb, cone: 5, damage: [1d6 energy, 3 burn], tags: [heat 2]}
  Wrecking Maul:
    {mount: heavy, type: melee, damage: 2d6+2 kinetic, tags: [knockback 1], effects: [{do: prone, on: crit}]}
  Greatblade: {mount: heavy, type: melee, threat: 2, damage: 1d6+5 kinetic, tags: [reliable 2]}
  Field Piece:
    mount: heavy
    type: cannon
    name: solid shot
    range: 12
    damage: 2d6 kinetic
    modes: [{name: shell, range: 12, blast: 1, damage: 1d6+1 explosive, tags: [arcing]}]

  Bombard:
    {mount: superheavy, type: cannon, range: 22, blast: 1, damage: 3d6 explosive, tags: [arcing, ordnance, heat 2]}
  Pile Driver: {mount: superheavy, type: melee, damage: 3d6+4 kinetic, tags: [ap, overkill]}

  Pilot's Pistol: {mount: pilot, type: cqb, range: 3, damage: 1 kinetic, tags: [sidearm]}
  Pilot's Rifle: {mount: pilot, type: rifle, range: 6, damage: 2 kinetic}
  Pilot's Launcher: {mount: pilot, type: launcher, range: 8, damage: 4 explosive, tags: [loading, ordnance]}

mods:
  Long Barrel: {sp: 1, fits: [rifle, cannon, cqb], range: 3}
  Tungsten Tips: {sp: 2, tags: [ap]}
  Pitch Rounds: {sp: 2, fits: [rifle, cannon, cqb, launcher], damage: 1 burn}
