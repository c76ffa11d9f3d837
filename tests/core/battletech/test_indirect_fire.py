"""Indirect fire and spotting (pp. 30-31), and TAG (p. 113)."""

import pytest

from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.fire.spotting import can_spot, spot
from mechgym.core.battletech.terms import Mode, Part, Strike
from tests.core.battletech.duels import LA, LL, RT, cripple, seen, tear_off
from tests.core.battletech.firefights import (
    NEVER,
    answer,
    at,
    attach,
    finish_turn,
    firefight,
    is_asked,
    moved,
    number,
    planned,
)
from tests.core.battletech.tabletop import happened, offered, play, script, two

SPOTTER, GUNNER, TARGET = range(3)
# A hill stands before the gunner, which is 7 hexes south of the target. The spotter is 3 hexes north of it.
HILL = {"0811": 3}
LRM = ("LRM 5", "Ammo LRM 5")
GUIDED = ("LRM 5", "Ammo LRM 5 Semi-Guided")
NARC = ("LRM 5", "Ammo LRM 5 Narc-capable")


def lobbing(tabletop, items=LRM, spotter=(), hexes=None, others=(), **settings):
    blues = [at("0802", *spotter, facing="S"), at("0812", *items)]
    return firefight(tabletop, blues, [at("0805"), *others], HILL | (hexes or {}), **settings)


def spotted(tabletop, *builds, **keys):
    battle = lobbing(tabletop, *builds, **keys)
    spot(battle.state, SPOTTER, TARGET)
    return battle


def lob(battle):
    return number(battle, GUNNER)


def test_indirect_fire_takes_a_spotter_and_adds_one(tabletop):
    battle = lobbing(tabletop)
    assert lob(battle) is NEVER
    answer(battle, "spot", TARGET)
    answer(battle, "weapon_target", TARGET, unit=GUNNER)
    finish_turn(battle)
    assert seen(battle, "fired", "needed") == [4 + 1]


@pytest.mark.parametrize(
    ("weapon", "needed"),
    [
        ("Thunderbolt 5", 7),
        ("Enhanced LRM 5", 5),
        ("Extended LRM 5", 9),
        ("Clan Streak LRM 5", 5),
        ("MML 3", 5),
        ("SRM 2", NEVER),
        ("MRM 10", NEVER),
        ("Clan ATM 3", NEVER),
        ("AC/2", NEVER),
    ],
)
def test_which_weapons_can_be_lobbed_at_the_attackers_own_range(tabletop, weapon, needed):
    assert lob(spotted(tabletop, (weapon, f"{weapon} Ammo"))) == needed


def test_an_attacker_that_sees_its_target_cannot_lob(tabletop):
    assert lob(spotted(tabletop, hexes={"0811": "woods:2"})) == 4 + 2


@pytest.mark.parametrize(
    ("unit", "mode", "modifier"),
    [(SPOTTER, Mode.WALK, 1), (SPOTTER, Mode.JUMP, 3), (GUNNER, Mode.RUN, 2), (TARGET, Mode.RUN, 2)],
)
def test_the_movement_of_all_three_counts(tabletop, unit, mode, modifier):
    battle = spotted(tabletop)
    moved(battle, unit, mode, 5)
    assert lob(battle) == 5 + modifier


@pytest.mark.parametrize(
    ("hexes", "needed"),
    [
        ({"0803": "woods:1", "0805": "woods:2"}, 5 + 3),
        ({"0804": 1}, 5 + 1),
        ({"0806": 1, "0808": "woods:2"}, 5),
        ({"0803": 3}, NEVER),
    ],
)
def test_terrain_is_as_the_spotter_sees_it(tabletop, hexes, needed):
    assert lob(spotted(tabletop, hexes=hexes)) == needed


@pytest.mark.parametrize(("hexes", "struck"), [({"0804": 1, "0806": 1}, [LL]), ({"0805": "water:1"}, [])])
def test_only_water_takes_a_lobbed_hit_for_the_legs(tabletop, hexes, struck):
    battle = lobbing(tabletop, hexes=hexes)
    answer(battle, "spot", TARGET)
    assert is_asked(battle, "weapon_target", GUNNER)
    script(battle, two(12), two(7), two(9))
    play(battle, TARGET)
    assert seen(battle, "hit", "location") == struck


def test_a_spotter_that_fires_adds_one_to_both_attacks(tabletop):
    battle = lobbing(tabletop, spotter=("Medium Laser",))
    answer(battle, "spot", TARGET, "straight", TARGET)
    answer(battle, "weapon_target", TARGET, unit=GUNNER)
    finish_turn(battle)
    assert seen(battle, "fired", "needed") == [4 + 1, 4 + 2]


@pytest.mark.parametrize("first", [SPOTTER, GUNNER])
def test_a_spotter_by_tag_that_fires_counts_once_whoever_declares_first(tabletop, first):
    battle = lobbing(tabletop, spotter=("Medium Laser", "TAG"))
    tag(battle)
    answer(battle, "selection", first, unit=None)
    for unit in (first, 1 - first):
        answer(battle, "weapon_target", TARGET, unit=unit)
    finish_turn(battle)
    assert (seen(battle, "fired", "needed", unit=SPOTTER), seen(battle, "fired", "needed", unit=GUNNER)) == ([5], [6])


def test_one_target_is_spotted_for_one_turn(tabletop):
    battle = lobbing(tabletop, others=[at("0705"), at("0815")])
    assert is_asked(battle, "spot")
    assert offered(battle) == {"decline", 2, 3}
    play(battle, 3)
    assert (number(battle, GUNNER, 2), number(battle, GUNNER, 3)) == (NEVER, 4 + 1 + 2)
    finish_turn(battle)
    assert number(battle, GUNNER, 3) is NEVER


@pytest.mark.parametrize(
    "prevent",
    [
        lambda battle, mech: setattr(mech.turn.blows[0], "strike", Strike.CHARGE),
        lambda battle, mech: setattr(mech.turn.blows[0], "strike", Strike.DEATH_FROM_ABOVE),
        lambda battle, mech: moved(battle, SPOTTER, Mode.SPRINT),
        lambda battle, mech: setattr(mech, "unjamming", True),
        lambda battle, mech: setattr(mech, "shut_down", True),
        lambda battle, mech: attach(battle, SPOTTER, Munition.HAYWIRE_POD),
    ],
)
def test_who_cannot_spot(tabletop, prevent):
    battle = lobbing(tabletop)
    mech = battle.state.mechs[SPOTTER]
    assert can_spot(mech)
    prevent(battle, mech)
    assert not can_spot(mech)


def test_indirect_fire_cannot_be_aimed(tabletop):
    battle = lobbing(tabletop, ("Thunderbolt 5", "Ammo Thunderbolt 5"))
    answer(battle, "spot", TARGET)
    battle.state.mechs[TARGET].unconscious = True
    answer(battle, "weapon_target", TARGET, unit=GUNNER)
    assert not is_asked(battle, "aim", GUNNER)


@pytest.mark.parametrize("mark", ["IV", "V"])
def test_artemis_does_not_help_a_lob(tabletop, mark):
    items = ("Clan LRM 5", f"Clan Artemis {mark} FCS", f"Clan Ammo LRM 5 Artemis {mark}")
    shot = planned(spotted(tabletop, items), GUNNER)
    assert (shot.needed, shot.cluster_modifier) == (5, 0)


def test_c3_does_not_help_a_lob(tabletop):
    battle = spotted(tabletop, ("Thunderbolt 5", "Ammo Thunderbolt 5", "C3 Slave"), ("C3 Master",))
    assert lob(battle) == 4 + 1 + 2


@pytest.mark.parametrize(
    ("items", "is_spotted", "woods", "expected"),
    [(NARC, False, 1, (5, 0)), (NARC, True, 1, (6, 2)), (NARC, True, 2, (5, 0)), (LRM, True, 2, (7, 0))],
)
def test_a_homing_pod_does_for_a_spotter_and_ruling_a_poor_spotter_is_passed_over(
    tabletop, items, is_spotted, woods, expected
):
    battle = (spotted if is_spotted else lobbing)(tabletop, items, hexes={"0805": f"woods:{woods}"})
    attach(battle, TARGET, Munition.HOMING_POD)
    shot = planned(battle, GUNNER)
    assert (shot.needed, shot.cluster_modifier) == expected


def test_a_pod_guides_only_missiles_made_for_it(tabletop):
    battle = lobbing(tabletop)
    attach(battle, TARGET, Munition.HOMING_POD)
    assert lob(battle) is NEVER


def tag(battle, roll=12):
    assert is_asked(battle, "designation")
    script(battle, two(roll))
    play(battle, TARGET)


@pytest.mark.parametrize(
    ("spotter", "needed"),
    [(("TAG",), 4 + 1), (("C3 Master",), 4 + 1), (("TAG", "Targeting Computer"), 4 + 1)],
)
def test_tag_is_a_standard_attack_without_damage_or_a_computers_help(tabletop, spotter, needed):
    battle = lobbing(tabletop, spotter=spotter, hexes={"0805": "woods:1"})
    tag(battle)
    assert (seen(battle, "designated", "needed"), happened(battle, "hit")) == ([needed], [])
    assert battle.state.mechs[SPOTTER].turn.fired_from == 0  # so its limbs are free to strike


@pytest.mark.parametrize(("item", "needed"), [("TAG", [4]), ("Clan Light TAG", [6]), ("C3 Slave", []), ("C3i", [])])
def test_what_can_designate_at_five_hexes(tabletop, item, needed):
    battle = firefight(tabletop, [at("0812", item)], [at("0807")])
    if is_asked(battle, "designation"):
        play(battle, 1)
    assert seen(battle, "designated", "needed") == needed


def test_a_master_that_is_hit_loses_its_tag(tabletop):
    battle = lobbing(tabletop, spotter=("C3 Master",))
    cripple(battle.state.mechs[SPOTTER], RT, Part.GEAR)
    assert not is_asked(battle, "designation")


@pytest.mark.parametrize(("lost", "is_able"), [((), True), ((LA,), False)])
def test_a_prone_mech_cannot_designate_with_the_arm_that_it_must_lean_on(tabletop, lost, is_able):
    blue = at("0812", right_arm=["TAG"])
    battle = firefight(tabletop, [blue], [at("0809")], optional_rules=["one_armed_prone_fire"])
    battle.state.mechs[0].prone = True
    tear_off(battle, *lost)
    assert is_asked(battle, "designation") == is_able


@pytest.mark.parametrize(("roll", "needed", "may_spot"), [(12, 5, False), (2, NEVER, True)])
def test_a_hit_with_tag_is_the_one_spot_and_a_miss_leaves_it_open(tabletop, roll, needed, may_spot):
    battle = lobbing(tabletop, spotter=("TAG",))
    tag(battle, roll)
    assert (lob(battle), is_asked(battle, "spot")) == (needed, may_spot)


def test_tag_does_not_count_as_a_target_of_the_weapon_phase(tabletop):
    battle = lobbing(tabletop, spotter=("Medium Laser", "TAG"), others=[at("0804")])
    tag(battle, 2)
    answer(battle, "weapon_target", 3)
    finish_turn(battle)
    assert seen(battle, "fired", "needed") == [4]


@pytest.mark.parametrize(("hexes", "needed"), [({}, 4), ({"0811": 0}, 4 + 2)])
def test_semi_guided_missiles_ignore_movement_and_when_lobbed_the_spotter_and_terrain_too(tabletop, hexes, needed):
    battle = lobbing(tabletop, GUIDED, ("TAG",), {"0805": "woods:2"} | hexes)
    tag(battle)
    moved(battle, SPOTTER, Mode.RUN)
    moved(battle, TARGET, Mode.JUMP, 5)
    assert lob(battle) == needed


def test_misconception_spotting_does_not_guide_munitions(tabletop):
    battle = spotted(tabletop, GUIDED)
    moved(battle, TARGET, Mode.RUN, 5)
    assert lob(battle) == 4 + 1 + 2


def test_a_designation_lasts_for_one_turn(tabletop):
    battle = lobbing(tabletop, GUIDED, ("TAG",))
    tag(battle)
    finish_turn(battle)
    assert lob(battle) is NEVER


def test_assist_spots_for_a_friend_who_needs_it(tabletop):
    battle = lobbing(tabletop, assist=True)
    answer(battle, "target", TARGET, unit=GUNNER)
    finish_turn(battle)
    assert (seen(battle, "spotted", "target"), seen(battle, "fired", "needed")) == ([TARGET], [5])


@pytest.mark.parametrize(("items", "designates"), [(LRM, False), (GUIDED, True)])
def test_assist_offers_tag_only_where_there_is_something_to_guide(tabletop, items, designates):
    assert is_asked(lobbing(tabletop, items, ("TAG",), assist=True), "designation") == designates
