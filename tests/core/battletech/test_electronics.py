"""Fire control and guided munitions (pp. 106-110), ECM (pp. 112-113), probes (p. 110) and stealth armour (p. 115)."""

import pytest

from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.terms import Mode, Part
from tests.core.battletech.duels import HOME, RT, ahead, cripple, seen
from tests.core.battletech.firefights import (
    answer,
    at,
    attach,
    finish_turn,
    firefight,
    is_asked,
    moved,
    number,
    planned,
    stealthy,
    without_sinks,
)
from tests.core.battletech.tabletop import play, script, two

ARTEMIS_IV = ("SRM 6", "Artemis IV FCS", "Ammo SRM 6 Artemis IV")
ARTEMIS_V = ("Clan SRM 6", "Clan Artemis V FCS", "Clan Ammo SRM 6 Artemis V")
APOLLO = ("MRM 10", "Apollo FCS", "Ammo MRM 10")
ATM = ("Clan ATM 6", "Clan Ammo ATM 6 HE")
NARC = ("SRM 6", "Ammo SRM 6 Narc-capable")
STREAK = ("Streak SRM 6", "Ammo Streak SRM 6")
PROBING = {"optional_rules": ["probe_targeting"]}


def facing_off(tabletop, items, suite=(), distance=3, **keys):
    return firefight(tabletop, [at(HOME, *items)], [at(ahead(distance), *suite)], **keys)


def bonuses(battle):
    """To hit, at short range, and on the Cluster Hits Table."""
    shot = planned(battle)
    return shot.needed - 4, shot.cluster_modifier


@pytest.mark.parametrize(
    ("items", "clear", "jammed"),
    [
        (ARTEMIS_IV, (0, 2), (0, 0)),
        (ARTEMIS_V, (-1, 3), (0, 0)),
        (ATM, (0, 2), (0, 0)),
        (APOLLO, (0, -1), (0, -1)),
        (("MRM 10", "Ammo MRM 10"), (1, 0), (1, 0)),
        (("Medium Laser", "Targeting Computer"), (-1, 0), (-1, 0)),
        (("SRM 6", "Artemis IV FCS", "Ammo SRM 6"), (0, 0), (0, 0)),
        (("SRM 6", "Ammo SRM 6 Artemis IV"), (0, 0), (0, 0)),
        (("Clan SRM 6", "Clan Artemis V FCS", "Clan Ammo SRM 6 Artemis IV"), (0, 0), (0, 0)),
        (("Clan SRM 6", "Clan Artemis IV FCS", "Clan Ammo SRM 6 Artemis V"), (0, 0), (0, 0)),
    ],
)
def test_fire_control_in_the_clear_and_against_ecm(tabletop, items, clear, jammed):
    assert [bonuses(facing_off(tabletop, items, suite)) for suite in ((), ("Guardian ECM",))] == [clear, jammed]


@pytest.mark.parametrize(("items", "expected"), [(ARTEMIS_IV, (0, 0)), (ARTEMIS_V, (0, 0)), (APOLLO, (1, 0))])
def test_a_launcher_outlives_its_fire_control(tabletop, items, expected):
    battle = facing_off(tabletop, items)
    cripple(battle.state.mechs[0], RT, Part.GEAR)
    assert bonuses(battle) == expected


def missiles_landed(battle, roll):
    assert is_asked(battle, "weapon_target")
    script(battle, two(12), two(roll))
    play(battle, 1)
    return seen(battle, "cluster_roll", "hits")


@pytest.mark.parametrize(
    ("items", "roll", "hits"), [(ARTEMIS_IV, 7, 5), (ARTEMIS_V, 8, 6), (ARTEMIS_V, 12, 6), (APOLLO, 5, 4)]
)
def test_fire_control_moves_the_cluster_roll(tabletop, items, roll, hits):
    assert missiles_landed(facing_off(tabletop, items), roll) == [hits]


@pytest.mark.parametrize(("suite", "hits"), [((), 6), (("Guardian ECM",), 6), (("Angel ECM",), 4)])
def test_misconception_only_angel_ecm_affects_streaks(tabletop, suite, hits):
    assert missiles_landed(facing_off(tabletop, STREAK, suite), 7) == [hits]


def test_a_streak_that_misses_in_an_angels_bubble_still_does_not_fire(tabletop):
    battle = facing_off(tabletop, STREAK, ("Angel ECM",))
    assert is_asked(battle, "weapon_target")
    script(battle, two(3))
    play(battle, 1)
    assert (seen(battle, "fired", "roll"), battle.state.mechs[0].bins[0].shots) == ([3], 15)


@pytest.mark.parametrize("suite", ["Guardian ECM", "Clan ECM Suite", "Angel ECM", "Clan Watchdog CEWS"])
@pytest.mark.parametrize(("hex", "bonus"), [("0803", 0), ("0802", 2)])
def test_a_bubble_reaches_six_hexes(tabletop, suite, hex, bonus):
    battle = firefight(tabletop, [at(HOME, *ARTEMIS_IV)], [at("0809"), at(hex, suite)])
    assert planned(battle).cluster_modifier == bonus


@pytest.mark.parametrize(("hex", "bonus"), [("1408", 0), ("1508", 2)])
def test_a_line_that_only_passes_through_a_bubble_is_jammed(tabletop, hex, bonus):
    battle = firefight(tabletop, [at(HOME, *ARTEMIS_IV)], [at("0804"), at(hex, "Guardian ECM")])
    assert planned(battle).cluster_modifier == bonus


def test_a_friendly_bubble_jams_nothing(tabletop):
    assert bonuses(facing_off(tabletop, (*ARTEMIS_IV, "Angel ECM"))) == (0, 2)


@pytest.mark.parametrize(
    "silence",
    [
        lambda battle: cripple(battle.state.mechs[1], RT, Part.GEAR),
        lambda battle: setattr(battle.state.mechs[1], "shut_down", True),
        lambda battle: answer(battle, "upkeep", "switch", "confirm", unit=1),
    ],
)
def test_a_suite_that_is_hit_shut_down_or_switched_off_jams_nothing(tabletop, silence):
    battle = facing_off(tabletop, ARTEMIS_IV, ("Guardian ECM",))
    silence(battle)
    assert planned(battle).cluster_modifier == 2


@pytest.mark.parametrize(
    ("items", "pod", "jammer", "expected"),
    [
        (NARC, Munition.HOMING_POD, "0801", (0, 2)),
        (NARC, Munition.IMPROVED_HOMING_POD, "0801", (-1, 2)),
        (NARC, Munition.IMPROVED_HOMING_POD, "0803", (0, 0)),
        (NARC, Munition.HOMING_POD, "0816", (0, 2)),  # only the attacker is in the bubble
        (NARC, Munition.HAYWIRE_POD, "0801", (0, 0)),
        (("SRM 6", "Ammo SRM 6"), Munition.IMPROVED_HOMING_POD, "0801", (0, 0)),
    ],
)
def test_narc_equipped_missiles_home_on_a_pod_that_is_outside_any_bubble(tabletop, items, pod, jammer, expected):
    battle = firefight(tabletop, [at(HOME, *items)], [at("0809"), at(jammer, "Guardian ECM")])
    attach(battle, 1, pod)
    assert bonuses(battle) == expected


@pytest.mark.parametrize(("pod", "expected"), [(Munition.ECM_POD, (0, 0)), (Munition.HAYWIRE_POD, (1, 2))])
def test_pods_that_hinder_their_bearer(tabletop, pod, expected):
    battle = facing_off(tabletop, ARTEMIS_IV)
    attach(battle, 0, pod)
    assert bonuses(battle) == expected


@pytest.mark.parametrize(
    ("mode", "hexes", "modifier"),
    [(Mode.RUN, 3, 0), (Mode.RUN, 10, 2), (Mode.JUMP, 5, 1), (Mode.SPRINT, 5, -1), (Mode.SPRINT, 10, 1)],
)
def test_precision_ammunition_takes_two_off_the_targets_movement(tabletop, mode, hexes, modifier):
    battle = facing_off(tabletop, ("AC/10", "Ammo AC/10 Precision"))
    moved(battle, 1, mode, hexes)
    assert number(battle) == 4 + modifier


@pytest.mark.parametrize(
    ("probe", "reach"),
    [
        ("Clan Light Active Probe", 3),
        ("Clan Watchdog CEWS", 3),
        ("Beagle Active Probe", 4),
        ("Clan Active Probe", 5),
        ("Bloodhound Active Probe", 8),
    ],
)
def test_a_probe_takes_one_off_the_woods_within_its_range(tabletop, probe, reach):
    for distance, gain in ((reach, 1), (reach + 1, 0)):
        woods = {ahead(1): "woods:1", ahead(distance): "woods:2"}
        battle = facing_off(tabletop, ("Snub-Nose PPC", probe), distance=distance, hexes=woods, **PROBING)
        assert number(battle) == 4 + 3 - gain


@pytest.mark.parametrize(
    ("probe", "suite", "ground", "settings", "needed"),
    [
        ("Beagle Active Probe", (), "woods:1", {}, 5),
        ("Beagle Active Probe", (), "water:1", PROBING, 5),
        ("Beagle Active Probe", ("Guardian ECM",), "woods:1", PROBING, 5),
        ("Bloodhound Active Probe", ("Guardian ECM",), "woods:1", PROBING, 4),
        ("Bloodhound Active Probe", ("Angel ECM",), "woods:1", PROBING, 5),
    ],
)
def test_a_probe_needs_the_optional_rule_woods_and_no_jamming(tabletop, probe, suite, ground, settings, needed):
    assert number(facing_off(tabletop, ("Medium Laser", probe), suite, hexes={ahead(3): ground}, **settings)) == needed


@pytest.mark.parametrize(("computer", "needed"), [(("C3i",), 4), ((), 5)])
def test_a_probe_serves_friends_only_through_a_network(tabletop, computer, needed):
    blues = [at(HOME, "Medium Laser", "C3i"), at(ahead(1), "Beagle Active Probe", *computer)]
    assert number(firefight(tabletop, blues, [at(ahead(3))], {ahead(3): "woods:1"}, **PROBING)) == needed


@pytest.mark.parametrize(("distance", "engaged", "needed"), [(3, True, 4), (6, True, 7), (9, True, 10), (9, False, 8)])
def test_stealth_armour_adds_one_at_medium_range_and_two_at_long(tabletop, distance, engaged, needed):
    assert (
        number(firefight(tabletop, [at(HOME, "Medium Laser")], [stealthy(ahead(distance), engaged=engaged)])) == needed
    )


@pytest.mark.parametrize(("engaged", "bonus"), [(True, 2), (False, 0)])
def test_stealth_armour_takes_the_bubble_away(tabletop, engaged, bonus):
    battle = firefight(tabletop, [at(HOME, *ARTEMIS_IV)], [stealthy(ahead(3), engaged=engaged)])
    assert bonuses(battle) == (0, bonus)


@pytest.mark.parametrize(("engaged", "bonus", "heat"), [(True, 0, 10), (False, 2, 0)])
def test_stealth_armour_jams_and_heats_its_wearer(tabletop, engaged, bonus, heat):
    battle = firefight(tabletop, [stealthy(HOME, *ARTEMIS_IV, engaged=engaged)], [at(ahead(3))])
    assert bonuses(battle) == (0, bonus)
    wearer = without_sinks(battle)
    finish_turn(battle)
    assert wearer.heat == heat


def test_stealth_armour_fails_with_its_suite(tabletop):
    battle = firefight(tabletop, [at(HOME, "Medium Laser")], [stealthy(ahead(9))])
    cripple(battle.state.mechs[1], RT, Part.GEAR)
    assert number(battle) == 8


def test_stealth_armour_is_switched_in_the_end_phase(tabletop):
    battle = firefight(tabletop, [at(HOME, "Medium Laser")], [stealthy(ahead(9), engaged=False)])
    answer(battle, "upkeep", "switch", "decline", "confirm", unit=1)
    assert number(battle) == 10


@pytest.mark.parametrize(("primary", "shots"), [(1, [(1, 4), (2, 5)]), (2, [(2, 4)])])
def test_a_mech_in_stealth_armour_cannot_be_a_secondary_target(tabletop, primary, shots):
    battle = firefight(tabletop, [at(HOME, "Medium Laser", "Medium Laser")], [stealthy(ahead(3)), at(ahead(2))])
    answer(battle, "weapon_target", 1, 2, primary)
    finish_turn(battle)
    assert seen(battle, "fired", "target", "needed") == shots
