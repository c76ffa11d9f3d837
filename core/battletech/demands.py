"""What a scenario's 'Mechs and optional rules ask of the engine: options, features and room."""

from collections.abc import Collection, Sequence

from mechgym.core.battletech import questions

_WAYS_TO_RAM = 18  # from six hexes, in three modes
_TASKS_A_MECH = 4  # its own, and those of a chain of displacements or blasts
_SPARE_TASKS = 8
_MISSILES_A_LAUNCHER = 2  # one arriving, and one just launched


def _has_gear(design: MechDesign, *kinds: GearKind) -> bool:
    return any(fitting.gear.kind in kinds for fitting in design.fittings)


def _weapons_with(design: MechDesign, trait: Trait) -> int:
    return sum(trait in mount.weapon.traits for mount in design.mounts)


def most_mp(designs: Sequence[MechDesign], rules: Collection[OptionalRule]) -> int:
    def of(design: MechDesign) -> int:
        walking = design.walk_mp + MYOMER_MP * (Quality.TRIPLE_STRENGTH in design.qualities)
        boosts = _has_gear(design, GearKind.MASC) + _has_gear(design, GearKind.SUPERCHARGER)
        running = running_mp_for(walking, boosts + (OptionalRule.SPRINTING in rules))
        return max(running, design.jump_mp, design.count(Part.UMU))

    return max(map(of, designs))


def agenda_size(units: int) -> int:
    return _TASKS_A_MECH * units + _SPARE_TASKS


def spans_for(designs: Sequence[MechDesign], units_by_side: Sequence[int], cargo: int) -> dict[str, int]:
    launchers = max(_weapons_with(design, Trait.ARTILLERY) for design in designs) * sum(units_by_side)
    return {"reach.rams": _WAYS_TO_RAM * max(units_by_side), "missiles": _MISSILES_A_LAUNCHER * launchers, "cargo": cargo}


def uses_of(designs: Sequence[MechDesign], rules: Collection[OptionalRule], assist: bool, has_cargo: bool) -> set[str]:
    melee = {weapon for design in designs for weapon in design.melee if weapon}
    has_blades = any(weapon.powered_damage or MeleeTrait.RETRACTABLE in weapon.traits for weapon in melee)
    is_advanced = any(design.technology != "introductory" or design.qualities - {Quality.QUAD} for design in designs)
    uses = {
        questions.ASSISTED: assist,
        questions.UNASSISTED: not assist,
        questions.PHYSICAL_WEAPONS: melee,
        questions.BLADES: has_blades and not assist,
        questions.QUADS: any(design.is_quad for design in designs),
        questions.ADVANCED: is_advanced,
        questions.ADVANCED_UNASSISTED: is_advanced and not assist,
        questions.SPEED_BOOSTS: any(_has_gear(design, GearKind.MASC, GearKind.SUPERCHARGER) for design in designs),
        questions.BOOSTERS: any(design.booster_mp for design in designs),
        questions.DESIGNATORS: any(_weapons_with(design, Trait.DESIGNATOR) for design in designs),
        questions.ARTILLERY: any(_weapons_with(design, Trait.ARTILLERY) for design in designs),
        questions.CARGO: has_cargo,
        questions.CHORES: has_cargo or not assist,
        questions.SPRINTING: OptionalRule.SPRINTING in rules,
        questions.CAREFUL_STAND: OptionalRule.CAREFUL_STAND in rules,
        questions.CONTORTION: OptionalRule.EXPANDED_ARM_FLIPPING in rules and not assist,
    }
    return {use for use, is_used in uses.items() if is_used}
