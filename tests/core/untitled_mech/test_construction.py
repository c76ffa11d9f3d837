"""Frames, armour, body forms and what is derived from them. Every figure is the book's, or is worked out beside it."""

import pytest

from mechgym.core.untitled_mech.fitness import maneuver_value, melee_damage, refit, slowed
from mechgym.core.untitled_mech.state import Battlefield
from mechgym.core.untitled_mech.terms import GRAPPLE, RAM, STRIKE, Form, Gear, Skill
from mechgym.untitled_mech import load_design

CLASSES = ("LR", "MR", "HR", "LS", "MS", "HS", "LC", "MC", "HC", "DN", "SD")
# All Medium Striker, these cost 5 + 10 + 4 x 6 = 39 CP. With the 1 SP of the basic sensors they weigh 20 tons.
BIPED = {name: {} for name in ("head", "core", "right arm", "left arm", "right leg", "left leg")}
WINGS = {"right wing": {}, "left wing": {}}
HAND = {"right arm": {"hand": True}}
# It needs no other module, and its core has 22 Spaces.
HULL = {"forms": "submarine", "class": "SD", "modules": {"core": {}}}


def built(parts=None, **keys):
    """The biped, with any other modules or changes to its own."""
    return load_design({"design": "Test", "modules": BIPED | (parts or {}), **keys})


def hull(parts=None, **keys):
    return built(**HULL | {"modules": HULL["modules"] | (parts or {})} | keys)


def location(design, name):
    return design.sheet.locations[design.locations.index(name)]


def price(design, item):
    return design.bill.get(item, 0) / 10


def used(design, module):
    return design.spaces[module][0] / 10


def room(design, module):
    return design.spaces[module][1] / 10


def without(design, *lost, form=None):
    mech = design.fresh(design.sheet.form if form is None else form)
    for name in lost:
        mech.sheet.locations[design.locations.index(name)].lost = True
    refit(Battlefield(), mech)
    return mech


def fitness(design, *lost, form=None):
    return without(design, *lost, form=form).fitness


def test_the_plain_biped():
    design = built()
    assert (design.name, design.cost, design.tons) == ("Test", 39, 20)
    assert (fitness(design).land, fitness(design).maneuver, fitness(design).lift) == (6, -2, 39)


@pytest.mark.parametrize(
    ("kind", "costs", "spaces", "bonuses"),
    [
        ("head", range(1, 12), range(1, 12), [0] * 11),
        ("wing", range(1, 12), range(1, 12), [0] * 11),
        ("arm", range(2, 13), range(2, 13), [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4]),
        ("leg", range(2, 13), range(2, 13), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]),
        ("tail", range(1, 12), range(1, 12), [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3]),
        ("pod", range(1, 12), range(2, 23, 2), [0] * 11),
    ],
)
def test_the_tables_of_modules(kind, costs, spaces, bonuses):
    for size, cost, space, bonus in zip(CLASSES, costs, spaces, bonuses, strict=True):
        design = hull({name: {"kind": kind, "class": size} for name in ("one", "two")}, armor=1)
        module = location(design, "two")
        assert (price(design, "two"), room(design, "two"), module.bonus) == (cost, space, bonus)
        assert module.sp == (0 if kind == "pod" else cost)


def test_the_table_of_cores():
    for size, points in zip(CLASSES, range(2, 23, 2), strict=True):
        design = hull({"core": size})
        assert (design.cost, room(design, "core"), location(design, "core").sp) == (points, points, points)


def test_how_far_each_class_of_arm_throws():
    assert [location(hull({"arm": size}), "arm").throw for size in CLASSES] == [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]


@pytest.mark.parametrize("name", ["Left Arm", "arm_left", "arm2", "forearm"])
def test_a_modules_name_tells_its_kind(name):
    assert location(hull({name: {}}), name).throw == 6


@pytest.mark.parametrize(("structure", "sp", "spaces", "tons"), [(2, 12, 6, 21), (-3, 7, 16, 18.5)])
def test_two_spaces_trade_for_one_sp_at_no_cost(structure, sp, spaces, tons):
    design = built({"core": {"structure": structure}})
    assert (location(design, "core").sp, room(design, "core"), design.tons, design.cost) == (sp, spaces, tons, 39)


@pytest.mark.parametrize(("count", "size"), [(2, "HR"), (3, "MR"), (4, "LR")])
def test_the_books_ways_to_get_a_core_of_10_sp_to_walk(count, size):
    legs = {f"leg {number}": size for number in range(count)}
    assert fitness(built(modules={"head": {}, "core": {}} | legs)).land == 6


# DR, and then the cost of substandard, standard, alpha, beta and gamma armour.
ARMOR_TABLE = """
    1 0.3 0.5
    2 0.5 1.0 1.4
    3 0.8 1.5 2.1
    4 1.0 2.0 2.8 4.0
    5 1.3 2.5 3.5 5.0
    6 1.5 3.0 4.2 6.0
    7 1.8 3.5 4.9 7.0
    8 2.0 4.0 5.6 8.0 10.4
    9 2.3 4.5 6.3 9.0 11.7
    10 2.5 5.0 7.0 10.0 13.0
    11 2.8 5.5 7.7 11.0 14.3
    12 3.0 6.0 8.4 12.0 15.6
    13 3.3 6.5 9.1 13.0 16.9
    14 3.5 7.0 9.8 14.0 18.2
    15 3.8 7.5 10.5 15.0 19.5
    16 4.0 8.0 11.2 16.0 20.8
    17 4.3 8.5 11.9 17.0 22.1
    18 4.5 9.0 12.6 18.0 23.4
    19 4.8 9.5 13.3 19.0 24.7
    20 5.0 10.0 14.0 20.0 26.0
"""


@pytest.mark.parametrize("row", ARMOR_TABLE.strip().splitlines(), ids=lambda row: row.split()[0])
def test_the_table_of_armor_costs(row):
    dr, *costs = row.split()
    grades = {"substandard": 0, "standard": 1, "alpha": 2, "beta": 4, "gamma": 8}
    for (grade, threshold), cost in zip(grades.items(), costs, strict=False):
        design = built({"core": {"armor": {"dr": int(dr), "grade": grade}}})
        assert (price(design, "armour on the core"), design.tons) == (float(cost), 20 + int(dr) / 2)
        assert location(design, "core").armor.threshold == threshold


@pytest.mark.parametrize(
    ("options", "cost"),
    [
        ({"hardened": True}, 12),
        ({"energy": 40, "physical": -40}, 10),
        ({"energy": 40, "physical": -10}, 16),
        ({"energy": -40, "physical": 10}, 8.5),
    ],
)
def test_hardened_armor_and_the_books_examples_of_optimized_armor(options, cost):
    design = built({"core": {"armor": {"dr": 20, **options}}})
    assert (price(design, "armour on the core"), design.tons) == (cost, 30)


def test_the_books_example_of_monocoque_armor():
    plated, monocoque = (built({"core": {"armor": {"dr": 7, "monocoque": mono}}}) for mono in (False, True))
    assert (plated.tons, used(plated, "core")) == (23.5, 1)  # the cockpit's
    assert (monocoque.tons, used(monocoque, "core"), monocoque.cost) == (20, 8, plated.cost)


def test_armor_for_the_whole_mech_is_thinned_and_downgraded_to_suit_each_module():
    design = built(WINGS | {"head": "LR", "tail": {"armor": 0}}, armor={"dr": 12, "grade": "gamma"})
    plates = [location(design, name).armor for name in ("core", "left wing", "head", "tail")]
    assert [(armor.dr, armor.threshold) for armor in plates] == [(12, 8), (5, 4), (2, 2), (0, 1)]


@pytest.mark.parametrize(
    ("tons", "allowance", "maneuver"),
    [
        *((1, 6, -1), (19.5, 6, -1), (20, 6, -2), (29.5, 6, -2), (30, 5, -3), (49.5, 5, -4), (50, 4, -5)),
        *((60, 4, -6), (70, 3, -7), (89.5, 3, -8), (90, 2, -9), (100, 2, -10), (250, 2, -10)),
    ],
)
def test_the_table_of_mech_statistics(tons, allowance, maneuver):
    mech = built().fresh(Form.HUMANOID)
    mech.sheet.half_tons = int(2 * tons)
    refit(Battlefield(), mech)
    assert (mech.fitness.land, mech.fitness.maneuver) == (allowance, maneuver)


@pytest.mark.parametrize(
    ("load", "level"), [(39, 0), (40, 1), (78, 1), (79, 2), (117, 2), (118, 3), (234, 3), (235, 4), (390, 4)]
)
def test_encumbrance_goes_by_multiples_of_lift(load, level):
    # The gun costs 50 CP, so each shot weighs half a point of LP.
    gun = {"family": "projectile", "damage": 7, "rate": 9, "mount": "external", "clips": 2 * load}
    assert fitness(built(weapons={"gun": gun})).encumbrance == level


def test_what_encumbrance_leaves_of_10_ma():
    assert [slowed(10, level) for level in range(5)] == [10, 8, 6, 4, 2]


@pytest.mark.parametrize(("pods", "maneuver"), [(["HS"], -2), (["LC"], -3), (["HC"], -4), (["LC", "MC"], -4)])
def test_each_two_classes_that_a_pod_has_over_the_core_cost_1_mv(pods, maneuver):
    design = built({f"pod {number}": {"class": size, "armor": 1} for number, size in enumerate(pods)})
    assert (fitness(design).maneuver, fitness(design).lift) == (maneuver, 39)


@pytest.mark.parametrize(("size", "lost", "bonus"), [("HR", [], 1), ("MR", [], 0), ("HR", ["left wing"], 0)])
def test_a_pair_of_wings_within_two_classes_of_the_core_helps_in_flight(size, lost, bonus):
    mech = without(built(dict.fromkeys(WINGS, size)), *lost)
    assert maneuver_value(mech) == -2
    mech.altitude = 1
    assert maneuver_value(mech) == -2 + bonus


def hit_table(design):
    lasts = [place.last_roll for place in design.sheet.locations][: len(design.locations)]
    return dict(zip(design.locations, lasts, strict=True))


def test_figure_a_a_superdreadnought_tank():
    tank = {"forms": "tank", "class": "SD", "running_gear": "treads", "turret": "head"}
    assert hit_table(built(modules={"head": {}, "core": {}}, **tank)) == {"head": 33, "core": 100}


def test_figure_b_a_medium_striker_humanoid():
    assert hit_table(built()) == dict(zip(BIPED, (13, 40, 55, 70, 85, 100), strict=True))


def test_figure_c_a_two_handed_weapon_of_12_spaces():
    hands = HAND | {"left arm": {"hand": True}}
    beam = {"family": "beam", "damage": 4, "rate": 2, "mount": "handheld", "in": list(hands)}  # 8 CP x 1.5
    assert list(hit_table(built(hands, weapons={"beam": beam})).items()) == [
        *(("head", 11), ("core", 35), ("right arm", 48), ("left arm", 61)),
        *(("beam", 74), ("right leg", 87), ("left leg", 100)),
    ]


def test_figure_d_a_spider():
    legs = dict.fromkeys(("right foreleg", "left foreleg", "right hindleg", "left hindleg"), "LR")
    design = built(modules={"head": "HR", "core": {}, "right arm": {}, "left arm": {}} | legs)
    assert list(hit_table(design).values()) == [9, 40, 58, 76, 82, 88, 94, 100]


def test_every_location_can_be_hit_however_lopsided_the_mech():
    gun = {"family": "beam", "damage": 40, "tags": "mega_beam", "rate": 12, "mount": "external"}
    assert list(hit_table(built(weapons={"gun": gun})).values()) == [1, 2, 3, 4, 98, 99, 100]


THRUST = {"ma": 2, "in": "right leg"}
WHEELS = {"kind": "wheels", "class": "HR"}


@pytest.mark.parametrize(
    ("form", "keys", "land", "flight", "swim", "maneuver", "damage"),
    [
        ("humanoid", {}, 6, 0, 0, -2, 3),
        ("beast", {}, 8, 0, 0, -3, 5),
        ("piscine", {}, 0, 0, 12, -3, 5),
        ("avian", {}, 6, 12, 0, -3, 5),
        ("avian", {"propulsion": THRUST}, 6, 14, 0, -3, 5),
        ("tank", {"running_gear": WHEELS}, 6, 0, 0, -2, 3),
        ("fighter", {"propulsion": THRUST}, 0, 10, 0, -3, 3),
        ("fighter", {"propulsion": THRUST, "running_gear": WHEELS}, 3, 10, 0, -3, 3),
        ("submarine", {}, 0, 0, 6, -3, 3),
        ("submarine", {"propulsion": THRUST | {"kind": "hydrojets"}}, 0, 0, 10, -3, 3),
    ],
)
def test_the_body_forms(form, keys, land, flight, swim, maneuver, damage):
    """Each weighs from 20 to 29 tons. A Medium Striker limb strikes for 1 + 2."""
    design = built({"tail": {}}, forms=form, **keys)
    mech = without(design)
    assert (mech.fitness.land, mech.fitness.flight, mech.fitness.swim) == (land, flight, swim)
    assert (mech.fitness.maneuver, melee_damage(mech, STRIKE), design.multipliers) == (maneuver, damage, {})


def test_a_snake_moves_by_its_tail():
    design = built(forms="beast", modules={"head": {}, "core": {}, "tail": {}})
    assert (fitness(design).land, fitness(design, "tail").land) == (8, 0)


def test_a_mech_keeps_the_share_of_its_ma_that_it_has_of_its_legs():
    design = built()
    assert (fitness(design, "left leg").land, fitness(design, "left leg", "right leg").land) == (3, 0)


def test_a_flying_tank_keeps_low_and_ground_effect_does_not_hold_a_bird_down():
    tank = fitness(built(forms="tank", propulsion={"ma": 8}))
    bird = fitness(built(WINGS, forms="avian", propulsion={"kind": "ges", "ma": 2}))
    assert (tank.flight, tank.ceiling, bird.flight, bird.ceiling) == (8, 1, 14, 3)


@pytest.mark.parametrize(("kind", "gear", "tons"), [("wheels", Gear.WHEELS, 24), ("treads", Gear.TREADS, 28)])
def test_running_gear_is_priced_as_legs_and_treads_weigh_double(kind, gear, tons):
    design = built(running_gear={"kind": kind, "class": "HR"})
    assert (design.cost, design.tons, fitness(design).gear) == (47, tons, gear)


def test_wheels_too_small_to_bear_the_mech_help_its_legs_but_give_no_bonus():
    design = built({"right leg": "LR", "left leg": "LR"}, running_gear={"kind": "wheels", "class": "LR"})
    assert (fitness(design).land, fitness(design).gear) == (6, Gear.NONE)


@pytest.mark.parametrize(
    ("forms", "keys", "multiplier"),
    [
        (["humanoid", "beast"], {}, 0.06),
        (["humanoid", "piscine"], {}, 0.05),
        (["humanoid", "avian"], {}, 0.07),
        (["humanoid", "submarine"], {}, 0.05),
        (["fighter", "tank"], {}, 0.06),
        (["humanoid", "fighter", "tank"], {}, 0.09),
        (["humanoid", "tank"], {"running_gear": WHEELS | {"only_in": "tank"}}, 0.01),
        (["humanoid", "piscine"], {"running_gear": WHEELS | {"only_in": "humanoid"}}, 0),
        (["humanoid", "tank"], {"transformation": {"efficient": True}}, 0.08),
        (["humanoid", "tank"], {"transformation": {"concealed": ["humanoid", "tank"]}}, 0.1),
        (["humanoid"], {"transformation": {"variable_wings": True, "divisible_limbs": True}}, 0.02),
    ],
)
def test_the_cost_of_transformations_with_the_books_examples(forms, keys, multiplier):
    design = built({"tail": {}}, forms=forms, **{"running_gear": WHEELS, "propulsion": THRUST} | keys)
    assert design.multipliers.get("transformation", 0) == pytest.approx(multiplier)


def test_a_transformer_has_in_each_form_only_what_that_form_can_use():
    options = {"variable_wings": True, "stows": {"fighter": ["right arm", "left arm"]}}
    design = built(
        HAND, forms=["humanoid", "fighter"], transformation=options, propulsion=THRUST | {"only_in": "fighter"}
    )
    walker, flyer = (without(design, form=form) for form in design.forms)
    assert (walker.fitness.land, walker.fitness.jets, walker.sheet.weapons[GRAPPLE].damage) == (6, 0, 1)
    assert (flyer.fitness.land, flyer.fitness.flight, flyer.sheet.weapons[GRAPPLE].damage) == (0, 10, 0)
    flyer.altitude = 1
    assert maneuver_value(flyer) == -2 - 1 + 1


def test_legs_that_a_form_stows_are_not_missed():
    legs = {"third leg": {}, "fourth leg": {}}
    design = built(legs, forms=["humanoid", "beast"], transformation={"stows": {"humanoid": list(legs)}})
    assert fitness(design).land == 6


def test_a_transformer_cannot_use_its_external_weapon_as_a_beast():
    design = built(forms=["humanoid", "beast"], weapons={"beam": {"family": "beam", "damage": 2, "mount": "external"}})
    fitting = design.sheet.weapons[0].fitting
    assert [fitness(design, form=form).working >> fitting & 1 for form in design.forms] == [1, 0]


@pytest.mark.parametrize(("armor", "damage"), [(0, 2), (1, 3), (10, 5)])
def test_a_ram_deals_a_tenth_of_the_tonnage_rounded_up(armor, damage):
    assert built(armor=armor).sheet.weapons[RAM].damage == damage


@pytest.mark.parametrize(
    ("locomotion", "cost", "spaces", "land", "lift", "damage"),
    [
        ("strong", 42.9, (1, 6), 6, 58, 4),
        ("agile", 42.9, (1, 6), 7, 39, 3),
        ("reinforced", 41, (1, 6), 6, 39, 3),
        ("space", 35.1, (0, 7), 0, 39, 3),
        ("marine", 37.1, (0, 6), 6, 39, 3),
    ],
)
def test_locomotion(locomotion, cost, spaces, land, lift, damage):
    design = built(locomotion=locomotion)
    mech = without(design)
    assert (design.cost, (used(design, "left leg"), room(design, "left leg"))) == (cost, spaces)
    assert (mech.fitness.land, mech.fitness.lift, melee_damage(mech, STRIKE)) == (land, lift, damage)


@pytest.mark.parametrize(
    ("charge", "hot", "multiplier", "step", "points"),
    [
        ("undercharged", False, -0.15, -1, 3),
        ("undercharged", True, -0.15, -1, 2),
        ("standard", True, -0.1, 0, 3),
        ("overcharged", False, 0.15, 1, 3),
        ("overcharged", True, 0.15, 1, 4),
        ("supercharged", True, 0.3, 2, 5),
    ],
)
def test_the_table_of_powerplants(charge, hot, multiplier, step, points):
    design = built(powerplant={"charge": charge, "hot": hot})
    assert (design.multipliers, design.sheet.pilot.points) == ({"powerplant": multiplier}, points)
    assert (fitness(design).land, fitness(design).maneuver) == (6 + step, -2 + step)


@pytest.mark.parametrize(
    ("source", "cost", "tons"), [("bioenergy", 48.8, 20), ("power_cell", 33.2, 20), ("combustion", 26.2, 22)]
)
def test_sources_of_power(source, cost, tons):
    design = built(powerplant={"source": source})
    assert (design.cost, design.tons) == (cost, tons)


@pytest.mark.parametrize(("controls", "cost", "points"), [("manual", 37.1, 1), ("virtual", 41, 4), ("reflex", 42.9, 5)])
def test_the_table_of_controls(controls, cost, points):
    design = built(cockpit={"controls": controls})
    assert (design.cost, design.sheet.pilot.points) == (cost, points)


def test_multipliers_add_up_before_they_apply():
    keys = {"powerplant": {"charge": "supercharged"}, "cockpit": {"controls": "reflex"}, "locomotion": "agile"}
    assert built(**keys, protection=["desert", "cold"], budget=62.4).cost == 62.4  # 39 x 1.6


def test_an_aquatic_form_includes_its_protection_and_its_locomotion():
    assert hull(protection=["underwater", "pressure"], locomotion="marine").cost == 22
    assert hull().sheet.protections == hull(protection=["underwater", "pressure"]).sheet.protections != 0


@pytest.mark.parametrize(("mettle", "ranks"), [(2, (3, 2, 2, 2)), (3, (3,) * 4), (4, (4, 4, 4, 3)), (5, (5, 5, 4, 4))])
def test_mettle_gives_ranks_in_mech_skills_and_mettle_points(mettle, ranks):
    skills = dict(zip(("gunnery", "melee", "piloting", "support"), ranks, strict=True))
    assert built(pilot={"mettle": mettle, **skills}).sheet.pilot.points == mettle


def test_a_pilots_derived_statistics():
    skills = {"fortitude": 4, "speed": 1, "survival": 5, "athletics": 3, "awareness": 0, "melee": 4, "piloting": 2}
    pilot = built(pilot=skills).sheet.pilot
    pools = [pilot.pools[skill] for skill in (Skill.INITIATIVE, Skill.GUNNERY, Skill.MELEE, Skill.DODGE, Skill.PARRY)]
    assert (pilot.health, pools) == (4 + 5, [1 + 5, 3 + 0, 4 + 2, 2 + 3, 4 + 3])
    assert built(pilot=skills | {"talents": "physical_toughness"}).sheet.pilot.health == 4 + 5 + 3


def test_crew_lend_their_pools_to_actions_but_not_to_defense():
    pools = built(cockpit={"crew": [{"gunnery": 5, "piloting": 5}]}).sheet.pilot.pools
    assert (pools[Skill.GUNNERY], pools[Skill.DODGE]) == (7, 5)
