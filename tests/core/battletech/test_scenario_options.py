"""A scenario's optional rules, cargo, C3 networks and stealth armour."""

import re

import pytest

from mechgym import Battle, InputError
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.terms import OptionalRule
from mechgym.core.bits import includes
from mechgym.core.state import NO_UNIT
from tests.core.battletech.libraries import loaded

pytestmark = pytest.mark.usefixtures("interpreted")

MASTER, SLAVE = "Steeple", "Reeve"


def battle_of(blue=("Midge",), red=("Midge",), **settings):
    return Battle(loaded(blue, red, board={"width": 5, "height": 4}, **settings), 0)


@pytest.mark.parametrize(
    ("given", "rules"),
    [
        (None, set()),
        ("sprinting", {OptionalRule.SPRINTING}),
        (["Floating Criticals", "careful-stand"], {OptionalRule.FLOATING_CRITICALS, OptionalRule.CAREFUL_STAND}),
    ],
)
def test_optional_rules_reach_the_battle_and_every_mech(given, rules):
    state = battle_of(optional_rules=given).state
    for record in (state, *state.mechs):
        assert {rule for rule in OptionalRule if includes(record.optional_rules, rule)} == rules


@pytest.mark.parametrize(
    ("settings", "option"),
    [
        ({"optional_rules": "sprinting"}, "sprint"),
        ({"optional_rules": "careful_stand"}, "stand_carefully"),
        ({"cargo": [{"hex": "0101", "tons": 1}]}, "lift"),
    ],
)
def test_a_setting_brings_its_option(settings, option):
    assert option in battle_of(**settings).scenario.spec.options
    assert option not in battle_of().scenario.spec.options


def test_cargo_lies_where_it_is_put():
    cargo = battle_of(cargo=[{"hex": "0201", "tons": 3}, {"hex": "0503", "tons": 10}]).state.cargo
    assert [(each.hex, each.tons, each.carrier) for each in cargo] == [(1, 3, NO_UNIT), (14, 10, NO_UNIT)]


@pytest.mark.parametrize(
    ("networks", "uplinks"),
    [
        ((0, 0, 0, 0), [0, 0]),
        ((1, 2, 2, 1), [1, 0]),
        ((1, 2, 3, 2), [NO_UNIT, 1]),
    ],
)
def test_a_slave_links_to_a_master_of_its_own_network_and_side(networks, uplinks):
    names = MASTER, MASTER, SLAVE, SLAVE
    blue = [{"mech": name, "c3_network": network} for name, network in zip(names, networks, strict=True)]
    *blues, red = battle_of(blue, [{"mech": SLAVE, "c3_network": networks[0]}]).state.mechs
    assert [mech.uplink for mech in blues[2:]] == uplinks
    assert red.uplink == NO_UNIT


def test_stealth_armour_begins_off_unless_it_is_asked_for():
    mechs = battle_of(
        [{"mech": "Poacher", "stealth": True}, {"stealth": True}], ["Poacher"], pool=["Midge"]
    ).state.mechs
    assert [has_gear(mech, GearKind.STEALTH) for mech in mechs] == [True, False, False]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"optional_rules": ["sprint"]}, "optional_rules.0: unknown optional rule 'sprint'. Did you mean 'sprinting'?"),
        ({"optional_rules": ["moving_by_sides", "moving by lances"]}, "two orders of play: choose one"),
        ({"optional_rules": True}, "optional_rules: cannot be true or false"),
        ({"cargo": [{"hex": "0601", "tons": 1}]}, "cargo.0.hex: hex 0601 is off the board"),
        ({"cargo": [{"hex": "0101", "tons": 0}]}, "cargo.0.tons: input should be greater than or equal to 1"),
        ({"cargo": [{"tons": 1}]}, "cargo.0.hex: this setting is required"),
        ({"cargo": [{"hex": "0101", "tons": 1}] * 65}, "cargo: must list at most 64, not 65"),
        ({"blue": [{"mech": "Midge", "stealth": True}]}, "sides.0.units.0.stealth: the Midge has no stealth armour"),
        ({"blue": [{"mech": "Midge", "c3_network": 1}]}, "sides.0.units.0.c3_network: the Midge has no C3 computer"),
        ({"blue": [{"mech": SLAVE, "c3_network": 37}]}, "c3_network: input should be less than or equal to 36"),
        ({"blue": [{"mech": SLAVE, "c3_network": True}]}, "c3_network: cannot be true or false"),
        ({"blue": ["lance.mul"]}, "lance.mul is a force list, not one 'Mech: give it as a side's `force`"),
    ],
)
def test_a_fault_names_its_setting(settings, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        battle_of(**settings)
