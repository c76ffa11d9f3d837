"""How the bots use BattleTech's rarer attacks and its advanced equipment."""

import math

import pytest

import mechgym
from mechgym.agents.battletech import moving
from mechgym.core import compiler
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.terms import Mode, Strike
from tests.core.battletech.duels import ahead, duel, loaded
from tests.core.battletech.tabletop import Tabletop, happened

every_bot = pytest.mark.parametrize("bot", ["brawler", "tactician"])
either_assist = pytest.mark.parametrize("assist", [True, False], ids=["assisted", "manual"])

GUNS = {"center_torso": ["Medium Laser"] * 2, "left_torso": ["Medium Laser"] * 4, "sinks": 20}
MASC = {"walk": 4, "left_torso": ["MASC"] * 2, "center_torso": ["Small Laser"] * 2}
STEALTH = {"lines": {"armor": "Stealth"}, "left_torso": ["Guardian ECM Suite"] * 2, "sinks": 20}
ARROW = {"lines": {"techbase": "Clan"}, "left_torso": ["Arrow IV"] * 12, "right_torso": ["Ammo Arrow IV Homing"]}


@pytest.fixture
def tabletop(tmp_path):
    return Tabletop(tmp_path)


def finish_turn(battle, bot="tactician"):
    """Red stands still and holds its fire."""
    this = battle.round
    while battle.round == this and not battle.over:
        battle.step(mechgym.agent(bot).act(battle) if battle.to_move == 0 else battle.default_action())


def finish_turn_unmoved(battle, bot="tactician"):
    while not all(mech.turn.moved for mech in battle.state.mechs):
        battle.step(battle.default_action())
    finish_turn(battle, bot)


def blue_did(battle, kind, field, unit=0):
    return [values[field] for values in happened(battle, kind, unit)]


@every_bot
def test_an_unarmed_bot_charges_from_afar(tabletop, bot):
    battle, _, _ = duel(tabletop, {"walk": 8, "tons": 60, "piloting": 3}, {"tons": 30}, distance=8, first=1)
    finish_turn(battle, bot)
    assert blue_did(battle, "ramming", "strike") == [Strike.CHARGE]


@every_bot
def test_a_well_armed_bot_fires_and_does_not_ram(tabletop, bot):
    battle, _, _ = duel(tabletop, GUNS | {"walk": 4, "right_torso": ["Jump Jet"] * 4}, distance=4, first=1)
    finish_turn(battle, bot)
    assert (len(happened(battle, "fired", 0)), happened(battle, "ramming")) == (6, [])


@pytest.mark.parametrize(("piloting", "strikes"), [(1, [Strike.DEATH_FROM_ABOVE]), (8, [])])
def test_only_a_good_pilot_leaps_on_an_enemy_that_it_cannot_otherwise_reach(tabletop, piloting, strikes):
    """Red stands on a pillar, too high to kick or punch."""
    blue = {"walk": 4, "left_torso": ["Jump Jet"] * 4, "piloting": piloting, "armor": 30}
    battle, _, _ = duel(tabletop, blue, {"armor": 8}, hexes={ahead(3): 2}, first=1)
    finish_turn(battle)
    assert blue_did(battle, "ramming", "strike") == strikes


@every_bot
@pytest.mark.parametrize(("row", "strike"), [(1, Strike.PUSH), (5, Strike.KICK)])
def test_a_bot_pushes_only_where_there_is_somewhere_to_fall(tabletop, bot, row, strike):
    battle, _, _ = duel(tabletop, {"hex": f"08{row + 1:02}", "actuators": 4}, {"hex": f"08{row:02}"})
    finish_turn_unmoved(battle, bot)
    assert (Strike.PUSH in blue_did(battle, "struck", "strike"), len(happened(battle, "struck", 0)) > 0) == (
        strike == Strike.PUSH,
        True,
    )


@every_bot
@pytest.mark.parametrize(("strain", "times"), [(0, 1), (1, 0)])
def test_masc_is_engaged_to_get_into_range_but_not_while_strained(tabletop, bot, strain, times):
    battle, blue, _ = duel(tabletop, MASC, distance=9, first=1)
    blue.gear[0].strain = strain
    finish_turn(battle, bot)
    assert len(happened(battle, "engaged", 0)) == times


@every_bot
@pytest.mark.parametrize(("red", "mode"), [("0801", Mode.SPRINT), ("0810", Mode.RUN)])
def test_a_bot_sprints_only_while_it_has_no_shot_and_then_without_masc(tabletop, bot, red, mode):
    battle, _, _ = duel(tabletop, MASC | {"hex": "0817"}, {"hex": red}, first=1, optional_rules=["sprinting"])
    finish_turn(battle, bot)
    assert (blue_did(battle, "moved", "mode") == [Mode.SPRINT]) == (mode == Mode.SPRINT)
    assert mode == Mode.RUN or not happened(battle, "engaged")


@either_assist
@pytest.mark.parametrize(("friend", "targets"), [(ARROW, [2]), (GUNS, [])])
def test_tag_is_used_only_for_a_friend_that_it_can_guide(tabletop, assist, friend, targets):
    blues = [tabletop.mech("0812", "N", left_torso=["TAG", "Medium Laser"]), tabletop.mech("0816", "N", **friend)]
    battle = tabletop.battle(blues, tabletop.mech("0809", "S"), assist=assist)
    finish_turn_unmoved(battle)
    assert blue_did(battle, "designated", "target") == targets


@either_assist
def test_a_bot_spots_before_its_hidden_launcher_declares(tabletop, assist):
    blues = [tabletop.mech("0816", "N", left_torso=loaded("LRM 20")), tabletop.mech("0808", "N")]
    wall = dict.fromkeys(["0714", "0814", "0914"], 3)
    battle = tabletop.battle(blues, tabletop.mech("0805", "S"), wall, assist=assist)
    finish_turn_unmoved(battle)
    assert (blue_did(battle, "spotted", "target", unit=1), blue_did(battle, "fired", "target")) == ([2], [2])


@either_assist
@pytest.mark.parametrize(("gunnery", "shots"), [(3, 6), (8, 3)])
def test_a_rotary_cannon_fires_fewer_shots_at_longer_odds(tabletop, assist, gunnery, shots):
    battle, blue, _ = duel(tabletop, {"left_torso": loaded("Rotary AC/2"), "gunnery": gunnery}, assist=assist)
    finish_turn_unmoved(battle)
    assert blue.bins[0].full_shots - blue.bins[0].shots == shots


@either_assist
@pytest.mark.parametrize(("hexes", "deed"), [({}, "fired"), ({ahead(2): 3}, "charged")])
def test_a_capacitor_is_charged_only_for_want_of_a_shot(tabletop, assist, hexes, deed):
    build = {"left_torso": ["PPC"] * 3 + ["PPC Capacitor"]}
    battle, _, _ = duel(tabletop, build, distance=5, hexes=hexes, assist=assist)
    finish_turn_unmoved(battle)
    assert [kind for kind in ("fired", "charged") if happened(battle, kind, 0)] == [deed]


@either_assist
def test_myomer_is_brought_to_exactly_9_heat(tabletop, assist):
    build = {"lines": {"myomer": "Triple-Strength"}, "left_torso": ["Medium Laser"] * 4 + ["Small Laser"] * 3}
    battle, blue, _ = duel(tabletop, build, {"armor": 40}, assist=assist)
    finish_turn_unmoved(battle)
    finish_turn_unmoved(battle)
    assert blue.heat == 9


@either_assist
def test_heat_sinks_are_switched_off_for_myomer(tabletop, assist):
    """A run and three lasers build 11, of which 2 may be shed."""
    build = {"lines": {"myomer": "Triple-Strength"}, "left_torso": ["Medium Laser"] * 3}
    battle, _, _ = duel(tabletop, build, {"armor": 40}, assist=assist)
    finish_turn_unmoved(battle)
    assert blue_did(battle, "sinks_set", "off") == [8]


@either_assist
@pytest.mark.parametrize(("distance", "was_on", "switches"), [(10, False, [True]), (10, True, []), (3, True, [False])])
def test_stealth_is_on_only_beyond_short_range(tabletop, assist, distance, was_on, switches):
    battle, _, _ = duel(tabletop, STEALTH | {"keys": {"stealth": was_on}}, distance=distance, assist=assist)
    finish_turn_unmoved(battle)
    assert blue_did(battle, "switched", "is_on") == switches


@pytest.mark.parametrize("scenario", ["battletech-duel", "battletech-lance", "battletech-city"])
def test_passing_over_hopeless_moves_changes_no_choice(scenario, monkeypatch):
    battle, bot, compared = mechgym.Battle(scenario, 1), mechgym.agent("tactician"), 0
    while compared < 5:
        action = bot.act(battle)
        if battle.round > 3 and battle.state.decision.question == Question.DESTINATION:
            with compiler.running(compiler.Mode.INTERPRETED), monkeypatch.context() as patch:
                patch.setattr(moving, "hope_of_mode", lambda *_: math.inf)
                assert bot.act(battle) == action
            compared += 1
        battle.step(action)
