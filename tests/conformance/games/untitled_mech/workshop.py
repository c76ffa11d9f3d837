"""Designs that carry what the shipped ones do not."""

FRAME = {"head": {}, "core": {}, "right arm": {"hand": True}, "left arm": {}, "right leg": {}, "left leg": {}}
OUTSIDE = {"mount": "external", "in": "core"}
ROUNDS = [{"shots": 9, "tags": ["incendiary"]}, {"shots": 6, "tags": ["tangler"]}, {"shots": 4, "scattershot": 3}]

ARSENAL = {
    "design": "Arsenal",
    "class": "HC",
    "armor": 3,
    "modules": FRAME | {"pod": {}},
    "weapons": {
        "gun": {"family": "projectile", "damage": 5, "rate": 4, "feeds": 2, "clips": ROUNDS, **OUTSIDE},
        "spear": {"family": "melee", "damage": 4, "tags": "thrown", "mount": "handheld", "in": "right arm"},
        "limpets": {"family": "ordnance", "damage": 6, "count": 3, "tags": "fuse", "in": "pod"},
        "mines": {"family": "ordnance", "damage": 6, "count": 3, "tags": "mine", "in": "pod"},
        "shells": {"family": "ordnance", "damage": 5, "count": 4, "salvo": 2, "area": 1, **OUTSIDE},
    },
    "shield": {"arm": "left arm", "armor": 3, "bonus": 1, "protects": "core"},
    "cockpit": {"crew": [{"action": "half"}, {"action": "full"}], "ejection": "seat"},
    "add_ons": {"damage_control": 2, "spotlights": 1},
    "pilot": {"tech": 3, "talents": ["shield_wall", "jury_rigging", "mobility", "combat_patrol"]},
}
WIZARD = {
    "design": "Wizard",
    "class": "HC",
    "armor": {"dr": 3, "grade": "substandard"},
    "modules": FRAME,
    "weapons": {
        "fan": {"family": "beam", "damage": 4, "wide_angle": 60, **OUTSIDE},
        "bolt": {"family": "beam", "damage": 3, "tags": "anti_ordnance", "mount": "emulated"},
        "seekers": {"family": "ordnance", "damage": 6, "count": 4, "salvo": 2, "smart": 2, **OUTSIDE},
        "smoke": {"family": "ordnance", "damage": 6, "count": 2, "area": 1, "tags": "obscuring", **OUTSIDE},
    },
    "reservoir": {"power": 9, "maximum": 200, "in": ["core", "head"]},
    "barrier": {"value": 1, "tags": ["absorbing", "layered"], "in": ["right leg", "left leg"]},
    "electronics": {"sensor": 1, "ordnance": 1, "eccm": 1, "radius": 2, "in": ["right arm", "left arm"]},
    "pilot": {"talents": "foolhardy_rush"},
}
NESTER = {
    "design": "Nester",
    "class": "HC",
    "modules": FRAME,
    "weapons": {"club": {"family": "melee", "damage": 5, "tags": "destroyer", "in": "left arm"}},
    "add_ons": {"drop_package": True},
    "subunit": {"design": "Chick", "forms": "fighter", "class": "HR", "modules": {"core": {}}, "propulsion": {"ma": 2}},
}
DIVER = {
    "design": "Diver",
    "forms": "piscine",
    "class": "HS",
    "armor": 4,
    "modules": {"head": {}, "core": {}, "tail": {}},
    "weapons": {"torpedoes": {"family": "ordnance", "damage": 9, "count": 6, "salvo": 2}},
}
