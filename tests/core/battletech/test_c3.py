"""C3, boosted C3 and C3i networks (pp. 110-112)."""

import pytest

from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.fire.electronics import network_of
from mechgym.core.battletech.terms import Part
from tests.core.battletech.duels import RT, cripple
from tests.core.battletech.firefights import (
    NEVER,
    answer,
    at,
    attach,
    finish_turn,
    firefight,
    is_asked,
    number,
    planned,
    stealthy,
)

COMPUTERS = {
    "M": ("C3 Master",),
    "S": ("C3 Slave",),
    "D": ("C3 Master", "C3 Master"),
    "I": ("C3i",),
    "m": ("C3 Boosted Master",),
    "s": ("C3 Boosted Slave",),
}
ALONE, LINKED = 4 + 4, 4
GUNNER, SCOUT, TARGET = "0817", "0810", "0808"
# Each is within 6 hexes of only the 'Mech that it is named for.
BY_GUNNER, BY_SCOUT = "1417", "0804"


def pair(tabletop, computers="SM", weapon="Medium Laser", others=(), target=None, scout=SCOUT, **keys):
    """A gunner 9 hexes from the target, and a scout 2 hexes from it."""
    blues = [at(GUNNER, weapon, *COMPUTERS[computers[0]]), at(scout, *COMPUTERS[computers[1]])]
    return firefight(tabletop, blues, [target or at(TARGET), *others], **keys)


@pytest.mark.parametrize(
    ("computers", "needed"),
    [("SM", LINKED), ("MS", LINKED), ("MM", LINKED), ("II", LINKED), ("sM", LINKED), ("SS", ALONE), ("IM", ALONE)],
)
def test_range_is_taken_from_the_nearest_of_a_network(tabletop, computers, needed):
    assert number(pair(tabletop, computers)) == needed


@pytest.mark.parametrize("hill", [0, 2])
def test_p111_c3_diagram(tabletop, hill):
    """B is 2 hexes from the target, and need not see it. C is 4 hexes off, D fires through woods, and E is hidden."""
    guns = ("Medium Laser", "Small Laser", "C3 Slave")
    blues = [at("0806", "C3 Master"), at("0812", *guns), at("0411", *guns), at("1210", *guns)]
    hexes = {"0807": hill, "0610": "woods:1", "1110": 3}
    battle = firefight(tabletop, blues, [at(TARGET)], hexes)
    assert [number(battle, unit) for unit in (1, 2, 3)] == [4, 4 + 1, NEVER]
    assert number(battle, 1, weapon=1) is NEVER


def test_minimum_range_is_the_attackers_own(tabletop):
    """From the scout's 2 hexes it would add 2."""
    assert number(pair(tabletop, weapon="PPC")) == 4


def test_variable_damage_goes_by_the_attackers_own_range(tabletop):
    shot = planned(pair(tabletop, weapon="Snub-Nose PPC", target=at("0806")))
    assert (shot.needed, shot.damage) == (4, 8)


@pytest.mark.parametrize(("hex", "needed"), [(TARGET, 4), ("0803", 4 + 2 + 1)])
def test_stealth_goes_by_the_networks_range(tabletop, hex, needed):
    assert number(pair(tabletop, weapon="Large Laser", target=stealthy(hex))) == needed


@pytest.mark.parametrize(
    ("computers", "suite", "hex", "needed"),
    [
        ("SM", "Guardian ECM", BY_GUNNER, ALONE),
        ("SM", "Guardian ECM", BY_SCOUT, ALONE),
        ("SM", "Guardian ECM", "0803", LINKED),
        ("II", "Guardian ECM", BY_SCOUT, ALONE),
        ("sm", "Guardian ECM", BY_GUNNER, LINKED),
        ("sm", "Angel ECM", BY_GUNNER, ALONE),
        ("Sm", "Guardian ECM", BY_GUNNER, ALONE),
        ("sM", "Guardian ECM", BY_GUNNER, ALONE),
    ],
)
def test_ecm_cuts_a_mech_off(tabletop, computers, suite, hex, needed):
    assert number(pair(tabletop, computers, others=[at(hex, suite)])) == needed


@pytest.mark.parametrize(("computers", "needed"), [("SM", ALONE), ("II", LINKED)])
def test_a_bubble_on_the_line_to_the_master_cuts_c3_but_not_c3i(tabletop, computers, needed):
    assert number(pair(tabletop, computers, others=[at("1413", "Guardian ECM")], scout="0809")) == needed


@pytest.mark.parametrize(("computers", "needed"), [("SM", ALONE), ("sM", ALONE), ("sm", LINKED)])
def test_an_ecm_pod_cuts_its_bearer_off(tabletop, computers, needed):
    battle = pair(tabletop, computers)
    attach(battle, 0, Munition.ECM_POD)
    assert number(battle) == needed


@pytest.mark.parametrize(("engaged", "needed"), [(True, ALONE), (False, LINKED)])
def test_stealth_armour_cuts_its_wearer_off(tabletop, engaged, needed):
    blues = [at(GUNNER, "Medium Laser", "C3 Slave"), stealthy(SCOUT, "C3 Master", engaged=engaged)]
    assert number(firefight(tabletop, blues, [at(TARGET)])) == needed


def test_a_jammed_master_keeps_its_tag(tabletop):
    assert is_asked(pair(tabletop, others=[at(BY_SCOUT, "Guardian ECM")]), "designation", 1)


@pytest.mark.parametrize(("depth", "needed"), [(1, LINKED), (2, ALONE)])
def test_a_computer_under_water_does_not_link_to_one_above(tabletop, depth, needed):
    assert number(pair(tabletop, hexes={SCOUT: f"water:{depth}"})) == needed


def test_a_computer_can_be_switched_off(tabletop):
    battle = pair(tabletop)
    answer(battle, "upkeep", "switch", "confirm")
    finish_turn(battle)
    assert number(battle) == ALONE


def force(tabletop, computers, networks=None):
    blues = [
        at(f"{place + 1:02}17", *COMPUTERS[letter], keys={"c3_network": networks[place] if networks else 0})
        for place, letter in enumerate(computers)
    ]
    return firefight(tabletop, blues, [at("0801")])


def sizes(battle):
    """Of each 'Mech's network, in hexadecimal."""
    return "".join(f"{network_of(battle.state, unit).bit_count() + 1:x}" for unit in range(battle.state.first_units[1]))


@pytest.mark.parametrize(
    ("computers", "expected"),
    [
        ("MSSSS", "44441"),
        ("MSSSMSSS", "4" * 8),
        ("DSSSMSSSMSSS", "c" * 12),
        ("MSSSMSSSMSSM", "c" * 12),
        ("M" * 12, "c" * 12),
        ("M" * 13, "c" * 12 + "1"),
        ("MSSSMSSSMSSSM", "9" * 8 + "4444" + "9"),
        ("I" * 8, "66666622"),
    ],
)
def test_a_master_takes_three_links_a_network_twelve_mechs_and_c3i_six(tabletop, computers, expected):
    assert sizes(force(tabletop, computers)) == expected


def test_networks_with_different_numbers_share_nothing(tabletop):
    assert sizes(force(tabletop, "MSMSS", [1, 2, 2, 2, 1])) == "23332"


@pytest.mark.parametrize(
    ("computers", "lost", "expected"),
    [("MSSS", 0, "1111"), ("MSSS", 1, "3133"), ("III", 0, "122"), ("MSSSMSM", 6, "4444221"), ("MSSSMSM", 4, "5555115")],
)
def test_losing_a_computer_cuts_off_only_those_below_it(tabletop, computers, lost, expected):
    battle = force(tabletop, computers)
    cripple(battle.state.mechs[lost], RT, Part.GEAR)
    assert sizes(battle) == expected
