"""Two battles that differ only in one of red's secrets look the same to blue, until it is found."""

import pytest

from tests.core.battletech.duels import loaded
from tests.core.battletech.firefights import at, is_asked
from tests.core.battletech.special_cases import HIDDEN, support, unprepared
from tests.core.battletech.tabletop import play, script, two
from tests.envs.playing import frozen

BLUE = 0
SMALL = {"size": (7, 9)}
GUNNER = at("0409", "Medium Laser", walk=3, left_torso=["Jump Jet"] * 3)
COVER = {"0204": "woods:1", "0404": "woods:2", "0701": "water:2", "0101": "building:2;bldg_basement_type:1"}


def all_that_blue_sees(battle):
    seen = frozen(battle.observe(side=BLUE))
    seen |= {"events": battle.events(), "stats": battle.stats(), "scene": battle.scene(BLUE)}
    if battle.to_move == BLUE:
        seen["descriptions"] = {action: battle.describe(action) for action in battle.legal_actions()}
        seen["default"] = battle.default_action()
    return seen


def twins(first, *secrets):
    """Of a battle, each with red's own answers to its next questions."""
    battles = [first.clone() for _ in secrets]
    for battle, picks in zip(battles, secrets, strict=True):
        play(battle, *picks)
    return battles


def assert_alike(battles, until=lambda battle: battle.round > 1):
    """At each of blue's decisions, while both sides take their defaults."""
    assert battles[0].to_bytes() != battles[1].to_bytes()
    compared = 0
    while True:
        for battle in battles:
            while battle.to_move != BLUE:
                battle.step(battle.default_action())
        if until(battles[0]):
            break
        one, other = map(all_that_blue_sees, battles)
        assert [key for key in one if one[key] != other[key]] == []
        compared += 1
        for battle in battles:
            battle.step(battle.default_action())
    assert compared > 0


@pytest.mark.parametrize("assist", [True, False])
@pytest.mark.parametrize("other", [("0204", "lie_low", "face_ne"), ("0701", "face_s"), ("0101", "face_s")])
def test_a_lair(tabletop, other, assist):
    reds = [at(None, "C3 Slave", "Guardian ECM Suite", keys=HIDDEN), at("0601", "C3 Master", "Large Laser")]
    battle = unprepared(tabletop, [GUNNER], reds, COVER, assist=assist, **SMALL)
    assert_alike(twins(battle, ("0404", "face_s"), other))


def test_a_lair_while_its_own_side_decides(tabletop):
    battle = unprepared(tabletop, [GUNNER], [at(None, keys=HIDDEN)], COVER, **SMALL)
    for picks in ((["0404"], ["0701"]), (["0404", "face_s"], ["0701", "face_n"])):
        one, other = map(all_that_blue_sees, twins(battle, *picks))
        assert one == other


def test_a_drop_zone(tabletop):
    battle = unprepared(tabletop, [GUNNER], [at(None, "Medium Laser", keys={"drop": 1})], COVER, **SMALL)
    battles = twins(battle, ("0408", "face_s"), ("0101", "face_n"))
    assert_alike(battles, lambda battle: battle.stats()[1]["hex"])


@pytest.mark.parametrize(
    "other",
    [
        ["heavy_minefield", "0408"],
        ["light_minefield", "light_minefield", "decline", "0407", "0409"],
        ["sniper_copperhead", "0409", "decline"],
        ["light_strike", "heavy_air_cover"],
    ],
)
def test_what_was_bought_and_where_it_was_laid_or_plotted(tabletop, other):
    reds = [at("0401", "TAG", "Medium Laser")]
    battle = unprepared(tabletop, [GUNNER], reds, COVER, red=support(4), **SMALL)
    assert_alike(twins(battle, ["decline"], other))


@pytest.mark.parametrize("assist", [True, False])
def test_where_a_listed_minefield_lies_even_to_one_who_could_clear_it(tabletop, assist):
    blues = [{"hex": "0409", "right_torso": loaded("LRM 20")}]
    battle = unprepared(tabletop, blues, [at("0401")], red=support(heavy_minefield=1), assist=assist, **SMALL)
    assert_alike(twins(battle, ["0408"], ["0101"]))


def test_the_mark_of_a_shell_in_flight(tabletop):
    battle = unprepared(tabletop, [GUNNER], [at("0401")], red=support(long_tom=1), **SMALL)
    play(battle, "decline")
    assert is_asked(battle, "call", None)
    battles = twins(battle, ["long_tom", "0409"], ["long_tom", "0105"])
    assert_alike(battles, lambda battle: any(event.kind == "support_roll" for event in battle.events()))


def test_mines_that_a_shell_clears_unseen(tabletop):
    sides = {"blue": support(thumper=1), "red": support(heavy_minefield=1)}
    battle = unprepared(tabletop, [GUNNER], [at("0401")], **sides, **SMALL)
    play(battle, "0405", "decline")
    battles = twins(battle, ["0405"], ["0101"])
    for each in battles:
        assert is_asked(each, "call", None)
        script(each, two(12))
        play(each, "thumper", "0405")
    assert_alike(battles, lambda battle: battle.round > 2)


def test_a_side_sees_its_own_secrets(tabletop):
    battle = unprepared(tabletop, [GUNNER], [at(None, keys=HIDDEN)], COVER, **SMALL)
    one, other = (frozen(each.observe(side=1)) for each in twins(battle, ["0404", "face_s"], ["0204", "face_s"]))
    assert one != other
