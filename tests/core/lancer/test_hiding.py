"""Hidden characters, mines, and what a side can learn of them."""

import pytest

from tests.core.lancer.tabletop import (
    BLUE,
    FAIL,
    GUN,
    HIT,
    PASS,
    conditions,
    damage_to,
    field,
    ground,
    mech,
    pass_turn,
    red,
    shoot,
    use,
    where,
)
from tests.core.scripting import happened, offered, play, script

WOOD = ground("1010 1009 1008 1110 1109 0910 0909 0809 1209", foliage=True)
MINES = {
    "tags": ["limited 2"],
    "actions": [
        {
            "cost": "quick",
            "deploys": {
                "kind": "mine",
                "strike": {"burst": 1, "save": "agility", "damage": "6 explosive", "tags": ["halved"]},
            },
        }
    ],
}


@pytest.mark.parametrize(
    ("terrain", "foe", "may_hide"),
    [
        ([], "1015", False),
        ([WOOD], "1015", True),
        ([WOOD], "1011", False),
        ([ground("1011", size=1)], "1015", True),
        ([ground("1012", size=1)], "1015", False),
        ([ground("1012", foliage=True)], "1015", False),
        ([ground("1012", size=2)], "1015", True),
    ],
    ids=["in the open", "in a wood", "engaged", "hard cover", "soft cover", "behind a tree", "out of sight"],
)
def test_where_it_can_hide(terrain, foe, may_hide):
    assert ("hide" in offered(field(mech("1010"), mech(foe), *terrain))) == may_hide


def test_the_invisible_hide_anywhere_until_they_are_visible_again():
    cloak = {"actions": [{"cost": "quick", "effects": [{"do": "invisible", "until": "users_next_start"}]}]}
    battle = field(mech("1010", systems=[cloak]), mech("1015"))
    play(battle, "power_1", "hide", "end_turn")
    assert conditions(battle, BLUE) == {"hidden", "invisible"}
    pass_turn(battle)
    assert conditions(battle, BLUE) == set()


def hidden(*path, foe=None, **blue):
    battle = field(mech("1010", GUN, **blue), foe or mech("1015", GUN, GUN | {"blast": 1}), WOOD)
    play(battle, "hide", *path)
    return battle


def seen_by_red(battle):
    return {key: table.tobytes() for key, table in battle.observe(side=1).items()}, [
        event.text for event in battle.events()
    ]


def test_a_foe_sees_and_reads_the_same_wherever_it_went():
    battles = hidden("1209", "end_turn"), hidden("0809", "end_turn")
    assert seen_by_red(battles[0]) == seen_by_red(battles[1])
    assert battles[0].determinize(1, 5).to_bytes() == battles[1].determinize(1, 5).to_bytes()
    assert battles[0].observe(side=0)["hexes"].tobytes() != battles[1].observe(side=0)["hexes"].tobytes()


def test_a_determinized_copy_puts_it_anywhere_that_it_could_be_hiding():
    battle = hidden("1008", "end_turn")
    assert {where(battle.determinize(1, seed), BLUE) for seed in range(200)} == set(WOOD["hexes"])
    assert {where(battle.determinize(0, seed), BLUE) for seed in range(5)} == {"1008"}


def test_it_cannot_be_targeted_but_an_area_finds_it():
    battle = hidden("1008", "end_turn")
    assert not offered(battle) & {"weapon_1", "invade", "lock_on"}
    shoot(battle, HIT, 1, 4, weapon=2, target="1009")
    assert (damage_to(battle, BLUE), conditions(battle, BLUE)) == ([4], {"hidden"})


@pytest.mark.parametrize("picks", [["boost", "1009"], ["weapon_1"], ["lock_on"], ["1011"]], ids=str)
def test_boosting_any_hostile_action_and_leaving_cover_end_it(picks):
    battle = hidden(*picks)
    assert conditions(battle, BLUE) == set()


def test_it_is_seen_once_a_foe_flanks_its_cover():
    battle = field(mech("1010"), mech("1013"), ground("1011", size=1))
    play(battle, "hide", "end_turn", "1210")
    assert conditions(battle, BLUE) == set()


def test_its_first_attack_is_from_hiding():
    battle = hidden(talent={"bonuses": [{"stat": "bonus_damage", "amount": 3, "when": "from_hiding"}]})
    shoot(battle, HIT, 1)
    play(battle, "overcharge")
    shoot(battle, HIT, 1)
    assert damage_to(battle, red(battle)) == [4, 1]


@pytest.mark.parametrize(("rolls", "is_found"), [([10, 10], True), ([9, 10], False)])
def test_a_search_is_systems_against_agility(rolls, is_found):
    battle = hidden("end_turn")
    use(battle, "search", BLUE, *rolls)
    assert ("weapon_1" in offered(battle)) == is_found


def test_a_search_beyond_sensors_is_offered_and_fails():
    battle = hidden("1008", "end_turn", foe=mech("1015", sensors=6))
    use(battle, "search", BLUE, PASS, FAIL)
    assert conditions(battle, BLUE) == {"hidden"}


def test_a_move_into_its_hex_looks_legal_and_stops_on_contact():
    battle = hidden("end_turn", foe=mech("1013"))
    play(battle, "1010")
    assert (where(battle, red(battle)), conditions(battle, BLUE)) == ("1011", set())


def mined(hex="1011"):
    battle = field(mech("1010", systems=[MINES]), mech("1015"))
    play(battle, "power_1", hex, "1006", "end_turn")
    return battle


def test_a_foe_cannot_tell_where_a_mine_was_planted():
    assert seen_by_red(mined("1011")) == seen_by_red(mined("0910"))


@pytest.mark.parametrize(("save", "damage"), [(PASS, 3), (FAIL, 6)])
def test_a_mine_goes_off_when_anyone_comes_adjacent_and_stops_the_move(save, damage):
    battle = mined()
    script(battle, save)
    play(battle, "1011")
    assert (damage_to(battle, red(battle)), where(battle, red(battle))) == ([damage], "1012")


def test_a_mine_arms_only_as_the_turn_ends_and_none_goes_beside_it():
    battle = field(mech("1010", systems=[MINES]), mech("2323"))
    play(battle, "power_1", "1011", "1111", "overcharge", "power_1")
    assert (happened(battle, "checked"), offered(battle)) == ([], {"1110", "1210", "1211"})


@pytest.mark.parametrize(("option", "target", "rolls"), [("search", "1010", [10]), ("scan", BLUE, [])])
def test_a_systems_check_or_a_scan_of_its_planter_finds_a_mine(option, target, rolls):
    battle = mined()
    play(battle, "1013")
    assert "disarm" not in offered(battle)
    use(battle, option, target, *rolls)
    assert "disarm" in offered(battle)


@pytest.mark.parametrize(("die", "kind"), [(10, "destroyed"), (9, "used")])
def test_a_mine_that_is_not_disarmed_goes_off(die, kind):
    battle = mined()
    play(battle, "1013")
    use(battle, "scan", BLUE)
    use(battle, "disarm", "1011", die)
    assert [event.kind for event in battle.events() if event.kind in ("used", "destroyed") and event.unit is None] == [
        kind
    ]
    assert bool(damage_to(battle, red(battle))) == (kind == "used")
