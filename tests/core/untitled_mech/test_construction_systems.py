"""Weapons and systems. A figure is the book's unless it is called ours."""

import pytest

from mechgym.core.untitled_mech.construction.printing import sheet_text
from mechgym.core.untitled_mech.fitness import melee_damage
from mechgym.core.untitled_mech.terms import UNLIMITED, System, Tag
from tests.core.untitled_mech.test_construction import (
    BIPED,
    CLASSES,
    HAND,
    built,
    fitness,
    hit_table,
    hull,
    location,
    price,
    used,
    without,
)

# The blade costs 9.5 CP, and each of the others 10.
BLADE = {"family": "melee", "damage": 12}
GUN = {"family": "projectile", "damage": 7, "clips": 10}
BEAM = {"family": "beam", "damage": 5}
ROCKETS = {"family": "ordnance", "damage": 1, "count": 100}


def armed(weapon, parts=None, **keys):
    return built(parts, weapons={"weapon": weapon}, **keys)


def cost_of(weapon):
    return price(armed(weapon | {"mount": "external"}), "weapon")


def sp_of(design, system):
    return next(fitting.sp for fitting in design.sheet.fittings if fitting.system == system)


@pytest.mark.parametrize(
    ("weapon", "cost"),
    [
        (BEAM, 10),
        (BEAM | {"damage": 10}, 23),
        (BEAM | {"damage": 15}, 37.5),
        (BLADE | {"damage": 7, "tags": "projected"}, 7.5),
        (BLADE | {"damage": 1}, 0.5),
        (BLADE, 9.5),
        (GUN, 10),
        (GUN | {"damage": 16}, 27),  # 2^4.75 = 26.9
        (ROCKETS, 10),
        (ROCKETS | {"damage": 16, "count": 10}, 27),  # 26.91, rounded up
    ],
)
def test_the_cost_formulae_and_the_weapons_of_the_books_examples(weapon, cost):
    assert cost_of(weapon) == cost


@pytest.mark.parametrize(
    ("weapon", "cost"),
    [
        (BLADE | {"tags": "entangling"}, 11.9),
        (BLADE | {"tags": "destroyer"}, 14.3),
        (BLADE | {"tags": "projected"}, 14.3),
        (BEAM | {"tags": "mega_beam"}, 100),
        (ROCKETS | {"tags": "fuse"}, 11),
        (ROCKETS | {"salvo": 2}, 7.5),
        (ROCKETS | {"salvo": 3}, 6.7),
        (ROCKETS | {"salvo": 4}, 6.3),
        (ROCKETS | {"salvo": 5}, 6),
        # These have a factor of ours too: 1.15 for the accuracy, 0.7 for five uses, and 4 for the area.
        (BLADE | {"tags": "defensive", "accuracy": 1}, 13.2),
        (BLADE | {"tags": "rechargeable", "turns": 5}, 7.4),
        (BEAM | {"tags": "battery_powered", "shots": 5}, 6.3),
        (ROCKETS | {"area": 1, "tags": "flare"}, 20),
        (ROCKETS | {"area": 1, "tags": "anti_beam"}, 20),
        (ROCKETS | {"area": 1, "tags": "obscuring"}, 20),
        (ROCKETS | {"area": 1, "tags": ["anti_beam", "obscuring"]}, 40),
    ],
)
def test_the_books_modifiers(weapon, cost):
    assert cost_of(weapon) == cost


@pytest.mark.parametrize(
    ("weapon", "cost"),
    [
        (BEAM | {"accuracy": 2}, 13),
        (BEAM | {"accuracy": -2}, 7),
        (BEAM | {"range": 8}, 13),
        (BEAM | {"rate": 3}, 20),
        (BEAM | {"rate": 3, "handling": 2}, 17),
        (BEAM | {"shots": 0}, 3.3),
        (BEAM | {"charge": 2}, 6),
        (BEAM | {"wide_angle": 60}, 30),
        (BEAM | {"tags": "armor_piercing"}, 20),
        (BEAM | {"tags": ["disruptor", "heavy"]}, 11.3),
        (BEAM | {"tags": ["anti_ordnance", "dedicated"]}, 7.5),
        (BEAM | {"tags": "all_purpose"}, 20),
        (BEAM | {"tags": "scoped", "accuracy": 2}, 11.7),
        (GUN | {"feeds": 2}, 12),
        (ROCKETS | {"smart": 2}, 20),
        (ROCKETS | {"tags": "mine"}, 6),
    ],
)
def test_our_modifiers(weapon, cost):
    assert cost_of(weapon) == cost


@pytest.mark.parametrize(("tag", "cost"), [("thrown", 2.4), ("returning", 3)])
def test_a_thrown_weapon_has_the_range_of_its_arm(tag, cost):
    design = armed({"family": "melee", "damage": 3, "tags": tag, "mount": "handheld", "in": "right arm"}, HAND)
    assert (price(design, "weapon"), design.sheet.weapons[0].throw) == (cost, 3)


def test_a_weapon_takes_a_space_for_each_cp_and_weighs_half_a_ton_for_each_damage():
    design, fragile = (hull(weapons={"beam": BEAM | {"tags": tags}}) for tags in ([], "fragile"))
    assert (used(design, "core") - used(hull(), "core"), design.tons - hull().tons) == (10, 2.5)
    assert (sp_of(design, System.WEAPON), sp_of(fragile, System.WEAPON), fragile.tons - hull().tons) == (5, 1, 0.5)


@pytest.mark.parametrize(
    ("parts", "weapons"),
    [(HAND, {}), ({}, {"claw": {"family": "melee", "damage": 1, "tags": "manipulator", "in": "right arm"}})],
)
def test_the_books_example_of_a_hand(parts, weapons):
    sword = {"family": "melee", "damage": 8, "mount": "handheld", "in": "right arm"}  # 6 CP, and so 6 Spaces
    bare, design = built(parts, weapons=weapons), built(parts, weapons={"sword": sword} | weapons)
    assert (bare.cost, used(bare, "right arm")) == (39.8, 0.8)
    assert (design.cost, used(design, "right arm")) == (45.8, 0.8)


def test_the_books_example_of_a_projected_weapon():
    blade = {"family": "melee", "damage": 7, "rate": 3, "tags": "projected", "in": "left arm"}  # 5 CP x 2 before it
    design = armed(blade)
    assert (price(design, "weapon"), used(design, "left arm")) == (15, 5)


def test_reach_is_paid_for_in_damage():
    whip = {"family": "melee", "damage": 5, "tags": "entangling"}
    design = armed(whip | {"reach": 3})
    assert (design.sheet.weapons[0].damage, design.sheet.weapons[0].range) == (3, 3)
    assert (design.cost, design.tons) == (armed(whip).cost, 21.5)


@pytest.mark.parametrize(
    ("module", "tags", "damage"),
    [("left arm", [], 4), ("core", [], 2), ("tail", [], 2), ("tail", ["entangling"], 3), ("tail", ["manipulator"], 3)],
)
def test_a_module_adds_its_bonus_to_a_melee_weapon(module, tags, damage):
    design = armed({"family": "melee", "damage": 2, "tags": tags, "in": module}, {"tail": {}})
    assert melee_damage(without(design), 0) == damage


def test_a_charger_takes_half_as_many_spaces_as_its_weapon_costs():
    design = armed(BLADE | {"tags": "rechargeable", "turns": 5, "mount": "external"})
    assert used(design, "core") == 1 + 3.7  # half of 7.315


@pytest.mark.parametrize(
    ("tags", "cost"),
    [
        *(([], 2), ("armor_piercing", 8), ("disruptor", 8), ("incendiary", 8), ("kinetic", 4)),
        *(("paintball", 1), ("tangler", 4), ("tracer", 6), (["kinetic", "tracer"], 12)),
    ],
)
def test_a_shot_costs_a_hundredth_of_its_gun_and_its_modifiers_take_no_room(tags, cost):
    design = hull(weapons={"gun": GUN | {"clips": {"shots": 20, "tags": tags}}})
    assert (price(design, "ammunition for the gun"), used(design, "core")) == (cost, 2 + 10 + 2)
    assert (design.sheet.weapons[0].clips[0].load, design.tons) == (10, hull().tons + 3.5)


def test_a_spare_clip_takes_room_only_if_it_is_inside():
    clips = [10, {"shots": 20, "in": "left leg"}, {"shots": 30, "in": "right leg", "external": True}]
    design = armed(GUN | {"mount": "external", "clips": clips})
    assert (price(design, "ammunition for the weapon"), used(design, "left leg"), used(design, "right leg")) == (
        6,
        2,
        0,
    )


@pytest.mark.parametrize(("damage", "cost"), [(5, 1), (13, 1), (14, 2), (19, 3)])
def test_the_table_of_batteries(damage, cost):
    # At 0.63 of 10, 31.5, 34.5 and 49.5, these cost 6.3, 19.9, 21.8 and 31.2 CP.
    beam = BEAM | {"damage": damage, "shots": 5, "tags": "battery_powered", "batteries": 2, "mount": "external"}
    design = armed(beam)
    assert (price(design, "batteries for the weapon"), used(design, "core")) == (2 * cost, 1 + cost)


def test_a_battery_holds_its_shots_times_the_rate():
    weapon = armed(BEAM | {"shots": 4, "rate": 3, "tags": "battery_powered", "mount": "external"}).sheet.weapons[0]
    assert weapon.clips[0].shots == 12


def test_ordnance_is_encumbrance_and_not_tonnage():
    design = hull(weapons={"rockets": ROCKETS | {"salvo": 4}})
    weapon = design.sheet.weapons[0]
    assert (design.tons, used(design, "core"), weapon.rate, weapon.clips[0].shots) == (hull().tons, 2 + 6.3, 25, 100)
    assert fitness(armed(ROCKETS | {"count": 200, "area": 0, "mount": "external"})).encumbrance == 1  # 60 LP over 39


@pytest.mark.parametrize(
    ("keys", "sides"),
    [
        ({}, {5, 0, 1}),
        ({"facing": "rear"}, {2, 3, 4}),
        ({"mount": "handheld", "in": "right arm"}, {5, 0, 1, 2}),
        ({"mount": "handheld", "in": "left arm"}, {4, 5, 0, 1}),
        ({"mount": "handheld", "in": ["right arm", "left arm"]}, {5, 0, 1}),
    ],
)
def test_a_weapon_faces_three_hexsides_or_four_in_one_hand(keys, sides):
    arc = armed(BEAM | {"damage": 2} | keys, HAND | {"left arm": {"hand": True}}).sheet.weapons[0].arc
    assert {side for side in range(6) if arc >> side & 1} == sides


def test_linked_weapons_may_list_their_tags_in_any_order():
    beam = BEAM | {"mount": "external", "link": 1}
    weapons = {"one": beam | {"tags": ["heavy", "fragile"]}, "two": BLADE | {"mount": "external"}}
    design = built(weapons=weapons | {"three": beam | {"tags": ["Fragile", "heavy"], "rate": 1}})
    assert [weapon.link for weapon in design.sheet.weapons][:3] == [0b101, 0b010, 0b101]


def test_our_prices_for_a_split_and_for_a_compact_system():
    split = armed(BEAM | {"in": ["right arm", "left arm"]})
    assert (split.cost, used(split, "right arm"), used(split, "left arm")) == (39 + 10 + 1, 5, 5)
    compact = armed(BEAM | {"in": "left arm", "compact": True})
    assert (compact.cost, used(compact, "left arm")) == (39 + 10 + 4 * 0.5, 6)


def test_a_compact_weapon_in_a_hand_is_hit_as_what_is_left_of_it():
    table = hit_table(armed(BEAM | {"mount": "handheld", "in": "right arm", "compact": True}, HAND))
    assert table["weapon"] - table["left arm"] == 7  # 3 Spaces of 42


def test_the_order_of_weapons_in_a_file_does_not_decide_whether_they_fit():
    weapons = [("beam", BEAM | {"compact": True}), ("knife", {"family": "melee", "damage": 3})]
    assert [built(weapons=dict(order)).cost for order in (weapons, weapons[::-1])] == [39 + 10 + 2 + 3 * 0.5] * 2


def test_the_books_example_of_a_reservoir():
    beams = {f"beam {damage}": BEAM | {"damage": damage, "mount": "emulated"} for damage in (5, 10, 15)}
    blade = {"family": "melee", "damage": 7, "tags": ["energy", "projected"], "mount": "emulated"}
    reservoir = {"power": 10, "maximum": 400, "compact": True}
    design = hull(weapons={"blade": blade} | beams, reservoir=reservoir)
    assert (price(design, "reservoir"), sp_of(design, System.RESERVOIR), design.sheet.energy_room) == (45.6, 4, 30)
    assert [weapon.draw for weapon in design.sheet.weapons][:4] == [0, 0, 13, 28]
    assert not any("beam" in item for item in design.bill)
    assert "no absorbing barrier" in design.notes[0]


def with_reservoir(**reservoir):
    spark = {"family": "beam", "damage": 1, "mount": "emulated"}
    return hull(weapons={"spark": spark}, reservoir={"portfolio": 3, "compact": True} | reservoir)


def test_the_books_example_of_a_reservoirs_sp():
    design = with_reservoir(power=0, maximum=500)
    assert (price(design, "reservoir"), sp_of(design, System.RESERVOIR), design.sheet.energy_room) == (13, 2, 50)


@pytest.mark.parametrize(
    ("key", "costs"),
    [
        ("power", {5: 10, 10: 20, 15: 30, 20: 40, 25: 50, 30: 60}),
        ("maximum", {100: 10, 200: 11, 300: 14, 400: 19, 500: 26, 600: 35}),
        ("portfolio", {1: 6, 2: 8, 3: 10, 4: 12, 5: 13, 6: 14, 7: 15, 10: 18, 12: 20}),  # 0.577 x 6^0.5 = 1.41
        ("matter_converter", {True: 11.5}),
    ],
)
def test_the_table_of_reservoirs(key, costs):
    assert {value: price(with_reservoir(**{"power": 5, key: value}), "reservoir") for value in costs} == costs


def test_the_books_example_of_a_matter_converter():
    # Range 14 doubles the gun to 20 CP. Kinetic shells with an area of 2 cost ten times the usual 0.2 CP.
    gun = GUN | {"range": 14, "mount": "emulated", "clips": {"tags": "kinetic", "area": 2}}
    design = hull(
        weapons={"gun": gun}, reservoir={"power": 20, "maximum": 200, "matter_converter": True, "compact": True}
    )
    clip = design.sheet.weapons[0].clips[0]
    assert (design.sheet.weapons[0].draw, design.sheet.energy_room) == (2, 20)
    assert (clip.shots, clip.area, clip.tags) == (UNLIMITED, 2, 1 << Tag.KINETIC)


def test_a_shield_is_priced_and_weighed_as_armor_and_takes_one_space():
    design = built(shield={"arm": "left arm", "armor": 6, "bonus": 2, "protects": ["core", "left arm"]})
    assert (price(design, "shield"), design.tons, used(design, "left arm")) == (3 * 1.5, 23, 1)  # the 1.5 is ours
    assert design.sheet.shield.protects == 1 << 1 | 1 << 3


def test_any_manipulator_can_hold_a_shield():
    claw = {"family": "melee", "damage": 1, "tags": "manipulator", "in": "left arm"}
    assert used(armed(claw, shield={"arm": "left arm", "armor": 4, "handheld": True}), "left arm") == 0.8


@pytest.mark.parametrize(
    ("keys", "cost"),
    [
        *(({}, 8), ({"reset": 3}, 6.4), ({"turns": 5}, 5.6)),  # ours
        *(({"tags": "reactive"}, 12), ({"tags": "layered"}, 20), ({"tags": "regenerating"}, 12)),
        *(({"tags": "surge"}, 20), ({"tags": "energy_only"}, 6), ({"tags": "matter_only"}, 6)),
        *(({"tags": "melee_only"}, 6), ({"tags": "ranged_only"}, 6), ({"tags": "enclosing"}, 4)),
    ],
)
def test_a_barrier_takes_its_cost_in_spaces_and_weighs_nothing(keys, cost):
    design = hull(barrier={"value": 2, **keys})
    assert (price(design, "barrier"), used(design, "core"), design.tons) == (cost, 2 + cost, hull().tons)


def test_the_table_of_sensors():
    designs = [built(sensors={"class": size}) for size in CLASSES]
    assert [price(design, "sensors") for design in designs] == list(range(0, 21, 2))
    assert [sp_of(design, System.SENSORS) for design in designs] == [1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5]
    assert {used(design, "head") for design in designs} == {1}


def test_the_books_example_of_sensor_arrays():
    design = built(sensors={"class": "HS", "arrays": {"head": 4, "right arm": 4, "left arm": 2}})
    hurt = fitness(design, "right arm")
    assert (design.cost, design.tons, fitness(design).sensors) == (49, 21, CLASSES.index("HS") + 1)
    assert (hurt.sensors, hurt.arrays_lost) == (CLASSES.index("LS") + 1, 1)


@pytest.mark.parametrize(
    ("keys", "cost", "spaces"),
    [({"asp": 3}, 6, 2), ({"radio_analyzer": True}, 5, 1), ({"target_analyzer": True}, 5, 1)],
)
def test_recon_systems(keys, cost, spaces):
    design = built(sensors=keys)
    assert (design.cost, used(design, "head")) == (39 + cost, 1 + spaces)


def test_a_spotting_radar_is_a_location_of_its_own():
    design = built(sensors={"radar": True})
    table = hit_table(design)
    assert (design.cost, design.tons, location(design, "spotting radar").sp) == (49, 22, 4)
    assert table["spotting radar"] - table["left arm"] == 6  # 2.5 Spaces of 41.5


def test_the_books_example_of_several_ew_systems():
    design = built(electronics={"sensor": 1, "ordnance": 2, "eccm": 3})  # 2, 4 and 6 CP at our price
    assert (design.cost, used(design, "core"), list(design.sheet.electronics.ratings)) == (39 + 9, 1 + 6, [1, 2, 0, 3])


def test_the_modifiers_of_ew_are_paid_once():
    design = hull(electronics={"sensor": 2, "eccm": 1, "radius": 5, "beam": 4, "variable": True})
    assert price(design, "electronic warfare") == 11.8  # 4 x 1.5 x 1.2 x 1.5 + 1, all ours


@pytest.mark.parametrize(
    ("key", "given", "cost", "spaces"),
    [
        ("cockpit", {"passengers": 2}, 2, 2),
        ("cockpit", {"crew": [{}]}, 2, 1),
        ("cockpit", {"crew": [{"action": "half"}, {"action": "full"}]}, 27.5, 2),
        ("cockpit", {"armor": 3}, 0.3, 0),
        ("cockpit", {"cramped": True}, -0.5, -0.5),
        ("cockpit", {"ejection": "seat"}, 1, 0),
        ("cockpit", {"ejection": "escape_pod"}, 2, 1),
        ("cockpit", {"ejection": "maneuver_pod"}, 4, 2),
        ("cockpit", {"ejection": "vehicle_pod"}, 6, 3),
        ("add_ons", {"cargo": 3}, 3, 3),
        ("add_ons", {"damage_control": 3}, 1.5, 1),
        ("add_ons", {"decoration": -5}, -1, 0),
        ("add_ons", {"drop_package": True}, 2, 0),
        ("add_ons", {"spotlights": 2, "nightlights": 1}, 0.9, 0),
    ],
)
def test_crew_and_add_ons(key, given, cost, spaces):
    design = built(**{key: given})
    assert (design.cost, used(design, "core"), design.tons) == (39 + cost, 1 + spaces, 20)


def test_a_subunit_takes_its_whole_bulk_in_one_module_and_5_cp():
    # Its modules have 1 + 2 + 4 x 2 = 11 Spaces, and its beam 1.5. It weighs (11 + 1 + 1) / 2 tons.
    spark = {"family": "beam", "damage": 1, "mount": "external"}
    design = hull(subunit={"design": "Pea", "class": "LR", "modules": BIPED, "weapons": {"spark": spark}})
    assert (design.cost, used(design, "core"), design.tons) == (22 + 5 + 12.5, 1 + 13, 11.5 + 6.5)
    assert "its subunit: Pea" in sheet_text(design)


@pytest.mark.parametrize(
    ("kind", "cost", "flight", "jets", "swim"),
    [
        ("ges", 4.4, 8, 0, 0),
        ("amphibious_ges", 6.6, 8, 0, 4),
        ("hydrojets", 4.4, 0, 0, 8),
        ("jumping_hydrojets", 6.6, 0, 4, 8),
        ("thrusters", 6.6, 8, 0, 0),
        ("amphibious_thrusters", 8.8, 8, 0, 8),
        ("aquatic_exotic", 6, 0, 0, 8),
        ("exotic", 8, 8, 0, 8),
    ],
)
def test_the_table_of_propulsion(kind, cost, flight, jets, swim):
    """8 MA, for 22 tons with fuel or 20 without."""
    design = built(propulsion={"kind": kind, "ma": 8})
    fresh = fitness(design)
    assert (price(design, "propulsion"), used(design, "core")) == (cost, 1 + cost)
    assert (fresh.flight, fresh.jets, fresh.swim) == (flight, jets, swim)


def test_seven_ma_is_only_for_jumps_and_is_the_most_that_hydrojets_jump():
    for propulsion in ({"ma": 7}, {"kind": "jumping_hydrojets", "ma": 20, "compact": True}):
        fresh = fitness(built(propulsion=propulsion))
        assert (fresh.flight, fresh.jets) == (0, 7)


def test_exotic_flight_gives_a_third_more_mettle_points():
    assert [built(propulsion={"kind": "exotic", "ma": ma}).sheet.pilot.points for ma in (7, 8)] == [3, 4]


def test_split_propulsion_is_lost_by_shares():
    design = built(propulsion={"ma": 8, "in": ["right leg", "left leg"]})
    assert (fitness(design).flight, fitness(design, "left leg").jets) == (8, 4)


@pytest.mark.parametrize(("fuel", "tons"), [(500, 21), (1000, 22)])
def test_each_100_km_of_fuel_adds_a_hundredth_of_the_weight(fuel, tons):
    design = built(propulsion={"ma": 1, "fuel": fuel})
    assert (design.tons, design.sheet.propulsion.fuel) == (tons, 20 * fuel)


def test_extra_fuel_is_encumbrance_in_a_pod():
    design = built({"pod": {"armor": 1}}, propulsion={"ma": 1, "fuel": 2000})
    assert (price(design, "extra fuel"), used(design, "pod"), design.tons) == (2, 4, 22.5)
    assert max(fitting.load for fitting in design.sheet.fittings) == 100 * 2 * 3  # 5% of 45 LP, rounded up


@pytest.mark.parametrize(
    ("keys", "note"),
    [
        ({"sensors": {"target_analyzer": True}}, "target analyzer"),
        ({"add_ons": {"nightlights": 1}}, "nightlights"),
        ({"transformation": {"divisible_limbs": True}}, "divisible limbs"),
        ({"transformation": {"concealed": "humanoid"}}, "concealment"),
        ({"pilot": {"talents": "mental_toughness"}}, "mental_toughness"),
    ],
)
def test_what_does_nothing_in_play_is_noted(keys, note):
    [told] = built(**keys).notes
    assert note in told
