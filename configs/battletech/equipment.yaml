# The figures of the Manual's weapons and equipment. What each key means is in core/battletech/designs/equipment.py.
# Three values in brackets go by range: short, medium, long. A family's keys hold for each of its members.
# One-shot launchers, torpedo launchers and machine gun arrays are derived from these.
weapons:
  - family: {tech: inner_sphere, traits: [ballistic], munitions: [standard, armor_piercing, caseless, flechette, precision]}
    members:
      - {name: AC/2, introductory: true, heat: 1, damage: 2, minimum: 4, ranges: [8, 16, 24], tons: 6, slots: 1, shots: 45, piercing: -4}
      - {name: AC/5, introductory: true, heat: 1, damage: 5, minimum: 3, ranges: [6, 12, 18], tons: 8, slots: 4, shots: 20, piercing: -3}
      - {name: AC/10, introductory: true, heat: 3, damage: 10, ranges: [5, 10, 15], tons: 12, slots: 7, shots: 10, piercing: -2}
      - {name: AC/20, introductory: true, heat: 7, damage: 20, ranges: [3, 6, 9], tons: 14, slots: 10, shots: 5, piercing: -1}
      - {name: Light AC/2, heat: 1, damage: 2, ranges: [6, 12, 18], tons: 4, slots: 1, shots: 45, piercing: -4}
      - {name: Light AC/5, heat: 1, damage: 5, ranges: [5, 10, 15], tons: 5, slots: 2, shots: 20, piercing: -3}
  - family: {tech: clan, traits: [ballistic], munitions: [standard, armor_piercing, caseless, flechette]}
    members:
      - {name: ProtoMech AC/2, heat: 1, damage: 2, ranges: [7, 14, 20], tons: 3.5, slots: 2, shots: 40, piercing: -4}
      - {name: ProtoMech AC/4, heat: 1, damage: 4, ranges: [5, 10, 15], tons: 4.5, slots: 3, shots: 20, piercing: -3}
      - {name: ProtoMech AC/8, heat: 2, damage: 8, ranges: [3, 7, 10], tons: 5.5, slots: 4, shots: 10, piercing: -2}
  - family: {tech: inner_sphere, traits: [ballistic], munitions: [standard, cluster]}
    members:
      - {name: LB 2-X AC, heat: 1, damage: 2, minimum: 4, ranges: [9, 18, 27], tons: 6, slots: 4, shots: 45}
      - {name: LB 5-X AC, heat: 1, damage: 5, minimum: 3, ranges: [7, 14, 21], tons: 8, slots: 5, shots: 20}
      - {name: LB 10-X AC, heat: 2, damage: 10, ranges: [6, 12, 18], tons: 11, slots: 6, shots: 10}
      - {name: LB 20-X AC, heat: 6, damage: 20, ranges: [4, 8, 12], tons: 14, slots: 11, shots: 5}
      - {name: LB 2-X AC, tech: clan, heat: 1, damage: 2, minimum: 4, ranges: [10, 20, 30], tons: 5, slots: 3, shots: 45}
      - {name: LB 5-X AC, tech: clan, heat: 1, damage: 5, minimum: 3, ranges: [8, 15, 24], tons: 7, slots: 4, shots: 20}
      - {name: LB 10-X AC, tech: clan, heat: 2, damage: 10, ranges: [6, 12, 18], tons: 10, slots: 5, shots: 10}
      - {name: LB 20-X AC, tech: clan, heat: 6, damage: 20, ranges: [4, 8, 12], tons: 12, slots: 9, shots: 5}
  - family: {tech: inner_sphere, traits: [ballistic], rate: 2}
    members:
      - {name: Ultra AC/2, heat: 1, damage: 2, minimum: 3, ranges: [8, 17, 25], tons: 7, slots: 3, shots: 45}
      - {name: Ultra AC/5, heat: 1, damage: 5, minimum: 2, ranges: [6, 13, 20], tons: 9, slots: 5, shots: 20}
      - {name: Ultra AC/10, heat: 4, damage: 10, ranges: [6, 12, 18], tons: 13, slots: 7, shots: 10}
      - {name: Ultra AC/20, heat: 8, damage: 20, ranges: [3, 7, 10], tons: 15, slots: 10, shots: 5}
      - {name: Ultra AC/2, tech: clan, heat: 1, damage: 2, minimum: 2, ranges: [9, 18, 27], tons: 5, slots: 2, shots: 45}
      - {name: Ultra AC/5, tech: clan, heat: 1, damage: 5, ranges: [7, 14, 21], tons: 7, slots: 3, shots: 20}
      - {name: Ultra AC/10, tech: clan, heat: 3, damage: 10, ranges: [6, 12, 18], tons: 10, slots: 4, shots: 10}
      - {name: Ultra AC/20, tech: clan, heat: 7, damage: 20, ranges: [4, 8, 12], tons: 12, slots: 8, shots: 5}
  - family: {tech: inner_sphere, traits: [ballistic, clears_jams], rate: 6, heat: 1}
    members:
      - {name: Rotary AC/2, damage: 2, ranges: [6, 12, 18], tons: 8, slots: 3, shots: 45}
      - {name: Rotary AC/5, damage: 5, ranges: [5, 10, 15], tons: 10, slots: 6, shots: 20}
      - {name: Rotary AC/2, tech: clan, damage: 2, ranges: [8, 17, 25], tons: 8, slots: 4, shots: 45}
      - {name: Rotary AC/5, tech: clan, damage: 5, ranges: [7, 14, 21], tons: 10, slots: 8, shots: 20}
  - family: {tech: inner_sphere, traits: [ballistic, blunt]}
    members:
      - {name: Light Rifle, heat: 1, damage: 3, ranges: [4, 8, 12], tons: 3, slots: 1, shots: 18}
      - {name: Medium Rifle, heat: 2, damage: 6, minimum: 1, ranges: [5, 10, 15], tons: 5, slots: 2, shots: 9}
      - {name: Heavy Rifle, heat: 4, damage: 9, minimum: 2, ranges: [6, 12, 18], tons: 8, slots: 3, shots: 6}
  - family: {tech: inner_sphere, traits: [ballistic], shot_explosion: 0}
    members:
      - {name: Light Gauss Rifle, heat: 1, damage: 8, minimum: 3, ranges: [8, 17, 25], tons: 12, slots: 5, shots: 16, explosion: 16}
      - {name: Gauss Rifle, heat: 1, damage: 15, minimum: 2, ranges: [7, 15, 22], tons: 15, slots: 7, shots: 8, explosion: 20}
      - {name: Heavy Gauss Rifle, traits: [ballistic, recoil], heat: 2, damage: [25, 20, 10], minimum: 4, ranges: [6, 13, 20], tons: 18, slots: 11, shots: 4, explosion: 25}
      - {name: Improved Heavy Gauss Rifle, traits: [ballistic, recoil], heat: 2, damage: 22, minimum: 3, ranges: [6, 12, 19], tons: 20, slots: 11, shots: 4, explosion: 30}
      - {name: Magshot Gauss Rifle, heat: 1, damage: 2, ranges: [3, 6, 9], tons: 0.5, slots: 2, shots: 50, explosion: 3}
      - {name: Silver Bullet Gauss Rifle, traits: [ballistic, flak], heat: 1, damage: 1, cluster: 15, grouping: 1, modifier: -1, minimum: 2, ranges: [7, 15, 22], tons: 15, slots: 7, shots: 8, explosion: 20}
      - {name: AP Gauss Rifle, tech: clan, heat: 1, damage: 3, ranges: [3, 6, 9], tons: 0.5, slots: 1, shots: 40, explosion: 3}
      - {name: Gauss Rifle, tech: clan, heat: 1, damage: 15, minimum: 2, ranges: [7, 15, 22], tons: 12, slots: 6, shots: 8, explosion: 20}
  - family: {tech: clan, traits: [ballistic, tight_cluster, flak], shot_explosion: 0, damage: 1, grouping: 5, cluster_modifier: [2, 0, -2], minimum: 2, ranges: [8, 16, 24]}
    members:
      - {name: HAG 20, heat: 4, cluster: 20, tons: 10, slots: 6, shots: 6, explosion: 10}
      - {name: HAG 30, heat: 6, cluster: 30, tons: 13, slots: 8, shots: 4, explosion: 15}
      - {name: HAG 40, heat: 8, cluster: 40, tons: 16, slots: 10, shots: 3, explosion: 20}
  - family: {tech: inner_sphere, traits: [ballistic, machine_gun], heat: 0, slots: 1}
    members:
      - {name: Light Machine Gun, damage: 1, ranges: [2, 4, 6], tons: 0.5, shots: 200}
      - {name: Machine Gun, introductory: true, damage: 2, ranges: [1, 2, 3], tons: 0.5, shots: 200}
      - {name: Heavy Machine Gun, damage: 3, ranges: [1, 2, 2], tons: 1, shots: 100}
      - {name: Light Machine Gun, tech: clan, damage: 1, ranges: [2, 4, 6], tons: 0.25, shots: 200}
      - {name: Machine Gun, tech: clan, damage: 2, ranges: [1, 2, 3], tons: 0.25, shots: 200}
      - {name: Heavy Machine Gun, tech: clan, damage: 3, ranges: [1, 2, 2], tons: 0.5, shots: 100}
  - family: {tech: inner_sphere, traits: [energy, flamer], slots: 1}
    members:
      - {name: Flamer, introductory: true, heat: 3, damage: 2, heat_dealt: 2, ranges: [1, 2, 3], tons: 1}
      - {name: ER Flamer, heat: 4, damage: 2, heat_dealt: 1, ranges: [3, 5, 7], tons: 1}
      - {name: Heavy Flamer, heat: 5, damage: 4, heat_dealt: 4, ranges: [2, 3, 4], tons: 1.5, shots: 10, shot_explosion: 5}
      - {name: Flamer, tech: clan, heat: 3, damage: 2, heat_dealt: 2, ranges: [1, 2, 3], tons: 0.5}
      - {name: ER Flamer, tech: clan, heat: 4, damage: 2, heat_dealt: 1, ranges: [2, 4, 7], tons: 1.5}
      - {name: Heavy Flamer, tech: clan, heat: 5, damage: 4, heat_dealt: 4, ranges: [1, 2, 4], tons: 1, shots: 10, shot_explosion: 5}
  - family: {tech: inner_sphere, traits: [energy]}
    members:
      - {name: Small Laser, introductory: true, heat: 1, damage: 3, ranges: [1, 2, 3], underwater: [1, 2, 2], tons: 0.5, slots: 1}
      - {name: Medium Laser, introductory: true, heat: 3, damage: 5, ranges: [3, 6, 9], underwater: [2, 4, 6], tons: 1, slots: 1}
      - {name: Large Laser, introductory: true, heat: 8, damage: 8, ranges: [5, 10, 15], underwater: [3, 6, 9], tons: 5, slots: 2}
      - {name: ER Small Laser, heat: 2, damage: 3, ranges: [2, 4, 5], underwater: [1, 2, 3], tons: 0.5, slots: 1}
      - {name: ER Medium Laser, heat: 5, damage: 5, ranges: [4, 8, 12], underwater: [3, 5, 8], tons: 1, slots: 1}
      - {name: ER Large Laser, heat: 12, damage: 8, ranges: [7, 14, 19], underwater: [3, 9, 12], tons: 5, slots: 2}
      - {name: Binary Laser Cannon, heat: 16, damage: 12, ranges: [5, 10, 15], underwater: [3, 6, 9], tons: 9, slots: 4}
      - {name: Plasma Rifle, heat: 10, damage: 10, heat_dice: 1, ranges: [5, 10, 15], tons: 6, slots: 2, shots: 10, shot_explosion: 0}
  - family: {tech: clan, traits: [energy]}
    members:
      - {name: ER Micro Laser, heat: 1, damage: 2, ranges: [1, 2, 4], underwater: [1, 2, 2], tons: 0.25, slots: 1}
      - {name: ER Small Laser, heat: 2, damage: 5, ranges: [2, 4, 6], underwater: [1, 2, 4], tons: 0.5, slots: 1}
      - {name: ER Medium Laser, heat: 5, damage: 7, ranges: [5, 10, 15], underwater: [3, 7, 10], tons: 1, slots: 1}
      - {name: ER Large Laser, heat: 12, damage: 10, ranges: [8, 15, 25], underwater: [5, 10, 16], tons: 4, slots: 1}
      - {name: Heavy Small Laser, heat: 3, damage: 6, modifier: 1, ranges: [1, 2, 3], underwater: [1, 2, 2], tons: 0.5, slots: 1}
      - {name: Heavy Medium Laser, heat: 7, damage: 10, modifier: 1, ranges: [3, 6, 9], underwater: [2, 4, 6], tons: 1, slots: 2}
      - {name: Heavy Large Laser, heat: 18, damage: 16, modifier: 1, ranges: [5, 10, 15], underwater: [3, 6, 9], tons: 4, slots: 3}
      - {name: Improved Heavy Small Laser, heat: 3, damage: 6, ranges: [1, 2, 3], underwater: [1, 2, 2], tons: 0.5, slots: 1, explosion: 3}
      - {name: Improved Heavy Medium Laser, heat: 7, damage: 10, ranges: [3, 6, 9], underwater: [2, 4, 6], tons: 1, slots: 2, explosion: 5}
      - {name: Improved Heavy Large Laser, heat: 18, damage: 16, ranges: [5, 10, 15], underwater: [3, 6, 9], tons: 4, slots: 3, explosion: 8}
      - {name: Small Chemical Laser, heat: 1, damage: 3, ranges: [1, 2, 3], underwater: [1, 2, 2], tons: 0.5, slots: 1, shots: 60}
      - {name: Medium Chemical Laser, heat: 2, damage: 5, ranges: [3, 6, 9], underwater: [2, 4, 6], tons: 1, slots: 1, shots: 30}
      - {name: Large Chemical Laser, heat: 6, damage: 8, ranges: [5, 10, 15], underwater: [3, 6, 9], tons: 5, slots: 2, shots: 10}
      - {name: Plasma Cannon, heat: 7, damage: 0, heat_dice: 2, ranges: [6, 12, 18], tons: 3, slots: 1, shots: 10, shot_explosion: 0}
  - family: {tech: inner_sphere, traits: [energy, takes_capacitor]}
    members:
      - {name: Light PPC, heat: 5, damage: 5, minimum: 3, ranges: [6, 12, 18], underwater: [4, 7, 10], tons: 3, slots: 2}
      - {name: PPC, introductory: true, heat: 10, damage: 10, minimum: 3, ranges: [6, 12, 18], underwater: [4, 7, 10], tons: 7, slots: 3}
      - {name: Heavy PPC, heat: 15, damage: 15, minimum: 3, ranges: [6, 12, 18], underwater: [4, 7, 10], tons: 10, slots: 4}
      - {name: ER PPC, heat: 15, damage: 10, ranges: [7, 14, 23], underwater: [4, 10, 16], tons: 7, slots: 3}
      - {name: Snub-Nose PPC, heat: 10, damage: [10, 8, 5], ranges: [9, 13, 15], underwater: [6, 8, 9], tons: 6, slots: 2}
      - {name: ER PPC, tech: clan, heat: 15, damage: 15, ranges: [7, 14, 23], underwater: [4, 10, 16], tons: 6, slots: 2}
  - family: {tech: inner_sphere, traits: [energy, pulse], modifier: -2}
    members:
      - {name: Small Pulse Laser, heat: 2, damage: 3, ranges: [1, 2, 3], underwater: [1, 2, 2], tons: 1, slots: 1}
      - {name: Medium Pulse Laser, heat: 4, damage: 6, ranges: [2, 4, 6], underwater: [2, 3, 4], tons: 2, slots: 1}
      - {name: Large Pulse Laser, heat: 10, damage: 9, ranges: [3, 7, 10], underwater: [2, 5, 7], tons: 7, slots: 2}
      - {name: Small X-Pulse Laser, heat: 3, damage: 3, ranges: [2, 4, 5], underwater: [1, 2, 3], tons: 1, slots: 1}
      - {name: Medium X-Pulse Laser, heat: 6, damage: 6, ranges: [3, 6, 9], underwater: [2, 4, 6], tons: 2, slots: 1}
      - {name: Large X-Pulse Laser, heat: 14, damage: 9, ranges: [5, 10, 15], underwater: [3, 6, 9], tons: 7, slots: 2}
      - {name: Small VSP Laser, heat: 3, damage: [5, 4, 3], modifier: [-3, -2, -1], ranges: [2, 4, 6], underwater: [1, 2, 3], tons: 2, slots: 1}
      - {name: Medium VSP Laser, heat: 7, damage: [9, 7, 5], modifier: [-3, -2, -1], ranges: [2, 5, 9], underwater: [1, 3, 6], tons: 4, slots: 2}
      - {name: Large VSP Laser, heat: 10, damage: [11, 9, 7], modifier: [-3, -2, -1], ranges: [4, 8, 15], underwater: [2, 5, 9], tons: 9, slots: 4}
  - family: {tech: inner_sphere, traits: [energy, pulse, reengineered], modifier: -1}
    members:
      - {name: Small Re-engineered Laser, heat: 4, damage: 4, ranges: [1, 2, 3], underwater: [1, 2, 2], tons: 1.5, slots: 1}
      - {name: Medium Re-engineered Laser, heat: 6, damage: 6, ranges: [2, 4, 6], underwater: [2, 4, 6], tons: 2.5, slots: 2}
      - {name: Large Re-engineered Laser, heat: 9, damage: 9, ranges: [5, 10, 15], underwater: [3, 6, 9], tons: 8, slots: 5}
  - family: {tech: clan, traits: [energy, pulse], modifier: -2}
    members:
      - {name: Micro Pulse Laser, heat: 1, damage: 3, ranges: [1, 2, 3], underwater: [1, 2, 2], tons: 0.5, slots: 1}
      - {name: Small Pulse Laser, heat: 2, damage: 3, ranges: [2, 4, 6], underwater: [1, 2, 4], tons: 1, slots: 1}
      - {name: Medium Pulse Laser, heat: 4, damage: 7, ranges: [4, 8, 12], underwater: [3, 5, 8], tons: 2, slots: 1}
      - {name: Large Pulse Laser, heat: 10, damage: 10, ranges: [6, 14, 20], underwater: [4, 10, 14], tons: 6, slots: 2}
      - {name: ER Small Pulse Laser, heat: 3, damage: 5, modifier: -1, ranges: [2, 4, 6], underwater: [1, 2, 4], tons: 1.5, slots: 1}
      - {name: ER Medium Pulse Laser, heat: 6, damage: 7, modifier: -1, ranges: [5, 9, 14], underwater: [3, 6, 9], tons: 2, slots: 2}
      - {name: ER Large Pulse Laser, heat: 13, damage: 10, modifier: -1, ranges: [7, 15, 23], underwater: [4, 10, 16], tons: 6, slots: 3}
  - family: {tech: inner_sphere, traits: [missile, indirect], damage: 1, grouping: 5, ranges: [7, 14, 21], has_torpedoes: true, munitions: &long [standard, artemis_iv, fragmentation, narc_equipped, semi_guided]}
    members:
      - {name: LRM 5, introductory: true, heat: 2, cluster: 5, minimum: 6, tons: 2, slots: 1, shots: 24}
      - {name: LRM 10, introductory: true, heat: 4, cluster: 10, minimum: 6, tons: 5, slots: 2, shots: 12}
      - {name: LRM 15, introductory: true, heat: 5, cluster: 15, minimum: 6, tons: 7, slots: 3, shots: 8}
      - {name: LRM 20, introductory: true, heat: 6, cluster: 20, minimum: 6, tons: 10, slots: 5, shots: 6, sweeps_mines: true}
      - {name: Enhanced LRM 5, heat: 2, cluster: 5, minimum: 3, tons: 3, slots: 2, shots: 24}
      - {name: Enhanced LRM 10, heat: 4, cluster: 10, minimum: 3, tons: 6, slots: 4, shots: 12}
      - {name: Enhanced LRM 15, heat: 5, cluster: 15, minimum: 3, tons: 9, slots: 6, shots: 8}
      - {name: Enhanced LRM 20, heat: 6, cluster: 20, minimum: 3, tons: 12, slots: 9, shots: 6}
  - family: {tech: clan, traits: [missile, indirect], damage: 1, grouping: 5, ranges: [7, 14, 21], has_torpedoes: true, munitions: [standard, artemis_iv, artemis_v, narc_equipped]}
    members:
      - {name: LRM 5, heat: 2, cluster: 5, tons: 1, slots: 1, shots: 24}
      - {name: LRM 10, heat: 4, cluster: 10, tons: 2.5, slots: 1, shots: 12}
      - {name: LRM 15, heat: 5, cluster: 15, tons: 3.5, slots: 2, shots: 8}
      - {name: LRM 20, heat: 6, cluster: 20, tons: 5, slots: 4, shots: 6, sweeps_mines: true}
  - family: {tech: inner_sphere, traits: [missile, indirect, halved_up_close], damage: 1, grouping: 5, minimum: 10, ranges: [12, 22, 38]}
    members:
      - {name: Extended LRM 5, heat: 3, cluster: 5, tons: 6, slots: 1, shots: 18}
      - {name: Extended LRM 10, heat: 6, cluster: 10, tons: 8, slots: 4, shots: 9}
      - {name: Extended LRM 15, heat: 8, cluster: 15, tons: 12, slots: 6, shots: 6}
      - {name: Extended LRM 20, heat: 10, cluster: 20, tons: 18, slots: 8, shots: 4}
  - family: {tech: inner_sphere, traits: [missile], damage: 2, grouping: 2, ranges: [3, 6, 9], has_torpedoes: true, munitions: &short [standard, artemis_iv, inferno, narc_equipped]}
    members:
      - {name: SRM 2, introductory: true, heat: 2, cluster: 2, tons: 1, slots: 1, shots: 50}
      - {name: SRM 4, introductory: true, heat: 3, cluster: 4, tons: 2, slots: 1, shots: 25}
      - {name: SRM 6, introductory: true, heat: 4, cluster: 6, tons: 3, slots: 2, shots: 15}
  - family: {tech: clan, traits: [missile], damage: 2, grouping: 2, ranges: [3, 6, 9], has_torpedoes: true, munitions: [standard, artemis_iv, artemis_v, inferno, narc_equipped]}
    members:
      - {name: SRM 2, heat: 2, cluster: 2, tons: 0.5, slots: 1, shots: 50}
      - {name: SRM 4, heat: 3, cluster: 4, tons: 1, slots: 1, shots: 25}
      - {name: SRM 6, heat: 4, cluster: 6, tons: 1.5, slots: 1, shots: 15}
  - family: {tech: inner_sphere, traits: [missile, indirect], damage: 1, grouping: 5, minimum: 6, ranges: [7, 14, 21], munitions: *long}
    members:
      - {name: MML 3, heat: 2, cluster: 3, tons: 1.5, slots: 2, shots: 40, variants: {LRM: {}, SRM: &srm {traits: [missile], damage: 2, grouping: 2, minimum: 0, ranges: [3, 6, 9], munitions: *short, shots: 33}}}
      - {name: MML 5, heat: 3, cluster: 5, tons: 3, slots: 3, shots: 24, variants: {LRM: {}, SRM: {<<: *srm, shots: 20}}}
      - {name: MML 7, heat: 4, cluster: 7, tons: 4.5, slots: 4, shots: 17, variants: {LRM: {}, SRM: {<<: *srm, shots: 14}}}
      - {name: MML 9, heat: 5, cluster: 9, tons: 6, slots: 5, shots: 13, variants: {LRM: {}, SRM: {<<: *srm, shots: 11}}}
  - family:
      {tech: clan, traits: [missile, own_artemis], damage: 2, grouping: 5, minimum: 4, ranges: [5, 10, 15],
       variants: {"": {}, ER: &er {damage: 1, ranges: [9, 18, 27]}, HE: &he {damage: 3, minimum: 0, ranges: [3, 6, 9]}}}
    members:
      - {name: ATM 3, heat: 2, cluster: 3, tons: 1.5, slots: 2, shots: 20}
      - {name: ATM 6, heat: 4, cluster: 6, tons: 3.5, slots: 3, shots: 10}
      - {name: ATM 9, heat: 6, cluster: 9, tons: 5, slots: 4, shots: 7, variants: {"": {}, ER: *er, HE: &sweeping {<<: *he, sweeps_mines: true}}}
      - {name: ATM 12, heat: 8, cluster: 12, tons: 7, slots: 5, shots: 5, variants: {"": {sweeps_mines: true}, ER: *er, HE: *sweeping}}
  - family: {tech: inner_sphere, traits: [missile, takes_apollo], damage: 1, grouping: 5, modifier: 1, ranges: [3, 8, 15]}
    members:
      - {name: MRM 10, heat: 4, cluster: 10, tons: 3, slots: 2, shots: 24}
      - {name: MRM 20, heat: 6, cluster: 20, tons: 7, slots: 3, shots: 12, sweeps_mines: true}
      - {name: MRM 30, heat: 10, cluster: 30, tons: 10, slots: 5, shots: 8, sweeps_mines: true}
      - {name: MRM 40, heat: 12, cluster: 40, tons: 12, slots: 7, shots: 6, sweeps_mines: true}
  - family: {tech: inner_sphere, traits: [missile, one_shot], damage: 1, grouping: 5, modifier: 1, shots: 1, shot_explosion: 0}
    members:
      - {name: Rocket Launcher 10, heat: 3, cluster: 10, ranges: [5, 11, 18], tons: 0.5, slots: 1}
      - {name: Rocket Launcher 15, heat: 4, cluster: 15, ranges: [4, 9, 15], tons: 1, slots: 2}
      - {name: Rocket Launcher 20, heat: 5, cluster: 20, ranges: [3, 7, 12], tons: 1.5, slots: 3, sweeps_mines: true}
      - {name: M-Pod, traits: [one_shot], heat: 0, cluster: [15, 10, 5], grouping: 1, modifier: -1, ranges: [1, 2, 3], tons: 1, slots: 1, explosion: 5}
  - family: {tech: inner_sphere, traits: [missile, streak], damage: 2, grouping: 2, ranges: [3, 6, 9]}
    members:
      - {name: Streak SRM 2, heat: 2, cluster: 2, tons: 1.5, slots: 1, shots: 50}
      - {name: Streak SRM 4, heat: 3, cluster: 4, tons: 3, slots: 1, shots: 25}
      - {name: Streak SRM 6, heat: 4, cluster: 6, tons: 4.5, slots: 2, shots: 15}
      - {name: Streak SRM 2, tech: clan, heat: 2, cluster: 2, ranges: [4, 8, 12], tons: 1, slots: 1, shots: 50}
      - {name: Streak SRM 4, tech: clan, heat: 3, cluster: 4, ranges: [4, 8, 12], tons: 2, slots: 1, shots: 25}
      - {name: Streak SRM 6, tech: clan, heat: 4, cluster: 6, ranges: [4, 8, 12], tons: 3, slots: 2, shots: 15}
  - family: {tech: clan, traits: [missile, streak, indirect], damage: 1, grouping: 5, ranges: [7, 14, 21]}
    members:
      - {name: Streak LRM 5, heat: 2, cluster: 5, tons: 2, slots: 1, shots: 24}
      - {name: Streak LRM 10, heat: 4, cluster: 10, tons: 5, slots: 2, shots: 12}
      - {name: Streak LRM 15, heat: 5, cluster: 15, tons: 7, slots: 3, shots: 8}
      - {name: Streak LRM 20, heat: 6, cluster: 20, tons: 10, slots: 5, shots: 6}
  - family: {tech: inner_sphere, traits: [missile, indirect, halved_up_close], minimum: 5, ranges: [6, 12, 18]}
    members:
      - {name: Thunderbolt 5, heat: 3, damage: 5, tons: 3, slots: 1, shots: 12}
      - {name: Thunderbolt 10, heat: 5, damage: 10, tons: 7, slots: 2, shots: 6}
      - {name: Thunderbolt 15, heat: 7, damage: 15, tons: 11, slots: 3, shots: 4}
      - {name: Thunderbolt 20, heat: 8, damage: 20, tons: 15, slots: 5, shots: 3}
  # A beacon's damage is that of an explosive pod.
  - family: {tech: inner_sphere, traits: [missile], heat: 0, damage: 4, shots: 6, shot_explosion: 2}
    members:
      - {name: Narc Missile Beacon, ranges: [3, 6, 9], tons: 3, slots: 2, munitions: [homing_pod, explosive_pod]}
      - {name: Narc Missile Beacon, tech: clan, ranges: [4, 8, 12], tons: 2, slots: 1, munitions: [homing_pod]}
      - {name: Improved Narc Launcher, damage: 6, ranges: [4, 9, 15], tons: 5, slots: 3, shots: 4, shot_explosion: 3, munitions: [improved_homing_pod, ecm_pod, haywire_pod, nemesis_pod, explosive_pod]}
  - family: {traits: [ballistic, artillery], heat: 10, damage: 20, shots: 5}
    members:
      - {name: Arrow IV, tech: inner_sphere, tons: 15, slots: 15}
      - {name: Arrow IV, tech: clan, tons: 12, slots: 12}
  - family: {traits: [designator], heat: 0, damage: 0, slots: 1}
    members:
      - {name: TAG, tech: inner_sphere, ranges: [5, 10, 15], tons: 1}
      - {name: TAG, tech: clan, ranges: [5, 10, 15], tons: 1}
      - {name: Light TAG, tech: clan, ranges: [3, 6, 9], tons: 0.5}
  - family: {traits: [anti_missile], damage: 0, shot_explosion: 2}
    members:
      - {name: Anti-Missile System, tech: inner_sphere, heat: 1, tons: 0.5, slots: 1, shots: 12}
      - {name: Anti-Missile System, tech: clan, heat: 1, tons: 0.5, slots: 1, shots: 24}
      # The 5 heat of p. 118 is the Clan make's, by the tables.
      - {name: Laser Anti-Missile System, tech: inner_sphere, traits: [anti_missile, energy], heat: 7, tons: 1.5, slots: 2}
      - {name: Laser Anti-Missile System, tech: clan, traits: [anti_missile, energy], heat: 5, tons: 1, slots: 1}

physical_weapons:
  - {name: Claws, modifier: 1, tons_a_point: 7, traits: [myomer, handless, claw]}
  - {name: Flail, modifier: 0, bonus: 9, traits: [handless, backlash]}
  - {name: Hatchet, introductory: true, modifier: -1, tons_a_point: 5, traits: [myomer, aimable]}
  - {name: Lance, modifier: 0, tons_a_point: 5, traits: [myomer, piercing]}
  - {name: Mace, modifier: 1, tons_a_point: 4, traits: [myomer, aimable, unwieldy]}
  - {name: Retractable Blade, modifier: -2, tons_a_point: 10, traits: [myomer, aimable, handless, retractable]}
  - {name: Sword, modifier: -2, tons_a_point: 10, bonus: 1, traits: [myomer, aimable]}
  - {name: Small Vibroblade, modifier: -2, tons_a_point: 10, bonus: 1, powered_damage: 7, heat: 3, traits: [myomer, aimable]}
  - {name: Medium Vibroblade, modifier: -2, tons_a_point: 10, bonus: 1, powered_damage: 10, heat: 5, traits: [myomer, aimable]}
  - {name: Large Vibroblade, modifier: -2, tons_a_point: 10, bonus: 1, powered_damage: 14, heat: 7, traits: [myomer, aimable]}

# Without `slots`, the size varies, and all of a 'Mech's slots of that name are one piece. Without `tech`, both build it.
gear:
  - {name: MASC, kind: masc}
  - {name: Supercharger, kind: supercharger, slots: 1}
  - {name: Targeting Computer, kind: targeting_computer}
  - {name: Guardian ECM Suite, tech: inner_sphere, kind: ecm, slots: 2}
  - {name: ECM Suite, tech: clan, kind: ecm, slots: 1}
  - {name: Angel ECM Suite, kind: angel_ecm, slots: 2}
  - {name: Watchdog CEWS, tech: clan, kind: ecm, slots: 2, probe_range: 3}
  # The Manual's table gives the Beagle 1 slot, but record sheets give it 2.
  - {name: Beagle Active Probe, tech: inner_sphere, kind: probe, slots: 2, probe_range: 4}
  - {name: Bloodhound Active Probe, tech: inner_sphere, kind: probe, slots: 3, probe_range: 8, boosted: true}
  - {name: Active Probe, tech: clan, kind: probe, slots: 1, probe_range: 5}
  - {name: Light Active Probe, tech: clan, kind: probe, slots: 1, probe_range: 3}
  - {name: C3 Master, tech: inner_sphere, kind: c3_master, slots: 5}
  - {name: C3 Slave, tech: inner_sphere, kind: c3_slave, slots: 1}
  - {name: C3 Boosted Master, tech: inner_sphere, kind: c3_master, slots: 6, boosted: true}
  - {name: C3 Boosted Slave, tech: inner_sphere, kind: c3_slave, slots: 2, boosted: true}
  - {name: C3i Computer, tech: inner_sphere, kind: c3i, slots: 2}
  - {name: Artemis IV FCS, kind: artemis_iv, slots: 1}
  - {name: Artemis V FCS, tech: clan, kind: artemis_v, slots: 2}
  - {name: Apollo FCS, tech: inner_sphere, kind: apollo, slots: 1}
  - {name: PPC Capacitor, kind: capacitor, slots: 1}
  - {name: Coolant Pod, kind: coolant_pod, slots: 1}
  - {name: Stealth Armor, tech: inner_sphere, kind: stealth, slots: 0}
