"""A mech's sheet, as construction fills it in and as damage marks it."""

from typing import Annotated

from mechgym.core.compiler import I8, I16, I32, Array, Record
from mechgym.core.untitled_mech.terms import (
    ATTACKS,
    FORMS,
    JAMMINGS,
    MAX_CLIPS,
    MAX_CREW,
    MAX_FITTINGS,
    MAX_LOCATIONS,
    SKILLS,
    Ejection,
    Family,
    Form,
    Gear,
    Limb,
    Locomotion,
    Size,
    Spread,
    System,
)


class Armor(Record):
    dr: I8
    full_dr: I8
    threshold: I8  # the hits that it takes to ablate; 0 for substandard armour
    hits: I8
    hardened: bool
    energy: I8  # per cent more DR against that
    physical: I8


class Location(Record):
    limb: Limb
    base: I8  # its class's Spaces
    sp: I8
    full_sp: I8
    bonus: I8  # to melee damage
    throw: I8
    last_roll: I8  # the highest result of a hit location roll that strikes it
    parent: I8  # what it is attached to
    armor: Armor
    lost: bool
    disabled: bool  # by a hit to its hydraulics
    shorted: bool
    leak: I8  # the difficulty of stopping it, or 0
    fire: I8  # the damage that it will burn for next
    arsonist: I8
    is_catching: bool  # the fire was started in this turn


class Fitting(Record):
    """Any system. It stops working with any location that holds a part of it."""

    system: System
    places: I32
    sp: I8  # 1 for what has none, and 0 once it is destroyed

    share: I16  # of sensor arrays or of propulsion, in tenths of a Space
    load: I16  # as encumbrance, in hundredths of a point of LP


class Clip(Record):
    """Every weapon has one at least, which holds the tags of the weapon too."""

    tags: I32
    area: I8  # its radius, or NONE
    scattershot: I8  # 1 for ordinary ammunition
    shots: I16  # or UNLIMITED. For an expendable melee weapon, turns
    full_shots: I16
    load: I16  # of one shot
    place: I8  # where it is stored, or NONE if it starts in the weapon
    is_external: bool


class Weapon(Record):
    family: Family
    damage: I8  # 0 in an empty slot
    bonus: I8  # from its module, if it is a melee weapon
    accuracy: I8
    range: I8  # for a melee weapon, its reach
    throw: I8
    rate: I16  # for ordnance, its largest salvo
    handling: I8
    arc: I8  # hexsides, clockwise from straight ahead
    place: I8  # the module that bears it
    held_at: I8  # its own location, if it is exposed, or NONE
    is_handheld: bool
    fitting: I8
    link: I16  # the weapons that fire with it, itself included
    charge: I8
    spread: Spread
    smart: I8
    feeds: I8
    draw: I16  # absorbed energy for each use, if a reservoir emulates it; or NONE
    clips: Annotated[Array[Clip], MAX_CLIPS]
    clip: I8  # the one in use
    fed: I8  # those that it can use without reloading
    cooling: I8
    is_braced: bool
    was_used: bool  # since its mech's turn began
    lies_at: I32  # or NO_HEX


class Shield(Record):
    armor: Armor
    bonus: I8
    arm: I8
    arc: I8
    protects: I32


class Barrier(Record):
    value: I8
    wards: I16
    reset: I8
    turns: I8  # or UNLIMITED
    is_emulated: bool
    is_on: bool
    strain: I16  # the capacity that it has lost
    calm: I8  # rounds towards its reset
    was_hit: bool  # in this round


class Electronics(Record):
    ratings: Annotated[Array[I8], JAMMINGS]
    radius: I8
    beam: I8
    is_variable: bool


class Propulsion(Record):
    air: I8  # MA
    water: I8
    is_ground_effect: bool
    works_in_space: bool
    forms: I8  # in which it can be used
    fuel: I32  # hexes, or UNLIMITED


class Pilot(Record):
    """A pool is the best that the crew has, wherever one of them may act for the pilot."""

    mettle: I8
    points: I8
    health: I8
    pools: Annotated[Array[I8], SKILLS]
    talents: I16
    has_suit: bool
    crew_count: I8  # of those who bring an action
    crew_halves: Annotated[Array[I8], MAX_CREW]  # the most first


class Sheet(Record):
    design: I16
    cost: I32  # in tenths of a CP
    half_tons: I16
    size: Size
    forms: I8
    form: Form
    stowed: Annotated[Array[I32], FORMS]  # the locations that each form cannot use
    transforms_freely: bool
    has_variable_wings: bool
    location_count: I8
    locations: Annotated[Array[Location], MAX_LOCATIONS]
    core: I8
    cockpit: I8
    turret: I8  # or NONE
    fitting_count: I8
    fittings: Annotated[Array[Fitting], MAX_FITTINGS]
    weapon_count: I8
    weapons: Annotated[Array[Weapon], ATTACKS]
    shield: Shield
    barrier: Barrier
    energy: I16  # absorbed
    energy_room: I16  # the most that its reservoir can absorb
    electronics: Electronics
    sensors: I8  # their class, from 1
    has_arrays: bool
    asp: I8
    spotlights: I8
    gear: Gear
    gear_sp: I16
    gear_forms: I8
    propulsion: Propulsion
    locomotion: Locomotion
    charge: I8  # of its powerplant, from -1 to 2
    is_hot: bool
    is_bioenergetic: bool
    is_cramped: bool
    cockpit_armor: I8
    ejection: Ejection
    damage_control: I8
    has_drop_package: bool
    protections: I8
    pilot: Pilot
