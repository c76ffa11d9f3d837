"""The mechanics that weapons and equipment are made of (pp. 96-119). Rules know these, and no item's name."""

import enum


class Tech(enum.IntEnum):
    INNER_SPHERE = 0
    CLAN = 1


class Trait(enum.IntEnum):
    """Of a ranged weapon. A set of traits is a number with one bit for each."""

    BALLISTIC = 0
    ENERGY = 1
    PULSE = 2
    MISSILE = 3
    FLAMER = 4  # deals damage or heat
    MACHINE_GUN = 5
    ARRAY = 6  # fires its machine guns as one, and all their hits strike one location
    INDIRECT = 7
    STREAK = 8  # fires only with a lock, and then every missile hits
    TORPEDO = 9
    ONE_SHOT = 10
    OWN_ARTEMIS = 11
    HALVED_UP_CLOSE = 12  # within its minimum range
    TIGHT_CLUSTER = 13  # a targeting computer helps, although it is a cluster weapon
    RECOIL = 14
    CLEARS_JAMS = 15
    BLUNT = 16  # three points less against a 'Mech
    REENGINEERED = 17
    ARTILLERY = 18
    DESIGNATOR = 19
    ANTI_MISSILE = 20
    TAKES_CAPACITOR = 21
    TAKES_APOLLO = 22
    FLAK = 23  # is better at hitting a 'Mech that is dropping


class Munition(enum.IntEnum):
    STANDARD = 0
    ARMOR_PIERCING = 1
    CASELESS = 2
    CLUSTER = 3
    FLECHETTE = 4
    PRECISION = 5
    ARTEMIS_IV = 6
    ARTEMIS_V = 7
    FRAGMENTATION = 8
    INFERNO = 9
    NARC_EQUIPPED = 10
    SEMI_GUIDED = 11
    EXPLOSIVE_POD = 12
    # These stay on the 'Mech that they hit. All but the first can be brushed off.
    HOMING_POD = 13
    IMPROVED_HOMING_POD = 14
    ECM_POD = 15
    HAYWIRE_POD = 16
    NEMESIS_POD = 17


PODS = Munition.NEMESIS_POD - Munition.HOMING_POD + 1


class MeleeTrait(enum.IntEnum):
    MYOMER = 0  # triple-strength myomer doubles it
    AIMABLE = 1  # may ask for the punch or the kick table
    HANDLESS = 2
    CLAW = 3  # takes the place of the fist
    BACKLASH = 4  # a roll of 2 strikes its wielder
    PIERCING = 5
    UNWIELDY = 6  # a miss calls for a piloting roll
    RETRACTABLE = 7  # leaves the arm free to punch


class GearKind(enum.IntEnum):
    """Equipment that is lost as a whole. Those from the targeting computer on can be switched off."""

    NONE = 0
    MASC = 1
    SUPERCHARGER = 2
    COOLANT_POD = 3
    CAPACITOR = 4
    TARGETING_COMPUTER = 5
    ARTEMIS_IV = 6
    ARTEMIS_V = 7
    APOLLO = 8
    ECM = 9
    ANGEL_ECM = 10
    PROBE = 11
    C3_MASTER = 12
    C3_SLAVE = 13
    C3I = 14
    STEALTH = 15


class Jamming(enum.IntEnum):
    NONE = 0
    STANDARD = 1
    ANGEL = 2


class ArmorType(enum.IntEnum):
    """Ferro-fibrous, primitive and stealth armour take damage as standard armour does."""

    STANDARD = 0
    BALLISTIC_REINFORCED = 1
    FERRO_LAMELLOR = 2
    HARDENED = 3
    REFLECTIVE = 4


class StructureType(enum.IntEnum):
    """Endo steel and endo-composite take damage as standard structure does."""

    STANDARD = 0
    COMPOSITE = 1
    REINFORCED = 2


class Cockpit(enum.IntEnum):
    STANDARD = 0
    SMALL = 1
    TORSO_MOUNTED = 2


class Case(enum.IntEnum):
    NONE = 0
    CASE = 1
    CASE_II = 2


class Quality(enum.IntEnum):
    """What a 'Mech is built with that no critical hit takes away. A set is a number with one bit for each."""

    QUAD = 0
    PRIMITIVE = 1
    XXL_ENGINE = 2
    HEAVY_DUTY_GYRO = 3
    TRIPLE_STRENGTH = 4
    IMPROVED_JETS = 5
    FULL_HEAD_EJECTION = 6
