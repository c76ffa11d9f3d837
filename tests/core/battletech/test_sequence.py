"""Deployment, initiative, the order of play and victory (pp. 10-12)."""

import itertools

import pytest

from mechgym.core.battletech.damage.criticals import lose_location
from mechgym.core.battletech.foresight.appraisal import reappraise
from mechgym.core.battletech.initiative import roll_initiative
from mechgym.core.battletech.terms import Edge, Location, Part, Phase, Posture
from tests.core.battletech.duels import cripple, rolling
from tests.core.battletech.manoeuvres import CHEST, FAIL, PASS, jets, labels, manners, move, tumble
from tests.core.battletech.tabletop import happened, offered, play, play_defaults_until, question, script, two

LASER = {"right_torso": ["Medium Laser"], "walk": 1}
HIT, MISS = two(12), two(2)


def facing_off(tabletop, blue=LASER, red=LASER, red_hex="0809", **settings):
    blue, red = tabletop.mech("0812", "N", **blue), tabletop.mech(**{"hex": red_hex, "facing": "S"} | red)
    return tabletop.battle(blue, red, **settings)


def ranks(tabletop, blue, red, rows=(1, 17), build=None, **settings):
    """Two rows of 'Mechs that face each other."""
    sides = [
        [tabletop.mech(f"{n % 16 + 1:02}{row + n // 16:02}", facing, **build or {"walk": 1}) for n in range(count)]
        for count, row, facing in zip((blue, red), rows, "SN", strict=True)
    ]
    return tabletop.battle(*sides, **settings)


def finish_round(battle):
    start = battle.round
    while battle.round == start and not battle.over:
        battle.step(battle.default_action())


def sides_that(battle, kind):
    return [battle.stats()[event.unit]["side"] for event in battle.events() if event.kind == kind and event.round == 1]


def weaken(mech):
    """One more point on the centre torso destroys it."""
    mech.sections[Location.CENTER_TORSO].armor, mech.sections[Location.CENTER_TORSO].structure = 0, 1


@pytest.mark.parametrize(("totals", "winner"), [((8, 7), 0), ((2, 3), 1), ((7, 7, 12, 12, 5, 9), 1)])
def test_the_higher_roll_wins_the_initiative_and_ties_are_rolled_again(tabletop, totals, winner):
    battle = facing_off(tabletop, first=winner)
    with rolling(battle, *map(two, totals)):
        roll_initiative(battle.state)
    assert battle.state.initiative == winner


def test_initiative_is_rolled_anew_each_turn(tabletop):
    battle = ranks(tabletop, 1, 1, first=0)
    script(battle, two(9), two(4))
    finish_round(battle)
    assert (battle.round, battle.to_move) == (2, 1)


@pytest.mark.parametrize("loser", [0, 1])
def test_the_loser_moves_declares_and_resolves_first(tabletop, loser):
    battle, asked = facing_off(tabletop, red_hex="0811", first=loser), []
    script(battle, MISS, MISS, MISS, MISS)
    answers = {"salvo": "fire_cool", "blow": "punch_left"}
    while battle.round == 1:
        name, side = question(battle), battle.to_move
        asked.append((Phase(battle.state.phase), side))
        if name in ("target", "blow_target") or name in answers:
            play(battle, answers.get(name, 1 - side))
        else:
            battle.step(battle.default_action())
    phases = Phase.MOVEMENT, Phase.WEAPON_ATTACK, Phase.PHYSICAL_ATTACK
    assert [turn for turn, _ in itertools.groupby(asked)] == list(itertools.product(phases, (loser, 1 - loser)))
    assert sides_that(battle, "fired") == sides_that(battle, "struck") == [loser, 1 - loser]


def test_misconception_nothing_is_resolved_until_all_have_declared(tabletop):
    battle = facing_off(tabletop)
    play_defaults_until(battle, "target")
    play(battle, 1)
    assert (battle.to_move, question(battle), happened(battle, "fired")) == (1, "target", [])
    play(battle, "hold")
    assert len(happened(battle, "fired")) == 1


def test_a_player_picks_which_mech_moves_and_each_moves_once(tabletop):
    battle = ranks(tabletop, 3, 3)
    assert offered(battle) == {0, 1, 2}
    play(battle, 1, "0201", "stand_still", 5, "0317", "stand_still")
    assert offered(battle) == {0, 2}


@pytest.mark.parametrize(
    ("small", "large", "each_time"),
    [
        pytest.param(10, 18, [1, 1] + [2] * 8, id="p12 first table"),
        pytest.param(5, 14, [2, 3, 3, 3, 3], id="p12 second table"),
        (3, 3, [1, 1, 1]),
        (2, 3, [1, 2]),
        (1, 4, [4]),
    ],
)
@pytest.mark.parametrize("first", [0, 1])
def test_unequal_numbers(tabletop, small, large, each_time, first):
    battle = ranks(tabletop, large, small, first=first)
    finish_round(battle)
    pairs = [[0] * count + [1] if first == 0 else [1] + [0] * count for count in each_time]
    assert sides_that(battle, "moved") == list(itertools.chain(*pairs))


def test_unequal_numbers_govern_fire_too(tabletop):
    battle, declared = ranks(tabletop, 4, 2, rows=(8, 11), build=LASER, first=1, assist=False), []
    while battle.round == 1:
        if question(battle) == "posture":
            declared.append(battle.to_move)
        battle.step(battle.default_action())
    assert declared == [1, 0, 0, 1, 0, 0]


def test_misconception_an_immobile_mech_can_use_up_a_selection(tabletop):
    battle = ranks(tabletop, 2, 2)
    battle.state.mechs[0].shut_down = True
    play(battle, 0)
    assert (battle.to_move, question(battle)) == (1, "selection")


def test_an_unarmed_mech_can_use_up_a_fire_selection(tabletop):
    battle = ranks(tabletop, 2, 2, assist=False)
    while battle.state.phase == Phase.MOVEMENT:
        battle.step(battle.default_action())
    assert (battle.to_move, offered(battle)) == (0, {0, 1})
    play(battle, 1)
    assert (battle.to_move, offered(battle)) == (1, {2, 3})


def test_a_destroyed_mech_leaves_the_map_and_has_no_more_selections(tabletop):
    blue = [tabletop.mech("0812", "N", **LASER)]
    battle = tabletop.battle(blue, [tabletop.mech(hex, "S", walk=1) for hex in ("0811", "0101")])
    weaken(battle.state.mechs[1])
    play_defaults_until(battle, "target")
    script(battle, HIT, CHEST, two(2), two(12))
    play(battle, 1)
    assert (battle.round, "0811" in offered(battle)) == (2, True)
    finish_round(battle)
    assert [event.unit for event in battle.events() if event.kind == "moved" and event.round == 2] == [0, 2]


def test_a_twist_lasts_through_the_physical_phase_and_no_longer(tabletop):
    battle = facing_off(tabletop, red_hex="0811", assist=False)
    play_defaults_until(battle, "posture")
    play(battle, "twist_left")
    play_defaults_until(battle, "blow_target")
    assert battle.state.mechs[0].turn.posture == Posture.TWIST_LEFT
    finish_round(battle)
    assert battle.state.mechs[0].turn.posture == Posture.STRAIGHT


@pytest.mark.parametrize(("depth", "wounds"), [(1, 0), (2, 1)])
def test_a_submerged_warrior_without_life_support_is_hurt_in_the_end_phase(tabletop, depth, wounds):
    battle = facing_off(tabletop, hexes={"0812": f"water:{depth}"})
    cripple(battle.state.mechs[0], Location.HEAD, Part.LIFE_SUPPORT)
    finish_round(battle)
    assert (battle.state.mechs[0].wounds, len(happened(battle, "consciousness_roll"))) == (wounds, wounds)


@pytest.mark.parametrize(
    ("option", "own", "other"),
    [
        ("edge_north", Edge.NORTH, Edge.SOUTH),
        ("edge_east", Edge.EAST, Edge.WEST),
        ("edge_south", Edge.SOUTH, Edge.NORTH),
        ("edge_west", Edge.WEST, Edge.EAST),
    ],
)
def test_the_winner_picks_an_edge_and_the_loser_gets_the_opposite(tabletop, option, own, other):
    battle = tabletop.battle(tabletop.mech(walk=1), tabletop.mech(walk=1), first=0)
    assert (battle.to_move, question(battle)) == (1, "edge")
    play(battle, option)
    assert list(battle.state.edges) == [other, own]


def entering(tabletop, edge="north", hexes=None, **build):
    return tabletop.battle(tabletop.mech(**build), tabletop.mech("0809", "N", walk=1), hexes, edges=(edge, None))


@pytest.mark.parametrize(("edge", "corner", "facing"), [("north", "1601", "s"), ("south", "0117", "n")])
def test_a_corner_is_not_entered_from_beyond_the_other_edge(tabletop, edge, corner, facing):
    """Woods take both Running MP, so none is left for turning."""
    assert manners(entering(tabletop, edge, {corner: "woods:1"}, walk=1), corner) == {f"run_{facing}"}


@pytest.mark.parametrize(
    ("edge", "part", "lines"),
    [("north", 2, ("01", "02")), ("south", 2, ("16", "17")), ("west", 0, ("01", "02")), ("east", 0, ("15", "16"))],
)
def test_the_first_hex_of_the_map_costs_mp_like_any_other(tabletop, edge, part, lines):
    battle = entering(tabletop, edge, walk=1)
    assert offered(battle) == {hex for hex in labels(16, 17) if hex[part : part + 2] in lines}


def test_a_mech_enters_walking_running_or_jumping(tabletop):
    battle = entering(tabletop, hexes={"0201": "woods:2"}, walk=3, **jets(2))
    modes = [{manner.split("_")[0] for manner in manners(battle, f"08{row:02}")} for row in range(2, 7)]
    assert modes == [{"walk", "run", "jump"}, {"walk", "run"}, {"run"}, {"run"}, set()]
    assert {manner for manner in manners(battle, "0201") if manner.startswith("walk")} >= {"walk_s"}


def test_entering_counts_the_first_hex_as_moved(tabletop):
    battle = entering(tabletop, walk=3)
    move(battle, "0803", "walk_s")
    assert [moved["hexes"] for moved in happened(battle, "moved", 0)] == [3]


def test_entering_by_rubble_takes_its_roll(tabletop):
    battle = entering(tabletop, hexes={f"{column:02}01": "rubble:1" for column in range(1, 17)}, walk=3)
    with rolling(battle, FAIL, *tumble()):
        move(battle, "0802", "walk_s")
    assert (battle.stats()[0]["hex"], battle.stats()[0]["prone"]) == ("0801", True)


def test_ruling_a_mech_that_cannot_enter_waits(tabletop):
    battle = entering(tabletop, hexes={f"{column:02}01": "water:3" for column in range(1, 17)})
    finish_round(battle)
    assert (battle.over, battle.state.mechs[0].in_play, happened(battle, "moved", 0)) == (False, True, [])


def exchange(tabletop, blue_roll, red_roll):
    battle = facing_off(tabletop)
    for mech in battle.state.mechs:
        weaken(mech)
    play_defaults_until(battle, "target")
    script(battle, *[die for roll in (blue_roll, red_roll) for die in ((roll, CHEST) if roll == HIT else (roll,))])
    play(battle, 1, 0)
    return battle


@pytest.mark.parametrize(("blue", "red", "returns"), [(HIT, MISS, (1, -1)), (MISS, HIT, (-1, 1))])
def test_the_side_with_the_last_mech_wins(tabletop, blue, red, returns):
    battle = exchange(tabletop, blue, red)
    assert (battle.cause, battle.returns, battle.truncated) == ("last_standing", returns, False)


def test_last_mechs_that_destroy_each_other_draw(tabletop):
    battle = exchange(tabletop, HIT, HIT)
    assert (battle.cause, battle.returns) == ("mutual_destruction", (0, 0))


def test_ruling_last_mechs_lost_in_different_phases_of_one_turn_draw(tabletop):
    battle = facing_off(tabletop)
    blue, red = battle.state.mechs
    weaken(red)
    cripple(blue, Location.HEAD, Part.LIFE_SUPPORT)
    play_defaults_until(battle, "target")
    blue.wounds = blue.wounds_rolled = 5
    blue.turn.heat = 23
    script(battle, HIT, CHEST, PASS)
    play(battle, 1)
    play(battle, "fire_all", "hold")
    while not battle.over:
        battle.step(battle.default_action())
    assert (battle.round, battle.cause) == (1, "mutual_destruction")


def test_the_round_cap_truncates_with_no_winner(tabletop):
    battle = ranks(tabletop, 1, 1, max_rounds=2)
    finish_round(battle)
    assert not battle.over
    finish_round(battle)
    assert (battle.truncated, battle.round, battle.returns) == (True, 2, (0, 0))


def legless(battle, unit):
    for leg in (Location.LEFT_LEG, Location.RIGHT_LEG):
        lose_location(battle.state, unit, leg)
    battle.state.mechs[unit].prone = True


def hipless(battle, unit):
    for leg in (Location.LEFT_LEG, Location.RIGHT_LEG):
        cripple(battle.state.mechs[unit], leg, Part.HIP)


def gyroless(battle, unit):
    cripple(battle.state.mechs[unit], Location.CENTER_TORSO, Part.GYRO, Part.GYRO)
    battle.state.mechs[unit].prone = True


def one_legged(battle, unit):
    lose_location(battle.state, unit, Location.LEFT_LEG)
    battle.state.mechs[unit].prone = True


def past_standing(battle, unit):
    """It would need 5 + 5 + 3."""
    one_legged(battle, unit)
    cripple(battle.state.mechs[unit], Location.CENTER_TORSO, Part.GYRO)


def overheated(battle, unit):
    battle.state.mechs[unit].heat = 20


UNARMED, AWAY = {"walk": 1}, LASER | {"facing": "N"}
JUMPER_WITH_SPARE_AMMUNITION = UNARMED | jets(1) | {"left_arm": ["Ammo SRM 2"]}


@pytest.mark.parametrize(
    ("harm", "red", "layout", "is_draw"),
    [
        pytest.param(legless, UNARMED, {}, True, id="unarmed"),
        pytest.param(legless, LASER, {"red_hex": "0803"}, False, id="just in range"),
        pytest.param(legless, LASER, {"red_hex": "0802"}, True, id="out of range"),
        pytest.param(legless, LASER, {"hexes": {"0810": 3}}, True, id="out of sight"),
        pytest.param(legless, AWAY, {}, True, id="facing away, and cannot turn"),
        pytest.param(gyroless, AWAY, {}, False, id="facing away, but can turn"),
        pytest.param(hipless, LASER | {"facing": "NE"}, {}, False, id="can twist to bear"),
        pytest.param(hipless, UNARMED, {"red_hex": "0811"}, False, id="can punch"),
        pytest.param(hipless, UNARMED, {}, True, id="cannot walk"),
        pytest.param(hipless, UNARMED | jets(1), {}, False, id="can jump"),
        pytest.param(hipless, JUMPER_WITH_SPARE_AMMUNITION, {"red_hex": "0802"}, False, id="can jump after dumping"),
        pytest.param(one_legged, UNARMED, {}, False, id="may yet stand"),
        pytest.param(past_standing, UNARMED, {}, True, id="can never stand"),
        pytest.param(overheated, UNARMED, {}, False, id="will cool down"),
    ],
)
def test_mechs_that_can_neither_move_nor_harm_each_other_draw(tabletop, harm, red, layout, is_draw):
    battle = facing_off(tabletop, UNARMED, red, max_rounds=1, **layout)
    play(battle, "0812", "stand_still")
    legless(battle, 0)
    harm(battle, 1)
    for mech in battle.state.mechs:
        reappraise(mech)
    finish_round(battle)
    assert battle.cause == ("stalemate" if is_draw else "round_cap")
