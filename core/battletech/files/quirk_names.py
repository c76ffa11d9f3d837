"""How MegaMek spells the design quirks, and the locations that they name."""

import functools
import re

from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.files.mtf_lines import INITIALS, PLACES, QUAD_PLACES
from mechgym.core.battletech.terms import Location

QUIRKS = {
    "anti_air": Quirk.ANTI_AIRCRAFT,
    "barrel_fists_la": Quirk.BARREL_FIST_LEFT,
    "barrel_fists_ra": Quirk.BARREL_FIST_RIGHT,
    "battle_computer": Quirk.BATTLE_COMPUTER,
    "battle_fists_la": Quirk.BATTLEFIST_LEFT,
    "battle_fists_ra": Quirk.BATTLEFIST_RIGHT,
    "combat_computer": Quirk.COMBAT_COMPUTER,
    "command_mech": Quirk.COMMAND_MECH,
    "cowl": Quirk.COWL,
    "easy_pilot": Quirk.EASY_TO_PILOT,
    "ext_twist": Quirk.EXTENDED_TWIST,
    "hyper_actuator": Quirk.HYPER_EXTENDING,
    "imp_life_support": Quirk.IMPROVED_LIFE_SUPPORT,
    "imp_sensors": Quirk.IMPROVED_SENSORS,
    "imp_target_short": Quirk.IMPROVED_SHORT,
    "imp_target_med": Quirk.IMPROVED_MEDIUM,
    "imp_target_long": Quirk.IMPROVED_LONG,
    "multi_trac": Quirk.MULTI_TRAC,
    "low_profile": Quirk.LOW_PROFILE,
    "nimble_jumper": Quirk.NIMBLE_JUMPER,
    "overhead_arms": Quirk.OVERHEAD_ARMS,
    "reinforced_legs": Quirk.REINFORCED_LEGS,
    "searchlight": Quirk.SEARCHLIGHT,
    "stable": Quirk.STABLE,
    "variable_range_targeting": Quirk.VARIABLE_RANGE,
    # Older files name a setting, which the Manual lets the pilot change each turn.
    "variable_range_long": Quirk.VARIABLE_RANGE,
    "variable_range_short": Quirk.VARIABLE_RANGE,
    "vestigial_hands_la": Quirk.VESTIGIAL_HAND_LEFT,
    "vestigial_hands_ra": Quirk.VESTIGIAL_HAND_RIGHT,
    "flawed_cooling": Quirk.COOLING_FLAWS,
    "cramped_cockpit": Quirk.CRAMPED_COCKPIT,
    "difficult_eject": Quirk.DIFFICULT_EJECTION,
    "em_inter_whole": Quirk.EM_INTERFERENCE,
    "hard_pilot": Quirk.HARD_TO_PILOT,
    "illegal_design": Quirk.ILLEGAL_DESIGN,
    "low_arms": Quirk.LOW_ARMS,
    "no_arms": Quirk.NO_ARMS,
    "no_eject": Quirk.NO_EJECTION,
    "no_twist": Quirk.NO_TWIST,
    "oversized": Quirk.OVERSIZED,
    "poor_life_support": Quirk.POOR_LIFE_SUPPORT,
    "poor_performance": Quirk.POOR_PERFORMANCE,
    "poor_sealing": Quirk.POOR_SEALING,
    "poor_target_short": Quirk.POOR_SHORT,
    "poor_target_med": Quirk.POOR_MEDIUM,
    "poor_target_long": Quirk.POOR_LONG,
    "poor_work": Quirk.POOR_WORKMANSHIP,
    "prototype": Quirk.PROTOTYPE,
    "ramshackle": Quirk.RAMSHACKLE,
    "sensor_ghosts": Quirk.SENSOR_GHOSTS,
    "slow_traverse": Quirk.SLOW_TRAVERSE,  # MegaMek has no name for it
    "unbalanced": Quirk.UNBALANCED,
    "weak_legs": Quirk.WEAK_LEGS,
}
WEAK_HEADS = {f"weak_head_{points}": points for points in range(1, 10)}
# Written for the whole 'Mech, with or without a list of locations.
MOUNTINGS = {
    "directional_torso_mount": WeaponQuirk.DIRECTIONAL_MOUNT,
    "directional_torso_mount_360": WeaponQuirk.TURRET,
}
WEAPON_QUIRKS = {
    "accurate": WeaponQuirk.ACCURATE,
    "direct_torso_mount": WeaponQuirk.DIRECTIONAL_MOUNT,
    "direct_torso_mount_quad": WeaponQuirk.TURRET,
    "imp_cooling": WeaponQuirk.IMPROVED_COOLING,
    "jettison_capable": WeaponQuirk.JETTISONABLE,
    "stable_weapon": WeaponQuirk.STABILIZED,
    "ammo_feed_problems": WeaponQuirk.FEED_PROBLEM,
    "em_interference": WeaponQuirk.EM_INTERFERENCE,
    "exposed_linkage": WeaponQuirk.EXPOSED_LINKAGE,
    "inaccurate": WeaponQuirk.INACCURATE,
    "no_cooling": WeaponQuirk.NO_COOLING,
    "non_functional": WeaponQuirk.NON_FUNCTIONAL,
    "poor_cooling": WeaponQuirk.POOR_COOLING,
    "static_feed": WeaponQuirk.STATIC_FEED,
}
# The Manual's quirks that tell only in a campaign, against infantry, or with another book's rules.
WITHOUT_EFFECT = frozenset(
    {
        *("bad_rep", "bad_rep_clan", "bad_rep_is", "compact_mech", "difficult_maintain", "distracting"),
        *("easy_maintain", "exp_actuator", "fast_reload", "fine_manipulators", "good_rep_1", "good_rep_2", "imp_com"),
        *("mod_weapons", "non_standard", "obsolete", "pro_actuator", "rugged_1", "rugged_2"),
        *("ubiquitous", "ubiquitous_clan", "ubiquitous_is"),
    }
)
OUTSIDE = frozenset(
    {
        *("animalistic", "atmo_flyer", "atmo_instability", "docking_arms", "fragile_fuel", "gas_hog", "internal_bomb"),
        *("large_dropper", "misrepaired_weapon", "misreplaced_weapon", "power_reverse", "rumble_seat", "scout_bike"),
        *("susceptible_cws", "trailer_hitch", "unstreamlined", "vtol_rotor", "vtol_rotor_coaxial", "vtol_rotor_dual"),
        "weak_undercarriage",
    }
)


@functools.lru_cache(maxsize=1024)
def spelling_of(text: str) -> str:
    """In lower case, with underscores between its words."""
    return re.sub(r"[\W_]+", "_", text.casefold()).strip("_")


LOCATION_NAMES = {
    spelling_of(name): location
    for names in (PLACES, QUAD_PLACES, INITIALS, ("h", "ct", "lt", "rt", "fll", "frl", "rll", "rrl"))
    for name, location in zip(names, Location, strict=True)
}
