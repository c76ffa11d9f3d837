"""Weapon tags, and the vocabulary of systems, talents and reserves."""

import pytest

import mechgym
from mechgym.core.lancer.terms import Stat
from tests.core.lancer.tabletop import (
    BLADE,
    BLUE,
    CRIT,
    GUN,
    HIT,
    MISS,
    PASS,
    accuracy_of,
    body,
    conditions,
    damage_to,
    decline,
    field,
    give,
    ground,
    lancer,
    mech,
    own_next_turn,
    pass_turn,
    red,
    shoot,
    terrain_at,
    turn_to,
    use,
    where,
)
from tests.core.scripting import happened, offered, play, question


def armed(*tags, foe="1015", **target):
    return field(mech("1010", GUN | {"tags": list(tags)}), mech(foe, **target))


@pytest.mark.parametrize(
    ("rolls", "tags", "damage"), [([MISS], [], [1]), ([HIT, 1], [], [1]), ([HIT, 5], [], [3]), ([MISS], ["ap"], [3])]
)
def test_reliable_always_deals_its_value_and_inherits_armour_piercing(rolls, tags, damage):
    battle = armed("reliable 3", *tags, armor=2)
    shoot(battle, *rolls)
    assert damage_to(battle, red(battle)) == damage


def test_reliable_damage_on_a_miss_knocks_nobody_back():
    battle = armed("reliable 3", "knockback 2")
    shoot(battle, MISS)
    assert question(battle) == "action"


def test_heat_follows_every_use():
    battle = armed("heat 2")
    shoot(battle, MISS)
    assert body(battle, BLUE).heat == 2


def test_smart_weapons_go_against_e_defense():
    battle = armed("smart", evasion=15, e_defense=6)
    shoot(battle, 6, 2)
    assert damage_to(battle, red(battle)) == [2]


@pytest.mark.parametrize(("tag", "engineering", "shots"), [("loading", 0, 1), ("limited 2", 0, 2), ("limited 2", 2, 3)])
def test_how_often_it_fires(tag, engineering, shots):
    battle = field(mech("1010", GUN | {"tags": [tag]}, build={"skills": {"engineering": engineering}}), mech("1015"))
    for _ in range(shots):
        shoot(battle, MISS)
        own_next_turn(battle)
    assert "weapon_1" not in offered(battle)


def test_ordnance_fires_before_all_else_and_not_at_whoever_engages_it():
    for picks in (["1011"], ["lock_on"], ["overcharge"]):
        battle = armed("ordnance")
        assert "weapon_1" in offered(battle)
        play(battle, *picks)
        assert "weapon_1" not in offered(battle)
    assert "weapon_1" not in offered(armed("ordnance", foe="1011"))


def test_ordnance_may_be_the_second_weapon_of_a_barrage():
    battle = field(mech("1010", GUN | {"tags": ["ordnance"]}, GUN), mech("1015"))
    play(battle, "barrage")
    shoot(battle, MISS, weapon=2)
    assert "weapon_1" in offered(battle)


def test_a_thrown_weapon_is_gone_until_its_owner_comes_for_it():
    battle = field(mech("1010", BLADE | {"tags": ["thrown 4"]}), mech("1014"))
    shoot(battle, HIT, 2, weapon=2)
    own_next_turn(battle)
    assert "weapon_2" not in offered(battle)
    play(battle, "1013")
    assert "weapon_1" in offered(battle)


def test_knockbacks_add_up():
    battle = field(mech("1010", GUN | {"tags": ["knockback 1"]}, talent={"bonuses": ["knockback 1"]}), mech("1012"))
    shoot(battle, HIT, 1)
    play(battle, "confirm")
    assert where(battle, red(battle)) == "1014"


def using(action, foe="1015", *rolls, target=None, **blue):
    battle = field(mech("1010", GUN, systems=[{"actions": [{"cost": "quick", **action}]}], **blue), mech(foe, GUN))
    own = body(battle, BLUE)
    own.hp, own.heat, own.burn = 4, 4, 2
    use(battle, "power_1", red(battle) if target is None else target, *rolls)
    return battle


@pytest.mark.parametrize(
    ("effect", "after"), [("repair 3", (7, 4, 2)), ("repair 9", (10, 4, 2)), ("cool 3", (4, 1, 2)), ("cure", (4, 4, 0))]
)
def test_effects_that_restore(effect, after):
    own = body(using({"effects": [effect]}), BLUE)
    assert (own.hp, own.heat, own.burn) == after


@pytest.mark.parametrize(("effect", "hex"), [("push 2", "1017"), ("pull 2", "1013"), ("pull 9", "1011")])
def test_effects_that_push_and_pull(effect, hex):
    battle = using({"range": 8, "effects": [effect]})
    assert where(battle, red(battle)) == hex


@pytest.mark.parametrize(("effect", "provokes"), [("move 3", True), ("teleport 3", False)])
def test_a_granted_move_provokes_and_a_teleport_does_not(effect, provokes):
    battle = using({"effects": [effect]}, "1011")
    assert offered(battle) & {"1007", "1006"} == {"1007"}
    play(battle, "1007")
    assert (question(battle) == "overwatch") == provokes


def test_an_effect_for_a_critical_hit_needs_one():
    battle = field(mech("1010", GUN | {"effects": [{"do": "shredded", "on": "crit"}]}), mech("1015"))
    shoot(battle, HIT, 1)
    assert conditions(battle, red(battle)) == set()
    play(battle, "overcharge")
    shoot(battle, CRIT, 1, 1)
    assert conditions(battle, red(battle)) == {"shredded"}


def test_smoke_is_soft_cover_until_the_end_of_its_users_next_turn():
    battle, accuracies = using({"range": 5, "blast": 1, "effects": ["smoke"]}, target="1010"), []
    body(battle, BLUE).burn = 0
    for _ in range(2):
        turn_to(battle, red(battle))
        accuracies.append(accuracy_of(battle, target=BLUE))
        pass_turn(battle)
    assert accuracies == [-1, 0]


def test_deployed_cover_is_an_object_like_any_other():
    battle = using({"deploys": {"kind": "cover", "size": 1}}, target="1011")
    turn_to(battle, red(battle))
    assert (accuracy_of(battle, target=BLUE), terrain_at(battle, "1011").hp) == (-2, 10)


def test_a_drone_fires_as_its_owners_turn_ends_and_its_loss_destroys_its_system():
    drone = {"kind": "drone", "strike": {"attack": "ranged", "range": 4, "damage": "3 energy"}}
    battle = using({"deploys": drone}, target="1012")
    pass_turn(battle, PASS, HIT)
    decline(battle, "brace")
    assert damage_to(battle, red(battle)) == [3]
    shoot(battle, 10, 5, target="1012")
    assert lancer(battle, BLUE).sheet.gear[1].destroyed


def test_a_core_power_is_spent_once_and_its_bonus_lasts_the_battle():
    battle = mechgym.Battle(
        {
            "game": "lancer",
            "assist": False,
            "board": {"terrain": [ground("0101")]},
            "sides": [[{"mech": "Linesman", "hex": "1010"}], [{"mech": "Rampart", "hex": "1015"}]],
        },
        0,
        record=True,
    )
    (core,) = (action for action in battle.legal_actions() if battle.describe(action) == "use Strike Sparks")
    before = accuracy_of(battle, "invade")
    battle.step(core)
    own_next_turn(battle)
    assert (before, accuracy_of(battle, "invade"), core in battle.legal_actions()) == (0, 1, False)


@pytest.mark.parametrize(
    ("bonus", "applies"),
    [
        ({}, True),
        ({"attacks": ["rifle"]}, True),
        ({"attacks": ["melee"]}, False),
        ({"attacks": ["ranged"], "damage": ["energy"]}, False),
        ({"mounts": ["main"]}, True),
        ({"when": "steady"}, True),
        ({"when": "close"}, False),
        ({"when": "target_larger"}, True),
        ({"when": "target_hampered"}, False),
        ({"when": "target_locked"}, False),
        ({"when": "overwatch"}, False),
        ({"when": "danger_zone"}, False),
        ({"while_active": True}, False),
    ],
    ids=str,
)
def test_which_attacks_a_bonus_helps(bonus, applies):
    assert (
        accuracy_of(field(mech("1010", GUN, talent={"bonuses": [{"stat": "accuracy", **bonus}]}), mech("1015", size=2)))
        == applies
    )


def test_a_bonus_for_once_a_round_comes_back_with_its_turn():
    battle = field(mech("1010", GUN, talent={"bonuses": [{"stat": "accuracy", "once_a_round": True}]}), mech("1015"))
    shoot(battle, MISS, 1)
    assert accuracy_of(battle, "invade") == 0
    own_next_turn(battle)
    assert accuracy_of(battle, "invade") == 1


def test_more_range_does_not_lengthen_a_line():
    blue = mech("1010", GUN, GUN | {"range": None, "line": 10}, talent={"bonuses": ["range 2"]})
    assert [power.reach + power.size for power in lancer(field(blue, mech("2323")), BLUE).sheet.powers[:2]] == [12, 10]


def reserved(name, *terrain, foe="1015", **frame):
    return field(
        mech("1010", GUN | {"tags": ["limited 1"]}, unit={"reserves": [name]}, **frame),
        mech(foe, GUN, e_defense=3),
        *terrain,
    )


def test_reserves_that_change_a_number():
    assert lancer(reserved("ammo"), BLUE).sheet.gear[0].uses == 2
    assert lancer(reserved("extra_repairs"), BLUE).repairs == 4 + 2
    assert lancer(reserved("core_battery", core={"Core": {}}), BLUE).sheet.gear[2].uses == 2
    assert body(reserved("reinforced_agility"), BLUE).stats[Stat.AGILITY_ACCURACY] == 1
    assert accuracy_of(reserved("accurate_tech"), "invade") == 1


def test_reserves_that_change_a_rule():
    assert "fly" in offered(reserved("jump_jets"))
    give(servos := reserved("boosted_servos"), BLUE, "slowed")
    pass_turn(sealed := reserved("environmental_shielding", ground("1010", dangerous="burn")))
    shoot(smart := reserved("smart_ammo"), 3, 2)
    assert ("boost" in offered(servos), happened(sealed, "checked"), damage_to(smart, red(smart))) == (True, [], [2])


def test_a_bombardment_is_one_full_action_for_3d6_in_blast_2():
    battle = reserved("bombardment", foe="1023")
    use(battle, "power_1", "1021", 1, 2, 3)
    own_next_turn(battle)
    assert (damage_to(battle, red(battle)), "power_1" in offered(battle)) == ([6], False)


def test_a_redundant_repair_stabilizes_for_free():
    battle = reserved("redundant_repair")
    body(battle, BLUE).heat = 4
    play(battle, "power_1")
    assert (body(battle, BLUE).heat, "stabilize" in offered(battle)) == (0, True)


def test_a_deployable_shield_gives_soft_cover_to_friends_within_2():
    battle = reserved("deployable_shield")
    play(battle, "power_1", "1009", "end_turn")
    assert accuracy_of(battle, target=BLUE) == -1
