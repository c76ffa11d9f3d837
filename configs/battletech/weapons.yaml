# Introductory weapons. `ranges` are the last hexes of short, medium and long range. A cluster weapon
# deals `damage` for each of its `cluster` projectiles, in hits of `grouping` points.
# A file may spell a name with any case, spacing and punctuation, with or without "IS" in front.
weapons:
  - {name: Small Laser, heat: 1, damage: 3, ranges: [1, 2, 3], slots: 1, tons: 0.5}
  - {name: Medium Laser, heat: 3, damage: 5, ranges: [3, 6, 9], slots: 1, tons: 1}
  - {name: Large Laser, heat: 8, damage: 8, ranges: [5, 10, 15], slots: 2, tons: 5}
  - {name: PPC, also: [Particle Cannon], heat: 10, damage: 10, minimum: 3, ranges: [6, 12, 18], slots: 3, tons: 7}
  - {name: Flamer, heat: 3, damage: 2, can_heat: true, ranges: [1, 2, 3], slots: 1, tons: 1}
  - {name: Machine Gun, also: [MG], heat: 0, damage: 2, ranges: [1, 2, 3], slots: 1, tons: 0.5, shots: 200}
  - {name: AC/2, also: [Autocannon/2], heat: 1, damage: 2, minimum: 4, ranges: [8, 16, 24], slots: 1, tons: 6, shots: 45}
  - {name: AC/5, also: [Autocannon/5], heat: 1, damage: 5, minimum: 3, ranges: [6, 12, 18], slots: 4, tons: 8, shots: 20}
  - {name: AC/10, also: [Autocannon/10], heat: 3, damage: 10, ranges: [5, 10, 15], slots: 7, tons: 12, shots: 10}
  - {name: AC/20, also: [Autocannon/20], heat: 7, damage: 20, ranges: [3, 6, 9], slots: 10, tons: 14, shots: 5}
  - {name: LRM 5, heat: 2, damage: 1, cluster: 5, grouping: 5, minimum: 6, ranges: [7, 14, 21], slots: 1, tons: 2, shots: 24}
  - {name: LRM 10, heat: 4, damage: 1, cluster: 10, grouping: 5, minimum: 6, ranges: [7, 14, 21], slots: 2, tons: 5, shots: 12}
  - {name: LRM 15, heat: 5, damage: 1, cluster: 15, grouping: 5, minimum: 6, ranges: [7, 14, 21], slots: 3, tons: 7, shots: 8}
  - {name: LRM 20, heat: 6, damage: 1, cluster: 20, grouping: 5, minimum: 6, ranges: [7, 14, 21], slots: 5, tons: 10, shots: 6}
  - {name: SRM 2, heat: 2, damage: 2, cluster: 2, grouping: 2, ranges: [3, 6, 9], slots: 1, tons: 1, shots: 50}
  - {name: SRM 4, heat: 3, damage: 2, cluster: 4, grouping: 2, ranges: [3, 6, 9], slots: 1, tons: 2, shots: 25}
  - {name: SRM 6, heat: 4, damage: 2, cluster: 6, grouping: 2, ranges: [3, 6, 9], slots: 2, tons: 3, shots: 15}
