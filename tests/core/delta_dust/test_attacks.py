"""The roll to hit: defences, range, crowding, fire control, arcs, dodges and parries."""

import pytest

from mechgym.core.delta_dust.terms import Arc, Hit
from tests.core.delta_dust.tabletop import (
    BLADE,
    BLUE,
    FIRE,
    GUN,
    HIT,
    MISS,
    NO_CRITICAL,
    RED,
    at,
    can_fire,
    defense_met,
    duel,
    field,
    fire,
    last_attack,
    lost,
    mecha,
    modifier_of,
    play_turn,
    stat,
    values,
    warship,
)
from tests.core.scripting import happened, offered, question

TIERED = GUN | {"damage": [3, 5, 9]}
UNEVEN = {"physique": 1, "wits": 2, "intellect": 4, "perception": 8, "piloting": 1, "fighting": 5}
SUIT = {"kinetic": 10, "energy": 20, "electronic": 30, "melee": 40}
SHIELD = {"equipment": {"shield": {"space": 6}}}


@pytest.mark.parametrize(
    ("types", "defense"),
    [
        ("kinetic", 1 + 1 + 10),
        ("energy", 2 + 1 + 20),
        ("electronic", 4 + 3 + 30),
        ("melee", 8 + 5 + 40),
        (["kinetic", "half electronic"], 12 + 18),
        (["energy", "kinetic"], 23 + 12),
    ],
)
def test_a_defence_is_attribute_skill_and_suit_and_a_hybrid_sums_them(types, defense):
    assert defense_met(duel(GUN | {"type": types}, pilot=UNEVEN, defenses=SUIT)) == defense


@pytest.mark.parametrize(
    ("types", "modifier"),
    [
        ("kinetic", 8 + 7 + 2),
        ("energy", 8 + 7 + 2),
        ("electronic", 4 + 3 + 2),
        ("melee", 2 + 5),
        (["electronic", "kinetic"], 4 + 3 + 2),
    ],
)
def test_an_attack_adds_attribute_skill_and_unless_in_melee_targeting(types, modifier):
    attacker = {"pilot": UNEVEN | {"gunnery": 7}, "targeting": 2}
    assert modifier_of(duel(GUN | {"type": types, "attack": -1}, attacker=attacker, defenses=50)) == modifier


@pytest.mark.parametrize(("roll", "damage"), [(9, 0), (10, 3), (13, 3), (14, 5), (17, 5), (18, 9)])
def test_a_hit_glances_is_solid_or_smashes(roll, damage):
    assert lost(fire(duel(TIERED), roll, NO_CRITICAL, [3])) == damage


@pytest.mark.parametrize(("roll", "damage"), [(10, 3), (11, 5), (16, 5), (17, 9)])
def test_a_weapon_may_have_its_own_thresholds(roll, damage):
    assert lost(fire(duel(TIERED | {"thresholds": [1, 7]}), roll, NO_CRITICAL, [3])) == damage


@pytest.mark.parametrize(("gap", "total", "damage"), [(0, 20, 9), (1, 18, 8), (4, 12, 5)])
def test_range_penalties_start_at_the_first_bracket(gap, total, damage):
    battle = fire(duel(GUN | {"damage": 9, "attack_penalty": 2, "damage_penalty": 1}, gap), 20, NO_CRITICAL)
    assert (last_attack(battle)["total"], lost(battle)) == (total, damage)


@pytest.mark.parametrize(("weapon", "reach"), [(GUN, 10), (BLADE, 0)])
def test_a_weapon_reaches_no_further_than_its_range(weapon, reach):
    assert (can_fire(duel(weapon, reach)), can_fire(duel(weapon, reach + 1))) == (True, False)


@pytest.mark.parametrize(
    ("kind", "target", "step"),
    [
        ("kinetic", mecha, 2),
        ("energy", mecha, 2),
        ("electronic", mecha, 1),
        ("melee", mecha, 0),
        ("energy", warship, 0),
    ],
)
def test_each_attack_crowds_out_the_later_ones_of_its_turn(kind, target, step):
    battle = field([mecha(10, GUN | {"type": kind})] * 3, target(12))
    for _ in range(2):
        play_turn(battle, 9, 9, 9, orders=dict.fromkeys(range(3), FIRE))
    assert values(battle, "attacked", "total") == [9, 9 - step, 9 - 2 * step] * 2


@pytest.mark.parametrize(
    ("tracking", "roll", "hits"),
    [(4, 10, []), (4, 11, [0]), (4, 18, [0]), (4, 19, [1]), (0, 14, []), (0, 15, [0]), (0, 18, [0]), (0, 19, [1])],
)
def test_the_books_example_of_tracking(tracking, roll, hits):
    """Against a defence of 10 and a bonus of +5, Tracking 4 hits on 11, and is solid on 19."""
    ship = warship(10, GUN | {"attack": -6, "damage": [3, 5]}, fire_control={"tracking": tracking})
    battle = fire(field(ship, mecha(12), positioning=(2, 17)), roll, NO_CRITICAL)
    assert values(battle, "hit", "hit") == hits


def test_tracking_does_nothing_for_the_better_placed():
    battle = fire(duel(TIERED, attacker={"fire_control": {"tracking": 4}}), 14, NO_CRITICAL)
    assert (last_attack(battle)["total"], values(battle, "hit", "hit")) == (14, [Hit.SOLID])


@pytest.mark.parametrize(
    ("system", "rating", "roll", "total", "hit"),
    [
        ("long_range", 2, 16, 15, Hit.GLANCING),
        ("long_range", 2, 17, 16, Hit.SOLID),
        ("long_range", 9, 17, 17, Hit.SOLID),
        ("sniper", 2, 15, 14, Hit.SOLID),
        ("sniper", 9, 14, 14, Hit.SOLID),
    ],
)
def test_long_range_targeting_raises_the_thresholds_and_a_sniper_system_does_not(system, rating, roll, total, hit):
    battle = duel(TIERED | {"attack_penalty": 1}, 3, {"fire_control": {system: rating}})
    fire(battle, roll, NO_CRITICAL)
    assert (last_attack(battle)["total"], values(battle, "hit", "hit")) == (total, [hit])


def shot_after_move(target, row, roll=HIT, weapon=GUN):
    """The target is the better placed, so it moves to the row before blue fires from row 10."""
    battle = field(mecha(10, weapon | {"attack": -5}), target, positioning=(11, 12))
    return fire(battle, roll, NO_CRITICAL, red=[at(row)])


@pytest.mark.parametrize(
    ("target", "row", "arc"),
    [
        (mecha(13), 12, Arc.FORE),
        (mecha(13), 13, Arc.FORE),
        (mecha(11), 11, Arc.FORE),
        (mecha(13), 14, Arc.REAR),
        (warship(13), 12, Arc.FORE),
        (warship(13), 13, Arc.FLANK),
        (mecha(15), 16, Arc.REAR),
        (mecha(16), 17, Arc.FORE),
        (warship(16, reinforced={"flank": 1}), 17, Arc.FLANK),
    ],
)
def test_the_arc_follows_from_the_targets_last_move_until_it_is_distant(target, row, arc):
    assert values(shot_after_move(target, row), "hit", "arc") == [arc]


@pytest.mark.parametrize(("gap", "damage"), [(1, 4), (2, 2)])
def test_the_better_placed_avoids_reinforced_fore_armour_in_a_dogfight(gap, damage):
    assert lost(fire(duel(GUN, gap, armor=1, reinforced={"fore": 2}), HIT, NO_CRITICAL)) == damage


@pytest.mark.parametrize(("roll", "damage"), [(9, 0), (11, 3), (12, 5)])
def test_the_rear_lowers_the_thresholds_by_2_but_not_the_defence(roll, damage):
    assert lost(shot_after_move(mecha(13), 14, roll, TIERED)) == damage


def test_a_weapon_from_below_strikes_the_under_arc():
    battle = duel(GUN | {"from_below": True}, kind="vehicle", reinforced={"fore": 1, "under": 3})
    assert lost(fire(battle, HIT, NO_CRITICAL)) == 2


@pytest.mark.parametrize(
    ("action", "weapon", "roll", "bonus"),
    [
        ("dodge", GUN, 8, 3),
        ("dodge", GUN, 9, 4),
        ("dodge", BLADE, 9, 0),
        ("parry", BLADE, 7, 4),
        ("parry", BLADE, 8, 5),
        ("parry", GUN, 8, 0),
    ],
)
def test_a_full_dodge_or_parry_gives_1_for_each_5_until_the_turn_ends(action, weapon, roll, bonus):
    """The dodge is 8 + 3 x 1, and the parry 2 + 3 x 5. Red is the worse placed, and is guarded all the same."""
    battle, usual = duel(weapon, 0, pilot=UNEVEN), 17 if weapon is BLADE else 6
    assert defense_met(battle, roll, red=[action]) == usual + bonus
    assert defense_met(battle) == usual


def test_a_dodge_suffers_the_penalty_for_extra_actions():
    assert values(play_turn(duel(), 10, red=["dodge", "actions_2"]), "checked", "total") == [3 + 9 + 10 - 4]


@pytest.mark.parametrize(
    ("mount", "picks", "bonus"), [("external", [], 2), ("external", FIRE, 0), ("internal", FIRE, 2)]
)
def test_a_parrying_weapon_counts_unless_it_is_put_away_for_another(mount, picks, bonus):
    battle = field(mecha(10, BLADE), mecha(10, GUN | {"mount": mount}, BLADE | {"parry": 2}))
    fire(battle, MISS, MISS, red=picks)
    assert values(battle, "attacked", "defense", BLUE) == [10 + bonus]


def test_a_disabled_shield_does_not_parry():
    battle = duel(BLADE, 0, equipment={"shield": {"space": 10, "parry": 1}})
    play_turn(battle, 15, blue=[*FIRE, "component_1"])
    assert [last_attack(battle)["defense"], defense_met(battle)] == [11, 10]


@pytest.mark.parametrize(
    ("damage", "roll", "shield", "taken"),
    [
        (5, 5, "working", 3),
        (2, 6, "working", 0),
        (5, 6, "disabled", 0),
        (6, 6, "destroyed", 0),
        (11, 6, "destroyed", 3),
    ],
)
def test_a_sacrificed_object_takes_the_hit_first_on_strong_wits_against_15(damage, roll, shield, taken):
    battle = duel(BLADE | {"damage": damage}, 0, armor=2, **SHIELD)
    fire(battle, HIT, roll, NO_CRITICAL, red=["component_1"])
    assert (stat(battle, RED, "components")["shield"], lost(battle)) == (shield, taken)


def test_a_sacrifice_stops_only_the_first_hit_of_a_burst():
    battle = duel(GUN | {"assault": {"threshold": 2, "hits": 2}}, 0, **SHIELD)
    assert lost(fire(battle, 12, 6, NO_CRITICAL, red=["component_1"])) == 5


@pytest.mark.parametrize(("gap", "offers"), [(0, 1), (1, 0)])
def test_a_sacrifice_is_tried_once_a_turn_and_only_at_point_blank(gap, offers):
    battle = field([mecha(10, GUN | {"attack": 50, "critical": 30})] * 2, mecha(10 + gap, **SHIELD))
    while battle.round == 1:
        wanted = {"action": "weapon_1", "sacrifice": "component_1"}.get(question(battle))
        battle.step(battle.encode("option", wanted) if wanted in offered(battle) else battle.default_action())
    assert (len(happened(battle, "attacked")), len(happened(battle, "checked"))) == (2, offers)
