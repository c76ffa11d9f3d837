"""What a picture of a battle is given to show."""

import pytest

import mechgym
from mechgym.core.frame_zero.terms import Progress, Stage, System
from mechgym.core.scene import Ground, Tile, Trait
from mechgym.envs.rendering import render
from tests.core.frame_zero.tabletop import (
    BLUE,
    RED,
    SOLDIER,
    begin,
    finish_turn,
    label,
    scenario,
    select,
    start,
    strike,
    tabletop,
    take_losses,
    wall,
    wear_down,
    within,
)
from tests.core.scripting import play, question

EVERYTHING = {"climbing": True, "board.hostile": 0.15, "special_objective": "fixed", "split_range": True}


def token(battle, tag):
    return next(token for token in battle.scene().tokens if token.tag == tag)


def tile(battle, hex):
    return battle.scene().tiles[int(hex[2:]) - 1][int(hex[:2]) - 1]


def chips(rack):
    return " ".join(f"({chip.text})" if chip.lost else chip.text for chip in rack.chips)


def duel(blue=SOLDIER, red=SOLDIER, **settings):
    return tabletop({"1010": blue}, {"1014": red}, **settings)


@pytest.mark.usefixtures("interpreted")
class TestScene:
    def test_structures_are_told_by_their_height_and_company(self):
        terrain = [
            wall("0505", pieces=7),
            wall("0705", "0706"),
            wall("0905", bricks=2),
            wall("1105", bricks=13, ladder=True, hostile=True),
            {"hexes": ["1305"], "roof": True},
        ]
        battle = duel(terrain=terrain, climbing=True)
        assert [tile(battle, hex) for hex in ("0505", "0705", "0905", "1105", "1305", "1505")] == [
            Tile(0, (Ground.TREE,), 0, 7),
            Tile(0, (Ground.WALL,), 0, 12),
            Tile(0, (Ground.LOW_WALL,), 0, 12),
            Tile(2, (Ground.BUILDING, Ground.LADDER, Ground.HAZARD), 0, 12),
            Tile(0, (Ground.ROOF,), 0, 12),
            Tile(0, (), 0),
        ]

    def test_an_attack_on_a_wall_leaves_debris_and_the_rest_a_wall(self):
        battle = duel(terrain=[wall("1012", "1013")])
        strike(battle, [6, 6, 1], target="1012")
        (shot,) = battle.scene().shots
        assert (shot.text, shot.struck, shot.at_ground) == ("B0 at terrain 1012: hit with 3 dice", True, True)
        assert (tile(battle, "1012"), tile(battle, "1013").ground) == (Tile(0, (Ground.DEBRIS,), 0), (Ground.WALL,))

    def test_a_card_shows_what_is_left_of_the_design(self):
        battle = duel("2Rd & d8 2B 2Rd8", "1Rh & 1Rd 1Y", split_range=True)
        frame = battle.state.frames[BLUE]
        frame.systems[System.DIRECT_WEAPON], frame.systems[System.DEFENSE], frame.whites = 1, 0, 1
        assert chips(*token(battle, "B0").racks) == "2Rd (+d8) (1B) (1B) W (W) 2Rd8"
        assert chips(*token(battle, "R0").racks) == "Rh/d 1Y W W"
        assert token(battle, "B0").notes == ("2 hits to destroy",)

    def test_a_turn_shows_its_dice_and_target_until_it_ends(self):
        battle = duel(gone={RED: 2})
        battle.state.frames[RED].spot = 5
        begin(battle, BLUE, "W6 W2 R5 R1 B4 G3 Y1", RED, defense="B4")
        blue, red = battle.scene().tokens
        assert (blue.acting, blue.done, red.acting, red.done) == (True, False, False, True)
        assert (chips(blue.racks[1]), blue.notes) == ("W6 W2 R5 R1 G3 Y1", ("target R0, direct fire",))
        assert blue.target == red.hex
        assert [(badge.name, badge.value) for badge in (*blue.badges, *red.badges)] == [
            ("defence", 4),
            ("defence", 2),
            ("spot", 5),
        ]
        battle.state.frames[RED].turn.progress = Progress.WAITING  # so that the round goes on
        finish_turn(battle)
        blue = token(battle, "B0")
        assert (blue.done, blue.target, len(blue.racks), len(blue.badges)) == (True, None, 1, 1)

    def test_a_range_is_not_told_before_it_is_chosen(self):
        battle = duel()
        select(battle, BLUE)
        play(battle, RED)
        assert (question(battle), token(battle, "B0").notes) == ("range", ("target R0",))

    def test_a_wreck_stays_where_it_fell_and_the_score_drops(self):
        battle = duel(gone={RED: 0})
        wear_down(battle, RED)
        strike(battle, [6, 1])
        take_losses(battle)
        scene, wreck = battle.scene(), token(battle, "R0")
        assert (wreck.destroyed, label(battle, wreck.hex), wreck.badges, wreck.done) == (True, "1014", (), False)
        assert [shot.text for shot in scene.shots] == ["B0 at R0: hit with 2 dice, 1 damage"]
        assert [(score.side, score.points, score.detail) for score in scene.scores] == [
            (0, 28, "4 assets at 7 each"),
            (1, 12, "3 assets at 4 each"),
        ]

    def test_stations_have_owners_and_the_special_objective_none(self):
        battle = duel(special_objective={"hex": "0510"})
        *stations, special = battle.scene().markers
        assert [(marker.side, marker.special) for marker in stations] == [(0, False)] * 3 + [(1, False)] * 3
        assert (label(battle, special.hex), special.side, special.special) == ("0510", None, True)

    def test_a_tie_shows_the_companies_without_their_spares(self):
        scene = start(scenario([[SOLDIER] * 4] * 2)).scene()
        assert "tie for defence" in scene.status
        assert [(token.hex, token.notes) for token in scene.tokens] == [(None, ("not yet fielded",))] * 8
        assert scene.markers == scene.zones == scene.shots == ()

    def test_the_perimeter_shows_once_a_station_is_placed(self):
        battle = start(scenario([[SOLDIER] * 4, [SOLDIER] * 5]))
        play(battle, "0303")
        (zone,) = battle.scene().zones
        assert (zone.side, {label(battle, hex) for hex in zone.hexes}) == (0, within(8, "0303"))

    def test_the_key_has_only_what_the_scenario_can_have(self):
        key = duel().scene().key
        assert key.traits == {Trait.TURNS, Trait.TARGETS}
        assert key.layer_names is None
        assert {"direct fire", "comms"} <= {name for _, name in key.chips}
        assert not {"artillery", "split range", "environmental"} & {name for _, name in key.chips}


@pytest.mark.parametrize(
    "overrides",
    [
        {"sides": 5, "turn_order": "per_unit"},
        {"size": "battle", "sides": 4},
        {"board.width": 8, "board.height": 8, "ruler": 3, **EVERYTHING},
    ],
)
def test_a_whole_battle_is_drawn_at_one_size(overrides):
    battle = mechgym.Battle("frame-zero-skirmish", 1, assist=False, overrides={**overrides, "doomsday": 2})
    bot, shapes, keys = mechgym.agent("random"), set(), set()
    while not battle.over:
        scene = battle.scene()
        keys.add(scene.key)
        assert not (scene.zones and battle.state.stage == Stage.BATTLE)
        if battle.state.decisions % 25 == 0:
            shapes.add(render(battle, "rgb_array").shape)
        battle.step(bot.act(battle))
    assert shapes == {render(battle, "rgb_array").shape}
    assert len(keys) == 1
    assert "the doomsday clock reached 0" in render(battle, "ansi")
    assert not any(token.acting for token in battle.scene().tokens)
