"""One 'Mech's record sheet, with what it has done this turn."""

from typing import Annotated

from mechgym.core.battletech.designs.hardware import PODS
from mechgym.core.battletech.terms import LOCATIONS, WEAPON_TERMS, Fate, Strike
from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, I32, I64, Array, Record, rule

MAX_WEAPONS = 48
MEANS = MAX_WEAPONS + len(Strike)  # of dealing damage. Its weapons come first
ARROW = MAX_WEAPONS + Strike.NONE  # a missile in flight does not know its launcher
MAX_BINS = 48
MAX_GEAR = 24
MAX_RANGE = 38
TARGET_NUMBERS = 14
NO_BIN = NO_WEAPON = NO_GEAR = -1


class CriticalSlot(Record):
    part: I8  # Part
    item: I8  # which weapon, bin, gear or piece
    hit: bool
    dead: bool  # hit, or flooded
    armored: bool


class Melee(Record):
    """A physical weapon."""

    traits: I16  # one bit a MeleeTrait
    modifier: I8
    damage: I8
    powered_damage: I8
    heat: I8


class Section(Record):
    """One location. Hardened armour and reinforced structure are kept as the damage that they can take."""

    armor: I16
    rear_armor: I16
    structure: I16
    full_armor: I16
    full_rear_armor: I16
    full_structure: I16
    destroyed: bool
    flooded: bool
    case: I8  # Case
    fitted: I32  # one bit a Part
    damaged: I32
    jump_jets: I8
    heat_sinks: I8
    hobbles: I8  # leg actuator hits that still count: a hip hit cancels those of earlier turns
    open_slots: I8  # that can still take a critical hit
    pods: Annotated[Array[I8], PODS]  # attached here, by Munition from the homing pod on
    melee: Melee
    slots: Annotated[Array[CriticalSlot], 12]


class Ranges(Record):
    """The last hex of each bracket."""

    short: I8
    medium: I8
    long: I8


class Bracket(Record):
    modifier: I8
    damage: I8  # of each projectile
    cluster: I8  # projectiles a shot, or 0 for a single hit
    cluster_modifier: I8
    against_woods: I8
    against_buildings: I8


class Profile(Record):
    """A weapon's figures with one kind of ammunition. `equipment.WeaponType` says what they mean."""

    traits: I32  # one bit a Trait
    munition: I8  # Munition
    heat: I8
    rate: I8
    grouping: I8
    heat_dealt: I8
    heat_dice: I8
    piercing: I8
    minimum: I8
    ignition: I8
    sweeps_mines: bool
    ranges: Ranges
    underwater: Ranges
    brackets: Annotated[Array[Bracket], 3]


class Shot(Record):
    """One weapon's attack. All that decides it is noted as it is declared, so no damage can change it."""

    target: I32  # NO_UNIT unless it is declared. It may be a hex: see `targets`
    spotter: I16  # whose own attack would still add to it, or NO_UNIT
    bin: I8
    needed: I8
    rate: I8
    heat: I8
    damage: I8
    cluster: I8
    cluster_modifier: I8
    direction: I8  # Direction
    cover: I8  # Cover
    aim: I8  # Location, or NOWHERE
    table: I8  # HitTable
    is_glancing: bool
    is_indirect: bool
    is_computed: bool
    is_locked: bool  # every missile hits
    is_charged: bool
    misses_on_two: bool  # with caseless ammunition or a charged capacitor, however low its number
    as_heat: bool
    interceptor: I8  # the target's weapon, or NO_WEAPON
    average: I16  # damage of a hit, in 36ths
    worth: I16  # the same, with heat and pods counted in


class Weapon(Record):
    kind: I16  # a bin of the same kind feeds it
    location: I8  # Location
    locations: I16  # one bit for each that it fills
    rear: bool
    uses_ammunition: bool
    explosion: I8
    array: I8  # that it belongs to, or NO_WEAPON
    aid: I8  # the GearKind that serves it, while that works
    destroyed: bool
    jammed: bool
    charged: bool
    off: bool  # an array
    ready: bool  # intact and loaded as the phase began
    quirks: I16  # one bit a WeaponQuirk
    swivel: I8  # hexsides by which its turret is turned
    is_seized: bool  # its mount can turn no more
    is_loose: bool  # it is being jettisoned
    profile: Profile
    shot: Shot
    terms: Annotated[Array[I8], WEAPON_TERMS]  # of its declared shot, for the log


class Bin(Record):
    kind: I16
    location: I8  # Location
    shots: I16
    full_shots: I16
    shot_damage: I16  # when it explodes
    dead: bool
    dumping: bool
    profile: Profile


class Gear(Record):
    kind: I8  # GearKind
    location: I8  # Location
    weapon: I8  # that it serves, or NO_WEAPON
    probe_range: I8
    boosted: bool
    lost: bool  # or used up
    off: bool
    strain: I8  # of MASC or a supercharger: the row of the table of avoid numbers
    was_engaged: bool


class Blow(Record):
    strike: I8  # Strike
    limb: I8  # Location
    target: I32
    start: I32  # the spots where the two stood as it was declared
    end: I32
    needed: I8
    damage: I16
    heat: I8
    table: I8  # HitTable
    direction: I8  # Direction
    cover: bool
    traits: I16  # of its physical weapon
    extends_blade: bool


class Turn(Record):
    """What a 'Mech has done this turn."""

    mode: I8  # Mode
    lift: I8  # Lift
    mp_spent: I8
    hexes_moved: I8  # since it last changed between forward and backward
    hexes_before_fall: I8
    engaged: I16  # one bit a GearKind
    backing: bool
    has_backed: bool  # in its last step
    will_drop: bool
    has_risen: bool  # and so may face any way
    halted: bool  # may spend no more MP
    moved: bool
    heat: I16
    outside_heat: I16
    coolant: I16  # heat that a pod takes away
    posture: I8  # Posture
    fired_from: I16  # one bit a Location
    intercepting: I64  # one bit for each anti-missile system that has fired
    is_busy: bool  # with a club or with cargo
    is_spotting: bool
    spotted: I16
    is_designated: bool
    is_rammed: bool  # the target of a charge, a death from above or a push
    has_faltered: bool  # in the air, on the way to a death from above
    chores: I16  # one bit for each option of upkeep that it has taken
    is_reckless: bool
    is_weaving: bool  # in a jump
    has_skidded: bool
    heading: I8  # the way in which it came into the hex that it is over
    skid_side: I8  # Direction
    skid_damage: I16  # yet to be taken
    is_under_ruin: bool  # it has skidded into a building that is coming down
    has_alighted: bool  # from a jump, with all that the ground does to it
    has_landed: bool  # from a drop
    is_in_beam: bool
    is_ambushing: bool
    has_ambushed: bool
    prey: I16  # of its point-blank shot
    is_interfering: bool  # it has fired a weapon that will upset its electronics
    hobbles: Annotated[Array[I8], LOCATIONS]
    blows: Annotated[Array[Blow], 2]


class Ordeal(Record):
    """What a 'Mech has been through this phase."""

    selected: bool
    damage: I16
    rolls_due: I8
    modifier: I8  # to every piloting roll
    must_fall: bool
    is_landing: bool  # it is taking a fall's damage
    is_grazed: bool  # it is taking a glancing blow's
    has_recoiled: bool
    engine_hits: I8
    engine_tested: bool
    criticals_in: I16  # one bit a Location


class Totals(Record):
    damage_dealt: I32
    damage_taken: I32
    attacks: I32
    hits: I32
    falls: I32
    kills: I16
    dealt_by: Annotated[Array[I32], MEANS]


class LastAttack(Record):
    """Kept for pictures."""

    round: I16
    target: I16
    start: I32
    end: I32
    attacks: I8
    hits: I8
    damage: I16


class Appraisal(Record):
    """Worked out from the rest of the sheet whenever that changes, for previews and bots."""

    guns_stale: bool
    hull_stale: bool
    reach: I8  # of its longest weapon
    traits: I32  # of all its ready weapons
    munitions: I32  # one bit for each Munition that they can fire
    has_spare_ammunition: bool  # that can explode, and that no weapon is left to fire
    toughness: Annotated[Array[I16], 4]  # by Direction
    full_toughness: I16
    full_firepower: I16
    arm_share: Annotated[Array[I8], 2]  # percent of its weapons, left and right
    astern_share: I8
    salvo_heat: Annotated[Array[I16], MAX_RANGE + 1]
    firepower: Annotated[Array[Annotated[Array[I16], TARGET_NUMBERS]], MAX_RANGE + 1]


class Lair(Record):
    """Where a 'Mech is hidden, or is to be dropped. Only its own side knows."""

    spot: I32
    facing: I8
    prone: bool


class Temperament(Record):
    """A 'Mech's design quirks, and what has come of them."""

    quirks: I64  # one bit a Quirk
    weapon_quirks: I16  # of all its weapons
    sensor_range: I8  # as an active probe's
    cowl: I8  # armour left
    favours_long_range: bool
    is_running_hot: bool
    is_up_to_speed: bool
    is_interfered_with: bool
    is_jettisoning: bool
    immersion: I8  # levels of it that were last under water


class Mech(Record):
    in_play: bool
    fate: Fate  # a destroyed 'Mech stays in play until the phase ends
    design: I16
    value: I16
    side: I8
    optional_rules: I32
    tons: I16
    qualities: I16
    armor_type: I8  # ArmorType
    structure_type: I8  # StructureType
    cockpit: I8  # Cockpit
    walk_mp: I8
    jump_jets: I8
    wing_mp: I8
    booster_mp: I8
    umus: I8
    heat_sinks: I16
    sink_rating: I8
    can_flip_arms: bool
    gunnery: I8
    piloting: I8
    network: I16  # the C3 network that its player has put it in
    uplink: I16  # its master in that network, or NO_UNIT
    spare_masters: I8  # computers that no slave is linked to
    side_has_designator: bool

    hex: I32  # NO_HEX before it enters, while it is hidden, and once it is removed
    last_hex: I32  # from which it was removed
    storey: I8
    footing: I8  # what the ground and the weather add to its piloting rolls
    climate: I8  # and what the weather adds to its heat
    is_in_fire: bool
    is_in_snow: bool
    searchlight: I8  # Searchlight
    absence: I8  # Absence
    drop_round: I16
    has_lain_in_wait: bool  # in this hex, whose mines have yet to notice it
    auto_ejects: bool
    is_abandoned: bool
    was_well_armed: bool
    is_withdrawing: bool
    facing: I8
    prone: bool
    aloft: bool  # in a death from above, or while it is being displaced
    aloft_level: I8
    heat: I16
    sinks_off: I8
    shut_down: bool
    powered_down: bool  # by choice
    wounds: I8
    wounds_rolled: I8
    unconscious: bool
    knocked_out_in: I16
    engine_hits: I8
    gyro_hits: I8
    sensor_hits: I8
    head_sensor_hits: I8
    life_support_hit: bool
    dumping: bool
    unjamming: bool
    club: I8  # Club
    cargo_tons: I8
    pods: I32  # one bit for each Munition that was attached as the phase began
    pods_stale: bool
    active_gear: I32  # one bit for each GearKind that works and is on
    weapon_count: I8
    bin_count: I8
    gear_count: I8

    lair: Lair
    temperament: Temperament
    turn: Turn
    phase: Ordeal
    totals: Totals
    last_attack: LastAttack
    sections: Annotated[Array[Section], LOCATIONS]
    appraisal: Appraisal
    gear: Annotated[Array[Gear], MAX_GEAR]
    weapons: Annotated[Array[Weapon], MAX_WEAPONS]
    bins: Annotated[Array[Bin], MAX_BINS]


@rule
def has_trait(profile: Profile, trait: int) -> bool:
    return includes(profile.traits, trait)


@rule
def has_quality(mech: Mech, quality: int) -> bool:
    return includes(mech.qualities, quality)


@rule
def has_quirk(mech: Mech, quirk: int) -> bool:
    return includes(mech.temperament.quirks, quirk)


@rule
def plays_by(mech: Mech, optional_rule: int) -> bool:
    return includes(mech.optional_rules, optional_rule)
