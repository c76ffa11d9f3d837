"""A unit's sheet, as its file fills it in and as damage marks it."""

from typing import Annotated

from mechgym.core.compiler import I8, I16, Array, Record
from mechgym.core.delta_dust.terms import (
    ARCS,
    ATTRIBUTES,
    DEFENSES,
    HITS,
    LOCATIONS,
    MAX_COMPONENTS,
    SKILLS,
    Defense,
    Kind,
)


class Character(Record):
    attributes: Annotated[Array[I8], ATTRIBUTES]
    skills: Annotated[Array[I8], SKILLS]  # 0 is untrained
    temper: I8  # the Adrenaline that each step of its modifiers takes
    wounds: I16
    adrenaline: I16


class Component(Record):
    """A weapon, or with no `tiers` of damage, some other object."""

    space: I16
    harm: I16
    is_external: bool
    kind: Defense  # the first of its types
    halves: Annotated[Array[I8], DEFENSES]  # of each defence, in its target number
    attack: I8
    tiers: I8
    damage: Annotated[Array[I16], HITS]
    thresholds: Annotated[Array[I8], HITS]
    range: I8
    attack_penalty: I8  # for each bracket
    damage_penalty: I8
    critical: I8
    armor_piercing: I8
    barrier_piercing: I8
    ignores_barriers: bool
    pierce: I8  # 1 without the tag, like the next two
    barrier_weakness: I8
    after_armor: I8
    assault_step: I8  # or 0
    most_hits: I8
    concentrate_step: I8  # or 0
    concentrate_gain: I8
    most_damage: I16
    parry: I8
    strikes_from_below: bool
    power: I16
    full_ammo: I16  # or UNLIMITED
    ammo: I16
    cooldown: I8  # or NONE
    cooling: I8  # ends of turns until it can fire
    charge_time: I8
    is_continuous: bool
    charge: I8
    was_charged: bool  # in this turn


class Sheet(Record):
    design: I16
    kind: Kind
    size: I8
    disguise: I8  # the size that it shows, or NONE
    pilot: Character
    defenses: Annotated[Array[I8], DEFENSES]
    speed: I8
    air_thrust: I8
    thrust: I8
    brackets: I8  # that it may move, or 0 for the usual number
    durability: I16
    full_durability: I16
    armor: I16
    reinforcement: Annotated[Array[I16], ARCS]
    body_armor: Annotated[Array[I8], LOCATIONS]
    barrier: I16
    barrier_power: I16  # each turn
    has_spaced_barriers: bool
    has_dynamic_barriers: bool
    vital_protection: I16  # or 0
    output: I16
    battery: I16
    targeting: I8
    tracking: I8
    long_range: I8
    sniper: I8
    stealth: I8
    obfuscation: I8
    radar: I8
    optics: I8
    jamming: I8
    decoys: I8
    decoy_rating: I8
    hangar: I8
    catapults: I8
    component_count: I8
    components: Annotated[Array[Component], MAX_COMPONENTS]
