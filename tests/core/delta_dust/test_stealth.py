"""Detection and classification, and what a side is kept from knowing."""

import random

import pytest

from mechgym.core.delta_dust.terms import Size
from tests.core.delta_dust.tabletop import (
    BLUE,
    FIRE,
    GUN,
    HIT,
    MISS,
    NO_CRITICAL,
    RED,
    aboard,
    at,
    can_fire,
    field,
    fire,
    lost,
    mecha,
    play_turn,
    stat,
    values,
    warship,
)
from tests.core.scripting import offered, play, question
from tests.envs.playing import frozen

UNSEEN = {"stealth": 50, "obfuscation": 50}
BLIP = {"obfuscation": 50}


def hunt(red, blue=None, **settings):
    """Blue stands in row 10, and has no stealth."""
    return field(blue or mecha(10, GUN), red, stealth=True, **settings)


def status(battle, unit=RED):
    return stat(battle, unit, "detected"), stat(battle, unit, "classified")


def view_of(battle, side=BLUE):
    asked = {action: battle.describe(action) for action in battle.legal_actions()} if battle.to_move == side else None
    return frozen(battle.observe(side=side)), asked, [str(event) for event in battle.events()]


def played_out(battle, seed=0):
    chance = random.Random(seed)
    while not battle.over:
        battle.step(chance.choice(battle.legal_actions()))
    return battle


SEARCHES = [(6, (), True), (7, (6,), False), (7, (7,), True), (14, (13,), False), (14, (14,), True), (15, (), False)]


@pytest.mark.parametrize(("modified", "rolls", "is_found"), SEARCHES)
def test_automated_search_rolls_only_from_7_to_14(modified, rolls, is_found):
    """The range of 4 is added, and radar or optics taken off. Positioning shows that no other dice were used."""
    blue, dice = mecha(10, radar=3, optics=1), {"search": rolls, "positioning": (20, 2)}
    detecting = hunt(mecha(14, stealth=modified - 1, obfuscation=50), blue, **dice)
    classifying = hunt(mecha(14, obfuscation=modified - 3), blue, **dice)
    assert (status(detecting), status(classifying)) == ((is_found, False), (True, is_found))
    assert stat(detecting, BLUE, "positioning") == stat(classifying, BLUE, "positioning") == 36


def test_the_best_placed_searcher_counts():
    blues = [mecha(2), mecha(10, radar=12)]
    assert [status(hunt(mecha(12, stealth=16), side, search=[2]), len(side))[0] for side in (blues, blues[:1])] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("orders", "dice", "aid"),
    [({"red": ["0514"]}, (), 2), ({"red": ["push"]}, (2,), 4), ({"blue": ["search"]}, (), 5)],
    ids=["thrusting", "radiating", "searching"],
)
def test_what_a_unit_did_in_the_last_turn_aids_the_search(orders, dice, aid):
    """Its modified Stealth is 15 without the aid. The hex 0514 is as far from blue as row 14 is."""
    for roll, is_found in ((15 - aid, True), (14 - aid, False)):
        battle = play_turn(hunt(mecha(14, stealth=11, obfuscation=50)), *dice, then=(roll, 12, 11), **orders)
        assert status(battle) == (is_found, False)
        assert status(play_turn(battle, then=(20, 20))) == (False, False)


def test_concealment_adds_to_stealth():
    terrain = [{"hexes": [at(12)], "concealment": 9}]
    results = [status(hunt(mecha(row, stealth=4), terrain=terrain))[0] for row in (11, 12)]
    assert results == [True, False]


def test_what_is_not_detected_cannot_be_attacked_and_has_5_more_positioning():
    battle = hunt(mecha(12, **UNSEEN))
    assert (can_fire(battle), stat(battle, RED, "positioning")) == (False, 27 + 5)


@pytest.mark.parametrize(
    ("design", "rolls", "size"),
    [
        ({"obfuscation": 13}, (), Size.MEDIUM),
        ({"obfuscation": 12}, (13,), Size.LARGE),
        ({"obfuscation": 13, "disguise": "decoy"}, (), Size.DECOY),
        ({"obfuscation": 0, "disguise": "decoy"}, (), Size.MEDIUM),
    ],
)
def test_a_failed_roll_exaggerates_and_a_disguise_misleads_until_it_is_classified(design, rolls, size):
    assert values(hunt(mecha(12, **design), search=rolls), "detected", "size", RED) == [size]


@pytest.mark.parametrize(("roll", "is_locked"), [(16, False), (17, True)])
def test_a_shot_at_a_contact_needs_a_severe_check_against_its_obfuscation(roll, is_locked):
    """Half of Intellect 3, twice Electronics 3, Optics 2 and the roll, against 14."""
    battle = fire(hunt(mecha(13, obfuscation=14), mecha(10, GUN, optics=2)), roll, HIT, NO_CRITICAL)
    assert (status(battle)[1], lost(battle)) == (is_locked, 5 * is_locked)


def test_an_attacker_is_exposed_for_the_turn_and_stays_classified():
    battle = play_turn(hunt(mecha(12, GUN, kind="heavy_mecha", **UNSEEN)), MISS, red=FIRE)
    kinds = [event.kind for event in battle.events() if event.unit == RED]
    assert kinds == ["detected", "classified", "attacked", "faded"]
    assert (status(battle), values(battle, "detected", "size", RED)) == ((False, True), [Size.LARGE])


@pytest.mark.parametrize(("design", "asked"), [({}, "part"), (BLIP, "pace")])
def test_the_components_of_a_contact_cannot_be_aimed_at(design, asked):
    battle = play_turn(hunt(mecha(12, GUN, **design)), until=("action", BLUE))
    play(battle, *FIRE)
    assert question(battle) == asked


def views_through(battle, *turns):
    """Blue's view at each of its own first two decisions, in turns in which red makes these picks."""
    views = []
    for rolls, picks in turns:
        for asked in ("move", "action"):
            views.append(view_of(play_turn(battle.clone(), *rolls, until=(asked, BLUE), red=picks)))
        play_turn(battle, *rolls, red=picks, then=(20, 2))
    return [*views, view_of(battle)]


def test_nothing_of_an_undetected_foe_shows():
    one = hunt(mecha(12, GUN, **UNSEEN), positioning=(20, 2))
    other = hunt(mecha(15, GUN | {"charge_time": 2}, kind="vehicle", armor=9, **UNSEEN), positioning=(20, 5))
    assert views_through(one, ((), []), ((), [at(11)])) == views_through(
        other, ((), [at(16), *FIRE]), ((9,), ["dodge"])
    )


def test_only_the_place_size_and_positioning_of_a_contact_show():
    def views(row=13, picks=(), **design):
        battle = hunt(mecha(row, GUN | {"charge_time": 2}, **BLIP | design))
        return views_through(battle, ((), [at(12), *picks]), ((), []))

    assert views() == views(picks=FIRE, kind="vehicle", armor=9, durability=7, jamming=9)
    assert views() != views(kind="heavy_mecha")
    assert views() != views(row=11)


def test_a_foe_that_fades_is_remembered_as_it_was():
    def views(*picks):
        battle = hunt(mecha(12, GUN, GUN | {"charge_time": 1}, **UNSEEN))
        play_turn(battle, MISS, red=FIRE, then=(20, 2))
        return views_through(battle, ((), picks), ((), []))

    assert views() == views(at(13), "weapon_2")


def test_a_foe_is_named_only_once_it_is_classified():
    battle = play_turn(hunt([mecha(12, design="Ghost", **BLIP), mecha(12)]), blue=FIRE, until=("target", BLUE))
    assert [battle.describe(action) for action in battle.legal_actions()] == ["attack R0", "attack Plain (R1)"]
    assert "Ghost" not in str(view_of(battle)[2])


def test_a_launch_shows_but_not_where():
    def views(row):
        battle = hunt([warship(row, hangar=2, **UNSEEN), aboard(**UNSEEN)], positioning=(20, 2))
        return views_through(battle, ((), ["launch"]), ((), []))

    assert views(12) == views(16)
    assert "R1 launches from R0" in views(12)[-1][2]


def test_a_determinized_copy_forgets_where_a_hidden_foe_is_and_what_it_declared():
    def copy(row, *picks):
        battle = hunt(mecha(row, GUN, **UNSEEN), positioning=(20, 2), seed=row)
        twin = play_turn(battle, red=picks, until=("move", BLUE)).determinize(BLUE, 1)
        return twin.stats(), played_out(twin).stats()

    assert copy(12, at(11), *FIRE, "actions_3") == copy(16)


@pytest.mark.filterwarnings("ignore::mechgym.core.errors.NotesWarning")
def test_a_contact_is_redrawn_from_the_designs_that_look_like_it():
    """Blue's optics are too poor to roll, so the size that it sees is true."""
    red = {"unit": ["Sergeant", "Reaper", "Rookery"], "hex": at(22)}
    battles = (hunt(red, mecha(10, radar=50), seed=seed) for seed in range(20))
    battle = next(battle for battle in battles if stat(battle, RED, "name") == "Sergeant")
    twins = [battle.determinize(BLUE, seed) for seed in range(20)]
    assert {(stat(twin, RED, "name"), stat(twin, RED, "hex")) for twin in twins} == {
        ("Sergeant", at(22)),
        ("Reaper", at(22)),
    }


def test_a_hidden_foe_is_redrawn_to_fit_its_part_in_a_hangar():
    reds = [{"unit": ["Rookery", "Stiletto"], "hex": at(24)}, {"unit": ["Stiletto", "Harrier"], "hex": at(24)}]
    battles = (hunt(reds, mecha(1), seed=seed) for seed in range(20))
    battle = next(one for one in battles if [unit["name"] for unit in one.stats()[1:]] == ["Rookery", "Stiletto"])

    def names():
        return {tuple(unit["name"] for unit in battle.determinize(BLUE, seed).stats()[1:]) for seed in range(20)}

    assert len(names()) == 4
    play_turn(battle, orders={2: ["dock"]})
    assert names() == {("Rookery", "Stiletto")}


def test_a_foes_offer_to_dock_does_not_give_its_carrier_away():
    battle = hunt([warship(12, hangar=2, **UNSEEN), mecha(12)], declarations=False, max_rounds=2)
    twin = play_turn(battle, until=("action", 2)).determinize(BLUE, 1)
    assert stat(twin, RED, "hex") != at(12)
    assert offered(battle) - offered(twin) == {"dock"}


def test_a_hidden_carrier_that_is_launching_does_not_act_again_in_a_copy():
    reds = [warship(12, hangar=4, catapults=2, **UNSEEN), aboard(), aboard()]
    battle = play_turn(hunt(reds, declarations=False), red=["launch"], until=("launch", RED))
    play(battle, 2)
    twin, asked = battle.determinize(BLUE, 1), []
    while twin.round == 1:
        asked.append(twin.acting_unit)
        twin.step(twin.default_action())
    assert set(asked[1:]) == {BLUE}


@pytest.mark.parametrize("declarations", [True, False])
def test_a_copy_from_any_decision_plays_to_the_end_for_either_side(declarations):
    def force(row):
        quiet = {"stealth": 9, "obfuscation": 12, "air_thrust": 10}
        carrier = warship(row, GUN, GUN, hangar=4, catapults=2, barrier={"value": 1, "dynamic": True}, **quiet)
        return [carrier, *[aboard(GUN, **quiet)] * 2, mecha(row, GUN, GUN, **quiet)]

    settings = {"stealth": True, "theatre": "planet", "declarations": declarations, "max_rounds": 3}
    chance, asked = random.Random(0), set()
    for seed in range(3):
        battle = field(force(10), force(10), seed=seed, **settings)
        while not battle.over:
            asked.add(question(battle))
            for side in (BLUE, RED):
                twin = battle.determinize(side, chance.randrange(100))
                twin.state.max_rounds = min(twin.round + 1, 3)
                assert played_out(twin).cause == "round_cap"
            battle.step(chance.choice(battle.legal_actions()))
    assert asked >= {"altitude", "move", "action", "target", "pace", "focus", "order", "launch"}


def test_stealth_and_sensors_are_observed_only_where_they_count():
    features = {"stealth", "sensors"}
    assert features <= set(hunt(mecha(12)).scenario.spec.unit_features)
    assert features.isdisjoint(field(mecha(10), mecha(12)).scenario.spec.unit_features)
