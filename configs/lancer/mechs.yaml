# The pool that scenarios draw from. All are of level 2.
mechs:
  Linesman:
    {frame: Flint, level: 2, skills: {hull: 2, engineering: 2}, mounts: [Service Carbine, [Wrist Gun, Trench Knife], Belt Gun],
     systems: [Splinter Grenades, Spare Plates, Smoke Pots], talents: {Steady Hand: 2, Sentry: 2}, sidearms: [Pilot's Rifle]}
  Doorkicker:
    {frame: Flint, level: 2, skills: {hull: 2, agility: 2}, mounts: [Scattergun, Service Carbine, Greatblade],
     systems: [Hop Jets, Spare Plates, Plate Mines], talents: {Close Work: 3, Sentry: 2}, sidearms: [Pilot's Pistol]}
  Rampart:
    {frame: Basalt, level: 2, skills: {hull: 2, engineering: 2}, mounts: [Scattergun, Field Piece],
     systems: [Folding Barricade, Splinter Grenades], talents: {Sentry: 3, Tinker: 2}, sidearms: [Pilot's Rifle]}
  Quarryman:
    {frame: Basalt, level: 2, skills: {hull: 2, agility: 2}, mounts: [Service Carbine, Wrecking Maul],
     systems: [Hop Jets, Short Cut], talents: {Close Work: 3, Tinker: 1}, sidearms: [Pilot's Pistol]}
  Belfry:
    {frame: Tor, level: 2, skills: {hull: 2, engineering: 2}, mounts: [Service Carbine, null, Bombard],
     systems: [Coolant Flask, Spare Plates, Autopilot], talents: {Steady Hand: 2, Stoker: 2}, sidearms: [Pilot's Launcher]}
  Lurcher:
    {frame: Mistral, level: 2, skills: {hull: 2, agility: 2}, mounts: [[Rotary Saw, Wrist Gun], Greatblade],
     systems: [Splinter Grenades, Spare Plates], talents: {Close Work: 3, Giant Killer: 2}, sidearms: [Pilot's Pistol]}
  Gaffer:
    {frame: Mistral, level: 2, skills: {hull: 2, agility: 2}, mounts: [[Boat Hook, Arc Prod], Wrecking Maul],
     systems: [Shimmer Cloth, Spare Plates, Coolant Flask], talents: {Close Work: 3, Sentry: 1}, sidearms: [Pilot's Pistol]}
  Thistledown:
    {frame: Zephyr, level: 2, skills: {hull: 2, agility: 2},
     mounts: [{weapon: Service Carbine, mod: Tungsten Tips}, [Marking Rifle, Dart Pod]],
     systems: [Spare Plates, Splinter Grenades], talents: {Giant Killer: 3, Signaller: 2}, sidearms: [Pilot's Pistol]}
  Eavesdropper:
    {frame: Galena, level: 2, skills: {hull: 2, systems: 2}, mounts: [[Hornet Swarm, Gnat Swarm], Cutting Beam],
     systems: [Lockpicks, Second Mind, Picket Drone, Spare Plates], talents: {Signaller: 3, Steady Hand: 1},
     sidearms: [Pilot's Pistol]}
  Heronshaw:
    {frame: Shale, level: 2, skills: {hull: 2, agility: 2}, mounts: [{weapon: Marking Rifle, mod: Pitch Rounds}, Long Gun],
     systems: [Shell Hoist, Smoke Pots, Spare Plates], talents: {Steady Hand: 3, Signaller: 2}, sidearms: [Pilot's Rifle]}
  Skimmer:
    {frame: Shale, level: 2, skills: {hull: 2, engineering: 2}, mounts: [Service Carbine, Light Spear],
     systems: [Wing Pack, Spare Plates, Coolant Flask], talents: {Stoker: 2, Giant Killer: 1}, sidearms: [Pilot's Rifle]}
  Sutler:
    {frame: Pumice, level: 2, skills: {hull: 2, engineering: 2}, mounts: [[Hornet Swarm, Rocket Tube], Lob Gun],
     systems: [Picket Drone, Patch Sprayer, Plate Mines, Spare Plates], talents: {Tinker: 3, Signaller: 2},
     sidearms: [Pilot's Rifle]}
  Charcoal Burner:
    {frame: Cinder, level: 2, skills: {hull: 2, agility: 2}, mounts: [Cutting Beam, Furnace Mouth],
     systems: [Coolant Flask, Spare Plates, Hop Jets], talents: {Stoker: 3, Close Work: 1}, sidearms: [Pilot's Pistol]}
  Tar Boy:
    {frame: Cinder, level: 2, skills: {hull: 2, engineering: 2}, mounts: [Tar Sprayer, {weapon: Belt Gun, mod: Long Barrel}],
     systems: [Spare Plates, Smoke Pots], talents: {Stoker: 2, Sentry: 1}, suit: Plated Suit, sidearms: [Pilot's Launcher]}
