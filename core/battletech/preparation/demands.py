"""What a scenario's 'Mechs and optional rules ask of the engine: options, features and room."""

from collections.abc import Collection, Sequence

from mechgym.core.battletech import uses
from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.designs.hardware import GearKind, MeleeTrait, Quality, Trait
from mechgym.core.battletech.movement.mobility import MYOMER_MP, running_mp_for
from mechgym.core.battletech.movement.trail_records import GAITS
from mechgym.core.battletech.movement.waypoints import SPARE_WAYPOINTS
from mechgym.core.battletech.terms import OptionalRule, Part

_WAYS_TO_RAM = 18  # from six hexes, in three modes
_TASKS_A_MECH = 4  # its own, and those of a chain of displacements or blasts
_SPARE_TASKS = 8
_MORE_FOR_SPECIAL_CASES = 3  # times as many: for skids, collapses and ambushes within each other
_MOST_SPOTS_A_HEX = 4  # on average, over all that one move can reach
_MISSILES_A_LAUNCHER = 2  # one arriving, and one just launched


def has_fitting(design: MechDesign, *kinds: GearKind) -> bool:
    return any(fitting.gear.kind in kinds for fitting in design.fittings)


def _weapons_with(design: MechDesign, trait: Trait) -> int:
    return sum(trait in mount.weapon.traits for mount in design.mounts)


def most_mp(designs: Sequence[MechDesign], rules: Collection[OptionalRule]) -> int:
    def of(design: MechDesign) -> int:
        walking = design.walk_mp + MYOMER_MP * (Quality.TRIPLE_STRENGTH in design.qualities)
        boosts = has_fitting(design, GearKind.MASC) + has_fitting(design, GearKind.SUPERCHARGER)
        running = running_mp_for(walking, boosts + (OptionalRule.SPRINTING in rules))
        return max(running, design.jump_mp, design.count(Part.UMU))

    return max(map(of, designs))


def agenda_size(units: int, is_plain: bool) -> int:
    return (_TASKS_A_MECH * units + _SPARE_TASKS) * (1 if is_plain else _MORE_FOR_SPECIAL_CASES)


def places_needed(mp: int, width: int, height: int, storeys: int = 0) -> int:
    """The most spots that a 'Mech can reach, from one hex or over a whole edge."""
    hexes = min(width * height, max(3 * mp * (mp + 1) + 1, max(width, height) * max(mp, 1)))
    return min(hexes * min(storeys + 1, _MOST_SPOTS_A_HEX), width * height * (storeys + 1))


def scratch_counts(mp: int, width: int, height: int, storeys: int | None = None) -> dict[str, int]:
    """Without `storeys`, for a plain board."""
    waypoints = places_needed(mp, width, height) + SPARE_WAYPOINTS
    merits = waypoints * (2 * mp + 1)  # a step may be handed on beyond the last MP
    by_waypoint = {"waypoints": waypoints, "charted": waypoints, "walking": merits, "running": merits}
    junctions = 0 if storeys is None else places_needed(mp, width, height, storeys) + 1
    trails = {"numbers": width * height, "junctions": junctions, "trails": junctions * 6 * GAITS * (mp + 2)}
    by_trail = {f"trails.{span}": count * (storeys is not None) for span, count in trails.items()}
    return {"numbers": width * height, "strides": max(mp, 1), **by_waypoint, **by_trail}


def spans_for(designs: Sequence[MechDesign], units_by_side: Sequence[int], cargo: int) -> dict[str, int]:
    launchers = max(_weapons_with(design, Trait.ARTILLERY) for design in designs) * sum(units_by_side)
    return {
        "reach.rams": _WAYS_TO_RAM * max(units_by_side),
        "missiles": _MISSILES_A_LAUNCHER * launchers,
        "cargo": cargo,
    }


def uses_of(designs: Sequence[MechDesign], rules: Collection[OptionalRule], assist: bool, has_cargo: bool) -> set[str]:
    melee = {weapon for design in designs for weapon in design.melee if weapon}
    has_blades = any(weapon.powered_damage or MeleeTrait.RETRACTABLE in weapon.traits for weapon in melee)
    is_advanced = any(design.technology != "introductory" or design.qualities - {Quality.QUAD} for design in designs)
    wanted = {
        uses.ASSISTED: assist,
        uses.UNASSISTED: not assist,
        uses.PHYSICAL_WEAPONS: melee,
        uses.BLADES: has_blades and not assist,
        uses.QUADS: any(design.is_quad for design in designs),
        uses.ADVANCED: is_advanced,
        uses.ADVANCED_UNASSISTED: is_advanced and not assist,
        uses.SPEED_BOOSTS: any(has_fitting(design, GearKind.MASC, GearKind.SUPERCHARGER) for design in designs),
        uses.BOOSTERS: any(design.booster_mp for design in designs),
        uses.DESIGNATORS: any(_weapons_with(design, Trait.DESIGNATOR) for design in designs),
        uses.ARTILLERY: any(_weapons_with(design, Trait.ARTILLERY) for design in designs),
        uses.CARGO: has_cargo,
        uses.CHORES: has_cargo or not assist,
        uses.CONFIRMATIONS: has_cargo or not assist,
        uses.SPRINTING: OptionalRule.SPRINTING in rules,
        uses.CAREFUL_STAND: OptionalRule.CAREFUL_STAND in rules,
        uses.CONTORTION: OptionalRule.EXPANDED_ARM_FLIPPING in rules and not assist,
    }
    return {use for use, is_used in wanted.items() if is_used}
