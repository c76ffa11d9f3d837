"""One illegal design for each rule. Each is the plain biped, with the keys that are given."""

import re

import pytest

from mechgym import InputError
from tests.core.untitled_mech.test_construction import BIPED, HAND, HULL, WINGS, built

BLADE = {"family": "melee", "damage": 2}
GUN = {"family": "projectile", "damage": 2, "clips": 10}
BEAM = {"family": "beam", "damage": 2}
ROCKETS = {"family": "ordnance", "damage": 2}
HELD = {"mount": "handheld", "in": "right arm"}
OUTSIDE = {"mount": "external"}
EMULATED = {"mount": "emulated"}
POD = {"pod": {"armor": 1}}
SHIELD = {"arm": "left arm", "armor": 4}
PEA = {"design": "Pea", "class": "LR", "modules": BIPED}
RESERVOIR = {"power": 4}


def modules(**changes):
    return {"parts": {name.replace("_", " "): module for name, module in changes.items()}}


def only(*names, **keys):
    return {"modules": {name: {} for name in names}, **keys}


def weapon(spec, **keys):
    return {"weapons": {"weapon": spec}, **keys}


def emulating(spec, **reservoir):
    return {"weapons": {"spark": BEAM | EMULATED, "weapon": spec | EMULATED}, "reservoir": RESERVOIR | reservoir}


FRAMES = [
    (only("head", "right leg", "left leg"), "modules: every mech has one core module"),
    (modules(second_core={}), "every mech has one core module"),
    ({"parts": {f"tail {number}": {} for number in range(7)}}, "no more than 12 modules, not 13"),
    (modules(snout={}), "the module 'snout' needs a `kind`"),
    (modules(head="LC"), "modules.head: a module can be at most one class above the core"),
    (modules(head="XL"), "unknown class 'XL'"),
    (modules(head={"structure": -5}), "at least 1 SP"),
    (modules(head={"structure": 3}), "each SP takes 2 Spaces, and this module has 5"),
    (modules(pod={"armor": 1, "structure": 1}), "a pod has no structure"),
    (modules(pod={"armor": 1, "hand": True}), "bears no hand"),
    (modules(pod={}), "a pod is held together by its armour"),
    (modules(wing={}), "wings are bought in matching pairs"),
    (modules(right_wing="MS", left_wing="LS"), "wings are bought in matching pairs"),
    (only("head", "core", "leg"), "at least two legs"),
    (modules(right_leg="HR", left_leg="MR"), "the core's SP less 2, which is 8, not 7"),
    (only("core", forms="tank", running_gear={"kind": "wheels", "class": "MR"}), "which is 8, not 6"),
    (
        modules(right_leg="LR", left_leg="LR")
        | {"forms": ["humanoid", "tank"], "running_gear": {"kind": "treads", "only_in": "tank"}},
        "which is 8, not 4",
    ),
    ({"running_gear": {"kind": "wheels", "class": "LC"}}, "running gear can be at most one class above the core"),
    ({"running_gear": "skis"}, "unknown running gear 'skis'"),
    (modules(head={"class": "LR"}) | {"locomotion": "agile"}, "sensors needs 1 Spaces, but the head can only spare 0"),
    ({"budget": 38.9}, "budget: it costs 39 CP, which is over its budget"),
    ({"armour": 4}, "armour: unknown setting. Did you mean 'armor'?"),
    ({"format": 2}, "reads format 1, not 2"),
]
ARMOR = [
    (modules(head={"armor": 11}), "this module can bear DR 10, not 11"),
    (modules(pod={"armor": 6}), "can bear DR 5, not 6"),
    ({"parts": WINGS | {"left wing": {"armor": 6}}}, "can bear DR 5, not 6"),
    (modules(head={"armor": {"dr": 6, "monocoque": True}}), "can bear DR 5 of monocoque armour, not 6"),
    ({"parts": WINGS | {"left wing": {"armor": {"dr": 3, "monocoque": True}}}}, "can bear DR 2 of monocoque"),
    (modules(pod={"armor": {"dr": 1, "monocoque": True}}), "a pod cannot have monocoque armour"),
    (modules(core={"armor": {"dr": 10, "monocoque": True}}), "cockpit needs 1 Spaces"),
    ({"armor": {"dr": 1, "grade": "alpha"}}, "alpha armour must have at least DR 2"),
    ({"armor": {"dr": 3, "grade": "beta"}}, "beta armour must have at least DR 4"),
    ({"armor": {"dr": 7, "grade": "gamma"}}, "gamma armour must have at least DR 8"),
    ({"armor": {"dr": 4, "grade": "substandard", "hardened": True}}, "substandard armour cannot be hardened"),
    ({"armor": "thick"}, "armor.dr: input should be a valid integer"),
]
FORMS = [
    (only("core", "right leg", "left leg"), "the humanoid form needs a head and two legs"),
    ({"transformation": {"stows": {"humanoid": ["right leg", "left leg"]}}}, "the humanoid form needs"),
    (only("head", "core", forms="beast"), "the beast form needs a head, and two legs or a tail"),
    ({"forms": "piscine"}, "the piscine form needs a head and a tail"),
    ({"forms": "avian"}, "the avian form needs a head, and two wings or a tail"),
    ({"forms": "tank"}, "the tank form needs wheels, treads or flight propulsion"),
    ({"forms": ["tank", "beast"], "running_gear": {"kind": "wheels", "only_in": "beast"}}, "the tank form needs"),
    ({"forms": "tank", "propulsion": {"ma": 7}}, "a tank with no wheels or treads needs"),
    ({"forms": "fighter"}, "the fighter form needs flight propulsion"),
    ({"forms": "fighter", "propulsion": {"kind": "jumping_hydrojets", "ma": 4}}, "the fighter form needs"),
    ({"forms": "fighter", "armor": 4, "propulsion": {"ma": 1}}, "a fighter needs a flight MA of 8 or more"),
    (modules(tail={}) | {"forms": "piscine", "propulsion": {"ma": 8}}, "a piscine mech cannot have flight"),
    ({"forms": "beast", "parts": HAND}, "only a mech with a humanoid form can have manipulators"),
    (weapon(BLADE | {"tags": "manipulator"}, forms="beast"), "only a mech with a humanoid form can have manipulators"),
    (weapon(BEAM | OUTSIDE, forms="beast"), "a beast cannot use external weapons"),
    ({"forms": ["beast", "Beast"]}, "'beast' is given twice"),
    ({"turret": "head"}, "only a tank has a turret"),
    ({"forms": "tank", "running_gear": "wheels", "turret": "hed"}, "unknown module 'hed'. Did you mean 'head'?"),
    ({"transformation": {"stows": {"humanoid": "core"}}}, "the core cannot be stowed"),
    ({"transformation": {"concealed": "tank"}}, "this mech has no tank form"),
    ({"propulsion": {"ma": 2, "only_in": "humanoid"}}, "`only_in` must leave out one of the mech's forms"),
]
WEAPONS = [
    (weapon(BEAM | {"damage": 5}), "weapons.weapon: weapon needs 10 Spaces, but the core can only spare 9"),
    (weapon(BEAM | {"damage": 15, "compact": True}), "needs 37.5 Spaces"),
    (weapon(BEAM | {"in": ["core", "core"]}), "'core' is given twice"),
    (weapon(BEAM | {"tags": ["heavy", "heavy"]}), "'heavy' is given twice"),
    (weapon(BEAM | {"tags": "entangling"}), "unknown tag of a weapon of the beam family 'entangling'"),
    (weapon(BEAM | {"count": 2}), "`count` is not for a weapon of the beam family"),
    (weapon(BEAM | {"tags": "scoped"}), "a scoped weapon must have accuracy +1 or more"),
    (weapon(BEAM | {"handling": 2}), "handling cannot be bought for a weapon with rate 1"),
    (weapon(BEAM | {"tags": "dedicated"}), "a dedicated weapon is anti-ordnance or anti-personnel"),
    (weapon(BEAM | {"range": 0}), "only mines and bombs have range 0"),
    (weapon(BEAM | HELD), "must be `in` modules that have a free hand"),
    (weapon(BEAM | HELD | {"damage": 4}, parts=HAND), "the grip of the right arm can only spare 6"),
    (weapon(BEAM | OUTSIDE | {"in": ["core", "head"]}), "an external weapon is mounted on one module"),
    (weapon(BEAM | OUTSIDE | {"compact": True}), "an external weapon takes no Spaces"),
    ({"weapons": {"head": BEAM | OUTSIDE}}, "each module and exposed system needs a name of its own"),
    ({"weapons": {"spotting radar": BEAM | OUTSIDE}, "sensors": {"radar": True}}, "needs a name of its own"),
    (weapon(BEAM | {"link": "pair"}), "no other weapon has the link 'pair'"),
    ({"weapons": {"one": BEAM | {"link": "a"}, "two": GUN | {"link": "a"}}}, "must have the same profile"),
    (
        {"parts": HAND, "weapons": dict.fromkeys("ab", BLADE | HELD | {"tags": "thrown", "link": "a"})},
        "an emulated or thrown weapon cannot be linked",
    ),
    (weapon(BLADE | {"in": "pod"}, parts=POD), "a melee weapon cannot be mounted in a pod"),
    (weapon(BLADE | {"in": ["core", "pod"]}, parts=POD), "a melee weapon cannot be mounted in a pod"),
    (weapon(BLADE | {"reach": 2}), "only an entangling weapon or a manipulator has a longer reach"),
    (weapon(BLADE | {"reach": 3, "tags": "entangling"}), "at least 1 must be left"),
    (weapon(BLADE | {"tags": "defensive", "accuracy": 3}), "a defensive weapon must have accuracy +1 or +2"),
    (weapon(BLADE | HELD | {"tags": "thrown", "rate": 2}, parts=HAND), "a thrown weapon has rate 1"),
    (weapon(BLADE | {"tags": "returning"}), "only a handheld weapon can be thrown"),
    (weapon(BLADE | HELD | {"tags": "thrown", "in": "head"}, **modules(head={"hand": True})), "only an arm can throw"),
    (weapon(BLADE | OUTSIDE | {"tags": "manipulator"}), "a manipulator is mounted inside one module"),
    (weapon(BLADE | {"tags": "manipulator", "in": ["core", "head"]}), "a manipulator is mounted inside one module"),
    (weapon(BLADE | {"tags": "rechargeable"}), "only an expendable weapon"),
    (weapon(BEAM | {"shots": 3, "rate": 2}), "a beam with finite shots has rate 1"),
    (weapon(BEAM | {"tags": "battery_powered"}), "a battery-powered beam needs a finite number of `shots`"),
    (weapon(BEAM | {"tags": "battery_powered", "shots": 0}), "above 0"),
    (weapon(BEAM | {"batteries": 2}), "only a battery-powered beam takes batteries"),
    (weapon(BEAM | {"shots": 3, "charge": 1}), "no weapon has both a charge time and finite shots"),
    (weapon(BEAM, powerplant={"source": "combustion"}), "can only drive beams that are battery-powered"),
    (weapon(ROCKETS | {"count": 3, "salvo": 2}), "a salvo of 1/2 needs a pack of at least 4"),
    (weapon(ROCKETS | {"count": 8, "salvo": 3}), "at least 9"),
    (weapon(ROCKETS | {"count": 15, "salvo": 4}), "at least 16"),
    (weapon(ROCKETS | {"count": 24, "salvo": 5}), "at least 25"),
    (weapon(ROCKETS | {"tags": "flare"}), "needs an `area`"),
    (weapon(ROCKETS | {"tags": "fragile"}), "unknown tag of a weapon of the ordnance family 'fragile'"),
    (weapon(ROCKETS | {"tags": ["mine", "bomb"]}), "either a mine or a bomb"),
    (weapon(ROCKETS | {"tags": "bomb", "range": 3}), "mines and bombs have range 0"),
    (weapon(ROCKETS | {"tags": "mine", "accuracy": 1}), "mines have accuracy +0"),
    (weapon(GUN | {"clips": []}), "a projectile weapon needs `clips`"),
    (weapon(GUN | {"clips": {"tags": "tracer"}}), "each with its `shots`"),
    (weapon(GUN | {"tags": "armor_piercing"}), "is bought for a projectile weapon's ammunition"),
    (weapon(GUN | {"clips": {"shots": 5, "tags": ["paintball"] * 2}}), "'paintball' is given twice"),
    (weapon(GUN | {"clips": {"shots": 5, "external": True}}), "a clip that starts loaded lies in its weapon"),
    (weapon(GUN | {"clips": [5, 1000]}), "a spare clip needs 25 Spaces"),
]
RESERVOIRS = [
    (weapon(BEAM | EMULATED), "an emulated weapon needs a `reservoir`"),
    ({"reservoir": RESERVOIR}, "a reservoir needs a profile"),
    (emulating(BEAM, portfolio=1), "a portfolio of 1 cannot hold 2 profiles"),
    (emulating(BEAM, power=3), "one profile at least must cost no more than the base power"),
    (emulating(BEAM, power=0), "a reservoir with no base power needs a maximum above 100"),
    (emulating(BEAM | {"damage": 5}, maximum=200), "it needs 10 power, and the reservoir holds 8"),
    (emulating(BLADE), "a reservoir's melee weapon is energy, projected and not expendable"),
    (emulating(BEAM | {"shots": 3}), "a reservoir's beam cannot have finite shots"),
    (emulating(ROCKETS), "a reservoir cannot emulate ordnance"),
    (emulating(GUN | {"clips": None}), "a reservoir needs a matter converter"),
    (emulating(BEAM | {"shots": 3, "tags": "battery_powered"}), "a reservoir needs a matter converter"),
    (emulating(GUN, matter_converter=True), "it stores no `shots` or `batteries`"),
    (emulating(GUN | {"clips": [{}, {}]}, matter_converter=True), "an emulated weapon has one kind of shot"),
    (emulating(BEAM | {"in": "head"}), "an emulated weapon lies in its reservoir"),
]
SYSTEMS = [
    ({"shield": SHIELD | {"arm": "head"}}, "a shield is held or mounted on an arm"),
    ({"shield": SHIELD | {"armor": 7}}, "a shield on this arm has from 1 to 6 DR"),
    ({"shield": SHIELD | {"armor": {"dr": 2, "monocoque": True}}}, "a shield cannot be monocoque"),
    ({"shield": SHIELD | {"bonus": 2, "protects": "core"}}, "as many modules as its bonus, which is 2"),
    ({"shield": SHIELD | {"handheld": True}}, "a handheld shield needs a hand of its own"),
    (weapon(BLADE | HELD, parts=HAND, shield=SHIELD | {"arm": "right arm", "handheld": True}), "a free hand"),
    ({"barrier": {"value": 1, "turns": 3, "tags": "surge"}}, "an expendable barrier cannot surge"),
    ({"barrier": {"value": 1, "tags": ["energy_only", "matter_only"]}}, "both energy only and matter only"),
    ({"barrier": {"value": 1, "tags": ["melee_only", "ranged_only"]}}, "both melee only and ranged only"),
    ({"barrier": {"value": 1, "tags": "absorbing"}}, "an absorbing barrier needs a reservoir"),
    ({"barrier": {"value": 1, "emulated": True}}, "an emulated barrier needs a reservoir"),
    (emulating(BEAM) | {"barrier": {"value": 2, "emulated": True}}, "a base power of its cost, 8.0"),
    (emulating(BEAM) | {"barrier": {"value": 1, "emulated": True, "in": "head"}}, "barrier lies in its reservoir"),
    ({"sensors": {"arrays": {"head": 1}}}, "only sensors with 2 SP or more can be arrays"),
    ({"sensors": {"class": "HR", "arrays": {"head": 4}}}, "these arrays take 4 Spaces in all, in 2 locations"),
    ({"sensors": {"class": "MR", "arrays": {"head": 1, "core": 1}, "in": "nose"}}, "unknown module 'nose'"),
    ({"electronics": {"radius": 2}}, "electronic warfare needs a rating"),
    ({"add_ons": {"spotlights": 1, "in": "head"}}, "only cargo and damage control take Spaces"),
    ({"add_ons": {"decoration": 6}}, "less than or equal to 5"),
    ({"cockpit": {"in": ["core", "head"]}}, "a cockpit cannot be split"),
    ({"cockpit": {"cramped": True, "passengers": 1}}, "a cramped cockpit has no room for anyone else"),
    ({"subunit": PEA}, "the subunit needs 11 Spaces, but the core can only spare 10"),
    ({"subunit": PEA, "cockpit": {"compact": True}}, "a subunit must fit whole in one module"),
    (HULL | {"subunit": PEA | {"subunit": PEA}}, "a subunit cannot have one of its own"),
    (HULL | {"subunit": PEA | {"pilot": {"mettle": 4}}}, "a subunit is flown by the mech's own `pilot`"),
    (HULL | {"subunit": PEA | {"turret": "head"}}, "subunit.turret: only a tank has a turret"),
    ({"propulsion": {"kind": "ges", "ma": 21}}, "a ground effect system has at most 20 MA"),
    ({"propulsion": {"ma": 1, "fuel": 1200}}, "bought in loads of 500 km"),
    ({"propulsion": {"kind": "exotic", "ma": 1, "fuel": 500}}, "exotic propulsion takes no fuel"),
]
PILOTS = [
    ({"pilot": {"mettle": 2}}, "pilot: Mettle 2 allows 9 ranks in the four mech skills, not 12"),
    ({"pilot": {"gunnery": 4}}, "Mettle 3 allows 12 ranks in the four mech skills, not 13"),
    ({"pilot": {"mettle": 4, "gunnery": 5, "melee": 5}}, "Mettle 4 allows 15 ranks"),
    ({"pilot": {"mettle": 5, "gunnery": 5, "melee": 5, "piloting": 5, "support": 4}}, "Mettle 5 allows 18 ranks"),
    ({"pilot": {"speed": 6}}, "less than or equal to 5"),
    ({"pilot": {"talents": "combat_patrol"}}, "combat_patrol needs the talent mobility"),
    ({"pilot": {"talents": "hard_target"}}, "hard_target needs rank 3 in athletics or speed"),
    ({"pilot": {"talents": "inscrutable"}}, "inscrutable needs rank 3 in deception"),
    ({"pilot": {"talents": "iron_jaw"}}, "iron_jaw needs rank 3 in fortitude"),
    ({"pilot": {"talents": "jury_rigging"}}, "jury_rigging needs rank 3 in tech"),
    ({"pilot": {"talents": "nerves_of_steel"}}, "nerves_of_steel needs rank 3 in discipline"),
]
HUGE = {"damage": 40, "range": 20, "accuracy": 5}
GOLDEN_SHOT = {"tags": ["armor_piercing", "disruptor", "incendiary", "tracer"], "area": 10, "scattershot": 10}
SIX_TAILS = {f"tail {number}": {} for number in range(6)}
LIMITS = [
    ({"weapons": {f"beam {number}": BEAM for number in range(11)}}, "weapons: must list at most 10, not 11"),
    ({"parts": SIX_TAILS, "weapons": dict.fromkeys("abcdefg", BEAM | OUTSIDE)}, "the limit is 18 modules and exposed"),
    (
        {
            "parts": {name: {"hand": True} for name in BIPED | SIX_TAILS},
            "weapons": dict.fromkeys("abcdefghij", ROCKETS),
            "sensors": {"class": "MS", "arrays": {"head": 2, "tail 0": 3, "tail 1": 3}, "in": "tail 2", "asp": 1},
            "add_ons": {"cargo": 1, "damage_control": 1},
            "propulsion": {"ma": 1, "in": [*BIPED, *SIX_TAILS]},
        },
        "the limit is 40 systems",
    ),
    (weapon(BEAM | OUTSIDE | HUGE | {"rate": 12, "tags": "mega_beam"}), "the limit for one weapon is 10,000 CP"),
    (weapon(ROCKETS | OUTSIDE | HUGE | {"area": 10}), "the limit for one piece of ordnance is 300 CP"),
    (weapon(GUN | OUTSIDE | HUGE | {"clips": GOLDEN_SHOT | {"shots": 50}}), "the limit for one design is 1,000,000 CP"),
    (emulating(GUN | HUGE | {"rate": 2, "clips": GOLDEN_SHOT}, matter_converter=True), "the reservoir holds 4"),
    (weapon(ROCKETS | OUTSIDE | {"damage": 16, "count": 150}), "weigh 405 LP, and it can carry 390 at the most"),
    (
        {"parts": SIX_TAILS, "class": "SD", "armor": 44, "propulsion": {"ma": 1, "fuel": 10_000}},
        "the limit for extra fuel is 300 LP",
    ),
]


@pytest.mark.parametrize(
    ("keys", "rule"),
    [*FRAMES, *ARMOR, *FORMS, *WEAPONS, *RESERVOIRS, *SYSTEMS, *PILOTS, *LIMITS],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_design_is_refused_with_its_rule(keys, rule):
    with pytest.raises(InputError, match=re.escape(rule)):
        built(**keys)
